/* The shapes of obstacles, each in its own axes, with the origin at its foot. */
#ifndef PHYSIM_DISCGOLF_COURSE_SOLIDS_H
#define PHYSIM_DISCGOLF_COURSE_SOLIDS_H

#include "core/maths/quat.h"
#include "discgolf/course/course.h"

/* A regulation basket, in metres. */
#define BASKET_TRAY_RADIUS 0.33
#define BASKET_TRAY_RIM 0.82
#define BASKET_TRAY_FLOOR 0.64
#define BASKET_BAND_RADIUS 0.285
#define BASKET_BAND_BOTTOM 1.33
#define BASKET_HEIGHT 1.43

/* A box, or a rectangle turned about z, padded all round by `padding`. */
typedef struct solid {
    bool is_box;
    double bottom, top;
    double inner, outer; /* the rectangle's radii, or else the box's half sizes along x and y */
    double padding;
} solid;

/* How a point stands to a shape. The distance is negative inside. */
typedef struct separation {
    double distance;
    vec3 normal;
} separation;

static inline vec3 obstacle_local(const obstacle *thing, vec3 point)
{
    return quat_rotate(quat_inverse(thing->orientation), vec3_sub(point, thing->foot));
}

/* A trunk's or a box's solid, or the one that takes in the whole of a basket. */
solid phy_disc_solid_of(const obstacle *thing);

/* How far x lies outside a range, or else minus its depth; and in `side`, past which end. */
ALWAYS_INLINE double overshoot(double x, double low, double high, double *side)
{
    double from_middle = x - 0.5 * (low + high);
    *side = copysign(1.0, from_middle);
    return fabs(from_middle) - 0.5 * (high - low);
}

/* From a point's overshoots along three axes at right angles. */
ALWAYS_INLINE separation box_separation(vec3 over, vec3 side)
{
    vec3 out = {lane_max(over.x, 0.0) * side.x, lane_max(over.y, 0.0) * side.y,
                lane_max(over.z, 0.0) * side.z};
    double squared = vec3_length_squared(out);
    if (squared > 1e-300)
        return (separation){sqrt(squared), vec3_scale(per_root(squared), out)};
    if (over.x >= over.y && over.x >= over.z)
        return (separation){over.x, {side.x, 0.0, 0.0}};
    if (over.y >= over.z)
        return (separation){over.y, {0.0, side.y, 0.0}};
    return (separation){over.z, {0.0, 0.0, side.z}};
}

ALWAYS_INLINE separation separation_from(const solid *part, vec3 point)
{
    vec3 over = {0.0, -HUGE_VAL, 0.0};
    vec3 side = {0.0, 0.0, 0.0};
    over.z = overshoot(point.z, part->bottom, part->top, &side.z);
    if (part->is_box) {
        over.x = overshoot(point.x, -part->inner, part->inner, &side.x);
        over.y = overshoot(point.y, -part->outer, part->outer, &side.y);
        return box_separation(over, side);
    }
    double radius = vec2_length(vec3_xy(point));
    vec2 outward = radius > 0.0 ? vec2_scale(1.0 / radius, vec3_xy(point)) : (vec2){1.0, 0.0};
    over.x =
        overshoot(radius, part->inner > 0.0 ? part->inner : -part->outer, part->outer, &side.x);
    separation section = box_separation(over, side);
    return (separation){section.distance - part->padding,
                        vec3_from_xy(vec2_scale(section.normal.x, outward), section.normal.z)};
}

/* No more than the distance from a point in the world to an obstacle, and negative inside it. */
double phy_disc_obstacle_distance(const obstacle *thing, vec3 point);

/* The least of those over a course, or `limit` if that is less. It adds to `examined`. */
double phy_disc_obstacle_clearance(const physim_discgolf_course *course, vec3 point, double limit,
                                   uint32_t *examined);

/* The same, with the meshes that are obstacles. */
double phy_disc_clearance(const physim_discgolf_course *course, vec3 point, double limit,
                          uint32_t *examined);

/*
 * The next obstacle whose bounds come within `radius` of a point, or null when there are no more.
 * `cursor` starts at 0.
 */
const obstacle *phy_disc_next_nearby(const physim_discgolf_course *course, vec3 point,
                                     double radius, size_t *cursor);

#endif
