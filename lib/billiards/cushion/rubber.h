/*
 * Effects of soft rubber that the paper's rigid point contact leaves out. They are small, so they
 * are applied after the impact.
 */
#ifndef PHYSIM_LIB_CUSHION_RUBBER_H
#define PHYSIM_LIB_CUSHION_RUBBER_H

#include "billiards/cushion/friction.h"

/*
 * m/s. At this speed into it, a nose of shear restitution 1 would lose half of its tilt. It is not
 * measured: it lets a rolling pool ball hop from about 4 m/s, and by 5 mm at 5 m/s.
 */
#define FLATTENING_SPEED 2.4

/* J/kg. */
static inline double cushion_motion_energy(const cushion_motion *m)
{
    return 0.5 *
           (vec3_length_squared(m->velocity) + (1.0 / SPIN_GAIN) * vec3_length_squared(m->spin));
}

/*
 * How fast a ball that was held on the cloth rises afterwards. The nose presses it down, and the
 * friction of its topspin lifts it; the cloth takes what is left downward, but cannot pull. A hard
 * hit flattens a soft nose, which then presses less.
 */
static inline double rubber_lift(const cushion_law *law, double shear_restitution, double impulse,
                                 const cushion_motion *before, const cushion_motion *m)
{
    /* The nose's friction down its tangent plane, from the changes along y and about x. */
    double friction = (m->velocity.y - before->velocity.y + law->cos_nose * impulse -
                       (1.0 / SPIN_GAIN) * (m->spin.x - before->spin.x)) /
                      (1.0 + law->sin_nose);
    double flattening = 1.0 + shear_restitution * before->velocity.y * (1.0 / FLATTENING_SPEED);
    double rise =
        before->velocity.z - law->cos_nose * friction - impulse * law->sin_nose / flattening;
    if (rise <= 0.0)
        return 0.0;
    double spare = 2.0 * (cushion_motion_energy(before) - cushion_motion_energy(m));
    return lane_min(rise, sqrt(lane_max(spare, 0.0)));
}

/*
 * Rubber that grips is sheared along the cushion, and gives back a share of that friction impulse
 * as it recovers, as far as Coulomb's limit leaves room. It cannot give energy that the impact
 * never took.
 */
static inline void rubber_recoil(const cushion_law *law, double shear_restitution, double impulse,
                                 const cushion_motion *before, cushion_motion *m)
{
    /* Nothing but the nose's friction along the cushion changes the spin about z. */
    double friction = (m->spin.z - before->spin.z) * (1.0 / (SPIN_GAIN * law->cos_nose));
    double room = lane_max(law->cushion_friction * impulse - fabs(friction), 0.0);
    double recoil = within(shear_restitution * friction, room);
    cushion_motion after = *m;
    after.velocity.x -= recoil;
    after.spin.y -= SPIN_GAIN * law->sin_nose * recoil;
    after.spin.z += SPIN_GAIN * law->cos_nose * recoil;
    if (cushion_motion_energy(&after) <= cushion_motion_energy(before))
        *m = after;
}

/*
 * The ball sinks in, so it touches over a patch, which resists spin about the normal. The torque
 * levels off as friction does when the twist is fast, and fades with the twist when it is slow.
 */
static inline void rubber_resist_twist(const cushion_law *law, double twist_friction,
                                       double impulse, cushion_motion *m)
{
    double twist = m->spin.y * law->cos_nose + m->spin.z * law->sin_nose;
    double loss = twist_friction * impulse * polar_of((vec2){twist, impulse}).direction.x;
    m->spin.y -= loss * law->cos_nose;
    m->spin.z -= loss * law->sin_nose;
}

#endif
