/*
 * The paper's equations, for a ball of unit mass. The normal impulse P at the nose takes the place
 * of time, so every "rate" and "friction" here is per unit of P.
 */
#ifndef PHYSIM_LIB_CUSHION_EQUATIONS_H
#define PHYSIM_LIB_CUSHION_EQUATIONS_H

#include "billiards/cushion/contact_pair.h"
#include "billiards/cushion/law.h"

/* M R^2 / I for a solid sphere. */
#define SPIN_GAIN 2.5
/* What a unit of friction takes off its own contact's slip, through velocity and spin together. */
#define SLIP_GAIN (1.0 + SPIN_GAIN)

typedef struct impact_law {
    lane restitution, cloth_friction, cushion_friction, sin_nose, cos_nose;

    /* From law_derive(). A slip's rate is a drift, less a gain times the contact's own friction. */
    vec2 coupling;      /* the drift at either contact for a unit of the other's friction */
    lane nose_drift;    /* in y at the cushion, from the normal impulse */
    lane nose_gain;     /* in y at the cushion; the other three gains are SLIP_GAIN */
    lane base_grip;     /* the cloth's friction limit under the normal impulse alone */
    lane friction_grip; /* what a unit of the cushion's y friction adds to that */
} impact_law;

typedef struct impact_motion {
    vec2 velocity;
    vec3 spin; /* times the radius */
} impact_motion;

ALWAYS_INLINE void impact_load(impact_law *law, impact_motion *m, int index,
                               const cushion_problem *problem)
{
    const cushion_law *given_law = &problem->law;
    const cushion_motion *given = &problem->motion;
    lane_set(&law->restitution, index, law_restitution(given_law, given->velocity.y));
    lane_set(&law->cloth_friction, index, given_law->cloth_friction);
    lane_set(&law->cushion_friction, index, given_law->cushion_friction);
    lane_set(&law->sin_nose, index, given_law->sin_nose);
    lane_set(&law->cos_nose, index, given_law->cos_nose);
    lane_set(&m->velocity.x, index, given->velocity.x);
    lane_set(&m->velocity.y, index, given->velocity.y);
    vec3_set(&m->spin, index, given->spin);
}

ALWAYS_INLINE cushion_motion impact_unload(const impact_motion *m, int index)
{
    return (cushion_motion){vec3_get(vec3_from_xy(m->velocity, lane_of(0.0)), index),
                            vec3_get(m->spin, index)};
}

/* Equations 12 and 13. */
ALWAYS_INLINE contact_pair contact_slips(const impact_law *law, impact_motion m)
{
    vec2 v = m.velocity;
    vec3 w = m.spin;
    vec2 cushion = {v.x + w.y * law->sin_nose - w.z * law->cos_nose, w.x - v.y * law->sin_nose};
    vec2 cloth = {v.x - w.y, v.y + w.x};
    return pair_of(cushion, cloth);
}

/* The most friction that the cloth can give. The nose presses the ball down; cloth cannot pull. */
ALWAYS_INLINE lane cloth_friction_limit(const impact_law *law, lane cushion_friction_y)
{
    return lane_max(law->base_grip + law->friction_grip * cushion_friction_y, lane_of(0.0));
}

/* How fast the speed into the cushion falls. */
ALWAYS_INLINE lane normal_deceleration(const impact_law *law, contact_pair friction)
{
    return law->cos_nose - law->sin_nose * at_cushion(friction).y + at_cloth(friction).y;
}

/* Equations 14 and 17: the motion after a normal impulse, and the friction impulses with it. */
ALWAYS_INLINE impact_motion motion_after(const impact_law *law, impact_motion m, lane normal,
                                         contact_pair friction)
{
    vec2 f = at_cushion(friction);
    vec2 g = at_cloth(friction);
    vec2 push = {-(f.x + g.x), -(law->cos_nose * normal - law->sin_nose * f.y + g.y)};
    vec3 turn = {-(f.y + g.y), g.x - law->sin_nose * f.x, law->cos_nose * f.x};
    return (impact_motion){vec2_add(m.velocity, push),
                           vec3_add_scaled(m.spin, lane_of(SPIN_GAIN), turn)};
}

/* Putting motion_after() into contact_slips() gives these coefficients of the slips' rates. */
ALWAYS_INLINE void law_derive(impact_law *law)
{
    law->coupling = (vec2){SPIN_GAIN * law->sin_nose - 1.0, law->sin_nose - SPIN_GAIN};
    law->nose_drift = law->sin_nose * law->cos_nose;
    law->nose_gain = SPIN_GAIN + square(law->sin_nose);
    law->base_grip = law->cloth_friction * law->sin_nose;
    law->friction_grip = law->cloth_friction * law->cos_nose;
}

ALWAYS_INLINE vec2 cloth_drift(const impact_law *law, vec2 cushion_friction)
{
    return (vec2){law->coupling.x * cushion_friction.x,
                  law->coupling.y * cushion_friction.y - law->cos_nose};
}

/*
 * The slips after a normal impulse `h` under steady friction. The friction is what a step waits
 * for, so `h` scales the coefficients and not their sum.
 */
ALWAYS_INLINE contact_pair slips_after(const impact_law *law, contact_pair slip, lane h,
                                       contact_pair friction)
{
    lane2 drift = lane2_mul(both(h), lane2_of(law->nose_drift, -law->cos_nose));
    lane2 own_x = both(h * -SLIP_GAIN);
    lane2 own_y = lane2_mul(both(h), lane2_of(-law->nose_gain, lane_of(-SLIP_GAIN)));
    vec2 other = vec2_scale(h, law->coupling);
    lane2 x = lane2_add_scaled(slip.x, own_x, friction.x);
    lane2 y = lane2_add_scaled(lane2_add(slip.y, drift), own_y, friction.y);
    return (contact_pair){lane2_add_scaled(x, both(other.x), lane2_swap(friction.x)),
                          lane2_add_scaled(y, both(other.y), lane2_swap(friction.y))};
}

ALWAYS_INLINE contact_pair slip_rates(const impact_law *law, contact_pair friction)
{
    return slips_after(law, pair_zero(), lane_of(1.0), friction);
}

#endif
