/* The constants that explain measured ranges. */
#include "launcher/aim/setting_block.h"
#include "launcher/fit/fit.h"

/* The caller's arguments, but for the output and those of the search. */
typedef struct range_call {
    const physim_launcher_rig *rig;
    const void *inputs;
    size_t stride;
    const double *ranges;
    size_t count;
    const physim_launcher_fit_options *options;
} range_call;

typedef struct range_fit {
    launch_fit common;
    range_call call;
    /* The trial under way. */
    physim_launcher_calibration constants;
    physim_launcher_rig rig;
    double *residuals;
} range_fit;

static physim_status read_throw(const range_fit *fit, size_t index, setting *read,
                                physim_error *error)
{
    return phy_launcher_setting_read(fit->common.machine, &fit->rig,
                                     strided_at(fit->call.inputs, fit->call.stride, index),
                                     fit->call.stride, read, error);
}

static physim_status compare_range(void *context, size_t first, size_t end, physim_error *error)
{
    (void)error;
    const range_fit *fit = context;
    const controls *machine = fit->common.machine;
    for (; first < end; first += BLOCK_SETTINGS) {
        setting_block block;
        block.count = end - first < BLOCK_SETTINGS ? end - first : BLOCK_SETTINGS;
        for (size_t i = 0; i < block.count; i++) {
            (void)read_throw(fit, first + i, &block.settings[i], NULL);
            phy_launcher_calibrate_setting(&fit->common, &fit->constants, &block.settings[i]);
        }
        solve_block(&block, machine, &fit->rig, fit->common.job.workers.max_lanes);
        for (size_t i = 0; i < block.count; i++) {
            const physim_launcher_summary *summary = &block.summaries[i];
            double measured = fit->call.ranges[first + i];
            double miss = summary->status == PHYSIM_OK ? summary->range - measured : INFINITY;
            fit->residuals[first + i] = isnan(measured) ? 0.0 : miss;
        }
    }
    return PHYSIM_OK;
}

static physim_status evaluate(void *context, const double *trials, size_t count, double *residuals)
{
    range_fit *fit = context;
    launch_fit *common = &fit->common;
    for (size_t trial = 0; trial < count; trial++) {
        fit_unknowns unknowns = common->guess;
        space_apply(&common->space, trials + trial * common->space.dimension, &unknowns);
        physim_launcher_rig_def def = phy_launcher_calibrated_def(common, &unknowns.constants);
        phy_launcher_rig_define(&fit->rig, &def);
        fit->constants = unknowns.constants;
        fit->residuals = residuals + trial * fit->call.count;
        TRY(phy_run_rows(&common->job.workers, fit->call.count, SETTINGS_GRAIN, compare_range, fit,
                         common->job.error));
    }
    return PHYSIM_OK;
}

/* Counts the throws that were measured, and leaves the first as the guess. */
static physim_status check_throws(range_fit *fit, size_t *measured, physim_error *error)
{
    const controls *machine = fit->common.machine;
    TRY(check_count(fit->call.count, 1, PHYSIM_LAUNCHER_MAX_FIT_TRIALS, "count", error));
    TRY(check_array(fit->call.inputs, fit->call.stride, fit->call.count, machine->kind->plural,
                    error));
    TRY(check_present(fit->call.ranges, "ranges", error));
    *measured = 0;
    for (size_t i = 0; i < fit->call.count; i++) {
        setting spare;
        double range = isnan(fit->call.ranges[i]) ? 0.0 : fit->call.ranges[i];
        TRY_AT(i, error, read_throw(fit, i, i == 0 ? &fit->common.guess.setting : &spare, error));
        TRY_AT(i, error, check_range(range, 0.0, 1e6, "ranges", "m", error));
        *measured += isnan(fit->call.ranges[i]) ? 0U : 1U;
    }
    return *measured > 0 ? PHYSIM_OK
                         : FAIL(error, PHYSIM_INVALID, "ranges",
                                "are all NaN; one at least must be measured");
}

/* The output is a rig's definition if `is_def`, and else a calibration. */
static physim_status fit_ranges(const controls *machine, range_call call, bool is_def, void *output,
                                size_t output_size, search_request request)
{
    physim_error *error = request.error;
    TRY(check_present(call.rig, "rig", error));
    TRY(check_output(output, output_size, is_def ? "fitted" : "calibration", error));
    range_fit fit = {
        .common = {.machine = machine, .rig = call.rig}, .call = call, .rig = *call.rig};
    launch_fit *common = &fit.common;
    size_t measured;
    TRY(check_throws(&fit, &measured, error));
    TRY(phy_launcher_fit_begin(common, call.options, request));
    unsigned constants = common->options.constants;
    if (is_def && constants & PHYSIM_LAUNCHER_CONSTANT_RELEASE_OFFSET)
        return FAIL(error, PHYSIM_INVALID, "options.constants",
                    "is %u; to find the release offset, call physim_launcher_calibrate", constants);
    phy_launcher_fit_choose_constants(common, constants);
    if (common->space.dimension == 0)
        return FAIL(error, PHYSIM_INVALID, "options.constants",
                    "is %u; it must name a constant that a %s has", constants,
                    machine->kind->schema->name);

    search_problem problem = space_problem(&common->space, evaluate, &fit, call.count);
    problem.simulations_per_point = call.count;
    physim_status status = phy_launcher_fit_solve(common, problem, measured);
    physim_launcher_rig_def def = phy_launcher_calibrated_def(common, &common->guess.constants);
    if (is_def)
        output_write(output, output_size, &def, sizeof def);
    else
        output_write(output, output_size, &common->guess.constants, sizeof common->guess.constants);
    return status;
}

physim_status physim_launcher_fit_rig(const physim_launcher_rig *rig,
                                      physim_launcher_rig_def *fitted, size_t fitted_size,
                                      const physim_launcher_swing *swings, size_t stride,
                                      const double *ranges, size_t count,
                                      const physim_launcher_fit_options *options,
                                      physim_search_report *report, size_t report_size,
                                      const physim_runner *runner, physim_error *error)
{
    range_call call = {rig, swings, stride, ranges, count, options};
    return fit_ranges(&phy_launcher_swing_controls, call, true, fitted, fitted_size,
                      request_of(report, report_size, runner, error));
}

physim_status
physim_launcher_calibrate(const physim_launcher_rig *rig, physim_launcher_calibration *calibration,
                          size_t calibration_size, const physim_launcher_swing *swings,
                          size_t stride, const double *ranges, size_t count,
                          const physim_launcher_fit_options *options, physim_search_report *report,
                          size_t report_size, const physim_runner *runner, physim_error *error)
{
    range_call call = {rig, swings, stride, ranges, count, options};
    return fit_ranges(&phy_launcher_swing_controls, call, false, calibration, calibration_size,
                      request_of(report, report_size, runner, error));
}

physim_status physim_launcher_calibrate_toss(const physim_launcher_rig *rig,
                                             physim_launcher_calibration *calibration,
                                             size_t calibration_size,
                                             const physim_launcher_toss *tosses, size_t stride,
                                             const double *ranges, size_t count,
                                             const physim_launcher_fit_options *options,
                                             physim_search_report *report, size_t report_size,
                                             const physim_runner *runner, physim_error *error)
{
    range_call call = {rig, tosses, stride, ranges, count, options};
    return fit_ranges(&phy_launcher_toss_controls, call, false, calibration, calibration_size,
                      request_of(report, report_size, runner, error));
}

physim_status physim_launcher_calibrate_flywheel(const physim_launcher_rig *rig,
                                                 physim_launcher_calibration *calibration,
                                                 size_t calibration_size,
                                                 const physim_launcher_flywheel *flywheels,
                                                 size_t stride, const double *ranges, size_t count,
                                                 const physim_launcher_fit_options *options,
                                                 physim_search_report *report, size_t report_size,
                                                 const physim_runner *runner, physim_error *error)
{
    range_call call = {rig, flywheels, stride, ranges, count, options};
    return fit_ranges(&phy_launcher_flywheel_controls, call, false, calibration, calibration_size,
                      request_of(report, report_size, runner, error));
}

physim_status physim_launcher_calibrate_trebuchet(const physim_launcher_rig *rig,
                                                  physim_launcher_calibration *calibration,
                                                  size_t calibration_size,
                                                  const physim_launcher_trebuchet *trebuchets,
                                                  size_t stride, const double *ranges, size_t count,
                                                  const physim_launcher_fit_options *options,
                                                  physim_search_report *report, size_t report_size,
                                                  const physim_runner *runner, physim_error *error)
{
    range_call call = {rig, trebuchets, stride, ranges, count, options};
    return fit_ranges(&phy_launcher_trebuchet_controls, call, false, calibration, calibration_size,
                      request_of(report, report_size, runner, error));
}
