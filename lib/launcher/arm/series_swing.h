/* The swings that the power series solves: an ideal drive, strong enough to hold its limit. */
#ifndef PHYSIM_LIB_LAUNCHER_SERIES_SWING_H
#define PHYSIM_LIB_LAUNCHER_SERIES_SWING_H

#include "launcher/arm/motion.h"
#include "launcher/arm/spin_up.h"
#include "launcher/release/group.h"

typedef struct series_swing {
    lane_mask solved;  /* the lanes that suit it, so far as is known */
    lane_mask limited; /* the lanes that reach the speed limit */
    lane_mask seeking; /* those still finding where */
    lane series[SERIES_MAX_TERMS];
    lane direction, arc, limit;
    lane travel;        /* until it stops speeding up */
    lane speed_squared; /* there */
} series_swing;

ALWAYS_INLINE spin_up_torques series_swing_torques(const launch_group *group, lane direction)
{
    sin_cos start = math_sincos(SWING(group->rows, start_angle));
    lane along = RIG(group->rows, loaded.weight_along);
    lane ahead = RIG(group->rows, loaded.weight_ahead);
    return (spin_up_torques){
        .inertia = RIG(group->rows, loaded.inertia),
        .drag = RIG(group->rows, loaded.drag),
        .drive = RIG(group->rows, def.efficiency) * SWING(group->rows, throttle) *
                     SWING(group->rows, torque) -
                 RIG(group->rows, def.bearing_friction),
        .weight = direction * (along * start.sin + ahead * start.cos),
        .weight_slope = along * start.cos - ahead * start.sin,
    };
}

ALWAYS_INLINE lane_mask series_swing_candidates(const launch_row *rows)
{
    lane_mask is_prompt = SWING(rows, release_delay) <= 0.0;
    return is_prompt & (RIG_COUNT(rows, suits_series_swing) > 0.0);
}

/* Finds the speed at the end of the arc, as if there were no limit. */
ALWAYS_INLINE void series_swing_begin(series_swing *swing, const launch_group *group)
{
    lane turn = SWING(group->rows, release_angle) - SWING(group->rows, start_angle);
    swing->direction = lane_copysign(lane_of(1.0), turn);
    swing->arc = lane_abs(turn);
    swing->limit = SWING(group->rows, max_speed);
    spin_up_torques torques = series_swing_torques(group, swing->direction);
    spin_up_solve(swing->series, &torques);

    lane span = lane_min(swing->arc, lane_of(SPIN_UP_MOST_TRAVEL));
    lane unlimited = span * spin_up_gain(swing->series, span);
    swing->limited = unlimited > square(swing->limit);
    swing->speed_squared = lane_min(unlimited, square(swing->limit));
    swing->travel = lane_select(swing->limited, span * square(swing->limit) / unlimited, span);

    lane spare = SPIN_UP_MOST_LOAD * torques.drive - torques.drag * swing->speed_squared;
    swing->solved &= (unlimited > 1e-100) & (spare > 0.0) &
                     (square(spare) >= square(torques.weight) + square(torques.weight_slope)) &
                     (2.0 * torques.drag * span <= torques.inertia) &
                     (swing->limited | (swing->arc <= span));
    swing->seeking = swing->solved & swing->limited;
}

/* One of Newton's steps toward the travel at which the arm reaches its limit. */
ALWAYS_INLINE void series_swing_seek_limit(series_swing *swing)
{
    lane travel = swing->travel;
    lane excess = travel * spin_up_gain(swing->series, travel) - swing->speed_squared;
    lane correction = excess / spin_up_slope(swing->series, travel);
    swing->travel = lane_select(swing->seeking, travel - correction, travel);
    swing->seeking &= lane_abs(correction) > 2e-4 * travel;
}

ALWAYS_INLINE void series_swing_finish(series_swing *swing, launch_group *group,
                                       physim_launcher_launch *record)
{
    lane travel = lane_min(swing->travel, swing->arc);
    lane time = spin_up_time(swing->series, travel);
    lane speed = lane_select(swing->limited, swing->limit, lane_sqrt(swing->speed_squared));
    group->swing_time = time + (swing->arc - travel) / swing->limit;
    group->arm_angle = SWING(group->rows, release_angle);
    group->arm_speed = swing->direction * speed;
    swing->solved &=
        mask_not(swing->seeking) & (group->swing_time < SWING(group->rows, time_limit));
    add_mechanism_event(&group->event_count, swing->solved & swing->limited,
                        PHYSIM_LAUNCHER_EVENT_LIMIT_REACHED, time, record);
    if (record) {
        arm_record *arm = record->own.data;
        arm->spin_up_time = lane_get(time, 0);
        arm->spin_up_travel = lane_get(travel, 0);
        for (int i = 0; i < SERIES_MAX_TERMS; i++)
            arm->spin_up_terms[i] = lane_get(swing->series[i], 0);
    }
}

/* Solves the lanes that are marked `solved`, and unmarks any that prove not to suit. */
ALWAYS_INLINE void solve_series_swings(series_swing *swings, launch_group *groups, size_t count,
                                       physim_launcher_launch *record)
{
    const int most_iterations = 8;
    for (size_t i = 0; i < count; i++)
        series_swing_begin(&swings[i], &groups[i]);
    bool seeking = true;
    for (int iteration = 0; seeking && iteration < most_iterations; iteration++) {
        seeking = false;
        for (size_t i = 0; i < count; i++)
            if (lane_any(swings[i].seeking)) {
                series_swing_seek_limit(&swings[i]);
                seeking = true;
            }
    }
    for (size_t i = 0; i < count; i++)
        series_swing_finish(&swings[i], &groups[i], record);
}

#endif
