#include "core/scatter/scatter.h"

#include "billiards/aim/goal.h"

#include <physim/billiards/scatter.h>

enum {
    /* Enough to make up for each task's own working memory. */
    SAMPLES_PER_TASK = 16
};

typedef struct noisy_scene {
    scene scene;
    buffer ball_noises; /* of struct_noise, for the first balls */
    size_t ball_noise_count;
} noisy_scene;

void physim_billiards_strike_noise_init(physim_billiards_strike *noise, size_t size)
{
    phy_schema_init(&(schema){.size = sizeof *noise}, noise, size);
}

void physim_billiards_state_noise_init(physim_billiards_state *noise, size_t size)
{
    phy_schema_init(&(schema){.size = sizeof *noise}, noise, size);
}

static physim_status play_sample(const noisy_scene *n, const scatter_source *source, size_t row,
                                 physim_billiards_shot *shot, physim_scatter_sample *sample)
{
    physim_billiards_strike strike;
    random_stream stream = phy_scatter_draw(source, row, &strike);
    keep_tip_on_ball(&strike);
    strike.time_limit = PHYSIM_BILLIARDS_MAX_SECONDS;
    strike.max_events = strike.max_contacts = 0;

    const physim_billiards_table *table = n->scene.table;
    const layout *balls = &n->scene.layout;
    if (n->ball_noise_count > 0) {
        TRY(phy_layout_shake(&shot->input, balls, table, n->ball_noises.data, n->ball_noise_count,
                             random_bits(&stream)));
        balls = &shot->input;
    }
    TRY(phy_shot_run(shot, table, balls->balls, balls->count, &strike, NULL));
    goal_result v = phy_check_goal(&n->scene, shot, UNCALLED);
    sample->position = shot_fates(shot)[strike.ball].position;
    sample->success = v.is_made && position_miss(&n->scene, v.position) == 0.0;
    return PHYSIM_OK;
}

static physim_status play_samples(void *context, const scatter_source *source, size_t first,
                                  size_t end, physim_scatter_sample *samples, physim_error *error)
{
    const noisy_scene *n = context;
    physim_billiards_shot shot;
    shot_init(&shot, &n->scene.table->allocator);
    physim_status status = PHYSIM_OK;
    for (size_t row = first; row < end && status != PHYSIM_OUT_OF_MEMORY; row++)
        status = samples[row].status = play_sample(n, source, row, &shot, &samples[row]);
    phy_shot_release(&shot);
    if (status == PHYSIM_OUT_OF_MEMORY)
        return FAIL(error, PHYSIM_OUT_OF_MEMORY, "allocator", "ran out of memory for a shot");
    return PHYSIM_OK;
}

static physim_status read_ball_noises(noisy_scene *n, const physim_billiards_state *given,
                                      size_t stride, physim_error *error)
{
    size_t count = n->ball_noise_count;
    TRY(check_count(count, 0, n->scene.layout.count, "ball_noise_count", error));
    TRY(check_array(given, stride, count, "ball_noise", error));
    TRY(buffer_reserve(&n->ball_noises, count * sizeof(struct_noise), &n->scene.table->allocator,
                       error));
    struct_noise *noises = n->ball_noises.data;
    for (size_t i = 0; i < count; i++)
        TRY_AT(i, error,
               phy_noise_read(&noises[i], &phy_state_schema, "ball_noise",
                              strided_at(given, stride, i), stride, error));
    return PHYSIM_OK;
}

physim_status physim_billiards_scatter_balls(
    const physim_billiards_table *table, const physim_billiards_state *balls, size_t ball_stride,
    size_t ball_count, const physim_billiards_state *ball_noise, size_t ball_noise_stride,
    size_t ball_noise_count, const physim_billiards_strike *strike,
    const physim_billiards_strike *noise, const physim_billiards_target *target,
    const physim_scatter_plan *plan, physim_scatter_sample *samples, physim_scatter_report *report,
    size_t report_size, const physim_runner *runner, physim_error *error)
{
    noisy_scene n = {.ball_noise_count = ball_noise_count};
    TRY(phy_scene_read(&n.scene, table, balls, ball_stride, ball_count, strike, target, error));
    scatter_study study = {.type = &phy_strike_schema,
                           .input = &n.scene.guess,
                           .noise = noise,
                           .trials = play_samples,
                           .context = &n,
                           .grain = SAMPLES_PER_TASK,
                           .allocator = &table->allocator};
    physim_status status = read_ball_noises(&n, ball_noise, ball_noise_stride, error);
    if (status == PHYSIM_OK)
        status = phy_scatter_run(&study, plan, samples, report, report_size, runner, error);
    buffer_release(&n.ball_noises, &table->allocator);
    scene_release(&n.scene);
    return status;
}

physim_status physim_billiards_scatter(
    const physim_billiards_table *table, const physim_billiards_state *balls, size_t ball_stride,
    size_t ball_count, const physim_billiards_strike *strike, const physim_billiards_strike *noise,
    const physim_billiards_target *target, const physim_scatter_plan *plan,
    physim_scatter_sample *samples, physim_scatter_report *report, size_t report_size,
    const physim_runner *runner, physim_error *error)
{
    return physim_billiards_scatter_balls(table, balls, ball_stride, ball_count, NULL, 0, 0, strike,
                                          noise, target, plan, samples, report, report_size, runner,
                                          error);
}
