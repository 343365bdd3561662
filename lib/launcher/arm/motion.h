/* Reading the arm's motion back from a launch, however it was solved, and what follows from it. */
#ifndef PHYSIM_LIB_LAUNCHER_MOTION_H
#define PHYSIM_LIB_LAUNCHER_MOTION_H

#include "launcher/arm/drive.h"
#include "launcher/motor/taylor.h"
#include "launcher/release/record.h"

/* One step, which lasts until the next begins. */
typedef struct arm_piece {
    double time, per_unit;
    double angle, direction;
    double rate[TAYLOR_ORDER + 1]; /* as a shaft_step has it */
} arm_piece;

typedef struct arm_record {
    /* A swing with no pieces has a power series, and the moment that it ends. */
    double spin_up_terms[SERIES_MAX_TERMS], spin_up_time, spin_up_travel;
    /* An unbraked arm's pieces follow the swing's, with times that count from the release. */
    bool coasts;
    double coast_time; /* when it stops */
    size_t swing_pieces, piece_count;
    arm_piece pieces[];
} arm_record;

static inline const arm_record *arm_record_of(const physim_launcher_launch *launch)
{
    return launch->own.data;
}

typedef struct arm_moment {
    double angle, speed; /* signed as the caller sees them */
} arm_moment;

arm_moment phy_launcher_arm_at(const physim_launcher_launch *launch, double time);

/* A stretch of the motion within one piece of the drive's law, and of less than a radian. */
typedef struct arm_span {
    const physim_launcher_launch *launch;
    const arm_piece *piece; /* or null for the power series */
    double from, to;        /* in the piece's units, or as the root of the series's travel */
    double turn;            /* rad, about */
} arm_span;

/* The arm at a fraction of a span, and the seconds that the whole would take at its speed there. */
arm_moment phy_launcher_arm_in(const arm_span *span, double fraction, double *duration);

/* Visits the swing in order, or the coasting until it begins to repeat itself. */
typedef void (*arm_visitor)(void *context, const arm_span *span);
void phy_launcher_visit_swing(const physim_launcher_launch *launch, arm_visitor visit,
                              void *context);
void phy_launcher_visit_coast(const physim_launcher_launch *launch, arm_visitor visit,
                              void *context);

/* The potential energy that an arm gains between two angles. */
double phy_launcher_lifting_work(const arm_body *body, double from, double to);

void phy_launcher_find_arm_loads(const physim_launcher_launch *launch,
                                 physim_launcher_loads *loads);

void phy_launcher_account_swing(const physim_launcher_launch *launch,
                                physim_launcher_energy *energy);

#endif
