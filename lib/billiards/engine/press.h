/* Lasting contact: what the engine keeps between steps, and what one step works on. */
#ifndef PHYSIM_LIB_BILLIARDS_PRESS_H
#define PHYSIM_LIB_BILLIARDS_PRESS_H

#include "billiards/engine/events.h"

/* For a ball's `press_slot`: it has had its step, and other islands of this instant leave it alone.
 */
#define STEPPED (NOBODY - 1)

/* A contact that a step holds. One of its balls keeps it. */
typedef struct hold {
    uint32_t other_ball, wall; /* one is NOBODY */
    bool is_reported;
    bool bears_force;
    double push; /* the normal impulse on the other */
    vec3 rub;    /* the tangential one */
    double step; /* s, over which they act */
} hold;

/* The hold that a ball keeps on another ball or on a wall, or null. */
static inline const hold *own_hold(const engine *e, uint32_t index, uint32_t other_ball,
                                   uint32_t wall_index)
{
    const island_link *island = &e->balls[index].island;
    for (size_t i = 0; i < island->hold_count; i++) {
        const hold *h = (const hold *)e->holds.data + island->first_hold + i;
        if (h->other_ball == other_ball && h->wall == wall_index)
            return h;
    }
    return NULL;
}

/* The same, whichever ball keeps it. */
static inline const hold *find_hold(const engine *e, uint32_t index, uint32_t other_ball,
                                    uint32_t wall_index)
{
    const hold *found = own_hold(e, index, other_ball, wall_index);
    return found || other_ball == NOBODY ? found : own_hold(e, other_ball, index, NOBODY);
}

/* Undoes a ball's ring, and adds its balls to `loosened`. A ball in no ring is added alone. */
void phy_island_loosen(engine *e, uint32_t index);

/* Room for `count` more holds, or null if memory ran out. It may move those that the balls keep. */
hold *phy_island_add_holds(engine *e, size_t count);

/* m/s. No faster contact is treated as lasting, unless its impacts pile up without end. */
#define PRESSING_SPEED 0.05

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
    bool spreads; /* it has looked for the balls that it touches */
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
 * Fills `press` with a ball and all that it touches no faster than `speed_limit`, and loosens their
 * islands. `table` stands for the walls, and must last through the step.
 */
void phy_press_gather(engine *e, uint32_t index, double speed_limit, body *table);

/*
 * Changes the pressers' `end` so that nothing closes faster than it may, with Coulomb friction
 * against the slips that are left. The supports' impulses go in as a guess.
 */
void phy_press_solve(engine *e);

/* Gathers an island, and gives its balls their motions for one step. */
void phy_press_step_island(engine *e, uint32_t index, double speed_limit);

#endif
