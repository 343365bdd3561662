/*
 * Paths of constant acceleration, and when they first touch an obstacle.
 *
 * Contact times come from conservative advancement. The gap to a convex obstacle is never less than
 * the gap to the plane that touches it at its nearest point, and along a path that gap is an exact
 * quadratic in time. Stepping to the quadratic's root therefore cannot pass a contact, however
 * slight, and converges as Newton's method does. No quartic is ever solved.
 */
#ifndef PHYSIM_LIB_BILLIARDS_PATH_H
#define PHYSIM_LIB_BILLIARDS_PATH_H

#include "core/maths/vec.h"

#define NEVER ((double)INFINITY)

/* m. Bodies this close are touching. */
#define TOUCHING_GAP 1e-9

/* m. Touching bodies may sink this much, so that rounding alone never makes a contact. */
#define HARMLESS_SINKING 1e-10

typedef struct path {
    vec3 position, velocity, acceleration;
} path;

/* How a ball stands to an obstacle: for `s` up to `valid_for`, its gap is at least
 * gap + rate s + bend s^2 / 2. */
typedef struct approach {
    vec3 away; /* the unit normal, from the obstacle to the ball */
    double gap, rate, bend;
    double valid_for;
} approach;

ALWAYS_INLINE vec3 path_position(const path *p, double time)
{
    return vec3_add_scaled(p->position, time,
                           vec3_add_scaled(p->velocity, 0.5 * time, p->acceleration));
}

/* The same path with its clock started `time` later. */
ALWAYS_INLINE path path_after(const path *p, double time)
{
    return (path){path_position(p, time), vec3_add_scaled(p->velocity, time, p->acceleration),
                  p->acceleration};
}

ALWAYS_INLINE path path_relative(const path *p, const path *origin)
{
    return (path){vec3_sub(p->position, origin->position), vec3_sub(p->velocity, origin->velocity),
                  vec3_sub(p->acceleration, origin->acceleration)};
}

/* When gap + rate t + bend t^2 / 2 first falls through zero, for a gap that is not negative. */
ALWAYS_INLINE double time_to_close(double gap, double rate, double bend)
{
    double discriminant = rate * rate - 2.0 * bend * gap;
    /* Each form of the root is free of cancellation for its own sign of the rate. */
    if (rate < 0.0)
        return discriminant < 0.0 ? NEVER : 2.0 * gap / (sqrt(discriminant) - rate);
    /* A fainter bend would take for ever, and could underflow in the discriminant. */
    return bend < -1e-100 ? (rate + sqrt(discriminant)) / -bend : NEVER;
}

/* The approach to within `reach` of a convex obstacle, from whose nearest point it is `offset`. */
ALWAYS_INLINE approach approach_along(const path *p, vec3 offset, double distance, double reach)
{
    vec3 away = vec3_scale(inverse_length(distance), offset);
    return (approach){away, distance - reach, vec3_dot(away, p->velocity),
                      vec3_dot(away, p->acceleration), NEVER};
}

ALWAYS_INLINE approach approach_point(const path *p, vec3 nearest, double reach)
{
    vec3 offset = vec3_sub(p->position, nearest);
    return approach_along(p, offset, vec3_length(offset), reach);
}

/* From a ball's centre to that of the sphere of `hollow_radius` that it approaches from inside. */
ALWAYS_INLINE double hollow_room(approach near, double hollow_radius, double ball_radius)
{
    return lane_max(hollow_radius - ball_radius - near.gap, 0.0);
}

/*
 * Where an obstacle curls round the ball, no plane separates them, but a sphere does. A step d
 * keeps the ball inside while gap (room + gap / 2) + room away.d - d.d / 2 is positive, and |d| is
 * at most `speed` times s. The speed gained while that holds adds `slack` / 4 of the acceleration
 * to the bend.
 */
ALWAYS_INLINE approach approach_hollow(approach near, const path *p, double hollow_radius,
                                       double ball_radius, double slack)
{
    double room = hollow_room(near, hollow_radius, ball_radius);
    double scale = 1.0 / (room + 0.5 * near.gap);
    double acceleration = vec3_length(p->acceleration);
    near.valid_for = sqrt(slack * hollow_radius / lane_max(acceleration, 1e-9));
    double speed = vec3_length(p->velocity) + 0.5 * acceleration * near.valid_for;
    near.rate *= scale * room;
    near.bend = scale * (room * near.bend - square(speed));
    return near;
}

typedef approach (*approach_measure)(const void *obstacle, const path *p);

/*
 * When a path first moves into an obstacle from `time` on, or NEVER if not within `window`. A path
 * that skims the obstacle for long can give an early time, at which there is still a gap; it is
 * never late.
 */
ALWAYS_INLINE double path_first_touch(const path *p, double time, double window,
                                      approach_measure measure, const void *obstacle)
{
    const int most_steps = 64;
    for (int i = 0; i < most_steps; i++) {
        path here = path_after(p, time);
        approach near = measure(obstacle, &here);
        double safe = time_to_close(lane_max(near.gap, HARMLESS_SINKING), near.rate, near.bend);
        double next = time + lane_min(safe, near.valid_for);
        if (!(next <= window))
            return NEVER;
        if (near.gap <= TOUCHING_GAP && near.rate < 0.0 && safe <= near.valid_for)
            break;
        time = next;
    }
    return time;
}

/*
 * A tighter bound for a sphere, which needs no root. With d = p + s (v + a s / 2), the square of
 * the distance is p.p + 2 s p.v + s^2 (p.a + |v + a s / 2|^2). That last square is never negative,
 * and up to a horizon it is at least v.v + s v.a. The horizon is as far as the bound's root can be,
 * so near a contact the bound is right to second order. The gap here is (d.d - reach^2) / (2
 * reach).
 */
ALWAYS_INLINE approach approach_origin(const void *obstacle, const path *p)
{
    double reach = *(const double *)obstacle;
    double per_reach = 1.0 / reach;
    double gap = 0.5 * per_reach * (vec3_length_squared(p->position) - square(reach));
    double rate = per_reach * vec3_dot(p->position, p->velocity);
    double horizon = -2.0 * lane_max(gap, HARMLESS_SINKING) / rate;
    double least = vec3_length_squared(p->velocity) +
                   horizon * lane_min(vec3_dot(p->velocity, p->acceleration), 0.0);
    bool is_tighter = (least > 0.0) & (rate < 0.0);
    return (approach){.gap = gap,
                      .rate = rate,
                      .bend = per_reach *
                              (vec3_dot(p->position, p->acceleration) + (is_tighter ? least : 0.0)),
                      .valid_for = is_tighter ? horizon : NEVER};
}

/* When a path first comes within `reach` of the origin, as path_first_touch() gives it. */
ALWAYS_INLINE double path_first_within(const path *p, double window, double reach)
{
    vec3 chord = vec3_add_scaled(p->velocity, 0.5 * window, p->acceleration); /* over the window */
    double receding = lane_min(vec3_dot(p->position, p->velocity), vec3_dot(p->position, chord));

    /*
     * Seen from above, a parabola lies in a corridor between its chord and the parallel through its
     * midpoint. Lengths across and along that are here multiplied by the chord's.
     */
    vec2 along = vec3_xy(chord);
    double at_ends = vec2_cross(along, vec3_xy(p->position));
    double at_middle =
        at_ends - 0.125 * square(window) * vec2_cross(along, vec3_xy(p->acceleration));
    double aside_squared =
        lane_min(at_ends * at_middle, lane_min(square(at_ends), square(at_middle)));
    double reach_squared = square(reach + 0.5 * TOUCHING_GAP) * vec2_length_squared(along);
    if (lane_max(receding, aside_squared - reach_squared) > 0.0)
        return NEVER;

    /* Nothing touches before the corridor is within reach, and a straight path touches just there.
     */
    double ahead =
        -vec2_dot(along, vec3_xy(p->position)) - sqrt(reach_squared - lane_max(aside_squared, 0.0));
    double skipped = ahead > 0.0 ? time_to_close(ahead, -vec2_dot(along, vec3_xy(p->velocity)),
                                                 -vec2_dot(along, vec3_xy(p->acceleration)))
                                 : 0.0;
    return skipped <= window ? path_first_touch(p, skipped, window, approach_origin, &reach)
                             : NEVER;
}

#endif
