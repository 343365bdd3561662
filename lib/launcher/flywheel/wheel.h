/*
 * A wheel and the ball that it drives.
 *
 * The ball runs between two surfaces: the lead, at the speed u, and the other, at c u, with c from
 * 0 for a hood to 1. Each presses on it with the force N, and while it slips pulls with f = μN.
 * With the ball's speed v, its surface's speed w about its centre, and its inertia κ m r²,
 *
 *     m dv/dt = F₁ + F₂,       κ m dw/dt = F₁ - F₂,       J dω/dt = τ - (u / ω) (F₁ + c F₂).
 *
 * The slips are u - v - w and c u - v + w. The other surface's ends first, and then the lead's.
 */
#ifndef PHYSIM_LIB_LAUNCHER_WHEEL_H
#define PHYSIM_LIB_LAUNCHER_WHEEL_H

#include "launcher/motor/motor.h"

#define FLYWHEEL(rows, member) INPUT(rows, physim_launcher_flywheel, member)

typedef struct wheel_model {
    motor motor;
    lane inertia; /* kg·m² of the wheels and the rotors, as the first wheel has them */
    lane bearing_friction, set_speed, reaction_time;
    lane lever;     /* m: u / ω */
    lane ratio;     /* c */
    lane spin_sign; /* 1 if the lead lies below the ball, else -1 */
    lane ball_mass, ball_inertia;
    lane_mask has_hood;
    lane orbit;             /* m from a wheel's axle to the ball's centre, at the least */
    lane length;            /* m of the ball's path in contact */
    lane squeeze, friction; /* N and f */
} wheel_model;

static inline void wheel_model_set(wheel_model *wheel, const launch_row *rows)
{
    lane gear_ratio = FLYWHEEL(rows, gear_ratio);
    motor_set(&wheel->motor, rows, gear_ratio, lane_of(1.0), FLYWHEEL(rows, supply_limit));
    wheel->has_hood = INPUT_COUNT(rows, physim_launcher_flywheel, wheel_count) < 2.0;
    lane top = lane_select(wheel->has_hood, lane_of(0.0), FLYWHEEL(rows, top_ratio));
    lane radius = FLYWHEEL(rows, wheel_radius);
    wheel->inertia = FLYWHEEL(rows, wheel_inertia) * (1.0 + square(top)) +
                     wheel->motor.count * square(gear_ratio) * RIG(rows, def.rotor_inertia);
    wheel->bearing_friction = FLYWHEEL(rows, bearing_friction);
    wheel->set_speed = FLYWHEEL(rows, wheel_speed);
    wheel->reaction_time = FLYWHEEL(rows, reaction_time);
    wheel->lever = radius * lane_max(top, lane_of(1.0));
    wheel->ratio = lane_select(top > 1.0, 1.0 / top, top);
    wheel->spin_sign = lane_select(top > 1.0, lane_of(-1.0), lane_of(1.0));
    wheel->ball_mass = RIG(rows, ball_mass);
    wheel->ball_inertia = RIG(rows, def.ball_inertia);

    /* Between two wheels the squeeze rises and falls as a parabola, whose mean is 2/3 of its top.
     */
    lane compression = FLYWHEEL(rows, compression);
    wheel->orbit = radius + RIG(rows, def.ball_radius) - 0.5 * compression;
    wheel->length = lane_select(wheel->has_hood, wheel->orbit * FLYWHEEL(rows, hood_angle),
                                lane_sqrt(compression * (4.0 * wheel->orbit + compression)));
    wheel->squeeze = FLYWHEEL(rows, stiffness) * compression *
                     lane_select(wheel->has_hood, lane_of(1.0), lane_of(2.0 / 3.0));
    wheel->friction = FLYWHEEL(rows, friction) * wheel->squeeze;
}

/* The fastest that it may be set to. It would take for ever to reach the very top. */
ALWAYS_INLINE lane wheel_top_speed(const wheel_model *wheel)
{
    return (1.0 - 1e-6) * motor_top_speed(&wheel->motor, wheel->bearing_friction);
}

typedef struct wheel_state {
    lane time, angle, speed;
    lane lead_slip, other_slip; /* m/s */
    lane lead_slid, other_slid; /* m */
    lane travel;                /* m of the ball along its path */
    lane_mask has_ball;
} wheel_state;

ALWAYS_INLINE wheel_state wheel_at_feed(const wheel_model *wheel)
{
    lane tread_speed = wheel->lever * wheel->set_speed;
    return (wheel_state){.speed = wheel->set_speed,
                         .has_ball = mask_of(true),
                         .lead_slip = tread_speed,
                         .other_slip = wheel->ratio * tread_speed};
}

ALWAYS_INLINE lane ball_speed_of(const wheel_model *wheel, const wheel_state *state)
{
    return 0.5 * ((wheel->lever * state->speed - state->lead_slip) +
                  (wheel->ratio * (wheel->lever * state->speed) - state->other_slip));
}

/* The backspin times the ball's radius. Given the angle and the lengths slid, it gives the turn. */
ALWAYS_INLINE lane ball_spin_of(const wheel_model *wheel, lane speed, lane lead_slip,
                                lane other_slip)
{
    return 0.5 * wheel->spin_sign *
           ((1.0 - wheel->ratio) * wheel->lever * speed - lead_slip + other_slip);
}

/* Where the ball leaves and which way, in the upright plane of the heading. */
typedef struct wheel_mount {
    vec3 exit;    /* at time zero */
    vec2 forward; /* the heading */
    vec2 platform_velocity;
    lane elevation;
} wheel_mount;

ALWAYS_INLINE wheel_mount wheel_mount_of(const launch_row *rows)
{
    return (wheel_mount){
        INPUT_VEC3(rows, physim_launcher_flywheel, position),
        heading_vector(FLYWHEEL(rows, heading)),
        INPUT_VEC2(rows, physim_launcher_flywheel, platform_velocity),
        FLYWHEEL(rows, elevation),
    };
}

/* The point at a time that lies `offset` from the exit, forward and up. */
ALWAYS_INLINE vec3 mount_point(const wheel_mount *mount, lane time, vec2 offset)
{
    vec2 level =
        vec2_add_scaled(vec2_scale(time, mount->platform_velocity), offset.x, mount->forward);
    return vec3_add(mount->exit, vec3_from_xy(level, offset.y));
}

/* Under a hood the ball comes round the back of the wheel. Between two wheels it goes straight. */
ALWAYS_INLINE ball_motion wheel_carry(const wheel_model *wheel, const wheel_mount *mount,
                                      const wheel_state *state, lane ball_radius)
{
    lane left = wheel->length - state->travel;
    vec2 exit = vec2_from_angle(mount->elevation);
    vec2 along = exit;
    vec2 offset = vec2_scale(-left, exit);
    lane_mask wraps = wheel->has_hood & (left > 0.0);
    if (lane_any(wraps)) {
        along = vec2_select(wraps, vec2_from_angle(mount->elevation + left / wheel->orbit), exit);
        offset =
            vec2_select(wraps, vec2_scale(wheel->orbit, vec2_left(vec2_sub(along, exit))), offset);
    }
    vec2 velocity = vec2_scale(ball_speed_of(wheel, state), along);
    lane backspin =
        ball_spin_of(wheel, state->speed, state->lead_slip, state->other_slip) / ball_radius;
    return (ball_motion){
        mount_point(mount, state->time, offset),
        vec3_from_xy(vec2_add_scaled(mount->platform_velocity, velocity.x, mount->forward),
                     velocity.y),
        vec3_from_xy(vec2_scale(-backspin, vec2_left(mount->forward)), lane_of(0.0)),
    };
}

#endif
