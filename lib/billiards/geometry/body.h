/* A ball at one instant, and the impulses that act on it. */
#ifndef PHYSIM_LIB_BILLIARDS_BODY_H
#define PHYSIM_LIB_BILLIARDS_BODY_H

#include "core/maths/vec.h"

#include <physim/billiards/table.h>

/* A solid sphere's surface gives way 7/2 times as easily along a contact as across it. */
#define TANGENT_MOBILITY 3.5

#define DOWN ((vec3){0.0, 0.0, -1.0})

/* All zeros is the table itself, which nothing moves. */
typedef struct body {
    vec3 position, velocity, spin;
    double radius;
    double inverse_mass;
    double spin_mobility; /* R / I = 5 / (2 M R) */
} body;

/* In all that follows, `normal` points from a to b. */

/* The velocity of a's surface past b's where they touch. Along the normal, it is their closing. */
ALWAYS_INLINE vec3 contact_velocity(const body *a, const body *b, vec3 normal)
{
    vec3 rims = vec3_add(vec3_scale(a->radius, a->spin), vec3_scale(b->radius, b->spin));
    return vec3_add(vec3_sub(a->velocity, b->velocity), vec3_cross(rims, normal));
}

ALWAYS_INLINE double closing_speed(const body *a, const body *b, vec3 normal)
{
    return vec3_dot(vec3_sub(a->velocity, b->velocity), normal);
}

ALWAYS_INLINE double reduced_mass(const body *a, const body *b)
{
    return 1.0 / (a->inverse_mass + b->inverse_mass);
}

/* Gives b an impulse through both centres, and a its opposite. */
ALWAYS_INLINE void push_apart(body *a, body *b, vec3 impulse)
{
    a->velocity = vec3_add_scaled(a->velocity, -a->inverse_mass, impulse);
    b->velocity = vec3_add_scaled(b->velocity, b->inverse_mass, impulse);
}

/* Gives b an impulse where they touch, and a its opposite. */
ALWAYS_INLINE void exchange_impulse(body *a, body *b, vec3 normal, vec3 impulse)
{
    vec3 turn = vec3_cross(impulse, normal);
    push_apart(a, b, impulse);
    a->spin = vec3_add_scaled(a->spin, a->spin_mobility, turn);
    b->spin = vec3_add_scaled(b->spin, b->spin_mobility, turn);
}

/* Coulomb's law: the impulse that would stop the slip, cut down to `limit`. */
ALWAYS_INLINE vec3 limit_friction(vec3 stopping, double limit)
{
    double squared = vec3_length_squared(stopping);
    return squared > square(limit) ? vec3_scale(limit / sqrt(squared), stopping) : stopping;
}

/* An instant impact of two closing spheres, or of one with the table. Returns the normal impulse.
 */
ALWAYS_INLINE double collide(body *a, body *b, vec3 normal, double restitution, double friction)
{
    double mass = reduced_mass(a, b);
    double push = (1.0 + restitution) * mass * closing_speed(a, b, normal);
    vec3 slip = vec3_tangent_part(contact_velocity(a, b, normal), normal);
    vec3 rub = limit_friction(vec3_scale(mass / TANGENT_MOBILITY, slip), friction * push);
    exchange_impulse(a, b, normal, vec3_add_scaled(rub, push, normal));
    return push;
}

/* Ball on ball, which falls with their slip (Alciatore, TP A.14). */
static inline double ball_friction(const physim_billiards_table_def *def, const body *a,
                                   const body *b, vec3 normal)
{
    double slip = vec3_length(vec3_tangent_part(contact_velocity(a, b, normal), normal));
    return def->ball_friction_floor +
           def->ball_friction_rise * math_exp(-def->ball_friction_decay * slip);
}

static inline double kinetic_energy(const body *b)
{
    return 0.5 * (vec3_length_squared(b->velocity) / b->inverse_mass +
                  vec3_length_squared(b->spin) * b->radius / b->spin_mobility);
}

static inline void scale_energy(body *b, double factor)
{
    b->velocity = vec3_scale(sqrt(factor), b->velocity);
    b->spin = vec3_scale(sqrt(factor), b->spin);
}

#endif
