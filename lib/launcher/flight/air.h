/* The air's force on a ball in flight. */
#ifndef PHYSIM_LIB_LAUNCHER_AIR_H
#define PHYSIM_LIB_LAUNCHER_AIR_H

#include "launcher/release/group.h"
#include "launcher/rig/sphere_drag.h"

typedef struct air_model {
    vec3 wind;
    vec3 spin_axis;
    lane gravity;
    lane drag, lift, spin_decay; /* 1/m: each coefficient times ρA / 2m */
    lane radius;
    lane_mask follows_curve;
    lane reynolds_by_speed, criticality_by_speed, crisis_share;
    lane viscous_drag; /* 1/s for each unit of Cd Re */
} air_model;

/* All but the spin's axis, for the rigs in `rows`. */
static inline void air_model_set(air_model *air, const launch_row *rows, vec3 wind)
{
    lane air_factor = RIG(rows, air_factor);
    air->wind = wind;
    air->gravity = RIG(rows, def.gravity);
    air->drag = air_factor * RIG(rows, def.ball_drag);
    air->lift = air_factor * RIG(rows, def.ball_lift);
    air->spin_decay = air_factor * RIG(rows, def.ball_spin_decay);
    air->radius = RIG(rows, def.ball_radius);
    air->follows_curve = RIG_COUNT(rows, def.drag_model) > 0.0;
    air->reynolds_by_speed = air->viscous_drag = lane_of(0.0);
    air->criticality_by_speed = air->crisis_share = lane_of(0.0);
    if (!lane_any(air->follows_curve))
        return;
    air->reynolds_by_speed =
        2.0 * air->radius * RIG(rows, def.air_density) / RIG(rows, def.air_viscosity);
    air->follows_curve &= air->reynolds_by_speed > 1e-100;
    air->viscous_drag = air->drag / air->reynolds_by_speed;
    air->criticality_by_speed = air->reynolds_by_speed / RIG(rows, def.crisis_reynolds);
    air->crisis_share = RIG(rows, def.crisis_drag);
}

/* The air's acceleration of a ball that moves through it at u is turning (axis × u) - slowing u. */
typedef struct air_effect {
    lane slowing, turning; /* 1/s */
} air_effect;

/* Never quite zero, so that it may divide. */
ALWAYS_INLINE lane airspeed_of(vec3 flow)
{
    return lane_sqrt(vec3_length_squared(flow) + 1e-100);
}

/* The lift coefficient is ball_lift S / (1 + 2S), with S the surface's speed over the airspeed. */
ALWAYS_INLINE air_effect air_effect_at(const air_model *air, lane airspeed, lane surface_speed,
                                       bool any_curve)
{
    lane slowing = air->drag * airspeed;
    if (any_curve) {
        lane crisis = crisis_factor(air->criticality_by_speed * airspeed, air->crisis_share);
        lane curve = sphere_drag(air->reynolds_by_speed * airspeed);
        slowing = lane_select(air->follows_curve, air->viscous_drag * curve * crisis, slowing);
    }
    return (air_effect){slowing,
                        air->lift * (surface_speed * airspeed) / (airspeed + 2.0 * surface_speed)};
}

#endif
