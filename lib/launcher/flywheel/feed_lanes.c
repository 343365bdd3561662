/* From rows of flywheels to their releases. */
#include "launcher/flywheel/flywheel.h"
#include "launcher/flywheel/wheel_step.h"

typedef struct feed_run {
    wheel_model wheel;
    wheel_state state;
    wheel_step step;
    lane_mask running;
    lane time_limit;
} feed_run;

ALWAYS_INLINE void begin_feed(feed_run *run, launch_group *group)
{
    wheel_model_set(&run->wheel, group->rows);
    run->time_limit = INPUT(group->rows, physim_launcher_flywheel, time_limit);
    run->state = wheel_at_feed(&run->wheel);
    lane top_speed = wheel_top_speed(&run->wheel);
    run->running = run->wheel.set_speed <= top_speed;
    group->outcome = lane_select(top_speed > 0.0, lane_of(PHYSIM_LAUNCHER_OUTCOME_FELL_SHORT),
                                 lane_of(PHYSIM_LAUNCHER_OUTCOME_STALLED));
    group->outcome =
        lane_select(run->running, lane_of(PHYSIM_LAUNCHER_OUTCOME_UNFINISHED), group->outcome);
}

ALWAYS_INLINE void take_step(feed_run *run, launch_group *group, physim_launcher_launch *record)
{
    wheel_state *state = &run->state;
    lane_mask moves = run->running;
    wheel_state next = wheel_advance(&run->step, wheel_kind(true), &run->wheel, *state, moves);
    add_cost(group, lane_of(1.0), 0.06);
    lane_mask grips = moves & (state->lead_slip > 0.0) & (next.lead_slip <= 0.0);
    add_mechanism_event(&group->event_count, grips, PHYSIM_LAUNCHER_EVENT_GRIP, next.time, record);
    assign_where(moves, state, &next, offsetof(wheel_state, has_ball));
    state->has_ball = next.has_ball;
    lane_mask is_late = moves & (state->time >= run->time_limit);
    lane_mask leaves = moves & mask_not(state->has_ball);
    group->outcome = lane_select(leaves, lane_of(PHYSIM_LAUNCHER_OUTCOME_LANDED), group->outcome);
    group->outcome =
        lane_select(is_late, lane_of(PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT), group->outcome);
    run->running &= mask_not(is_late | leaves);
}

ALWAYS_INLINE void release_fed_ball(const feed_run *run, launch_group *group)
{
    wheel_mount mount = wheel_mount_of(group->rows);
    ball_motion ball =
        wheel_carry(&run->wheel, &mount, &run->state, RIG(group->rows, def.ball_radius));
    group->swing_time = run->state.time;
    group->origin = vec3_xy(mount.exit);
    group->toss.position = ball.position;
    group->toss.velocity = ball.velocity;
    group->toss.spin = ball.spin;
    TAKE_SURROUNDINGS(group, physim_launcher_flywheel);
}

ALWAYS_INLINE void feed_groups(launch_group *groups, size_t count, physim_launcher_launch *record)
{
    feed_run runs[RUNS_AT_ONCE];
    for (size_t i = 0; i < count; i++)
        begin_feed(&runs[i], &groups[i]);
    for (int step = 0; step < PHYSIM_LAUNCHER_MAX_STEPS; step++) {
        bool is_running = false;
        for (size_t i = 0; i < count; i++)
            is_running |= lane_any(runs[i].running);
        if (!is_running)
            break;
        for (size_t i = 0; i < count; i++)
            wheel_plan(&runs[i].step, wheel_kind(true), &runs[i].wheel, &runs[i].state,
                       runs[i].time_limit);
        for (size_t i = 0; i < count; i++)
            take_step(&runs[i], &groups[i], record);
    }
    for (size_t i = 0; i < count; i++)
        release_fed_ball(&runs[i], &groups[i]);
}

ALWAYS_INLINE void release_flywheels(void *lane_groups, size_t count,
                                     physim_launcher_launch *record)
{
    launch_group *groups = lane_groups;
    for (size_t i = 0; i < count; i += RUNS_AT_ONCE)
        feed_groups(groups + i, group_count(runs_from(i, count)), group_record(record));
}

LANE_DEFINE(LANE_NAME(phy_launcher_release_flywheels), release_flywheels,
            (void *lane_groups, size_t count, physim_launcher_launch *record),
            (lane_groups, count, record));
