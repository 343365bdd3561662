/*
 * The averaged model, for a disc that spins fast enough for its axis to follow its angular
 * momentum. With u the velocity through the air, n the axis, ω the spin and p the nose-up axis:
 *
 *     m dv/dt = qA (Cl p × û - Cd û) + m g      dn/dt = qAd Cm p / (Iz ω)
 *
 * A table's kinks would cost a high-order method most of its order. So a step sees one smooth piece
 * of the curves, carried on past its ends, and is cut short where the angle of attack leaves it.
 */
#ifndef PHYSIM_DISCGOLF_FLIGHT_AVERAGED_H
#define PHYSIM_DISCGOLF_FLIGHT_AVERAGED_H

#include "discgolf/air/aero.h"
#include "discgolf/flight/breeze.h"

enum {
    POSITION = 0,
    VELOCITY = 3,
    AXIS = 6,
    PER_SPIN = 9, /* 1/ω, which saves a division */
    STATE_SIZE,
    /* Each stage leaves its airflow after its rates. */
    FLOW_T = STATE_SIZE,
    FLOW_SPEED,
    FLOW_VELOCITY,
    RATES_SIZE = FLOW_VELOCITY + 3
};

typedef struct averaged_model {
    lane terms[COEFFICIENT_COUNT][CUBIC_TERMS];
    lane low, high; /* the piece's ends in t */
    lane loading, leverage, spin_brake;
    lane gravity;
    breeze air;
} averaged_model;

ALWAYS_INLINE vec3 vec3_at(const lane *values, int first)
{
    return (vec3){values[first], values[first + 1], values[first + 2]};
}

ALWAYS_INLINE void vec3_put(lane *values, int first, vec3 value)
{
    values[first] = value.x;
    values[first + 1] = value.y;
    values[first + 2] = value.z;
}

ALWAYS_INLINE void averaged_rates(const averaged_model *model, vec3 wind, const lane *state,
                                  lane *rates)
{
    vec3 velocity = vec3_at(state, VELOCITY);
    vec3 axis = vec3_at(state, AXIS);
    lane per_spin = state[PER_SPIN];
    airflow flow = airflow_past(vec3_sub(velocity, wind), axis);
    vec3 acceleration =
        air_acceleration(&flow, axis, model->loading, cubic_at(model->terms[LIFT], flow.t),
                         cubic_at(model->terms[DRAG], flow.t));
    acceleration.z -= model->gravity;
    vec3 precession =
        air_pitching(&flow, model->leverage * per_spin, cubic_at(model->terms[MOMENT], flow.t));
    rates[PER_SPIN] = model->spin_brake * per_spin * flow.speed;
    vec3_put(rates, POSITION, velocity);
    vec3_put(rates, VELOCITY, acceleration);
    vec3_put(rates, AXIS, precession);
    vec3_put(rates, FLOW_VELOCITY, flow.velocity);
    rates[FLOW_T] = flow.t;
    rates[FLOW_SPEED] = flow.speed;
}

ALWAYS_INLINE void rates_in_steady_wind(const void *context, lane time, const lane *state,
                                        lane *rates)
{
    const averaged_model *model = context;
    (void)time;
    averaged_rates(model, model->air.wind, state, rates);
}

static inline void rates_in_any_wind(const void *context, lane time, const lane *state, lane *rates)
{
    const averaged_model *model = context;
    averaged_rates(model, breeze_at(&model->air, vec3_at(state, POSITION), time), state, rates);
}

/* In a steady wind these give the same bits, and the first is faster. */
static const ode_system in_steady_wind = {STATE_SIZE, rates_in_steady_wind};
static const ode_system in_any_wind = {STATE_SIZE, rates_in_any_wind};

/* dt/dtime, from sin α = -û·n. Precession is at right angles to u, so it plays no part. */
ALWAYS_INLINE lane attack_rate(const lane *state, const lane *rates)
{
    vec3 acceleration = vec3_at(rates, VELOCITY);
    lane t = rates[FLOW_T];
    lane speed = rates[FLOW_SPEED];
    lane secant_squared = 1.0 + t * t;
    lane across = secant_squared * speed * vec3_dot(acceleration, vec3_at(state, AXIS)) +
                  2.0 * t * vec3_dot(acceleration, vec3_at(rates, FLOW_VELOCITY));
    return secant_squared * across / (2.0 * square(speed) * (t * t - 1.0));
}

static inline void averaged_set_piece(averaged_model *model, int index, const curve_piece *piece)
{
    UNROLL
    for (int i = 0; i < COEFFICIENT_COUNT * CUBIC_TERMS; i++)
        lane_set(&model->terms[i / CUBIC_TERMS][i % CUBIC_TERMS], index,
                 piece->terms[i / CUBIC_TERMS][i % CUBIC_TERMS]);
    lane_set(&model->low, index, piece->low);
    lane_set(&model->high, index, piece->high);
}

/* Where a step leaves its piece: a fraction of the step, and past which end. */
typedef struct piece_exit {
    lane fraction; /* 1 if it stays */
    lane_mask leaves, upward;
} piece_exit;

/*
 * The rates on the two sides of a knot agree at the knot, so a cut that is a little off costs only
 * the square of that. A parabola through the furthest point that t reaches is close enough.
 */
ALWAYS_INLINE piece_exit find_piece_exit(const averaged_model *model, lane first, lane first_slope,
                                         lane last, lane last_slope)
{
    const double least_progress = 0.01;
    lane furthest = last;
    lane slope = last_slope;
    lane reach = lane_of(1.0);
    lane_mask turns = first_slope * last_slope < 0.0;
    if (lane_any(turns)) {
        ode_curve t = ode_curve_between(first, first_slope, last, last_slope, lane_of(0.0));
        lane turn = first_slope / (first_slope - last_slope);
        lane at_turn = ode_curve_at(&t, turn);
        turns &= ((first_slope > 0.0) & (at_turn > model->high)) |
                 ((first_slope < 0.0) & (at_turn < model->low));
        furthest = lane_select(turns, at_turn, furthest);
        slope = lane_select(turns, lane_of(0.0), slope);
        reach = lane_select(turns, turn, reach);
    }
    piece_exit out = {.fraction = lane_of(1.0), .upward = furthest > model->high};
    out.leaves = out.upward | (furthest < model->low);
    if (!lane_any(out.leaves))
        return out;

    lane excess = furthest - lane_select(out.upward, model->high, model->low);
    lane bend = first - furthest + slope;
    lane root = lane_sqrt(lane_max(square(slope) - 4.0 * bend * excess, lane_of(0.0)));
    lane back = 2.0 * excess / (slope + lane_copysign(root, excess));
    lane fraction = lane_clamp(reach - reach * lane_abs(back), least_progress, 1.0);
    out.fraction = lane_select(out.leaves, fraction, out.fraction);
    return out;
}

#endif
