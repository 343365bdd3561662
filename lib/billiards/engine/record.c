#include "billiards/engine/record.h"

enum {
    /* Room from the start for an ordinary shot, so that a new result grows only a few times. */
    USUAL_EVENTS = 48
};

bool phy_record_open(record *r, size_t ball_count, const physim_billiards_strike *strike)
{
    r->summary = (physim_billiards_summary){.size = sizeof r->summary,
                                            .ball_count = (uint32_t)ball_count,
                                            .first_hit = -1,
                                            .second_hit = -1,
                                            .cue_ball_pocket = -1};
    r->motion_count = ball_count;
    r->cue_ball = strike->ball;
    r->max_events = strike->max_events;
    r->max_contacts = strike->max_contacts;
    r->contact_count = 0;
    return r->is_brief ||
           (record_reserve(r, &r->motions, (ball_count + USUAL_EVENTS) * sizeof(motion)) &&
            record_reserve(r, &r->events, USUAL_EVENTS * sizeof(physim_billiards_event)));
}

void phy_record_keep_motion(record *r, uint32_t previous, uint32_t index, const motion *m)
{
    if (!record_reserve(r, &r->motions, (index + 1) * sizeof *m))
        return;
    motion *motions = r->motions.data;
    motions[previous].next = index;
    motions[index] = *m;
}
