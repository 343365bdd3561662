/*
 * What the library needs to know of a mechanism. Each one ends in a release, which is the ball's
 * position, velocity and spin at a time, and one flight takes it from there. A bare toss is the
 * mechanism that releases at once.
 */
#ifndef PHYSIM_LIB_LAUNCHER_MECHANISM_H
#define PHYSIM_LIB_LAUNCHER_MECHANISM_H

#include "core/threads/dispatch.h"
#include "launcher/rig/rig.h"

/* Checked and full-sized. */
typedef struct launch_row {
    const physim_launcher_rig *rig;
    const void *input;
    physim_launcher_summary *summary;
} launch_row;

/* Any mechanism's input. Each starts with its `size` and its `bounces`. */
typedef union launch_input {
    physim_launcher_swing swing;
    physim_launcher_toss toss;
    physim_launcher_flywheel flywheel;
    physim_launcher_trebuchet trebuchet;
} launch_input;

/*
 * Takes `count` launch_groups of its own width to their release. Only a single call has a `record`,
 * and its kernel has one lane.
 */
typedef void release_kernel(void *groups, size_t count, physim_launcher_launch *record);

LANE_DECLARE(void, phy_launcher_release_tosses,
             (void *groups, size_t count, physim_launcher_launch *record));

typedef struct mechanism {
    const schema *schema; /* of its input */
    const char *plural;   /* an array of inputs, in messages */
    /* As schema_view(), with all that the table cannot check. */
    const void *(*view)(const physim_launcher_rig *rig, const void *given, size_t room, void *spare,
                        physim_error *error);
    release_kernel *kernels[8 + 1]; /* by width */

    size_t record_size; /* bytes that it keeps in a launch */

    /* The rest may be null. This records what follows the release; false means out of steps. */
    bool (*follow_through)(physim_launcher_launch *launch);
    /* Fills in its own part of a zeroed state, and the ball's pose if it `holds_ball`. */
    void (*sample)(const physim_launcher_launch *launch, double time, bool holds_ball,
                   physim_launcher_state *state);
    /* The ball's orientation at the release. Null stands for no rotation. */
    physim_quat (*release_orientation)(const physim_launcher_launch *launch);
    /* These fill in their share of a zeroed report. */
    void (*find_loads)(const physim_launcher_launch *launch, physim_launcher_loads *loads);
    void (*account)(const physim_launcher_launch *launch, physim_launcher_energy *energy);
} mechanism;

extern const mechanism phy_launcher_arm, phy_launcher_flywheel, phy_launcher_toss,
    phy_launcher_trebuchet;

/* A mechanism's `view`, of a rig that may be null. */
static inline const void *input_view(const mechanism *kind, const physim_launcher_rig *rig,
                                     const void *given, size_t room, launch_input *spare,
                                     physim_error *error)
{
    return check_present(rig, "rig", error) == PHYSIM_OK
               ? kind->view(rig, given, room, spare, error)
               : NULL;
}

#endif
