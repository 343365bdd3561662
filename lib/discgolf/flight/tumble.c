/*
 * Moves a disc as a rigid body: wobbling or slowly spun flight, skips, rolls, slides and rest.
 *
 * It is a leapfrog. At each node the disc surveys its surroundings, bounces off what it has hit, is
 * kicked by the air, is held up by what it rests on, and drifts to the next node.
 */
#include "discgolf/flight/rigid.h"
#include "discgolf/flight/touch.h"

/* s */
static const double longest_step = 0.012;
static const double longest_sliding_step = 0.025;
static const double shortest_step = 2e-5;

/* m/s. A slower touch does not bounce; one under the second speed is no event, once landed. */
static const double least_bounce = 0.35;
static const double least_knock = 0.6;

typedef struct tumbler {
    trip *run;
    breeze air;
    const curve_piece *piece;
    loads load;
    double owed; /* s of the last drift for which the disc has not been kicked yet */
    survey around;
    thicket soft;
    bool supported;    /* in the last step */
    double held_at;    /* when it last was */
    double rolling;    /* s on its edge, without a break */
    uint32_t motion;   /* the last roll or slide that was logged, or else rest */
    double keyed_at;   /* when the last key was recorded */
    body still;        /* the pose that it has stayed close to, */
    double still_from; /* and since when */
} tumbler;

static void record_now(tumbler *t)
{
    t->keyed_at = t->run->time;
    if (t->run->record && !t->run->ended) {
        key motion = key_of(&t->run->now, t->run->time);
        trip_record(t->run, &motion);
    }
}

static void look_around(tumbler *t)
{
    trip *run = t->run;
    double horizon = t->supported ? longest_sliding_step : longest_step;
    survey_renew(&t->around);
    phy_disc_survey_ground(run, run->now.position, run->now.axis, &t->around);
    if (run->stop_at == PHYSIM_DISCGOLF_STOP_AT_CENTRE_LANDING)
        return;
    if (run->course->obstacle_count > 0 || run->added.reach > 0.0)
        phy_disc_survey_obstacles(run, horizon, &t->around);
    if (run->course->sweep)
        phy_disc_survey_engine(run, horizon, &t->around);
}

/* The velocities lag the pose by what is owed, so the last loads predict them. */
static void feel_air(tumbler *t)
{
    trip *run = t->run;
    body predicted = run->now;
    if (!t->supported)
        rigid_kick(&predicted, &t->load, t->owed);
    vec3 wind =
        breeze_varies(&t->air) ? breeze_at(&t->air, run->now.position, run->time) : t->air.wind;
    t->load = rigid_loads(run, &predicted, wind, t->supported, &t->piece);
}

/* A rattle of touches on one thing makes one event. */
static void log_touch(tumbler *t, const touch *at, double closing)
{
    const double rattle_time = 0.06;
    trip *run = t->run;
    const physim_discgolf_event *last = &run->last_event;
    bool ends_trip = run->stop_at != PHYSIM_DISCGOLF_STOP_AT_REST ||
                     at->material == PHYSIM_DISCGOLF_MATERIAL_WATER;
    if (run->touched && !ends_trip &&
        (closing < least_knock || (last->kind == at->kind && last->index == at->index &&
                                   run->time < last->time + rattle_time)))
        return;
    phy_disc_trip_log(run, touch_event(at, at->kind, closing));
}

/* Returns whether the disc bounced. */
static bool bounce(tumbler *t)
{
    trip *run = t->run;
    bool bounced = twig_is_due(&t->around, &t->soft);
    if (bounced) {
        record_now(t);
        phy_disc_hit_twig(run, &t->around, &t->soft);
    }
    for (int i = 0; i < t->around.count; i++) {
        const touch *at = &t->around.touches[i];
        double closing = at->gap <= SKIN ? touch_closing(at, &run->now) : 0.0;
        if (closing <= 0.0)
            continue;
        log_touch(t, at, closing);
        if (closing < least_bounce || run->ended)
            continue;
        if (!bounced && t->keyed_at < run->time)
            record_now(t);
        phy_disc_bounce(&run->now, &run->shape, at, &run->course->surfaces[at->material]);
        bounced = true;
    }
    return bounced;
}

/* 1/s². Nutation and tumbling bend the rim's path, with this acceleration per metre of radius. */
static double swerve(double tilt_rate, double nutation)
{
    return tilt_rate * (nutation + tilt_rate);
}

/* The air must change the motion only a little in one step. */
static double step_for_air(const tumbler *t)
{
    const trip *run = t->run;
    double braking = run->loading * run->disc->force_scale + run->wobble_brake + run->spin_brake;
    double pitching = sqrt(2.0 * run->leverage * run->disc->moment_scale);
    return 0.5 / (t->load.airspeed * lane_max(braking, pitching));
}

/* The step may end on a surface, but not far inside one. */
static double step_for_touch(const tumbler *t, const touch *at, double tilt_rate)
{
    const double thinnest = 0.003; /* m that an obstacle can be entered without passing through */
    const body *disc = &t->run->now;
    double step = HUGE_VAL;
    if (at->gap > SKIN) {
        double closing = touch_closing(at, disc);
        if (closing > least_bounce || !t->run->touched)
            step = at->gap / lane_max(closing, least_bounce);
    }
    if (at->kind == PHYSIM_DISCGOLF_EVENT_GROUND || at->kind == PHYSIM_DISCGOLF_EVENT_ENGINE)
        return step;
    double fastest = t->run->shape.radius * tilt_rate - vec3_dot(disc->velocity, at->normal);
    return lane_min(step, (lane_max(at->gap, 0.0) + thinnest) / lane_max(fastest, 1e-9));
}

static double choose_step(const tumbler *t, double tilt_rate, double nutation)
{
    const double most_nutation = 1.5;    /* rad */
    const double most_tilt = 0.3;        /* rad */
    const double deepest_swerve = 0.006; /* m */
    const trip *run = t->run;
    bool sliding = t->supported && run->phase == PHYSIM_DISCGOLF_PHASE_SLIDING;
    double step = lane_min(sliding ? longest_sliding_step : longest_step, step_for_air(t));
    step = lane_min(step, t->around.stride / vec3_length(run->now.velocity));
    step = lane_min(step, most_tilt / tilt_rate);
    if (t->load.rigidity > 0.0 && !sliding)
        step = lane_min(step, most_nutation / nutation);
    double nearest = HUGE_VAL;
    for (int i = 0; i < t->around.count; i++) {
        step = lane_min(step, step_for_touch(t, &t->around.touches[i], tilt_rate));
        nearest = lane_min(nearest, t->around.touches[i].gap);
    }
    double room = lane_max(nearest, 0.0) + deepest_swerve;
    double rim_swerve = 0.5 * run->shape.radius * swerve(tilt_rate, nutation);
    if (rim_swerve * square(step) > room)
        step = sqrt(room / rim_swerve);
    return lane_min(lane_max(step, shortest_step), run->time_limit - run->time);
}

/* Keeps every gap from closing past 0 in the coming step. Returns the touch that bears most. */
static const touch *support(tumbler *t, double step)
{
    const int most_passes = 4;
    trip *run = t->run;
    const touch *bearing = NULL;
    double heaviest = 0.0;
    for (int pass = 0, pushed = 2; pass < most_passes && pushed > (pass > 1); pass++) {
        pushed = 0;
        for (int i = 0; i < t->around.count; i++) {
            const touch *at = &t->around.touches[i];
            double friction = run->course->surfaces[at->material].friction;
            double allowed = lane_max(at->gap, 0.0) / step;
            /* What comes faster than this is left to arrive, and bounce. */
            if (at->gap > SKIN && allowed > 0.99 * least_bounce)
                continue;
            double impulse = phy_disc_push(&run->now, &run->shape, at, friction, allowed, 1.0);
            pushed += impulse > 1e-6;
            if (impulse > heaviest) {
                heaviest = impulse;
                bearing = at;
            }
        }
        if (t->around.count == 1)
            break;
    }
    if (bearing)
        phy_disc_resist(&run->now, &run->shape, bearing, &run->course->surfaces[bearing->material],
                        heaviest, step);
    return bearing;
}

static void lift_out(tumbler *t)
{
    for (int i = 0; i < t->around.count; i++)
        if (t->around.touches[i].gap < -SKIN)
            phy_disc_lift_out(&t->run->now, &t->run->shape, &t->around.touches[i],
                              t->run->course->def.gravity);
}

/* Short hops do not break a roll or a slide. Returns whether the phase changed. */
static bool update_phase(tumbler *t, const touch *bearing, double step)
{
    const double longest_hop = 0.08;
    const double shortest_roll = 0.25;
    trip *run = t->run;
    uint32_t was = run->phase;
    t->supported = bearing != NULL;
    if (!bearing) {
        if (run->time > t->held_at + longest_hop) {
            run->phase = PHYSIM_DISCGOLF_PHASE_FLYING;
            t->rolling = 0.0;
        }
        return run->phase != was;
    }
    t->held_at = run->time;
    run->phase = bearing->face ? PHYSIM_DISCGOLF_PHASE_SLIDING : PHYSIM_DISCGOLF_PHASE_ROLLING;
    bool upright = fabs(vec3_dot(run->now.axis, bearing->normal)) < 0.8;
    t->rolling = upright ? t->rolling + step : 0.0;
    uint32_t motion = bearing->face                ? PHYSIM_DISCGOLF_EVENT_SLIDE
                      : t->rolling > shortest_roll ? PHYSIM_DISCGOLF_EVENT_ROLL
                                                   : t->motion;
    if (motion != t->motion && run->stop_at == PHYSIM_DISCGOLF_STOP_AT_REST && run->touched)
        phy_disc_trip_log(run, touch_event(bearing, motion, vec3_length(run->now.velocity)));
    t->motion = motion;
    return run->phase != was;
}

/* At once if friction has stopped it flat, and otherwise once it has been wedged for a while. */
static bool has_stopped(tumbler *t, const touch *bearing)
{
    const double wedged_time = 0.3;
    const body *disc = &t->run->now;
    if (bearing && bearing->face && bearing->gap <= SKIN &&
        fabs(vec3_dot(disc->axis, bearing->normal)) > 1.0 - 5e-5 &&
        vec3_length_squared(disc->velocity) < 1e-6 && vec3_length_squared(disc->momentum) < 1e-4)
        return true;
    if (vec3_length_squared(vec3_sub(disc->position, t->still.position)) > square(0.004) ||
        vec3_length_squared(vec3_sub(disc->axis, t->still.axis)) > square(0.04) ||
        vec3_length_squared(disc->momentum) > square(3.0)) {
        t->still = *disc;
        t->still_from = t->run->time;
    }
    return bearing && t->run->time > t->still_from + wedged_time;
}

static void come_to_rest(tumbler *t, const touch *bearing)
{
    trip *run = t->run;
    bool holed = t->around.basket && phy_disc_in_tray(t->around.basket, run->now.position);
    run->now.velocity = run->now.momentum = (vec3){0.0, 0.0, 0.0};
    run->phase = PHYSIM_DISCGOLF_PHASE_RESTING;
    phy_disc_trip_log(run, touch_event(bearing, PHYSIM_DISCGOLF_EVENT_REST, 0.0));
    phy_disc_trip_end(run,
                      holed ? PHYSIM_DISCGOLF_OUTCOME_IN_BASKET : PHYSIM_DISCGOLF_OUTCOME_AT_REST);
}

/* Brings the disc to a node, where its velocities are those of the moment and any blow is dealt. */
static void arrive(tumbler *t)
{
    trip *run = t->run;
    trip_measure_point(run, run->now.position);
    look_around(t);
    feel_air(t);
    if (!t->supported) {
        rigid_kick(&run->now, &t->load, t->owed);
        t->owed = 0.0;
    }
    if ((t->around.crowded || t->soft.in_foliage || t->soft.in_chains) &&
        phy_disc_enter_soft(run, &t->around, &t->soft))
        record_now(t);
    if (bounce(t) && !run->ended) {
        record_now(t);
        t->supported = false;
        t->owed = 0.0;
        feel_air(t);
    }
}

/* Cubics join the keys, so the axis must not swing far between two of them. */
static bool needs_key(const tumbler *t, double step, double axis_swerve)
{
    const double longest_span = 0.06;
    double span_length = t->run->time + step - t->keyed_at;
    return t->keyed_at < t->run->time &&
           (span_length > longest_span || axis_swerve * square(span_length) > 0.2);
}

static void depart(tumbler *t)
{
    trip *run = t->run;
    double tilt_rate = vec3_length(body_axis_rate(&run->now));
    double nutation = 2.0 * vec3_length(run->now.momentum);
    double step = choose_step(t, tilt_rate, nutation);
    if (run->record && needs_key(t, step, swerve(tilt_rate, nutation)))
        record_now(t);

    rigid_kick(&run->now, &t->load, t->owed + 0.5 * step);
    if (t->around.crowded)
        phy_disc_drag_soft(run, &t->around, &t->soft, step);
    const touch *bearing = support(t, step);
    if (bearing)
        log_touch(t, bearing, 0.0);
    if (update_phase(t, bearing, step))
        record_now(t);
    if (run->ended)
        return;
    if (has_stopped(t, bearing)) {
        come_to_rest(t, bearing);
        return;
    }
    lift_out(t);
    rigid_drift(&run->now, step);
    t->owed = 0.5 * step;
    run->time = step < run->time_limit - run->time ? run->time + step : run->time_limit;
    run->steps++;
}

/* Stricter than what ends a glide, so that a disc does not switch back and forth. */
static bool can_glide(const tumbler *t, double began)
{
    const double least_time = 0.03;
    const trip *run = t->run;
    return t->load.rigidity == 0.0 && run->time > began + least_time && !t->around.crowded &&
           run->phase == PHYSIM_DISCGOLF_PHASE_FLYING && t->around.headroom > 0.05 &&
           trip_can_average(run, square(t->load.airspeed), 0.8);
}

void phy_disc_tumble(trip *run)
{
    double began = run->time;
    tumbler t = {.run = run,
                 .air.course = run->course,
                 .piece = run->disc->level,
                 .load.rigidity = 1.0,
                 .held_at = -HUGE_VAL,
                 .motion = PHYSIM_DISCGOLF_EVENT_REST,
                 .still = run->now,
                 .still_from = began};
    survey_begin(&t.around);
    breeze_set(&t.air, 0, run);
    record_now(&t);
    for (arrive(&t); !run->ended; arrive(&t)) {
        if (run->time >= run->time_limit)
            phy_disc_trip_end(run, PHYSIM_DISCGOLF_OUTCOME_TIME_LIMIT);
        else if (trip_is_spent(run))
            phy_disc_trip_give_up(run);
        else if (can_glide(&t, began))
            run->gliding = true;
        else
            depart(&t);
        if (run->gliding)
            record_now(&t);
        if (run->gliding || run->ended)
            return;
    }
}
