/*
 * One Runge-Kutta step of an impact, in short phases. An ordinary impact takes about four steps.
 */
#ifndef PHYSIM_LIB_CUSHION_SOLVER_H
#define PHYSIM_LIB_CUSHION_SOLVER_H

#include "billiards/cushion/state.h"
#include "billiards/cushion/step_size.h"

enum {
    STAGE_COUNT = 4,
    LAST_STAGE = STAGE_COUNT - 1
};

/*
 * The fourth-order method on Lobatto's nodes. Where a slip drifts whatever its friction does, a
 * step is a quadrature, and these nodes make that sixth order.
 */
#define ROOT_5 2.23606797749979
#define EARLY_NODE ((5 - ROOT_5) / 10)
#define END_WEIGHT (1.0 / 12)
#define INNER_WEIGHT (5.0 / 12)
static const double stage_matrix[STAGE_COUNT][LAST_STAGE] = {
    {0.0},
    {EARLY_NODE},
    {-(5 + 3 * ROOT_5) / 20, (3 + ROOT_5) / 4},
    {(5 * ROOT_5 - 1) / 4, -(5 + 3 * ROOT_5) / 4, (5 - ROOT_5) / 2},
};

typedef struct impact_step {
    polar_pair slip; /* at the stage in hand */
    settling settled;
    contact_pair friction[STAGE_COUNT];
    contact_pair rate; /* at the start, as are the next two */
    lane cushion_length, cushion_growth;
    lane length;
    forecast rest; /* from the start, and then from the end */
    lane_mask is_last;
    lane_mask is_over;
} impact_step;

ALWAYS_INLINE void step_find_slips(const impact *now, impact_step *step, int stage)
{
    contact_pair slip = now->slip;
    if (stage > 0)
        slip = pair_add_scaled(slip, step->length,
                               pair_scale(lane_of(stage_matrix[stage][0]), step->rate));
    UNROLL
    for (int i = 1; i < stage; i++)
        slip =
            slips_after(&now->law, slip, stage_matrix[stage][i] * step->length, step->friction[i]);
    step->slip = polars_of(slip);
}

ALWAYS_INLINE void step_find_friction(const impact *now, impact_step *step, int stage)
{
    step->friction[stage] = contact_friction(&now->law, step->slip.direction, &step->settled);
    if (stage == 0)
        step->rate = slip_rates(&now->law, step->friction[0]);
}

/*
 * A rolling ball either keeps its grip on the cloth, or starts to slip the way it is pushed. Both
 * contacts rest only for the instant at which the ball turns back, so then neither is settled.
 */
ALWAYS_INLINE void step_find_resting_contacts(const impact *now, impact_step *step)
{
    const impact_law *law = &now->law;
    lane_mask cushion_rests = first_of(step->slip.length) < resting_length;
    lane_mask cloth_rests = second_of(step->slip.length) < resting_length;
    step->settled = (settling){.cushion = cushion_rests & mask_not(cloth_rests),
                               .cloth = mask_of(false),
                               .demand = pair_zero(),
                               .response = lane_of(1.0 / SLIP_GAIN)};
    lane_mask rolling = cloth_rests & mask_not(cushion_rests);
    if (!lane_any(rolling))
        return;

    vec2 cushion = at_cushion(step->slip.direction);
    vec2 friction = vec2_scale(law->cushion_friction, cushion);
    polar wanted = cloth_friction_wanted(law, at_cloth(pair_zero()), friction);
    lane_mask has_no_direction = rolling & (second_of(step->slip.length) < rolling_length);
    step->slip.direction = pair_of(
        cushion, vec2_select(has_no_direction, wanted.direction, at_cloth(step->slip.direction)));
    step->settled.cloth = rolling & (wanted.length < cloth_friction_limit(law, friction.y));
}

ALWAYS_INLINE void step_choose_length(const impact *now, impact_step *step)
{
    const impact_law *law = &now->law;
    slip_trend trend = trend_of(step->slip, step->rate);
    lane2 sliding = sliding_steps(law, trend, at_cushion(step->friction[0]).y);
    lane for_cushion = first_of(sliding), for_cloth = second_of(sliding);
    step->rest = impact_forecast(now, step->friction[0]);
    lane rest = step->rest.impulse;

    /* A contact at rest sets no limit, and an aligned one only that of coming to rest. */
    lane_mask aligned = is_aligned(law, at_cushion(step->slip.direction), trend) &
                        (second_of(trend.length) >= resting_length);
    if (lane_any(aligned | step->settled.cushion | step->settled.cloth)) {
        lane to_rest =
            first_of(trend.length) / lane_max(-first_of(trend.growth), lane_of(NEARLY_ZERO));
        for_cushion = lane_select(aligned, to_rest, for_cushion);
        for_cushion = lane_select(step->settled.cushion, rest, for_cushion);
        for_cloth = lane_select(step->settled.cloth, rest, for_cloth);
        step->settled.cushion |= aligned;
    }

    lane limit = lane_max(lane_min(for_cushion, for_cloth), now->least_step);
    step->length = lane_min(limit, rest);
    step->is_last = rest <= limit;
    step->cushion_length = first_of(trend.length);
    step->cushion_growth = first_of(trend.growth);
}

/* A settled contact's friction depends on the step's length, so the first stage is done again. */
ALWAYS_INLINE void step_settle(const impact *now, impact_step *step)
{
    if (!lane_any(step->settled.cushion | step->settled.cloth))
        return;
    lane inverse = 1.0 / lane_max(step->length, now->least_step);
    lane slip_left =
        lane_max(step->cushion_length * inverse + step->cushion_growth, lane_of(NEARLY_ZERO));
    lane friction = now->law.cushion_friction;
    step->settled.demand = pair_scale(inverse, now->slip);
    step->settled.response = friction / (SLIP_GAIN * friction + slip_left);
    step_find_friction(now, step, 0);
}

ALWAYS_INLINE void step_take(impact *now, const impact_step *step)
{
    const impact_law *law = &now->law;
    const contact_pair *friction = step->friction;
    lane h = step->length;

    contact_pair ends = pair_add(friction[0], friction[3]);
    contact_pair inner = pair_add(friction[1], friction[2]);
    contact_pair mean =
        pair_add_scaled(pair_scale(lane_of(INNER_WEIGHT), inner), lane_of(END_WEIGHT), ends);
    now->slip = slips_after(law, now->slip, h, mean);
    now->friction_impulse = pair_add_scaled(now->friction_impulse, h, mean);

    /* What the speed loses at a node stays lost for the remainder of the step. */
    lane mean_fall = END_WEIGHT * normal_deceleration(law, friction[0]) +
                     INNER_WEIGHT * (1.0 - EARLY_NODE) * normal_deceleration(law, friction[1]) +
                     INNER_WEIGHT * EARLY_NODE * normal_deceleration(law, friction[2]);
    speed_fall fall = {
        .total = h * normal_deceleration(law, mean),
        .mean = h * mean_fall,
        .end_slopes = h * normal_deceleration(law, pair_scale(lane_of(0.5), ends)),
    };
    impact_compress(now, h, fall);
    now->least_step *= 1.1;
}

ALWAYS_INLINE void step_check_end(const impact *now, impact_step *step)
{
    step->is_over = impact_is_past_end(now);
    if (!lane_any(step->is_last | step->is_over))
        return;
    step->rest = impact_forecast(now, step->friction[LAST_STAGE]);
    lane shortfall = shortfall_share * step->length + now->least_step;
    step->is_over |= step->is_last & (step->rest.impulse < shortfall);
}

/* Each phase is done for every impact before the next, so the others fill one's waits. */
ALWAYS_INLINE void impacts_advance(impact *impacts, impact_step *steps, int count)
{
    for (int i = 0; i < count; i++)
        step_find_slips(&impacts[i], &steps[i], 0);
    for (int i = 0; i < count; i++)
        step_find_resting_contacts(&impacts[i], &steps[i]);
    for (int i = 0; i < count; i++)
        step_find_friction(&impacts[i], &steps[i], 0);
    for (int i = 0; i < count; i++)
        step_choose_length(&impacts[i], &steps[i]);
    for (int i = 0; i < count; i++)
        step_settle(&impacts[i], &steps[i]);
    UNROLL
    for (int stage = 1; stage < STAGE_COUNT; stage++) {
        for (int i = 0; i < count; i++)
            step_find_slips(&impacts[i], &steps[i], stage);
        for (int i = 0; i < count; i++)
            step_find_friction(&impacts[i], &steps[i], stage);
    }
    for (int i = 0; i < count; i++)
        step_take(&impacts[i], &steps[i]);
    for (int i = 0; i < count; i++)
        step_check_end(&impacts[i], &steps[i]);
}

#endif
