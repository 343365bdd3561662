/*
 * What one trial says about the table's constants.
 *
 * Its residuals are linearised in both its strike and the constants. Solving for the strike leaves
 * normal equations in the constants alone (a Schur complement), which add up over trials. So the
 * work grows only in proportion to their number. Everything is in the variables' scales.
 */
#include "billiards/fit/calibration.h"

#include "core/maths/matrix.h"

/* m per scale. A steeper slope is a jump: the nudge made or spoilt a contact. */
#define STEEPEST_SLOPE 20.0

/* These keep what the tracks cannot tell where it is. The second is for each trial. */
#define STRIKE_DAMPING 0.01
#define CONSTANT_DAMPING 0.001

/* Scales. Beyond this the strikes cannot follow. */
#define LONGEST_STEP 2.0

/* Rows of `length` numbers: the residuals, and their slopes in the strike and in the constants. */
typedef struct slopes {
    size_t length;
    double *residuals, *strike, *constants;
    bool jumps;
} slopes;

static physim_status measure_slope(replay *run, const double *x, double nudge, slopes *s,
                                   double *row)
{
    TRY(phy_replay_residuals(run, x, row));
    for (size_t k = 0; k < s->length; k++) {
        row[k] = (row[k] - s->residuals[k]) / nudge;
        s->jumps |= fabs(row[k]) > STEEPEST_SLOPE;
    }
    return PHYSIM_OK;
}

static physim_status measure_slopes(replay *run, const constant_set *constants, slopes *s)
{
    const search_point *best = &run->trial->best;
    TRY(phy_replay_residuals(run, best->x, s->residuals));
    for (size_t i = 0; i < UNKNOWN_COUNT; i++) {
        const search_variable *range = &run->trial->variables[i];
        search_point nudged = *best;
        nudged.x[i] += FIT_DIFFERENCE * range->scale;
        double *row = s->strike + i * s->length;
        if (best->x[i] > range->low && nudged.x[i] < range->high)
            TRY(measure_slope(run, nudged.x, FIT_DIFFERENCE, s, row));
        else
            memset(row, 0, s->length * sizeof *row);
    }
    for (size_t i = 0; i < constants->space.dimension; i++) {
        run->table = &constants->probes[i];
        TRY(measure_slope(run, best->x, constants->nudges[i], s, s->constants + i * s->length));
    }
    return PHYSIM_OK;
}

/* The products of one row with each of the strike's. */
static void against_strike(const slopes *s, const double *row, double weight, double *products)
{
    for (size_t i = 0; i < UNKNOWN_COUNT; i++)
        products[i] = weight * array_dot(s->strike + i * s->length, row, s->length);
}

static void eliminate_strike(normal_equations *found, const slopes *s, size_t count, double weight)
{
    double factor[UNKNOWN_COUNT * UNKNOWN_COUNT];
    for (size_t i = 0; i < UNKNOWN_COUNT; i++) {
        against_strike(s, s->strike + i * s->length, weight, &factor[i * UNKNOWN_COUNT]);
        factor[i * UNKNOWN_COUNT + i] += STRIKE_DAMPING;
    }
    if (!phy_cholesky_factor(factor, UNKNOWN_COUNT))
        return;

    double pull[UNKNOWN_COUNT];
    double coupling[MAX_CONSTANTS][UNKNOWN_COUNT];
    against_strike(s, s->residuals, weight, pull);
    for (size_t i = 0; i < count; i++) {
        const double *row = s->constants + i * s->length;
        double *follow = found->follow[i];
        against_strike(s, row, weight, coupling[i]);
        against_strike(s, row, -weight, follow);
        phy_cholesky_solve(factor, UNKNOWN_COUNT, follow);
        found->downhill[i] = -weight * array_dot(row, s->residuals, s->length) -
                             array_dot(follow, pull, UNKNOWN_COUNT);
        for (size_t j = 0; j <= i; j++)
            found->curvature[i][j] =
                weight * array_dot(row, s->constants + j * s->length, s->length) +
                array_dot(follow, coupling[j], UNKNOWN_COUNT);
    }
}

physim_status phy_normal_equations_form(normal_equations *found, replay *run,
                                        const constant_set *constants, double noise)
{
    memset(found, 0, sizeof *found);
    slopes s = {.length = run->count * run->trial->axes};
    size_t rows = 1 + UNKNOWN_COUNT + constants->space.dimension;
    TRY(buffer_reserve(&run->job->scratch, rows * s.length * sizeof(double), run->job->allocator,
                       NULL));
    s.residuals = run->job->scratch.data;
    s.strike = s.residuals + s.length;
    s.constants = s.strike + UNKNOWN_COUNT * s.length;
    TRY(measure_slopes(run, constants, &s));

    double cost = array_dot(s.residuals, s.residuals, s.length);
    if (!s.jumps)
        eliminate_strike(found, &s, constants->space.dimension,
                         1.0 / (cost + square(noise) * (double)run->count));
    return PHYSIM_OK;
}

void phy_normal_equations_solve(const normal_equations *all, size_t count,
                                const constant_set *constants, double *step)
{
    size_t n = constants->space.dimension;
    double curvature[MAX_CONSTANTS * MAX_CONSTANTS] = {0};
    for (size_t i = 0; i < n; i++) {
        step[i] = 0.0;
        for (const normal_equations *e = all; e < all + count; e++) {
            step[i] += e->downhill[i];
            for (size_t j = 0; j <= i; j++)
                curvature[i * n + j] += e->curvature[i][j];
        }
        /* A constant that presses on its bound is held there by a huge damping. */
        double value = field_value(&constants->table.def, constants->space.offsets[i]);
        const search_variable *range = &constants->space.variables[i];
        bool held = step[i] < 0.0 ? value <= range->low : value >= range->high;
        curvature[i * n + i] += held ? 1e30 : CONSTANT_DAMPING * (double)count;
    }
    if (!phy_cholesky_factor(curvature, n)) {
        memset(step, 0, n * sizeof *step);
        return;
    }
    phy_cholesky_solve(curvature, n, step);

    double longest = LONGEST_STEP;
    for (size_t i = 0; i < n; i++)
        longest = lane_max(longest, fabs(step[i]));
    for (size_t i = 0; i < n; i++)
        step[i] *= LONGEST_STEP / longest;
}
