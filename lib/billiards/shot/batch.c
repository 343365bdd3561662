/*
 * Many shots at once. Ranges of rows go to threads, and each thread keeps several shots in hand.
 * Each goes on alone until it needs the cushion solver, and those impacts share the lanes of a
 * vector. Every shot has the bits that it would have alone.
 */
#include "billiards/cushion/impact.h"
#include "billiards/shot/shot.h"
#include "core/threads/runner.h"

enum {
    /* Enough to make up for each task's own working memory. */
    ROWS_PER_TASK = 32,
    /* A slot's memory is worth setting up for this many rows. */
    ROWS_PER_SLOT = 4,
    MOST_SLOTS = 24,
    /* Shots of more balls would crowd each other out of the cache. */
    MOST_BALLS = 64
};

typedef struct batch_output {
    physim_billiards_summary *summaries;
    size_t summary_stride;
    physim_billiards_ball_summary *fates;
    size_t fate_stride;
} batch_output;

typedef struct shot_batch {
    shot_input first; /* row. Its strike's room is the strikes' stride. */
    const physim_billiards_table *const *tables; /* or null, if all rows share the first's */
    size_t row_stride;
    batch_output out;
    size_t lanes;
} shot_batch;

typedef struct shot_slot {
    physim_billiards_shot shot;
    size_t row;
    bool is_busy;
} shot_slot;

/* Its rows begin in order, and finish in any. */
typedef struct batch_range {
    const shot_batch *batch;
    size_t next, end;  /* the rows not yet begun */
    size_t failed_row; /* the first, or `end` */
    physim_status status;
    physim_error *error;
    shot_slot *slots;
    size_t busy_count;
} batch_range;

static void write_row(const shot_batch *batch, size_t row, const physim_billiards_shot *shot,
                      physim_status status)
{
    static const physim_billiards_ball_summary no_fate = {0};
    bool has_result = status == PHYSIM_OK || status == PHYSIM_BUDGET_SPENT;
    physim_billiards_summary failure = {.status = status};
    output_write_at(batch->out.summaries, batch->out.summary_stride, row,
                    has_result ? shot_summary(shot) : &failure, sizeof failure);
    for (size_t i = 0; batch->out.fates && i < batch->first.ball_count; i++)
        output_write_at(batch->out.fates, batch->out.fate_stride, row * batch->first.ball_count + i,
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

/* Begins the next row that is valid in an idle slot, if any is left. */
static void fill_slot(batch_range *range, shot_slot *slot)
{
    const shot_batch *batch = range->batch;
    while (!slot->is_busy && range->next < range->end) {
        size_t row = slot->row = range->next++;
        shot_input given = batch->first;
        given.table = batch->tables ? batch->tables[row] : given.table;
        given.balls = strided_at(given.balls, batch->row_stride, row);
        given.strike = given.strike ? strided_at(given.strike, given.strike_room, row) : NULL;
        if (row + 1 < range->end && batch->row_stride > 0)
            prefetch_row(strided_at(given.balls, batch->row_stride, 1),
                         given.ball_count * given.ball_stride);
        physim_status status = phy_shot_check_and_begin(&slot->shot, &given, error_for(range, row));
        if (status != PHYSIM_OK)
            end_row(range, row, &slot->shot, status);
        slot->is_busy = status == PHYSIM_OK;
        range->busy_count += slot->is_busy;
    }
}

static cushion_problem *next_impact(void *context, size_t index)
{
    batch_range *range = context;
    shot_slot *slot = &range->slots[index];
    for (fill_slot(range, slot); slot->is_busy; fill_slot(range, slot)) {
        for (cushion_problem *problem; (problem = phy_shot_advance(&slot->shot)) != NULL;) {
            if (range->next < range->end || range->busy_count >= FEWEST_FOR_LANES)
                return problem;
            phy_cushion_solve(problem);
        }
        end_row(range, slot->row, &slot->shot,
                phy_shot_status(&slot->shot, error_for(range, slot->row)));
        slot->is_busy = false;
        range->busy_count--;
    }
    return NULL;
}

static physim_allocator choose_allocator(const shot_batch *batch, size_t first, size_t end)
{
    physim_allocator allocator;
    const physim_billiards_table *table = batch->first.table;
    for (size_t row = first; row < end && !table; row++)
        table = batch->tables[row];
    (void)phy_allocator_read(table ? &table->allocator : NULL, &allocator, NULL);
    return allocator;
}

static physim_status simulate_rows(void *context, size_t first, size_t end, physim_error *error)
{
    const shot_batch *batch = context;
    physim_allocator allocator = choose_allocator(batch, first, end);
    size_t slot_count = batch->first.ball_count > MOST_BALLS ? 1 : (end - first) / ROWS_PER_SLOT;
    slot_count = slot_count < FEWEST_FOR_LANES ? 1
                 : slot_count < MOST_SLOTS     ? slot_count
                                               : MOST_SLOTS;
    shot_slot slots[MOST_SLOTS];
    for (size_t i = 0; i < slot_count; i++)
        slots[i] = (shot_slot){.shot.engine.record = {allocator, .is_brief = true}};

    batch_range range = {batch, first, end, end, PHYSIM_OK, error, slots, 0};
    phy_cushion_solve_all(next_impact, &range, slot_count, batch->lanes);
    for (size_t i = 0; i < slot_count; i++)
        phy_shot_release(&slots[i].shot);
    return range.status;
}

static physim_status check_rows(const shot_batch *batch, size_t count, physim_error *error)
{
    const shot_input *in = &batch->first;
    TRY(check_count(in->ball_count, 1, PHYSIM_BILLIARDS_MAX_BALLS, "ball_count", error));
    TRY(check_count(count, 0, PTRDIFF_MAX / in->ball_count, "count", error));
    TRY(check_array(in->balls, in->ball_stride, in->ball_count, "balls", error));
    size_t least = in->ball_count * in->ball_stride;
    if (batch->row_stride != 0 && (batch->row_stride < least || batch->row_stride % 8 != 0 ||
                                   batch->row_stride > PTRDIFF_MAX / count))
        return FAIL(error, PHYSIM_INVALID, "row_stride",
                    "is %.0f; it must be 0, or a multiple of 8 that holds a row's %.0f bytes",
                    (double)batch->row_stride, (double)least);
    if (in->strike)
        TRY(check_array(in->strike, in->strike_room, count, "strikes", error));
    if (batch->out.fates)
        TRY(check_array(batch->out.fates, batch->out.fate_stride, count * in->ball_count,
                        "ball_summaries", error));
    return check_array(batch->out.summaries, batch->out.summary_stride, count, "summaries", error);
}

static physim_status run_batch(shot_batch *batch, size_t count, const physim_runner *given,
                               physim_error *error)
{
    physim_runner runner;
    TRY(phy_runner_read(given, &runner, error));
    if (count == 0)
        return PHYSIM_OK;
    if (!batch->first.table)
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
    shot_input first = {table, balls, ball_stride, ball_count, strikes, strike_stride};
    batch_output out = {summaries, summary_stride, ball_summaries, ball_summary_stride};
    return run_batch(&(shot_batch){first, NULL, row_stride, out, 0}, count, runner, error);
}

physim_status physim_billiards_batch_mixed(
    const physim_billiards_table *const *tables, const physim_billiards_state *balls,
    size_t ball_stride, size_t ball_count, size_t row_stride,
    const physim_billiards_strike *strikes, size_t strike_stride, size_t count,
    physim_billiards_summary *summaries, size_t summary_stride,
    physim_billiards_ball_summary *ball_summaries, size_t ball_summary_stride,
    const physim_runner *runner, physim_error *error)
{
    shot_input first = {NULL, balls, ball_stride, ball_count, strikes, strike_stride};
    batch_output out = {summaries, summary_stride, ball_summaries, ball_summary_stride};
    return run_batch(&(shot_batch){first, tables, row_stride, out, 0}, count, runner, error);
}
