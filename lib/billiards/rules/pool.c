/* Eight-ball, nine-ball and ten-ball, by the WPA's rules of play. */
#include "billiards/rules/referee.h"

#define EIGHT set_of(8)

static bool is_behind_string(const game *g, double x)
{
    return x < head_spot(&g->table->def).x;
}

static bool crossed_string_before_hit(const game *g, const attempt *s)
{
    for (const motion *m = shot_motion(s->shot, 0, 0.0); m && m->start <= s->hit_time;
         m = motion_after(s->shot, m)) {
        double furthest = motion_span(s->shot, m, s->hit_time);
        /* A ball with draw may turn back within one motion. */
        if (m->path.acceleration.x < 0.0)
            furthest =
                lane_min(furthest, lane_max(m->path.velocity.x, 0.0) / -m->path.acceleration.x);
        if (!is_behind_string(g, path_position(&m->path, furthest).x))
            return true;
    }
    return false;
}

static bool broke_four_to_rails(const game *g, const attempt *s, const ruling *r)
{
    ball_set driven = r->off_table;
    const physim_billiards_event *events = shot_events(s->shot);
    for (uint32_t i = 0; i < shot_summary(s->shot)->event_count; i++)
        if (!(driven & set_of(events[i].ball)) &&
            phy_is_driven_to_rail(g->table, s->shot, &events[i]))
            driven |= set_of(events[i].ball);
    return set_size(driven >> 1) >= 4;
}

static uint32_t contact_fouls(const game *g, const attempt *s, const ruling *r)
{
    /* Of two balls hit at one instant, the legal one is taken to have been first. */
    uint32_t fouls = !r->hit ? FOUL(NO_CONTACT) : !(r->hit & r->on) ? FOUL(WRONG_BALL) : 0;
    if (r->hit && g->state.in_hand == PHYSIM_BILLIARDS_HAND_BEHIND_STRING &&
        is_behind_string(g, place_of(g, lowest_of(r->hit)).x) && !crossed_string_before_hit(g, s))
        fouls |= FOUL(BEHIND_STRING);
    if (g->state.stage != PHYSIM_BILLIARDS_STAGE_BREAK)
        return fouls | (r->hit && !phy_rail_after_contact(g->table, s->shot) ? FOUL(NO_RAIL) : 0);
    return fouls | (r->pocketed >> 1 || broke_four_to_rails(g, s, r) ? 0 : FOUL(ILLEGAL_BREAK));
}

/* The first of some balls to drop as it was called, if any did. */
static ball_set made_as_called(const attempt *s, ball_set candidates)
{
    const physim_billiards_call *call = s->call;
    const physim_billiards_event *events = shot_events(s->shot);
    if (call->intent != PHYSIM_BILLIARDS_INTENT_SCORE)
        return 0;
    for (uint32_t i = 0; candidates && i < shot_summary(s->shot)->event_count; i++) {
        const physim_billiards_event *e = &events[i];
        if (e->kind == PHYSIM_BILLIARDS_EVENT_POCKET && candidates & set_of(e->ball) &&
            (call->ball < 0 || (uint32_t)call->ball == e->ball) &&
            (call->pocket < 0 || call->pocket == e->other))
            return set_of(e->ball);
    }
    return 0;
}

static void bring_back_last_ball(game *g, ruling *r)
{
    r->spotted = (r->pocketed | r->off_table) & set_of(last_ball(&g->state));
    if (r->spotted)
        phy_spot_ball(g, last_ball(&g->state), foot_spot(&g->table->def), 0.0);
}

static uint32_t ball_on_nearest_to_foot(const game *g)
{
    ball_set on = phy_balls_on(&g->state, balls_in_play(g));
    uint32_t best = on ? lowest_of(on) : last_ball(&g->state);
    FOR_EACH_BALL (i, on)
        if (place_of(g, i).x > place_of(g, best).x)
            best = i;
    return best;
}

void phy_give_hand_behind_string(game *g)
{
    phy_give_ball_in_hand(g, PHYSIM_BILLIARDS_HAND_BEHIND_STRING);
    if (is_behind_string(g, place_of(g, ball_on_nearest_to_foot(g)).x))
        g->state.choices |= CHOICE(PLAY) | CHOICE(SPOT);
}

void phy_spot_nearest_to_string(game *g)
{
    phy_spot_ball(g, ball_on_nearest_to_foot(g), foot_spot(&g->table->def), 0.0);
}

static void settle_eight_ball_break(game *g, ruling *r)
{
    uint32_t choices = r->pocketed & EIGHT ? CHOICE(REBREAK) : 0;
    if (r->fouls & FOUL(ILLEGAL_BREAK))
        choices |= CHOICE(REBREAK) | CHOICE(OPPONENT_BREAKS);
    bring_back_last_ball(g, r);
    if (!is_in_play(g->balls[0].phase) || (r->fouls && r->pocketed & EIGHT))
        phy_give_hand_behind_string(g);
    else if (r->fouls & ~FOUL(ILLEGAL_BREAK))
        choices |= CHOICE(TAKE_IN_HAND);
    g->state.choices |= choices ? choices | CHOICE(PLAY) : 0;
}

static void settle_eight_ball(game *g, ruling *r)
{
    if ((r->pocketed | r->off_table) & EIGHT) {
        uint32_t ending = r->pocketed & EIGHT && r->on != EIGHT
                              ? PHYSIM_BILLIARDS_ENDING_EIGHT_EARLY
                          : r->fouls   ? PHYSIM_BILLIARDS_ENDING_EIGHT_ON_FOUL
                          : !r->scored ? PHYSIM_BILLIARDS_ENDING_EIGHT_UNCALLED
                                       : PHYSIM_BILLIARDS_ENDING_LAST_BALL;
        end_game(g, r->player ^ (ending != PHYSIM_BILLIARDS_ENDING_LAST_BALL), ending);
    } else if (r->fouls) {
        phy_give_ball_in_hand(g, PHYSIM_BILLIARDS_HAND_ANYWHERE);
    } else if (r->scored) {
        uint32_t solids = r->scored & SOLIDS ? r->player : r->player ^ 1;
        g->state.groups[solids] = PHYSIM_BILLIARDS_GROUP_SOLIDS;
        g->state.groups[solids ^ 1] = PHYSIM_BILLIARDS_GROUP_STRIPES;
    }
}

static void settle_rotation(game *g, ruling *r, bool was_break, bool was_push_out)
{
    ball_set last = set_of(last_ball(&g->state));
    bool is_ten_ball = g->state.game == PHYSIM_BILLIARDS_GAME_TEN_BALL;
    if (r->scored & last && (!is_ten_ball || r->on == last)) {
        end_game(g, r->player, PHYSIM_BILLIARDS_ENDING_LAST_BALL);
        return;
    }
    bring_back_last_ball(g, r);
    if (g->state.fouls[r->player] >= 3)
        end_game(g, r->player ^ 1, PHYSIM_BILLIARDS_ENDING_THREE_FOULS);
    else if (r->fouls)
        phy_give_ball_in_hand(g, PHYSIM_BILLIARDS_HAND_ANYWHERE);
    else if (was_break)
        g->state.stage = PHYSIM_BILLIARDS_STAGE_AFTER_BREAK;
    else if (was_push_out || (is_ten_ball && r->pocketed && !r->scored))
        g->state.choices = CHOICE(PLAY) | CHOICE(PASS);
}

void phy_judge_pool(game *g, const attempt *s, ruling *r)
{
    bool is_eight_ball = g->state.game == PHYSIM_BILLIARDS_GAME_EIGHT_BALL;
    bool is_break = g->state.stage == PHYSIM_BILLIARDS_STAGE_BREAK;
    bool is_push_out = g->state.stage == PHYSIM_BILLIARDS_STAGE_AFTER_BREAK &&
                       s->call->intent == PHYSIM_BILLIARDS_INTENT_PUSH_OUT;
    /* An open table with one group down: the call says whether the player claims that group. */
    if (is_eight_ball && !is_break && r->on & EIGHT && r->on != EIGHT)
        r->on =
            s->call->ball == 8 || (s->call->ball < 0 && r->hit == EIGHT) ? EIGHT : r->on & ~EIGHT;
    /* Pool alone allows a stroke into a ball that the cue ball is frozen to. */
    if (r->fouls & (FOUL(DOUBLE_HIT) | FOUL(PUSH)) && phy_played_into(g, s, r))
        r->fouls &= ~(FOUL(DOUBLE_HIT) | FOUL(PUSH));
    if (!is_push_out) {
        ball_set dropped = r->pocketed & ~set_of(0);
        r->fouls |= contact_fouls(g, s, r);
        r->scored = is_break || g->state.game == PHYSIM_BILLIARDS_GAME_NINE_BALL
                        ? dropped
                        : made_as_called(s, is_eight_ball ? dropped & r->on : dropped);
    }
    /* The eight that drops with the last of a group loses, whatever else was made. */
    if (is_eight_ball && !is_break && r->pocketed & EIGHT)
        r->scored &= EIGHT;
    r->points = set_size(r->scored);

    phy_follow_shot(g, s->shot);
    phy_keep_score(g, r);
    if (!is_eight_ball)
        settle_rotation(g, r, is_break, is_push_out);
    else if (is_break)
        settle_eight_ball_break(g, r);
    else
        settle_eight_ball(g, r);
}
