/*
 * The valid layout nearest to a given one, in the least squares of the balls' moves.
 *
 * Each round replaces every near obstacle by its tangent, which is the safe side of it, and
 * projects the layout onto those half-planes by Hildreth's method. The first rounds only make room.
 * The next also draw each ball back toward where it was given, which is projected gradient descent.
 */
#include "billiards/table/free_place.h"
#include "billiards/table/phase.h"
#include "core/maths/random.h"

/* m. It gives a direction to balls on one spot, and lets a row that is too long buckle. */
#define JITTER 1e-10

enum {
    CONTACTS_PER_BALL = 16,
    MAX_SWEEPS = 400,
    MAX_ROUNDS = 300,
    MAX_WORK = 40000000 /* pairs looked at in each of the three stages: about 0.1 s */
};

/* The half-plane normal . (a - b) >= least. For the table, b is a ball that is always at 0. */
typedef struct contact {
    uint32_t a, b;
    vec2 normal;
    double least;
    double push; /* m. Its multiplier: how far it has moved each ball. */
} contact;

typedef struct separation {
    const physim_billiards_table *table;
    physim_billiards_state *balls; /* as given, with real radii and heights */
    vec2 *places;
    uint32_t count;
    contact *contacts;
    size_t contact_count;
    double deepest; /* overlap among the contacts */
    size_t work;
    random_stream random;
} separation;

static void add_contact(separation *s, uint32_t a, uint32_t b, vec2 away, double gap)
{
    s->deepest = lane_max(s->deepest, -gap);
    if (gap > s->balls[a].radius || s->contact_count >= CONTACTS_PER_BALL * ((size_t)a + 1))
        return;
    vec2 jitter = {0};
    jitter.x = random_between(&s->random, -JITTER, JITTER);
    jitter.y = random_between(&s->random, -JITTER, JITTER);
    vec2 normal = vec2_unit(vec2_add(away, jitter));
    double least = vec2_dot(normal, vec2_sub(s->places[a], s->places[b])) - gap;
    s->contacts[s->contact_count++] = (contact){a, b, normal, least, 0.0};
}

/* False if the ball's centre is off the cloth, and the table has no place for it. */
static bool gather_table(separation *s, uint32_t i)
{
    const physim_billiards_table *table = s->table;
    double radius = s->balls[i].radius, height = s->balls[i].pose.position.z;
    bool is_down = height == radius;
    vec2 *place = &s->places[i];
    if (is_down && (phy_table_pocket_under(table, *place, ROUNDING_OVERLAP) >= 0 ||
                    !phy_walls_enclose(table->walls, table->wall_count, *place))) {
        placing anywhere = placing_anywhere(table, radius);
        s->deepest = NEVER;
        s->work += 100 * table->wall_count;
        if (!phy_place_nearest(&anywhere, place))
            return false;
    }

    uint16_t found[MAX_FIXTURES];
    size_t count =
        table_find_fixtures(table, box_of_circle(&table->grid, *place, 2.0 * radius), found);
    for (size_t k = 0; k < count; k++)
        if (found[k] < table->wall_count) {
            path still = {.position = vec3_from_xy(*place, height)};
            approach near = approach_wall(&table->walls[found[k]], &still, radius).near;
            add_contact(s, i, s->count, vec3_xy(near.away), near.gap);
        } else if (is_down) {
            const physim_billiards_pocket *pocket = &table->pockets[found[k] - table->wall_count];
            vec2 away = vec2_sub(*place, pocket->position);
            add_contact(s, i, s->count, away, vec2_length(away) - pocket->radius);
        }
    return true;
}

static bool gather_contacts(separation *s)
{
    s->contact_count = 0;
    s->deepest = 0.0;
    for (uint32_t i = 0; i < s->count; i++) {
        if (!is_in_play(s->balls[i].phase))
            continue;
        if (!gather_table(s, i))
            return false;
        for (uint32_t k = 0; k < i; k++) {
            vec2 away = vec2_sub(s->places[i], s->places[k]);
            double range = 2.0 * s->balls[i].radius + s->balls[k].radius;
            if (vec2_length_squared(away) > square(range) || !is_in_play(s->balls[k].phase))
                continue;
            double touching = touching_distance(&s->balls[i], &s->balls[k]);
            if (touching > 0.0)
                add_contact(s, i, k, away, vec2_length(away) - touching);
        }
        s->work += i / 4 + s->table->wall_count;
    }
    return true;
}

static void project(separation *s, int most_sweeps)
{
    double largest_change = NEVER;
    for (int sweep = 0; sweep < most_sweeps && largest_change > 0.01 * TOUCHING_GAP; sweep++) {
        largest_change = 0.0;
        for (contact *c = s->contacts; c < s->contacts + s->contact_count; c++) {
            vec2 *a = &s->places[c->a], *b = &s->places[c->b];
            bool is_pair = c->b < s->count;
            double shortfall = c->least - vec2_dot(c->normal, vec2_sub(*a, *b));
            double change = lane_max(is_pair ? 0.5 * shortfall : shortfall, -c->push);
            c->push += change;
            *a = vec2_add_scaled(*a, change, c->normal);
            if (is_pair)
                *b = vec2_add_scaled(*b, -change, c->normal);
            largest_change = lane_max(largest_change, fabs(change));
        }
        s->work += s->contact_count;
    }
}

/* Pushes the balls apart until none overlaps. False if they still do. */
static bool make_room(separation *s)
{
    s->work = 0;
    for (int round = 0; gather_contacts(s); round++) {
        if (s->deepest <= TOUCHING_GAP || round == 10 * MAX_ROUNDS || s->work > MAX_WORK)
            return s->deepest <= 0.5 * ROUNDING_OVERLAP;
        /* Tangents of deep overlaps may contradict each other, and are soon out of date. */
        project(s, s->deepest > 0.1 * s->table->def.ball_radius ? 4 : MAX_SWEEPS / 10);
    }
    return false;
}

static vec2 way_back(const separation *s, uint32_t i)
{
    return vec2_sub(vec3_xy(s->balls[i].pose.position), s->places[i]);
}

static double furthest_move(const separation *s, double *sum_of_squares)
{
    double furthest = 0.0;
    *sum_of_squares = 0.0;
    for (uint32_t i = 0; i < s->count; i++) {
        furthest = lane_max(furthest, vec2_length(way_back(s, i)));
        *sum_of_squares += vec2_length_squared(way_back(s, i));
    }
    return furthest;
}

static void draw_back(separation *s)
{
    /* Short enough that no ball gets to an obstacle that was not gathered. */
    double longest_step = 0.2 * s->table->def.ball_radius;
    double cost = NEVER;
    s->work = 0;
    for (int round = 0; round < MAX_ROUNDS && s->work < MAX_WORK; round++) {
        double earlier_cost = cost;
        double share = longest_step / lane_max(furthest_move(s, &cost), longest_step);
        if (fabs(earlier_cost - cost) <= 1e-10 * cost || !gather_contacts(s))
            return;
        for (uint32_t i = 0; i < s->count; i++)
            s->places[i] = vec2_add_scaled(s->places[i], share, way_back(s, i));
        project(s, MAX_SWEEPS);
    }
}

static physim_status read_balls(separation *s, const physim_billiards_state *balls, size_t stride,
                                physim_error *error)
{
    TRY(phy_balls_copy(s->balls, balls, stride, s->count, error));
    for (uint32_t i = 0; i < s->count; i++) {
        physim_billiards_state *ball = &s->balls[i];
        TRY_AT(i, error, phy_complete_size(&s->table->def, ball, error));
        if (ball->pose.position.z <= ball->radius + ROUNDING_OVERLAP &&
            !phy_is_tipping_in(s->table, ball))
            ball->pose.position.z = ball->radius;
        s->places[i] = vec3_xy(ball->pose.position);
    }
    s->places[s->count] = (vec2){0};
    return PHYSIM_OK;
}

static void write_balls(const separation *s, physim_billiards_state *balls, size_t stride)
{
    for (uint32_t i = 0; i < s->count; i++) {
        physim_billiards_state *given = (void *)((char *)balls + i * stride);
        vec3 *position = &given->pose.position;
        if (!is_in_play(given->phase))
            continue;
        /* One that is in the slate, or has been moved off a pocket's lip, stands on the cloth. */
        physim_billiards_state moved = s->balls[i];
        moved.pose.position = vec3_from_xy(s->places[i], position->z);
        bool is_sunk = position->z != 0.0 && position->z < moved.radius - ROUNDING_OVERLAP &&
                       !phy_is_tipping_in(s->table, &moved);
        *position = vec3_from_xy(s->places[i], is_sunk ? moved.radius : position->z);
    }
}

static physim_status find_places(separation *s, physim_error *error)
{
    if (gather_contacts(s) && s->deepest <= ROUNDING_OVERLAP)
        return PHYSIM_OK;
    if (make_room(s)) {
        draw_back(s);
        if (make_room(s))
            return PHYSIM_OK;
    }
    return FAIL(error, PHYSIM_INVALID, "balls",
                "has %u balls, too crowded to part; there must be room for them on the table",
                (unsigned)s->count);
}

physim_status physim_billiards_separate(const physim_billiards_table *table,
                                        physim_billiards_state *balls, size_t ball_stride,
                                        size_t ball_count, physim_error *error)
{
    TRY(check_present(table, "table", error));
    TRY(check_count(ball_count, 1, PHYSIM_BILLIARDS_MAX_BALLS, "ball_count", error));
    size_t bytes = ball_count * (sizeof *balls + CONTACTS_PER_BALL * sizeof(contact)) +
                   (ball_count + 1) * sizeof(vec2);
    separation s = {table, phy_allocate(&table->allocator, bytes, error),
                    .count = (uint32_t)ball_count};
    if (!s.balls)
        return PHYSIM_OUT_OF_MEMORY;
    s.places = (void *)(s.balls + ball_count);
    s.contacts = (void *)(s.places + ball_count + 1);

    physim_status status = read_balls(&s, balls, ball_stride, error);
    if (status == PHYSIM_OK)
        status = find_places(&s, error);
    if (status == PHYSIM_OK)
        write_balls(&s, balls, ball_stride);
    memory_release(&table->allocator, s.balls, bytes);
    return status;
}
