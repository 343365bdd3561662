#include "launcher/fixture.h"

static physim_launcher_target target_of(uint32_t goal, uint32_t vary, vec3 position)
{
    physim_launcher_target target;
    physim_launcher_target_init(&target, sizeof target);
    target.goal = goal;
    target.vary = vary;
    target.position = position;
    return target;
}

static physim_launcher_target target_ahead(uint32_t goal, double distance)
{
    return target_of(goal, PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE, (vec3){distance, 0.0, 0.0});
}

static physim_status aim(scene *given, const physim_launcher_target *target,
                         physim_search_report *report, physim_error *error)
{
    physim_launcher_rig *rig = rig_of(given);
    physim_status status =
        physim_launcher_aim(rig, &given->swing, target, report, sizeof *report, NULL, error);
    physim_launcher_rig_destroy(rig);
    return status;
}

static physim_launcher_summary assert_hits(scene *given, const physim_launcher_target *target)
{
    assert_ok(aim(given, target, NULL, NULL));
    physim_launcher_summary summary = summary_of(given);
    vec3 expected = vec3_add_scaled(target->position, summary.swing_time + summary.flight_time,
                                    vec3_from_xy(target->velocity, 0.0));
    expected.z += given->def.ball_radius;
    assert_vec3_near(summary.landing, expected, 1e-4);
    return summary;
}

TEST(the_longest_throw_is_the_known_one)
{
    scene given = default_scene();
    physim_launcher_target target = target_ahead(PHYSIM_LAUNCHER_GOAL_LONGEST, 0.0);
    assert_ok(aim(&given, &target, NULL, NULL));
    assert_near(given.swing.release_angle / DEGREE, -35.9, 0.05);
    assert_near(summary_of(&given).range, 1.504, 0.0005);

    target.position.z = 2.0;
    assert_int_equal(aim(&given, &target, NULL, NULL), PHYSIM_UNREACHABLE);
    assert_between(summary_of(&given).launch_angle / DEGREE, 60.0, 90.0);
}

TEST(both_arcs_are_found_right_up_to_the_longest_range)
{
    scene given = default_scene();
    physim_launcher_target target = target_ahead(PHYSIM_LAUNCHER_GOAL_LONGEST, 0.0);
    assert_ok(aim(&given, &target, NULL, NULL));
    physim_launcher_summary longest = summary_of(&given);
    for (int digits = 0; digits < 8; digits++) {
        double shortfall = pow(10.0, -digits);
        target = target_ahead(PHYSIM_LAUNCHER_GOAL_LOW_ARC, longest.range - shortfall);
        double low = assert_hits(&given, &target).launch_angle;
        target.goal = PHYSIM_LAUNCHER_GOAL_HIGH_ARC;
        double high = assert_hits(&given, &target).launch_angle;
        assert_true(digits > 3 || (low < longest.launch_angle && longest.launch_angle < high));
    }

    physim_search_report report;
    physim_error error;
    target = target_ahead(PHYSIM_LAUNCHER_GOAL_HIT, 2.0);
    assert_int_equal(aim(&given, &target, &report, &error), PHYSIM_UNREACHABLE);
    assert_string_equal(error.field, "target.position");
    assert_near(report.residual, 2.0 - longest.range, 1e-7);
    assert_near(summary_of(&given).range, longest.range, 1e-7);
}

/* Makes a target where the scene lands, in whatever wind and on whatever platform. */
static bool make_reachable(scene *given, random_stream *random, physim_launcher_target *target)
{
    vary_flight(given, random);
    given->def.gravity = 9.81;
    given->def.pivot_height += 0.2;
    given->swing.time_limit = 60.0;
    physim_launcher_summary summary = summary_of(given);
    if (one_in(random, 2))
        target->velocity = vec3_xy(random_vec3(random, 2.0));
    target->position =
        vec3_from_xy(vec2_add_scaled(vec3_xy(summary.landing),
                                     -summary.swing_time - summary.flight_time, target->velocity),
                     given->swing.landing_height);
    return summary.outcome == PHYSIM_LAUNCHER_OUTCOME_LANDED;
}

static void assert_round_trip(uint32_t seed, uint32_t goal)
{
    random_stream random = random_open(12, seed);
    scene given = plain_scene(&random);
    uint32_t field = 1U << seed % 5;
    if (field != PHYSIM_LAUNCHER_VARY_TORQUE && field != PHYSIM_LAUNCHER_VARY_MAX_SPEED)
        vary_drive(&given, &random, seed % 3);
    given.swing.throttle = random_between(&random, 0.7, 1.0);
    physim_launcher_target target =
        target_of(goal, field | PHYSIM_LAUNCHER_VARY_HEADING, (vec3){0});
    if (!make_reachable(&given, &random, &target))
        return;
    double *const fields[] = {&given.swing.release_angle, &given.swing.start_angle,
                              &given.swing.torque, &given.swing.max_speed, &given.swing.throttle};
    *fields[seed % 5] *= random_between(&random, 0.8, 1.0);
    assert_hits(&given, &target);
}

TEST(round_trips_hit_whichever_field_varies)
{
    for (uint32_t seed = 0; seed < 1500; seed++)
        assert_round_trip(seed, seed % 3);
}

/* Springs that barely finish the swing, and light balls that the air takes farther than the arm. */
TEST(feeble_and_windblown_throws_hit)
{
    static const uint32_t seeds[] = {4439,  7327,  9007,  12847, 13190, 14243,  19955,  23210,
                                     24266, 26960, 28013, 28392, 28745, 32459,  35513,  42545,
                                     46610, 54350, 56282, 57859, 58342, 347876, 1141911};
    for (size_t i = 0; i < 3 * (sizeof seeds / sizeof *seeds); i++)
        assert_round_trip(seeds[i / 3], (uint32_t)(i % 3));
}

TEST(a_backward_throw_turns_its_back_on_the_target)
{
    scene given = default_scene();
    given.swing.start_angle = 135.0 * DEGREE;
    given.swing.release_angle = 45.0 * DEGREE;
    physim_launcher_target target = target_of(
        PHYSIM_LAUNCHER_GOAL_HIT, PHYSIM_LAUNCHER_VARY_MAX_SPEED | PHYSIM_LAUNCHER_VARY_HEADING,
        (vec3){2.0, 0.0, 0.0});
    assert_hits(&given, &target);
    assert_near(fabs(given.swing.heading), PI, 1e-4);
}

TEST(an_ordinary_aim_takes_few_simulations)
{
    uint32_t simulations = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        random_stream random = random_open(13, seed);
        scene given = preset_scene(PHYSIM_LAUNCHER_RIG_ROBOT);
        given.swing.release_angle = random_between(&random, -1.2, -0.3);
        given.swing.wind = vec3_from_xy(vec3_xy(random_vec3(&random, 5.0)), 0.0);
        given.swing.spin = random_vec3(&random, 60.0);
        physim_launcher_target target =
            target_of(PHYSIM_LAUNCHER_GOAL_HIT,
                      PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE | PHYSIM_LAUNCHER_VARY_HEADING,
                      vec3_from_xy(vec3_xy(summary_of(&given).landing), 0.0));
        given.swing.release_angle = -45.0 * DEGREE;
        physim_search_report report;
        assert_ok(aim(&given, &target, &report, NULL));
        simulations += report.simulations;
    }
    assert_between(simulations, 100, 600);
}

TEST(an_underhand_swing_stays_underhand)
{
    scene given = default_scene();
    given.swing.start_angle = -2.0;
    given.swing.release_angle = -3.0;
    physim_launcher_target target = target_ahead(PHYSIM_LAUNCHER_GOAL_HIGH_ARC, 1.0);
    assert_true(assert_hits(&given, &target).arm_speed < 0.0);
}

TEST(the_forgiving_throw_is_the_least_sensitive)
{
    double slopes[3];
    for (uint32_t i = 0; i < 3; i++) {
        scene given = default_scene();
        physim_launcher_target target = target_ahead(PHYSIM_LAUNCHER_GOAL_LOW_ARC + i, 1.2);
        assert_hits(&given, &target);
        given.swing.release_angle += 1e-3;
        slopes[i] = fabs(summary_of(&given).range - 1.2) / 1e-3;
    }
    assert_near(slopes[2], fmin(slopes[0], slopes[1]), 0.02);

    scene given = default_scene();
    physim_launcher_target target = target_of(
        PHYSIM_LAUNCHER_GOAL_FORGIVING, PHYSIM_LAUNCHER_VARY_MAX_SPEED, (vec3){2.5, 0.0, 0.5});
    assert_hits(&given, &target);
    given.swing.release_angle += 1e-3;
    assert_near(summary_of(&given).range, 2.5, 6e-5);
}

TEST(a_target_short_of_every_longest_throw_still_gets_the_more_forgiving_arc)
{
    scene by_angle = default_scene();
    physim_launcher_target target = target_ahead(PHYSIM_LAUNCHER_GOAL_FORGIVING, 0.8);
    assert_hits(&by_angle, &target);

    scene by_speed = default_scene();
    target.vary = PHYSIM_LAUNCHER_VARY_MAX_SPEED;
    target.lowest = 18.0;
    target.highest = 25.0;
    assert_hits(&by_speed, &target);
    assert_true(by_speed.swing.max_speed == by_angle.swing.max_speed);
    assert_near(by_speed.swing.release_angle, by_angle.swing.release_angle, 1e-3);
}

TEST(limits_are_kept)
{
    scene given = default_scene();
    physim_launcher_target target =
        target_of(PHYSIM_LAUNCHER_GOAL_HIT, PHYSIM_LAUNCHER_VARY_MAX_SPEED, (vec3){5.0, 0.0, 0.0});
    target.lowest = 5.0;
    target.highest = 25.0;
    assert_int_equal(aim(&given, &target, NULL, NULL), PHYSIM_UNREACHABLE);
    assert_true(given.swing.max_speed == 25.0);

    /* Most of the start angles here are below the floor. */
    given = preset_scene(PHYSIM_LAUNCHER_RIG_CATAPULT);
    given.def.pivot_height = 0.1;
    given.swing.start_angle = -1.5;
    target = target_of(PHYSIM_LAUNCHER_GOAL_HIGH_ARC, PHYSIM_LAUNCHER_VARY_START_ANGLE,
                       (vec3){0.8, 0.0, 0.0});
    assert_hits(&given, &target);
}

TEST(a_target_that_is_too_high_gets_the_nearest_apex)
{
    scene given = default_scene();
    physim_launcher_target target = target_of(
        PHYSIM_LAUNCHER_GOAL_HIT, PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE, (vec3){0.3, 0.0, 1.5});
    physim_search_report report;
    assert_int_equal(aim(&given, &target, &report, NULL), PHYSIM_UNREACHABLE);
    vec3 centre = {0.3, 0.0, 1.5 + given.def.ball_radius};
    for (int side = -1; side <= 1; side++) {
        scene nudged = given;
        nudged.swing.release_angle += 0.01 * side;
        double miss = vec3_length(vec3_sub(summary_of(&nudged).apex, centre));
        assert_between(miss - report.residual, -1e-12, side ? 0.01 : 1e-12);
    }
}

static int32_t cancel(void *user, double fraction)
{
    (void)user;
    return fraction >= 0.0;
}

TEST(a_search_stops_at_its_budget_or_when_cancelled)
{
    scene given = default_scene();
    physim_launcher_target target = target_ahead(PHYSIM_LAUNCHER_GOAL_HIT, 1.0);
    physim_search_report report;
    target.budget = 3;
    assert_int_equal(aim(&given, &target, &report, NULL), PHYSIM_BUDGET_SPENT);
    assert_int_equal(report.simulations, 3);
    assert_near(report.residual, fabs(summary_of(&given).range - 1.0), 1e-12);

    physim_runner runner;
    physim_runner_init(&runner, sizeof runner);
    runner.progress = cancel;
    physim_launcher_rig *rig = rig_of(&given);
    target.goal = PHYSIM_LAUNCHER_GOAL_LONGEST;
    assert_int_equal(physim_launcher_aim(rig, &given.swing, &target, NULL, 0, &runner, NULL),
                     PHYSIM_CANCELLED);
    physim_launcher_rig_destroy(rig);
}

TEST(a_bad_target_is_refused)
{
    physim_error error;
    scene given = preset_scene(PHYSIM_LAUNCHER_RIG_ROBOT);
    physim_launcher_target target =
        target_of(0, PHYSIM_LAUNCHER_VARY_TORQUE, (vec3){3.0, 0.0, 0.0});
    assert_refused(aim(&given, &target, NULL, &error), &error, "target.vary");
    target.vary = PHYSIM_LAUNCHER_VARY_HEADING;
    assert_refused(aim(&given, &target, NULL, &error), &error, "target.vary");
    target.vary = PHYSIM_LAUNCHER_VARY_THROTTLE;
    target.lowest = 2.0;
    assert_refused(aim(&given, &target, NULL, &error), &error, "target.highest");
    target.highest = 3.0;
    assert_refused(aim(&given, &target, NULL, &error), &error, "target.lowest");
    assert_true(given.swing.throttle == 1.0);
}

TEST(slow_trials_spend_the_budget_sooner)
{
    /* A light, spinning ball takes a great many steps to fall this far. */
    scene given = default_scene();
    physim_launcher_rig_def_set_ball(&given.def, PHYSIM_LAUNCHER_BALL_TABLE_TENNIS, NULL);
    given.swing.spin.y = 300.0;
    given.swing.time_limit = 600.0;
    physim_launcher_target target =
        target_of(PHYSIM_LAUNCHER_GOAL_LONGEST,
                  PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE | PHYSIM_LAUNCHER_VARY_MAX_SPEED,
                  (vec3){0.0, 0.0, -1000.0});
    physim_search_report hurried, patient;
    scene again = given;
    assert_int_equal(aim(&given, &target, &hurried, NULL), PHYSIM_BUDGET_SPENT);
    target.budget *= 20;
    assert_int_equal(aim(&again, &target, &patient, NULL), PHYSIM_OK);
    assert_in_range(patient.simulations, hurried.simulations + 1, 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longest_throw_is_the_known_one),
        cmocka_unit_test(both_arcs_are_found_right_up_to_the_longest_range),
        cmocka_unit_test(round_trips_hit_whichever_field_varies),
        cmocka_unit_test(feeble_and_windblown_throws_hit),
        cmocka_unit_test(a_backward_throw_turns_its_back_on_the_target),
        cmocka_unit_test(an_ordinary_aim_takes_few_simulations),
        cmocka_unit_test(an_underhand_swing_stays_underhand),
        cmocka_unit_test(the_forgiving_throw_is_the_least_sensitive),
        cmocka_unit_test(a_target_short_of_every_longest_throw_still_gets_the_more_forgiving_arc),
        cmocka_unit_test(limits_are_kept),
        cmocka_unit_test(a_target_that_is_too_high_gets_the_nearest_apex),
        cmocka_unit_test(a_search_stops_at_its_budget_or_when_cancelled),
        cmocka_unit_test(a_bad_target_is_refused),
        cmocka_unit_test(slow_trials_spend_the_budget_sooner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
