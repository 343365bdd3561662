/*
 * A ball on the cloth meets a cushion (Mathavan, Jackson & Parkin 2010). Nothing here checks its
 * input. x runs along the cushion, y into it and z up.
 */
#ifndef PHYSIM_LIB_CUSHION_LAW_H
#define PHYSIM_LIB_CUSHION_LAW_H

#include <physim/core/base.h>
#include <stdbool.h>

typedef struct cushion_law {
    double restitution;       /* 0 to 1, for slow balls */
    double restitution_slope; /* s/m */
    double restitution_knee;  /* m/s */
    double cloth_friction;    /* 0 to 0.5 */
    double cushion_friction;  /* 0 to 1 */
    double sin_nose;          /* 0 to 0.5: the nose is R (1 + sin_nose) above the cloth */
    double cos_nose;
} cushion_law;

/* All in m/s: the spins are multiplied by the radius. */
typedef struct cushion_motion {
    physim_vec3 velocity; /* whose z the paper takes for zero */
    physim_vec3 spin;
} cushion_motion;

/* One impact to solve, in place. */
typedef struct cushion_problem {
    cushion_law law;
    cushion_motion motion;
    double impulse; /* out: along the normal, per unit mass */
} cushion_problem;

/* It falls in such a way that a faster ball always comes back faster, or as fast. */
static inline double law_restitution(const cushion_law *law, double normal_speed)
{
    double excess = normal_speed - law->restitution_knee;
    return law->restitution / (1.0 + law->restitution_slope * (excess > 0.0 ? excess : 0.0));
}

#endif
