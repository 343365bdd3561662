/*
 * The outline of a rectangular table. One quadrant is drawn and the others are its reflections,
 * so the table is symmetric to the last bit.
 */
#include "billiards/table/table.h"

#define SQRT_HALF 0.70710678118654752

/* m. The shortest piece worth an edge of its own. */
#define SHORTEST_PIECE 0.001

/* Of a pocket's hole, over its mouth: wide enough that no ball can sit beside the hole. */
#define HOLE_RADIUS_SHARE 0.55

typedef struct vertex {
    vec2 point;
    double trim;  /* how much of each neighbouring edge its rounding takes */
    double sweep; /* of the rounding */
    bool is_deep; /* at the back of a pocket */
} vertex;

typedef struct chain {
    vertex vertices[24];
    size_t count;
} chain;

/* One side of a pocket. */
typedef struct jaw {
    vertex tip;   /* but for its place */
    vec2 run;     /* from the tip to the back: along the cushion, and out of the table */
    double width; /* of the pocket at its narrowest */
} jaw;

/* `splay` is the angle from the cushion to the pocket's axis. */
static jaw shape_jaw(double mouth, double angle, double shelf, double rounding, double splay,
                     double ball_radius)
{
    double turn = PI - angle;
    double trim = rounding * math_tan(0.5 * turn);
    if (trim < SHORTEST_PIECE)
        trim = 0.0;
    /* Deep enough that a ball drops before it can reach the back. */
    double length = lane_max(shelf + 2.5 * ball_radius, trim + ball_radius);
    double narrowing = 2.0 * length * math_sin(splay - turn);
    return (jaw){.tip = {.trim = trim, .sweep = -turn},
                 .run = vec2_scale(length, vec2_from_angle(turn)),
                 .width = mouth - lane_max(narrowing, 0.0)};
}

static physim_status check_jaw(const jaw *j, double mouth, double ball_radius, const char *field,
                               physim_error *error)
{
    if (mouth == 0.0 || j->width > 2.0 * ball_radius)
        return PHYSIM_OK;
    return FAIL(error, PHYSIM_INVALID, field,
                "is %g m; it must be 0, or over %g m for a ball to pass between the jaws", mouth,
                mouth - j->width + 2.0 * ball_radius);
}

static void add_tip(chain *quadrant, const jaw *j, vec2 point)
{
    vertex tip = j->tip;
    tip.point = point;
    quadrant->vertices[quadrant->count++] = tip;
}

static void add_deep(chain *quadrant, vec2 tip, vec2 run)
{
    quadrant->vertices[quadrant->count++] = (vertex){vec2_add(tip, run), .is_deep = true};
}

/* The vertices with positive x and y, anticlockwise. */
static chain draw_quadrant(const physim_billiards_table_def *def, const jaw *corner,
                           const jaw *side)
{
    chain quadrant = {0};
    vec2 half = {0.5 * def->length, 0.5 * def->width};
    if (def->corner_mouth > 0.0) {
        vec2 on_end = {half.x, half.y - SQRT_HALF * def->corner_mouth};
        vec2 on_side = {half.x - SQRT_HALF * def->corner_mouth, half.y};
        add_tip(&quadrant, corner, on_end);
        add_deep(&quadrant, on_end, (vec2){corner->run.y, corner->run.x});
        add_deep(&quadrant, on_side, corner->run);
        add_tip(&quadrant, corner, on_side);
    } else {
        quadrant.vertices[quadrant.count++] = (vertex){.point = half};
    }
    if (def->side_mouth > 0.0) {
        vec2 tip = {0.5 * def->side_mouth, half.y};
        add_tip(&quadrant, side, tip);
        add_deep(&quadrant, tip, (vec2){-side->run.x, side->run.y});
    }
    return quadrant;
}

static chain reflect_quadrant(const chain *quadrant)
{
    static const vec2 signs[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    chain whole = {0};
    for (size_t q = 0; q < COUNT_OF(signs); q++)
        for (size_t i = 0; i < quadrant->count; i++) {
            vertex v = quadrant->vertices[q % 2 == 0 ? i : quadrant->count - 1 - i];
            v.point = (vec2){signs[q].x * v.point.x, signs[q].y * v.point.y};
            whole.vertices[whole.count++] = v;
        }
    return whole;
}

/* Where the edge from `from` toward `to` begins, past the rounding. */
static vec2 trimmed(const vertex *from, const vertex *to)
{
    return vec2_add_scaled(from->point, from->trim, vec2_unit(vec2_sub(to->point, from->point)));
}

static void add_edge(outline *shape, uint32_t kind, vec2 start, vec2 end, double sweep)
{
    shape->edges[shape->edge_count++] =
        (physim_billiards_edge){sizeof(physim_billiards_edge), kind, start, end, sweep};
}

static void join_vertices(const chain *whole, outline *shape)
{
    static const uint32_t kinds_by_depth[] = {
        PHYSIM_BILLIARDS_EDGE_CUSHION, PHYSIM_BILLIARDS_EDGE_JAW, PHYSIM_BILLIARDS_EDGE_BACK};
    for (size_t i = 0; i < whole->count; i++) {
        const vertex *previous = &whole->vertices[(i + whole->count - 1) % whole->count];
        const vertex *v = &whole->vertices[i];
        const vertex *next = &whole->vertices[(i + 1) % whole->count];
        if (v->trim > 0.0)
            add_edge(shape, PHYSIM_BILLIARDS_EDGE_JAW, trimmed(v, previous), trimmed(v, next),
                     v->sweep);
        add_edge(shape, kinds_by_depth[v->is_deep + next->is_deep], trimmed(v, next),
                 trimmed(next, v), 0.0);
    }
}

static void add_pockets(const physim_billiards_table_def *def, outline *shape)
{
    static const vec2 places[] = {{-1, -1}, {0, -1}, {1, -1}, {1, 1}, {0, 1}, {-1, 1}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        bool is_corner = places[i].x != 0.0;
        double mouth = is_corner ? def->corner_mouth : def->side_mouth;
        double radius = HOLE_RADIUS_SHARE * mouth;
        double beyond = is_corner ? SQRT_HALF * (def->corner_shelf + radius - 0.5 * mouth)
                                  : def->side_shelf + radius;
        vec2 centre = {places[i].x * (0.5 * def->length + beyond),
                       places[i].y * (0.5 * def->width + beyond)};
        if (mouth > 0.0)
            shape->pockets[shape->pocket_count++] =
                (physim_billiards_pocket){sizeof(physim_billiards_pocket), 0, centre, radius};
    }
}

/* How much of a cushion a pocket takes, if there is one. */
static double cushion_taken(const jaw *j, double opening)
{
    return opening > 0.0 ? opening + j->tip.trim : 0.0;
}

physim_status phy_outline_draw(const physim_billiards_table_def *def, outline *shape,
                               physim_error *error)
{
    jaw corner = shape_jaw(def->corner_mouth, def->corner_angle, def->corner_shelf,
                           def->corner_rounding, PI / 4, def->ball_radius);
    jaw side = shape_jaw(def->side_mouth, def->side_angle, def->side_shelf, def->side_rounding,
                         PI / 2, def->ball_radius);
    TRY(check_jaw(&corner, def->corner_mouth, def->ball_radius, "table.corner_mouth", error));
    TRY(check_jaw(&side, def->side_mouth, def->ball_radius, "table.side_mouth", error));

    double by_corner = cushion_taken(&corner, SQRT_HALF * def->corner_mouth) + def->ball_radius;
    double by_side = cushion_taken(&side, 0.5 * def->side_mouth);
    TRY(check_range(def->length, 2.0 * (by_corner + by_side), 100, "table.length", "m", error));
    TRY(check_range(def->width, 2.0 * by_corner, 100, "table.width", "m", error));

    chain quadrant = draw_quadrant(def, &corner, &side);
    chain whole = reflect_quadrant(&quadrant);
    shape->edge_count = 0;
    shape->pocket_count = 0;
    join_vertices(&whole, shape);
    add_pockets(def, shape);
    return PHYSIM_OK;
}
