/* The equations of a flight, and how long a step of them may be. */
#ifndef PHYSIM_LIB_LAUNCHER_STEP_H
#define PHYSIM_LIB_LAUNCHER_STEP_H

#include "launcher/flight/air.h"
#include "launcher/flight/piece.h"
#include "launcher/release/series_root.h"

/*
 * The airspeed follows from the flow, but is integrated beside it, so that no stage has to wait for
 * a square root.
 */
enum {
    FLOW,     /* the ball's velocity through the air */
    SPIN = 3, /* m/s of the surface */
    AIRSPEED,
    FLIGHT_SIZE
};

typedef struct flight_model {
    air_model air;
    /* The airspeed may come near zero within the step, where its own equation fails. */
    lane_mask near_rest;
} flight_model;

ALWAYS_INLINE vec3 vec3_load(const lane *from)
{
    return (vec3){from[0], from[1], from[2]};
}

ALWAYS_INLINE void vec3_store(lane *to, vec3 value)
{
    to[0] = value.x;
    to[1] = value.y;
    to[2] = value.z;
}

ALWAYS_INLINE void flight_rate(const flight_model *model, const lane *state, lane *rate,
                               bool is_general)
{
    const air_model *air = &model->air;
    vec3 flow = vec3_load(state + FLOW);
    lane airspeed = state[AIRSPEED];
    if (is_general && lane_any(model->near_rest))
        airspeed = lane_select(model->near_rest, airspeed_of(flow), airspeed);
    air_effect effect = air_effect_at(air, airspeed, state[SPIN], is_general);
    vec3 resisted = vec3_scale(effect.slowing, flow);
    resisted.z += air->gravity;
    vec3_store(rate + FLOW,
               vec3_sub(vec3_scale(effect.turning, vec3_cross(air->spin_axis, flow)), resisted));
    rate[SPIN] = -air->spin_decay * (state[SPIN] * airspeed);
    /* Lift does no work. */
    rate[AIRSPEED] = -air->gravity / airspeed * flow.z - effect.slowing * airspeed;
}

ALWAYS_INLINE void general_rate(const void *model, lane time, const lane *state, lane *rate)
{
    (void)time;
    flight_rate(model, state, rate, true);
}

ALWAYS_INLINE void smooth_rate(const void *model, lane time, const lane *state, lane *rate)
{
    (void)time;
    flight_rate(model, state, rate, false);
}

/* The second is quicker, and gives the same bits in the lanes that are not rough. */
static const ode_system general_flight = {FLIGHT_SIZE, general_rate};
static const ode_system smooth_flight = {FLIGHT_SIZE, smooth_rate};

ALWAYS_INLINE lane_mask is_rough(const flight_model *model)
{
    return model->air.follows_curve | model->near_rest;
}

/*
 * Within a step the airspeed is nearly |u + a t|, which is not smooth at two complex times, a
 * distance |u| / |a| away. The air's own acceleration a_air brings the trouble nearer, to about
 *
 *     R = |u| / sqrt(a² + AIR_WEIGHT a_air²).
 *
 * Gravity alone is integrated exactly, so a step of length h errs in velocity by at most about
 * STEP_ERROR a_air h (h / R)⁵. tests/validate/launcher/step_error.c measures it. The
 * integrator's own estimate can pass through zero on steps this long, and only serves as a guard
 * where the force is rough: on the drag curve, or near rest.
 */
#define AIR_WEIGHT 2.0
#define STEP_ERROR 7e-4

/* Where the air prevails, a step's curve errs before its end does, so R is at most |u| / √this
 * a_air. */
#define CURVE_WEIGHT 7.5

/* Of each step, relative to the speed. The first keeps a flight's energy account within 1e-6. */
#define TOLERANCE 1e-7
#define GUARD_TOLERANCE 2.5e-6

/*
 * Errors add up, so where there will be several times the usual number of steps, each is allowed as
 * much less: in a flight that bounces, or that has gone on for long.
 */
ALWAYS_INLINE lane strictness_of(lane steps, lane_mask has_bounced)
{
    const double usual_steps = 16.0;
    return lane_select(has_bounced, lane_of(8.0), lane_of(1.0)) +
           lane_min(square(square(steps * (1.0 / usual_steps))), lane_of(20.0));
}

typedef struct step_plan {
    lane length;
    lane_mask near_rest;
    lane error_scale; /* one over the square of the speed that errors are measured against */
} step_plan;

/* The h at which that error meets the tolerance, as a twelfth root, after a step of `last`. */
ALWAYS_INLINE step_plan plan_step(const air_model *air, const lane *state, const lane *rate,
                                  lane last, lane strictness)
{
    const double least_squared = 1e-6; /* m²/s² */
    /* The drag crisis bends the force more sharply than R allows. */
    if (lane_any(air->follows_curve)) {
        lane criticality = air->criticality_by_speed * state[AIRSPEED];
        lane_mask near_crisis = air->follows_curve & (criticality > 0.32) & (criticality < 2.0);
        strictness = lane_select(near_crisis, lane_max(strictness, lane_of(8.0)), strictness);
    }
    lane speed_squared = vec3_length_squared(vec3_add(vec3_load(state + FLOW), air->wind)) +
                         (square(last * air->gravity) + least_squared);
    lane airspeed_squared = square(state[AIRSPEED]);
    vec3 acceleration = vec3_load(rate + FLOW);
    /* The spin's decay counts as a drag would. */
    lane by_air = vec2_length_squared(vec3_xy(acceleration)) +
                  square(acceleration.z + air->gravity) +
                  (square(air->spin_decay * airspeed_squared) + 1e-30);
    /* Lift turns the flow at up to this rate, even one so near the axis that it feels little force.
     */
    lane turning = air->lift * lane_min(state[SPIN], 0.5 * state[AIRSPEED]);
    lane by_air_at_most = lane_max(by_air, square(turning) * airspeed_squared);
    lane_bits reach = rough_log(airspeed_squared + least_squared) -
                      rough_log(lane_max(vec3_length_squared(acceleration) + AIR_WEIGHT * by_air,
                                         CURVE_WEIGHT * by_air_at_most));
    lane_bits excess = rough_log(by_air * square(strictness * (STEP_ERROR / TOLERANCE))) -
                       rough_log(speed_squared);
    lane length = rough_root(5 * reach - excess, 12);
    /* Past 0.4 R the error grows faster than that, which matters only in very thin air. */
    lane most = 0.4 * rough_root(reach, 2);
    return (step_plan){lane_min(length, lane_max(most, 0.25 * length)),
                       (0.25 * length > most) | (airspeed_squared < 100.0 * least_squared),
                       square(strictness) / speed_squared};
}

/* At most 1 for a step that passes the guard. */
ALWAYS_INLINE lane step_error(const ode_step *step, lane scale)
{
    vec3 error = {ode_error(step, FLOW), ode_error(step, FLOW + 1), ode_error(step, FLOW + 2)};
    return vec3_length_squared(error) * (scale * (1.0 / (GUARD_TOLERANCE * GUARD_TOLERANCE)));
}

#endif
