#include "launcher/fixture.h"
#include "launcher/reference.h"

static void assert_events(const scene *given, const uint32_t *kinds, size_t expected)
{
    physim_launcher_launch *launch = launch_of(given);
    physim_launcher_event events[16];
    size_t count = 0;
    assert_ok(physim_launcher_get_events(launch, events, sizeof *events, 16, &count, NULL));
    assert_int_equal(count, expected);
    assert_int_equal(count, summary_in(launch).event_count);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(events[i].kind, kinds[i]);
        assert_vec3_near(events[i].position, state_in(launch, events[i].time).pose.position, 1e-7);
    }
    physim_launcher_launch_destroy(launch);
}

TEST(the_default_rig_lands_where_it_is_known_to)
{
    scene given = default_scene();
    assert_relative(summary_of(&given).landing.x, 1.4630361727, 1e-8);
    const uint32_t kinds[] = {PHYSIM_LAUNCHER_EVENT_LIMIT_REACHED, PHYSIM_LAUNCHER_EVENT_RELEASE,
                              PHYSIM_LAUNCHER_EVENT_APEX, PHYSIM_LAUNCHER_EVENT_LANDING};
    assert_events(&given, kinds, COUNT_OF(kinds));

    given.swing.max_speed = 6.28;
    given.swing.start_angle = -90 * DEGREE;
    given.swing.release_angle = 0.0;
    assert_relative(summary_of(&given).landing.x, 0.3780205917, 1e-8);
}

TEST(every_drive_agrees_with_the_reference)
{
    for (uint32_t i = 0; i < 100; i++) {
        random_stream random = random_open(2, i);
        scene given = plain_scene(&random);
        vary_drive(&given, &random, i % 5);
        given.swing.max_speed = 1e4;
        given.swing.throttle = random_between(&random, 0.7, 1.0);
        given.def.bearing_friction = 0.1 * scene_weight(&given.def);
        given.def.bearing_damping = i % 2 ? 0.01 * scene_weight(&given.def) : 0.0;
        physim_launcher_summary summary = summary_of(&given);
        if (summary.outcome != PHYSIM_LAUNCHER_OUTCOME_LANDED)
            continue;
        reference_release expected = reference_swing(&given, summary.swing_time / 8000);
        assert_relative(summary.swing_time, expected.time, 1e-6);
        assert_relative(summary.arm_speed, expected.speed, 1e-6);
    }
}

TEST(the_series_agrees_with_the_integrator)
{
    for (uint32_t i = 0; i < 2000; i++) {
        random_stream random = random_open(3, i);
        scene plain = plain_scene(&random);
        plain.swing.torque = scene_weight(&plain.def) * random_between(&random, 1.5, 4.0);
        plain.swing.start_angle = random_between(&random, -PI, PI);
        plain.swing.release_angle = plain.swing.start_angle + random_between(&random, -4.0, 4.0);
        scene stepped = plain;
        stepped.def.bearing_damping = 1e-30;
        physim_launcher_summary expected = summary_of(&stepped);
        physim_launcher_summary summary = summary_of(&plain);
        assert_relative(summary.swing_time, expected.swing_time, 1e-6);
        assert_relative(summary.arm_speed, expected.arm_speed, 1e-6);
    }
}

TEST(a_mirrored_swing_lands_mirrored)
{
    scene forward = preset_scene(PHYSIM_LAUNCHER_RIG_CATAPULT);
    scene backward = forward;
    backward.def.ball_ahead = -forward.def.ball_ahead;
    backward.swing.start_angle = -forward.swing.start_angle;
    backward.swing.release_angle = -forward.swing.release_angle;
    assert_relative(summary_of(&backward).landing.x, -summary_of(&forward).landing.x, 1e-12);

    scene underhand = default_scene();
    underhand.swing.start_angle = -120 * DEGREE;
    underhand.swing.release_angle = -220 * DEGREE;
    assert_between(summary_of(&underhand).landing.x, 1.0, 2.0);
}

TEST(a_delay_releases_further_on)
{
    scene late = default_scene();
    late.swing.release_delay = 0.01;
    scene further = default_scene();
    further.swing.release_angle += 0.01 * further.swing.max_speed;
    assert_near(summary_of(&late).arm_angle, further.swing.release_angle, 1e-12);
    assert_relative(summary_of(&late).range, summary_of(&further).range, 1e-7);
}

TEST(a_weak_drive_stalls_or_falls_short)
{
    scene given = default_scene();
    const uint32_t stall[] = {PHYSIM_LAUNCHER_EVENT_STALL};
    given.swing.torque = 0.05;
    assert_int_equal(summary_of(&given).outcome, PHYSIM_LAUNCHER_OUTCOME_STALLED);
    assert_true(summary_of(&given).duration == 0.0);
    assert_events(&given, stall, 1);

    /* From straight down it stops where the work done equals the weight lifted. */
    given.def.air_density = given.def.ball_ahead = 0.0;
    given.swing.start_angle = -PI;
    given.swing.torque = properties_of(&given).hold_torque / (0.5 * PI);
    physim_launcher_summary summary = summary_of(&given);
    assert_int_equal(summary.outcome, PHYSIM_LAUNCHER_OUTCOME_FELL_SHORT);
    assert_near(summary.arm_angle, -0.5 * PI, 1e-6);
    assert_events(&given, stall, 1);

    given.def.bearing_damping = 0.1;
    assert_near(summary_of(&given).arm_angle, -PI + asin(2 / PI), 1e-4);
    assert_int_equal(summary_of(&given).outcome, PHYSIM_LAUNCHER_OUTCOME_FELL_SHORT);
}

TEST(the_limit_holds_only_while_there_is_torque)
{
    scene given = default_scene();
    given.swing.start_angle = -PI;
    given.swing.release_angle = 2.5;
    given.swing.max_speed = 4.0;
    given.swing.torque = 0.95 * properties_of(&given).hold_torque;
    physim_launcher_summary summary = summary_of(&given);
    assert_int_equal(summary.outcome, PHYSIM_LAUNCHER_OUTCOME_LIMIT_LOST);
    assert_relative(summary.swing_time, reference_swing(&given, 1e-5).time, 1e-4);
    /* It is dragged below the limit on the way up, and overruns it on the way down. */
    const uint32_t kinds[] = {PHYSIM_LAUNCHER_EVENT_LIMIT_REACHED, PHYSIM_LAUNCHER_EVENT_LIMIT_LOST,
                              PHYSIM_LAUNCHER_EVENT_LIMIT_REACHED, PHYSIM_LAUNCHER_EVENT_LIMIT_LOST,
                              PHYSIM_LAUNCHER_EVENT_LIMIT_REACHED, PHYSIM_LAUNCHER_EVENT_RELEASE,
                              PHYSIM_LAUNCHER_EVENT_LANDING};
    assert_events(&given, kinds, COUNT_OF(kinds));
}

TEST(gravity_can_overrun_a_motor_into_its_reverse_current_limit)
{
    scene given = preset_scene(PHYSIM_LAUNCHER_RIG_ROBOT);
    given.def.ball_mass = 2.0;
    given.def.current_limit = 3.0;
    given.swing.throttle = 0.05;
    given.swing.start_angle = 0.5;
    given.swing.release_angle = 2.5;
    assert_relative(summary_of(&given).arm_speed, reference_swing(&given, 5e-5).speed, 1e-6);
}

TEST(a_low_pivot_strikes_the_floor)
{
    scene given = default_scene();
    given.def.pivot_height = 0.1;
    given.swing.start_angle = 0.0;
    given.swing.release_angle = PI;
    physim_launcher_summary summary = summary_of(&given);
    assert_int_equal(summary.outcome, PHYSIM_LAUNCHER_OUTCOME_STRUCK_FLOOR);
    assert_near(summary.position.z, given.def.ball_radius, 1e-12);

    /* With the ball trailing, the rod's corner is first. */
    given.swing.release_angle = -PI;
    double angle = summary_of(&given).arm_angle;
    assert_near(0.1 + 0.17 * cos(angle) + 0.0075 * sin(angle), 0.0, 1e-12);
}

TEST(limits_of_time_and_steps_are_reported)
{
    scene given = default_scene();
    given.swing.time_limit = 0.01;
    assert_int_equal(summary_of(&given).outcome, PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT);
    assert_true(summary_of(&given).duration == 0.01);

    given.swing.time_limit = 60.0;
    given.def.bearing_damping = 1000.0;
    physim_launcher_rig *rig = rig_of(&given);
    physim_launcher_launch *launch = empty_launch();
    assert_int_equal(physim_launcher_simulate(launch, rig, &given.swing, NULL),
                     PHYSIM_BUDGET_SPENT);
    assert_int_equal(summary_in(launch).outcome, PHYSIM_LAUNCHER_OUTCOME_UNFINISHED);
    physim_launcher_summary row;
    physim_error error;
    assert_int_equal(physim_launcher_batch(rig, &given.swing, sizeof given.swing, 1, &row,
                                           sizeof row, NULL, &error),
                     PHYSIM_BUDGET_SPENT);
    assert_non_null(strstr(error.message, "steps"));
    physim_launcher_launch_destroy(launch);
    physim_launcher_rig_destroy(rig);
}

TEST(a_bad_swing_changes_nothing)
{
    scene given = default_scene();
    given.def.pivot_height = 0.15;
    physim_launcher_rig *rig = rig_of(&given);
    physim_launcher_launch *launch = launch_of(&given);
    physim_launcher_summary before = summary_in(launch);
    physim_launcher_swing *swing = &given.swing;
    physim_error error;
    assert_refused(physim_launcher_simulate(NULL, rig, swing, &error), &error, "launch");
    assert_refused(physim_launcher_simulate(launch, NULL, swing, &error), &error, "rig");
    assert_refused(physim_launcher_simulate(launch, rig, NULL, &error), &error, "swing");
    assert_refused(physim_launcher_simulate_toss(launch, NULL, NULL, &error), &error, "rig");
    assert_refused(physim_launcher_simulate_toss(launch, rig, NULL, &error), &error, "toss");
    swing->start_angle = -PI;
    assert_refused(physim_launcher_simulate(launch, rig, swing, &error), &error,
                   "swing.start_angle");
    swing->start_angle = swing->release_angle;
    assert_refused(physim_launcher_simulate(launch, rig, swing, &error), &error,
                   "swing.release_angle");
    swing->wind.y = NAN;
    assert_refused(physim_launcher_simulate(launch, rig, swing, &error), &error, "swing.wind.y");
    physim_launcher_summary after = summary_in(launch);
    assert_memory_equal(&before, &after, sizeof before);
    physim_launcher_launch_destroy(launch);
    physim_launcher_rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_rig_lands_where_it_is_known_to),
        cmocka_unit_test(every_drive_agrees_with_the_reference),
        cmocka_unit_test(the_series_agrees_with_the_integrator),
        cmocka_unit_test(a_mirrored_swing_lands_mirrored),
        cmocka_unit_test(a_delay_releases_further_on),
        cmocka_unit_test(a_weak_drive_stalls_or_falls_short),
        cmocka_unit_test(the_limit_holds_only_while_there_is_torque),
        cmocka_unit_test(gravity_can_overrun_a_motor_into_its_reverse_current_limit),
        cmocka_unit_test(a_low_pivot_strikes_the_floor),
        cmocka_unit_test(limits_of_time_and_steps_are_reported),
        cmocka_unit_test(a_bad_swing_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
