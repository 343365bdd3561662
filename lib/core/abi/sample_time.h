/* The times at which a result is sampled. Any number will do: each is clamped to the motion. */
#ifndef PHYSIM_LIB_SAMPLE_TIME_H
#define PHYSIM_LIB_SAMPLE_TIME_H

#include "core/abi/strided.h"

#include <math.h>

static inline physim_status check_time(double time, physim_error *error)
{
    return check_range(time, -INFINITY, INFINITY, "time", "s", error);
}

static inline physim_status check_times(const double *times, size_t count, physim_error *error)
{
    TRY(check_array(times, sizeof *times, count, "times", error));
    for (size_t i = 0; i < count; i++)
        TRY_AT(i, error, check_range(times[i], -INFINITY, INFINITY, "times", "s", error));
    return PHYSIM_OK;
}

#endif
