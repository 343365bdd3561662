#include "billiards/shot/layout.h"

#include "billiards/engine/motion.h"
#include "core/schema.h"

/* m. Single-precision coordinates from a game engine are good to a tenth of this. */
#define ROUNDING_OVERLAP 1e-6

#define STATE_FIELD(...) REAL_FIELD(physim_billiards_state, __VA_ARGS__)

static const schema_field state_fields[] = {
    UINT_FIELD(physim_billiards_state, phase, 0, PHYSIM_BILLIARDS_PHASE_OFF_TABLE, 0),
    VEC3_FIELDS(physim_billiards_state, pose.position, "m", 1e4),
    VEC3_FIELDS(physim_billiards_state, pose.velocity, "m/s", 1e3),
    VEC3_FIELDS(physim_billiards_state, pose.spin, "rad/s", 1e5),
    VEC3_FIELDS(physim_billiards_state, pose.orientation, "", 1e3),
    STATE_FIELD(pose.orientation.w, "", -1e3, 1e3, 1),
    STATE_FIELD(radius, "m", 0, 0.4, 0),
    STATE_FIELD(mass, "kg", 0, 100, 0),
};
static const schema state_schema = SCHEMA("ball", physim_billiards_state, state_fields);

void physim_billiards_state_init(physim_billiards_state *state, size_t size)
{
    schema_init(&state_schema, state, size);
}

static physim_status check_cushions(const physim_billiards_table *table, vec3 position,
                                    double radius, physim_error *error)
{
    uint16_t found[MAX_FIXTURES];
    size_t count =
        table_find_walls(table, box_of_circle(&table->grid, vec3_xy(position), radius), found);
    for (size_t i = 0; i < count; i++) {
        const wall *w = &table->walls[found[i]];
        double overlap = -wall_gap(w, position, radius);
        if (overlap > ROUNDING_OVERLAP)
            return FAIL(error, PHYSIM_INVALID, "ball.pose.position",
                        "is (%g, %g) m, %g m into edge %u; it may overlap a cushion by up to %g m",
                        position.x, position.y, overlap, (unsigned)w->edge, ROUNDING_OVERLAP);
    }
    return PHYSIM_OK;
}

physim_status phy_check_placement(const physim_billiards_table *table,
                                  const physim_billiards_state *ball, physim_error *error)
{
    vec3 position = ball->pose.position;
    vec2 open = open_cloth_limits(&table->open, ball->radius);
    if (fabs(position.x) <= open.x && fabs(position.y) <= open.y)
        return PHYSIM_OK;

    /* A ball in the air may be anywhere: it leaves play when it comes down. */
    if (position.z == ball->radius) {
        int32_t pocket = phy_table_pocket_under(table, vec3_xy(position), ROUNDING_OVERLAP);
        if (pocket >= 0 || !phy_walls_enclose(table->walls, table->wall_count, vec3_xy(position)))
            return FAIL(error, PHYSIM_INVALID, "ball.pose.position",
                        "is (%g, %g) m, %s; it must be on the cloth, or have a phase out of play",
                        position.x, position.y, pocket >= 0 ? "in a pocket" : "off the table");
    }
    return check_cushions(table, position, ball->radius, error);
}

static physim_status complete_ball(const physim_billiards_table *table,
                                   physim_billiards_state *ball, physim_error *error)
{
    const physim_billiards_table_def *def = &table->def;
    double *height = &ball->pose.position.z;
    ball->radius = ball->radius == 0.0 ? def->ball_radius : ball->radius;
    ball->mass = ball->mass == 0.0 ? def->ball_mass : ball->mass;
    TRY(check_range(ball->radius, 0.5 * def->ball_radius, 2.0 * def->ball_radius, "ball.radius",
                    "m", error));
    TRY(check_range(ball->mass, 0.1 * def->ball_mass, 10.0 * def->ball_mass, "ball.mass", "kg",
                    error));
    if (!is_in_play(ball->phase))
        return PHYSIM_OK;

    if (*height == 0.0 || fabs(*height - ball->radius) <= ROUNDING_OVERLAP)
        *height = ball->radius;
    if (*height < ball->radius)
        return FAIL(error, PHYSIM_INVALID, "ball.pose.position.z",
                    "is %g m; it must be 0 for on the cloth, or at least the radius, %g m", *height,
                    ball->radius);
    return phy_check_placement(table, ball, error);
}

/* Checks a ball against those before it, and adds its box to theirs. */
static physim_status check_neighbours(const layout *l, const box_grid *grid, size_t index,
                                      box *boxes, physim_error *error)
{
    const physim_billiards_state *ball = &l->balls[index];
    boxes[index] = is_in_play(ball->phase)
                       ? box_of_circle(grid, vec3_xy(ball->pose.position), ball->radius)
                       : EMPTY_BOX;
    uint16_t found[PHYSIM_BILLIARDS_MAX_BALLS];
    size_t count = box_find_overlaps(boxes[index], boxes, index, found);
    for (size_t i = 0; i < count; i++) {
        const physim_billiards_state *other = &l->balls[found[i]];
        double overlap = ball->radius + other->radius -
                         vec3_length(vec3_sub(ball->pose.position, other->pose.position));
        if (overlap > ROUNDING_OVERLAP)
            return FAIL(error, PHYSIM_INVALID, "ball.pose.position",
                        "is (%g, %g) m, %g m into ball %u; balls may overlap by up to %g m",
                        ball->pose.position.x, ball->pose.position.y, overlap, (unsigned)found[i],
                        ROUNDING_OVERLAP);
    }
    return PHYSIM_OK;
}

physim_status phy_layout_read(layout *l, const physim_billiards_table *table,
                              const physim_billiards_state *balls, size_t stride, size_t count,
                              const physim_allocator *allocator, physim_error *error)
{
    TRY(check_present(table, "table", error));
    TRY(check_count(count, 1, PHYSIM_BILLIARDS_MAX_BALLS, "ball_count", error));
    TRY(check_array(balls, stride, count, "balls", error));
    TRY(buffer_reserve(&l->storage, count * (sizeof *balls + sizeof(box)), allocator, error));
    l->balls = l->storage.data;
    l->count = count;

    box *boxes = (box *)(l->balls + count);
    for (size_t i = 0; i < count; i++) {
        physim_billiards_state spare;
        const physim_billiards_state *given =
            schema_view_at(&state_schema, balls, stride, i, &spare, error);
        if (!given)
            return PHYSIM_INVALID;
        l->balls[i] = *given;
        if (complete_ball(table, &l->balls[i], error) != PHYSIM_OK ||
            check_neighbours(l, &table->grid, i, boxes, error) != PHYSIM_OK) {
            phy_error_at_index(error, i);
            return PHYSIM_INVALID;
        }
    }
    return PHYSIM_OK;
}
