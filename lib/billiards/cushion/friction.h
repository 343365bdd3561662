/*
 * Coulomb friction at the two contacts.
 *
 * A sliding contact's friction is at its limit, along the slip. As the slip shrinks, its direction
 * swings ever faster, and explicit steps cannot follow. Such a contact is "settled" instead: its
 * friction is the one that would cancel the slip by the end of the step, cut down to the limit.
 * That is a backward Euler step, which is exact both for sticking and for sliding straight.
 */
#ifndef PHYSIM_LIB_CUSHION_FRICTION_H
#define PHYSIM_LIB_CUSHION_FRICTION_H

#include "billiards/cushion/equations.h"

/* Keeps a divisor off zero. Its square is still a normal number. */
#define NEARLY_ZERO 1e-140

/* m/s. Slower approaches count as this, so that slips squared in its units cannot overflow. */
#define SLOWEST_APPROACH 1e-50

typedef struct polar {
    vec2 direction; /* a unit vector, or zero */
    lane length;
} polar;

/* The root and the division overlap in time, which they could not in a / |a|. */
ALWAYS_INLINE polar polar_of(vec2 a)
{
    lane squared = NEARLY_ZERO + square(a.x) + square(a.y);
    lane length = lane_sqrt(squared);
    return (polar){vec2_scale(length, vec2_scale(1.0 / squared, a)), length};
}

typedef struct polar_pair {
    polar cushion, cloth;
} polar_pair;

ALWAYS_INLINE lane within(lane x, lane limit)
{
    return lane_min(lane_max(x, -limit), limit);
}

/* Which contacts are settled during a step. */
typedef struct settling {
    lane_mask cushion, cloth;
    contact_pair demand; /* each slip over the step's length: the rate that would cancel it */
    lane response;       /* the cushion's x friction for each unit of x rate that it resists */
} settling;

ALWAYS_INLINE vec2 settled_cushion_friction(const impact_law *law, const settling *settled,
                                            vec2 cloth_direction)
{
    vec2 demand = settled->demand.cushion;
    lane limit = law->cushion_friction;

    /* The cloth's friction is linear in this one's y, so the two are solved together. */
    lane via_cloth = law->coupling.y * cloth_direction.y;
    lane drift_y = law->nose_drift + via_cloth * law->base_grip;
    lane gain_y = law->nose_gain - via_cloth * law->friction_grip;
    lane y = within((demand.y + drift_y) / (gain_y + NEARLY_ZERO), limit);

    lane drift_x = law->coupling.x * cloth_direction.x * cloth_friction_limit(law, y);
    lane x = within((demand.x + drift_x) * settled->response, limit);
    return (vec2){x, within(y, lane_sqrt(square(limit) - square(x)))};
}

/* The friction that would hold the ball on the cloth, whatever its limit. */
ALWAYS_INLINE polar cloth_friction_wanted(const impact_law *law, vec2 demand, vec2 cushion_friction)
{
    vec2 rate = vec2_add(demand, cloth_drift(law, cushion_friction));
    return polar_of(vec2_scale(lane_of(1.0 / SLIP_GAIN), rate));
}

ALWAYS_INLINE contact_pair settled_friction(const impact_law *law, const polar_pair *slip,
                                            const settling *settled)
{
    vec2 cushion =
        vec2_select(settled->cushion, settled_cushion_friction(law, settled, slip->cloth.direction),
                    vec2_scale(law->cushion_friction, slip->cushion.direction));
    lane limit = cloth_friction_limit(law, cushion.y);
    vec2 cloth = vec2_scale(limit, slip->cloth.direction);
    if (lane_any(settled->cloth)) {
        polar wanted = cloth_friction_wanted(law, settled->demand.cloth, cushion);
        cloth = vec2_select(settled->cloth,
                            vec2_scale(lane_min(wanted.length, limit), wanted.direction), cloth);
    }
    return (contact_pair){cushion, cloth};
}

ALWAYS_INLINE contact_pair contact_friction(const impact_law *law, const polar_pair *slip,
                                            const settling *settled)
{
    if (lane_any(settled->cushion | settled->cloth))
        return settled_friction(law, slip, settled);
    vec2 cushion = vec2_scale(law->cushion_friction, slip->cushion.direction);
    return (contact_pair){cushion,
                          vec2_scale(cloth_friction_limit(law, cushion.y), slip->cloth.direction)};
}

#endif
