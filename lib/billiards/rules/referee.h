/* What the five games' rules have in common. */
#ifndef PHYSIM_LIB_BILLIARDS_REFEREE_H
#define PHYSIM_LIB_BILLIARDS_REFEREE_H

#include "billiards/rules/game.h"
#include "billiards/shot/contacts.h"
#include "billiards/table/marks.h"

#define FOUL(name) ((uint32_t)PHYSIM_BILLIARDS_FOUL_##name)
#define CHOICE(name) ((uint32_t)PHYSIM_BILLIARDS_CHOICE_##name)

enum {
    CAROM_RED = 2,
    LARGEST_COUNT = 1000000
};

/* A stroke to be ruled on. */
typedef struct attempt {
    const physim_billiards_shot *shot;
    const physim_billiards_call *call;
    double hit_time; /* s, or NEVER */
} attempt;

/*
 * Each game's rules. They are given the layout before the stroke, and a ruling with the facts and
 * the fouls that every game shares. They call phy_follow_shot() once they are done with that
 * layout.
 */
void phy_judge_pool(game *g, const attempt *s, ruling *r);
void phy_judge_snooker(game *g, const attempt *s, ruling *r);
void phy_judge_three_cushion(game *g, const attempt *s, ruling *r);

/* Moves the balls to where a shot left them. */
void phy_follow_shot(game *g, const physim_billiards_shot *shot);

/* Gives out a ruling's points, counts its fouls, and passes the turn unless it was kept. */
void phy_keep_score(game *g, ruling *r);

/* Works out `balls_on` and `cue_ball`. */
void phy_game_refresh(game *g);

/* Lets the player to act place the cue ball, and meanwhile puts it somewhere legal. */
void phy_give_ball_in_hand(game *g, uint32_t hand);

/* Sets a ball still on the cloth. */
void phy_put_ball(game *g, uint32_t index, vec2 place);

/* Puts a ball on a spot, or as near as it fits: toward the foot, or else toward the head. */
void phy_spot_ball(game *g, uint32_t index, vec2 spot, double gap);

/* Whether a ball could go on a spot and touch no other. */
bool phy_spot_is_free(const game *g, uint32_t index, vec2 spot);

/* The balls that are frozen to one. */
ball_set phy_touching(const game *g, uint32_t index);

/* The balls that were frozen to the cue ball, and that it was played into. */
ball_set phy_played_into(const game *g, const attempt *s, const ruling *r);

/* Eight-ball: ball in hand behind the head string, and CHOICE(SPOT) if no ball on is beyond it. */
void phy_give_hand_behind_string(game *g);
void phy_spot_nearest_to_string(game *g);

/* Three-cushion: spots a set of balls for the player to act. */
void phy_spot_carom_balls(game *g, ball_set balls);

static inline void count_up(uint32_t *count, uint32_t more)
{
    *count = *count + more < LARGEST_COUNT ? *count + more : LARGEST_COUNT;
}

static inline void pass_turn(game *g)
{
    g->state.player ^= 1;
    g->state.run = 0;
}

static inline void end_game(game *g, uint32_t winner, uint32_t ending)
{
    g->state.stage = PHYSIM_BILLIARDS_STAGE_OVER;
    g->state.winner = (int32_t)winner;
    g->state.ending = ending;
    g->state.in_hand = g->state.choices = g->state.free_ball = 0;
}

static inline void end_on_points(game *g)
{
    end_game(g, g->state.scores[1] > g->state.scores[0], PHYSIM_BILLIARDS_ENDING_POINTS);
}

/*
 * If no ball on can be hit on both its edges, the nearest obstacle to each; or else 0. A cue ball
 * in hand must be snookered from all over the D.
 */
ball_set phy_snookering_balls(const game *g, ball_set on);

/* Whether some ball on can be hit full. */
bool phy_full_ball_in_view(const game *g, ball_set on);

/* Whether the cue ball passed over any part of a ball before it hit one, or over the one it hit. */
bool phy_jumped_a_ball(const game *g, const attempt *s, const ruling *r);

/* Fills the verdict's text, for a stroke that took a game from `before` to `after`. */
void phy_word_verdict(physim_billiards_verdict *verdict, const physim_billiards_game_state *before,
                      const physim_billiards_game_state *after, const attempt *s, const ruling *r);

#endif
