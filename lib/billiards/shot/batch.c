/* Many shots at once: ranges of rows go to threads, and each runs as a group. */
#include "billiards/shot/group.h"
#include "core/threads/runner.h"

enum {
    /* Enough to make up for each task's own working memory. */
    ROWS_PER_TASK = 32,
    CACHE_LINE = 64 /* bytes */
};

typedef struct shot_batch {
    const physim_billiards_table *const *tables;
    size_t table_step; /* 0 if all rows share one */
    const physim_billiards_state *balls;
    size_t ball_stride, ball_count, row_stride;
    const physim_billiards_strike *strikes;
    size_t strike_stride;
    physim_billiards_summary *summaries;
    size_t summary_stride;
    physim_billiards_ball_summary *fates;
    size_t fate_stride;
    size_t lanes;
} shot_batch;

typedef struct batch_range {
    const shot_batch *batch;
    size_t end;
    size_t failed_row; /* the first, or `end` */
    physim_status status;
    physim_error *error;
} batch_range;

static void write_row(const shot_batch *batch, size_t row, const physim_billiards_shot *shot,
                      physim_status status)
{
    static const physim_billiards_ball_summary no_fate = {0};
    bool has_result = status == PHYSIM_OK || status == PHYSIM_BUDGET_SPENT;
    physim_billiards_summary summary =
        has_result ? *shot_summary(shot) : (physim_billiards_summary){.status = status};
    output_write_at(batch->summaries, batch->summary_stride, row, &summary, sizeof summary);
    for (size_t i = 0; batch->fates && i < batch->ball_count; i++)
        output_write_at(batch->fates, batch->fate_stride, row * batch->ball_count + i,
                        has_result ? &shot_fates(shot)[i] : &no_fate, sizeof no_fate);
}

static physim_error *error_for(const batch_range *range, size_t row)
{
    return row < range->failed_row ? range->error : NULL;
}

static void end_row(batch_range *range, size_t row, const physim_billiards_shot *shot,
                    physim_status status)
{
    write_row(range->batch, row, shot, status);
    if (status != PHYSIM_OK && row < range->failed_row) {
        range->failed_row = row;
        range->status = status;
        phy_error_in_row(range->error, row);
    }
}

static bool begin_row(void *context, size_t row, physim_billiards_shot *shot)
{
    batch_range *range = context;
    const shot_batch *batch = range->batch;
    /* The next row's balls can be on their way from memory while this one runs. */
    for (size_t i = 0; row + 1 < range->end && i < batch->ball_count * batch->ball_stride;
         i += CACHE_LINE)
        PREFETCH((const char *)strided_at(batch->balls, batch->row_stride, row + 1) + i);
    shot_input given = {batch->tables[row * batch->table_step],
                        strided_at(batch->balls, batch->row_stride, row),
                        batch->ball_stride,
                        batch->ball_count,
                        batch->strikes ? strided_at(batch->strikes, batch->strike_stride, row)
                                       : NULL,
                        batch->strike_stride};
    physim_status status = phy_shot_check_and_begin(shot, &given, error_for(range, row));
    if (status != PHYSIM_OK)
        end_row(range, row, shot, status);
    return status == PHYSIM_OK;
}

static void finish_row(void *context, size_t row, physim_billiards_shot *shot)
{
    end_row(context, row, shot, phy_shot_status(shot, error_for(context, row)));
}

static physim_allocator choose_allocator(const shot_batch *batch, size_t first, size_t end)
{
    physim_allocator allocator;
    const physim_billiards_table *table = NULL;
    for (size_t row = first; row < end && !table; row++)
        table = batch->tables[row * batch->table_step];
    (void)phy_allocator_read(table ? &table->allocator : NULL, &allocator, NULL);
    return allocator;
}

static physim_status simulate_rows(void *context, size_t first, size_t end, physim_error *error)
{
    const shot_batch *batch = context;
    physim_allocator allocator = choose_allocator(batch, first, end);
    batch_range range = {batch, end, end, PHYSIM_OK, error};
    shot_group group;
    shot_group_init(&group, &allocator, batch->lanes, true);
    phy_shot_group_run(&group, (shot_rows){first, end, begin_row, finish_row, &range});
    phy_shot_group_release(&group);
    return range.status;
}

static physim_status check_rows(const shot_batch *batch, size_t count, physim_error *error)
{
    TRY(check_count(batch->ball_count, 1, PHYSIM_BILLIARDS_MAX_BALLS, "ball_count", error));
    TRY(check_count(count, 0, PTRDIFF_MAX / batch->ball_count, "count", error));
    TRY(check_array(batch->balls, batch->ball_stride, batch->ball_count, "balls", error));
    size_t least = batch->ball_count * batch->ball_stride;
    if (batch->row_stride != 0 && (batch->row_stride < least || batch->row_stride % 8 != 0 ||
                                   batch->row_stride > PTRDIFF_MAX / count))
        return FAIL(error, PHYSIM_INVALID, "row_stride",
                    "is %.0f; it must be 0, or a multiple of 8 that holds a row's %.0f bytes",
                    (double)batch->row_stride, (double)least);
    if (batch->strikes)
        TRY(check_array(batch->strikes, batch->strike_stride, count, "strikes", error));
    if (batch->fates)
        TRY(check_array(batch->fates, batch->fate_stride, count * batch->ball_count,
                        "ball_summaries", error));
    return check_array(batch->summaries, batch->summary_stride, count, "summaries", error);
}

static physim_status run_batch(shot_batch *batch, size_t count, const physim_runner *given,
                               physim_error *error)
{
    physim_runner runner;
    TRY(phy_runner_read(given, &runner, error));
    if (count == 0)
        return PHYSIM_OK;
    TRY(check_present(batch->tables, "tables", error));
    TRY(check_rows(batch, count, error));
    batch->lanes = runner.max_lanes;
    return phy_run_rows(&runner, count, ROWS_PER_TASK, simulate_rows, batch, error);
}

physim_status
physim_billiards_batch(const physim_billiards_table *table, const physim_billiards_state *balls,
                       size_t ball_stride, size_t ball_count, size_t row_stride,
                       const physim_billiards_strike *strikes, size_t strike_stride, size_t count,
                       physim_billiards_summary *summaries, size_t summary_stride,
                       physim_billiards_ball_summary *ball_summaries, size_t ball_summary_stride,
                       const physim_runner *runner, physim_error *error)
{
    TRY(check_present(table, "table", error));
    shot_batch batch = {&table,
                        0,
                        balls,
                        ball_stride,
                        ball_count,
                        row_stride,
                        strikes,
                        strike_stride,
                        summaries,
                        summary_stride,
                        ball_summaries,
                        ball_summary_stride,
                        0};
    return run_batch(&batch, count, runner, error);
}

physim_status physim_billiards_batch_mixed(
    const physim_billiards_table *const *tables, const physim_billiards_state *balls,
    size_t ball_stride, size_t ball_count, size_t row_stride,
    const physim_billiards_strike *strikes, size_t strike_stride, size_t count,
    physim_billiards_summary *summaries, size_t summary_stride,
    physim_billiards_ball_summary *ball_summaries, size_t ball_summary_stride,
    const physim_runner *runner, physim_error *error)
{
    shot_batch batch = {tables,
                        1,
                        balls,
                        ball_stride,
                        ball_count,
                        row_stride,
                        strikes,
                        strike_stride,
                        summaries,
                        summary_stride,
                        ball_summaries,
                        ball_summary_stride,
                        0};
    return run_batch(&batch, count, runner, error);
}
