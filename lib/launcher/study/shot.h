/* One trial swing of an aim, steered toward the target if the heading is free. */
#ifndef PHYSIM_LIB_LAUNCHER_SHOT_H
#define PHYSIM_LIB_LAUNCHER_SHOT_H

#include "core/elementary.h"
#include "core/search.h"
#include "launcher/study/target.h"

typedef struct shot {
    physim_launcher_swing swing;
    bool landed;
    double overshoot; /* m past the target along the heading */
    double wide;      /* m to its left */
    double lever;     /* m from the launcher to the target, which turning acts through */
    double miss;      /* m from the target */
    double shortfall; /* m by which a ball that did not land stayed below the target */
    double flight_time;
} shot;

typedef struct shooter {
    const physim_launcher_rig *rig;
    physim_launcher_target target;
    bool steers;
    double first_heading;
    search job;
    physim_status status; /* the budget's, or the caller's wish to stop */
    shot nearest;
} shooter;

static inline bool shot_hits(const shooter *aim, const shot *trial)
{
    return trial->landed && trial->miss <= aim->target.tolerance;
}

/* The same direction as `heading`, within half a turn of `other` and a swing's limits. */
static inline double heading_near(double heading, double other)
{
    return heading - 2.0 * PI * lane_round((heading - lane_clamp(other, -96.0, 96.0)) / (2.0 * PI));
}

/* Fires `trial->swing` and fills in the rest. False means that the search must end. */
bool phy_launcher_shoot(shooter *aim, shot *trial);

/*
 * Where wind or a platform carries the ball farther than it is thrown, pointing at the target is no
 * guide. This searches `field` and the heading together from several starts, into `aim->nearest`.
 */
void phy_launcher_shoot_freely(shooter *aim, const schema_field *field, interval range,
                               const physim_launcher_swing *guess);

#endif
