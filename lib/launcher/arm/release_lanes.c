/* From rows of swings to their releases. */
#include "launcher/arm/arm.h"
#include "launcher/arm/ball_mount.h"
#include "launcher/arm/series_swing.h"

static void begin_run(arm_run *run, const launch_group *group, lane_mask running)
{
    arm_model_set(&run->arm, group->rows);
    run->running = running;
    run->floor_travel = run->release_time = lane_of(INFINITY);
    for (int i = 0; i < LANE_COUNT; i++) {
        const physim_launcher_rig *rig = group->rows[i].rig;
        if (!rig->clears_floor)
            lane_set(&run->floor_travel, i,
                     phy_launcher_floor_travel(rig, true, lane_get(run->arm.origin, i),
                                               lane_get(run->arm.direction, i)));
    }
    run->release_travel = lane_abs(SWING(group->rows, release_angle) - run->arm.origin);
    run->time_limit = SWING(group->rows, time_limit);
    run->release_delay = SWING(group->rows, release_delay);
    run->time = run->travel = run->speed = run->steps = run->event_count = lane_of(0.0);
    run->holds_limit = run->lost_limit = mask_of(false);
    run->outcome = lane_of(PHYSIM_LAUNCHER_OUTCOME_LANDED);
}

/* Steps the lanes that the series has not solved. */
NEVER_INLINE static void step_swings(launch_group *groups, const series_swing *swings, size_t count,
                                     physim_launcher_launch *record)
{
    arm_run runs[RUNS_AT_ONCE];
    for (size_t i = 0; i < count; i++)
        begin_run(&runs[i], &groups[i], mask_not(swings[i].solved));
    LANE_NAME(phy_launcher_arm_follow)(runs, count, record);
    for (size_t i = 0; i < count; i++) {
        const arm_run *run = &runs[i];
        launch_group *group = &groups[i];
        lane angle =
            lane_select(run->travel == run->release_travel, SWING(group->rows, release_angle),
                        run->arm.origin + run->arm.direction * run->travel);
        add_cost(group, run->steps, ARM_STEP_COST);
        lane_mask solved = swings[i].solved;
        group->outcome = lane_select(solved, group->outcome, run->outcome);
        group->event_count = lane_select(solved, group->event_count, run->event_count);
        group->swing_time = lane_select(solved, group->swing_time, run->time);
        group->arm_angle = lane_select(solved, group->arm_angle, angle);
        group->arm_speed = lane_select(solved, group->arm_speed, run->arm.direction * run->speed);
    }
    if (record) {
        arm_record *arm = record->own.data;
        arm->swing_pieces = arm->piece_count;
    }
}

ALWAYS_INLINE void release_ball(launch_group *group)
{
    ball_mount mount = ball_mount_of(group->rows);
    ball_motion ball = carry_ball(&mount, group->swing_time, group->arm_angle, group->arm_speed);
    /* The added spin's axes turn with the heading. */
    vec3 spin = INPUT_VEC3(group->rows, physim_launcher_swing, spin);
    vec2 level_spin =
        vec2_add_scaled(vec2_scale(spin.x, mount.forward), spin.y, vec2_left(mount.forward));
    group->toss.position = ball.position;
    group->toss.velocity = ball.velocity;
    group->toss.spin = vec3_add(ball.spin, vec3_from_xy(level_spin, spin.z));
    TAKE_SURROUNDINGS(group, physim_launcher_swing);
}

ALWAYS_INLINE void release_swings(void *lane_groups, size_t count, physim_launcher_launch *record)
{
    launch_group *groups = lane_groups;
    count = group_count(count);
    record = group_record(record);
    if (record) {
        arm_record *arm = record->own.data;
        arm->coasts = false;
        arm->swing_pieces = arm->piece_count = 0;
    }
    series_swing swings[GROUPS_AT_ONCE];
    bool any_suit = false;
    for (size_t i = 0; i < count; i++) {
        swings[i].solved = series_swing_candidates(groups[i].rows);
        any_suit |= lane_any(swings[i].solved);
    }
    if (any_suit)
        solve_series_swings(swings, groups, count, record);
    bool all_solved = true;
    for (size_t i = 0; i < count; i++)
        all_solved &= lane_all(swings[i].solved);
    for (size_t i = 0; !all_solved && i < count; i += RUNS_AT_ONCE)
        step_swings(groups + i, swings + i, runs_from(i, count), record);
    for (size_t i = 0; i < count; i++)
        release_ball(&groups[i]);
}

LANE_DEFINE(LANE_NAME(phy_launcher_release_swings), release_swings,
            (void *lane_groups, size_t count, physim_launcher_launch *record),
            (lane_groups, count, record));
