/* The secant method along one field, kept within a bracket once it has one. */
#include "launcher/aim/solvers.h"

bool phy_launcher_aim_by_secant(aim_search *aim, const aim_axis *axis, aim_trial *trial,
                                double *slope)
{
    const int most_trials = 14;
    interval ends = axis_ends(axis);
    double longest_stride = axis->logarithmic ? 1.0 : 0.25 * (ends.high - ends.low);
    double x = axis_get(axis, &trial->setting);
    double rate = *slope;
    curve_point before = {0};
    int reversals = 0;
    double other_side = NAN; /* the latest place whose overshoot has the other sign */
    for (int i = 0; i < most_trials; i++) {
        axis_set(axis, &trial->setting, x);
        if (!phy_launcher_try(aim, trial))
            return false;
        curve_point now = {x, trial->overshoot};
        if (i > 0)
            rate = (now.value - before.value) / (now.x - before.x);
        if (trial->miss <= aim->target.tolerance) {
            *slope = rate;
            return trial->arrives;
        }
        if (fabs(now.value) < 0.01 * aim->target.tolerance)
            return false;
        if (i > 0 && (now.value < 0.0) != (before.value < 0.0))
            other_side = before.x;

        /* Where the field has no effect, as an unreached speed limit, go the usual way. */
        double stride = -copysign((i > 0 ? 1.0 : 0.2) * longest_stride, now.value * axis->sense);
        if (fabs(rate) > 1e-9)
            stride = lane_clamp(-now.value / rate, -longest_stride, longest_stride);
        x = lane_clamp(x + stride, ends.low, ends.high);
        if ((x - now.x) * (other_side - x) <= 0.0)
            x = 0.5 * (now.x + other_side);
        /* It may be going to and fro about a turning point that never reaches the target. */
        reversals += i > 0 && isnan(other_side) && (x - now.x) * (now.x - before.x) < 0.0;
        if (x == now.x || reversals == 2)
            return false;
        before = now;
    }
    return false;
}
