/*
 * Moves a disc as a rigid body: wobbling or slowly spun flight, skips, rolls, slides and rest.
 *
 * It is a leapfrog. At each node the disc finds its contacts, bounces off what it has hit, is
 * kicked by the air, is held up by what it rests on, and drifts to the next node.
 */
#include "discgolf/motion/rigid_stepper.h"

static void find_contacts(rigid_stepper *t)
{
    simulation *run = t->run;
    contacts_renew(&t->around);
    for (int i = 0; i < run->world.collider_count; i++)
        run->world.colliders[i]->collide(&run->world, &run->now, longest_step(t), &t->around);
    if (run->world.status != PHYSIM_OK)
        phy_disc_simulation_fail(run, run->world.status);
}

/* The velocities lag the pose by what is owed, so the last loads predict them. */
static void find_loads(rigid_stepper *t)
{
    simulation *run = t->run;
    body predicted = run->now;
    if (!t->supported)
        rigid_kick(&predicted, &t->load, t->owed);
    vec3 wind = local_wind_at(&t->air, run->now.position, run->time);
    t->load = rigid_loads(run, &predicted, wind, t->supported || t->steady, &t->piece);
}

static bool ends_flight(const simulation *run, const contact_point *at)
{
    return run->stop_at != PHYSIM_DISCGOLF_STOP_AT_REST ||
           at->material == PHYSIM_DISCGOLF_MATERIAL_WATER;
}

/* A rattle of touches on one thing makes one event, and a soft one after landing makes none. */
static void log_contact(rigid_stepper *t, const contact_point *at, double closing)
{
    const double rattle_time = 0.06; /* s */
    const double least_knock = 0.6;  /* m/s */
    simulation *run = t->run;
    const physim_discgolf_event *last = &run->last_event;
    if (run->touched && !ends_flight(run, at) &&
        (closing < least_knock || (last->kind == at->kind && last->index == at->index &&
                                   run->time < last->time + rattle_time)))
        return;
    phy_disc_simulation_log(run, at, at->kind, closing);
}

/* Returns whether the disc bounced, off something solid or off something soft. */
static bool bounce(rigid_stepper *t)
{
    simulation *run = t->run;
    bool bounced = (t->around.crowded || t->in_foliage || t->in_chains) && phy_disc_meet_soft(t);
    t->has_moved = true;
    for (int i = 0; i < t->around.count; i++) {
        const contact_point *at = &t->around.points[i];
        double closing = at->gap <= SKIN ? closing_speed(at, &run->now) : 0.0;
        if (closing <= 0.0)
            continue;
        log_contact(t, at, closing);
        if (closing < LEAST_BOUNCE || run->ended)
            continue;
        if (!bounced && t->keyed_at < run->time)
            record_body(t, &run->now);
        simulation_bounce(run, at);
        bounced = true;
    }
    return bounced;
}

static void come_to_rest(rigid_stepper *t, const contact_point *bearing)
{
    simulation *run = t->run;
    bool holed = t->around.basket && phy_disc_in_tray(t->around.basket, run->now.position);
    run->now.velocity = run->now.momentum = (vec3){0.0, 0.0, 0.0};
    run->phase = PHYSIM_DISCGOLF_PHASE_RESTING;
    phy_disc_simulation_log(run, bearing, PHYSIM_DISCGOLF_EVENT_REST, 0.0);
    phy_disc_simulation_end(run, holed ? PHYSIM_DISCGOLF_OUTCOME_IN_BASKET
                                       : PHYSIM_DISCGOLF_OUTCOME_AT_REST);
}

/* Whether the disc is on its rim, or in a short hop from there, with no flutter left to follow. */
static bool is_steady(const rigid_stepper *t)
{
    const double most_wobble = 0.1;
    const body *disc = &t->run->now;
    double spin_squared = square(vec3_dot(disc->momentum, disc->axis));
    return t->run->phase == PHYSIM_DISCGOLF_PHASE_ROLLING &&
           (t->supported ||
            spin_squared > (1.0 - square(most_wobble)) * vec3_length_squared(disc->momentum));
}

/* Brings the disc to a node, where its velocities are those of the moment and any blow is dealt. */
static void arrive(rigid_stepper *t)
{
    simulation *run = t->run;
    simulation_measure_point(run, run->now.position);
    t->steady = is_steady(t);
    find_contacts(t);
    find_loads(t);
    if (!t->supported) {
        rigid_kick(&run->now, &t->load, t->owed);
        t->owed = 0.0;
    }
    if (bounce(t) && !run->ended) {
        record_body(t, &run->now);
        t->supported = false;
        t->owed = 0.0;
        /* These two look only where the disc is going. */
        if (run->course->sweep || run->course->meshes.roles)
            find_contacts(t);
        find_loads(t);
    }
}

/* Cubics join the keys, so the axis must not swing far between two of them. */
static bool needs_key(const rigid_stepper *t, double step, double axis_swerve)
{
    const double longest_span = 0.08;
    double span_length = t->run->time + step - t->keyed_at;
    return t->keyed_at < t->run->time &&
           (span_length > longest_span || axis_swerve * square(span_length) > 0.2);
}

/* Records a node whose velocities lie a `share` of the way from the last drift's to the next's. */
static void record_between(rigid_stepper *t, const body *last, double share)
{
    const body *next = &t->run->now;
    body disc = *last; /* the pose before any lift, which those velocities have not paid for */
    disc.velocity =
        vec3_add_scaled(last->velocity, share, vec3_sub(next->velocity, last->velocity));
    disc.momentum =
        vec3_add_scaled(last->momentum, share, vec3_sub(next->momentum, last->momentum));
    record_body(t, &disc);
}

static void depart(rigid_stepper *t)
{
    simulation *run = t->run;
    double tilt_rate = vec3_length(body_axis_rate(&run->now));
    double nutation = t->steady ? 0.0 : 2.0 * vec3_length(run->now.momentum);
    double step = phy_disc_choose_step(t, tilt_rate, nutation);

    body lagging = run->now;
    rigid_kick(&run->now, &t->load, t->owed + 0.5 * step);
    if (t->around.crowded)
        phy_disc_drag_soft(t, step);
    t->follows = t->steady ? precession_over(&run->now, step) : NUTATING;
    const contact_point *bearing = phy_disc_support(t, step);
    /* A disc that goes no further never takes this step, nor the energy that its kick has lent. */
    if (bearing && ends_flight(run, bearing))
        run->now = lagging;
    if (bearing)
        log_contact(t, bearing, 0.0);
    if (phy_disc_update_phase(t, bearing, step) ||
        (run->record && needs_key(t, step, swerve(tilt_rate, nutation))))
        record_between(t, &lagging, t->owed / (t->owed + 0.5 * step));
    if (!run->ended && bearing && phy_disc_has_stopped(t, bearing))
        come_to_rest(t, bearing);
    if (run->ended)
        return;
    if (t->steady)
        rolling_drift(&run->now, t->follows, step);
    else
        rigid_drift(&run->now, step);
    t->owed = 0.5 * step;
    run->time = step < run->time_limit - run->time ? run->time + step : run->time_limit;
    run->world.steps++;
}

/* These are stricter than what ends a glide, so that a disc does not switch back and forth. */
static bool is_in_the_open(const rigid_stepper *t, double began)
{
    const double least_time = 0.03;
    const simulation *run = t->run;
    return run->phase == PHYSIM_DISCGOLF_PHASE_FLYING && !t->around.crowded &&
           t->around.headroom > 0.05 && (run->time > began + least_time || run->world.steps == 0);
}

static bool can_glide(const rigid_stepper *t)
{
    return t->load.rigidity == 0.0 && t->run->time > 0.0 &&
           simulation_can_average(t->run, square(t->load.airspeed), 0.8);
}

static bool can_glide_wobbling(const rigid_stepper *t)
{
    const double widest = 0.25;
    const body *disc = &t->run->now;
    double spin_squared = square(vec3_dot(disc->momentum, disc->axis));
    double wobble_squared = vec3_length_squared(disc->momentum) - spin_squared;
    return wobble_squared > square(MOST_GLIDING_WOBBLE) * spin_squared &&
           wobble_squared < square(widest) * spin_squared &&
           square(t->around.headroom - 0.04) * spin_squared >
               square(2.0 * t->run->world.shape.core) * wobble_squared &&
           can_average_wobble(t->run, square(t->load.airspeed), spin_squared, 0.8);
}

/* Returns whether it goes on along a cone. That is left to the caller, to spare the stack. */
static NEVER_INLINE bool take_steps(simulation *run)
{
    double began = run->time;
    rigid_stepper t;
    memset(&t, 0, offsetof(rigid_stepper, around));
    t.run = run;
    t.air = local_wind_of(run);
    t.piece = run->disc->level;
    t.load.rigidity = 1.0;
    t.held_at = -HUGE_VAL;
    t.motion = PHYSIM_DISCGOLF_EVENT_REST;
    t.still = run->now;
    t.still_from = began;
    triangle_list triangles;
    contacts_begin(&t.around, &triangles);
    record_body(&t, &run->now);
    for (arrive(&t); !run->ended; arrive(&t)) {
        bool is_open = is_in_the_open(&t, began);
        if (run->time >= run->time_limit) {
            phy_disc_simulation_end(run, PHYSIM_DISCGOLF_OUTCOME_TIME_LIMIT);
        } else if (is_off_course(&run->world, run->now.position.z)) {
            phy_disc_simulation_end(run, PHYSIM_DISCGOLF_OUTCOME_OFF_COURSE);
        } else if (simulation_is_spent(run)) {
            phy_disc_simulation_give_up(run);
        } else if (is_open && (can_glide(&t) || can_glide_wobbling(&t))) {
            run->gliding = can_glide(&t);
            record_body(&t, &run->now);
            return !run->gliding && !run->ended;
        } else {
            depart(&t);
        }
        if (run->ended)
            break;
    }
    return false;
}

void phy_disc_move_rigid(simulation *run)
{
    if (take_steps(run))
        phy_disc_glide_wobbling(run);
}
