/* Trying one line after another, each further from the first, on the runner's threads. */
#include "core/search/tasks.h"
#include "discgolf/aim/aim.h"

enum {
    MOST_LINES = 128,
    LINES_IN_DOUBT = 16, /* tried while none has come near even in the open */
    LINES_FOR_ROOM = 8,  /* tried after a hit that passes too near an obstacle */
    LINES_TO_WIDEN = 5,  /* for each free field, by which they span the player's limits */
    LINE_BUDGET = 1000,  /* more than the iterations of a line can use */
    WAVE_SIZE = 8
};

typedef struct line_result {
    attempt shot;
    double open_miss, effort;
} line_result;

/* Line 0 is the centre's own. The others fill a box that grows from it to the player's limits. */
static physim_discgolf_throw start_of_line(const aim_plan *plan, physim_discgolf_throw toss,
                                           uint32_t number)
{
    if (number == 0)
        return toss;
    double widest = LINES_TO_WIDEN * lane_max((double)line_fields(plan), 1.0);
    double share = lane_min((number + 2.0) / widest, 1.0);
    const search_space *whole = &plan->whole;
    search_problem limits = space_problem(whole, NULL, NULL, 0);
    search_point near = space_point(whole, &toss);
    search_point far;
    phy_search_spread(&limits, number, far.x);
    for (size_t i = 0; i < whole->dimension; i++)
        if (whole->offsets[i] != THROW_FIELD(heading))
            near.x[i] += share * (far.x[i] - near.x[i]);
    move_throw(plan, whole, near.x, &toss);
    return toss;
}

static void follow_lines(void *context, search_task *tasks, size_t count)
{
    const restarts *state = context;
    const aim_plan *plan = state->owner->plan;
    for (search_task *task = tasks; task < tasks + count; task++) {
        line_result *line = task->result;
        *line = (line_result){
            {start_of_line(plan, state->centre, (uint32_t)task->index), HUGE_VAL, 0.0},
            .open_miss = HUGE_VAL};
        aim_worker worker = {plan,
                             &task->job,
                             0.2 * full_effort(plan),
                             {plan->task.disc, .lanes = task->job.workers.max_lanes}};
        task->status = phy_disc_follow_line(&worker, &line->shot, &line->open_miss);
        line->effort = worker.batch.effort;
        phy_disc_throws_close(&worker.batch);
    }
}

static bool is_better(const aim_plan *plan, const attempt *a, const attempt *b)
{
    bool both_hit = attempt_hits(plan, a) && attempt_hits(plan, b);
    return both_hit ? a->intrusion <= b->intrusion : a->miss < b->miss;
}

static bool is_finished(void *context)
{
    const restarts *state = context;
    const aim_plan *plan = state->owner->plan;
    if (state->lines == 0)
        return false;
    if (state->owner->batch.effort > state->owner->allowance)
        return true;
    if (attempt_hits(plan, &state->best))
        return state->best.intrusion <= 0.0 || state->lines_since_hit > LINES_FOR_ROOM;
    bool came_near = state->open_miss < 0.01 * (plan->task.distance + 1.0);
    return state->lines >= (came_near ? MOST_LINES : LINES_IN_DOUBT);
}

static void count_line(void *context, const search_task *task)
{
    restarts *state = context;
    const aim_plan *plan = state->owner->plan;
    const line_result *line = task->result;
    if (is_better(plan, &line->shot, &state->best))
        state->best = line->shot;
    state->owner->batch.effort += line->effort;
    state->open_miss = lane_min(state->open_miss, line->open_miss);
    state->lines++;
    state->lines_since_hit += attempt_hits(plan, &state->best);
}

physim_status phy_disc_try_lines(restarts *state, uint32_t most)
{
    search *job = state->owner->job;
    TRY(phy_search_run_tasks(job, &(task_plan){.first = state->lines,
                                               .end = most,
                                               .run = follow_lines,
                                               .context = state,
                                               .result_size = sizeof(line_result),
                                               .take = count_line,
                                               .is_settled = is_finished,
                                               .wave_size = WAVE_SIZE,
                                               .usual_cost = LINE_BUDGET,
                                               .most_cost = LINE_BUDGET,
                                               .is_sequential = true}));
    return job->is_starved ? phy_search_run_out(job) : PHYSIM_OK;
}
