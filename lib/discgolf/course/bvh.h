/* Bounding volume hierarchies: trees of boxes that find the obstacles or triangles near a place. */
#ifndef PHYSIM_DISCGOLF_COURSE_BVH_H
#define PHYSIM_DISCGOLF_COURSE_BVH_H

#include "core/abi/memory.h"
#include "core/maths/vec.h"

typedef struct bounds {
    physim_vec3 low, high;
} bounds;

/* Floats halve a tree's size. They are rounded outward. */
typedef struct float_bounds {
    float low[3], high[3];
} float_bounds;

/* Nodes stand in depth-first order, so that a node's children follow it. One more ends them. */
typedef struct bvh_node {
    float_bounds box;
    uint32_t after; /* the next node that is not below this one */
    uint32_t first; /* item. A leaf's items run to the next node's first. */
} bvh_node;

typedef struct bvh_item {
    float centre[3];
    uint32_t index;
} bvh_item;

/* Set the first five fields. */
typedef struct bvh_builder {
    float_bounds (*bounds_of)(const void *context, size_t index);
    const void *context;
    size_t count, leaf_size;
    const physim_allocator *allocator;
    bvh_item *items;  /* in the leaves' order */
    uint32_t *splits; /* how many items each inner node gives its first child */
    size_t node_count;
} bvh_builder;

/* Orders one or more items and counts the nodes. A success needs phy_disc_bvh_release(). */
physim_status phy_disc_bvh_sort(bvh_builder *builder, physim_error *error);
void phy_disc_bvh_write(bvh_builder *builder, bvh_node *nodes);
void phy_disc_bvh_release(const bvh_builder *builder);

/* All three, for leaves of one item, whose `first` is its own index. It writes 2 × count nodes. */
physim_status phy_disc_bvh_build(bvh_builder builder, bvh_node *nodes, physim_error *error);

#if LANE_COUNT == 1
ALWAYS_INLINE vec3 vec3_min(vec3 a, vec3 b)
{
    return (vec3){lane_min(a.x, b.x), lane_min(a.y, b.y), lane_min(a.z, b.z)};
}

ALWAYS_INLINE vec3 vec3_max(vec3 a, vec3 b)
{
    return (vec3){lane_max(a.x, b.x), lane_max(a.y, b.y), lane_max(a.z, b.z)};
}

ALWAYS_INLINE vec3 vec3_abs(vec3 a)
{
    return (vec3){fabs(a.x), fabs(a.y), fabs(a.z)};
}

ALWAYS_INLINE vec3 vec3_from_floats(const float a[3])
{
    return (vec3){a[0], a[1], a[2]};
}

ALWAYS_INLINE bounds bounds_around(vec3 a, vec3 b, double margin)
{
    vec3 all_round = {margin, margin, margin};
    return (bounds){vec3_sub(vec3_min(a, b), all_round), vec3_add(vec3_max(a, b), all_round)};
}

ALWAYS_INLINE bounds bounds_union(bounds a, bounds b)
{
    return (bounds){vec3_min(a.low, b.low), vec3_max(a.high, b.high)};
}

ALWAYS_INLINE bool bounds_contain(bounds outer, bounds inner)
{
    vec3 room = vec3_min(vec3_sub(inner.low, outer.low), vec3_sub(outer.high, inner.high));
    return lane_min(room.x, lane_min(room.y, room.z)) >= 0.0;
}

ALWAYS_INLINE bounds bounds_from_floats(const float_bounds *box)
{
    return (bounds){vec3_from_floats(box->low), vec3_from_floats(box->high)};
}

/* The bounds of a box that is turned or stretched, from its middle and its three half edges. */
ALWAYS_INLINE bounds bounds_of_box(vec3 middle, vec3 x, vec3 y, vec3 z)
{
    vec3 reach = vec3_add(vec3_add(vec3_abs(x), vec3_abs(y)), vec3_abs(z));
    return (bounds){vec3_sub(middle, reach), vec3_add(middle, reach)};
}

ALWAYS_INLINE float float_beyond(double x, double sense)
{
    const double furthest = 1e30;
    return (float)lane_clamp(x + sense * (0x1p-23 * fabs(x) + 1e-9), -furthest, furthest);
}

ALWAYS_INLINE float_bounds bounds_to_floats(bounds box)
{
    return (float_bounds){
        {float_beyond(box.low.x, -1), float_beyond(box.low.y, -1), float_beyond(box.low.z, -1)},
        {float_beyond(box.high.x, 1), float_beyond(box.high.y, 1), float_beyond(box.high.z, 1)}};
}

ALWAYS_INLINE void float_bounds_include(float_bounds *box, const float low[3], const float high[3])
{
    UNROLL
    for (int i = 0; i < 3; i++) {
        box->low[i] = low[i] < box->low[i] ? low[i] : box->low[i];
        box->high[i] = high[i] > box->high[i] ? high[i] : box->high[i];
    }
}

ALWAYS_INLINE float_bounds float_bounds_of(const float point[3])
{
    return (float_bounds){{point[0], point[1], point[2]}, {point[0], point[1], point[2]}};
}

ALWAYS_INLINE bool float_bounds_overlap(const float_bounds *a, const float_bounds *b)
{
    int overlap = 1;
    UNROLL
    for (int i = 0; i < 3; i++)
        overlap &= (a->low[i] <= b->high[i]) & (b->low[i] <= a->high[i]);
    return overlap;
}

/* The next leaf that overlaps a box, or null when there are no more. `cursor` starts at 0. */
ALWAYS_INLINE const bvh_node *bvh_next(const bvh_node *nodes, const float_bounds *box,
                                       size_t *cursor)
{
    for (size_t at = *cursor; at < nodes->after;) {
        const bvh_node *node = &nodes[at];
        if (!float_bounds_overlap(&node->box, box)) {
            at = node->after;
        } else if (node->after == ++at) {
            *cursor = at;
            return node;
        }
    }
    return NULL;
}
#endif

#endif
