/* From rows of inputs to their summaries: the mechanism, its release, the flight. */
#include "launcher/flight/fly.h"
#include "launcher/launch/launch.h"

/* The members of a physim_launcher_summary from its duration on, which are all doubles. */
typedef struct summary_lanes {
    lane duration, swing_time, flight_time, apex_time, range, arm_angle, arm_speed;
    lane launch_speed, launch_angle, impact_speed, impact_angle;
    vec3 release_position, release_velocity, apex, landing, position, velocity;
} summary_lanes;

enum {
    SUMMARY_START = offsetof(physim_launcher_summary, duration),
    SUMMARY_DOUBLES = sizeof(summary_lanes) / sizeof(lane)
};
_Static_assert(SUMMARY_START + SUMMARY_DOUBLES * sizeof(double) == sizeof(physim_launcher_summary),
               "summary_lanes mirrors the summary");

/* The first or the second `half` of a₀ b₀ a₁ b₁ ... */
ALWAYS_INLINE lane interleave(lane a, lane b, int half)
{
#if LANE_COUNT > 1 && !defined(__clang__)
    /* gcc does not see that the loop below is one instruction. */
    lane_mask picks;
    UNROLL
    for (int i = 0; i < LANE_COUNT; i++)
        picks[i] = (half * LANE_COUNT + i) / 2 + i % 2 * LANE_COUNT;
    return __builtin_shuffle(a, b, picks);
#else
    lane mixed = a;
    UNROLL
    for (int i = 0; i < LANE_COUNT; i++)
        lane_set(&mixed, i, lane_get(i % 2 ? b : a, (half * LANE_COUNT + i) / 2));
    return mixed;
#endif
}

/* Transposes as many members as there are lanes, so that each row takes them in one store. */
ALWAYS_INLINE void write_members(const launch_row *rows, const summary_lanes *found, size_t first)
{
    lane block[LANE_COUNT], next[LANE_COUNT];
    memcpy(block, (const char *)found + first * sizeof(lane), sizeof block);
    UNROLL
    for (int span = 1; span < LANE_COUNT; span *= 2) {
        UNROLL
        for (int i = 0; i < LANE_COUNT; i++)
            next[i] = interleave(block[i / 2], block[i / 2 + LANE_COUNT / 2], i % 2);
        memcpy(block, next, sizeof block);
    }
    UNROLL
    for (int i = 0; i < LANE_COUNT; i++)
        memcpy((char *)rows[i].summary + SUMMARY_START + first * sizeof(double), &block[i],
               sizeof(lane));
}

ALWAYS_INLINE void summarize(const launch_group *group)
{
    const toss_lanes *toss = &group->toss;
    vec3 impact = group->impact_velocity;
    summary_lanes found = {
        .duration = group->swing_time + group->end_time,
        .swing_time = group->swing_time,
        .flight_time = group->landing_time,
        .apex_time = group->swing_time + group->apex_time,
        .range = vec2_length(vec2_sub(vec3_xy(group->landing), group->origin)),
        .arm_angle = group->arm_angle,
        .arm_speed = group->arm_speed,
        .launch_speed = vec3_length(toss->velocity),
        .launch_angle = math_atan2(toss->velocity.z, vec2_length(vec3_xy(toss->velocity))),
        .impact_speed = vec3_length(impact),
        .impact_angle = math_atan2(-impact.z, vec2_length(vec3_xy(impact))),
        .release_position = toss->position,
        .release_velocity = toss->velocity,
        .apex = group->apex,
        .landing = group->landing,
        .position = group->position,
        .velocity = group->velocity,
    };
    const size_t last = SUMMARY_DOUBLES - LANE_COUNT;
    UNROLL
    for (size_t first = 0; first < SUMMARY_DOUBLES; first += LANE_COUNT)
        write_members(group->rows, &found, first < last ? first : last);
    UNROLL
    for (int i = 0; i < LANE_COUNT; i++) {
        physim_launcher_summary *summary = group->rows[i].summary;
        summary->size = sizeof *summary;
        summary->outcome = (uint32_t)(int)lane_get(group->outcome, i);
        summary->status = summary->outcome == PHYSIM_LAUNCHER_OUTCOME_UNFINISHED
                              ? PHYSIM_BUDGET_SPENT
                              : PHYSIM_OK;
        summary->event_count = (uint32_t)(int)lane_get(group->event_count, i);
    }
}

ALWAYS_INLINE void solve_rows(const mechanism *kind, const launch_row *rows, size_t count,
                              physim_launcher_launch *record, double *cost)
{
    const size_t rows_at_once = (size_t)GROUPS_AT_ONCE * LANE_COUNT;
    for (size_t first = 0; first < count; first += rows_at_once) {
        size_t last = count - first < rows_at_once ? count - first - 1 : rows_at_once - 1;
        size_t used = 1 + last % rows_at_once / LANE_COUNT;
        launch_group groups[GROUPS_AT_ONCE];
        /* The last row fills any lanes that are left over. */
        for (size_t i = 0; i < used * LANE_COUNT; i++)
            groups[i / LANE_COUNT].rows[i % LANE_COUNT] = rows[first + (i < last ? i : last)];
        for (size_t i = 0; i < used; i++)
            CLEAR_MEMBERS(&groups[i], outcome, origin);
        groups->cost = 0.3; /* of a launch that needs no steps */
        kind->kernels[LANE_COUNT](groups, used, record);
        fly_groups(groups, used, group_record(record));
        for (size_t i = 0; i < used; i++)
            summarize(&groups[i]);
        *cost += groups->cost;
    }
}

LANE_DEFINE(LANE_NAME(phy_launcher_solve_rows), solve_rows,
            (const mechanism *kind, const launch_row *rows, size_t count,
             physim_launcher_launch *record, double *cost),
            (kind, rows, count, record, cost));
