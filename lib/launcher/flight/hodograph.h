/*
 * A flight under gravity and quadratic drag, solved without stepping (Johann Bernoulli's method).
 *
 * Seen from the air the path is flat. Let its downward slope be sinh ψ, and its horizontal speed be
 * a / sqrt(Q), starting from a. With drag k u², and κ = k a² / g,
 *
 *     dQ/dψ = 2κ cosh² ψ,                      so Q = κ (ψ + sinh ψ cosh ψ) + a constant;
 *     dt/dψ = (a / g) cosh ψ / sqrt(Q);
 *     dx/dψ = (a² / g) cosh ψ / Q,             and dz/dψ = -sinh ψ dx/dψ.
 *
 * Gauss's rule sums the last three over panels of ψ. Two or three panels make a whole flight, and
 * within one no node waits for another. It needs constant drag, a level wind, and no lift or
 * bounce.
 */
#ifndef PHYSIM_LIB_LAUNCHER_HODOGRAPH_H
#define PHYSIM_LIB_LAUNCHER_HODOGRAPH_H

#include "core/integration/gauss.h"
#include "core/maths/vec.h"

typedef struct hyperbolic {
    lane sinh, cosh;
} hyperbolic;

/* Times are in units of a / g, and lengths in units of a² / g. */
typedef struct path_point {
    hyperbolic slope; /* of ψ */
    lane slowing;     /* Q */
    lane time, advance, drop;
} path_point;

/* Six terms are good to 2e-9 for |x| <= 1, and three to 2e-9 for |x| <= 0.1. */
ALWAYS_INLINE hyperbolic hyperbolic_of(lane x, size_t terms)
{
    static const double odd[] = {1.0, 1.0 / 6, 1.0 / 120, 1.0 / 5040, 1.0 / 362880, 1.0 / 39916800};
    static const double even[] = {1.0, 1.0 / 2, 1.0 / 24, 1.0 / 720, 1.0 / 40320, 1.0 / 3628800};
    return (hyperbolic){x * math_series(x * x, odd, terms), math_series(x * x, even, terms)};
}

ALWAYS_INLINE lane hyperbolic_angle(hyperbolic h)
{
    return lane_copysign(math_log(h.cosh + lane_abs(h.sinh)), h.sinh);
}

/* Of a + b (`sign` 1) or a - b (-1). */
ALWAYS_INLINE hyperbolic hyperbolic_sum(hyperbolic a, double sign, hyperbolic b)
{
    return (hyperbolic){a.sinh * b.cosh + sign * (a.cosh * b.sinh),
                        a.cosh * b.cosh + sign * (a.sinh * b.sinh)};
}

typedef struct path_rates {
    lane time, advance, drop;
} path_rates;

/* The integrands at `offset` from a panel's middle, where Q is `base` + κ sinh ψ cosh ψ. */
ALWAYS_INLINE path_rates path_rates_at(hyperbolic slope, lane base, lane kappa, lane offset)
{
    lane slowing = base + kappa * (offset + slope.sinh * slope.cosh);
    lane advance = slope.cosh / slowing;
    return (path_rates){advance * lane_sqrt(slowing), advance, advance * slope.sinh};
}

/* The point `width` further on in ψ. */
ALWAYS_INLINE path_point path_panel(const path_point *from, lane kappa, lane width,
                                    const gauss_rule *rule, size_t terms)
{
    lane half = 0.5 * width;
    hyperbolic half_turn = hyperbolic_of(half, terms);
    hyperbolic middle = hyperbolic_sum(from->slope, 1.0, half_turn);
    lane base = from->slowing + kappa * (half - from->slope.sinh * from->slope.cosh);

    lane times[GAUSS_MAX_PAIRS], advances[GAUSS_MAX_PAIRS], drops[GAUSS_MAX_PAIRS];
    OVER_NODES
    for (int i = 0; i < rule->pairs; i++) {
        lane offset = half * rule->nodes[i];
        hyperbolic turn = hyperbolic_of(offset, terms);
        path_rates before = path_rates_at(hyperbolic_sum(middle, -1.0, turn), base, kappa, -offset);
        path_rates after = path_rates_at(hyperbolic_sum(middle, 1.0, turn), base, kappa, offset);
        times[i] = rule->weights[i] * (before.time + after.time);
        advances[i] = rule->weights[i] * (before.advance + after.advance);
        drops[i] = rule->weights[i] * (before.drop + after.drop);
    }
    hyperbolic end = hyperbolic_sum(middle, 1.0, half_turn);
    return (path_point){end, base + kappa * (half + end.sinh * end.cosh),
                        from->time + half * gauss_sum(rule, times),
                        from->advance + half * gauss_sum(rule, advances),
                        from->drop + half * gauss_sum(rule, drops)};
}

/* For a width up to path_widest_panel(). */
ALWAYS_INLINE path_point path_wide_panel(const path_point *from, lane kappa, lane width)
{
    return path_panel(from, kappa, width, &gauss_8, 6);
}

/* For this share of that width. */
#define NARROW_PANEL 0.1

ALWAYS_INLINE path_point path_narrow_panel(const path_point *from, lane kappa, lane width)
{
    return path_panel(from, kappa, width, &gauss_4, 3);
}

/*
 * The integrands have a pole a little way back, where Q would be zero, and others off the real
 * axis. A panel no wider than 2, or than three times the distance to that pole, is good to 1e-7.
 */
ALWAYS_INLINE lane path_widest_panel(const path_point *from, lane kappa)
{
    /* Q is concave while the ball rises, and its tangent alone would put the pole too far back. */
    lane bend = lane_select(from->slope.sinh < 0.0, 0.9 * from->slowing, lane_of(0.0));
    lane growth = 2.0 * kappa * square(from->slope.cosh);
    return lane_min(3.0 * from->slowing / (growth + bend), lane_of(2.0));
}

/*
 * An estimate of the ψ in which a falling ball drops `depth` more, which may be negative. It rests
 * on d(sinh² ψ) = 2Q dz, with Q growing as exp(2κ distance) along a straight chord.
 */
ALWAYS_INLINE lane path_width_by_chord(const path_point *from, lane kappa, lane depth)
{
    const lane tiny = lane_of(1e-100);
    lane steepening = 2.0 * from->slowing * depth;
    lane slope_squared = square(from->slope.sinh);
    lane chord_slope =
        0.5 * (lane_abs(from->slope.sinh) + lane_sqrt(lane_max(slope_squared + steepening, tiny)));
    lane exponent = 2.0 * kappa * depth / chord_slope * lane_sqrt(1.0 + square(chord_slope));
    static const double mean_growth[] = {1.0, 1.0 / 2, 1.0 / 6, 1.0 / 24};
    lane end_squared =
        lane_max(slope_squared + steepening * math_series(exponent, mean_growth, 4), tiny);

    /* tanh(width / 2) = rise / run, inverted by a Padé approximant. */
    lane rise = lane_sqrt(end_squared) - from->slope.sinh;
    lane run = lane_sqrt(1.0 + end_squared) + from->slope.cosh;
    return rise * (30.0 * square(run) - 8.0 * square(rise)) /
           (run * (15.0 * square(run) - 9.0 * square(rise)));
}

/*
 * The same, from the first two terms in the depth where they suffice, as they do for a correction.
 * Only the `wanted` lanes' estimates are good.
 */
ALWAYS_INLINE lane path_width_to_drop(const path_point *from, lane kappa, lane depth,
                                      lane_mask wanted)
{
    hyperbolic slope = from->slope;
    lane per_rate = 1.0 / (slope.sinh * slope.cosh);
    lane steepening =
        depth * from->slowing * (square(slope.sinh) + square(slope.cosh)) * square(per_rate);
    lane slowing = 2.0 * kappa * depth * square(slope.cosh) * per_rate;
    lane width = depth * from->slowing * per_rate * (1.0 - 0.5 * (steepening - slowing));
    lane_mask is_near = lane_abs(steepening) + lane_abs(slowing) < 0.06;
    if (lane_any(wanted & mask_not(is_near)))
        width = lane_select(is_near, width, path_width_by_chord(from, kappa, depth));
    return width;
}

/* What turns the hodograph's numbers into metres and seconds. */
typedef struct hodograph_frame {
    vec3 origin;
    vec2 wind;
    vec2 flow;  /* m/s over the floor through the air, at the start */
    lane speed; /* its length, a */
    lane time_unit;
    lane kappa;
} hodograph_frame;

/* `drag` is k, in 1/m. Returns the path's first point. */
ALWAYS_INLINE path_point frame_begin(hodograph_frame *flight, vec3 position, vec3 velocity,
                                     vec2 wind, lane gravity, lane drag)
{
    vec2 flow = vec2_sub(vec3_xy(velocity), wind);
    lane speed_squared = vec2_length_squared(flow);
    lane speed = lane_sqrt(speed_squared);
    lane per_gravity = 1.0 / gravity;
    lane per_speed = 1.0 / speed;
    *flight = (hodograph_frame){
        position, wind, flow, speed, speed * per_gravity, drag * per_gravity * speed_squared};
    hyperbolic slope = {-velocity.z * per_speed,
                        lane_sqrt(speed_squared + square(velocity.z)) * per_speed};
    return (path_point){.slope = slope, .slowing = lane_of(1.0)};
}

ALWAYS_INLINE lane frame_length_unit(const hodograph_frame *flight)
{
    return flight->speed * flight->time_unit;
}

ALWAYS_INLINE vec3 frame_position(const hodograph_frame *flight, const path_point *point)
{
    vec2 drift =
        vec2_add_scaled(vec2_scale(point->advance, flight->flow), point->time, flight->wind);
    return vec3_from_xy(vec2_add_scaled(vec3_xy(flight->origin), flight->time_unit, drift),
                        flight->origin.z - frame_length_unit(flight) * point->drop);
}

ALWAYS_INLINE vec3 frame_velocity(const hodograph_frame *flight, const path_point *point)
{
    lane share = 1.0 / lane_sqrt(point->slowing);
    return vec3_from_xy(vec2_add_scaled(flight->wind, share, flight->flow),
                        -flight->speed * point->slope.sinh * share);
}

#endif
