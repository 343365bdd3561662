#include "core/scatter.h"

#include "billiards/aim/referee.h"

#include <physim/billiards/scatter.h>

enum {
    /* Enough to make up for each task's own working memory. */
    SAMPLES_PER_TASK = 16
};

static physim_billiards_strike draw_strike(const scatter_source *source, size_t row)
{
    physim_billiards_strike strike;
    (void)phy_scatter_draw(source, row, &strike);
    keep_tip_on_ball(&strike);
    strike.time_limit = PHYSIM_BILLIARDS_MAX_SECONDS;
    strike.max_events = strike.max_contacts = 0;
    return strike;
}

static physim_scatter_sample read_sample(const scene *s, const physim_billiards_shot *shot)
{
    verdict v = phy_judge(s, shot, UNCALLED);
    return (physim_scatter_sample){.position = shot_fates(shot)[s->guess.ball].position,
                                   .success = v.is_made && position_miss(s, v.position) == 0.0};
}

static physim_status play_samples(void *context, const scatter_source *source, size_t first,
                                  size_t end, physim_scatter_sample *samples, physim_error *error)
{
    const scene *s = context;
    physim_billiards_shot shot;
    shot_init(&shot, &s->table->allocator);
    physim_status status = PHYSIM_OK;
    for (size_t row = first; row < end && status != PHYSIM_OUT_OF_MEMORY; row++) {
        physim_billiards_strike strike = draw_strike(source, row);
        status = phy_shot_run(&shot, s->table, s->layout.balls, s->layout.count, &strike, NULL);
        samples[row] =
            status == PHYSIM_OK ? read_sample(s, &shot) : (physim_scatter_sample){.status = status};
    }
    phy_shot_release(&shot);
    if (status == PHYSIM_OUT_OF_MEMORY)
        return FAIL(error, PHYSIM_OUT_OF_MEMORY, "allocator", "ran out of memory for a shot");
    return PHYSIM_OK;
}

physim_status physim_billiards_scatter(
    const physim_billiards_table *table, const physim_billiards_state *balls, size_t ball_stride,
    size_t ball_count, const physim_billiards_strike *strike, const physim_billiards_strike *noise,
    const physim_billiards_target *target, const physim_scatter_plan *plan,
    physim_scatter_sample *samples, physim_scatter_report *report, size_t report_size,
    const physim_runner *runner, physim_error *error)
{
    scene s;
    TRY(phy_scene_read(&s, table, balls, ball_stride, ball_count, strike, target, error));
    scatter_study study = {.type = &phy_strike_schema,
                           .input = &s.guess,
                           .noise = noise,
                           .trials = play_samples,
                           .context = &s,
                           .grain = SAMPLES_PER_TASK,
                           .allocator = &table->allocator};
    physim_status status =
        phy_scatter_run(&study, plan, samples, report, report_size, runner, error);
    scene_release(&s);
    return status;
}
