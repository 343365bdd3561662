/* A move that is being considered, and its trial under the player's own noise. */
#ifndef PHYSIM_LIB_BILLIARDS_CANDIDATE_H
#define PHYSIM_LIB_BILLIARDS_CANDIDATE_H

#include "billiards/aim/attempt.h"
#include "billiards/player/value.h"

#include <physim/billiards/player.h>

/* The fractional parts of its multiples are spread evenly, however few are taken. */
#define GOLDEN_STEP 0.6180339887

extern const schema phy_skill_schema;

/* Deviations of a strike's fields, or errors counted in such deviations. */
typedef struct stroke_error {
    double heading, tip_left, speed, tip_up, elevation;
} stroke_error;

stroke_error phy_stroke_noise(const physim_billiards_skill *skill,
                              const physim_billiards_strike *strike);

/* The strike with so many deviations of error. It stays valid. */
physim_billiards_strike phy_stroke_with_error(physim_billiards_strike strike,
                                              const stroke_error *noise, const stroke_error *error);

/* What the player is asked. No task changes it. */
typedef struct turn {
    game game;
    physim_billiards_skill skill;
    physim_billiards_strike cue;
    conditions conditions;
    double squirt; /* rad. The cue ball goes this far right for a radius of left side. */
    uint64_t seed;
} turn;

/* Weighted sums over a candidate's noisy samples. */
typedef struct sample_sums {
    uint32_t count;
    double weight, value, squares, aim_error;
} sample_sums;

typedef struct candidate {
    vec2 place; /* of the cue ball */
    stroke stroke;
    double heading, elevation;
    double jump; /* rad. The elevation that is wanted, whatever the cue must clear. */
    physim_billiards_call call;
    double prior_chance; /* what geometry, or the candidate that it came from, suggests */
    double seen_value;   /* without noise, if that was played */

    sample_sums made, missed; /* A safety is made if it is fair. */
    uint32_t scores;          /* samples that scored */
    double chance, value;
    double doubt; /* the standard error of `value` */
} candidate;

/* One task's working state. */
typedef struct simulator {
    const turn *turn;
    game before; /* with the cue ball where the latest candidate has it */
    scene scene; /* of that, for the aim's tools */
    aim_task task;
    evaluator evaluator;
    random_stream random;
} simulator;

typedef struct shot_outcome {
    ruling ruling;
    double value;
} shot_outcome;

/* It leaves `task` and `random` for each task to set. */
void phy_simulator_open(simulator *sim, const turn *t);

/* Sets the table up for a candidate, and gives its strike. */
physim_billiards_strike phy_set_up(simulator *sim, const candidate *c);

/* Rules on the latest shot. */
shot_outcome phy_judge_latest(simulator *sim, const physim_billiards_call *call);

/*
 * Adds samples until the candidate has `depth`. It gives up, and returns false, if the allowance
 * runs out or the value cannot well reach `to_beat`.
 */
bool phy_try_candidate(simulator *sim, candidate *c, uint32_t depth, double to_beat);

static inline bool has_scored(const shot_outcome *outcome)
{
    return outcome->ruling.keeps_table || outcome->ruling.points > 0;
}

static inline bool breaks_a_rack(const turn *t)
{
    return t->game.state.stage == PHYSIM_BILLIARDS_STAGE_BREAK &&
           t->game.state.game < PHYSIM_BILLIARDS_GAME_SNOOKER;
}

static inline bool is_tried(const candidate *c)
{
    return c->made.count + c->missed.count > 0;
}

/* What candidates are ranked by. One with no samples comes last. */
static inline double candidate_rank(const candidate *c)
{
    return is_tried(c) ? c->value - 0.5 * c->doubt : -1.0;
}

#endif
