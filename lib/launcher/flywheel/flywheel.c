/* A flywheel as a mechanism: its fields, its checks and its verbs. */
#include "launcher/flywheel/flywheel.h"

#include "launcher/launch/launch.h"

#define FIELD(...) REAL_FIELD(physim_launcher_flywheel, __VA_ARGS__)

static const schema_field flywheel_fields[] = {
    UINT_FIELD(physim_launcher_flywheel, bounces, 0, PHYSIM_LAUNCHER_MAX_BOUNCES, 0),
    UINT_FIELD(physim_launcher_flywheel, wheel_count, 1, 2, 1),
    RESERVED_FIELD(physim_launcher_flywheel),
    FIELD(wheel_radius, "m", 0.001, 10, 0.05),
    FIELD(wheel_inertia, "kg m^2", 1e-9, 1e6, 0.002),
    FIELD(top_ratio, "", 0, 10, 1),
    FIELD(hood_angle, "rad", 0.001, 6, 1),
    FIELD(gear_ratio, "", 0.01, 1e4, 1),
    FIELD(bearing_friction, "N m", 0, 1e6, 0),
    FIELD(compression, "m", 1e-6, 20, 0.005),
    FIELD(stiffness, "N/m", 1, 1e9, 12000),
    FIELD(friction, "", 0.01, 10, 1),
    FIELD(supply_limit, "A", 0, 1e6, 0),
    FIELD(reaction_time, "s", 0, 10, 0.02),
    FIELD(wheel_speed, "rad/s", 0.001, 1e5, 300),
    FIELD(elevation, "rad", -3.2, 3.2, 0.8),
    FIELD(heading, "rad", -100, 100, 0),
    FIELD(landing_height, "m", -1e4, 1e4, 0),
    FIELD(time_limit, "s", 0.001, PHYSIM_LAUNCHER_MAX_SECONDS, 60),
    FIELD(rolling_resistance, "", 0, 1, 0.05),
    VEC2_FIELDS(physim_launcher_flywheel, position, "m", 1e6),
    FIELD(position.z, "m", -1e6, 1e6, 0.5),
    VEC2_FIELDS(physim_launcher_flywheel, platform_velocity, "m/s", 1000),
    VEC3_FIELDS(physim_launcher_flywheel, wind, "m/s", 1000),
};
static const schema flywheel_schema = SCHEMA("flywheel", physim_launcher_flywheel, flywheel_fields);

void physim_launcher_flywheel_init(physim_launcher_flywheel *flywheel, size_t size)
{
    schema_init(&flywheel_schema, flywheel, size);
}

static physim_status check_fit(const physim_launcher_rig *rig,
                               const physim_launcher_flywheel *flywheel, physim_error *error)
{
    if (flywheel->compression >= 2.0 * rig->def.ball_radius)
        return FAIL(error, PHYSIM_INVALID, "flywheel.compression",
                    "is %g m; it must be below the diameter of the rig's ball, %g",
                    flywheel->compression, 2.0 * rig->def.ball_radius);
    /* With less, one wheel would be dragged down until the ball overran the other. */
    double least = 0.125 * rig->def.ball_inertia * rig->ball_mass * square(flywheel->wheel_radius);
    if (flywheel->wheel_count == 2 && flywheel->wheel_inertia < least)
        return FAIL(error, PHYSIM_INVALID, "flywheel.wheel_inertia",
                    "is %g kg m^2; for two wheels and the rig's ball it must be at least %g",
                    flywheel->wheel_inertia, least);
    return PHYSIM_OK;
}

static const void *view(const physim_launcher_rig *rig, const void *given, size_t room, void *spare,
                        physim_error *error)
{
    const physim_launcher_flywheel *flywheel =
        schema_view(&flywheel_schema, given, room, spare, error);
    return flywheel && check_fit(rig, flywheel, error) == PHYSIM_OK ? flywheel : NULL;
}

const mechanism phy_launcher_flywheel = {
    .schema = &flywheel_schema,
    .plural = "flywheels",
    .view = view,
    .kernels = LANE_TABLE(phy_launcher_release_flywheels),
    .sample = phy_launcher_sample_fed_ball,
    .find_loads = phy_launcher_find_flywheel_loads,
    .account = phy_launcher_account_flywheel,
};

physim_status physim_launcher_simulate_flywheel(physim_launcher_launch *launch,
                                                const physim_launcher_rig *rig,
                                                const physim_launcher_flywheel *flywheel,
                                                physim_error *error)
{
    return phy_launcher_simulate(launch, &phy_launcher_flywheel, rig, flywheel, error);
}

physim_status physim_launcher_batch_flywheel(const physim_launcher_rig *rig,
                                             const physim_launcher_flywheel *flywheels,
                                             size_t flywheel_stride, size_t count,
                                             physim_launcher_summary *summaries,
                                             size_t summary_stride, const physim_runner *runner,
                                             physim_error *error)
{
    TRY(check_present(rig, "rig", error));
    launch_batch call = {&phy_launcher_flywheel, flywheels, flywheel_stride, count, summaries,
                         summary_stride,         .rig = rig};
    return phy_launcher_batch(&call, runner, error);
}
