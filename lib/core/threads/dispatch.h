/*
 * Run-time choice between the widths at which a *_lanes.c file was compiled.
 *
 *     LANE_DECLARE(void, phy_fly, (const row *rows, size_t count));     in a header
 *     void LANE_NAME(phy_fly)(const row *rows, size_t count) { ... }    in the *_lanes.c file
 *     LANE_PICK(phy_fly, runner->max_lanes)(rows, count);               in the batch call
 *     phy_fly_x1(row, 1);                                               in the single call
 */
#ifndef PHYSIM_LIB_DISPATCH_H
#define PHYSIM_LIB_DISPATCH_H

#include "core/maths/lane.h"

#include <stddef.h>

/* The build sets this to its widest kernel; every narrower power of two is there too. */
#ifndef LANE_WIDEST
#define LANE_WIDEST 1
#endif

#define LANE_JOIN(name, width) name##_x##width
#define LANE_EXPAND(name, width) LANE_JOIN(name, width)
#define LANE_NAME(name) LANE_EXPAND(name, LANE_COUNT)

#define LANE_DECLARE(type, name, parameters) \
    type name##_x1 parameters, name##_x2 parameters, name##_x4 parameters, name##_x8 parameters

/* LANE_TABLE initialises an array that a width indexes. */
#if LANE_WIDEST == 8
#define LANE_TABLE(name)                                                   \
    {                                                                      \
        [1] = name##_x1, [2] = name##_x2, [4] = name##_x4, [8] = name##_x8 \
    }
#define LANE_PICK(name, width) \
    ((width) == 8 ? name##_x8 : (width) == 4 ? name##_x4 : (width) == 2 ? name##_x2 : name##_x1)
#elif LANE_WIDEST == 2
#define LANE_TABLE(name)                 \
    {                                    \
        [1] = name##_x1, [2] = name##_x2 \
    }
#define LANE_PICK(name, width) ((width) == 2 ? name##_x2 : name##_x1)
#else
#define LANE_TABLE(name) \
    {                    \
        [1] = name##_x1  \
    }
#define LANE_PICK(name, width) ((void)(width), name##_x1)
#endif

/*
 * Defines a function `name` that runs an ALWAYS_INLINE `body`, with its parameters and arguments in
 * brackets. At one lane on x86-64 it picks among three copies: SSE2 spends two instructions in five
 * on moves, which AVX's third operand and AVX-512's further registers spare. The bits are the same.
 */
#if LANE_COUNT == 1 && LANE_WIDEST == 8 && defined(SPECIALISE) && !defined(LANE_PORTABLE)
#ifdef __clang__
#define SCALAR_AVX512 "avx512vl,avx512dq"
#else
#define SCALAR_AVX512 "avx512vl,avx512dq,prefer-vector-width=128"
#endif
#define LANE_COPY(name, sets, body, parameters, arguments)                 \
    NEVER_INLINE __attribute__((target(sets))) static void name parameters \
    {                                                                      \
        body arguments;                                                    \
    }
#define LANE_DEFINE(name, body, parameters, arguments)                                \
    LANE_COPY(body##_sse2, "sse2", body, parameters, arguments)                       \
    LANE_COPY(body##_avx2, "avx2", body, parameters, arguments)                       \
    LANE_COPY(body##_avx512, SCALAR_AVX512, body, parameters, arguments)              \
    void name parameters                                                              \
    {                                                                                 \
        if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq")) \
            body##_avx512 arguments;                                                  \
        else if (__builtin_cpu_supports("avx2"))                                      \
            body##_avx2 arguments;                                                    \
        else                                                                          \
            body##_sse2 arguments;                                                    \
    }                                                                                 \
    struct needs_semicolon
#else
#define LANE_DEFINE(name, body, parameters, arguments) \
    void name parameters                               \
    {                                                  \
        body arguments;                                \
    }                                                  \
    struct needs_semicolon
#endif

/* The widest kernel that this CPU runs and that is no wider than `limit` (0 for no limit). */
size_t phy_lane_width(size_t limit);

#endif
