#include "discgolf/disc/curves.h"

#include "core/maths/elementary.h"

/* Over this much α, a cubic in t follows a straight line in α to 3e-6 rad. */
static const double widest_piece = 10.5 * DEGREE;
/* A piece narrower than this is mostly rounding error. */
static const double narrowest_piece = 1e-6;

/* The knot at `attack` on the straight line through two rows. */
ALWAYS_INLINE curve_knot knot_on_line(const physim_discgolf_coefficients *a,
                                      const physim_discgolf_coefficients *b, double attack)
{
    const double from[] = {a->lift, a->drag, a->moment};
    const double to[] = {b->lift, b->drag, b->moment};
    sin_cos half = math_sincos_small(0.5 * attack);
    curve_knot knot = {.t = half.sin / half.cos};
    double attack_per_t = 2.0 / (1.0 + square(knot.t));
    double per_width = 1.0 / (b->attack - a->attack);
    for (int i = 0; i < COEFFICIENT_COUNT; i++) {
        double gradient = (to[i] - from[i]) * per_width;
        knot.value[i] = from[i] + gradient * (attack - a->attack);
        knot.slope[i] = gradient * attack_per_t;
    }
    return knot;
}

/* Adds the part of a line that lies within ±90° to `count` pieces, and gives the new count. */
static size_t add_line(const physim_discgolf_coefficients *a, const physim_discgolf_coefficients *b,
                       curve_piece *pieces, size_t count)
{
    double low = lane_max(a->attack, -PI / 2);
    double high = lane_min(b->attack, PI / 2);
    if (high - low < narrowest_piece)
        return count;
    int parts = 1 + (int)((high - low) / widest_piece);
    curve_knot knot = knot_on_line(a, b, low);
    for (int part = 1; part <= parts; part++) {
        curve_knot next =
            knot_on_line(a, b, part < parts ? low + (high - low) * part / parts : high);
        piece_between(&pieces[count++], &knot, &next);
        knot = next;
    }
    return count;
}

size_t phy_disc_pieces_from_table(const physim_discgolf_coefficients *table, size_t rows,
                                  curve_piece *pieces)
{
    const double plate_drag = 1.17;
    const physim_discgolf_coefficients top_first = {.attack = -PI / 2, .drag = plate_drag};
    const physim_discgolf_coefficients bottom_first = {.attack = PI / 2, .drag = plate_drag};

    size_t count = add_line(&top_first, &table[0], pieces, 0);
    for (size_t row = 1; row < rows; row++)
        count = add_line(&table[row - 1], &table[row], pieces, count);
    return add_line(&table[rows - 1], &bottom_first, pieces, count);
}
