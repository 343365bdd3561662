/* The solver at each width. An impact takes one step or a dozen, so a lane that finishes takes the
 * next at once. */
#include "billiards/cushion/impact.h"
#include "billiards/cushion/solver.h"

enum {
    MAX_VECTORS = 4,
    MAX_SLOTS = MAX_VECTORS * LANE_COUNT
};

typedef struct solver_lanes {
    impact impacts[MAX_VECTORS];
    impact_step steps[MAX_VECTORS];
    cushion_problem *slots[MAX_SLOTS]; /* one for each lane of each vector; null if it idles */
    int vectors;                       /* in use */
    unsigned busy_count;
} solver_lanes;

/* With no problem, the slot idles on an impact without friction. */
ALWAYS_INLINE void slot_load(solver_lanes *lanes, unsigned index, cushion_problem *problem)
{
    static const cushion_problem idle = {.law.cos_nose = 1.0, .motion.velocity.y = 1.0};
    impact *now = &lanes->impacts[index / LANE_COUNT];
    impact_load(&now->law, &now->start, (int)(index % LANE_COUNT), problem ? problem : &idle);
    lanes->slots[index] = problem;
    lanes->busy_count += problem != NULL;
}

/* Lists the slots whose impacts have just ended, without a branch that would be hard to predict. */
ALWAYS_INLINE unsigned list_ended(const solver_lanes *lanes, unsigned *ended)
{
    unsigned count = 0;
    for (int vector = 0; vector < lanes->vectors; vector++) {
        unsigned over = mask_bits(lanes->steps[vector].is_over);
        for (unsigned i = 0; i < LANE_COUNT; i++) {
            unsigned index = (unsigned)vector * LANE_COUNT + i;
            ended[count] = index;
            count += (over >> i) & (lanes->slots[index] != NULL);
        }
    }
    return count;
}

ALWAYS_INLINE void replace_ended(solver_lanes *lanes, impact_source source, void *context)
{
    impact_result results[MAX_VECTORS];
    for (int i = 0; i < lanes->vectors; i++)
        if (lane_any(lanes->steps[i].is_over))
            results[i] = impact_end(&lanes->impacts[i], lanes->steps[i].friction[LAST_STAGE],
                                    lanes->steps[i].rest);

    unsigned ended[MAX_SLOTS];
    unsigned count = list_ended(lanes, ended);
    lanes->busy_count -= count;
    for (unsigned i = 0; i < count; i++) {
        const impact_result *result = &results[ended[i] / LANE_COUNT];
        cushion_problem *solved = lanes->slots[ended[i]];
        solved->motion = impact_unload(&result->motion, (int)(ended[i] % LANE_COUNT));
        solved->impulse = lane_get(result->impulse, (int)(ended[i] % LANE_COUNT));
        slot_load(lanes, ended[i], source(context, ended[i]));
    }
}

void LANE_NAME(phy_cushion_impacts)(impact_source source, void *context, size_t slot_count)
{
    solver_lanes lanes;
    lanes.vectors =
        slot_count < MAX_SLOTS ? ((int)slot_count + LANE_COUNT - 1) / LANE_COUNT : MAX_VECTORS;
    lanes.busy_count = 0;
    memset(lanes.impacts, 0, (size_t)lanes.vectors * sizeof(impact));
    for (unsigned index = 0; index < (unsigned)lanes.vectors * LANE_COUNT; index++) {
        slot_load(&lanes, index, index < slot_count ? source(context, index) : NULL);
        lanes.steps[index / LANE_COUNT].is_over = mask_of(true);
    }
    while (lanes.busy_count > 0) {
        for (int i = 0; i < lanes.vectors; i++)
            if (lane_any(lanes.steps[i].is_over))
                impact_begin(&lanes.impacts[i], lanes.steps[i].is_over);
        impacts_advance(lanes.impacts, lanes.steps, lanes.vectors);
        replace_ended(&lanes, source, context);
    }
}

#if LANE_COUNT == 1
ALWAYS_INLINE void solve_alone(cushion_problem *problem)
{
    impact now = {0};
    impact_load(&now.law, &now.start, 0, problem);
    impact_begin(&now, true);

    impact_step step;
    do
        impacts_advance(&now, &step, 1);
    while (!step.is_over);

    impact_result result = impact_end(&now, step.friction[LAST_STAGE], step.rest);
    problem->motion = impact_unload(&result.motion, 0);
    problem->impulse = result.impulse;
}

LANE_DEFINE(phy_cushion_solve, solve_alone, (cushion_problem * problem), (problem));
#endif
