/* The inside of a disc. */
#ifndef PHYSIM_DISCGOLF_DISC_DISC_H
#define PHYSIM_DISCGOLF_DISC_DISC_H

#include "core/abi/schema.h"
#include "discgolf/disc/curves.h"

/* kg, for a disc and for a throw that changes its weight. */
#define LIGHTEST_DISC 0.02
#define HEAVIEST_DISC 2.0

struct physim_discgolf_disc {
    physim_discgolf_disc_def def; /* with every size chosen */
    physim_allocator allocator;
    const curve_piece *level; /* the piece around α = 0, where searches start */
    double force_scale;       /* bounds on how fast the coefficients change, per radian, */
    double moment_scale;      /* which limit a rigid body's time step */
    size_t piece_count, table_rows;
    curve_piece *pieces; /* after the table */
    physim_discgolf_coefficients table[];
};

/* The piece that holds t. A table's rows are even near α = 0, so the guess is seldom wrong. */
static inline const curve_piece *disc_piece_at(const physim_discgolf_disc *disc, double t)
{
    const curve_piece *level = disc->level;
    double guess =
        (double)(level - disc->pieces) + (t - level->low) * (1.0 / (level->high - level->low));
    guess = guess > 0.0 ? guess : 0.0;
    double last = (double)(disc->piece_count - 1);
    return piece_near(&disc->pieces[(int)(guess < last ? guess : last)], t);
}

/* The lowest `drag_offset` for a disc with this table, which may have no rows. */
double phy_disc_least_drag_offset(const physim_discgolf_coefficients *table, size_t rows);

extern const schema phy_disc_def_schema;

/* Checks that a moment of inertia is one that a disc of this mass and diameter can have. */
static inline physim_status check_spin_inertia(double inertia, double mass, double diameter,
                                               const char *field, physim_error *error)
{
    double hoop = 0.25 * mass * diameter * diameter;
    return check_range(inertia, 0.1 * hoop, hoop, field, "kg m^2", error);
}

#endif
