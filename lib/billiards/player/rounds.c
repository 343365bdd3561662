#include "billiards/player/rounds.h"

#include "core/search/tasks.h"

/* The budget for which the rounds' depths are given. Others scale them by their square root. */
#define USUAL_BUDGET 20000.0

/* The work of a simulation of the player's, when few balls move. */
#define USUAL_WORK 3000.0

/* A break in pool is mostly luck and slow to simulate, so it gets this share of the budget. */
#define BREAK_SHARE 0.1

enum {
    TASK_COST = 240, /* simulations: a millisecond or two */
    TASKS_AT_ONCE = 32
};

typedef enum round_kind {
    ROUND_POTS,
    ROUND_HITS,
    ROUND_VARIATIONS,
    ROUND_RETRIAL, /* more samples of the finalists, some of which will have been lucky */
    ROUND_IDEAS    /* the same for the ideas, so that a hint's chance is sound */
} round_kind;

typedef struct task_result {
    candidate best;
    double work;
} task_result;

typedef struct search_round {
    round_kind kind;
    double share; /* of the budget */
    double depth; /* samples for each candidate */
    /* It is left out if the best candidate scores with this chance, and has this value. */
    double enough_chance, enough_value;
} search_round;

/* clang-format off */
static const search_round rounds[] = {
    {ROUND_POTS,       0.16,   8, NEVER, 0.0},
    {ROUND_RETRIAL,    0.02,  24, NEVER, 0.0},
    {ROUND_HITS,       0.20,  24, 0.9,   0.62},
    {ROUND_VARIATIONS, 0.08,  24, NEVER, 0.0},
    {ROUND_HITS,       0.22,  24, 0.7,   0.4},
    {ROUND_IDEAS,      0.03,  64, NEVER, 0.0},
    {ROUND_RETRIAL,    0.03,  48, NEVER, 0.0},
    {ROUND_VARIATIONS, 0.08,  48, NEVER, 0.0},
    {ROUND_VARIATIONS, 0.10,  48, 0.85,  0.62},
    {ROUND_RETRIAL,    0.04, 128, NEVER, 0.0},
    {ROUND_RETRIAL,    0.04, 400, 0.9,   0.0}};
/* clang-format on */

static bool is_needless(const move_search *s, const search_round *round)
{
    const candidate *best = &s->finalists[0];
    if (!is_tried(best))
        return round->kind == ROUND_POTS ? s->options[0].share == 0.0 : round->kind != ROUND_HITS;
    bool scores = best->call.intent == PHYSIM_BILLIARDS_INTENT_SCORE;
    return scores && best->chance >= round->enough_chance && best->value >= round->enough_value;
}

static void plan_round(move_search *s)
{
    const search_round *round = &rounds[s->round];
    double budget = s->turn.skill.budget;
    if (breaks_a_rack(&s->turn))
        budget = lane_max(BREAK_SHARE * budget, 100.0);
    uint32_t share = (uint32_t)(round->share * budget);
    s->depth =
        2 * (uint32_t)(1.0 + 0.499 * round->depth * sqrt(lane_min(budget / USUAL_BUDGET, 16.0)));
    s->next_task = s->task_count = 0;
    if (is_needless(s, round))
        return;
    memcpy(s->parents, s->finalists, sizeof s->parents);
    if (round->kind == ROUND_IDEAS) {
        memset(s->parents, 0, sizeof s->parents);
        memcpy(s->parents, s->ideas, sizeof s->ideas);
        s->depth = s->depth < share / COUNT_OF(s->ideas) ? s->depth : share / COUNT_OF(s->ideas);
    }
    if (round->kind == ROUND_RETRIAL || round->kind == ROUND_IDEAS) {
        s->allowance = s->depth;
        size_t count = 0;
        while (count < FINALISTS && is_tried(&s->parents[count]) && (count + 1) * s->depth <= share)
            count++;
        s->task_count = count > 1 && s->depth > 1 ? count : 0;
    } else {
        uint32_t cost =
            round->kind == ROUND_POTS || breaks_a_rack(&s->turn) ? TASK_COST / 3 : TASK_COST;
        s->task_count = (share + cost - 1) / (cost > 4 * s->depth ? cost : 4 * s->depth);
        s->task_count += s->task_count == 0;
        s->allowance = share / (uint32_t)s->task_count;
    }
}

static void begin_round(move_search *s, size_t first)
{
    for (s->round = first; s->round < COUNT_OF(rounds); s->round++) {
        plan_round(s);
        if (s->task_count > 0)
            return;
    }
}

void phy_move_search_start(move_search *s)
{
    s->used = 0;
    memset(s->finalists, 0, sizeof s->finalists);
    memset(s->ideas, 0, sizeof s->ideas);
    phy_list_pot_options(&s->turn, s->options);
    begin_round(s, 0);
}

static candidate run_task(const move_search *s, simulator *sim, size_t index)
{
    round_kind kind = rounds[s->round].kind;
    proposals p = {sim, s->depth, .to_beat = 0.9 * s->parents[0].value};
    if (kind == ROUND_POTS) {
        phy_propose_pot(&p, phy_pot_of_task(s->options, index));
    } else if (kind == ROUND_HITS) {
        phy_propose_hits(&p);
    } else if (kind == ROUND_VARIATIONS) {
        size_t place = (size_t)(0.5 * FINALISTS * square(random_uniform(&sim->random)));
        while (candidate_rank(&s->parents[place]) < 0.7 * candidate_rank(&s->parents[0]) &&
               place > 0)
            place /= 2;
        p.to_beat = candidate_rank(&s->parents[place]);
        phy_propose_variations(&p, &s->parents[place]);
    } else {
        p.best = s->parents[index];
        phy_try_candidate(sim, &p.best, s->depth, 0.0);
    }
    return p.best;
}

static void run_tasks(void *context, search_task *tasks, size_t count)
{
    const move_search *s = context;
    physim_billiards_shot shot;
    shot_init(&shot, tasks->job.allocator);
    simulator sim;
    phy_simulator_open(&sim, &s->turn);
    for (search_task *task = tasks; task < tasks + count; task++) {
        sim.task = (aim_task){&sim.scene, &shot, .allowance = task->job.budget};
        sim.random = random_open(s->turn.seed + s->round, task->index);
        candidate best = run_task(s, &sim, task->index);
        *(task_result *)task->result = (task_result){best, sim.task.work};
        task->job.used = sim.task.used;
        task->status = sim.task.status;
    }
    phy_shot_release(&shot);
}

static bool ranks_higher(const void *a, const void *b)
{
    return candidate_rank(a) > candidate_rank(b);
}

static bool is_same_shot(const void *one, const void *other)
{
    const candidate *a = one;
    const candidate *b = other;
    return has_same_call(a, b) && fabs(a->heading - b->heading) < 0.03 &&
           fabs(a->stroke.speed - b->stroke.speed) < 0.08 * a->stroke.speed &&
           fabs(a->stroke.tip_up - b->stroke.tip_up) +
                   fabs(a->stroke.tip_left - b->stroke.tip_left) <
               0.1;
}

static void take_result(void *context, const search_task *task)
{
    move_search *s = context;
    /* More samples replace what was known, so that an estimate can fall as well as rise. */
    round_kind kind = rounds[s->round].kind;
    if (kind == ROUND_RETRIAL && task->index == 0)
        memset(s->finalists, 0, sizeof s->finalists);
    if (kind == ROUND_IDEAS && task->index == 0)
        memset(s->ideas, 0, sizeof s->ideas);
    phy_shortlist_enter(&(shortlist){s->finalists, FINALISTS, sizeof(candidate), ranks_higher,
                                     .is_alike = is_same_shot},
                        task->result);
    phy_shortlist_enter(&(shortlist){s->ideas, COUNT_OF(s->ideas), sizeof(candidate), ranks_higher,
                                     .is_alike = has_same_call},
                        task->result);
    s->used += task->job.used;
    s->effort += lane_max(task->job.used, ((const task_result *)task->result)->work / USUAL_WORK);
    s->next_task = task->index + 1;
}

physim_status phy_move_search_run(move_search *s, search *job, uint32_t limit)
{
    s->effort = 0.0;
    while (s->round < COUNT_OF(rounds) && (limit == 0 || s->effort < limit)) {
        size_t count = TASKS_AT_ONCE;
        if (limit > 0)
            count =
                1 + (job->workers.parallel_for ? (size_t)((limit - s->effort) / s->allowance) : 0);
        size_t end = s->task_count - s->next_task < count ? s->task_count : s->next_task + count;
        job->used = s->used;
        physim_status status =
            phy_search_run_tasks(job, &(task_plan){.first = s->next_task,
                                                   .end = end,
                                                   .run = run_tasks,
                                                   .context = s,
                                                   .result_size = sizeof(task_result),
                                                   .take = take_result,
                                                   .wave_size = TASKS_AT_ONCE,
                                                   .most_cost = s->allowance});
        if (s->next_task == s->task_count)
            begin_round(s, s->round + 1);
        TRY(status);
    }
    return PHYSIM_OK;
}

double phy_move_search_progress(const move_search *s)
{
    if (s->round == COUNT_OF(rounds))
        return 1.0;
    double done = rounds[s->round].share * (double)s->next_task / (double)s->task_count;
    for (size_t i = 0; i < s->round; i++)
        done += rounds[i].share;
    return done;
}
