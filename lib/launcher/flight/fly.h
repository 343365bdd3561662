/* The one flight, which takes any mechanism's release to its end by the quickest method. */
#ifndef PHYSIM_LIB_LAUNCHER_FLY_H
#define PHYSIM_LIB_LAUNCHER_FLY_H

#include "launcher/flight/hodograph_landing.h"
#include "launcher/flight/order.h"

/* Integrates the lanes that are not yet `solved`. */
void LANE_NAME(phy_launcher_step_flights)(launch_group *groups, const lane_mask *solved,
                                          size_t count, physim_launcher_launch *record);

ALWAYS_INLINE void fly_groups(launch_group *groups, size_t count, physim_launcher_launch *record)
{
    if (record) {
        record->spin = vec3_get(groups->toss.spin, 0);
        record->wind = vec3_get(groups->toss.wind, 0);
        record->roll.time = INFINITY;
        record->arc_count = record->piece_count = 0;
        record->has_flight = lane_any(group_flies(groups));
    }
    lane_mask solved[GROUPS_AT_ONCE];
    bool any_suit = false;
    for (size_t i = 0; i < count; i++) {
        solved[i] = hodograph_candidates(&groups[i]);
        any_suit |= lane_any(solved[i]);
    }
    if (any_suit)
        solve_hodographs(groups, solved, count, record);
    else if (count > 1)
        order_by_difficulty(groups, count);
    bool all_solved = true;
    for (size_t i = 0; i < count; i++) {
        /* Memory checkers take lane_select() to read what it sets. */
        if (!any_suit)
            CLEAR_MEMBERS(&groups[i], apex_time, velocity);
        all_solved &= lane_all(solved[i]);
    }
    if (!all_solved)
        LANE_NAME(phy_launcher_step_flights)(groups, solved, count, record);
    if (record)
        record->flight_duration = lane_get(groups->end_time, 0);
}

#endif
