/*
 * A shot, and the entry for callers that run thousands of them.
 *
 * Such a caller checks its input once, with phy_layout_read() and phy_strike_read(), and then calls
 * phy_shot_run() with whatever valid strikes it likes. The strike's time_limit, max_events and
 * max_contacts stop a shot early.
 */
#ifndef PHYSIM_LIB_BILLIARDS_SHOT_H
#define PHYSIM_LIB_BILLIARDS_SHOT_H

#include "billiards/cue/strike.h"
#include "billiards/engine/engine.h"

/* One ball's keyframes. */
typedef struct track {
    physim_quat first_orientation; /* as the caller gave it */
    double radius, mass;
    uint32_t first_key, last_key;
    uint32_t latest_key; /* sampled, which is likely to serve again */
} track;

struct physim_billiards_shot {
    engine engine;
    layout input;
    buffer tracks; /* of track */
    buffer keys;   /* built by the first sample */
    bool is_simulated, has_keys;
};

/* A shot that lives in the caller's own memory. */
static inline void shot_init(physim_billiards_shot *shot, const physim_allocator *allocator)
{
    *shot = (physim_billiards_shot){.engine.record.allocator = *allocator};
}

void phy_shot_release(physim_billiards_shot *shot);

/*
 * Simulates checked input. After PHYSIM_OK or PHYSIM_BUDGET_SPENT the shot can be read; the only
 * other status is PHYSIM_OUT_OF_MEMORY.
 */
physim_status phy_shot_run(physim_billiards_shot *shot, const physim_billiards_table *table,
                           const physim_billiards_state *balls, size_t count,
                           const physim_billiards_strike *strike, physim_error *error);

/* A shot's input as the caller gave it. */
typedef struct shot_input {
    const physim_billiards_table *table;
    const physim_billiards_state *balls;
    size_t ball_stride, ball_count;
    const physim_billiards_strike *strike;
    size_t strike_room; /* the most bytes that it may have */
} shot_input;

/* A simulation in three parts, for a batch. The first fails if the input is not valid. */
physim_status phy_shot_check_and_begin(physim_billiards_shot *shot, const shot_input *given,
                                       physim_error *error);
/* Gives a cushion impact to solve before the next call, or null when the shot has ended. */
cushion_problem *phy_shot_advance(physim_billiards_shot *shot);
physim_status phy_shot_status(const physim_billiards_shot *shot, physim_error *error);

/* Writes up to `capacity` states, for a shot that has its keyframes and a time within it. */
void phy_sample_balls(physim_billiards_shot *shot, double time, void *states, size_t stride,
                      size_t capacity);

/* Checks that there is a shot and that it has been simulated. */
physim_status phy_check_simulated(const physim_billiards_shot *shot, physim_error *error);

static inline const physim_billiards_summary *shot_summary(const physim_billiards_shot *shot)
{
    return &shot->engine.record.summary;
}

static inline const physim_billiards_event *shot_events(const physim_billiards_shot *shot)
{
    return shot->engine.record.events.data;
}

static inline const physim_billiards_ball_summary *shot_fates(const physim_billiards_shot *shot)
{
    return shot->engine.record.fates;
}

static inline double shot_clamp_time(const physim_billiards_shot *shot, double time)
{
    return lane_min(lane_max(time, 0.0), shot_summary(shot)->duration);
}

/* The motion that a ball is in at a time, with none of the work that orientations need. */
static inline const motion *shot_motion(const physim_billiards_shot *shot, size_t ball_index,
                                        double time)
{
    const motion *motions = shot->engine.record.motions.data;
    const motion *m = &motions[ball_index];
    while (m->next != 0 && motions[m->next].start <= time)
        m = &motions[m->next];
    return m;
}

static inline vec3 shot_position(const physim_billiards_shot *shot, size_t ball_index, double time)
{
    double clamped = shot_clamp_time(shot, time);
    return motion_position(shot_motion(shot, ball_index, clamped), clamped);
}

#endif
