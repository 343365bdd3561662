#ifndef PHYSIM_LIB_CUSHION_SOLVER_H
#define PHYSIM_LIB_CUSHION_SOLVER_H

#include "billiards/cushion/pace.h"

enum {
    STAGE_COUNT = 4
};

/*
 * The fourth-order Runge-Kutta method on Lobatto's nodes. Where a slip drifts whatever its friction
 * does, a step is a quadrature, and these nodes make that sixth order.
 */
#define ROOT_5 2.23606797749979
static const double stage_nodes[STAGE_COUNT] = {0.0, (5 - ROOT_5) / 10, (5 + ROOT_5) / 10, 1.0};
static const double stage_weights[STAGE_COUNT] = {1.0 / 12, 5.0 / 12, 5.0 / 12, 1.0 / 12};
static const double stage_matrix[STAGE_COUNT][STAGE_COUNT - 1] = {
    {0.0},
    {(5 - ROOT_5) / 10},
    {-(5 + 3 * ROOT_5) / 20, (3 + ROOT_5) / 4},
    {(5 * ROOT_5 - 1) / 4, -(5 + 3 * ROOT_5) / 4, (5 - ROOT_5) / 2},
};

/* An impact under way. Speeds and impulses are in units of `unit`, and work in its square. */
typedef struct impact {
    impact_law law;
    impact_motion start;
    lane unit;

    contact_pair slip;
    contact_pair friction_impulse;
    lane normal_impulse;
    lane speed;     /* into the cushion */
    lane work;      /* the integral of that speed over the normal impulse */
    lane peak_work; /* at the end of compression */
} impact;

typedef struct impact_step {
    lane length;
    lane_mask is_last;
    settling settled;
    contact_pair friction[STAGE_COUNT];
    contact_pair rate[STAGE_COUNT];
    lane rest;
    lane exit_speed;
} impact_step;

/* Starts the `fresh` lanes from their law and starting motion. */
ALWAYS_INLINE void impact_begin(impact *now, lane_mask fresh)
{
    const lane zero = lane_of(0.0);
    vec2 velocity = now->start.velocity;
    lane speed = lane_max(velocity.y, lane_of(1e-50));
    lane unit = lane_min(0.96 * lane_max(speed, lane_abs(velocity.x)) +
                             0.4 * lane_min(speed, lane_abs(velocity.x)),
                         K[7] * speed);
    lane scale = 1.0 / unit;
    contact_pair slip = pair_scale(scale, contact_slips(&now->law, now->start));

    now->unit = lane_select(fresh, unit, now->unit);
    now->slip = pair_select(fresh, slip, now->slip);
    now->friction_impulse =
        pair_select(fresh, (contact_pair){{zero, zero}, {zero, zero}}, now->friction_impulse);
    now->normal_impulse = lane_select(fresh, zero, now->normal_impulse);
    now->speed = lane_select(fresh, scale * speed, now->speed);
    now->work = lane_select(fresh, zero, now->work);
    now->peak_work = lane_select(fresh, zero, now->peak_work);
}

typedef struct forecast {
    lane exit_speed;
    lane impulse; /* still to come */
} forecast;

/* How the impact would end if the friction stayed as it is. */
ALWAYS_INLINE forecast impact_forecast(const impact *now, contact_pair friction)
{
    lane deceleration = lane_max(normal_deceleration(&now->law, friction), lane_of(0.05));
    lane returned = square(now->law.restitution);
    lane stored = square(now->speed) + 2.0 * now->work * deceleration;
    lane squared = lane_select(now->speed > 0.0, returned * stored,
                               stored - 2.0 * (1.0 - returned) * now->peak_work * deceleration);
    lane exit_speed = lane_sqrt(lane_max(squared, lane_of(0.0)));
    return (forecast){exit_speed, (now->speed + exit_speed) * (1.0 / deceleration)};
}

ALWAYS_INLINE void step_plan(const impact *now, impact_step *step)
{
    const impact_law *law = &now->law;
    const vec2 none = {lane_of(0.0), lane_of(0.0)};
    heading cushion = heading_of(now->slip.cushion);
    heading cloth = heading_of(now->slip.cloth);
    settling settled = {.cushion = cushion.length < K[1],
                        .cloth = mask_of(false),
                        .demand = {none, none},
                        .give = lane_of(0.0)};

    lane_mask rolling = cloth.length < K[0];
    if (lane_any(rolling)) {
        vec2 f = vec2_scale(law->cushion_friction, cushion.direction);
        heading wanted = cloth_friction_wanted(law, none, f);
        cloth.direction = vec2_select(rolling, wanted.direction, cloth.direction);
        settled.cloth = rolling & (wanted.length < cloth_friction_limit(law, f.y));
    }
    contact_pair direction = {cushion.direction, cloth.direction};
    contact_pair friction = contact_friction(law, direction, &settled);
    contact_pair rate = slip_rates(law, friction);
    slip_trend at_cushion = trend_of(cushion, rate.cushion);
    slip_trend at_cloth = trend_of(cloth, rate.cloth);

    lane cushion_step = sliding_step(&cushion_pace, at_cushion, law->cushion_friction);
    lane cloth_weight = K[5] * law->cloth_friction * law->sin_nose +
                        K[6] * cloth_friction_limit(law, friction.cushion.y);
    lane cloth_step = sliding_step(&cloth_pace, at_cloth, cloth_weight);
    lane rest = impact_forecast(now, friction).impulse;

    lane_mask aligned = (now->slip.cushion.y > 0.0) & (cushion.length < K[2]) &
                        (cushion.length * at_cushion.turn < K[3] * law->cushion_friction);
    if (lane_any(aligned | settled.cushion | settled.cloth)) {
        lane to_zero = cushion.length / lane_max(-at_cushion.growth, lane_of(NEARLY_ZERO));
        cushion_step =
            lane_select(settled.cushion, rest, lane_select(aligned, to_zero, cushion_step));
        cloth_step = lane_select(settled.cloth, rest, cloth_step);
        lane length = lane_max(lane_min(lane_min(cushion_step, cloth_step), rest), lane_of(1e-12));
        lane inverse = 1.0 / length;
        settled.cushion |= aligned;
        settled.demand = pair_scale(inverse, now->slip);
        settled.give = lane_max(cushion.length * inverse + at_cushion.growth, lane_of(0.0)) /
                       (law->cushion_friction + NEARLY_ZERO);
        friction = contact_friction(law, direction, &settled);
        rate = slip_rates(law, friction);
    }
    lane limit = lane_min(cushion_step, cloth_step);
    step->length = lane_min(limit, rest);
    step->is_last = rest <= limit;
    step->settled = settled;
    step->friction[0] = friction;
    step->rate[0] = rate;
}

ALWAYS_INLINE void step_stage(const impact *now, impact_step *step, int stage)
{
    contact_pair slip = now->slip;
    UNROLL
    for (int i = 0; i < stage; i++)
        slip = pair_add_scaled(slip, stage_matrix[stage][i] * step->length, step->rate[i]);
    contact_pair direction = {heading_of(slip.cushion).direction, heading_of(slip.cloth).direction};
    step->friction[stage] = contact_friction(&now->law, direction, &step->settled);
    step->rate[stage] = slip_rates(&now->law, step->friction[stage]);
}

ALWAYS_INLINE lane_mask step_finish(impact *now, impact_step *step)
{
    lane h = step->length;
    lane deceleration[STAGE_COUNT];
    lane drop = lane_of(0.0), mean_drop = lane_of(0.0);
    UNROLL
    for (int i = 0; i < STAGE_COUNT; i++) {
        lane share = stage_weights[i] * h;
        now->slip = pair_add_scaled(now->slip, share, step->rate[i]);
        now->friction_impulse = pair_add_scaled(now->friction_impulse, share, step->friction[i]);
        deceleration[i] = normal_deceleration(&now->law, step->friction[i]);
        drop += share * deceleration[i];
        if (i < STAGE_COUNT - 1)
            mean_drop += (1.0 - stage_nodes[i]) * share * deceleration[i];
    }
    lane before = now->speed, after = before - drop;
    lane_mask turned = (before > 0.0) & (after <= 0.0);
    lane inverse = 1.0 / lane_max(drop, lane_of(NEARLY_ZERO));
    lane x = lane_clamp(before * inverse, 0.0, 1.0);
    lane bow = 3.0 * drop - 6.0 * mean_drop;
    lane twist = 0.5 * h * (deceleration[0] + deceleration[3]) - drop;
    lane hump = x * (1.0 - x);
    lane miss = hump * (bow - twist * (1.0 - 2.0 * x));
    lane area = 0.5 * before * x + bow * x * x * (0.5 - x * (1.0 / 3.0)) -
                0.5 * twist * square(hump) + 0.5 * square(miss) * inverse;
    now->peak_work = lane_select(turned, now->work + h * area, now->peak_work);
    now->work += h * (before - mean_drop);
    now->speed = after;
    now->normal_impulse += h;

    forecast end = impact_forecast(now, step->friction[STAGE_COUNT - 1]);
    step->rest = end.impulse;
    step->exit_speed = end.exit_speed;
    return end.impulse < lane_select(step->is_last, K[4] * h, lane_of(0.0)) + 1e-6;
}

/* One step of each of `count` impacts. */
ALWAYS_INLINE void impacts_advance(impact *impacts, impact_step *steps, lane_mask *over, int count)
{
    for (int i = 0; i < count; i++)
        step_plan(&impacts[i], &steps[i]);
    UNROLL
    for (int stage = 1; stage < STAGE_COUNT; stage++)
        for (int i = 0; i < count; i++)
            step_stage(&impacts[i], &steps[i], stage);
    for (int i = 0; i < count; i++)
        over[i] = step_finish(&impacts[i], &steps[i]);
}

ALWAYS_INLINE impact_motion impact_end(const impact *now, const impact_step *last, lane *impulse)
{
    contact_pair friction =
        pair_add_scaled(now->friction_impulse, last->rest, last->friction[STAGE_COUNT - 1]);
    *impulse = now->unit * (now->normal_impulse + last->rest);
    impact_motion motion =
        motion_after(&now->law, now->start, *impulse, pair_scale(now->unit, friction));
    motion.velocity.y = -now->unit * last->exit_speed;
    return motion;
}

#endif
