/* What a shot leaves behind: its motions, its events and the counts that rules need. */
#ifndef PHYSIM_LIB_BILLIARDS_RECORD_H
#define PHYSIM_LIB_BILLIARDS_RECORD_H

#include "billiards/engine/motion.h"
#include "core/abi/memory.h"

#include <physim/billiards/shot.h>

enum {
    /* Twice the events: a ball impact starts two motions. It bounds a shot's memory at 100 MB. */
    MAX_MOTIONS = 2 * PHYSIM_BILLIARDS_MAX_EVENTS
};

typedef struct record {
    physim_allocator allocator;
    /* A status other than PHYSIM_OK, or an outcome other than at rest, stops the engine. */
    physim_billiards_summary summary;
    bool is_brief;  /* it counts the motions and the events, but keeps neither */
    buffer motions; /* of motion. Ball i's first is at index i. */
    size_t motion_count;
    buffer events;                        /* of physim_billiards_event */
    physim_billiards_ball_summary *fates; /* one for each ball, in the engine's storage */

    uint32_t cue_ball;
    uint32_t max_events, max_contacts; /* 0 for no limit */
    uint32_t contact_count;
} record;

static inline bool record_is_open(const record *r)
{
    return r->summary.status == PHYSIM_OK && r->summary.outcome == PHYSIM_BILLIARDS_OUTCOME_AT_REST;
}

/* Makes room in a buffer, or else closes the record for want of memory. */
static inline bool record_reserve(record *r, buffer *block, size_t size)
{
    if (buffer_reserve(block, size, &r->allocator, NULL) == PHYSIM_OK)
        return true;
    r->summary.status = PHYSIM_OUT_OF_MEMORY;
    return false;
}

/* Closes the record of a shot that is too much work. */
static inline void record_give_up(record *r)
{
    if (record_is_open(r)) {
        r->summary.status = PHYSIM_BUDGET_SPENT;
        r->summary.outcome = PHYSIM_BILLIARDS_OUTCOME_UNFINISHED;
    }
}

/* Starts afresh, with room for each ball's first motion. False if memory ran out. */
bool phy_record_open(record *r, size_t ball_count, const physim_billiards_strike *strike);

/* A ball's latest motion in the record. */
typedef struct record_cursor {
    uint32_t index;
    double start;
} record_cursor;

/* Stores the motion that follows `previous`, or replaces it if they are the same. */
void phy_record_keep_motion(record *r, uint32_t previous, uint32_t index, const motion *m);

/* Appends a motion to a ball's, and moves its cursor on. */
ALWAYS_INLINE void record_motion(record *r, record_cursor *latest, const motion *m)
{
    uint32_t previous = latest->index;
    /* One that lasted no time can never be sampled, and is replaced. */
    if (latest->start != m->start) {
        if (r->motion_count >= MAX_MOTIONS)
            record_give_up(r);
        *latest = (record_cursor){(uint32_t)r->motion_count++, m->start};
    }
    if (!r->is_brief && r->summary.status != PHYSIM_OUT_OF_MEMORY)
        phy_record_keep_motion(r, previous, latest->index, m);
}

/* The ball that the struck one met in an event, or -1. */
static inline int32_t record_ball_met(const record *r, const physim_billiards_event *event)
{
    if (event->kind != PHYSIM_BILLIARDS_EVENT_BALL)
        return -1;
    return event->ball == r->cue_ball              ? event->other
           : (uint32_t)event->other == r->cue_ball ? (int32_t)event->ball
                                                   : -1;
}

/* Counts an event in an open record, once it has been kept. A constant kind needs no switch. */
ALWAYS_INLINE void record_count_event(record *r, const physim_billiards_event *event)
{
    physim_billiards_summary *summary = &r->summary;
    bool is_cue_ball = event->ball == r->cue_ball;
    int32_t object = record_ball_met(r, event);
    switch (event->kind) {
    case PHYSIM_BILLIARDS_EVENT_BALL:
        r->contact_count++;
        if (summary->first_hit < 0)
            summary->first_hit = object;
        else if (summary->second_hit < 0 && object != summary->first_hit)
            summary->second_hit = object;
        break;
    case PHYSIM_BILLIARDS_EVENT_CUSHION:
        r->contact_count++;
        r->fates[event->ball].cushion_count++;
        summary->cushions_before += is_cue_ball && summary->first_hit < 0;
        summary->cushions_before_second += is_cue_ball && summary->second_hit < 0;
        summary->cushions_after += summary->first_hit >= 0;
        break;
    case PHYSIM_BILLIARDS_EVENT_POCKET:
        r->contact_count++;
        summary->pocketed_count++;
        r->fates[event->ball].pocket = event->other;
        if (is_cue_ball)
            summary->cue_ball_pocket = event->other;
        break;
    case PHYSIM_BILLIARDS_EVENT_OFF_TABLE:
        summary->off_table_count++;
        break;
    case PHYSIM_BILLIARDS_EVENT_DOUBLE_HIT:
        summary->double_hit = 1;
        break;
    case PHYSIM_BILLIARDS_EVENT_PUSH:
        summary->push = 1;
        break;
    default:
        break;
    }
    summary->event_count++;
    if (summary->event_count == r->max_events ||
        (r->max_contacts > 0 && r->contact_count == r->max_contacts))
        summary->outcome = PHYSIM_BILLIARDS_OUTCOME_PREVIEW;
    else if (summary->event_count == PHYSIM_BILLIARDS_MAX_EVENTS)
        record_give_up(r);
}

#endif
