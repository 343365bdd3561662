/* From rows of inputs to their summaries: the mechanism, its release, the flight. */
#include "launcher/flight/fly.h"
#include "launcher/launch/launch.h"

ALWAYS_INLINE void summarize(const launch_group *group)
{
    const toss_lanes *toss = &group->toss;
    lane range = vec2_length(vec2_sub(vec3_xy(group->landing), group->origin));
    lane launch_speed = vec3_length(toss->velocity);
    lane launch_angle = math_atan2(toss->velocity.z, vec2_length(vec3_xy(toss->velocity)));
    vec3 impact = group->impact_velocity;
    lane impact_speed = vec3_length(impact);
    lane impact_angle = math_atan2(-impact.z, vec2_length(vec3_xy(impact)));
    lane duration = group->swing_time + group->end_time;
    lane apex_time = group->swing_time + group->apex_time;

    UNROLL
    for (int i = 0; i < LANE_COUNT; i++) {
        uint32_t outcome = (uint32_t)(int)lane_get(group->outcome, i);
        *group->rows[i].summary = (physim_launcher_summary){
            .size = sizeof(physim_launcher_summary),
            .status =
                outcome == PHYSIM_LAUNCHER_OUTCOME_UNFINISHED ? PHYSIM_BUDGET_SPENT : PHYSIM_OK,
            .outcome = outcome,
            .event_count = (uint32_t)(int)lane_get(group->event_count, i),
            .duration = lane_get(duration, i),
            .swing_time = lane_get(group->swing_time, i),
            .flight_time = lane_get(group->landing_time, i),
            .apex_time = lane_get(apex_time, i),
            .range = lane_get(range, i),
            .arm_angle = lane_get(group->arm_angle, i),
            .arm_speed = lane_get(group->arm_speed, i),
            .launch_speed = lane_get(launch_speed, i),
            .launch_angle = lane_get(launch_angle, i),
            .impact_speed = lane_get(impact_speed, i),
            .impact_angle = lane_get(impact_angle, i),
            .release_position = vec3_get(toss->position, i),
            .release_velocity = vec3_get(toss->velocity, i),
            .apex = vec3_get(group->apex, i),
            .landing = vec3_get(group->landing, i),
            .position = vec3_get(group->position, i),
            .velocity = vec3_get(group->velocity, i),
        };
    }
}

ALWAYS_INLINE void solve_rows(const mechanism *kind, const launch_row *rows, size_t count,
                              physim_launcher_launch *record, double *work)
{
    release_kernel *release = kind->kernel(LANE_COUNT);
    const size_t rows_at_once = (size_t)GROUPS_AT_ONCE * LANE_COUNT;
    for (size_t first = 0; first < count; first += rows_at_once) {
        size_t last = count - first < rows_at_once ? count - first - 1 : rows_at_once - 1;
        size_t used = 1 + last % rows_at_once / LANE_COUNT;
        launch_group groups[GROUPS_AT_ONCE];
        /* The last row fills any lanes that are left over. */
        for (size_t i = 0; i < used * LANE_COUNT; i++)
            groups[i / LANE_COUNT].rows[i % LANE_COUNT] = rows[first + (i < last ? i : last)];
        groups->work = 0.3; /* of a launch that needs no steps */
        release(groups, used, record);
        fly_groups(groups, used, group_record(record));
        for (size_t i = 0; i < used; i++)
            summarize(&groups[i]);
        *work += groups->work;
    }
}

LANE_DEFINE(LANE_NAME(phy_launcher_solve_rows), solve_rows,
            (const mechanism *kind, const launch_row *rows, size_t count,
             physim_launcher_launch *record, double *work),
            (kind, rows, count, record, work));
