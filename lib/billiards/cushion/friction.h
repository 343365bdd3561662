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

/* Stands in for zero as a divisor or under a root. Its square is still a normal number. */
#define NEARLY_ZERO 1e-140

typedef struct heading {
    vec2 direction; /* a unit vector, or zero */
    lane length;
} heading;

/* The root and the division overlap in time, which they could not in a / |a|. */
ALWAYS_INLINE heading heading_of(vec2 a)
{
    lane squared = lane_max(vec2_length_squared(a), lane_of(NEARLY_ZERO));
    lane length = lane_sqrt(squared);
    return (heading){vec2_scale(length, vec2_scale(1.0 / squared, a)), length};
}

/* Which contacts are settled during a step. */
typedef struct settling {
    lane_mask cushion, cloth;
    contact_pair demand; /* each slip over the step's length: the rate that would cancel it */
    lane give;           /* the cushion's slip at the step's end over its friction impulse */
} settling;

ALWAYS_INLINE vec2 settled_cushion_friction(const impact_law *law, vec2 demand, lane give,
                                            vec2 cloth_direction)
{
    /* The cloth's friction is linear in this one's y, so the two are solved together. */
    vec2 coupling = contact_coupling(law);
    vec2 gain = cushion_gain(law);
    lane via_cloth = coupling.y * law->cloth_friction * cloth_direction.y;
    lane y = (demand.y + law->sin_nose * law->cos_nose + via_cloth * law->sin_nose) /
             lane_max(gain.y - via_cloth * law->cos_nose, lane_of(NEARLY_ZERO));

    lane limit = law->cushion_friction;
    y = lane_min(lane_max(y, -limit), limit);
    lane drift_x = coupling.x * cloth_direction.x * cloth_friction_limit(law, y);
    lane x = lane_min(lane_max((demand.x + drift_x) * (1.0 / (gain.x + give)), -limit), limit);
    lane room = lane_sqrt(square(limit) - square(x));
    return (vec2){x, lane_min(lane_max(y, -room), room)};
}

/* The friction that would cancel the cloth's slip, whatever its limit. */
ALWAYS_INLINE heading cloth_friction_wanted(const impact_law *law, vec2 demand,
                                            vec2 cushion_friction)
{
    vec2 rate = vec2_add(demand, cloth_drift(law, cushion_friction));
    return heading_of(vec2_scale(lane_of(1.0 / SLIP_GAIN), rate));
}

ALWAYS_INLINE contact_pair sliding_friction(const impact_law *law, contact_pair direction)
{
    vec2 cushion = vec2_scale(law->cushion_friction, direction.cushion);
    return (contact_pair){cushion,
                          vec2_scale(cloth_friction_limit(law, cushion.y), direction.cloth)};
}

ALWAYS_INLINE contact_pair contact_friction(const impact_law *law, contact_pair direction,
                                            const settling *settled)
{
    if (!lane_any(settled->cushion | settled->cloth))
        return sliding_friction(law, direction);

    vec2 cushion = vec2_select(
        settled->cushion,
        settled_cushion_friction(law, settled->demand.cushion, settled->give, direction.cloth),
        vec2_scale(law->cushion_friction, direction.cushion));
    lane limit = cloth_friction_limit(law, cushion.y);
    vec2 cloth = vec2_scale(limit, direction.cloth);
    if (lane_any(settled->cloth)) {
        heading wanted = cloth_friction_wanted(law, settled->demand.cloth, cushion);
        cloth = vec2_select(settled->cloth,
                            vec2_scale(lane_min(wanted.length, limit), wanted.direction), cloth);
    }
    return (contact_pair){cushion, cloth};
}

#endif
