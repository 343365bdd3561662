/* Snooker, by the WPBSA's rules. */
#include "billiards/rules/referee.h"
#include "core/maths/random.h"

/* What the striker set out to hit. */
typedef struct nomination {
    ball_set free_ball; /* or 0 */
    uint32_t value;     /* of the ball on; the black's, if a colour was to be named and was not */
} nomination;

static uint32_t highest_value(ball_set set, uint32_t at_least)
{
    FOR_EACH_BALL (i, set)
        at_least = ball_value(i) > at_least ? ball_value(i) : at_least;
    return at_least;
}

/* Narrows `r->on` to the colour nominated. With no call, the stroke itself nominates. */
static nomination nominate(const game *g, const attempt *s, ruling *r)
{
    ball_set touching = phy_touching(g, 0) & r->on;
    ball_set called = s->call->ball >= 0 ? set_of((uint32_t)s->call->ball) : 0;
    bool is_after_red = g->state.stage == PHYSIM_BILLIARDS_STAGE_AFTER_RED;
    ball_set named = is_after_red ? called & r->on : called;
    if (!named)
        named = touching && !(r->hit & r->on) ? touching : r->hit;
    if (is_after_red && named & r->on)
        r->on = set_of(lowest_of(named & r->on));
    nomination n = {.value = highest_value(r->on, 1)};
    if (g->state.free_ball && named && !(named & r->on))
        n.free_ball = set_of(lowest_of(named)) & balls_in_play(g);
    return n;
}

static uint32_t snooker_contact_fouls(const game *g, const attempt *s, const ruling *r,
                                      nomination n)
{
    ball_set wanted = n.free_ball ? n.free_ball : r->on;
    ball_set touching = phy_touching(g, 0);
    uint32_t fouls = phy_played_into(g, s, r) ? FOUL(PUSH) : 0;
    if (phy_jumped_a_ball(g, s, r))
        fouls |= FOUL(JUMP);
    if (r->pocketed & ~(r->on | n.free_ball | set_of(0)))
        fouls |= FOUL(WRONG_POT);
    /* To play away from a touching ball that is on is to have hit it. */
    if (touching & wanted)
        return fouls;
    if (!r->hit)
        return fouls | FOUL(NO_CONTACT);
    return fouls | (r->hit & wanted && !(r->hit & ~(wanted | r->on)) ? 0 : FOUL(WRONG_BALL));
}

static uint32_t penalty_for(const ruling *r, nomination n)
{
    if (r->fouls & FOUL(WRONG_CUE_BALL))
        return ball_value(BLACK);
    ball_set concerned = r->pocketed | r->off_table;
    if (r->fouls & (FOUL(WRONG_BALL) | FOUL(PUSH)))
        concerned |= r->hit;
    return highest_value(concerned & ~n.free_ball, n.value > 4 ? n.value : 4);
}

/* Whether the player behind could not win without penalty points, or could at best tie. */
static bool needs_penalties(const game *g)
{
    ball_set left = balls_in_play(g);
    uint32_t available = (1 + ball_value(BLACK)) * set_size(left & REDS);
    if (g->state.stage == PHYSIM_BILLIARDS_STAGE_AFTER_RED)
        available += ball_value(BLACK);
    FOR_EACH_BALL (i, left & COLOURS)
        available += ball_value(i);
    const uint32_t *scores = g->state.scores;
    return (scores[0] > scores[1] ? scores[0] - scores[1] : scores[1] - scores[0]) >= available;
}

static void remember_position(game *g)
{
    physim_billiards_game_state *state = &g->state;
    state->missed_stage = state->stage;
    state->missed_in_hand = state->in_hand;
    state->missed_free_ball = state->free_ball;
    state->missed_balls = balls_in_play(g);
    for (uint32_t i = 0; i < g->count; i++) {
        state->missed_x[i] = place_of(g, i).x;
        state->missed_y[i] = place_of(g, i).y;
    }
}

/* Those whose own spots are free go first. Then the highest takes the highest spot left. */
static void spot_colours(game *g, ball_set colours)
{
    const physim_billiards_table_def *def = &g->table->def;
    for (uint32_t i = BLACK; i >= YELLOW; i--)
        if (colours & set_of(i) && phy_spot_is_free(g, i, colour_spot(def, i))) {
            phy_put_ball(g, i, colour_spot(def, i));
            colours &= ~set_of(i);
        }
    for (uint32_t i = BLACK; i >= YELLOW; i--) {
        if (!(colours & set_of(i)))
            continue;
        uint32_t spot = BLACK;
        while (spot >= YELLOW && !phy_spot_is_free(g, i, colour_spot(def, spot)))
            spot--;
        if (spot >= YELLOW)
            phy_put_ball(g, i, colour_spot(def, spot));
        else
            phy_spot_ball(g, i, colour_spot(def, i), 2.0 * FROZEN_GAP);
    }
}

static bool snookers_behind_free_ball(const game *g, const ruling *r, nomination n)
{
    ball_set left = balls_in_play(g) & ~set_of(0);
    return n.free_ball && !r->fouls && !r->scored && left != (set_of(PINK) | set_of(BLACK)) &&
           phy_snookering_balls(g, r->on) == n.free_ball;
}

/* With only the black left, the first score or foul ends the frame, unless that levels it. */
static void settle_last_black(game *g, ruling *r)
{
    if (g->state.scores[0] != g->state.scores[1]) {
        end_on_points(g);
        return;
    }
    g->balls[0].phase = PHYSIM_BILLIARDS_PHASE_OFF_TABLE;
    phy_put_ball(g, BLACK, colour_spot(&g->table->def, BLACK));
    r->spotted = set_of(BLACK);
    r->keeps_table = false;
    random_stream lots = random_open(g->state.seed, 2);
    g->state.player = random_below(&lots, 2);
    g->state.run = 0;
    g->state.overtime = PHYSIM_BILLIARDS_OVERTIME_TIE_BREAK;
    g->state.choices = CHOICE(PLAY) | CHOICE(PASS);
    phy_give_ball_in_hand(g, PHYSIM_BILLIARDS_HAND_IN_D);
}

static void settle_foul(game *g, const ruling *r)
{
    if (g->state.misses >= 3) {
        end_game(g, r->player ^ 1, PHYSIM_BILLIARDS_ENDING_THREE_MISSES);
        return;
    }
    if (!is_in_play(g->balls[0].phase))
        phy_give_ball_in_hand(g, PHYSIM_BILLIARDS_HAND_IN_D);
    g->state.free_ball = phy_snookering_balls(g, phy_balls_on(&g->state, balls_in_play(g))) != 0;
    g->state.choices = CHOICE(PLAY) | CHOICE(PASS) | (r->fouls & FOUL(MISS) ? CHOICE(REPLACE) : 0);
}

void phy_judge_snooker(game *g, const attempt *s, ruling *r)
{
    physim_billiards_game_state *state = &g->state;
    bool is_after_red = state->stage == PHYSIM_BILLIARDS_STAGE_AFTER_RED;
    bool is_on_reds = r->on & REDS, is_last_black = !is_after_red && r->on == set_of(BLACK);
    /* Misses add up only while the balls are put back, which leaves no choice open. */
    uint32_t misses = state->choices ? 0 : state->misses;
    ball_set could_be_on = r->on;

    nomination n = nominate(g, s, r);
    r->fouls |= snooker_contact_fouls(g, s, r, n);
    r->scored = r->pocketed & (r->on | n.free_ball);
    r->points = is_on_reds ? set_size(r->scored) : r->scored ? n.value : 0;

    bool may_be_miss = r->fouls & (FOUL(NO_CONTACT) | FOUL(WRONG_BALL)) && !is_last_black &&
                       (misses > 0 || !needs_penalties(g));
    bool had_full_view = may_be_miss && phy_full_ball_in_view(g, could_be_on);
    if (may_be_miss)
        remember_position(g);

    phy_follow_shot(g, s->shot);
    bool stays_down = !r->fouls && !is_after_red;
    r->spotted = (r->pocketed | r->off_table) & COLOURS & ~(stays_down ? r->on : 0);
    spot_colours(g, r->spotted);
    if (snookers_behind_free_ball(g, r, n))
        r->fouls |= FOUL(FREE_BALL_SNOOKER);
    r->penalty = r->fouls ? penalty_for(r, n) : 0;
    phy_keep_score(g, r);

    if (may_be_miss && (misses > 0 || !needs_penalties(g)))
        r->fouls |= FOUL(MISS);
    state->misses = r->fouls & FOUL(MISS) && had_full_view ? (misses < 3 ? misses + 1 : 3) : 0;
    if (is_last_black && (r->fouls || r->scored))
        settle_last_black(g, r);
    else if (r->fouls)
        settle_foul(g, r);
    else if (r->scored && is_on_reds)
        state->stage = PHYSIM_BILLIARDS_STAGE_AFTER_RED;
}
