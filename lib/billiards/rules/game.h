/*
 * A game, and the entry for callers that judge thousands of shots: nothing here checks its input,
 * allocates or writes text. A game is plain data, so copy it to try a move.
 */
#ifndef PHYSIM_LIB_BILLIARDS_GAME_H
#define PHYSIM_LIB_BILLIARDS_GAME_H

#include "billiards/shot/shot.h"
#include "billiards/table/free_place.h"

#include <physim/billiards/rules.h>

/* Bit i is ball i. */
typedef uint32_t ball_set;

enum {
    SOLIDS = 0x00fe,
    STRIPES = 0xfe00,
    REDS = 0xfffe,
    COLOURS = 0x3f0000
};

typedef struct game {
    const physim_billiards_table *table;
    physim_billiards_game_state state;
    uint32_t count;
    physim_billiards_state balls[PHYSIM_BILLIARDS_MAX_GAME_BALLS]; /* with real radii and heights */
} game;

/* A verdict before it is put into words. */
typedef struct ruling {
    uint32_t player, fouls, points, penalty;
    bool keeps_table;
    ball_set on;  /* before the stroke, after any nomination */
    ball_set hit; /* first: several if at one instant */
    ball_set pocketed, off_table, spotted;
    ball_set scored; /* of those pocketed, the ones that kept the table */
} ruling;

extern const schema phy_game_schema, phy_call_schema;

physim_status phy_game_state_read(const physim_billiards_game_state *given,
                                  physim_billiards_game_state *state, physim_error *error);

/*
 * Checks the caller's state and balls, and works out `balls_on` and `cue_ball`. A cue ball in hand
 * may be anywhere, or out of play: it is put in the nearest legal place.
 */
physim_status phy_game_read(game *g, const physim_billiards_table *table,
                            const physim_billiards_game_state *state,
                            const physim_billiards_state *balls, size_t stride, size_t count,
                            physim_error *error);

/* Writes a game over the state and balls that it was read from. */
physim_status phy_game_write(game *g, physim_billiards_game_state *state,
                             physim_billiards_state *balls, size_t stride, physim_error *error);

/* Rules on a finished shot that was played from `g`, which becomes the next state and layout. */
ruling phy_game_judge(game *g, const physim_billiards_shot *shot,
                      const physim_billiards_call *call);

/* Carries out a choice that is open. It fails only if a rack does not fit on the table. */
physim_status phy_game_choose(game *g, uint32_t choice, physim_error *error);

/* Where a cue ball in hand may go, for phy_place_is_free(). It ignores the starting spots. */
placing phy_game_placing(const game *g);

/* Moves `place` to the nearest where the cue ball may be put. False if there is none. */
bool phy_game_nearest_place(const game *g, vec2 *place);

/* The balls that the player to act may hit first, if those of `in_play` are on the table. */
ball_set phy_balls_on(const physim_billiards_game_state *state, ball_set in_play);

static inline physim_status check_unfinished(const physim_billiards_game_state *state,
                                             physim_error *error)
{
    if (state->stage != PHYSIM_BILLIARDS_STAGE_OVER)
        return PHYSIM_OK;
    return FAIL(error, PHYSIM_INVALID, "game_state.stage",
                "says that player %d has won; physim_billiards_start_game() begins another game",
                (int)state->winner);
}

/* Steps through a set of balls. */
#define FOR_EACH_BALL(index, set)                                                                  \
    for (uint32_t index = 0, index##_rest = (set); index##_rest != 0; index##_rest >>= 1, index++) \
        if (index##_rest & 1)

static inline ball_set set_of(uint32_t index)
{
    return (ball_set)1 << index;
}

/* The set must not be empty. */
static inline uint32_t lowest_of(ball_set set)
{
    uint32_t index = 0;
    while (!(set >> index & 1))
        index++;
    return index;
}

static inline uint32_t set_size(ball_set set)
{
    uint32_t size = 0;
    for (; set; set &= set - 1)
        size++;
    return size;
}

static inline ball_set balls_in_play(const game *g)
{
    ball_set set = 0;
    for (uint32_t i = 0; i < g->count; i++)
        set |= is_in_play(g->balls[i].phase) ? set_of(i) : 0;
    return set;
}

static inline vec2 place_of(const game *g, uint32_t index)
{
    return vec3_xy(g->balls[index].pose.position);
}

/* Whether a game's balls are played in the order of their numbers. */
static inline bool is_rotation(uint32_t kind)
{
    return kind == PHYSIM_BILLIARDS_GAME_NINE_BALL || kind == PHYSIM_BILLIARDS_GAME_TEN_BALL;
}

/* The ball that ends a game of pool. */
static inline uint32_t last_ball(const physim_billiards_game_state *state)
{
    return 8 + state->game;
}

/* Of a snooker ball. */
static inline uint32_t ball_value(uint32_t index)
{
    return set_of(index) & COLOURS ? index - 14 : 1;
}

#endif
