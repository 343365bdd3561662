/* What a rigid disc carries from step to step. tumble.c has the loop. */
#ifndef PHYSIM_DISCGOLF_FLIGHT_TUMBLER_H
#define PHYSIM_DISCGOLF_FLIGHT_TUMBLER_H

#include "discgolf/flight/rigid.h"
#include "discgolf/flight/touch.h"

/* s */
#define LONGEST_STEP 0.012
#define LONGEST_SLIDING_STEP 0.025

/* m/s. A slower touch does not bounce. */
#define LEAST_BOUNCE 0.35

typedef struct tumbler {
    trip *run;
    breeze air;
    const curve_piece *piece;
    loads load;
    double owed; /* s of the last drift for which the disc has not been kicked yet */
    survey around;
    thicket soft;
    bool supported;    /* in the last step */
    double held_at;    /* when it last was */
    double rolling;    /* s on its edge, without a break */
    uint32_t motion;   /* the last roll or slide that was logged, or else rest */
    double keyed_at;   /* when the last key was recorded */
    body still;        /* the pose that it has stayed close to, */
    double still_from; /* and since when */
} tumbler;

/* 1/s². Nutation and tumbling bend the rim's path, with this acceleration per metre of radius. */
static inline double swerve(double tilt_rate, double nutation)
{
    return tilt_rate * (nutation + tilt_rate);
}

/* The next step's length, given the rates in rad/s at which the axis tilts and would circle. */
double phy_disc_choose_step(const tumbler *t, double tilt_rate, double nutation);

/* Keeps every gap from closing past 0 in the coming step. Returns the touch that bears most. */
const touch *phy_disc_support(tumbler *t, double step);

/* Follows the disc between flying, rolling and sliding. Returns whether anything changed. */
bool phy_disc_update_phase(tumbler *t, const touch *bearing, double step);

bool phy_disc_has_stopped(tumbler *t, const touch *bearing);

#endif
