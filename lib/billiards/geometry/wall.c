#include "billiards/geometry/wall.h"

/* rad. An arc that turns less is taken as straight: its centre is too far off to compute with. */
#define LEAST_SWEEP 1e-4

/* In ball radii. A ball cannot roll round a tighter hollow, so that counts as filled in. */
#define TIGHTEST_HOLLOW 1.25

typedef struct nearest_point {
    vec2 point;
    bool is_hollow; /* the wall comes in front of the tangent plane there */
} nearest_point;

typedef struct ball_and_wall {
    const wall *wall;
    double radius;
} ball_and_wall;

wall phy_wall_from_edge(const physim_billiards_edge *edge, uint32_t index, double height)
{
    vec2 chord = vec2_sub(edge->end, edge->start);
    wall w = {.start = edge->start,
              .end = edge->end,
              .middle = vec2_scale(0.5, vec2_add(edge->start, edge->end)),
              .half_length = 0.5 * vec2_length(chord),
              .height = height,
              .scales = {1.0, 1.0, 1.0},
              .edge = index};
    w.along = (vec2){0.5 * chord.x / w.half_length, 0.5 * chord.y / w.half_length};
    if (fabs(edge->sweep) < LEAST_SWEEP)
        return w;

    sin_cos half = math_sincos(0.5 * fabs(edge->sweep));
    w.radius = w.half_length / half.sin;
    w.bulge = vec2_scale(-copysign(1.0, edge->sweep), vec2_left(w.along));
    w.centre = vec2_add_scaled(w.middle, -w.radius * half.cos, w.bulge);
    w.cos_half_sweep = half.cos;
    w.sagitta = w.radius * (1.0 - half.cos);
    return w;
}

static vec2 nearest_on_chord(const wall *w, vec2 point)
{
    double reach = vec2_dot(vec2_sub(point, w->middle), w->along);
    if (fabs(reach) >= w->half_length)
        return reach < 0.0 ? w->start : w->end;
    return vec2_add_scaled(w->middle, reach, w->along);
}

static nearest_point nearest_on_arc(const wall *w, vec2 point, double ball_radius)
{
    vec2 spoke = vec2_sub(point, w->centre);
    double distance = vec2_length(spoke);
    double toward_bulge = vec2_dot(spoke, w->bulge);
    bool behind_chord = toward_bulge < w->radius * w->cos_half_sweep;
    bool faces_arc = toward_bulge > distance * w->cos_half_sweep;

    if (w->radius < TIGHTEST_HOLLOW * ball_radius && !(faces_arc && distance > w->radius))
        return (nearest_point){behind_chord || !faces_arc ? nearest_on_chord(w, point) : point,
                               false};
    if (faces_arc)
        return (nearest_point){vec2_add_scaled(w->centre, w->radius / distance, spoke),
                               distance < w->radius};

    double reach = vec2_dot(vec2_sub(point, w->middle), w->along);
    return (nearest_point){reach < 0.0 ? w->start : w->end, fabs(reach) < w->half_length};
}

wall_approach phy_wall_approach_edge(const wall *w, const path *p, double radius)
{
    vec2 above = vec3_xy(p->position);
    nearest_point nearest = w->radius > 0.0 ? nearest_on_arc(w, above, radius)
                                            : (nearest_point){nearest_on_chord(w, above), false};
    /* A ball taller than the nose still meets the wall with its equator. */
    double height = lane_min(p->position.z, lane_max(w->height, radius));
    approach near = approach_point(p, vec3_from_xy(nearest.point, height), radius);
    if (nearest.is_hollow)
        return (wall_approach){approach_hollow(near, p, w->radius, radius, 0.01),
                               hollow_room(near, w->radius, radius)};
    return (wall_approach){near, NEVER};
}

ALWAYS_INLINE approach measure_wall(const void *obstacle, const path *p)
{
    const ball_and_wall *pair = obstacle;
    return approach_wall(pair->wall, p, pair->radius).near;
}

double phy_wall_first_touch(const wall *w, const path *p, double radius, double window)
{
    /* Nothing touches a straight wall before it reaches its plane, and most then touch its face. */
    vec2 across = vec2_left(w->along);
    double offset = vec2_dot(vec2_sub(vec3_xy(p->position), w->middle), across);
    double gap = fabs(offset) - radius;
    double skipped = 0.0;
    if (w->radius == 0.0 && gap > -TOUCHING_GAP) {
        vec2 away = vec2_scale(copysign(1.0, offset), across);
        skipped =
            time_to_close(lane_max(gap, HARMLESS_SINKING), vec2_dot(away, vec3_xy(p->velocity)),
                          vec2_dot(away, vec3_xy(p->acceleration)));
        if (!(skipped <= window))
            return NEVER;
        if (meets_face(w, path_position(p, skipped)))
            return skipped;
    }
    return path_first_touch(p, skipped, window, measure_wall, &(ball_and_wall){w, radius});
}

/* Whether a point is left of the chord. One on it counts as moved a hair along x, then along y. */
static bool is_left_of_chord(const wall *w, vec2 point)
{
    double side = vec2_cross(w->along, vec2_sub(point, w->middle));
    if (side != 0.0)
        return side > 0.0;
    return w->along.y != 0.0 ? w->along.y < 0.0 : w->along.x > 0.0;
}

bool phy_walls_enclose(const wall *walls, size_t count, vec2 point)
{
    /* Count the chords that a ray along +x crosses, and the arcs' segments that hold the point. */
    bool inside = false;
    for (size_t i = 0; i < count; i++) {
        const wall *w = &walls[i];
        bool left = is_left_of_chord(w, point);
        bool rises = w->end.y > point.y;
        if ((w->start.y > point.y) != rises && left == rises)
            inside = !inside;
        if (vec2_length(vec2_sub(point, w->centre)) < w->radius &&
            left == (vec2_cross(w->along, w->bulge) > 0.0))
            inside = !inside;
    }
    return inside;
}
