/*
 * The adaptive integrator: Tsitouras's 5(4) Runge-Kutta pair over lanes, each with its own time and
 * step. The model owns the loop, and a constant ode_system specialises every part at compile time:
 *
 *     ode_begin(&system, &model, &step);
 *     while (lane_any(running)) {
 *         ode_try(&system, &model, &step);
 *         lane error = ode_error_squared(&system, &step, weights);
 *         lane_mask good = running & (error <= 1.0);
 *         ... look for events on ode_curve_of(&step, i), from ode_curve.h ...
 *         ode_advance(&system, &step, good);
 *         step.length *= ode_growth(error);
 *     }
 */
#ifndef PHYSIM_LIB_ODE_H
#define PHYSIM_LIB_ODE_H

#include "core/maths/lane.h"

#include <stddef.h>

enum {
    ODE_MAX_SIZE = 14, /* at 16, the stages of eight lanes would lie 4 KiB apart, and clash */
    ODE_STAGES = 7,
    ODE_LAST_STAGE = ODE_STAGES - 1
};

/* Ch. Tsitouras 2011. The last row is the fifth-order solution. */
static const double ode_nodes[ODE_STAGES] = {0.0, 0.161, 0.327, 0.9, 0.9800255409045097, 1.0, 1.0};
static const double ode_tableau[ODE_STAGES][ODE_STAGES] = {
    {0.0},
    {0.161},
    {-0.008480655492356989, 0.335480655492357},
    {2.8971530571054935, -6.359448489975075, 4.3622954328695815},
    {5.325864828439257, -11.748883564062828, 7.4955393428898365, -0.09249506636175525},
    {5.86145544294642, -12.92096931784711, 8.159367898576159, -0.071584973281401,
     -0.028269050394068383},
    {0.09646076681806523, 0.01, 0.4798896504144996, 1.379008574103742, -3.290069515436081,
     2.324710524099774}};
/* The fifth-order solution less the fourth-order one. */
static const double ode_error_weights[ODE_STAGES] = {
    -0.001780011052225777, -0.0008164344596567469, 0.007880878010261995, -0.1447110071732629,
    0.5823571654525552,    -0.45808210592918697,   0.015151515151515152};

/* Declare it `static const`. An ALWAYS_INLINE `rate` is then copied into every stage. */
typedef struct ode_system {
    int size;
    void (*rate)(const void *model, lane time, const lane *state, lane *rate);
} ode_system;

typedef struct ode_step {
    lane time;
    lane length;
    lane start[ODE_MAX_SIZE];
    lane end[ODE_MAX_SIZE];
    /* The first stage is the rate at the start, and the last is the rate at the end. */
    lane rates[ODE_STAGES][ODE_MAX_SIZE];
} ode_step;

/* Sums one component's first `count` stages. The newest comes last, so the rest need not wait. */
ALWAYS_INLINE lane ode_combine(const ode_step *step, int component, const double *weights,
                               int count)
{
    lane sum = weights[0] * step->rates[0][component];
    UNROLL
    for (int stage = 1; stage < ODE_STAGES; stage++)
        if (stage < count)
            sum += weights[stage] * step->rates[stage][component];
    return sum;
}

ALWAYS_INLINE void ode_stage(const ode_system *system, const void *model, ode_step *step, int stage)
{
    /* The newest rate is one multiply and one add away from the next stage's state. */
    int newest = stage - 1;
    lane newest_weight = step->length * ode_tableau[stage][newest];
    lane state[ODE_MAX_SIZE];
    UNROLL
    for (int i = 0; i < ODE_MAX_SIZE; i++) {
        if (i >= system->size)
            continue;
        lane older = step->start[i];
        if (newest > 0)
            older += step->length * ode_combine(step, i, ode_tableau[stage], newest);
        state[i] = older + newest_weight * step->rates[newest][i];
        if (stage == ODE_LAST_STAGE)
            step->end[i] = state[i];
    }
    system->rate(model, step->time + ode_nodes[stage] * step->length, state, step->rates[stage]);
}

/* Finds the rate at the start. Call it first, and whenever the state or the model is changed. */
ALWAYS_INLINE void ode_begin(const ode_system *system, const void *model, ode_step *step)
{
    system->rate(model, step->time, step->start, step->rates[0]);
}

/*
 * Tries a step for each of `count` models, `model_size` bytes apart. Their stages take turns, so
 * that one fills the processor while another waits for a division or a root.
 */
ALWAYS_INLINE void ode_try_many(const ode_system *system, const void *models, size_t model_size,
                                ode_step *steps, size_t count)
{
    UNROLL
    for (int stage = 1; stage < ODE_STAGES; stage++)
        for (size_t i = 0; i < count; i++)
            ode_stage(system, (const char *)models + i * model_size, &steps[i], stage);
}

/* Fills in the end and the stages of a step from its time, length, start and first rate. */
ALWAYS_INLINE void ode_try(const ode_system *system, const void *model, ode_step *step)
{
    ode_try_many(system, model, 0, step, 1);
}

/* The estimate of one component's error over a tried step. */
ALWAYS_INLINE lane ode_error(const ode_step *step, int component)
{
    return step->length * ode_combine(step, component, ode_error_weights, ODE_STAGES);
}

/* The sum of squared errors, each weighted by one over its tolerance. At most 1 is a good step. */
ALWAYS_INLINE lane ode_error_squared(const ode_system *system, const ode_step *step,
                                     const lane *weights)
{
    lane sums[2] = {lane_of(0.0), lane_of(0.0)};
    UNROLL
    for (int i = 0; i < ODE_MAX_SIZE; i++) {
        if (i >= system->size)
            continue;
        lane error = weights[i] * ode_error(step, i);
        sums[i % 2] += error * error;
    }
    return sums[0] + sums[1];
}

/*
 * The next step's length over this one's: about 0.85 / error^(1/5), between 0.2 and 6. NaN counts
 * as a large error. A double's bits are nearly its logarithm, so scaling them takes the power.
 */
ALWAYS_INLINE lane ode_growth(lane error_squared)
{
    const uint64_t one = UINT64_C(0x3ff0000000000000);
    const uint64_t tenth_in_128ths = 13;
    lane bounded = lane_max(lane_of(1e-8), lane_min(error_squared, lane_of(1e6)));
    lane_bits logarithm = (lane_to_bits(bounded) >> 7) * tenth_in_128ths;
    return 0.85 * lane_from_bits(one + (one >> 7) * tenth_in_128ths - logarithm);
}

/* Moves the chosen lanes' start to the end of their tried step. */
ALWAYS_INLINE void ode_advance(const ode_system *system, ode_step *step, lane_mask chosen)
{
    if (!lane_any(chosen))
        return;
    step->time = lane_select(chosen, step->time + step->length, step->time);
    UNROLL
    for (int i = 0; i < ODE_MAX_SIZE; i++) {
        if (i >= system->size)
            continue;
        step->start[i] = lane_select(chosen, step->end[i], step->start[i]);
        step->rates[0][i] = lane_select(chosen, step->rates[ODE_LAST_STAGE][i], step->rates[0][i]);
    }
}

#endif
