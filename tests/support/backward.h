/* A job system that runs its tasks last to first, as no simple loop would have them. */
#ifndef PHYSIM_TESTS_BACKWARD_H
#define PHYSIM_TESTS_BACKWARD_H

#include <physim/core.h>

/* `jobs` is null, or a size_t that counts the tasks. */
static inline void run_backward(void *jobs, physim_task task, void *context, size_t count)
{
    if (jobs)
        *(size_t *)jobs += count;
    while (count > 0)
        task(context, --count);
}

#endif
