/*
 * The three sources of candidates. Each tries as many as its task's allowance covers, with `depth`
 * samples at most, and leaves the best in `best`.
 */
#ifndef PHYSIM_LIB_BILLIARDS_PROPOSE_H
#define PHYSIM_LIB_BILLIARDS_PROPOSE_H

#include "billiards/player/candidate.h"

enum {
    /* Proposals that come to nothing use no simulations, so their number needs its own limit. */
    MOST_PROPOSALS = 400,
    MAX_OPTIONS = 16
};

typedef struct proposals {
    simulator *sim;
    uint32_t depth;
    double to_beat; /* A candidate that cannot reach this value is dropped early. */
    candidate best;
} proposals;

static inline bool has_allowance(const proposals *p, int proposed)
{
    const aim_task *task = &p->sim->task;
    return can_play(task) && task->used + 4 < task->allowance && proposed < MOST_PROPOSALS;
}

/* Tries a candidate with a strike that has room. True if it is the best so far. */
bool phy_consider(proposals *p, candidate c, const physim_billiards_strike *strike);

/* One straight pot, with all kinds of stroke. */
void phy_propose_pot(proposals *p, const pot *line);

/* Any hit on any ball that is on. This finds banks, kicks, combinations, caroms and safeties. */
void phy_propose_hits(proposals *p);

/* Small changes to a candidate. */
void phy_propose_variations(proposals *p, const candidate *parent);

/* Of the same pot's chance with nothing in the cue ball's way. */
#define JUMP_CHANCE 0.6

typedef struct pot_option {
    pot pot;
    double share; /* 0 past the last */
} pot_option;

/* The likeliest first. */
void phy_list_pot_options(const turn *t, pot_option options[MAX_OPTIONS]);

/* Deals tasks out in proportion to the shares, starting with the likeliest. There must be one. */
const pot *phy_pot_of_task(const pot_option options[MAX_OPTIONS], size_t index);

#endif
