/* The result's life: making it, filling it, and reading its summary. */
#include "launcher/launch/launch.h"

uint32_t physim_launcher_model_version(void)
{
    return 2;
}

physim_status physim_launcher_launch_create(physim_launcher_launch **launch,
                                            const physim_allocator *allocator, physim_error *error)
{
    TRY(check_present(launch, "launch", error));
    physim_allocator chosen;
    TRY(phy_allocator_read(allocator, &chosen, error));
    physim_launcher_launch *made = phy_allocate(&chosen, sizeof *made, error);
    if (!made)
        return PHYSIM_OUT_OF_MEMORY;
    *made = (physim_launcher_launch){.allocator = chosen};
    *launch = made;
    return PHYSIM_OK;
}

void physim_launcher_launch_destroy(physim_launcher_launch *launch)
{
    if (!launch)
        return;
    buffer *buffers[] = {&launch->curve, &launch->events, &launch->own, &launch->arcs,
                         &launch->pieces};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_release(buffers[i], &launch->allocator);
    memory_release(&launch->allocator, launch, sizeof *launch);
}

physim_status phy_launcher_fail_unfinished(physim_error *error)
{
    return FAIL(error, PHYSIM_BUDGET_SPENT, "",
                "the motion passed its limit of %d steps or %d rad/s before it ended",
                PHYSIM_LAUNCHER_MAX_STEPS, PHYSIM_LAUNCHER_MAX_ARM_SPEED);
}

/* Empties the launch, and gives it a rig and an input of its own. False means no memory. */
static bool begin_record(physim_launcher_launch *launch, const mechanism *kind,
                         const physim_launcher_rig *rig, const void *input)
{
    launch->ran_out_of_memory = false;
    launch->cost = 0.0;
    launch->event_count = 0;
    launch->rig = *rig;
    memcpy(&launch->input, input, kind->schema->size);
    size_t curve_size = rig->curve_count * sizeof *rig->curve;
    if (curve_size > 0 && record_reserve(launch, &launch->curve, curve_size))
        launch->rig.curve = memcpy(launch->curve.data, rig->curve, curve_size);
    return record_reserve(launch, &launch->own, kind->record_size);
}

physim_status phy_launcher_simulate(physim_launcher_launch *launch, const mechanism *kind,
                                    const physim_launcher_rig *rig, const void *given,
                                    physim_error *error)
{
    TRY(check_present(launch, "launch", error));
    launch_input spare;
    const void *input = input_view(kind, rig, given, STRUCT_MAX_SIZE, &spare, error);
    if (!input)
        return PHYSIM_INVALID;
    bool finished = false;
    if (begin_record(launch, kind, rig, input)) {
        phy_launcher_solve_rows_x1(kind, &(launch_row){rig, input, &launch->summary}, 1, launch,
                                   &launch->cost);
        finished = launch->summary.status == PHYSIM_OK;
        if (launch->has_flight && kind->follow_through)
            finished = kind->follow_through(launch) && finished;
    }
    launch->mechanism = launch->ran_out_of_memory ? NULL : kind;
    if (!launch->mechanism)
        return FAIL(error, PHYSIM_OUT_OF_MEMORY, "", "there is no memory to record the launch");
    return finished ? PHYSIM_OK : phy_launcher_fail_unfinished(error);
}

physim_status physim_launcher_simulate(physim_launcher_launch *launch,
                                       const physim_launcher_rig *rig,
                                       const physim_launcher_swing *swing, physim_error *error)
{
    return phy_launcher_simulate(launch, &phy_launcher_arm, rig, swing, error);
}

physim_status physim_launcher_simulate_toss(physim_launcher_launch *launch,
                                            const physim_launcher_rig *rig,
                                            const physim_launcher_toss *toss, physim_error *error)
{
    return phy_launcher_simulate(launch, &phy_launcher_toss, rig, toss, error);
}

physim_status physim_launcher_get_summary(const physim_launcher_launch *launch,
                                          physim_launcher_summary *summary, size_t size,
                                          physim_error *error)
{
    TRY(check_filled(launch, NULL, error));
    TRY(check_output(summary, size, "summary", error));
    output_write(summary, size, &launch->summary, sizeof launch->summary);
    return PHYSIM_OK;
}
