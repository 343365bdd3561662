/* The opening position of each game. */
#include "billiards/table/free_place.h"
#include "billiards/table/marks.h"
#include "core/abi/output_list.h"
#include "core/maths/random.h"

enum {
    MOST_BALLS = 22
};

static const schema_field rack_fields[] = {
    UINT_FIELD(physim_billiards_rack_def, game, 0, PHYSIM_BILLIARDS_GAME_THREE_CUSHION, 0),
    REAL_FIELD(physim_billiards_rack_def, gap, "m", 0, 0.005, 0.00001),
};
static const schema rack_schema = SCHEMA("rack", physim_billiards_rack_def, rack_fields);

/* The balls in each row of a pack, from the apex, and their numbers in the same order. */
typedef struct pack {
    uint8_t rows[5];
    uint8_t numbers[15];
} pack;

static const pack pool_packs[] = {
    [PHYSIM_BILLIARDS_GAME_EIGHT_BALL] = {{1, 2, 3, 4, 5},
                                          {1, 9, 2, 3, 8, 10, 11, 4, 12, 5, 6, 13, 7, 14, 15}},
    [PHYSIM_BILLIARDS_GAME_NINE_BALL] = {{1, 2, 3, 2, 1}, {1, 3, 4, 5, 9, 6, 7, 8, 2}},
    [PHYSIM_BILLIARDS_GAME_TEN_BALL] = {{1, 2, 3, 4}, {1, 4, 5, 6, 10, 7, 2, 8, 9, 3}},
};
static const pack reds = {{1, 2, 3, 4, 5}, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}};

typedef struct rack {
    vec2 places[MOST_BALLS];
    size_t count;
} rack;

void physim_billiards_rack_def_init(physim_billiards_rack_def *def, size_t size)
{
    phy_schema_init(&rack_schema, def, size);
}

/* The lattice leaves the mean gap all round, and each ball strays by up to half of it. */
static void add_pack(rack *r, const pack *p, double apex, double radius,
                     const physim_billiards_rack_def *def)
{
    random_stream random = random_open(def->seed, 0);
    double pitch = 2.0 * radius + def->gap;
    size_t placed = 0;
    for (size_t row = 0; row < COUNT_OF(p->rows); row++)
        for (int i = 0; i < p->rows[row]; i++) {
            vec2 site = {apex + (double)row * pitch * sqrt(0.75),
                         (i - 0.5 * (p->rows[row] - 1)) * pitch};
            double stray = 0.5 * def->gap * sqrt(random_uniform(&random));
            vec2 direction = vec2_from_angle(random_between(&random, -PI, PI));
            r->places[p->numbers[placed++]] = vec2_add_scaled(site, stray, direction);
        }
    r->count += placed;
}

static void swap_numbers(pack *p, uint32_t a, uint32_t b)
{
    uint8_t number = p->numbers[a];
    p->numbers[a] = p->numbers[b];
    p->numbers[b] = number;
}

/* In any order, but for the apex, the middle, and at eight-ball a corner for each group. */
static pack shuffle_pack(const physim_billiards_rack_def *def)
{
    enum {
        MIDDLE = 4,
        LEFT_CORNER = 10,
        RIGHT_CORNER = 14
    };
    static const uint8_t counts[] = {15, 9, 10};
    random_stream random = random_open(def->seed, 1);
    pack p = pool_packs[def->game];
    do {
        for (uint32_t i = counts[def->game] - 1u; i > 1; i--) {
            uint32_t other = 1 + random_below(&random, i - (i > MIDDLE));
            if (i != MIDDLE)
                swap_numbers(&p, i, other + (other >= MIDDLE));
        }
    } while (def->game == PHYSIM_BILLIARDS_GAME_EIGHT_BALL &&
             (p.numbers[LEFT_CORNER] < 8) == (p.numbers[RIGHT_CORNER] < 8));
    return p;
}

/* The cue ball on the head spot. On the foot spot is the apex, or at nine-ball the nine. */
static rack rack_pool(const physim_billiards_table_def *table, const physim_billiards_rack_def *def)
{
    rack r = {.places = {head_spot(table)}, .count = 1};
    pack p = shuffle_pack(def);
    double apex = foot_spot(table).x;
    if (def->game == PHYSIM_BILLIARDS_GAME_NINE_BALL)
        apex -= sqrt(3.0) * (2.0 * table->ball_radius + def->gap);
    add_pack(&r, &p, apex, table->ball_radius, def);
    return r;
}

/* The cue ball is between yellow and brown. */
static rack rack_snooker(const physim_billiards_table_def *table,
                         const physim_billiards_rack_def *def)
{
    rack r = {.places = {{colour_spot(table, BROWN).x, -0.5 * d_radius(table)}}, .count = 7};
    for (uint32_t colour = YELLOW; colour <= BLACK; colour++)
        r.places[colour] = colour_spot(table, colour);
    /* As near the pink as can be without touching it. */
    double apex = r.places[PINK].x + 2.0 * table->ball_radius + def->gap + 0.001;
    add_pack(&r, &reds, apex, table->ball_radius, def);
    return r;
}

/* Yellow on the head spot, white beside it, and red on the foot spot. */
static rack rack_three_cushion(const physim_billiards_table_def *table)
{
    return (rack){{starting_spot(table, -1.0), head_spot(table), foot_spot(table)}, 3};
}

physim_status physim_billiards_rack(const physim_billiards_table *table,
                                    const physim_billiards_rack_def *def,
                                    physim_billiards_state *balls, size_t stride, size_t capacity,
                                    size_t *count, physim_error *error)
{
    physim_billiards_rack_def full;
    TRY(check_present(table, "table", error));
    TRY(schema_read(&rack_schema, def, &full, error));
    rack r = full.game == PHYSIM_BILLIARDS_GAME_SNOOKER         ? rack_snooker(&table->def, &full)
             : full.game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION ? rack_three_cushion(&table->def)
                                                                : rack_pool(&table->def, &full);

    physim_billiards_state states[MOST_BALLS];
    placing among = placing_anywhere(table, table->def.ball_radius);
    among.others = states;
    for (size_t i = 0; i < r.count; i++) {
        physim_billiards_state_init(&states[i], sizeof states[i]);
        states[i].radius = table->def.ball_radius;
        states[i].mass = table->def.ball_mass;
        states[i].pose.position = vec3_from_xy(r.places[i], table->def.ball_radius);
        among.other_count = among.skipped = i;
        if (!phy_place_is_free(&among, r.places[i]))
            return FAIL(error, PHYSIM_INVALID, "rack.game",
                        "is %u, whose ball %u has no room at (%g, %g) m; it must fit the table",
                        (unsigned)full.game, (unsigned)i, r.places[i].x, r.places[i].y);
    }
    return output_list(balls, stride, capacity, count, "balls", states, sizeof *states, r.count,
                       error);
}
