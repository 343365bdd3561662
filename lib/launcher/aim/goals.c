/* Which searches each goal takes, and in what order. */
#include "launcher/aim/aim.h"
#include "launcher/aim/solvers.h"
#include "launcher/aim/window.h"

/* The longest throw is the one that most overshoots the launcher itself. */
static bool find_longest(aim_search *aim, const setting *guess, aim_trial *answer)
{
    field_scan angles = {.aim = aim, .axis = &aim->angle};
    field_scan speeds = {
        .aim = aim, .axis = &aim->speed, .inner = aim->varies_angle ? &angles : NULL};
    field_scan *scan = aim->varies_speed ? &speeds : &angles;
    aim->scoring = SCORE_ALL;
    bool found = phy_launcher_scan_for_longest(scan, guess);
    *answer = found ? scan->chosen : aim->nearest;
    if (found)
        answer->miss = answer->shortfall;
    return trial_hits(aim, answer);
}

/* Whether wind, spin, or a moving platform or target could account for the nearest miss. */
static bool may_have_drifted(const aim_search *aim)
{
    const controls *machine = aim->machine;
    const setting *chosen = &aim->nearest.setting;
    if (machine->keeps_its_face)
        return false;
    double drift = vec3_length(setting_vec3(chosen, machine->wind)) +
                   vec3_length(setting_vec3(chosen, machine->spin)) * aim->rig->def.ball_radius +
                   vec2_length(setting_vec2(chosen, machine->platform_velocity)) +
                   vec2_length(aim->target.velocity);
    return aim->nearest.miss < drift * aim->nearest.flight_time;
}

static bool may_have_missteered(const aim_search *aim)
{
    return cannot_steer(aim) ||
           (aim->unaligned_trials > 0 && aim->nearest.miss < aim->nearest.reach);
}

static bool is_blocked(const aim_search *aim)
{
    return aim->blocked.arrives;
}

/* With nothing else to carry it, a faster ball at the same angle passes above a slower one. */
static bool has_one_hit(const aim_search *aim, const aim_axis *axis)
{
    const controls *machine = aim->machine;
    return axis == &aim->speed && aim->target.vary & PHYSIM_LAUNCHER_VARY_SPEED &&
           vec3_length_squared(setting_vec3(&aim->given, machine->wind)) +
                   vec2_length_squared(setting_vec2(&aim->given, machine->platform_velocity)) +
                   vec3_length_squared(target_velocity(&aim->target)) ==
               0.0;
}

/* Says whether that settles it: the trial is through the centre, or at the end of the range. */
static bool settles_by_secant(aim_search *aim, const aim_axis *axis, const setting *guess,
                              aim_trial *answer)
{
    double slope = 0.0;
    answer->setting = *guess;
    return phy_launcher_aim_by_secant(aim, axis, answer, &slope) ||
           (aim->status == PHYSIM_OK && answer->overshoot < 0.0 &&
            axis_get(axis, &answer->setting) >= axis_ends(axis).high - 1e-12);
}

/* Varies one field, and for each of its values takes the longest throw by angle if `nests`. */
static bool find_hit(aim_search *aim, const aim_axis *axis, bool nests, const setting *guess,
                     aim_trial *answer)
{
    if (aim->status != PHYSIM_OK)
        return false;
    field_scan angles;
    field_scan scan;
    angles.aim = scan.aim = aim;
    angles.axis = &aim->angle;
    angles.inner = NULL;
    scan.axis = axis;
    scan.inner = nests ? &angles : NULL;
    if (aim->target.goal == PHYSIM_LAUNCHER_GOAL_HIT && axis == &aim->angle &&
        phy_launcher_aim_by_muller(aim, guess)) {
        *answer = aim->nearest;
        return true;
    }
    if (!nests && has_one_hit(aim, axis) && settles_by_secant(aim, axis, guess, answer))
        return trial_hits(aim, answer);
    if (phy_launcher_scan_for_hit(&scan, guess)) {
        *answer = scan.chosen;
        return true;
    }
    if (aim->steers && !nests && !is_blocked(aim) &&
        (may_have_missteered(aim) || may_have_drifted(aim)))
        phy_launcher_aim_by_least_squares(&scan);
    *answer = aim->nearest;
    return trial_hits(aim, answer);
}

typedef struct margin_search {
    aim_search *aim;
    const aim_axis *axis;
    setting chosen;
} margin_search;

static double negative_margin(void *context, double x)
{
    margin_search *line = context;
    axis_set(line->axis, &line->chosen, x);
    return -phy_launcher_try_margin(line->aim, &line->chosen);
}

/* A hoop may take a shot that is off its centre, where the centre is blocked or out of reach. */
static bool find_off_centre(aim_search *aim, const aim_axis *axis, aim_trial *answer)
{
    const physim_launcher_hoop *hoop = &aim->target.hoop;
    const aim_trial *near = is_blocked(aim) ? &aim->blocked : &aim->nearest;
    double size = hoop->diameter + hoop->width + hoop->length;
    if (!has_hoop(&aim->target) || near->miss > size)
        return false;
    margin_search line = {aim, axis, near->setting};
    double x = axis_get(axis, &line.chosen);
    double reach = lane_min(2.0 * size / (fabs(near->reach) + size), 0.3) *
                   (axis->is_angle || axis->logarithmic ? 1.0 : fabs(x));
    curve_point best = {x, negative_margin(&line, x)};
    best = minimum_near(negative_margin, &line, best, reach, axis_ends(axis), 1e-3);
    if (is_blocked(aim) && best.value > 0.0)
        aim->blocked.clearance = -best.value;
    if (!(best.value <= 0.0))
        return false;
    answer->setting = line.chosen;
    axis_set(axis, &answer->setting, best.x);
    return phy_launcher_try_once(aim, answer);
}

/* The window's most forgiving point, which is moved to the centre unless that need not score. */
static bool find_in_window(aim_search *aim, const setting *guess, uint32_t rows, aim_trial *answer)
{
    physim_launcher_window_plan plan;
    physim_launcher_window_plan_init(&plan, sizeof plan);
    plan.rows = rows;
    window_trace trace;
    if (aim->status != PHYSIM_OK || !phy_launcher_trace_window(&trace, aim, &plan, guess))
        return false;
    answer->setting = trace.best;
    if (has_hoop(&aim->target))
        return phy_launcher_try_once(aim, answer);
    double slope = 0.0;
    return phy_launcher_aim_by_secant(aim, &aim->speed, answer, &slope) && trial_hits(aim, answer);
}

/* The speed that the angle is first tried at. A goal that ranks hits takes all that is allowed. */
static setting with_held_speed(const aim_search *aim, setting guess)
{
    const aim_axis *axis = &aim->speed;
    uint32_t goal = aim->target.goal;
    double *speed = field_at(&guess, axis->offset);
    if (axis->is_limited && goal != PHYSIM_LAUNCHER_GOAL_HIT &&
        goal != PHYSIM_LAUNCHER_GOAL_FORGIVING)
        *speed = axis->sense > 0.0 ? axis->range.high : axis->range.low;
    *speed = lane_clamp(*speed, axis->range.low, axis->range.high);
    return guess;
}

static bool find_quickly_by_angle(aim_search *aim, const setting *guess, aim_trial *answer)
{
    aim->is_thorough = false;
    bool hits = find_hit(aim, &aim->angle, false, guess, answer);
    aim->is_thorough = true;
    return hits;
}

/*
 * Tries the angle at one speed after another. The angle that comes nearest changes little with the
 * speed, so as a rule the speed alone then hits, with about the least effort that can.
 */
static bool find_by_turns(aim_search *aim, setting guess, aim_trial *answer)
{
    const int most_speeds = 10;
    const aim_axis *axis = &aim->speed;
    interval ends = axis_ends(axis);
    for (int i = 0; i < most_speeds && !is_blocked(aim) && aim->status == PHYSIM_OK; i++) {
        aim_trial earlier = aim->nearest;
        aim->nearest.miss = 1e100;
        bool hits = find_quickly_by_angle(aim, &guess, answer);
        bool is_strong = answer->arrives && answer->overshoot > 0.0;
        double slope = 0.0;
        if (hits || (!is_blocked(aim) && phy_launcher_aim_by_secant(aim, axis, answer, &slope) &&
                     trial_hits(aim, answer)))
            return true;
        aim->nearest = earlier.miss < aim->nearest.miss ? earlier : aim->nearest;

        double x = axis_get(axis, &guess);
        double stride = (axis->logarithmic ? 0.3 : 0.1 * (ends.high - ends.low)) * (1.0 + 0.5 * i);
        double next =
            lane_clamp(x + (is_strong ? -stride : stride) * axis->sense, ends.low, ends.high);
        if (next == x || !may_persist(aim))
            break;
        axis_set(axis, &guess, next);
    }
    return false;
}

/* For a window that its tracing misses, as where the speed also turns a trebuchet's shot. */
static bool find_at_other_speeds(aim_search *aim, const setting *guess, aim_trial *answer)
{
    const aim_axis *axis = &aim->speed;
    interval ends = axis_ends(axis);
    double stride = axis->logarithmic ? 0.2 : 0.07 * (ends.high - ends.low);
    for (int i = 1; i <= 8 && may_persist(aim); i++) {
        setting other = *guess;
        axis_set(axis, &other, axis_get(axis, guess) + stride * (i % 2 ? 0.5 * (i + 1) : -0.5 * i));
        if (find_quickly_by_angle(aim, &other, answer))
            return true;
    }
    return false;
}

static bool find_by_both(aim_search *aim, const setting *guess, aim_trial *answer)
{
    setting held = with_held_speed(aim, *guess);
    bool is_forgiving = aim->target.goal == PHYSIM_LAUNCHER_GOAL_FORGIVING;
    /* Even the weakest drive's longest throw may overshoot, where the angle or the field hits. */
    if (is_forgiving && !has_obstacles(&aim->target))
        return find_hit(aim, &aim->speed, true, guess, answer) ||
               find_hit(aim, &aim->angle, false, &held, answer) ||
               find_hit(aim, &aim->speed, false, &held, answer) || find_by_turns(aim, held, answer);
    if ((is_forgiving && find_in_window(aim, &held, 17, answer)) ||
        find_by_turns(aim, held, answer))
        return true;
    if (!is_blocked(aim))
        return find_off_centre(aim, &aim->angle, answer);
    return (!is_forgiving && find_in_window(aim, &held, 5, answer)) ||
           find_at_other_speeds(aim, &held, answer);
}

bool phy_launcher_meet_goal(aim_search *aim, aim_trial *answer)
{
    setting guess = phy_launcher_aim_guess(aim);
    if (aim->target.goal == PHYSIM_LAUNCHER_GOAL_LONGEST)
        return find_longest(aim, &guess, answer);
    const aim_axis *axis = aim->varies_speed ? &aim->speed : &aim->angle;
    bool is_met =
        aim->varies_angle && aim->varies_speed
            ? find_by_both(aim, &guess, answer)
            : find_hit(aim, axis, false, &guess, answer) || find_off_centre(aim, axis, answer);
    if (!is_met)
        *answer = is_blocked(aim) ? aim->blocked : aim->nearest;
    return is_met;
}

physim_status phy_launcher_fail_unreachable(const aim_search *aim, const aim_trial *nearest,
                                            physim_error *error)
{
    if (!nearest->arrives && nearest->miss <= aim->target.tolerance)
        return FAIL(error, PHYSIM_UNREACHABLE, "target.position",
                    "is reached only from below; to allow that, make the goal a direct shot");
    if (nearest->clearance >= 0.0)
        return FAIL(error, PHYSIM_UNREACHABLE, "target.position",
                    "is out of reach; the nearest throw misses it by %g m", nearest->miss);
    return FAIL(error, PHYSIM_UNREACHABLE, has_hoop(&aim->target) ? "target.hoop" : "target.limits",
                "cannot be met; the best throw is %g m or rad short of clearing the rim and limits",
                -nearest->clearance);
}
