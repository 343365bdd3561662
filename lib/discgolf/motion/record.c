#include "discgolf/motion/record.h"

#include "core/maths/quat.h"

/* The shortest turn between two unit vectors, not yet scaled to length 1. */
static quat arc_between(vec3 from, vec3 to)
{
    quat arc = quat_from_parts(vec3_cross(from, to), 1.0 + vec3_dot(from, to));
    if (arc.w > 1e-12)
        return arc;
    /* Opposite vectors: half a turn about anything at right angles to them. */
    vec3 aside = fabs(from.x) < 0.5 ? (vec3){1.0, 0.0, 0.0} : (vec3){0.0, 1.0, 0.0};
    return quat_from_parts(vec3_cross(from, aside), 0.0);
}

static vec3 frame_axis(quat q)
{
    return (vec3){2.0 * (q.x * q.z + q.w * q.y), 2.0 * (q.y * q.z - q.w * q.x),
                  1.0 - 2.0 * (q.x * q.x + q.y * q.y)};
}

static quat carried(quat frame, vec3 axis)
{
    return quat_unit(quat_multiply(arc_between(frame_axis(frame), axis), frame));
}

static double turned_by(const frame_key *from, const key *to)
{
    return from->turned + 0.5 * (from->motion.spin + to->spin) * (to->time - from->motion.time);
}

/* A key with its orientation. Most flights are never sampled, so those are found only here. */
static const frame_key *oriented_key(const physim_discgolf_flight *flight, size_t index)
{
    static const frame_key upright = {.frame.w = 1.0};
    frame_key *keys = flight->keys.data;
    size_t next = index + 1;
    while (next > 0 && !keys[next - 1].is_oriented)
        next--;
    for (; next <= index; next++) {
        const frame_key *last = next > 0 ? &keys[next - 1] : &upright;
        frame_key *at = &keys[next];
        /* Within 8° of one frame, the shortest turn from it is as good as following the axis. */
        bool strayed = vec3_dot(frame_axis(last->frame), at->motion.axis) < 0.99;
        at->frame = strayed ? carried(last->frame, at->motion.axis) : last->frame;
        at->turned = turned_by(last, &at->motion);
        at->is_oriented = true;
    }
    return &keys[index];
}

size_t phy_disc_find_key(const physim_discgolf_flight *flight, double time)
{
    const frame_key *keys = flight->keys.data;
    size_t first = 0;
    for (size_t count = flight->key_count; count > 1; count -= count / 2)
        first += keys[first + count / 2].motion.time <= time ? count / 2 : 0;
    return first;
}

key phy_disc_mean_motion_at(const physim_discgolf_flight *flight, size_t index, double time)
{
    const frame_key *keys = (const frame_key *)flight->keys.data + index;
    const key *from = &keys[0].motion;
    if (time <= from->time || index + 1 == flight->key_count ||
        keys[1].motion.time - from->time < 1e-10)
        return *from;
    span piece = span_between(from, &keys[1].motion);
    key at = span_key(&piece, (time - from->time) / piece.length);
    at.time = time;
    if (from->cone.rate != 0.0)
        at.cone = wobble_after(from->cone, at.axis, time - from->time);
    return at;
}

physim_discgolf_state phy_disc_state_at(const physim_discgolf_flight *flight, double time)
{
    size_t index = phy_disc_find_key(flight, lane_max(time, 0.0));
    const frame_key *from = oriented_key(flight, index);
    key at = key_unaveraged(phy_disc_mean_motion_at(flight, index, time));
    quat spun = quat_from_axis_angle((vec3){0.0, 0.0, 1.0}, turned_by(from, &at));
    vec3 spin = vec3_add_scaled(vec3_cross(at.axis, at.axis_rate), at.spin, at.axis);
    return (physim_discgolf_state){.phase = from->phase,
                                   .pose = {at.position, at.velocity, spin,
                                            quat_multiply(carried(from->frame, at.axis), spun)},
                                   .axis = at.axis};
}
