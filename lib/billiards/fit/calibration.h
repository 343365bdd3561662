/* The parts of a table's fit: its constants, and what each trial says about them. */
#ifndef PHYSIM_LIB_BILLIARDS_CALIBRATION_H
#define PHYSIM_LIB_BILLIARDS_CALIBRATION_H

#include "billiards/fit/trial.h"
#include "core/search/space.h"

enum {
    MAX_CONSTANTS = 13,
    ALL_CONSTANTS = 2 * PHYSIM_BILLIARDS_CONSTANT_CUSHION_TWIST - 1
};

/* The tables share the caller's shape, but for the walls, which know the nose's height. */
typedef struct constant_set {
    physim_billiards_table table;
    search_space space;                           /* in the table's definition */
    physim_billiards_table probes[MAX_CONSTANTS]; /* each with one constant nudged */
    double nudges[MAX_CONSTANTS];                 /* scales */
    size_t wall_bytes; /* of the block at `table.walls`, which holds the probes' too */
} constant_set;

/* `chosen` is any of physim_billiards_constant. Close the set even if this fails. */
physim_status phy_constants_open(constant_set *set, const physim_billiards_table *table,
                                 uint32_t chosen, physim_error *error);

static inline void constants_close(constant_set *set)
{
    memory_release(&set->table.allocator, set->table.walls, set->wall_bytes);
}

/* Moves each by `step` scales, within its range, and leaves in `step` how far that was. */
void phy_constants_move(constant_set *set, double *step);

typedef struct normal_equations {
    double curvature[MAX_CONSTANTS][MAX_CONSTANTS];
    double downhill[MAX_CONSTANTS];
    double follow[MAX_CONSTANTS][UNKNOWN_COUNT]; /* how the best strike moves with each constant */
} normal_equations;

/*
 * A trial costs the logarithm of its mean squared miss plus the square of `noise`, in m, so one
 * that misses by far more has little say. It takes one simulation, and one for each variable. On
 * failure, the equations are all zeros.
 */
physim_status phy_normal_equations_form(normal_equations *found, replay *run,
                                        const constant_set *constants, double noise);

/* The Gauss-Newton step for the constants that all the trials ask for. */
void phy_normal_equations_solve(const normal_equations *all, size_t count,
                                const constant_set *constants, double *step);

/*
 * The trials share the job's budget equally. Unless memory runs out, `fitted` and each trial's best
 * are the latest that go together.
 */
physim_status phy_calibrate(search *job, const physim_billiards_table *table, uint32_t chosen,
                            trial *trials, size_t count, physim_billiards_table_def *fitted);

#endif
