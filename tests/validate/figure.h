/* Printing a measured figure beside its limit. */
#ifndef PHYSIM_TESTS_FIGURE_H
#define PHYSIM_TESTS_FIGURE_H

#include <stdbool.h>
#include <stdio.h>

/* Returns whether the figure holds, which NaN never does. */
static inline bool figure_at_most(const char *name, double value, double limit)
{
    bool holds = value <= limit;
    printf("%-5s %s: %.4g (limit %g)\n", holds ? "ok" : "MISS", name, value, limit);
    return holds;
}

#endif
