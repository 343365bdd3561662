/* The verbs, for any mechanism. A mechanism's public calls are these with its descriptor. */
#ifndef PHYSIM_LIB_LAUNCHER_LAUNCH_H
#define PHYSIM_LIB_LAUNCHER_LAUNCH_H

#include "launcher/release/record.h"

/* The solver behind every call. A single call runs it at one lane, with a record to fill. */
LANE_DECLARE(void, phy_launcher_solve_rows,
             (const mechanism *kind, const launch_row *rows, size_t count,
              physim_launcher_launch *record, double *cost));

/* Fills in the rows' summaries, on a kernel of at most `lanes`. At one lane, returns about how many
 * µs that took. */
static inline double phy_launcher_solve(const mechanism *kind, const launch_row *rows, size_t count,
                                        size_t lanes)
{
    /* A narrower kernel is quicker if it has room, but SSE2's two lanes are slower than AVX2's
     * four. */
    lanes = count <= 1 ? 1 : count <= 4 && lanes > 4 ? 4 : lanes;
    double cost = 0.0;
    LANE_PICK(phy_launcher_solve_rows, lanes)(kind, rows, count, NULL, &cost);
    return cost;
}

/* Explains a summary whose status is PHYSIM_BUDGET_SPENT, and returns that. */
physim_status phy_launcher_fail_unfinished(physim_error *error);

physim_status phy_launcher_simulate(physim_launcher_launch *launch, const mechanism *kind,
                                    const physim_launcher_rig *rig, const void *given,
                                    physim_error *error);

/* A batch call's arguments. Its rows share a `rig`, or have one each of `rigs` or of `defs`. */
typedef struct launch_batch {
    const mechanism *kind;
    const void *inputs;
    size_t input_stride, count;
    physim_launcher_summary *summaries;
    size_t summary_stride;
    const physim_launcher_rig *rig;
    const physim_launcher_rig *const *rigs;
    const physim_launcher_rig_def *defs;
    size_t def_stride;
    size_t lanes; /* which the batch sets */
} launch_batch;

/* Checks all but those three. */
physim_status phy_launcher_batch(launch_batch *call, const physim_runner *runner,
                                 physim_error *error);

/* For a launch that is not empty. The time is clamped to its duration. */
physim_launcher_state phy_launcher_state_at(const physim_launcher_launch *launch, double time);

/* How to sample one kind of state, which is `size` bytes long. */
typedef struct state_reader {
    const mechanism *kind; /* null for any */
    size_t size;
    void (*read)(const physim_launcher_launch *launch, double time, void *state);
} state_reader;

enum {
    STATE_MAX_SIZE = 256
};

physim_status phy_launcher_sample(const physim_launcher_launch *launch, const state_reader *reader,
                                  double time, void *state, size_t size, physim_error *error);

physim_status phy_launcher_sample_many(const physim_launcher_launch *launch,
                                       const state_reader *reader, const double *times,
                                       size_t count, void *states, size_t stride,
                                       physim_error *error);

#endif
