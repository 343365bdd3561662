/* The bounds that end a leg of a shot, and whether a step has crossed any. */
#ifndef PHYSIM_LIB_LAUNCHER_TREBUCHET_BOUNDS_H
#define PHYSIM_LIB_LAUNCHER_TREBUCHET_BOUNDS_H

#include "launcher/trebuchet/trebuchet.h"

/* Each bound has a function of the state, which is positive until then. */
enum {
    BOUND_SLING,
    BOUND_GROUND,
    BOUND_RELEASE,
    BOUND_STRIKE,
    BOUND_RETURN,
    BOUND_TIME,
    BOUND_COUNT
};

typedef struct shot_lanes {
    trebuchet_model model;
    vec2 release; /* the sling's direction then, with the arm straight up */
    lane time_limit;
    lane outcome, event_count, steps;
    lane_mask running;
    physim_launcher_launch *record;
} shot_lanes;

/* The sine and the cosine of the angle that the sling has yet to turn, times its length. */
ALWAYS_INLINE vec2 turn_to_release(const shot_lanes *shot, const trebuchet_state *state)
{
    vec2 goal = vec2_add_scaled(vec2_scale(shot->release.y, state->arm), shot->release.x,
                                tangent_of(state->arm));
    vec2 sling = sling_vector(&shot->model, state);
    return (vec2){-vec2_dot(sling, tangent_of(goal)), vec2_dot(sling, goal)};
}

/*
 * Negative once a shot has failed. An arm may stall or even turn back in a good shot, but its sling
 * then still whips forward. One that only creeps against friction would really be held there.
 */
ALWAYS_INLINE lane progress_of(const trebuchet_model *model, const trebuchet_state *state,
                               lane acceleration)
{
    lane unit = model->time_unit;
    lane creep = lane_select(model->has_friction, lane_of(3.0 * CREEPING_SPEED), lane_of(0.0));
    lane advance = unit * state->arm_speed - creep;
    if (lane_any(advance < 0.0)) {
        lane whip = unit * square(model->per_sling) *
                        vec2_cross(sling_velocity(model, state), sling_vector(model, state)) -
                    creep;
        lane recovery =
            lane_select(creep > 0.0, square(unit) * acceleration - 0.1 * creep, advance);
        advance = lane_select(advance < 0.0, lane_max(advance, lane_max(whip, recovery)), advance);
    }
    return model->sling * advance;
}

/* How far the ball is from a contact, and how much that would grow in a unit of time. */
typedef struct contact_gap {
    lane width, growth;
} contact_gap;

ALWAYS_INLINE contact_gap sling_gap(const trebuchet_model *model, const trebuchet_state *state)
{
    vec2 sling = sling_direction(model, state);
    return (contact_gap){0.5 * model->sling * ((1.0 + 1e-7) - vec2_length_squared(sling)),
                         -model->time_unit * vec2_dot(sling, sling_velocity(model, state))};
}

ALWAYS_INLINE contact_gap ground_gap(const trebuchet_model *model, const trebuchet_state *state)
{
    return (contact_gap){state->ball.y - model->ball_level,
                         model->time_unit * state->ball_velocity.y};
}

/* Whether a gap has its least within a step of `units`, and is then plainly closed. */
ALWAYS_INLINE lane_mask closes_between(contact_gap from, contact_gap to, lane units, lane slop)
{
    lane_mask turns = (from.growth < 0.0) & (to.growth > 0.0);
    return turns &
           ((from.width + slop) * (to.growth - from.growth) < 0.5 * units * square(from.growth));
}

/* Whether a force is plainly negative a third of the way through a step, but not at its ends. */
ALWAYS_INLINE lane_mask dips(const ode_step *step, int force, lane slop)
{
    lane at_ends = lane_min(step->rates[0][force], step->rates[ODE_LAST_STAGE][force]);
    return lane_min(at_ends, -slop - step->rates[2][force]) > 0.0;
}

/* The lanes whose step makes or breaks a contact and undoes that, which its end would not show. */
ALWAYS_INLINE lane_mask grazes(const trebuchet_model *model, const ode_step *step)
{
    trebuchet_state from = trebuchet_load(step->start);
    trebuchet_state to = trebuchet_load(step->end);
    lane units = step->length / model->time_unit;
    lane slop = 1e-5 * model->sling;
    lane_mask found = mask_not(model->is_grounded) &
                      closes_between(ground_gap(model, &from), ground_gap(model, &to), units, slop);
    found |= model->is_grounded & dips(step, TREBUCHET_SUPPORT, 1e-3 * model->gravity);
    found |= model->is_taut & dips(step, TREBUCHET_PULL, 1e-3 * model->gravity * model->per_sling);
    if (!lane_all(model->is_taut))
        found |= mask_not(model->is_taut) &
                 closes_between(sling_gap(model, &from), sling_gap(model, &to), units, slop);
    return found;
}

/*
 * All are lengths. A contact is only made by a ball that is moving into it, which keeps one that
 * has just been lost from being made again by rounding.
 */
ALWAYS_INLINE void find_bounds(const shot_lanes *shot, lane time, const lane *components,
                               const lane *rate, lane *bounds)
{
    const trebuchet_model *model = &shot->model;
    trebuchet_state state = trebuchet_load(components);
    lane unit = model->time_unit;
    contact_gap ground = ground_gap(model, &state);
    bounds[BOUND_SLING] = square(unit) * model->sling * rate[TREBUCHET_PULL];
    if (!lane_all(model->is_taut)) {
        contact_gap sling = sling_gap(model, &state);
        bounds[BOUND_SLING] =
            lane_select(model->is_taut, bounds[BOUND_SLING], lane_max(sling.width, sling.growth));
    }
    bounds[BOUND_GROUND] = lane_select(model->is_grounded, square(unit) * rate[TREBUCHET_SUPPORT],
                                       lane_max(ground.width, ground.growth));
    bounds[BOUND_RELEASE] = turn_to_release(shot, &state).x;
    bounds[BOUND_STRIKE] = trebuchet_clearance(model, &state);
    bounds[BOUND_RETURN] = progress_of(model, &state, rate[TREBUCHET_ARM_SPEED]);
    bounds[BOUND_TIME] = shot->time_limit - time;
}

/* Which bounds a tried step ends beyond. Returns the lanes that have any. */
ALWAYS_INLINE lane_mask find_crossed(const shot_lanes *shot, const ode_step *step,
                                     lane_mask *crossed)
{
    lane bounds[BOUND_COUNT];
    find_bounds(shot, step->time + step->length, step->end, step->rates[ODE_LAST_STAGE], bounds);
    UNROLL
    for (int i = 0; i < BOUND_COUNT; i++)
        crossed[i] = bounds[i] < 0.0;
    crossed[BOUND_RELEASE] &= mask_not(shot->model.is_grounded);
    if (lane_any(crossed[BOUND_RELEASE])) {
        trebuchet_state start = trebuchet_load(step->start);
        vec2 turn = turn_to_release(shot, &start);
        crossed[BOUND_RELEASE] &= (turn.x >= 0.0) & (turn.y > 0.0);
    }
    lane_mask any = crossed[0];
    UNROLL
    for (int i = 1; i < BOUND_COUNT; i++)
        any |= crossed[i];
    return any;
}

#endif
