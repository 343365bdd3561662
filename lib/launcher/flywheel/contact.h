/* How the wheel and the ball act on each other, as each of the two contacts slips or grips. */
#ifndef PHYSIM_LIB_LAUNCHER_CONTACT_H
#define PHYSIM_LIB_LAUNCHER_CONTACT_H

#include "launcher/flywheel/wheel.h"

/* A speed whose rate is `gearing` dω/dt + `drift`. */
typedef struct follower {
    lane gearing, drift;
} follower;

/* What the ball does to the wheel, and the wheel to the slips, while each slips or grips. */
typedef struct wheel_contact {
    lane inertia, load; /* kg·m² with what turns with it, and N·m of friction in all */
    follower lead, other;
} wheel_contact;

/* Whether a slip that has ended stays so, with the drive's `torque` and no overshoot. */
ALWAYS_INLINE lane_mask keeps_grip(const wheel_contact *slipping, follower slip, lane torque,
                                   lane_mask is_up_to_speed)
{
    lane surplus = lane_select(is_up_to_speed, lane_of(0.0), torque - slipping->load);
    return slip.gearing * surplus + slip.drift * slipping->inertia <= 0.0;
}

ALWAYS_INLINE wheel_contact contact_of(const wheel_model *wheel, const wheel_state *state,
                                       lane torque)
{
    const lane c = wheel->ratio, kappa = wheel->ball_inertia, lever = wheel->lever;
    lane_mask is_up_to_speed = state->speed >= wheel->set_speed;
    lane pull = wheel->friction * lever;
    lane kick = 2.0 * wheel->friction / wheel->ball_mass;
    lane ball = wheel->ball_mass * square(lever);
    wheel_contact contact = {wheel->inertia,
                             wheel->bearing_friction + pull * (1.0 + c),
                             {lever, -kick},
                             {c * lever, -kick}};

    /* Rolling on the other surface, the ball takes F₂ = (f (1 - κ) + κ m c du/dt) / (1 + κ). */
    lane share = 1.0 / (1.0 + kappa);
    lane_mask rolls =
        (state->other_slip <= 0.0) & keeps_grip(&contact, contact.other, torque, is_up_to_speed);
    wheel_contact rolling = {
        .inertia = wheel->inertia + ball * square(c) * kappa * share,
        .load = wheel->bearing_friction + pull * (1.0 + c * (1.0 - kappa) * share),
        .lead = {lever * (1.0 + c - 2.0 * c * kappa * share), -2.0 * kick * share},
    };
    assign_where(rolls, &contact, &rolling, sizeof contact);

    lane_mask grips = rolls & (state->lead_slip <= 0.0) &
                      keeps_grip(&contact, contact.lead, torque, is_up_to_speed);
    lane carried = 0.25 * ball * (square(1.0 + c) + kappa * square(1.0 - c));
    wheel_contact gripping = {.inertia = wheel->inertia +
                                         lane_select(state->has_ball, carried, lane_of(0.0)),
                              .load = wheel->bearing_friction};
    assign_where(grips | mask_not(state->has_ball), &contact, &gripping, sizeof contact);
    return contact;
}

#endif
