/* An aim's tasks on core's search, and the best shots that they have found. */
#include "billiards/aim/aim.h"

enum {
    /* Tasks between two looks at the budget and the caller's wish to stop. */
    MOST_AT_ONCE = 192
};

typedef struct aim_round {
    aim_search *search;
    aim_play play;
    const void *context;
} aim_round;

static void play_tasks(void *context, search_task *tasks, size_t count)
{
    const aim_round *round = context;
    physim_billiards_shot shot;
    shot_init(&shot, tasks->job.allocator);
    for (search_task *task = tasks; task < tasks + count; task++) {
        aim_task p = {.scene = round->search->scene,
                      .shot = &shot,
                      .allowance = task->job.budget,
                      .counts_work = true};
        round->play(&p, round->context, task->index);
        task->job.used = p.used;
        task->status = p.status;
        *(attempt *)task->result = p.best;
    }
    phy_shot_release(&shot);
}

static bool is_same_route(const void *one, const void *other)
{
    const goal_result *a = &((const attempt *)one)->result;
    const goal_result *b = &((const attempt *)other)->result;
    return a->scored.ball == b->scored.ball && a->scored.pocket == b->scored.pocket &&
           a->cushions == b->cushions && a->banks == b->banks;
}

static void note_start(void *context, const search_task *task)
{
    attempt *starts = ((aim_round *)context)->search->starts;
    if (((const attempt *)task->result)->grade == GRADE_ASTRAY)
        phy_shortlist_enter(&(shortlist){starts, POSITION_STARTS, sizeof *starts,
                                         .merit = offsetof(attempt, merit)},
                            task->result);
}

physim_status phy_aim_run_tasks(aim_search *c, aim_play play, const void *context, size_t count,
                                uint32_t usual_cost)
{
    shortlist best = {c->shortlist, SHORTLIST_LENGTH, sizeof(attempt), is_better,
                      .is_alike = is_same_route};
    return phy_search_run_tasks(&c->job, &(task_plan){.end = count,
                                                      .run = play_tasks,
                                                      .context = &(aim_round){c, play, context},
                                                      .result_size = sizeof(attempt),
                                                      .best = &best,
                                                      .take = note_start,
                                                      .wave_size = MOST_AT_ONCE,
                                                      .usual_cost = usual_cost,
                                                      .reserve = c->reserve});
}
