#include "discgolf/fit/fit.h"

#include "core/search/tasks.h"

enum {
    GROUPS_PER_WAVE = 256 /* between two looks at the budget and the progress callback */
};

typedef struct track_groups {
    fitting *fit;
    const physim_discgolf_disc *disc;
    track_task task;
    size_t size; /* of each */
} track_groups;

static void run_groups(void *context, search_task *tasks, size_t count)
{
    const track_groups *groups = context;
    fitting *fit = groups->fit;
    fitter worker = {&fit->plan, .batch = {groups->disc, .lanes = fit->job.workers.max_lanes}};
    for (search_task *task = tasks; task < tasks + count; task++) {
        size_t first = task->index * groups->size;
        size_t left = fit->track_count - first;
        worker.job = &task->job;
        task->status =
            groups->task(&worker, &fit->tracks[first], left < groups->size ? left : groups->size);
    }
    phy_disc_throws_close(&worker.batch);
}

physim_status phy_disc_for_tracks(fitting *fit, const physim_discgolf_disc_def *def,
                                  track_task task)
{
    physim_discgolf_disc *made = NULL;
    if (def)
        TRY(physim_discgolf_disc_create(&made, def, fit->table_rows ? fit->guess->table : NULL,
                                        fit->table_rows, fit->job.allocator, fit->job.error));
    /* A release that varies fills the lanes with its own slopes; fixed ones must share them. */
    track_groups groups = {fit, def ? made : fit->guess, task,
                           fit->plan.space.dimension > 0 ? 1 : BATCH_SIZE / 2};
    physim_status status = phy_search_run_tasks(
        &fit->job, &(task_plan){.end = (fit->track_count - 1) / groups.size + 1,
                                .run = run_groups,
                                .context = &groups,
                                .wave_size = GROUPS_PER_WAVE});
    physim_discgolf_disc_destroy(made);
    return status == PHYSIM_OK && fit->job.is_starved ? phy_search_run_out(&fit->job) : status;
}
