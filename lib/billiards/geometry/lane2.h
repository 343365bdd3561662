/*
 * Two lanes that go through the same arithmetic. A single call on x86 keeps both in one register,
 * where they share each root and division. The bits are the same either way.
 */
#ifndef PHYSIM_LIB_BILLIARDS_LANE2_H
#define PHYSIM_LIB_BILLIARDS_LANE2_H

#include "core/maths/lane.h"

#if LANE_COUNT == 1 && defined(__SSE2__) && defined(__GNUC__)
#include <emmintrin.h>
typedef __m128d lane2;
#define LANE2_PART(a, index) ((a)[index])
#define LANE2_EITHER(packed, first, second) (packed)
#else
typedef struct lane2 {
    lane part0, part1;
} lane2;
#define LANE2_PART(a, index) ((a).part##index)
#define LANE2_EITHER(packed, first, second) ((lane2){first, second})
#endif

ALWAYS_INLINE lane2 lane2_of(lane first, lane second)
{
    return LANE2_EITHER(_mm_set_pd(second, first), first, second);
}

ALWAYS_INLINE lane2 both(lane x)
{
    return lane2_of(x, x);
}

ALWAYS_INLINE lane first_of(lane2 a)
{
    return LANE2_PART(a, 0);
}

ALWAYS_INLINE lane second_of(lane2 a)
{
    return LANE2_PART(a, 1);
}

ALWAYS_INLINE lane2 lane2_swap(lane2 a)
{
    return LANE2_EITHER(_mm_shuffle_pd(a, a, 1), second_of(a), first_of(a));
}

ALWAYS_INLINE lane2 lane2_add(lane2 a, lane2 b)
{
    return LANE2_EITHER(a + b, first_of(a) + first_of(b), second_of(a) + second_of(b));
}

ALWAYS_INLINE lane2 lane2_sub(lane2 a, lane2 b)
{
    return LANE2_EITHER(a - b, first_of(a) - first_of(b), second_of(a) - second_of(b));
}

ALWAYS_INLINE lane2 lane2_mul(lane2 a, lane2 b)
{
    return LANE2_EITHER(a * b, first_of(a) * first_of(b), second_of(a) * second_of(b));
}

ALWAYS_INLINE lane2 lane2_div(lane2 a, lane2 b)
{
    return LANE2_EITHER(a / b, first_of(a) / first_of(b), second_of(a) / second_of(b));
}

/* a + s b */
ALWAYS_INLINE lane2 lane2_add_scaled(lane2 a, lane2 s, lane2 b)
{
    return lane2_add(a, lane2_mul(s, b));
}

ALWAYS_INLINE lane2 lane2_min(lane2 a, lane2 b)
{
    return LANE2_EITHER(_mm_min_pd(a, b), lane_min(first_of(a), first_of(b)),
                        lane_min(second_of(a), second_of(b)));
}

ALWAYS_INLINE lane2 lane2_max(lane2 a, lane2 b)
{
    return LANE2_EITHER(_mm_max_pd(a, b), lane_max(first_of(a), first_of(b)),
                        lane_max(second_of(a), second_of(b)));
}

ALWAYS_INLINE lane2 lane2_abs(lane2 a)
{
    return LANE2_EITHER(_mm_andnot_pd(both(-0.0), a), lane_abs(first_of(a)),
                        lane_abs(second_of(a)));
}

/* `below` where `x` is negative, and `otherwise` elsewhere. */
ALWAYS_INLINE lane2 lane2_if_negative(lane2 x, lane2 below, lane2 otherwise)
{
    return LANE2_EITHER(_mm_or_pd(_mm_and_pd(_mm_cmplt_pd(x, both(0.0)), below),
                                  _mm_andnot_pd(_mm_cmplt_pd(x, both(0.0)), otherwise)),
                        lane_select(first_of(x) < 0.0, first_of(below), first_of(otherwise)),
                        lane_select(second_of(x) < 0.0, second_of(below), second_of(otherwise)));
}

/* Within 4% of the root, in a tenth of its time: halving a number's bits halves its exponent. */
ALWAYS_INLINE lane2 lane2_rough_sqrt(lane2 a)
{
    const int64_t bias = INT64_C(0x1ff7a3c597e71290);
    return LANE2_EITHER((lane2)(_mm_srli_epi64((__m128i)a, 1) + bias),
                        lane_from_bits((lane_to_bits(first_of(a)) >> 1) + (uint64_t)bias),
                        lane_from_bits((lane_to_bits(second_of(a)) >> 1) + (uint64_t)bias));
}

ALWAYS_INLINE lane2 lane2_sqrt(lane2 a)
{
    return LANE2_EITHER(_mm_sqrt_pd(a), lane_sqrt(first_of(a)), lane_sqrt(second_of(a)));
}

#endif
