/*
 * The state of every ball at any time.
 *
 * All of it is in closed form except orientation, which a spin whose axis drifts does not have. The
 * first sample therefore lays keyframes along each motion, and a sample turns from the one before
 * it. Shots that nobody watches never pay for this.
 */
#include "billiards/shot/shot.h"
#include "core/quat.h"

/* rad. Keyframes are h apart where |spin rate| h^2 is this. Each is then good to about 1e-4 rad. */
#define DRIFT_PER_KEY 0.15

typedef struct keyframe {
    double time;
    quat orientation;
    uint32_t motion;
} keyframe;

/*
 * The rotation over `duration` while the spin changes steadily from `first` to `last`.
 *
 * It is the turn at the mean spin w, by the half-angle t = |w| duration / 2, with the first Magnus
 * term for the drift taken in the frame that turns with it. That term is
 * (last - first) x w  duration^2 (sin t - t cos t) / (8 t^3), and it holds however fast the spin.
 */
ALWAYS_INLINE quat turn_between(vec3 first, vec3 last, double duration)
{
    vec3 half_turn = vec3_scale(0.25 * duration, vec3_add(first, last));
    double angle = lane_max(vec3_length(half_turn), 1e-4);
    double inverse = 1.0 / angle;
    sin_cos half = math_sincos(angle);
    double sinc = half.sin * inverse;

    vec3 drift = vec3_cross(vec3_sub(last, first), half_turn);
    double lean = 0.25 * duration * (sinc - half.cos) * square(inverse);
    return quat_from_parts(vec3_add_scaled(vec3_scale(sinc, half_turn), lean, drift), half.cos);
}

ALWAYS_INLINE quat orientation_at(const keyframe *key, const motion *m, double time)
{
    if (time == key->time || m->phase == PHYSIM_BILLIARDS_PHASE_RESTING || !is_in_play(m->phase))
        return key->orientation;
    quat turn = turn_between(motion_spin(m, key->time), motion_spin(m, time), time - key->time);
    return quat_unit(quat_multiply(turn, key->orientation));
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
    double next = drifts ? time + sqrt(DRIFT_PER_KEY / vec3_length(m->spin_rate)) : NEVER;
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
    track *t = (track *)shot->tracks.data + index;
    t->first_key = t->latest_key = *key_count;

    keyframe key = {0.0, normalise_given(t->first_orientation), index};
    while (key.time <= r->summary.duration) {
        TRY(buffer_reserve(&shot->keys, (*key_count + 1) * sizeof key, &r->allocator, error));
        ((keyframe *)shot->keys.data)[(*key_count)++] = key;

        const motion *m = &motions[key.motion];
        double end = m->next != 0 ? motions[m->next].start : NEVER;
        double time = lane_min(next_key_time(m, key.time), end);
        if (time == NEVER)
            break;
        key = (keyframe){time, orientation_at(&key, m, time), time == end ? m->next : key.motion};
    }
    t->last_key = *key_count - 1;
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
static const keyframe *find_key(const keyframe *keys, track *t, double time)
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

static void sample_balls(physim_billiards_shot *shot, double time, void *states, size_t stride,
                         size_t capacity)
{
    const motion *motions = shot->engine.record.motions.data;
    track *tracks = shot->tracks.data;
    for (size_t i = 0; i < capacity && i < shot_summary(shot)->ball_count; i++) {
        const keyframe *key = find_key(shot->keys.data, &tracks[i], time);
        const motion *m = &motions[key->motion];
        path now = motion_path(m, time);
        physim_billiards_state state = {.phase = m->phase,
                                        .pose = {now.position, now.velocity, motion_spin(m, time),
                                                 orientation_at(key, m, time)},
                                        .radius = tracks[i].radius,
                                        .mass = tracks[i].mass};
        output_write_at(states, stride, i, &state, sizeof state);
    }
}

static physim_status check_times(const double *times, size_t count, const char *field,
                                 physim_error *error)
{
    if (count > 0)
        TRY(check_present(times, field, error));
    for (size_t i = 0; i < count; i++)
        if (isnan(times[i]))
            return FAIL(error, PHYSIM_INVALID, field,
                        "has a NaN at index %.0f; it must be a number", (double)i);
    return PHYSIM_OK;
}

physim_status physim_billiards_sample(physim_billiards_shot *shot, double time,
                                      physim_billiards_state *states, size_t stride,
                                      size_t capacity, physim_error *error)
{
    if (isnan(time))
        return FAIL(error, PHYSIM_INVALID, "time", "is NaN; it must be a number");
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
    TRY(check_times(times, count, "times", error));
    if (!shot->has_keys)
        TRY(lay_keys(shot, error));

    for (size_t i = 0; i < count; i++)
        sample_balls(shot, shot_clamp_time(shot, times[i]), (char *)states + i * capacity * stride,
                     stride, capacity);
    return PHYSIM_OK;
}
