/* Whether the cue, a tapered rod, clears the balls, the rails and the cloth. */
#include "billiards/cue/strike.h"
#include "billiards/table/phase.h"

/* Raising the cue may clear one obstacle and meet another, so it is tried a little at a time. */
#define ELEVATION_STEP (1.0 * DEGREE)

enum {
    BISECTIONS = 15 /* to half a microradian */
};

/* The cue's axis as a path, whose "time" is the distance from the tip. */
typedef struct shaft {
    path axis;
    double length, tip_radius, taper;
    const wall *wall; /* being measured against; or else the ball below */
    const physim_billiards_state *ball;
} shaft;

typedef struct blockage {
    double distance; /* from the tip */
    uint32_t obstacle;
    int32_t index;
    const wall *wall;
    const physim_billiards_state *ball;
} blockage;

ALWAYS_INLINE approach measure_shaft(const void *context, const path *p)
{
    const shaft *s = context;
    double radius = s->tip_radius +
                    s->taper * vec3_dot(vec3_sub(p->position, s->axis.position), s->axis.velocity);
    approach near = s->wall ? approach_wall(s->wall, p, radius).near
                            : approach_point(p, s->ball->pose.position, radius + s->ball->radius);
    near.rate -= s->taper;
    return near;
}

/* How far from the tip the shaft first touches its obstacle, from `start` on; or NEVER. */
static double first_touch(const shaft *s, double start)
{
    path rest = path_after(&s->axis, start);
    return start + (measure_shaft(s, &rest).gap < 0.0
                        ? 0.0
                        : path_first_touch(&rest, 0.0, s->length - start, measure_shaft, s));
}

static void try_obstacle(const shaft *s, uint32_t obstacle, size_t index, blockage *first)
{
    double distance = first_touch(s, 0.0);
    if (distance < first->distance)
        *first = (blockage){distance, obstacle, (int32_t)index, s->wall, s->ball};
}

static bool may_touch_ball(const shaft *s, double thickest)
{
    vec3 offset = vec3_sub(s->ball->pose.position, s->axis.position);
    return vec3_length_squared(vec3_tangent_part(offset, s->axis.velocity)) <
           square(thickest + s->ball->radius);
}

static shaft place_shaft(const physim_billiards_state *cue_ball,
                         const physim_billiards_strike *strike)
{
    cue_line line = phy_cue_line(strike);
    vec3 tip = tip_centre(strike, &line, cue_ball->pose.position, cue_ball->radius);
    return (shaft){.axis = {.position = tip, .velocity = vec3_negate(line.forward)},
                   .length = strike->cue_length,
                   .tip_radius = strike->tip_radius,
                   .taper = (strike->butt_radius - strike->tip_radius) / strike->cue_length};
}

static blockage find_blockage(const physim_billiards_table *table, const layout *balls,
                              const physim_billiards_strike *strike)
{
    shaft s = place_shaft(&balls->balls[strike->ball], strike);
    if (s.axis.position.z < s.tip_radius)
        return (blockage){0.0, PHYSIM_BILLIARDS_OBSTACLE_CLOTH, -1, NULL, NULL};

    double thickest = lane_max(strike->tip_radius, strike->butt_radius);
    blockage first = {NEVER, PHYSIM_BILLIARDS_OBSTACLE_NONE, -1, NULL, NULL};
    for (size_t i = 0; i < balls->count; i++) {
        s.ball = &balls->balls[i];
        if (i != strike->ball && is_in_play(s.ball->phase) && may_touch_ball(&s, thickest))
            try_obstacle(&s, PHYSIM_BILLIARDS_OBSTACLE_BALL, i, &first);
    }
    uint16_t found[MAX_FIXTURES];
    size_t count =
        table_find_walls(table, box_of_path(&table->grid, &s.axis, s.length, thickest), found);
    for (size_t i = 0; i < count; i++) {
        s.wall = &table->walls[found[i]];
        try_obstacle(&s, PHYSIM_BILLIARDS_OBSTACLE_RAIL, s.wall->edge, &first);
    }
    return first;
}

bool phy_cue_is_clear(const physim_billiards_table *table, const layout *balls,
                      const physim_billiards_strike *strike)
{
    return find_blockage(table, balls, strike).obstacle == PHYSIM_BILLIARDS_OBSTACLE_NONE;
}

/* Whether one obstacle still blocks the cue at an elevation. If so, its distance is updated. */
static bool still_blocks(blockage *known, const layout *balls, physim_billiards_strike *strike,
                         double elevation, double start)
{
    strike->elevation = elevation;
    shaft s = place_shaft(&balls->balls[strike->ball], strike);
    if (known->obstacle == PHYSIM_BILLIARDS_OBSTACLE_CLOTH)
        return s.axis.position.z < s.tip_radius;
    s.wall = known->wall;
    s.ball = known->ball;
    double distance = first_touch(&s, start);
    known->distance = distance < NEVER ? distance : known->distance;
    return distance < NEVER;
}

/* The lowest elevation above the strike's that clears one obstacle, or NEVER. */
static double elevation_over(blockage known, const layout *balls, physim_billiards_strike strike,
                             elevation_search search)
{
    double blocked;
    double clear = strike.elevation;
    do {
        if (clear >= search.highest)
            return NEVER;
        blocked = clear;
        clear = lane_min(blocked + ELEVATION_STEP, search.highest);
    } while (still_blocks(&known, balls, &strike, clear, 0.0));

    /* As the cue lifts off an obstacle, their first touch only moves toward the butt. */
    for (int i = 0; i < search.bisections; i++) {
        double middle = 0.5 * (blocked + clear);
        *(still_blocks(&known, balls, &strike, middle, known.distance) ? &blocked : &clear) =
            middle;
    }
    return clear;
}

/* Clearing one obstacle may leave another in the way. */
static double lowest_clear_elevation(const physim_billiards_table *table, const layout *balls,
                                     physim_billiards_strike strike, blockage first,
                                     elevation_search search)
{
    while (first.obstacle != PHYSIM_BILLIARDS_OBSTACLE_NONE) {
        strike.elevation = elevation_over(first, balls, strike, search);
        if (strike.elevation == NEVER)
            break;
        first = find_blockage(table, balls, &strike);
    }
    return strike.elevation;
}

double phy_cue_lowest_elevation(const physim_billiards_table *table, const layout *balls,
                                const physim_billiards_strike *strike, elevation_search search)
{
    return lowest_clear_elevation(table, balls, *strike, find_blockage(table, balls, strike),
                                  search);
}

physim_status physim_billiards_check_clearance(const physim_billiards_table *table,
                                               const physim_billiards_state *balls,
                                               size_t ball_stride, size_t ball_count,
                                               const physim_billiards_strike *strike,
                                               physim_billiards_clearance *clearance, size_t size,
                                               physim_error *error)
{
    TRY(check_present(table, "table", error));
    TRY(check_present(strike, "strike", error));
    TRY(check_output(clearance, size, "clearance", error));

    layout checked = {0};
    physim_billiards_strike full;
    physim_status status =
        phy_layout_read(&checked, table, balls, ball_stride, ball_count, &table->allocator, error);
    if (status == PHYSIM_OK)
        status = phy_strike_read(strike, STRUCT_MAX_SIZE, &checked, &full, error);
    if (status == PHYSIM_OK) {
        blockage first = find_blockage(table, &checked, &full);
        double elevation = lowest_clear_elevation(table, &checked, full, first,
                                                  (elevation_search){PI / 2, BISECTIONS});
        physim_billiards_clearance answer = {.obstacle = first.obstacle,
                                             .index = first.index,
                                             .playable = elevation < NEVER,
                                             .elevation = lane_min(elevation, PI / 2)};
        output_write(clearance, size, &answer, sizeof answer);
    }
    layout_release(&checked, &table->allocator);
    return status;
}
