#include "launcher/shot.h"

#include "core/vec.h"
#include "launcher/inputs.h"
#include "launcher/kernel.h"

/* Where the target lies from a trial's ball, in axes that turn with the heading. */
typedef struct sighting {
    double left;  /* m */
    double lever; /* m: the target's distance ahead of the launcher, which turning acts through */
} sighting;

/* A ball that stays too low is judged at its apex, which is where one just high enough lands. */
static sighting judge(const shooter *aim, shot *trial, const physim_launcher_summary *summary)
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
    return (sighting){-vec2_cross(forward, beyond), vec2_dot(forward, from_launcher)};
}

static bool fire(shooter *aim, shot *trial, sighting *seen)
{
    aim->status = phy_search_spend(&aim->job, 1);
    if (aim->status != PHYSIM_OK)
        return false;
    physim_launcher_summary summary;
    phy_launcher_solve_x1(&(launch_row){aim->rig, &trial->swing, &summary}, 1, INPUT_SWING, NULL);
    *seen = judge(aim, trial, &summary);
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
    const int most_turns = 12;
    sighting seen;
    double turn = 0.0;
    double earlier_left = 0.0;
    for (int turns = 0; fire(aim, trial, &seen); turns++) {
        /* A shot that is far too long or short need not be lined up finely. */
        double enough = lane_max(0.25 * aim->target.tolerance, 1e-3 * fabs(trial->overshoot));
        if (!aim->steers || fabs(seen.left) <= enough || turns == most_turns)
            return true;
        /* Wind changes the lever, so once there are two sightings it is measured. */
        double measured = turns > 0 ? (earlier_left - seen.left) / turn : 0.0;
        turn = math_atan2(seen.left, measured > 0.0 && isfinite(measured) ? measured : seen.lever);
        earlier_left = seen.left;
        trial->swing.heading = lane_clamp(trial->swing.heading + turn, -100.0, 100.0);
    }
    return false;
}
