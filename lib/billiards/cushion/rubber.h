/*
 * Two effects of soft rubber that the paper's rigid point contact leaves out. Tracked shots show
 * both. They are small, so they are applied after the impact.
 */
#ifndef PHYSIM_LIB_CUSHION_RUBBER_H
#define PHYSIM_LIB_CUSHION_RUBBER_H

#include "billiards/cushion/friction.h"

/*
 * Rubber that grips is sheared along the cushion, and gives back a share of that friction impulse
 * as it recovers, as far as Coulomb's limit leaves room.
 */
static inline void rubber_recoil(const cushion_law *law, double shear_restitution, double impulse,
                                 double spin_z_before, cushion_motion *ball)
{
    /* Nothing but the nose's friction along the cushion changes the spin about z. */
    double friction = (ball->spin_z - spin_z_before) * (1.0 / (SPIN_GAIN * law->cos_nose));
    double room = lane_max(law->cushion_friction * impulse - fabs(friction), 0.0);
    double recoil = within(shear_restitution * friction, room);
    ball->vx -= recoil;
    ball->spin_y -= SPIN_GAIN * law->sin_nose * recoil;
    ball->spin_z += SPIN_GAIN * law->cos_nose * recoil;
}

/*
 * The ball sinks in, so it touches over a patch, which resists spin about the normal. The torque
 * levels off as friction does when the twist is fast, and fades with the twist when it is slow.
 */
static inline void rubber_resist_twist(const cushion_law *law, double twist_friction,
                                       double impulse, cushion_motion *ball)
{
    double twist = ball->spin_y * law->cos_nose + ball->spin_z * law->sin_nose;
    double loss = twist_friction * impulse * polar_of((vec2){twist, impulse}).direction.x;
    ball->spin_y -= loss * law->cos_nose;
    ball->spin_z -= loss * law->sin_nose;
}

#endif
