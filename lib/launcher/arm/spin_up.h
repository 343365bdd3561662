/*
 * A swing under constant torque, solved without stepping.
 *
 * Against the travel x, the squared speed W obeys a linear equation:
 *
 *     dW/dx = 2 (τ + gravity's torque) / I - λW,        λ = 2 drag / I.
 *
 * Its power series gives the speed, and a quadrature of dx / sqrt(W) gives the time. Both are good
 * to 1e-7 while the drive plainly outweighs gravity and drag.
 */
#ifndef PHYSIM_LIB_LAUNCHER_SPIN_UP_H
#define PHYSIM_LIB_LAUNCHER_SPIN_UP_H

#include "core/integration/gauss.h"
#include "core/maths/elementary.h"

/* The series holds for this many radians, with gravity and drag at most this share of the drive. */
#define SPIN_UP_MOST_TRAVEL 3.0
#define SPIN_UP_MOST_LOAD 0.6

/* Torques count in the direction of the swing. */
typedef struct spin_up_torques {
    lane inertia, drag;
    lane drive;        /* less the bearing's friction */
    lane weight;       /* gravity's, at the start */
    lane weight_slope; /* its rate with travel */
} spin_up_torques;

/* Finds the SERIES_MAX_TERMS terms of W / x. */
ALWAYS_INLINE void spin_up_solve(lane *series, const spin_up_torques *torques)
{
    lane scale = 2.0 / torques->inertia;
    lane decay = scale * torques->drag;
    /* The derivatives of a sinusoid come round in fours. */
    lane weight = scale * torques->weight;
    lane weight_slope = scale * torques->weight_slope;
    const lane forcing[4] = {weight, weight_slope, -weight, -weight_slope};

    /* Each derivative of W follows from the one two before it, which halves the wait. */
    lane derivatives[2] = {scale * torques->drive + weight};
    derivatives[1] = weight_slope - decay * derivatives[0];
    double factorial = 1.0;
    UNROLL
    for (int n = 0; n < SERIES_MAX_TERMS; n++) {
        lane *derivative = &derivatives[n % 2];
        factorial *= n + 1;
        series[n] = *derivative * (1.0 / factorial);
        *derivative =
            (forcing[(n + 2) % 4] - decay * forcing[(n + 1) % 4]) + square(decay) * *derivative;
    }
}

/* W / x, which is twice the mean acceleration over the travel. */
ALWAYS_INLINE lane spin_up_gain(const lane *series, lane travel)
{
    return math_polynomial(travel, series, SERIES_MAX_TERMS);
}

/* dW/dx, which is twice the acceleration. It only steers Newton's method, so it stops short. */
ALWAYS_INLINE lane spin_up_slope(const lane *series, lane travel)
{
    lane terms[12];
    UNROLL
    for (size_t n = 0; n < COUNT_OF(terms); n++)
        terms[n] = (double)(n + 1) * series[n];
    return math_polynomial(travel, terms, COUNT_OF(terms));
}

/* With x = travel u², the integrand is smooth and even in u, so half a rule's nodes suffice. */
ALWAYS_INLINE lane spin_up_time(const lane *series, lane travel)
{
    lane terms[GAUSS_MAX_PAIRS];
    OVER_NODES
    for (int i = 0; i < GAUSS_MAX_PAIRS; i++) {
        lane gain = spin_up_gain(series, travel * (gauss_12.nodes[i] * gauss_12.nodes[i]));
        terms[i] = gauss_12.weights[i] / lane_sqrt(gain);
    }
    return 2.0 * lane_sqrt(travel) * gauss_sum(&gauss_12, terms);
}

#endif
