/*
 * Finds STEP_ERROR in lib/launcher/flight/step.h for each AIR_WEIGHT, from single steps of random
 * flights, each beside the same time in many short steps.
 */
#include "common/program.h"
#include "launcher/flight/step.h"
#include "launcher/scenes.h"
#include "validate/figure.h"

#include <stdlib.h>

enum {
    TRIALS = 20000,
    SHORT_STEPS = 16
};

static vec3 velocity_after(const flight_model *model, ode_step step, int parts)
{
    step.length /= parts;
    for (int i = 0; i < parts; i++) {
        ode_try(&smooth_flight, model, &step);
        ode_advance(&smooth_flight, &step, true);
    }
    return vec3_load(step.start + FLOW);
}

/* A step's error over a_air h (h / R)⁵, at the length that would be taken. */
static double error_constant(random_stream *random, double air_weight)
{
    air_model air = {.gravity = 9.81, .spin_axis = vec3_unit(random_vec3(random, 1.0))};
    air.drag = math_exp(random_between(random, -6.0, -1.0));
    air.lift = air.drag * random_between(random, 0.0, 3.0);
    air.spin_decay = 0.1 * air.drag;
    ode_step step = {0};
    vec3_store(step.start + FLOW, random_vec3(random, math_exp(random_between(random, 0.0, 3.5))));
    step.start[SPIN] = random_between(random, 0.0, 10.0);
    step.start[AIRSPEED] = airspeed_of(vec3_load(step.start + FLOW));
    flight_model model = {.air = air};
    ode_begin(&smooth_flight, &model, &step);

    vec3 acceleration = vec3_load(step.rates[0] + FLOW);
    double by_air = vec3_length(vec3_add(acceleration, (vec3){.z = air.gravity}));
    double reach = step.start[AIRSPEED] /
                   sqrt(lane_max(vec3_length_squared(acceleration) + air_weight * square(by_air),
                                 CURVE_WEIGHT * square(by_air)));
    step_plan plan = plan_step(&air, step.start, step.rates[0], 0.0, 1.0);
    if (plan.near_rest)
        return error_constant(random, air_weight);
    step.length = plan.length;
    double share = step.length / reach;
    vec3 error =
        vec3_sub(velocity_after(&model, step, 1), velocity_after(&model, step, SHORT_STEPS));
    return vec3_length(error) / (by_air * step.length * share * square(square(share)));
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The constant that 99 steps in 100 are within, and its ratio to the median, which is the waste. */
static double measure(double air_weight, double *waste)
{
    static double constants[TRIALS];
    random_stream random = random_open(1, 0);
    for (size_t i = 0; i < TRIALS; i++)
        constants[i] = error_constant(&random, air_weight);
    qsort(constants, TRIALS, sizeof *constants, compare);
    *waste = constants[TRIALS - TRIALS / 100] / constants[TRIALS / 2];
    return constants[TRIALS - TRIALS / 100];
}

int main(void)
{
    double waste;
    for (int weight = 1; weight <= 32; weight *= 2) {
        double constant = measure(weight, &waste);
        printf("      air weight %2d: step error %.2g, %.1f times the median\n", weight, constant,
               waste);
    }
    return !figure_at_most("a flight's step error", measure(AIR_WEIGHT, &waste), STEP_ERROR);
}
