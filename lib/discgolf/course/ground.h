/* The ground under a point. A height field's diagonals run from the corners of least x and y. */
#ifndef PHYSIM_DISCGOLF_COURSE_GROUND_H
#define PHYSIM_DISCGOLF_COURSE_GROUND_H

#include "discgolf/course/course.h"

physim_discgolf_hit phy_disc_mesh_ground(const physim_discgolf_course *course, physim_vec3 point);

ALWAYS_INLINE lane plane_height(const physim_discgolf_course_def *def, vec2 point)
{
    return def->origin.z + def->slope.x * (point.x - def->origin.x) +
           def->slope.y * (point.y - def->origin.y);
}

#if LANE_COUNT == 1
/* A point's place in the grid, or the nearest place if it is outside. */
typedef struct grid_place {
    size_t column, row; /* of its cell */
    vec2 within;        /* that cell, from 0 to 1 */
    vec2 inside;        /* 1 along an axis on which the point is in the grid, else 0 */
} grid_place;

ALWAYS_INLINE grid_place grid_place_of(const physim_discgolf_course *course, vec2 point)
{
    const physim_discgolf_course_def *def = &course->def;
    vec2 cells = vec2_scale(course->field.per_spacing, vec2_sub(point, vec3_xy(def->origin)));
    vec2 nearest = {lane_clamp(cells.x, 0.0, def->columns - 1),
                    lane_clamp(cells.y, 0.0, def->rows - 1)};
    int column = (int)lane_min(nearest.x, def->columns - 2);
    int row = (int)lane_min(nearest.y, def->rows - 2);
    return (grid_place){.column = (size_t)column,
                        .row = (size_t)row,
                        .within = {nearest.x - column, nearest.y - row},
                        .inside = {nearest.x == cells.x, nearest.y == cells.y}};
}

ALWAYS_INLINE physim_discgolf_hit field_surface(const physim_discgolf_course *course, vec2 point)
{
    grid_place at = grid_place_of(course, point);
    const double *low = &course->field.heights[at.row * course->def.columns + at.column];
    const double *high = low + course->def.columns;
    /* An index picks the triangle, since a branch could not be predicted. */
    size_t is_lower = at.within.x > at.within.y;
    const double *edge = high - is_lower * course->def.columns;
    vec2 rise = {edge[1] - edge[0], high[is_lower] - low[is_lower]};
    double height = low[0] + vec2_dot(rise, at.within);
    vec3 normal = {-rise.x * at.inside.x, -rise.y * at.inside.y, course->def.spacing};
    physim_discgolf_hit ground = {.position = vec3_from_xy(point, height),
                                  .normal =
                                      vec3_scale(per_root(vec3_length_squared(normal)), normal),
                                  .material = course->def.material};
    if (course->field.materials) {
        size_t row = at.row + (at.within.y > 0.5);
        size_t column = at.column + (at.within.x > 0.5);
        ground.material = course->field.materials[row * course->def.columns + column];
    }
    return ground;
}

static inline const tile *field_tile(const physim_discgolf_course *course, vec2 point)
{
    const height_field *field = &course->field;
    grid_place at = grid_place_of(course, point);
    return &field->tiles[at.row / field->tile_cells * field->tile_columns +
                         at.column / field->tile_cells];
}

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
    return ground_below(course, point).position.z;
}
#endif

#endif
