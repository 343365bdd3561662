/* Checking a swing. */
#ifndef PHYSIM_LIB_LAUNCHER_SWING_H
#define PHYSIM_LIB_LAUNCHER_SWING_H

#include "launcher/rig/rig.h"

/* rad between the start and the release. */
#define SHORTEST_SWING 1e-9

extern const schema phy_launcher_swing_schema;

/* 1 if the angle rises, else -1. */
static inline double swing_direction(const physim_launcher_swing *swing)
{
    return copysign(1.0, swing->release_angle - swing->start_angle);
}

const void *phy_launcher_view_swing(const physim_launcher_rig *rig, const void *given, size_t room,
                                    void *spare, physim_error *error);

#endif
