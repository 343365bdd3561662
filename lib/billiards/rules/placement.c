/* Putting balls down by hand: the cue ball by a player, and spotted balls by the referee. */
#include "billiards/rules/referee.h"

/* m. A ball on the head string is not behind it. This much is, even in single precision. */
#define STRING_MARGIN 1e-6

static placing placing_among(const game *g, uint32_t index, double gap)
{
    placing p = placing_anywhere(g->table, g->balls[index].radius);
    p.others = g->balls;
    p.other_count = g->count;
    p.skipped = index;
    p.gap = gap;
    return p;
}

placing phy_game_placing(const game *g)
{
    const physim_billiards_table_def *def = &g->table->def;
    placing p = placing_among(g, g->state.cue_ball, 0.0);
    if (g->state.in_hand == PHYSIM_BILLIARDS_HAND_BEHIND_STRING)
        p.most_x = head_spot(def).x - STRING_MARGIN;
    if (g->state.in_hand == PHYSIM_BILLIARDS_HAND_IN_D) {
        p.most_x = colour_spot(def, BROWN).x;
        p.disc_radius = d_radius(def);
    }
    return p;
}

bool phy_game_nearest_place(const game *g, vec2 *place)
{
    if (g->state.in_hand == PHYSIM_BILLIARDS_HAND_NONE) {
        *place = place_of(g, g->state.cue_ball);
        return true;
    }
    if (g->state.in_hand == PHYSIM_BILLIARDS_HAND_STARTING_SPOT)
        *place = starting_spot(&g->table->def, place->y);
    placing p = phy_game_placing(g);
    return phy_place_nearest(&p, place);
}

void phy_put_ball(game *g, uint32_t index, vec2 place)
{
    physim_billiards_state *state = &g->balls[index];
    state->phase = PHYSIM_BILLIARDS_PHASE_RESTING;
    state->pose.position = vec3_from_xy(place, state->radius);
    state->pose.velocity = state->pose.spin = (vec3){0};
}

void phy_give_ball_in_hand(game *g, uint32_t hand)
{
    const physim_billiards_table_def *def = &g->table->def;
    g->state.in_hand = hand;
    vec2 place = is_in_play(g->balls[g->state.cue_ball].phase) ? place_of(g, g->state.cue_ball)
                 : hand == PHYSIM_BILLIARDS_HAND_IN_D
                     ? (vec2){colour_spot(def, BROWN).x, -0.5 * d_radius(def)}
                     : head_spot(def);
    if (phy_game_nearest_place(g, &place))
        phy_put_ball(g, g->state.cue_ball, place);
}

bool phy_spot_is_free(const game *g, uint32_t index, vec2 spot)
{
    placing p = placing_among(g, index, FROZEN_GAP);
    return phy_place_is_free(&p, spot);
}

/* How far along the spot's line a ball must go, in one direction, to be clear of the others. */
static vec2 slide_clear(const game *g, uint32_t index, vec2 place, double gap, double direction)
{
    for (uint32_t i = 0; i < g->count;) {
        /* No ball is ever spotted against the cue ball. */
        double margin = i == g->state.cue_ball ? 2.0 * FROZEN_GAP : gap;
        double reach = 2.0 * sqrt(g->balls[index].radius * g->balls[i].radius) + margin;
        vec2 apart = vec2_sub(place, place_of(g, i));
        bool blocks = i != index && is_in_play(g->balls[i].phase) &&
                      vec2_length(apart) < reach - TOUCHING_GAP;
        if (blocks)
            place.x = place_of(g, i).x + direction * sqrt(square(reach) - square(apart.y));
        i = blocks ? 0 : i + 1;
    }
    return place;
}

void phy_spot_ball(game *g, uint32_t index, vec2 spot, double gap)
{
    placing p = placing_among(g, index, 0.0);
    vec2 place = slide_clear(g, index, spot, gap, 1.0);
    if (!phy_place_is_free(&p, place))
        place = slide_clear(g, index, spot, gap, -1.0);
    if (phy_place_nearest(&p, &place))
        phy_put_ball(g, index, place);
}

ball_set phy_touching(const game *g, uint32_t index)
{
    ball_set touching = 0;
    const physim_billiards_state *state = &g->balls[index];
    FOR_EACH_BALL (i, balls_in_play(g) & ~set_of(index)) {
        vec3 apart = vec3_sub(g->balls[i].pose.position, state->pose.position);
        if (vec3_length_squared(apart) <= square(state->radius + g->balls[i].radius + FROZEN_GAP))
            touching |= set_of(i);
    }
    return touching;
}

physim_status physim_billiards_check_placement(const physim_billiards_table *table,
                                               const physim_billiards_game_state *state,
                                               const physim_billiards_state *balls,
                                               size_t ball_stride, size_t ball_count,
                                               const physim_vec2 *position,
                                               physim_billiards_placement *placement, size_t size,
                                               physim_error *error)
{
    game g;
    TRY(phy_game_read(&g, table, state, balls, ball_stride, ball_count, error));
    TRY(check_present(position, "position", error));
    TRY(check_range(position->x, -1e4, 1e4, "position.x", "m", error));
    TRY(check_range(position->y, -1e4, 1e4, "position.y", "m", error));
    TRY(check_output(placement, size, "placement", error));

    physim_billiards_placement found = {.nearest = *position};
    if (!phy_game_nearest_place(&g, &found.nearest))
        return FAIL(error, PHYSIM_INVALID, "game_state.in_hand",
                    "is %u; the table must have room there for the cue ball",
                    (unsigned)g.state.in_hand);
    found.legal = found.nearest.x == position->x && found.nearest.y == position->y;
    output_write(placement, size, &found, sizeof found);
    return PHYSIM_OK;
}
