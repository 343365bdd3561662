/*
 * Every contact magnifies an error, so the whole shot's cost has countless minima. A staged fit
 * finds a good one by fitting the shot's first moments and then doubling the time that it looks at.
 * The first moments say little about spin, so many of them start from different tips and
 * elevations.
 */
#include "billiards/fit/trial.h"

#include "core/maths/random.h"
#include "core/search/tasks.h"

enum {
    WAVE = 8,           /* staged fits that run side by side */
    START_BUDGET = 500, /* simulations: twice what one usually takes */
    STAGE_ITERATIONS = 3,
    FINAL_ITERATIONS = 12,
    FEWEST_NEW_POINTS = 4, /* that make a stage worth its while */
    CONVINCING_REPEATS = 12
};

/* s. The first stage looks at a span between these. */
#define SHORTEST_SPAN 0.2
#define LONGEST_SPAN 1.6

typedef struct strike_search {
    const search *job;
    const physim_billiards_table *table;
    trial *shot;
    uint64_t seed;
    size_t starts;
    int repeats; /* of the best cost */
} strike_search;

static physim_status fit_in_stages(replay *run, double span, search_point *best)
{
    double start = best->x[UNKNOWN_TIME];
    size_t fitted = 0;
    while (start + span < run->trial->last_time) {
        phy_replay_set_horizon(run, start + span);
        span *= 2.0;
        if (run->count < fitted + FEWEST_NEW_POINTS)
            continue;
        fitted = run->count;
        physim_status status = phy_replay_descend(run, STAGE_ITERATIONS, best);
        best->cost = INFINITY; /* It is not yet that of the whole shot. */
        TRY(status);
    }
    phy_replay_set_horizon(run, INFINITY);
    return phy_replay_descend(run, FINAL_ITERATIONS, best);
}

/* Most strikes are nearly level. The heading's jitter tries both sides of a thin contact. */
static void draw_start(const trial *shot, random_stream *random, double *x)
{
    for (int i = UNKNOWN_TIP_LEFT; i <= UNKNOWN_TIP_UP; i++)
        x[i] = 0.8 * random_between(random, shot->variables[i].low, shot->variables[i].high);
    x[UNKNOWN_ELEVATION] = 1.4 * square(square(random_uniform(random)));
    x[UNKNOWN_HEADING] += 0.003 * phy_random_normal(random);
}

/* The first start goes straight down from the best so far, and the second in stages from it. */
static void run_starts(void *context, search_task *tasks, size_t count)
{
    const strike_search *s = context;
    for (search_task *task = tasks; task < tasks + count; task++) {
        search_point *found = task->result;
        *found = s->shot->best;
        random_stream random = random_open(s->seed, task->index);
        double span = task->index == 0 ? INFINITY : SHORTEST_SPAN;
        if (task->index > 1) {
            span += (LONGEST_SPAN - SHORTEST_SPAN) * square(random_uniform(&random));
            draw_start(s->shot, &random, found->x);
        }
        replay run = phy_replay_open(s->table, s->shot, &task->job);
        task->status = fit_in_stages(&run, span, found);
        phy_shot_release(&run.shot);
    }
}

/* Keeps the better solution, and counts how often the best cost has come up. */
static void keep_best(void *context, const search_task *task)
{
    const double near = 1.01;
    const double negligible = 1e-12; /* m^2 */
    strike_search *s = context;
    const search_point *found = task->result;
    search_point *best = &s->shot->best;
    if (found->cost * near + negligible < best->cost)
        s->repeats = 1;
    else if (found->cost < best->cost * near + negligible)
        s->repeats++;
    if (found->cost < best->cost)
        *best = *found;
    s->starts++;
}

static bool is_settled(void *context)
{
    const strike_search *s = context;
    return s->repeats >= CONVINCING_REPEATS ||
           (s->starts > 0 && search_left(s->job) < START_BUDGET);
}

physim_status phy_search_strike(search *job, const physim_billiards_table *table, trial *shot,
                                uint64_t seed)
{
    strike_search s = {job, table, shot, .seed = seed};
    shot->best.cost = INFINITY;
    TRY(phy_search_run_tasks(job, &(task_plan){.end = SIZE_MAX,
                                               .run = run_starts,
                                               .context = &s,
                                               .result_size = sizeof(search_point),
                                               .take = keep_best,
                                               .is_settled = is_settled,
                                               .wave_size = WAVE,
                                               .usual_cost = START_BUDGET,
                                               .most_cost = START_BUDGET}));
    return s.starts < 2 && search_left(job) < START_BUDGET ? phy_search_run_out(job) : PHYSIM_OK;
}
