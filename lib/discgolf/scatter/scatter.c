#include "core/scatter/scatter.h"

#include "discgolf/aim/target.h"

#include <physim/discgolf/scatter.h>

enum {
    SAMPLES_PER_TASK = 64 /* enough to keep the lanes full for most of a task */
};

typedef struct study {
    aim_task task;
    physim_runner alone; /* the caller's lanes, on one thread */
    bool reseeds;
} study;

static bool succeeds(const aim_task *task, const physim_discgolf_summary *summary, double miss)
{
    bool has_radius = task->target.goal != PHYSIM_DISCGOLF_GOAL_BASKET &&
                      task->target.goal != PHYSIM_DISCGOLF_GOAL_LONGEST;
    return miss <= (has_radius ? task->target.radius : 0.0) &&
           summary->outcome != PHYSIM_DISCGOLF_OUTCOME_IN_WATER;
}

static void draw_throw(const study *work, const scatter_source *source, size_t row,
                       physim_discgolf_throw *toss)
{
    random_stream stream = phy_scatter_draw(source, row, toss);
    if (work->reseeds)
        toss->seed = random_bits(&stream);
}

static void fill_sample(const aim_task *task, const physim_discgolf_summary *summary,
                        const physim_discgolf_flight *flight, physim_scatter_sample *sample)
{
    sample->status = summary->status;
    if (summary->status != PHYSIM_OK)
        return;
    judgement outcome = phy_disc_judge(task, summary, flight);
    sample->position = outcome.position;
    sample->success = succeeds(task, summary, outcome.miss);
}

/* Noise can put a release under the ground, or give too great a mass. Such a row fails alone. */
static physim_status fly_to_ends(void *context, const scatter_source *source, size_t first,
                                 size_t end, physim_scatter_sample *samples, physim_error *error)
{
    const study *work = context;
    physim_discgolf_throw throws[SAMPLES_PER_TASK];
    physim_discgolf_summary summaries[SAMPLES_PER_TASK];
    (void)error;
    for (size_t count; first < end; first += count) {
        for (count = 0; first + count < end && count < SAMPLES_PER_TASK; count++)
            draw_throw(work, source, first + count, &throws[count]);
        (void)physim_discgolf_batch(work->task.disc, work->task.course, throws, sizeof *throws,
                                    count, summaries, sizeof *summaries, &work->alone, NULL);
        for (size_t i = 0; i < count; i++)
            fill_sample(&work->task, &summaries[i], NULL, &samples[first + i]);
    }
    return PHYSIM_OK;
}

/* To pass a point is judged on the whole path, so these are recorded, a batch at a time. */
static physim_status fly_past(void *context, const scatter_source *source, size_t first, size_t end,
                              physim_scatter_sample *samples, physim_error *error)
{
    const study *work = context;
    const aim_task *task = &work->task;
    throw_batch batch = {task->disc, .lanes = work->alone.max_lanes};
    physim_status status = PHYSIM_OK;
    for (size_t row = first; row < end && status != PHYSIM_OUT_OF_MEMORY;) {
        size_t rows[BATCH_SIZE], count = 0;
        for (; row < end && count < BATCH_SIZE; row++) {
            draw_throw(work, source, row, &batch.throws[count]);
            if (can_throw(task->disc, task->course, &batch.throws[count]))
                rows[count++] = row;
            else
                samples[row].status = PHYSIM_INVALID;
        }
        status = phy_disc_throws_fly(&batch, task->course, count, true, NULL);
        for (size_t i = 0; i < count && status != PHYSIM_OUT_OF_MEMORY; i++)
            fill_sample(task, &batch.summaries[i], &batch.flights[i], &samples[rows[i]]);
    }
    phy_disc_throws_close(&batch);
    return status == PHYSIM_OUT_OF_MEMORY ? no_room_for_flight(error) : PHYSIM_OK;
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

void physim_discgolf_throw_noise_init(physim_discgolf_throw *noise, size_t size)
{
    phy_schema_init(&(schema){.size = sizeof *noise}, noise, size);
}

physim_status
physim_discgolf_scatter(const physim_discgolf_disc *disc, const physim_discgolf_course *course,
                        const physim_discgolf_throw *toss, const physim_discgolf_throw *noise,
                        const physim_discgolf_target *target, const physim_scatter_plan *plan,
                        physim_scatter_sample *samples, physim_scatter_report *report,
                        size_t report_size, const physim_runner *runner, physim_error *error)
{
    study work = {.alone = {sizeof work.alone, .max_lanes = physim_runner_lanes(runner)}};
    TRY(phy_disc_read_task(&work.task, disc, course, toss, target, error));
    schema noise_schema = phy_disc_throw_schema;
    noise_schema.name = "noise";
    physim_discgolf_throw deviations = {0};
    TRY(phy_schema_widen(&noise_schema, noise, STRUCT_MAX_SIZE, &deviations, error));
    work.reseeds = deviations.seed != 0;

    physim_discgolf_throw centre = work.task.toss;
    centre.stop_at = work.task.stop_at;
    spell_out_weight(&centre, &disc->def, &deviations);
    scatter_study trials = {
        .type = &phy_disc_throw_schema,
        .input = &centre,
        .noise = noise,
        .trials = work.task.target.goal == PHYSIM_DISCGOLF_GOAL_PASS ? fly_past : fly_to_ends,
        .context = &work,
        .grain = SAMPLES_PER_TASK,
        .allocator = &disc->allocator};
    return phy_scatter_run(&trials, plan, samples, report, report_size, runner, error);
}
