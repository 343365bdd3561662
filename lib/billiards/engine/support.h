/* The contact forces on a group of pressing balls over one step, by projected Gauss-Seidel. */
#ifndef PHYSIM_LIB_BILLIARDS_SUPPORT_H
#define PHYSIM_LIB_BILLIARDS_SUPPORT_H

#include "billiards/engine/body.h"

/* A ball's lasting contact with another ball, a wall or the cloth. */
typedef struct support {
    body *a, *b;
    vec3 normal;         /* from a to b */
    double most_closing; /* m/s that may be left, to use up a gap */
    double friction;
    /* m. The cloth resists rolling and spinning with couples up to these times its push. */
    double rolling_arm, twisting_arm;

    /* The answer, as impulses on b. It starts as a guess. */
    double push;
    vec3 rub;
    vec3 couple;
} support;

/*
 * Changes the bodies' velocities so that no support closes faster than it may, with Coulomb
 * friction against the slips that are left. That never adds energy. Returns how many sweeps it
 * took.
 */
int phy_supports_solve(support *supports, size_t stride, size_t count);

#endif
