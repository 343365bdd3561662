/* The flight-number model's constants, from tests/validate/discgolf/calibrate.py. */
#ifndef PHYSIM_DISCGOLF_DISC_FITTED_H
#define PHYSIM_DISCGOLF_DISC_FITTED_H

#include "discgolf/disc/curves.h"

/* clang-format off */
enum { KNOT_COUNT = 8, ATTACHED_LOW = 3, ATTACHED_HIGH = 4 };

static const curve_knot blunt_knots[KNOT_COUNT] = {
    {-1, {0, 0.834, 0}, {-0.8318, 0, -0.1721}}, /* -90° */
    {-0.5206, {-0.4969, 0.6932, -0.09293}, {-0.9431, -0.7548, -0.1069}}, /* -55° */
    {-0.2679, {-0.6129, 0.4972, -0.1283}, {1.304, -1.768, -0.08021}}, /* -30° */
    {-0.08749, {-0.2441, 0.1444, -0.04312}, {2.029, -2.171, 0.7124}}, /* -10° */
    {0.1763, {1.223, 0.5798, 0.06026}, {4.012, 4.346, 0.8986}}, /* 20° */
    {0.3153, {1.911, 1.106, 0.1643}, {4.748, 4.019, 0.9611}}, /* 35° */
    {0.5206, {1.072, 1.152, 0.03695}, {-4.246, -0.07014, -0.4109}}, /* 55° */
    {1, {0, 1.295, 0}, {-2.341, 0, -0.3191}}, /* 90° */
};

static const curve_knot sharp_knots[KNOT_COUNT] = {
    {-1, {0, 1.001, 0}, {-1.106, 0, -0.2171}}, /* -90° */
    {-0.5206, {-0.5924, 0.8528, -0.07006}, {-1.109, -1.598, -0.08069}}, /* -55° */
    {-0.2679, {-0.8873, 0.499, -0.07577}, {-1.385, -2.066, 0.6852}}, /* -30° */
    {-0.08749, {-0.251, 0.07339, -0.07258}, {3.245, -0.8779, 0.7662}}, /* -10° */
    {0.1763, {1.125, 0.3451, 0.1144}, {6.717, 3.353, 1.015}}, /* 20° */
    {0.3153, {1.457, 0.9612, 0.1589}, {-0.05012, 4.415, -0.4238}}, /* 35° */
    {0.5206, {0.8043, 1.14, 0.08588}, {-2.87, -0.1818, -0.08165}}, /* 55° */
    {1, {0, 1.044, 0}, {-1.357, 0, -0.453}}, /* 90° */
};

/* clang-format on */

static const double field_lift = 0.1037;
static const double field_drag = 0.02122;
static const double field_moment = -0.0108;
static const double field_plateau = 0.08352;
static const double drag_per_speed = -0.000775;
static const double lift_per_glide = 0.01788;
static const double drag_per_glide = -0.003935;
static const double moment_per_glide = 0.002196;
static const double moment_per_turn = 0.003796;
static const double moment_per_fade = 0.008879;
static const double height_at_no_speed = 0.02057;
static const double height_per_speed = -0.0003506;

#endif
