/*
 * A disc as a rigid body, per unit of its mass. Its inertia about a diameter is half of Iz, the
 * inertia about its axis, and nothing depends on how far it has turned about that axis.
 */
#ifndef PHYSIM_DISCGOLF_CONTACT_BODY_H
#define PHYSIM_DISCGOLF_CONTACT_BODY_H

#include "core/maths/vec.h"

typedef struct body {
    physim_vec3 position;
    physim_vec3 velocity;
    physim_vec3 axis;     /* n, out of the top */
    physim_vec3 momentum; /* rad/s: the angular momentum over Iz */
} body;

/* For contact, a disc is a filled circle of radius `core`, padded all round by `padding`. */
typedef struct disc_shape {
    double radius, core, padding;
    double gyration;     /* m²: Iz / m */
    double per_gyration; /* its inverse */
} disc_shape;

#if LANE_COUNT == 1

static inline vec3 angular_velocity(vec3 momentum, vec3 axis)
{
    return vec3_add_scaled(vec3_scale(2.0, momentum), -vec3_dot(momentum, axis), axis);
}

/*
 * The ground damps a rolling disc's nutation, and leaves the steady precession. Backward Euler on
 * dn/dt = 2 L × n does the same at any step h, and turns the tilting part w of the angular velocity
 * into (w + k n × w) / (1 + k²), where k = 2ωh. These are the factors of w and n × w.
 */
typedef struct precession {
    double direct, turned;
    double spun; /* ωh/2 */
} precession;

#define NUTATING ((precession){1.0, 0.0, 0.0})

static inline precession precession_over(const body *disc, double step)
{
    double k = 2.0 * vec3_dot(disc->momentum, disc->axis) * step;
    double direct = 1.0 / (1.0 + square(k));
    return (precession){direct, k * direct, 0.25 * k};
}

ALWAYS_INLINE vec3 mean_angular_velocity(vec3 momentum, vec3 axis, precession follows)
{
    vec3 mean = vec3_add_scaled(vec3_scale(2.0 * follows.direct, momentum), 2.0 * follows.turned,
                                vec3_cross(axis, momentum));
    return vec3_add_scaled(mean, (1.0 - 2.0 * follows.direct) * vec3_dot(momentum, axis), axis);
}

/* dn/dt with no torque: the axis circles the angular momentum at twice the spin. */
static inline vec3 body_axis_rate(const body *disc)
{
    return vec3_scale(2.0, vec3_cross(disc->momentum, disc->axis));
}

static inline double body_kinetic_energy(const body *disc, const disc_shape *shape)
{
    vec3 spin = angular_velocity(disc->momentum, disc->axis);
    return 0.5 *
           (vec3_length_squared(disc->velocity) + shape->gyration * vec3_dot(disc->momentum, spin));
}

static inline void body_slow(body *disc, double share_kept)
{
    disc->velocity = vec3_scale(share_kept, disc->velocity);
    disc->momentum = vec3_scale(share_kept, disc->momentum);
}

/* From the centre to the point of the core that lies furthest against a unit `normal`. */
static inline vec3 core_lowest(const disc_shape *shape, vec3 axis, vec3 normal)
{
    vec3 uphill = vec3_tangent_part(normal, axis);
    /* Parallel to the surface, rounding decides the direction, so the centre stands in. */
    return vec3_scale(-shape->core * per_root(vec3_length_squared(uphill) + 1e-18), uphill);
}

/* From the centre to the point of the core that is nearest to `offset`. */
static inline vec3 core_nearest(const disc_shape *shape, vec3 axis, vec3 offset)
{
    vec3 in_plane = vec3_tangent_part(offset, axis);
    double squared = vec3_length_squared(in_plane);
    return squared > square(shape->core) ? vec3_scale(shape->core * per_root(squared), in_plane)
                                         : in_plane;
}

#endif
#endif
