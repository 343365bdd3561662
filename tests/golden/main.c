/*
 * golden_hashes [--one-lane]: runs every module's scenes at each vector width and on threads, or at
 * width 1 alone, against the recorded hashes.
 */
#include "golden/modules.h"

#include <stdio.h>
#include <string.h>

static bool holds(const module *part, const physim_runner *runner)
{
    uint64_t hash = hash_scenes(part, runner);
    bool same = hash == part->recorded_hash && part->version() == part->recorded_version;
    printf("%-16s version %u, width %u%s: %016llx%s\n", part->name, (unsigned)part->version(),
           (unsigned)physim_runner_lanes(runner), runner->jobs ? " on threads" : "",
           (unsigned long long)hash, same ? "" : ", which is NOT the recorded one");
    return same;
}

int main(int argc, char **argv)
{
    bool is_one_lane = argc > 1 && strcmp(argv[1], "--one-lane") == 0;
    physim_pool *pool;
    if (physim_pool_create(&pool, 3, NULL, NULL) != PHYSIM_OK)
        return 1;
    bool all_hold = true;
    for (const module *part = modules; part->name; part++) {
        physim_runner runner;
        physim_runner_init(&runner, sizeof runner);
        size_t widest = is_one_lane ? 1 : physim_runner_lanes(NULL);
        for (runner.max_lanes = 1; runner.max_lanes <= widest; runner.max_lanes *= 2)
            all_hold &= holds(part, &runner);
        if (!is_one_lane)
            all_hold &=
                physim_pool_attach(pool, &runner, NULL) == PHYSIM_OK && holds(part, &runner);
    }
    physim_pool_destroy(pool);
    return all_hold ? 0 : 1;
}
