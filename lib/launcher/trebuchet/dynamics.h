/*
 * The trebuchet's equations of motion, in its own plane: x forward and y up from the pivot.
 *
 * Directions are unit vectors that turn at their angular speeds, so no step needs a sine. The ball
 * has Cartesian coordinates, and the sling's pull and the ground's support are whatever keeps it to
 * them. So one set of equations serves a ball that slides, swings, lies slack or has gone.
 */
#ifndef PHYSIM_LIB_LAUNCHER_TREBUCHET_DYNAMICS_H
#define PHYSIM_LIB_LAUNCHER_TREBUCHET_DYNAMICS_H

#include "core/integration/ode_curve.h"
#include "launcher/release/group.h"

#define TREBUCHET(rows, member) INPUT(rows, physim_launcher_trebuchet, member)

/* Of each step. It keeps a range within a part in a million. */
#define TREBUCHET_TOLERANCE 6e-8

/* The components of the state. The two rates after them hold forces, and are not integrated. */
enum {
    TREBUCHET_ARM = 0,
    TREBUCHET_HANGER = 2,
    TREBUCHET_BALL = 4,
    TREBUCHET_ARM_SPEED = 6,
    TREBUCHET_HANGER_SPEED,
    TREBUCHET_BALL_VELOCITY,
    TREBUCHET_SIZE = 10,
    TREBUCHET_PULL = TREBUCHET_SIZE,
    TREBUCHET_SUPPORT
};

typedef struct trebuchet_state {
    vec2 arm, hanger; /* unit vectors to the tip, and from the hinge to the counterweight */
    vec2 ball;
    lane arm_speed, hanger_speed;
    vec2 ball_velocity;
} trebuchet_state;

typedef struct trebuchet_model {
    lane long_arm, short_arm, hanger, sling, per_sling;
    lane pivot_height, ball_level;  /* the ball's centre is at that y when it is on the ground */
    lane arm_moment, beam_inertia;  /* kg·m and kg·m² of the arm alone, about the pivot */
    lane inertia;                   /* with the counterweight at the hinge */
    lane per_hanger_inertia;        /* about the hinge; 0 for a fixed counterweight */
    lane coupling;                  /* M l h */
    lane arm_weight, hanger_weight; /* N·m: gravity's torque over the sine of each direction */
    lane ball_mass, gravity, drag, bearing_friction, ground_friction;
    lane time_unit; /* √(L/g) */
    lane_mask has_drag, has_friction;
    lane_mask is_taut, is_grounded;
} trebuchet_model;

ALWAYS_INLINE void trebuchet_model_gather(trebuchet_model *model, const launch_row *rows)
{
    lane long_arm = TREBUCHET(rows, long_arm);
    lane short_arm = TREBUCHET(rows, short_arm);
    lane hanger = TREBUCHET(rows, hanger);
    lane mass = TREBUCHET(rows, counterweight);
    lane own_inertia = TREBUCHET(rows, counterweight_inertia);
    lane arm_mass = TREBUCHET(rows, arm_mass);
    lane given_inertia = TREBUCHET(rows, arm_inertia);
    lane_mask is_uniform = given_inertia == 0.0;
    lane_mask is_fixed = hanger == 0.0;
    lane centre =
        lane_select(is_uniform, 0.5 * (long_arm - short_arm), TREBUCHET(rows, arm_centre));
    lane uniform_inertia =
        arm_mass * (square(long_arm + short_arm) * (1.0 / 12.0) + square(centre));

    model->long_arm = long_arm;
    model->short_arm = short_arm;
    model->hanger = hanger;
    model->sling = TREBUCHET(rows, sling);
    model->per_sling = 1.0 / model->sling;
    model->pivot_height = TREBUCHET(rows, pivot_height);
    model->ball_level = RIG(rows, def.ball_radius) - model->pivot_height;
    model->arm_moment = arm_mass * centre;
    model->beam_inertia = lane_select(is_uniform, uniform_inertia, given_inertia);
    model->inertia = model->beam_inertia + mass * square(short_arm) +
                     lane_select(is_fixed, own_inertia, lane_of(0.0));
    model->per_hanger_inertia =
        lane_select(is_fixed, lane_of(0.0), 1.0 / (mass * square(hanger) + own_inertia));
    model->coupling = mass * short_arm * hanger;
    model->gravity = RIG(rows, def.gravity);
    model->arm_weight = model->gravity * (model->arm_moment - mass * short_arm);
    model->hanger_weight = model->gravity * mass * hanger;
    model->ball_mass = RIG(rows, ball_mass);
    model->drag = RIG(rows, air_factor) * RIG(rows, def.ball_drag);
    model->bearing_friction = TREBUCHET(rows, bearing_friction);
    model->ground_friction = TREBUCHET(rows, ground_friction);
    model->time_unit = lane_sqrt(long_arm / (model->gravity + 1e-100));
    model->has_drag = model->drag > 0.0;
    model->has_friction = model->bearing_friction + model->ground_friction > 0.0;
    model->is_taut = model->is_grounded = mask_of(false);
}

ALWAYS_INLINE trebuchet_state trebuchet_load(const lane *from)
{
    return (trebuchet_state){
        {from[0], from[1]}, {from[2], from[3]}, {from[4], from[5]}, from[6], from[7],
        {from[8], from[9]}};
}

ALWAYS_INLINE void trebuchet_store(lane *to, const trebuchet_state *state)
{
    const lane components[TREBUCHET_SIZE] = {
        state->arm.x,           state->arm.y,          state->hanger.x,  state->hanger.y,
        state->ball.x,          state->ball.y,         state->arm_speed, state->hanger_speed,
        state->ball_velocity.x, state->ball_velocity.y};
    UNROLL
    for (int i = 0; i < TREBUCHET_SIZE; i++)
        to[i] = components[i];
}

/* The way in which a direction moves as its angle grows. */
ALWAYS_INLINE vec2 tangent_of(vec2 direction)
{
    return (vec2){direction.y, -direction.x};
}

ALWAYS_INLINE vec2 tip_position(const trebuchet_model *model, const trebuchet_state *state)
{
    return vec2_scale(model->long_arm, state->arm);
}

ALWAYS_INLINE vec2 sling_vector(const trebuchet_model *model, const trebuchet_state *state)
{
    return vec2_sub(state->ball, tip_position(model, state));
}

ALWAYS_INLINE vec2 sling_direction(const trebuchet_model *model, const trebuchet_state *state)
{
    return vec2_scale(model->per_sling, sling_vector(model, state));
}

/* The ball's, seen from the tip. */
ALWAYS_INLINE vec2 sling_velocity(const trebuchet_model *model, const trebuchet_state *state)
{
    return vec2_sub(state->ball_velocity,
                    vec2_scale(state->arm_speed, tangent_of(tip_position(model, state))));
}

ALWAYS_INLINE vec2 counterweight_position(const trebuchet_model *model,
                                          const trebuchet_state *state)
{
    return vec2_add_scaled(vec2_scale(-model->short_arm, state->arm), model->hanger, state->hanger);
}

/* How the machine answers a pull on the sling. */
typedef struct linkage {
    vec2 along;   /* the force on the tip for each unit of pull */
    lane lever;   /* the torque on the arm, likewise */
    lane follow;  /* the hanger's angular acceleration that each unit of the arm's brings */
    lane inertia; /* the arm's, with the hanger free to follow */
} linkage;

ALWAYS_INLINE linkage linkage_of(const trebuchet_model *model, const trebuchet_state *state,
                                 vec2 along)
{
    lane mutual = model->coupling * vec2_dot(state->arm, state->hanger);
    lane follow = mutual * model->per_hanger_inertia;
    return (linkage){along, vec2_dot(along, tangent_of(tip_position(model, state))), follow,
                     model->inertia - mutual * follow};
}

/* Those on the ball are over its mass, and the pull is also over the sling's length. */
typedef struct trebuchet_forces {
    lane arm_acceleration, hanger_acceleration;
    vec2 ball_acceleration;
    lane pull, support;
    vec2 drag;
    lane sliding_friction, bearing_torque;
} trebuchet_forces;

/* Over √(gL). Dry friction's sign is eased over this speed, so that a reversal needs no event. */
#define CREEPING_SPEED 0.01

ALWAYS_INLINE lane friction_sign(lane scaled_speed)
{
    return scaled_speed / lane_sqrt(square(scaled_speed) + CREEPING_SPEED * CREEPING_SPEED);
}

/*
 * Lagrange's equations for the arm and the hanger, with the hanger's eliminated, are
 * inertia α = torque + m pull lever. The ball's acceleration is free - pull × draw. A taut sling
 * keeps its length, which fixes the pull.
 */
ALWAYS_INLINE trebuchet_forces trebuchet_forces_at(const trebuchet_model *model,
                                                   const trebuchet_state *state)
{
    const lane zero = lane_of(0.0);
    trebuchet_forces forces = {0};
    linkage link = linkage_of(model, state, sling_vector(model, state));
    vec2 velocity = state->ball_velocity;
    lane spin_squared = square(state->arm_speed);
    lane skew = model->coupling * vec2_dot(state->hanger, tangent_of(state->arm));
    lane hanger_torque = model->hanger_weight * state->hanger.x + skew * spin_squared;
    lane torque = model->arm_weight * state->arm.x - skew * square(state->hanger_speed) +
                  link.follow * hanger_torque;

    /* Drag and friction change only the lanes that have them, so that the rest may skip them. */
    vec2 free = {zero, -model->gravity};
    if (lane_any(model->has_drag)) {
        forces.drag = vec2_scale(-model->drag * vec2_length(velocity), velocity);
        free = vec2_select(model->has_drag, vec2_add(free, forces.drag), free);
    }
    lane weight = -free.y;
    free.y = lane_select(model->is_grounded, zero, free.y);
    vec2 draw = {link.along.x, lane_select(model->is_grounded, zero, link.along.y)};
    lane stretch = vec2_dot(link.along, free) +
                   (spin_squared * vec2_dot(link.along, tip_position(model, state)) +
                    vec2_length_squared(sling_velocity(model, state)));
    lane load = lane_select(model->is_taut, model->ball_mass * link.lever, zero);
    lane give = lane_select(model->is_taut, vec2_length_squared(draw), lane_of(1.0));
    lane scale = 1.0 / (load * link.lever + link.inertia * give);
    lane pull_scale = lane_select(model->is_taut, scale, zero);

    if (lane_any(model->has_friction)) {
        forces.bearing_torque =
            model->bearing_friction * friction_sign(state->arm_speed * model->time_unit);
        torque = lane_select(model->has_friction, torque - forces.bearing_torque, torque);
        /* Friction changes the pull, and so its own load. A floor on that keeps it from jamming. */
        lane grip = model->ground_friction *
                    friction_sign(velocity.x * (model->time_unit / model->long_arm));
        lane lift = link.along.y * pull_scale;
        lane feedback = lane_max(1.0 + grip * link.along.x * link.inertia * lift, lane_of(0.5));
        lane pressure = (weight + lift * (link.inertia * stretch - link.lever * torque)) / feedback;
        lane_mask rubs = model->has_friction & model->is_grounded;
        forces.sliding_friction = lane_select(rubs, -grip * pressure, zero);
        free.x = lane_select(rubs, free.x + forces.sliding_friction, free.x);
        stretch = lane_select(rubs, stretch + link.along.x * forces.sliding_friction, stretch);
    }

    forces.pull = (link.inertia * stretch - link.lever * torque) * pull_scale;
    forces.arm_acceleration = (torque * give + load * stretch) * scale;
    forces.hanger_acceleration =
        hanger_torque * model->per_hanger_inertia + link.follow * forces.arm_acceleration;
    forces.ball_acceleration = vec2_sub(free, vec2_scale(forces.pull, draw));
    forces.support = weight + forces.pull * link.along.y;
    return forces;
}

ALWAYS_INLINE void trebuchet_rate(const void *model, lane time, const lane *components, lane *rate)
{
    (void)time;
    trebuchet_state state = trebuchet_load(components);
    trebuchet_forces forces = trebuchet_forces_at(model, &state);
    trebuchet_store(rate, &(trebuchet_state){
                              .arm = vec2_scale(state.arm_speed, tangent_of(state.arm)),
                              .hanger = vec2_scale(state.hanger_speed, tangent_of(state.hanger)),
                              .ball = state.ball_velocity,
                              .arm_speed = forces.arm_acceleration,
                              .hanger_speed = forces.hanger_acceleration,
                              .ball_velocity = forces.ball_acceleration,
                          });
    rate[TREBUCHET_PULL] = forces.pull;
    rate[TREBUCHET_SUPPORT] = forces.support;
}

static const ode_system trebuchet_system = {TREBUCHET_SIZE, trebuchet_rate};

/*
 * Friction's sign turns sharply where a speed is near zero, and the integrator's estimate can miss
 * a step that leaps over that. This is an error of 1 for a leap of twice the distance from there.
 */
ALWAYS_INLINE lane leap_error(const ode_step *step, int speed, lane scale)
{
    lane from = scale * step->start[speed];
    lane to = scale * step->end[speed];
    lane nearness = lane_max(from * to, lane_of(0.0)) + CREEPING_SPEED * CREEPING_SPEED;
    lane leap = square(to - from) / (4.0 * nearness);
    return leap * square(square(leap));
}

/* Speeds need no check of their own, since any error in them shows in the positions. */
ALWAYS_INLINE lane trebuchet_step_error(const trebuchet_model *model, const ode_step *step)
{
    lane errors[TREBUCHET_SIZE];
    UNROLL
    for (int i = 0; i < TREBUCHET_SIZE; i++)
        errors[i] = ode_error(step, i);
    trebuchet_state error = trebuchet_load(errors);
    lane sum = vec2_length_squared(error.arm) + vec2_length_squared(error.hanger) +
               square(model->per_sling) * vec2_length_squared(error.ball);
    sum *= 1.0 / (TREBUCHET_TOLERANCE * TREBUCHET_TOLERANCE);
    if (!lane_any(model->has_friction))
        return sum;
    lane of_arm = leap_error(step, TREBUCHET_ARM_SPEED, model->time_unit);
    lane of_ball = leap_error(step, TREBUCHET_BALL_VELOCITY, model->time_unit / model->long_arm);
    sum = lane_select(model->bearing_friction > 0.0, sum + of_arm, sum);
    return lane_select(model->is_grounded & (model->ground_friction > 0.0), sum + of_ball, sum);
}

/* m by which the lower of the tip and the counterweight is above the ground. */
ALWAYS_INLINE lane trebuchet_clearance(const trebuchet_model *model, const trebuchet_state *state)
{
    return model->pivot_height +
           lane_min(model->long_arm * state->arm.y, counterweight_position(model, state).y);
}

/* A vector of the machine's plane in the world, whose `forward` is the heading. */
ALWAYS_INLINE vec3 plane_to_world(vec2 forward, vec2 vector, lane height)
{
    return vec3_from_xy(vec2_scale(vector.x, forward), vector.y + height);
}

#endif
