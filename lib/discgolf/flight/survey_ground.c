/* Where a disc is nearest to the ground. */
#include "discgolf/course/ground.h"
#include "discgolf/flight/touch.h"

/* The touch of one point of the core with the triangle under it. */
ALWAYS_INLINE touch probe(const trip *run, vec3 position, vec3 core_point)
{
    vec3 point = vec3_add(position, core_point);
    physim_discgolf_hit ground = ground_at(run->course, vec3_xy(point));
    return (touch){.gap = (point.z - ground.position.z) * ground.normal.z - run->shape.padding,
                   .normal = ground.normal,
                   .arm = vec3_add_scaled(core_point, -run->shape.padding, ground.normal),
                   .kind = PHYSIM_DISCGOLF_EVENT_GROUND,
                   .material = ground.material};
}

static vec3 core_point_of(const trip *run, const touch *at)
{
    return vec3_add_scaled(at->arm, run->shape.padding, at->normal);
}

ALWAYS_INLINE void add_ground(survey *around, const touch *found)
{
    around->headroom = lane_min(around->headroom, found->gap);
    survey_add(around, found);
}

/* On sharply bent ground, any part of the disc may be the one that touches. */
static void probe_all_over(const trip *run, vec3 position, vec3 axis, const touch *under,
                           survey *around)
{
    const double diagonal = 0.70710678118654752;
    const vec2 compass[] = {{1, 0},  {diagonal, diagonal},   {0, 1},  {-diagonal, diagonal},
                            {-1, 0}, {-diagonal, -diagonal}, {0, -1}, {diagonal, -diagonal}};
    vec3 aside = fabs(axis.x) < 0.7 ? (vec3){1.0, 0.0, 0.0} : (vec3){0.0, 1.0, 0.0};
    vec3 toward = under->face ? vec3_cross(axis, aside) : core_point_of(run, under);
    vec3 first = vec3_scale(run->shape.core, vec3_unit(toward));
    vec3 second = vec3_cross(axis, first);

    touch centre = probe(run, position, (vec3){0.0, 0.0, 0.0});
    centre.face = under->face;
    add_ground(around, &centre);
    for (size_t i = 0; i < COUNT_OF(compass); i++) {
        vec3 rim = vec3_add_scaled(vec3_scale(compass[i].x, first), compass[i].y, second);
        touch found = probe(run, position, rim);
        /* A face already stands for every point that lies on its own plane. */
        if (!under->face || vec3_dot(found.normal, under->normal) < 1.0 - 1e-4)
            add_ground(around, &found);
    }
}

ALWAYS_INLINE touch touch_under_centre(const trip *run, vec3 position, vec3 axis)
{
    physim_discgolf_hit ground = ground_at(run->course, vec3_xy(position));
    return touch_plane(&run->shape, position, axis, &ground, PHYSIM_DISCGOLF_EVENT_GROUND);
}

/*
 * Gentle ground turns little between surveys, so its last normal picks out the lowest point. A disc
 * that is tilted less than the ground may bend would see-saw between two, and gets one plane.
 */
ALWAYS_INLINE touch probe_lowest(const trip *run, vec3 position, vec3 axis, vec3 last_normal)
{
    const double least_tilt = 0.2;
    if (square(vec3_dot(axis, last_normal)) < 1.0 - square(least_tilt))
        return probe(run, position, core_lowest(&run->shape, axis, last_normal));
    return touch_under_centre(run, position, axis);
}

void phy_disc_survey_ground(const trip *run, vec3 position, vec3 axis, survey *around)
{
    const physim_discgolf_course *course = run->course;
    if (course->def.ground == PHYSIM_DISCGOLF_GROUND_NONE)
        return;
    if (!course->field.heights) {
        touch under = touch_under_centre(run, position, axis);
        add_ground(around, &under);
        return;
    }

    const tile *square_around = phy_disc_field_tile(course, vec3_xy(position));
    double finest = lane_min(0.5 * course->def.spacing, square_around->rugged ? 0.05 : 0.4);
    around->steepest = square_around->steepest;
    if (around->near_ground && !square_around->rugged) {
        touch found = probe_lowest(run, position, axis, around->ground_normal);
        around->ground_normal = found.normal;
        around->near_ground = found.gap < 2.0 * finest;
        around->stride = lane_min(around->stride, finest);
        add_ground(around, &found);
        return;
    }

    double height = position.z - phy_disc_field_height(course, vec3_xy(position));
    double clearance = height / (1.0 + around->steepest) - run->shape.radius;
    around->stride = lane_min(around->stride, lane_clamp(clearance, finest, LEAST_TILE_SIDE));
    around->near_ground = clearance <= 2.0 * finest;
    if (!around->near_ground) {
        around->headroom = clearance;
        return;
    }
    touch under = touch_under_centre(run, position, axis);
    around->ground_normal = under.normal;
    if (square_around->rugged) {
        probe_all_over(run, position, axis, &under, around);
    } else {
        touch found = probe_lowest(run, position, axis, under.normal);
        add_ground(around, &found);
    }
}
