/* Checking a throw, and turning its angles into vectors. */
#ifndef PHYSIM_DISCGOLF_LIB_THROW_H
#define PHYSIM_DISCGOLF_LIB_THROW_H

#include "core/abi/schema.h"
#include "discgolf/contact/body.h"

#include <physim/discgolf/flight.h>

#define FASTEST_THROW 100.0 /* m/s */
#define FASTEST_SPIN 1000.0 /* rad/s */

/* The limits of each field alone. */
extern const schema phy_disc_throw_schema;

/*
 * The caller's throw, full-sized and fit for this disc and course: `given` itself, or a copy in
 * `spare`. It may be no longer than `room`. Null means PHYSIM_INVALID. No argument but `given` and
 * `error` may be null.
 */
const physim_discgolf_throw *phy_disc_throw_view(const physim_discgolf_disc *disc,
                                                 const physim_discgolf_course *course,
                                                 const physim_discgolf_throw *given, size_t room,
                                                 physim_discgolf_throw *spare, physim_error *error);

/* The disc as it leaves the hand. `left` gets the level direction to the left of the heading. */
void phy_disc_release(const physim_discgolf_throw *toss, body *disc, physim_vec2 *left);

#endif
