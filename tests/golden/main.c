/* Runs every module's scenes at each vector width and on threads, against the recorded hashes. */
#include "golden/golden.h"

#include <physim/physim.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct module {
    const char *name;
    uint32_t (*model_version)(void);
    uint32_t recorded_version;
    uint64_t recorded_hash;
    void (*scenes[5])(golden *run);
} module;

/* When the physics changes a hash, raise that module's model version and record both here. */
static const module modules[] = {
#ifdef WITH_BILLIARDS
    {"billiards",
     physim_billiards_model_version,
     1,
     UINT64_C(0x056586f642aecb4e),
     {golden_billiards_cushion, golden_billiards_shots, golden_billiards_aim,
      golden_billiards_fit}},
#endif
#ifdef WITH_DISCGOLF
    {"discgolf",
     physim_discgolf_model_version,
     1,
     UINT64_C(0xd946baada73f10f2),
     {golden_discgolf_flights, golden_discgolf_studies}},
#endif
#ifdef WITH_LAUNCHER
    {"launcher",
     physim_launcher_model_version,
     1,
     UINT64_C(0xb6b637b4bca8393c),
     {golden_launcher_launches, golden_launcher_studies}},
#endif
    {0},
};

static bool holds(const module *part, const physim_runner *runner)
{
    golden run = {UINT64_C(0xcbf29ce484222325), runner};
    for (int i = 0; part->scenes[i]; i++)
        part->scenes[i](&run);
    bool same = run.hash == part->recorded_hash && part->model_version() == part->recorded_version;
    printf("%-9s model %u, width %u%s: %016llx%s\n", part->name, (unsigned)part->model_version(),
           (unsigned)physim_runner_lanes(runner), runner->jobs ? " on threads" : "",
           (unsigned long long)run.hash, same ? "" : ", which is NOT the recorded one");
    return same;
}

int main(void)
{
    physim_pool *pool;
    if (physim_pool_create(&pool, 3, NULL, NULL) != PHYSIM_OK)
        return 1;
    bool all_hold = true;
    for (const module *part = modules; part->name; part++) {
        physim_runner runner;
        physim_runner_init(&runner, sizeof runner);
        size_t widest = physim_runner_lanes(NULL);
        for (runner.max_lanes = 1; runner.max_lanes <= widest; runner.max_lanes *= 2)
            all_hold &= holds(part, &runner);
        all_hold &= physim_pool_attach(pool, &runner, NULL) == PHYSIM_OK && holds(part, &runner);
    }
    physim_pool_destroy(pool);
    return all_hold ? 0 : 1;
}
