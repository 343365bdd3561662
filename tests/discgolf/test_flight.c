#include "core/maths/quat.h"
#include "core/maths/random.h"
#include "discgolf/air/wind.h"
#include "discgolf/fixture.h"
#include "discgolf/reference.h"

static double uniform(double low, double high)
{
    static random_stream stream;
    return random_between(&stream, low, high);
}

TEST(without_air_a_disc_follows_a_parabola)
{
    for (int spinning = 0; spinning < 2; spinning++) {
        physim_discgolf_throw toss = backhand(20, 30, 10);
        toss.air_density = 0;
        toss.spin *= spinning;
        toss.stop_at = PHYSIM_DISCGOLF_STOP_AT_CENTRE_LANDING;
        physim_discgolf_summary summary = fly(flight, driver, NULL, toss);
        double time = (10 + sqrt(100 + 2 * 9.81 * 1.4)) / 9.81;
        assert_int_equal(summary.outcome, PHYSIM_DISCGOLF_OUTCOME_LANDED);
        assert_near(summary.flight_time, time, spinning ? 1e-9 : 1e-4);
        assert_near(summary.carry, sqrt(300) * summary.flight_time, 1e-9);
        assert_near(summary.apex.z, 1.4 + 100 / (2 * 9.81), spinning ? 1e-9 : 1e-3);
    }
}

TEST(flights_match_a_slow_solver)
{
    reference model = reference_driver();
    physim_discgolf_disc *disc = reference_disc(&model);
    for (int i = 0; i < 60; i++) {
        model.toss = varied_throw(uniform);
        physim_discgolf_summary summary = fly(flight, disc, NULL, model.toss);
        double time = i % 2 ? summary.duration : uniform(0, summary.duration);
        physim_discgolf_state want = reference_at(&model, AVERAGED_SIZE, state_at(flight, 0), time);
        assert_vec3_near(state_at(flight, time).pose.position, want.pose.position, 0.004);
        assert_vec3_near(state_at(flight, time).pose.velocity, want.pose.velocity, 0.01);
        assert_vec3_near(state_at(flight, time).axis, want.axis, 0.01);
    }
    physim_discgolf_disc_destroy(disc);
}

/* How far a throw is from the solution of Euler's equations, at its landing or a time limit. */
static double miss_from_rigid_body(physim_discgolf_throw toss)
{
    reference model = reference_driver();
    physim_discgolf_disc *disc = reference_disc(&model);
    model.toss = toss;
    physim_discgolf_summary summary = fly(flight, disc, NULL, toss);
    physim_discgolf_disc_destroy(disc);
    physim_discgolf_state want =
        reference_at(&model, RIGID_SIZE, state_at(flight, 0), summary.duration);
    return distance_between(summary.position, want.pose.position);
}

/* To 1% of the carry. The rigid body also has the damping of its precession. */
TEST(the_averaged_model_agrees_with_the_rigid_body_on_a_drive)
{
    assert_between(miss_from_rigid_body(backhand(25, 8, 8)), 0, 1.0);
    assert_between(miss_from_rigid_body(backhand(30, 6, 12)), 0, 1.0);
}

TEST(wobble_and_slow_spin_follow_eulers_equations)
{
    physim_discgolf_throw toss = backhand(22, 10, 5);
    toss.wobble = 0.4;
    toss.time_limit = 0.4;
    assert_between(miss_from_rigid_body(toss), 0, 0.01);
    toss.wobble = 0;
    toss.time_limit = 0.8;
    for (int spin = 0; spin <= 20; spin += 10) {
        toss.spin = spin;
        assert_between(miss_from_rigid_body(toss), 0, 0.05);
    }
}

/* The largest second difference of the landing as one of a throw's fields rises in small steps. */
static double roughness_across(physim_discgolf_throw *toss, double *field, double step)
{
    physim_vec3 seen[3] = {{0}};
    double worst = 0;
    for (int i = 0; i < 300; i++) {
        *field += step;
        seen[0] = seen[1];
        seen[1] = seen[2];
        seen[2] = fly(flight, driver, NULL, *toss).landing;
        physim_vec3 bend = vec3_add_scaled(vec3_add(seen[0], seen[2]), -2, seen[1]);
        worst = i < 2 ? 0 : fmax(worst, vec3_length(bend));
    }
    return worst;
}

TEST(results_do_not_jump_where_the_models_meet)
{
    physim_discgolf_throw toss = backhand(24, 8, 10);
    assert_between(roughness_across(&toss, &toss.wobble, 0.0002), 0, 0.03);
    toss = backhand(24, 8, 15);
    toss.spin = 60;
    assert_between(roughness_across(&toss, &toss.spin, -0.1), 0, 0.03);
}

TEST(wobble_dies_away_and_costs_speed)
{
    physim_discgolf_throw toss = backhand(25, 8, 5);
    toss.time_limit = 1.5;
    double clean = vec3_length(fly(flight, driver, NULL, toss).velocity);
    toss.wobble = 0.3;
    assert_between(vec3_length(fly(flight, driver, NULL, toss).velocity), clean - 3, clean - 0.3);
    physim_discgolf_state early = state_at(flight, 0.01);
    physim_discgolf_state late = state_at(flight, 1.5);
    assert_true(vec3_length(vec3_cross(early.pose.spin, early.axis)) > 50);
    assert_true(vec3_length(vec3_cross(late.pose.spin, late.axis)) < 3);
}

TEST(a_spinless_vertical_throw_stays_in_its_plane)
{
    physim_discgolf_throw toss = backhand(20, 25, 0);
    toss.spin = 0;
    physim_discgolf_summary summary = fly(flight, driver, NULL, toss);
    assert_near(summary.leftmost + summary.rightmost, 0, 0);
    toss.launch = 90 * DEGREES;
    summary = fly(flight, driver, NULL, toss);
    assert_near(summary.leftmost + summary.rightmost, 0, 0);
    assert_true(summary.apex.z > 4);
}

TEST(a_left_hand_is_the_exact_mirror_for_every_kind_of_throw)
{
    for (uint32_t kind = 0; kind <= PHYSIM_DISCGOLF_THROW_PUTT; kind++) {
        physim_discgolf_throw toss = preset_throw(kind);
        toss.wobble = 0.05 * kind;
        toss.wobble_phase = 1;
        toss.wind.x = 2;
        physim_discgolf_summary right = fly(flight, driver, NULL, toss);
        toss.hand = PHYSIM_DISCGOLF_HAND_LEFT;
        physim_discgolf_summary left = fly(flight, driver, NULL, toss);
        left.position.y = -left.position.y;
        assert_vec3_near(left.position, right.position, 0);
        assert_near(left.leftmost, right.rightmost, 0);
    }
}

TEST(an_understable_disc_on_hyzer_flips_up)
{
    physim_discgolf_disc *flippy = make_disc(numbered_def((flight_numbers){9, 5, -4, 1}));
    (void)fly(flight, flippy, NULL, backhand(25, 8, 20));
    assert_true(state_at(flight, 0).axis.y > 0.3 && state_at(flight, 3).axis.y < 0);
    physim_discgolf_disc_destroy(flippy);
}

TEST(a_uniform_wind_only_carries_the_flight_along)
{
    physim_discgolf_throw toss = backhand(22, 0, 0);
    toss.position.z = 30;
    toss.time_limit = 3;
    physim_vec3 calm = fly(flight, driver, NULL, toss).position;
    toss.speed += 5;
    toss.wind.x = 5;
    toss.roughness = 0;
    assert_vec3_near(fly(flight, driver, NULL, toss).position, vec3_add(calm, (vec3){15, 0, 0}),
                     1e-6);
}

static void logarithmic_wind(void *user, const physim_vec3 *position, double time,
                             physim_vec3 *wind)
{
    (void)user;
    (void)time;
    wind->y = 4 * log1p(fmax(position->z, 0) / 0.1) / log(16);
}

static void no_wind(void *user, const physim_vec3 *position, double time, physim_vec3 *wind)
{
    (void)user;
    (void)position;
    (void)time;
    wind->y = 0;
}

TEST(shear_is_the_logarithmic_law)
{
    physim_discgolf_throw toss = backhand(24, 9, 5);
    layout plan = layout_with(NULL, 0);
    plan.scenery.wind = logarithmic_wind;
    physim_vec3 from_field = fly_on(plan, toss).landing;
    toss.wind.y = 4;
    toss.roughness = 0.1;
    plan.scenery.wind = no_wind;
    assert_vec3_near(fly_on(plan, toss).landing, from_field, 1e-6);
    /* With no field, the steps are longer. */
    plan.scenery.wind = NULL;
    plan.def.slope.x = 1e-12;
    physim_vec3 from_law = fly_on(plan, toss).landing;
    assert_vec3_near(from_law, from_field, 1e-3);
    /* Over level ground they are the same again, but only approximate the law at each stage. */
    assert_vec3_near(fly(flight, driver, NULL, toss).landing, from_law, 1e-4);
}

/* It springs up at the time that `user` points to. */
static void sudden_wind(void *user, const physim_vec3 *position, double time, physim_vec3 *wind)
{
    (void)position;
    wind->y = time > *(const double *)user ? 4 : 0;
}

TEST(a_jump_in_an_engines_wind_is_flown_accurately)
{
    reference model = reference_driver();
    physim_discgolf_disc *disc = reference_disc(&model);
    for (int i = 0; i < 40; i++) {
        double onset = 0.1 + 0.04 * i;
        layout plan = layout_with(NULL, 0);
        plan.scenery.wind = sudden_wind;
        plan.scenery.user = &onset;
        physim_discgolf_course *course = make_course(plan);
        model.toss = backhand(24, 12, 5);
        physim_discgolf_summary summary = fly(flight, disc, course, model.toss);
        assert_true(summary.flight_time > onset);
        physim_discgolf_state at = reference_at(&model, AVERAGED_SIZE, state_at(flight, 0), onset);
        model.toss.wind.y = 4;
        at = reference_at(&model, AVERAGED_SIZE, at, summary.flight_time - onset);
        assert_vec3_near(summary.landing, at.pose.position, 0.002);
        physim_discgolf_course_destroy(course);
    }
    physim_discgolf_disc_destroy(disc);
}

TEST(gusts_depend_on_the_seed_and_the_clock)
{
    physim_discgolf_throw toss = backhand(24, 9, 5);
    physim_vec3 calm = fly(flight, driver, NULL, toss).landing;
    toss.gust = 1.5;
    physim_vec3 first = fly(flight, driver, NULL, toss).landing;
    assert_between(distance_between(first, calm), 0.5, 30);
    assert_vec3_near(fly(flight, driver, NULL, toss).landing, first, 0);
    toss.clock = 0.001;
    assert_between(distance_between(fly(flight, driver, NULL, toss).landing, first), 1e-6, 0.1);
    toss.seed = 1;
    assert_true(distance_between(fly(flight, driver, NULL, toss).landing, first) > 0.5);
}

TEST(gusts_have_the_strength_that_was_asked_for)
{
    physim_discgolf_throw toss = backhand(24, 9, 5);
    weather air;
    toss.gust = 2;
    phy_disc_weather_of(&toss, &air);
    double mean_square = 0;
    for (int i = 0; i < 20000; i++) {
        vec3 gust = {0, 0, 0};
        for (const gust_wave *wave = air.waves; wave < air.waves + GUST_WAVES; wave++)
            gust = vec3_add_scaled(gust, gust_swing(wave->phase + 0.1 * i * wave->frequency),
                                   wave->amplitude);
        mean_square += vec3_length_squared(gust) / 20000;
    }
    assert_near(sqrt(mean_square), 2, 0.02);
}

TEST(the_shortest_time_limits_give_finite_flights)
{
    physim_discgolf_throw toss = backhand(24, 9, 5);
    for (int power = 1; power < 323; power += 3) {
        toss.time_limit = pow(10, -power);
        toss.position.z = power % 2 ? 0.05 : 1.4;
        assert_near(fly(flight, driver, NULL, toss).duration, toss.time_limit, 0);
        assert_near(state_at(flight, 0.5 * toss.time_limit).pose.velocity.x, 23.6, 0.3);
    }
}

TEST(the_summary_holds_the_paths_extremes_and_its_end)
{
    physim_discgolf_summary summary = fly(flight, driver, NULL, to_rest(backhand(29, 9, 3)));
    physim_vec3 most = {0, 0, 0};
    for (int i = 0; i <= 5000; i++) {
        physim_vec3 at = state_at(flight, summary.duration * i / 5000).pose.position;
        most = (physim_vec3){fmax(most.x, -at.y), fmax(most.y, at.y), fmax(most.z, at.z)};
    }
    assert_vec3_near(((physim_vec3){summary.rightmost, summary.leftmost, summary.apex.z}), most,
                     1e-3);
    assert_vec3_near(state_at(flight, INFINITY).pose.position, summary.position, 0);
    assert_vec3_near(state_at(flight, summary.flight_time).pose.position, summary.landing, 0);
    assert_near(state_at(flight, -1).pose.position.z, 1.4, 0);
    assert_near(summary.distance, hypot(summary.position.x, summary.position.y), 1e-12);
}

TEST(the_orientation_turns_at_the_angular_velocity)
{
    for (uint32_t kind = 0; kind <= PHYSIM_DISCGOLF_THROW_ROLLER; kind++) {
        physim_discgolf_throw toss = preset_throw(kind);
        toss.hyzer = kind == 0 ? 180 * DEGREES : toss.hyzer;
        toss.launch = kind == 0 ? 0 : toss.launch;
        double duration = fly(flight, driver, NULL, toss).duration;
        for (int i = 0; i < 400; i++) {
            physim_discgolf_state state = state_at(flight, duration * i / 400);
            quat later = state_at(flight, duration * i / 400 + 1e-7).pose.orientation;
            quat turn = quat_multiply(later, quat_inverse(state.pose.orientation));
            vec3 spin = state.pose.spin;
            double tilting = vec3_length(vec3_cross(spin, state.axis));
            assert_vec3_near(quat_rotate(state.pose.orientation, (vec3){0, 0, 1}), state.axis,
                             1e-9);
            assert_vec3_near(vec3_scale(2e7, quat_vector(turn)), spin, 0.01 + 0.3 * tilting);
        }
    }
}

TEST(reading_checks_its_arguments)
{
    physim_error error;
    physim_discgolf_state states[2];
    physim_discgolf_summary summary;
    double times[] = {1.5, 0.5};
    size_t count;
    physim_discgolf_flight *empty = make_flight();
    assert_refused(physim_discgolf_get_summary(empty, &summary, sizeof summary, &error), &error,
                   "flight");
    physim_discgolf_flight_destroy(empty);
    physim_discgolf_flight_destroy(NULL);

    summary = fly(flight, driver, NULL, to_rest(backhand(20, 8, 0)));
    assert_ok(physim_discgolf_get_events(flight, NULL, 0, 0, &count, NULL));
    assert_int_equal(count, summary.event_count);
    assert_ok(physim_discgolf_sample_many(flight, times, 2, states, sizeof *states, NULL));
    assert_vec3_near(states[1].pose.position, state_at(flight, 0.5).pose.position, 0);
    times[1] = NAN;
    assert_refused(physim_discgolf_sample_many(flight, times, 2, states, sizeof *states, &error),
                   &error, "times[1]");
    assert_refused(physim_discgolf_sample(flight, NAN, states, sizeof *states, &error), &error,
                   "time");
    assert_refused(physim_discgolf_sample(flight, 1, NULL, sizeof *states, &error), &error,
                   "state");
}

TEST(an_averaged_wobble_keeps_the_path_and_the_phase_of_eulers_equations)
{
    reference model = reference_driver();
    physim_discgolf_disc *disc = reference_disc(&model);
    for (int i = 0; i < 12; i++) {
        model.toss = backhand(i % 2 ? 25 : 16, 10, 5);
        model.toss.style = i / 2 % 2;
        model.toss.wobble = 0.14;
        model.toss.wobble_phase = i;
        (void)fly(flight, disc, NULL, model.toss);
        double time = uniform(0.1, 0.4);
        physim_discgolf_state want = reference_at(&model, RIGID_SIZE, state_at(flight, 0), time);
        assert_vec3_near(state_at(flight, time).pose.position, want.pose.position, 0.005);
        assert_vec3_near(state_at(flight, time).axis, want.axis, 0.025);
    }
    physim_discgolf_disc_destroy(disc);
}

TEST(sampled_loads_are_the_coefficients_and_explain_the_acceleration)
{
    const double times[] = {0, 0.3, 1, 2};
    physim_discgolf_disc_def def;
    physim_discgolf_loads loads[LENGTH(times)];
    physim_discgolf_throw toss = backhand(24, 9, 10);
    assert_ok(physim_discgolf_disc_get_def(driver, &def, sizeof def, NULL));
    toss.nose = 0.03;
    (void)fly(flight, driver, NULL, toss);
    assert_ok(physim_discgolf_sample_loads(flight, driver, NULL, -1, loads, sizeof *loads, NULL));
    assert_near(loads->attack, 0.03, 1e-12);
    assert_near(loads->airspeed, 24, 1e-12);

    toss.wind = (physim_vec3){-3, 2, 0};
    toss.gust = 1;
    toss.mass = 0.15;
    (void)fly(flight, driver, NULL, toss);
    assert_ok(physim_discgolf_sample_loads_many(flight, driver, NULL, times, LENGTH(times), loads,
                                                sizeof *loads, NULL));
    for (size_t i = 0; i < LENGTH(times); i++) {
        physim_discgolf_coefficients wanted;
        assert_ok(physim_discgolf_disc_get_coefficients(driver, loads[i].attack, &wanted, NULL));
        double scale = 0.5 * 1.225 * square(loads[i].airspeed) * PI / 4 * square(def.diameter);
        assert_near(vec3_length(loads[i].lift), scale * fabs(wanted.lift), 1e-4);
        assert_near(vec3_length(loads[i].drag), scale * wanted.drag, 1e-4);
        physim_discgolf_state now = state_at(flight, times[i]);
        assert_near(vec3_length(vec3_tangent_part(loads[i].moment, now.axis)),
                    scale * def.diameter * fabs(wanted.moment), 5e-4);
        assert_near(distance_between(now.pose.velocity, loads[i].wind), loads[i].airspeed, 1e-12);
        vec3 change = vec3_sub(state_at(flight, times[i] + 1e-4).pose.velocity, now.pose.velocity);
        assert_vec3_near(vec3_scale(0.15 / 1e-4, change),
                         vec3_add(vec3_add(loads[i].lift, loads[i].drag), loads[i].weight), 0.02);
    }
    physim_error error;
    assert_refused(
        physim_discgolf_sample_loads(flight, NULL, NULL, 0, loads, sizeof *loads, &error), &error,
        "disc");
}

/* The knots of a table come and go with the wind too, and a step must still end on each. */
TEST(flights_in_shear_and_gusts_match_a_slow_solver)
{
    const double step = 2e-3;
    reference model = reference_driver();
    physim_discgolf_disc *disc = reference_disc(&model);
    for (uint64_t i = 0; i < 20; i++) {
        model.toss = varied_throw(uniform);
        model.toss.wind.x = uniform(-5, 5);
        model.toss.roughness = 0.03;
        model.toss.gust = 1.5;
        model.toss.seed = i;
        weather air;
        phy_disc_weather_of(&model.toss, &air);
        int steps = (int)(fly(flight, disc, NULL, model.toss).duration / step);
        physim_discgolf_state want = state_at(flight, 0);
        for (int j = 0; j < steps; j++) {
            /* Each short step has the wind of its middle. */
            vec3 wind = air.wind;
            for (int k = 0; k < GUST_WAVES; k++)
                wind = vec3_add_scaled(
                    wind,
                    gust_swing(air.waves[k].phase + air.waves[k].frequency * (j + 0.5) * step),
                    air.waves[k].amplitude);
            double height = want.pose.position.z + 0.5 * step * want.pose.velocity.z;
            model.toss.wind =
                vec3_scale(log(1 + fmax(height, 0) / 0.03) / log(1 + 1.5 / 0.03), wind);
            want = reference_at(&model, AVERAGED_SIZE, want, step);
        }
        assert_vec3_near(state_at(flight, steps * step).pose.position, want.pose.position, 0.01);
    }
    physim_discgolf_disc_destroy(disc);
}

TEST(a_tables_many_short_steps_miss_no_extreme)
{
    reference model = reference_driver();
    physim_discgolf_disc *disc = reference_disc(&model);
    for (int i = 0; i < 150; i++) {
        physim_discgolf_throw toss = varied_throw(uniform);
        toss.gust = i % 3;
        toss.seed = (uint64_t)i;
        physim_discgolf_summary summary = fly(flight, disc, NULL, toss);
        physim_vec3 most = {0, 0, 0};
        for (int j = 0; j <= 1000; j++) {
            physim_vec3 at = state_at(flight, summary.duration * j / 1000).pose.position;
            assert_true(at.z > -1e-6);
            most = (physim_vec3){fmax(most.x, -at.y), fmax(most.y, at.y), fmax(most.z, at.z)};
        }
        assert_vec3_near(((physim_vec3){summary.rightmost, summary.leftmost, summary.apex.z}), most,
                         2e-3);
    }
    physim_discgolf_disc_destroy(disc);
}

TEST(an_orientation_does_not_depend_on_earlier_samples)
{
    physim_discgolf_throw toss = preset_throw(PHYSIM_DISCGOLF_THROW_ROLLER);
    double time = 0.9 * fly(flight, driver, NULL, toss).duration;
    physim_quat at_once = state_at(flight, time).pose.orientation;
    (void)fly(flight, driver, NULL, toss);
    for (int i = 0; i < 20; i++)
        (void)state_at(flight, time * (i * 7 % 20) / 20);
    physim_quat afterwards = state_at(flight, time).pose.orientation;
    assert_memory_equal(&at_once, &afterwards, sizeof at_once);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_air_a_disc_follows_a_parabola),
        cmocka_unit_test(flights_match_a_slow_solver),
        cmocka_unit_test(the_averaged_model_agrees_with_the_rigid_body_on_a_drive),
        cmocka_unit_test(wobble_and_slow_spin_follow_eulers_equations),
        cmocka_unit_test(results_do_not_jump_where_the_models_meet),
        cmocka_unit_test(wobble_dies_away_and_costs_speed),
        cmocka_unit_test(a_spinless_vertical_throw_stays_in_its_plane),
        cmocka_unit_test(a_left_hand_is_the_exact_mirror_for_every_kind_of_throw),
        cmocka_unit_test(an_understable_disc_on_hyzer_flips_up),
        cmocka_unit_test(a_uniform_wind_only_carries_the_flight_along),
        cmocka_unit_test(shear_is_the_logarithmic_law),
        cmocka_unit_test(a_jump_in_an_engines_wind_is_flown_accurately),
        cmocka_unit_test(gusts_depend_on_the_seed_and_the_clock),
        cmocka_unit_test(gusts_have_the_strength_that_was_asked_for),
        cmocka_unit_test(the_shortest_time_limits_give_finite_flights),
        cmocka_unit_test(the_summary_holds_the_paths_extremes_and_its_end),
        cmocka_unit_test(the_orientation_turns_at_the_angular_velocity),
        cmocka_unit_test(reading_checks_its_arguments),
        cmocka_unit_test(an_averaged_wobble_keeps_the_path_and_the_phase_of_eulers_equations),
        cmocka_unit_test(sampled_loads_are_the_coefficients_and_explain_the_acceleration),
        cmocka_unit_test(flights_in_shear_and_gusts_match_a_slow_solver),
        cmocka_unit_test(a_tables_many_short_steps_miss_no_extreme),
        cmocka_unit_test(an_orientation_does_not_depend_on_earlier_samples),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
