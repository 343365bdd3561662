/* Sequences of the launcher's public calls, with ordinary, extreme and invalid values. */
#include "fuzz/input.h"
#include "launcher/scenes.h"

enum {
    ROWS = 5,
    CALLS = 6
};

typedef struct session {
    fuzz_input input;
    scene given;
    physim_launcher_rig *rig;
    physim_launcher_launch *launch;
    physim_runner runner;
    physim_error error;
} session;

static bool succeeded(const session *s, physim_status status)
{
    fuzz_require(status == PHYSIM_OK || (s->error.status == status && s->error.message[0]),
                 "a failure is explained");
    return status == PHYSIM_OK;
}

static void remake_rig(session *s)
{
    random_stream random = random_open(fuzz_bytes(&s->input, 2), 0);
    s->given = fuzz_choice(&s->input, 4) ? wild_scene(&random) : plain_scene(&random);
    fuzz_disturb(&s->input, &s->given.def, sizeof s->given.def);
    if (fuzz_choice(&s->input, 4) == 1)
        fuzz_disturb(&s->input, s->given.curve, sizeof s->given.curve);
    physim_launcher_rig_destroy(s->rig);
    s->rig = NULL;
    succeeded(s, scene_create_rig(&s->rig, &s->given, NULL, &s->error));
}

static physim_launcher_swing draw_swing(session *s)
{
    physim_launcher_swing swing = s->given.swing;
    swing.bounces = fuzz_choice(&s->input, 4) ? swing.bounces : fuzz_choice(&s->input, 110);
    fuzz_disturb(&s->input, &swing, sizeof swing);
    return swing;
}

static physim_launcher_target draw_target(session *s)
{
    physim_launcher_target target;
    physim_launcher_target_init(&target, sizeof target);
    target.budget = fuzz_choice(&s->input, 100);
    target.goal = fuzz_choice(&s->input, 6);
    target.vary = 1U << fuzz_choice(&s->input, 7);
    target.vary |= PHYSIM_LAUNCHER_VARY_HEADING * fuzz_choice(&s->input, 2);
    fuzz_disturb(&s->input, &target.goal, sizeof target - offsetof(physim_launcher_target, goal));
    return target;
}

static void read_launch(session *s)
{
    physim_launcher_summary summary;
    if (!succeeded(s, physim_launcher_get_summary(s->launch, &summary, sizeof summary, &s->error)))
        return;
    fuzz_require(is_finite_from(&summary, 16, sizeof summary), "the summary is finite");
    physim_launcher_state state;
    double time = fuzz_real(&s->input, 0.0, summary.duration);
    if (succeeded(s, physim_launcher_sample(s->launch, time, &state, sizeof state, &s->error)))
        fuzz_require(is_finite_from(&state, 8, sizeof state), "a state is finite");
    physim_launcher_event events[4];
    size_t count;
    physim_launcher_get_events(s->launch, events, sizeof *events, COUNT_OF(events), &count, NULL);
    fuzz_require(count == summary.event_count, "the summary counts the events");
    for (size_t i = 0; i < count && i < COUNT_OF(events); i++)
        fuzz_require(is_finite_from(&events[i], 8, sizeof *events), "an event is finite");
}

static void read_reports(session *s)
{
    physim_launcher_loads loads;
    physim_launcher_energy energy;
    physim_launcher_estimate estimate;
    if (succeeded(s, physim_launcher_get_loads(s->launch, &loads, sizeof loads, &s->error)))
        fuzz_require(is_finite_from(&loads, 8, sizeof loads), "the loads are finite");
    if (succeeded(s, physim_launcher_get_energy(s->launch, &energy, sizeof energy, &s->error)))
        fuzz_require(is_finite_from(&energy, 8, sizeof energy), "the energies are finite");
    physim_launcher_swing swing = draw_swing(s);
    if (succeeded(s, physim_launcher_estimate_drag_free(s->rig, &swing, &estimate, sizeof estimate,
                                                        &s->error)))
        fuzz_require(is_finite_from(&estimate, 8, sizeof estimate), "the estimate is finite");
}

static void simulate(session *s)
{
    physim_launcher_swing swing = draw_swing(s);
    succeeded(s, physim_launcher_simulate(s->launch, s->rig, &swing, &s->error));
    read_launch(s);
}

static void toss(session *s)
{
    physim_launcher_toss given;
    physim_launcher_toss_init(&given, sizeof given);
    given.bounces = fuzz_choice(&s->input, 4);
    fuzz_disturb(&s->input, &given, sizeof given);
    succeeded(s, physim_launcher_simulate_toss(s->launch, s->rig, &given, &s->error));
    read_launch(s);
}

static void batch(session *s)
{
    physim_launcher_swing swings[ROWS];
    physim_launcher_summary summaries[ROWS];
    for (size_t i = 0; i < ROWS; i++)
        swings[i] = draw_swing(s);
    physim_launcher_rig_def defs[ROWS];
    size_t def_count = 0;
    while (def_count < ROWS &&
           physim_launcher_rig_get_def(s->rig, &defs[def_count], sizeof *defs, NULL) == PHYSIM_OK)
        fuzz_disturb(&s->input, &defs[def_count++], sizeof *defs);
    succeeded(s, physim_launcher_batch_defs(defs, sizeof *defs, swings, sizeof *swings, def_count,
                                            summaries, sizeof *summaries, &s->runner, &s->error));
    succeeded(s, physim_launcher_batch(s->rig, swings, sizeof *swings, ROWS, summaries,
                                       sizeof *summaries, &s->runner, &s->error));
    size_t row = fuzz_choice(&s->input, ROWS);
    if (physim_launcher_simulate(s->launch, s->rig, &swings[row], NULL) != PHYSIM_OK)
        return;
    unsigned char single[sizeof *summaries];
    physim_launcher_get_summary(s->launch, (void *)single, sizeof single, NULL);
    fuzz_require(memcmp(single, (const unsigned char *)&summaries[row], sizeof single) == 0,
                 "a batch has the single call's bits");
}

static void aim(session *s)
{
    physim_launcher_swing swing = draw_swing(s);
    physim_launcher_target target = draw_target(s);
    physim_search_report report;
    physim_status status =
        physim_launcher_aim(s->rig, &swing, &target, &report, sizeof report, &s->runner, &s->error);
    succeeded(s, status);
    if (status == PHYSIM_INVALID)
        return;
    fuzz_require(isfinite(report.residual) && report.simulations <= target.budget,
                 "an aim reports soundly");
    fuzz_require(physim_launcher_simulate(s->launch, s->rig, &swing, NULL) != PHYSIM_INVALID,
                 "an aim's answer is valid");
}

static void fit(session *s)
{
    physim_launcher_fit_options options;
    physim_launcher_fit_options_init(&options, sizeof options);
    options.budget = fuzz_choice(&s->input, 60);
    options.vary = fuzz_choice(&s->input, 65);
    options.constants = fuzz_choice(&s->input, 33);
    physim_launcher_swing swings[2];
    physim_track_point points[2] = {{.time = 0.0}, {.time = 0.0}};
    double ranges[2];
    for (size_t i = 0; i < 2; i++) {
        swings[i] = draw_swing(s);
        points[i].time = fuzz_real(&s->input, -0.1, 1.0);
        points[i].position.x = ranges[i] = fuzz_real(&s->input, 0.0, 10.0);
    }
    physim_launcher_rig_def def;
    physim_search_report report;
    if (succeeded(s, physim_launcher_fit_rig(s->rig, &def, sizeof def, swings, sizeof *swings,
                                             ranges, 2, &options, &report, sizeof report,
                                             &s->runner, &s->error)))
        fuzz_require(isfinite(report.residual), "a rig's fit has a residual");
    if (succeeded(s, physim_launcher_fit(s->rig, swings, points, 2, &options, &report,
                                         sizeof report, &s->runner, &s->error)))
        fuzz_require(isfinite(report.residual), "a swing's fit has a residual");
}

static void scatter(session *s)
{
    physim_launcher_swing swing = draw_swing(s);
    physim_launcher_swing noise = {.size = sizeof noise};
    fuzz_disturb(&s->input, &noise, sizeof noise);
    physim_launcher_target target = draw_target(s);
    physim_scatter_plan plan;
    physim_scatter_plan_init(&plan, sizeof plan);
    plan.count = fuzz_choice(&s->input, 10);
    physim_scatter_report report;
    if (succeeded(s, physim_launcher_scatter(s->rig, &swing, &noise, &target, &plan, NULL, &report,
                                             sizeof report, &s->runner, &s->error)))
        fuzz_require(is_finite_from(&report, 16, sizeof report), "a scatter's report is finite");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const calls[])(session *) = {simulate, toss, read_reports, batch,
                                               aim,      fit,  scatter,      remake_rig};
    session s = {.input = {data, size}};
    physim_runner_init(&s.runner, sizeof s.runner);
    s.runner.max_lanes = (size_t)1 << fuzz_choice(&s.input, 4);
    physim_launcher_launch_create(&s.launch, NULL, NULL);
    remake_rig(&s);
    for (int i = 0; i < CALLS && s.input.left > 0; i++)
        calls[fuzz_choice(&s.input, COUNT_OF(calls))](&s);
    physim_launcher_launch_destroy(s.launch);
    physim_launcher_rig_destroy(s.rig);
    return 0;
}
