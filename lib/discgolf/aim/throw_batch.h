/* A few throws that fly together across the vector lanes, on one thread. */
#ifndef PHYSIM_DISCGOLF_AIM_THROW_BATCH_H
#define PHYSIM_DISCGOLF_AIM_THROW_BATCH_H

#include "core/search/space.h"
#include "discgolf/course/course.h"
#include "discgolf/disc/disc.h"
#include "discgolf/flight/fly.h"
#include "discgolf/throw/throw.h"

#include <physim/discgolf/aim.h>

#define THROW_FIELD(member) offsetof(physim_discgolf_throw, member)

enum {
    BATCH_SIZE = 16
};

/* Start with the first two set and the rest zero. It uses the disc's allocator, so close it. */
typedef struct throw_batch {
    const physim_discgolf_disc *disc;
    size_t lanes;
    double effort; /* about the µs that its flights have taken, but unlike a clock repeatable */
    physim_discgolf_throw throws[BATCH_SIZE];
    physim_discgolf_summary summaries[BATCH_SIZE];
    physim_discgolf_flight *flights; /* null until some are recorded; too large for the stack */
} throw_batch;

void phy_disc_throws_close(throw_batch *batch);

/*
 * Flies the first `count` throws. It fails if one of them has nothing to show, for a lack of memory
 * or a callback's bad value. After a bad value the others still have their summaries.
 */
physim_status phy_disc_throws_fly(throw_batch *batch, const physim_discgolf_course *course,
                                  size_t count, bool record, physim_error *error);

static inline physim_status no_room_for_flight(physim_error *error)
{
    return FAIL(error, PHYSIM_OUT_OF_MEMORY, "allocator", "could not give the memory for a flight");
}

static inline bool can_throw(const physim_discgolf_disc *disc, const physim_discgolf_course *course,
                             const physim_discgolf_throw *toss)
{
    physim_discgolf_throw spare;
    return phy_disc_throw_view(disc, course, toss, sizeof *toss, &spare, NULL) != NULL;
}

/* The `stop_at` that follows a throw no further than its first touch. */
static inline uint32_t first_touch_for(const physim_discgolf_throw *toss)
{
    return toss->stop_at == PHYSIM_DISCGOLF_STOP_AT_REST ? PHYSIM_DISCGOLF_STOP_AT_CONTACT
                                                         : toss->stop_at;
}

#endif
