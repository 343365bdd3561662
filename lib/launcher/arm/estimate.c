/* The textbook launch with no air: work and energy for the swing, and a parabola for the flight. */
#include "launcher/arm/ball_mount.h"
#include "launcher/arm/motion.h"
#include "launcher/swing/swing.h"

/* Negative when the drive has not the energy to get there. */
static double release_speed_squared(const physim_launcher_rig *rig,
                                    const physim_launcher_swing *swing)
{
    double arc = fabs(swing->release_angle - swing->start_angle);
    const launch_row row = {rig, swing, NULL};
    arm_model arm;
    arm_model_set(&arm, &row);
    drive_law law = drive_law_at(&arm, 0.0, 0.0, 0.0);
    double mean_torque = drive_torque(&law, 0.5 * arc, 0.0) - rig->def.bearing_friction;
    double work = mean_torque * arc -
                  phy_launcher_lifting_work(&rig->loaded, swing->start_angle, swing->release_angle);
    double speed_squared = 2.0 * work / rig->loaded.inertia;
    return rig->def.drive == PHYSIM_LAUNCHER_DRIVE_IDEAL
               ? lane_min(speed_squared, square(swing->max_speed))
               : speed_squared;
}

static vec3 parabola_at(const physim_launcher_estimate *launch, double gravity, double time)
{
    vec3 point = vec3_add_scaled(launch->release_position, time, launch->release_velocity);
    point.z -= 0.5 * gravity * square(time);
    return point;
}

/* When a ball that is `height` above a level, and climbing at `climb`, comes down on it. */
static double fall_time(double height, double climb, double gravity)
{
    double impact = sqrt(lane_max(square(climb) + 2.0 * gravity * height, 0.0));
    return climb < 0.0 ? 2.0 * height / (impact - climb) : (climb + impact) / gravity;
}

static void fly_parabola(physim_launcher_estimate *launch, const physim_launcher_rig_def *def,
                         const physim_launcher_swing *swing)
{
    double gravity = fabs(def->gravity); /* never -0 */
    double climb = launch->release_velocity.z;
    double rise_time = climb > 0.0 ? lane_min(climb / gravity, swing->time_limit) : 0.0;
    launch->apex = parabola_at(launch, gravity, rise_time);

    double level = swing->landing_height + def->ball_radius;
    if (launch->apex.z < level) {
        launch->outcome = PHYSIM_LAUNCHER_OUTCOME_TOO_LOW;
        level = def->ball_radius;
    }
    launch->flight_time = fall_time(launch->release_position.z - level, climb, gravity);
    if (!(launch->flight_time < swing->time_limit)) {
        launch->outcome = PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT;
        launch->flight_time = swing->time_limit;
    }
    launch->landing = parabola_at(launch, gravity, launch->flight_time);
}

physim_status physim_launcher_estimate_drag_free(const physim_launcher_rig *rig,
                                                 const physim_launcher_swing *swing,
                                                 physim_launcher_estimate *estimate, size_t size,
                                                 physim_error *error)
{
    launch_input spare;
    swing = input_view(&phy_launcher_arm, rig, swing, STRUCT_MAX_SIZE, &spare, error);
    if (!swing)
        return PHYSIM_INVALID;
    TRY(check_output(estimate, size, "estimate", error));
    uint32_t drive = rig->def.drive;
    if (drive != PHYSIM_LAUNCHER_DRIVE_IDEAL && drive != PHYSIM_LAUNCHER_DRIVE_SPRING)
        return FAIL(error, PHYSIM_INVALID, "rig.drive",
                    "is %u; for a closed form it must be ideal or a spring", (unsigned)drive);

    double speed_squared = release_speed_squared(rig, swing);
    double speed = swing_direction(swing) * sqrt(lane_max(speed_squared, 0.0));
    ball_mount mount = ball_mount_of(&(launch_row){rig, swing, NULL});
    ball_motion ball = carry_ball(&mount, 0.0, swing->release_angle, speed);
    physim_launcher_estimate found = {
        .outcome = PHYSIM_LAUNCHER_OUTCOME_FELL_SHORT,
        .arm_speed = speed,
        .release_position = ball.position,
        .release_velocity = ball.velocity,
        .apex = ball.position,
        .landing = ball.position,
    };
    if (speed_squared > 0.0) {
        found.outcome = PHYSIM_LAUNCHER_OUTCOME_LANDED;
        fly_parabola(&found, &rig->def, swing);
    }
    found.range = vec2_length(vec3_xy(found.landing));
    output_write(estimate, size, &found, sizeof found);
    return PHYSIM_OK;
}
