/* What happens between strokes: a new game, and the players' choices. */
#include "billiards/rules/referee.h"
#include "core/abi/output_list.h"
#include "core/maths/random.h"

#define ALWAYS_OPEN (CHOICE(PLAY) | CHOICE(CONCEDE) | CHOICE(STALEMATE))

/* Sets out a fresh game, for `player` to break. */
static physim_status rack_up(game *g, uint32_t player, physim_error *error)
{
    static const uint8_t hands[] = {PHYSIM_BILLIARDS_HAND_BEHIND_STRING,
                                    PHYSIM_BILLIARDS_HAND_BEHIND_STRING,
                                    PHYSIM_BILLIARDS_HAND_BEHIND_STRING, PHYSIM_BILLIARDS_HAND_IN_D,
                                    PHYSIM_BILLIARDS_HAND_STARTING_SPOT};
    const physim_billiards_game_state *old = &g->state;
    physim_billiards_rack_def def;
    physim_billiards_rack_def_init(&def, sizeof def);
    def.game = old->game;
    def.seed = old->seed;
    size_t count;
    TRY(physim_billiards_rack(g->table, &def, g->balls, sizeof *g->balls, COUNT_OF(g->balls),
                              &count, error));
    g->count = (uint32_t)count;
    g->state = (physim_billiards_game_state){sizeof g->state,  old->game,   old->seed,
                                             player,           old->target, old->equal_innings,
                                             .player = player, .winner = -1};
    phy_give_ball_in_hand(g, hands[def.game]);
    return PHYSIM_OK;
}

static void replace_balls(game *g)
{
    physim_billiards_game_state *state = &g->state;
    FOR_EACH_BALL (i, state->missed_balls & (set_of(g->count) - 1))
        phy_put_ball(g, i, (vec2){state->missed_x[i], state->missed_y[i]});
    state->stage = state->missed_stage;
    state->in_hand = state->missed_in_hand;
    state->free_ball = state->missed_free_ball;
    pass_turn(g);
}

physim_status phy_game_choose(game *g, uint32_t choice, physim_error *error)
{
    physim_billiards_game_state *state = &g->state;
    if (state->choices && choice != CHOICE(REPLACE))
        state->misses = 0;
    state->choices = 0;
    switch (choice) {
    case CHOICE(PASS):
        state->free_ball = 0;
        pass_turn(g);
        break;
    case CHOICE(REBREAK):
    case CHOICE(OPPONENT_BREAKS):
    case CHOICE(STALEMATE):
        state->seed = random_mix(state->seed) >> 32; /* which a script's numbers hold exactly */
        TRY(rack_up(g,
                    choice == CHOICE(STALEMATE) ? state->breaker
                                                : state->player ^ (choice != CHOICE(REBREAK)),
                    error));
        break;
    case CHOICE(TAKE_IN_HAND):
        phy_give_hand_behind_string(g);
        break;
    case CHOICE(REPLACE):
        replace_balls(g);
        break;
    case CHOICE(SPOT):
        if (state->game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION)
            phy_spot_carom_balls(g, set_of(state->cue_ball) | phy_touching(g, state->cue_ball));
        else
            phy_spot_nearest_to_string(g);
        break;
    case CHOICE(CONCEDE):
        end_game(g, state->player ^ 1, PHYSIM_BILLIARDS_ENDING_CONCEDED);
        break;
    default:
        break;
    }
    phy_game_refresh(g);
    return PHYSIM_OK;
}

physim_status physim_billiards_choose(const physim_billiards_table *table,
                                      physim_billiards_game_state *state,
                                      physim_billiards_state *balls, size_t ball_stride,
                                      size_t ball_count, uint32_t choice, physim_error *error)
{
    game g;
    TRY(phy_game_read(&g, table, state, balls, ball_stride, ball_count, error));
    TRY(check_unfinished(&g.state, error));
    uint32_t open = g.state.choices | ALWAYS_OPEN;
    if (set_size(choice) != 1 || !(choice & open))
        return FAIL(error, PHYSIM_INVALID, "choice",
                    "is %u; it must be one of the bits that are open, which make %u",
                    (unsigned)choice, (unsigned)open);
    TRY(phy_game_choose(&g, choice, error));
    return phy_game_write(&g, state, balls, ball_stride, error);
}

physim_status physim_billiards_start_game(const physim_billiards_table *table,
                                          physim_billiards_game_state *state,
                                          physim_billiards_state *balls, size_t stride,
                                          size_t capacity, size_t *count, physim_error *error)
{
    game g = {.table = table};
    TRY(schema_read(&phy_game_schema, state, &g.state, error));
    TRY(rack_up(&g, g.state.breaker, error));
    phy_game_refresh(&g);
    TRY(output_list(balls, stride, capacity, count, "balls", g.balls, sizeof *g.balls, g.count,
                    error));
    schema_write_back(&phy_game_schema, state, &g.state);
    return PHYSIM_OK;
}
