/* The launcher benchmarks' rigs and swings. */
#ifndef PHYSIM_BENCH_LAUNCHER_RIGS_H
#define PHYSIM_BENCH_LAUNCHER_RIGS_H

#include "harness/bench.h"

#include <physim/launcher.h>

static inline physim_launcher_rig_def preset_def(uint32_t kind)
{
    physim_error error;
    physim_launcher_rig_def def;
    require(physim_launcher_rig_def_preset(&def, sizeof def, kind, &error), &error);
    return def;
}

static inline physim_launcher_rig *rig_from(const physim_launcher_rig_def *def,
                                            const physim_allocator *allocator)
{
    physim_error error;
    physim_launcher_rig *rig;
    require(physim_launcher_rig_create(&rig, def, NULL, 0, allocator, &error), &error);
    return rig;
}

/* From between straight down and level behind, to a release 15° to 70° above the horizontal. */
static inline physim_launcher_swing random_swing(void)
{
    physim_launcher_swing swing;
    physim_launcher_swing_init(&swing, sizeof swing);
    swing.start_angle = bench_uniform(-180.0, -90.0) * DEGREES;
    swing.release_angle = bench_uniform(-70.0, -15.0) * DEGREES;
    swing.max_speed = bench_uniform(6.0, 100.0);
    return swing;
}

static inline void add_wind_and_spin(physim_launcher_swing *swing)
{
    swing->wind.x = bench_normal(3.0);
    swing->wind.y = bench_normal(3.0);
    swing->spin.y = bench_normal(60.0);
    swing->spin.z = bench_normal(30.0);
}

#endif
