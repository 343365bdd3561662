/* The aim call: the guess's own line first, and then lines ever further from it. */
#include "discgolf/search/line.h"
#include "discgolf/throw.h"

enum {
    MOST_LINES = 128,
    LINES_TO_WIDEST = 12, /* by which they span the player's limits */
    LINES_FOR_ROOM = 8,   /* tried after a hit that passes too near an obstacle */
    LINE_BUDGET = 1000,   /* more than the iterations of a line can use */
    WAVE_SIZE = 8
};

/* A scale is a change that a player would make as readily as any of the others. */
static release_space space_of(const challenge *task, uint32_t vary)
{
    const double hyzer_reach = 0.8;
    const physim_discgolf_target *limit = &task->target;
    const physim_discgolf_throw *guess = &task->toss;
    search_variable hyzer = {limit->min_hyzer, limit->max_hyzer, 0.15};
    if (hyzer.low == 0.0 && hyzer.high == 0.0) {
        hyzer.low = lane_max(guess->hyzer - hyzer_reach, -2 * PI);
        hyzer.high = lane_min(guess->hyzer + hyzer_reach, 2 * PI);
    }
    release_space space = {0};
    if (vary & PHYSIM_DISCGOLF_VARY_HYZER)
        space_add(&space, THROW_FIELD(hyzer), hyzer);
    if (vary & PHYSIM_DISCGOLF_VARY_LAUNCH)
        space_add(&space, THROW_FIELD(launch),
                  (search_variable){limit->min_launch, limit->max_launch, 0.08});
    if (vary & PHYSIM_DISCGOLF_VARY_SPEED)
        space_add(&space, THROW_FIELD(speed),
                  (search_variable){limit->min_speed, limit->max_speed, 2.0});
    if (vary & PHYSIM_DISCGOLF_VARY_HEADING)
        space_add(&space, THROW_FIELD(heading), (search_variable){-4 * PI, 4 * PI, 0.1});
    if (vary & PHYSIM_DISCGOLF_VARY_NOSE)
        space_add(&space, THROW_FIELD(nose),
                  (search_variable){limit->min_nose, limit->max_nose, 0.03});
    if (vary & PHYSIM_DISCGOLF_VARY_SPIN && guess->speed > 0.0)
        space.spin_per_speed = lane_min(guess->spin / guess->speed, 1e9);
    return space;
}

static void draw_up(aim_plan *plan)
{
    const double widest_useful_turn = 1.0; /* rad */
    const challenge *task = &plan->task;
    uint32_t vary = task->target.vary;
    plan->whole = space_of(task, vary);
    plan->power = space_of(task, vary & (PHYSIM_DISCGOLF_VARY_SPEED | PHYSIM_DISCGOLF_VARY_HEADING |
                                         PHYSIM_DISCGOLF_VARY_SPIN));
    plan->cleared = phy_disc_course_cleared(task->course, task->spot.z);

    physim_discgolf_throw *guess = &plan->guess;
    *guess = task->toss;
    guess->stop_at = task->stop_at;
    bool faces_away =
        vec2_dot(vec2_from_angle(guess->heading), task->toward) < math_cos(widest_useful_turn);
    if (vary & PHYSIM_DISCGOLF_VARY_HEADING && faces_away)
        guess->heading = vec2_angle(task->toward);
    search_point within = space_point(&plan->whole, guess);
    space_apply(&plan->whole, within.x, guess);
}

/* A throw at something above the hand starts above the straight line to it. */
static physim_discgolf_throw lofted_guess(const aim_plan *plan)
{
    const double least_loft = 0.17; /* rad */
    const challenge *task = &plan->task;
    physim_discgolf_throw toss = plan->guess;
    double elevation = math_atan2(task->spot.z - toss.position.z, task->distance);
    if (task->target.vary & PHYSIM_DISCGOLF_VARY_LAUNCH && elevation > 0.0)
        toss.launch =
            lane_max(toss.launch, lane_min(elevation + least_loft, task->target.max_launch));
    return toss;
}

typedef struct line_result {
    attempt shot;
    double open_miss;
    uint32_t used;
    physim_status status;
    physim_error error;
} line_result;

/* Lines that are followed side by side. */
typedef struct wave {
    const aim_plan *plan;
    const search *job;
    physim_discgolf_throw centre;
    uint32_t first, budget; /* the first line's number, and what each may spend */
    line_result lines[WAVE_SIZE];
} wave;

static physim_status follow_lines(void *context, size_t first, size_t end, physim_error *error)
{
    wave *lines = context;
    (void)error;
    for (size_t i = first; i < end; i++) {
        line_result *line = &lines->lines[i];
        uint32_t number = lines->first + (uint32_t)i;
        double share = lane_min((number + 3.0) / LINES_TO_WIDEST, 1.0);
        line->shot = (attempt){lines->centre, HUGE_VAL, 0.0};
        if (number > 0)
            line->shot.toss = phy_disc_spread_throw(lines->plan, &lines->centre, number, share);

        search job = search_within(lines->job, lines->budget, &line->error);
        thrower player;
        player.plan = lines->plan;
        player.job = &job;
        phy_disc_volley_open(&player.shots, lines->plan->task.disc, job.workers.max_lanes);
        line->status = phy_disc_follow_line(&player, &line->shot, &line->open_miss);
        line->used = job.used;
        phy_disc_volley_close(&player.shots);
        phy_search_close(&job, 0.0, NULL, 0);
    }
    return PHYSIM_OK;
}

/* What an aim has learnt so far. */
typedef struct progress {
    attempt best;
    double open_miss; /* the least of any line's */
    uint32_t lines, lines_since_hit;
} progress;

static bool is_better(const aim_plan *plan, const attempt *a, const attempt *b)
{
    if (attempt_hits(plan, a) && attempt_hits(plan, b))
        return a->intrusion <= b->intrusion;
    return a->miss < b->miss;
}

static bool is_settled(const aim_plan *plan, const progress *so_far)
{
    if (attempt_hits(plan, &so_far->best))
        return so_far->lines > 0 &&
               (so_far->best.intrusion <= 0.0 || so_far->lines_since_hit > LINES_FOR_ROOM);
    /* The further out of range the target seems, the sooner new lines stop being worth trying. */
    double shortfall = so_far->open_miss / (plan->task.distance + 1.0);
    uint32_t patience = shortfall > 0.25 ? 6 : shortfall > 0.01 ? 16 : MOST_LINES;
    return so_far->lines >= patience;
}

/* Books what a line used, and passes on its failure as the aim's own. */
static physim_status book(search *job, const line_result *line)
{
    if (!leaves_answer(line->status)) {
        if (job->error)
            *job->error = line->error;
        return line->status;
    }
    TRY(phy_search_spend(job, line->used));
    return line->status == PHYSIM_OK ? PHYSIM_OK : search_run_out(job);
}

/*
 * Lines count in their order, and those after the one that settles it are thrown away unbooked. So
 * neither the answer nor the report depends on how many ran at once.
 */
static physim_status try_lines(const aim_plan *plan, search *job, progress *so_far)
{
    wave next = {.plan = plan, .job = job};
    next.centre = attempt_hits(plan, &so_far->best) ? plan->guess : lofted_guess(plan);
    while (!is_settled(plan, so_far)) {
        uint32_t left = job->budget - job->used;
        if (left == 0)
            return search_run_out(job);
        size_t count = 1;
        if (job->workers.parallel_for && so_far->lines > 0 && left >= WAVE_SIZE * LINE_BUDGET)
            count = so_far->lines < WAVE_SIZE ? so_far->lines + 1 : WAVE_SIZE;
        next.first = so_far->lines;
        next.budget = left < LINE_BUDGET ? left : LINE_BUDGET;
        TRY(phy_run_rows(&job->workers, count, 1, follow_lines, &next, job->error));

        for (size_t i = 0; i < count && !is_settled(plan, so_far); i++) {
            const line_result *line = &next.lines[i];
            if (is_better(plan, &line->shot, &so_far->best))
                so_far->best = line->shot;
            so_far->open_miss = lane_min(so_far->open_miss, line->open_miss);
            so_far->lines++;
            so_far->lines_since_hit += attempt_hits(plan, &so_far->best);
            TRY(book(job, line));
        }
    }
    return PHYSIM_OK;
}

static physim_status find_throw(thrower *player, attempt *best)
{
    const aim_plan *plan = player->plan;
    TRY(phy_disc_assess(player, best));
    TRY(phy_search_spend(player->job, 1));
    if (plan->task.target.goal == PHYSIM_DISCGOLF_GOAL_LONGEST)
        return phy_disc_find_longest(player, best);

    progress so_far = {.best = *best, .open_miss = HUGE_VAL};
    physim_status status =
        plan->whole.dimension > 0 ? try_lines(plan, player->job, &so_far) : PHYSIM_OK;
    *best = so_far.best;
    if (status == PHYSIM_OK && !attempt_hits(plan, best))
        status = phy_disc_evolve_throw(player, best, lane_clamp(0.2 * best->miss, 0.01, 1.0));
    if (status != PHYSIM_OK || attempt_hits(plan, best))
        return status;
    vec3 spot = plan->task.target.position;
    return FAIL(player->job->error, PHYSIM_UNREACHABLE, "target.position",
                "is (%g, %g, %g) m; the nearest throw found within the limits misses by %.3g m",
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
    TRY(phy_disc_read_challenge(&plan.task, disc, course, toss, target, error));
    if (report)
        TRY(check_output(report, report_size, "report", error));
    TRY(phy_search_open(&job, plan.task.target.budget, "target.budget", runner, &disc->allocator,
                        error));
    draw_up(&plan);

    thrower player;
    player.plan = &plan;
    player.job = &job;
    phy_disc_volley_open(&player.shots, disc, job.workers.max_lanes);
    attempt best = {.toss = plan.guess};
    physim_status status = find_throw(&player, &best);
    phy_disc_volley_close(&player.shots);

    bool longest = plan.task.target.goal == PHYSIM_DISCGOLF_GOAL_LONGEST;
    phy_search_close(&job, longest ? 0.0 : best.miss, leaves_answer(status) ? report : NULL,
                     report_size);
    best.toss.stop_at = plan.task.toss.stop_at;
    if (leaves_answer(status))
        schema_write_back(&phy_disc_throw_schema, toss, &best.toss);
    return status;
}
