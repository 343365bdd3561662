/* Three-cushion, by the UMB's rules. */
#include "billiards/rules/referee.h"

/* The red's is the foot spot, the next player's the head spot, and the other's the centre. */
static vec2 own_spot(const game *g, uint32_t index)
{
    if (index == CAROM_RED)
        return foot_spot(&g->table->def);
    return index == g->state.cue_ball ? head_spot(&g->table->def) : (vec2){0.0, 0.0};
}

void phy_spot_carom_balls(game *g, ball_set balls)
{
    phy_game_refresh(g);
    FOR_EACH_BALL (i, balls)
        g->balls[i].phase = PHYSIM_BILLIARDS_PHASE_OFF_TABLE;
    FOR_EACH_BALL (i, balls) {
        /* A ball whose spot is taken goes to the spot of the ball that took it. */
        phy_put_ball(g, i, own_spot(g, i));
        for (int tries = 0; tries < 2 && phy_touching(g, i); tries++)
            phy_put_ball(g, i, own_spot(g, lowest_of(phy_touching(g, i))));
        phy_spot_ball(g, i, place_of(g, i), 2.0 * FROZEN_GAP);
    }
}

static void set_opening_position(game *g, ruling *r, uint32_t player, uint32_t overtime)
{
    const physim_billiards_table_def *def = &g->table->def;
    g->state.player = player;
    g->state.run = 0;
    g->state.overtime = overtime;
    g->state.stage = PHYSIM_BILLIARDS_STAGE_BREAK;
    g->state.in_hand = PHYSIM_BILLIARDS_HAND_STARTING_SPOT;
    phy_game_refresh(g);
    phy_put_ball(g, g->state.cue_ball, starting_spot(def, -1.0));
    phy_put_ball(g, g->state.cue_ball ^ 1, head_spot(def));
    phy_put_ball(g, CAROM_RED, foot_spot(def));
    r->spotted = balls_in_play(g);
    r->keeps_table = false;
}

/* Ends the game, or begins an inning of overtime, if the stroke calls for either. */
static bool settle_ending(game *g, ruling *r)
{
    const physim_billiards_game_state *state = &g->state;
    uint32_t first = state->breaker, second = first ^ 1;
    uint32_t mine = state->scores[r->player], theirs = state->scores[r->player ^ 1];
    bool is_shoot_out = state->overtime == PHYSIM_BILLIARDS_OVERTIME_TIE_BREAK;
    bool is_inning_done = is_shoot_out ? !r->points || (r->player == second && mine > theirs)
                                       : mine >= state->target || (state->overtime && !r->points);
    if (!is_inning_done)
        return false;
    if (r->player == first && (state->equal_innings || is_shoot_out))
        set_opening_position(g, r, second,
                             is_shoot_out ? state->overtime : PHYSIM_BILLIARDS_OVERTIME_EQUALISING);
    else if (mine == theirs)
        set_opening_position(g, r, first, PHYSIM_BILLIARDS_OVERTIME_TIE_BREAK);
    else
        end_on_points(g);
    return true;
}

static bool played_into_frozen_cushion(const game *g, const attempt *s)
{
    const physim_billiards_event *events = shot_events(s->shot);
    for (uint32_t i = 0; i < shot_summary(s->shot)->event_count; i++)
        if (events[i].kind == PHYSIM_BILLIARDS_EVENT_CUSHION && events[i].ball == g->state.cue_ball)
            return events[i].time < s->hit_time &&
                   !phy_is_driven_to_rail(g->table, s->shot, &events[i]);
    return false;
}

/* A ball that touches the frame has left the table, even if it comes back. */
static ball_set touched_frame(const physim_billiards_shot *shot)
{
    ball_set touched = 0;
    for (uint32_t i = 0; i < shot_summary(shot)->event_count; i++)
        if (shot_events(shot)[i].kind == PHYSIM_BILLIARDS_EVENT_RAIL)
            touched |= set_of(shot_events(shot)[i].ball);
    return touched;
}

void phy_judge_three_cushion(game *g, const attempt *s, ruling *r)
{
    const physim_billiards_summary *summary = shot_summary(s->shot);
    if (phy_played_into(g, s, r) || played_into_frozen_cushion(g, s))
        r->fouls |= FOUL(PUSH);
    if (g->state.stage == PHYSIM_BILLIARDS_STAGE_BREAK &&
        (r->hit != r->on || summary->cushions_before > 0))
        r->fouls |= FOUL(ILLEGAL_BREAK);
    r->off_table |= touched_frame(s->shot);
    if (r->off_table)
        r->fouls |= FOUL(OFF_TABLE);
    /* On a table with pockets, they are one more way off it. */
    if (r->pocketed & ~set_of(g->state.cue_ball))
        r->fouls |= FOUL(WRONG_POT);
    r->points = summary->second_hit >= 0 && summary->cushions_before_second >= 3;

    phy_follow_shot(g, s->shot);
    phy_keep_score(g, r);
    if (settle_ending(g, r))
        return;
    r->spotted = r->pocketed | r->off_table;
    phy_spot_carom_balls(g, r->spotted);
    if (phy_touching(g, g->state.cue_ball))
        g->state.choices = CHOICE(PLAY) | CHOICE(SPOT);
}
