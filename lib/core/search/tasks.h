/*
 * The outer loop of every aim and fit: numbered tasks, such as one for each starting point, run in
 * waves on the caller's threads. Each has a share of the budget and sees nothing of the others, and
 * their results are taken in order. So no answer depends on the threads.
 */
#ifndef PHYSIM_LIB_SEARCH_TASKS_H
#define PHYSIM_LIB_SEARCH_TASKS_H

#include "core/search/search.h"

/* The best candidates so far, the best first. Start it full of candidates that anything beats. */
typedef struct shortlist {
    void *entries;
    size_t length, entry_size;
    bool (*is_better)(const void *a, const void *b);
    bool (*is_alike)(const void *a, const void *b); /* Only the better of two such is kept. */
    size_t merit; /* With no `is_better`, the offset of a double of which more is better. */
} shortlist;

/* `is_alike` may be null. */
void phy_shortlist_enter(const shortlist *list, const void *candidate);

typedef struct search_task {
    size_t index;
    search job;           /* its own budget, scratch memory and error */
    physim_status status; /* PHYSIM_OK until the module sets it */
    void *result;         /* `result_size` bytes for the module to fill */
    physim_error error;
} search_task;

typedef struct task_plan {
    size_t first, end; /* the tasks' indices */
    /* Runs some neighbouring tasks on one thread, so that they can share what they simulate in. */
    void (*run)(void *context, search_task *tasks, size_t count);
    void *context;
    size_t result_size;

    /* Each of these may be null. A result goes to `best`, as a candidate, and then to `take`. */
    const shortlist *best;
    void (*take)(void *context, const search_task *task);
    bool (*is_settled)(void *context); /* asked before each wave */

    size_t wave_size;    /* the most tasks between two looks at the budget and the progress */
    uint32_t usual_cost; /* Waves shrink to give each task this much: a few done well. Or 0. */
    uint32_t most_cost;  /* for one task, or 0 for an equal share of all that is left */
    uint32_t reserve;    /* of the budget, which tasks may not touch */
    /*
     * The tasks count one by one, and `is_settled` is asked before each. Spare threads run ahead,
     * and what proves needless is dropped unbooked. `usual_cost` must equal `most_cost`.
     */
    bool is_sequential;
} task_plan;

/*
 * Runs tasks until they settle, end or use up the budget, and books what they spent. A lack of
 * budget only sets `job->is_starved`. It fails if cancelled, or as a task that left no answer did.
 */
physim_status phy_search_run_tasks(search *job, const task_plan *plan);

#endif
