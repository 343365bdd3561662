/* One trial swing of an aim, steered toward the target if the heading is free. */
#ifndef PHYSIM_LIB_LAUNCHER_SHOT_H
#define PHYSIM_LIB_LAUNCHER_SHOT_H

#include "core/search.h"
#include "launcher/target.h"

typedef struct shot {
    physim_launcher_swing swing;
    bool landed;
    double overshoot; /* m past the target along the heading */
    double miss;      /* m from the target */
    double shortfall; /* m by which a ball that did not land stayed below the target */
    double flight_time;
} shot;

typedef struct shooter {
    const physim_launcher_rig *rig;
    physim_launcher_target target;
    bool steers;
    search job;
    physim_status status; /* the budget's, or the caller's wish to stop */
    shot nearest;
} shooter;

/* Fires `trial->swing` and fills in the rest. False means that the search must end. */
bool phy_launcher_shoot(shooter *aim, shot *trial);

#endif
