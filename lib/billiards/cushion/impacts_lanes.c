/* Many impacts at once. They take one step or a dozen, so a finished lane takes the next row. */
#include "billiards/cushion/solver.h"

enum {
    MAX_VECTORS = 4,
    MAX_SLOTS = MAX_VECTORS * LANE_COUNT
};

/* A slot is one lane of one vector. */
typedef struct workshop {
    impact impacts[MAX_VECTORS];
    impact_step steps[MAX_VECTORS];
    cushion_row *rows[MAX_SLOTS]; /* null once the rows run out; the slot then repeats its last */
    int vectors;                  /* in use */
    cushion_row *next, *end;      /* the rows not yet begun */
    size_t unfinished;
} workshop;

ALWAYS_INLINE void slot_load(workshop *shop, unsigned slot, const cushion_row *row)
{
    impact *now = &shop->impacts[slot / LANE_COUNT];
    impact_load(&now->law, &now->start, (int)(slot % LANE_COUNT), &row->law, &row->motion);
}

ALWAYS_INLINE void slot_refill(workshop *shop, unsigned slot)
{
    shop->rows[slot] = shop->next < shop->end ? shop->next++ : NULL;
    if (shop->rows[slot])
        slot_load(shop, slot, shop->rows[slot]);
}

static void workshop_open(workshop *shop, cushion_row *rows, size_t count)
{
    shop->vectors = count < MAX_SLOTS ? ((int)count + LANE_COUNT - 1) / LANE_COUNT : MAX_VECTORS;
    shop->next = rows;
    shop->end = rows + count;
    shop->unfinished = count;
    memset(shop->impacts, 0, (size_t)shop->vectors * sizeof(impact));
    for (unsigned slot = 0; slot < (unsigned)shop->vectors * LANE_COUNT; slot++) {
        slot_refill(shop, slot);
        if (!shop->rows[slot])
            slot_load(shop, slot, rows);
        shop->steps[slot / LANE_COUNT].is_over = mask_of(true);
    }
}

/* Lists the slots whose rows have just ended, without a branch that would be hard to predict. */
ALWAYS_INLINE unsigned workshop_list_ended(const workshop *shop, unsigned *slots)
{
    unsigned count = 0;
    for (int vector = 0; vector < shop->vectors; vector++) {
        unsigned over = mask_bits(shop->steps[vector].is_over);
        for (unsigned i = 0; i < LANE_COUNT; i++) {
            unsigned slot = (unsigned)vector * LANE_COUNT + i;
            slots[count] = slot;
            count += (over >> i) & (shop->rows[slot] != NULL);
        }
    }
    return count;
}

ALWAYS_INLINE void workshop_turn_over(workshop *shop)
{
    impact_result results[MAX_VECTORS];
    for (int i = 0; i < shop->vectors; i++)
        results[i] =
            impact_end(&shop->impacts[i], shop->steps[i].friction[LAST_STAGE], shop->steps[i].rest);

    unsigned slots[MAX_SLOTS];
    unsigned count = workshop_list_ended(shop, slots);
    for (unsigned i = 0; i < count; i++) {
        const impact_result *result = &results[slots[i] / LANE_COUNT];
        int index = (int)(slots[i] % LANE_COUNT);
        shop->rows[slots[i]]->motion = impact_unload(&result->motion, index);
        shop->rows[slots[i]]->impulse = lane_get(result->impulse, index);
        slot_refill(shop, slots[i]);
    }
    shop->unfinished -= count;
}

void LANE_NAME(phy_cushion_impacts)(cushion_row *rows, size_t count)
{
    workshop shop;
    workshop_open(&shop, rows, count);
    while (shop.unfinished > 0) {
        for (int i = 0; i < shop.vectors; i++)
            impact_begin(&shop.impacts[i], shop.steps[i].is_over);
        impacts_advance(shop.impacts, shop.steps, shop.vectors);
        workshop_turn_over(&shop);
    }
}
