/* A shot's contacts as a referee counts them. */
#ifndef PHYSIM_LIB_BILLIARDS_CONTACTS_H
#define PHYSIM_LIB_BILLIARDS_CONTACTS_H

#include "billiards/shot/shot.h"

/* m. A ball this near to a cushion or another ball is frozen to it: no light shows between them. */
#define FROZEN_GAP 1e-4

/* When the struck ball first hit another, or NEVER. */
double phy_first_hit_time(const physim_billiards_shot *shot);

/* Whether an event is a cushion's, but not one that its ball was frozen to and had yet to leave. */
bool phy_is_driven_to_rail(const physim_billiards_table *table, const physim_billiards_shot *shot,
                           const physim_billiards_event *event);

/* Whether any ball was driven to a rail, dropped or left the table, from the first hit onward. */
bool phy_rail_after_contact(const physim_billiards_table *table, const physim_billiards_shot *shot);

static inline int32_t ball_met(const physim_billiards_shot *shot,
                               const physim_billiards_event *event)
{
    return record_ball_met(&shot->engine.record, event);
}

/* A ball's motion after `m`, or null. */
static inline const motion *motion_after(const physim_billiards_shot *shot, const motion *m)
{
    return m->next ? (const motion *)shot->engine.record.motions.data + m->next : NULL;
}

/* How long a motion lasts before `time`. */
static inline double motion_span(const physim_billiards_shot *shot, const motion *m, double time)
{
    const motion *next = motion_after(shot, m);
    return lane_min(next ? next->start : shot_summary(shot)->duration, time) - m->start;
}

#endif
