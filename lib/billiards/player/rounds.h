/*
 * The search for a move, as a fixed list of rounds of tasks. A task depends only on its number and
 * on the rounds before, so the search can stop after any task and go on later.
 */
#ifndef PHYSIM_LIB_BILLIARDS_ROUNDS_H
#define PHYSIM_LIB_BILLIARDS_ROUNDS_H

#include "billiards/player/propose.h"
#include "core/search/search.h"

enum {
    FINALISTS = 24
};

typedef struct move_search {
    turn turn;
    pot_option options[MAX_OPTIONS];

    size_t round, next_task, task_count;
    uint32_t allowance, depth; /* of each task of the round */
    uint32_t used;
    double effort; /* in this call: simulations, with a crowded one counted as several */
    candidate parents[FINALISTS]; /* the finalists, or the ideas, as the round began */
    candidate finalists[FINALISTS];
    candidate ideas[PHYSIM_BILLIARDS_MAX_IDEAS]; /* the best for each call */
} move_search;

/* Readies a search whose turn is in place. */
void phy_move_search_start(move_search *s);

/* Runs tasks until the search ends, or has used `limit` more simulations. 0 is no limit. */
physim_status phy_move_search_run(move_search *s, search *job, uint32_t limit);

/* From 0, to 1 when it has ended. */
double phy_move_search_progress(const move_search *s);

static inline bool has_same_call(const void *one, const void *other)
{
    const physim_billiards_call *a = &((const candidate *)one)->call;
    const physim_billiards_call *b = &((const candidate *)other)->call;
    return a->intent == b->intent && a->ball == b->ball && a->pocket == b->pocket;
}

#endif
