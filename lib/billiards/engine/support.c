#include "billiards/engine/support.h"

/* m/s. Sweeping ends when no velocity changes by more. */
#define TOLERANCE 2e-8

enum {
    MAX_SWEEPS = 200
};

static support *support_at(support *supports, size_t stride, size_t index)
{
    return (support *)((char *)supports + stride * index);
}

static void turn_against(body *b, vec3 couple)
{
    b->spin = vec3_add_scaled(b->spin, -b->spin_mobility / b->radius, couple);
}

/* Each relaxation returns the square of the change that it made to a velocity. */

static double relax_push(support *s)
{
    double mass = reduced_mass(s->a, s->b);
    double excess = closing_speed(s->a, s->b, s->normal) - s->most_closing;
    double change = lane_max(mass * excess, -s->push);
    s->push += change;
    push_apart(s->a, s->b, vec3_scale(change, s->normal));
    return square(change / mass);
}

static double relax_rub(support *s)
{
    double mass = reduced_mass(s->a, s->b) / TANGENT_MOBILITY;
    vec3 slip = vec3_tangent_part(contact_velocity(s->a, s->b, s->normal), s->normal);
    vec3 rub = limit_friction(vec3_add_scaled(s->rub, mass, slip), s->friction * s->push);
    vec3 change = vec3_sub(rub, s->rub);
    s->rub = rub;
    exchange_impulse(s->a, s->b, s->normal, change);
    return vec3_length_squared(change) / square(mass);
}

static double relax_couple(support *s)
{
    vec3 stopping = vec3_add_scaled(s->couple, s->a->radius / s->a->spin_mobility, s->a->spin);
    vec3 couple = limit_friction((vec3){stopping.x, stopping.y, 0.0}, s->rolling_arm * s->push);
    couple.z = copysign(lane_min(fabs(stopping.z), s->twisting_arm * s->push), stopping.z);
    vec3 change = vec3_sub(couple, s->couple);
    s->couple = couple;
    turn_against(s->a, change);
    return vec3_length_squared(change) * square(s->a->spin_mobility);
}

int phy_supports_solve(support *supports, size_t stride, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        support *s = support_at(supports, stride, i);
        exchange_impulse(s->a, s->b, s->normal, vec3_add_scaled(s->rub, s->push, s->normal));
        turn_against(s->a, s->couple);
    }
    for (int sweep = 1; sweep < MAX_SWEEPS; sweep++) {
        double largest = 0.0;
        for (size_t i = 0; i < count; i++) {
            support *s = support_at(supports, stride, i);
            largest = lane_max(largest, relax_push(s));
            largest = lane_max(largest, relax_rub(s));
            if (s->twisting_arm > 0.0)
                largest = lane_max(largest, relax_couple(s));
        }
        if (largest < square(TOLERANCE))
            return sweep;
    }
    return MAX_SWEEPS;
}
