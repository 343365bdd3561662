/* Solving impacts, singly or several at once. */
#ifndef PHYSIM_LIB_CUSHION_IMPACT_H
#define PHYSIM_LIB_CUSHION_IMPACT_H

#include "billiards/cushion/batch.h"

enum {
    /* A vector waits for its slowest lane and takes every branch, so fewer impacts go singly. */
    FEWEST_FOR_LANES = 4
};

/* Solves all that a source has, in up to `slot_count` slots and on vectors of up to `lanes`. */
void phy_cushion_solve_all(impact_source source, void *context, size_t slot_count, size_t lanes);

static inline void cushion_solve(cushion_problem *problem)
{
    problem->impulse = phy_cushion_impact(&problem->law, &problem->motion);
}

#endif
