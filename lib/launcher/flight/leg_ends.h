/* Finding where within a step the ball passes an apex, turns or comes down. */
#ifndef PHYSIM_LIB_LAUNCHER_LEG_ENDS_H
#define PHYSIM_LIB_LAUNCHER_LEG_ENDS_H

#include "launcher/flight/legs.h"
#include "launcher/release/series_root.h"

ALWAYS_INLINE lane apex_fraction(const flight_piece *piece, lane_mask wanted)
{
    ode_curve climb = piece_curve(piece, 2);
    series_crossing crossing = {wanted, .high = lane_of(1.0), .at_high = piece->velocity[2].end};
    return series_root(climb.terms, ODE_CURVE_TERMS - 1, crossing,
                       guess_crossing(climb.terms, crossing));
}

static inline void find_passed_apexes(flight_run *run, physim_launcher_launch *record)
{
    const flight_piece *piece = &run->apex_piece;
    lane fraction = apex_fraction(piece, run->has_passed_apex);
    lane time = piece->time + fraction * piece->length;
    vec3 position = piece_position(piece, fraction);
    note_apex(run, run->has_passed_apex, time, position);
    run->group->event_count += one_where(run->has_passed_apex);
    if (record)
        record_event(
            record, PHYSIM_LAUNCHER_EVENT_APEX, lane_get(run->group->swing_time + time, 0),
            vec3_get(position, 0),
            vec3_get(vec3_from_xy(vec3_xy(piece_velocity(piece, fraction)), lane_of(0.0)), 0));
    run->has_passed_apex = mask_of(false);
}

/* A step may go on past an apex, in the lanes that `pass` one, if it touches nothing after it. */
ALWAYS_INLINE void pass_apexes(flight_run *run, const flight_piece *piece, lane end_height,
                               lane_mask passes, physim_launcher_launch *record)
{
    lane_mask may_touch = passes & (end_height <= run->level);
    if (lane_any(may_touch)) {
        lane apex = piece_position(piece, apex_fraction(piece, may_touch)).z;
        passes &= mask_not(may_touch) | ((apex < run->level) & (end_height > run->air.radius) &
                                         mask_not(run->has_cleared));
    }
    if (lane_any(passes & run->has_passed_apex))
        find_passed_apexes(run, record);
    assign_where(passes, &run->apex_piece, piece, sizeof *piece);
    run->has_passed_apex |= passes;
    begin_leg(run, passes, mask_of(false), end_height);
}

/* The fraction of a step, up to `last`, at which the lanes that `touch` come down on `surface`. */
ALWAYS_INLINE lane touch_fraction(const flight_piece *piece, lane surface, lane last,
                                  lane last_height, lane_mask touch)
{
    ode_curve climb = piece_curve(piece, 2);
    lane heights[ODE_CURVE_TERMS + 1] = {piece->position.z};
    UNROLL
    for (int i = 0; i < ODE_CURVE_TERMS; i++)
        heights[i + 1] = piece->length * (1.0 / (i + 1)) * climb.terms[i];
    lane_mask is_above = piece->position.z > surface;
    series_crossing crossing = {touch & is_above, surface, lane_of(0.0), last, last_height};
    /* The step was fitted to end just below the surface, so the guess goes back from there. */
    const quartic *end = &piece->velocity[2];
    lane back =
        parabola_root(surface - (piece->position.z + piece->length * end->mean),
                      -piece->length * end->end, 0.5 * square(piece->length) * end->end_rate);
    return lane_select(is_above, series_root(heights, ODE_CURVE_TERMS, crossing, 1.0 - back),
                       lane_of(0.0));
}

/* Takes each lane to the end of its leg, which its last step holds, and decides what comes next. */
ALWAYS_INLINE void end_legs(flight_run *run, const recorded_piece *last_step,
                            physim_launcher_launch *record)
{
    if (lane_any(run->has_passed_apex))
        find_passed_apexes(run, record);
    lane_mask ends = run->running;
    const lane zero = lane_of(0.0);
    launch_group *group = run->group;
    add_cost(group, lane_of(1.0), 0.1);
    const flight_piece *piece = &last_step->path;
    lane_mask falling = ends & mask_not(run->rising);
    ode_curve climb = piece_curve(piece, 2);
    lane turn = ode_curve_exit(&climb, zero, 1.0, falling);
    if (lane_any(ends & run->rising))
        turn = lane_min(turn, ode_curve_exit(&climb, zero, -1.0, ends & run->rising));
    lane too_late = (group->toss.time_limit - piece->time) / piece->length;
    lane last = lane_min(lane_min(turn, too_late), lane_of(1.0));
    lane last_height = piece_position(piece, last).z;
    lane_mask touches = falling & (last_height <= run->surface);
    if (lane_any(touches))
        last = lane_select(touches, touch_fraction(piece, run->surface, last, last_height, touches),
                           last);
    lane_mask turns = ends & mask_not(touches) & (last == turn);

    vec3 position = piece_position(piece, last);
    vec3 velocity = piece_velocity(piece, last);
    position.z = lane_select(touches, run->surface, position.z);
    velocity.z = lane_select(turns, zero, velocity.z);
    lane time =
        lane_select(last == too_late, group->toss.time_limit, piece->time + last * piece->length);
    group->end_time = lane_select(ends, time, group->end_time);
    group->position = vec3_select(ends, position, group->position);
    group->velocity = vec3_select(ends, velocity, group->velocity);
    piece_spin spin = piece_spin_at(last_step, last);
    run->spin = lane_select(ends, spin.speed, run->spin);
    if (record)
        run->turn = spin.turn;

    finish(run, group->end_time >= group->toss.time_limit, PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT);
    finish(run, run->steps >= (double)PHYSIM_LAUNCHER_MAX_STEPS,
           PHYSIM_LAUNCHER_OUTCOME_UNFINISHED);
    turns &= run->running;
    if (lane_any(turns)) {
        note_apex(run, turns & run->rising, time, position);
        add_event(group, turns & run->rising, PHYSIM_LAUNCHER_EVENT_APEX, record);
        begin_leg(run, turns, mask_not(run->rising), position.z);
    }
    if (lane_any(touches & run->running))
        touch_down(run, touches & run->running, record);
}

#endif
