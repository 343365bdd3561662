/* A stretch of a ball's history over which its accelerations are constant. */
#ifndef PHYSIM_LIB_BILLIARDS_MOTION_H
#define PHYSIM_LIB_BILLIARDS_MOTION_H

#include "billiards/geometry/body.h"
#include "billiards/table/ground.h"
#include "billiards/table/phase.h"

/* m/s. A slower slip or roll is none. */
#define STILL_SPEED 1e-7

typedef struct motion {
    double start; /* s */
    path path;
    vec3 spin, spin_rate;
    double twist_time; /* s from the start until the cloth has stopped the spin about z */
    uint32_t phase;
    uint32_t next; /* in the record, this ball's next motion; 0 for none */
} motion;

ALWAYS_INLINE path motion_path(const motion *m, double time)
{
    return path_after(&m->path, time - m->start);
}

ALWAYS_INLINE vec3 motion_position(const motion *m, double time)
{
    return path_position(&m->path, time - m->start);
}

ALWAYS_INLINE vec3 motion_spin(const motion *m, double time)
{
    vec3 spin = vec3_add_scaled(m->spin, time - m->start, m->spin_rate);
    spin.z = time - m->start < m->twist_time ? spin.z : 0.0;
    return spin;
}

/* Whether a body touches the ground, on which its centre would stand at `level`. */
static inline bool stands_at(const body *b, double level)
{
    return b->position.z <= level + TOUCHING_GAP;
}

/* For a body that is over the cloth. */
static inline bool is_on_cloth(const body *b)
{
    return stands_at(b, b->radius);
}

/* The velocity of the ball's lowest point over the cloth. */
ALWAYS_INLINE vec2 cloth_slip(const body *b)
{
    return vec2_add_scaled(vec3_xy(b->velocity), b->radius, vec2_left(vec3_xy(b->spin)));
}

static inline motion motion_still(vec3 position, uint32_t phase, double time)
{
    return (motion){.start = time, .path.position = position, .phase = phase};
}

/*
 * How a body moves when only gravity and level ground act on it, where its centre stands at
 * `level`. Returns when that phase ends, which for a flight is for the caller to say: NEVER.
 */
double phy_motion_free(motion *m, const body *b, double level, double time,
                       const physim_billiards_table_def *def);

/*
 * Writes one step over a rim, and returns when it ends. If the ball is too fast to stay on the rim,
 * the result is NEVER and only the body changes: it no longer moves toward the rim or away.
 */
double phy_motion_tipping(motion *m, body *b, ground under, double time,
                          const physim_billiards_table *table);

/* When a motion comes down through a height, or NEVER. */
double phy_motion_descent(const motion *m, double height);

/* The same for solid ground, which a motion that is already down to it meets at once. */
double phy_motion_landing(const motion *m, double level);

#endif
