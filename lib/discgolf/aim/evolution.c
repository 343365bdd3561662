/*
 * Searches by evolution, which need no slopes. They cope with ricochets, rolls, and the cliff where
 * a disc that is thrown a little harder turns over and dives.
 */
#include "discgolf/aim/aim.h"

typedef struct evolution {
    aim_worker *worker;
    const search_space *space;
    physim_discgolf_throw base;
    bool steers; /* whether each throw is turned to land in line with the target */
    attempt *best;
} evolution;

static bool seeks_longest(const aim_task *task)
{
    return task->target.goal == PHYSIM_DISCGOLF_GOAL_LONGEST;
}

static physim_status steer_batch(aim_worker *worker, size_t count)
{
    const aim_task *task = &worker->plan->task;
    throw_batch *batch = &worker->batch;
    TRY(phy_disc_throws_fly(batch, landing_ground(worker->plan), count, false, worker->job->error));
    for (size_t i = 0; i < count; i++) {
        double heading =
            batch->throws[i].heading - bearing_error(task, batch->summaries[i].landing);
        batch->throws[i].heading = vec2_angle(vec2_from_angle(heading));
    }
    return PHYSIM_OK;
}

/* The longest throw would otherwise shave trunks, end high in a tree, or stray downwind. */
static double risk_cost(const evolution *round, size_t index, const judgement *outcome)
{
    const double carry_per_intrusion = 50.0;
    const double carry_per_height = 20.0;
    const double carry_per_bearing_squared = 500.0;
    const aim_task *task = &round->worker->plan->task;
    double depths[CORRIDOR_SECTIONS];
    double cost = has_ground(task->course) ? carry_per_height * outcome->height : 0.0;
    if (has_obstacles(task))
        cost += carry_per_intrusion * phy_disc_intrusion_of(round->worker, index, 0.0, depths);
    if (round->steers)
        cost += carry_per_bearing_squared * square(bearing_error(task, outcome->position));
    return cost;
}

static physim_status evaluate(void *context, const double *points, size_t count, double *costs)
{
    evolution *round = context;
    aim_worker *worker = round->worker;
    const aim_task *task = &worker->plan->task;
    if (worker->batch.effort > worker->allowance && round->best->miss < HUGE_VAL)
        return PHYSIM_UNREACHABLE;
    worker_load(worker, &round->base, round->space, points, count);
    if (round->steers)
        TRY(steer_batch(worker, count));
    bool record =
        seeks_longest(task) ? has_obstacles(task) : task->target.goal == PHYSIM_DISCGOLF_GOAL_PASS;
    TRY(phy_disc_throws_fly(&worker->batch, task->course, count, record, worker->job->error));
    for (size_t i = 0; i < count; i++) {
        judgement outcome = phy_disc_judge(task, &worker->batch.summaries[i],
                                           record ? &worker->batch.flights[i] : NULL);
        costs[i] = outcome.miss + (seeks_longest(task) ? risk_cost(round, i, &outcome) : 0.0);
        if (costs[i] < round->best->miss)
            *round->best = (attempt){worker->batch.throws[i], costs[i], 0.0};
    }
    /* In wind one turn does not quite bring a throw into line, so each builds on the last. */
    if (round->steers)
        round->base.heading = round->best->toss.heading;
    return PHYSIM_OK;
}

static search_problem problem_of(evolution *round)
{
    search_problem problem = space_problem(round->space, evaluate, round, 1);
    problem.simulations_per_point = round->steers ? 2 : 1;
    return problem;
}

/* The first generation is `spread` scales about the best throw so far. */
static physim_status evolve(evolution round, double spread, size_t generations, double good_enough)
{
    const size_t population = 8;
    if (round.best->miss <= good_enough)
        return PHYSIM_OK;
    search_space space = *round.space;
    for (size_t i = 0; i < space.dimension; i++)
        space.variables[i].scale *= spread;
    round.space = &space;
    round.base = round.best->toss;
    search_problem problem = problem_of(&round);
    problem.good_enough = good_enough;
    problem.tolerance = 0.05;
    problem.max_iterations = generations;
    search_point start = space_point(&space, &round.base);
    return unless_given_up(phy_evolve(round.worker->job, &problem, population, 0, &start));
}

physim_status phy_disc_evolve_miss(aim_worker *worker, attempt *best)
{
    const aim_plan *plan = worker->plan;
    evolution round = {worker, &plan->whole, .best = best};
    return evolve(round, lane_clamp(0.1 * best->miss, 0.01, 0.5), 40, hit_tolerance(&plan->task));
}

/* Tries `count` hard throws, whose lines fill the player's limits evenly. */
static physim_status sample_lines(evolution *round, uint32_t count)
{
    const search_space *space = round->space;
    search_problem problem = problem_of(round);
    for (uint32_t first = 0; first < count && space->dimension > 0; first += BATCH_SIZE) {
        double points[BATCH_SIZE * SEARCH_MAX_DIMENSION];
        double costs[BATCH_SIZE];
        for (uint32_t i = 0; i < BATCH_SIZE; i++) {
            double *x = &points[i * space->dimension];
            phy_search_spread(&problem, first + i, x);
            for (size_t k = 0; k < space->dimension; k++)
                if (space->offsets[k] == THROW_FIELD(speed))
                    x[k] = space->variables[k].high;
        }
        TRY(phy_search_evaluate(round->worker->job, &problem, points, BATCH_SIZE, costs));
    }
    return PHYSIM_OK;
}

/* Steering spares the search the long, narrow ridge of headings that suit each line. */
physim_status phy_disc_find_longest(aim_worker *worker, attempt *best, double good_enough)
{
    const aim_plan *plan = worker->plan;
    const aim_task *task = &plan->task;
    /* Wind, hills and above all trees make more lines worth a look. */
    bool obstructed = has_obstacles(task) || task->course->sweep;
    bool plain = !obstructed && task->course->terrain == PHYSIM_DISCGOLF_GROUND_PLANE &&
                 !task->course->wind &&
                 vec3_length_squared(task->toss.wind) + task->toss.gust == 0.0;
    evolution round = {worker, &plan->unsteered, plan->guess,
                       (task->target.vary & PHYSIM_DISCGOLF_VARY_HEADING) != 0, best};
    search_problem problem = problem_of(&round);
    search_point guess = space_point(round.space, &plan->guess);
    TRY(phy_search_evaluate(worker->job, &problem, guess.x, 1, &guess.cost));
    TRY(unless_given_up(sample_lines(&round, (obstructed ? 16 : plain ? 2 : 4) * BATCH_SIZE)));
    return evolve(round, 0.6, plain ? 28 : 36, good_enough);
}
