#include "launcher/fixture.h"
#include "launcher/trebuchet_scenes.h"

static physim_launcher_launch *shoot(const scene *ball, const physim_launcher_trebuchet *design)
{
    physim_launcher_rig *rig = rig_of(ball);
    physim_launcher_launch *launch = empty_launch();
    assert_ok(physim_launcher_simulate_trebuchet(launch, rig, design, NULL));
    physim_launcher_rig_destroy(rig);
    return launch;
}

static physim_launcher_summary shot_of(const scene *ball, const physim_launcher_trebuchet *design)
{
    physim_launcher_launch *launch = shoot(ball, design);
    physim_launcher_summary summary = summary_in(launch);
    physim_launcher_launch_destroy(launch);
    return summary;
}

static physim_launcher_trebuchet_state machine_at(const physim_launcher_launch *launch, double time)
{
    physim_launcher_trebuchet_state state;
    assert_ok(physim_launcher_sample_trebuchet(launch, time, &state, sizeof state, NULL));
    return state;
}

static physim_launcher_trebuchet_report report_in(const physim_launcher_launch *launch)
{
    physim_launcher_trebuchet_report report;
    assert_ok(physim_launcher_get_trebuchet_report(launch, &report, sizeof report, NULL));
    return report;
}

static scene vacuum(void)
{
    scene made = default_scene();
    made.def.air_density = 0.0;
    return made;
}

/* From a separate solver, for a point ball. */
TEST(shots_match_the_reference)
{
    static const double rows[][13] = {
        {0.2628034, 0.08330752, 0.1641139, 0.1890079, 0.05313691, 1.721417, 0.1733137, 0.01351762,
         -2.344752, -0.8665264, 0.2205284605, 11.00195079, 12.20097424},
        {11.83007, 3.03518, 669.2739, 8.79128, 4.203178, 12703.8, 8.802221, 67.31446, -2.379712,
         -0.6577157, 1.391928923, 105.1286971, 1019.385613},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const double *row = rows[i];
        scene ball = vacuum();
        physim_launcher_trebuchet design = default_trebuchet();
        design.long_arm = row[0];
        design.short_arm = row[1];
        design.arm_mass = row[2];
        design.pivot_height = row[3] + ball.def.ball_radius;
        design.hanger = row[4];
        design.counterweight = row[5];
        design.sling = row[6];
        ball.def.ball_mass = row[7];
        design.start_angle = row[8];
        design.release_angle = row[9];
        physim_launcher_summary shot = shot_of(&ball, &design);
        assert_relative(shot.swing_time, row[10], 1e-6);
        assert_relative(shot.launch_speed, row[11], 1e-6);
        assert_relative(shot.landing.x, row[12], 1e-6);
    }
}

TEST(the_sling_slides_lifts_and_lets_go_at_its_angle)
{
    scene ball = default_scene();
    physim_launcher_trebuchet design = default_trebuchet();
    design.heading = 2.0;
    physim_launcher_launch *launch = shoot(&ball, &design);
    physim_launcher_event events[2];
    assert_ok(physim_launcher_get_events(launch, events, sizeof *events, 2, NULL, NULL));
    assert_int_equal(events[0].kind, PHYSIM_LAUNCHER_EVENT_LIFT_OFF);
    assert_int_equal(events[1].kind, PHYSIM_LAUNCHER_EVENT_RELEASE);
    assert_near(events[0].position.z, ball.def.ball_radius, 1e-12);

    const double times[] = {0.0, events[0].time - 1e-9, events[1].time - 1e-9, events[1].time};
    physim_launcher_trebuchet_state states[4];
    assert_ok(
        physim_launcher_sample_many_trebuchet(launch, times, 4, states, sizeof *states, NULL));
    assert_int_equal(states[0].sling, PHYSIM_LAUNCHER_SLING_SLIDING);
    assert_int_equal(states[2].sling, PHYSIM_LAUNCHER_SLING_SWINGING);
    assert_int_equal(states[3].sling, PHYSIM_LAUNCHER_SLING_OPEN);
    assert_near(states[0].arm_angle, design.start_angle, 1e-14);
    assert_near(states[2].sling_angle, design.release_angle, 1e-5);
    assert_vec3_near(states[2].pouch, events[1].position, 1e-5);
    assert_vec3_near(states[2].counterweight, states[3].counterweight, 1e-5);
    double lifted = states[1].sling_tension * (states[1].tip.z - states[1].pouch.z) / design.sling;
    assert_relative(lifted, 9.81 * properties_of(&ball).ball_mass, 1e-4);
    assert_near(vec2_angle(vec3_xy(summary_in(launch).landing)), 2.0, 1e-9);
    physim_launcher_launch_destroy(launch);
}

/* With a ball that weighs nothing, a fixed weight and its arm are one pendulum, loaded or empty. */
TEST(a_fixed_counterweight_swings_as_a_pendulum)
{
    scene ball = vacuum();
    ball.def.ball_mass = 1e-9;
    physim_launcher_trebuchet design = default_trebuchet();
    design.hanger = 0.0;
    design.counterweight_inertia = 0.004;
    design.arm_inertia = 0.006;
    design.arm_centre = 0.12;
    physim_launcher_launch *launch = shoot(&ball, &design);
    for (int i = 1; i < 20; i++) {
        physim_launcher_trebuchet_state now = machine_at(launch, 0.05 * i);
        double work = 9.81 * (2.0 * 0.1 - 0.15 * 0.12) * (cos(now.arm_angle) - cos(-2.4));
        assert_near(0.5 * (0.006 + 0.004 + 2.0 * 0.01) * square(now.arm_speed), work, 1e-5);
        assert_vec3_near(now.counterweight, now.hinge, 0.0);
    }
    physim_launcher_launch_destroy(launch);
}

static vec3 mass_moment(const physim_launcher_launch *launch, double ball_mass, double time)
{
    physim_launcher_trebuchet_state now = machine_at(launch, time);
    vec3 of_arm = vec3_scale(0.5 * 0.15, vec3_add(now.tip, now.hinge));
    return vec3_add_scaled(vec3_add_scaled(of_arm, 2.0, now.counterweight), ball_mass, now.pouch);
}

TEST(the_loads_account_for_the_momentum)
{
    scene ball = vacuum();
    double ball_mass = ball.def.ball_mass = 0.02;
    physim_launcher_trebuchet design = default_trebuchet();
    physim_launcher_launch *launch = shoot(&ball, &design);
    physim_launcher_trebuchet_report report = report_in(launch);
    double end = summary_in(launch).swing_time;
    double most_tension = machine_at(launch, end - 1e-9).sling_tension;
    double most_moment = machine_at(launch, end - 1e-9).bending_moment;
    for (int i = 1; i < 400; i++) {
        const double nudge = 1e-4;
        double time = end * i / 400;
        physim_launcher_trebuchet_state now = machine_at(launch, time);
        most_tension = fmax(most_tension, now.sling_tension);
        most_moment = fmax(most_moment, now.bending_moment);
        if (now.sling != PHYSIM_LAUNCHER_SLING_SWINGING)
            continue;
        vec3 bend = vec3_add(mass_moment(launch, ball_mass, time - nudge),
                             mass_moment(launch, ball_mass, time + nudge));
        bend = vec3_add_scaled(bend, -2.0, mass_moment(launch, ball_mass, time));
        vec3 weight = {0.0, 0.0, -9.81 * (2.15 + ball_mass)};
        assert_vec3_near(now.pivot_force, vec3_add_scaled(weight, -1.0 / square(nudge), bend), 0.3);

        /* The long side bends by what turns it and the ball, which is found from its own end. */
        double turning = (machine_at(launch, time + nudge).arm_speed -
                          machine_at(launch, time - nudge).arm_speed) /
                         (2.0 * nudge);
        double moment = 0.12 * (0.16 / 3.0 * turning - 9.81 * 0.2 * sin(now.arm_angle)) -
                        0.4 * now.sling_tension * sin(now.sling_angle);
        assert_near(now.bending_moment, fabs(moment), 0.01);
    }
    assert_between(report.peak_sling_tension / most_tension, 0.9999, 1.01);
    assert_between(report.peak_bending_moment / most_moment, 0.9999, 1.01);
    assert_between(report.peak_pivot_force, report.peak_pivot_thrust, 1e3);
    assert_relative(report.stored_energy, 9.81 * (0.2 - 0.15 * 0.15) * (1.0 - cos(2.4)), 1e-12);
    assert_between(report.efficiency, 0.5, 1.0);
    physim_launcher_loads loads;
    assert_ok(physim_launcher_get_loads(launch, &loads, sizeof loads, NULL));
    assert_true(loads.peak_hold_force == report.peak_sling_tension);
    physim_launcher_launch_destroy(launch);
}

TEST(an_early_release_goes_backward)
{
    scene ball = default_scene();
    physim_launcher_trebuchet design = default_trebuchet();
    design.release_angle = -1.7;
    physim_launcher_summary shot = shot_of(&ball, &design);
    assert_int_equal(shot.outcome, PHYSIM_LAUNCHER_OUTCOME_LANDED);
    assert_between(shot.landing.x, -20.0, -1.0);
}

TEST(the_empty_machine_is_the_same_in_any_order_and_stops_at_the_ground)
{
    scene ball = default_scene();
    physim_launcher_trebuchet design = default_trebuchet();
    physim_launcher_launch *launch = shoot(&ball, &design);
    physim_launcher_trebuchet_state first = machine_at(launch, 1.0);
    machine_at(launch, 2.0);
    machine_at(launch, 0.1);
    physim_launcher_trebuchet_state again = machine_at(launch, 1.0);
    assert_memory_equal(&first, &again, sizeof first);
    assert_true(state_in(launch, 1.0).arm_angle == first.arm_angle);
    physim_launcher_launch_destroy(launch);

    /* This ball leaves the arm nearly all of its energy, and the weight's path meets the ground. */
    design.start_angle = -1.0;
    design.pivot_height = 0.215;
    design.sling = 0.05;
    design.release_angle = -1.5;
    launch = shoot(&ball, &design);
    physim_launcher_trebuchet_state last = machine_at(launch, INFINITY);
    assert_near(last.counterweight.z, 0.0, 1e-6);
    assert_true(last.arm_speed == 0.0);
    physim_launcher_launch_destroy(launch);
}

enum {
    WILD_COUNT = 400
};

TEST(wild_machines_keep_their_invariants_singly_and_in_a_batch)
{
    static physim_launcher_rig *rigs[WILD_COUNT];
    static physim_launcher_trebuchet designs[WILD_COUNT];
    static physim_launcher_summary singles[WILD_COUNT], batched[WILD_COUNT];
    uint32_t outcomes = 0;
    uint32_t kinds = 0;
    physim_launcher_launch *launch = empty_launch();
    for (uint32_t i = 0; i < WILD_COUNT; i++) {
        random_stream random = random_open(i, 0);
        scene ball = default_scene();
        designs[i] = wild_trebuchet(&random, &ball.def);
        rigs[i] = rig_of(&ball);
        assert_ok(physim_launcher_simulate_trebuchet(launch, rigs[i], &designs[i], NULL));
        const char *fault = trebuchet_fault(launch, &designs[i], ball.def.ball_radius);
        assert_string_equal(fault ? fault : "", "");
        singles[i] = summary_in(launch);
        outcomes |= 1U << singles[i].outcome;
        physim_launcher_event events[16];
        size_t count;
        assert_ok(physim_launcher_get_events(launch, events, sizeof *events, 16, &count, NULL));
        assert_int_equal(count, singles[i].event_count);
        for (size_t event = 0; event < count && event < 16; event++)
            kinds |= 1U << events[event].kind;
    }
    physim_launcher_launch_destroy(launch);
    for (uint32_t outcome = PHYSIM_LAUNCHER_OUTCOME_STALLED;
         outcome <= PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT; outcome++)
        assert_true(outcomes >> outcome & 1);
    assert_true(kinds >> PHYSIM_LAUNCHER_EVENT_TAUT & kinds >> PHYSIM_LAUNCHER_EVENT_TOUCH & 1);

    physim_runner runner;
    physim_runner_init(&runner, sizeof runner);
    for (runner.max_lanes = 2; runner.max_lanes <= 8; runner.max_lanes *= 2) {
        assert_ok(physim_launcher_batch_trebuchet_mixed((const physim_launcher_rig *const *)rigs,
                                                        designs, sizeof *designs, WILD_COUNT,
                                                        batched, sizeof *batched, &runner, NULL));
        assert_memory_equal(batched, singles, sizeof singles);
    }
    for (uint32_t i = 0; i < WILD_COUNT; i++)
        physim_launcher_rig_destroy(rigs[i]);
}

TEST(impossible_machines_are_refused)
{
    static const struct {
        size_t offset;
        double value;
        const char *field;
    } faults[] = {
        {offsetof(physim_launcher_trebuchet, start_angle), -3.0, "trebuchet.start_angle"},
        {offsetof(physim_launcher_trebuchet, hanger), 0.5, "trebuchet.hanger"},
        {offsetof(physim_launcher_trebuchet, hanger), 1e-5, "trebuchet.hanger"},
        {offsetof(physim_launcher_trebuchet, sling), 0.005, "trebuchet.sling"},
        {offsetof(physim_launcher_trebuchet, arm_inertia), 1e-4, "trebuchet.arm_inertia"},
        {offsetof(physim_launcher_trebuchet, counterweight), NAN, "trebuchet.counterweight"},
    };
    scene ball = default_scene();
    physim_launcher_rig *rig = rig_of(&ball);
    physim_error error;
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        physim_launcher_trebuchet design = default_trebuchet();
        physim_launcher_summary summary;
        design.arm_centre = 0.1;
        memcpy((char *)&design + faults[i].offset, &faults[i].value, sizeof(double));
        assert_refused(physim_launcher_batch_trebuchet(rig, &design, sizeof design, 1, &summary,
                                                       sizeof summary, NULL, &error),
                       &error, faults[i].field);
    }
    physim_launcher_rig_destroy(rig);

    physim_launcher_launch *launch = launch_of(&ball);
    physim_launcher_trebuchet_report report;
    assert_refused(physim_launcher_get_trebuchet_report(launch, &report, sizeof report, &error),
                   &error, "launch");
    physim_launcher_launch_destroy(launch);
}

TEST(close_events_reversals_and_grazes_keep_the_invariants)
{
    const uint32_t seeds[] = {
        60839,   360031, 843941, /* a touch and a stall within one step */
        212868,  108120,         /* an arm that reverses against friction */
        605452,  694519, 880149, /* a ball that grazes the sling's reach, or the ground */
        1156913,                 /* a sling that is slack for part of a step */
        161757,                  /* a machine that only creeps */
    };
    physim_launcher_launch *launch = empty_launch();
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        random_stream random = random_open(seeds[i], 0);
        scene ball = default_scene();
        physim_launcher_trebuchet design = wild_trebuchet(&random, &ball.def);
        physim_launcher_rig *rig = rig_of(&ball);
        assert_ok(physim_launcher_simulate_trebuchet(launch, rig, &design, NULL));
        physim_launcher_rig_destroy(rig);
        const char *fault = trebuchet_fault(launch, &design, ball.def.ball_radius);
        assert_string_equal(fault ? fault : "", "");
        assert_int_not_equal(summary_in(launch).outcome, PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT);
    }
    physim_launcher_launch_destroy(launch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shots_match_the_reference),
        cmocka_unit_test(the_sling_slides_lifts_and_lets_go_at_its_angle),
        cmocka_unit_test(a_fixed_counterweight_swings_as_a_pendulum),
        cmocka_unit_test(the_loads_account_for_the_momentum),
        cmocka_unit_test(an_early_release_goes_backward),
        cmocka_unit_test(the_empty_machine_is_the_same_in_any_order_and_stops_at_the_ground),
        cmocka_unit_test(wild_machines_keep_their_invariants_singly_and_in_a_batch),
        cmocka_unit_test(impossible_machines_are_refused),
        cmocka_unit_test(close_events_reversals_and_grazes_keep_the_invariants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
