#include "core/threads/runner.h"
#include "launcher/launch/launch.h"

enum {
    BLOCK_ROWS = 32, /* checked, then solved together */
    GRAIN = 8 * BLOCK_ROWS
};

/*
 * A bad row has a null input. The spares are for a rig that is made from its definition, and for an
 * input whose size is not this version's.
 */
ALWAYS_INLINE launch_row view_row(const launch_batch *job, size_t row,
                                  physim_launcher_rig *spare_rig, launch_input *spare_input,
                                  physim_error *error)
{
    launch_row view = {.rig = job->defs ? spare_rig : job->rigs ? job->rigs[row] : job->rig};
    if (job->defs && phy_launcher_rig_read(spare_rig, strided_at(job->defs, job->def_stride, row),
                                           job->def_stride, job->lanes, error) != PHYSIM_OK)
        return view;
    view.input = input_view(job->kind, view.rig, strided_at(job->inputs, job->input_stride, row),
                            job->input_stride, spare_input, error);
    return view;
}

static void solve_block(const launch_batch *job, size_t first, size_t count)
{
    physim_launcher_rig spare_rigs[BLOCK_ROWS];
    physim_launcher_summary spare_summaries[BLOCK_ROWS];
    bool in_place = job->summary_stride == sizeof *job->summaries;
    physim_launcher_summary *summaries = in_place ? job->summaries + first : spare_summaries;
    launch_input spare_inputs[BLOCK_ROWS];
    launch_row rows[BLOCK_ROWS];
    size_t good = 0;
    for (size_t i = 0; i < count; i++) {
        rows[good] = view_row(job, first + i, &spare_rigs[i], &spare_inputs[i], NULL);
        size_t later = first + i + BLOCK_ROWS;
        if (later < job->count) {
            if (job->defs)
                prefetch_row(strided_at(job->defs, job->def_stride, later), job->def_stride);
            prefetch_row(strided_at(job->inputs, job->input_stride, later), job->input_stride);
            prefetch_row(strided_at(job->summaries, job->summary_stride, later),
                         job->summary_stride);
        }
        if (rows[good].input)
            rows[good++].summary = &summaries[i];
        else
            summaries[i] =
                (physim_launcher_summary){.size = sizeof *summaries, .status = PHYSIM_INVALID};
    }
    phy_launcher_solve(job->kind, rows, good, job->lanes);
    for (size_t i = 0; !in_place && i < count; i++)
        output_write_at(job->summaries, job->summary_stride, first + i, &summaries[i],
                        sizeof summaries[i]);
}

COLD static void explain_row(const launch_batch *job, size_t row, physim_error *error)
{
    physim_launcher_rig rig;
    launch_input input;
    if (view_row(job, row, &rig, &input, error).input)
        (void)phy_launcher_fail_unfinished(error);
    phy_error_in_row(error, row);
}

static physim_status solve_range(void *context, size_t first, size_t end, physim_error *error)
{
    const launch_batch *job = context;
    physim_status status = PHYSIM_OK;
    for (; first < end; first += BLOCK_ROWS) {
        size_t count = end - first < BLOCK_ROWS ? end - first : BLOCK_ROWS;
        solve_block(job, first, count);
        for (size_t row = first; status == PHYSIM_OK && row < first + count; row++) {
            const char *summary = strided_at(job->summaries, job->summary_stride, row);
            memcpy(&status, summary + offsetof(physim_launcher_summary, status), sizeof status);
            if (status != PHYSIM_OK)
                explain_row(job, row, error);
        }
    }
    return status;
}

physim_status phy_launcher_batch(launch_batch *call, const physim_runner *runner,
                                 physim_error *error)
{
    TRY(check_array(call->inputs, call->input_stride, call->count, call->kind->plural, error));
    TRY(check_array(call->summaries, call->summary_stride, call->count, "summaries", error));
    call->lanes = 1;
    if (call->count == 1 && !runner)
        return solve_range(call, 0, 1, error);
    physim_runner checked;
    TRY(phy_runner_read(runner, &checked, error));
    call->lanes = checked.max_lanes;
    return phy_run_rows(&checked, call->count, GRAIN, solve_range, call, error);
}

physim_status physim_launcher_batch(const physim_launcher_rig *rig,
                                    const physim_launcher_swing *swings, size_t swing_stride,
                                    size_t count, physim_launcher_summary *summaries,
                                    size_t summary_stride, const physim_runner *runner,
                                    physim_error *error)
{
    TRY(check_present(rig, "rig", error));
    launch_batch call = {&phy_launcher_arm, swings,         swing_stride, count,
                         summaries,         summary_stride, .rig = rig};
    return phy_launcher_batch(&call, runner, error);
}

physim_status physim_launcher_batch_mixed(const physim_launcher_rig *const *rigs,
                                          const physim_launcher_swing *swings, size_t swing_stride,
                                          size_t count, physim_launcher_summary *summaries,
                                          size_t summary_stride, const physim_runner *runner,
                                          physim_error *error)
{
    if (count > 0)
        TRY(check_present(rigs, "rigs", error));
    launch_batch call = {&phy_launcher_arm, swings,         swing_stride, count,
                         summaries,         summary_stride, .rigs = rigs};
    return phy_launcher_batch(&call, runner, error);
}

physim_status physim_launcher_batch_defs(const physim_launcher_rig_def *defs, size_t def_stride,
                                         const physim_launcher_swing *swings, size_t swing_stride,
                                         size_t count, physim_launcher_summary *summaries,
                                         size_t summary_stride, const physim_runner *runner,
                                         physim_error *error)
{
    TRY(check_array(defs, def_stride, count, "defs", error));
    launch_batch call = {&phy_launcher_arm, swings,         swing_stride, count,
                         summaries,         summary_stride, .defs = defs, .def_stride = def_stride};
    return phy_launcher_batch(&call, runner, error);
}

physim_status physim_launcher_batch_toss(const physim_launcher_rig *rig,
                                         const physim_launcher_toss *tosses, size_t toss_stride,
                                         size_t count, physim_launcher_summary *summaries,
                                         size_t summary_stride, const physim_runner *runner,
                                         physim_error *error)
{
    TRY(check_present(rig, "rig", error));
    launch_batch call = {&phy_launcher_toss, tosses,         toss_stride, count,
                         summaries,          summary_stride, .rig = rig};
    return phy_launcher_batch(&call, runner, error);
}
