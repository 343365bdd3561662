/* A player's skill, and the errors that it puts into a stroke. */
#include "billiards/player/candidate.h"

#include "core/search/search.h"

/* Each of these adds one `strain` to the noise. */
#define STRAINING_SPEED 4.0
#define STRAINING_OFFSET 0.5
#define STRAINING_ELEVATION (30.0 * DEGREE)

/* m/s. However badly it is judged, a stroke moves the ball. */
#define FEEBLEST_SPEED 0.01

#define SKILL_FIELD(...) REAL_FIELD(physim_billiards_skill, __VA_ARGS__)

static const schema_field skill_fields[] = {
    UINT_FIELD(physim_billiards_skill, budget, 100, SEARCH_MAX_BUDGET, 20000),
    SKILL_FIELD(heading_noise, "rad", 0, 0.1, 0.0009),
    SKILL_FIELD(elevation_noise, "rad", 0, 0.1, 0.002),
    SKILL_FIELD(speed_noise, "m/s", 0, 1, 0.01),
    SKILL_FIELD(speed_share, "", 0, 0.5, 0.025),
    SKILL_FIELD(tip_noise, "radii", 0, 0.2, 0.008),
    SKILL_FIELD(strain, "", 0, 10, 0.3),
    SKILL_FIELD(max_speed, "m/s", 1, 30, 8),
    SKILL_FIELD(max_tip_offset, "radii", 0, MAX_TIP_OFFSET, 0.55),
    SKILL_FIELD(max_elevation, "rad", 0, PI / 2, 50 * DEGREE),
    SKILL_FIELD(caution, "", 0, 1, 1),
};
const schema phy_skill_schema = SCHEMA("skill", physim_billiards_skill, skill_fields);

void physim_billiards_skill_init(physim_billiards_skill *skill, size_t size)
{
    schema_init(&phy_skill_schema, skill, size);
}

physim_status physim_billiards_skill_preset(physim_billiards_skill *skill, size_t size,
                                            uint32_t preset, physim_error *error)
{
    /* Each level about halves the errors of the one below. The professional is the default. */
    static const physim_billiards_skill amateurs[] = {
        /* budget, noise on heading, elevation, speed, share, tip, strain, limits, caution */
        {0, 400, 0, 0.009, 0.02, 0.05, 0.18, 0.06, 1.0, 5.0, 0.15, 0.0, 0.1},
        {0, 1200, 0, 0.005, 0.012, 0.03, 0.12, 0.04, 0.7, 6.0, 0.3, 0.0, 0.3},
        {0, 3000, 0, 0.0028, 0.007, 0.02, 0.075, 0.025, 0.5, 7.0, 0.42, 0.0, 0.7},
        {0, 8000, 0, 0.0016, 0.004, 0.015, 0.045, 0.014, 0.4, 8.0, 0.5, 40 * DEGREE, 1.0}};
    TRY(check_output(skill, size, "skill", error));
    TRY(check_count(preset, 0, PHYSIM_BILLIARDS_LEVEL_PROFESSIONAL, "preset", error));
    physim_billiards_skill_init(skill, size);
    if (preset < COUNT_OF(amateurs))
        schema_write_back(&phy_skill_schema, skill, &amateurs[preset]);
    return PHYSIM_OK;
}

stroke_error phy_stroke_noise(const physim_billiards_skill *skill,
                              const physim_billiards_strike *strike)
{
    double effort = square(strike->speed / STRAINING_SPEED) +
                    (square(strike->tip_left) + square(strike->tip_up)) / square(STRAINING_OFFSET) +
                    square(strike->elevation / STRAINING_ELEVATION);
    double factor = 1.0 + skill->strain * effort;
    return (stroke_error){
        .heading = factor * skill->heading_noise,
        .tip_left = factor * skill->tip_noise,
        .speed = sqrt(square(skill->speed_noise) + square(skill->speed_share * strike->speed)),
        .tip_up = factor * skill->tip_noise,
        .elevation = skill->elevation_noise};
}

physim_billiards_strike phy_stroke_with_error(physim_billiards_strike strike,
                                              const stroke_error *noise, const stroke_error *error)
{
    strike.heading = lane_clamp(strike.heading + noise->heading * error->heading, -1000.0, 1000.0);
    strike.speed = lane_clamp(strike.speed + noise->speed * error->speed, FEEBLEST_SPEED, 30.0);
    strike.elevation =
        lane_min(fabs(strike.elevation + noise->elevation * error->elevation), PI / 2);
    strike.tip_left = lane_clamp(strike.tip_left + noise->tip_left * error->tip_left,
                                 -MAX_TIP_OFFSET, MAX_TIP_OFFSET);
    strike.tip_up += noise->tip_up * error->tip_up;
    keep_tip_on_ball(&strike);
    return strike;
}

physim_status physim_billiards_deliver(const physim_billiards_skill *skill, uint64_t seed,
                                       physim_billiards_strike *strike, physim_error *error)
{
    physim_billiards_skill known;
    physim_billiards_strike meant;
    TRY(schema_read_optional(&phy_skill_schema, skill, &known, error));
    TRY(schema_read(&phy_strike_schema, strike, &meant, error));
    random_stream random = random_open(seed, 0);
    stroke_error drawn;
    drawn.heading = phy_random_normal(&random);
    drawn.tip_left = phy_random_normal(&random);
    drawn.speed = phy_random_normal(&random);
    drawn.tip_up = phy_random_normal(&random);
    drawn.elevation = phy_random_normal(&random);
    stroke_error noise = phy_stroke_noise(&known, &meant);
    physim_billiards_strike delivered = phy_stroke_with_error(meant, &noise, &drawn);
    schema_write_back(&phy_strike_schema, strike, &delivered);
    return PHYSIM_OK;
}
