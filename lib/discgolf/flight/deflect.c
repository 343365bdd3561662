/* Going on with a flight from a contact that an engine found. */
#include "core/search/root.h"
#include "discgolf/flight/fly.h"
#include "discgolf/motion/rigid_stepper.h"
#include "discgolf/throw/throw.h"

typedef physim_discgolf_contact contact_def;

static const schema_field contact_fields[] = {
    UINT_FIELD(contact_def, material, 0, MATERIAL_COUNT - 1, PHYSIM_DISCGOLF_MATERIAL_WOOD),
    RESERVED_FIELD(contact_def),
    REAL_FIELD(contact_def, time, "s", 0, PHYSIM_DISCGOLF_MAX_SECONDS, 0),
    VEC2_FIELDS(contact_def, normal, "", 1e99),
    REAL_FIELD(contact_def, normal.z, "", -1e99, 1e99, 1),
    REAL_FIELD(contact_def, reach, "m", 0, COURSE_EXTENT, 0),
    REAL_FIELD(contact_def, distance, "m", -1, 1, -1),
};
static const schema contact_schema = GROWN_SCHEMA("contact", contact_def, contact_fields, distance);

void physim_discgolf_contact_init(contact_def *contact, size_t size)
{
    schema_init(&contact_schema, contact, size);
}

/* Drops what a flight has after `time`, and brings a new simulation to that moment. */
static void rewind_to(simulation *run, physim_discgolf_flight *flight, double time)
{
    const frame_key *keys = flight->keys.data;
    const physim_discgolf_event *events = flight->events.data;
    size_t last = phy_disc_find_key(flight, time);
    key at = phy_disc_mean_motion_at(flight, last, time);
    for (size_t i = 0; i <= last; i++) {
        simulation_measure_point(run, keys[i].motion.position);
        const key *next = i < last ? &keys[i + 1].motion : &at;
        if (next->time > keys[i].motion.time)
            phy_disc_simulation_measure(run, &keys[i].motion, next, 1.0);
    }
    uint32_t kept = 0;
    while (kept < flight->summary.event_count && events[kept].time <= time &&
           events[kept].kind != PHYSIM_DISCGOLF_EVENT_REST)
        kept++;
    run->summary.event_count = kept;
    if (kept > 0 && flight->summary.flight_time <= time) {
        run->touched = true;
        run->last_event = events[kept - 1];
        run->summary.landing = flight->summary.landing;
        run->summary.flight_time = flight->summary.flight_time;
        run->summary.carry = flight->summary.carry;
    }
    run->world.steps = (uint32_t)last;
    run->time = time;
    key unaveraged = key_unaveraged(at);
    run->now = body_of(&unaveraged);
    run->event_energy = simulation_energy(run);
    run->gliding = false;
    flight->key_count = last + 1;
    simulation_record(run, &at);
}

/* A recorded flight's way to a surface. */
typedef struct path_to_surface {
    const simulation *run;
    const physim_discgolf_hit *surface;
} path_to_surface;

/* It is 0 for a disc that rests on the surface, however slightly it has sunk. */
static double gap_at(void *context, double time)
{
    const path_to_surface *path = context;
    key at = motion_at(path->run->record, time);
    return plane_contact(&path->run->world.shape, at.position, at.axis, path->surface, 0).gap +
           0.5 * SKIN;
}

/* When the rim reached a surface that the disc is in at `time`, or else that time. */
static double time_of_touch(path_to_surface *path, double time)
{
    const double step = 0.005; /* s */
    const int most_steps = 100;
    curve_point inside = {time, gap_at(path, time)};
    for (int i = 0; i < most_steps && inside.value < 0.0; i++) {
        double earlier = lane_max(inside.x - step, 0.0);
        curve_point before = {earlier, gap_at(path, earlier)};
        if (before.value >= 0.0)
            return phy_root_find(gap_at, path, before, inside, 1e-9, 1e-6).x;
        inside = before;
    }
    return time;
}

static patch patch_for(const simulation *run, const contact_def *contact)
{
    key at = motion_at(run->record, contact->time);
    patch flat = {{at.position, contact->normal, contact->material, contact->id},
                  contact->reach,
                  contact->time};
    if (contact->distance < 0.0) {
        vec3 arm = plane_contact(&run->world.shape, at.position, at.axis, &flat.surface, 0).arm;
        flat.surface.position = vec3_add(at.position, arm);
    } else {
        flat.surface.position = vec3_add_scaled(at.position, -contact->distance, contact->normal);
        flat.time = time_of_touch(&(path_to_surface){run, &flat.surface}, contact->time);
        if (flat.reach > 0.0)
            flat.reach +=
                vec3_length(vec3_sub(at.position, motion_at(run->record, flat.time).position));
    }
    if (flat.reach == 0.0 && contact->normal.z >= LEAST_FLOOR_UPWARD)
        flat.reach = HUGE_VAL;
    return flat;
}

/* A floor takes the place of one that has no end. If they are still too many, the oldest goes. */
static void keep_patch(patch_set *patches, const patch *added)
{
    bool is_floor = added->surface.normal.z >= LEAST_FLOOR_UPWARD;
    int kept = 0;
    for (int i = 0; i < patches->count; i++) {
        const patch *old = &patches->list[i];
        if (old->time <= added->time && !(is_floor && old->reach == HUGE_VAL))
            patches->list[kept++] = *old;
    }
    patches->count = kept;
    if (added->reach == 0.0)
        return;
    if (kept == MOST_PATCHES) {
        int oldest = patches->list[0].reach == HUGE_VAL;
        memmove(&patches->list[oldest], &patches->list[oldest + 1],
                (size_t)(--patches->count - oldest) * sizeof *added);
    }
    patches->list[patches->count++] = *added;
}

/* A disc that has not reached a patch, or is already sliding along it, is left to the colliders. */
static void strike(simulation *run, const patch *flat)
{
    contact_point at = plane_contact(&run->world.shape, run->now.position, run->now.axis,
                                     &flat->surface, PHYSIM_DISCGOLF_EVENT_ENGINE);
    double closing = closing_speed(&at, &run->now);
    if (flat->reach > 0.0 && (at.gap > SKIN || (run->touched && closing < LEAST_BOUNCE)))
        return;

    /* The caller has asked to go on, so this touch is not the one that `stop_at` waits for. */
    uint32_t stop_at = run->stop_at;
    run->stop_at = PHYSIM_DISCGOLF_STOP_AT_REST;
    phy_disc_simulation_log(run, &at, at.kind, lane_max(closing, 0.0));
    run->stop_at = stop_at;
    simulation_bounce(run, &at);
}

physim_status physim_discgolf_deflect(physim_discgolf_flight *flight,
                                      const physim_discgolf_disc *disc,
                                      const physim_discgolf_course *course,
                                      const contact_def *contact, physim_error *error)
{
    contact_def full;
    physim_discgolf_throw spare;
    course = course_or_default(course);
    TRY(phy_disc_check_flight(flight, error));
    TRY(check_present(disc, "disc", error));
    TRY(schema_read(&contact_schema, contact, &full, error));
    TRY(check_range(full.time, 0.0, flight->summary.duration, "contact.time", "s", error));
    TRY(read_direction(full.normal, &full.normal, "contact.normal", error));
    if (!phy_disc_throw_view(disc, course, &flight->toss, sizeof spare, &spare, error))
        return PHYSIM_INVALID;

    simulation run;
    phy_disc_simulation_begin(&run, disc, course, &flight->toss, flight, error);
    patch flat = patch_for(&run, &full);
    rewind_to(&run, flight, flat.time);
    keep_patch(&flight->patches, &flat);
    run.world.patches = flight->patches.list;
    run.world.patch_count = flight->patches.count;
    phy_disc_choose_colliders(&run.world);
    strike(&run, &flat);
    phy_disc_simulation_run(&run);
    return phy_disc_simulation_close(&run, flight).status;
}
