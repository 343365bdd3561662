/* The arm's steps. Each stays within one smooth piece of the drive's torque. */
#include "launcher/arm/arm.h"

/* rad/s. An arm that is still slowing at this speed has stopped, though it might creep for ever. */
#define CREEP 1e-6

static const shaft_kind swinging = {TAYLOR_ORDER, true};

/* A step, and the bounds within which it holds. */
typedef struct arm_step {
    shaft_law law;
    lane lowest_speed, highest_speed, last_travel;
    lane_mask holds;
    shaft_step series;
    shaft_stop stop;
    lane units_left; /* until the release or the time limit */
} arm_step;

ALWAYS_INLINE void add_event(arm_run *run, lane_mask happens, uint32_t kind,
                             physim_launcher_launch *record)
{
    add_mechanism_event(&run->event_count, happens, kind, run->time,
                        record && !arm_record_of(record)->coasts ? record : NULL);
}

/* Returns the lanes that were still running. */
ALWAYS_INLINE lane_mask finish(arm_run *run, lane_mask ends, uint32_t outcome)
{
    ends &= run->running;
    run->outcome = lane_select(ends, lane_of(outcome), run->outcome);
    run->running &= mask_not(ends);
    return ends;
}

/* How much further the drive can hold its limit, as gravity's torque rises and falls. */
NEVER_INLINE static lane holding_travel(const arm_model *arm, lane weight, lane weight_slope)
{
    const lane never = lane_of(INFINITY);
    lane amplitude = vec2_length((vec2){weight, weight_slope});
    lane resistance = resisting_torque(arm, arm->speed_limit);
    lane most = arm->most_torque + PIECE_OVERLAP * (arm->most_torque + amplitude + resistance);
    lane_mask overruns = resistance + most < amplitude;
    lane_mask lags = lane_abs(resistance - most) < amplitude;
    if (!lane_any(overruns | lags))
        return never;

    /* Gravity's torque is amplitude sin(phase + travel). */
    lane phase = math_atan2(weight, weight_slope);
    lane to_overrun = turn_between(phase, math_asin((resistance + most) / amplitude));
    lane to_lag = turn_between(phase, PI - math_asin((resistance - most) / amplitude));
    return lane_min(lane_select(overruns, to_overrun, never), lane_select(lags, to_lag, never));
}

/* Puts the arm exactly on the speed limit that it has met, and notes whether the drive holds it. */
ALWAYS_INLINE void meet_limit(arm_run *run, drive_law *law, arm_weight weight,
                              physim_launcher_launch *record)
{
    lane_mask meets = run->running & law->at_limit;
    lane_mask holds = meets & law->holds;
    lane_mask loses = meets & mask_not(holds);
    run->speed = lane_select(meets, run->arm.speed_limit, run->speed);
    add_event(run, holds & mask_not(run->holds_limit), PHYSIM_LAUNCHER_EVENT_LIMIT_REACHED, record);
    add_event(run, loses & mask_not(run->lost_limit), PHYSIM_LAUNCHER_EVENT_LIMIT_LOST, record);
    run->holds_limit = holds | (run->holds_limit & mask_not(meets));
    run->lost_limit = loses | (run->lost_limit & mask_not(meets));
    run->outcome = lane_select(loses, lane_of(PHYSIM_LAUNCHER_OUTCOME_LIMIT_LOST), run->outcome);
    law->last_travel =
        lane_select(holds, run->travel + holding_travel(&run->arm, weight.torque, weight.slope),
                    law->last_travel);
}

ALWAYS_INLINE void plan_step(arm_run *run, arm_step *step, physim_launcher_launch *record)
{
    const arm_model *arm = &run->arm;
    arm_weight weight = arm_weight_at(arm, math_sincos(arm->origin + arm->direction * run->travel));
    drive_law law = drive_law_at(arm, run->travel, run->speed, weight.torque);
    if (lane_any(run->running & law.at_limit))
        meet_limit(run, &law, weight, record);

    const torque_piece *piece = &law.by_speed;
    lane mobility = lane_select(law.holds, lane_of(0.0), 1.0 / arm->inertia);
    step->law = (shaft_law){
        .push = mobility * (piece->torque + law.per_travel * run->travel - arm->friction),
        .per_travel = mobility * law.per_travel,
        .per_speed = mobility * (piece->per_speed - arm->damping),
        .drag = mobility * arm->drag,
        .root = square(mobility) * piece->root,
        .root_by_speed = square(mobility) * piece->root_by_speed,
        .weight = mobility * weight.torque,
        .weight_slope = mobility * weight.slope,
    };
    step->holds = law.holds;
    step->lowest_speed = piece->lowest_speed;
    step->highest_speed = lane_min(piece->highest_speed, lane_of(PHYSIM_LAUNCHER_MAX_ARM_SPEED));
    lane goal =
        lane_select(run->travel < run->release_travel, run->release_travel, lane_of(INFINITY));
    step->last_travel = lane_min(lane_min(law.last_travel, goal), run->floor_travel);
}

ALWAYS_INLINE void bound_speed(arm_run *run, arm_step *step, physim_launcher_launch *record)
{
    const shaft_step *series = &step->series;
    lane_mask slows = series->gain[0] <= 0.0;
    lane_mask stalls = finish(run, slows & (run->speed <= 0.0), PHYSIM_LAUNCHER_OUTCOME_STALLED);
    add_event(run, stalls, PHYSIM_LAUNCHER_EVENT_STALL, record);

    step->units_left =
        (lane_min(run->release_time, run->time_limit) - run->time) * series->per_unit;
    lane end = lane_select(step->holds, step->units_left, lane_min(series->end, step->units_left));
    lane creep = lane_select(series->gain[0] < 0.0, lane_of(CREEP), lane_of(0.0));
    step->stop = stop_at_speeds(series, swinging, end, lane_max(step->lowest_speed, creep),
                                step->highest_speed, run->running);
    step->stop.speed = lane_select(step->stop.speed == creep, lane_of(0.0), step->stop.speed);
}

static void record_step(const arm_run *run, const shaft_step *series,
                        physim_launcher_launch *record)
{
    size_t index = arm_record_of(record)->piece_count;
    if (!record_reserve(record, &record->own, sizeof(arm_record) + (index + 1) * sizeof(arm_piece)))
        return;
    arm_record *arm = record->own.data;
    arm_piece *piece = &arm->pieces[arm->piece_count++];
    piece->time = lane_get(run->time, 0);
    piece->per_unit = lane_get(series->per_unit, 0);
    piece->angle = lane_get(run->arm.origin + run->arm.direction * run->travel, 0);
    piece->direction = lane_get(run->arm.direction, 0);
    for (size_t i = 0; i < COUNT_OF(piece->rate); i++)
        piece->rate[i] = lane_get(series->rate[i], 0);
}

ALWAYS_INLINE void take_step(arm_run *run, const arm_step *step, physim_launcher_launch *record)
{
    const shaft_stop *stop = &step->stop;
    lane_mask moves = run->running;
    if (record && lane_any(moves))
        record_step(run, &step->series, record);
    lane time =
        lane_select(stop->at >= step->units_left, lane_min(run->release_time, run->time_limit),
                    run->time + stop->at * step->series.unit);
    lane travel = lane_select(stop->too_far, step->last_travel, run->travel + stop->travel);
    run->time = lane_select(moves, time, run->time);
    run->travel = lane_select(moves, travel, run->travel);
    run->speed = lane_select(moves & mask_not(step->holds), stop->speed, run->speed);
    run->steps += one_where(moves);

    lane_mask lets_go = (run->travel >= run->release_travel) & (run->release_time == INFINITY);
    run->release_time = lane_select(lets_go, run->time + run->release_delay, run->release_time);
    lane_mask strikes =
        finish(run, run->travel >= run->floor_travel, PHYSIM_LAUNCHER_OUTCOME_STRUCK_FLOOR);
    add_event(run, strikes, PHYSIM_LAUNCHER_EVENT_FLOOR_STRIKE, record);
    finish(run, run->time >= run->time_limit, PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT);
    run->running &= mask_not(run->time >= run->release_time);
    finish(run,
           (run->steps >= (double)PHYSIM_LAUNCHER_MAX_STEPS) |
               (run->speed >= (double)PHYSIM_LAUNCHER_MAX_ARM_SPEED),
           PHYSIM_LAUNCHER_OUTCOME_UNFINISHED);
    lane_mask stops = finish(run, run->speed <= 0.0, PHYSIM_LAUNCHER_OUTCOME_FELL_SHORT);
    add_event(run, stops, PHYSIM_LAUNCHER_EVENT_STALL, record);
}

ALWAYS_INLINE void follow_arms(arm_run *runs, size_t count, physim_launcher_launch *record)
{
    count = group_count(count);
    record = group_record(record);
    for (;;) {
        arm_run *live[RUNS_AT_ONCE];
        size_t live_count = 0;
        for (size_t i = 0; i < count; i++)
            if (lane_any(runs[i].running))
                live[live_count++] = &runs[i];
        if (live_count == 0)
            return;
        arm_step steps[RUNS_AT_ONCE];
        for (size_t i = 0; i < live_count; i++)
            plan_step(live[i], &steps[i], record);
        for (size_t i = 0; i < live_count; i++)
            shaft_expand(&steps[i].series, &steps[i].law, live[i]->speed, swinging);
        for (size_t i = 0; i < live_count; i++)
            bound_speed(live[i], &steps[i], record);
        for (size_t i = 0; i < live_count; i++)
            stop_at_travel(&steps[i].series, swinging, &steps[i].stop,
                           steps[i].last_travel - live[i]->travel, live[i]->running);
        for (size_t i = 0; i < live_count; i++)
            take_step(live[i], &steps[i], record);
    }
}

LANE_DEFINE(LANE_NAME(phy_launcher_arm_follow), follow_arms,
            (arm_run * runs, size_t count, physim_launcher_launch *record), (runs, count, record));
