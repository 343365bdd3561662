/* The ground under a point. */
#ifndef PHYSIM_DISCGOLF_COURSE_GROUND_H
#define PHYSIM_DISCGOLF_COURSE_GROUND_H

#include "discgolf/course/course.h"

double phy_disc_field_height(const physim_discgolf_course *course, physim_vec2 point);
physim_discgolf_hit phy_disc_field_at(const physim_discgolf_course *course, physim_vec2 point);
const tile *phy_disc_field_tile(const physim_discgolf_course *course, physim_vec2 point);

ALWAYS_INLINE lane plane_height(const physim_discgolf_course_def *def, vec2 point)
{
    return def->origin.z + def->slope.x * (point.x - def->origin.x) +
           def->slope.y * (point.y - def->origin.y);
}

static inline lane ground_height(const physim_discgolf_course *course, vec2 point)
{
    lane height = plane_height(&course->def, point);
    for (int i = 0; course->field.heights && i < LANE_COUNT; i++) {
        physim_vec2 one = {lane_get(point.x, i), lane_get(point.y, i)};
        lane_set(&height, i, phy_disc_field_height(course, one));
    }
    return height;
}

#if LANE_COUNT == 1
static inline physim_discgolf_hit ground_at(const physim_discgolf_course *course, vec2 point)
{
    if (course->field.heights)
        return phy_disc_field_at(course, point);
    return (physim_discgolf_hit){.position = vec3_from_xy(point, plane_height(&course->def, point)),
                                 .normal = course->plane_normal,
                                 .material = course->def.material};
}
#endif

#endif
