/*
 * How long a step may be.
 *
 * Friction is smooth but where a slip passes near zero, and the slip and its rate tell how near
 * that is. So a step's length is worked out beforehand, and no step is ever taken again. The
 * coefficients were searched for: they give the fewest steps at a worst error of 1e-3.
 */
#ifndef PHYSIM_LIB_CUSHION_PACE_H
#define PHYSIM_LIB_CUSHION_PACE_H

#include "billiards/cushion/friction.h"

/* A step is the slip's length over a pace, which is a sum of rates with these weights. */
typedef struct pace_rule {
    double approach;      /* of the slip's shrinking: over 1, so that a step stops short of zero */
    double approach_drag; /* of the friction, beside that */
    double stiffness;     /* of the friction, which damps the slip's swing */
    double relief;        /* of the slip's growth, which eases that */
    double turn;          /* of the rate across the slip */
    double turn_error;    /* of the root of what that costs in accuracy */
    double least_error;   /* added to the slip's length in that cost */
    double blind_impulse; /* friction that a step may always spend, to get across zero */
} pace_rule;

static const pace_rule cushion_pace = {1.03, 0.4, 2.8, 0.27, 0.15, 2.3, 0.007, 0.0003};
static const pace_rule cloth_pace = {1.1, 0.6, 0.34, 0.1, 0.45, 2.5, 0.005, 0.0003};
static const double K[] = {0.0002, 0.001, 0.21, 0.007, 0.03, 0.4, 0.6, 4.0};

/* A slip seen along itself. Lengths are in units of the speed that errors are measured against. */
typedef struct slip_trend {
    lane length;
    lane growth; /* the rate along the slip */
    lane turn;   /* the size of the rate across it */
} slip_trend;

ALWAYS_INLINE slip_trend trend_of(heading slip, vec2 rate)
{
    return (slip_trend){slip.length, vec2_dot(slip.direction, rate),
                        lane_abs(vec2_cross(slip.direction, rate))};
}

ALWAYS_INLINE lane sliding_step(const pace_rule *rule, slip_trend slip, lane friction)
{
    lane straight = lane_max(rule->approach_drag * friction - rule->approach * slip.growth,
                             rule->stiffness * friction - rule->relief * slip.growth);
    lane error_weight =
        rule->turn_error * rule->turn_error * friction * (slip.length + rule->least_error);
    lane pace = straight + rule->turn * slip.turn + lane_sqrt(slip.turn * error_weight);
    return slip.length / lane_max(pace, lane_of(NEARLY_ZERO)) +
           rule->blind_impulse / (friction + NEARLY_ZERO);
}

#endif
