/*
 * Lasting contact: a ball whose spin drives it against another ball or a cushion, one that rolls
 * round a curved wall, or one that lies on top of others.
 *
 * The balls of an island, which touch each other, advance together in steps of a few milliseconds.
 * A step finds the contact forces and gives each ball a motion of constant acceleration, which the
 * engine forecasts like any other, except for the contacts that the step holds. Only the start of a
 * contact is an event.
 */
#include "billiards/engine/press.h"

/* Frees a ball of the last step that is not in this one. */
static void release(engine *e, uint32_t index)
{
    ball *b = &e->balls[index];
    bool was_pressing = b->island.is_pressing && b->motion.phase == PHYSIM_BILLIARDS_PHASE_PRESSING;
    b->island = (island_link){.next = NOBODY};
    if (!was_pressing)
        return;
    body freed = ball_now(e, index);
    phy_rebound(e, index, &freed);
    if (b->motion.phase == PHYSIM_BILLIARDS_PHASE_RESTING)
        engine_report(e, PHYSIM_BILLIARDS_EVENT_STOP, index, NOBODY, 0.0);
}

/* What is left of the island may have fallen into several, or come to touch others. */
void phy_press_step(engine *e, uint32_t index, const meeting *joining)
{
    if (!record_reserve(&e->record, &e->press.members, e->ball_count * sizeof(presser)))
        return;
    e->loosened_count = 0;
    phy_island_loosen(e, index);
    /* Fast contacts are left to rebound, unless one has rattled so long that it had to join. */
    double speed_limit =
        joining && fabs(joining->near.rate) > 0.99 * PRESSING_SPEED ? NEVER : PRESSING_SPEED;
    if (joining)
        phy_press_step_island(e, index, speed_limit);
    for (size_t i = 0; i < e->loosened_count; i++) {
        const ball *b = &e->balls[e->loosened[i]];
        /* While others join, none is let go: two contacts could otherwise take turns for ever. */
        if (b->press_slot == NOBODY && b->island.is_pressing &&
            b->motion.phase == PHYSIM_BILLIARDS_PHASE_PRESSING && (b->island.is_held || joining))
            phy_press_step_island(e, e->loosened[i], speed_limit);
    }
    for (size_t i = 0; i < e->loosened_count; i++) {
        ball *b = &e->balls[e->loosened[i]];
        if (b->press_slot == NOBODY)
            release(e, e->loosened[i]);
        b->press_slot = NOBODY;
        b->island.is_loose = false;
    }
}

void phy_press_refresh(engine *e)
{
    while (e->press_is_stale && record_is_open(&e->record)) {
        e->press_is_stale = false;
        for (uint32_t i = 0; i < e->ball_count; i++)
            if (e->balls[i].island.next != NOBODY && !e->balls[i].island.is_pressing)
                phy_press_step(e, i, NULL);
    }
}
