/* An impact takes one step or a dozen, so a lane that finishes takes the next row at once. */
#include "billiards/cushion/batch.h"
#include "billiards/cushion/input.h"
#include "billiards/cushion/solver.h"

enum {
    MAX_VECTORS = 4,
    MAX_SLOTS = MAX_VECTORS * LANE_COUNT
};

/* One lane of one vector. */
typedef struct slot {
    bool is_busy;
    size_t row;
    impact_ball ball;
} slot;

typedef struct workshop {
    impact impacts[MAX_VECTORS];
    impact_step steps[MAX_VECTORS];
    slot slots[MAX_SLOTS];
    int vectors; /* in use */
    unsigned busy_count;

    impact_arrays arrays;
    size_t next, end; /* the rows not yet begun */
    physim_status status;
    physim_error *error; /* null after the first failure */
} workshop;

COLD static void refuse_row(workshop *shop, size_t row)
{
    physim_billiards_rebound failed = {.status = PHYSIM_INVALID};
    output_write_at(shop->arrays.rebounds, shop->arrays.rebound_stride, row, &failed,
                    sizeof failed);
    phy_error_in_row(shop->error, row);
    shop->error = NULL;
    shop->status = PHYSIM_INVALID;
}

/* Loads the next good row. When there is none, the slot idles on an impact without friction. */
ALWAYS_INLINE void slot_refill(workshop *shop, unsigned index)
{
    static const cushion_law idle_law = {.cos_nose = 1.0};
    static const cushion_motion idle_motion = {.vy = 1.0};
    slot *place = &shop->slots[index];
    impact *now = &shop->impacts[index / LANE_COUNT];
    size_t stride = shop->arrays.impact_stride;
    while (shop->next < shop->end) {
        impact_input in;
        size_t row = shop->next++;
        if (impact_read(strided_at(shop->arrays.impacts, stride, row), stride, &in, shop->error) !=
            PHYSIM_OK) {
            refuse_row(shop, row);
            continue;
        }
        impact_load(&now->law, &now->start, (int)(index % LANE_COUNT), &in.law, &in.motion);
        *place = (slot){true, row, in.ball};
        shop->busy_count++;
        return;
    }
    impact_load(&now->law, &now->start, (int)(index % LANE_COUNT), &idle_law, &idle_motion);
    place->is_busy = false;
}

ALWAYS_INLINE void slot_deliver(workshop *shop, unsigned index, const impact_result *result)
{
    const slot *place = &shop->slots[index];
    int lane_index = (int)(index % LANE_COUNT);
    physim_billiards_rebound rebound =
        rebound_of(impact_unload(&result->motion, lane_index),
                   lane_get(result->impulse, lane_index), place->ball);
    output_write_at(shop->arrays.rebounds, shop->arrays.rebound_stride, place->row, &rebound,
                    sizeof rebound);
    shop->busy_count--;
}

static void workshop_open(workshop *shop, const impact_arrays *arrays, size_t first, size_t end,
                          physim_error *error)
{
    size_t count = end - first;
    shop->vectors = count < MAX_SLOTS ? ((int)count + LANE_COUNT - 1) / LANE_COUNT : MAX_VECTORS;
    shop->busy_count = 0;
    shop->arrays = *arrays;
    shop->next = first;
    shop->end = end;
    shop->status = PHYSIM_OK;
    shop->error = error;
    memset(shop->impacts, 0, (size_t)shop->vectors * sizeof(impact));
    for (unsigned index = 0; index < (unsigned)shop->vectors * LANE_COUNT; index++) {
        slot_refill(shop, index);
        shop->steps[index / LANE_COUNT].is_over = mask_of(true);
    }
}

/* Lists the slots whose rows have just ended, without a branch that would be hard to predict. */
ALWAYS_INLINE unsigned workshop_list_ended(const workshop *shop, unsigned *ended)
{
    unsigned count = 0;
    for (int vector = 0; vector < shop->vectors; vector++) {
        unsigned over = mask_bits(shop->steps[vector].is_over);
        for (unsigned i = 0; i < LANE_COUNT; i++) {
            unsigned index = (unsigned)vector * LANE_COUNT + i;
            ended[count] = index;
            count += (over >> i) & shop->slots[index].is_busy;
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

    unsigned ended[MAX_SLOTS];
    unsigned count = workshop_list_ended(shop, ended);
    for (unsigned i = 0; i < count; i++) {
        slot_deliver(shop, ended[i], &results[ended[i] / LANE_COUNT]);
        slot_refill(shop, ended[i]);
    }
}

physim_status LANE_NAME(phy_cushion_impacts)(const impact_arrays *arrays, size_t first, size_t end,
                                             physim_error *error)
{
    workshop shop;
    workshop_open(&shop, arrays, first, end, error);
    while (shop.busy_count > 0) {
        for (int i = 0; i < shop.vectors; i++)
            impact_begin(&shop.impacts[i], shop.steps[i].is_over);
        impacts_advance(shop.impacts, shop.steps, shop.vectors);
        workshop_turn_over(&shop);
    }
    return shop.status;
}
