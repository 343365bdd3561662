#include "launcher/aim/scoring.h"

#include "core/search/root.h"
#include "launcher/flight/path.h"

static approach approach_of(const judged_flight *flight, double time, vec3 ball, vec3 velocity)
{
    vec3 centre =
        target_centre(flight->target, flight->ball_radius, flight->summary->swing_time + time);
    return (approach){time, ball, vec3_sub(ball, centre),
                      vec3_sub(velocity, target_velocity(flight->target)), true};
}

approach phy_launcher_approach_at(const judged_flight *flight, double time)
{
    physim_pose pose = phy_launcher_flight_at(flight->launch, time);
    return approach_of(flight, time, pose.position, pose.velocity);
}

static bool has_path(const judged_flight *flight)
{
    return flight->launch->has_flight && flight->summary->flight_time > 0.0;
}

static double apex_time(const judged_flight *flight)
{
    return lane_clamp(flight->summary->apex_time - flight->summary->swing_time, 0.0,
                      flight->summary->flight_time);
}

/* A ball that stays too low is judged at its apex, which is where one just high enough lands. */
static approach landing_approach(const judged_flight *flight)
{
    const physim_launcher_summary *summary = flight->summary;
    approach found =
        summary->outcome == PHYSIM_LAUNCHER_OUTCOME_TOO_LOW
            ? approach_of(flight, apex_time(flight), summary->apex, summary->velocity)
            : approach_of(flight, summary->flight_time, summary->landing, summary->velocity);
    found.arrives = has_landed(summary) && is_met_at_landing(flight->target);
    return found;
}

/* A root of some function of the approach, which keeps the latest that it was asked about. */
typedef struct path_search {
    const judged_flight *flight;
    double (*measure)(const struct path_search *path, const approach *now);
    vec3 normal;
    double level;
    approach latest;
} path_search;

static double measure_at(void *context, double time)
{
    path_search *path = context;
    path->latest = phy_launcher_approach_at(path->flight, time);
    return path->measure(path, &path->latest);
}

static curve_point measured(path_search *path, double time)
{
    return (curve_point){time, measure_at(path, time)};
}

/* Each measure is a length, or a speed. */
static approach find_zero(path_search *path, curve_point from, curve_point to)
{
    double time = phy_root_find(measure_at, path, from, to, 1e-13 * to.x, 1e-8).x;
    return time == path->latest.time ? path->latest : phy_launcher_approach_at(path->flight, time);
}

static double past_nearest(const path_search *path, const approach *now)
{
    (void)path;
    return vec3_dot(now->offset, vec3_unit(now->velocity));
}

static double depth(const path_search *path, const approach *now)
{
    return vec3_dot(now->offset, path->normal);
}

static double depth_rate(const path_search *path, const approach *now)
{
    return vec3_dot(now->velocity, path->normal);
}

static double past_wall(const path_search *path, const approach *now)
{
    return vec3_dot(now->ball, path->normal) - path->level;
}

static void keep_nearer(approach *nearest, approach other)
{
    if (vec3_length_squared(other.offset) < vec3_length_squared(nearest->offset))
        *nearest = other;
}

approach phy_launcher_nearest_approach(const judged_flight *flight)
{
    if (is_met_at_landing(flight->target) || !has_path(flight))
        return landing_approach(flight);
    /* A lob may pass near on its way up, and again on its way down. */
    double apex = apex_time(flight);
    double end = flight->summary->flight_time;
    const double times[] = {0.5 * apex, apex, 0.5 * (apex + end), end};
    path_search path = {.flight = flight, .measure = past_nearest};
    curve_point before = measured(&path, 0.0);
    approach nearest = path.latest;
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        if (times[i] <= before.x)
            continue;
        curve_point after = measured(&path, times[i]);
        keep_nearer(&nearest, path.latest);
        if (before.value < 0.0 && after.value >= 0.0)
            keep_nearer(&nearest, find_zero(&path, before, after));
        before = after;
    }
    nearest.arrives = is_passed_through(flight->target) || nearest.velocity.z < 0.0;
    return nearest;
}

/* Where the ball first crosses the plane through the target's centre, along its `normal`. */
static approach find_crossing(const judged_flight *flight, vec3 normal)
{
    path_search path = {.flight = flight, .measure = depth_rate, .normal = normal};
    double end = flight->summary->flight_time;
    double turn = apex_time(flight);
    if (normal.z != -1.0 || flight->target->climb != 0.0) {
        curve_point first = measured(&path, 0.0);
        turn = find_zero(&path, first, measured(&path, end)).time;
    }
    path.measure = depth;
    curve_point middle = measured(&path, turn);
    curve_point other = measured(&path, middle.value < 0.0 ? end : 0.0);
    if ((middle.value < 0.0) != (other.value < 0.0))
        return middle.x < other.x ? find_zero(&path, middle, other)
                                  : find_zero(&path, other, middle);
    return landing_approach(flight);
}

/* Over the top of the wall, if the ball crosses it before `entry`. */
static double wall_clearance(const judged_flight *flight, const approach *entry)
{
    const physim_launcher_path_limits *limits = &flight->target->limits;
    vec2 across = vec2_from_angle(limits->wall_heading);
    path_search path = {.flight = flight,
                        .measure = past_wall,
                        .normal = vec3_from_xy(across, 0.0),
                        .level = vec2_dot(limits->wall_position, across)};
    curve_point first = measured(&path, 0.0);
    curve_point last = {entry->time, past_wall(&path, entry)};
    if ((first.value < 0.0) == (last.value < 0.0))
        return INFINITY;

    /* Seen along the wall, the path is nearest to its top a little before or after it crosses. */
    approach now = find_zero(&path, first, last);
    double sense = now.ball.z > limits->wall_height ? 1.0 : -1.0;
    double nearest = INFINITY;
    for (int i = 0; i < 3; i++) {
        vec3 velocity = vec3_add(now.velocity, target_velocity(flight->target));
        vec2 motion = {vec3_dot(velocity, path.normal), velocity.z};
        vec2 offset = {past_wall(&path, &now), now.ball.z - limits->wall_height};
        nearest = lane_min(nearest, vec2_length(offset));
        double time = now.time - vec2_dot(offset, motion) / (vec2_length_squared(motion) + 1e-100);
        if (i < 2)
            now = phy_launcher_approach_at(flight, lane_clamp(time, 0.0, entry->time));
    }
    return sense * nearest - flight->ball_radius;
}

static double limits_clearance(const judged_flight *flight, const approach *entry)
{
    const physim_launcher_path_limits *limits = &flight->target->limits;
    double least = INFINITY;
    if (limits->shallowest_entry != 0.0)
        least = entry_angle_of(entry->velocity) - limits->shallowest_entry;
    if (limits->steepest_entry != 0.0)
        least = lane_min(least, limits->steepest_entry - entry_angle_of(entry->velocity));
    if (limits->ceiling > 0.0) {
        double highest = apex_time(flight) < entry->time ? flight->summary->apex.z : entry->ball.z;
        least = lane_min(least, limits->ceiling - highest - flight->ball_radius);
    }
    if (limits->wall_height > 0.0 && has_path(flight))
        least = lane_min(least, wall_clearance(flight, entry));
    return least;
}

flight_score phy_launcher_score(const judged_flight *flight)
{
    const physim_launcher_target *target = flight->target;
    bool crosses = has_hoop(target) || (!is_met_at_landing(target) && !is_passed_through(target));
    vec3 normal = has_hoop(target) ? phy_launcher_hoop_axis(&target->hoop) : (vec3){0.0, 0.0, -1.0};
    flight_score score = {.entry = crosses && has_path(flight)
                                       ? find_crossing(flight, normal)
                                       : phy_launcher_nearest_approach(flight)};
    double miss = vec3_length(score.entry.offset);
    if (!score.entry.arrives) {
        score.margin = score.clearance = -miss - flight->ball_radius;
        return score;
    }
    score.clearance = limits_clearance(flight, &score.entry);
    if (has_hoop(target))
        score.clearance =
            lane_min(score.clearance, phy_launcher_rim_clearance(flight, &score.entry));
    score.margin = lane_min(score.clearance, has_hoop(target) ? INFINITY : target->radius - miss);
    return score;
}
