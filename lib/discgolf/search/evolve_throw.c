/* The searches on the real course, which judge whole volleys of throws and need no slopes. */
#include "discgolf/search/line.h"
#include "discgolf/search/trace.h"

typedef struct contest {
    thrower *player;
    physim_discgolf_throw base;
} contest;

static bool seeks_longest(const challenge *task)
{
    return task->target.goal == PHYSIM_DISCGOLF_GOAL_LONGEST;
}

/* The cost of each of a loaded volley's throws is its miss. */
static physim_status score_volley(thrower *player, size_t count, double *costs)
{
    /* The longest throw would otherwise shave every trunk. */
    const double carry_per_intrusion = 50.0;
    const challenge *task = &player->plan->task;
    bool wary = seeks_longest(task) && task->course->obstacle_count > 0 &&
                task->stop_at != PHYSIM_DISCGOLF_STOP_AT_CENTRE_LANDING;
    bool record = wary || task->target.goal == PHYSIM_DISCGOLF_GOAL_PASS;
    TRY(phy_disc_volley_fly(&player->shots, task->course, count, record, player->job->error));
    for (size_t i = 0; i < count; i++) {
        double depths[CORRIDOR_SECTIONS];
        costs[i] = phy_disc_judge(task, &player->shots, i).miss;
        if (wary)
            costs[i] += carry_per_intrusion * phy_disc_crowding(player, i, 0.0, depths);
    }
    return PHYSIM_OK;
}

static physim_status evaluate(void *context, const double *points, size_t count, double *costs)
{
    contest *round = context;
    volley_load(&round->player->shots, &round->base, &round->player->plan->whole, points, count);
    return score_volley(round->player, count, costs);
}

physim_status phy_disc_evolve_throw(thrower *player, attempt *shot, double spread)
{
    const size_t population = 8;
    const challenge *task = &player->plan->task;
    release_space space = player->plan->whole;
    for (size_t i = 0; i < space.dimension; i++)
        space.variables[i].scale *= spread;
    contest round = {player, shot->toss};
    search_problem problem = space_problem(&space, evaluate, &round, 1);
    problem.good_enough = seeks_longest(task) ? -HUGE_VAL
                          : task->basket      ? 0.0
                                              : task->target.tolerance;
    problem.tolerance = 0.01;
    problem.max_iterations = 60;
    search_point best = space_point(&space, &shot->toss);
    physim_status status = phy_evolve(player->job, &problem, population, 0, &best);
    if (isfinite(best.cost)) {
        space_apply(&space, best.x, &shot->toss);
        shot->miss = best.cost;
    }
    return status;
}

physim_status phy_disc_find_longest(thrower *player, attempt *shot)
{
    const aim_plan *plan = player->plan;
    const physim_discgolf_course *course = plan->task.course;
    uint32_t surveyed = (course->obstacle_count > 0 || course->sweep ? 16 : 2) * VOLLEY_SIZE;
    for (uint32_t first = 0; first < surveyed; first += VOLLEY_SIZE) {
        physim_discgolf_throw *throws = player->shots.throws;
        double costs[VOLLEY_SIZE];
        for (uint32_t i = 0; i < VOLLEY_SIZE; i++)
            throws[i] = phy_disc_spread_throw(plan, &plan->guess, first + i, 1.0);
        TRY(phy_search_spend(player->job, VOLLEY_SIZE));
        TRY(score_volley(player, VOLLEY_SIZE, costs));
        for (size_t i = 0; i < VOLLEY_SIZE; i++)
            if (costs[i] < shot->miss)
                *shot = (attempt){.toss = throws[i], .miss = costs[i]};
    }
    return phy_disc_evolve_throw(player, shot, 1.0);
}
