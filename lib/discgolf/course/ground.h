/* The ground under a point. */
#ifndef PHYSIM_DISCGOLF_COURSE_GROUND_H
#define PHYSIM_DISCGOLF_COURSE_GROUND_H

#include "discgolf/course/height_field.h"

physim_discgolf_hit phy_disc_mesh_ground(const physim_discgolf_course *course, physim_vec3 point);

ALWAYS_INLINE lane plane_height(const physim_discgolf_course_def *def, vec2 point)
{
    return def->origin.z + def->slope.x * (point.x - def->origin.x) +
           def->slope.y * (point.y - def->origin.y);
}

#if LANE_COUNT == 1
/* Of two levels of ground, one below a point at `z` is better, and then the nearer one. */
static inline bool is_better_ground(double height, double best, double z)
{
    double top = z + 1e-3;
    return (height <= top) != (best <= top) ? height <= top : fabs(height - top) < fabs(best - top);
}

/* Straight up from the plane of a surface that faces upward. */
static inline double height_over_surface(const physim_discgolf_hit *surface, vec3 point)
{
    return vec3_dot(vec3_sub(point, surface->position), surface->normal) / surface->normal.z;
}

/* Off the edge of a mesh, it is level with the lowest point. With no ground, it is the plane. */
ALWAYS_INLINE physim_discgolf_hit ground_below(const physim_discgolf_course *course, vec3 point)
{
    vec2 place = vec3_xy(point);
    if (course->terrain == PHYSIM_DISCGOLF_GROUND_HEIGHT_FIELD)
        return field_surface(course, place);
    if (course->terrain == PHYSIM_DISCGOLF_GROUND_MESH)
        return phy_disc_mesh_ground(course, point);
    return (physim_discgolf_hit){.position = vec3_from_xy(place, plane_height(&course->def, place)),
                                 .normal = course->plane_normal,
                                 .material = course->def.material};
}

ALWAYS_INLINE double ground_height_below(const physim_discgolf_course *course, vec3 point)
{
    return course->field.heights ? field_height(course, vec3_xy(point))
                                 : ground_below(course, point).position.z;
}

/* These two give the top level. */
static inline physim_discgolf_hit ground_at(const physim_discgolf_course *course, vec2 point)
{
    return ground_below(course, vec3_from_xy(point, course->meshes.high));
}

static inline double ground_height(const physim_discgolf_course *course, vec2 point)
{
    return ground_height_below(course, vec3_from_xy(point, course->meshes.high));
}
#endif

#endif
