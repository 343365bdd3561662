/*
 * Coefficients from flight numbers. Speed blends a blunt disc's curves into a sharp one's. Each
 * number then shifts them in attached flow, and the shift dies away into the stall.
 */
#include "core/elementary.h"
#include "discgolf/disc/fitted.h"

/* The numbers at which the fitted curves need no shift. */
static const double reference_speed = 9.0;
static const double reference_glide = 5.0;
static const double reference_fade = 2.0;

/* What a beaten-in disc gains over a new one. These are estimates, not measurements. */
static const double turn_with_wear = -2.0;
static const double fade_with_wear = -1.0;
static const double drag_with_wear = 0.004;

/* 1 for a rim like a Frisbee's, falling toward 0 for a driver's. */
static double bluntness(double speed)
{
    return 1.0 / (1.0 + square((speed - 1.0) / 2.5));
}

/* Adds `amount` times the parabola with these values at the start, middle and end of attachment. */
static void shift(curve_knot *knots, int coefficient, double amount, const double shape[3])
{
    curve_knot *low = &knots[ATTACHED_LOW];
    curve_knot *high = &knots[ATTACHED_HIGH];
    double per_width = amount / (high->t - low->t);
    low->value[coefficient] += amount * shape[0];
    high->value[coefficient] += amount * shape[2];
    low->slope[coefficient] += per_width * (4.0 * shape[1] - 3.0 * shape[0] - shape[2]);
    high->slope[coefficient] += per_width * (shape[0] + 3.0 * shape[2] - 4.0 * shape[1]);
}

static void shift_by_numbers(curve_knot *knots, const physim_discgolf_disc_def *def)
{
    /* A fast disc flies at a low angle of attack, so turn acts most there, and fade at the top. */
    static const double evenly[] = {1.0, 1.0, 1.0};
    static const double when_fast[] = {1.0, 0.75, 0.5};
    static const double when_slow[] = {0.0, 0.25, 1.0};
    double glide = def->glide - reference_glide;
    double turn = def->turn + turn_with_wear * def->wear;
    double fade = def->fade + fade_with_wear * def->wear - reference_fade;

    for (int i = 0; i < COEFFICIENT_COUNT; i++)
        shift(knots, i, (1.0 - bluntness(def->speed)) * field_offset[i], evenly);
    shift(knots, DRAG, drag_per_speed * (def->speed - reference_speed), evenly);
    shift(knots, DRAG, drag_with_wear * def->wear, evenly);
    shift(knots, LIFT, lift_per_glide * glide, evenly);
    /* More lift lowers the angle of attack. This keeps that from passing for more turn. */
    shift(knots, MOMENT, moment_per_glide * glide, evenly);
    shift(knots, MOMENT, moment_per_turn * turn, when_fast);
    shift(knots, MOMENT, moment_per_fade * fade, when_slow);
}

size_t phy_disc_pieces_from_numbers(const physim_discgolf_disc_def *def, curve_piece *pieces)
{
    if (!pieces)
        return KNOT_COUNT - 1;
    double blunt = bluntness(def->speed);
    curve_knot knots[KNOT_COUNT];
    for (int k = 0; k < KNOT_COUNT; k++) {
        knots[k] = sharp_knots[k];
        for (int i = 0; i < COEFFICIENT_COUNT; i++) {
            knots[k].value[i] += blunt * (blunt_knots[k].value[i] - knots[k].value[i]);
            knots[k].slope[i] += blunt * (blunt_knots[k].slope[i] - knots[k].slope[i]);
        }
    }
    shift_by_numbers(knots, def);
    for (int k = 1; k < KNOT_COUNT; k++)
        pieces[k - 1] = phy_disc_piece_between(&knots[k - 1], &knots[k]);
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
