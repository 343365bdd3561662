#include "core/search/tasks.h"

#include "core/search/space.h"

static bool outranks(const shortlist *list, const void *a, const void *b)
{
    return list->is_better ? list->is_better(a, b)
                           : field_value(a, list->merit) > field_value(b, list->merit);
}

void phy_shortlist_enter(const shortlist *list, const void *candidate)
{
    size_t size = list->entry_size;
    char *first = list->entries;
    char *last = first + (list->length - 1) * size;
    char *place = first;
    while (place < last && !(list->is_alike && list->is_alike(place, candidate)))
        place += size;
    if (!outranks(list, candidate, place))
        return;
    for (; place > first && outranks(list, candidate, place - size); place -= size)
        memcpy(place, place - size, size);
    memcpy(place, candidate, size);
}

typedef struct wave {
    const task_plan *plan;
    search_task *tasks;
    size_t first, count;
} wave;

static size_t fewer(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool is_settled(const task_plan *plan)
{
    return plan->is_settled && plan->is_settled(plan->context);
}

static size_t wave_count(const search *job, const wave *next, uint32_t left)
{
    const task_plan *plan = next->plan;
    size_t count = fewer(plan->wave_size, plan->end - next->first);
    if (plan->usual_cost > 0)
        count = left < plan->usual_cost ? 1 : fewer(count, left / plan->usual_cost);
    /* The first few tasks usually settle it, so running ahead starts small. */
    if (plan->is_sequential)
        count = job->workers.parallel_for ? fewer(count, next->first + 1) : 1;
    return count;
}

static physim_status run_range(void *context, size_t first, size_t end, physim_error *error)
{
    (void)error;
    const wave *now = context;
    now->plan->run(now->plan->context, now->tasks + first, end - first);
    for (size_t i = first; i < end; i++)
        (void)phy_search_end(&now->tasks[i].job, PHYSIM_OK, 0.0);
    return PHYSIM_OK;
}

static physim_status run_wave(search *job, wave *now, uint32_t allowance)
{
    const task_plan *plan = now->plan;
    size_t stride = (plan->result_size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    TRY(buffer_reserve(&job->tasks, now->count * (stride + sizeof(search_task)), job->allocator,
                       job->error));
    char *results = job->tasks.data;
    now->tasks = (search_task *)(results + now->count * stride);
    for (size_t i = 0; i < now->count; i++) {
        search_task *task = &now->tasks[i];
        task->index = now->first + i;
        task->job = phy_search_within(job, allowance, &task->error);
        task->status = task->error.status = PHYSIM_OK;
        task->result = results + i * stride;
    }
    /* A lone task has the threads to itself. */
    if (now->count == 1)
        now->tasks->job.workers = job->workers;
    return phy_run_rows(&job->workers, now->count, 1, run_range, now, job->error);
}

static physim_status pass_on_failure(search *job, const search_task *task)
{
    if (task->error.status != task->status)
        return FAIL(job->error, task->status, "", "%s", physim_status_name(task->status));
    if (job->error)
        *job->error = task->error;
    return task->status;
}

static physim_status take_results(search *job, const wave *done)
{
    const task_plan *plan = done->plan;
    size_t used = 0;
    for (const search_task *task = done->tasks; task < done->tasks + done->count; task++) {
        if (plan->is_sequential && is_settled(plan))
            break;
        if (!search_has_answer(task->status))
            return pass_on_failure(job, task);
        if (plan->best)
            phy_shortlist_enter(plan->best, task->result);
        job->is_starved |= task->status == PHYSIM_BUDGET_SPENT;
        if (plan->take)
            plan->take(plan->context, task);
        if (plan->is_sequential)
            TRY(phy_search_spend(job, task->job.used));
        else
            used += task->job.used;
    }
    return plan->is_sequential ? PHYSIM_OK : phy_search_spend(job, used);
}

physim_status phy_search_run_tasks(search *job, const task_plan *plan)
{
    wave next = {plan, .first = plan->first};
    for (; next.first < plan->end && !is_settled(plan); next.first += next.count) {
        if (search_left(job) <= plan->reserve) {
            job->is_starved = true;
            break;
        }
        uint32_t left = search_left(job) - plan->reserve;
        next.count = wave_count(job, &next, left);
        uint32_t share = left / (uint32_t)next.count;
        TRY(run_wave(job, &next,
                     plan->most_cost && plan->most_cost < share ? plan->most_cost : share));
        TRY(take_results(job, &next));
    }
    return PHYSIM_OK;
}
