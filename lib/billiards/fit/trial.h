/* One recorded shot, how far a strike's simulation is from it, and the search for that strike. */
#ifndef PHYSIM_LIB_BILLIARDS_TRIAL_H
#define PHYSIM_LIB_BILLIARDS_TRIAL_H

#include "billiards/shot/shot.h"
#include "core/search/search.h"

#include <physim/billiards/fit.h>

/*
 * The unknowns of a strike. Speed and heading are the ball's and not the cue's, because a track
 * pins those down whatever the tip does.
 */
enum unknown {
    UNKNOWN_SPEED,
    UNKNOWN_HEADING,
    UNKNOWN_TIP_LEFT,
    UNKNOWN_TIP_UP,
    UNKNOWN_ELEVATION,
    UNKNOWN_TIME,
    UNKNOWN_COUNT
};

typedef struct trial {
    layout balls;
    physim_billiards_strike guess; /* with all that is held fixed */
    uint32_t vary;
    search_variable variables[UNKNOWN_COUNT]; /* one that is held has equal bounds */
    physim_track_point *points;               /* all seen */
    size_t count;
    size_t axes;       /* residuals for each point: 3 if any height was seen, else 2 */
    double last_time;  /* of the points */
    uint32_t used;     /* simulations, in a table's fit */
    search_point best; /* whose cost is the mean squared miss, in m^2; infinite until it is known */
} trial;

/* Readies a trial whose balls and points are in place. A null time is held at 0. */
void phy_trial_start(trial *shot, const physim_billiards_strike *guess, const double *time,
                     uint32_t vary);

physim_billiards_strike phy_trial_strike(const trial *shot, const double *x);

/* Simulates one trial on one table, over and over. For one thread at a time. */
typedef struct replay {
    const physim_billiards_table *table;
    const trial *trial;
    double horizon; /* s on the track's clock: later points are left out */
    size_t count;   /* of the points within it */
    physim_billiards_shot shot;
    search *job;
} replay;

/* Close it by releasing its shot. */
replay phy_replay_open(const physim_billiards_table *table, const trial *shot, search *job);

void phy_replay_set_horizon(replay *run, double horizon);

/* Fills `axes` residuals for each point within the horizon, for one simulation of the budget. */
physim_status phy_replay_residuals(replay *run, const double *x, double *residuals);

/* Least squares from `best`, within the horizon. It is the best so far, whatever the status. */
physim_status phy_replay_descend(replay *run, size_t iterations, search_point *best);

/* Scales. Far above the cushion solver's noise, and far below the distance between jumps. */
#define FIT_DIFFERENCE 1e-3

/*
 * Improves `shot->best`, and sets its cost on this table, with what is left of the job's budget.
 * Different seeds try different starts.
 */
physim_status phy_search_strike(search *job, const physim_billiards_table *table, trial *shot,
                                uint64_t seed);

#endif
