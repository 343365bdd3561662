/*
 * A stepped flight is a chain of legs, over each of which the ball only rises or only falls, except
 * that it may pass an apex on the way. This is how one begins: at a release, a turn or a bounce.
 */
#ifndef PHYSIM_LIB_LAUNCHER_LEGS_H
#define PHYSIM_LIB_LAUNCHER_LEGS_H

#include "launcher/flight/air.h"
#include "launcher/flight/path.h"
#include "launcher/flight/piece.h"

/* m/s. A ball that would rebound more slowly, by about a tenth of a millimetre, stays down. */
#define WEAKEST_REBOUND 0.05

/* The group holds the time, the position and the velocity between legs, and so at the end. */
typedef struct flight_run {
    launch_group *group;
    air_model air;
    lane_mask running, rising;
    lane_mask has_cleared; /* the landing height */
    lane level, surface;   /* m. The ball's centre on that height, and when it next touches */
    lane spin, turn;       /* of its surface about the axis: m/s, and m since the arc began */
    lane touches, steps;
    /* A step that passed an apex, which is looked for later, in as many lanes at once as may be. */
    lane_mask has_passed_apex;
    flight_piece apex_piece;
} flight_run;

ALWAYS_INLINE void add_event(launch_group *group, lane_mask happens, uint32_t kind,
                             physim_launcher_launch *record)
{
    group->event_count += one_where(happens);
    if (record && lane_any(happens))
        record_event(record, kind, lane_get(group->swing_time + group->end_time, 0),
                     vec3_get(group->position, 0), vec3_get(group->velocity, 0));
}

ALWAYS_INLINE void note_apex(flight_run *run, lane_mask may_be, lane time, vec3 position)
{
    launch_group *group = run->group;
    may_be &= (run->touches <= 0.0) & (position.z > group->apex.z);
    group->apex_time = lane_select(may_be, time, group->apex_time);
    group->apex = vec3_select(may_be, position, group->apex);
}

/* The ball is here at its first touch, or at the end of a flight that has none. */
ALWAYS_INLINE void note_landing(flight_run *run, lane_mask lands)
{
    launch_group *group = run->group;
    note_apex(run, lands, group->end_time, group->position);
    lands &= run->touches <= 0.0;
    group->landing_time = lane_select(lands, group->end_time, group->landing_time);
    group->landing = vec3_select(lands, group->position, group->landing);
    group->impact_velocity = vec3_select(lands, group->velocity, group->impact_velocity);
}

ALWAYS_INLINE void finish(flight_run *run, lane_mask ends, uint32_t outcome)
{
    ends &= run->running;
    if (!lane_any(ends))
        return;
    note_landing(run, ends);
    run->group->outcome = lane_select(ends, lane_of(outcome), run->group->outcome);
    run->running &= mask_not(ends);
}

/* A ball comes down on the landing height once it has been above it, and else on the floor. */
ALWAYS_INLINE void begin_leg(flight_run *run, lane_mask begins, lane_mask rising, lane height)
{
    run->has_cleared |= begins & (height >= run->level);
    run->rising = (begins & rising) | (mask_not(begins) & run->rising);
    lane surface = lane_min(lane_select(run->has_cleared, run->level, run->air.radius), height);
    run->surface = lane_select(begins, surface, run->surface);
}

/* The rotation since the release, for a launch that has an arc. */
static inline physim_quat turned_so_far(const flight_run *run, const physim_launcher_launch *record)
{
    const ball_arc *arc = (const ball_arc *)record->arcs.data + record->arc_count - 1;
    return phy_launcher_arc_turn(arc, lane_get(run->turn / run->air.radius, 0));
}

static inline void begin_arc(flight_run *run, lane_mask begins, vec3 velocity, vec3 spin,
                             physim_launcher_launch *record)
{
    launch_group *group = run->group;
    air_model *air = &run->air;
    lane rate = vec3_length(spin);
    vec3 axis = vec3_scale(lane_select(rate > 1e-100, 1.0 / rate, lane_of(0.0)), spin);
    if (record) {
        lane lost = vec3_length_squared(group->velocity) - vec3_length_squared(velocity);
        ball_arc arc = {lane_get(group->end_time, 0), vec3_get(axis, 0),
                        record->arc_count > 0 ? turned_so_far(run, record)
                                              : (physim_quat){.w = 1.0},
                        lane_get(lost, 0)};
        record_append(record, &record->arcs, &record->arc_count, &arc, sizeof arc);
    }
    group->velocity = vec3_select(begins, velocity, group->velocity);
    air->spin_axis = vec3_select(begins, axis, air->spin_axis);
    run->spin = lane_select(begins, air->radius * rate, run->spin);
    run->turn = lane_of(0.0);
    begin_leg(run, begins, velocity.z > 0.0, group->position.z);
}

ALWAYS_INLINE vec3 spin_of(const flight_run *run)
{
    return vec3_scale(run->spin / run->air.radius, run->air.spin_axis);
}

/* Friction opposes the slip of the contact point, and is at most enough to stop it. */
static inline void bounce(flight_run *run, lane_mask bounces, physim_launcher_launch *record)
{
    const launch_group *group = run->group;
    lane inertia = RIG(group->rows, def.ball_inertia);
    vec3 spin = spin_of(run);
    vec3 contact = {.z = -run->air.radius};
    vec2 slip = vec3_xy(vec3_add(group->velocity, vec3_cross(spin, contact)));

    lane normal_kick = -(1.0 + RIG(group->rows, def.ball_restitution)) * group->velocity.z;
    lane gripping_kick = vec2_length(slip) * inertia / (1.0 + inertia);
    lane friction_kick = lane_min(RIG(group->rows, def.ball_friction) * normal_kick, gripping_kick);
    vec3 kick = vec3_from_xy(vec2_scale(-friction_kick, vec2_unit(slip)), normal_kick);

    lane mobility = 1.0 / (inertia * square(run->air.radius));
    begin_arc(run, bounces, vec3_add(group->velocity, kick),
              vec3_add_scaled(spin, mobility, vec3_cross(contact, kick)), record);
}

static inline void roll(flight_run *run, int i, physim_launcher_launch *record)
{
    launch_group *group = run->group;
    ball_roll path = {.time = lane_get(group->end_time, i),
                      .start = {vec3_get(group->position, i),
                                vec3_get(group->velocity, i),
                                vec3_get(spin_of(run), i),
                                {.w = 1.0}}};
    if (record && record->arc_count > 0)
        path.start.orientation = turned_so_far(run, record);
    phy_launcher_roll_begin(&path, group->rows[i].rig, lane_get(group->toss.rolling_resistance, i));
    double time_limit = lane_get(group->toss.time_limit, i);
    double end_time = path.rest_time < time_limit ? path.rest_time : time_limit;
    physim_pose end = phy_launcher_roll_at(&path, end_time);
    lane_set(&group->end_time, i, end_time);
    vec3_set(&group->position, i, end.position);
    vec3_set(&group->velocity, i, end.velocity);
    if (record)
        record->roll = path;
}

ALWAYS_INLINE void touch_down(flight_run *run, lane_mask touches, physim_launcher_launch *record)
{
    launch_group *group = run->group;
    note_landing(run, touches);
    lane_mask too_low = touches & (run->touches <= 0.0) & mask_not(run->has_cleared);
    group->outcome = lane_select(too_low, lane_of(PHYSIM_LAUNCHER_OUTCOME_TOO_LOW), group->outcome);
    run->touches += one_where(touches);
    lane_mask goes_on = touches & (run->touches <= group_bounces(group));
    lane_mask bounces = goes_on;
    if (lane_any(goes_on))
        bounces &= -RIG(group->rows, def.ball_restitution) * group->velocity.z >= WEAKEST_REBOUND;
    add_event(group, touches & mask_not(bounces), PHYSIM_LAUNCHER_EVENT_LANDING, record);
    add_event(group, bounces, PHYSIM_LAUNCHER_EVENT_BOUNCE, record);
    if (lane_any(bounces))
        bounce(run, bounces, record);

    lane_mask rolls = goes_on & mask_not(bounces);
    if (lane_any(rolls)) {
        for (int i = 0; i < LANE_COUNT; i++)
            if (mask_get(rolls, i))
                roll(run, i, record);
        finish(run, rolls & (group->end_time >= group->toss.time_limit),
               PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT);
        add_event(group, rolls & run->running, PHYSIM_LAUNCHER_EVENT_REST, record);
    }
    run->running &= mask_not(touches) | bounces;
}

#endif
