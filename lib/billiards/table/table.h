/* A table as the engine sees it. */
#ifndef PHYSIM_LIB_BILLIARDS_TABLE_H
#define PHYSIM_LIB_BILLIARDS_TABLE_H

#include "billiards/cushion/rolling.h"
#include "billiards/geometry/wall.h"
#include "core/abi/memory.h"
#include "core/abi/schema.h"

/* Radii. With a higher nose, friction could wedge a ball under it. */
#define HIGHEST_NOSE 1.5

/* In the table's ball radii: the rails' width, and how far the pockets and the floor are down. */
#define RAIL_WIDTH 5.0
#define POCKET_DEPTH 5.0
#define FLOOR_DEPTH 27.0

enum {
    MAX_FIXTURES = PHYSIM_BILLIARDS_MAX_EDGES + PHYSIM_BILLIARDS_MAX_POCKETS
};

/* The middle of a rectangular table, where a ball can meet nothing but other balls. */
typedef struct open_cloth {
    vec2 half_size;      /* out to the noses; zero on a custom table */
    double pocket_reach; /* how far inside the noses the pockets come */
    /* The straight cushion that faces along x or y, in each quadrant: see cloth_quadrant(). */
    uint16_t cushions[2][4];
} open_cloth;

struct physim_billiards_table {
    physim_billiards_table_def def; /* a fit varies its copy's, and leaves `rolling` as it was */
    physim_allocator allocator;
    size_t bytes; /* of this struct and the arrays that follow it */

    size_t wall_count, pocket_count;
    physim_billiards_edge *edges;
    /* Sorted in an order that mirroring keeps, so that ties break the same way in a mirror. */
    wall *walls;
    physim_billiards_pocket *pockets;
    box *boxes; /* the walls', then the pockets' */
    box_grid grid;
    open_cloth open;
    rolling_rebounds *rolling;
    vec2 frame_low, frame_high; /* the outside of the rails */
};

/* The outline of a rectangular table. */
typedef struct outline {
    physim_billiards_edge edges[36];
    physim_billiards_pocket pockets[6];
    size_t edge_count, pocket_count;
} outline;

extern const schema phy_table_schema;

/* Checks the caller's definition and copies it to `def`. */
physim_status phy_table_def_read(const physim_billiards_table_def *given,
                                 physim_billiards_table_def *def, physim_error *error);

/* Draws a checked definition's cushions and pockets, unless they do not fit together. */
physim_status phy_outline_draw(const physim_billiards_table_def *def, outline *shape,
                               physim_error *error);

/* Makes a table with the same shape and materials as another. */
physim_status phy_table_copy(physim_billiards_table **table, const physim_billiards_table *base,
                             const physim_allocator *allocator, physim_error *error);

/* The pocket that a point is more than `depth` inside, or -1. */
int32_t phy_table_pocket_under(const physim_billiards_table *table, vec2 point, double depth);

/* The sine of the angle above its equator at which the nose touches a ball at a height. */
static inline double nose_tilt(const physim_billiards_table_def *def, double height, double radius)
{
    return lane_clamp((def->nose_height - height) / radius, 0.0, HIGHEST_NOSE - 1.0);
}

/* For a ball on the cloth. */
static inline cushion_law table_cushion_law(const physim_billiards_table_def *def, double radius)
{
    double sin_nose = nose_tilt(def, radius, radius);
    return (cushion_law){def->cushion_restitution,       def->cushion_slope,    def->cushion_knee,
                         def->sliding_friction,          def->cushion_friction, sin_nose,
                         math_cosine_from_sine(sin_nose)};
}

static inline rubber wall_rubber(const physim_billiards_table_def *def, const wall *w)
{
    return (rubber){lane_min(w->scales.restitution * def->cushion_restitution, 1.0),
                    lane_min(w->scales.friction * def->cushion_friction, 1.0),
                    lane_min(w->scales.shear_restitution * def->cushion_shear_restitution, 0.5)};
}

static inline size_t cloth_quadrant(vec2 point)
{
    return (size_t)(point.x > 0.0) + 2 * (size_t)(point.y > 0.0);
}

/* How far along x and y a ball's centre may go and still be in the open. It may be negative. */
static inline vec2 open_cloth_limits(const open_cloth *open, double radius)
{
    double inset = lane_max(radius, open->pocket_reach);
    return (vec2){open->half_size.x - inset, open->half_size.y - inset};
}

/* Lists the walls that may reach into a box. */
static inline size_t table_find_walls(const physim_billiards_table *table, box query,
                                      uint16_t found[MAX_FIXTURES])
{
    return box_find_overlaps(query, table->boxes, table->wall_count, found);
}

/* Lists the walls, and from `wall_count` up the pockets, that may reach into a box. */
static inline size_t table_find_fixtures(const physim_billiards_table *table, box query,
                                         uint16_t found[MAX_FIXTURES])
{
    return box_find_overlaps(query, table->boxes, table->wall_count + table->pocket_count, found);
}

#endif
