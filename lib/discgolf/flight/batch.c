#include "core/threads/runner.h"
#include "discgolf/motion/simulation.h"
#include "discgolf/throw/throw.h"

enum {
    ROWS_PER_TASK = 64, /* enough to keep the lanes full for most of a task */
    SORTED_ROWS = 64,   /* at the end of a task */
    CLIMB_CLASSES = 8
};

typedef struct batch {
    const physim_discgolf_disc *const *discs;
    const physim_discgolf_course *course;
    const physim_discgolf_throw *throws;
    size_t throw_stride;
    physim_discgolf_summary *summaries;
    size_t summary_stride;
    bool mixed; /* each row has a disc of its own */
    size_t lanes;
} batch;

/* Some of a batch's rows, on their way through a kernel. */
typedef struct pending_rows {
    const batch *rows;
    size_t next, end;
    size_t first_failure;
    physim_status status; /* of that row */
    size_t first_sorted;
    uint8_t order[SORTED_ROWS + 1]; /* of the rows from there on */
} pending_rows;

static bool begin_row(const batch *rows, size_t row, simulation *run, physim_error *error)
{
    const physim_discgolf_disc *disc = rows->discs[rows->mixed ? row : 0];
    const physim_discgolf_throw *toss = strided_at(rows->throws, rows->throw_stride, row);
    physim_discgolf_throw spare;
    if (check_present(disc, "disc", error) != PHYSIM_OK)
        return false;
    toss = phy_disc_throw_view(disc, rows->course, toss, rows->throw_stride, &spare, error);
    if (!toss)
        return false;
    phy_disc_simulation_begin(run, disc, rows->course, toss, NULL, error);
    run->row = row;
    return true;
}

/* Throws that climb fastest fly longest. Starting them first leaves fewer lanes idle at the end. */
static void sort_last_rows(pending_rows *waiting)
{
    const double class_width = 1.5; /* m/s */
    const batch *rows = waiting->rows;
    size_t count = waiting->end - waiting->next;
    count = count < SORTED_ROWS ? count : SORTED_ROWS;
    waiting->first_sorted = waiting->end - count;
    uint8_t classes[SORTED_ROWS];
    for (size_t i = 0; i < count; i++) {
        const physim_discgolf_throw *toss =
            strided_at(rows->throws, rows->throw_stride, waiting->first_sorted + i);
        double climb = toss->speed * toss->launch;
        classes[i] = (uint8_t)lane_clamp(climb * (1.0 / class_width), 0, CLIMB_CLASSES - 1);
    }
    size_t sorted = 0;
    for (int wanted = CLIMB_CLASSES - 1; wanted >= 0; wanted--) {
        for (size_t i = 0; i < count; i++) {
            waiting->order[sorted] = (uint8_t)i;
            sorted += classes[i] == wanted;
        }
    }
}

static void deliver(pending_rows *waiting, size_t row, const physim_discgolf_summary *summary)
{
    const batch *rows = waiting->rows;
    output_write_at(rows->summaries, rows->summary_stride, row, summary, sizeof *summary);
    if (summary->status != PHYSIM_OK && row < waiting->first_failure) {
        waiting->first_failure = row;
        waiting->status = summary->status;
    }
}

static bool next_simulation(void *context, simulation *run)
{
    static const physim_discgolf_summary refused = {.status = PHYSIM_INVALID};
    pending_rows *waiting = context;
    while (waiting->next < waiting->end) {
        size_t row = waiting->next++;
        if (row >= waiting->first_sorted)
            row = waiting->first_sorted + waiting->order[row - waiting->first_sorted];
        if (begin_row(waiting->rows, row, run, NULL))
            return true;
        deliver(waiting, row, &refused);
    }
    return false;
}

static void finish_simulation(void *context, const simulation *run)
{
    physim_discgolf_summary summary = phy_disc_simulation_close(run, NULL);
    deliver(context, run->row, &summary);
}

/* Rows in lanes keep no messages, so the failed one is run again alone for its own. */
static void explain(const pending_rows *done, physim_error *error)
{
    simulation run;
    phy_error_set(error, done->status, "", "%s", physim_status_name(done->status));
    if (begin_row(done->rows, done->first_failure, &run, error))
        phy_disc_simulation_run(&run);
    phy_error_in_row(error, done->first_failure);
}

static physim_status run_rows(void *context, size_t first, size_t end, physim_error *error)
{
    const batch *rows = context;
    pending_rows waiting = {rows, first, end, end, PHYSIM_OK, .first_sorted = end};
    if (end - first > 2 * rows->lanes && rows->throw_stride >= sizeof *rows->throws)
        sort_last_rows(&waiting);
    simulation_queue queue = {next_simulation, finish_simulation, &waiting};
    LANE_PICK(phy_disc_run_queue, end - first > 1 ? rows->lanes : 1)(&queue, rows->course);
    if (waiting.status != PHYSIM_OK && error)
        explain(&waiting, error);
    return waiting.status;
}

static physim_status run_batch(batch *rows, size_t count, const physim_runner *given,
                               physim_error *error)
{
    physim_runner runner;
    TRY(check_array(rows->throws, rows->throw_stride, count, "throws", error));
    TRY(check_array(rows->summaries, rows->summary_stride, count, "summaries", error));
    TRY(phy_runner_read(given, &runner, error));
    rows->course = course_or_default(rows->course);
    rows->lanes = runner.max_lanes;
    return phy_run_rows(&runner, count, ROWS_PER_TASK, run_rows, rows, error);
}

physim_status physim_discgolf_batch(const physim_discgolf_disc *disc,
                                    const physim_discgolf_course *course,
                                    const physim_discgolf_throw *throws, size_t throw_stride,
                                    size_t count, physim_discgolf_summary *summaries,
                                    size_t summary_stride, const physim_runner *runner,
                                    physim_error *error)
{
    TRY(check_present(disc, "disc", error));
    batch rows = {&disc, course, throws, throw_stride, summaries, summary_stride, .mixed = false};
    return run_batch(&rows, count, runner, error);
}

physim_status physim_discgolf_batch_mixed(const physim_discgolf_disc *const *discs,
                                          const physim_discgolf_course *course,
                                          const physim_discgolf_throw *throws, size_t throw_stride,
                                          size_t count, physim_discgolf_summary *summaries,
                                          size_t summary_stride, const physim_runner *runner,
                                          physim_error *error)
{
    if (count > 0)
        TRY(check_present(discs, "discs", error));
    batch rows = {discs, course, throws, throw_stride, summaries, summary_stride, .mixed = true};
    return run_batch(&rows, count, runner, error);
}
