/* Making tables, and reading them back. */
#include "billiards/table/table.h"

#include "core/abi/output_list.h"
#include "core/maths/sort.h"

/* m. How well the edges of a loop must meet, and how short one may be. */
#define JOINT_TOLERANCE 1e-6
#define SHORTEST_EDGE 1e-4

static const schema_field edge_fields[] = {
    UINT_FIELD(physim_billiards_edge, kind, 0, PHYSIM_BILLIARDS_EDGE_BACK, 0),
    VEC2_FIELDS(physim_billiards_edge, start, "m", 100),
    VEC2_FIELDS(physim_billiards_edge, end, "m", 100),
    REAL_FIELD(physim_billiards_edge, sweep, "rad", -PI, PI, 0),
};
static const schema edge_schema = SCHEMA("edge", physim_billiards_edge, edge_fields);

static const schema_field pocket_fields[] = {
    RESERVED_FIELD(physim_billiards_pocket),
    VEC2_FIELDS(physim_billiards_pocket, position, "m", 100),
    REAL_FIELD(physim_billiards_pocket, radius, "m", 0.001, 10, 0.06),
};
static const schema pocket_schema = SCHEMA("pocket", physim_billiards_pocket, pocket_fields);

void physim_billiards_edge_init(physim_billiards_edge *edge, size_t size)
{
    phy_schema_init(&edge_schema, edge, size);
}

void physim_billiards_pocket_init(physim_billiards_pocket *pocket, size_t size)
{
    phy_schema_init(&pocket_schema, pocket, size);
}

static physim_status allocate_table(physim_billiards_table **table,
                                    const physim_billiards_table_def *def, size_t wall_count,
                                    size_t pocket_count, const physim_allocator *given,
                                    physim_error *error)
{
    physim_allocator allocator;
    TRY(phy_allocator_read(given, &allocator, error));
    size_t bytes = sizeof **table + sizeof(rolling_rebounds) +
                   wall_count * (sizeof(physim_billiards_edge) + sizeof(wall) + sizeof(box)) +
                   pocket_count * (sizeof(physim_billiards_pocket) + sizeof(box));
    physim_billiards_table *made = phy_allocate(&allocator, bytes, error);
    if (!made)
        return PHYSIM_OUT_OF_MEMORY;

    *made = (physim_billiards_table){*def,         allocator,
                                     bytes,        wall_count,
                                     pocket_count, .edges = (physim_billiards_edge *)(made + 1)};
    made->walls = (wall *)(made->edges + wall_count);
    made->pockets = (physim_billiards_pocket *)(made->walls + wall_count);
    made->boxes = (box *)(made->pockets + pocket_count);
    made->rolling = (rolling_rebounds *)(made->boxes + wall_count + pocket_count);
    *table = made;
    return PHYSIM_OK;
}

static bool sorts_before(const void *first, const void *second)
{
    const wall *a = first;
    const wall *b = second;
    if (fabs(a->middle.x) != fabs(b->middle.x))
        return fabs(a->middle.x) < fabs(b->middle.x);
    return fabs(a->middle.y) < fabs(b->middle.y);
}

/* Widens the frame to leave `margin` round a point. */
static void frame_point(physim_billiards_table *table, vec2 point, double margin)
{
    table->frame_low = (vec2){lane_min(table->frame_low.x, point.x - margin),
                              lane_min(table->frame_low.y, point.y - margin)};
    table->frame_high = (vec2){lane_max(table->frame_high.x, point.x + margin),
                               lane_max(table->frame_high.y, point.y + margin)};
}

/* A cushion has a whole rail behind it. A pocket takes some of that width. */
static void build_frame(physim_billiards_table *table)
{
    static const vec2 axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    table->frame_low = table->frame_high = table->walls[0].start;
    for (const wall *w = table->walls; w < table->walls + table->wall_count; w++) {
        bool is_cushion = table->edges[w->edge].kind == PHYSIM_BILLIARDS_EDGE_CUSHION;
        double margin = (is_cushion ? RAIL_WIDTH : 1.0) * table->def.ball_radius;
        frame_point(table, w->start, margin);
        frame_point(table, w->end, margin);
        for (size_t i = 0; i < COUNT_OF(axes) && w->radius > 0.0; i++)
            if (vec2_dot(axes[i], w->bulge) > w->cos_half_sweep)
                frame_point(table, vec2_add_scaled(w->centre, w->radius, axes[i]), margin);
    }
}

/* Derives the walls, their rebounds, the frame and the boxes from the edges and the pockets. */
static void build_fixtures(physim_billiards_table *table)
{
    for (size_t i = 0; i < table->wall_count; i++)
        table->walls[i] = phy_wall_from_edge(&table->edges[i], (uint32_t)i, table->def.nose_height);
    phy_sort(table->walls, table->wall_count, sizeof *table->walls, sorts_before);

    cushion_law law = table_cushion_law(&table->def, table->def.ball_radius);
    phy_rolling_tabulate(table->rolling, &law);
    build_frame(table);
    table->grid = box_grid_over(table->frame_low, table->frame_high);
    for (size_t i = 0; i < table->wall_count; i++) {
        const wall *w = &table->walls[i];
        table->boxes[i] = box_around(&table->grid, w->start, w->end, w->sagitta);
    }
    for (size_t i = 0; i < table->pocket_count; i++)
        table->boxes[table->wall_count + i] =
            box_of_circle(&table->grid, table->pockets[i].position, table->pockets[i].radius);
}

static open_cloth find_open_cloth(const physim_billiards_table *table)
{
    const physim_billiards_table_def *def = &table->def;
    open_cloth open = {.half_size = {0.5 * def->length, 0.5 * def->width},
                       .pocket_reach = sqrt(0.5) * (0.5 * def->corner_mouth - def->corner_shelf)};
    for (size_t i = 0; i < table->wall_count; i++) {
        const wall *w = &table->walls[i];
        if (table->edges[w->edge].kind != PHYSIM_BILLIARDS_EDGE_CUSHION)
            continue;
        uint16_t *facing = open.cushions[w->along.y == 0.0];
        facing[cloth_quadrant(w->start)] = (uint16_t)i;
        facing[cloth_quadrant(w->end)] = (uint16_t)i;
    }
    return open;
}

physim_status physim_billiards_table_create(physim_billiards_table **table,
                                            const physim_billiards_table_def *def,
                                            const physim_allocator *allocator, physim_error *error)
{
    physim_billiards_table_def full;
    outline shape;
    TRY(check_present(table, "table", error));
    TRY(phy_table_def_read(def, &full, error));
    TRY(phy_outline_draw(&full, &shape, error));
    TRY(allocate_table(table, &full, shape.edge_count, shape.pocket_count, allocator, error));

    memcpy((*table)->edges, shape.edges, shape.edge_count * sizeof shape.edges[0]);
    memcpy((*table)->pockets, shape.pockets, shape.pocket_count * sizeof shape.pockets[0]);
    build_fixtures(*table);
    (*table)->open = find_open_cloth(*table);
    return PHYSIM_OK;
}

static double distance_between(vec2 a, vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

/* Makes an edge end exactly where the next one starts, or where its own loop did. */
static physim_status join_edge(physim_billiards_edge *edge, vec2 next, physim_error *error)
{
    double gap = distance_between(edge->end, next);
    double length = distance_between(edge->start, edge->end);
    if (gap > JOINT_TOLERANCE)
        return FAIL(error, PHYSIM_INVALID, "edge.end",
                    "is %g m from (%g, %g); it must meet the next edge or close its loop", gap,
                    next.x, next.y);
    if (length < SHORTEST_EDGE)
        return FAIL(error, PHYSIM_INVALID, "edge.end",
                    "is %g m from its start; it must be at least %g m", length, SHORTEST_EDGE);
    edge->end = next;
    return PHYSIM_OK;
}

static physim_status close_loops(physim_billiards_edge *edges, size_t count, physim_error *error)
{
    size_t first = 0;
    for (size_t i = 0; i < count; i++) {
        bool closes =
            i + 1 == count || distance_between(edges[i].end, edges[first].start) <= JOINT_TOLERANCE;
        TRY_AT(i, error, join_edge(&edges[i], edges[closes ? first : i + 1].start, error));
        if (closes)
            first = i + 1;
    }
    return PHYSIM_OK;
}

static physim_status read_fixtures(physim_billiards_table *table, const void *edges,
                                   size_t edge_stride, const void *pockets, size_t pocket_stride,
                                   physim_error *error)
{
    for (size_t i = 0; i < table->wall_count; i++)
        TRY_AT(i, error,
               phy_schema_read(&edge_schema, strided_at(edges, edge_stride, i), edge_stride,
                               &table->edges[i], error));
    for (size_t i = 0; i < table->pocket_count; i++)
        TRY_AT(i, error,
               phy_schema_read(&pocket_schema, strided_at(pockets, pocket_stride, i), pocket_stride,
                               &table->pockets[i], error));
    return close_loops(table->edges, table->wall_count, error);
}

physim_status physim_billiards_table_create_custom(
    physim_billiards_table **table, const physim_billiards_table_def *def,
    const physim_billiards_edge *edges, size_t edge_stride, size_t edge_count,
    const physim_billiards_pocket *pockets, size_t pocket_stride, size_t pocket_count,
    const physim_allocator *allocator, physim_error *error)
{
    physim_billiards_table_def full;
    TRY(check_present(table, "table", error));
    TRY(phy_table_def_read(def, &full, error));
    TRY(check_count(edge_count, 2, PHYSIM_BILLIARDS_MAX_EDGES, "edge_count", error));
    TRY(check_count(pocket_count, 0, PHYSIM_BILLIARDS_MAX_POCKETS, "pocket_count", error));
    TRY(check_array(edges, edge_stride, edge_count, "edges", error));
    TRY(check_array(pockets, pocket_stride, pocket_count, "pockets", error));

    physim_billiards_table *made;
    TRY(allocate_table(&made, &full, edge_count, pocket_count, allocator, error));
    if (read_fixtures(made, edges, edge_stride, pockets, pocket_stride, error) != PHYSIM_OK) {
        physim_billiards_table_destroy(made);
        return PHYSIM_INVALID;
    }
    build_fixtures(made);
    *table = made;
    return PHYSIM_OK;
}

physim_status phy_table_copy(physim_billiards_table **table, const physim_billiards_table *base,
                             const physim_allocator *allocator, physim_error *error)
{
    TRY(allocate_table(table, &base->def, base->wall_count, base->pocket_count, allocator, error));
    physim_billiards_table *made = *table;
    memcpy(made + 1, base + 1, base->bytes - sizeof *base);
    made->grid = base->grid;
    made->open = base->open;
    made->frame_low = base->frame_low;
    made->frame_high = base->frame_high;
    return PHYSIM_OK;
}

void physim_billiards_table_destroy(physim_billiards_table *table)
{
    if (table)
        memory_release(&table->allocator, table, table->bytes);
}

int32_t phy_table_pocket_under(const physim_billiards_table *table, vec2 point, double depth)
{
    for (size_t i = 0; i < table->pocket_count; i++)
        if (vec2_length_squared(vec2_sub(point, table->pockets[i].position)) <
            square(table->pockets[i].radius - depth))
            return (int32_t)i;
    return -1;
}

physim_status physim_billiards_table_get_def(const physim_billiards_table *table,
                                             physim_billiards_table_def *def, size_t size,
                                             physim_error *error)
{
    TRY(check_present(table, "table", error));
    TRY(check_output(def, size, "def", error));
    output_write(def, size, &table->def, sizeof table->def);
    return PHYSIM_OK;
}

physim_status physim_billiards_table_get_edges(const physim_billiards_table *table,
                                               physim_billiards_edge *edges, size_t stride,
                                               size_t capacity, size_t *count, physim_error *error)
{
    TRY(check_present(table, "table", error));
    return output_list(edges, stride, capacity, count, "edges", table->edges, sizeof *table->edges,
                       table->wall_count, error);
}

physim_status physim_billiards_table_get_pockets(const physim_billiards_table *table,
                                                 physim_billiards_pocket *pockets, size_t stride,
                                                 size_t capacity, size_t *count,
                                                 physim_error *error)
{
    TRY(check_present(table, "table", error));
    return output_list(pockets, stride, capacity, count, "pockets", table->pockets,
                       sizeof *table->pockets, table->pocket_count, error);
}

physim_status physim_billiards_table_get_frame(const physim_billiards_table *table,
                                               physim_billiards_frame *frame, size_t size,
                                               physim_error *error)
{
    TRY(check_present(table, "table", error));
    TRY(check_output(frame, size, "frame", error));
    physim_billiards_frame full = {.low = table->frame_low,
                                   .high = table->frame_high,
                                   .rail_height = table->def.nose_height,
                                   .pocket_depth = POCKET_DEPTH * table->def.ball_radius,
                                   .floor_depth = FLOOR_DEPTH * table->def.ball_radius};
    output_write(frame, size, &full, sizeof full);
    return PHYSIM_OK;
}
