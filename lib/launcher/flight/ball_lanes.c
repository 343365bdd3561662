/* Stepping the ball's equations of flight. */
#include "launcher/flight/air.h"
#include "launcher/flight/ball.h"
#include "launcher/group.h"

/* Of each step, relative to the speed. */
#define TOLERANCE 5e-7

enum {
    HEIGHT = BALL_POSITION + 2,
    CLIMB = BALL_VELOCITY + 2
};

typedef struct leg_lanes {
    air_model air;
    lane_mask rising;
    lane surface, time_limit;
    lane steps;
    lane_mask touched;
} leg_lanes;

ALWAYS_INLINE vec3 vec3_load(const lane *from)
{
    return (vec3){from[0], from[1], from[2]};
}

ALWAYS_INLINE void vec3_store(lane *to, vec3 value)
{
    to[0] = value.x;
    to[1] = value.y;
    to[2] = value.z;
}

ALWAYS_INLINE void ball_rate(const void *model, lane time, const lane *state, lane *rate)
{
    (void)time;
    const air_model *air = model;
    vec3 velocity = vec3_load(state + BALL_VELOCITY);
    vec3 flow = vec3_sub(velocity, air->wind);
    lane airspeed = vec3_length(flow);
    vec3 acceleration =
        air_acceleration(air, flow, airspeed, state[BALL_SPIN], (vec3){.z = -air->gravity});
    vec3_store(rate + BALL_POSITION, velocity);
    vec3_store(rate + BALL_VELOCITY, acceleration);
    rate[BALL_SPIN] = -air->spin_decay * state[BALL_SPIN] * airspeed;
    rate[BALL_TURN] = state[BALL_SPIN];
}

static const ode_system ball_system = {BALL_SIZE, ball_rate};

static void load_run(leg_lanes *leg, ode_step *step, int i, const ball_run *run)
{
    const ball_moment *now = &run->now;
    const double state[BALL_SIZE] = {now->position.x, now->position.y, now->position.z,
                                     now->velocity.x, now->velocity.y, now->velocity.z,
                                     run->spin,       run->turn};
    for (int component = 0; component < BALL_SIZE; component++)
        lane_set(&step->start[component], i, state[component]);
    lane_set(&step->time, i, now->time);
    lane_set(&step->length, i, run->step);
    air_model_set(&leg->air, i, run->rig, run->toss.wind, run->spin_axis);
    mask_set(&leg->rising, i, run->rising);
    lane_set(&leg->surface, i, run->surface);
    lane_set(&leg->time_limit, i, run->toss.time_limit);
    lane_set(&leg->steps, i, run->steps);
}

static void store_run(ball_run *run, const leg_lanes *leg, const ode_step *step, int i)
{
    run->now =
        (ball_moment){lane_get(step->time, i), vec3_get(vec3_load(step->start + BALL_POSITION), i),
                      vec3_get(vec3_load(step->start + BALL_VELOCITY), i)};
    run->spin = lane_get(step->start[BALL_SPIN], i);
    run->turn = lane_get(step->start[BALL_TURN], i);
    run->step = lane_get(step->length, i);
    run->steps = (uint32_t)lane_get(leg->steps, i);
    run->is_touching = mask_get(leg->touched, i);
}

/* The spin counts as the speed of the ball's surface. Positions follow from the velocity. */
ALWAYS_INLINE lane step_error(const air_model *air, const ode_step *step)
{
    vec3 error = {ode_error(step, BALL_VELOCITY), ode_error(step, BALL_VELOCITY + 1),
                  ode_error(step, CLIMB)};
    lane speed_squared = vec3_length_squared(vec3_load(step->start + BALL_VELOCITY)) +
                         square(step->length * air->gravity) + 1e-6;
    lane per_scale = (1.0 / (TOLERANCE * TOLERANCE)) / speed_squared;
    return (vec3_length_squared(error) + square(air->radius * ode_error(step, BALL_SPIN))) *
           per_scale;
}

/* Moves the lanes whose leg ends during a good step to that end, and returns them. */
ALWAYS_INLINE lane_mask stop_at_bounds(leg_lanes *leg, ode_step *step, lane_mask good)
{
    const lane zero = lane_of(0.0);
    /* Most steps end above the surface, still going the same way. */
    good &= (leg->rising ^ (step->end[CLIMB] > 0.0)) | (step->end[HEIGHT] <= leg->surface) |
            (step->time + step->length >= leg->time_limit);
    if (!lane_any(good))
        return good;

    lane_mask falling = good & mask_not(leg->rising);
    ode_curve height = ode_curve_of(step, HEIGHT);
    ode_curve climb = ode_curve_of(step, CLIMB);
    lane turns = lane_min(ode_curve_exit(&climb, zero, -1.0, good & leg->rising),
                          ode_curve_exit(&climb, zero, 1.0, falling));
    lane touches = ode_curve_exit(&height, leg->surface, -1.0, falling);
    lane too_late = (leg->time_limit - step->time) / step->length;
    lane first = lane_min(lane_min(turns, touches), too_late);
    lane_mask leaves = good & (first <= 1.0);
    if (!lane_any(leaves))
        return leaves;

    lane_mask touched = leaves & (first == touches);
    lane end[BALL_SIZE];
    ode_state_at(&ball_system, step, first, end);
    end[HEIGHT] = lane_select(touched, leg->surface, end[HEIGHT]);
    end[CLIMB] = lane_select(first == turns, zero, end[CLIMB]);
    for (int i = 0; i < BALL_SIZE; i++)
        step->start[i] = lane_select(leaves, end[i], step->start[i]);
    lane end_time =
        lane_select(first == too_late, leg->time_limit, step->time + first * step->length);
    step->time = lane_select(leaves, end_time, step->time);
    leg->touched |= touched;
    return leaves;
}

static void record_step(physim_launcher_launch *record, const ode_step *step)
{
    record->ran_out_of_memory =
        record->ran_out_of_memory ||
        ode_track_record(&record->flight_track, step, &record->allocator, NULL) != PHYSIM_OK;
}

static void integrate_legs(ball_run *runs, lane_mask running)
{
    leg_lanes leg = {0};
    ode_step step;
    ode_clear(&step);
    for (int i = 0; i < LANE_COUNT; i++)
        load_run(&leg, &step, i, &runs[i]);
    ode_begin(&ball_system, &leg.air, &step);
    while (lane_any(running)) {
        ode_try(&ball_system, &leg.air, &step);
        lane error = step_error(&leg.air, &step);
        lane_mask good = running & (error <= 1.0);
        if (group_record(runs->record) && lane_any(good))
            record_step(runs->record, &step);
        lane_mask leaves = stop_at_bounds(&leg, &step, good);
        ode_advance(&ball_system, &step, good & mask_not(leaves));
        lane next_length = lane_min(step.length * ode_growth(error), leg.time_limit);
        step.length = lane_select(running, next_length, step.length);
        leg.steps += lane_select(running, lane_of(1.0), lane_of(0.0));
        running &= mask_not(leaves) & (leg.steps < (double)PHYSIM_LAUNCHER_MAX_STEPS);
    }
    for (int i = 0; i < LANE_COUNT; i++)
        store_run(&runs[i], &leg, &step, i);
}

static void integrate_runs(ball_run *runs)
{
    for (;;) {
        lane_mask running = mask_of(false);
        for (int i = 0; i < LANE_COUNT; i++)
            mask_set(&running, i, !runs[i].finished);
        if (!lane_any(running))
            return;
        integrate_legs(runs, running);
        for (int i = 0; i < LANE_COUNT; i++)
            if (!runs[i].finished)
                phy_launcher_ball_continue(&runs[i]);
    }
}

static void store_flight(launch_group *group, int i, const ball_run *run)
{
    lane_set(&group->outcome, i, run->outcome);
    lane_set(&group->event_count, i, lane_get(group->event_count, i) + run->event_count);
    lane_set(&group->apex_time, i, run->apex.time);
    lane_set(&group->landing_time, i, run->landing.time);
    lane_set(&group->end_time, i, run->now.time);
    vec3_set(&group->apex, i, run->apex.position);
    vec3_set(&group->landing, i, run->landing.position);
    vec3_set(&group->impact_velocity, i, run->landing.velocity);
    vec3_set(&group->position, i, run->now.position);
    vec3_set(&group->velocity, i, run->now.velocity);
}

void LANE_NAME(phy_launcher_step_flights)(launch_group *group, physim_launcher_launch *record)
{
    ball_run runs[LANE_COUNT];
    for (int i = 0; i < LANE_COUNT; i++) {
        physim_launcher_toss toss = group_toss(group, i);
        if (!mask_get(group->plain, i))
            phy_launcher_ball_begin(&runs[i], group->rows[i].rig, &toss,
                                    lane_get(group->swing_time, i),
                                    (uint32_t)lane_get(group->outcome, i), record);
        else
            runs[i] = (ball_run){.rig = group->rows[i].rig, .finished = true};
    }
    integrate_runs(runs);
    for (int i = 0; i < LANE_COUNT; i++)
        if (!mask_get(group->plain, i))
            store_flight(group, i, &runs[i]);
}
