/*
 * Elementary functions from + - * / and sqrt alone, because each libm rounds its own way.
 *
 * All are within a few ulp. The series are Chebyshev fits over the reduced ranges. The odd and even
 * functions are exactly so, which lets a mirrored input give an exactly mirrored result.
 */
#ifndef PHYSIM_LIB_ELEMENTARY_H
#define PHYSIM_LIB_ELEMENTARY_H

#include "core/maths/lane.h"

#include <stddef.h>

#define PI 3.14159265358979323846
#define DEGREE (PI / 180.0)

/* ln 2 in two parts, the first short enough that its product with an exponent is exact. */
#define LN2_HEAD 0x1.62e42feep-1
#define LN2_TAIL 0x1.a39ef35793c76p-33

enum {
    SERIES_MAX_TERMS = 16
};

ALWAYS_INLINE lane square(lane x)
{
    return x * x;
}

/* Each of these sums the first of `count` terms that it has room for. */
ALWAYS_INLINE lane two_terms(lane x, const lane *c, size_t count)
{
    return count > 1 ? c[0] + x * c[1] : c[0];
}

ALWAYS_INLINE lane four_terms(lane x, const lane *c, size_t count)
{
    lane low = two_terms(x, c, count);
    return count > 2 ? low + square(x) * two_terms(x, c + 2, count - 2) : low;
}

ALWAYS_INLINE lane eight_terms(lane x, const lane *c, size_t count)
{
    lane low = four_terms(x, c, count);
    return count > 4 ? low + square(square(x)) * four_terms(x, c + 4, count - 4) : low;
}

/*
 * c[0] + c[1] x + ... by Estrin's scheme, whose chain of dependent steps is logarithmic. It has no
 * loop, so it is quick in builds that unroll none.
 */
ALWAYS_INLINE lane math_polynomial(lane x, const lane *c, size_t count)
{
    lane low = eight_terms(x, c, count);
    return count > 8 ? low + square(square(square(x))) * eight_terms(x, c + 8, count - 8) : low;
}

/* The same, with one set of terms for every lane. */
ALWAYS_INLINE lane math_series(lane x, const double *c, size_t count)
{
#if LANE_COUNT == 1
    return math_polynomial(x, c, count);
#else
    lane terms[SERIES_MAX_TERMS];
    UNROLL
    for (size_t i = 0; i < SERIES_MAX_TERMS; i++)
        terms[i] = lane_of(i < count ? c[i] : 0.0);
    return math_polynomial(x, terms, count);
#endif
}

typedef struct sin_cos {
    lane sin, cos;
} sin_cos;

/* For |x| <= pi/4. */
ALWAYS_INLINE sin_cos math_sincos_small(lane x)
{
    static const double sin_terms[] = {-0.16666666666666666,    0.008333333333330925,
                                       -0.00019841269836722418, 2.755731608381636e-06,
                                       -2.5051127944014188e-08, 1.5917848524808262e-10};
    static const double cos_terms[] = {0.041666666666666664,   -0.0013888888888887382,
                                       2.480158729874307e-05,  -2.7557317260008837e-07,
                                       2.0876143827993133e-09, -1.1382456778061306e-11};
    lane x2 = x * x;
    return (sin_cos){x + x * x2 * math_series(x2, sin_terms, COUNT_OF(sin_terms)),
                     (1.0 - 0.5 * x2) + x2 * x2 * math_series(x2, cos_terms, COUNT_OF(cos_terms))};
}

/* A few ulp for |x| < 3e6. From there to 1e15 the error is that of rounding x itself. */
ALWAYS_INLINE sin_cos math_sincos(lane x)
{
    lane rounded = x * (2.0 / PI) + LANE_ROUNDER;
    lane quarters = rounded - LANE_ROUNDER;
    /* Cody and Waite's reduction, with pi/2 in three parts. */
    sin_cos rest = math_sincos_small(x - quarters * 0x1.921fb544p+0 - quarters * 0x1.0b4611a6p-34 -
                                     quarters * 0x1.3198a2e037073p-69);

    /* An odd quadrant swaps the two, and its second bit gives the sign. */
    lane_bits quadrant = lane_to_bits(rounded);
    lane_bits sin_bits = lane_to_bits(rest.sin);
    lane_bits cos_bits = lane_to_bits(rest.cos);
    lane_bits swap = (sin_bits ^ cos_bits) & (0 - (quadrant & 1));
    return (sin_cos){lane_from_bits(sin_bits ^ swap ^ ((quadrant & 2) << 62)),
                     lane_from_bits(cos_bits ^ swap ^ (((quadrant + 1) & 2) << 62))};
}

static inline lane math_sin(lane x)
{
    return math_sincos(x).sin;
}

static inline lane math_cos(lane x)
{
    return math_sincos(x).cos;
}

static inline lane math_tan(lane x)
{
    sin_cos angle = math_sincos(x);
    return angle.sin / angle.cos;
}

/* For finite arguments. At the origin it is zero. */
ALWAYS_INLINE lane math_atan2(lane y, lane x)
{
    static const double terms[] = {
        -0.3333333333333333,   0.19999999999995516, -0.14285714284665682, 0.11111111015187018,
        -0.0909090457530649,   0.07692183125376892, -0.06664510525508936, 0.05858140904866328,
        -0.050854078345894844, 0.03923044778479309, -0.019175404711104935};
    const double tan_eighth_pi = 0.41421356237309503;

    lane_mask steep = lane_abs(y) > lane_abs(x);
    lane rise = lane_abs(lane_select(steep, x, y));
    lane run = lane_abs(lane_select(steep, y, x));
    /* Nearer the diagonal than the axis, measure from the diagonal. */
    lane_mask diagonal = rise > tan_eighth_pi * run;
    lane divisor = lane_select(diagonal, rise + run, lane_select(run == 0.0, lane_of(1.0), run));
    lane t = lane_select(diagonal, rise - run, rise) / divisor;

    lane angle = t + t * (t * t) * math_series(t * t, terms, COUNT_OF(terms));
    angle = lane_select(diagonal, PI / 4 + angle, angle);
    angle = lane_select(steep, PI / 2 - angle, angle);
    return lane_copysign(lane_select(x < 0.0, PI - angle, angle), y);
}

/* sqrt(1 - x^2), and zero where rounding has pushed |x| past 1. */
ALWAYS_INLINE lane math_cosine_from_sine(lane x)
{
    return lane_sqrt(lane_max(lane_of(0.0), (1.0 - x) * (1.0 + x)));
}

static inline lane math_asin(lane x)
{
    return math_atan2(x, math_cosine_from_sine(x));
}

static inline lane math_acos(lane x)
{
    return math_atan2(math_cosine_from_sine(x), x);
}

/* It saturates at exp(-708) and exp(709), so it is never zero, subnormal or infinite. */
ALWAYS_INLINE lane math_exp(lane x)
{
    static const double terms[] = {0.5000000000000001,     0.16666666666666669,
                                   0.041666666666623824,   0.008333333333330039,
                                   0.0013888888917367081,  0.00019841269863171557,
                                   2.4801521057868204e-05, 2.7557268276905696e-06,
                                   2.7620201591031547e-07, 2.5100472505694996e-08};
    x = lane_min(lane_of(709.0), lane_max(lane_of(-708.0), x));
    lane rounded = x * 1.4426950408889634 + LANE_ROUNDER;
    lane doublings = rounded - LANE_ROUNDER;
    lane r = x - doublings * LN2_HEAD - doublings * LN2_TAIL;
    lane scale = lane_from_bits((lane_to_bits(rounded) + 1023) << 52);
    return scale * (1.0 + (r + r * r * math_series(r, terms, COUNT_OF(terms))));
}

/* For positive, finite, normal x. Zero gives about -709. */
ALWAYS_INLINE lane math_log(lane x)
{
    static const double terms[] = {0.666666666666667,   0.39999999999899444, 0.2857142862600327,
                                   0.22222211130259878, 0.18182889455674947, 0.15331710618210773,
                                   0.14616585424888623};
    const uint64_t one = UINT64_C(0x3ff0000000000000);
    const uint64_t root_half = UINT64_C(0x3fe6a09e667f3bcd);

    /* x = 2^exponent * m, with m between sqrt(1/2) and sqrt(2). */
    lane_bits biased = (lane_to_bits(x) + (one - root_half)) >> 52;
    lane m = lane_from_bits(lane_to_bits(x) - (biased << 52) + one);
    lane exponent =
        lane_from_bits(lane_to_bits(lane_of(LANE_ROUNDER)) + biased) - (LANE_ROUNDER + 1023.0);

    /* ln m = 2 artanh s */
    lane s = (m - 1.0) / (m + 1.0);
    lane tail = s * (s * s) * math_series(s * s, terms, COUNT_OF(terms)) + exponent * LN2_TAIL;
    return (2.0 * s + tail) + exponent * LN2_HEAD;
}

/* For x >= 0, and y > 0 where x is 0. The error grows to about |y ln x| ulp. */
static inline lane math_pow(lane x, lane y)
{
    return lane_select(x == 0.0, x, math_exp(y * math_log(x)));
}

#endif
