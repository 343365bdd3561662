#include "billiards/cushion/solver.h"

double phy_cushion_impact(const cushion_law *law, cushion_motion *motion)
{
    impact now = {0};
    impact_load(&now.law, &now.start, 0, law, motion);
    impact_begin(&now, true);

    impact_step step;
    lane_mask over;
    do
        impacts_advance(&now, &step, &over, 1);
    while (!over);

    double impulse;
    impact_motion after = impact_end(&now, &step, &impulse);
    *motion = impact_unload(&after, 0);
    return impulse;
}
