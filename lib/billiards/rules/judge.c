/* The public call that rules on a shot. */
#include "billiards/rules/referee.h"

static physim_status read_call(const game *g, const physim_billiards_call *given,
                               physim_billiards_call *call, physim_error *error)
{
    TRY(schema_read_optional(&phy_call_schema, given, call, error));
    if (call->ball == 0 && g->state.game != PHYSIM_BILLIARDS_GAME_THREE_CUSHION)
        return FAIL(error, PHYSIM_INVALID, "call.ball",
                    "is 0, the cue ball; it must be another, or -1 as physim_billiards_call_init() "
                    "leaves it");
    TRY(check_range(call->ball, -1, g->count - 1.0, "call.ball", "", error));
    TRY(check_range(call->pocket, -1, (double)g->table->pocket_count - 1.0, "call.pocket", "",
                    error));
    if (call->intent == PHYSIM_BILLIARDS_INTENT_PUSH_OUT &&
        g->state.stage != PHYSIM_BILLIARDS_STAGE_AFTER_BREAK)
        return FAIL(error, PHYSIM_INVALID, "call.intent",
                    "is a push out; that must follow a fair break at nine-ball or ten-ball");
    return PHYSIM_OK;
}

static physim_status check_shot(const physim_billiards_shot *shot, size_t ball_count,
                                physim_error *error)
{
    TRY(phy_check_simulated(shot, error));
    const physim_billiards_summary *summary = shot_summary(shot);
    if (summary->ball_count != ball_count)
        return FAIL(error, PHYSIM_INVALID, "ball_count", "is %.0f; it must be the shot's, %u",
                    (double)ball_count, (unsigned)summary->ball_count);
    if (summary->outcome == PHYSIM_BILLIARDS_OUTCOME_PREVIEW ||
        summary->outcome == PHYSIM_BILLIARDS_OUTCOME_TIME_LIMIT)
        return FAIL(error, PHYSIM_INVALID, "shot",
                    "was stopped after %g s by a limit in its strike; it must run to its end",
                    summary->duration);
    return PHYSIM_OK;
}

/* The layout is the shot's own: the caller's may have been sampled into since. */
static physim_status read_game(game *g, const physim_billiards_table *table,
                               const physim_billiards_game_state *state,
                               physim_billiards_shot *shot, physim_error *error)
{
    physim_billiards_state balls[PHYSIM_BILLIARDS_MAX_GAME_BALLS];
    size_t count = shot_summary(shot)->ball_count;
    TRY(physim_billiards_sample(shot, INFINITY, balls, sizeof *balls, COUNT_OF(balls), error));
    for (size_t i = 0; i < count && i < COUNT_OF(balls); i++) {
        const motion *first = shot_motion(shot, i, 0.0);
        balls[i].phase = shot_fates(shot)[i].pocket >= 0 ? 0 : first->phase;
        balls[i].pose.position = first->path.position;
    }
    TRY(phy_game_read(g, table, state, balls, sizeof *balls, count, error));
    /* A ball in hand is judged where it was really put. */
    g->balls[g->state.cue_ball] = balls[g->state.cue_ball];
    return check_unfinished(&g->state, error);
}

physim_status
physim_billiards_judge(const physim_billiards_table *table, physim_billiards_game_state *state,
                       physim_billiards_state *balls, size_t ball_stride, size_t ball_count,
                       physim_billiards_shot *shot, const physim_billiards_call *call,
                       physim_billiards_verdict *verdict, size_t size, physim_error *error)
{
    game g;
    physim_billiards_call full;
    physim_billiards_state given[PHYSIM_BILLIARDS_MAX_GAME_BALLS]; /* only to check them */
    TRY(check_shot(shot, ball_count, error));
    TRY(read_game(&g, table, state, shot, error));
    TRY(phy_balls_copy(given, balls, ball_stride, ball_count, error));
    TRY(read_call(&g, call, &full, error));
    TRY(check_output(verdict, size, "verdict", error));

    const physim_billiards_game_state before = g.state;
    ruling r = phy_game_judge(&g, shot, &full);
    TRY(phy_game_write(&g, state, balls, ball_stride, error));
    physim_billiards_verdict said = {.player = r.player,
                                     .fouls = r.fouls,
                                     .keeps_table = r.keeps_table,
                                     .points = r.points,
                                     .penalty = r.penalty,
                                     .pocketed = r.pocketed,
                                     .spotted = r.spotted};
    phy_word_verdict(&said, &before, &g.state, &(attempt){shot, &full, NEVER}, &r);
    output_write(verdict, size, &said, sizeof said);
    return PHYSIM_OK;
}
