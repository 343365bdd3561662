#include "core/scatter/scatter.h"

#include "core/threads/runner.h"
#include "launcher/aim/scoring.h"
#include "launcher/aim/setting_block.h"

typedef struct launch_scatter {
    const controls *machine;
    const physim_launcher_rig *rig;
    physim_launcher_target target;
    setting mean;
    size_t lanes;
} launch_scatter;

static physim_scatter_sample sample_of(const launch_scatter *job,
                                       const physim_launcher_summary *summary,
                                       const physim_launcher_launch *launch)
{
    if (summary->status != PHYSIM_OK)
        return (physim_scatter_sample){.status = summary->status};
    flight_score score = phy_launcher_score(
        &(judged_flight){&job->target, job->rig->def.ball_radius, summary, launch});
    return (physim_scatter_sample){
        .position = score.entry.arrives ? score.entry.ball : summary->landing,
        .success = score.margin >= 0.0,
    };
}

/* A toss's noise covers only the first part of its setting, so the rest is copied here. */
static void draw_setting(const launch_scatter *job, const scatter_source *source, size_t row,
                         setting *drawn)
{
    if (job->machine->kind == &phy_launcher_toss)
        drawn->polar = job->mean.polar;
    phy_scatter_draw(source, row, drawn);
}

static physim_status run_in_lanes(void *context, const scatter_source *source, size_t first,
                                  size_t end, physim_scatter_sample *samples, physim_error *error)
{
    (void)error;
    const launch_scatter *job = context;
    for (; first < end; first += BLOCK_SETTINGS) {
        setting_block block;
        block.count = end - first < BLOCK_SETTINGS ? end - first : BLOCK_SETTINGS;
        for (size_t i = 0; i < block.count; i++)
            draw_setting(job, source, first + i, &block.settings[i]);
        solve_block(&block, job->machine, job->rig, job->lanes);
        for (size_t i = 0; i < block.count; i++)
            samples[first + i] = sample_of(job, &block.summaries[i], NULL);
    }
    return PHYSIM_OK;
}

static physim_status run_with_paths(void *context, const scatter_source *source, size_t first,
                                    size_t end, physim_scatter_sample *samples, physim_error *error)
{
    const launch_scatter *job = context;
    physim_launcher_launch *launch;
    TRY(physim_launcher_launch_create(&launch, &job->rig->allocator, error));
    physim_status status = PHYSIM_OK;
    for (size_t row = first; row < end && status != PHYSIM_OUT_OF_MEMORY; row++) {
        setting drawn;
        draw_setting(job, source, row, &drawn);
        const void *input =
            phy_launcher_setting_input(job->machine, job->rig, &drawn, &drawn.input);
        status = phy_launcher_simulate(launch, job->machine->kind, job->rig, input, NULL);
        samples[row] = status == PHYSIM_OK ? sample_of(job, &launch->summary, launch)
                                           : (physim_scatter_sample){.status = status};
    }
    physim_launcher_launch_destroy(launch);
    return status == PHYSIM_OUT_OF_MEMORY ? no_room_for_launch(error) : PHYSIM_OK;
}

/* The arguments that follow the input. */
typedef struct scatter_call {
    const void *noise;
    const physim_launcher_target *target;
    const physim_scatter_plan *plan;
    physim_scatter_sample *samples;
    physim_scatter_report *report;
    size_t report_size;
    const physim_runner *runner;
    physim_error *error;
} scatter_call;

static physim_status scatter(const controls *machine, const physim_launcher_rig *rig,
                             const void *input, scatter_call call)
{
    launch_scatter job = {.machine = machine, .rig = rig};
    physim_runner runner;
    TRY(phy_launcher_setting_read(machine, rig, input, STRUCT_MAX_SIZE, &job.mean, call.error));
    TRY(phy_launcher_target_read(call.target, &job.target, call.error));
    TRY(phy_runner_read(call.runner, &runner, call.error));
    job.lanes = runner.max_lanes;
    phy_launcher_prepare_for_target(machine, rig, &job.target, &job.mean);
    scatter_study study = {
        .type = phy_launcher_setting_schema(machine),
        .input = &job.mean,
        .noise = call.noise,
        .trials = needs_path(&job.target) ? run_with_paths : run_in_lanes,
        .context = &job,
        .grain = SETTINGS_GRAIN,
        .allocator = &rig->allocator,
    };
    return phy_scatter_run(&study, call.plan, call.samples, call.report, call.report_size,
                           call.runner, call.error);
}

void physim_launcher_swing_noise_init(physim_launcher_swing *noise, size_t size)
{
    phy_schema_init(&(schema){.size = sizeof *noise}, noise, size);
}

physim_status
physim_launcher_scatter(const physim_launcher_rig *rig, const physim_launcher_swing *swing,
                        const physim_launcher_swing *noise, const physim_launcher_target *target,
                        const physim_scatter_plan *plan, physim_scatter_sample *samples,
                        physim_scatter_report *report, size_t report_size,
                        const physim_runner *runner, physim_error *error)
{
    return scatter(
        &phy_launcher_swing_controls, rig, swing,
        (scatter_call){noise, target, plan, samples, report, report_size, runner, error});
}

void physim_launcher_toss_noise_init(physim_launcher_toss_noise *noise, size_t size)
{
    phy_schema_init(&(schema){.size = sizeof *noise}, noise, size);
}

physim_status
physim_launcher_scatter_toss(const physim_launcher_rig *rig, const physim_launcher_toss *toss,
                             const physim_launcher_toss_noise *noise,
                             const physim_launcher_target *target, const physim_scatter_plan *plan,
                             physim_scatter_sample *samples, physim_scatter_report *report,
                             size_t report_size, const physim_runner *runner, physim_error *error)
{
    return scatter(
        &phy_launcher_toss_controls, rig, toss,
        (scatter_call){noise, target, plan, samples, report, report_size, runner, error});
}

void physim_launcher_flywheel_noise_init(physim_launcher_flywheel *noise, size_t size)
{
    phy_schema_init(&(schema){.size = sizeof *noise}, noise, size);
}

physim_status physim_launcher_scatter_flywheel(
    const physim_launcher_rig *rig, const physim_launcher_flywheel *flywheel,
    const physim_launcher_flywheel *noise, const physim_launcher_target *target,
    const physim_scatter_plan *plan, physim_scatter_sample *samples, physim_scatter_report *report,
    size_t report_size, const physim_runner *runner, physim_error *error)
{
    return scatter(
        &phy_launcher_flywheel_controls, rig, flywheel,
        (scatter_call){noise, target, plan, samples, report, report_size, runner, error});
}

void physim_launcher_trebuchet_noise_init(physim_launcher_trebuchet *noise, size_t size)
{
    phy_schema_init(&(schema){.size = sizeof *noise}, noise, size);
}

physim_status physim_launcher_scatter_trebuchet(
    const physim_launcher_rig *rig, const physim_launcher_trebuchet *trebuchet,
    const physim_launcher_trebuchet *noise, const physim_launcher_target *target,
    const physim_scatter_plan *plan, physim_scatter_sample *samples, physim_scatter_report *report,
    size_t report_size, const physim_runner *runner, physim_error *error)
{
    return scatter(
        &phy_launcher_trebuchet_controls, rig, trebuchet,
        (scatter_call){noise, target, plan, samples, report, report_size, runner, error});
}
