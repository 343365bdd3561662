/* One step of a flight: quartics for the velocity and the spin, whose integrals give the rest. */
#ifndef PHYSIM_LIB_LAUNCHER_PIECE_H
#define PHYSIM_LIB_LAUNCHER_PIECE_H

#include "core/integration/ode_curve.h"
#include "core/maths/vec.h"

/* Five numbers that fix a quartic. Most steps are never looked into, so its terms can wait. */
typedef struct quartic {
    lane start, start_rate, end, end_rate, mean;
} quartic;

/* ode_curve_of() a tried step, plus `offset`. The last stage drops out of the mean. */
ALWAYS_INLINE quartic quartic_of(const ode_step *step, int component, lane offset)
{
    double weights[ODE_LAST_STAGE];
    UNROLL
    for (int stage = 0; stage < ODE_LAST_STAGE; stage++)
        weights[stage] = (ode_bulge[stage] + (stage == 0 ? 2.5 : 0.0)) / 30.0;
    lane start = step->start[component] + offset;
    lane end = step->end[component] + offset;
    return (quartic){start, step->rates[0][component], end, step->rates[ODE_LAST_STAGE][component],
                     0.5 * (start + end) +
                         step->length * ode_combine(step, component, weights, ODE_LAST_STAGE)};
}

ALWAYS_INLINE ode_curve quartic_curve(const quartic *q, lane length)
{
    lane start_slope = length * q->start_rate;
    lane end_slope = length * q->end_rate;
    lane bulge = 30.0 * (q->mean - 0.5 * (q->start + q->end)) + 2.5 * (end_slope - start_slope);
    return ode_curve_between(q->start, start_slope, q->end, end_slope, bulge);
}

typedef struct flight_piece {
    lane time, length; /* s */
    vec3 position;     /* at its start */
    quartic velocity[3];
} flight_piece;

/* A launch keeps these too, which are of the surface's motion about the arc's axis. */
typedef struct recorded_piece {
    flight_piece path;
    lane turn;    /* m since the arc began */
    quartic spin; /* m/s */
} recorded_piece;

ALWAYS_INLINE ode_curve piece_curve(const flight_piece *piece, int axis)
{
    return quartic_curve(&piece->velocity[axis], piece->length);
}

/* The mean of a curve from its start to a fraction. */
ALWAYS_INLINE lane curve_mean(const ode_curve *curve, lane fraction)
{
    const lane *c = curve->terms;
    ode_curve mean = {{c[0], 0.5 * c[1], (1.0 / 3.0) * c[2], 0.25 * c[3], 0.2 * c[4]}};
    return ode_curve_at(&mean, fraction);
}

ALWAYS_INLINE vec3 piece_position(const flight_piece *piece, lane fraction)
{
    const ode_curve v[] = {piece_curve(piece, 0), piece_curve(piece, 1), piece_curve(piece, 2)};
    vec3 mean = {curve_mean(v, fraction), curve_mean(v + 1, fraction), curve_mean(v + 2, fraction)};
    return vec3_add_scaled(piece->position, fraction * piece->length, mean);
}

ALWAYS_INLINE vec3 piece_velocity(const flight_piece *piece, lane fraction)
{
    const ode_curve v[] = {piece_curve(piece, 0), piece_curve(piece, 1), piece_curve(piece, 2)};
    return (vec3){ode_curve_at(v, fraction), ode_curve_at(v + 1, fraction),
                  ode_curve_at(v + 2, fraction)};
}

typedef struct piece_spin {
    lane speed, turn;
} piece_spin;

ALWAYS_INLINE piece_spin piece_spin_at(const recorded_piece *piece, lane fraction)
{
    ode_curve spin = quartic_curve(&piece->spin, piece->path.length);
    return (piece_spin){ode_curve_at(&spin, fraction),
                        piece->turn + fraction * piece->path.length * curve_mean(&spin, fraction)};
}

#endif
