/*
 * One step of a driven shaft, as a Taylor series in time. With the travel x and the speed ω,
 *
 *     dω/dt = push + per_travel x + per_speed ω - drag ω² + sqrt(root + root_by_speed ω²) + W,
 *     dW/dt = S ω,        dS/dt = -W ω,
 *
 * where W is gravity's share, a sinusoid in x, and S is its slope. Each term of a series follows
 * from products of those before. A step costs about as much as one of Runge-Kutta's, goes three
 * times as far, is never rejected, and is as exact within as at its end.
 */
#ifndef PHYSIM_LIB_LAUNCHER_TAYLOR_H
#define PHYSIM_LIB_LAUNCHER_TAYLOR_H

#include "launcher/release/series_root.h"

enum {
    TAYLOR_ORDER = 12 /* of the speed's series, at the most */
};

/* A constant, for which all that follows is specialised. */
typedef struct shaft_kind {
    int order;
    bool swings; /* or else its law has no travel, drag or weight, and its speed never turns */
} shaft_kind;

/* The last terms' share of the speed at the end of a step. */
#define TAYLOR_TOLERANCE 4e-8

/* Accelerations, with `push` at the start of the step, whence the travel counts. */
typedef struct shaft_law {
    lane push, per_travel, per_speed, drag, root, root_by_speed, weight, weight_slope;
} shaft_law;

/* Series in the time over `unit`, so that no term is huge or tiny. */
typedef struct shaft_step {
    lane unit, per_unit; /* s, and its inverse */
    lane end;            /* the most units that it is good for */
    lane travel[TAYLOR_ORDER + 2];
    lane rate[TAYLOR_ORDER + 1]; /* of the travel: the speed times `unit` */
    lane gain[TAYLOR_ORDER];     /* of that rate */
} shaft_step;

/* Term `k` of a product, from the middle outward, so that the newest factors are needed last. */
ALWAYS_INLINE lane product_term(const lane *a, const lane *b, int k, int skipped)
{
    /* Adding to -0 changes nothing, so the compiler leaves it out. */
    lane pairs = lane_of(-0.0);
    UNROLL
    for (int j = TAYLOR_ORDER / 2; j >= 0; j--)
        if (j >= skipped && 2 * j < k)
            pairs += a == b ? a[j] * a[k - j] : a[j] * b[k - j] + a[k - j] * b[j];
    if (a == b)
        pairs += pairs;
    return k % 2 == 0 && k >= 2 * skipped ? pairs + a[k / 2] * b[k / 2] : pairs;
}

ALWAYS_INLINE void expand_series(shaft_step *step, const shaft_law *law, lane speed,
                                 shaft_kind kind, bool has_root)
{
    lane root = lane_of(0.0);
    if (has_root)
        root = lane_sqrt(law->root + law->root_by_speed * square(speed));
    lane acceleration =
        law->push + law->weight + (law->per_speed - law->drag * speed) * speed + root;
    /* The unit is a little shorter than any of the motion's own times. */
    lane per_unit = lane_abs(law->per_speed) + 1e-4;
    if (kind.swings)
        per_unit +=
            speed * (1.0 + law->drag) +
            rough_root(rough_log(lane_abs(acceleration) * (1.0 + law->drag) +
                                 lane_abs(law->per_travel) + lane_abs(law->weight_slope) + 1e-30),
                       2);
    if (has_root)
        per_unit += lane_select(
            root > 0.0, lane_abs(acceleration) * lane_sqrt(law->root_by_speed) / root, root);
    step->per_unit = per_unit;
    lane unit = step->unit = 1.0 / per_unit;

    lane per_travel = law->per_travel * square(unit);
    lane per_speed = (law->per_speed - 2.0 * law->drag * speed) * unit;
    lane root_by_speed = law->root_by_speed * square(unit);
    lane *x = step->travel, *rate = step->rate;
    lane weight[TAYLOR_ORDER], slope[TAYLOR_ORDER], roots[TAYLOR_ORDER];
    x[0] = lane_of(0.0);
    x[1] = rate[0] = speed * unit;
    step->gain[0] = rate[1] = acceleration * square(unit);
    weight[0] = law->weight * square(unit);
    slope[0] = law->weight_slope * square(unit);
    roots[0] = root * square(unit);
    lane per_root = has_root ? lane_select(root > 0.0, 0.5 / roots[0], root) : root;
    UNROLL
    for (int k = 1; k < TAYLOR_ORDER; k++) {
        if (k >= kind.order)
            continue;
        x[k + 1] = rate[k] * (1.0 / (k + 1));
        lane rest = lane_of(-0.0); /* of the gain, which need not wait for the newest rate */
        if (kind.swings) {
            weight[k] = product_term(slope, rate, k - 1, 0) * (1.0 / k);
            slope[k] = product_term(weight, rate, k - 1, 0) * (-1.0 / k);
            rest = (per_travel * x[k] - law->drag * product_term(rate, rate, k, 1)) + weight[k];
        }
        if (has_root) {
            roots[k] = per_root * (root_by_speed * product_term(rate, rate, k, 0) -
                                   product_term(roots, roots, k, 1));
            rest += roots[k];
        }
        step->gain[k] = per_speed * rate[k] + rest;
        rate[k + 1] = (per_speed * (1.0 / (k + 1))) * rate[k] + rest * (1.0 / (k + 1));
    }
    x[kind.order + 1] = rate[kind.order] * (1.0 / (kind.order + 1));

    /* Within three units a spring or gravity turns the speed at most once or twice. */
    lane allowed = TAYLOR_TOLERANCE * (rate[0] + 0.5 * lane_abs(rate[1])) + 1e-100;
    /* From rest every other term is zero, and any one may be small by chance. */
    const lane *last = rate + kind.order;
    lane last_terms = 0.03 * (lane_abs(last[-3]) + lane_abs(last[-2])) + 1e-150 +
                      lane_abs(last[-1]) + lane_abs(last[0]);
    step->end = lane_min(
        rough_root(rough_log(allowed) - rough_log(last_terms), (uint64_t)kind.order), lane_of(3.0));
}

/* Only a motor at its supply limit has the root. */
ALWAYS_INLINE void shaft_expand(shaft_step *step, const shaft_law *law, lane speed, shaft_kind kind)
{
    if (lane_any(law->root > 0.0))
        expand_series(step, law, speed, kind, true);
    else
        expand_series(step, law, speed, kind, false);
}

ALWAYS_INLINE lane shaft_travel(const shaft_step *step, shaft_kind kind, lane at)
{
    return math_polynomial(at, step->travel, (size_t)kind.order + 2);
}

ALWAYS_INLINE lane shaft_rate(const shaft_step *step, shaft_kind kind, lane at)
{
    return math_polynomial(at, step->rate, (size_t)kind.order + 1);
}

ALWAYS_INLINE lane shaft_speed(const shaft_step *step, shaft_kind kind, lane at)
{
    return shaft_rate(step, kind, at) * step->per_unit;
}

ALWAYS_INLINE lane shaft_gain(const shaft_step *step, shaft_kind kind, lane at)
{
    return math_polynomial(at, step->gain, (size_t)kind.order);
}

/* Where one of a step's series, of the given degree, meets a level. */
ALWAYS_INLINE lane shaft_root(const lane *terms, int degree, shaft_kind kind, series_crossing c)
{
    /* A short series is nearly its first three terms, so its guess need not wait for the end. */
    return series_root(terms, degree, c,
                       kind.order < TAYLOR_ORDER
                           ? parabola_root(c.level - terms[0], terms[1], terms[2])
                           : guess_crossing(terms, c));
}

/* Where a step ends. It is exactly on any bound that stopped it. */
typedef struct shaft_stop {
    lane at; /* units */
    lane travel, speed;
    lane_mask too_far;
} shaft_stop;

/* Cuts a step short at `end`, or where the speed first leaves its bounds. */
ALWAYS_INLINE shaft_stop stop_at_speeds(const shaft_step *step, shaft_kind kind, lane end,
                                        lane lowest, lane highest, lane_mask running)
{
    lane least = lowest * step->unit;
    lane most = highest * step->unit;
    lane_mask rises = step->gain[0] > 0.0;
    lane_mask may_turn = running & mask_of(kind.swings);
    lane_mask turns_early = may_turn & (rises ^ (shaft_gain(step, kind, 0.5 * end) > 0.0));
    lane_mask turns = turns_early | (may_turn & (rises ^ (shaft_gain(step, kind, end) > 0.0)));
    lane low = lane_of(0.0);
    if (kind.swings && lane_any(turns)) {
        /* The step ends at a turn that is out of bounds, and before a second turn. */
        lane high = lane_select(turns_early, 0.5 * end, end);
        lane turn = shaft_root(
            step->gain, kind.order - 1, kind,
            (series_crossing){turns, .high = high, .at_high = shaft_gain(step, kind, high)});
        lane rate = shaft_rate(step, kind, turn);
        lane_mask is_out = turns & ((rate < least) | (rate > most));
        end = lane_select(is_out, turn, high);
        low = lane_select(turns & mask_not(is_out), turn, low);
    }
    lane rate = shaft_rate(step, kind, end);
    shaft_stop stop = {.at = end, .speed = rate * step->per_unit};
    lane_mask too_slow = running & (rate < least);
    lane_mask leaves = too_slow | (running & (rate > most));
    if (lane_any(leaves)) {
        lane_mask starts_out = too_slow & (step->rate[0] <= least) & mask_not(rises);
        series_crossing crossing = {leaves & mask_not(starts_out),
                                    lane_select(too_slow, least, most), low, end, rate};
        lane root = shaft_root(step->rate, kind.order, kind, crossing);
        stop.at = lane_select(leaves, lane_select(starts_out, low, root), end);
        stop.speed = lane_select(leaves, lane_select(too_slow, lowest, highest), stop.speed);
    }
    return stop;
}

/* Cuts it shorter where the travel, which only grows, reaches `room`. */
ALWAYS_INLINE void stop_at_travel(const shaft_step *step, shaft_kind kind, shaft_stop *stop,
                                  lane room, lane_mask running)
{
    stop->travel = shaft_travel(step, kind, stop->at);
    stop->too_far = running & (stop->travel >= room);
    if (!lane_any(stop->too_far))
        return;
    series_crossing crossing = {stop->too_far & (room > 0.0), room, lane_of(0.0), stop->at,
                                stop->travel};
    lane root = shaft_root(step->travel, kind.order + 1, kind, crossing);
    stop->at = lane_select(stop->too_far, lane_select(room > 0.0, root, lane_of(0.0)), stop->at);
    stop->speed = lane_select(stop->too_far, shaft_speed(step, kind, stop->at), stop->speed);
}

#endif
