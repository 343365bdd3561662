#include "discgolf/course/bvh.h"

enum {
    /* Below this, boxes are split by count, so that no layout can make the tree deep. */
    DEEPEST_SPLIT_BY_PLACE = 48
};

/* Halves the longest side of the space that the items' centres fill. Returns how many go first. */
static size_t split_by_place(bvh_item *items, size_t count)
{
    float_bounds space = float_bounds_of(items->centre);
    for (size_t i = 1; i < count; i++)
        float_bounds_include(&space, items[i].centre, items[i].centre);
    vec3 size = vec3_sub(vec3_from_floats(space.high), vec3_from_floats(space.low));
    int along = size.z > lane_max(size.x, size.y) ? 2 : size.y > size.x;
    float half_way = 0.5F * (space.low[along] + space.high[along]);

    /* Swapping every item is quicker than a branch that cannot be predicted. */
    size_t first = 0;
    for (size_t i = 0; i < count; i++) {
        bool goes_first = items[i].centre[along] < half_way;
        bvh_item item = items[i];
        items[i] = items[first];
        items[first] = item;
        first += goes_first;
    }
    return first;
}

/* Returns where the next subtree's splits go. */
static uint32_t *sort_subtree(bvh_item *items, size_t count, size_t leaf_size, uint32_t *splits,
                              int depth)
{
    if (count <= leaf_size)
        return splits;
    size_t first = depth < DEEPEST_SPLIT_BY_PLACE ? split_by_place(items, count) : 0;
    /* Leaves that are at least half full bound the memory for each item. */
    size_t least = (leaf_size + 1) / 2;
    if (first < least || count - first < least)
        first = first == 0 ? count / 2 : first < least ? least : count - least;
    *splits = (uint32_t)first;
    splits = sort_subtree(items, first, leaf_size, splits + 1, depth + 1);
    return sort_subtree(items + first, count - first, leaf_size, splits, depth + 1);
}

static size_t scratch_size(const bvh_builder *builder)
{
    return builder->count * (sizeof(bvh_item) + sizeof(uint32_t));
}

physim_status phy_disc_bvh_sort(bvh_builder *builder, physim_error *error)
{
    bvh_item *items = phy_allocate(builder->allocator, scratch_size(builder), error);
    if (!items)
        return PHYSIM_OUT_OF_MEMORY;
    for (size_t i = 0; i < builder->count; i++) {
        float_bounds box = builder->bounds_of(builder->context, i);
        for (int axis = 0; axis < 3; axis++)
            items[i].centre[axis] = 0.5F * (box.low[axis] + box.high[axis]);
        items[i].index = (uint32_t)i;
    }
    builder->items = items;
    builder->splits = (uint32_t *)(items + builder->count);
    uint32_t *end = sort_subtree(items, builder->count, builder->leaf_size, builder->splits, 0);
    builder->node_count = 2 * (size_t)(end - builder->splits) + 2;
    return PHYSIM_OK;
}

/* Writes the subtree of `count` items at a node whose `first` is set. Returns the node after it. */
static uint32_t write_subtree(bvh_builder *builder, bvh_node *nodes, uint32_t at, uint32_t count)
{
    bvh_node *node = &nodes[at];
    if (count <= builder->leaf_size) {
        const bvh_item *items = &builder->items[node->first];
        node->box = builder->bounds_of(builder->context, items->index);
        for (size_t i = 1; i < count; i++) {
            float_bounds box = builder->bounds_of(builder->context, items[i].index);
            float_bounds_include(&node->box, box.low, box.high);
        }
        node[1] = (bvh_node){.first = node->first + count};
        return node->after = at + 1;
    }
    uint32_t first = *builder->splits++;
    node[1].first = node->first;
    uint32_t second = write_subtree(builder, nodes, at + 1, first);
    node->after = write_subtree(builder, nodes, second, count - first);
    node->box = node[1].box;
    float_bounds_include(&node->box, nodes[second].box.low, nodes[second].box.high);
    return node->after;
}

void phy_disc_bvh_write(bvh_builder *builder, bvh_node *nodes)
{
    nodes->first = 0;
    (void)write_subtree(builder, nodes, 0, (uint32_t)builder->count);
}

void phy_disc_bvh_release(const bvh_builder *builder)
{
    memory_release(builder->allocator, builder->items, scratch_size(builder));
}

physim_status phy_disc_bvh_build(bvh_builder builder, bvh_node *nodes, physim_error *error)
{
    if (builder.count == 0)
        return PHYSIM_OK;
    builder.leaf_size = 1;
    TRY(phy_disc_bvh_sort(&builder, error));
    phy_disc_bvh_write(&builder, nodes);
    for (size_t i = 0; i + 1 < builder.node_count; i++)
        nodes[i].first = builder.items[nodes[i].first].index;
    phy_disc_bvh_release(&builder);
    return PHYSIM_OK;
}
