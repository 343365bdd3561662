/*
 * How wide a pocket plays from each direction. It is measured by rolling balls at it, so it holds
 * for any jaws and any outline.
 */
#include "billiards/player/pot.h"

#include "billiards/table/free_place.h"

/* Of the table's width: how far from the pocket a ball starts. */
#define RUN_UP 0.35

/* Ball radii between the first lines that are tried. */
#define LINE_SPACING 0.5

enum {
    LINES_EACH_SIDE = 6,
    HALVINGS = 2,
    MOST_CONTACTS = 6
};

typedef struct roll {
    const physim_billiards_table *table;
    physim_billiards_shot shot;
    int32_t pocket;
    vec2 start, point;
    physim_status status;
} roll;

/* Rolls a ball with the pace for two lengths of the table, `offset` m left of the point. */
static bool drops(roll *r, double offset)
{
    const physim_billiards_table_def *def = &r->table->def;
    vec2 run = vec2_sub(r->point, r->start);
    vec2 direction = vec2_unit(vec2_add_scaled(run, offset, vec2_left(vec2_unit(run))));
    vec2 velocity =
        vec2_scale(sqrt(4.0 * def->rolling_friction * def->gravity * def->length), direction);
    physim_billiards_state rolling = {
        .pose = {.position = vec3_from_xy(r->start, def->ball_radius),
                 .velocity = vec3_from_xy(velocity, 0.0),
                 .spin =
                     vec3_from_xy(vec2_scale(1.0 / def->ball_radius, vec2_left(velocity)), 0.0)},
        .radius = def->ball_radius,
        .mass = def->ball_mass};
    physim_billiards_strike none = {.time_limit = PHYSIM_BILLIARDS_MAX_SECONDS,
                                    .max_contacts = MOST_CONTACTS};
    if (r->status != PHYSIM_OUT_OF_MEMORY)
        r->status = phy_shot_run(&r->shot, r->table, &rolling, 1, &none, NULL);
    /* A ball that comes back from the far cushion has long since missed. */
    const physim_billiards_summary *summary = shot_summary(&r->shot);
    return r->status == PHYSIM_OK && shot_fates(&r->shot)->pocket == r->pocket &&
           summary->duration * vec2_length(velocity) < 1.5 * def->width;
}

static double find_edge(roll *r, double inside, double outside)
{
    for (int i = 0; i < HALVINGS; i++) {
        double middle = 0.5 * (inside + outside);
        *(drops(r, middle) ? &inside : &outside) = middle;
    }
    return 0.5 * (inside + outside);
}

/* The longest run of lines that drop. */
static interval measure_width(roll *r)
{
    double step = LINE_SPACING * r->table->def.ball_radius;
    int run = 0;
    int longest = 0;
    int last = 0;
    for (int i = -LINES_EACH_SIDE; i <= LINES_EACH_SIDE; i++) {
        run = drops(r, i * step) ? run + 1 : 0;
        last = run > longest ? i : last;
        longest = run > longest ? run : longest;
    }
    interval width = {0.0, 0.0};
    if (longest > 0) {
        width.low = find_edge(r, (last - longest + 1) * step, (last - longest) * step);
        width.high = find_edge(r, last * step, (last + 1) * step);
    }
    return width;
}

/* At a corner, the point is where the lines of balls that run along the two cushions meet. */
static vec2 choose_point(const physim_billiards_table_def *def, vec2 hole)
{
    vec2 half = {0.5 * def->length, 0.5 * def->width};
    double reach = 3.0 * def->ball_radius;
    bool is_corner = fabs(hole.x) > half.x - reach && fabs(hole.y) > half.y - reach;
    double inset = is_corner ? 1.02 * def->ball_radius : 0.0;
    vec2 point = {lane_clamp(hole.x, inset - half.x, half.x - inset),
                  lane_clamp(hole.y, inset - half.y, half.y - inset)};
    return vec2_distance(point, hole) < 2.0 * reach ? point : hole;
}

physim_status phy_measure_mouths(mouth *mouths, const physim_billiards_table *table,
                                 const physim_allocator *allocator, physim_error *error)
{
    placing cloth = placing_anywhere(table, table->def.ball_radius);
    roll r = {.table = table};
    shot_init(&r.shot, allocator);
    for (; r.pocket < (int32_t)table->pocket_count; r.pocket++) {
        const physim_billiards_pocket *hole = &table->pockets[r.pocket];
        r.point = choose_point(&table->def, hole->position);
        mouths[r.pocket] = (mouth){r.point, hole->position, .hole_radius = hole->radius};
        for (int i = 0; i < MOUTH_DIRECTIONS; i++) {
            vec2 direction = vec2_from_angle(2.0 * PI * i / MOUTH_DIRECTIONS - PI);
            r.start = vec2_add_scaled(r.point, -RUN_UP * table->def.width, direction);
            if (phy_place_is_free(&cloth, r.start))
                mouths[r.pocket].widths[i] = measure_width(&r);
        }
    }
    phy_shot_release(&r.shot);
    if (r.status == PHYSIM_OUT_OF_MEMORY)
        return FAIL(error, r.status, "allocator", "ran out of memory for a shot");
    return PHYSIM_OK;
}

interval phy_mouth_width(const mouth *m, vec2 direction)
{
    double turns = lane_max(vec2_angle(direction) + PI, 0.0) * (MOUTH_DIRECTIONS / (2.0 * PI));
    size_t index = (size_t)turns;
    double share = turns - (double)index;
    interval a = m->widths[index % MOUTH_DIRECTIONS];
    interval b = m->widths[(index + 1) % MOUTH_DIRECTIONS];
    return (interval){a.low + share * (b.low - a.low), a.high + share * (b.high - a.high)};
}
