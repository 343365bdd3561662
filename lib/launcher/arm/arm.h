/* Following an arm step by step, as it turns one way. */
#ifndef PHYSIM_LIB_LAUNCHER_ARM_H
#define PHYSIM_LIB_LAUNCHER_ARM_H

#include "launcher/arm/motion.h"

#define ARM_STEP_COST 0.14 /* µs */

typedef struct arm_run {
    arm_model arm;
    lane_mask running;
    lane floor_travel, release_travel;
    lane time_limit, release_delay, release_time;

    lane time, travel, speed;
    lane_mask holds_limit, lost_limit; /* when it last met the ideal drive's limit */
    lane steps, event_count;
    lane outcome; /* as it stands so far */
} arm_run;

/* Takes up to RUNS_AT_ONCE runs to their ends. A single one may have a `record`. */
void LANE_NAME(phy_launcher_arm_follow)(arm_run *runs, size_t count,
                                        physim_launcher_launch *record);

LANE_DECLARE(void, phy_launcher_release_swings,
             (void *groups, size_t count, physim_launcher_launch *record));

#endif
