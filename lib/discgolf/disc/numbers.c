/*
 * Coefficients from flight numbers. Speed blends a putter's curves, or a Frisbee's if the disc is
 * as wide as one, into a driver's. Each number then shifts them in attached flow, and the shift
 * dies away into the stall.
 */
#include "core/maths/elementary.h"
#include "discgolf/disc/fitted.h"

/* The numbers at which the fitted curves need no shift. */
static const double reference_speed = 9.0;
static const double reference_glide = 5.0;
static const double reference_fade = 2.0;

/* What a beaten-in disc gains over a new one. These are estimates, not measurements. */
static const double turn_with_wear = -2.0;
static const double fade_with_wear = -1.0;
static const double drag_with_wear = 0.004;

/* 1 for the bluntest rim, falling toward 0 for a driver's. */
static double bluntness(double speed)
{
    return 1.0 / (1.0 + square((speed - 1.0) / 2.5));
}

/* 0 for any golf disc up to 0.22 m across, and 1 from the 0.27 m of a Frisbee. */
static double breadth(double diameter)
{
    double share = lane_clamp((diameter - 0.22) / 0.05, 0.0, 1.0);
    return square(share) * (3.0 - 2.0 * share);
}

static curve_knot blend(curve_knot from, curve_knot to, double share)
{
    for (int i = 0; i < COEFFICIENT_COUNT; i++) {
        from.value[i] += share * (to.value[i] - from.value[i]);
        from.slope[i] += share * (to.slope[i] - from.slope[i]);
    }
    return from;
}

/* Adds a straight line in t to one coefficient, over attached flow. */
static void shift(curve_knot *knots, int coefficient, double level, double slope)
{
    for (int k = ATTACHED_LOW; k <= ATTACHED_HIGH; k++) {
        knots[k].value[coefficient] += level + slope * knots[k].t;
        knots[k].slope[coefficient] += slope;
    }
}

static void shift_by_numbers(curve_knot *knots, const physim_discgolf_disc_def *def)
{
    double speed = def->speed - reference_speed;
    double glide = def->glide - reference_glide;
    double turn = def->turn + turn_with_wear * def->wear;
    double fade = def->fade + fade_with_wear * def->wear - reference_fade;

    shift(knots, DRAG, drag_per_speed * speed + drag_with_wear * def->wear, 0.0);
    shift(knots, LIFT, lift_per_glide * glide, 0.0);
    /* More lift lowers the angle of attack. This keeps a fast disc from turning for it. */
    shift(knots, MOMENT, moment_per_glide * glide, moment_slope_per_glide * glide);
    /* A fast disc flies at a low angle of attack, so turn acts most there, and fade higher up. */
    shift(knots, MOMENT, moment_per_turn * turn, moment_slope_per_turn * turn);
    shift(knots, MOMENT, moment_per_fade * fade, moment_slope_per_fade * fade);
}

size_t phy_disc_pieces_from_numbers(const physim_discgolf_disc_def *def, curve_piece *pieces)
{
    curve_knot knots[KNOT_COUNT];
    for (int k = 0; k < KNOT_COUNT; k++) {
        curve_knot deep_rim = blend(blunt_knots[k], lid_knots[k], breadth(def->diameter));
        knots[k] = blend(sharp_knots[k], deep_rim, bluntness(def->speed));
    }
    shift_by_numbers(knots, def);
    for (int k = 1; k < KNOT_COUNT; k++)
        piece_between(&pieces[k - 1], &knots[k - 1], &knots[k]);
    return KNOT_COUNT - 1;
}

void phy_disc_choose_sizes(physim_discgolf_disc_def *def)
{
    /* Midranges, around speed 5, are made about 5 mm wider than putters and drivers. */
    if (def->diameter == 0.0)
        def->diameter = 0.211 + 0.005 / (1.0 + square((def->speed - 4.8) / 1.2));
    if (def->height == 0.0)
        def->height =
            lane_min(height_at_no_speed + height_per_speed * def->speed, 0.25 * def->diameter);
    /* A driver's radius of gyration squared is 0.0075 m² at 0.211 m across. A putter has less of
     * its mass in the rim but holds it further out, which comes to much the same. */
    if (def->spin_inertia == 0.0)
        def->spin_inertia = def->mass * 0.0075 * square(def->diameter / 0.211);
}
