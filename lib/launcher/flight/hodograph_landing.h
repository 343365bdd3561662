/* Following a hodograph up to its apex and down to its landing. */
#ifndef PHYSIM_LIB_LAUNCHER_HODOGRAPH_LANDING_H
#define PHYSIM_LIB_LAUNCHER_HODOGRAPH_LANDING_H

#include "launcher/flight/hodograph.h"
#include "launcher/release/group.h"
#include "launcher/release/record.h"

typedef struct landing_search {
    lane_mask solved; /* the lanes that suit the hodograph, so far as is known */
    lane_mask moving; /* the lanes short of the apex, and later those short of the landing */
    hodograph_frame flight;
    path_point point;
    lane rise;         /* ψ left to the apex */
    lane width;        /* of the next panel on the way down */
    lane_mask narrow;  /* whether a narrow panel spans it */
    lane surface;      /* m. The height of the ball's centre when it lands */
    lane surface_drop; /* the same as a path_point's drop */
} landing_search;

/* On the way up, and again on the way down. A flight that needs more is stepped instead. */
#define MOST_PANELS 10

ALWAYS_INLINE void record_knot(physim_launcher_launch *record, const path_point *point)
{
    if (record)
        ((path_point *)record->pieces.data)[record->piece_count++] = *point;
}

ALWAYS_INLINE lane_mask hodograph_candidates(const launch_group *group)
{
    lane_mask suits = RIG_COUNT(group->rows, suits_hodograph) > 0.0;
    if (!lane_any(suits))
        return suits;
    return suits & (group_bounces(group) <= 0.0) & (group->toss.wind.z == 0.0) & group_flies(group);
}

ALWAYS_INLINE void landing_begin(landing_search *search, const launch_group *group,
                                 physim_launcher_launch *record)
{
    const toss_lanes *toss = &group->toss;
    search->point = frame_begin(&search->flight, toss->position, toss->velocity,
                                vec3_xy(toss->wind), RIG(group->rows, def.gravity),
                                RIG(group->rows, air_factor) * RIG(group->rows, def.ball_drag));
    hyperbolic slope = search->point.slope;
    /* Near the vertical or under overwhelming drag, the hodograph needs many panels. */
    search->solved &= (search->flight.speed > 1e-6) & (slope.cosh < 1e3) &
                      (search->flight.kappa * square(slope.cosh) < 1e4);
    search->moving = search->solved & (slope.sinh < 0.0);
    search->rise = math_log(slope.cosh - slope.sinh);
    record_knot(record, &search->point);
}

ALWAYS_INLINE void landing_climb(landing_search *search, physim_launcher_launch *record)
{
    lane kappa = search->flight.kappa;
    lane width = lane_min(search->rise, path_widest_panel(&search->point, kappa));
    path_point next = path_wide_panel(&search->point, kappa, width);
    assign_where(search->moving, &search->point, &next, sizeof next);
    search->rise -= width;
    search->moving &= search->rise > 0.0;
    record_knot(record, &search->point);
}

/* At the apex it is known whether the ball comes down on the landing height or on the floor. */
ALWAYS_INLINE void landing_turn(landing_search *search, launch_group *group)
{
    const hodograph_frame *flight = &search->flight;
    group->apex = frame_position(flight, &search->point);
    group->apex_time = flight->time_unit * search->point.time;

    lane radius = RIG(group->rows, def.ball_radius);
    lane level = group->toss.landing_height + radius;
    search->surface = lane_select(group->apex.z >= level, level, radius);
    search->surface_drop = (flight->origin.z - search->surface) / frame_length_unit(flight);
    search->solved &= mask_not(search->moving) & (group->apex.z > search->surface);
    search->moving = search->solved;
}

ALWAYS_INLINE void landing_plan(landing_search *search)
{
    lane kappa = search->flight.kappa;
    lane widest = path_widest_panel(&search->point, kappa);
    lane wanted = path_width_to_drop(&search->point, kappa,
                                     search->surface_drop - search->point.drop, search->moving);
    search->width = lane_min(wanted, widest);
    search->narrow = lane_abs(wanted) < NARROW_PANEL * widest;
}

ALWAYS_INLINE void landing_descend(landing_search *search, physim_launcher_launch *record)
{
    lane kappa = search->flight.kappa;
    path_point *point = &search->point;
    lane_mask wide = search->moving & mask_not(search->narrow);
    if (lane_any(wide)) {
        path_point next = path_wide_panel(point, kappa, search->width);
        assign_where(wide, point, &next, sizeof next);
    }
    lane_mask narrow = search->moving & search->narrow;
    if (lane_any(narrow)) {
        path_point next = path_narrow_panel(point, kappa, search->width);
        assign_where(narrow, point, &next, sizeof next);
    }
    /* It is near enough when the velocity would change by under 1e-4 on the rest of the way. */
    lane deceleration = point->slowing + kappa * square(point->slope.cosh);
    lane gap = lane_abs(search->surface_drop - point->drop);
    search->moving &= mask_not(gap * deceleration < 1e-4 * square(point->slope.sinh));
    record_knot(record, point);
}

/* Closes the last gap along the tangent. */
ALWAYS_INLINE void landing_finish(landing_search *search, launch_group *group,
                                  physim_launcher_launch *record)
{
    const hodograph_frame *flight = &search->flight;
    path_point *point = &search->point;
    hyperbolic slope = point->slope;
    lane advance = (search->surface_drop - point->drop) / slope.sinh;
    lane width = advance * point->slowing / slope.cosh;
    point->advance += advance;
    point->time += advance * lane_sqrt(point->slowing);
    point->slowing += 2.0 * flight->kappa * square(slope.cosh) * width;
    point->slope.sinh += slope.cosh * width;
    point->slope.cosh += slope.sinh * width;
    record_knot(record, point);

    group->landing = vec3_from_xy(vec3_xy(frame_position(flight, point)), search->surface);
    group->position = group->landing;
    group->impact_velocity = group->velocity = frame_velocity(flight, point);
    group->landing_time = group->end_time = flight->time_unit * point->time;
    search->solved &= mask_not(search->moving) & (group->end_time < group->toss.time_limit);

    lane_mask too_low =
        group->apex.z < group->toss.landing_height + RIG(group->rows, def.ball_radius);
    lane events = lane_select(group->toss.velocity.z > 0.0, lane_of(3.0), lane_of(2.0));
    group->outcome = lane_select(search->solved & too_low, lane_of(PHYSIM_LAUNCHER_OUTCOME_TOO_LOW),
                                 group->outcome);
    group->event_count += lane_select(search->solved, events, lane_of(0.0));
}

static inline void record_hodograph_events(physim_launcher_launch *record,
                                           const launch_group *group, physim_vec3 apex_velocity)
{
    double start = lane_get(group->swing_time, 0);
    record_event(record, PHYSIM_LAUNCHER_EVENT_RELEASE, start, vec3_get(group->toss.position, 0),
                 vec3_get(group->toss.velocity, 0));
    apex_velocity.z = 0.0;
    if (lane_any(group->toss.velocity.z > 0.0))
        record_event(record, PHYSIM_LAUNCHER_EVENT_APEX, start + lane_get(group->apex_time, 0),
                     vec3_get(group->apex, 0), apex_velocity);
    record_event(record, PHYSIM_LAUNCHER_EVENT_LANDING, start + lane_get(group->end_time, 0),
                 vec3_get(group->position, 0), vec3_get(group->velocity, 0));
}

ALWAYS_INLINE bool any_moving(const landing_search *searches, size_t count)
{
    lane_mask moving = mask_of(false);
    for (size_t i = 0; i < count; i++)
        moving |= searches[i].moving;
    return lane_any(moving);
}

/* Solves the lanes that are marked `solved`, and unmarks any that prove not to suit. */
OWN_FRAME void solve_hodographs(launch_group *groups, lane_mask *solved, size_t count,
                                physim_launcher_launch *record)
{
    count = group_count(count);
    record = group_record(record);
    if (record &&
        !record_reserve(record, &record->pieces, (2 + 2 * MOST_PANELS) * sizeof(path_point)))
        record = NULL;
    landing_search searches[GROUPS_AT_ONCE];
    searches[0] = (landing_search){0}; /* gcc cannot see that there is a first */
    for (size_t i = 0; i < count; i++) {
        searches[i].solved = solved[i];
        landing_begin(&searches[i], &groups[i], record);
    }
    for (int panel = 0; panel < MOST_PANELS && any_moving(searches, count); panel++)
        for (size_t i = 0; i < count; i++)
            if (lane_any(searches[i].moving))
                landing_climb(&searches[i], record);

    physim_vec3 apex_velocity = {0};
    if (record)
        apex_velocity = vec3_get(frame_velocity(&searches->flight, &searches->point), 0);
    for (size_t i = 0; i < count; i++)
        landing_turn(&searches[i], &groups[i]);
    for (int panel = 0; panel < MOST_PANELS && any_moving(searches, count); panel++) {
        for (size_t i = 0; i < count; i++)
            if (lane_any(searches[i].moving))
                landing_plan(&searches[i]);
        for (size_t i = 0; i < count; i++)
            if (lane_any(searches[i].moving))
                landing_descend(&searches[i], record);
    }
    for (size_t i = 0; i < count; i++) {
        landing_finish(&searches[i], &groups[i], record);
        solved[i] = searches[i].solved;
    }
    if (record && lane_any(searches->solved))
        record_hodograph_events(record, groups, apex_velocity);
    else if (record)
        record->piece_count = 0;
}

#endif
