/*
 * From rows of trebuchets to their releases. A shot is a few legs, over each of which the sling and
 * the ground keep their hold on the ball or lack it. Each lane waits at the step in which its leg
 * ends, so that all of those ends are located together.
 */
#include "launcher/trebuchet/bounds.h"
#include "launcher/trebuchet/contacts.h"

/* Steps must shrink steadily as the sling whips round, so each is planned shorter than usual. */
#define CAUTION 0.85

ALWAYS_INLINE void step_trebuchet(const trebuchet_model *restrict model, ode_step *restrict step)
{
    ode_try(&trebuchet_system, model, step);
}

LANE_DEFINE(LANE_NAME(phy_launcher_step_trebuchet), step_trebuchet,
            (const trebuchet_model *restrict model, ode_step *restrict step), (model, step));

ALWAYS_INLINE void record_step(physim_launcher_launch *record, const trebuchet_model *model,
                               const ode_step *step)
{
    size_t count = ((trebuchet_record *)record->own.data)->knot_count + 1;
    if (!record_reserve(record, &record->own,
                        sizeof(trebuchet_record) + count * sizeof(trebuchet_knot)))
        return;
    trebuchet_record *kept = record->own.data;
    trebuchet_knot *knot = &kept->knots[kept->knot_count++];
    knot->time = step->time;
    memcpy(knot->state, step->start, sizeof knot->state);
    knot->length = step->length;
    knot->is_taut = model->is_taut;
    knot->is_grounded = model->is_grounded;
}

/* Leaves each running lane with the good step, tried but not taken, in which its leg ends. */
ALWAYS_INLINE void integrate_leg(shot_lanes *shot, ode_step *step, lane_mask *crossed)
{
    ode_begin(&trebuchet_system, &shot->model, step);
    for (lane_mask stepping = shot->running; lane_any(stepping);) {
        LANE_NAME(phy_launcher_step_trebuchet)(&shot->model, step);
        lane error = trebuchet_step_error(&shot->model, step);
        /* Counted as a large error, a graze halves the step. */
        lane_mask is_too_long = grazes(&shot->model, step);
        if (lane_any(is_too_long))
            error = lane_select(is_too_long, error + 50.0, error);
        lane_mask good = stepping & (error <= 1.0);
        if (group_record(shot->record) && lane_any(good))
            record_step(shot->record, &shot->model, step);
        shot->steps += one_where(stepping);
        stepping &= mask_not(good & find_crossed(shot, step, crossed));
        ode_advance(&trebuchet_system, step, good & stepping);
        step->length =
            lane_select(stepping, CAUTION * step->length * ode_growth(error), step->length);

        lane_mask exhausted = stepping & (shot->steps >= (double)PHYSIM_LAUNCHER_MAX_STEPS);
        stepping &= mask_not(exhausted);
        shot->running &= mask_not(exhausted);
    }
}

/* The least of the crossed bounds at a fraction of the step, and which that is. */
NEVER_INLINE static lane least_bound(const shot_lanes *shot, const ode_step *step,
                                     const lane_mask *crossed, lane fraction, lane *which)
{
    lane state[TREBUCHET_SIZE];
    lane rate[ODE_MAX_SIZE];
    lane bounds[BOUND_COUNT];
    ode_state_at(&trebuchet_system, step, fraction, state);
    rate[TREBUCHET_PULL] = rate[TREBUCHET_SUPPORT] = rate[TREBUCHET_ARM_SPEED] = lane_of(0.0);
    if (lane_any(crossed[BOUND_SLING] | crossed[BOUND_GROUND] | crossed[BOUND_RETURN]))
        trebuchet_rate(&shot->model, fraction, state, rate);
    find_bounds(shot, step->time + fraction * step->length, state, rate, bounds);
    lane least = lane_of(1e100);
    UNROLL
    for (int i = 0; i < BOUND_COUNT; i++) {
        lane_mask is_less = crossed[i] & (bounds[i] < least);
        least = lane_select(is_less, bounds[i], least);
        *which = lane_select(is_less, lane_of(i), *which);
    }
    return least;
}

/*
 * Moves the running lanes to the first bound in their step, and returns which that is. It is the
 * secant method, with a bisection wherever that leaves the bracket. It can crawl where one bound
 * takes over from another, so after a while every other round is a bisection.
 */
ALWAYS_INLINE lane stop_at_bound(const shot_lanes *shot, ode_step *step, const lane_mask *crossed)
{
    const int usual_iterations = 8, most_iterations = 64;
    lane low = lane_of(0.0);
    lane high = lane_of(1.0);
    lane which = lane_of(BOUND_COUNT);
    lane earlier = high;
    lane earlier_value = least_bound(shot, step, crossed, earlier, &which);
    lane fraction = lane_of(0.5);
    lane_mask wanted = shot->running;
    /* Where two bounds are crossed, it must come close enough to tell which is the first. */
    lane crossings = lane_of(0.0);
    for (int i = 0; i < BOUND_COUNT; i++)
        crossings += one_where(crossed[i]);
    for (int i = 0; i < most_iterations && lane_any(wanted); i++) {
        lane nearest = which;
        lane value = least_bound(shot, step, crossed, fraction, &nearest);
        which = lane_select(wanted, nearest, which);
        low = lane_select(value > 0.0, fraction, low);
        high = lane_select(value > 0.0, high, fraction);
        lane secant = fraction - value * (fraction - earlier) / (value - earlier_value);
        lane_mask inside =
            (secant >= low) & (secant <= high) & mask_of(i < usual_iterations || i % 2);
        /* The forces do not jump at lift-off, so its time matters less. */
        lane_mask lifts = shot->model.is_grounded & (which == (double)BOUND_GROUND);
        lane enough = lane_select(lifts, lane_of(1e-6), lane_of(1e-8));
        enough = lane_select(crossings > 1.0, lane_of(1e-14), enough);
        lane_mask settled = inside & (lane_abs((secant - fraction) * (secant - earlier)) < enough);
        earlier = fraction;
        earlier_value = value;
        fraction = lane_select(wanted, lane_select(inside, secant, 0.5 * (low + high)), fraction);
        wanted &= mask_not(settled);
    }
    /* A step's curve is far less accurate than its end, so this one is taken again, shorter. */
    lane planned = step->length;
    step->length *= fraction;
    LANE_NAME(phy_launcher_step_trebuchet)(&shot->model, step);
    ode_advance(&trebuchet_system, step, shot->running);
    step->length = planned;
    return lane_select(shot->running, which, lane_of(BOUND_COUNT));
}

ALWAYS_INLINE void add_event(shot_lanes *shot, lane_mask happens, uint32_t kind, lane time)
{
    add_mechanism_event(&shot->event_count, happens, kind, time, group_record(shot->record));
}

ALWAYS_INLINE void finish(shot_lanes *shot, lane_mask chosen, uint32_t outcome)
{
    shot->outcome = lane_select(chosen, lane_of(outcome), shot->outcome);
    shot->running &= mask_not(chosen);
}

/* Makes or breaks the contacts that the two masks name, and any that must follow. */
ALWAYS_INLINE void change_contacts(shot_lanes *shot, ode_step *step, lane_mask of_sling,
                                   lane_mask of_ground)
{
    trebuchet_model *model = &shot->model;
    lane_mask snaps = of_sling & mask_not(model->is_taut);
    lane_mask touches = of_ground & mask_not(model->is_grounded);
    lane_mask was_taut = model->is_taut | snaps;
    lane_mask was_grounded = model->is_grounded | touches;
    model->is_taut ^= of_sling;
    model->is_grounded ^= of_ground;
    if (lane_any(snaps | touches)) {
        add_event(shot, snaps, PHYSIM_LAUNCHER_EVENT_TAUT, step->time);
        add_event(shot, touches, PHYSIM_LAUNCHER_EVENT_TOUCH, step->time);
        trebuchet_state state = trebuchet_load(step->start);
        lane before = kinetic_energy(model, &state);
        absorb_impact(model, &state, snaps | touches);
        drop_idle_contacts(model, &state, snaps | touches);
        trebuchet_store(step->start, &state);
        if (group_record(shot->record)) {
            trebuchet_record *kept = shot->record->own.data;
            kept->impact_loss += before - kinetic_energy(model, &state);
            kept->snaps += mask_bits(snaps);
        }
    }
    /* What was just lost may soon be regained, and a long step would not see the gap. */
    lane_mask slackens = was_taut & mask_not(model->is_taut);
    step->length = lane_select(slackens | snaps | touches, 0.25 * step->length, step->length);
    add_event(shot, slackens, PHYSIM_LAUNCHER_EVENT_SLACK, step->time);
    add_event(shot, was_grounded & mask_not(model->is_grounded), PHYSIM_LAUNCHER_EVENT_LIFT_OFF,
              step->time);
}

ALWAYS_INLINE void end_leg(shot_lanes *shot, ode_step *step, lane bound)
{
    change_contacts(shot, step, bound == (double)BOUND_SLING, bound == (double)BOUND_GROUND);
    add_event(shot, bound == (double)BOUND_STRIKE, PHYSIM_LAUNCHER_EVENT_FLOOR_STRIKE, step->time);
    add_event(shot, bound == (double)BOUND_RETURN, PHYSIM_LAUNCHER_EVENT_STALL, step->time);
    step->time = lane_select(bound == (double)BOUND_TIME, shot->time_limit, step->time);
    finish(shot, bound == (double)BOUND_RELEASE, PHYSIM_LAUNCHER_OUTCOME_LANDED);
    finish(shot, bound == (double)BOUND_STRIKE, PHYSIM_LAUNCHER_OUTCOME_STRUCK_FLOOR);
    finish(shot, bound == (double)BOUND_RETURN, PHYSIM_LAUNCHER_OUTCOME_FELL_SHORT);
    finish(shot, bound == (double)BOUND_TIME, PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT);
    shot->running &= shot->steps < (double)PHYSIM_LAUNCHER_MAX_STEPS;
}

ALWAYS_INLINE vec2 direction_at(lane angle)
{
    sin_cos turn = math_sincos(angle);
    return (vec2){turn.sin, turn.cos};
}

ALWAYS_INLINE void begin_shot(shot_lanes *shot, ode_step *step, const launch_group *group)
{
    trebuchet_model *model = &shot->model;
    trebuchet_model_gather(model, group->rows);
    shot->release = direction_at(TREBUCHET(group->rows, release_angle));
    shot->time_limit = TREBUCHET(group->rows, time_limit);
    shot->outcome = lane_of(PHYSIM_LAUNCHER_OUTCOME_UNFINISHED);
    shot->event_count = shot->steps = lane_of(0.0);
    shot->running = mask_of(true);

    trebuchet_state state = {.arm = direction_at(TREBUCHET(group->rows, start_angle)),
                             .hanger.y = lane_of(-1.0)};
    vec2 tip = tip_position(model, &state);
    lane drop = lane_min(tip.y - model->ball_level, model->sling);
    state.ball = (vec2){tip.x + lane_sqrt(square(model->sling) - square(drop)), tip.y - drop};
    model->is_taut = mask_of(true);
    model->is_grounded = drop < model->sling;
    drop_idle_contacts(model, &state, shot->running);

    lane acceleration = trebuchet_forces_at(model, &state).arm_acceleration;
    lane_mask stalls =
        acceleration * linkage_of(model, &state, tip).inertia <= model->bearing_friction;
    step->time = lane_of(0.0);
    step->length = 0.12 / lane_sqrt(lane_abs(acceleration) + 1.0 / square(model->time_unit));
    trebuchet_store(step->start, &state);
    add_event(shot, stalls, PHYSIM_LAUNCHER_EVENT_STALL, step->time);
    finish(shot, stalls, PHYSIM_LAUNCHER_OUTCOME_STALLED);
}

ALWAYS_INLINE void release_ball(launch_group *group, const shot_lanes *shot, const ode_step *step)
{
    trebuchet_state state = trebuchet_load(step->start);
    vec2 forward = heading_vector(TREBUCHET(group->rows, heading));
    group->outcome = shot->outcome;
    group->event_count = shot->event_count;
    group->swing_time = step->time;
    group->arm_angle = math_atan2(state.arm.x, state.arm.y);
    group->arm_speed = state.arm_speed;
    group->toss.position = plane_to_world(forward, state.ball, shot->model.pivot_height);
    group->toss.velocity = plane_to_world(forward, state.ball_velocity, lane_of(0.0));
    group->toss.spin = (vec3){0};
    TAKE_SURROUNDINGS(group, physim_launcher_trebuchet);
}

void LANE_NAME(phy_launcher_release_trebuchets)(void *lane_groups, size_t count,
                                                physim_launcher_launch *record)
{
    launch_group *groups = lane_groups;
    record = group_record(record);
    for (launch_group *group = groups; group < groups + group_count(count); group++) {
        shot_lanes shot;
        ode_step step;
        shot.record = record;
        begin_shot(&shot, &step, group);
        if (record) {
            trebuchet_record *kept = record->own.data;
            kept->impact_loss = lane_of(0.0);
            kept->knot_count = kept->snaps = 0;
            kept->sampled = SAMPLED_NOTHING;
        }
        while (lane_any(shot.running)) {
            lane_mask crossed[BOUND_COUNT];
            integrate_leg(&shot, &step, crossed);
            end_leg(&shot, &step, stop_at_bound(&shot, &step, crossed));
        }
        if (record) {
            trebuchet_record *kept = record->own.data;
            kept->model = shot.model;
            kept->last = trebuchet_load(step.start);
        }
        add_cost(group, shot.steps + 3.0 * shot.event_count,
                 lane_any(shot.model.has_friction) ? 0.19 : 0.13);
        release_ball(group, &shot, &step);
    }
}
