/* The state of an impact between steps, and the work that decides when it ends. */
#ifndef PHYSIM_LIB_CUSHION_STATE_H
#define PHYSIM_LIB_CUSHION_STATE_H

#include "billiards/cushion/friction.h"

/* Past `unit`, speeds and impulses are in that unit, so the result scales exactly with speed. */
typedef struct impact {
    impact_law law;
    impact_motion start;
    lane unit; /* m/s */

    contact_pair slip;
    contact_pair friction_impulse;
    lane normal_impulse;
    lane speed;      /* into the cushion */
    lane work;       /* the integral of that speed over the normal impulse */
    lane peak_work;  /* at the end of compression */
    lane least_step; /* it grows with each step, so that every impact ends */
} impact;

/* About the ball's speed, against which errors count, but never far above the normal speed. */
ALWAYS_INLINE lane impact_unit(lane along, lane into)
{
    return lane_min(0.96 * lane_max(along, into) + 0.4 * lane_min(along, into), 4.0 * into);
}

/* Starts the `fresh` lanes from their law and starting motion. */
ALWAYS_INLINE void impact_begin(impact *now, lane_mask fresh)
{
    const lane zero = lane_of(0.0);
    law_derive(&now->law);
    lane speed = lane_max(now->start.velocity.y, lane_of(SLOWEST_APPROACH));
    now->unit = impact_unit(lane_abs(now->start.velocity.x), speed);

    lane scale = 1.0 / now->unit;
    contact_pair slip = pair_scale(scale, contact_slips(&now->law, now->start));
    now->slip = pair_select(fresh, slip, now->slip);
    now->friction_impulse = pair_select(fresh, pair_zero(), now->friction_impulse);
    now->normal_impulse = lane_select(fresh, zero, now->normal_impulse);
    now->speed = lane_select(fresh, scale * speed, now->speed);
    now->work = lane_select(fresh, zero, now->work);
    now->peak_work = lane_select(fresh, zero, now->peak_work);
    now->least_step = lane_select(fresh, lane_of(1e-6), now->least_step);
}

/* How the speed into the cushion fell during a step. */
typedef struct speed_fall {
    lane total;
    lane mean;       /* over the step */
    lane end_slopes; /* the mean of those at its two ends, times its length */
} speed_fall;

/*
 * The greatest integral of the speed over part of a step of length 1, in which it crosses zero.
 * The speed is taken for a cubic: the chord, plus x (1 - x) (bow - twist (1 - 2x)).
 */
ALWAYS_INLINE lane area_to_crossing(lane speed, speed_fall fall)
{
    lane bow = 3.0 * fall.total - 6.0 * fall.mean;
    lane twist = fall.end_slopes - fall.total;
    lane inverse_slope = 1.0 / lane_max(fall.total, speed + NEARLY_ZERO);
    lane x = speed * inverse_slope;
    lane hump = x * (1.0 - x);
    lane speed_at_x = hump * (bow - twist * (1.0 - 2.0 * x));
    return 0.5 * (speed * x + bow * square(x) * (1.0 - (2.0 / 3.0) * x) - twist * square(hump) +
                  square(speed_at_x) * inverse_slope);
}

ALWAYS_INLINE void impact_compress(impact *now, lane impulse, speed_fall fall)
{
    lane_mask crossing = (now->speed > 0.0) & (now->speed <= fall.total);
    lane peak = now->work + impulse * area_to_crossing(lane_abs(now->speed), fall);
    now->peak_work = lane_select(crossing, peak, now->peak_work);
    now->work += impulse * (now->speed - fall.mean);
    now->speed -= fall.total;
    now->normal_impulse += impulse;
}

ALWAYS_INLINE lane_mask impact_is_past_end(const impact *now)
{
    return (now->speed <= 0.0) &
           (now->work <= (1.0 - square(now->law.restitution)) * now->peak_work);
}

/* How the impact would end if the friction stayed as it is. */
typedef struct forecast {
    lane impulse; /* still to come; negative past the end */
    lane exit_speed;
} forecast;

/* It ends when the work has fallen to (1 - e^2) of its peak. */
ALWAYS_INLINE forecast impact_forecast(const impact *now, contact_pair friction)
{
    /* Very grippy contacts can slow a rebounding ball, but only until a slip is spent. */
    lane deceleration = lane_max(normal_deceleration(&now->law, friction), lane_of(0.05));
    lane returned = square(now->law.restitution);
    lane stored = square(now->speed) + 2.0 * now->work * deceleration;
    lane lost = lane_select(now->speed > 0.0, stored, 2.0 * now->peak_work * deceleration);
    lane exit_speed = lane_sqrt(lane_max(stored - (1.0 - returned) * lost, lane_of(0.0)));
    return (forecast){(now->speed + exit_speed) * (1.0 / deceleration), exit_speed};
}

/*
 * When an elastic impact has almost no slip, the steps' error can exceed what friction takes. Any
 * energy gained comes off the rebound. Differences of squares keep a tiny change exact.
 */
ALWAYS_INLINE lane rebound_without_gain(impact_motion before, impact_motion after)
{
    lane moving = vec2_dot(vec2_sub(after.velocity, before.velocity),
                           vec2_add(after.velocity, before.velocity));
    lane spinning = vec3_dot(vec3_sub(after.spin, before.spin), vec3_add(after.spin, before.spin));
    lane gain = moving + (1.0 / SPIN_GAIN) * spinning;
    if (!lane_any(gain > 0.0))
        return after.velocity.y;
    lane allowed = lane_sqrt(lane_max(square(after.velocity.y) - gain, lane_of(0.0)));
    return lane_select(gain > 0.0, -allowed, after.velocity.y);
}

typedef struct impact_result {
    impact_motion motion;
    lane impulse;
} impact_result;

/* Covers the little that is left with the last `friction`, and goes back to m/s. */
ALWAYS_INLINE impact_result impact_end(const impact *now, contact_pair friction, forecast rest)
{
    contact_pair total = pair_add_scaled(now->friction_impulse, rest.impulse, friction);
    lane impulse = now->unit * (now->normal_impulse + rest.impulse);
    impact_motion motion =
        motion_after(&now->law, now->start, impulse, pair_scale(now->unit, total));
    motion.velocity.y = -now->unit * rest.exit_speed;
    motion.velocity.y = rebound_without_gain(now->start, motion);
    return (impact_result){motion, impulse};
}

#endif
