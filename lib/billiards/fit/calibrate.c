/*
 * Rounds of a wide search for every strike, and then a few Gauss-Newton steps of the constants.
 *
 * Every step is taken, even if the cost rises. A well-fitted strike often sits at the brink of
 * losing a contact, so any step loses a few shots, which a short search then finds again.
 */

#include "billiards/fit/calibration.h"
#include "core/search/tasks.h"

/* m. The range of misses that are put down to tracking and not to a faulty track. */
#define LEAST_NOISE 0.002
#define MOST_NOISE 0.02

enum {
    ROUNDS = 5,
    STEPS_PER_ROUND = 6,
    SEARCH_SHARE = 8, /* one search may take a trial's budget over this */
    TRIALS_AT_ONCE = 32,
    FOLLOW_ITERATIONS = 3,
    STEP_BUDGET = 100,   /* simulations: enough to form the equations and follow a step */
    RESCUE_BUDGET = 1000 /* simulations: a short search */
};

typedef struct calibration calibration;
typedef physim_status (*trial_task)(calibration *work, size_t index, replay *run);

struct calibration {
    constant_set constants;
    trial *trials;
    normal_equations *equations;
    size_t count;
    uint32_t budget;      /* for each trial */
    uint32_t search_cost; /* of that, what one wide search may take */
    uint32_t reserve;     /* of that, what the later phases need */
    uint64_t phase;       /* counts up, and seeds the searches */
    trial_task task;
    double noise; /* m */
    double step[MAX_CONSTANTS];
};

static physim_status search_widely(calibration *work, size_t index, replay *run)
{
    run->job->budget = work->search_cost;
    return phy_search_strike(run->job, run->table, &work->trials[index], work->phase);
}

static physim_status linearise(calibration *work, size_t index, replay *run)
{
    run->job->budget = STEP_BUDGET / 2;
    return phy_normal_equations_form(&work->equations[index], run, &work->constants, work->noise);
}

/* Moves a strike along with the constants, and searches for it afresh if its miss jumps. */
static physim_status follow(calibration *work, size_t index, replay *run)
{
    search *job = run->job;
    trial *shot = &work->trials[index];
    double lost_above = 1.5 * shot->best.cost + square(0.01);
    for (size_t i = 0; i < work->constants.space.dimension; i++)
        for (size_t k = 0; k < UNKNOWN_COUNT; k++)
            shot->best.x[k] +=
                work->step[i] * work->equations[index].follow[i][k] * shot->variables[k].scale;

    job->budget = STEP_BUDGET / 2;
    physim_status status = phy_replay_descend(run, FOLLOW_ITERATIONS, &shot->best);
    bool can_afford = work->budget - shot->used - job->used >= work->reserve + RESCUE_BUDGET;
    if (!search_has_answer(status) || !(shot->best.cost > lost_above) || !can_afford)
        return status;
    job->budget = job->used + RESCUE_BUDGET;
    return phy_search_strike(job, run->table, shot, work->phase);
}

static void run_trials(void *context, search_task *tasks, size_t count)
{
    calibration *work = context;
    for (search_task *task = tasks; task < tasks + count; task++) {
        replay run =
            phy_replay_open(&work->constants.table, &work->trials[task->index], &task->job);
        task->status = work->task(work, task->index, &run);
        phy_shot_release(&run.shot);
        work->trials[task->index].used += task->job.used;
    }
}

static physim_status run_phase(search *job, calibration *work, trial_task task)
{
    work->task = task;
    work->phase++;
    /* On one thread, progress is reported after every trial. */
    size_t wave_size = job->workers.parallel_for ? TRIALS_AT_ONCE : 1;
    return phy_search_run_tasks(
        job, &(task_plan){
                 .end = work->count, .run = run_trials, .context = work, .wave_size = wave_size});
}

/* A few times the usual miss. The harmonic mean pays no heed to the faulty tracks. */
static double tracking_noise(const calibration *work)
{
    double sum = 0.0;
    for (const trial *shot = work->trials; shot < work->trials + work->count; shot++)
        sum += 1.0 / (shot->best.cost + square(0.25 * LEAST_NOISE));
    return lane_clamp(2.0 * sqrt((double)work->count / sum), LEAST_NOISE, MOST_NOISE);
}

static physim_status run_rounds(search *job, calibration *work)
{
    work->search_cost = (work->budget + SEARCH_SHARE - 1) / SEARCH_SHARE;
    const uint32_t round_cost = STEPS_PER_ROUND * STEP_BUDGET + work->search_cost;
    uint32_t affordable = (work->budget - work->search_cost) / round_cost;
    uint32_t rounds = affordable < ROUNDS ? affordable : ROUNDS;

    TRY(run_phase(job, work, search_widely));
    for (uint32_t left = rounds; left > 0 && work->constants.space.dimension > 0; left--) {
        work->reserve = left * round_cost;
        for (int i = 0; i < STEPS_PER_ROUND; i++) {
            work->noise = tracking_noise(work);
            TRY(run_phase(job, work, linearise));
            phy_normal_equations_solve(work->equations, work->count, &work->constants, work->step);
            phy_constants_move(&work->constants, work->step);
            work->reserve -= STEP_BUDGET;
            TRY(run_phase(job, work, follow));
        }
        TRY(run_phase(job, work, search_widely));
    }
    if (rounds < ROUNDS)
        return FAIL(
            job->error, PHYSIM_BUDGET_SPENT, job->budget_field,
            "is %u simulations a shot, enough for %u of %d rounds; the answer is the best so far",
            (unsigned)work->budget, (unsigned)rounds, ROUNDS);
    return PHYSIM_OK;
}

physim_status phy_calibrate(search *job, const physim_billiards_table *table, uint32_t chosen,
                            trial *trials, size_t count, physim_billiards_table_def *fitted)
{
    TRY(buffer_reserve(&job->scratch, count * sizeof(normal_equations), job->allocator,
                       job->error));
    calibration work = {.trials = trials,
                        .equations = job->scratch.data,
                        .count = count,
                        .budget = job->budget / (uint32_t)count};
    physim_status status = phy_constants_open(&work.constants, table, chosen, job->error);
    if (status == PHYSIM_OK)
        status = run_rounds(job, &work);
    /* A phase that was cut short leaves some costs unknown, or those of the table before. */
    for (size_t i = 0; status == PHYSIM_CANCELLED && i < count; i++) {
        search once = phy_search_within(job, 1, NULL);
        replay run = phy_replay_open(&work.constants.table, &trials[i], &once);
        physim_status measured = phy_replay_descend(&run, 1, &trials[i].best);
        phy_shot_release(&run.shot);
        if (!search_has_answer(phy_search_end(&once, measured, 0.0)))
            status = FAIL(job->error, PHYSIM_OUT_OF_MEMORY, "allocator", "ran out of memory");
    }
    *fitted = work.constants.table.def;
    constants_close(&work.constants);
    return status;
}
