/*
 * How often does a player make a long pot? The study is spread over MPI ranks, and since a sample
 * depends only on the seed and its index, any number of ranks prints the same digits.
 *
 * usage: mpirun -n RANKS scatter [SAMPLES]
 */
#include <mpi.h>
#include <physim/billiards.h>
#include <stdio.h>
#include <stdlib.h>

static physim_error error;

_Noreturn static void stop_all(const char *reason)
{
    fprintf(stderr, "%s\n", reason);
    MPI_Abort(MPI_COMM_WORLD, 1);
    exit(1);
}

static void require(physim_status status)
{
    if (status != PHYSIM_OK)
        stop_all(error.message);
}

static void *allocate(int count, size_t size)
{
    void *block = calloc((size_t)count + 1, size);
    if (!block)
        stop_all("out of memory");
    return block;
}

static int sample_count(int argc, char **argv)
{
    char *end = "";
    long count = argc > 1 ? strtol(argv[1], &end, 10) : 200000;
    if (argc > 2 || *end || count < 1 || count > PHYSIM_MAX_SCATTER_SAMPLES)
        stop_all("usage: scatter [SAMPLES], with 1 to 1000000000 of them");
    return (int)count;
}

/* Draws the samples from `first` on. Every rank aims for itself, and finds the same strike. */
static void draw_samples(int first, int count, physim_scatter_sample *samples)
{
    physim_billiards_table_def def;
    physim_billiards_table *table;
    physim_billiards_table_def_init(&def, sizeof def);
    require(physim_billiards_table_create(&table, &def, NULL, &error));

    physim_billiards_state balls[2];
    physim_billiards_state_init(&balls[0], sizeof balls[0]);
    balls[1] = balls[0];
    balls[0].pose.position = (physim_vec3){-0.7, -0.1, 0.0};
    balls[1].pose.position = (physim_vec3){0.5, 0.25, 0.0};

    physim_billiards_strike strike;
    physim_billiards_target target;
    physim_billiards_strike_init(&strike, sizeof strike);
    physim_billiards_target_init(&target, sizeof target);
    require(physim_billiards_aim(table, balls, sizeof *balls, 2, &strike, &target, NULL, 0, NULL,
                                 &error));

    physim_billiards_strike noise = {
        .size = sizeof noise, .heading = 0.0015, .speed = 0.1, .tip_left = 0.02, .tip_up = 0.02};
    physim_scatter_plan plan;
    physim_scatter_report own;
    physim_scatter_plan_init(&plan, sizeof plan);
    plan.first = (uint64_t)first;
    plan.count = (uint32_t)count;
    require(physim_billiards_scatter(table, balls, sizeof *balls, 2, &strike, &noise, &target,
                                     &plan, samples, &own, sizeof own, NULL, &error));
    physim_billiards_table_destroy(table);
}

/* Adding up the ranks' own reports would round differently for each number of ranks. */
static void report_on(const physim_scatter_sample *samples, int count)
{
    physim_scatter_plan plan;
    physim_scatter_report report;
    physim_scatter_plan_init(&plan, sizeof plan);
    plan.count = (uint32_t)count;
    require(physim_scatter_summarize(&plan, samples, &report, sizeof report, &error));
    printf("potted %u of %u: %.2f%% to %.2f%%\n", report.successes, report.count,
           100.0 * report.chance_low, 100.0 * report.chance_high);
    printf("the cue ball stops at x = %.17g +- %.17g m\n", report.mean.x, report.deviation.x);
    printf("                  and y = %.17g +- %.17g m\n", report.mean.y, report.deviation.y);
}

int main(int argc, char **argv)
{
    int rank, ranks;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    int total = sample_count(argc, argv);
    int *firsts = allocate(ranks, sizeof *firsts);
    int *counts = allocate(ranks, sizeof *counts);
    for (int i = 0; i < ranks; i++) {
        firsts[i] = (int)((int64_t)total * i / ranks);
        counts[i] = (int)((int64_t)total * (i + 1) / ranks) - firsts[i];
    }

    /* Rank 0 has room for all, and its own share is already in place. */
    physim_scatter_sample *samples = allocate(rank == 0 ? total : counts[rank], sizeof *samples);
    if (counts[rank] > 0)
        draw_samples(firsts[rank], counts[rank], samples);
    MPI_Datatype sample_type;
    MPI_Type_contiguous(sizeof *samples, MPI_BYTE, &sample_type);
    MPI_Type_commit(&sample_type);
    MPI_Gatherv(rank == 0 ? MPI_IN_PLACE : samples, counts[rank], sample_type, samples, counts,
                firsts, sample_type, 0, MPI_COMM_WORLD);
    if (rank == 0)
        report_on(samples, total);

    MPI_Type_free(&sample_type);
    free(samples);
    free(counts);
    free(firsts);
    MPI_Finalize();
    return 0;
}
