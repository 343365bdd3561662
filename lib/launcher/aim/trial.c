#include "launcher/aim/trial.h"

#include "launcher/launch/launch.h"

/* µs, about, to record a trial's path and to search it. */
#define PATH_COST 2.0

/*
 * About where the wind and the platform alone take the ball, whatever the heading. Drag wears the
 * platform's velocity away, and puts the wind's in its place.
 */
static vec2 drift_of(const aim_search *aim, const setting *chosen, double flight_time)
{
    const physim_launcher_summary *summary = &aim->summary;
    vec3 wind = setting_vec3(chosen, aim->machine->wind);
    vec2 platform = setting_vec2(chosen, aim->machine->platform_velocity);
    if (vec2_length_squared(vec3_xy(wind)) + vec2_length_squared(platform) == 0.0)
        return (vec2){0};
    double mean_speed = 0.5 * (vec3_length(vec3_sub(summary->release_velocity, wind)) +
                               vec3_length(vec3_sub(summary->velocity, wind)));
    double wear = aim->rig->air_factor * aim->rig->def.ball_drag * mean_speed * flight_time;
    /* Near enough, (1 - exp(-wear)) / wear of the flight. */
    double carried = flight_time / sqrt(1.0 + wear + 0.6 * square(wear));
    return vec2_add_scaled(vec2_scale(flight_time - carried, vec3_xy(wind)),
                           summary->swing_time + carried, platform);
}

static judged_flight latest_flight(const aim_search *aim)
{
    return (judged_flight){&aim->target, aim->rig->def.ball_radius, &aim->summary, aim->launch};
}

/* Sets the trial's overshoot over the floor, and its turn. Returns the outward direction. */
static vec2 judge_from_above(const aim_search *aim, aim_trial *trial, const approach *near)
{
    if (!aim->steers) {
        vec2 forward = vec2_from_angle(*heading_in(aim, &trial->setting));
        trial->reach = aim->summary.range;
        trial->overshoot = vec2_dot(forward, trial->beyond);
        trial->turn = 0.0;
        return forward;
    }
    /* Turning moves the ball on a circle about the drift, even if it is behind the launcher. */
    vec2 centre = vec2_add(aim_origin(aim), drift_of(aim, &trial->setting, near->time));
    vec2 thrown = vec2_sub(vec3_xy(near->ball), centre);
    vec2 wanted = vec2_sub(thrown, trial->beyond);
    trial->reach = vec2_length(thrown);
    if (aim->machine->keeps_its_face &&
        vec2_dot(thrown, vec2_from_angle(*heading_in(aim, &trial->setting))) < 0.0) {
        trial->overshoot = -trial->reach - vec2_length(wanted);
        trial->turn = 0.0;
        return vec2_unit(wanted);
    }
    trial->overshoot = trial->reach - vec2_length(wanted);
    trial->turn = vec2_angle_between(thrown, wanted);
    return vec2_unit(trial->reach > 0.0 ? thrown : wanted);
}

static void judge(const aim_search *aim, aim_trial *trial)
{
    const physim_launcher_summary *summary = &aim->summary;
    judged_flight flight = latest_flight(aim);
    approach near = phy_launcher_nearest_approach(&flight);
    trial->arrives = near.arrives;
    trial->flew = near.arrives || summary->outcome <= PHYSIM_LAUNCHER_OUTCOME_TOO_LOW;
    trial->beyond = vec3_xy(near.offset);
    trial->shortfall = fabs(near.offset.z);
    trial->miss = vec3_length(near.offset);
    trial->velocity = near.velocity;
    trial->release_time = summary->swing_time;
    trial->flight_time = near.time;
    trial->launch_angle = summary->launch_angle;
    vec2 outward = judge_from_above(aim, trial, &near);

    /* A path overshoots a point that lies under it, whether it is rising there or falling. */
    if (!is_met_at_landing(&aim->target)) {
        vec2 offset = {trial->overshoot, near.offset.z};
        double closing = vec2_dot(vec3_xy(near.velocity), outward);
        vec2 motion = {fabs(closing), near.velocity.z};
        bool is_outrun = closing < 0.0 && vec2_dot(aim->target.velocity, outward) > 0.0;
        bool is_short = offset.x < 0.0 && (is_outrun || near.time >= summary->flight_time);
        trial->overshoot =
            copysign(vec2_length(offset), is_short ? -1.0 : vec2_cross(motion, offset));
    }
    bool is_scored = aim->scoring == SCORE_ALL ||
                     (aim->scoring == SCORE_HITS && trial->miss <= aim->target.tolerance);
    trial->clearance = is_scored && trial->arrives && has_obstacles(&aim->target)
                           ? phy_launcher_score(&flight).clearance
                           : 0.0;
}

/*
 * A motor at a sliver of its throttle may creep for a minute, which costs as much as a hundred
 * throws. So where the aim itself has chosen so little, it waits only a few seconds.
 */
static const setting *with_patience(const aim_search *aim, const setting *chosen, setting *spare)
{
    const double patience = 5.0;
    const physim_launcher_swing *swing = &chosen->input.swing;
    if (aim->machine->kind != &phy_launcher_arm ||
        aim->rig->def.drive != PHYSIM_LAUNCHER_DRIVE_MOTOR || !aim->varies_speed ||
        aim->speed.is_limited || swing->throttle >= 0.1 * aim->given.input.swing.throttle)
        return chosen;
    *spare = *chosen;
    spare->input.swing.time_limit = lane_min(swing->time_limit, patience);
    return spare;
}

/* Into the search's summary and launch. False if the setting is invalid, or the search must end. */
static bool simulate(aim_search *aim, const setting *chosen)
{
    const mechanism *kind = aim->machine->kind;
    setting spare;
    chosen = with_patience(aim, chosen, &spare);
    const void *input = phy_launcher_setting_input(aim->machine, aim->rig, chosen, &spare.input);
    if (input && aim->status == PHYSIM_OK)
        aim->status = aim->cost < aim->most_cost ? phy_search_spend(&aim->job, 1)
                                                 : phy_search_run_out(&aim->job);
    if (!input || aim->status != PHYSIM_OK)
        return false;
    if (!aim->launch) {
        aim->cost += phy_launcher_solve(kind, &(launch_row){aim->rig, input, &aim->summary}, 1, 1);
        return true;
    }
    if (phy_launcher_simulate(aim->launch, kind, aim->rig, input, NULL) == PHYSIM_OUT_OF_MEMORY)
        aim->status = no_room_for_launch(aim->job.error);
    aim->summary = aim->launch->summary;
    aim->cost += aim->launch->cost + PATH_COST;
    return aim->status == PHYSIM_OK;
}

flight_score phy_launcher_score_latest(const aim_search *aim)
{
    judged_flight flight = latest_flight(aim);
    return phy_launcher_score(&flight);
}

double phy_launcher_try_margin(aim_search *aim, const setting *chosen)
{
    if (simulate(aim, chosen))
        return phy_launcher_score_latest(aim).margin;
    return aim->status == PHYSIM_OK ? -1e9 : NAN;
}

bool phy_launcher_try_once(aim_search *aim, aim_trial *trial)
{
    if (!simulate(aim, &trial->setting)) {
        if (aim->status == PHYSIM_OK)
            *trial = (aim_trial){
                .setting = trial->setting, .overshoot = -1e9, .miss = 1e9, .shortfall = 1e9};
        return aim->status == PHYSIM_OK;
    }
    judge(aim, trial);
    if (trial->clearance >= 0.0 && trial->miss < aim->nearest.miss)
        aim->nearest = *trial;
    if (trial->clearance < 0.0 &&
        (!aim->blocked.arrives || trial->clearance > aim->blocked.clearance))
        aim->blocked = *trial;
    return true;
}

bool phy_launcher_try(aim_search *aim, aim_trial *trial)
{
    const int most_turns = 8;
    double turned = 0.0;
    double earlier_turn = 0.0;
    for (int turns = 0; phy_launcher_try_once(aim, trial); turns++) {
        /* A trial far too long or short need not be lined up finely, least of all a loser. */
        double gap = fabs(trial->overshoot);
        double share = gap < 1.2 * aim->nearest.miss ? 0.01 : 0.3;
        double enough = lane_max(0.25 * aim->target.tolerance, share * gap);
        if (!trial->flew || fabs(trial->turn) * trial->reach <= enough)
            return true;
        if (turns == most_turns) {
            aim->unaligned_trials++;
            return true;
        }
        /* The circle is only nearly one, so from the second trial a turn's effect is measured. */
        double effect = turns > 0 ? (earlier_turn - trial->turn) / turned : 1.0;
        turned = effect > 0.1 && effect < 10.0 ? trial->turn / effect : trial->turn;
        earlier_turn = trial->turn;
        double *heading = heading_in(aim, &trial->setting);
        *heading = heading_near(*heading + turned, aim->first_heading);
    }
    return false;
}
