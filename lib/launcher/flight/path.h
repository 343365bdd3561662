/* Reading a flight back from a launch, however it was solved. Times count from the release. */
#ifndef PHYSIM_LIB_LAUNCHER_PATH_H
#define PHYSIM_LIB_LAUNCHER_PATH_H

#include "launcher/release/record.h"

/* The orientation is relative to the one at release. */
physim_pose phy_launcher_flight_at(const physim_launcher_launch *launch, double time);

/* The rotation since the release, once the ball has turned by `angle` within an arc. */
physim_quat phy_launcher_arc_turn(const ball_arc *arc, double angle);

/* Fills in the flight's share of an account. */
void phy_launcher_account_flight(const physim_launcher_launch *launch,
                                 physim_launcher_energy *energy);

/* Fills in all of a roll but the time and the start. */
void phy_launcher_roll_begin(ball_roll *roll, const physim_launcher_rig *rig,
                             double rolling_resistance);

physim_pose phy_launcher_roll_at(const ball_roll *roll, double time);

/* Adds what the floor and the air take from the ball's velocity, up to a time. */
void phy_launcher_account_roll(const ball_roll *roll, double time, double mass,
                               physim_launcher_energy *energy);

#endif
