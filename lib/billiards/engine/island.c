#include "billiards/engine/press.h"

void phy_island_loosen(engine *e, uint32_t index)
{
    while (index != NOBODY && !e->balls[index].island.is_loose) {
        island_link *island = &e->balls[index].island;
        e->loosened[e->loosened_count++] = (uint16_t)index;
        island->is_loose = true;
        index = island->next;
        island->next = NOBODY;
    }
}

/* Leaves out the holds that later steps have replaced. */
static bool compact(engine *e)
{
    if (!record_reserve(&e->record, &e->spare_holds, e->hold_count * sizeof(hold)))
        return false;
    const hold *old = memcpy(e->spare_holds.data, e->holds.data, e->hold_count * sizeof(hold));
    e->hold_count = 0;
    for (size_t i = 0; i < e->ball_count; i++) {
        island_link *island = &e->balls[i].island;
        for (size_t k = 0; k < island->hold_count; k++)
            ((hold *)e->holds.data)[e->hold_count + k] = old[island->first_hold + k];
        island->first_hold = (uint32_t)e->hold_count;
        e->hold_count += island->hold_count;
    }
    return true;
}

hold *phy_island_add_holds(engine *e, size_t count)
{
    /* In a plane a ball keeps three on average at most, so this seldom comes twice running. */
    if (e->hold_count > 8 * e->ball_count && !compact(e))
        return NULL;
    if (!record_reserve(&e->record, &e->holds, (e->hold_count + count + 1) * sizeof(hold)))
        return NULL;
    e->hold_count += count;
    return (hold *)e->holds.data + e->hold_count - count;
}
