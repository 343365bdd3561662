/* A flight's path: keys at the ends of its steps, and the curves that join them. */
#ifndef PHYSIM_DISCGOLF_CONTACT_PATH_H
#define PHYSIM_DISCGOLF_CONTACT_PATH_H

#include "core/integration/ode_curve.h"
#include "discgolf/contact/body.h"

/* An axis that circles a key's own, from that key to the next. All zeros for none. */
typedef struct wobble {
    physim_vec3 offset; /* at the key: the part of the true axis at right angles to the key's */
    double rate;        /* rad/s, about the key's axis */
    double decay;       /* 1/s */
} wobble;

/* The motion at one time. Two keys share a time where the velocity jumps. */
typedef struct key {
    double time;
    physim_vec3 position, velocity;
    physim_vec3 axis, axis_rate;
    double spin;         /* about the axis */
    physim_vec3 quartic; /* the position's term in time⁴, from this key to the next */
    wobble cone;
} key;

typedef struct vector_curve {
    ode_curve x, y, z;
} vector_curve;

ALWAYS_INLINE vec3 vector_curve_at(const vector_curve *curve, lane f)
{
    return (vec3){ode_curve_at(&curve->x, f), ode_curve_at(&curve->y, f),
                  ode_curve_at(&curve->z, f)};
}

ALWAYS_INLINE ode_curve curve_along(const vector_curve *curve, vec3 direction)
{
    ode_curve along;
    UNROLL
    for (int i = 0; i < ODE_CURVE_TERMS; i++)
        along.terms[i] =
            vec3_dot((vec3){curve->x.terms[i], curve->y.terms[i], curve->z.terms[i]}, direction);
    return along;
}

ALWAYS_INLINE lane_mask reverses(lane first_speed, lane last_speed)
{
    /* Every throw starts with no sideways speed but its rounding error. */
    return first_speed * last_speed < -1e-12;
}

/* The fraction, up to `most`, at which a curve whose ends slope opposite ways turns back. */
ALWAYS_INLINE lane turning_point(const ode_curve *curve, lane most)
{
    /* Two steps of the chord method leave far less than a millimetre. */
    lane per_change = 1.0 / (curve->terms[1] - ode_curve_slope(curve, lane_of(1.0)));
    lane turn = curve->terms[1] * per_change;
    return lane_min(lane_max(turn + ode_curve_slope(curve, turn) * per_change, lane_of(0.0)), most);
}

#if LANE_COUNT == 1

/* The motion from one key to a later one, against the fraction of the time between them. */
typedef struct span {
    const key *from, *to;
    double length;
    vector_curve position, axis;
} span;

ALWAYS_INLINE vector_curve vector_curve_between(vec3 from, vec3 from_rate, vec3 to, vec3 to_rate,
                                                vec3 bulge, double length)
{
    return (vector_curve){
        ode_curve_between(from.x, length * from_rate.x, to.x, length * to_rate.x, bulge.x),
        ode_curve_between(from.y, length * from_rate.y, to.y, length * to_rate.y, bulge.y),
        ode_curve_between(from.z, length * from_rate.z, to.z, length * to_rate.z, bulge.z)};
}

ALWAYS_INLINE vec3 vector_curve_slope(const vector_curve *curve, double f)
{
    return (vec3){ode_curve_slope(&curve->x, f), ode_curve_slope(&curve->y, f),
                  ode_curve_slope(&curve->z, f)};
}

ALWAYS_INLINE vector_curve position_between(const key *from, const key *to)
{
    double length = to->time - from->time;
    return vector_curve_between(from->position, from->velocity, to->position, to->velocity,
                                vec3_scale(square(square(length)), from->quartic), length);
}

ALWAYS_INLINE span span_between(const key *from, const key *to)
{
    double length = to->time - from->time;
    return (span){from, to, length, position_between(from, to),
                  vector_curve_between(from->axis, from->axis_rate, to->axis, to->axis_rate,
                                       (vec3){0.0, 0.0, 0.0}, length)};
}

static inline key span_key(const span *piece, double f)
{
    double per_second = 1.0 / piece->length;
    vec3 axis = vec3_unit(vector_curve_at(&piece->axis, f));
    return (key){.time = piece->from->time + f * piece->length,
                 .position = vector_curve_at(&piece->position, f),
                 .velocity = vec3_scale(per_second, vector_curve_slope(&piece->position, f)),
                 .axis = axis,
                 .axis_rate = vec3_scale(
                     per_second, vec3_tangent_part(vector_curve_slope(&piece->axis, f), axis)),
                 .spin = piece->from->spin + f * (piece->to->spin - piece->from->spin)};
}

/* A cone `time` seconds on, about an axis that has moved a little. */
static inline wobble wobble_after(wobble cone, vec3 axis, double time)
{
    sin_cos turn = math_sincos(cone.rate * time);
    double size = vec3_length(cone.offset) * math_exp(-cone.decay * time);
    vec3 start = vec3_scale(size, vec3_unit(vec3_tangent_part(cone.offset, axis)));
    cone.offset = vec3_add_scaled(vec3_scale(turn.cos, start), turn.sin, vec3_cross(axis, start));
    return cone;
}

/* The same motion with its true axis, and no cone. */
static inline key key_unaveraged(key mean)
{
    if (mean.cone.rate == 0.0)
        return mean;
    vec3 offset = mean.cone.offset;
    mean.axis_rate = vec3_add_scaled(mean.axis_rate, mean.cone.rate, vec3_cross(mean.axis, offset));
    mean.axis = vec3_add_scaled(offset, math_cosine_from_sine(vec3_length(offset)), mean.axis);
    mean.axis_rate = vec3_tangent_part(mean.axis_rate, mean.axis);
    mean.cone = (wobble){.rate = 0.0};
    return mean;
}

static inline key key_of(const body *disc, double time)
{
    return (key){.time = time,
                 .position = disc->position,
                 .velocity = disc->velocity,
                 .axis = disc->axis,
                 .axis_rate = body_axis_rate(disc),
                 .spin = vec3_dot(disc->momentum, disc->axis)};
}

static inline body body_of(const key *at)
{
    vec3 tilting = vec3_cross(at->axis, at->axis_rate);
    return (body){.position = at->position,
                  .velocity = at->velocity,
                  .axis = at->axis,
                  .momentum = vec3_add_scaled(vec3_scale(at->spin, at->axis), 0.5, tilting)};
}

#endif
#endif
