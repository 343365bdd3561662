#include "core/search/search.h"

#include "core/abi/strided.h"

enum {
    PROGRESS_STEPS = 1000,
    LONGEST_SILENCE = 1000 /* simulations, so that a huge budget can still be cancelled at once */
};

physim_status phy_search_begin(search *job, search_request request)
{
    *job = (search){.allocator = request.allocator,
                    .error = request.error,
                    .budget_field = request.budget_field,
                    .budget = request.budget,
                    .report = request.report,
                    .report_size = request.report_size};
    if (job->report)
        TRY(check_output(job->report, job->report_size, "report", job->error));
    TRY(phy_runner_read(request.runner, &job->runner, job->error));
    job->workers = job->runner;
    job->workers.progress = NULL;
    return PHYSIM_OK;
}

physim_status phy_search_end(search *job, physim_status status, double residual)
{
    buffer_release(&job->scratch, job->allocator);
    buffer_release(&job->tasks, job->allocator);
    physim_search_report full = {.simulations = job->used, .residual = residual};
    if (job->report && search_has_answer(status))
        output_write(job->report, job->report_size, &full, sizeof full);
    return status;
}

search phy_search_within(const search *parent, uint32_t budget, physim_error *error)
{
    physim_runner alone = {.size = sizeof alone, .max_lanes = parent->workers.max_lanes};
    return (search){.runner = alone,
                    .workers = alone,
                    .allocator = parent->allocator,
                    .error = error,
                    .budget_field = parent->budget_field,
                    .budget = budget};
}

physim_status phy_search_run_out(search *job)
{
    return FAIL(job->error, PHYSIM_BUDGET_SPENT, job->budget_field,
                "is %u simulations, which ran out; the answer is the best so far",
                (unsigned)job->budget);
}

physim_status phy_search_spend(search *job, size_t simulations)
{
    if (simulations > search_left(job))
        return phy_search_run_out(job);
    /* A callback may be slow, as one into Python is, so it hears only of visible progress. */
    uint32_t step = job->budget / PROGRESS_STEPS + 1;
    step = step < LONGEST_SILENCE ? step : LONGEST_SILENCE;
    uint32_t after = job->used + (uint32_t)simulations;
    if (job->runner.progress && (job->used == 0 || after / step != job->used / step))
        TRY(phy_runner_report(&job->runner, (double)job->used / job->budget, job->error));
    job->used = after;
    return PHYSIM_OK;
}

physim_status phy_search_evaluate(search *job, const search_problem *problem, const double *points,
                                  size_t count, double *values)
{
    TRY(phy_search_spend(job, count * problem->simulations_per_point));
    return problem->evaluate(problem->context, points, count, values);
}

void phy_search_spread(const search_problem *problem, uint32_t index, double *point)
{
    static const uint8_t primes[SEARCH_MAX_DIMENSION] = {
        2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89};
    for (size_t i = 0; i < problem->dimension; i++) {
        double share = 0.0;
        double place = 1.0;
        for (uint32_t rest = index + 1; rest > 0; rest /= primes[i]) {
            place /= primes[i];
            share += place * (rest % primes[i]);
        }
        const search_variable *variable = &problem->variables[i];
        point[i] = variable->low + share * (variable->high - variable->low);
    }
}
