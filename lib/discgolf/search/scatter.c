#include "core/scatter.h"

#include "discgolf/search/target.h"
#include "discgolf/throw.h"

#include <physim/discgolf/scatter.h>

enum {
    SAMPLES_PER_TASK = 2 * VOLLEY_SIZE
};

typedef struct study {
    challenge task;
    size_t lanes;
    bool reseeds;
} study;

static bool succeeds(const challenge *task, const physim_discgolf_summary *summary, double miss)
{
    bool has_radius = task->target.goal != PHYSIM_DISCGOLF_GOAL_BASKET &&
                      task->target.goal != PHYSIM_DISCGOLF_GOAL_LONGEST;
    return miss <= (has_radius ? task->target.radius : 0.0) &&
           summary->outcome != PHYSIM_DISCGOLF_OUTCOME_IN_WATER;
}

/* Noise can put a release under the ground, or give a mass that the disc cannot have. */
static bool draw_throw(const study *work, const scatter_source *source, size_t row,
                       physim_discgolf_throw *toss)
{
    physim_discgolf_throw spare;
    random_stream stream = phy_scatter_draw(source, row, toss);
    if (work->reseeds)
        toss->seed = random_bits(&stream);
    return phy_disc_throw_view(work->task.disc, work->task.course, toss, sizeof *toss, &spare,
                               NULL) != NULL;
}

/* Flies `count` throws, each for the sample beside it. */
static physim_status fly_samples(const challenge *task, volley *shots,
                                 physim_scatter_sample *const *samples, size_t count,
                                 physim_error *error)
{
    bool record = task->target.goal == PHYSIM_DISCGOLF_GOAL_PASS;
    (void)phy_disc_volley_fly(shots, task->course, count, record, NULL);
    for (size_t i = 0; i < count; i++) {
        const physim_discgolf_summary *summary = &shots->summaries[i];
        samples[i]->status = summary->status;
        if (summary->status == PHYSIM_OUT_OF_MEMORY)
            return FAIL(error, PHYSIM_OUT_OF_MEMORY, "allocator",
                        "could not give the memory for a flight");
        if (summary->status != PHYSIM_OK)
            continue;
        result outcome = phy_disc_judge(task, shots, i);
        samples[i]->position = outcome.position;
        samples[i]->success = succeeds(task, summary, outcome.miss);
    }
    return PHYSIM_OK;
}

static physim_status run_trials(void *context, const scatter_source *source, size_t first,
                                size_t end, physim_scatter_sample *samples, physim_error *error)
{
    const study *work = context;
    volley shots;
    phy_disc_volley_open(&shots, work->task.disc, work->lanes);
    physim_status status = PHYSIM_OK;
    for (size_t row = first; row < end && status == PHYSIM_OK;) {
        physim_scatter_sample *drawn[VOLLEY_SIZE];
        size_t count = 0;
        for (; row < end && count < VOLLEY_SIZE; row++) {
            if (draw_throw(work, source, row, &shots.throws[count]))
                drawn[count++] = &samples[row];
            else
                samples[row].status = PHYSIM_INVALID;
        }
        status = fly_samples(&work->task, &shots, drawn, count, error);
    }
    phy_disc_volley_close(&shots);
    return status;
}

/* A mass or an inertia of 0 stands for the disc's, so that is what its noise must be about. */
static void spell_out_weight(physim_discgolf_throw *toss, const physim_discgolf_disc_def *disc,
                             const physim_discgolf_throw *noise)
{
    if (toss->mass == 0.0)
        toss->mass = disc->mass;
    if (toss->spin_inertia == 0.0 && noise->spin_inertia > 0.0)
        toss->spin_inertia = disc->spin_inertia * toss->mass / disc->mass;
}

physim_status
physim_discgolf_scatter(const physim_discgolf_disc *disc, const physim_discgolf_course *course,
                        const physim_discgolf_throw *toss, const physim_discgolf_throw *noise,
                        const physim_discgolf_target *target, const physim_scatter_plan *plan,
                        physim_scatter_sample *samples, physim_scatter_report *report,
                        size_t report_size, const physim_runner *runner, physim_error *error)
{
    study work = {.lanes = physim_runner_lanes(runner)};
    TRY(phy_disc_read_challenge(&work.task, disc, course, toss, target, error));
    schema noise_schema = phy_disc_throw_schema;
    noise_schema.name = "noise";
    physim_discgolf_throw deviations = {0};
    TRY(phy_schema_widen(&noise_schema, noise, STRUCT_MAX_SIZE, &deviations, error));
    work.reseeds = deviations.seed != 0;

    physim_discgolf_throw centre = work.task.toss;
    centre.stop_at = work.task.stop_at;
    spell_out_weight(&centre, &disc->def, &deviations);
    scatter_study trials = {.type = &phy_disc_throw_schema,
                            .input = &centre,
                            .noise = noise,
                            .trials = run_trials,
                            .context = &work,
                            .grain = SAMPLES_PER_TASK,
                            .allocator = &disc->allocator};
    return phy_scatter_run(&trials, plan, samples, report, report_size, runner, error);
}
