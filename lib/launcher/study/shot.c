#include "launcher/study/shot.h"

#include "core/vec.h"
#include "launcher/inputs.h"
#include "launcher/kernel.h"

/* A ball that stays too low is judged at its apex, which is where one just high enough lands. */
static void judge(const shooter *aim, shot *trial, const physim_launcher_summary *summary)
{
    bool too_low = summary->outcome == PHYSIM_LAUNCHER_OUTCOME_TOO_LOW;
    vec3 ball = too_low ? summary->apex : summary->landing;
    double time = too_low ? summary->apex_time : summary->swing_time + summary->flight_time;
    vec2 target = target_at(&aim->target, time);
    vec2 beyond = vec2_sub(vec3_xy(ball), target);
    vec2 forward = vec2_from_angle(trial->swing.heading);

    trial->landed = has_landed(summary);
    trial->overshoot = vec2_dot(forward, beyond);
    trial->shortfall = fabs(aim->target.position.z + aim->rig->def.ball_radius - ball.z);
    trial->miss = vec3_length(vec3_from_xy(beyond, trial->shortfall));
    trial->flight_time = summary->flight_time;
    vec2 from_launcher = vec2_add_scaled(target, -time, trial->swing.platform_velocity);
    trial->wide = vec2_cross(forward, beyond);
    trial->lever = vec2_dot(forward, from_launcher);
}

static bool fire(shooter *aim, shot *trial)
{
    aim->status = phy_search_spend(&aim->job, 1);
    if (aim->status != PHYSIM_OK)
        return false;
    physim_launcher_summary summary;
    phy_launcher_solve_x1(&(launch_row){aim->rig, &trial->swing, &summary}, 1, INPUT_SWING, NULL);
    judge(aim, trial, &summary);
    if (trial->miss < aim->nearest.miss)
        aim->nearest = *trial;
    return true;
}

bool phy_launcher_shoot(shooter *aim, shot *trial)
{
    if (check_swing_angles(aim->rig, &trial->swing, NULL) != PHYSIM_OK) {
        *trial = (shot){.swing = trial->swing, .overshoot = -1e9, .miss = 1e9, .shortfall = 1e9};
        return true;
    }
    const int most_turns = 8;
    double turn = 0.0;
    double earlier_wide = 0.0;
    for (int turns = 0; fire(aim, trial); turns++) {
        /* A shot that is far too long or short need not be lined up finely. */
        double enough = lane_max(0.25 * aim->target.tolerance, 0.01 * fabs(trial->overshoot));
        if (!aim->steers || fabs(trial->wide) <= enough || turns == most_turns)
            return true;
        /* Wind changes the lever, so once there are two shots it is measured. */
        double measured = turns > 0 ? (trial->wide - earlier_wide) / turn : 0.0;
        turn = math_atan2(-trial->wide,
                          measured > 0.0 && isfinite(measured) ? measured : trial->lever);
        earlier_wide = trial->wide;
        trial->swing.heading = heading_near(trial->swing.heading + turn, aim->first_heading);
    }
    return false;
}

typedef struct free_search {
    shooter *aim;
    const schema_field *field;
    physim_launcher_swing swing;
} free_search;

static physim_status evaluate(void *context, const double *points, size_t count, double *misses)
{
    free_search *job = context;
    for (size_t i = 0; i < count; i++) {
        shot trial = {.swing = job->swing};
        field_set(job->field, &trial.swing, points[2 * i]);
        trial.swing.heading = heading_near(points[2 * i + 1], job->aim->first_heading);
        if (!phy_launcher_shoot(job->aim, &trial))
            return job->aim->status;
        misses[3 * i] = trial.overshoot;
        misses[3 * i + 1] = trial.wide;
        misses[3 * i + 2] = trial.shortfall;
    }
    return PHYSIM_OK;
}

void phy_launcher_shoot_freely(shooter *aim, const schema_field *field, interval range,
                               const physim_launcher_swing *guess)
{
    const int headings = 6;
    double value = lane_clamp(field_get(field, guess), range.low, range.high);
    const search_variable variables[] = {
        {range.low, range.high, 0.1 * lane_min(range.high - range.low, fabs(value) + 1.0) + 1e-9},
        {-200.0, 200.0, 0.3},
    };
    free_search job = {aim, field, *guess};
    /* Each shot draws on the budget itself. */
    search_problem problem = {
        .dimension = 2,
        .variables = variables,
        .evaluate = evaluate,
        .context = &job,
        .value_count = 3,
        .good_enough = square(0.25 * aim->target.tolerance),
        .tolerance = 1e-7,
        .max_iterations = 25,
    };
    aim->steers = false;
    search_point start = {.x = {field_get(field, &aim->nearest.swing), aim->nearest.swing.heading}};
    for (int i = 0; i <= headings && aim->status == PHYSIM_OK && !shot_hits(aim, &aim->nearest);
         i++) {
        aim->status = phy_least_squares(&aim->job, &problem, 1e-3, &start);
        start = (search_point){.x = {value, aim->first_heading + 2.0 * PI * i / headings}};
    }
}
