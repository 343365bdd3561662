/* The suggest call: proposals, then the best few improved, then all of those tried at length. */
#include "core/search/tasks.h"
#include "discgolf/player/player.h"
#include "discgolf/throw/throw.h"

enum {
    SHORTLIST = 3,
    FINALISTS = 2 * SHORTLIST, /* each as it was proposed and as it was improved */
    MOST_FINAL_TRIALS = 257,
    PROPOSAL_BUDGET = 100,
    MOST_PROPOSALS = 4096
};

typedef struct choice {
    situation now;
    const search *job;
    candidate finalists[FINALISTS];
    candidate best;
    size_t proposals, final_trials;
} choice;

static bool is_cheaper(const void *a, const void *b)
{
    return ((const candidate *)a)->cost < ((const candidate *)b)->cost;
}

static void propose(void *context, search_task *tasks, size_t count)
{
    const choice *work = context;
    for (search_task *task = tasks; task < tasks + count; task++)
        task->status = phy_disc_propose(&work->now, &task->job, task->index, task->result);
}

static void count_proposal(void *context, const search_task *task)
{
    (void)task;
    ((choice *)context)->proposals++;
}

/* A putt that goes in from near by is as good as any other, and so is a longer one that is sure. */
static bool has_sure_putt(void *context)
{
    const double near = 10.0; /* m */
    const choice *work = context;
    const candidate *best = work->finalists;
    return work->proposals >= 2 && best->is_holed &&
           best->figures.shot == PHYSIM_DISCGOLF_SHOT_PUTT && best->figures.penalty_chance == 0.0 &&
           (work->now.distance < near || best->figures.holing_chance > 0.7);
}

static bool has_proposed_enough(void *context)
{
    const search *job = ((const choice *)context)->job;
    return has_sure_putt(context) || search_left(job) < job->budget / 5 * 3;
}

static void improve(void *context, search_task *tasks, size_t count)
{
    choice *work = context;
    for (search_task *task = tasks; task < tasks + count; task++) {
        candidate *improved = &work->finalists[SHORTLIST + task->index];
        *improved = work->finalists[task->index];
        if (improved->cost < HUGE_VAL)
            task->status = phy_disc_improve_candidate(&work->now, &task->job, improved);
    }
}

static void try_finalists(void *context, search_task *tasks, size_t count)
{
    const choice *work = context;
    for (search_task *task = tasks; task < tasks + count; task++) {
        candidate *shot = task->result;
        *shot = work->finalists[task->index];
        if (shot->cost < HUGE_VAL)
            task->status = phy_disc_try_candidate(&work->now, &task->job, work->final_trials, shot);
    }
}

static physim_status choose(choice *work, search *job)
{
    /* An odd number: the exact throw, and pairs of opposite errors. */
    size_t trials = (job->budget / 10 / FINALISTS) | 1;
    work->final_trials = trials < 9 ? 9 : trials > MOST_FINAL_TRIALS ? MOST_FINAL_TRIALS : trials;
    uint32_t for_finals = (uint32_t)(FINALISTS * work->final_trials);
    shortlist leaders = {work->finalists, SHORTLIST, sizeof(candidate), .is_better = is_cheaper};
    physim_status status = phy_search_run_tasks(job, &(task_plan){.end = MOST_PROPOSALS,
                                                                  .run = propose,
                                                                  .context = work,
                                                                  .result_size = sizeof(candidate),
                                                                  .best = &leaders,
                                                                  .take = count_proposal,
                                                                  .is_settled = has_proposed_enough,
                                                                  .wave_size = 8,
                                                                  .usual_cost = PROPOSAL_BUDGET,
                                                                  .most_cost = PROPOSAL_BUDGET,
                                                                  .is_sequential = true});
    work->best = work->finalists[0];
    TRY(status);
    if (!has_sure_putt(work))
        TRY(phy_search_run_tasks(job, &(task_plan){.end = SHORTLIST,
                                                   .run = improve,
                                                   .context = work,
                                                   .wave_size = SHORTLIST,
                                                   .reserve = for_finals}));
    work->best.cost = HUGE_VAL;
    shortlist winner = {&work->best, 1, sizeof(candidate), .is_better = is_cheaper};
    return phy_search_run_tasks(job, &(task_plan){.end = FINALISTS,
                                                  .run = try_finalists,
                                                  .context = work,
                                                  .result_size = sizeof(candidate),
                                                  .best = &winner,
                                                  .wave_size = FINALISTS});
}

static physim_status read_bag(situation *now, physim_error *error)
{
    TRY(check_count(now->disc_count, 1, PHYSIM_DISCGOLF_MAX_BAG, "disc_count", error));
    TRY(check_present(now->discs, "discs", error));
    for (size_t i = 0; i < now->disc_count; i++)
        if (!now->discs[i])
            return FAIL(error, PHYSIM_INVALID, "discs", "has null at %u; each must be given",
                        (unsigned)i);
    return PHYSIM_OK;
}

/* What is kept of the caller's throw is checked as for a release from the lie. */
static physim_status read_air(situation *now, const physim_discgolf_throw *toss,
                              physim_error *error)
{
    physim_discgolf_throw *air = &now->air;
    physim_discgolf_throw spare;
    TRY(schema_read(&phy_disc_throw_schema, toss, air, error));
    air->stop_at = PHYSIM_DISCGOLF_STOP_AT_REST;
    air->wobble = air->wobble_phase = air->mass = air->spin_inertia = 0.0;
    air->position = (vec3){0.0, 0.0, 1.0};
    return phy_disc_throw_view(now->discs[0], &phy_disc_level_fairway, air, STRUCT_MAX_SIZE, &spare,
                               error)
               ? PHYSIM_OK
               : PHYSIM_INVALID;
}

physim_status
physim_discgolf_suggest(const physim_discgolf_hole *hole, const physim_discgolf_disc *const *discs,
                        size_t disc_count, const physim_discgolf_course *course,
                        const physim_discgolf_play *play, const physim_discgolf_skill *skill,
                        physim_discgolf_throw *toss, physim_discgolf_suggestion *suggestion,
                        size_t size, const physim_runner *runner, physim_error *error)
{
    choice work = {.now = {{hole, course_or_default(course)}, discs, .disc_count = disc_count}};
    situation *now = &work.now;
    physim_discgolf_play state;
    search job;
    TRY(phy_disc_read_play(hole, play, &state, error));
    TRY(read_bag(now, error));
    TRY(schema_read_optional(&phy_disc_skill_schema, skill, &now->skill, error));
    TRY(read_air(now, toss, error));
    TRY(check_output(suggestion, size, "suggestion", error));
    TRY(phy_search_begin(&job, (search_request){now->skill.budget, "skill.budget", .runner = runner,
                                                .allocator = &hole->allocator, .error = error}));
    now->lie = state.lie;
    now->distance = vec2_length(vec3_xy(vec3_sub(hole->def.basket, state.lie)));
    phy_disc_choose_waypoints(now);
    for (size_t i = 0; i < FINALISTS; i++)
        work.finalists[i].cost = HUGE_VAL;

    work.job = &job;
    physim_status status = choose(&work, &job);
    bool has_throw = work.finalists[0].cost < HUGE_VAL;
    if (status == PHYSIM_OK && !has_throw)
        status = FAIL(error, PHYSIM_INVALID, "play.lie",
                      "is (%g, %g, %g) m; it must have room to throw from", state.lie.x,
                      state.lie.y, state.lie.z);
    if (search_has_answer(status) && has_throw) {
        work.best.figures.simulations = job.used;
        schema_write_back(&phy_disc_throw_schema, toss, &work.best.toss);
        output_write(suggestion, size, &work.best.figures, sizeof work.best.figures);
    }
    return phy_search_end(&job, status, 0.0);
}
