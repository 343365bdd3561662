/*
 * A rigid disc's motion between contacts, split into two parts that are each simple: a kick, in
 * which the air and gravity change its momenta, and a drift, in which it coasts and nutates
 * exactly. That takes steps of a radian of nutation, where Runge-Kutta would need six evaluations.
 */
#ifndef PHYSIM_DISCGOLF_MOTION_RIGID_H
#define PHYSIM_DISCGOLF_MOTION_RIGID_H

#include "discgolf/air/aero.h"
#include "discgolf/motion/local_wind.h"

typedef struct body_loads {
    vec3 acceleration;
    vec3 torque; /* over Iz */
    vec3 lean;   /* the part of dn/dt that the averaged model supplies */
    double airspeed;
    double rigidity;
} body_loads;

/* 0 at the averaged model's limit, and 1 at twice that limit, for the square of a wobble's sine. */
ALWAYS_INLINE double wobble_excess(double tilting_squared, double spin_squared)
{
    return (tilting_squared * (1.0 / square(MOST_GLIDING_WOBBLE)) - spin_squared) * (1.0 / 3.0);
}

/*
 * From 0, where the equations below are exactly the averaged model's, to 1, where they are exactly
 * Euler's. It is 0 wherever a disc may glide, so that results do not jump as a throw crosses over.
 */
ALWAYS_INLINE double rigidity(const simulation *run, const body *disc, double airspeed_squared)
{
    double spin_squared = vec3_length_squared(disc->momentum);
    double tilting_squared = spin_squared - square(vec3_dot(disc->momentum, disc->axis));
    double sluggish = run->leverage * airspeed_squared * (0.5 / MOST_GLIDING_SLUGGISHNESS);
    double excess = lane_max(wobble_excess(tilting_squared, spin_squared), sluggish - spin_squared);
    return excess >= spin_squared ? 1.0 : lane_max(excess / spin_squared, 0.0);
}

/* `piece` is a guess at the piece of the curves in use, and is updated. */
ALWAYS_INLINE body_loads rigid_loads(const simulation *run, const body *disc, vec3 wind,
                                     bool touching, const curve_piece **piece)
{
    vec3 through_air = vec3_sub(disc->velocity, wind);
    body_loads load = {.rigidity =
                           touching ? 1.0 : rigidity(run, disc, vec3_length_squared(through_air))};
    vec3 facing = disc->axis;
    vec3 mean = disc->axis;
    double per_spin = 0.0;
    if (load.rigidity < 1.0) {
        per_spin = copysign(1.0 / vec3_length(disc->momentum), vec3_dot(disc->momentum, facing));
        mean = vec3_scale(per_spin, disc->momentum);
        facing = vec3_unit(vec3_add_scaled(mean, load.rigidity, vec3_sub(facing, mean)));
    }

    airflow flow = airflow_past(through_air, facing);
    *piece = piece_near(*piece, flow.t);
    const curve_piece *curves = *piece;
    load.airspeed = flow.speed;
    load.acceleration =
        air_acceleration(&flow, facing, run->loading, cubic_at(curves->terms[LIFT], flow.t),
                         cubic_at(curves->terms[DRAG], flow.t), run->course->def.gravity);

    vec3 pitching = air_pitching(&flow, run->leverage, cubic_at(curves->terms[MOMENT], flow.t));
    vec3 spinning = vec3_scale(vec3_dot(disc->momentum, facing), facing);
    vec3 tilting = vec3_sub(disc->momentum, spinning);
    vec3 braking =
        vec3_add_scaled(vec3_scale(run->spin_brake, spinning), run->wobble_brake, tilting);
    load.torque = vec3_add_scaled(pitching, -flow.speed, braking);
    if (load.rigidity < 1.0) {
        vec3 righting = vec3_scale(run->wobble_brake * flow.speed, vec3_sub(mean, disc->axis));
        load.lean = vec3_scale(1.0 - load.rigidity, vec3_add_scaled(righting, per_spin, pitching));
    }
    return load;
}

/* For a vector that is already nearly of length 1. */
ALWAYS_INLINE vec3 renormalised(vec3 a)
{
    return vec3_scale(1.5 - 0.5 * vec3_length_squared(a), a);
}

ALWAYS_INLINE void rigid_kick(body *disc, const body_loads *load, double time)
{
    disc->velocity = vec3_add_scaled(disc->velocity, time, load->acceleration);
    disc->momentum = vec3_add_scaled(disc->momentum, time, load->torque);
    if (load->rigidity < 1.0)
        disc->axis = renormalised(vec3_add_scaled(disc->axis, time, load->lean));
}

ALWAYS_INLINE void rigid_drift(body *disc, double time)
{
    double spin = vec3_length(disc->momentum);
    vec3 pivot = vec3_scale(inverse_length(spin), disc->momentum);
    sin_cos turn = math_sincos(2.0 * spin * time);
    vec3 along = vec3_scale(vec3_dot(disc->axis, pivot), pivot);
    vec3 turned = vec3_add_scaled(along, turn.cos, vec3_sub(disc->axis, along));
    disc->axis = renormalised(vec3_add_scaled(turned, turn.sin, vec3_cross(pivot, disc->axis)));
    disc->position = vec3_add_scaled(disc->position, time, disc->velocity);
}

/* The drift of a disc whose nutation the ground damps. It keeps its spin about its axis. */
ALWAYS_INLINE void rolling_drift(body *disc, precession follows, double time)
{
    double spin = vec3_dot(disc->momentum, disc->axis);
    vec3 turning = mean_angular_velocity(disc->momentum, disc->axis, follows);
    vec3 axis = vec3_add_scaled(disc->axis, time, vec3_cross(turning, disc->axis));
    disc->axis = vec3_scale(per_root(vec3_length_squared(axis)), axis);
    disc->momentum =
        vec3_add_scaled(vec3_tangent_part(disc->momentum, disc->axis), spin, disc->axis);
    disc->position = vec3_add_scaled(disc->position, time, disc->velocity);
}

#endif
