/* What the two case programs share: timing the flights and printing their landings. */
#ifndef PHYSIM_TESTS_DISCGOLF_CASES_H
#define PHYSIM_TESTS_DISCGOLF_CASES_H

#include "discgolf/kit.h"
#include "discgolf/tables.h"

#include <stdio.h>
#include <stdlib.h>

/* Each array has an element for every row. */
typedef struct case_run {
    size_t count;
    physim_discgolf_disc **discs;
    physim_discgolf_disc **created; /* null where a row shares an earlier one's disc */
    physim_discgolf_throw *throws;
    physim_discgolf_summary *summaries;
    double *seconds;
} case_run;

/* Pages in the code and wakes the core from idle, with throws that are none of the rows. */
static inline void case_warm_up(void)
{
    enum {
        COUNT = 32
    };
    physim_discgolf_throw throws[COUNT];
    physim_discgolf_summary summaries[COUNT];
    physim_discgolf_disc *disc = preset_disc(PHYSIM_DISCGOLF_DISC_MIDRANGE);
    for (int i = 0; i < COUNT; i++)
        throws[i] = backhand(20, i, 0);
    for (int64_t start = nanoseconds_now(); seconds_since(start) < 0.015;)
        (void)physim_discgolf_batch(disc, NULL, throws, sizeof *throws, COUNT, summaries,
                                    sizeof *summaries, NULL, NULL);
    physim_discgolf_disc_destroy(disc);
}

static inline case_run case_begin(size_t count)
{
    case_warm_up();
    return (case_run){count,
                      allocate(count, sizeof(void *)),
                      allocate(count, sizeof(void *)),
                      allocate(count, sizeof(physim_discgolf_throw)),
                      allocate(count, sizeof(physim_discgolf_summary)),
                      allocate(count, sizeof(double))};
}

/* The row pays for it. */
static inline physim_discgolf_disc *case_create_disc(const case_run *run, size_t row,
                                                     const physim_discgolf_disc_def *def,
                                                     const coefficient_table *table)
{
    physim_error error;
    int64_t start = nanoseconds_now();
    physim_status status = physim_discgolf_disc_create(&run->created[row], def, table->rows,
                                                       table->count, NULL, &error);
    run->seconds[row] += seconds_since(start);
    require(status, &error);
    return run->created[row];
}

static inline void case_fly_singly(const case_run *run)
{
    physim_error error;
    physim_discgolf_flight *flight;
    require(physim_discgolf_flight_create(&flight, NULL, &error), &error);
    for (size_t row = 0; row < run->count; row++) {
        int64_t start = nanoseconds_now();
        require(physim_discgolf_simulate(flight, run->discs[row], NULL, &run->throws[row], &error),
                &error);
        require(physim_discgolf_get_summary(flight, &run->summaries[row], sizeof *run->summaries,
                                            &error),
                &error);
        run->seconds[row] += seconds_since(start);
    }
    physim_discgolf_flight_destroy(flight);
}

/* Shares the time since `start` evenly among the rows. */
static inline void case_charge_all(const case_run *run, int64_t start)
{
    double seconds = seconds_since(start);
    for (size_t row = 0; row < run->count; row++)
        run->seconds[row] += seconds / (double)run->count;
}

static inline void case_fly_together(const case_run *run)
{
    physim_error error;
    int64_t start = nanoseconds_now();
    require(physim_discgolf_batch_mixed((const physim_discgolf_disc *const *)run->discs, NULL,
                                        run->throws, sizeof *run->throws, run->count,
                                        run->summaries, sizeof *run->summaries, NULL, &error),
            &error);
    case_charge_all(run, start);
}

/* Flies the rows, prints the answers and frees everything. */
static inline void case_finish(const case_run *run, bool batch)
{
    case_warm_up();
    (batch ? case_fly_together : case_fly_singly)(run);
    puts("time,x,y,seconds");
    for (size_t row = 0; row < run->count; row++) {
        const physim_discgolf_summary *summary = &run->summaries[row];
        printf("%.17g,%.17g,%.17g,%.17g\n", summary->flight_time, summary->landing.x,
               summary->landing.y, run->seconds[row]);
        physim_discgolf_disc_destroy(run->created[row]);
    }
    free(run->discs);
    free(run->created);
    free(run->throws);
    free(run->summaries);
    free(run->seconds);
}

#endif
