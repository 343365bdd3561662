/*
 * The averaged model, for a disc that spins fast enough for its axis to follow its angular
 * momentum. With u the velocity through the air, n the axis, ω the spin and p the nose-up axis:
 *
 *     m dv/dt = qA (Cl p × û - Cd û) + m g      dn/dt = qAd Cm p / (Iz ω)
 *
 * A table's kinks would cost a high-order method most of its order. So a step sees one smooth piece
 * of the curves, carried on past its ends, and is cut short where the angle of attack leaves it.
 */
#ifndef PHYSIM_DISCGOLF_MOTION_AVERAGED_H
#define PHYSIM_DISCGOLF_MOTION_AVERAGED_H

#include "discgolf/air/aero.h"
#include "discgolf/motion/local_wind.h"

#define LONGEST_GLIDING_STEP 1.0 /* s */

enum {
    POSITION = 0,
    VELOCITY = 3,
    AXIS = 6,
    PER_SPIN = 9, /* 1/ω, which saves a division */
    STATE_SIZE,
    /* These follow from the state. A step keeps them and their rates only at its ends. */
    ATTACK = STATE_SIZE, /* as t */
    WIND,
    GLIDE_SIZE = WIND + 3
};

typedef struct averaged_model {
    lane terms[COEFFICIENT_COUNT][CUBIC_TERMS];
    lane low, high; /* the piece's ends in t */
    lane loading, leverage, spin_brake;
    lane gravity;
} averaged_model;

/*
 * The rates come in two halves. The first finds the airflow, and ends in roots and divisions that
 * are slow to arrive; other lanes' first halves can run before this one's second needs them.
 */
typedef struct half_rates {
    airflow flow;
    vec3 axis;
    lane per_spin;
} half_rates;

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

ALWAYS_INLINE lane squared_error(vec3 error, double tolerance)
{
    return vec3_length_squared(error) * (1.0 / (tolerance * tolerance));
}

/* Steps aim at 1, and are good up to this. That puts 99% of landings within 2 mm, or 6 in gusts. */
#define GOOD_GLIDE_ERROR 9.0

ALWAYS_INLINE vec3 quartic_of(const ode_step *step)
{
    vec3 bulge = {ode_curve_of(step, POSITION).terms[4], ode_curve_of(step, POSITION + 1).terms[4],
                  ode_curve_of(step, POSITION + 2).terms[4]};
    return vec3_scale(1.0 / (square(square(step->length)) + 1e-60), bulge);
}

ALWAYS_INLINE physim_vec3 lane_vector(const lane *values, int index)
{
    return (physim_vec3){LANE_AT(&values[0], index), LANE_AT(&values[1], index),
                         LANE_AT(&values[2], index)};
}

ALWAYS_INLINE key key_from(double time, const lane *state, const lane *rates, int index)
{
    return (key){.time = time,
                 .position = lane_vector(state + POSITION, index),
                 .velocity = lane_vector(state + VELOCITY, index),
                 .axis = lane_vector(state + AXIS, index),
                 .axis_rate = lane_vector(rates + AXIS, index),
                 .spin = 1.0 / LANE_AT(&state[PER_SPIN], index)};
}

ALWAYS_INLINE void start_rates(half_rates *half, vec3 wind, const lane *state, lane *rates)
{
    vec3_put(rates, POSITION, vec3_at(state, VELOCITY));

    half->axis = vec3_at(state, AXIS);
    half->per_spin = state[PER_SPIN];
    half->flow = airflow_past(vec3_sub(vec3_at(state, VELOCITY), wind), half->axis);
}

ALWAYS_INLINE void finish_rates(const averaged_model *model, const half_rates *half, lane *rates)
{
    const airflow *flow = &half->flow;
    lane lift = cubic_at(model->terms[LIFT], flow->t);
    lane drag = cubic_at(model->terms[DRAG], flow->t);
    lane moment = cubic_at(model->terms[MOMENT], flow->t);
    vec3 acceleration =
        air_acceleration(flow, half->axis, model->loading, lift, drag, model->gravity);
    vec3_put(rates, VELOCITY, acceleration);
    vec3_put(rates, AXIS, air_pitching(flow, model->leverage * half->per_spin, moment));
    rates[PER_SPIN] = model->spin_brake * half->per_spin * flow->speed;
}

/* The rate of t, from du/dt and sin α = -û·n. Precession, being across u, plays no part. */
ALWAYS_INLINE lane attack_rate(const half_rates *half, vec3 acceleration)
{
    const airflow *flow = &half->flow;
    lane along = flow->axial / flow->speed_squared * vec3_dot(acceleration, flow->velocity);
    lane t_per_alpha = 0.5 + 0.5 * square(flow->t);
    return t_per_alpha * flow->per_edge * (along - vec3_dot(acceleration, half->axis));
}

/* Too much so for the averaged model. */
ALWAYS_INLINE lane_mask is_sluggish(const averaged_model *model, const half_rates *half)
{
    return model->leverage * half->flow.speed_squared * square(half->per_spin) >
           2.0 * MOST_GLIDING_SLUGGISHNESS;
}

/* Finds the first state, rates and piece. It stops the glide of a disc that is too sluggish. */
const curve_piece *phy_disc_enter_glide(simulation *run, double *state, double *rates);

/* The double that stands `offset` bytes into each lane's piece. */
ALWAYS_INLINE lane gather(const curve_piece *const *pieces, size_t offset)
{
    lane values = lane_of(0.0);
    UNROLL
    for (int i = 0; i < LANE_COUNT; i++)
        lane_set(&values, i, *(const double *)((const char *)pieces[i] + offset));
    return values;
}

/* Loading every lane's piece costs less than branching on which have changed. */
ALWAYS_INLINE void averaged_load_pieces(averaged_model *model, const curve_piece *const *pieces)
{
    UNROLL
    for (size_t i = 0; i < (size_t)COEFFICIENT_COUNT * CUBIC_TERMS; i++)
        model->terms[i / CUBIC_TERMS][i % CUBIC_TERMS] =
            gather(pieces, offsetof(curve_piece, terms) + i * sizeof(double));
    model->low = gather(pieces, offsetof(curve_piece, low));
    model->high = gather(pieces, offsetof(curve_piece, high));
}

/* Where a step leaves its piece: a fraction of the step, and past which end. */
typedef struct piece_exit {
    lane fraction; /* 1 if it stays */
    lane_mask leaves, upward;
} piece_exit;

/*
 * The rates on the two sides of a knot agree at the knot, so a cut that is a little off costs only
 * the square of that. A parabola through the furthest point that t reaches is close enough. A knot
 * up to `overrun` of the step past its end counts too, which spares a step of its own.
 */
ALWAYS_INLINE piece_exit find_piece_exit(const averaged_model *model, const ode_step *step,
                                         lane overrun)
{
    const double least_progress = 0.01;
    lane first = step->start[ATTACK];
    lane first_slope = step->length * step->rates[0][ATTACK];
    lane furthest = step->end[ATTACK];
    lane slope = step->length * step->rates[ODE_LAST_STAGE][ATTACK];
    lane reach = lane_of(1.0);
    lane_mask turns = first_slope * slope < 0.0;
    if (lane_any(turns)) {
        ode_curve t = ode_curve_between(first, first_slope, furthest, slope, lane_of(0.0));
        lane turn = first_slope / (first_slope - slope);
        lane at_turn = ode_curve_at(&t, turn);
        turns &= ((first_slope > 0.0) & (at_turn > model->high)) |
                 ((first_slope < 0.0) & (at_turn < model->low));
        furthest = lane_select(turns, at_turn, furthest);
        slope = lane_select(turns, lane_of(0.0), slope);
        reach = lane_select(turns, turn, reach);
    }
    lane beyond = furthest + overrun * slope;
    piece_exit out = {.fraction = lane_of(1.0), .upward = lane_max(furthest, beyond) > model->high};
    out.leaves = out.upward | (lane_min(furthest, beyond) < model->low);
    if (!lane_any(out.leaves))
        return out;

    lane excess = furthest - lane_select(out.upward, model->high, model->low);
    lane bend = first - furthest + slope;
    lane root = lane_sqrt(lane_max(square(slope) - 4.0 * bend * excess, lane_of(0.0)));
    lane side = lane_select(out.upward, lane_of(1.0), lane_of(-1.0));
    lane back = lane_copysign(2.0 * excess / (slope + side * root), side * excess);
    lane fraction =
        lane_min(lane_max(reach - reach * back, lane_of(least_progress)), 1.0 + overrun);
    out.fraction = lane_select(out.leaves, fraction, out.fraction);
    return out;
}

#endif
