/* The loop that the launcher's soaks share: one scene for each seed, in one launch. */
#ifndef PHYSIM_TESTS_LAUNCHER_SOAK_H
#define PHYSIM_TESTS_LAUNCHER_SOAK_H

#include "common/program.h"

#include <physim/launcher.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned long long soak_seed;

static inline void expect(bool holds, const char *claim)
{
    if (!holds)
        die("seed %llu: it is not so that %s", soak_seed, claim);
}

/* The arguments are COUNT [FIRST_SEED]. Returns the count. */
static inline unsigned long long soak_scenes(int argc, char **argv,
                                             void (*soak)(physim_launcher_launch *launch))
{
    if (argc < 2)
        die("usage: %s COUNT [FIRST_SEED]", argv[0]);
    unsigned long long count = strtoull(argv[1], NULL, 10);
    soak_seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 0;
    physim_error error;
    physim_launcher_launch *launch;
    require(physim_launcher_launch_create(&launch, NULL, &error), &error);
    for (unsigned long long i = 0; i < count; i++, soak_seed++)
        soak(launch);
    physim_launcher_launch_destroy(launch);
    return count;
}

#endif
