/* A sphere's drag coefficient against its Reynolds number. */
#ifndef PHYSIM_LIB_LAUNCHER_SPHERE_DRAG_H
#define PHYSIM_LIB_LAUNCHER_SPHERE_DRAG_H

#include "core/maths/elementary.h"

/* The textbook coefficient. A ball that has it follows the measured curve unscaled. */
#define SMOOTH_SPHERE_DRAG 0.47

/*
 * Cd Re for a smooth sphere below the drag crisis, which stays finite at rest. It starts as
 * Stokes's 24, and is a ratio of polynomials fitted to Roos and Willmarth's 1971 measurements.
 */
ALWAYS_INLINE lane sphere_drag(lane reynolds)
{
    static const double above[] = {24.0, 4.3, 0.0299, 1.82e-5, 6.25e-9};
    static const double below[] = {1.0, 0.0566, 5.58e-5, 1.23e-8};
    return math_series(reynolds, above, COUNT_OF(above)) /
           math_series(reynolds, below, COUNT_OF(below));
}

/*
 * What multiplies that curve and `ball_drag`. At the crisis, where `criticality` is 1, the boundary
 * layer turns turbulent, and beyond it only `share_left` of the drag remains.
 */
ALWAYS_INLINE lane crisis_factor(lane criticality, lane share_left)
{
    const double scale = 1.0 / SMOOTH_SPHERE_DRAG;
    return scale * share_left +
           scale * (1.0 - share_left) / (1.0 + square(square(square(criticality))));
}

#endif
