/* Ways to run a long call, none of which may change its result. */
#ifndef PHYSIM_TESTS_DISCGOLF_RUNNERS_H
#define PHYSIM_TESTS_DISCGOLF_RUNNERS_H

#include "common/program.h"
#include "support/backward.h"

typedef struct runner_set {
    physim_pool *pool; /* destroy it afterwards */
    physim_runner runners[4];
} runner_set;

/* One lane, two lanes, tasks in reverse, and three threads. */
static inline runner_set make_runners(void)
{
    physim_error error;
    runner_set set;
    for (size_t i = 0; i < LENGTH(set.runners); i++)
        physim_runner_init(&set.runners[i], sizeof *set.runners);
    set.runners[0].max_lanes = 1;
    set.runners[1].max_lanes = 2;
    set.runners[2].parallel_for = run_backward;
    require(physim_pool_create(&set.pool, 3, NULL, &error), &error);
    require(physim_pool_attach(set.pool, &set.runners[3], &error), &error);
    return set;
}

static inline int32_t always_cancel(void *user, double fraction)
{
    (void)user;
    return fraction >= 0.0;
}

static inline physim_runner cancelling_runner(void)
{
    physim_runner runner;
    physim_runner_init(&runner, sizeof runner);
    runner.progress = always_cancel;
    return runner;
}

/* A course's wind callback that breaks its contract. */
static inline void broken_wind(void *user, const physim_vec3 *position, double time,
                               physim_vec3 *wind)
{
    (void)user;
    (void)time;
    *wind = (physim_vec3){position->x > 10.0 ? 1e9 : 0.0, 0.0, 0.0};
}

#endif
