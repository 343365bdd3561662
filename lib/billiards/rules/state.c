/* Reading a game from the caller's structs, and writing it back. */
#include "billiards/rules/referee.h"

#define GAME_FIELD(...) UINT_FIELD(physim_billiards_game_state, __VA_ARGS__)
#define EACH_PLAYER(member, most) \
    GAME_FIELD(member[0], 0, most, 0), GAME_FIELD(member[1], 0, most, 0)

static const schema_field game_state_fields[] = {
    GAME_FIELD(game, 0, PHYSIM_BILLIARDS_GAME_THREE_CUSHION, 0),
    GAME_FIELD(breaker, 0, 1, 0),
    GAME_FIELD(target, 1, 10000, 40),
    GAME_FIELD(equal_innings, 0, 1, 1),
    GAME_FIELD(player, 0, 1, 0),
    GAME_FIELD(stage, 0, PHYSIM_BILLIARDS_STAGE_OVER, 0),
    GAME_FIELD(in_hand, 0, PHYSIM_BILLIARDS_HAND_STARTING_SPOT, 0),
    GAME_FIELD(choices, 0, PHYSIM_BILLIARDS_CHOICE_CONCEDE - 1, 0),
    GAME_FIELD(free_ball, 0, 1, 0),
    GAME_FIELD(overtime, 0, PHYSIM_BILLIARDS_OVERTIME_TIE_BREAK, 0),
    GAME_FIELD(ending, 0, PHYSIM_BILLIARDS_ENDING_CONCEDED, 0),
    EACH_PLAYER(scores, LARGEST_COUNT),
    EACH_PLAYER(groups, PHYSIM_BILLIARDS_GROUP_STRIPES),
    EACH_PLAYER(fouls, LARGEST_COUNT),
    EACH_PLAYER(innings, LARGEST_COUNT),
    GAME_FIELD(run, 0, LARGEST_COUNT, 0),
    GAME_FIELD(misses, 0, 3, 0),
    GAME_FIELD(missed_stage, 0, PHYSIM_BILLIARDS_STAGE_AFTER_RED, 0),
    GAME_FIELD(missed_in_hand, 0, PHYSIM_BILLIARDS_HAND_STARTING_SPOT, 0),
    GAME_FIELD(missed_free_ball, 0, 1, 0),
};
const schema phy_game_schema = SCHEMA("game_state", physim_billiards_game_state, game_state_fields);

static const schema_field call_fields[] = {
    UINT_FIELD(physim_billiards_call, intent, 0, PHYSIM_BILLIARDS_INTENT_PUSH_OUT, 0),
    UINT_FIELD(physim_billiards_call, ball, 0, UINT32_MAX, UINT32_MAX),
    UINT_FIELD(physim_billiards_call, pocket, 0, UINT32_MAX, UINT32_MAX),
};
const schema phy_call_schema = SCHEMA("call", physim_billiards_call, call_fields);

void physim_billiards_game_state_init(physim_billiards_game_state *state, size_t size)
{
    phy_schema_init(&phy_game_schema, state, size);
    if (state && size >= sizeof *state)
        state->winner = -1;
}

void physim_billiards_call_init(physim_billiards_call *call, size_t size)
{
    phy_schema_init(&phy_call_schema, call, size);
}

static bool game_has_stage(uint32_t kind, uint32_t stage)
{
    if (stage == PHYSIM_BILLIARDS_STAGE_AFTER_BREAK)
        return is_rotation(kind);
    return stage != PHYSIM_BILLIARDS_STAGE_AFTER_RED || kind == PHYSIM_BILLIARDS_GAME_SNOOKER;
}

/* The choices that each game can offer, besides playing. */
static const uint32_t offered[] = {[PHYSIM_BILLIARDS_GAME_EIGHT_BALL] =
                                       CHOICE(REBREAK) | CHOICE(OPPONENT_BREAKS) |
                                       CHOICE(TAKE_IN_HAND) | CHOICE(SPOT),
                                   [PHYSIM_BILLIARDS_GAME_NINE_BALL] = CHOICE(PASS),
                                   [PHYSIM_BILLIARDS_GAME_TEN_BALL] = CHOICE(PASS),
                                   [PHYSIM_BILLIARDS_GAME_SNOOKER] = CHOICE(PASS) | CHOICE(REPLACE),
                                   [PHYSIM_BILLIARDS_GAME_THREE_CUSHION] = CHOICE(SPOT)};

static uint32_t cue_ball_of(const physim_billiards_game_state *state)
{
    return state->game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION ? state->player ^ state->breaker : 0;
}

physim_status phy_game_state_read(const physim_billiards_game_state *given,
                                  physim_billiards_game_state *state, physim_error *error)
{
    TRY(schema_read(&phy_game_schema, given, state, error));
    bool is_over = state->stage == PHYSIM_BILLIARDS_STAGE_OVER;
    TRY(check_range(state->winner, is_over ? 0 : -1, is_over ? 1 : -1, "game_state.winner", "",
                    error));
    if (!game_has_stage(state->game, state->stage))
        return FAIL(error, PHYSIM_INVALID, "game_state.stage",
                    "is %u; it must be a stage of game %u", (unsigned)state->stage,
                    (unsigned)state->game);
    if (state->choices & ~(offered[state->game] | CHOICE(PLAY)))
        return FAIL(error, PHYSIM_INVALID, "game_state.choices",
                    "is %u; it must have only bits that game %u offers, which make %u",
                    (unsigned)state->choices, (unsigned)state->game,
                    (unsigned)(offered[state->game] | CHOICE(PLAY)));
    if ((state->groups[0] + state->groups[1]) % 3 != 0)
        return FAIL(error, PHYSIM_INVALID, "game_state.groups",
                    "are %u and %u; they must be both open, or solids and stripes",
                    (unsigned)state->groups[0], (unsigned)state->groups[1]);
    if (state->choices & PHYSIM_BILLIARDS_CHOICE_REPLACE)
        for (size_t i = 0; i < COUNT_OF(state->missed_x); i++) {
            TRY(check_range(state->missed_x[i], -1e4, 1e4, "game_state.missed_x", "m", error));
            TRY(check_range(state->missed_y[i], -1e4, 1e4, "game_state.missed_y", "m", error));
        }
    state->cue_ball = cue_ball_of(state);
    return PHYSIM_OK;
}

static ball_set eight_ball_on(const physim_billiards_game_state *state, ball_set objects)
{
    static const ball_set groups[] = {SOLIDS | STRIPES, SOLIDS, STRIPES};
    uint32_t group = state->groups[state->player];
    if (state->stage == PHYSIM_BILLIARDS_STAGE_BREAK)
        return objects;
    /* On an open table, a player may claim a group that is already down. */
    if (group == PHYSIM_BILLIARDS_GROUP_OPEN && !(objects & SOLIDS && objects & STRIPES))
        return objects;
    return objects & groups[group] ? objects & groups[group] : objects & set_of(8);
}

ball_set phy_balls_on(const physim_billiards_game_state *state, ball_set in_play)
{
    ball_set objects = in_play & ~set_of(cue_ball_of(state));
    ball_set lowest = objects & (~objects + 1);
    if (state->stage == PHYSIM_BILLIARDS_STAGE_OVER)
        return 0;
    switch (state->game) {
    case PHYSIM_BILLIARDS_GAME_EIGHT_BALL:
        return eight_ball_on(state, objects);
    case PHYSIM_BILLIARDS_GAME_SNOOKER:
        return state->stage == PHYSIM_BILLIARDS_STAGE_AFTER_RED ? objects & COLOURS
               : objects & REDS                                 ? objects & REDS
                                                                : lowest;
    case PHYSIM_BILLIARDS_GAME_THREE_CUSHION:
        return state->stage == PHYSIM_BILLIARDS_STAGE_BREAK ? set_of(CAROM_RED) : objects;
    default:
        return lowest;
    }
}

void phy_game_refresh(game *g)
{
    g->state.cue_ball = cue_ball_of(&g->state);
    g->state.balls_on = phy_balls_on(&g->state, balls_in_play(g));
}

static physim_status check_playable(const game *g, physim_error *error)
{
    static const ball_set needed[] = {1 | 1 << 8, 1 | 1 << 9, 1 | 1 << 10, 1 | 1 << BLACK, 7};
    ball_set missing = needed[g->state.game] & ~balls_in_play(g);
    if (!missing || g->state.stage == PHYSIM_BILLIARDS_STAGE_OVER)
        return PHYSIM_OK;
    uint32_t index = lowest_of(missing);
    phy_error_set(error, PHYSIM_INVALID, "ball.phase",
                  "is %u; this ball must be in play%s until the game is over",
                  (unsigned)g->balls[index].phase,
                  index == g->state.cue_ball ? ", or in hand," : "");
    phy_error_at_index(error, index);
    return PHYSIM_INVALID;
}

physim_status phy_game_read(game *g, const physim_billiards_table *table,
                            const physim_billiards_game_state *state,
                            const physim_billiards_state *balls, size_t stride, size_t count,
                            physim_error *error)
{
    static const uint8_t counts[] = {16, 10, 11, 22, 3};
    TRY(check_present(table, "table", error));
    TRY(phy_game_state_read(state, &g->state, error));
    g->table = table;
    g->count = counts[g->state.game];
    if (count != g->count)
        return FAIL(error, PHYSIM_INVALID, "ball_count",
                    "is %.0f; it must be %u for this game, in play or not", (double)count,
                    (unsigned)g->count);
    TRY(phy_balls_copy(g->balls, balls, stride, count, error));

    physim_billiards_state *cue_ball = &g->balls[g->state.cue_ball];
    bool is_in_hand = g->state.in_hand != PHYSIM_BILLIARDS_HAND_NONE;
    uint32_t phase = cue_ball->phase;
    cue_ball->phase = is_in_hand ? PHYSIM_BILLIARDS_PHASE_OFF_TABLE : phase;
    TRY(phy_layout_complete(&(layout){g->balls, g->count, {0}}, table, error));
    cue_ball->phase = phase;
    if (is_in_hand)
        phy_give_ball_in_hand(g, g->state.in_hand);
    phy_game_refresh(g);
    return check_playable(g, error);
}

physim_status phy_game_write(game *g, physim_billiards_game_state *state,
                             physim_billiards_state *balls, size_t stride, physim_error *error)
{
    /* Only a state that was tampered with, or a shot from another table, can need this. */
    if (phy_layout_complete(&(layout){g->balls, g->count, {0}}, g->table, NULL) != PHYSIM_OK)
        TRY(physim_billiards_separate(g->table, g->balls, sizeof *g->balls, g->count, error));
    for (uint32_t i = 0; i < g->count; i++)
        schema_write_back(&phy_state_schema, (char *)balls + i * stride, &g->balls[i]);
    schema_write_back(&phy_game_schema, state, &g->state);
    return PHYSIM_OK;
}
