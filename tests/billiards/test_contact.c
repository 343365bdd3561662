/* Ball on ball: single impacts, clusters and lasting contact. */
#include "billiards/play.h"

static scene ideal_scene(void)
{
    scene s = open_scene();
    s.def.ball_restitution = 1.0;
    s.def.ball_friction_floor = s.def.ball_friction_rise = 0.0;
    return s;
}

static void add_line(scene *s, size_t count, double gap)
{
    for (size_t i = 0; i < count; i++)
        add_ball(s, (double)i * (2 * s->def.ball_radius + gap), 0);
}

static vec3 velocity_at(const play *p, size_t ball, double time)
{
    return state_at(p, ball, time).pose.velocity;
}

TEST(an_ideal_rolling_half_ball_hit_deflects_the_cue_ball_by_33_7_degrees)
{
    scene s = ideal_scene();
    set_rolling(add_ball(&s, -0.2, 0), 1.0, 0);
    add_ball(&s, 0, -s.def.ball_radius);
    const play *p = play_scene(&s);
    double rolling = first_event(p, PHYSIM_BILLIARDS_EVENT_ROLL, 0)->time;
    assert_near(vec2_angle(vec3_xy(velocity_at(p, 0, rolling))) / DEGREE, 33.67, 0.01);
    assert_near(vec2_angle(vec3_xy(velocity_at(p, 1, rolling))) / DEGREE, -30.0, 1e-5);
}

TEST(throw_follows_the_friction_at_the_slip_speed)
{
    for (int i = 1; i <= 4; i++) {
        double slip = 0.5 * i;
        scene s = open_scene();
        add_line(&s, 2, 0.0);
        s.balls[0].pose.velocity = (vec3){0.5, slip, 0};
        physim_pose object = state_at(play_scene(&s), 1, 0.0).pose;
        assert_near(object.velocity.y / object.velocity.x, 0.028 + 0.115 * exp(-0.51 * slip),
                    1e-12);
        assert_near(object.spin.z * s.def.ball_radius, -2.5 * object.velocity.y, 1e-12);
    }
}

TEST(friction_never_reverses_a_slip)
{
    scene s = open_scene();
    add_line(&s, 2, 0.0);
    s.balls[0].pose.velocity = (vec3){1.0, 0.07, 0};
    assert_near(velocity_at(play_scene(&s), 1, 0.0).y, 0.07 / 7, 1e-12);
}

TEST(unequal_masses_share_momentum_as_newton_said)
{
    scene s = open_scene();
    add_line(&s, 2, 0.0);
    s.balls[0].pose.velocity.x = 1.0;
    s.balls[1].mass *= 3.0;
    const play *p = play_scene(&s);
    assert_near(velocity_at(p, 1, 0.0).x, 1.958 / 4, 1e-12);
    assert_near(velocity_at(p, 0, 0.0).x, 1.0 - 3 * 1.958 / 4, 1e-12);
    assert_near(p->events[0].impulse, s.balls[1].mass * 1.958 / 4, 1e-12);
    assert_int_equal(p->events[0].ball, 0);
    assert_int_equal(p->events[0].other, 1);
}

TEST(a_larger_cue_ball_rides_up_on_a_hard_hit)
{
    scene s = open_scene();
    physim_billiards_state *cue = add_ball(&s, -0.1, 0);
    cue->pose.position.z = cue->radius = 0.032;
    cue->pose.velocity.x = 6.0;
    add_ball(&s, 0, 0);
    const play *p = play_scene(&s);
    assert_near(p->events[0].position.x, -2 * sqrt(0.032 * s.def.ball_radius), 1e-8);
    assert_true(velocity_at(p, 0, p->events[0].time).z > 0.2);
}

TEST(balls_meet_in_the_air)
{
    scene s = ideal_scene();
    add_ball(&s, -0.1, 0)->pose.velocity = (vec3){1, 0, 2};
    add_ball(&s, 0.1, 0)->pose.velocity = (vec3){-1, 0, 2};
    const play *p = play_scene(&s);
    assert_near(p->events[0].time, 0.1 - s.def.ball_radius, 1e-9);
    assert_near(velocity_at(p, 0, 0.1).x, -1.0, 1e-12);
}

/* Alciatore, TP B.29. */
TEST(two_touching_balls_share_a_hit_as_hertz_contact_gives)
{
    for (int i = 0; i < 3; i++) {
        double speed = 0.1 * pow(10.0, i);
        scene s = ideal_scene();
        add_line(&s, 3, 0.0);
        s.balls[0].pose.velocity.x = speed;
        s.strike.time_limit = 0.1;
        const play *p = play_scene(&s);
        assert_near(velocity_at(p, 0, 0.0).x / speed, -0.071, 5e-4);
        assert_near(velocity_at(p, 1, 0.0).x / speed, 0.076, 5e-4);
        assert_near(velocity_at(p, 2, 0.0).x / speed, 0.995, 5e-4);
        assert_int_equal(count_events(p, PHYSIM_BILLIARDS_EVENT_BALL), 2);
    }
}

TEST(as_a_gap_widens_a_cluster_turns_smoothly_into_separate_impacts)
{
    double last = 0.0;
    for (int i = 0; i <= 100; i++) {
        scene s = open_scene();
        add_line(&s, 3, 0.0);
        s.balls[0].pose.velocity.x = 1.0;
        s.balls[2].pose.position.x += 2e-6 * i;
        double speed = velocity_at(play_scene(&s), 2, 0.001).x;
        if (i > 0)
            assert_near(speed, last, 0.003);
        last = speed;
    }
    assert_near(last, square(1.958 / 2), 0.003);
}

TEST(of_two_balls_hit_all_but_together_the_nearer_is_hit_first)
{
    for (int32_t nearer = 1; nearer <= 2; nearer++) {
        scene s = open_scene();
        set_rolling(add_ball(&s, -0.2, 0), 2.0, 0);
        add_ball(&s, nearer == 1 ? 0.0 : 1e-6, 0.03);
        add_ball(&s, nearer == 2 ? 0.0 : 1e-6, -0.03);
        const play *p = play_scene(&s);
        assert_int_equal(p->summary.first_hit, nearer);
        assert_int_equal(p->summary.second_hit, 3 - nearer);
        assert_true(p->events[0].time == p->events[1].time);
    }
}

TEST(a_straight_break_on_a_tight_rack_is_symmetric_and_keeps_its_momentum)
{
    scene s = racked_scene(PHYSIM_BILLIARDS_TABLE_POOL_9FT, PHYSIM_BILLIARDS_GAME_EIGHT_BALL, 0.0);
    s.balls[0].pose.position.x = 0.25 * s.def.length - 2 * s.def.ball_radius;
    s.balls[0].pose.velocity.x = 8.0;
    s.strike.max_events = 1;
    const play *p = play_scene(&s);
    vec3 total = {0};
    for (size_t i = 0; i < 16; i++)
        total = vec3_add(total, velocity_at(p, i, 0.0));
    assert_vec3_near(total, ((vec3){8, 0, 0}), 1e-9);

    size_t left = 1, right = 1;
    for (size_t i = 1; i < 16; i++) {
        left = s.balls[i].pose.position.y > s.balls[left].pose.position.y ? i : left;
        right = s.balls[i].pose.position.y < s.balls[right].pose.position.y ? i : right;
    }
    vec3 corner = velocity_at(p, left, 0.0);
    assert_vec3_near(velocity_at(p, right, 0.0), ((vec3){corner.x, -corner.y, 0}), 1e-9);
    assert_between(vec3_length(corner), 3.0, 5.5);
    assert_true(velocity_at(p, 0, 0.0).x < 0.0);
}

TEST(topspin_against_a_cushion_is_one_event_and_dies_as_coulomb_friction_says)
{
    scene s = empty_scene();
    double radius = s.def.ball_radius;
    add_ball(&s, 1.27 - radius, 0)->pose.spin.y = 2.0 / radius;
    const play *p = play_scene(&s);

    /* The cushion's friction takes some weight off the cloth. */
    double cloth = s.def.sliding_friction, cushion = s.def.cushion_friction;
    double slowing = 2.5 * cloth * s.def.gravity * (1 + cushion) / (1 + cloth * cushion);
    physim_billiards_state halfway = state_at(p, 0, 1.0 / slowing);
    assert_int_equal(halfway.phase, PHYSIM_BILLIARDS_PHASE_PRESSING);
    assert_near(halfway.pose.spin.y * radius, 1.0, 1e-4);
    assert_near(p->summary.duration, 2.0 / slowing, 0.01);
    assert_near(p->fates[0].position.x, 1.27 - radius, 1e-7);
    assert_int_equal(count_events(p, PHYSIM_BILLIARDS_EVENT_CUSHION), 1);
}

TEST(topspin_pushes_a_line_of_balls_along)
{
    scene s = ideal_scene();
    s.def.rolling_friction = 1e-4;
    s.strike.time_limit = 1.0;
    add_line(&s, 4, 0.0);
    s.balls[0].pose.spin.y = 2.0 / s.def.ball_radius;
    const play *p = play_scene(&s);

    /* The sliding ball drives its own mass and three that roll, each with 7/5 of a mass. */
    double acceleration = s.def.sliding_friction * s.def.gravity / (1 + 3 * 1.4);
    assert_near(velocity_at(p, 3, 0.2).x, 0.2 * acceleration, 3e-4);
    /* Angular momentum about the cloth is kept, and in the end all four share it. */
    assert_near(velocity_at(p, 3, 1.0).x, 2.0 * 2 / 7 / 4, 2e-3);
    assert_int_equal(count_events(p, PHYSIM_BILLIARDS_EVENT_BALL), 3);
}

TEST(a_ball_rolls_round_a_circular_wall)
{
    scene s = empty_scene();
    s.def.cushion_friction = 0.0;
    s.is_custom = 1;
    s.edges[s.edge_count++] = (physim_billiards_edge){sizeof *s.edges, 0, {1, 0}, {-1, 0}, PI};
    s.edges[s.edge_count++] = (physim_billiards_edge){sizeof *s.edges, 0, {-1, 0}, {1, 0}, PI};
    set_rolling(add_ball(&s, 1 - s.def.ball_radius, 0), 0, 1.0);
    const play *p = play_scene(&s);
    for (int i = 1; i <= 60; i++)
        assert_near(vec2_length(vec3_xy(state_at(p, 0, 0.1 * i).pose.position)),
                    1 - s.def.ball_radius, 2e-5);
    double slowed = 1.0 - 4.0 * s.def.rolling_friction * s.def.gravity;
    assert_near(vec3_length(velocity_at(p, 0, 4.0)), slowed, 0.02);
    assert_in_range(p->summary.event_count, 1, 8);
}

TEST(a_ball_can_rest_on_another_until_that_is_knocked_away)
{
    scene s = open_scene();
    add_ball(&s, 0, 0);
    add_ball(&s, 0, 0)->pose.position.z = 3 * s.def.ball_radius + 0.001;
    assert_near(play_scene(&s)->fates[1].position.z, 3 * s.def.ball_radius, 1e-5);

    set_rolling(add_ball(&s, -2.0, 0.01), 1.0, 0);
    const play *p = play_scene(&s);
    assert_int_equal(state_at(p, 1, 2.0).phase, PHYSIM_BILLIARDS_PHASE_RESTING);
    assert_true(p->fates[1].position.z == s.def.ball_radius);
}

TEST(a_light_ball_squeezed_against_a_cushion_does_not_rattle_for_ever)
{
    scene s = empty_scene();
    s.def.ball_restitution = s.def.cushion_restitution = 0.3;
    add_ball(&s, 1.27 - s.def.ball_radius, 0)->mass *= 0.11;
    physim_billiards_state *heavy = add_ball(&s, 1.0, 0);
    heavy->mass *= 9.0;
    set_rolling(heavy, 3.0, 0);
    const play *p = play_scene(&s);
    assert_int_equal(p->summary.outcome, PHYSIM_BILLIARDS_OUTCOME_AT_REST);
    assert_in_range(p->summary.event_count, 3, 150);
}

TEST(a_heavy_ball_wedging_a_light_one_does_not_sink_into_it)
{
    /* Between two cushions, with room for not quite both of them abreast. */
    scene s = open_scene();
    s.def.ball_radius = 0.06;
    s.def.nose_height = 0.075;
    s.def.width = 0.235;
    s.def.cushion_restitution = s.def.ball_restitution = 0.3;
    add_ball(&s, 0, 0.0575)->mass *= 0.11;
    physim_billiards_state *heavy = add_ball(&s, -0.04, -0.0575);
    heavy->mass *= 9.0;
    heavy->pose.spin.y = 30.0;
    const play *p = play_scene(&s);
    for (int i = 0; i <= 200; i++) {
        vec3 apart = vec3_sub(state_at(p, 0, 0.005 * i).pose.position,
                              state_at(p, 1, 0.005 * i).pose.position);
        assert_between(vec3_length(apart), 0.12 - 1e-6, 40.0);
    }
}

TEST(a_tall_ball_a_hair_off_the_cloth_stays_out_of_a_circular_wall)
{
    scene s = empty_scene();
    s.def.cushion_friction = 0.0;
    s.is_custom = 1;
    s.edges[s.edge_count++] = (physim_billiards_edge){sizeof *s.edges, 0, {0.5, 0}, {-0.5, 0}, PI};
    s.edges[s.edge_count++] = (physim_billiards_edge){sizeof *s.edges, 0, {-0.5, 0}, {0.5, 0}, PI};
    physim_billiards_state *ball = add_ball(&s, 0.0, 0.04 - 0.5);
    ball->radius = ball->pose.position.z = 0.04;
    set_rolling(ball, 2.5, 0.0);
    for (int rise = 1; rise <= 20; rise++) {
        ball->pose.velocity.z = 1e-7 * rise * rise * rise;
        const play *p = play_scene(&s);
        for (int i = 1; i <= 200; i++)
            assert_true(vec2_length(vec3_xy(state_at(p, 0, 0.005 * i).pose.position)) <
                        0.46 + 1e-6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ideal_rolling_half_ball_hit_deflects_the_cue_ball_by_33_7_degrees),
        cmocka_unit_test(throw_follows_the_friction_at_the_slip_speed),
        cmocka_unit_test(friction_never_reverses_a_slip),
        cmocka_unit_test(unequal_masses_share_momentum_as_newton_said),
        cmocka_unit_test(a_larger_cue_ball_rides_up_on_a_hard_hit),
        cmocka_unit_test(balls_meet_in_the_air),
        cmocka_unit_test(two_touching_balls_share_a_hit_as_hertz_contact_gives),
        cmocka_unit_test(as_a_gap_widens_a_cluster_turns_smoothly_into_separate_impacts),
        cmocka_unit_test(of_two_balls_hit_all_but_together_the_nearer_is_hit_first),
        cmocka_unit_test(a_straight_break_on_a_tight_rack_is_symmetric_and_keeps_its_momentum),
        cmocka_unit_test(topspin_against_a_cushion_is_one_event_and_dies_as_coulomb_friction_says),
        cmocka_unit_test(topspin_pushes_a_line_of_balls_along),
        cmocka_unit_test(a_ball_rolls_round_a_circular_wall),
        cmocka_unit_test(a_ball_can_rest_on_another_until_that_is_knocked_away),
        cmocka_unit_test(a_light_ball_squeezed_against_a_cushion_does_not_rattle_for_ever),
        cmocka_unit_test(a_heavy_ball_wedging_a_light_one_does_not_sink_into_it),
        cmocka_unit_test(a_tall_ball_a_hair_off_the_cloth_stays_out_of_a_circular_wall),
    };
    return cmocka_run_group_tests(tests, NULL, end_play);
}
