/* Aim, fit and scatter. */
#include "launcher/rigs.h"

#include <stdio.h>

enum {
    TARGETS = 128,
    POINTS = 60,
    SAMPLES = 10000
};

typedef struct work {
    physim_launcher_rig *rig;
    physim_launcher_swing swings[TARGETS];
    physim_launcher_summary landings[TARGETS];
    double ranges[TARGETS];
    physim_track_point track[POINTS];
    physim_launcher_target target;
    double stretch; /* the target's distance over a reachable one */
    physim_launcher_fit_options options;
    const physim_runner *runner;
} work;

static void aim(void *context, size_t i)
{
    work *w = context;
    physim_launcher_swing swing = w->swings[i];
    if (w->target.vary & PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE)
        swing.release_angle = -45.0 * DEGREES;
    else
        swing.max_speed = 20.0;
    w->target.position.x = w->stretch * w->landings[i].landing.x;
    w->target.position.y = w->stretch * w->landings[i].landing.y;
    physim_launcher_aim(w->rig, &swing, &w->target, NULL, 0, NULL, NULL);
}

static void fit_swing(void *context, size_t i)
{
    work *w = context;
    physim_launcher_swing swing = w->swings[0];
    swing.release_angle = w->swings[i + 1].release_angle;
    physim_launcher_fit(w->rig, &swing, w->track, POINTS, &w->options, NULL, 0, NULL, NULL);
}

static void fit_rig(void *context, size_t i)
{
    (void)i;
    work *w = context;
    physim_launcher_rig_def fitted;
    physim_launcher_fit_rig(w->rig, &fitted, sizeof fitted, w->swings, sizeof *w->swings, w->ranges,
                            TARGETS, &w->options, NULL, 0, NULL, NULL);
}

static void scatter(void *context, size_t i)
{
    work *w = context;
    physim_launcher_swing noise = {.size = sizeof noise, .release_angle = 0.02, .heading = 0.01};
    physim_scatter_plan plan;
    physim_scatter_plan_init(&plan, sizeof plan);
    plan.count = SAMPLES;
    physim_scatter_report report;
    physim_launcher_scatter(w->rig, &w->swings[i], &noise, &w->target, &plan, NULL, &report,
                            sizeof report, w->runner, NULL);
}

static void set_scene(work *w, uint32_t kind, bool windy)
{
    physim_launcher_rig_def def = preset_def(kind);
    physim_launcher_rig_destroy(w->rig);
    w->rig = rig_from(&def, NULL);
    for (size_t i = 0; i < TARGETS; i++) {
        w->swings[i] = random_swing();
        if (windy)
            add_wind_and_spin(&w->swings[i]);
    }
    physim_error error;
    require(physim_launcher_batch(w->rig, w->swings, sizeof *w->swings, TARGETS, w->landings,
                                  sizeof *w->landings, NULL, &error),
            &error);
    for (size_t i = 0; i < TARGETS; i++)
        w->ranges[i] = w->landings[i].range * (0.9 + bench_normal(0.005));

    physim_launcher_launch *launch;
    require(physim_launcher_launch_create(&launch, NULL, &error), &error);
    require(physim_launcher_simulate(launch, w->rig, w->swings, &error), &error);
    for (size_t i = 0; i < POINTS; i++) {
        physim_launcher_state state;
        double time = w->landings->flight_time * (double)i / POINTS;
        physim_launcher_sample(launch, w->landings->swing_time + time, &state, sizeof state, NULL);
        w->track[i] = (physim_track_point){.time = time, .position = state.pose.position};
        w->track[i].position.z += bench_normal(0.005);
    }
    physim_launcher_launch_destroy(launch);
}

static void run_aim(work *w, const char *name, uint32_t goal, uint32_t field, double stretch)
{
    w->target.goal = goal;
    w->target.vary = field | PHYSIM_LAUNCHER_VARY_HEADING;
    w->stretch = stretch;
    bench_run((bench_row){name, aim, w, TARGETS, 1});
}

int main(int argc, char **argv)
{
    static work w;
    const uint32_t angle = PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE;
    const uint32_t speed = PHYSIM_LAUNCHER_VARY_MAX_SPEED;
    bench_start("launcher", argc, argv);
    physim_launcher_target_init(&w.target, sizeof w.target);
    physim_launcher_fit_options_init(&w.options, sizeof w.options);

    set_scene(&w, PHYSIM_LAUNCHER_RIG_BENCHTOP, false);
    run_aim(&w, "aim", PHYSIM_LAUNCHER_GOAL_HIT, angle, 1.0);
    run_aim(&w, "aim: the high arc", PHYSIM_LAUNCHER_GOAL_HIGH_ARC, angle, 1.0);
    run_aim(&w, "aim: the longest throw", PHYSIM_LAUNCHER_GOAL_LONGEST, angle, 1.0);
    run_aim(&w, "aim: out of reach", PHYSIM_LAUNCHER_GOAL_HIT, angle, 5.0);
    run_aim(&w, "aim: by speed", PHYSIM_LAUNCHER_GOAL_HIT, speed, 0.8);
    run_aim(&w, "aim: the most forgiving speed and angle", PHYSIM_LAUNCHER_GOAL_FORGIVING, speed,
            0.8);
    bench_run((bench_row){"fit a swing to 60 points", fit_swing, &w, 16, 1});
    bench_run((bench_row){"fit a rig to 128 ranges", fit_rig, &w, 1, 1});
    double one_thread = bench_run((bench_row){"scatter", scatter, &w, 4, SAMPLES});
    w.runner = bench_two_threads();
    bench_ratio("scatter: two threads against one", one_thread,
                bench_run((bench_row){"scatter, two threads", scatter, &w, 4, SAMPLES}));

    set_scene(&w, PHYSIM_LAUNCHER_RIG_ROBOT, false);
    run_aim(&w, "aim: DC motor", PHYSIM_LAUNCHER_GOAL_HIT, angle, 1.0);
    set_scene(&w, PHYSIM_LAUNCHER_RIG_ROBOT, true);
    run_aim(&w, "aim: DC motor, wind and spin", PHYSIM_LAUNCHER_GOAL_HIT, angle, 1.0);
    run_aim(&w, "aim: DC motor, wind and spin, out of reach", PHYSIM_LAUNCHER_GOAL_HIT, angle, 5.0);
    physim_launcher_rig_destroy(w.rig);
    return 0;
}
