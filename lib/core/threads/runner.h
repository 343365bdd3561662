/* Spreading rows of work over the caller's job system, with progress and cancellation. */
#ifndef PHYSIM_LIB_RUNNER_H
#define PHYSIM_LIB_RUNNER_H

#include "core/abi/error.h"

#include <physim/core/runner.h>

/* Checks the caller's runner, or null, into `runner`, whose max_lanes is the width to use. */
physim_status phy_runner_read(const physim_runner *given, physim_runner *runner,
                              physim_error *error);

/* Reports progress, and gives PHYSIM_CANCELLED if the caller wants to stop. */
physim_status phy_runner_report(const physim_runner *runner, double fraction, physim_error *error);

/*
 * Computes rows `first` to `end - 1`, every one of them even if some fail, and returns the first
 * failure. It runs beside other ranges, and may be called again on the same range.
 */
typedef physim_status (*row_range)(void *context, size_t first, size_t end, physim_error *error);

/*
 * Computes `count` rows in ranges that start at multiples of `grain`, the fewest rows that are
 * worth handing to a thread (some tens of microseconds). Returns the first row's failure, whatever
 * order they ran in, or PHYSIM_CANCELLED with the later rows not computed.
 */
physim_status phy_run_rows(const physim_runner *runner, size_t count, size_t grain, row_range rows,
                           void *context, physim_error *error);

#endif
