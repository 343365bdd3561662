/* The aim call: the guess's own line first, and then lines ever further from it. */
#include "discgolf/aim/aim.h"
#include "discgolf/course/solids.h"

uint32_t physim_discgolf_search_version(void)
{
    return 2;
}

/* A scale is a change that a player would make as readily as any of the others. */
static search_space space_of(const aim_task *task, uint32_t vary)
{
    const double hyzer_reach = 0.8;
    const physim_discgolf_target *limit = &task->target;
    free_field fields[] = {
        {PHYSIM_DISCGOLF_VARY_HYZER, THROW_FIELD(hyzer), 0.15, limit->min_hyzer, limit->max_hyzer},
        {PHYSIM_DISCGOLF_VARY_LAUNCH, THROW_FIELD(launch), 0.08, limit->min_launch,
         limit->max_launch},
        {PHYSIM_DISCGOLF_VARY_SPEED, THROW_FIELD(speed), 2.0, limit->min_speed, limit->max_speed},
        {PHYSIM_DISCGOLF_VARY_HEADING, THROW_FIELD(heading), 0.1, -4 * PI, 4 * PI},
        {PHYSIM_DISCGOLF_VARY_NOSE, THROW_FIELD(nose), 0.03, limit->min_nose, limit->max_nose},
    };
    if (limit->min_hyzer == 0.0 && limit->max_hyzer == 0.0) {
        fields->low = lane_max(task->toss.hyzer - hyzer_reach, -2 * PI);
        fields->high = lane_min(task->toss.hyzer + hyzer_reach, 2 * PI);
    }
    search_space space = {0};
    space_choose(&space, NULL, fields, COUNT_OF(fields), vary);
    return space;
}

static void make_plan(aim_plan *plan)
{
    const double widest_useful_turn = 1.0; /* rad */
    const uint32_t power = PHYSIM_DISCGOLF_VARY_SPEED | PHYSIM_DISCGOLF_VARY_HEADING;
    const aim_task *task = &plan->task;
    uint32_t vary = task->target.vary;
    plan->whole = space_of(task, vary);
    plan->power = space_of(task, vary & power);
    plan->unsteered = space_of(task, vary & ~(uint32_t)PHYSIM_DISCGOLF_VARY_HEADING);
    plan->cleared = phy_disc_course_cleared(task->course);

    physim_discgolf_throw *guess = &plan->guess;
    *guess = task->toss;
    guess->stop_at = task->stop_at;
    bool spin_follows = vary & PHYSIM_DISCGOLF_VARY_SPIN && guess->speed > 0.0;
    plan->spin_per_speed = spin_follows ? lane_min(guess->spin / guess->speed, 1e9) : 0.0;
    bool faces_away =
        vec2_dot(vec2_from_angle(guess->heading), task->toward) < math_cos(widest_useful_turn);
    if (vary & PHYSIM_DISCGOLF_VARY_HEADING && faces_away)
        guess->heading = vec2_angle(task->toward);
    search_point within = space_point(&plan->whole, guess);
    move_throw(plan, &plan->whole, within.x, guess);
}

/* A throw at something above the hand starts above the straight line to it. */
static physim_discgolf_throw lofted_guess(const aim_plan *plan)
{
    const double least_loft = 0.17; /* rad */
    const aim_task *task = &plan->task;
    physim_discgolf_throw toss = plan->guess;
    double elevation = math_atan2(task->spot.z - toss.position.z, task->distance);
    if (task->target.vary & PHYSIM_DISCGOLF_VARY_LAUNCH && elevation > 0.0)
        toss.launch =
            lane_max(toss.launch, lane_min(elevation + least_loft, task->target.max_launch));
    return toss;
}

/* An earlier answer that comes back as the guess should stay as it is, however flat it may be. */
static physim_status choose_start(aim_worker *worker, attempt *start)
{
    physim_discgolf_throw lofted = lofted_guess(worker->plan);
    if (lofted.launch == start->toss.launch || worker->job->budget == 1)
        return PHYSIM_OK;
    TRY(phy_disc_assess(worker, start));
    TRY(phy_search_spend(worker->job, 1));
    if (!attempt_hits(worker->plan, start))
        *start = (attempt){lofted, HUGE_VAL, 0.0};
    return PHYSIM_OK;
}

/* Finds a throw that carries a little past the target in the open, or else the longest. */
static physim_status find_range(aim_worker *worker, attempt *longest)
{
    const aim_plan *plan = worker->plan;
    aim_plan open = *plan;
    open.task.target.goal = PHYSIM_DISCGOLF_GOAL_LONGEST;
    open.task.course = landing_ground(plan);
    open.task.basket = NULL;
    open.guess.stop_at = first_touch_for(&plan->guess);
    worker->plan = &open;
    physim_status status = phy_disc_find_longest(worker, longest, -0.03 * plan->task.distance);
    worker->plan = plan;
    longest->toss.stop_at = plan->guess.stop_at;
    return status;
}

/* Whether the target lies inside an obstacle, as the foot of a tree or of a basket does. */
static bool is_inside_obstacle(const aim_task *task)
{
    uint32_t examined = 0;
    vec3 just_above = vec3_add(task->spot, (vec3){0.0, 0.0, 0.01});
    return !task->basket && phy_disc_clearance(task->course, just_above, 1.0, &examined) <= 0.0;
}

static bool had_bad_bounce(const aim_task *task, const attempt *shot)
{
    return seeks_rest(task) && shot->miss < REST_ROUGHNESS;
}

static physim_status search_lines(aim_worker *worker, restarts *state)
{
    const uint32_t few_lines = 4;
    const aim_plan *plan = worker->plan;
    const aim_task *task = &plan->task;
    attempt *best = &state->best;
    const double reached =
        lane_max(task->target.tolerance, seeks_rest(task) ? REST_ROUGHNESS : 0.1); /* m */
    worker->allowance = 0.35 * full_effort(plan);
    TRY(choose_start(worker, best));
    state->centre = best->toss;
    TRY(phy_disc_try_lines(state, 1));
    if (plan->whole.dimension == 0)
        return PHYSIM_OK;
    /* With power to spare, it is more likely a hill than the distance that stopped that line. */
    if (best->toss.speed < task->target.max_speed && !had_bad_bounce(task, best))
        TRY(phy_disc_try_lines(state, few_lines));

    /* Near the end of the player's range few lines get there, and they lie about the longest. */
    bool out_of_range = false;
    if (state->open_miss > reached && !attempt_hits(plan, best) &&
        task->target.goal != PHYSIM_DISCGOLF_GOAL_PASS) {
        attempt longest = {plan->guess, HUGE_VAL, 0.0};
        worker->allowance = 0.7 * full_effort(plan);
        TRY(find_range(worker, &longest));
        state->centre = longest.toss;
        state->lines = 0;
        out_of_range = longest.miss > 0.02 * task->distance && !seeks_rest(task);
    }
    worker->allowance = 0.85 * full_effort(plan);
    if (had_bad_bounce(task, best)) {
        state->centre = best->toss;
        worker->allowance = line_fields(plan) > 0 ? 0.6 * full_effort(plan) : 0.0;
    }
    uint32_t most_lines = out_of_range ? 1 : is_inside_obstacle(task) ? few_lines : UINT32_MAX;
    TRY(phy_disc_try_lines(state, most_lines));
    /* Nothing comes nearer than the longest throw, if that gets through. */
    if (attempt_hits(plan, best) || (out_of_range && best->miss <= state->open_miss + reached))
        return PHYSIM_OK;
    worker->allowance = full_effort(plan);
    if (!had_bad_bounce(task, best))
        return phy_disc_evolve_miss(worker, best);
    stage last = {&plan->whole, task->course, .close_enough = task->target.tolerance};
    double left = best->miss;
    physim_status status = phy_disc_secant_descent(worker, &last, HUGE_VAL, &best->toss, &left);
    best->miss = lane_min(best->miss, left);
    return status;
}

static physim_status find_hit(aim_worker *worker, attempt *best)
{
    const aim_plan *plan = worker->plan;
    restarts state = {worker, .best = *best, .open_miss = HUGE_VAL};
    physim_status status = search_lines(worker, &state);
    *best = state.best;
    if (status != PHYSIM_OK || attempt_hits(plan, best))
        return status;
    vec3 spot = plan->task.target.position;
    return FAIL(worker->job->error, PHYSIM_UNREACHABLE, "target.position",
                "is (%g, %g, %g) m; the nearest throw found within the limits and the budget "
                "misses by %.3g m",
                spot.x, spot.y, spot.z, best->miss);
}

physim_status physim_discgolf_aim(const physim_discgolf_disc *disc,
                                  const physim_discgolf_course *course, physim_discgolf_throw *toss,
                                  const physim_discgolf_target *target,
                                  physim_search_report *report, size_t report_size,
                                  const physim_runner *runner, physim_error *error)
{
    aim_plan plan;
    search job;
    TRY(phy_disc_read_task(&plan.task, disc, course, toss, target, error));
    TRY(phy_search_begin(&job, (search_request){plan.task.target.budget, "target.budget", report,
                                                report_size, runner, &disc->allocator, error}));
    make_plan(&plan);

    aim_worker worker = {&plan, &job, full_effort(&plan), {disc, .lanes = job.workers.max_lanes}};
    bool longest = plan.task.target.goal == PHYSIM_DISCGOLF_GOAL_LONGEST;
    attempt best = {plan.guess, HUGE_VAL, 0.0};
    physim_status status =
        longest ? phy_disc_find_longest(&worker, &best, -HUGE_VAL) : find_hit(&worker, &best);
    phy_disc_throws_close(&worker.batch);

    best.toss.stop_at = plan.task.toss.stop_at;
    if (search_has_answer(status))
        schema_write_back(&phy_disc_throw_schema, toss, &best.toss);
    return phy_search_end(&job, status, longest ? 0.0 : best.miss);
}
