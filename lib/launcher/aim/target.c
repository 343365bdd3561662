#include "launcher/aim/target.h"

static const schema_field target_fields[] = {
    UINT_FIELD(physim_launcher_target, budget, 1, SEARCH_MAX_BUDGET, DEFAULT_BUDGET),
    UINT_FIELD(physim_launcher_target, goal, 0, PHYSIM_LAUNCHER_GOAL_DIRECT, 0),
    UINT_FIELD(physim_launcher_target, vary, 1, VARY_ALL,
               PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE | PHYSIM_LAUNCHER_VARY_HEADING),
    REAL_FIELD(physim_launcher_target, position.x, "m", -1e6, 1e6, 1),
    REAL_FIELD(physim_launcher_target, position.y, "m", -1e6, 1e6, 0),
    REAL_FIELD(physim_launcher_target, position.z, "m", -1e4, 1e4, 0),
    VEC2_FIELDS(physim_launcher_target, velocity, "m/s", 1000),
    REAL_FIELD(physim_launcher_target, radius, "m", 0, 1e6, 0.05),
    REAL_FIELD(physim_launcher_target, tolerance, "m", 1e-7, 1e6, 5e-5),
    REAL_FIELD(physim_launcher_target, lowest, "", -1e9, 1e9, 0),
    REAL_FIELD(physim_launcher_target, highest, "", -1e9, 1e9, 0),
    REAL_FIELD(physim_launcher_target, climb, "m/s", -1000, 1000, 0),
    REAL_FIELD(physim_launcher_target, hoop.diameter, "m", 0, 1e4, 0),
    REAL_FIELD(physim_launcher_target, hoop.width, "m", 0, 1e4, 0),
    REAL_FIELD(physim_launcher_target, hoop.length, "m", 0, 1e4, 0),
    REAL_FIELD(physim_launcher_target, hoop.rim, "m", 0, 100, 0),
    REAL_FIELD(physim_launcher_target, hoop.tilt, "rad", -PI, PI, 0),
    REAL_FIELD(physim_launcher_target, hoop.heading, "rad", -100, 100, 0),
    REAL_FIELD(physim_launcher_target, limits.shallowest_entry, "rad", -0.5 * PI, 0.5 * PI, 0),
    REAL_FIELD(physim_launcher_target, limits.steepest_entry, "rad", -0.5 * PI, 0.5 * PI, 0),
    REAL_FIELD(physim_launcher_target, limits.ceiling, "m", 0, 1e6, 0),
    REAL_FIELD(physim_launcher_target, limits.wall_height, "m", 0, 1e6, 0),
    VEC2_FIELDS(physim_launcher_target, limits.wall_position, "m", 1e6),
    REAL_FIELD(physim_launcher_target, limits.wall_heading, "rad", -100, 100, 0),
};
static const schema target_schema =
    GROWN_SCHEMA("target", physim_launcher_target, target_fields, climb);

void physim_launcher_target_init(physim_launcher_target *target, size_t size)
{
    schema_init(&target_schema, target, size);
}

physim_status phy_launcher_target_read(const physim_launcher_target *given,
                                       physim_launcher_target *target, physim_error *error)
{
    TRY(schema_read(&target_schema, given, target, error));
    const physim_launcher_hoop *hoop = &target->hoop;
    const physim_launcher_path_limits *limits = &target->limits;
    if (hoop->diameter > 0.0 && hoop->width + hoop->length > 0.0)
        return FAIL(error, PHYSIM_INVALID, "target.hoop.diameter",
                    "is %g m; it must be 0, as the hoop has a width or a length", hoop->diameter);
    if ((hoop->width > 0.0) != (hoop->length > 0.0))
        return FAIL(error, PHYSIM_INVALID,
                    hoop->width > 0.0 ? "target.hoop.length" : "target.hoop.width",
                    "is 0 m; a rectangle must have both a width and a length");
    if (limits->shallowest_entry != 0.0 && limits->steepest_entry != 0.0)
        TRY(check_range(limits->steepest_entry, limits->shallowest_entry, 0.5 * PI,
                        "target.limits.steepest_entry", "rad", error));
    return check_range(target->highest, target->lowest, 1e9, "target.highest", "", error);
}

static double floor_for(const physim_launcher_target *target, double ball_radius)
{
    if (is_met_at_landing(target))
        return target->position.z;
    /* One that sinks from above the floor is lost when it gets there. */
    const double sinking_time = 10.0;
    const physim_launcher_hoop *hoop = &target->hoop;
    double lowest = target->position.z - 0.5 * (hoop->diameter + hoop->length) - hoop->rim;
    if (target->position.z <= 0.0)
        lowest += lane_min(target->climb, 0.0) * sinking_time;
    return lane_max(lane_min(lowest, 0.0) - 3.0 * ball_radius, -1e4);
}

void phy_launcher_prepare_for_target(const controls *machine, const physim_launcher_rig *rig,
                                     const physim_launcher_target *target, setting *chosen)
{
    chosen->polar.bounces = 0; /* which every setting has in the same place */
    *field_at(chosen, machine->landing_height) = floor_for(target, rig->def.ball_radius);
    skip_follow_through(machine, chosen);
}
