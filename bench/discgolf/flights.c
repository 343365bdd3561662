/* Flights to the ground in open air, beside GSL's odeiv2 on the same equations. */
#include "discgolf/reference.h"
#include "harness/bench.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_odeiv2.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    THROWS = 512
};

static const double accuracy = 0.01; /* m, at the worst landing */

typedef struct work {
    reference model;
    physim_discgolf_disc *disc;
    physim_discgolf_flight *flight;
    physim_discgolf_throw *throws;
    physim_discgolf_summary *summaries;
    size_t batch_size;
    physim_runner runner;
    physim_discgolf_state releases[THROWS];
    gsl_odeiv2_step *stepper;
    gsl_odeiv2_evolve *evolver;
    gsl_odeiv2_control *control;
    physim_vec3 landing;
} work;

static int gsl_rates(double time, const double *y, double *rates, void *model)
{
    (void)time;
    averaged_rates(model, y, rates);
    return GSL_SUCCESS;
}

static double hermite(const double *from, const double *to, int axis, double length, double f)
{
    double rise = to[axis] - from[axis];
    double lead = length * from[3 + axis] - rise;
    double lag = length * to[3 + axis] - rise;
    return from[axis] + f * (rise + (1 - f) * ((1 - f) * lead - f * lag));
}

/* Cash and Karp's pair, GSL's fastest here, with the landing found on the last step's cubic. */
static void fly_gsl(void *context, size_t index)
{
    work *w = context;
    gsl_odeiv2_system system = {gsl_rates, NULL, AVERAGED_SIZE, &w->model};
    double y[AVERAGED_SIZE];
    double before[AVERAGED_SIZE];
    double time = 0;
    double next = 0.05;
    w->model.toss = w->throws[index];
    reference_start(w->releases[index], AVERAGED_SIZE, y);
    gsl_odeiv2_evolve_reset(w->evolver);
    do {
        memcpy(before, y, sizeof y);
        gsl_odeiv2_evolve_apply(w->evolver, w->control, w->stepper, &system, &time, 600, &next, y);
    } while (y[2] > 0);
    double length = w->evolver->last_step;
    double f = before[2] / (before[2] - y[2]);
    for (int i = 0; i < 6; i++)
        f += hermite(before, y, 2, length, f) / (before[2] - y[2]);
    w->landing =
        (physim_vec3){hermite(before, y, 0, length, f), hermite(before, y, 1, length, f), 0};
}

static void simulate(void *context, size_t index)
{
    work *w = context;
    w->summaries[index] = fly(w->flight, w->disc, NULL, w->throws[index]);
}

static void batch(void *context, size_t index)
{
    work *w = context;
    physim_error error;
    size_t first = index * w->batch_size;
    require(physim_discgolf_batch(w->disc, NULL, w->throws + first, sizeof *w->throws,
                                  w->batch_size, w->summaries + first, sizeof *w->summaries,
                                  &w->runner, &error),
            &error);
}

/* Leaves GSL at the loosest tolerance that is accurate enough, and holds physim to the same. */
static void match_accuracy(work *w)
{
    static physim_vec3 truth[THROWS];
    gsl_odeiv2_control_init(w->control, 1e-11, 0, 1, 0);
    for (size_t i = 0; i < THROWS; i++) {
        simulate(w, i);
        w->releases[i] = state_at(w->flight, 0);
        fly_gsl(w, i);
        truth[i] = w->landing;
        if (distance_between(truth[i], w->summaries[i].landing) > accuracy)
            die("a landing is more than %g m out", accuracy);
    }
    double worst = INFINITY;
    for (int notch = 0; worst > accuracy; notch++) {
        gsl_odeiv2_control_init(w->control, 1e-4 * pow(0.7, notch), 0, 1, 0);
        worst = 0;
        for (size_t i = 0; i < THROWS; i++) {
            fly_gsl(w, i);
            worst = fmax(worst, distance_between(truth[i], w->landing));
        }
    }
}

static double time_batch(work *w, const char *name, size_t size)
{
    w->batch_size = size;
    return bench_run((bench_row){name, batch, w, size < THROWS ? THROWS / size : 1, size});
}

static void time_against_gsl(work *w)
{
    double gsl = 0;
    if (bench_wants("flight from a table: GSL rkck")) {
        w->stepper = gsl_odeiv2_step_alloc(gsl_odeiv2_step_rkck, AVERAGED_SIZE);
        w->evolver = gsl_odeiv2_evolve_alloc(AVERAGED_SIZE);
        w->control = gsl_odeiv2_control_y_new(1e-6, 0);
        match_accuracy(w);
        gsl = bench_run((bench_row){"flight from a table: GSL rkck", fly_gsl, w, THROWS, 1});
        gsl_odeiv2_control_free(w->control);
        gsl_odeiv2_evolve_free(w->evolver);
        gsl_odeiv2_step_free(w->stepper);
    }
    double single = bench_run((bench_row){"flight from a table", simulate, w, THROWS, 1});
    double batched = time_batch(w, "flight from a table: batch of 512", THROWS);
    bench_ratio("flight against GSL", gsl, single);
    bench_ratio("flight against GSL, in a batch", gsl, batched);
}

static void time_batches(work *w)
{
    (void)time_batch(w, "flight from numbers: batch of 1", 1);
    (void)time_batch(w, "flight from numbers: batch of 8", 8);
    (void)time_batch(w, "flight from numbers: batch of 64", 64);
    double one = time_batch(w, "flight from numbers: batch of 10,000", 10000);
    if (bench_wants("flight from numbers: batch of a million"))
        (void)time_batch(w, "flight from numbers: batch of a million", 1000000);
    physim_runner alone = w->runner;
    w->runner = *bench_two_threads();
    double two = time_batch(w, "flight from numbers: batch of 10,000, two threads", 10000);
    bench_ratio("flight batch, two threads against one", one, two);
    w->runner = alone;
}

/* Each row keeps the changes of those before it. */
static void time_harder_air(work *w)
{
    for (size_t i = 0; i < THROWS; i++) {
        w->throws[i].roughness = 0.1;
        w->throws[i].wind.x = bench_uniform(-5, 5);
    }
    bench_run((bench_row){"flight in wind shear", simulate, w, THROWS, 1});
    (void)time_batch(w, "flight in wind shear: batch of 512", THROWS);
    for (size_t i = 0; i < THROWS; i++)
        w->throws[i].gust = 1.5;
    bench_run((bench_row){"flight in shear and gusts", simulate, w, THROWS, 1});
    (void)time_batch(w, "flight in shear and gusts: batch of 512", THROWS);
    for (size_t i = 0; i < THROWS; i++) {
        w->throws[i].gust = w->throws[i].roughness = 0;
        w->throws[i].wobble = 8 * DEGREES;
    }
    bench_run((bench_row){"flight with 8 degrees of wobble", simulate, w, THROWS, 1});
    for (size_t i = 0; i < THROWS; i++)
        w->throws[i].spin = 0;
    bench_run((bench_row){"flight with no spin", simulate, w, THROWS, 1});
}

int main(int argc, char **argv)
{
    static work w;
    physim_error error;
    bench_start("discgolf", argc, argv);
    size_t count = bench_wants("flight from numbers: batch of a million") ? 1000000 : 10000;
    w.model = reference_driver();
    w.throws = allocate(count, sizeof *w.throws);
    w.summaries = allocate(count, sizeof *w.summaries);
    for (size_t i = 0; i < count; i++)
        w.throws[i] = varied_throw(bench_uniform);
    physim_runner_init(&w.runner, sizeof w.runner);
    require(physim_discgolf_flight_create(&w.flight, bench_allocator(), &error), &error);

    w.disc = reference_disc(&w.model);
    time_against_gsl(&w);
    physim_discgolf_disc_destroy(w.disc);

    w.disc = make_disc(w.model.def);
    for (size_t i = 0; i < count; i++)
        w.throws[i].stop_at = PHYSIM_DISCGOLF_STOP_AT_CONTACT;
    bench_run((bench_row){"flight from numbers", simulate, &w, THROWS, 1});
    time_batches(&w);
    time_harder_air(&w);

    physim_discgolf_disc_destroy(w.disc);
    physim_discgolf_flight_destroy(w.flight);
    free(w.throws);
    free(w.summaries);
    return 0;
}
