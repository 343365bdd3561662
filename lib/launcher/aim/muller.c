/*
 * Range is nearly a parabola in the release angle, so each trial goes to the root of the parabola
 * through the last three (Muller's method). The heading is corrected by the same trials.
 */
#include "launcher/aim/solvers.h"

/* rad. The parabola is not trusted farther than this. */
#define LONGEST_STRIDE 0.6
/* rad. About the launch angle of the longest throw, from a height and with drag. */
#define BEST_LAUNCH_ANGLE 0.65
/* 1/rad². Near that angle, a range R falls by about this times R times the square of the offset. */
#define RANGE_BEND 1.5

/* value + slope d + bend d², at a distance d from the newest trial's release angle. */
typedef struct parabola {
    double value, slope, bend;
    double chord; /* the slope from the trial before */
} parabola;

/* Takes in a trial that is `stride` from the last and `span` from the one before, if any. */
static void parabola_add(parabola *curve, double value, double stride, double span)
{
    double chord = (value - curve->value) / stride;
    if (span != 0.0)
        curve->bend = (chord - curve->chord) / span;
    curve->value = value;
    curve->slope = chord + curve->bend * stride;
    curve->chord = chord;
}

/* Whether even the vertex falls short by more than `margin`. */
static bool falls_short(const parabola *curve, double margin)
{
    return curve->bend < 0.0 && curve->value - 0.25 * square(curve->slope) / curve->bend < -margin;
}

/* To the nearer root, or to the vertex if there is none. */
static double stride_to_root(const parabola *curve)
{
    double discriminant = square(curve->slope) - 4.0 * curve->bend * curve->value;
    if (discriminant < 0.0)
        return -0.5 * curve->slope / curve->bend;
    return -2.0 * curve->value / (curve->slope + copysign(sqrt(discriminant), curve->slope));
}

/* One trial shows no slope, so the textbook's stands in. */
static parabola first_parabola(const aim_trial *first, double sense)
{
    double bend = -RANGE_BEND * first->reach;
    double offset = sense * (first->launch_angle - BEST_LAUNCH_ANGLE);
    return (parabola){first->overshoot, 2.0 * bend * offset, bend, 0.0};
}

bool phy_launcher_aim_by_muller(aim_search *aim, const setting *guess)
{
    const int most_trials = 9;
    aim_trial trial = {.setting = *guess};
    interval range = aim->angle.range;
    double *angle = field_at(&trial.setting, aim->angle.offset);
    *angle = lane_clamp(*angle, range.low, range.high);
    parabola overshoot = {0};
    parabola heading = {0};
    double stride = 0.0;
    double span = 0.0;
    for (int i = 0; i < most_trials && phy_launcher_try_once(aim, &trial) && trial.arrives; i++) {
        if (trial_hits(aim, &trial))
            return trial_hits(aim, &aim->nearest);
        double lined_up = *heading_in(aim, &trial.setting) + trial.turn;
        if (i == 0) {
            overshoot = first_parabola(&trial, aim->machine->angle_sense);
            heading.value = lined_up;
        } else {
            parabola_add(&overshoot, trial.overshoot, stride, span);
            parabola_add(&heading, heading_near(lined_up, heading.value), stride, span);
        }
        if (i > 0 && falls_short(&overshoot, 0.2 * trial.reach))
            return false;
        double wanted = stride_to_root(&overshoot);
        double next = lane_clamp(*angle + lane_clamp(wanted, -LONGEST_STRIDE, LONGEST_STRIDE),
                                 range.low, range.high);
        if (!isfinite(wanted) || fabs(next - *angle) < 1e-12)
            return false;
        span = i > 0 ? stride + (next - *angle) : 0.0;
        stride = next - *angle;
        *angle = next;
        double turn = lane_clamp((heading.slope + heading.bend * stride) * stride, -1.0, 1.0);
        if (aim->steers)
            *heading_in(aim, &trial.setting) =
                heading_near(heading.value + turn, aim->first_heading);
    }
    return false;
}
