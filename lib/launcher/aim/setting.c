/* Between a mechanism's input and its setting, which differ only for a toss. */
#include "launcher/aim/controls.h"

static const schema_field polar_fields[] = {
    REAL_FIELD(polar_toss, speed, "m/s", 0, 1e4, 0),
    REAL_FIELD(polar_toss, elevation, "rad", -PI, PI, 0),
    REAL_FIELD(polar_toss, heading, "rad", -100, 100, 0),
    VEC3_FIELDS(polar_toss, position, "m", 1e6),
    VEC3_FIELDS(polar_toss, spin, "rad/s", 1e5),
    VEC3_FIELDS(polar_toss, wind, "m/s", 1000),
    VEC3_FIELDS(polar_toss, platform_velocity, "m/s", 1000),
};
static const schema polar_schema = SCHEMA("toss", physim_launcher_toss_noise, polar_fields);

_Static_assert(sizeof(physim_launcher_toss_noise) == offsetof(polar_toss, landing_height),
               "a toss's noise is the first part of its setting");

static bool is_polar(const controls *machine)
{
    return machine->kind == &phy_launcher_toss;
}

const schema *phy_launcher_setting_schema(const controls *machine)
{
    return is_polar(machine) ? &polar_schema : machine->kind->schema;
}

static vec3 turn_about_z(vec3 vector, vec2 turn)
{
    return vec3_from_xy(vec2_turn(turn, vec3_xy(vector)), vector.z);
}

static polar_toss polar_of(const physim_launcher_toss *toss)
{
    vec2 level = vec3_xy(toss->velocity);
    double heading = vec2_angle(level);
    return (polar_toss){
        .size = sizeof(physim_launcher_toss_noise),
        .bounces = toss->bounces,
        .speed = vec3_length(toss->velocity),
        .elevation = math_atan2(toss->velocity.z, vec2_length(level)),
        .heading = heading,
        .position = toss->position,
        .spin = turn_about_z(toss->spin, vec2_from_angle(-heading)),
        .wind = toss->wind,
        .platform_velocity = toss->platform_velocity,
        .landing_height = toss->landing_height,
        .time_limit = toss->time_limit,
        .rolling_resistance = toss->rolling_resistance,
    };
}

static const void *input_of(const controls *machine, const setting *chosen, launch_input *spare)
{
    if (!is_polar(machine))
        return chosen;
    polar_toss polar = chosen->polar;
    vec2 forward = vec2_from_angle(polar.heading);
    vec2 rise = vec2_scale(polar.speed, vec2_from_angle(polar.elevation));
    spare->toss = (physim_launcher_toss){
        .size = sizeof spare->toss,
        .bounces = polar.bounces,
        .position = polar.position,
        .velocity = vec3_from_xy(vec2_scale(rise.x, forward), rise.y),
        .spin = turn_about_z(polar.spin, forward),
        .wind = polar.wind,
        .landing_height = polar.landing_height,
        .time_limit = polar.time_limit,
        .rolling_resistance = polar.rolling_resistance,
        .platform_velocity = polar.platform_velocity,
    };
    return spare;
}

physim_status phy_launcher_setting_read(const controls *machine, const physim_launcher_rig *rig,
                                        const void *given, size_t room, setting *read,
                                        physim_error *error)
{
    launch_input spare;
    const void *input = input_view(machine->kind, rig, given, room, &spare, error);
    if (!input)
        return PHYSIM_INVALID;
    if (!is_polar(machine)) {
        memcpy(read, input, machine->kind->schema->size);
        return PHYSIM_OK;
    }
    /* Within these, a toss stays valid whichever way it is turned. */
    read->polar = polar_of(input);
    TRY(check_range(read->polar.speed, 0.0, 1e4, "toss.velocity", "m/s", error));
    return check_range(vec3_length(read->polar.spin), 0.0, 1e5, "toss.spin", "rad/s", error);
}

void phy_launcher_setting_write(const controls *machine, const setting *answer, void *given)
{
    launch_input spare;
    schema_write_back(machine->kind->schema, given, input_of(machine, answer, &spare));
}

const void *phy_launcher_setting_input(const controls *machine, const physim_launcher_rig *rig,
                                       const setting *chosen, launch_input *spare)
{
    launch_input unused;
    const void *input = input_of(machine, chosen, spare);
    return machine->kind->view(rig, input, STRUCT_MAX_SIZE, &unused, NULL) ? input : NULL;
}
