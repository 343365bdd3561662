#include "billiards/table/layout.h"

#include "billiards/table/ground.h"
#include "billiards/table/phase.h"

#define HOW_TO_MEND ", as physim_billiards_separate() would leave it"

/* Of the table's ball. */
#define LARGEST_RADIUS 2.0

enum {
    /* Draws for a noisy ball's place. One frozen to a cushion finds none once in 2^32 samples. */
    MAX_DRAWS = 32,
    /* Trying every pair of these is quicker than filing them. */
    FEW_BALLS = 16
};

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
const schema phy_state_schema = SCHEMA("ball", physim_billiards_state, state_fields);

void physim_billiards_state_init(physim_billiards_state *state, size_t size)
{
    schema_init(&phy_state_schema, state, size);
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
            return FAIL(
                error, PHYSIM_INVALID, "ball.pose.position",
                "is (%g, %g) m, %g m into edge %u; it must be within %g m of clear" HOW_TO_MEND,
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
                        "is (%g, %g) m, %s; it must have a phase out of play, or be on the "
                        "cloth" HOW_TO_MEND,
                        position.x, position.y, pocket >= 0 ? "in a pocket" : "off the table");
    }
    return check_cushions(table, position, ball->radius, error);
}

physim_status phy_complete_size(const physim_billiards_table_def *def, physim_billiards_state *ball,
                                physim_error *error)
{
    ball->radius = ball->radius == 0.0 ? def->ball_radius : ball->radius;
    ball->mass = ball->mass == 0.0 ? def->ball_mass : ball->mass;
    TRY(check_range(ball->radius, 0.5 * def->ball_radius, LARGEST_RADIUS * def->ball_radius,
                    "ball.radius", "m", error));
    return check_range(ball->mass, 0.1 * def->ball_mass, 10.0 * def->ball_mass, "ball.mass", "kg",
                       error);
}

bool phy_is_tipping_in(const physim_billiards_table *table, const physim_billiards_state *ball)
{
    vec3 position = ball->pose.position;
    return position.z > 0.0 && position.z < ball->radius - ROUNDING_OVERLAP &&
           phy_ground_under(table, vec3_xy(position), false).kind == GROUND_HOLE;
}

static physim_status complete_ball(const physim_billiards_table *table,
                                   physim_billiards_state *ball, physim_error *error)
{
    double *height = &ball->pose.position.z;
    TRY(phy_complete_size(&table->def, ball, error));
    if (!is_in_play(ball->phase))
        return PHYSIM_OK;

    if (*height == 0.0 || fabs(*height - ball->radius) <= ROUNDING_OVERLAP)
        *height = ball->radius;
    if (*height < ball->radius && !phy_is_tipping_in(table, ball))
        return FAIL(
            error, PHYSIM_INVALID, "ball.pose.position.z",
            "is %g m; it must be 0 for on the cloth, or at least the radius, %g m" HOW_TO_MEND,
            *height, ball->radius);
    return phy_check_placement(table, ball, error);
}

/* Balls filed by the square of the cloth that they are over. Squares share a few buckets. */
typedef struct ball_index {
    double squares_per_metre;
    uint32_t bucket_mask;
    uint16_t first[2 * PHYSIM_BILLIARDS_MAX_BALLS]; /* in each bucket, counting from 1 */
    uint16_t next[PHYSIM_BILLIARDS_MAX_BALLS];
} ball_index;

/* `shift` is in squares. The large offset makes truncation round down. */
static uint32_t square_of(const ball_index *index, double coordinate, double shift)
{
    return (uint32_t)(coordinate * index->squares_per_metre + (shift + 1e7));
}

static uint16_t *bucket_of(ball_index *index, uint32_t column, uint32_t row)
{
    return &index->first[(column + 37 * row) & index->bucket_mask];
}

static physim_status check_apart(const layout *l, size_t later, size_t earlier, physim_error *error)
{
    const physim_billiards_state *a = &l->balls[later];
    const physim_billiards_state *b = &l->balls[earlier];
    vec3 apart = vec3_sub(a->pose.position, b->pose.position);
    double reach = a->radius + b->radius;
    if (vec3_length_squared(apart) >= square(reach - ROUNDING_OVERLAP))
        return PHYSIM_OK;
    phy_error_set(error, PHYSIM_INVALID, "ball.pose.position",
                  "is (%g, %g) m, %g m into ball %u; it must be within %g m of clear" HOW_TO_MEND,
                  a->pose.position.x, a->pose.position.y, reach - vec3_length(apart),
                  (unsigned)earlier, ROUNDING_OVERLAP);
    phy_error_at_index(error, later);
    return PHYSIM_INVALID;
}

/* A square is two of the largest balls wide, so all that a ball can touch lies in four of them. */
static void open_index(ball_index *index, size_t ball_count, double largest_radius)
{
    index->squares_per_metre = 0.25 / largest_radius;
    index->bucket_mask = 255;
    while (index->bucket_mask < ball_count)
        index->bucket_mask = 2 * index->bucket_mask + 1;
    memset(index->first, 0, (index->bucket_mask + 1) * sizeof *index->first);
}

static uint16_t *bucket_under(ball_index *index, vec3 place)
{
    return bucket_of(index, square_of(index, place.x, 0.0), square_of(index, place.y, 0.0));
}

static void file_ball(ball_index *index, const layout *l, size_t i)
{
    uint16_t *bucket = bucket_under(index, l->balls[i].pose.position);
    index->next[i] = *bucket;
    *bucket = (uint16_t)(i + 1);
}

static void unfile_ball(ball_index *index, const layout *l, size_t i)
{
    uint16_t *link = bucket_under(index, l->balls[i].pose.position);
    while (*link != i + 1)
        link = &index->next[*link - 1];
    *link = index->next[i];
}

/* Checks a ball against all that are filed. */
ALWAYS_INLINE physim_status check_clear(ball_index *index, const layout *l, size_t i,
                                        physim_error *error)
{
    uint32_t column = square_of(index, l->balls[i].pose.position.x, -0.5);
    uint32_t row = square_of(index, l->balls[i].pose.position.y, -0.5);
    for (uint32_t corner = 0; corner < 4; corner++)
        for (size_t k = *bucket_of(index, column + corner % 2, row + corner / 2); k > 0;
             k = index->next[k - 1])
            TRY(check_apart(l, i, k - 1, error));
    return PHYSIM_OK;
}

/* Seen from above, the square of the least distance between two centres. It needs no branch. */
static double least_spacing(const layout *l)
{
    double least = NEVER;
    for (size_t i = 1; i < l->count; i++) {
        double nearest = NEVER;
        for (size_t k = 0; k < i; k++)
            nearest =
                lane_min(nearest, vec2_length_squared(vec3_xy(vec3_sub(
                                      l->balls[i].pose.position, l->balls[k].pose.position))));
        least = lane_min(least, nearest);
    }
    return least;
}

static physim_status check_overlaps(const layout *l, double largest_radius, physim_error *error)
{
    if (l->count <= FEW_BALLS &&
        least_spacing(l) >= square(2.0 * largest_radius - ROUNDING_OVERLAP))
        return PHYSIM_OK;
    ball_index index;
    open_index(&index, l->count, largest_radius);
    for (size_t i = 0; i < l->count; i++)
        if (is_in_play(l->balls[i].phase)) {
            TRY(check_clear(&index, l, i, error));
            file_ball(&index, l, i);
        }
    return PHYSIM_OK;
}

physim_status phy_balls_copy(physim_billiards_state *copies, const physim_billiards_state *balls,
                             size_t stride, size_t count, physim_error *error)
{
    TRY(check_array(balls, stride, count, "balls", error));
    for (size_t i = 0; i < count; i++) {
        physim_billiards_state spare;
        const physim_billiards_state *given =
            schema_view_at(&phy_state_schema, balls, stride, i, &spare, error);
        if (!given)
            return PHYSIM_INVALID;
        copies[i] = *given;
    }
    return PHYSIM_OK;
}

physim_status phy_layout_complete(layout *l, const physim_billiards_table *table,
                                  physim_error *error)
{
    double largest_radius = 0.0;
    for (size_t i = 0; i < l->count; i++) {
        TRY_AT(i, error, complete_ball(table, &l->balls[i], error));
        largest_radius = lane_max(largest_radius, l->balls[i].radius);
    }
    return check_overlaps(l, largest_radius, error);
}

physim_status phy_layout_read(layout *l, const physim_billiards_table *table,
                              const physim_billiards_state *balls, size_t stride, size_t count,
                              const physim_allocator *allocator, physim_error *error)
{
    TRY(check_present(table, "table", error));
    TRY(check_count(count, 1, PHYSIM_BILLIARDS_MAX_BALLS, "ball_count", error));
    TRY(buffer_reserve(&l->storage, count * sizeof *balls, allocator, error));
    l->balls = l->storage.data;
    l->count = count;
    TRY(phy_balls_copy(l->balls, balls, stride, count, error));
    return phy_layout_complete(l, table, error);
}

/* Redraws a ball, which is not filed, until it fits. One that is hemmed in stays as it was. */
static void shake_ball(layout *l, size_t i, ball_index *index, const physim_billiards_table *table,
                       const struct_noise *noise, random_stream stream)
{
    physim_billiards_state *ball = &l->balls[i];
    const physim_billiards_state given = *ball;
    for (int draw = 0; draw < MAX_DRAWS; draw++) {
        phy_noise_add(noise, &stream, ball);
        if (ball->pose.position.z == given.radius)
            ball->pose.position.z = 0.0; /* on the cloth, whatever its radius now */
        if (complete_ball(table, ball, NULL) == PHYSIM_OK &&
            check_clear(index, l, i, NULL) == PHYSIM_OK)
            return;
        *ball = given;
    }
}

physim_status phy_layout_shake(layout *l, const layout *given, const physim_billiards_table *table,
                               const struct_noise *noises, size_t noise_count, uint64_t seed)
{
    size_t bytes = given->count * sizeof *given->balls;
    TRY(buffer_reserve(&l->storage, bytes, &table->allocator, NULL));
    l->balls = memcpy(l->storage.data, given->balls, bytes);
    l->count = given->count;

    ball_index index;
    open_index(&index, l->count, LARGEST_RADIUS * table->def.ball_radius);
    for (size_t i = 0; i < l->count; i++)
        if (is_in_play(l->balls[i].phase))
            file_ball(&index, l, i);
    for (size_t i = 0; i < noise_count; i++)
        if (noises[i].count > 0 && is_in_play(l->balls[i].phase)) {
            unfile_ball(&index, l, i);
            shake_ball(l, i, &index, table, &noises[i], random_open(seed, i));
            file_ball(&index, l, i);
        }
    return PHYSIM_OK;
}
