/* Sustained contact: holding a disc up, and telling when it rolls, slides and has stopped. */
#include "discgolf/motion/rigid_stepper.h"

typedef struct largest_impulse {
    const contact_point *bearing; /* the touch that has taken the largest impulse */
    double heaviest;
} largest_impulse;

/* Pushes once at each touch, and returns the sum of the normal impulses. */
static double push_all(rigid_stepper *t, double step, largest_impulse *load)
{
    simulation *run = t->run;
    double total = 0.0;
    /* The ground comes first, and has the last word. */
    for (int i = t->around.count - 1; i >= 0; i--) {
        const contact_point *at = &t->around.points[i];
        double allowed = lane_max(at->gap, 0.0) / step;
        /* What comes faster than this is left to arrive, and bounce. */
        if (at->gap > SKIN && allowed > 0.99 * LEAST_BOUNCE)
            continue;
        push_rule rule = {run->course->surfaces[at->material].friction, allowed, 1.0, t->follows};
        double impulse = phy_disc_push(&run->now, &run->world.shape, at, &rule);
        total += impulse;
        if (impulse > load->heaviest)
            *load = (largest_impulse){at, impulse};
    }
    return total;
}

/* In a narrow wedge each push undoes the last. What little motion is left then is jammed. */
static void balance(rigid_stepper *t, double step, double first_total, largest_impulse *load)
{
    const int most_passes = 8;
    const double balanced_share = 0.03;
    simulation *run = t->run;
    const double most_jammed_energy = 0.003 * run->course->def.gravity; /* a fall of 3 mm */
    bool balanced = false;
    for (int pass = 1; pass < most_passes && !balanced; pass++)
        balanced = push_all(t, step, load) <= balanced_share * first_total;
    /* What is left over when they nearly balance must not let it creep upward either. */
    double gained = run->course->def.gravity * run->now.position.z - run->event_energy;
    if (balanced && !(run->touched && gained > 0.0 && run->now.velocity.z > 0.0))
        return;
    if (body_kinetic_energy(&run->now, &run->world.shape) < most_jammed_energy)
        body_slow(&run->now, 0.0);
}

/* Nothing overhead may press the disc into the ground. */
static void lift_out(rigid_stepper *t, double step)
{
    simulation *run = t->run;
    const double doubt = 0.005; /* m of energy, since velocities lie half a step from the pose */
    double gravity = run->course->def.gravity;
    for (int i = 0; i < t->around.count; i++) {
        const contact_point *at = &t->around.points[i];
        if (at->gap >= -SKIN || (at->normal.z < 0.0 && t->around.headroom <= -at->gap))
            continue;
        /* It gets back what it can have sunk in a step, but never more energy than it has lost. */
        double lost = (run->event_energy - simulation_energy(run)) / gravity;
        bool is_deep = at->gap < -0.5 * run->world.shape.padding;
        if (run->touched && lost < 0.0 && !is_deep)
            continue;
        double unpaid = is_deep ? lane_min(gravity * square(step), lost - doubt) : 0.0;
        phy_disc_lift_out(&run->now, &run->world.shape, at, gravity, unpaid);
    }
}

const contact_point *phy_disc_support(rigid_stepper *t, double step)
{
    simulation *run = t->run;
    largest_impulse load = {NULL, 0.0};
    double total = push_all(t, step, &load);
    if (load.bearing) {
        if (t->around.count > 1)
            balance(t, step, total, &load);
        phy_disc_resist(&run->now, &run->world.shape, load.bearing,
                        &run->course->surfaces[load.bearing->material], load.heaviest, step);
    }
    lift_out(t, step);
    return load.bearing;
}

/* Short hops do not break a roll or a slide. */
bool phy_disc_update_phase(rigid_stepper *t, const contact_point *bearing, double step)
{
    const double longest_hop = 0.08;
    const double shortest_roll = 0.25;
    simulation *run = t->run;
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
    bool begins = motion != t->motion;
    if (begins && run->stop_at == PHYSIM_DISCGOLF_STOP_AT_REST && run->touched)
        phy_disc_simulation_log(run, bearing, motion, vec3_length(run->now.velocity));
    t->motion = motion;
    return begins || run->phase != was;
}

/* At once if friction has stopped it flat, and otherwise once it has been wedged for a while. */
bool phy_disc_has_stopped(rigid_stepper *t, const contact_point *bearing)
{
    const double wedged_time = 0.3;
    const body *disc = &t->run->now;
    if (bearing->face && bearing->gap <= SKIN &&
        fabs(vec3_dot(disc->axis, bearing->normal)) > 1.0 - 5e-5 &&
        vec3_length_squared(vec3_tangent_part(disc->velocity, bearing->normal)) < 1e-6 &&
        vec3_length_squared(disc->momentum) < 1e-4)
        return true;
    if (vec3_length_squared(vec3_sub(disc->position, t->still.position)) > square(0.004) ||
        vec3_length_squared(vec3_sub(disc->axis, t->still.axis)) > square(0.04) ||
        vec3_length_squared(disc->momentum) > square(3.0)) {
        t->still = *disc;
        t->still_from = t->run->time;
    }
    return t->run->time > t->still_from + wedged_time;
}
