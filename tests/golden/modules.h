/* Each module's scenes, and the hashes that they must give. */
#ifndef PHYSIM_TESTS_GOLDEN_MODULES_H
#define PHYSIM_TESTS_GOLDEN_MODULES_H

#include "golden/golden.h"

#include <physim/physim.h>
#include <stdbool.h>

typedef struct module {
    const char *name;
    uint32_t (*version)(void);
    uint32_t recorded_version;
    uint64_t recorded_hash;
    void (*scenes[5])(golden *run);
} module;

/*
 * When a model's hash changes, raise its model version and record both here. When only a search's
 * does, raise the search version.
 */
/* clang-format off */
static const module modules[] = {
#ifdef WITH_BILLIARDS
    {"billiards model", physim_billiards_model_version, 2, UINT64_C(0x92e0ee1a12be0c62),
     {golden_billiards_cushion, golden_billiards_shots, golden_billiards_rules}},
    {"billiards search", physim_billiards_search_version, 2, UINT64_C(0x96658268366c3473),
     {golden_billiards_aim, golden_billiards_fit, golden_billiards_player}},
#endif
#ifdef WITH_DISCGOLF
    {"discgolf model", physim_discgolf_model_version, 2, UINT64_C(0x8e6c25a8ee48fe21),
     {golden_discgolf_flights}},
    {"discgolf search", physim_discgolf_search_version, 2, UINT64_C(0x1cb564985d878774),
     {golden_discgolf_studies}},
#endif
#ifdef WITH_LAUNCHER
    {"launcher model", physim_launcher_model_version, 2, UINT64_C(0x00babe5f71863d52),
     {golden_launcher_launches}},
    {"launcher search", physim_launcher_search_version, 2, UINT64_C(0x02aea91ba57668a1),
     {golden_launcher_studies}},
#endif
    {0},
};
/* clang-format on */

static inline uint64_t hash_scenes(const module *part, const physim_runner *runner)
{
    golden run = {UINT64_C(0xcbf29ce484222325), runner};
    for (int i = 0; part->scenes[i]; i++)
        part->scenes[i](&run);
    return run.hash;
}

#endif
