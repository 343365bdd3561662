/*
 * Judges the constants of cushion/step_size.h on random impacts. With --search it then looks for
 * the ones that take the fewest steps within the same limits of error, and prints them.
 */
#define TUNED static
#include "billiards/cushion/input.h"
#include "billiards/cushion/solver.h"
#include "billiards/impact_scenes.h"
#include "common/program.h"
#include "core/search/search.h"
#include "validate/figure.h"

enum {
    IMPACTS = 12000,
    REFERENCE_STEPS = 3000,
    BUDGET = 5000
};

/* Of the ball's speed. Half of the impacts are within the second. */
#define WORST_ERROR 1.2e-3
#define MEDIAN_ERROR 1.3e-4

#define RULE(r)                                                                                 \
    &(r).approach, &(r).approach_drag, &(r).stiffness, &(r).relief, &(r).turn, &(r).turn_error, \
        &(r).least_length, &(r).blind_impulse
static double *const constants[] = {RULE(cushion_step_rule), RULE(cloth_step_rule), &resting_length,
                                    &rolling_length,         &aligned_length,       &aligned_turn,
                                    &full_load_share,        &shortfall_share};
static double starts[LENGTH(constants)];

static struct {
    physim_billiards_impact given;
    impact_input input;
    physim_billiards_rebound reference;
} cases[IMPACTS];

/* Any constants that are allowed. Their errors count for a quarter. */
static bool is_awkward(size_t index)
{
    return index % 8 == 0;
}

typedef struct score {
    double steps; /* a step with a settled contact counts for more, since it takes longer */
    double worst;
    double share_over_median, excess; /* of the errors past their limits */
} score;

/* The paper's scheme errs as 1 / N, which two runs cancel. */
static physim_billiards_rebound reference_for(const physim_billiards_impact *given)
{
    physim_billiards_rebound coarse, fine;
    physim_billiards_impact_trace(given, REFERENCE_STEPS, &coarse, sizeof coarse, NULL, 0, 0, NULL,
                                  NULL);
    physim_billiards_impact_trace(given, 2 * REFERENCE_STEPS, &fine, sizeof fine, NULL, 0, 0, NULL,
                                  NULL);
    fine.velocity = vec2_sub(vec2_scale(2.0, fine.velocity), coarse.velocity);
    fine.spin = vec3_sub(vec3_scale(2.0, fine.spin), coarse.spin);
    return fine;
}

static score judge(void)
{
    score s = {0};
    for (size_t i = 0; i < IMPACTS; i++) {
        impact now = {0};
        impact_step step;
        impact_load(&now.law, &now.start, 0, &cases[i].input.problem);
        impact_begin(&now, true);
        do {
            impacts_advance(&now, &step, 1);
            s.steps +=
                (step.settled.cushion || step.settled.cloth ? 2.0 : 1.0) * !is_awkward(i) / IMPACTS;
        } while (!step.is_over);
        impact_result result = impact_end(&now, step.friction[LAST_STAGE], step.rest);
        physim_billiards_rebound rebound =
            rebound_of(impact_unload(&result.motion, 0), result.impulse, cases[i].input.ball);
        double error = rebound_gap(&cases[i].given, &rebound, &cases[i].reference);
        error *= is_awkward(i) ? 0.25 : 1.0;
        s.worst = fmax(s.worst, error);
        s.share_over_median += (double)(error > MEDIAN_ERROR) / IMPACTS;
        s.excess += square(fmax(error / (0.7 * WORST_ERROR) - 1.0, 0.0));
    }
    return s;
}

/* The variables are the constants' logarithms, from where they started. */
static void set_constants(const double *x)
{
    for (size_t i = 0; i < LENGTH(constants); i++)
        *constants[i] = starts[i] * exp(x[i]);
}

static physim_status evaluate(void *context, const double *points, size_t count, double *values)
{
    (void)context;
    for (size_t i = 0; i < count; i++) {
        set_constants(points + i * LENGTH(constants));
        score s = judge();
        values[i] = s.steps + 0.2 * s.excess + 20.0 * fmax(s.share_over_median - 0.49, 0.0);
    }
    return PHYSIM_OK;
}

static void search_constants(void)
{
    search_variable variables[LENGTH(constants)];
    for (size_t i = 0; i < LENGTH(constants); i++) {
        starts[i] = *constants[i];
        variables[i] =
            (search_variable){-1.0, 1.0, starts[i] > 1.0 && starts[i] < 1.2 ? 0.03 : 0.15};
    }
    physim_error error;
    physim_allocator allocator;
    search job;
    search_point best = {0};
    search_problem problem = {LENGTH(constants), variables, evaluate, .value_count = 1,
                              .simulations_per_point = 1};
    require(phy_allocator_read(NULL, &allocator, &error), &error);
    require(phy_search_begin(
                &job, (search_request){BUDGET, "budget", .allocator = &allocator, .error = &error}),
            &error);
    (void)phy_search_end(&job, phy_evolve(&job, &problem, 24, 0, &best), 0.0);
    set_constants(best.x);
    for (size_t i = 0; i < LENGTH(constants); i++)
        printf("%.3g%s", *constants[i], i % 8 == 7 || i + 1 == LENGTH(constants) ? "\n" : ", ");
}

static bool report(void)
{
    score s = judge();
    printf("      %.2f steps an impact\n", s.steps);
    bool holds = figure_at_most("cushion solver, worst error", s.worst, WORST_ERROR);
    return figure_at_most("cushion solver, share of errors over 1.3e-4", s.share_over_median,
                          0.5) &&
           holds;
}

int main(int argc, char **argv)
{
    random_stream random = random_open(1, 0);
    for (size_t i = 0; i < IMPACTS; i++) {
        physim_error error;
        do
            cases[i].given = is_awkward(i) ? awkward_impact(&random) : ordinary_impact(&random);
        while (cases[i].given.velocity.y < 1e-4);
        require(impact_read(&cases[i].given, STRUCT_MAX_SIZE, &cases[i].input, &error), &error);
        cases[i].reference = reference_for(&cases[i].given);
    }
    bool holds = report();
    if (has_flag(argc, argv, "--search")) {
        search_constants();
        holds = report();
    }
    return !holds;
}
