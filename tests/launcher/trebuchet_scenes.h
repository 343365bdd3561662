/* Seeded trebuchets, and what must hold of any. They use no libm, so they hash alike anywhere. */
#ifndef PHYSIM_TESTS_LAUNCHER_TREBUCHET_SCENES_H
#define PHYSIM_TESTS_LAUNCHER_TREBUCHET_SCENES_H

#include "core/maths/vec.h"
#include "launcher/scenes.h"

static inline physim_launcher_trebuchet default_trebuchet(void)
{
    physim_launcher_trebuchet design;
    physim_launcher_trebuchet_init(&design, sizeof design);
    return design;
}

/* Always valid, but as often badly proportioned as well. It sets the ball in `def`. */
static inline physim_launcher_trebuchet wild_trebuchet(random_stream *random,
                                                       physim_launcher_rig_def *def)
{
    physim_launcher_trebuchet made = default_trebuchet();
    made.long_arm = math_exp(random_between(random, -1.2, 2.5));
    made.short_arm = made.long_arm * random_between(random, 0.15, 0.6);
    made.counterweight = random_between(random, 10.0, 100.0) * square(made.long_arm);
    made.arm_mass = made.counterweight * random_between(random, 0.01, 0.3);
    made.start_angle = random_between(random, -2.9, -0.8);
    double rise = math_cos(made.start_angle);
    made.pivot_height = lane_max(-made.long_arm * rise, made.short_arm) +
                        made.long_arm * square(random_between(random, 0.05, 0.8));
    made.hanger = (made.pivot_height - made.short_arm * lane_max(rise, 0.5)) *
                  random_between(random, 0.1, 1.0);
    made.sling = made.long_arm * random_between(random, 0.2, 1.6);
    made.release_angle = random_between(random, -2.2, 0.8);
    def->ball_radius = 0.03 * made.long_arm;
    def->ball_mass = made.counterweight * math_exp(random_between(random, -6.5, -1.5));
    if (one_in(random, 4))
        made.hanger = 0.0;
    if (one_in(random, 3)) {
        made.counterweight_inertia = made.counterweight * square(0.3 * made.short_arm);
        made.arm_centre = made.long_arm * random_between(random, 0.0, 0.5);
        made.arm_inertia = made.arm_mass * (square(made.arm_centre) + 0.08 * square(made.long_arm));
    }
    if (one_in(random, 2)) {
        made.bearing_friction = made.counterweight * made.short_arm * random_between(random, 0, 2);
        made.ground_friction = random_between(random, 0.0, 1.0);
    }
    if (one_in(random, 2)) {
        made.heading = random_between(random, -4.0, 4.0);
        made.wind = random_vec3(random, 3.0);
    }
    if (one_in(random, 4))
        def->air_density = 0.0;
    if (one_in(random, 16))
        made.time_limit = random_between(random, 0.001, 0.5);
    return made;
}

/* What the machine's account leaves unexplained, over the energy that its weight could give. */
static inline double trebuchet_imbalance(const physim_launcher_trebuchet *design,
                                         const physim_launcher_energy *e)
{
    double spent = e->drive_loss + e->bearing_loss + e->swing_air_loss + e->arm_kinetic +
                   e->arm_potential + e->ball_kinetic + e->ball_potential;
    return fabs(e->input - spent) / (9.81 * design->counterweight * design->short_arm);
}

/* Null if all is well with a trebuchet's launch, or else the claim that fails. */
static inline const char *trebuchet_fault(const physim_launcher_launch *launch,
                                          const physim_launcher_trebuchet *design, double radius)
{
    physim_launcher_summary summary;
    physim_launcher_energy energy;
    physim_launcher_trebuchet_report report;
    physim_launcher_get_summary(launch, &summary, sizeof summary, NULL);
    physim_launcher_get_energy(launch, &energy, sizeof energy, NULL);
    physim_launcher_get_trebuchet_report(launch, &report, sizeof report, NULL);
    if (summary.status != PHYSIM_OK)
        return "the shot ends";
    if (!(trebuchet_imbalance(design, &energy) < 2e-5))
        return "the account closes";
    double slop = 1e-5 * design->counterweight * design->short_arm;
    if (energy.drive_loss < -slop || energy.bearing_loss < -slop || energy.swing_air_loss < -slop)
        return "no loss is a gain";
    for (int i = 0; i < 32; i++) {
        physim_launcher_trebuchet_state now;
        physim_launcher_sample_trebuchet(launch, summary.swing_time * i / 32, &now, sizeof now,
                                         NULL);
        if (!(vec3_length(vec3_sub(now.pouch, now.tip)) < 1.001 * design->sling))
            return "the sling does not stretch";
        if (!(now.pouch.z > radius - 1e-3 * design->long_arm))
            return "the ball stays above the ground";
        if (!(now.sling_tension >= -0.01 * report.peak_sling_tension))
            return "the sling does not push";
        if (report.snaps == 0 && !(vec3_length(now.pivot_force) <= 1.01 * report.peak_pivot_force))
            return "no load passes its peak";
    }
    return NULL;
}

#endif
