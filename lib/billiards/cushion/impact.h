/* Solving impacts: one, or many at once, each with the bits that it would have alone. */
#ifndef PHYSIM_LIB_CUSHION_IMPACT_H
#define PHYSIM_LIB_CUSHION_IMPACT_H

#include "billiards/cushion/law.h"
#include "core/threads/dispatch.h"

enum {
    /* A vector waits for its slowest lane and takes every branch, so fewer impacts go singly. */
    FEWEST_FOR_LANES = 4,
    MAX_IMPACT_SLOTS = 32
};

/*
 * Takes a motion into the cushion, however slow, to the one after the impact, which is not into it.
 * A mirrored motion gives exactly the mirrored result.
 */
void phy_cushion_solve(cushion_problem *problem);

/*
 * Gives the next problem for a slot, or null if there will be no more. The slot's last problem has
 * been solved by then. The slots are first asked in order.
 */
typedef cushion_problem *(*impact_source)(void *context, size_t slot);

/* Keeps up to `slot_count` problems in hand until the source has none left. */
LANE_DECLARE(void, phy_cushion_impacts, (impact_source source, void *context, size_t slot_count));

/* The same on vectors of up to `lanes`, or singly if that is quicker. */
void phy_cushion_solve_all(impact_source source, void *context, size_t slot_count, size_t lanes);

#endif
