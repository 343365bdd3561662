/*
 * The broad phase: bounding boxes seen from above, each packed into one word.
 *
 * A box is four 15-bit cells: its upper x and y, and its lower x and y counted from the far side.
 * One subtraction then makes all four comparisons, so scanning a thousand boxes takes about as long
 * as one cushion impact, and there is no tree or grid to keep up to date.
 */
#ifndef PHYSIM_LIB_BILLIARDS_BOX_H
#define PHYSIM_LIB_BILLIARDS_BOX_H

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

ALWAYS_INLINE uint64_t box_cell(const box_grid *grid, double offset)
{
    double cell = lane_min(lane_max(offset * grid->cells_per_metre, 1.0), BOX_LAST_CELL - 1.0);
    return (uint64_t)(int64_t)cell;
}

/* The box around three points, grown by `margin` and by a little more for rounding. */
ALWAYS_INLINE box box_around(const box_grid *grid, vec2 a, vec2 b, vec2 c, double margin)
{
    double grown = margin + 2.0 * TOUCHING_GAP;
    vec2 low = {lane_min(lane_min(a.x, b.x), c.x), lane_min(lane_min(a.y, b.y), c.y)};
    vec2 high = {lane_max(lane_max(a.x, b.x), c.x), lane_max(lane_max(a.y, b.y), c.y)};
    low = vec2_sub(low, grid->origin);
    high = vec2_sub(high, grid->origin);
    return BOX_GUARDS | box_cell(grid, high.x + grown) | box_cell(grid, high.y + grown) << 16 |
           (BOX_LAST_CELL - box_cell(grid, low.x - grown)) << 32 |
           (BOX_LAST_CELL - box_cell(grid, low.y - grown)) << 48;
}

ALWAYS_INLINE box box_of_circle(const box_grid *grid, vec2 centre, double radius)
{
    return box_around(grid, centre, centre, centre, radius);
}

/* What a ball sweeps. */
ALWAYS_INLINE box box_of_path(const box_grid *grid, const path *p, double duration, double radius)
{
    hull h = path_hull(p, duration);
    return box_around(grid, h.start, h.apex, h.end, radius);
}

/* Lists in order the boxes that overlap `query`, and counts them. `found` has room for all. */
ALWAYS_INLINE size_t box_find_overlaps(box query, const box *boxes, size_t count, uint16_t *found)
{
    box least = ~(query << 32 | query >> 32);
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        found[total] = (uint16_t)i;
        total += ((boxes[i] - least) | ~BOX_GUARDS) == UINT64_MAX;
    }
    return total;
}

#endif
