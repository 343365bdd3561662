/* A ball that comes down on the table. */
#ifndef PHYSIM_LIB_BILLIARDS_SLATE_H
#define PHYSIM_LIB_BILLIARDS_SLATE_H

#include "billiards/engine/motion.h"

/* m. The nap of the cloth swallows a lower hop. */
#define LOWEST_HOP 0.0005

/* What the nap leaves of an upward speed: none, then more and more, and from twice its limit all.
 */
ALWAYS_INLINE double rise_over_nap(const physim_billiards_table_def *def, double rise)
{
    double least_squared = 2.0 * def->gravity * LOWEST_HOP;
    if (square(rise) <= least_squared)
        return 0.0;
    return lane_min(rise, 2.0 * (rise - sqrt(least_squared)));
}

/* Lets the slate answer a ball's downward speed, and the nap its upward. Returns the impulse. */
ALWAYS_INLINE double meet_slate(const physim_billiards_table_def *def, body *b, double restitution)
{
    double fall = -b->velocity.z;
    double rise = rise_over_nap(def, fall > 0.0 ? restitution * fall : -fall);
    b->velocity.z = rise;
    if (fall <= 0.0)
        return 0.0;

    /* collide(), for each kilogram. Most hits on another ball end in this, so it is spelt out. */
    vec3 stopping = vec3_from_xy(vec2_scale(-1.0 / TANGENT_MOBILITY, cloth_slip(b)), 0.0);
    vec2 rub = vec3_xy(limit_friction(stopping, def->sliding_friction * (fall + rise)));
    b->velocity = vec3_from_xy(vec2_add(vec3_xy(b->velocity), rub), rise);
    b->spin = vec3_from_xy(vec2_add_scaled(vec3_xy(b->spin), -2.5 / b->radius, vec2_left(rub)),
                           b->spin.z);
    return (fall + rise) / b->inverse_mass;
}

#endif
