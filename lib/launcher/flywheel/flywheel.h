/* What other files need of a flywheel. */
#ifndef PHYSIM_LIB_LAUNCHER_FLYWHEEL_H
#define PHYSIM_LIB_LAUNCHER_FLYWHEEL_H

#include "launcher/release/record.h"

LANE_DECLARE(void, phy_launcher_release_flywheels,
             (void *groups, size_t count, physim_launcher_launch *record));

/* The greatest `wheel_speed` of a checked flywheel that does not fall short. */
double phy_launcher_flywheel_top_speed(const physim_launcher_rig *rig,
                                       const physim_launcher_flywheel *flywheel);

/* A mechanism's hooks. */
void phy_launcher_sample_fed_ball(const physim_launcher_launch *launch, double time,
                                  bool holds_ball, physim_launcher_state *state);
void phy_launcher_find_flywheel_loads(const physim_launcher_launch *launch,
                                      physim_launcher_loads *loads);
void phy_launcher_account_flywheel(const physim_launcher_launch *launch,
                                   physim_launcher_energy *energy);

#endif
