/* What a rigid disc carries from step to step. rigid.c has the loop. */
#ifndef PHYSIM_DISCGOLF_MOTION_RIGID_STEPPER_H
#define PHYSIM_DISCGOLF_MOTION_RIGID_STEPPER_H

#include "discgolf/contact/collider.h"
#include "discgolf/contact/shapes.h"
#include "discgolf/motion/rigid.h"

/* s */
#define LONGEST_FLYING_STEP 0.012
#define LONGEST_STEP 0.025 /* once it has touched something */
#define LONGEST_ROLLING_STEP 0.06

typedef struct rigid_stepper {
    simulation *run;
    local_wind air;
    const curve_piece *piece;
    body_loads load;
    double owed; /* s of the last drift for which the disc has not been kicked yet */
    bool has_moved, in_foliage, in_chains;
    double to_twig;     /* the depth of foliage, in mean free paths, before the next */
    bool supported;     /* in the last step */
    bool steady;        /* it rolls with no nutation to speak of */
    precession follows; /* over the coming step */
    double held_at;     /* when it last was */
    double rolling;     /* s on its edge, without a break */
    uint32_t motion;    /* the last roll or slide that was logged, or else rest */
    double keyed_at;    /* when the last key was recorded */
    body still;         /* the pose that it has stayed close to, */
    double still_from;  /* and since when */
    contact_set around; /* last, since it is large and need not be zeroed */
} rigid_stepper;

/* 1/s². Nutation and tumbling bend the rim's path, with this acceleration per metre of radius. */
static inline double swerve(double tilt_rate, double nutation)
{
    return tilt_rate * (nutation + tilt_rate);
}

static inline void simulation_bounce(simulation *run, const contact_point *at)
{
    const physim_discgolf_surface *surface = &run->course->surfaces[at->material];
    double dwell = phy_disc_bounce(&run->now, &run->world.shape, at, surface,
                                   lane_max(run->dwells_until - run->time, 0.0));
    if (surface->drag > 0.0)
        run->dwells_until = run->time + dwell;
    if (run->touched && run->last_event.time == run->time)
        run->event_energy = simulation_energy(run);
}

static inline double longest_step(const rigid_stepper *t)
{
    return t->steady ? LONGEST_ROLLING_STEP : t->run->touched ? LONGEST_STEP : LONGEST_FLYING_STEP;
}

/* Adds a key for a motion at the present time. */
static inline void record_body(rigid_stepper *t, const body *disc)
{
    t->keyed_at = t->run->time;
    if (t->run->record && !t->run->ended) {
        key motion = key_of(disc, t->run->time);
        simulation_record(t->run, &motion);
    }
}

/* Logs an entry into foliage or chains, and deals their blows. Returns whether there was one. */
bool phy_disc_meet_soft(rigid_stepper *t);

/* Drags the disc through foliage and chains for `time` seconds. */
void phy_disc_drag_soft(rigid_stepper *t, double time);

/* The next step's length, given the rates in rad/s at which the axis tilts and would circle. */
double phy_disc_choose_step(const rigid_stepper *t, double tilt_rate, double nutation);

/* Keeps every gap from closing past 0 in the coming step. Returns the touch that bears most. */
const contact_point *phy_disc_support(rigid_stepper *t, double step);

/* Follows the disc between flying, rolling and sliding. Returns whether anything changed. */
bool phy_disc_update_phase(rigid_stepper *t, const contact_point *bearing, double step);

bool phy_disc_has_stopped(rigid_stepper *t, const contact_point *bearing);

#endif
