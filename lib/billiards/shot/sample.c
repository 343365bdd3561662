/*
 * The state of every ball at any time.
 *
 * All of it is in closed form except orientation, which a spin whose axis drifts does not have. The
 * first sample therefore lays keyframes along each motion, and a sample turns from the one before
 * it. Shots that nobody watches never pay for this.
 */
#include "billiards/shot/shot.h"
#include "core/abi/sample_time.h"
#include "core/maths/quat.h"
#include "core/threads/dispatch.h"

/* rad. Keyframes are h apart where |spin rate| h^2 is this. Each is then good to about 1e-4 rad. */
#define DRIFT_PER_KEY 0.15

/* In a motion far longer than any real one, keyframes after this many spread out to save memory. */
#define EVEN_KEYS 256.0

enum {
    BLOCK_BALLS = 16
};

typedef struct keyframe {
    double time;
    quat orientation;
    uint32_t motion;
} keyframe;

/* The rotation since a keyframe, while the spin changed steadily. */
typedef struct turn {
    vec3 half_turn; /* the mean spin times half the time */
    vec3 drift;     /* the change of spin x half_turn, times a quarter of the time */
    double angle;   /* the length of half_turn, kept off zero */
} turn;

ALWAYS_INLINE turn turn_since(const keyframe *key, const motion *m, double time)
{
    double quarter = 0.25 * (time - key->time);
    vec3 first = motion_spin(m, key->time);
    vec3 last = motion_spin(m, time);
    vec3 half_turn = vec3_scale(quarter, vec3_add(first, last));
    return (turn){half_turn, vec3_scale(quarter, vec3_cross(vec3_sub(last, first), half_turn)),
                  lane_max(vec3_length(half_turn), 1e-4)};
}

/*
 * The turn at the mean spin, with the first Magnus term for the drift. Taken in the frame that
 * turns at the mean spin, that term is drift (sin a - a cos a) / a^3, which holds however fast the
 * spin.
 */
ALWAYS_INLINE quat turn_rotation(const turn *t)
{
    sin_cos half = math_sincos(t->angle);
    double inverse = 1.0 / t->angle;
    double sinc = half.sin * inverse;
    double lean = (sinc - half.cos) * square(inverse);
    return quat_from_parts(vec3_add_scaled(vec3_scale(sinc, t->half_turn), lean, t->drift),
                           half.cos);
}

ALWAYS_INLINE quat orientation_after(const keyframe *key, quat rotation)
{
    if (vec3_length_squared(quat_vector(rotation)) == 0.0)
        return key->orientation;
    quat q = quat_multiply(rotation, key->orientation);
    /* The drift lengthens it so little, as a rule, that a short series gives 1 / |q|. */
    double excess = vec3_length_squared(quat_vector(q)) + square(q.w) - 1.0;
    if (excess > 5e-4)
        return quat_unit(q);
    double scale = 1.0 - excess * (0.5 - 0.375 * excess);
    return quat_from_parts(vec3_scale(scale, quat_vector(q)), scale * q.w);
}

/* It does not depend on when the motion ends, so a preview has the real shot's keyframes. */
static double next_key_time(const motion *m, double time)
{
    double twist_end = m->start + m->twist_time;
    bool twists = time < twist_end;
    /* A ball that rolls with no sidespin, spins in place or flies keeps its axis. */
    bool drifts = m->phase == PHYSIM_BILLIARDS_PHASE_SLIDING ||
                  m->phase == PHYSIM_BILLIARDS_PHASE_PRESSING ||
                  (m->phase == PHYSIM_BILLIARDS_PHASE_ROLLING && twists);
    double spacing =
        lane_max(sqrt(DRIFT_PER_KEY / vec3_length(m->spin_rate)), (time - m->start) / EVEN_KEYS);
    double next = drifts ? time + spacing : NEVER;
    return twists ? lane_min(next, twist_end) : next;
}

static quat normalise_given(quat q)
{
    double length_squared = vec3_length_squared(quat_vector(q)) + square(q.w);
    if (length_squared < 1e-100)
        return quat_identity();
    /* One that came from a sample goes back in unchanged. */
    return fabs(length_squared - 1.0) < 1e-9 ? q : quat_unit(q);
}

static physim_status lay_track(physim_billiards_shot *shot, uint32_t index, uint32_t *key_count,
                               physim_error *error)
{
    const record *r = &shot->engine.record;
    const motion *motions = r->motions.data;
    track *laid = (track *)shot->tracks.data + index;
    laid->first_key = laid->latest_key = *key_count;

    keyframe key = {0.0, normalise_given(laid->first_orientation), index};
    while (key.time <= r->summary.duration) {
        TRY(buffer_reserve(&shot->keys, (*key_count + 1) * sizeof key, &r->allocator, error));
        ((keyframe *)shot->keys.data)[(*key_count)++] = key;

        const motion *m = &motions[key.motion];
        double end = m->next != 0 ? motions[m->next].start : NEVER;
        double time = lane_min(next_key_time(m, key.time), end);
        if (time == NEVER)
            break;
        turn t = turn_since(&key, m, time);
        key = (keyframe){time, orientation_after(&key, turn_rotation(&t)),
                         time == end ? m->next : key.motion};
    }
    laid->last_key = *key_count - 1;
    return PHYSIM_OK;
}

static physim_status lay_keys(physim_billiards_shot *shot, physim_error *error)
{
    uint32_t key_count = 0;
    for (uint32_t i = 0; i < shot_summary(shot)->ball_count; i++)
        TRY(lay_track(shot, i, &key_count, error));
    shot->has_keys = true;
    return PHYSIM_OK;
}

/* The last keyframe at or before `time`. */
ALWAYS_INLINE const keyframe *seek_key(const keyframe *keys, track *t, double time)
{
    uint32_t found = t->latest_key;
    if (keys[found].time <= time && (found == t->last_key || time < keys[found + 1].time))
        return &keys[found];

    found = t->first_key;
    for (uint32_t span = t->last_key - t->first_key + 1; span > 1; span -= span / 2)
        found += keys[found + span / 2].time <= time ? span / 2 : 0;
    t->latest_key = found;
    return &keys[found];
}

/* Each stage is one long chain of arithmetic. As separate loops, the balls' chains overlap. */
ALWAYS_INLINE void sample_block(physim_billiards_shot *shot, double time, size_t first,
                                size_t count, void *states, size_t stride)
{
    const motion *motions = shot->engine.record.motions.data;
    track *tracks = (track *)shot->tracks.data + first;
    const keyframe *keys[BLOCK_BALLS];
    turn turns[BLOCK_BALLS];
    quat rotations[BLOCK_BALLS];
    for (size_t i = 0; i < count; i++)
        keys[i] = seek_key(shot->keys.data, &tracks[i], time);
    for (size_t i = 0; i < count; i++)
        turns[i] = turn_since(keys[i], &motions[keys[i]->motion], time);
    for (size_t i = 0; i < count; i++)
        rotations[i] = turn_rotation(&turns[i]);
    for (size_t i = 0; i < count; i++) {
        const motion *m = &motions[keys[i]->motion];
        path now = motion_path(m, time);
        physim_billiards_state state = {.phase = m->phase,
                                        .pose = {now.position, now.velocity, motion_spin(m, time),
                                                 orientation_after(keys[i], rotations[i])},
                                        .radius = tracks[i].radius,
                                        .mass = tracks[i].mass};
        output_write_at(states, stride, first + i, &state, sizeof state);
    }
}

ALWAYS_INLINE void sample_balls(physim_billiards_shot *shot, double time, void *states,
                                size_t stride, size_t capacity)
{
    size_t count = shot_summary(shot)->ball_count;
    count = capacity < count ? capacity : count;
    for (size_t first = 0; first < count; first += BLOCK_BALLS)
        sample_block(shot, time, first, count - first < BLOCK_BALLS ? count - first : BLOCK_BALLS,
                     states, stride);
}

LANE_DEFINE(phy_sample_balls, sample_balls,
            (physim_billiards_shot * shot, double time, void *states, size_t stride,
             size_t capacity),
            (shot, time, states, stride, capacity));

physim_status physim_billiards_sample(physim_billiards_shot *shot, double time,
                                      physim_billiards_state *states, size_t stride,
                                      size_t capacity, physim_error *error)
{
    TRY(check_time(time, error));
    return physim_billiards_sample_many(shot, &time, 1, states, stride, capacity, error);
}

physim_status physim_billiards_sample_many(physim_billiards_shot *shot, const double *times,
                                           size_t count, physim_billiards_state *states,
                                           size_t stride, size_t capacity, physim_error *error)
{
    TRY(phy_check_simulated(shot, error));
    if (count == 0 || capacity == 0)
        return PHYSIM_OK;
    TRY(check_array(states, stride, capacity, "states", error));
    TRY(check_count(count, 0, PTRDIFF_MAX / (stride * capacity), "count", error));
    TRY(check_times(times, count, error));
    if (!shot->has_keys)
        TRY(lay_keys(shot, error));

    for (size_t i = 0; i < count; i++)
        phy_sample_balls(shot, shot_clamp_time(shot, times[i]),
                         (char *)states + i * capacity * stride, stride, capacity);
    return PHYSIM_OK;
}
