#include "launcher/swing/swing.h"

static const schema_field swing_fields[] = {
    UINT_FIELD(physim_launcher_swing, bounces, 0, PHYSIM_LAUNCHER_MAX_BOUNCES, 0),
    REAL_FIELD(physim_launcher_swing, start_angle, "rad", -100, 100, -0.75 * PI),
    REAL_FIELD(physim_launcher_swing, release_angle, "rad", -100, 100, -0.25 * PI),
    REAL_FIELD(physim_launcher_swing, release_delay, "s", 0, 10, 0),
    REAL_FIELD(physim_launcher_swing, torque, "N m", 0, 1e9, 2),
    REAL_FIELD(physim_launcher_swing, max_speed, "rad/s", 0.001, 1e5, 20),
    REAL_FIELD(physim_launcher_swing, throttle, "", 0, 1, 1),
    REAL_FIELD(physim_launcher_swing, brake_angle, "rad", 0, 100, 1),
    REAL_FIELD(physim_launcher_swing, heading, "rad", -100, 100, 0),
    REAL_FIELD(physim_launcher_swing, landing_height, "m", -1e4, 1e4, 0),
    REAL_FIELD(physim_launcher_swing, time_limit, "s", 0.001, PHYSIM_LAUNCHER_MAX_SECONDS, 60),
    VEC2_FIELDS(physim_launcher_swing, platform_velocity, "m/s", 1000),
    VEC3_FIELDS(physim_launcher_swing, spin, "rad/s", 1e5),
    VEC3_FIELDS(physim_launcher_swing, wind, "m/s", 1000),
    REAL_FIELD(physim_launcher_swing, supply_limit, "A", 0, 1e6, 0),
    REAL_FIELD(physim_launcher_swing, rolling_resistance, "", 0, 1, 0.05),
};
const schema phy_launcher_swing_schema =
    GROWN_SCHEMA("swing", physim_launcher_swing, swing_fields, supply_limit);

void physim_launcher_swing_init(physim_launcher_swing *swing, size_t size)
{
    schema_init(&phy_launcher_swing_schema, swing, size);
}

/* What the table cannot check. */
static physim_status check_swing_angles(const physim_launcher_rig *rig,
                                        const physim_launcher_swing *swing, physim_error *error)
{
    if (fabs(swing->release_angle - swing->start_angle) < SHORTEST_SWING)
        return FAIL(error, PHYSIM_INVALID, "swing.release_angle",
                    "is %g rad; it must be at least %g from the start angle", swing->release_angle,
                    SHORTEST_SWING);
    if (!rig->clears_floor &&
        phy_launcher_floor_travel(rig, true, swing->start_angle, swing_direction(swing)) < 0.0)
        return FAIL(error, PHYSIM_INVALID, "swing.start_angle",
                    "is %g rad; it must keep the arm and the ball above the floor",
                    swing->start_angle);
    return PHYSIM_OK;
}

const void *phy_launcher_view_swing(const physim_launcher_rig *rig, const void *given, size_t room,
                                    void *spare, physim_error *error)
{
    const void *swing = schema_view(&phy_launcher_swing_schema, given, room, spare, error);
    return swing && check_swing_angles(rig, swing, error) == PHYSIM_OK ? swing : NULL;
}
