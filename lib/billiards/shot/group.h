/*
 * Several shots run together on one thread. Each goes on alone until it needs the cushion solver,
 * and those impacts share the lanes of a vector. Every shot has the bits that it would have alone.
 */
#ifndef PHYSIM_LIB_BILLIARDS_GROUP_H
#define PHYSIM_LIB_BILLIARDS_GROUP_H

#include "billiards/shot/shot.h"

enum {
    GROUP_SHOTS = 16
};

/* It keeps its memory from one run to the next. */
typedef struct shot_group {
    physim_billiards_shot shots[GROUP_SHOTS];
    size_t used; /* how many have been set up */
    physim_allocator allocator;
    size_t lanes;
    bool is_brief; /* keep only summaries and fates: no events and no motions */
} shot_group;

/* What to run. Rows begin in order, and finish in any. */
typedef struct shot_rows {
    size_t first, end;
    /* Calls phy_shot_begin() on the shot; or gives false, and the row is skipped. */
    bool (*begin)(void *context, size_t row, physim_billiards_shot *shot);
    /* Reads the shot, if phy_shot_status() allows. */
    void (*finish)(void *context, size_t row, physim_billiards_shot *shot);
    void *context;
} shot_rows;

/* `lanes` is a checked runner's `max_lanes`. */
static inline void shot_group_init(shot_group *group, const physim_allocator *allocator,
                                   size_t lanes, bool is_brief)
{
    group->used = 0;
    group->allocator = *allocator;
    group->lanes = lanes;
    group->is_brief = is_brief;
}

void phy_shot_group_run(shot_group *group, shot_rows rows);

void phy_shot_group_release(shot_group *group);

#endif
