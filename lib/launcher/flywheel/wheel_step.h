/* One step of a wheel, under its controller, with or without a ball. */
#ifndef PHYSIM_LIB_LAUNCHER_WHEEL_STEP_H
#define PHYSIM_LIB_LAUNCHER_WHEEL_STEP_H

#include "launcher/flywheel/contact.h"
#include "launcher/motor/taylor.h"

/* A ball is gone in a small part of the wheel's time constant, so a few terms span its feed. */
ALWAYS_INLINE shaft_kind wheel_kind(bool is_fed)
{
    return (shaft_kind){is_fed ? 6 : TAYLOR_ORDER, false};
}

typedef struct wheel_step {
    wheel_contact contact;
    torque_piece piece;
    lane_mask is_flat_out; /* the motors give all that they can */
    lane last_time;
    shaft_step series;
    lane end; /* in its units, once it is taken */
} wheel_step;

/*
 * The controller holds its speed with what torque that needs, if the motors have it. For its
 * reaction time after the feed it keeps to the torque that it had.
 */
ALWAYS_INLINE void wheel_plan(wheel_step *step, shaft_kind kind, const wheel_model *wheel,
                              const wheel_state *state, lane until)
{
    const lane never = lane_of(INFINITY);
    lane_mask reacts = state->time >= wheel->reaction_time;
    torque_piece steady = {.torque = wheel->bearing_friction, .highest_speed = never};
    step->piece = lane_any(reacts) ? motor_piece(&wheel->motor, state->speed) : steady;
    assign_where(mask_not(reacts), &step->piece, &steady, sizeof steady);
    lane torque = piece_torque(&step->piece, state->speed);
    step->contact = contact_of(wheel, state, torque);

    lane_mask holds = (state->speed >= wheel->set_speed) & (torque >= step->contact.load);
    steady.torque = step->contact.load;
    assign_where(holds, &step->piece, &steady, sizeof steady);
    step->is_flat_out = reacts & mask_not(holds);
    step->last_time = lane_min(lane_select(reacts, never, wheel->reaction_time), until);
    lane mobility = 1.0 / step->contact.inertia;
    shaft_law law = {
        .push = mobility * (step->piece.torque - step->contact.load),
        .per_speed = mobility * step->piece.per_speed,
        .root = square(mobility) * step->piece.root,
        .root_by_speed = square(mobility) * step->piece.root_by_speed,
    };
    shaft_expand(&step->series, &law, state->speed, kind);
}

/* The series of a follower that starts at `speed`, in the shaft's units. */
ALWAYS_INLINE void follow(shaft_step *series, const shaft_step *shaft, shaft_kind kind, follower f,
                          lane speed)
{
    series->unit = shaft->unit;
    series->per_unit = shaft->per_unit;
    series->travel[0] = lane_of(0.0);
    series->travel[1] = series->rate[0] = speed * shaft->unit;
    UNROLL
    for (int k = 0; k < TAYLOR_ORDER; k++) {
        if (k >= kind.order)
            continue;
        series->gain[k] = f.gearing * shaft->gain[k];
        if (k == 0)
            series->gain[k] += f.drift * square(shaft->unit);
        series->rate[k + 1] = series->gain[k] * (1.0 / (k + 1));
        series->travel[k + 2] = series->gain[k] * (1.0 / ((k + 1) * (k + 2)));
    }
}

/* Moves a slip on by `time`, in which the wheel gains `speed` and `angle` on a steady turning. */
ALWAYS_INLINE void slip_advance(lane *slip, lane *slid, follower f, lane time, lane speed,
                                lane angle)
{
    *slid += (*slip + 0.5 * f.drift * time) * time + f.gearing * angle;
    *slip = lane_max(*slip + f.drift * time + f.gearing * speed, lane_of(0.0));
}

/* Takes a planned step, as far as the next change: of the torque, of a slip, or the ball's exit. */
ALWAYS_INLINE wheel_state wheel_advance(wheel_step *step, shaft_kind kind, const wheel_model *wheel,
                                        wheel_state state, lane_mask running)
{
    const shaft_step *shaft = &step->series;
    const wheel_contact *contact = &step->contact;
    lane units_left = (step->last_time - state.time) * shaft->per_unit;
    lane_mask other_slips = contact->other.drift < 0.0;
    follower slipping = contact->lead;
    assign_where(other_slips, &slipping, &contact->other, sizeof slipping);
    lane slip = lane_select(other_slips, state.other_slip, state.lead_slip);
    lane ball_speed = ball_speed_of(wheel, &state);
    /* The slip or the contact soon ends, and what would come long after need not be looked for. */
    lane_mask slip_ends = running & (contact->lead.drift < 0.0);
    lane horizon = lane_select(slip_ends, 2.0 * (wheel->lever * state.speed) / -slipping.drift,
                               2.0 * (wheel->length - state.travel) / ball_speed);
    lane end = lane_min(shaft->end, units_left);
    end = lane_select(state.has_ball, lane_min(horizon * shaft->per_unit, end), end);
    shaft_stop stop =
        stop_at_speeds(shaft, kind, end, step->piece.lowest_speed,
                       lane_min(step->piece.highest_speed, wheel->set_speed), running);
    lane speed_bound = stop.at;

    shaft_step series = {0};
    if (lane_any(slip_ends)) {
        follow(&series, shaft, kind, slipping, slip);
        series_crossing crossing = {.high = stop.at, .at_high = shaft_rate(&series, kind, stop.at)};
        crossing.wanted = slip_ends &= crossing.at_high < 0.0;
        if (lane_any(slip_ends))
            stop.at = lane_select(slip_ends, shaft_root(series.rate, kind.order, kind, crossing),
                                  stop.at);
    }
    follower ball = {0.5 * ((1.0 + wheel->ratio) * wheel->lever - contact->lead.gearing -
                            contact->other.gearing),
                     -0.5 * (contact->lead.drift + contact->other.drift)};
    follow(&series, shaft, kind, ball, ball_speed);
    shaft_stop path = stop;
    stop_at_travel(&series, kind, &path, wheel->length - state.travel, running & state.has_ball);
    slip_ends &= mask_not(path.too_far);
    step->end = path.at;

    lane time = path.at * shaft->unit;
    lane speed = lane_select(path.at == speed_bound, stop.speed, shaft_speed(shaft, kind, path.at));
    speed = lane_select(shaft->gain[0] == 0.0, state.speed, speed);
    lane angle = shaft_travel(shaft, kind, path.at);
    lane angle_gained = angle - state.speed * time;
    slip_advance(&state.lead_slip, &state.lead_slid, contact->lead, time, speed - state.speed,
                 angle_gained);
    slip_advance(&state.other_slip, &state.other_slid, contact->other, time, speed - state.speed,
                 angle_gained);
    state.other_slip = lane_select(slip_ends, lane_of(0.0), state.other_slip);
    lane_mask lead_ends = slip_ends & (mask_not(other_slips) | (wheel->ratio == 1.0));
    state.lead_slip = lane_select(lead_ends, lane_of(0.0), state.lead_slip);
    state.time = lane_select(path.at >= units_left, step->last_time, state.time + time);
    state.angle += angle;
    state.speed = speed;
    state.travel = lane_select(path.too_far, wheel->length, state.travel + path.travel);
    state.has_ball &= mask_not(path.too_far);
    return state;
}

#endif
