/*
 * Most balls reach a cushion rolling, and too slowly for its restitution to fall. Such an impact
 * depends on one number, the slip along the cushion over the speed into it. A table solves a range
 * of those when it is made, and a shot interpolates.
 */
#ifndef PHYSIM_LIB_CUSHION_ROLLING_H
#define PHYSIM_LIB_CUSHION_ROLLING_H

#include "billiards/cushion/law.h"

enum {
    ROLLING_INTERVALS = 128
};

/* For a speed of 1 into the cushion and a slip along +x. */
typedef struct rolling_rebound {
    physim_vec2 velocity; /* x is the change, and y what it is afterwards */
    physim_vec3 spin;     /* the change */
    double impulse;
} rolling_rebound;

typedef struct rolling_rebounds {
    cushion_law law; /* with no slope */
    rolling_rebound nodes[ROLLING_INTERVALS + 1];
    bool is_rough[ROLLING_INTERVALS]; /* so it is left to the solver */
} rolling_rebounds;

void phy_rolling_tabulate(rolling_rebounds *rebounds, const cushion_law *law);

/* Solves a problem, if it is one of those. */
bool phy_rolling_solve(const rolling_rebounds *rebounds, cushion_problem *problem);

#endif
