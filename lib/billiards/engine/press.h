/*
 * Lasting contact: a ball whose spin drives it against another ball or a cushion, one that rolls
 * round a curved wall, or one that lies on top of others.
 *
 * All pressing balls advance together in steps of a few milliseconds. A step finds the contact
 * forces and gives each ball a motion of constant acceleration, which the engine forecasts like any
 * other, except for the contacts that the step holds. Only the start of a contact is an event.
 */
#ifndef PHYSIM_LIB_BILLIARDS_PRESS_H
#define PHYSIM_LIB_BILLIARDS_PRESS_H

#include "billiards/engine/engine.h"

/* How the cloth holds a ball up. */
typedef struct footing {
    bool exists;
    bool resists_rolling; /* a sliding ball feels sliding friction only */
    double gap;
    double most_closing; /* m/s that may be left, to use up the gap */
    vec3 kick, turn;     /* what it has added to the ball's velocity and spin */
} footing;

/* A member of the engine's `press`. */
typedef struct presser {
    body start, end; /* of the step. Until the forces are found, `end` is the ball now. */
    footing footing;
    uint32_t ball;
    uint32_t first_support, end_support;
    bool is_held; /* by a force from a ball or a wall */
} presser;

/* A contact of the engine's `press`: between a ball and another ball or a wall. */
typedef struct support {
    uint32_t ball;
    uint32_t other_ball, wall; /* one is NOBODY */
    body *a, *b;
    vec3 normal; /* from a to b */
    double gap;
    double hollow; /* see wall_approach */
    double most_closing;
    double mass; /* reduced */
    double friction;

    double push; /* the normal impulse on b */
    vec3 rub;    /* the tangential one */
    double step; /* s, over which they act */
    bool is_reported;
} support;

static inline presser *pressers_of(const contact_set *set)
{
    return set->members.data;
}

static inline support *supports_of(const contact_set *set)
{
    return set->contacts.data;
}

/*
 * Fills `press` from the balls that `earlier_press` held, the ones `joining`, and all that they
 * touch. `table` stands for the walls, and must last through the step.
 */
void phy_press_gather(engine *e, const meeting *joining, body *table);

/* The same contact in the step before, or null. */
const support *phy_press_find_earlier(const engine *e, const support *s);

/*
 * Changes the pressers' `end` so that nothing closes faster than it may, with Coulomb friction
 * against the slips that are left. The supports' impulses go in as a guess.
 */
void phy_press_solve(engine *e);

#endif
