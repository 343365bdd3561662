#include "launcher/fixture.h"

static scene scene_above_floor(uint64_t seed, uint32_t index)
{
    random_stream random = random_open(seed, index);
    scene given = wild_scene(&random);
    given.def.pivot_height += 1.0;
    given.swing.time_limit = fmin(given.swing.time_limit, 5.0);
    return given;
}

static bool has_event_near(const physim_launcher_launch *launch, double time, double margin)
{
    physim_launcher_event events[64];
    size_t count = 0;
    assert_ok(physim_launcher_get_events(launch, events, sizeof *events, 64, &count, NULL));
    for (size_t i = 0; i < count && i < 64; i++)
        if (fabs(events[i].time - time) < margin)
            return true;
    return false;
}

TEST(velocities_are_the_rates_of_positions_and_orientations)
{
    const double step = 1e-6;
    for (uint32_t i = 0; i < 300; i++) {
        scene given = scene_above_floor(6, i);
        physim_launcher_launch *launch = launch_of(&given);
        double duration = summary_in(launch).duration;
        for (int k = 1; k < 12 && duration > 0.001; k++) {
            double time = duration * square(k / 12.0);
            if (has_event_near(launch, time, 2 * step))
                continue;
            physim_launcher_state before = state_in(launch, time - step);
            physim_launcher_state now = state_in(launch, time);
            physim_launcher_state after = state_in(launch, time + step);
            vec3 moved = vec3_sub(after.pose.position, before.pose.position);
            quat turned =
                quat_multiply(after.pose.orientation, quat_inverse(before.pose.orientation));
            assert_vec3_near(vec3_scale(0.5 / step, moved), now.pose.velocity, 2e-3);
            assert_vec3_near(vec3_scale(1.0 / step, quat_vector(turned)), now.pose.spin, 2e-2);
            assert_near((after.arm_angle - before.arm_angle) * 0.5 / step, now.arm_speed, 2e-3);
        }
        physim_launcher_launch_destroy(launch);
    }
}

TEST(playback_is_seamless_and_ends_on_the_summary)
{
    for (uint32_t i = 0; i < 300; i++) {
        scene given = scene_above_floor(7, i);
        physim_launcher_launch *launch = launch_of(&given);
        physim_launcher_summary summary = summary_in(launch);
        const double times[] = {-1.0, summary.swing_time - 1e-9, summary.swing_time + 1e-9,
                                summary.duration - 1e-9, INFINITY};
        physim_launcher_state states[5];
        assert_ok(physim_launcher_sample_many(launch, times, 5, states, sizeof *states, NULL));
        assert_near(states[0].arm_angle, given.swing.start_angle, 1e-15);
        assert_vec3_near(states[1].pose.position, states[2].pose.position, 1e-6);
        assert_near(states[1].pose.orientation.w, states[2].pose.orientation.w, 1e-6);
        assert_vec3_near(states[3].pose.position, summary.position, 1e-6);
        assert_memory_equal(&states[4].pose.position, &summary.position, sizeof(vec3));
        assert_memory_equal(&states[4].pose.velocity, &summary.velocity, sizeof(vec3));
        assert_int_equal(states[4].phase == PHYSIM_LAUNCHER_PHASE_LANDED,
                         summary.outcome <= PHYSIM_LAUNCHER_OUTCOME_TOO_LOW);
        physim_launcher_launch_destroy(launch);
    }
}

TEST(the_brake_stops_the_arm_unless_the_floor_does)
{
    scene given = default_scene();
    physim_launcher_launch *launch = launch_of(&given);
    assert_near(state_in(launch, INFINITY).arm_angle, given.swing.release_angle + 1.0, 1e-15);
    assert_near(state_in(launch, summary_in(launch).swing_time + 0.05).arm_speed, 10.0, 1e-12);
    physim_launcher_launch_destroy(launch);

    given.def.pivot_height = 0.15;
    for (int brake = 0; brake < 2; brake++) {
        given.swing.brake_angle = 6.0 * brake;
        launch = launch_of(&given);
        physim_launcher_state end = state_in(launch, INFINITY);
        assert_near(0.15 + 0.17 * cos(end.arm_angle) - 0.0075 * sin(end.arm_angle), 0.0, 1e-9);
        assert_true(end.arm_speed == 0.0);
        physim_launcher_launch_destroy(launch);
    }
}

TEST(a_coasting_arm_is_a_pendulum)
{
    scene given = default_scene();
    given.def.air_density = given.def.ball_ahead = 0.0;
    given.swing.brake_angle = 0.0;
    given.swing.max_speed = 2.0;
    given.swing.landing_height = -100.0;
    physim_launcher_rig_properties rig = properties_of(&given);
    physim_launcher_launch *launch = launch_of(&given);
    double weight = rig.arm_mass * 9.81 * 0.07;
    double energy = 0.5 * rig.arm_inertia * 4.0 + weight * cos(given.swing.release_angle);
    int reversals = 0;
    for (int i = 10; i < 45; i++) {
        physim_launcher_state now = state_in(launch, 0.1 * i);
        assert_relative(0.5 * rig.arm_inertia * square(now.arm_speed) + weight * cos(now.arm_angle),
                        energy, 1e-5);
        reversals += now.arm_speed * state_in(launch, 0.1 * (i + 1)).arm_speed < 0.0;
    }
    assert_in_range(reversals, 5, 8);
    physim_launcher_launch_destroy(launch);

    given.def.bearing_friction = 0.3 * weight;
    launch = launch_of(&given);
    assert_true(state_in(launch, INFINITY).arm_speed == 0.0);
    assert_between(sin(state_in(launch, INFINITY).arm_angle), -0.3, 0.3);
    physim_launcher_launch_destroy(launch);
}

TEST(bad_readings_are_refused)
{
    physim_error error;
    physim_launcher_state states[2];
    physim_launcher_launch *launch = empty_launch();
    assert_refused(physim_launcher_sample(launch, 0.0, states, sizeof *states, &error), &error,
                   "launch");
    physim_launcher_launch_destroy(launch);
    physim_launcher_launch_destroy(NULL);

    scene given = default_scene();
    launch = launch_of(&given);
    const double times[] = {0.1, NAN};
    size_t count;
    assert_refused(physim_launcher_sample(launch, NAN, states, sizeof *states, &error), &error,
                   "time");
    assert_refused(physim_launcher_sample_many(launch, times, 2, states, sizeof *states, &error),
                   &error, "times[1]");
    assert_refused(physim_launcher_get_events(launch, NULL, 64, 1, &count, &error), &error,
                   "events");
    assert_refused(physim_launcher_get_summary(launch, NULL, 8, &error), &error, "summary");
    assert_refused(physim_launcher_get_loads(launch, NULL, 8, &error), &error, "loads");
    assert_refused(physim_launcher_get_energy(launch, NULL, 8, &error), &error, "energy");
    physim_launcher_launch_destroy(launch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(velocities_are_the_rates_of_positions_and_orientations),
        cmocka_unit_test(playback_is_seamless_and_ends_on_the_summary),
        cmocka_unit_test(the_brake_stops_the_arm_unless_the_floor_does),
        cmocka_unit_test(a_coasting_arm_is_a_pendulum),
        cmocka_unit_test(bad_readings_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
