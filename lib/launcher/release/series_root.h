/* Where a polynomial meets a level, in lanes. */
#ifndef PHYSIM_LIB_LAUNCHER_SERIES_ROOT_H
#define PHYSIM_LIB_LAUNCHER_SERIES_ROOT_H

#include "core/maths/elementary.h"

#define BITS_OF_ONE UINT64_C(0x3ff0000000000000)

/* A double's bits are nearly its logarithm. These wrap round below 1, and may be added. */
ALWAYS_INLINE lane_bits rough_log(lane x)
{
    return (lane_to_bits(x) >> 10) - (BITS_OF_ONE >> 10);
}

/* A root, to a few percent, of the number that has that logarithm. */
ALWAYS_INLINE lane rough_root(lane_bits logarithm, uint64_t degree)
{
    return lane_from_bits(BITS_OF_ONE + logarithm * ((1024 + degree / 2) / degree));
}

typedef struct series_crossing {
    lane_mask wanted;
    lane level;
    lane low, high; /* it has not met it at `low`, and has passed it at `high` */
    lane at_high;   /* its value there */
} series_crossing;

/* The least x at which slope x + bend x² is `gap`, for a slope or else a bend of the gap's sign. */
ALWAYS_INLINE lane parabola_root(lane gap, lane slope, lane bend)
{
    return 2.0 * gap / (slope + lane_copysign(lane_sqrt(square(slope) + 4.0 * gap * bend), gap));
}

/* A guess from the parabola that starts as the polynomial does, and has its value at `high`. */
ALWAYS_INLINE lane guess_crossing(const lane *terms, series_crossing c)
{
    lane first_rise = terms[1] * c.high;
    return c.high *
           parabola_root(c.level - terms[0], first_rise, c.at_high - (terms[0] + first_rise));
}

/*
 * Halley's method from a guess, bisecting when either leaves the bracket. A lane stops by its own
 * correction, so no other changes its bits.
 */
ALWAYS_INLINE lane series_root(const lane *terms, int degree, series_crossing c, lane root)
{
    lane slopes[SERIES_MAX_TERMS], half_bends[SERIES_MAX_TERMS];
    UNROLL
    for (int k = 1; k < SERIES_MAX_TERMS; k++) {
        slopes[k - 1] = k <= degree ? (double)k * terms[k] : lane_of(0.0);
        half_bends[k - 1] = k < degree ? 0.5 * k * (k + 1) * terms[k + 1] : lane_of(0.0);
    }
    const int most_iterations = 50;
    lane side = lane_copysign(lane_of(1.0), c.at_high - c.level);
    root = lane_select((root > c.low) & (root <= c.high), root, 0.5 * (c.low + c.high));
    for (int i = 0; i < most_iterations && lane_any(c.wanted); i++) {
        lane miss = math_polynomial(root, terms, (size_t)degree + 1) - c.level;
        lane slope = math_polynomial(root, slopes, (size_t)degree);
        lane half_bend = math_polynomial(root, half_bends, (size_t)degree - 1);
        lane next = root - miss * slope / (square(slope) - miss * half_bend);
        lane_mask before = side * miss < 0.0;
        c.low = lane_select(before, root, c.low);
        c.high = lane_select(before, c.high, root);
        lane_mask inside = (next >= c.low) & (next <= c.high);
        lane_mask settled = inside & (lane_abs(miss) <= 1e-3 * root * lane_abs(slope));
        root = lane_select(c.wanted, lane_select(inside, next, 0.5 * (c.low + c.high)), root);
        c.wanted &= mask_not(settled);
    }
    return root;
}

#endif
