/* How long a rigid disc's next step may be. */
#include "discgolf/motion/rigid_stepper.h"

static const double shortest_step = 2e-5; /* s */

/* The air must change the motion only a little in one step. */
static double step_for_air(const rigid_stepper *t)
{
    const simulation *run = t->run;
    double braking = run->loading * run->disc->force_scale + run->wobble_brake + run->spin_brake;
    if (t->steady)
        return 0.5 / (t->load.airspeed * braking);
    double pitching = sqrt(2.0 * run->leverage * run->disc->moment_scale);
    return 0.5 / (t->load.airspeed * lane_max(braking, pitching));
}

/* Shortens a step so that it may end on a surface, but not far inside one. */
static double step_for_contact(const rigid_stepper *t, const contact_point *at, double tilt_rate,
                               double nutation, double step)
{
    const double thinnest = 0.003; /* m that an obstacle can be entered without passing through */
    const double deepest_swerve = 0.006;
    const body *disc = &t->run->now;
    const disc_shape *shape = &t->run->world.shape;
    double bending = 0.5 * (shape->radius * swerve(tilt_rate, nutation));
    if (at->gap > SKIN) {
        double closing = closing_speed(at, disc);
        double pull = lane_max(-vec3_dot(t->load.acceleration, at->normal), 0.0);
        if ((closing + 0.5 * pull * step) * step > at->gap) {
            double arrival = sqrt(square(closing) + 2.0 * pull * at->gap);
            if (arrival > LEAST_BOUNCE || !t->run->touched)
                step = 2.0 * at->gap / (closing + arrival);
        }
    }
    double gap = lane_max(at->gap, 0.0);
    if (bending * square(step) > gap + deepest_swerve)
        step = sqrt((gap + deepest_swerve) / bending);
    if (!at->is_plane) {
        double fastest = shape->radius * tilt_rate - vec3_dot(disc->velocity, at->normal);
        return fastest * step > gap + thinnest ? (gap + thinnest) / fastest : step;
    }
    /* As a disc falls flat, its far side must not swing through the surface. */
    double tilt_squared = 1.0 - square(vec3_dot(disc->axis, at->normal));
    if (tilt_squared > 0.25 || (at->face && t->run->phase == PHYSIM_DISCGOLF_PHASE_SLIDING))
        return step;
    double tilt = sqrt(tilt_squared);
    if (gap < 0.02)
        step = lane_min(step, 0.008 + 0.06 * tilt);
    if (tilt_rate * step > tilt) {
        double falling = shape->core * tilt_rate - vec3_dot(disc->velocity, at->normal);
        double room = gap + shape->core * tilt + thinnest;
        step = falling * step > room ? room / falling : step;
    }
    return step;
}

double phy_disc_choose_step(const rigid_stepper *t, double tilt_rate, double nutation)
{
    const double most_nutation = 1.5;                                         /* rad */
    const double most_tilt = t->steady ? 0.15 : t->run->touched ? 0.3 : 0.25; /* rad */

    const simulation *run = t->run;
    bool sliding = t->supported && run->phase == PHYSIM_DISCGOLF_PHASE_SLIDING;
    double step = lane_min(longest_step(t), step_for_air(t));
    step = lane_min(step, t->around.stride / vec3_length(run->now.velocity));
    step = lane_min(lane_min(step, t->around.interval), most_tilt / tilt_rate);
    if (t->load.rigidity > 0.0 && !sliding)
        step = lane_min(step, most_nutation / nutation);
    /* Impulses at several points settle only roughly, and a long step would let the disc creep. */
    int close = 0;
    for (int i = 0; i < t->around.count; i++)
        close += t->around.points[i].gap < 0.01;
    if ((close > 1 && !sliding) || (t->supported && t->around.foliage))
        step = lane_min(step, LONGEST_FLYING_STEP);
    for (int i = 0; i < t->around.count; i++)
        step = step_for_contact(t, &t->around.points[i], tilt_rate, nutation, step);
    return lane_min(lane_max(step, shortest_step), run->time_limit - run->time);
}
