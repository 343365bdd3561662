/* One trial setting of an aim, steered toward the target if the heading is free. */
#ifndef PHYSIM_LIB_LAUNCHER_TRIAL_H
#define PHYSIM_LIB_LAUNCHER_TRIAL_H

#include "launcher/aim/scoring.h"

typedef struct aim_trial {
    setting setting;
    bool flew;
    bool arrives;     /* as an approach does */
    vec2 beyond;      /* m from the target to the ball */
    double shortfall; /* m by which the ball is below the target there, or above */
    double overshoot; /* m too far: along the heading, or outward if the heading is free */
    double reach;     /* m from the centre of the circle that turning moves the ball on */
    double turn;      /* rad of heading that would line the trial up */
    double miss;      /* m from the target */
    double clearance; /* as a score's; 0 unless it was scored */
    vec3 velocity;    /* m/s there, seen from the target */
    double release_time, flight_time, launch_angle;
} aim_trial;

/* A field that an aim varies. */
typedef struct aim_axis {
    size_t offset;
    interval range; /* of the field itself */
    bool is_angle;
    bool logarithmic; /* the search runs over the field's logarithm */
    bool is_limited;  /* by the caller */
    double sense;     /* 1 if more of it throws harder, as a rule, and else -1 */
} aim_axis;

typedef enum scoring_rule {
    SCORE_HITS,
    SCORE_ALL,
    SCORE_NONE
} scoring_rule;

typedef struct aim_search {
    const controls *machine;
    const physim_launcher_rig *rig;
    physim_launcher_target target;
    setting given;         /* the caller's */
    aim_axis angle, speed; /* The second is whichever other field varies, if one does. */
    bool varies_angle, varies_speed, steers;
    double first_heading;
    scoring_rule scoring;
    bool is_thorough; /* It has nothing else to fall back on, so it tries its last resorts. */

    search job;
    double cost, most_cost;         /* µs, about: of its trials so far, and where it must stop */
    physim_status status;           /* the budget's, the memory's, or the caller's wish to stop */
    physim_launcher_launch *launch; /* the latest trial's, if the target needs its path */
    physim_launcher_summary summary;

    aim_trial nearest;
    aim_trial blocked;    /* of those that would hit but for an obstacle, the least blocked */
    int unaligned_trials; /* that turning failed to line up */
} aim_search;

static inline double to_search(const aim_axis *axis, double value)
{
    return axis->logarithmic ? math_log(value) : value;
}

static inline double from_search(const aim_axis *axis, double x)
{
    return lane_clamp(axis->logarithmic ? math_exp(x) : x, axis->range.low, axis->range.high);
}

/* Where a setting lies on an axis, or the nearer end. */
static inline double axis_get(const aim_axis *axis, const setting *chosen)
{
    return to_search(
        axis, lane_clamp(field_value(chosen, axis->offset), axis->range.low, axis->range.high));
}

static inline void axis_set(const aim_axis *axis, setting *chosen, double x)
{
    *field_at(chosen, axis->offset) = from_search(axis, x);
}

static inline interval axis_ends(const aim_axis *axis)
{
    return (interval){to_search(axis, axis->range.low), to_search(axis, axis->range.high)};
}

static inline double *heading_in(const aim_search *aim, setting *chosen)
{
    return field_at(chosen, aim->machine->heading);
}

/* Where the launcher stands at time zero. */
static inline vec2 aim_origin(const aim_search *aim)
{
    return setting_vec2(&aim->given, aim->machine->position);
}

static inline bool trial_hits(const aim_search *aim, const aim_trial *trial)
{
    return trial->arrives && trial->miss <= aim->target.tolerance && trial->clearance >= 0.0;
}

/*
 * Whether a search that has failed so far should try another last resort. These seldom succeed, so
 * they get only a share of the budget, in trials and in cost.
 */
static inline bool may_persist(const aim_search *aim)
{
    return aim->is_thorough && aim->job.used < aim->job.budget / 3 &&
           aim->cost < 0.8 * aim->most_cost;
}

/* Whether lining trials up fails so often that it only wastes the budget. */
static inline bool cannot_steer(const aim_search *aim)
{
    return aim->unaligned_trials >= 20;
}

/* Fires `trial->setting` and fills in the rest. False means that the search must end. */
bool phy_launcher_try_once(aim_search *aim, aim_trial *trial);

/* The same, turning and firing again until the trial is lined up, if the heading is free. */
bool phy_launcher_try(aim_search *aim, aim_trial *trial);

/* Of the latest simulation. */
flight_score phy_launcher_score_latest(const aim_search *aim);

/* Fires a setting as it is, for its score's margin alone. NaN means that the search must end. */
double phy_launcher_try_margin(aim_search *aim, const setting *chosen);

#endif
