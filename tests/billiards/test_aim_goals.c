/* Aims that ask for a rail or for the struck ball's own pot, and the effort that an aim makes. */
#include "billiards/aiming.h"

#define POOL PHYSIM_BILLIARDS_TABLE_POOL_9FT

TEST(a_soft_safety_is_given_the_pace_to_reach_a_rail)
{
    for (uint32_t rail = 0; rail <= 1; rail++) {
        scene s = preset_scene(POOL);
        add_ball(&s, -0.2, 0.0);
        add_ball(&s, 0.0, 0.0);
        physim_billiards_target target = default_target();
        target.goal = PHYSIM_BILLIARDS_GOAL_HIT;
        target.position = (vec2){0.0, 0.0};
        target.radius = 0.1;
        target.min_speed = s.strike.speed = 0.3;
        target.rail = rail;
        aim_fairly(&s, &target);
        assert_int_equal(play_scene(&s)->summary.cushions_after > 0, rail);
    }
}

TEST(a_ball_frozen_to_a_rail_does_not_count_for_it)
{
    scene s = preset_scene(POOL);
    add_ball(&s, 0.6, 0.4);
    add_ball(&s, 0.6, 0.5 * s.def.width - s.def.ball_radius);
    s.strike.heading = PI / 2;
    s.strike.speed = 0.3;
    assert_true(play_scene(&s)->summary.cushions_after > 0);
    physim_billiards_target target = default_target();
    target.goal = PHYSIM_BILLIARDS_GOAL_HIT;
    target.vary = 0;
    assert_ok(aim_scene(&s, &target, NULL, NULL, NULL));
    target.rail = 1;
    assert_int_equal(aim_scene(&s, &target, NULL, NULL, NULL), PHYSIM_UNREACHABLE);
}

TEST(a_lone_ball_is_potted_straight_or_off_cushions)
{
    random_stream random = random_open(17, 0);
    for (int32_t i = 0; i < 12; i++) {
        scene s = spread_scene(POOL, 1, &random);
        physim_billiards_target target = default_target();
        target.ball = 0;
        target.pocket = i % 6;
        target.banks = (uint32_t)i / 6;
        physim_billiards_aim_report report;
        assert_ok(aim_scene(&s, &target, &report, NULL, NULL));
        const play *p = play_scene(&s);
        assert_int_equal(p->summary.cue_ball_pocket, target.pocket);
        assert_int_equal(report.ball, 0);
        assert_in_range(report.banks, target.banks, p->fates[0].cushion_count);
    }
}

TEST(the_struck_ball_goes_in_off_a_legal_one)
{
    random_stream random = random_open(17, 1);
    for (int i = 0; i < 6; i++) {
        scene s = spread_scene(POOL, 3, &random);
        physim_billiards_target target = default_target();
        target.ball = 0;
        target.legal = 1 << 2;
        assert_ok(aim_scene(&s, &target, NULL, NULL, NULL));
        const play *p = play_scene(&s);
        assert_int_equal(p->summary.first_hit, 2);
        assert_true(p->summary.cue_ball_pocket >= 0);
    }
}

TEST(a_hopeless_aim_ends_by_itself_and_a_larger_budget_looks_longer)
{
    uint32_t used[2];
    for (uint32_t i = 0; i < 2; i++) {
        scene s = racked_scene(POOL, PHYSIM_BILLIARDS_GAME_EIGHT_BALL, 5e-5);
        physim_billiards_target target = default_target();
        target.ball = 8;
        target.banks = 9;
        target.budget *= i + 1;
        physim_billiards_aim_report report;
        assert_int_equal(aim_scene(&s, &target, &report, NULL, NULL), PHYSIM_UNREACHABLE);
        used[i] = report.simulations;
    }
    assert_in_range(used[0], 1000, 6250);
    assert_in_range(used[1], used[0] + 1000, 12500);
}

TEST(position_is_mostly_gained_on_a_full_table)
{
    random_stream random = random_open(18, 0);
    int placed = 0;
    for (int i = 0; i < 30; i++) {
        scene s = spread_scene(POOL, 16, &random);
        physim_billiards_target target = default_target();
        target.ball = 1;
        target.position.x = random_between(&random, -1.0, 1.0);
        target.position.y = random_between(&random, -0.5, 0.5);
        target.radius = 0.15;
        if (aim_scene(&s, &target, NULL, NULL, NULL) != PHYSIM_OK)
            continue;
        const play *p = play_scene(&s);
        assert_true(p->fates[1].pocket >= 0);
        assert_between(vec2_distance(vec3_xy(p->fates[0].position), target.position), 0.0, 0.15);
        placed++;
    }
    assert_in_range(placed, 19, 30);
}

TEST(the_near_pot_is_found_among_many_far_balls)
{
    scene s = preset_scene(POOL);
    physim_billiards_table *table = scene_table(&s);
    physim_billiards_state balls[42];
    for (int i = 0; i < 42; i++) {
        physim_billiards_state_init(&balls[i], sizeof *balls);
        balls[i].pose.position = (vec3){-1.1 + 0.1 * floor(i / 8.0), -0.4 + 0.1 * (i % 8), 0.0};
    }
    balls[0].pose.position = (vec3){0.7, 0.2, 0.0};
    balls[41].pose.position = (vec3){1.0, 0.4, 0.0};
    physim_billiards_target target = default_target();
    physim_billiards_aim_report report;
    assert_ok(physim_billiards_aim(table, balls, sizeof *balls, 42, &s.strike, &target, &report,
                                   sizeof report, NULL, NULL));
    assert_int_equal(report.ball, 41);
    assert_in_range(report.simulations, 1, 1000);
    physim_billiards_table_destroy(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_soft_safety_is_given_the_pace_to_reach_a_rail),
        cmocka_unit_test(a_ball_frozen_to_a_rail_does_not_count_for_it),
        cmocka_unit_test(a_lone_ball_is_potted_straight_or_off_cushions),
        cmocka_unit_test(the_struck_ball_goes_in_off_a_legal_one),
        cmocka_unit_test(a_hopeless_aim_ends_by_itself_and_a_larger_budget_looks_longer),
        cmocka_unit_test(position_is_mostly_gained_on_a_full_table),
        cmocka_unit_test(the_near_pot_is_found_among_many_far_balls),
    };
    return cmocka_run_group_tests(tests, NULL, end_play);
}
