#include "bench.h"

#include "support/ledger.h"

#include <gsl/gsl_randist.h>
#include <gsl/gsl_rng.h>
#include <gsl/gsl_sort.h>
#include <gsl/gsl_statistics.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const double SECONDS_PER_ROW = 0.15;
static const double LONG_ROUND_SECONDS = 1.0; /* noise averages out of one round this long */
enum {
    MIN_ROUNDS = 3
};

static struct {
    const char *module, *filter;
    bool csv;
    gsl_rng *random;
    double clock_seconds; /* what reading the clock adds to each time */
    ledger memory;
    physim_allocator allocator;
    physim_runner two_threads;
} bench;

static double clock_cost(void)
{
    double least = INFINITY;
    for (int i = 0; i < 1000; i++)
        least = fmin(least, seconds_since(nanoseconds_now()));
    return least;
}

void bench_start(const char *module, int argc, char **argv)
{
    unsigned long seed = (unsigned long)nanoseconds_now();
    bench.module = module;
    bench.filter = "";
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], "--csv") == 0)
            bench.csv = true;
        else if (strcmp(argv[i], "--seed") == 0 && i + 1 < argc)
            seed = strtoul(argv[++i], NULL, 10);
        else
            bench.filter = argv[i];
    bench.random = gsl_rng_alloc(gsl_rng_mt19937);
    gsl_rng_set(bench.random, seed);
    bench.clock_seconds = clock_cost();
    bench.allocator = ledger_allocator(&bench.memory);
}

double bench_uniform(double low, double high)
{
    return gsl_ran_flat(bench.random, low, high);
}

double bench_normal(double deviation)
{
    return gsl_ran_gaussian(bench.random, deviation);
}

bool bench_wants(const char *name)
{
    char full[256];
    snprintf(full, sizeof full, "%s %s", bench.module, name);
    return strstr(full, bench.filter) != NULL;
}

static void time_inputs(const bench_row *row, size_t inputs, double *best)
{
    int64_t began = nanoseconds_now();
    for (int round = 0;; round++) {
        if (seconds_since(began) > (round < MIN_ROUNDS ? LONG_ROUND_SECONDS : SECONDS_PER_ROW))
            return;
        for (size_t i = 0; i < inputs; i++) {
            int64_t start = nanoseconds_now();
            row->call(row->context, i);
            double seconds = fmax(seconds_since(start) - bench.clock_seconds, 0.0);
            best[i] = round == 0 ? seconds : fmin(best[i], seconds);
        }
    }
}

double bench_run(bench_row row)
{
    if (!bench_wants(row.name))
        return 0.0;
    size_t inputs = row.inputs ? row.inputs : 1;
    size_t items = row.items ? row.items : 1;
    double *best = allocate(inputs, sizeof *best);
    bench.memory.peak = bench.memory.live;
    time_inputs(&row, inputs, best);

    gsl_sort(best, 1, inputs);
    double to_microseconds = 1e6 / (double)items;
    double mean = gsl_stats_mean(best, 1, inputs);
    printf(bench.csv ? "%s,%s,\"%s\",%zu,%.4g,%.4g,%.4g,%.1f,\n"
                     : "%-10s %-7s %-52s %8zu %11.3f %11.3f %11.3f %9.1f\n",
           bench.module, "C", row.name, items, mean * to_microseconds,
           gsl_stats_quantile_from_sorted_data(best, 1, inputs, 0.99) * to_microseconds,
           best[inputs - 1] * to_microseconds, (double)bench.memory.peak / 1024.0);
    fflush(stdout);
    free(best);
    return mean / (double)items;
}

void bench_ratio(const char *name, double baseline_seconds, double seconds)
{
    if (baseline_seconds > 0.0 && seconds > 0.0)
        printf(bench.csv ? "%s,%s,\"%s\",,,,,,%.3g\n" : "%-10s %-7s %-52s %19.1fx\n", bench.module,
               "C", name, baseline_seconds / seconds);
}

const physim_allocator *bench_allocator(void)
{
    return &bench.allocator;
}

const physim_runner *bench_two_threads(void)
{
    if (!bench.two_threads.jobs) {
        physim_error error;
        physim_pool *pool;
        physim_runner_init(&bench.two_threads, sizeof bench.two_threads);
        require(physim_pool_create(&pool, 2, NULL, &error), &error);
        require(physim_pool_attach(pool, &bench.two_threads, &error), &error);
    }
    return &bench.two_threads;
}
