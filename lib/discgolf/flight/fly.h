/* Simulation with no checks, for searches that have checked their own input. */
#ifndef PHYSIM_DISCGOLF_FLIGHT_FLY_H
#define PHYSIM_DISCGOLF_FLIGHT_FLY_H

#include "discgolf/motion/record.h"

/* Frees what a flight holds, but not the struct, which may be on the stack. */
void phy_disc_flight_clear(physim_discgolf_flight *flight);

/* Checks that a flight is there and has been simulated. */
physim_status phy_disc_check_flight(const physim_discgolf_flight *flight, physim_error *error);

/*
 * One throw, recorded in `flight` unless that is null. It must be as phy_disc_throw_view() would
 * pass it, except that a release under the ground lands at once. The course may be null.
 */
physim_discgolf_summary phy_disc_fly(physim_discgolf_flight *flight,
                                     const physim_discgolf_disc *disc,
                                     const physim_discgolf_course *course,
                                     const physim_discgolf_throw *toss, physim_error *error);

#endif
