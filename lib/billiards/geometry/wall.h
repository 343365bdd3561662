/*
 * An edge of the outline as an obstacle: a thin upright wall, straight or curved, whose top is the
 * cushion's nose. A ball on the cloth meets its face; a higher one meets its top.
 */
#ifndef PHYSIM_LIB_BILLIARDS_WALL_H
#define PHYSIM_LIB_BILLIARDS_WALL_H

#include "billiards/geometry/box.h"

#include <physim/billiards/table.h>

typedef struct rubber {
    double restitution, friction, shear_restitution;
} rubber;

/* Nothing here depends on which end is the start, so a mirrored wall gives mirrored bits. */
typedef struct wall {
    vec2 start, end;
    vec2 middle, along; /* of the chord */
    double half_length;
    double height;
    double radius; /* 0 if straight */
    vec2 centre;
    vec2 bulge; /* the unit vector from the centre to the middle of the arc */
    double cos_half_sweep;
    double sagitta; /* how far the arc strays from the chord */
    rubber scales;  /* of the table's constants */
    uint32_t edge;  /* its index in the outline */
} wall;

/* A ball's approach to a wall. */
typedef struct wall_approach {
    approach near;
    /* If the wall curls round the ball, how far along `near.away` its centre is; else NEVER. */
    double hollow;
} wall_approach;

wall phy_wall_from_edge(const physim_billiards_edge *edge, uint32_t index, double height);

/* The approach to an arc, or to the end or the top of a straight wall. */
wall_approach phy_wall_approach_edge(const wall *w, const path *p, double radius);

/* Whether a ball's centre is square on to a straight wall, and no higher. */
ALWAYS_INLINE bool meets_face(const wall *w, vec3 centre)
{
    return (w->radius == 0.0) &
           (fabs(vec2_dot(vec2_sub(vec3_xy(centre), w->middle), w->along)) < w->half_length) &
           (centre.z <= w->height);
}

ALWAYS_INLINE wall_approach approach_wall(const wall *w, const path *p, double radius)
{
    vec2 above = vec3_xy(p->position);
    if (meets_face(w, p->position)) {
        double offset = vec2_cross(w->along, vec2_sub(above, w->middle));
        vec3 away = vec3_from_xy(vec2_scale(copysign(1.0, offset), vec2_left(w->along)), 0.0);
        return (wall_approach){{away, fabs(offset) - radius, vec3_dot(away, p->velocity),
                                vec3_dot(away, p->acceleration), NEVER},
                               NEVER};
    }
    return phy_wall_approach_edge(w, p, radius);
}

/* When a ball on a path first moves into a wall, as path_first_touch() gives it. */
double phy_wall_first_touch(const wall *w, const path *p, double radius, double window);

/* Whether a point is enclosed by an odd number of the closed loops that the walls form. */
bool phy_walls_enclose(const wall *walls, size_t count, vec2 point);

/* Along the chord, and across it. */
ALWAYS_INLINE lane2 in_chord_axes(const wall *w, vec2 a)
{
    return lane2_add_scaled(lane2_mul(both(a.x), lane2_of(w->along.x, -w->along.y)), both(a.y),
                            lane2_of(w->along.y, w->along.x));
}

/* A quick proof that a ball stays outside the rectangle round a wall and its chord. */
ALWAYS_INLINE bool wall_is_avoided(const wall *w, const path *p, double radius, double window)
{
    vec2 place = vec2_sub(vec3_xy(p->position), w->middle);
    extent covered =
        parabola_extent(in_chord_axes(w, place), in_chord_axes(w, vec3_xy(p->velocity)),
                        in_chord_axes(w, vec3_xy(p->acceleration)), window);
    lane2 distance = lane2_max(covered.low, lane2_sub(both(0.0), covered.high));
    return lane_max(first_of(distance) - w->half_length, second_of(distance) - w->sagitta) >
           radius - TOUCHING_GAP;
}

static inline double wall_gap(const wall *w, vec3 position, double radius)
{
    return approach_wall(w, &(path){.position = position}, radius).near.gap;
}

#endif
