#include "discgolf/motion/simulation.h"

#include "discgolf/contact/collider.h"
#include "discgolf/motion/averaged.h"
#include "discgolf/throw/throw.h"

static void set_constants(simulation *run, const physim_discgolf_disc_def *disc,
                          const physim_discgolf_throw *toss)
{
    double mass = toss->mass > 0.0 ? toss->mass : disc->mass;
    double gyration =
        toss->spin_inertia > 0.0 ? toss->spin_inertia / mass : disc->spin_inertia / disc->mass;
    double radius = 0.5 * disc->diameter;
    double padding = 0.5 * disc->height;
    run->world.shape = (disc_shape){radius, radius - padding, padding, gyration, 1.0 / gyration};
    if (toss->stop_at == PHYSIM_DISCGOLF_STOP_AT_CENTRE_LANDING)
        run->world.shape.radius = run->world.shape.core = run->world.shape.padding = 0.0;
    run->loading = 0.5 * toss->air_density * PI * square(radius) / mass;
    run->leverage = run->loading * disc->diameter * run->world.shape.per_gyration;
    run->spin_brake = disc->spin_damping * run->leverage * radius;
    run->wobble_brake = disc->wobble_damping * run->leverage * disc->diameter;
}

void phy_disc_simulation_begin(simulation *run, const physim_discgolf_disc *disc,
                               const physim_discgolf_course *course,
                               const physim_discgolf_throw *toss, physim_discgolf_flight *record,
                               physim_error *error)
{
    run->disc = disc;
    run->course = course;
    run->record = record;
    set_constants(run, &disc->def, toss);
    phy_disc_weather_of(toss, &run->air);
    run->release = toss->position;
    run->time_limit = toss->time_limit;
    run->seed = toss->seed;
    run->stop_at = toss->stop_at;
    run->world.patch_count = 0;
    run->world.course = course;
    run->world.engine_normal_count = 0;
    run->world.status = PHYSIM_OK;
    run->world.error = error;
    phy_disc_choose_colliders(&run->world);

    phy_disc_release(toss, &run->now, &run->left);
    run->time = run->dwells_until = 0.0;
    run->event_energy = -HUGE_VAL;
    run->touched = run->ended = run->under_foliage = false;
    run->phase = PHYSIM_DISCGOLF_PHASE_FLYING;
    run->world.steps = run->world.obstacles_examined = 0;
    run->world.open_centre = toss->position;
    run->world.open_radius = 0.0;
    run->summary = (physim_discgolf_summary){.size = sizeof run->summary, .apex = toss->position};
    /* The glide's first step sees the real airspeed, and gives way if that is too much. */
    run->gliding = toss->time_limit > 0.0 && simulation_can_average(run, 0.0, 1.0);
}

static void note_landing(simulation *run)
{
    run->touched = true;
    run->summary.landing = run->now.position;
    run->summary.flight_time = run->time;
    run->summary.carry = vec2_length(vec3_xy(vec3_sub(run->now.position, run->release)));
}

void phy_disc_simulation_end(simulation *run, uint32_t outcome)
{
    if (run->ended)
        return;
    run->ended = true;
    run->gliding = false;
    if (!run->touched)
        note_landing(run);
    simulation_measure_point(run, run->now.position);
    physim_discgolf_summary *summary = &run->summary;
    summary->outcome = outcome;
    summary->duration = run->time;
    summary->position = run->now.position;
    summary->velocity = run->now.velocity;
    summary->distance = vec2_length(vec3_xy(vec3_sub(run->now.position, run->release)));
    if (run->record) {
        key last = key_of(&run->now, run->time);
        simulation_record(run, &last);
    }
}

void phy_disc_simulation_fail(simulation *run, physim_status status)
{
    run->ended = true;
    run->gliding = false;
    run->record = NULL;
    run->world.error = NULL;
    if (run->summary.status == PHYSIM_OK)
        run->summary.status = status;
}

void phy_disc_simulation_give_up(simulation *run)
{
    phy_disc_simulation_end(run, PHYSIM_DISCGOLF_OUTCOME_UNFINISHED);
    if (run->summary.status == PHYSIM_OK)
        run->summary.status =
            FAIL(run->world.error, PHYSIM_BUDGET_SPENT, "flight",
                 "was still moving after %g s and %u events; it may take %d steps and %d events",
                 run->time, (unsigned)run->summary.event_count, PHYSIM_DISCGOLF_MAX_STEPS,
                 PHYSIM_DISCGOLF_MAX_EVENTS);
}

physim_discgolf_summary phy_disc_simulation_close(const simulation *run,
                                                  physim_discgolf_flight *flight)
{
    physim_discgolf_summary summary = run->summary;
    /* One that spent its budget still has what it did. */
    bool failed = summary.status != PHYSIM_OK && summary.status != PHYSIM_BUDGET_SPENT;
    if (failed)
        summary = (physim_discgolf_summary){.size = sizeof summary, .status = summary.status};
    if (flight) {
        flight->summary = summary;
        if (failed)
            flight->key_count = 0;
    }
    return summary;
}

void phy_disc_simulation_log(simulation *run, const contact_point *at, uint32_t kind, double speed)
{
    if (run->ended)
        return;
    if (run->summary.event_count == PHYSIM_DISCGOLF_MAX_EVENTS) {
        phy_disc_simulation_give_up(run);
        return;
    }
    run->last_event = (physim_discgolf_event){.size = sizeof run->last_event,
                                              .kind = kind,
                                              .time = run->time,
                                              .position = vec3_of(run->now.position),
                                              .normal = vec3_of(at->normal),
                                              .speed = speed,
                                              .material = at->material,
                                              .index = at->index};
    if (run->record) {
        buffer *events = &run->record->events;
        size_t size = (run->summary.event_count + 1) * sizeof run->last_event;
        if (buffer_reserve(events, size, &run->record->allocator, run->world.error) != PHYSIM_OK) {
            phy_disc_simulation_fail(run, PHYSIM_OUT_OF_MEMORY);
            return;
        }
        ((physim_discgolf_event *)events->data)[run->summary.event_count] = run->last_event;
    }
    run->event_energy = simulation_energy(run);
    run->summary.event_count++;
    if (run->under_foliage && kind == PHYSIM_DISCGOLF_EVENT_FOLIAGE)
        return;
    if (!run->touched)
        note_landing(run);
    if (at->material == PHYSIM_DISCGOLF_MATERIAL_WATER)
        phy_disc_simulation_end(run, PHYSIM_DISCGOLF_OUTCOME_IN_WATER);
    else if (run->stop_at != PHYSIM_DISCGOLF_STOP_AT_REST)
        phy_disc_simulation_end(run, kind == PHYSIM_DISCGOLF_EVENT_GROUND
                                         ? PHYSIM_DISCGOLF_OUTCOME_LANDED
                                         : PHYSIM_DISCGOLF_OUTCOME_BLOCKED);
}

void phy_disc_simulation_measure(simulation *run, const key *from, const key *to, double fraction)
{
    const vec3 directions[] = {{0.0, 0.0, 1.0}, {run->left.x, run->left.y, 0.0}};
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        if (!reverses(vec3_dot(from->velocity, directions[i]),
                      vec3_dot(to->velocity, directions[i])))
            continue;
        vector_curve path = position_between(from, to);
        ode_curve along = curve_along(&path, directions[i]);
        simulation_measure_point(run, vector_curve_at(&path, turning_point(&along, fraction)));
    }
}

void phy_disc_leave_glide(simulation *run, const key *at)
{
    if (run->ended)
        return;
    run->gliding = false;
    run->time = at->time;
    run->now = (body){at->position, at->velocity, at->axis, vec3_scale(at->spin, at->axis)};
    simulation_measure_point(run, at->position);
}

const curve_piece *phy_disc_enter_glide(simulation *run, double *state, double *rates)
{
    const double moment = 1e-3; /* s */
    const body *disc = &run->now;
    local_wind air = local_wind_of(run);
    vec3 wind = local_wind_at(&air, disc->position, run->time);
    vec3 ahead = vec3_add_scaled(disc->position, moment, disc->velocity);
    vec3 later = local_wind_at(&air, ahead, run->time + moment);
    double per_spin =
        copysign(1.0 / vec3_length(disc->momentum), vec3_dot(disc->momentum, disc->axis));
    vec3_put(state, POSITION, disc->position);
    vec3_put(state, VELOCITY, disc->velocity);
    vec3_put(state, AXIS, vec3_scale(per_spin, disc->momentum));
    state[PER_SPIN] = per_spin;
    vec3_put(state, WIND, wind);
    vec3_put(rates, WIND, vec3_scale(1.0 / moment, vec3_sub(later, wind)));

    half_rates half;
    averaged_model model = {.loading = run->loading,
                            .leverage = run->leverage,
                            .spin_brake = run->spin_brake,
                            .gravity = run->course->def.gravity};
    start_rates(&half, wind, state, rates);
    const curve_piece *piece = disc_piece_at(run->disc, half.flow.t);
    averaged_load_pieces(&model, &piece);
    finish_rates(&model, &half, rates);
    state[ATTACK] = half.flow.t;
    rates[ATTACK] = attack_rate(&half, vec3_sub(vec3_at(rates, VELOCITY), vec3_at(rates, WIND)));
    run->gliding &= !is_sluggish(&model, &half);
    return piece;
}

/* Logs the contact that a glide has ended on, so that a throw may stop with no more steps. */
static void land(simulation *run, const collider *ground)
{
    contact_set around;
    contacts_begin(&around, NULL);
    ground->collide(&run->world, &run->now, 0.0, &around);
    for (int i = 0; i < around.count; i++) {
        const contact_point *at = &around.points[i];
        double closing = closing_speed(at, &run->now);
        if (at->gap <= SKIN && closing > 0.0) {
            phy_disc_simulation_log(run, at, at->kind, closing);
            return;
        }
    }
}

const collider *phy_disc_cast_step(simulation *run, shape_cast *cast, const key *from,
                                   const key *to, double fraction)
{
    cast->world = &run->world;
    cast->end = fraction;
    const collider *met = phy_disc_cast(cast, from, to);
    if (run->world.status != PHYSIM_OK)
        phy_disc_simulation_fail(run, run->world.status);
    phy_disc_simulation_measure(run, from, to, cast->end);
    return met;
}

void phy_disc_follow_step(simulation *run, const key *from, const key *to, double fraction)
{
    shape_cast cast;
    const collider *met = phy_disc_cast_step(run, &cast, from, to, fraction);
    if (!met)
        return;
    key at = span_key(&cast.step, cast.end);
    phy_disc_leave_glide(run, &at);
    if (met->is_exact)
        land(run, met);
}
