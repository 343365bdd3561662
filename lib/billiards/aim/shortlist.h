/* An aim's tasks on core's search, and the best shots that they have found. */
#ifndef PHYSIM_LIB_BILLIARDS_SHORTLIST_H
#define PHYSIM_LIB_BILLIARDS_SHORTLIST_H

#include "billiards/aim/attempt.h"
#include "core/search/tasks.h"

enum {
    SHORTLIST_LENGTH = 4,
    POSITION_STARTS = 16
};

typedef struct aim_search {
    const scene *scene;
    search job;
    size_t sweep_rounds; /* played so far */
    uint32_t reserve;    /* of the budget, which tasks may not touch */
    /* The best first, and no two with the same ball, pocket and cushions. */
    attempt shortlist[SHORTLIST_LENGTH];
    attempt starts[POSITION_STARTS]; /* strokes that are astray, the most promising first */
} aim_search;

typedef struct task_list {
    void (*play)(aim_task *p, const void *context, size_t index);
    const void *context;
    size_t count;
    uint32_t usual_cost; /* simulations that are plenty for most of these tasks */
} task_list;

/* Plays each task with an allowance of its own. It fails only if cancelled or out of memory. */
physim_status phy_aim_run_tasks(aim_search *c, const task_list *tasks);

#endif
