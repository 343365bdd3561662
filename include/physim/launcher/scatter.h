/**
 * @file
 * The chance that an imperfect swing hits its target.
 */
#ifndef PHYSIM_LAUNCHER_SCATTER_H
#define PHYSIM_LAUNCHER_SCATTER_H

#include <physim/launcher/aim.h>

PHYSIM_BEGIN_DECLS

/**
 * Adds normal noise to a swing many times, and reports where the ball first comes down.
 *
 * `noise` is zero but for its `size` and the standard deviation of each double that should vary.
 * The target's height replaces the swing's landing height, and a sample succeeds if it lands within
 * the target's radius. `samples` is null, or has room for `plan->count`.
 */
PHYSIM_API physim_status physim_launcher_scatter(
    const physim_launcher_rig *rig, const physim_launcher_swing *swing,
    const physim_launcher_swing *noise, const physim_launcher_target *target,
    const physim_scatter_plan *plan, physim_scatter_sample *samples, physim_scatter_report *report,
    size_t report_size, const physim_runner *runner, physim_error *error);

PHYSIM_END_DECLS

#endif
