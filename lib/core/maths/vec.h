/* Vectors of lanes. With one lane they are the public physim_vec2 and physim_vec3. */
#ifndef PHYSIM_LIB_VEC_H
#define PHYSIM_LIB_VEC_H

#include "core/maths/elementary.h"

#include <physim/core/base.h>

#if LANE_COUNT == 1
typedef physim_vec2 vec2;
typedef physim_vec3 vec3;
#else
typedef struct vec2 {
    lane x, y;
} vec2;
typedef struct vec3 {
    lane x, y, z;
} vec3;
#endif

ALWAYS_INLINE vec2 vec2_add(vec2 a, vec2 b)
{
    return (vec2){a.x + b.x, a.y + b.y};
}

ALWAYS_INLINE vec2 vec2_sub(vec2 a, vec2 b)
{
    return (vec2){a.x - b.x, a.y - b.y};
}

ALWAYS_INLINE vec2 vec2_scale(lane s, vec2 a)
{
    return (vec2){s * a.x, s * a.y};
}

/* a + s b */
ALWAYS_INLINE vec2 vec2_add_scaled(vec2 a, lane s, vec2 b)
{
    return vec2_add(a, vec2_scale(s, b));
}

ALWAYS_INLINE lane vec2_dot(vec2 a, vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when b lies to the left of a. */
ALWAYS_INLINE lane vec2_cross(vec2 a, vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn to the left. */
ALWAYS_INLINE vec2 vec2_left(vec2 a)
{
    return (vec2){-a.y, a.x};
}

ALWAYS_INLINE lane vec2_length_squared(vec2 a)
{
    return vec2_dot(a, a);
}

ALWAYS_INLINE lane vec2_length(vec2 a)
{
    return lane_sqrt(vec2_length_squared(a));
}

ALWAYS_INLINE lane vec2_distance(vec2 a, vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

/* 1 / length, and zero for a vector that has no direction. */
ALWAYS_INLINE lane inverse_length(lane length)
{
    return lane_select(length > 0.0, 1.0 / length, lane_of(0.0));
}

/* 1/√x, for x of 1e-300 or more. The root and the division do not wait for each other. */
ALWAYS_INLINE lane per_root(lane x)
{
    return lane_sqrt(x) * (1.0 / x);
}

/* Zero stays zero. */
ALWAYS_INLINE vec2 vec2_unit(vec2 a)
{
    return vec2_scale(inverse_length(vec2_length(a)), a);
}

/* The unit vector at `angle` to the left of x. */
static inline vec2 vec2_from_angle(lane angle)
{
    sin_cos turn = math_sincos(angle);
    return (vec2){turn.cos, turn.sin};
}

static inline lane vec2_angle(vec2 a)
{
    return math_atan2(a.y, a.x);
}

/* How far `to` lies to the left of `from`. */
static inline lane vec2_angle_between(vec2 from, vec2 to)
{
    return math_atan2(vec2_cross(from, to), vec2_dot(from, to));
}

/* Turns `a` to the left, by the angle whose cosine and sine are `turn`. */
ALWAYS_INLINE vec2 vec2_turn(vec2 a, vec2 turn)
{
    return vec2_add_scaled(vec2_scale(turn.x, a), turn.y, vec2_left(a));
}

ALWAYS_INLINE vec2 vec2_select(lane_mask mask, vec2 a, vec2 b)
{
    return (vec2){lane_select(mask, a.x, b.x), lane_select(mask, a.y, b.y)};
}

static inline vec2 vec2_nearest_on_segment(vec2 start, vec2 end, vec2 point)
{
    vec2 run = vec2_sub(end, start);
    lane along = vec2_dot(vec2_sub(point, start), run);
    lane share = lane_min(along / vec2_length_squared(run), lane_of(1.0));
    return vec2_select(along <= 0.0, start, vec2_add_scaled(start, share, run));
}

ALWAYS_INLINE vec2 vec3_xy(vec3 a)
{
    return (vec2){a.x, a.y};
}

ALWAYS_INLINE vec3 vec3_from_xy(vec2 a, lane z)
{
    return (vec3){a.x, a.y, z};
}

/* The same vector in every lane. */
ALWAYS_INLINE vec3 vec3_of(physim_vec3 a)
{
    return (vec3){lane_of(a.x), lane_of(a.y), lane_of(a.z)};
}

ALWAYS_INLINE physim_vec3 vec3_get(vec3 a, int index)
{
    return (physim_vec3){lane_get(a.x, index), lane_get(a.y, index), lane_get(a.z, index)};
}

ALWAYS_INLINE void vec3_set(vec3 *a, int index, physim_vec3 value)
{
    lane_set(&a->x, index, value.x);
    lane_set(&a->y, index, value.y);
    lane_set(&a->z, index, value.z);
}

ALWAYS_INLINE vec3 vec3_add(vec3 a, vec3 b)
{
    return (vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

ALWAYS_INLINE vec3 vec3_sub(vec3 a, vec3 b)
{
    return (vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

ALWAYS_INLINE vec3 vec3_negate(vec3 a)
{
    return (vec3){-a.x, -a.y, -a.z};
}

ALWAYS_INLINE vec3 vec3_scale(lane s, vec3 a)
{
    return (vec3){s * a.x, s * a.y, s * a.z};
}

/* a + s b */
ALWAYS_INLINE vec3 vec3_add_scaled(vec3 a, lane s, vec3 b)
{
    return vec3_add(a, vec3_scale(s, b));
}

ALWAYS_INLINE lane vec3_dot(vec3 a, vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

ALWAYS_INLINE vec3 vec3_cross(vec3 a, vec3 b)
{
    return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

ALWAYS_INLINE lane vec3_length_squared(vec3 a)
{
    return vec3_dot(a, a);
}

ALWAYS_INLINE lane vec3_length(vec3 a)
{
    return lane_sqrt(vec3_length_squared(a));
}

/* Zero stays zero. */
ALWAYS_INLINE vec3 vec3_unit(vec3 a)
{
    return vec3_scale(inverse_length(vec3_length(a)), a);
}

/* The part of `a` in the plane whose unit normal is `normal`. */
ALWAYS_INLINE vec3 vec3_tangent_part(vec3 a, vec3 normal)
{
    return vec3_add_scaled(a, -vec3_dot(a, normal), normal);
}

/* The unit vector at `heading` to the left of x and `elevation` above the floor. */
static inline vec3 vec3_from_angles(lane heading, lane elevation)
{
    sin_cos up = math_sincos(elevation);
    return vec3_from_xy(vec2_scale(up.cos, vec2_from_angle(heading)), up.sin);
}

ALWAYS_INLINE vec3 vec3_select(lane_mask mask, vec3 a, vec3 b)
{
    return vec3_from_xy(vec2_select(mask, vec3_xy(a), vec3_xy(b)), lane_select(mask, a.z, b.z));
}

#endif
