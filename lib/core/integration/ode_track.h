/* A record of an integration's dense output, to be sampled at any time afterwards. */
#ifndef PHYSIM_LIB_ODE_TRACK_H
#define PHYSIM_LIB_ODE_TRACK_H

#include "core/abi/memory.h"
#include "core/integration/ode_curve.h"

/*
 * Pieces in order of time. Each holds from its own start to the next one's, so an event can cut a
 * step short. Start from all zeros with `size` set; to reuse it, set `count` to zero.
 */
typedef struct ode_track {
    buffer pieces;
    size_t count;
    size_t size; /* components in each piece */
} ode_track;

/* Adds a piece, and gives the place for its curves' terms, or null if memory has run out. */
double *phy_ode_track_add(ode_track *track, double time, double length,
                          const physim_allocator *allocator, physim_error *error);

/* The last piece that starts no later than `time`, or else the first. The track is not empty. */
size_t phy_ode_track_find(const ode_track *track, double time);

double phy_ode_track_start(const ode_track *track, size_t piece);

/* Every component of a piece at `time`, and their rates unless `rates` is null. */
void phy_ode_track_at(const ode_track *track, size_t piece, double time, double *state,
                      double *rates);

#endif
