/* The lip of a pocket, its liner, and the fall. */
#include "billiards/audit.h"
#include "billiards/play.h"

/* m. The lip of the side pocket at +y, on the default table. */
#define LIP 0.64

static scene toward_side_pocket(double y, double speed)
{
    scene s = empty_scene();
    set_rolling(add_ball(&s, 0, y), 0, speed);
    return s;
}

/* The speed at which a rolling ball just goes so far. */
static double speed_to_roll(double distance)
{
    scene s = empty_scene();
    return sqrt(2 * s.def.rolling_friction * s.def.gravity * distance);
}

TEST(a_ball_hangs_short_of_the_lip_and_drops_past_it)
{
    scene s = toward_side_pocket(LIP - 0.1, speed_to_roll(0.1 - 1e-5));
    assert_int_equal(play_scene(&s)->fates[0].phase, PHYSIM_BILLIARDS_PHASE_RESTING);
    s = toward_side_pocket(LIP - 0.1, speed_to_roll(0.1 + 1e-5));
    assert_int_equal(play_scene(&s)->fates[0].pocket, 4);
    s = toward_side_pocket(LIP, 0.0);
    s.balls[0].pose.spin.z = 1.0;
    s.balls[0].pose.velocity.y = 5e-8;
    assert_int_equal(play_scene(&s)->summary.outcome, PHYSIM_BILLIARDS_OUTCOME_AT_REST);
}

/* A sphere that rolls off an edge from rest leaves it where cos(angle) = 10 / 17. */
TEST(a_slow_ball_leaves_the_lip_near_the_textbook_angle)
{
    scene s = toward_side_pocket(LIP - 1e-4, 0.01);
    s.def.sliding_friction = 0.5;
    const play *p = play_scene(&s);
    double time = 0.0;
    while (state_at(p, 0, time).phase != PHYSIM_BILLIARDS_PHASE_AIRBORNE && time < 1.0)
        time += 0.0005;
    assert_near(state_at(p, 0, time).pose.position.z / s.def.ball_radius, 10.0 / 17.0, 0.12);
}

TEST(a_fast_ball_falls_as_a_projectile_until_it_meets_the_back)
{
    scene s = toward_side_pocket(LIP, 1.0);
    const play *p = play_scene(&s);
    assert_vec3_near(state_at(p, 0, 0.03).pose.position,
                     ((vec3){0, LIP + 0.03, s.def.ball_radius - 0.5 * 9.81 * 0.0009}), 1e-8);
    assert_int_equal(first_event(p, PHYSIM_BILLIARDS_EVENT_LINER, 0)->other, 4);
    assert_int_equal(p->fates[0].cushion_count, 0);
}

TEST(a_potted_ball_only_falls_and_rests_below_the_cloth)
{
    for (int i = 0; i < 40; i++) {
        scene s = toward_side_pocket(0.6, 0.1 * pow(1.13, i));
        const play *p = play_scene(&s);
        const physim_billiards_event *drop = first_event(p, PHYSIM_BILLIARDS_EVENT_POCKET, 0);
        assert_near(drop->position.z, 0.0, 1e-12);
        double last = 0.0;
        for (int k = 0; k <= 10; k++) {
            physim_billiards_state ball =
                state_at(p, 0, drop->time + 0.1 * k * (p->summary.duration - drop->time));
            assert_int_equal(ball.phase, PHYSIM_BILLIARDS_PHASE_POCKETED);
            assert_between(ball.pose.position.z, -1.0, last);
            last = ball.pose.position.z;
        }
        assert_near(last, -4 * s.def.ball_radius, 1e-9);
        assert_true(vec3_length(state_at(p, 0, INFINITY).pose.velocity) == 0.0);
    }
}

TEST(backspin_brings_a_ball_back_from_over_the_hole)
{
    scene s = toward_side_pocket(LIP - 1e-4, 0.0);
    s.balls[0].pose.velocity.y = 0.08;
    s.balls[0].pose.spin.x = 40.0;
    const play *p = play_scene(&s);
    assert_true(state_at(p, 0, 0.04).pose.position.y > LIP + 0.001);
    assert_int_equal(p->summary.pocketed_count, 0);
    assert_between(p->fates[0].position.y, -LIP, 0.6);
}

TEST(pace_does_not_help_a_ball_down_a_snooker_rail)
{
    for (int speed = 1; speed <= 10; speed++) {
        scene s = empty_scene();
        assert_ok(physim_billiards_table_def_preset(&s.def, sizeof s.def,
                                                    PHYSIM_BILLIARDS_TABLE_SNOOKER, NULL));
        set_rolling(add_ball(&s, 0.9, 0.85275), speed, 0);
        s.strike.time_limit = 1.5 / speed + 0.2;
        assert_int_not_equal(play_scene(&s)->fates[0].pocket, 3);
    }
}

TEST(a_ball_too_large_to_fall_through_is_pocketed_where_it_wedges)
{
    scene s = empty_scene();
    physim_billiards_state *ball = add_ball(&s, 0, 0.55);
    ball->pose.position.z = ball->radius = 0.042;
    set_rolling(ball, 0, 0.3);
    assert_int_equal(play_scene(&s)->fates[0].pocket, 4);
}

TEST(random_shots_at_pockets_and_rails_pass_the_audit)
{
    physim_billiards_shot *shot;
    assert_ok(physim_billiards_shot_create(&shot, NULL, NULL));
    for (uint64_t seed = 0; seed < 1000; seed++) {
        scene s = random_rim_scene(seed);
        audit result = audit_scene(shot, &s);
        if (result.fault)
            fail_msg("seed %u: %s at %g s", (unsigned)seed, result.fault, result.time);
    }
    physim_billiards_shot_destroy(shot);
}

TEST(a_ball_comes_to_rest_on_those_in_its_pocket_and_below_the_cloth)
{
    scene s = toward_side_pocket(LIP - 0.1, 0.6);
    double radius = s.def.ball_radius;
    set_rolling(add_ball(&s, 0.002, LIP - 0.17), 0, 0.6);
    const play *p = play_scene(&s);
    assert_near(p->fates[0].position.z, -4 * radius, 1e-9);
    assert_near(vec3_length(vec3_sub(p->fates[0].position, p->fates[1].position)), 2 * radius,
                1e-9);

    for (size_t i = 0; i < 2; i++)
        s.balls[i] = state_at(p, i, INFINITY);
    set_rolling(add_ball(&s, 0, LIP - 0.1), 0, 0.6);
    assert_near(play_scene(&s)->fates[2].position.z, -radius, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_hangs_short_of_the_lip_and_drops_past_it),
        cmocka_unit_test(a_slow_ball_leaves_the_lip_near_the_textbook_angle),
        cmocka_unit_test(a_fast_ball_falls_as_a_projectile_until_it_meets_the_back),
        cmocka_unit_test(a_potted_ball_only_falls_and_rests_below_the_cloth),
        cmocka_unit_test(backspin_brings_a_ball_back_from_over_the_hole),
        cmocka_unit_test(pace_does_not_help_a_ball_down_a_snooker_rail),
        cmocka_unit_test(a_ball_too_large_to_fall_through_is_pocketed_where_it_wedges),
        cmocka_unit_test(random_shots_at_pockets_and_rails_pass_the_audit),
        cmocka_unit_test(a_ball_comes_to_rest_on_those_in_its_pocket_and_below_the_cloth),
    };
    return cmocka_run_group_tests(tests, NULL, end_play);
}
