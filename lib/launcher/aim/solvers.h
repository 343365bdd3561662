/* The ways to bring a trial onto the target, each in its own file, from the quickest on. */
#ifndef PHYSIM_LIB_LAUNCHER_SOLVERS_H
#define PHYSIM_LIB_LAUNCHER_SOLVERS_H

#include "core/search/root.h"
#include "launcher/aim/trial.h"

/* A minimum within `reach` of `start` and between `ends`, to a `share` of that reach. */
static inline curve_point minimum_near(scalar_function function, void *context, curve_point start,
                                       double reach, interval ends, double share)
{
    return phy_minimum_find(function, context, lane_max(start.x - reach, ends.low),
                            lane_min(start.x + reach, ends.high), start, share * reach);
}

/* By release angle, as ordinary throws allow. Says whether that made `aim->nearest` a hit. */
bool phy_launcher_aim_by_muller(aim_search *aim, const setting *guess);

/*
 * Moves a `trial` that is known to be near along an axis, and says whether it came within the
 * tolerance. It is the latest simulation either way. `slope` is the overshoot's along the axis, or
 * 0 if that is not known yet, and is brought up to date by a success.
 */
bool phy_launcher_aim_by_secant(aim_search *aim, const aim_axis *axis, aim_trial *trial,
                                double *slope);

enum {
    SCAN_MOST_POINTS = 65
};

/* A search of the whole range of one of a setting's fields. */
typedef struct field_scan {
    aim_search *aim;
    const aim_axis *axis;
    /* When this is set, each trial first finds its longest throw over that scan. */
    struct field_scan *inner;

    aim_trial latest, chosen;
    double chosen_cost; /* infinite until one is chosen */
    /* While looking for a turning point: the overshoot's sign, and whether that has changed. */
    double side;
    bool crossed;
    curve_point grid[SCAN_MOST_POINTS];
    bool arrives[SCAN_MOST_POINTS];
    int last; /* the grid's */
} field_scan;

/* Both start from `guess`, and say whether they have put an answer in `chosen`. */
bool phy_launcher_scan_for_hit(field_scan *scan, const setting *guess);
bool phy_launcher_scan_for_longest(field_scan *scan, const setting *guess);

/*
 * The last resort, where the air bends a throw so much that turning cannot line it up. It searches
 * a finished scan's field and the heading together, into its search's `nearest`.
 */
void phy_launcher_aim_by_least_squares(field_scan *scan);

#endif
