/*
 * A group is stepped for as long as its hardest flight takes, which may be twice the usual. Sorting
 * the releases by how hard they look puts like with like. It changes no lane's result, and each
 * row still has its own summary to fill.
 */
#ifndef PHYSIM_LIB_LAUNCHER_ORDER_H
#define PHYSIM_LIB_LAUNCHER_ORDER_H

#include "launcher/release/group.h"

enum {
    /* The lanes that a mechanism fills in lie together. */
    RELEASE_FIRST = offsetof(launch_group, outcome),
    RELEASE_LANES = (offsetof(launch_group, apex_time) - RELEASE_FIRST) / sizeof(lane)
};

/* Steps are short where the path bends sharply, as a steep one does at its top. Any bounce is more.
 */
ALWAYS_INLINE lane flight_difficulty(const launch_group *group)
{
    const toss_lanes *toss = &group->toss;
    vec3 flow = vec3_sub(toss->velocity, toss->wind);
    lane fall = RIG(group->rows, def.gravity) * lane_abs(toss->position.z - toss->landing_height);
    lane steepness = (square(flow.z) + fall) / (vec2_length_squared(vec3_xy(flow)) + 1e-6);
    return lane_clamp(steepness, 0.0, 1e3) + 1e3 * group_bounces(group);
}

OWN_FRAME void order_by_difficulty(launch_group *groups, size_t count)
{
    lane keys[GROUPS_AT_ONCE];
    launch_row rows[GROUPS_AT_ONCE][LANE_COUNT];
    lane releases[GROUPS_AT_ONCE][RELEASE_LANES];
    lane places = lane_of(0.0);
    for (int i = 0; i < LANE_COUNT; i++)
        lane_set(&places, i, i);
    for (size_t g = 0; g < count; g++) {
        /* Whole numbers that end in the row's place cannot tie. */
        keys[g] = 64.0 * lane_round(1e4 * flight_difficulty(&groups[g])) +
                  (places + (double)(g * LANE_COUNT));
        memcpy(rows[g], groups[g].rows, sizeof rows[g]);
        memcpy(releases[g], (char *)&groups[g] + RELEASE_FIRST, sizeof releases[g]);
    }
    for (size_t g = 0; g < count; g++) {
        lane ranks = lane_of(0.0);
        for (size_t other = 0; other < count; other++) {
            UNROLL
            for (int i = 0; i < LANE_COUNT; i++)
                ranks += one_where(keys[g] < lane_get(keys[other], i));
        }
        for (int i = 0; i < LANE_COUNT; i++) {
            size_t rank = (size_t)(int)lane_get(ranks, i);
            launch_group *to = &groups[rank / LANE_COUNT];
            to->rows[rank % LANE_COUNT] = rows[g][i];
            char *place = (char *)to + RELEASE_FIRST + rank % LANE_COUNT * sizeof(double);
            const char *value = (const char *)releases[g] + (size_t)i * sizeof(double);
            UNROLL
            for (size_t member = 0; member < RELEASE_LANES; member++)
                memcpy(place + member * sizeof(lane), value + member * sizeof(lane),
                       sizeof(double));
        }
    }
}

#endif
