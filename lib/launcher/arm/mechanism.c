/* The arm as a mechanism. */
#include "core/maths/quat.h"
#include "launcher/arm/arm.h"
#include "launcher/arm/ball_mount.h"
#include "launcher/swing/swing.h"

/* With no brake the empty arm swings back from each stop, until friction or the floor holds it. */
static bool coast(physim_launcher_launch *launch)
{
    if (launch->input.swing.brake_angle > 0.0)
        return true;
    ((arm_record *)launch->own.data)->coasts = true;
    const launch_row row = {&launch->rig, &launch->input, NULL};
    arm_run run = {.release_travel = INFINITY,
                   .time_limit = launch->flight_duration,
                   .release_time = INFINITY,
                   .speed = fabs(launch->summary.arm_speed)};
    arm_model *arm = &run.arm;
    arm_model_set_body(arm, &row, offsetof(physim_launcher_rig, empty));
    arm->origin = launch->summary.arm_angle;
    arm->direction = swing_direction(&launch->input.swing);
    do {
        run.running = true;
        run.travel = 0.0;
        run.floor_travel = lane_max(
            0.0, phy_launcher_floor_travel(&launch->rig, false, arm->origin, arm->direction));
        phy_launcher_arm_follow_x1(&run, 1, launch);
        arm->origin += arm->direction * run.travel;
        arm->direction = -arm->direction;
    } while (run.outcome == PHYSIM_LAUNCHER_OUTCOME_FELL_SHORT && run.travel > 0.0);
    ((arm_record *)launch->own.data)->coast_time =
        run.outcome == PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT ? INFINITY : run.time;
    launch->cost += run.steps * ARM_STEP_COST;
    return run.outcome != PHYSIM_LAUNCHER_OUTCOME_UNFINISHED;
}

/* The ball's axes are the arm's: z along the rod, and y along the axle. */
static quat carried_orientation(const physim_launcher_launch *launch, double angle)
{
    return quat_multiply(quat_from_axis_angle((vec3){0.0, 0.0, 1.0}, launch->input.swing.heading),
                         quat_from_axis_angle((vec3){0.0, 1.0, 0.0}, angle));
}

static quat release_orientation(const physim_launcher_launch *launch)
{
    return carried_orientation(launch, launch->summary.arm_angle);
}

static void sample(const physim_launcher_launch *launch, double time, bool holds_ball,
                   physim_launcher_state *state)
{
    const physim_launcher_swing *swing = &launch->input.swing;
    arm_moment arm = phy_launcher_arm_at(launch, time);
    state->arm_angle = arm.angle;
    state->arm_speed = arm.speed;
    state->pivot =
        vec3_from_xy(vec2_scale(time, swing->platform_velocity), launch->rig.def.pivot_height);
    if (!holds_ball)
        return;
    const launch_row row = {&launch->rig, swing, NULL};
    ball_mount mount = ball_mount_of(&row);
    ball_motion ball = carry_ball(&mount, time, arm.angle, arm.speed);
    state->pose = (physim_pose){ball.position, ball.velocity, ball.spin,
                                carried_orientation(launch, arm.angle)};
    arm_model model;
    arm_model_set(&model, &row);
    drive_output drive = drive_output_at(&model, arm.angle, arm.speed,
                                         arm_weight_at(&model, math_sincos(arm.angle)).torque);
    state->torque = drive.torque;
    state->current = drive.current;
}

const mechanism phy_launcher_arm = {
    .schema = &phy_launcher_swing_schema,
    .plural = "swings",
    .view = phy_launcher_view_swing,
    .kernels = LANE_TABLE(phy_launcher_release_swings),
    .record_size = sizeof(arm_record),
    .follow_through = coast,
    .sample = sample,
    .release_orientation = release_orientation,
    .find_loads = phy_launcher_find_arm_loads,
    .account = phy_launcher_account_swing,
};
