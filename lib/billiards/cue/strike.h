/* The caller's strike. */
#ifndef PHYSIM_LIB_BILLIARDS_STRIKE_H
#define PHYSIM_LIB_BILLIARDS_STRIKE_H

#include "billiards/cue/tip.h"
#include "billiards/table/layout.h"

/* Radii. The furthest that the tip may touch from the ball's centre, as the cue sees it. */
#define MAX_TIP_OFFSET 0.9

extern const schema phy_strike_schema;

/* Checks the caller's strike, no longer than `room`, against its balls. Null is no strike. */
physim_status phy_strike_read(const physim_billiards_strike *given, size_t room,
                              const layout *balls, physim_billiards_strike *strike,
                              physim_error *error);

/* Whether the cue touches nothing but the cue ball. */
bool phy_cue_is_clear(const physim_billiards_table *table, const layout *balls,
                      const physim_billiards_strike *strike);

typedef struct elevation_search {
    double highest; /* rad */
    int bisections; /* of the last of its steps of one degree */
} elevation_search;

/* The lowest elevation from the strike's up at which the cue is clear, or NEVER. */
double phy_cue_lowest_elevation(const physim_billiards_table *table, const layout *balls,
                                const physim_billiards_strike *strike, elevation_search search);

#endif
