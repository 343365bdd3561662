#include "golden/golden.h"
#include "launcher/scenes.h"

enum {
    THROWS = 12
};

#define ADD(value) golden_add(run, &(value), sizeof(value))

static void add_aims(golden *run, const physim_launcher_rig *rig, physim_launcher_swing guess)
{
    for (uint32_t i = 0; i < 25; i++) {
        physim_launcher_target target;
        physim_launcher_target_init(&target, sizeof target);
        target.goal = i % 5;
        target.vary = 1U << i / 5 | PHYSIM_LAUNCHER_VARY_HEADING;
        target.position = (physim_vec3){1.0 + 0.1 * i, 0.4, 0.2};
        target.velocity.y = i % 2 ? 0.3 : 0.0;
        physim_launcher_swing swing = guess;
        physim_search_report report = {0};
        physim_status status =
            physim_launcher_aim(rig, &swing, &target, &report, sizeof report, run->runner, NULL);
        ADD(status);
        ADD(swing);
        ADD(report);
    }
}

static void add_fits(golden *run, const physim_launcher_rig *rig, physim_launcher_swing guess)
{
    physim_track_point points[THROWS];
    physim_launcher_swing swings[THROWS];
    double ranges[THROWS];
    for (int i = 0; i < THROWS; i++) {
        double time = 0.05 * i;
        points[i] = (physim_track_point){
            .time = time, .position = {3.0 * time, 0.2 * time, 0.7 + (3.0 - 4.9 * time) * time}};
        swings[i] = guess;
        swings[i].release_angle = -1.2 + 0.08 * i;
        ranges[i] = 1.4 - 0.01 * square(i - 7);
    }
    physim_launcher_fit_options options;
    physim_launcher_fit_options_init(&options, sizeof options);
    physim_search_report reports[2];
    physim_launcher_rig_def fitted;
    physim_launcher_fit(rig, &guess, points, THROWS, &options, &reports[0], sizeof *reports,
                        run->runner, NULL);
    physim_launcher_fit_rig(rig, &fitted, sizeof fitted, swings, sizeof *swings, ranges, THROWS,
                            &options, &reports[1], sizeof *reports, run->runner, NULL);
    ADD(guess);
    ADD(fitted);
    ADD(reports);
}

static void add_scatter(golden *run, const physim_launcher_rig *rig, physim_launcher_swing swing)
{
    physim_launcher_swing noise = {.size = sizeof noise, .release_angle = 0.05, .wind.x = 1.0};
    physim_launcher_target target;
    physim_launcher_target_init(&target, sizeof target);
    target.radius = 0.45;
    physim_scatter_plan plan;
    physim_scatter_plan_init(&plan, sizeof plan);
    physim_scatter_report report;
    physim_launcher_scatter(rig, &swing, &noise, &target, &plan, NULL, &report, sizeof report,
                            run->runner, NULL);
    ADD(report);
}

GOLDEN_SCENES(launcher_studies)
{
    for (uint32_t kind = 0; kind <= PHYSIM_LAUNCHER_RIG_CATAPULT; kind++) {
        scene given = default_scene();
        physim_launcher_rig_def_preset(&given.def, sizeof given.def, kind, NULL);
        given.swing.wind.y = kind;
        physim_launcher_rig *rig;
        scene_create_rig(&rig, &given, NULL, NULL);
        add_aims(run, rig, given.swing);
        add_fits(run, rig, given.swing);
        add_scatter(run, rig, given.swing);
        physim_launcher_rig_destroy(rig);
    }
}
