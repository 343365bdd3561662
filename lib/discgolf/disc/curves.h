/*
 * Lift, drag and moment against the angle of attack α, as pieces of cubic in t = tan(α/2).
 *
 * Unlike α, t comes from the airflow by two square roots and a division; unlike sin α, it stays
 * smooth out to ±90°, where it is ±1.
 */
#ifndef PHYSIM_DISCGOLF_DISC_CURVES_H
#define PHYSIM_DISCGOLF_DISC_CURVES_H

#include "core/maths/lane.h"

#include <physim/discgolf/disc.h>

enum {
    LIFT,
    DRAG,
    MOMENT,
    COEFFICIENT_COUNT
};

enum {
    CUBIC_TERMS = 4,
    SPARE_PIECES = 19 /* for the ends of a table, and for rows that are far apart */
};

typedef struct curve_knot {
    double t;
    double value[COEFFICIENT_COUNT];
    double slope[COEFFICIENT_COUNT]; /* per unit of t */
} curve_knot;

/* A disc's pieces follow one another from t = -1 to t = 1, and the outer two have no end. */
typedef struct curve_piece {
    double low, high;
    double terms[COEFFICIENT_COUNT][CUBIC_TERMS];
} curve_piece;

ALWAYS_INLINE lane cubic_at(const lane terms[CUBIC_TERMS], lane t)
{
    return (terms[0] + terms[1] * t) + (t * t) * (terms[2] + terms[3] * t);
}

/* The piece that holds t, searching outward from one that is likely to be near. */
static inline const curve_piece *piece_near(const curve_piece *piece, double t)
{
    while (t < piece->low)
        piece--;
    while (t > piece->high)
        piece++;
    return piece;
}

/* Hermite's cubics from one knot to the next. */
ALWAYS_INLINE void piece_between(curve_piece *piece, const curve_knot *low, const curve_knot *high)
{
    double t = piece->low = low->t;
    piece->high = high->t;
    double per_width = 1.0 / (high->t - t);
    for (int i = 0; i < COEFFICIENT_COUNT; i++) {
        double mean_slope = (high->value[i] - low->value[i]) * per_width;
        double excess = low->slope[i] + high->slope[i] - 2.0 * mean_slope;
        double second = (mean_slope - low->slope[i] - excess) * per_width;
        double third = excess * per_width * per_width;
        /* From powers of the distance past the low knot to powers of t itself. */
        piece->terms[i][0] = low->value[i] - t * (low->slope[i] - t * (second - t * third));
        piece->terms[i][1] = low->slope[i] - t * (2.0 * second - 3.0 * t * third);
        piece->terms[i][2] = second - 3.0 * t * third;
        piece->terms[i][3] = third;
    }
}

/* Each of these writes no more than SPARE_PIECES and one for each row, and returns how many. */
size_t phy_disc_pieces_from_numbers(const physim_discgolf_disc_def *def, curve_piece *pieces);
size_t phy_disc_pieces_from_table(const physim_discgolf_coefficients *table, size_t rows,
                                  curve_piece *pieces);

/* Gives the sizes that a definition leaves at 0 the values that are usual at its speed. */
void phy_disc_choose_sizes(physim_discgolf_disc_def *def);

#endif
