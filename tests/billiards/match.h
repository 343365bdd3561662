/* Whole games between two computer players, through the public calls alone. */
#ifndef PHYSIM_TESTS_BILLIARDS_MATCH_H
#define PHYSIM_TESTS_BILLIARDS_MATCH_H

#include "core/abi/error.h"

#include <physim/billiards.h>

enum {
    GAME_KINDS = 5,
    LONGEST_GAME = 20000 /* moves */
};

typedef struct match {
    physim_billiards_table *table;
    physim_billiards_player *player;
    physim_billiards_shot *shot;
    const physim_runner *runner;
    physim_billiards_skill skills[2];

    physim_billiards_game_state state;
    physim_billiards_state balls[PHYSIM_BILLIARDS_MAX_GAME_BALLS];
    size_t count;
    physim_billiards_move move;       /* the latest */
    physim_billiards_verdict verdict; /* on the latest stroke */
    uint32_t moves, blocked_strokes;
    physim_error error;
} match;

static inline const char *game_name(uint32_t game)
{
    static const char *const names[] = {"eight-ball", "nine-ball", "ten-ball", "snooker",
                                        "three-cushion"};
    return names[game];
}

/* Both players get the level. */
static inline physim_status match_open(match *m, uint32_t game, uint32_t level)
{
    *m = (match){0};
    physim_billiards_table_def def;
    uint32_t kind = game == PHYSIM_BILLIARDS_GAME_SNOOKER         ? PHYSIM_BILLIARDS_TABLE_SNOOKER
                    : game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION ? PHYSIM_BILLIARDS_TABLE_CAROM
                                                                  : PHYSIM_BILLIARDS_TABLE_POOL_9FT;
    physim_billiards_game_state_init(&m->state, sizeof m->state);
    m->state.game = game;
    TRY(physim_billiards_table_def_preset(&def, sizeof def, kind, &m->error));
    TRY(physim_billiards_table_create(&m->table, &def, NULL, &m->error));
    TRY(physim_billiards_player_create(&m->player, NULL, &m->error));
    TRY(physim_billiards_shot_create(&m->shot, NULL, &m->error));
    TRY(physim_billiards_skill_preset(&m->skills[0], sizeof *m->skills, level, &m->error));
    m->skills[1] = m->skills[0];
    return PHYSIM_OK;
}

static inline void match_close(match *m)
{
    physim_billiards_shot_destroy(m->shot);
    physim_billiards_player_destroy(m->player);
    physim_billiards_table_destroy(m->table);
}

/* The players break in turn, by the seed. */
static inline physim_status match_start(match *m, uint64_t seed)
{
    m->state.seed = seed;
    m->state.breaker = seed % 2;
    m->moves = 0;
    return physim_billiards_start_game(m->table, &m->state, m->balls, sizeof *m->balls,
                                       PHYSIM_BILLIARDS_MAX_GAME_BALLS, &m->count, &m->error);
}

static inline physim_status match_think(match *m, uint32_t limit)
{
    return physim_billiards_think(m->player, m->table, &m->state, m->balls, sizeof *m->balls,
                                  m->count, &m->skills[m->state.player % 2], NULL, limit, &m->move,
                                  sizeof m->move, m->runner, &m->error);
}

/* Plays the move that was thought of, with the player's noise. */
static inline physim_status match_play(match *m)
{
    size_t stride = sizeof *m->balls;
    m->moves++;
    if (m->move.choice != PHYSIM_BILLIARDS_CHOICE_PLAY)
        return physim_billiards_choose(m->table, &m->state, m->balls, stride, m->count,
                                       m->move.choice, &m->error);
    physim_billiards_strike strike;
    physim_billiards_call call;
    physim_billiards_clearance room;
    physim_billiards_strike_init(&strike, sizeof strike);
    physim_billiards_call_init(&call, sizeof call);
    TRY(physim_billiards_prepare_move(&m->move, m->balls, stride, m->count, &strike, &call,
                                      &m->error));
    TRY(physim_billiards_check_clearance(m->table, m->balls, stride, m->count, &strike, &room,
                                         sizeof room, &m->error));
    m->blocked_strokes += room.obstacle != PHYSIM_BILLIARDS_OBSTACLE_NONE;
    TRY(physim_billiards_deliver(&m->skills[m->state.player],
                                 m->state.seed * LONGEST_GAME + m->moves, &strike, &m->error));
    TRY(physim_billiards_simulate(m->shot, m->table, m->balls, stride, m->count, &strike,
                                  &m->error));
    return physim_billiards_judge(m->table, &m->state, m->balls, stride, m->count, m->shot, &call,
                                  &m->verdict, sizeof m->verdict, &m->error);
}

static inline physim_status match_step(match *m)
{
    TRY(match_think(m, 0));
    return match_play(m);
}

/* It stops with no winner if the game goes on too long. */
static inline physim_status match_finish(match *m)
{
    while (m->state.winner < 0 && m->moves < LONGEST_GAME)
        TRY(match_step(m));
    return PHYSIM_OK;
}

#endif
