/* Aims and scatter studies, with any target, in awkward scenes. An answer must hold up. */
#include "billiards/random_scene.h"
#include "fuzz/input.h"

enum {
    MAX_BALLS = 6,
    MAX_BUDGET = 600,
    MAX_SAMPLES = 2
};

static physim_billiards_target fuzz_target(fuzz_input *input)
{
    physim_billiards_target target;
    physim_billiards_target_init(&target, sizeof target);
    target.goal = fuzz_choice(input, 4);
    target.vary = (target.vary + fuzz_choice(input, 33)) % 33;
    target.ball = (int32_t)fuzz_choice(input, MAX_BALLS + 2) - 1;
    target.pocket = (int32_t)fuzz_choice(input, 8) - 1;
    target.legal = fuzz_choice(input, 256);
    target.keep = fuzz_choice(input, 256);
    target.cushions = fuzz_choice(input, PHYSIM_BILLIARDS_MAX_CUSHIONS + 2);
    target.banks = fuzz_choice(input, PHYSIM_BILLIARDS_MAX_CUSHIONS + 2);
    target.radius = fuzz_real(input, 0.0, 0.5);
    fuzz_disturb(input, &target, sizeof target);
    /* Mostly small, for speed; a large one reaches the later stages of the search. */
    target.budget = fuzz_choice(input, 16) == 15 ? MAX_BUDGET : (40 + fuzz_choice(input, 64)) % 64;
    return target;
}

static physim_status scatter(const physim_billiards_table *table, const scene *s,
                             const physim_billiards_state *ball_noise, size_t ball_noise_count,
                             const physim_billiards_strike *noise,
                             const physim_billiards_target *target, physim_scatter_report *report)
{
    physim_scatter_plan plan;
    physim_scatter_plan_init(&plan, sizeof plan);
    plan.count = MAX_SAMPLES;
    return physim_billiards_scatter_balls(table, s->balls, sizeof *s->balls, s->ball_count,
                                          ball_noise, sizeof *ball_noise, ball_noise_count,
                                          &s->strike, noise, target, &plan, NULL, report,
                                          sizeof *report, NULL, NULL);
}

static void aim_and_check(const physim_billiards_table *table, scene *s,
                          const physim_billiards_target *target)
{
    physim_billiards_aim_report aimed;
    physim_status status =
        physim_billiards_aim(table, s->balls, sizeof *s->balls, s->ball_count, &s->strike, target,
                             &aimed, sizeof aimed, NULL, NULL);
    if (status == PHYSIM_INVALID)
        return;
    fuzz_require(aimed.simulations <= target->budget, "the budget is kept");
    fuzz_require(aimed.residual >= 0.0 && (status == PHYSIM_OK) == (aimed.residual == 0.0),
                 "only a failure has a residual");
    fuzz_require(aimed.heading_low <= s->strike.heading && s->strike.heading <= aimed.heading_high,
                 "the heading is in its window");

    physim_scatter_report report;
    physim_billiards_strike no_noise = {.size = sizeof no_noise};
    fuzz_require(scatter(table, s, NULL, 0, &no_noise, target, &report) == PHYSIM_OK,
                 "any answer is a valid strike");
    fuzz_require(status != PHYSIM_OK || report.chance == 1.0, "an answer meets its target");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_input input = {data, size};
    scene s = random_scene(fuzz_bytes(&input, 2));
    s.ball_count = s.ball_count < MAX_BALLS ? s.ball_count : MAX_BALLS;
    physim_billiards_table *table = scene_table(&s);
    physim_billiards_target target = fuzz_target(&input);
    fuzz_disturb(&input, &s.strike, sizeof s.strike);
    fuzz_disturb(&input, &s.balls[fuzz_choice(&input, MAX_BALLS)], sizeof *s.balls);
    aim_and_check(table, &s, &target);

    physim_billiards_strike noise = {.size = sizeof noise};
    fuzz_disturb(&input, &noise, sizeof noise);
    physim_billiards_state ball_noise[MAX_BALLS];
    size_t ball_noise_count = fuzz_choice(&input, MAX_BALLS + 1);
    for (size_t i = 0; i < ball_noise_count; i++) {
        double blur = fuzz_real(&input, 0.0, 0.1);
        ball_noise[i] =
            (physim_billiards_state){.size = sizeof *ball_noise, .pose.position = {blur, blur, 0}};
        fuzz_disturb(&input, &ball_noise[i], sizeof *ball_noise);
    }
    physim_scatter_report report;
    if (scatter(table, &s, ball_noise, ball_noise_count, &noise, &target, &report) == PHYSIM_OK)
        fuzz_require(report.chance >= 0.0 && report.chance <= 1.0 && isfinite(report.mean.x),
                     "a study's figures are numbers");
    physim_billiards_table_destroy(table);
    return 0;
}
