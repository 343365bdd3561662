/* Each module's scenes, and the hash that they must give. */
#ifndef PHYSIM_TESTS_GOLDEN_MODULES_H
#define PHYSIM_TESTS_GOLDEN_MODULES_H

#include "golden/golden.h"

#include <physim/physim.h>
#include <stdbool.h>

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
     UINT64_C(0xf5ba3a2b1c6ca1ce),
     {golden_launcher_launches, golden_launcher_studies}},
#endif
    {0},
};

static inline uint64_t hash_scenes(const module *part, const physim_runner *runner)
{
    golden run = {UINT64_C(0xcbf29ce484222325), runner};
    for (int i = 0; part->scenes[i]; i++)
        part->scenes[i](&run);
    return run.hash;
}

#endif
