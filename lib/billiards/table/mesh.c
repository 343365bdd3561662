/* The surfaces that balls meet, as triangles to draw. */
#include "billiards/table/plan.h"

/* m. How far to the side of a segment to look for what is there. */
#define SIDE_STEP 1e-6

/* m^2. A smaller triangle is left out. */
#define LEAST_AREA 1e-12

/* One of the caller's arrays. The other has no capacity, and is only counted. */
typedef struct mesh_list {
    void *items;
    size_t stride, capacity, count;
} mesh_list;

typedef struct mesh {
    const physim_billiards_table *table;
    table_plan plan;
    mesh_list vertices, triangles;
} mesh;

static void append(mesh_list *list, const void *item, size_t size)
{
    if (list->count < list->capacity)
        output_write_at(list->items, list->stride, list->count, item, size);
    list->count++;
}

/* The corners run anticlockwise. Two of them may coincide. */
static void add_quad(mesh *m, uint32_t part, const vec3 corners[4], const vec3 normals[4])
{
    uint32_t first = (uint32_t)m->vertices.count;
    for (size_t i = 0; i < 4; i++)
        append(&m->vertices, &(physim_billiards_vertex){.position = corners[i], normals[i]},
               sizeof(physim_billiards_vertex));
    for (uint32_t i = 1; i < 3; i++) {
        vec3 area =
            vec3_cross(vec3_sub(corners[i], corners[0]), vec3_sub(corners[i + 1], corners[0]));
        physim_billiards_triangle triangle = {.part = part, first, first + i, first + i + 1};
        if (0.5 * vec3_dot(area, normals[0]) > LEAST_AREA)
            append(&m->triangles, &triangle, sizeof triangle);
    }
}

/* `facing` is 1 for a top, or -1 for an underside whose corners run clockwise from above. */
static void add_level(mesh *m, uint32_t part, const vec2 plan[4], double height, double facing)
{
    vec3 corners[4], normals[4];
    for (size_t i = 0; i < 4; i++) {
        corners[i] = vec3_from_xy(plan[i], height);
        normals[i] = (vec3){.z = facing};
    }
    add_quad(m, part, corners, normals);
}

/* An upright face on a segment, which looks to its left or to its right. */
static void add_upright(mesh *m, uint32_t part, const segment *s, bool looks_left, double low,
                        double high)
{
    vec2 first = looks_left ? s->end : s->start;
    vec2 second = looks_left ? s->start : s->end;
    vec3 at_first = vec3_from_xy(looks_left ? s->end_normal : vec2_scale(-1, s->start_normal), 0);
    vec3 at_second = vec3_from_xy(looks_left ? s->start_normal : vec2_scale(-1, s->end_normal), 0);
    add_quad(m, part,
             (vec3[]){vec3_from_xy(first, low), vec3_from_xy(second, low),
                      vec3_from_xy(second, high), vec3_from_xy(first, high)},
             (vec3[]){at_first, at_second, at_second, at_first});
}

static double pocket_bottom(const mesh *m)
{
    return -POCKET_DEPTH * m->table->def.ball_radius;
}

static void add_levels_over(mesh *m, const segment *base)
{
    trapezoid t;
    for (double x = -NEVER; phy_plan_next_trapezoid(&m->plan, base, &x, &t);) {
        if (is_inside(t.inside, LOOP_OUTLINE) && t.inside.holes != 0)
            add_level(m, PHYSIM_BILLIARDS_PART_POCKET, t.corners, pocket_bottom(m), 1.0);
        else if (is_inside(t.inside, LOOP_OUTLINE))
            add_level(m, PHYSIM_BILLIARDS_PART_CLOTH, t.corners, 0.0, 1.0);
        else if (is_inside(t.inside, LOOP_FRAME))
            add_level(m,
                      is_inside(t.inside, LOOP_CUSHION_BACK) ? PHYSIM_BILLIARDS_PART_CUSHION
                                                             : PHYSIM_BILLIARDS_PART_RAIL,
                      t.corners, m->table->def.nose_height, 1.0);
    }
}

static bool passes_hole(const physim_billiards_table *table, const segment *s)
{
    vec2 run = vec2_sub(s->end, s->start);
    for (size_t i = 0; i < table->pocket_count; i++) {
        vec2 to_hole = vec2_sub(table->pockets[i].position, s->start);
        double share = lane_clamp(vec2_dot(to_hole, run) / vec2_length_squared(run), 0.0, 1.0);
        if (vec2_length(vec2_add_scaled(to_hole, -share, run)) < table->pockets[i].radius)
            return true;
    }
    return false;
}

static void add_wall(mesh *m, const segment *s)
{
    vec2 left = vec2_left(vec2_unit(vec2_sub(s->end, s->start)));
    vec2 beside = vec2_add_scaled(vec2_scale(0.5, vec2_add(s->start, s->end)), SIDE_STEP, left);
    bool looks_left = is_inside(phy_plan_enclosure(&m->plan, beside), LOOP_OUTLINE);
    bool is_back = m->table->edges[s->edge].kind == PHYSIM_BILLIARDS_EDGE_BACK;
    add_upright(m, is_back ? PHYSIM_BILLIARDS_PART_POCKET : PHYSIM_BILLIARDS_PART_CUSHION, s,
                looks_left, 0.0, m->table->def.nose_height);
    if (passes_hole(m->table, s))
        add_upright(m, PHYSIM_BILLIARDS_PART_POCKET, s, looks_left, pocket_bottom(m), 0.0);
}

static void add_uprights(mesh *m, const segment *s)
{
    if (s->loop == LOOP_FRAME)
        add_upright(m, PHYSIM_BILLIARDS_PART_RAIL, s, false,
                    pocket_bottom(m) - m->table->def.ball_radius, m->table->def.nose_height);
    else if (s->loop == LOOP_OUTLINE)
        add_wall(m, s);
    else if (s->loop >= LOOP_HOLE &&
             (is_inside(phy_plan_enclosure(&m->plan, s->start), LOOP_OUTLINE) ||
              is_inside(phy_plan_enclosure(&m->plan, s->end), LOOP_OUTLINE)))
        add_upright(m, PHYSIM_BILLIARDS_PART_POCKET, s, true, pocket_bottom(m), 0.0);
}

/* Fills the one of `m`'s lists that is the caller's. */
static physim_status build(mesh *m, const mesh_list *list, const char *field, size_t *count,
                           physim_error *error)
{
    const physim_billiards_table *table = m->table;
    TRY(check_present(table, "table", error));
    TRY(check_array(list->items, list->stride, list->capacity, field, error));
    phy_plan_draw(&m->plan, table);
    size_t bytes = m->plan.count * sizeof(segment);
    m->plan.segments = phy_allocate(&table->allocator, bytes, error);
    if (!m->plan.segments)
        return PHYSIM_OUT_OF_MEMORY;
    phy_plan_draw(&m->plan, table);

    for (size_t i = 0; i < m->plan.count; i++) {
        add_levels_over(m, &m->plan.segments[i]);
        add_uprights(m, &m->plan.segments[i]);
    }
    vec2 low = table->frame_low, high = table->frame_high;
    add_level(m, PHYSIM_BILLIARDS_PART_RAIL, (vec2[]){low, {low.x, high.y}, high, {high.x, low.y}},
              pocket_bottom(m) - table->def.ball_radius, -1.0);
    memory_release(&table->allocator, m->plan.segments, bytes);
    if (count)
        *count = list->count;
    return PHYSIM_OK;
}

physim_status physim_billiards_table_get_vertices(const physim_billiards_table *table,
                                                  physim_billiards_vertex *vertices, size_t stride,
                                                  size_t capacity, size_t *count,
                                                  physim_error *error)
{
    mesh m = {table, .vertices = {vertices, stride, capacity, 0}};
    return build(&m, &m.vertices, "vertices", count, error);
}

physim_status physim_billiards_table_get_triangles(const physim_billiards_table *table,
                                                   physim_billiards_triangle *triangles,
                                                   size_t stride, size_t capacity, size_t *count,
                                                   physim_error *error)
{
    mesh m = {table, .triangles = {triangles, stride, capacity, 0}};
    return build(&m, &m.triangles, "triangles", count, error);
}
