/*
 * The benchmark's clock, seeds and table.
 *
 * Every program takes [--csv] [--seed N] [TEXT], and runs the rows whose names contain TEXT.
 * Inputs are drawn from a fresh seed unless one is given.
 */
#ifndef PHYSIM_BENCH_H
#define PHYSIM_BENCH_H

#include "common/program.h"

/* Call it first. `module` fills the table's first column. */
void bench_start(const char *module, int argc, char **argv);

double bench_uniform(double low, double high);
double bench_normal(double deviation);

/* Makes one call on input number `index`. */
typedef void (*bench_call)(void *context, size_t index);

typedef struct bench_row {
    const char *name;
    bench_call call;
    void *context;
    size_t inputs; /* how many different ones there are; default 1 */
    size_t items;  /* rows or samples in one call, to give the time of each; default 1 */
} bench_row;

/*
 * Goes through all the inputs several times, takes each input's best time as its cost, and prints
 * their mean, 99th percentile and worst, with the most memory that bench_allocator() had out.
 * Returns the mean seconds per item, or 0 for a row that was not asked for.
 */
double bench_run(bench_row row);

/* Whether a row of this name will run, to skip costly preparation. */
bool bench_wants(const char *name);

/* Prints how many times faster `seconds` is than `baseline_seconds`, if both rows ran. */
void bench_ratio(const char *name, double baseline_seconds, double seconds);

/* Counts memory for the table. For one thread at a time. */
const physim_allocator *bench_allocator(void);

/* A runner with a pool of two threads. Its equipment must not use bench_allocator(). */
const physim_runner *bench_two_threads(void);

#endif
