#include "billiards/cushion/impact.h"

void phy_cushion_solve_all(impact_source source, void *context, size_t slot_count, size_t lanes)
{
    if (slot_count < FEWEST_FOR_LANES) {
        for (cushion_problem *problem; (problem = source(context, 0)) != NULL;)
            phy_cushion_solve(problem);
        return;
    }
    while (lanes >= 2 * slot_count)
        lanes /= 2;
    LANE_PICK(phy_cushion_impacts, lanes)(source, context, slot_count);
}
