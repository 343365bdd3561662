/*
 * The parts of an aim. A line is a launch, a hyzer and a nose angle: the shape of a shot, before it
 * has the power and the heading to reach. An aim works from one line after another.
 */
#ifndef PHYSIM_DISCGOLF_SEARCH_LINE_H
#define PHYSIM_DISCGOLF_SEARCH_LINE_H

#include "discgolf/search/target.h"

/* What all of an aim's lines share. */
typedef struct aim_plan {
    challenge task;
    physim_discgolf_throw guess; /* within the limits, and stopping where the goal needs */
    physim_discgolf_course cleared;
    release_space whole; /* all that may vary */
    release_space power; /* the speed and the heading among those */
} aim_plan;

/* A throw, judged on the real course. */
typedef struct attempt {
    physim_discgolf_throw toss;
    double miss;      /* m */
    double intrusion; /* m, of obstacles into the room wanted */
} attempt;

/* One thread's means of trying throws. */
typedef struct thrower {
    const aim_plan *plan;
    search *job;
    volley shots;
} thrower;

static inline bool attempt_hits(const aim_plan *plan, const attempt *shot)
{
    return shot->miss <= (plan->task.basket ? 0.0 : plan->task.target.tolerance);
}

/* Judges `shot->toss`, with one simulation that the caller has booked. */
physim_status phy_disc_assess(thrower *player, attempt *shot);

/*
 * Brings a throw as near to the target as its line allows, and judges it even if the budget runs
 * out. `open_miss` is how near it came with nothing in the way.
 */
physim_status phy_disc_follow_line(thrower *player, attempt *shot, double *open_miss);

/*
 * Improves an attempt on the real course, by evolution from throws that are `spread` scales about
 * it. That needs no slopes, so it copes with ricochets, rolls and the edge of the player's range.
 */
physim_status phy_disc_evolve_throw(thrower *player, attempt *shot, double spread);

/* Replaces an attempt with the throw that carries farthest. */
physim_status phy_disc_find_longest(thrower *player, attempt *shot);

/* How far obstacles reach into the room around a volley's recorded throw, in each section. */
double phy_disc_crowding(const thrower *player, size_t index, double extra_room, double *depths);

/* Throw `index` of a sequence that fills the player's limits evenly, facing as `base` does. */
physim_discgolf_throw phy_disc_spread_throw(const aim_plan *plan, const physim_discgolf_throw *base,
                                            uint32_t index, double share);

#endif
