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

typedef struct polar_pair {
    contact_pair direction; /* unit vectors, or zero */
    lane2 length;
} polar_pair;

/* The root and the division overlap in time, which they could not in a / |a|. */
ALWAYS_INLINE polar_pair polars_of(contact_pair a)
{
    lane2 squared =
        lane2_add_scaled(lane2_add_scaled(both(lane_of(NEARLY_ZERO)), a.x, a.x), a.y, a.y);
    lane2 inverse = lane2_div(both(lane_of(1.0)), squared);
    lane2 length = lane2_sqrt(squared);
    return (polar_pair){pair_scale_each(length, pair_scale_each(inverse, a)), length};
}

typedef struct polar {
    vec2 direction;
    lane length;
} polar;

ALWAYS_INLINE polar polar_of(vec2 a)
{
    polar_pair twice = polars_of(pair_of(a, a));
    return (polar){at_cushion(twice.direction), first_of(twice.length)};
}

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
    vec2 demand = at_cushion(settled->demand);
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

/* `sliding` is what the friction would be if neither contact were settled. */
ALWAYS_INLINE contact_pair settled_friction(const impact_law *law, const settling *settled,
                                            contact_pair sliding, vec2 cloth_direction)
{
    vec2 cushion = at_cushion(sliding);
    if (lane_any(settled->cushion))
        cushion = vec2_select(settled->cushion,
                              settled_cushion_friction(law, settled, cloth_direction), cushion);
    lane limit = cloth_friction_limit(law, cushion.y);
    vec2 cloth =
        vec2_select(settled->cushion, vec2_scale(limit, cloth_direction), at_cloth(sliding));
    if (lane_any(settled->cloth)) {
        polar wanted = cloth_friction_wanted(law, at_cloth(settled->demand), cushion);
        cloth = vec2_select(settled->cloth,
                            vec2_scale(lane_min(wanted.length, limit), wanted.direction), cloth);
    }
    return pair_of(cushion, cloth);
}

ALWAYS_INLINE contact_pair contact_friction(const impact_law *law, contact_pair direction,
                                            const settling *settled)
{
    /* The second is cloth_friction_limit(), in the fewest operations after the direction. */
    lane2 limit =
        lane2_add_scaled(lane2_of(law->cushion_friction, law->base_grip),
                         lane2_of(lane_of(0.0), law->friction_grip * law->cushion_friction),
                         both(first_of(direction.y)));
    contact_pair sliding = pair_scale_each(lane2_max(limit, both(lane_of(0.0))), direction);
    if (lane_any(settled->cushion | settled->cloth))
        return settled_friction(law, settled, sliding, at_cloth(direction));
    return sliding;
}

#endif
