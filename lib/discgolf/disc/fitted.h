/* The flight-number model's constants, from tests/validate/discgolf/calibrate.py. */
#ifndef PHYSIM_DISCGOLF_DISC_FITTED_H
#define PHYSIM_DISCGOLF_DISC_FITTED_H

#include "discgolf/disc/curves.h"

enum { KNOT_COUNT = 8, ATTACHED_LOW = 3, ATTACHED_HIGH = 4 };

static const curve_knot blunt_knots[KNOT_COUNT] = {
    {-1, {0, 0.8314, 0}, {-0.72, 0, -0.1807}}, /* -90° */
    {-0.5206, {-0.4892, 0.6862, -0.09528}, {-0.7484, -0.8857, -0.1441}}, /* -55° */
    {-0.2679, {-0.6209, 0.5008, -0.1281}, {1.578, -2.04, -0.2607}}, /* -30° */
    {-0.08749, {-0.243, 0.1479, -0.04218}, {1.973, -2.14, 0.7415}}, /* -10° */
    {0.1763, {1.227, 0.5933, 0.06543}, {4.042, 4.631, 1.045}}, /* 20° */
    {0.3153, {1.973, 1.121, 0.1741}, {9.067, 6.697, 2.436}}, /* 35° */
    {0.5206, {0.9737, 1.104, 0.009967}, {-2.334, 0.6945, 0.1184}}, /* 55° */
    {1, {0, 1.283, 0}, {-1.595, 0, -0.1158}}, /* 90° */
};

static const curve_knot sharp_knots[KNOT_COUNT] = {
    {-1, {0, 0.9995, 0}, {-1.266, 0, -0.1496}}, /* -90° */
    {-0.5206, {-0.6098, 0.8522, -0.06345}, {-1.467, -1.642, 0.06259}}, /* -55° */
    {-0.2679, {-0.8874, 0.5042, -0.07633}, {-2.682, -1.911, 1.111}}, /* -30° */
    {-0.08749, {-0.2474, 0.07171, -0.07609}, {3.123, -0.8425, 0.8265}}, /* -10° */
    {0.1763, {1.124, 0.3462, 0.1147}, {6.702, 3.362, 1.031}}, /* 20° */
    {0.3153, {1.46, 0.974, 0.1562}, {0.1211, 4.692, -0.6899}}, /* 35° */
    {0.5206, {0.7964, 1.13, 0.0892}, {-2.714, -0.04716, -0.1466}}, /* 55° */
    {1, {0, 1.043, 0}, {-1.286, 0, -0.4866}}, /* 90° */
};

static const double field_offset[COEFFICIENT_COUNT] = {0.05515, 0.00037, -0.003707};
static const double lift_per_glide = 0.01533;
static const double drag_per_speed = -0.0006013;
static const double moment_per_glide = 0.001269;
static const double moment_per_turn = 0.002988;
static const double moment_per_fade = 0.008629;
static const double height_at_no_speed = 0.02057;
static const double height_per_speed = -0.0003506;

#endif
