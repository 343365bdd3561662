/**
 * @file
 * One cushion impact, by the model of Mathavan, Jackson and Parkin (2010).
 *
 * These calls use the cushion's own axes: x runs along it, y into it and z up. The ball stays on
 * the cloth. They need no handle and allocate nothing.
 */
#ifndef PHYSIM_BILLIARDS_CUSHION_H
#define PHYSIM_BILLIARDS_CUSHION_H

#include <physim/core.h>

PHYSIM_BEGIN_DECLS

/** Limits of physim_billiards_impact_trace(). */
enum physim_billiards_impact_limit {
    PHYSIM_BILLIARDS_MIN_IMPACT_STEPS = 10,     /**< The least `steps`. */
    PHYSIM_BILLIARDS_MAX_IMPACT_STEPS = 1000000 /**< The most `steps`. The paper uses 5,000. */
};

/** Input: a ball about to meet a cushion. The default constants are the paper's, for snooker. */
typedef struct physim_billiards_impact {
    uint32_t size;     /**< Set by physim_billiards_impact_init(). */
    uint32_t reserved; /**< 0. */

    /** m/s. x is from -1000 to 1000, and y above 0 and up to 1000. Default (0, 1). */
    physim_vec2 velocity;
    physim_vec3 spin; /**< rad/s, each -100,000 to 100,000. Default none. */

    double ball_radius; /**< m, 0.005 to 0.2. Default 0.02625. */
    double ball_mass;   /**< kg, 0.01 to 10. It only scales impulse and work. Default 0.1406. */
    /** 0 to 0.5. The paper's sin θ: the nose is `1 + nose_sine` radii high. Default 0.4. */
    double nose_sine;
    double sliding_friction;    /**< 0 to 0.5. Of ball on cloth. Default 0.212. */
    double cushion_friction;    /**< 0 to 1. Of ball on cushion. Default 0.14. */
    double cushion_restitution; /**< 0 to 1. Its square is the work given back. Default 0.98. */
    /**
     * s/m, 0 to 10. At a speed v into the cushion above `cushion_knee`, the restitution is divided
     * by `1 + cushion_slope (v - cushion_knee)`. Default 0: constant, as in the paper.
     */
    double cushion_slope;
    double cushion_knee; /**< m/s, 0 to 100. Default 0. */
} physim_billiards_impact;

/** Output: the ball as it leaves the cushion. */
typedef struct physim_billiards_rebound {
    uint32_t size;        /**< Bytes filled. */
    physim_status status; /**< What solving it returned. */
    physim_vec2 velocity; /**< m/s. y is not positive. */
    physim_vec3 spin;     /**< rad/s. */
    double impulse;       /**< N·s. Along the normal at the cushion's nose. */
} physim_billiards_rebound;

/** Output: one instant of an impact. */
typedef struct physim_billiards_impact_point {
    uint32_t size;        /**< Bytes filled. */
    uint32_t rebounding;  /**< 0 until the end of compression, and 1 from there on. */
    double impulse;       /**< N·s. The normal impulse so far. */
    double work;          /**< J. Done on the cushion so far. It falls as the ball rebounds. */
    physim_vec2 velocity; /**< m/s. */
    physim_vec3 spin;     /**< rad/s. */
    double cushion_slip;  /**< m/s. The paper's s. */
    /** rad, -π to π. The paper's Φ: from x, and positive when the ball slips down the nose. */
    double cushion_slip_angle;
    double cloth_slip;       /**< m/s. The paper's s′. */
    double cloth_slip_angle; /**< rad, -π to π. The paper's Φ′: from x toward y. */
} physim_billiards_impact_point;

/** Fills an impact of `size` bytes with the defaults. */
PHYSIM_API void physim_billiards_impact_init(physim_billiards_impact *impact, size_t size);

/**
 * Sets an impact's velocity and spin from the paper's four inputs.
 *
 * @param impact The impact to change. Its constants stay.
 * @param speed m/s, above 0 and up to 1000.
 * @param angle rad, between 0 and π. From the cushion: π/2 is square on.
 * @param topspin rad/s, -100,000 to 100,000. A rolling ball has `speed / ball_radius`.
 * @param sidespin rad/s, -100,000 to 100,000. Anticlockwise, seen from above.
 * @param error Why it failed, or null.
 */
PHYSIM_API physim_status physim_billiards_impact_set_approach(physim_billiards_impact *impact,
                                                              double speed, double angle,
                                                              double topspin, double sidespin,
                                                              physim_error *error);

/** Finds the rebound, with the fast solver that whole shots use. */
PHYSIM_API physim_status physim_billiards_impact_solve(const physim_billiards_impact *impact,
                                                       physim_billiards_rebound *rebound,
                                                       size_t size, physim_error *error);

/**
 * Solves `count` impacts, each with its own constants, with the single call's exact bits.
 *
 * A bad row fails alone: its rebound is zeros but for its size and status, and the call returns
 * the first such status.
 */
PHYSIM_API physim_status physim_billiards_impact_batch(const physim_billiards_impact *impacts,
                                                       size_t impact_stride, size_t count,
                                                       physim_billiards_rebound *rebounds,
                                                       size_t rebound_stride,
                                                       const physim_runner *runner,
                                                       physim_error *error);

/**
 * Finds the rebound by the paper's scheme of equal steps of impulse, and shows the way there.
 *
 * It would stop with ::PHYSIM_BUDGET_SPENT at 16 times `steps`, far more than impacts take.
 *
 * @param impact The ball and the constants.
 * @param steps The paper's N: a step is `(1 + e) M vy / N`. An impact takes about 1.1 N of them.
 * @param rebound Receives the result.
 * @param rebound_size The size of `rebound`.
 * @param points Receives the start and the state after each step, up to `capacity` in all.
 * @param stride Bytes from one point to the next.
 * @param capacity Room in `points`, which may be null if this is 0.
 * @param count Receives how many points exist, or null.
 * @param error Why it failed, or null.
 */
PHYSIM_API physim_status physim_billiards_impact_trace(
    const physim_billiards_impact *impact, uint32_t steps, physim_billiards_rebound *rebound,
    size_t rebound_size, physim_billiards_impact_point *points, size_t stride, size_t capacity,
    size_t *count, physim_error *error);

PHYSIM_END_DECLS

#endif
