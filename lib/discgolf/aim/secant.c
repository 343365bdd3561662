/*
 * Broyden's secant method, best first, for a resting place.
 *
 * Each bounce of a wobbling disc magnifies a change, so the miss is a patchwork of smooth pieces
 * that lie up to metres off a trend, and a descent would stop at the edge of its first piece. This
 * keeps many throws, and steps from whichever promises most. A throw that comes out about as its
 * step foretold is on the same piece, and inherits the slopes. Any other has only the trend's.
 */
#include "core/maths/matrix.h"
#include "core/maths/random.h"
#include "discgolf/aim/aim.h"

enum {
    MOST_FIELDS = 5,
    MOST_TERMS = MOST_FIELDS + 1, /* of the trend: a slope for each field, and then a constant */
    MOST_KEPT = 48
};

static const double wide_step = 0.5;    /* scales, over which the roughness averages out */
static const double tiny_step = 1e-8;   /* scales, which stay on one piece */
static const double longest_step = 4.0; /* scales */

/* Of the miss in range and bearing, per scale of each field. */
typedef struct slopes {
    vec2 of[MOST_FIELDS];
} slopes;

typedef struct sample {
    double x[MOST_FIELDS];
    vec2 miss;
    double distance; /* m, as the throw is judged */
    double rank;     /* that, times all that tells against another step from here */
    bool has_slopes, is_measured, was_stepped_from;
    slopes own;
} sample;

typedef struct secant {
    aim_worker *worker;
    const stage *way;
    physim_discgolf_throw base;
    sample *kept, best;
    size_t count;
    slopes wide;                             /* as last measured */
    double products[MOST_TERMS][MOST_TERMS]; /* the trend's normal equations, about the base */
    vec2 moments[MOST_TERMS];
    random_stream random;
} secant;

/* Far throws count for little, since the trend is straight only near the target. */
static void add_to_trend(secant *state, const sample *flown)
{
    const double straight_within = 5.0; /* m */
    const search_space *space = state->way->space;
    double terms[MOST_TERMS];
    for (size_t i = 0; i < space->dimension; i++)
        terms[i] = (flown->x[i] - field_value(&state->base, space->offsets[i])) /
                   space->variables[i].scale;
    terms[space->dimension] = 1.0;
    double weight = 1.0 / square(1.0 + square(flown->distance / straight_within));
    for (size_t i = 0; i <= space->dimension; i++) {
        state->moments[i] = vec2_add_scaled(state->moments[i], weight * terms[i], flown->miss);
        for (size_t j = 0; j <= i; j++)
            state->products[i][j] += weight * terms[i] * terms[j];
    }
}

/* By least squares. A pull toward the wide slopes settles what the throws so far leave open. */
static slopes trend_slopes(const secant *state)
{
    size_t terms = state->way->space->dimension + 1;
    double matrix[MOST_TERMS * MOST_TERMS], range[MOST_TERMS], bearing[MOST_TERMS];
    for (size_t i = 0; i < terms; i++) {
        const double pull = 0.03;
        vec2 moment = state->moments[i];
        memcpy(&matrix[i * terms], state->products[i], terms * sizeof *matrix);
        if (i + 1 < terms) {
            matrix[i * terms + i] += pull;
            moment = vec2_add_scaled(moment, pull, state->wide.of[i]);
        }
        range[i] = moment.x;
        bearing[i] = moment.y;
    }
    slopes trend = state->wide;
    if (phy_cholesky_factor(matrix, terms)) {
        phy_cholesky_solve(matrix, terms, range);
        phy_cholesky_solve(matrix, terms, bearing);
        for (size_t i = 0; i + 1 < terms; i++)
            trend.of[i] = (vec2){range[i], bearing[i]};
    }
    return trend;
}

/* Near the target, each bounce more makes a step about 1.7 times as likely to leave its piece. */
static physim_status fly_sample(secant *state, sample *next)
{
    aim_worker *worker = state->worker;
    const physim_discgolf_summary *summary = worker->batch.summaries;
    TRY(phy_search_spend(worker->job, 1));
    worker_load(worker, &state->base, state->way->space, next->x, 1);
    TRY(phy_disc_throws_fly(&worker->batch, state->way->course, 1, false, worker->job->error));
    next->miss = polar_miss(&worker->plan->task, summary->position);
    next->distance = phy_disc_judge(&worker->plan->task, summary, NULL).miss;
    double bounces = lane_min(summary->event_count, 20.0) / (1.0 + next->distance / REST_ROUGHNESS);
    next->rank = next->distance * math_pow(1.7, bounces);
    if (next->distance < state->best.distance)
        state->best = *next;
    return PHYSIM_OK;
}

/* When the list is full, it takes the place of the worst. */
static void keep_sample(secant *state, const sample *flown)
{
    add_to_trend(state, flown);
    sample *place = &state->kept[state->count];
    if (state->count < MOST_KEPT)
        state->count++;
    else
        for (sample *other = place = state->kept; other < state->kept + MOST_KEPT; other++)
            place = other->rank > place->rank ? other : place;
    *place = *flown;
}

static physim_status measure_slopes(secant *state, sample *from, double step)
{
    const search_space *space = state->way->space;
    for (size_t i = 0; i < space->dimension; i++) {
        search_variable field = space->variables[i];
        sample probe = *from;
        double x = from->x[i];
        double nudge = (field.high - x < x - field.low ? -step : step) * field.scale;
        probe.x[i] = lane_clamp(x + nudge, field.low, field.high);
        TRY(fly_sample(state, &probe));
        double moved = (probe.x[i] - x) / field.scale;
        from->own.of[i] =
            vec2_scale(moved == 0.0 ? 0.0 : 1.0 / moved, vec2_sub(probe.miss, from->miss));
        if (step == wide_step) {
            state->wide.of[i] = from->own.of[i];
            add_to_trend(state, &probe);
        }
    }
    from->has_slopes = from->is_measured = true;
    return PHYSIM_OK;
}

/* The least move, in scales, that slopes J say would cancel a miss r: -Jᵀ (J Jᵀ)⁻¹ r. */
static void least_move(const slopes *known, size_t n, vec2 r, double *move)
{
    double xx = 0.0, xy = 0.0, yy = 0.0;
    for (const vec2 *slope = known->of; slope < known->of + n; slope++) {
        xx += square(slope->x);
        xy += slope->x * slope->y;
        yy += square(slope->y);
    }
    double damping = 1e-12 * (xx + yy) + 1e-9;
    xx += damping;
    yy += damping;
    vec2 weights =
        vec2_scale(-1.0 / (xx * yy - square(xy)), (vec2){yy * r.x - xy * r.y, xx * r.y - xy * r.x});
    for (size_t i = 0; i < n; i++)
        move[i] = vec2_dot(known->of[i], weights);
}

/* The throw that would cancel a miss, holding the fields that press on their limits. */
static sample step_from(const search_space *space, const sample *from, slopes known, vec2 miss)
{
    double move[MOST_FIELDS];
    for (int pass = 0; pass < 3; pass++) {
        least_move(&known, space->dimension, miss, move);
        for (size_t i = 0; i < space->dimension; i++)
            if (move[i] > 0.0 ? from->x[i] >= space->variables[i].high
                              : from->x[i] <= space->variables[i].low)
                known.of[i] = (vec2){0.0, 0.0};
    }
    double longest = longest_step;
    for (size_t i = 0; i < space->dimension; i++)
        longest = lane_max(longest, fabs(move[i]));
    sample next = {0};
    for (size_t i = 0; i < space->dimension; i++) {
        search_variable field = space->variables[i];
        next.x[i] = lane_clamp(from->x[i] + longest_step / longest * move[i] * field.scale,
                               field.low, field.high);
    }
    return next;
}

/* Broyden's update makes the slopes agree with a step, unless that met a jump. */
static void inherit_slopes(const search_space *space, const sample *from, const slopes *known,
                           sample *next)
{
    size_t n = space->dimension;
    double move[MOST_FIELDS];
    vec2 foretold = {0.0, 0.0};
    for (size_t i = 0; i < n; i++) {
        move[i] = (next->x[i] - from->x[i]) / space->variables[i].scale;
        foretold = vec2_add_scaled(foretold, move[i], known->of[i]);
    }
    vec2 surprise = vec2_sub(vec2_sub(next->miss, from->miss), foretold);
    if (vec2_length(surprise) >= 1.5 * vec2_length(foretold))
        return;
    for (size_t i = 0; i < n; i++)
        next->own.of[i] =
            vec2_add_scaled(known->of[i], move[i] / array_dot(move, move, n), surprise);
    next->has_slopes = true;
    next->rank *= 0.6;
}

/* A first step goes all the way. After that come fresh slopes, and then random shorter steps. */
static physim_status take_step(secant *state, sample *from)
{
    const double piece_size = 0.2; /* m */
    double distance = from->distance;
    bool is_far = distance > REST_ROUGHNESS;
    vec2 cancelled = from->miss;
    if (from->was_stepped_from && !from->is_measured && (is_far || distance < piece_size)) {
        TRY(measure_slopes(state, from, is_far ? wide_step : tiny_step));
    } else if (from->was_stepped_from) {
        cancelled.x += 0.3 * distance * phy_random_normal(&state->random);
        cancelled.y += 0.3 * distance * phy_random_normal(&state->random);
        cancelled = vec2_scale(random_uniform(&state->random), cancelled);
    }
    slopes known = from->has_slopes ? from->own : trend_slopes(state);
    sample next = step_from(state->way->space, from, known, cancelled);
    TRY(fly_sample(state, &next));
    inherit_slopes(state->way->space, from, &known, &next);
    from->was_stepped_from = true;
    from->rank *= 1.5;
    /* A step that changes little brings no new chances, so the nearer throw stands for both. */
    if (next.distance < 0.7 * distance || vec2_distance(next.miss, from->miss) > 0.5 * distance) {
        keep_sample(state, &next);
    } else if (next.distance < distance) {
        memcpy(from->x, next.x, sizeof next.x);
        from->miss = next.miss;
        from->distance = next.distance;
        from->own = next.has_slopes ? next.own : from->own;
    }
    return PHYSIM_OK;
}

static physim_status iterate(secant *state, double patience)
{
    const double progress = 0.6; /* of the least miss */
    const aim_worker *worker = state->worker;
    sample first = state->best;
    TRY(fly_sample(state, &first));
    keep_sample(state, &first);
    double to_beat = progress * first.distance;
    for (double idle = 0.0; idle < patience && state->best.distance > state->way->close_enough &&
                            worker->batch.effort <= worker->allowance;) {
        sample *from = state->kept;
        for (sample *other = from; other < state->kept + state->count; other++)
            from = other->rank < from->rank ? other : from;
        if (!state->kept->has_slopes && state->count == 1)
            TRY(measure_slopes(state, from, wide_step));
        TRY(take_step(state, from));
        /* Each bounce past the usual few halves the hope that is left for this line. */
        double bounces = lane_min(worker->batch.summaries->event_count, 12.0) - 6.0;
        idle += state->best.distance < REST_ROUGHNESS ? math_pow(2.0, bounces) : 1.0;
        if (state->best.distance < to_beat) {
            to_beat = progress * state->best.distance;
            idle = 0.0;
        }
    }
    return PHYSIM_OK;
}

physim_status phy_disc_secant_descent(aim_worker *worker, const stage *way, double patience,
                                      physim_discgolf_throw *toss, double *left)
{
    search *job = worker->job;
    TRY(buffer_reserve(&job->scratch, MOST_KEPT * sizeof(sample), job->allocator, job->error));
    secant state = {worker, way, *toss, job->scratch.data, .best.distance = HUGE_VAL};
    search_point start = space_point(way->space, toss);
    memcpy(state.best.x, start.x, sizeof state.best.x);
    physim_status status = iterate(&state, way->space->dimension > 0 ? patience : 0.0);
    move_throw(worker->plan, way->space, state.best.x, toss);
    *left = state.best.distance;
    return status;
}
