/* The physics of one cushion impact, from both solvers. */
#include "billiards/impact_scenes.h"
#include "support/check.h"

static physim_billiards_rebound solve(const physim_billiards_impact *impact)
{
    physim_billiards_rebound rebound;
    assert_ok(physim_billiards_impact_solve(impact, &rebound, sizeof rebound, NULL));
    return rebound;
}

static physim_billiards_rebound solve_in_steps(const physim_billiards_impact *impact,
                                               uint32_t steps)
{
    physim_billiards_rebound rebound;
    size_t count;
    assert_ok(physim_billiards_impact_trace(impact, steps, &rebound, sizeof rebound, NULL, 0, 0,
                                            &count, NULL));
    return rebound;
}

static physim_billiards_impact rolling_impact(double speed, double angle)
{
    physim_billiards_impact impact;
    physim_billiards_impact_init(&impact, sizeof impact);
    assert_ok(physim_billiards_impact_set_approach(&impact, speed, angle,
                                                   speed / impact.ball_radius, 0.0, NULL));
    return impact;
}

static void assert_solvers_agree(const physim_billiards_impact *impact, double tolerance)
{
    physim_billiards_rebound fast = solve(impact);
    physim_billiards_rebound slow = solve_in_steps(impact, 20000);
    assert_between(rebound_gap(impact, &fast, &slow), 0.0, tolerance);
    assert_near(fast.impulse, slow.impulse,
                2.0 * tolerance * impact->ball_mass * vec2_length(impact->velocity));
}

TEST(rolling_balls_leave_as_in_the_paper)
{
    physim_billiards_impact square_on = rolling_impact(2.0, PI / 2);
    assert_near(solve(&square_on).velocity.y / 2.0, -0.9107, 1e-4);
    assert_near(solve_in_steps(&square_on, 5000).velocity.y / 2.0, -0.9107, 2e-4);

    physim_billiards_impact oblique = rolling_impact(2.0, PI / 4);
    vec2 velocity = solve(&oblique).velocity;
    assert_near(vec2_length(velocity) / 2.0, 0.8476, 1e-4);
    assert_near(-vec2_angle(velocity) / DEGREE, 52.68, 0.01);
}

TEST(without_friction_only_the_normal_speed_changes)
{
    physim_billiards_impact impact = rolling_impact(3.0, 1.0);
    impact.sliding_friction = impact.cushion_friction = 0.0;
    impact.cushion_restitution = 0.8;
    const physim_billiards_rebound rebounds[] = {solve(&impact), solve_in_steps(&impact, 10)};
    for (size_t i = 0; i < COUNT_OF(rebounds); i++) {
        assert_near(rebounds[i].velocity.x, impact.velocity.x, 1e-14);
        assert_near(rebounds[i].velocity.y, -0.8 * impact.velocity.y, 1e-14);
        assert_vec3_near(rebounds[i].spin, impact.spin, 1e-12);
        assert_near(rebounds[i].impulse, 1.8 * 0.1406 * impact.velocity.y / sqrt(0.84), 1e-14);
    }
}

TEST(a_grippy_level_cushion_leaves_the_ball_rolling_along_it)
{
    physim_billiards_impact impact;
    physim_billiards_impact_init(&impact, sizeof impact);
    impact.velocity = (vec2){0.7, 1.0};
    impact.nose_sine = 0.0;
    impact.cushion_friction = 0.5;
    physim_billiards_rebound rebound = solve(&impact);
    assert_near(rebound.velocity.x, 0.7 * 5 / 7, 1e-6);
    assert_near(rebound.spin.z * impact.ball_radius, 0.7 * 5 / 7, 1e-6);
}

TEST(the_cloth_does_not_pull)
{
    /* Topspin climbs a low, grippy nose throughout, so the cloth carries no load. */
    physim_billiards_impact impact = rolling_impact(1.0, 1.2);
    impact.spin = vec3_scale(5.0, impact.spin);
    impact.nose_sine = 0.05;
    impact.cushion_friction = 0.3;
    physim_billiards_rebound on_cloth = solve(&impact);
    impact.sliding_friction = 0.0;
    physim_billiards_rebound on_ice = solve(&impact);
    assert_between(rebound_gap(&impact, &on_cloth, &on_ice), 0.0, 1e-4);
}

TEST(a_ball_can_keep_its_grip_on_the_cloth)
{
    physim_billiards_impact impact = rolling_impact(1.0, 1.4);
    impact.nose_sine = impact.sliding_friction = 0.5;
    impact.cushion_friction = 0.02;
    physim_billiards_rebound rebound = solve(&impact);
    assert_near(rebound.velocity.y + impact.ball_radius * rebound.spin.x, 0.0, 0.01);
    assert_solvers_agree(&impact, 1e-3);
}

TEST(restitution_falls_above_the_knee)
{
    physim_billiards_impact impact = rolling_impact(4.0, PI / 2);
    impact.sliding_friction = impact.cushion_friction = 0.0;
    impact.cushion_slope = 0.1;
    impact.cushion_knee = 1.5;
    assert_near(solve(&impact).velocity.y, -4.0 * 0.98 / 1.25, 1e-14);
    impact.cushion_knee = 4.0;
    assert_near(solve(&impact).velocity.y, -4.0 * 0.98, 1e-14);
}

TEST(the_fast_solver_matches_small_steps)
{
    random_stream random = random_open(1, 0);
    for (int i = 0; i < 400; i++) {
        physim_billiards_impact impact = ordinary_impact(&random);
        assert_solvers_agree(&impact, 1.2e-3);
    }
    for (int i = 0; i < 400; i++) {
        physim_billiards_impact impact = awkward_impact(&random);
        if (impact.velocity.y > 1e-4)
            assert_solvers_agree(&impact, 5e-3);
    }
}

TEST(the_result_scales_with_speed_and_ignores_mass)
{
    random_stream random = random_open(2, 0);
    for (int i = 0; i < 1000; i++) {
        physim_billiards_impact impact = ordinary_impact(&random);
        physim_billiards_rebound fast = solve(&impact);
        impact.velocity = vec2_scale(0x1p-40, impact.velocity);
        impact.spin = vec3_scale(0x1p-40, impact.spin);
        impact.ball_mass *= 2.0;
        physim_billiards_rebound slow = solve(&impact);
        assert_vec3_near(vec3_from_xy(vec2_scale(0x1p40, slow.velocity), 0x1p39 * slow.impulse),
                         vec3_from_xy(fast.velocity, fast.impulse), 0.0);
        assert_vec3_near(vec3_scale(0x1p40, slow.spin), fast.spin, 0.0);
    }
}

static vec3 mirrored_spin(vec3 spin)
{
    return (vec3){spin.x, -spin.y, -spin.z};
}

TEST(awkward_impacts_mirror_exactly_and_gain_no_energy)
{
    random_stream random = random_open(3, 0);
    for (int i = 0; i < 100000; i++) {
        physim_billiards_impact impact = awkward_impact(&random);
        physim_billiards_rebound rebound = solve(&impact);
        double before = kinetic_energy(impact.velocity, impact.spin, impact.ball_radius);
        double after = kinetic_energy(rebound.velocity, rebound.spin, impact.ball_radius);
        assert_between(after, 0.0, before * (1.0 + 1e-14) + 1e-90);
        assert_true(rebound.velocity.y <= 0.0 && rebound.impulse > 0.0);

        impact.velocity.x = -impact.velocity.x;
        impact.spin = mirrored_spin(impact.spin);
        physim_billiards_rebound mirrored = solve(&impact);
        assert_true(mirrored.velocity.x == -rebound.velocity.x);
        assert_true(mirrored.velocity.y == rebound.velocity.y);
        assert_vec3_near(mirrored_spin(mirrored.spin), rebound.spin, 0.0);
    }
}

TEST(the_trace_runs_from_the_approach_to_the_rebound)
{
    static physim_billiards_impact_point points[1500];
    physim_billiards_impact impact = rolling_impact(2.0, PI / 4);
    physim_billiards_rebound rebound;
    size_t count;
    assert_ok(physim_billiards_impact_trace(&impact, 1000, &rebound, sizeof rebound, points,
                                            sizeof *points, COUNT_OF(points), &count, NULL));
    assert_in_range(count, 1000, 1300);

    vec2 first_slip = {1.4 * sqrt(2.0), -1.4 * sqrt(2.0)};
    assert_near(points[0].cushion_slip, vec2_length(first_slip), 1e-14);
    assert_near(points[0].cushion_slip_angle, -PI / 4, 1e-14);
    assert_near(points[0].cloth_slip, 0.0, 1e-14);
    assert_near(points[1].cloth_slip_angle, -PI / 2, 1e-9);

    size_t turn = 0;
    while (!points[turn].rebounding)
        turn++;
    const physim_billiards_impact_point *last = &points[count - 1];
    assert_true(points[turn].velocity.y == 0.0);
    assert_near(last->work, (1.0 - 0.98 * 0.98) * points[turn].work, 1e-14);
    assert_near(points[1].work, points[1].impulse * sqrt(2.0 * 0.84), 1e-6);
    assert_memory_equal(&last->velocity, &rebound.velocity, sizeof rebound.velocity);
    assert_true(last->impulse == rebound.impulse);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rolling_balls_leave_as_in_the_paper),
        cmocka_unit_test(without_friction_only_the_normal_speed_changes),
        cmocka_unit_test(a_grippy_level_cushion_leaves_the_ball_rolling_along_it),
        cmocka_unit_test(the_cloth_does_not_pull),
        cmocka_unit_test(a_ball_can_keep_its_grip_on_the_cloth),
        cmocka_unit_test(restitution_falls_above_the_knee),
        cmocka_unit_test(the_fast_solver_matches_small_steps),
        cmocka_unit_test(the_result_scales_with_speed_and_ignores_mass),
        cmocka_unit_test(awkward_impacts_mirror_exactly_and_gain_no_energy),
        cmocka_unit_test(the_trace_runs_from_the_approach_to_the_rebound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
