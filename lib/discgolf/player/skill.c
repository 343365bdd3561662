/* What a player can throw, and the errors in it. */
#include "discgolf/player/player.h"
#include "discgolf/throw/throw.h"

typedef physim_discgolf_skill skill_def;

enum {
    EVERY_SHOT = 2 * PHYSIM_DISCGOLF_SHOT_PUTT - 1
};

static const schema_field skill_fields[] = {
    UINT_FIELD(skill_def, budget, 200, SEARCH_MAX_BUDGET, 2000),
    UINT_FIELD(skill_def, shots, 0, EVERY_SHOT, EVERY_SHOT),
    RESERVED_FIELD(skill_def),
    REAL_FIELD(skill_def, max_speed, "m/s", 5, 60, 30),
    REAL_FIELD(skill_def, speed_share, "", 0, 0.5, 0.014),
    REAL_FIELD(skill_def, heading_noise, "rad", 0, 0.5, 0.011),
    REAL_FIELD(skill_def, launch_noise, "rad", 0, 0.5, 0.008),
    REAL_FIELD(skill_def, hyzer_noise, "rad", 0, 0.5, 0.02),
    REAL_FIELD(skill_def, nose_noise, "rad", 0, 0.5, 0.006),
};
const schema phy_disc_skill_schema = SCHEMA("skill", skill_def, skill_fields);

void physim_discgolf_skill_init(skill_def *skill, size_t size)
{
    schema_init(&phy_disc_skill_schema, skill, size);
}

physim_status physim_discgolf_skill_preset(skill_def *skill, size_t size, uint32_t preset,
                                           physim_error *error)
{
    static const struct {
        uint32_t shots;
        double max_speed, noise; /* the second against a professional's */
    } presets[] = {
        [PHYSIM_DISCGOLF_LEVEL_BEGINNER] = {PHYSIM_DISCGOLF_SHOT_BACKHAND, 19, 3.5},
        [PHYSIM_DISCGOLF_LEVEL_CLUB] = {PHYSIM_DISCGOLF_SHOT_BACKHAND |
                                            PHYSIM_DISCGOLF_SHOT_FOREHAND,
                                        24, 1.8},
        [PHYSIM_DISCGOLF_LEVEL_PROFESSIONAL] = {EVERY_SHOT, 30, 1},
    };
    TRY(check_output(skill, size, "skill", error));
    TRY(check_count(preset, 0, COUNT_OF(presets) - 1, "preset", error));
    skill_def full;
    physim_discgolf_skill_init(&full, sizeof full);
    full.shots = presets[preset].shots | PHYSIM_DISCGOLF_SHOT_PUTT;
    full.max_speed = presets[preset].max_speed;
    full.speed_share *= presets[preset].noise;
    full.heading_noise *= presets[preset].noise;
    full.launch_noise *= presets[preset].noise;
    full.hyzer_noise *= presets[preset].noise;
    full.nose_noise *= presets[preset].noise;
    output_write(skill, size, &full, sizeof full);
    return PHYSIM_OK;
}

void phy_disc_add_errors(const skill_def *skill, random_stream stream, double sign,
                         physim_discgolf_throw *toss)
{
    double strain = 1.0 + 2.0 * square(lane_min(toss->speed / skill->max_speed, 1.0));
    const struct {
        size_t offset;
        double deviation;
    } errors[] = {
        {offsetof(physim_discgolf_throw, speed), skill->speed_share * toss->speed},
        {offsetof(physim_discgolf_throw, heading), strain * skill->heading_noise},
        {offsetof(physim_discgolf_throw, launch), strain * skill->launch_noise},
        {offsetof(physim_discgolf_throw, hyzer), strain * skill->hyzer_noise},
        {offsetof(physim_discgolf_throw, nose), strain * skill->nose_noise},
    };
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        const schema_field *field = schema_find(&phy_disc_throw_schema, errors[i].offset);
        double error = sign * errors[i].deviation * phy_random_normal(&stream);
        field_set(field, toss, lane_clamp(field_get(field, toss) + error, field->low, field->high));
    }
}

physim_status physim_discgolf_deliver(const skill_def *skill, uint64_t seed,
                                      physim_discgolf_throw *toss, physim_error *error)
{
    skill_def player;
    physim_discgolf_throw full;
    TRY(schema_read_optional(&phy_disc_skill_schema, skill, &player, error));
    TRY(schema_read(&phy_disc_throw_schema, toss, &full, error));
    phy_disc_add_errors(&player, random_open(seed, 0), 1.0, &full);
    schema_write_back(&phy_disc_throw_schema, toss, &full);
    return PHYSIM_OK;
}
