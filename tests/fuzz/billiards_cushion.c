/* Cushion impacts, singly, in a batch and traced. */
#include "billiards/impact_scenes.h"
#include "fuzz/input.h"

enum {
    MAX_ROWS = 40,
    MAX_POINTS = 32
};

static physim_billiards_impact fuzz_impact(fuzz_input *input)
{
    physim_billiards_impact impact;
    physim_billiards_impact_init(&impact, sizeof impact);
    impact.nose_sine = fuzz_real(input, 0.0, 0.5);
    impact.sliding_friction = fuzz_real(input, 0.0, 0.5);
    impact.cushion_friction = fuzz_real(input, 0.0, 1.0);
    impact.cushion_restitution = fuzz_real(input, 0.0, 1.0);
    double speed = fuzz_real(input, 0.0, 10.0);
    double angle = fuzz_real(input, 0.0, PI);
    double topspin =
        fuzz_choice(input, 2) ? speed / impact.ball_radius : fuzz_real(input, -400, 400);
    double sidespin = fuzz_real(input, -400.0, 400.0);
    physim_billiards_impact_set_approach(&impact, speed, angle, topspin, sidespin, NULL);
    fuzz_disturb(input, &impact, sizeof impact);
    return impact;
}

static physim_billiards_rebound solve_and_check(const physim_billiards_impact *impact)
{
    physim_billiards_rebound rebound = {.size = sizeof rebound, .status = PHYSIM_INVALID};
    physim_error error;
    if (physim_billiards_impact_solve(impact, &rebound, sizeof rebound, &error) != PHYSIM_OK) {
        fuzz_require(error.field[0] != '\0', "an error names its field");
        return rebound;
    }
    double before = kinetic_energy(impact->velocity, impact->spin, impact->ball_radius);
    double after = kinetic_energy(rebound.velocity, rebound.spin, impact->ball_radius);
    fuzz_require(after <= before * (1.0 + 1e-12) + 1e-90, "no energy is gained");
    fuzz_require(rebound.velocity.y <= 0.0, "the ball leaves");
    return rebound;
}

static void trace_and_check(fuzz_input *input, const physim_billiards_impact *impact)
{
    physim_billiards_impact_point points[MAX_POINTS];
    physim_billiards_rebound rebound;
    uint32_t steps = fuzz_choice(input, 200);
    size_t capacity = fuzz_choice(input, MAX_POINTS + 1);
    size_t count;
    if (physim_billiards_impact_trace(impact, steps, &rebound, sizeof rebound, points,
                                      sizeof *points, capacity, &count, NULL) != PHYSIM_OK)
        return;
    fuzz_require(isfinite(kinetic_energy(rebound.velocity, rebound.spin, 1.0)),
                 "a trace ends finite");
    for (size_t i = 0; i < count && i < capacity; i++)
        fuzz_require(isfinite(points[i].work + points[i].cushion_slip_angle), "points are finite");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_input input = {data, size};
    physim_billiards_impact impacts[MAX_ROWS];
    physim_billiards_rebound singles[MAX_ROWS], batched[MAX_ROWS];
    size_t count = 0;
    for (; count < MAX_ROWS && input.left > 0; count++) {
        impacts[count] = fuzz_impact(&input);
        singles[count] = solve_and_check(&impacts[count]);
        trace_and_check(&input, &impacts[count]);
    }

    physim_runner runner;
    physim_runner_init(&runner, sizeof runner);
    runner.max_lanes = size % 9;
    physim_billiards_impact_batch(impacts, sizeof *impacts, count, batched, sizeof *batched,
                                  &runner, NULL);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits are the claim. */
    fuzz_require(memcmp(singles, batched, count * sizeof *singles) == 0,
                 "a batch has the same bits");
    return 0;
}
