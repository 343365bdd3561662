/* Stepping flights, leg by leg. */
#include "launcher/flight/fly.h"
#include "launcher/flight/leg_ends.h"
#include "launcher/flight/step.h"

/* Apart from its run, so that at one lane it can stay in registers. */
typedef struct flight_step {
    flight_model model;
    ode_step ode;
    recorded_piece piece;
    lane error_scale, next_length;
    lane_mask stepping; /* the running lanes whose leg goes on */
} flight_step;

/*
 * A step's curve is least accurate in its middle, so a step stops just past where a steady
 * acceleration would end the leg. One that will end above the surface goes on.
 */
ALWAYS_INLINE lane fit_to_leg(const flight_run *run, const flight_step *now)
{
    const ode_step *step = &now->ode;
    lane length = now->next_length;
    lane climb = step->start[FLOW + 2] + run->air.wind.z;
    lane fall = -step->rates[0][FLOW + 2];
    lane drop = now->piece.path.position.z - run->surface;
    lane_mask comes_near = drop + length * (climb - 0.55 * length * fall) <= 0.0;
    if (!lane_any(comes_near))
        return length;
    lane impact = lane_sqrt(lane_max(square(climb) + 2.0 * drop * fall, lane_of(0.0)));
    lane time_left = lane_select(run->rising, climb, 2.0 * drop) /
                     lane_select(run->rising, fall, impact - climb);
    lane fitted = 1.03 * time_left + 1e-4 * length;
    return lane_select(comes_near & (time_left > 0.0) & (fitted < length), fitted, length);
}

/* A spin that is all but gone stays as it is, or its decay would keep the steps short for ever. */
ALWAYS_INLINE void end_decay(flight_step *now, lane_mask chosen)
{
    const double least_spin = 1e-9; /* m/s */
    lane *decay = &now->model.air.spin_decay;
    *decay = lane_select(chosen & (now->ode.start[SPIN] < least_spin), lane_of(0.0), *decay);
}

ALWAYS_INLINE void begin_steps(flight_run *run, flight_step *now)
{
    const launch_group *group = run->group;
    ode_step *step = &now->ode;
    step->time = group->end_time;
    vec3 flow = vec3_sub(group->velocity, run->air.wind);
    vec3_store(step->start + FLOW, flow);
    step->start[SPIN] = run->spin;
    step->start[AIRSPEED] = airspeed_of(flow);
    now->model = (flight_model){.air = run->air};
    end_decay(now, run->running);
    if (lane_any(is_rough(&now->model)))
        ode_begin(&general_flight, &now->model, step);
    else
        ode_begin(&smooth_flight, &now->model, step);
    now->piece.path.position = group->position;
    now->piece.turn = run->turn;
    now->stepping = run->running;
    step_plan plan = plan_step(&now->model.air, step->start, step->rates[0], lane_of(0.0),
                               strictness_of(run->steps, run->touches > 0.0));
    now->error_scale = plan.error_scale;
    now->model.near_rest = now->stepping & plan.near_rest;
    step->length = now->next_length = lane_min(plan.length, group->toss.time_limit);
}

/* Returns the lanes whose rough step is good, and shortens the next where it is barely so. */
ALWAYS_INLINE lane_mask guard_step(flight_step *now)
{
    ode_step *step = &now->ode;
    if (lane_any(now->model.near_rest))
        step->end[AIRSPEED] = lane_select(
            now->model.near_rest, airspeed_of(vec3_load(step->end + FLOW)), step->end[AIRSPEED]);
    lane error = step_error(step, now->error_scale);
    lane_mask is_guarded = now->stepping & is_rough(&now->model) & mask_not(error < 0.01);
    if (!lane_any(is_guarded))
        return now->stepping;
    lane_mask fails = is_guarded & mask_not(error <= 1.0);
    now->next_length = lane_select(is_guarded, step->length * ode_growth(error), now->next_length);
    /* Steps that failed for ever would shrink to nothing. */
    return now->stepping & mask_not(fails & (step->length >= 1e-100));
}

/* Their stages take turns, to fill each other's waits. */
ALWAYS_INLINE void try_rough_steps(flight_step *steps, size_t count)
{
    UNROLL
    for (int stage = 1; stage < ODE_STAGES; stage++)
        for (size_t i = 0; i < count; i++)
            ode_stage(&general_flight, &steps[i].model, &steps[i].ode, stage);
}

ALWAYS_INLINE void advance(flight_step *now, step_plan plan, lane_mask moves)
{
    ode_step *step = &now->ode;
    now->error_scale = lane_select(moves, plan.error_scale, now->error_scale);
    now->next_length =
        lane_select(moves, lane_min(plan.length, now->next_length), now->next_length);
    now->model.near_rest = (moves & plan.near_rest) | (mask_not(moves) & now->model.near_rest);
    ode_advance(&smooth_flight, step, moves);
    end_decay(now, moves);
}

/* A lane whose step ends its leg waits for the others, repeating that step with the same bits. */
ALWAYS_INLINE void take_step(flight_run *run, flight_step *now, physim_launcher_launch *record)
{
    const toss_lanes *toss = &run->group->toss;
    ode_step *step = &now->ode;
    flight_piece *piece = &now->piece.path;
    now->next_length = lane_min(4.0 * step->length, toss->time_limit);
    lane_mask good = lane_any(is_rough(&now->model)) ? guard_step(now) : now->stepping;
    add_cost(run->group, lane_of(1.0), lane_any(is_rough(&now->model)) ? 0.08 : 0.055);
    run->steps += one_where(now->stepping);
    /* The stage before the last is also at the step's end, near enough, and is ready sooner. */
    step_plan plan = plan_step(&now->model.air, step->end, step->rates[ODE_LAST_STAGE - 1],
                               step->length, strictness_of(run->steps, run->touches > 0.0));

    piece->time = step->time;
    piece->length = step->length;
    quartic *v = piece->velocity;
    v[0] = quartic_of(step, FLOW, run->air.wind.x);
    v[1] = quartic_of(step, FLOW + 1, run->air.wind.y);
    v[2] = quartic_of(step, FLOW + 2, run->air.wind.z);
    now->piece.spin = quartic_of(step, SPIN, lane_of(-0.0));
    vec3 end =
        vec3_add_scaled(piece->position, step->length, (vec3){v[0].mean, v[1].mean, v[2].mean});
    if (record && lane_any(good) &&
        record_reserve(record, &record->pieces, (record->piece_count + 1) * sizeof now->piece))
        ((recorded_piece *)record->pieces.data)[record->piece_count++] = now->piece;
    lane_mask is_last = (step->time + step->length >= toss->time_limit) |
                        (run->steps >= (double)PHYSIM_LAUNCHER_MAX_STEPS);
    lane_mask passes =
        good & run->rising & (v[2].start > 0.0) & (v[2].end < 0.0) & mask_not(is_last);
    if (lane_any(passes))
        pass_apexes(run, piece, end.z, passes, record);
    lane_mask ends = is_last | (run->rising ^ (v[2].end > 0.0)) | (end.z <= run->surface);
    now->stepping &= mask_not(good & ends);
    good &= now->stepping;
    if (!lane_any(good))
        return;
    if (record)
        now->piece.turn += step->length * now->piece.spin.mean;
    piece->position = vec3_select(good, end, piece->position);
    advance(now, plan, good);
}

ALWAYS_INLINE void begin_run(flight_run *run, launch_group *group, lane_mask solved,
                             physim_launcher_launch *record)
{
    const toss_lanes *toss = &group->toss;
    *run = (flight_run){.group = group};
    group->end_time = lane_select(solved, group->end_time, lane_of(0.0));
    group->apex_time = lane_select(solved, group->apex_time, lane_of(0.0));
    group->apex = vec3_select(solved, group->apex, toss->position);
    group->position = vec3_select(solved, group->position, toss->position);
    group->velocity = vec3_select(solved, group->velocity, toss->velocity);
    note_landing(run, mask_not(solved));
    run->running = mask_not(solved) & group_flies(group);
    if (!lane_any(run->running))
        return;
    air_model_set(&run->air, group->rows, toss->wind);
    run->level = toss->landing_height + run->air.radius;
    add_event(group, run->running, PHYSIM_LAUNCHER_EVENT_RELEASE, record);
    begin_arc(run, run->running, toss->velocity, toss->spin, record);
}

/* Takes `count` runs to the ends of their legs. */
ALWAYS_INLINE void fly_legs(flight_run *runs, size_t count, physim_launcher_launch *record)
{
    flight_step steps[RUNS_AT_ONCE];
    for (size_t i = 0; i < count; i++)
        begin_steps(&runs[i], &steps[i]);
    /* The first run is the harder, as a rule. Should it end sooner, it repeats its last step. */
    for (size_t live = count; live > 0;) {
        live = group_count(live);
        bool any_rough = false;
        for (size_t i = 0; i < live; i++) {
            steps[i].ode.length = lane_select(steps[i].stepping, fit_to_leg(&runs[i], &steps[i]),
                                              steps[i].ode.length);
            any_rough |= lane_any(is_rough(&steps[i].model));
        }
        /* Smooth stages wait so little that they are quicker with the registers to themselves. */
        if (any_rough)
            try_rough_steps(steps, live);
        else
            for (size_t i = 0; i < live; i++)
                ode_try(&smooth_flight, &steps[i].model, &steps[i].ode);
        for (size_t i = 0; i < live; i++)
            take_step(&runs[i], &steps[i], record);
        while (live > 0 && !lane_any(steps[group_count(live) - 1].stepping))
            live--;
    }
    for (size_t i = 0; i < count; i++)
        end_legs(&runs[i], &steps[i].piece, record);
}

ALWAYS_INLINE void step_flights(launch_group *groups, const lane_mask *solved, size_t count,
                                physim_launcher_launch *record)
{
    count = group_count(count);
    record = group_record(record);
    flight_run runs[RUNS_AT_ONCE];
    size_t live = 0;
    for (size_t i = 0; i < count; i++) {
        begin_run(&runs[live], &groups[i], solved[i], record);
        live += lane_any(runs[live].running);
        if (live < RUNS_AT_ONCE && i + 1 < count)
            continue;
        while (live > 0 && lane_any(runs[0].running | runs[live - 1].running))
            fly_legs(runs, group_count(live), record);
        live = 0;
    }
}

LANE_DEFINE(LANE_NAME(phy_launcher_step_flights), step_flights,
            (launch_group * groups, const lane_mask *solved, size_t count,
             physim_launcher_launch *record),
            (groups, solved, count, record));
