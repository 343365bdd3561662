/*
 * What one trial says about the table's constants.
 *
 * Its residuals are linearised in both its strike and the constants. Solving for the strike leaves
 * normal equations in the constants alone (a Schur complement), which add up over trials. So the
 * work grows only in proportion to their number. Everything is in the variables' scales.
 */
#ifndef PHYSIM_LIB_BILLIARDS_EVIDENCE_H
#define PHYSIM_LIB_BILLIARDS_EVIDENCE_H

#include "billiards/fit/constants.h"

typedef struct evidence {
    double curvature[MAX_CONSTANTS][MAX_CONSTANTS];
    double downhill[MAX_CONSTANTS];
    double follow[MAX_CONSTANTS][UNKNOWN_COUNT]; /* how the best strike moves with each constant */
} evidence;

/* It takes one simulation, and one for each variable. On failure, the evidence is all zeros. */
physim_status phy_evidence_gather(evidence *found, replay *run, const constant_set *constants);

/* The Gauss-Newton step for the constants that all the trials ask for. */
void phy_evidence_weigh(const evidence *all, size_t count, const constant_set *constants,
                        double *step);

#endif
