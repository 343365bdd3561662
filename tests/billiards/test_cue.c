/* The strike, and whether the cue has room for it. */
#include "billiards/play.h"

static scene lone_ball(double speed)
{
    scene s = open_scene();
    add_ball(&s, 0, 0);
    s.strike.speed = speed;
    return s;
}

static physim_pose just_struck(const scene *s)
{
    return state_at(play_scene(s), 0, 0.0).pose;
}

static physim_billiards_clearance clearance_of(const scene *s)
{
    physim_billiards_table *table = scene_table(s);
    physim_billiards_clearance clearance;
    assert_ok(physim_billiards_check_clearance(table, s->balls, sizeof *s->balls, s->ball_count,
                                               &s->strike, &clearance, sizeof clearance, NULL));
    physim_billiards_table_destroy(table);
    return clearance;
}

TEST(a_centre_hit_is_a_collision_of_two_masses)
{
    scene s = lone_ball(2.0);
    s.strike.heading = 1.0;
    double speed = 2.0 * (1 + s.strike.tip_restitution) / (1 + s.def.ball_mass / s.strike.cue_mass);
    physim_pose pose = just_struck(&s);
    assert_vec3_near(pose.velocity, ((vec3){speed * cos(1.0), speed * sin(1.0), 0}), 1e-12);
    assert_vec3_near(pose.spin, (vec3){0}, 1e-12);
    assert_near(play_scene(&s)->events[0].impulse, s.def.ball_mass * speed, 1e-12);
}

TEST(a_hit_two_fifths_above_centre_rolls_at_once)
{
    scene s = lone_ball(1.0);
    s.strike.tip_up = 0.4;
    assert_int_equal(state_at(play_scene(&s), 0, 0.0).phase, PHYSIM_BILLIARDS_PHASE_ROLLING);
}

/* Alciatore, TP A.31. */
TEST(left_spin_squirts_the_ball_1_199_degrees_to_the_right)
{
    scene s = lone_ball(2.0);
    s.strike.tip_left = 0.2;
    s.strike.end_mass = s.def.ball_mass / 20;
    physim_pose pose = just_struck(&s);
    assert_near(vec2_angle(vec3_xy(pose.velocity)) / DEGREE, -1.199, 5e-4);
    assert_true(pose.spin.z < 0.0);
}

TEST(draw_brings_the_cue_ball_back)
{
    scene s = lone_ball(2.5);
    add_ball(&s, 0.3, 0);
    s.strike.tip_up = -0.5;
    assert_true(play_scene(&s)->fates[0].position.x < -0.5);
}

/* The ball ends up parallel to the line from its base to where the cue points on the cloth. */
TEST(swerve_and_masse_obey_coriolis)
{
    for (int degrees = 10; degrees <= 85; degrees += 15) {
        scene s = lone_ball(2.0);
        s.strike.end_mass = 0.0;
        s.strike.elevation = degrees * DEGREE;
        s.strike.tip_left = 0.4;
        s.strike.tip_up = -0.3;
        const play *p = play_scene(&s);
        physim_billiards_state later = state_at(p, 0, 0.9);
        assert_int_equal(later.phase, PHYSIM_BILLIARDS_PHASE_ROLLING);
        assert_near(vec2_angle(vec3_xy(later.pose.velocity)),
                    atan2(0.4 * sin(s.strike.elevation), cos(s.strike.elevation) - 0.3), 1e-9);
    }
}

TEST(a_jump_shot_clears_a_ball_and_a_masse_stays_down)
{
    scene s = lone_ball(4.0);
    add_ball(&s, 0.35, 0);
    s.strike.elevation = 45 * DEGREE;
    assert_int_equal(play_scene(&s)->summary.first_hit, -1);
    s.strike.elevation = 80 * DEGREE;
    assert_true(just_struck(&s).velocity.z == 0.0);
}

TEST(a_miscue_is_reported_and_sends_the_ball_astray)
{
    scene s = lone_ball(2.0);
    s.strike.tip_left = 0.57;
    assert_int_equal(play_scene(&s)->summary.miscue, 0);
    s.strike.tip_left = 0.58;
    assert_int_equal(play_scene(&s)->summary.miscue, 1);
    assert_between(vec2_angle(vec3_xy(just_struck(&s).velocity)) / DEGREE, -30.0, -10.0);
}

TEST(the_cue_cannot_pull_a_ball_that_outruns_it)
{
    scene s = lone_ball(1.0);
    s.balls[0].pose.velocity.x = 1.5;
    assert_true(just_struck(&s).velocity.x == 1.5);
}

TEST(a_ball_behind_the_cue_ball_forces_the_cue_up)
{
    scene s = lone_ball(2.0);
    add_ball(&s, 0.2, 0);
    assert_int_equal(clearance_of(&s).obstacle, PHYSIM_BILLIARDS_OBSTACLE_NONE);
    assert_true(clearance_of(&s).elevation == 0.0);

    add_ball(&s, -0.5, 0);
    add_ball(&s, -0.2, 0);
    s.strike.butt_radius = s.strike.tip_radius;
    physim_billiards_clearance clearance = clearance_of(&s);
    assert_int_equal(clearance.obstacle, PHYSIM_BILLIARDS_OBSTACLE_BALL);
    assert_int_equal(clearance.index, 3);
    assert_int_equal(clearance.playable, 1);
    assert_near(clearance.elevation, asin((s.def.ball_radius + s.strike.tip_radius) / 0.2), 1e-6);
    s.strike.elevation = clearance.elevation;
    assert_int_equal(clearance_of(&s).obstacle, PHYSIM_BILLIARDS_OBSTACLE_NONE);
}

TEST(rails_the_cloth_and_a_ball_overhead_are_in_the_way_too)
{
    scene s = empty_scene();
    add_ball(&s, -0.77, 0);
    physim_billiards_clearance clearance = clearance_of(&s);
    double shaft = s.strike.tip_radius + (s.strike.butt_radius - s.strike.tip_radius) * 0.47 / 1.47;
    assert_int_equal(clearance.obstacle, PHYSIM_BILLIARDS_OBSTACLE_RAIL);
    assert_near(clearance.elevation, (s.def.nose_height + shaft - s.def.ball_radius) / 0.5, 1e-4);

    s.strike.tip_up = -0.8;
    assert_int_equal(clearance_of(&s).obstacle, PHYSIM_BILLIARDS_OBSTACLE_CLOTH);

    s.strike.tip_up = 0.0;
    s.strike.elevation = 80 * DEGREE;
    add_ball(&s, -0.78, 0)->pose.position.z = 0.1;
    assert_int_equal(clearance_of(&s).playable, 0);
}

TEST(a_bad_strike_is_refused_by_name)
{
    scene s = lone_ball(2.0);
    physim_billiards_table *table = scene_table(&s);
    physim_billiards_clearance out;
    physim_error error;
#define CLEARANCE(table, strike, out)                                                 \
    physim_billiards_check_clearance(table, s.balls, sizeof *s.balls, 1, strike, out, \
                                     sizeof *(out), &error)

    assert_refused(CLEARANCE(NULL, &s.strike, &out), &error, "table");
    assert_refused(CLEARANCE(table, NULL, &out), &error, "strike");
    assert_refused(CLEARANCE(table, &s.strike, (physim_billiards_clearance *)NULL), &error,
                   "clearance");
    s.strike.speed = NAN;
    assert_refused(CLEARANCE(table, &s.strike, &out), &error, "strike.speed");
    s.strike.speed = 1.0;
    s.strike.tip_left = s.strike.tip_up = 0.7;
    assert_refused(CLEARANCE(table, &s.strike, &out), &error, "strike.tip_up");
    s.strike.tip_up = 0.0;
    s.strike.ball = 1;
    assert_refused(CLEARANCE(table, &s.strike, &out), &error, "strike.ball");
    s.strike.ball = 0;
    s.balls[0].phase = PHYSIM_BILLIARDS_PHASE_POCKETED;
    assert_refused(CLEARANCE(table, &s.strike, &out), &error, "strike.ball");
    physim_billiards_table_destroy(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_centre_hit_is_a_collision_of_two_masses),
        cmocka_unit_test(a_hit_two_fifths_above_centre_rolls_at_once),
        cmocka_unit_test(left_spin_squirts_the_ball_1_199_degrees_to_the_right),
        cmocka_unit_test(draw_brings_the_cue_ball_back),
        cmocka_unit_test(swerve_and_masse_obey_coriolis),
        cmocka_unit_test(a_jump_shot_clears_a_ball_and_a_masse_stays_down),
        cmocka_unit_test(a_miscue_is_reported_and_sends_the_ball_astray),
        cmocka_unit_test(the_cue_cannot_pull_a_ball_that_outruns_it),
        cmocka_unit_test(a_ball_behind_the_cue_ball_forces_the_cue_up),
        cmocka_unit_test(rails_the_cloth_and_a_ball_overhead_are_in_the_way_too),
        cmocka_unit_test(a_bad_strike_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, end_play);
}
