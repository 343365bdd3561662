/* What a throw is worth to a player who cannot make it exactly, and moving it to be worth more. */
#include "discgolf/aim/throw_batch.h"
#include "discgolf/player/player.h"

/*
 * An estimate: two strokes, less the chance of holing the first, and one more for each drive's
 * length. Half of all putts go in from where the heading's error is this wide.
 */
static double strokes_from(const situation *now, vec3 lie)
{
    const double half_width = 0.13; /* m */
    double way = phy_disc_way_left(now->place.hole, lie);
    double hardness = way * lane_max(now->skill.heading_noise, 0.008) / half_width;
    return 2.0 - 1.0 / (1.0 + hardness * square(hardness)) + way / drive_length(&now->skill);
}

/* Every candidate meets the same errors, in opposite pairs, so that few trials rank them fairly. */
static void load_trial(const situation *now, size_t trial, physim_discgolf_throw *toss)
{
    if (trial == 0)
        return;
    phy_disc_add_errors(&now->skill, random_open((trial + 1) / 2, 1), trial % 2 ? 1.0 : -1.0, toss);
    toss->seed += trial;
}

/*
 * Strokes, an estimate. Lobs, overhands and rollers are harder to judge than the errors and a
 * smooth course allow for, so players throw them only for a clear gain.
 */
static double reluctance(const candidate *shot)
{
    const double usual_loft = 0.45; /* rad */
    const uint32_t unusual = PHYSIM_DISCGOLF_SHOT_OVERHAND | PHYSIM_DISCGOLF_SHOT_ROLLER;
    return shot->figures.shot & unusual ? 0.12
                                        : 0.6 * lane_max(shot->toss.launch - usual_loft, 0.0);
}

/* The exact throw counts for a fixed share, and its penalty twice, since a hint must be legal. */
static void count_trial(const situation *now, const physim_discgolf_flight *flight, size_t trial,
                        size_t trials, candidate *shot)
{
    const double exact_share = 0.25;
    physim_discgolf_suggestion *figures = &shot->figures;
    vec3 lie = now->lie;
    physim_discgolf_ruling ruling =
        phy_disc_rule_on(now->place, now->discs[figures->disc], flight, &lie);
    bool is_holed = ruling.verdict == PHYSIM_DISCGOLF_VERDICT_HOLED;
    double strokes = 1.0 + ruling.penalty + (is_holed ? 0.0 : strokes_from(now, lie));
    if (trial == 0) {
        *figures = (physim_discgolf_suggestion){
            .disc = figures->disc, .shot = figures->shot, .position = flight->summary.position};
        shot->cost = exact_share * strokes + ruling.penalty + reluctance(shot);
        shot->is_holed = is_holed;
        return;
    }
    double share = 1.0 / (double)(trials - 1);
    shot->cost += (1.0 - exact_share) * share * strokes;
    figures->strokes += share * strokes;
    figures->holing_chance = lane_min(figures->holing_chance + share * is_holed, 1.0);
    figures->penalty_chance = lane_min(figures->penalty_chance + share * ruling.penalty, 1.0);
}

/* Tries `count` candidates with the batch's disc, which the caller has booked. */
static physim_status run_trials(const situation *now, throw_batch *batch, candidate *shots,
                                size_t count, size_t trials, physim_error *error)
{
    for (size_t first = 0; first < count * trials; first += BATCH_SIZE) {
        size_t rows = count * trials - first < BATCH_SIZE ? count * trials - first : BATCH_SIZE;
        for (size_t i = 0; i < rows; i++) {
            batch->throws[i] = shots[(first + i) / trials].toss;
            load_trial(now, (first + i) % trials, &batch->throws[i]);
        }
        TRY(phy_disc_throws_fly(batch, now->place.course, rows, true, error));
        for (size_t i = 0; i < rows; i++)
            count_trial(now, &batch->flights[i], (first + i) % trials, trials,
                        &shots[(first + i) / trials]);
    }
    return PHYSIM_OK;
}

physim_status phy_disc_try_candidate(const situation *now, search *job, size_t trials,
                                     candidate *shot)
{
    TRY(phy_search_spend(job, trials));
    throw_batch batch = {now->discs[shot->figures.disc], .lanes = job->workers.max_lanes};
    physim_status status = run_trials(now, &batch, shot, 1, trials, job->error);
    phy_disc_throws_close(&batch);
    return status;
}

enum {
    POPULATION = 6,
    TRIALS_IN_EVOLUTION = 5
};

typedef struct improvement {
    const situation *now;
    search *job;
    search_space space;
    candidate start, *best;
    throw_batch batch;
} improvement;

static physim_status evaluate(void *context, const double *points, size_t count, double *costs)
{
    improvement *work = context;
    const physim_discgolf_throw *start = &work->start.toss;
    candidate shots[POPULATION];
    for (size_t i = 0; i < count; i++) {
        shots[i] = work->start;
        space_apply(&work->space, &points[i * work->space.dimension], &shots[i].toss);
        shots[i].toss.spin = start->spin * shots[i].toss.speed / start->speed;
    }
    TRY(run_trials(work->now, &work->batch, shots, count, TRIALS_IN_EVOLUTION, work->job->error));
    for (size_t i = 0; i < count; i++) {
        costs[i] = shots[i].cost;
        if (shots[i].cost < work->best->cost)
            *work->best = shots[i];
    }
    return PHYSIM_OK;
}

physim_status phy_disc_improve_candidate(const situation *now, search *job, candidate *shot)
{
    const double hyzer_reach = 0.6; /* rad, so that it stays the same kind of shot */
    const physim_discgolf_throw *toss = &shot->toss;
    const free_field fields[] = {
        {1, THROW_FIELD(speed), 0.06 * toss->speed, 1.0,
         top_speed(&now->skill, shot->figures.shot)},
        {1, THROW_FIELD(heading), .scale = 0.05},
        {1, THROW_FIELD(launch), .scale = 0.035},
        {1, THROW_FIELD(hyzer), 0.09, toss->hyzer - hyzer_reach, toss->hyzer + hyzer_reach},
    };
    improvement work = {now, job, .start = *shot, .best = shot,
                        .batch = {now->discs[shot->figures.disc], .lanes = job->workers.max_lanes}};
    space_choose(&work.space, &phy_disc_throw_schema, fields, COUNT_OF(fields), 1);
    search_problem problem = space_problem(&work.space, evaluate, &work, 1);
    problem.simulations_per_point = TRIALS_IN_EVOLUTION;
    problem.good_enough = 1.0;
    problem.tolerance = 0.1;
    problem.max_iterations = 60;
    search_point start = space_point(&work.space, toss);
    physim_status status = phy_evolve(job, &problem, POPULATION, 0, &start);
    phy_disc_throws_close(&work.batch);
    return status;
}
