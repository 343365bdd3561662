/* Finding a ball's next event: first as if it were alone, then among the other balls. */
#include "billiards/engine/press.h"
#include "core/threads/dispatch.h"

/* m. How far past the edge of a rail's top a ball goes before it is taken to have left it. */
#define RAIL_OVERRUN 1e-4

/* How far a rectangle reaches beyond the range from -limits to limits, along x or y. */
ALWAYS_INLINE double overhang(extent covered, lane2 limits)
{
    lane2 beyond = lane2_sub(lane2_max(lane2_abs(covered.low), lane2_abs(covered.high)), limits);
    return lane_max(first_of(beyond), second_of(beyond));
}

/* When x, and when y, first leaves the range from -limits to limits. */
ALWAYS_INLINE lane2 times_to_leave(lane2 limits, const path *p)
{
    /*
     * Facing the way that it goes, it leaves ahead unless it turns back first. This is
     * time_to_close() for whichever it is, with no branch: which is hard to predict.
     */
    lane2 velocity = xy_lanes(vec3_xy(p->velocity));
    lane2 acceleration = xy_lanes(vec3_xy(p->acceleration));
    lane2 speed = lane2_abs(velocity);
    lane2 heading = lane2_if_negative(lane2_sub(both(0.0), speed), velocity, acceleration);
    lane2 facing = lane2_if_negative(heading, both(-1.0), both(1.0));
    lane2 place = lane2_mul(facing, xy_lanes(vec3_xy(p->position)));
    lane2 ahead = lane2_max(lane2_sub(limits, place), both(HARMLESS_SINKING));
    lane2 behind = lane2_max(lane2_add(limits, place), both(HARMLESS_SINKING));

    lane2 gain = lane2_mul(facing, lane2_add(acceleration, acceleration));
    lane2 arrival = lane2_add_scaled(lane2_mul(speed, speed), gain, ahead);
    lane2 back = lane2_sub(lane2_mul(speed, speed), lane2_mul(gain, behind));
    lane2 sum = lane2_add(speed, lane2_sqrt(lane2_if_negative(arrival, back, arrival)));
    return lane2_div(lane2_if_negative(arrival, sum, lane2_add(ahead, ahead)),
                     lane2_if_negative(arrival, lane2_mul(both(-0.5), gain), sum));
}

/*
 * Follows a ball across the open cloth. Most paths end there or on the face of a straight cushion,
 * and then the result is that forecast; otherwise it only says when to start a proper search.
 */
ALWAYS_INLINE forecast cross_open_cloth(const physim_billiards_table *table, const path *p,
                                        double radius)
{
    vec2 limits = open_cloth_limits(&table->open, radius);
    if (fabs(p->position.x) > limits.x + TOUCHING_GAP ||
        fabs(p->position.y) > limits.y + TOUCHING_GAP)
        return (forecast){0.0, FORECAST_WALL, NOBODY};

    lane2 across = times_to_leave(xy_lanes(limits), p);
    double across_x = first_of(across), across_y = second_of(across);
    forecast exit = {lane_min(across_x, across_y), FORECAST_WALL, NOBODY};
    if (exit.time == NEVER || table->open.pocket_reach > radius)
        return exit;

    vec3 place = path_position(p, exit.time);
    uint32_t index = table->open.cushions[across_y < across_x][cloth_quadrant(vec3_xy(place))];
    if (meets_face(&table->walls[index], place))
        exit.other = index;
    return exit;
}

ALWAYS_INLINE path path_from_above(const path *p, vec2 origin)
{
    return (path){vec3_from_xy(vec2_sub(vec3_xy(p->position), origin), 0.0),
                  vec3_from_xy(vec3_xy(p->velocity), 0.0),
                  vec3_from_xy(vec3_xy(p->acceleration), 0.0)};
}

/* When a ball's centre comes over a pocket's hole. */
static double time_to_hole(const physim_billiards_pocket *pocket, const path *p, double window)
{
    path level = path_from_above(p, pocket->position);
    return vec3_length_squared(level.position) < square(pocket->radius)
               ? 0.0
               : path_first_within(&level, window, pocket->radius);
}

/* When a ball that stands on a rail has just passed the outline or the frame. */
static double time_on_rail(const physim_billiards_table *table, const path *p, double window)
{
    vec2 half = vec2_scale(0.5, vec2_sub(table->frame_high, table->frame_low));
    path level = path_from_above(p, vec2_scale(0.5, vec2_add(table->frame_high, table->frame_low)));
    lane2 across = times_to_leave(xy_lanes(half), &level);
    double time = lane_min(first_of(across), second_of(across));
    level = path_from_above(p, (vec2){0});
    for (size_t i = 0; i < table->wall_count; i++)
        time = lane_min(time,
                        phy_wall_first_touch(&table->walls[i], &level, 0.1 * RAIL_OVERRUN, window));
    if (time == NEVER)
        return NEVER;
    path there = path_after(p, time);
    return time + time_to_close(RAIL_OVERRUN, -vec3_length(there.velocity),
                                -vec3_length(there.acceleration));
}

/* Searches every wall and pocket near a path, and gives the first within `window`, or NEVER. */
static forecast search_fixtures(const engine *e, uint32_t index, const path *p, double window)
{
    const physim_billiards_table *table = e->table;
    const ball *b = &e->balls[index];
    uint16_t found[MAX_FIXTURES];
    box swept = box_of_path(&table->grid, p, window, b->radius);
    /* A ball above the cloth meets a hole by coming down, not by crossing its rim. */
    bool may_cross = b->ground.kind == GROUND_CLOTH &&
                     b->motion.phase != PHYSIM_BILLIARDS_PHASE_AIRBORNE &&
                     p->position.z <= b->radius + WIDEST_CONTACT;
    size_t count = may_cross ? table_find_fixtures(table, swept, found)
                             : table_find_walls(table, swept, found);

    forecast first = {NEVER, FORECAST_WALL, NOBODY};
    /* From the last, since a hole that comes first rules out the walls behind it. */
    for (size_t i = count; i-- > 0;) {
        forecast candidate = {NEVER, FORECAST_WALL, found[i]};
        double left = lane_min(first.time, window);
        if (found[i] >= table->wall_count) {
            /* The window shapes the last bits, and a mirror lists the holes in another order. */
            candidate.kind = FORECAST_CROSSING;
            candidate.time = time_to_hole(&table->pockets[found[i] - table->wall_count], p, window);
        } else if (!wall_is_avoided(&table->walls[found[i]], p, b->radius, left) &&
                   (!b->island.is_pressing || !find_hold(e, index, NOBODY, found[i]))) {
            candidate.time = phy_wall_first_touch(&table->walls[found[i]], p, b->radius, left);
        }
        if (candidate.time < first.time)
            first = candidate;
    }
    return first;
}

static void bring_forward(ball *b, double time, forecast_kind kind)
{
    if (time < b->alone.time)
        b->alone = (forecast){time, kind, NOBODY};
}

/* Brings a moving ball's `alone` forward to the first wall, hole or rim in its way. */
ALWAYS_INLINE void forecast_fixtures(engine *e, uint32_t index, const path *p)
{
    ball *b = &e->balls[index];
    double window = b->alone.time - e->now;
    if (b->ground.kind == GROUND_RAIL && b->motion.phase != PHYSIM_BILLIARDS_PHASE_AIRBORNE &&
        !b->island.is_pressing) {
        bring_forward(b, e->now + time_on_rail(e->table, p, window), FORECAST_CROSSING);
        return;
    }
    if (overhang(path_extent(p, window), xy_lanes(open_cloth_limits(&e->table->open, b->radius))) <=
        0.5 * TOUCHING_GAP)
        return;
    forecast first = cross_open_cloth(e->table, p, b->radius);
    if (first.time > window)
        return;
    if (first.other == NOBODY || b->island.is_pressing) {
        double skipped = first.time;
        path rest = path_after(p, skipped);
        first = search_fixtures(e, index, &rest, window - skipped);
        first.time += skipped;
    }
    first.time += e->now;
    if (first.time < b->alone.time)
        b->alone = first;
}

ALWAYS_INLINE void forecast_balls(engine *e, uint32_t index, const path *p, box swept)
{
    ball *b = &e->balls[index];
    size_t count = box_find_overlaps(swept, e->swept, e->ball_count, e->found);
    for (size_t i = 0; i < count; i++) {
        const ball *other = &e->balls[e->found[i]];
        /* A pair need only be followed until either ball's next event, when it is forecast again.
         */
        double window = lane_min(b->next.time, other->next.time) - e->now;
        if (window == NEVER || (b->island.is_pressing && find_hold(e, index, e->found[i], NOBODY)))
            continue;

        path theirs = motion_path(&other->motion, e->now);
        path relative = path_relative(p, &theirs);
        double time = e->now + path_first_within(&relative, window, b->radius + other->radius);
        if (time < b->next.time) {
            b->next = (forecast){time, FORECAST_BALL, e->found[i]};
            b->other_version = other->version;
        }
    }
}

/* The walls come first, since they are quicker to find and often end the path sooner. */
ALWAYS_INLINE void forecast_rim(engine *e, uint32_t index, const path *p)
{
    ball *b = &e->balls[index];
    bool is_held = b->motion.phase == PHYSIM_BILLIARDS_PHASE_PRESSING &&
                   (!b->island.is_pressing || find_hold(e, index, NOBODY, RIM));
    if (has_rim(b->ground) && !is_held)
        bring_forward(
            b,
            e->now + phy_rim_first_touch(e->table, b->ground, p, b->radius, b->alone.time - e->now),
            FORECAST_RIM);
}

static void forecast_cue(const engine *e, ball *b, const path *p)
{
    double time = e->now + phy_time_to_cue(e, p, b->next.time - e->now);
    if (time < b->next.time)
        b->next = (forecast){time, FORECAST_CUE, NOBODY};
}

ALWAYS_INLINE void forecast_ball(engine *e, uint32_t index)
{
    ball *b = &e->balls[index];
    bool is_new = b->motion.start == e->now;
    path later;
    const path *p = &b->motion.path;
    if (!is_new) {
        later = motion_path(&b->motion, e->now);
        p = &later;
    }
    double duration = 0.0;
    if (is_travelling(b->motion.phase)) {
        /* Walls do not move, so what was found when the motion began still holds. */
        if (is_new) {
            forecast_fixtures(e, index, p);
            forecast_rim(e, index, p);
        }
        duration = b->alone.time - e->now;
    }
    b->next = (forecast){b->alone.time, b->alone.kind, b->alone.other};
    if (is_in_play(b->motion.phase)) {
        box swept = box_of_path(&e->table->grid, p, duration, b->radius);
        if (e->now < e->cue.end && index == e->cue.strike.ball)
            forecast_cue(e, b, p);
        forecast_balls(e, index, p, swept);
        e->swept[index] = swept;
    }
    b->awaits_forecast = false;
    queue_set(&e->queue, index, b->next.time);
}

ALWAYS_INLINE void forecast_changed(engine *e)
{
    /* Hidden until their turn, so that each pair of them is looked at once. */
    for (size_t i = 0; i < e->changed_count; i++)
        e->swept[e->changed[i]] = EMPTY_BOX;
    for (size_t i = 0; i < e->changed_count; i++)
        forecast_ball(e, e->changed[i]);
    e->changed_count = 0;
}

LANE_DEFINE(phy_forecast_changed, forecast_changed, (engine * e), (e));
