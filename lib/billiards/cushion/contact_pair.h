/* A slip or a friction at both of the ball's contacts: first the cushion's, then the cloth's. */
#ifndef PHYSIM_LIB_CUSHION_CONTACT_PAIR_H
#define PHYSIM_LIB_CUSHION_CONTACT_PAIR_H

#include "billiards/geometry/lane2.h"
#include "core/maths/vec.h"

/* At the cushion, y points down the tangent plane. Friction counts along the slip it opposes. */
typedef struct contact_pair {
    lane2 x, y;
} contact_pair;

ALWAYS_INLINE contact_pair pair_of(vec2 cushion, vec2 cloth)
{
    return (contact_pair){lane2_of(cushion.x, cloth.x), lane2_of(cushion.y, cloth.y)};
}

/* Adding -0 changes no number, so the compiler may leave it out. */
ALWAYS_INLINE contact_pair pair_zero(void)
{
    return (contact_pair){both(lane_of(-0.0)), both(lane_of(-0.0))};
}

ALWAYS_INLINE vec2 at_cushion(contact_pair a)
{
    return (vec2){first_of(a.x), first_of(a.y)};
}

ALWAYS_INLINE vec2 at_cloth(contact_pair a)
{
    return (vec2){second_of(a.x), second_of(a.y)};
}

ALWAYS_INLINE contact_pair pair_add(contact_pair a, contact_pair b)
{
    return (contact_pair){lane2_add(a.x, b.x), lane2_add(a.y, b.y)};
}

ALWAYS_INLINE contact_pair pair_scale_each(lane2 s, contact_pair a)
{
    return (contact_pair){lane2_mul(s, a.x), lane2_mul(s, a.y)};
}

ALWAYS_INLINE contact_pair pair_scale(lane s, contact_pair a)
{
    return pair_scale_each(both(s), a);
}

/* a + s b */
ALWAYS_INLINE contact_pair pair_add_scaled(contact_pair a, lane s, contact_pair b)
{
    return pair_add(a, pair_scale(s, b));
}

ALWAYS_INLINE lane2 pair_dot(contact_pair a, contact_pair b)
{
    return lane2_add(lane2_mul(a.x, b.x), lane2_mul(a.y, b.y));
}

ALWAYS_INLINE lane2 pair_cross(contact_pair a, contact_pair b)
{
    return lane2_sub(lane2_mul(a.x, b.y), lane2_mul(a.y, b.x));
}

ALWAYS_INLINE contact_pair pair_select(lane_mask mask, contact_pair a, contact_pair b)
{
    return pair_of(vec2_select(mask, at_cushion(a), at_cushion(b)),
                   vec2_select(mask, at_cloth(a), at_cloth(b)));
}

#endif
