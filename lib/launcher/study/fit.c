#include "launcher/study/fit.h"

#include <math.h>

static const schema_field options_fields[] = {
    UINT_FIELD(physim_launcher_fit_options, budget, 1, SEARCH_MAX_BUDGET, 10000000),
    UINT_FIELD(physim_launcher_fit_options, vary, 1, VARY_ALL,
               PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE | PHYSIM_LAUNCHER_VARY_MAX_SPEED |
                   PHYSIM_LAUNCHER_VARY_THROTTLE | PHYSIM_LAUNCHER_VARY_HEADING),
    UINT_FIELD(physim_launcher_fit_options, constants, 1, (1 << CONSTANT_COUNT) - 1,
               PHYSIM_LAUNCHER_CONSTANT_BALL_DRAG | PHYSIM_LAUNCHER_CONSTANT_EFFICIENCY),
};
static const schema options_schema = SCHEMA("options", physim_launcher_fit_options, options_fields);

void physim_launcher_fit_options_init(physim_launcher_fit_options *options, size_t size)
{
    schema_init(&options_schema, options, size);
}

physim_status phy_launcher_fit_open(search *job, physim_launcher_fit_options *options,
                                    const physim_launcher_rig *rig,
                                    const physim_launcher_fit_options *given,
                                    const physim_search_report *report, size_t report_size,
                                    const physim_runner *runner, physim_error *error)
{
    TRY(schema_read(&options_schema, given, options, error));
    if (report)
        TRY(check_output(report, report_size, "report", error));
    return phy_search_open(job, options->budget, "options.budget", runner, &rig->allocator, error);
}

physim_status phy_launcher_fit_solve(search *job, const fit_unknowns *unknowns,
                                     search_problem problem, size_t measurements, void *object,
                                     double *residual)
{
    problem.dimension = unknowns->count;
    problem.variables = unknowns->variables;
    problem.good_enough = 1e-16 * (double)measurements;
    problem.tolerance = 1e-7;
    problem.max_iterations = 200;
    search_point best = {.cost = INFINITY};
    for (size_t i = 0; i < unknowns->count; i++)
        best.x[i] = field_get(unknowns->fields[i], object);
    physim_status status = phy_least_squares(job, &problem, 1e-4, &best);
    unknowns_apply(unknowns, best.x, object);
    *residual = sqrt(best.cost / (double)measurements);
    if (status == PHYSIM_OK && !isfinite(best.cost))
        return FAIL(job->error, PHYSIM_BUDGET_SPENT, "",
                    "the guess cannot be simulated to its end");
    return status;
}
