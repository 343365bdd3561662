/*
 * The broad phase: bounding boxes seen from above, each packed into one word.
 *
 * A box is four 15-bit cells: its upper x and y, and its lower x and y counted from the far side.
 * One subtraction then makes all four comparisons, so scanning a thousand boxes takes about as long
 * as one cushion impact, and there is no tree or grid to keep up to date.
 */
#ifndef PHYSIM_LIB_BILLIARDS_BOX_H
#define PHYSIM_LIB_BILLIARDS_BOX_H

#include "billiards/geometry/lane2.h"
#include "billiards/geometry/path.h"

typedef uint64_t box;

/* The spare top bit of each field. It survives a subtraction unless the field has to borrow. */
#define BOX_GUARDS UINT64_C(0x8000800080008000)

/* It overlaps nothing. */
#define EMPTY_BOX BOX_GUARDS

enum {
    BOX_LAST_CELL = 0x7fff
};

/* Maps metres to cells. What lies outside it falls into the border cells. */
typedef struct box_grid {
    vec2 origin;
    double cells_per_metre;
} box_grid;

static inline box_grid box_grid_over(vec2 low, vec2 high)
{
    return (box_grid){low, BOX_LAST_CELL / lane_max(high.x - low.x, high.y - low.y)};
}

/* A rectangle in metres: its corners' x and y. */
typedef struct extent {
    lane2 low, high;
} extent;

ALWAYS_INLINE lane2 xy_lanes(vec2 a)
{
    return lane2_of(a.x, a.y);
}

/* A parabola lies in the triangle of its ends and its end tangents' crossing. */
ALWAYS_INLINE extent parabola_extent(lane2 start, lane2 velocity, lane2 acceleration,
                                     double duration)
{
    lane2 apex = lane2_add_scaled(start, both(0.5 * duration), velocity);
    lane2 mean_velocity = lane2_add_scaled(velocity, both(0.5 * duration), acceleration);
    lane2 end = lane2_add_scaled(start, both(duration), mean_velocity);
    return (extent){lane2_min(lane2_min(start, apex), end), lane2_max(lane2_max(start, apex), end)};
}

ALWAYS_INLINE extent path_extent(const path *p, double duration)
{
    return parabola_extent(xy_lanes(vec3_xy(p->position)), xy_lanes(vec3_xy(p->velocity)),
                           xy_lanes(vec3_xy(p->acceleration)), duration);
}

/* The cells of a corner, once it has been moved by `shift` along x and y. */
ALWAYS_INLINE uint64_t box_corner(const box_grid *grid, lane2 corner, double shift)
{
    lane2 offset = lane2_add(corner, lane2_sub(both(shift), xy_lanes(grid->origin)));
    lane2 cell = lane2_mul(offset, both(grid->cells_per_metre));
    cell = lane2_min(lane2_max(cell, both(1.0)), both(BOX_LAST_CELL - 1.0));
    return (uint64_t)(int64_t)first_of(cell) | (uint64_t)(int64_t)second_of(cell) << 16;
}

/* It is grown by `margin`, and by a little more for rounding. */
ALWAYS_INLINE box box_of_extent(const box_grid *grid, extent covered, double margin)
{
    const uint64_t far_corner = BOX_LAST_CELL << 16 | BOX_LAST_CELL;
    double grown = margin + 2.0 * TOUCHING_GAP;
    return BOX_GUARDS | box_corner(grid, covered.high, grown) |
           (far_corner - box_corner(grid, covered.low, -grown)) << 32;
}

ALWAYS_INLINE box box_around(const box_grid *grid, vec2 a, vec2 b, double margin)
{
    extent covered = {lane2_min(xy_lanes(a), xy_lanes(b)), lane2_max(xy_lanes(a), xy_lanes(b))};
    return box_of_extent(grid, covered, margin);
}

ALWAYS_INLINE box box_of_circle(const box_grid *grid, vec2 centre, double radius)
{
    return box_of_extent(grid, (extent){xy_lanes(centre), xy_lanes(centre)}, radius);
}

/* What a ball sweeps. */
ALWAYS_INLINE box box_of_path(const box_grid *grid, const path *p, double duration, double radius)
{
    return box_of_extent(grid, path_extent(p, duration), radius);
}

/* Lists in order the boxes that overlap `query`, and counts them. `found` has room for all. */
ALWAYS_INLINE size_t box_find_overlaps(box query, const box *boxes, size_t count, uint16_t *found)
{
    box least = ~(query << 32 | query >> 32);
    size_t total = 0;
    UNROLL_FOUR
    for (size_t i = 0; i < count; i++) {
        found[total] = (uint16_t)i;
        total += ((boxes[i] - least) & BOX_GUARDS) >= BOX_GUARDS;
    }
    return total;
}

#endif
