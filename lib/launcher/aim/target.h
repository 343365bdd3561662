/* A target, and what a flight must be for it to be judged. */
#ifndef PHYSIM_LIB_LAUNCHER_TARGET_H
#define PHYSIM_LIB_LAUNCHER_TARGET_H

#include "launcher/aim/controls.h"

enum {
    DEFAULT_BUDGET = 5000
};

physim_status phy_launcher_target_read(const physim_launcher_target *given,
                                       physim_launcher_target *target, physim_error *error);

/* Makes a setting's flight end at the target's height, or well out of its way, with no bounce. */
void phy_launcher_prepare_for_target(const controls *machine, const physim_launcher_rig *rig,
                                     const physim_launcher_target *target, setting *chosen);

static inline bool has_hoop(const physim_launcher_target *target)
{
    return target->hoop.diameter > 0.0 || target->hoop.width > 0.0;
}

/* Whether a ball that reaches the target's centre may still fail. */
static inline bool has_obstacles(const physim_launcher_target *target)
{
    const physim_launcher_path_limits *limits = &target->limits;
    return has_hoop(target) || limits->shallowest_entry != 0.0 || limits->steepest_entry != 0.0 ||
           limits->ceiling > 0.0 || limits->wall_height > 0.0;
}

/* Whether the ball's centre should pass through the target, rather than the ball land on it. */
static inline bool is_passed_through(const physim_launcher_target *target)
{
    return has_hoop(target) || target->goal == PHYSIM_LAUNCHER_GOAL_DIRECT;
}

/* Whether the ball meets the target where its flight ends. */
static inline bool is_met_at_landing(const physim_launcher_target *target)
{
    return !is_passed_through(target) && target->climb == 0.0;
}

/* Whether a summary is not enough to judge by. */
static inline bool needs_path(const physim_launcher_target *target)
{
    return !is_met_at_landing(target) || target->limits.wall_height > 0.0;
}

static inline vec3 target_velocity(const physim_launcher_target *target)
{
    return vec3_from_xy(target->velocity, target->climb);
}

/* Where the ball's centre should be, if it arrives at `time`. */
static inline vec3 target_centre(const physim_launcher_target *target, double ball_radius,
                                 double time)
{
    vec3 centre = vec3_add_scaled(target->position, time, target_velocity(target));
    centre.z += has_hoop(target) ? 0.0 : ball_radius;
    return centre;
}

/* Whether the ball came down on the landing height. */
static inline bool has_landed(const physim_launcher_summary *summary)
{
    return summary->outcome <= PHYSIM_LAUNCHER_OUTCOME_LIMIT_LOST;
}

#endif
