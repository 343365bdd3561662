#include "launcher/fixture.h"
#include "launcher/reference.h"

static physim_launcher_toss toss_at(vec3 position, vec3 velocity)
{
    physim_launcher_toss toss;
    physim_launcher_toss_init(&toss, sizeof toss);
    toss.position = position;
    toss.velocity = velocity;
    return toss;
}

static physim_launcher_launch *launch_of_toss(const scene *given, const physim_launcher_toss *toss)
{
    physim_launcher_rig *rig = rig_of(given);
    physim_launcher_launch *launch = empty_launch();
    assert_ok(physim_launcher_simulate_toss(launch, rig, toss, NULL));
    physim_launcher_rig_destroy(rig);
    return launch;
}

static physim_launcher_summary summary_of_toss(const scene *given, const physim_launcher_toss *toss)
{
    physim_launcher_launch *launch = launch_of_toss(given, toss);
    physim_launcher_summary summary = summary_in(launch);
    physim_launcher_launch_destroy(launch);
    return summary;
}

/* A ball whose drag is `k` v² per unit of mass. */
static scene scene_with_drag(double k)
{
    scene given = default_scene();
    given.def.ball_mass = 0.5 * 1.225 * 0.47 * PI * square(given.def.ball_radius) / k;
    return given;
}

static physim_launcher_summary textbook_throw(double degrees)
{
    scene given = scene_with_drag(0.000625 * 9.81);
    physim_launcher_toss toss = toss_at((vec3){0.0, 0.0, given.def.ball_radius},
                                        vec3_scale(40.0, vec3_from_angles(0.0, degrees * DEGREE)));
    return summary_of_toss(&given, &toss);
}

TEST(the_textbook_throw)
{
    assert_near(textbook_throw(45.0).range, 96.0672, 5e-5);
    assert_near(textbook_throw(45.0).flight_time, 4.9122, 5e-5);
    assert_near(textbook_throw(45.0).launch_angle, 45 * DEGREE, 1e-15);
    assert_true(textbook_throw(40.978).range > textbook_throw(40.968).range);
    assert_true(textbook_throw(40.978).range > textbook_throw(40.988).range);
}

TEST(a_vertical_throw_has_a_closed_form)
{
    const double k = 0.1;
    scene given = scene_with_drag(k);
    physim_launcher_toss toss =
        toss_at((vec3){0.0, 0.0, given.def.ball_radius}, (vec3){0.0, 0.0, 20.0});
    physim_launcher_summary summary = summary_of_toss(&given, &toss);
    double terminal = sqrt(9.81 / k);
    double ratio = 20.0 / terminal;
    assert_relative(summary.apex.z - toss.position.z, log(1 + square(ratio)) / (2 * k), 3e-6);
    assert_relative(summary.apex_time, atan(ratio) / (k * terminal), 3e-6);
    assert_relative(summary.impact_speed, 20.0 / sqrt(1 + square(ratio)), 3e-6);
    assert_near(summary.impact_angle, 0.5 * PI, 1e-15);
}

static void assert_follows_reference(const scene *given, const physim_launcher_toss *toss,
                                     double tolerance)
{
    physim_launcher_rig *rig = rig_of(given);
    physim_launcher_launch *launch = launch_of_toss(given, toss);
    physim_launcher_summary summary = summary_in(launch);
    double scale =
        vec3_length(vec3_sub(summary.landing, toss->position)) + summary.apex.z - toss->position.z;
    assert_vec3_near(summary.landing, reference_flight(rig, toss, summary.flight_time, 2000),
                     tolerance * scale);
    double time = 0.6 * summary.flight_time;
    assert_vec3_near(state_in(launch, time).pose.position, reference_flight(rig, toss, time, 1000),
                     tolerance * scale);
    physim_launcher_launch_destroy(launch);
    physim_launcher_rig_destroy(rig);
}

TEST(plain_flights_agree_with_the_reference)
{
    for (uint32_t i = 0; i < 400; i++) {
        random_stream random = random_open(4, i);
        scene given = scene_with_drag(exp(random_between(&random, -7.0, -1.0)));
        double height = exp(random_between(&random, -4.5, 4.0));
        physim_launcher_toss toss =
            toss_at((vec3){1.0, 2.0, height}, random_vec3(&random, i % 2 ? 40.0 : 4.0));
        toss.wind = vec3_from_xy(vec3_xy(random_vec3(&random, 5.0)), 0.0);
        assert_follows_reference(&given, &toss, 2e-7);
    }
}

TEST(spinning_balls_in_wind_agree_with_the_reference)
{
    for (uint32_t i = 0; i < 200; i++) {
        random_stream random = random_open(5, i);
        scene given = default_scene();
        assert_ok(physim_launcher_rig_def_set_ball(&given.def, i % 5, NULL));
        physim_launcher_toss toss = toss_at((vec3){0.0, 0.0, 2.0}, random_vec3(&random, 25.0));
        toss.wind = random_vec3(&random, 3.0);
        toss.spin = random_vec3(&random, 200.0);
        assert_follows_reference(&given, &toss, 2e-5);
    }
}

TEST(backspin_lifts_and_sidespin_curves)
{
    scene given = preset_scene(PHYSIM_LAUNCHER_RIG_ROBOT);
    physim_launcher_summary plain = summary_of(&given);
    given.swing.spin = (vec3){0.0, -200.0, 0.0};
    assert_true(summary_of(&given).apex.z > plain.apex.z + 0.1);
    given.swing.spin = (vec3){0.0, 0.0, 200.0};
    assert_true(summary_of(&given).landing.y > 0.1);
}

TEST(heading_turns_and_a_platform_carries_the_whole_throw)
{
    scene given = preset_scene(PHYSIM_LAUNCHER_RIG_ROBOT);
    given.swing.spin = (vec3){30.0, -100.0, 50.0};
    physim_launcher_summary still = summary_of(&given);
    given.swing.heading = 0.5 * PI;
    given.swing.platform_velocity = (vec2){3.0, -1.0};
    given.swing.wind = (vec3){3.0, -1.0, 0.0};
    vec3 turned = {-still.landing.y, still.landing.x, still.landing.z};
    assert_vec3_near(summary_of(&given).landing,
                     vec3_add_scaled(turned, still.duration, given.swing.wind), 3e-5);
}

TEST(a_landing_height_is_met_on_the_way_down_or_not_at_all)
{
    for (int stepped = 0; stepped < 2; stepped++) {
        scene given = default_scene();
        given.def.ball_lift = stepped ? 1e-30 : 0.0;
        physim_launcher_summary floor = summary_of(&given);
        given.swing.landing_height = floor.apex.z - given.def.ball_radius - 1e-6;
        physim_launcher_summary high = summary_of(&given);
        assert_int_equal(high.outcome, PHYSIM_LAUNCHER_OUTCOME_LANDED);
        assert_near(high.duration - floor.apex_time, sqrt(2e-6 / 9.81), 1e-6);

        given.swing.landing_height += 2e-6;
        assert_int_equal(summary_of(&given).outcome, PHYSIM_LAUNCHER_OUTCOME_TOO_LOW);
        assert_vec3_near(summary_of(&given).landing, floor.landing, 0.0);
        given.swing.landing_height = -5000.0;
        given.swing.time_limit = 1000.0;
        assert_near(summary_of(&given).landing.z, -5000.0 + given.def.ball_radius, 1e-9);
    }
}

TEST(bounces_lose_height_and_friction_leaves_the_ball_rolling)
{
    scene given = default_scene();
    given.def.air_density = 0.0;
    double radius = given.def.ball_radius;
    physim_launcher_toss toss = toss_at((vec3){0.0, 0.0, 1.0 + radius}, (vec3){1.4, 0.0, 0.0});
    toss.bounces = PHYSIM_LAUNCHER_MAX_BOUNCES;
    toss.rolling_resistance = 0.0;
    physim_launcher_launch *launch = launch_of_toss(&given, &toss);
    physim_launcher_event events[3];
    size_t count = 0;
    assert_ok(physim_launcher_get_events(launch, events, sizeof *events, 3, &count, NULL));
    assert_in_range(count, 15, 25);
    assert_int_equal(events[1].kind, PHYSIM_LAUNCHER_EVENT_BOUNCE);
    assert_near(events[2].position.z - radius, square(0.6), 1e-9);

    physim_launcher_state end = state_in(launch, 2.0);
    assert_int_equal(end.phase, PHYSIM_LAUNCHER_PHASE_ROLLING);
    assert_near(end.pose.velocity.x, 1.0, 1e-12);
    assert_near(end.pose.spin.y * radius, 1.0, 1e-12);
    assert_int_equal(summary_in(launch).outcome, PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT);
    assert_near(summary_in(launch).range, 1.4 * sqrt(2 / 9.81), 1e-9);
    physim_launcher_launch_destroy(launch);
}

TEST(a_bowled_ball_slides_and_then_rolls_to_rest)
{
    scene given = default_scene();
    given.def.air_density = 0.0;
    double radius = given.def.ball_radius;
    physim_launcher_toss toss = toss_at((vec3){0.0, 0.0, radius}, (vec3){0.0, 2.8, 0.0});
    toss.bounces = 1;
    physim_launcher_launch *launch = launch_of_toss(&given, &toss);
    double slide = 0.8 / (0.3 * 9.81);
    double roll = 2.0 / (0.05 * 9.81);
    physim_launcher_summary summary = summary_in(launch);
    assert_int_equal(summary.outcome, PHYSIM_LAUNCHER_OUTCOME_LANDED);
    assert_relative(summary.duration, slide + roll, 1e-12);
    assert_vec3_near(summary.position, ((vec3){0.0, 2.4 * slide + roll, radius}), 1e-12);
    assert_vec3_near(summary.velocity, (vec3){0}, 0.0);
    assert_vec3_near(state_in(launch, slide).pose.spin, ((vec3){-2.0 / radius, 0.0, 0.0}), 1e-9);
    assert_near(state_in(launch, INFINITY).pose.orientation.x, -sin(0.5 * (slide + roll) / radius),
                1e-9);
    assert_int_equal(state_in(launch, INFINITY).phase, PHYSIM_LAUNCHER_PHASE_LANDED);
    physim_launcher_event events[3];
    assert_ok(physim_launcher_get_events(launch, events, sizeof *events, 3, NULL, NULL));
    assert_int_equal(events[1].kind, PHYSIM_LAUNCHER_EVENT_LANDING);
    assert_int_equal(events[2].kind, PHYSIM_LAUNCHER_EVENT_REST);
    physim_launcher_launch_destroy(launch);
}

TEST(every_ball_comes_to_rest_and_the_air_slows_its_rolling)
{
    for (uint32_t ball = 0; ball <= PHYSIM_LAUNCHER_BALL_SOCCER; ball++) {
        scene given = preset_scene(PHYSIM_LAUNCHER_RIG_ROBOT);
        assert_ok(physim_launcher_rig_def_set_ball(&given.def, ball, NULL));
        given.swing.bounces = PHYSIM_LAUNCHER_MAX_BOUNCES;
        physim_launcher_launch *launch = launch_of(&given);
        physim_launcher_summary summary = summary_in(launch);
        assert_vec3_near(summary.velocity, (vec3){0}, 0.0);
        physim_launcher_energy energy = energy_of(&given);
        assert_between(flight_imbalance(&energy), 0.0, 1e-6);

        physim_launcher_state state = state_in(launch, summary.duration - 0.5);
        assert_int_equal(state.phase, PHYSIM_LAUNCHER_PHASE_ROLLING);
        double drag = 0.5 * 1.225 * PI * square(given.def.ball_radius) * given.def.ball_drag /
                      (properties_of(&given).ball_mass * (1 + given.def.ball_inertia));
        double speed = state.pose.velocity.x;
        assert_relative(summary.position.x - state.pose.position.x,
                        log(1 + drag * square(speed) / (0.05 * 9.81)) / (2 * drag), 1e-6);
        physim_launcher_launch_destroy(launch);
    }
}

TEST(an_updraught_can_turn_a_falling_ball)
{
    scene given = scene_with_drag(0.1);
    physim_launcher_toss toss = toss_at((vec3){0.0, 0.0, 5.0}, (vec3){1.0, 0.0, -2.0});
    toss.wind.z = 15.0;
    toss.time_limit = 20.0;
    physim_launcher_summary summary = summary_of_toss(&given, &toss);
    assert_int_equal(summary.outcome, PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT);
    assert_near(summary.velocity.z, 15.0 - sqrt(98.1), 1e-5);
    assert_true(summary.apex.z == summary.position.z);
}

TEST(without_gravity_the_ball_flies_until_the_time_limit)
{
    scene given = scene_with_drag(0.1);
    given.def.gravity = 0.0;
    physim_launcher_toss toss = toss_at((vec3){0.0, 0.0, 1.0}, (vec3){10.0, 0.0, 0.0});
    physim_launcher_summary summary = summary_of_toss(&given, &toss);
    assert_int_equal(summary.outcome, PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT);
    assert_relative(summary.range, log(1 + 60.0) / 0.1, 1e-5);
}

TEST(strong_lift_curls_a_throw_near_its_spin_axis_into_a_helix)
{
    scene given = scene_with_drag(0.5);
    given.def.ball_drag = given.def.gravity = 0.0;
    given.def.ball_lift = 2.0;
    physim_launcher_toss toss = toss_at((vec3){0.0, 0.0, 1.0}, (vec3){0.01, 0.0, 20.0});
    toss.spin.z = 10.0 / given.def.ball_radius;
    toss.time_limit = 2.0;
    double airspeed = vec3_length(toss.velocity);
    double turn = 2.0 * (0.5 / 0.47) * 2.0 * 10.0 * airspeed / (airspeed + 20.0);
    assert_vec3_near(summary_of_toss(&given, &toss).velocity,
                     ((vec3){0.01 * cos(turn), 0.01 * sin(turn), 20.0}), 2e-5);
}

TEST(a_spin_decays_over_the_path_however_weak_the_other_forces_are)
{
    scene given = scene_with_drag(4.7);
    given.def.ball_drag = given.def.gravity = 0.0;
    given.def.ball_spin_decay = 1.0;
    physim_launcher_toss toss = toss_at((vec3){0.0, 0.0, 1.0}, (vec3){100.0, 0.0, 0.0});
    toss.spin.y = 1000.0;
    physim_launcher_launch *launch = launch_of_toss(&given, &toss);
    assert_int_equal(summary_in(launch).outcome, PHYSIM_LAUNCHER_OUTCOME_TIME_LIMIT);
    assert_relative(state_in(launch, 0.003).pose.spin.y, 1000.0 * exp(-3.0), 1e-5);
    assert_near(state_in(launch, INFINITY).pose.spin.y, 0.0, 1e-6);
    physim_launcher_launch_destroy(launch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_textbook_throw),
        cmocka_unit_test(a_vertical_throw_has_a_closed_form),
        cmocka_unit_test(plain_flights_agree_with_the_reference),
        cmocka_unit_test(spinning_balls_in_wind_agree_with_the_reference),
        cmocka_unit_test(backspin_lifts_and_sidespin_curves),
        cmocka_unit_test(heading_turns_and_a_platform_carries_the_whole_throw),
        cmocka_unit_test(a_landing_height_is_met_on_the_way_down_or_not_at_all),
        cmocka_unit_test(bounces_lose_height_and_friction_leaves_the_ball_rolling),
        cmocka_unit_test(a_bowled_ball_slides_and_then_rolls_to_rest),
        cmocka_unit_test(every_ball_comes_to_rest_and_the_air_slows_its_rolling),
        cmocka_unit_test(an_updraught_can_turn_a_falling_ball),
        cmocka_unit_test(without_gravity_the_ball_flies_until_the_time_limit),
        cmocka_unit_test(strong_lift_curls_a_throw_near_its_spin_axis_into_a_helix),
        cmocka_unit_test(a_spin_decays_over_the_path_however_weak_the_other_forces_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
