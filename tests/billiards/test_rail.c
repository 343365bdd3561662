/* The cushion for balls off the cloth, the rails' tops, and rubber that differs. */
#include "billiards/cushion/impact.h"
#include "billiards/play.h"
#include "billiards/table/table.h"
#include "core/maths/random.h"

static scene on_end_rail(double vx, double vy)
{
    scene s = empty_scene();
    physim_billiards_state *ball = add_ball(&s, 1.33, 0);
    ball->pose.position.z += s.def.nose_height;
    set_rolling(ball, vx, vy);
    return s;
}

TEST(a_ball_on_a_rail_stops_there_comes_back_or_falls_to_the_floor)
{
    scene s = on_end_rail(0, 0.2);
    const play *p = play_scene(&s);
    assert_int_equal(p->fates[0].phase, PHYSIM_BILLIARDS_PHASE_OFF_TABLE);
    assert_vec3_near(p->fates[0].position,
                     ((vec3){1.33, 0.04 / (2 * 0.0981), s.balls[0].pose.position.z}), 1e-9);

    s = on_end_rail(-0.2, 0.1);
    p = play_scene(&s);
    assert_int_equal(p->summary.off_table_count, 0);
    assert_true(p->fates[0].position.x < 1.27 && p->fates[0].position.z == s.def.ball_radius);

    s = on_end_rail(0.2, 0.1);
    p = play_scene(&s);
    assert_int_equal(p->summary.off_table_count, 1);
    assert_near(p->fates[0].position.z, -26 * s.def.ball_radius, 1e-9);
}

TEST(a_ball_bounces_on_a_rail_and_on_its_outer_edge)
{
    scene s = on_end_rail(0, 0);
    s.balls[0].pose.position.z += 0.2;
    const play *p = play_scene(&s);
    double time = first_event(p, PHYSIM_BILLIARDS_EVENT_RAIL, 0)->time;
    assert_near(time, sqrt(0.4 / 9.81), 1e-9);
    assert_near(state_at(p, 0, time).pose.velocity.z, s.def.slate_restitution * 9.81 * time, 1e-9);

    s.balls[0].pose.position.x = 1.27 + 5.5 * s.def.ball_radius;
    p = play_scene(&s);
    assert_true(
        state_at(p, 0, first_event(p, PHYSIM_BILLIARDS_EVENT_RAIL, 0)->time).pose.velocity.x > 0.5);
}

TEST(a_jump_at_the_rail_never_ends_in_the_woodwork)
{
    size_t on_rail = 0;
    for (int i = 0; i < 100; i++) {
        scene s = empty_scene();
        assert_ok(physim_billiards_table_def_preset(
            &s.def, sizeof s.def,
            i % 2 ? PHYSIM_BILLIARDS_TABLE_POOL_8FT_PRO : PHYSIM_BILLIARDS_TABLE_POOL_9FT, NULL));
        assert_near(s.def.width, (i % 2 ? 46 : 50) * 0.0254, 1e-12);
        add_ball(&s, 0.3, 0.1);
        s.strike.speed = 2.8 + 0.01 * i;
        s.strike.heading = PI / 2;
        s.strike.elevation = PI / 4;
        const play *p = play_scene(&s);
        vec3 end = p->fates[0].position;
        on_rail += count_events(p, PHYSIM_BILLIARDS_EVENT_RAIL) > 0;
        assert_true(fabs(end.y) < 0.5 * s.def.width || end.z > s.def.nose_height || end.z < -0.7);
    }
    assert_true(on_rail > 0);
}

TEST(a_ball_placed_in_the_woodwork_is_off_the_table)
{
    scene s = on_end_rail(0, 0);
    s.balls[0].pose.position.z -= 0.01;
    assert_int_equal(play_scene(&s)->summary.off_table_count, 1);
}

static double rise_off_rail(double speed, double roll)
{
    scene s = empty_scene();
    set_rolling(add_ball(&s, 1.27 - s.def.ball_radius, 0), speed, 0);
    s.balls[0].pose.spin.y *= roll;
    return state_at(play_scene(&s), 0, 1e-6).pose.velocity.z;
}

TEST(only_hard_topspin_hops_off_a_rail_or_a_full_hit)
{
    assert_true(rise_off_rail(2.0, 1.0) == 0.0 && rise_off_rail(6.0, 0.0) == 0.0);
    assert_between(square(rise_off_rail(6.0, 1.0)) / (2 * 9.81), 0.003, 0.03);

    scene s = open_scene();
    set_rolling(add_ball(&s, 0, 0), 6.0, 0);
    add_ball(&s, 2 * s.def.ball_radius, 0);
    assert_between(state_at(play_scene(&s), 0, 1e-6).pose.velocity.z, 0.15, 0.5);
}

/* Where a stroke's ball is a second later, having met one cushion. */
static vec3 place_after(scene *s, double speed)
{
    s->strike.speed = speed;
    const play *p = play_scene(s);
    vec3 place = state_at(p, 0, 1.0).pose.position;
    /* One that reaches the nose's height may just hit or just miss its edge. */
    bool is_low =
        p->fates[0].cushion_count == 1 && count_events(p, PHYSIM_BILLIARDS_EVENT_RAIL) == 0;
    return is_low ? place : (vec3){NAN, NAN, NAN};
}

/* Halving toward the greater change corners any jump, and shrinks a mere slope to nothing. */
TEST(a_rebound_is_continuous_in_the_stroke)
{
    size_t cornered = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        random_stream random = random_open(seed, 0);
        scene s = open_scene();
        add_ball(&s, 20.0 - random_between(&random, 0.2, 1.0), 0);
        s.strike.heading = random_between(&random, -0.8, 0.8);
        s.strike.elevation = random_between(&random, 0.0, 0.25);
        s.strike.tip_left = random_between(&random, -0.35, 0.35);
        s.strike.tip_up = random_between(&random, -0.4, 0.4);
        s.strike.time_limit = 1.0;
        double low = random_between(&random, 2.0, 7.0), high = low + 0.2;
        vec3 at_low = place_after(&s, low), at_high = place_after(&s, high);
        for (int i = 0; i < 16; i++) {
            double middle = 0.5 * (low + high);
            vec3 place = place_after(&s, middle);
            bool is_lower =
                vec3_length(vec3_sub(place, at_low)) > vec3_length(vec3_sub(place, at_high));
            *(is_lower ? &high : &low) = middle;
            *(is_lower ? &at_high : &at_low) = place;
        }
        double jump = vec3_length(vec3_sub(at_high, at_low));
        if (isnan(jump))
            continue;
        /* The cushion solver's own error is a thousandth of the speed. */
        assert_between(jump, 0.0, 1e-3 * low);
        cornered++;
    }
    assert_in_range(cornered, 120, 150);
}

TEST(tabulated_rebounds_match_the_solver)
{
    random_stream random = random_open(3, 0);
    int tabulated = 0;
    for (int i = 0; i < 40; i++) {
        static rolling_rebounds rebounds;
        cushion_law law = {.restitution = random_between(&random, 0.6, 1.0)};
        law.cloth_friction = random_between(&random, 0.1, 0.3);
        law.cushion_friction = random_between(&random, 0.0, 0.35);
        law.sin_nose = random_between(&random, 0.1, 0.45);
        law.cos_nose = math_cosine_from_sine(law.sin_nose);
        phy_rolling_tabulate(&rebounds, &law);
        for (int k = 0; k < 300; k++) {
            vec2 v = vec2_from_angle(random_between(&random, 0.001, PI - 0.001));
            cushion_problem quick = {
                law, .motion = {{v.x, v.y, 0.0}, {-v.y, v.x, random_between(&random, -2.0, 2.0)}}};
            cushion_problem solved = quick;
            if (!phy_rolling_solve(&rebounds, &quick))
                continue;
            tabulated++;
            phy_cushion_solve(&solved);
            const cushion_motion *a = &quick.motion, *b = &solved.motion;
            assert_vec3_near(((vec3){a->velocity.x, a->velocity.y, quick.impulse}),
                             ((vec3){b->velocity.x, b->velocity.y, solved.impulse}), 1.5e-3);
            assert_vec3_near(((vec3){a->spin.x, a->spin.y, a->spin.z}),
                             ((vec3){b->spin.x, b->spin.y, b->spin.z}), 1.5e-3);
        }
    }
    assert_in_range(tabulated, 40 * 270, 40 * 300);
}

static double bank_angle(uint32_t cushions)
{
    scene s = open_scene();
    assert_ok(physim_billiards_table_def_set_cushions(&s.def, cushions, NULL));
    set_rolling(add_ball(&s, 19.9, 0), 1.2, 0.7);
    vec3 velocity = state_at(play_scene(&s), 0, 1.0).pose.velocity;
    return atan2(velocity.y, -velocity.x);
}

static double throw_angle(uint32_t condition)
{
    scene s = open_scene();
    assert_ok(physim_billiards_table_def_set_ball_condition(&s.def, condition, NULL));
    add_ball(&s, -2 * s.def.ball_radius, 0)->pose.velocity = (vec3){1.5, 1.5, 0};
    add_ball(&s, 0, 0);
    return vec2_angle(vec3_xy(play_scene(&s)->fates[1].position));
}

TEST(cushions_and_balls_come_in_order)
{
    assert_true(bank_angle(PHYSIM_BILLIARDS_CUSHIONS_SHORT) + DEGREE <
                bank_angle(PHYSIM_BILLIARDS_CUSHIONS_STANDARD));
    assert_true(bank_angle(PHYSIM_BILLIARDS_CUSHIONS_STANDARD) + DEGREE <
                bank_angle(PHYSIM_BILLIARDS_CUSHIONS_LONG));
    assert_true(throw_angle(PHYSIM_BILLIARDS_BALL_CONDITION_CLEAN) + DEGREE <
                throw_angle(PHYSIM_BILLIARDS_BALL_CONDITION_WORN));
    assert_true(throw_angle(PHYSIM_BILLIARDS_BALL_CONDITION_WORN) + DEGREE <
                throw_angle(PHYSIM_BILLIARDS_BALL_CONDITION_CHALKED));

    physim_error error;
    scene s = empty_scene();
    assert_refused(physim_billiards_table_def_set_cushions(&s.def, 3, &error), &error, "cushions");
    assert_refused(physim_billiards_table_def_set_ball_condition(&s.def, 3, &error), &error,
                   "condition");
    assert_refused(physim_billiards_table_def_set_cushions(NULL, 0, &error), &error, "table");
}

static double rebound_speed(const physim_billiards_table *table, const scene *s)
{
    physim_billiards_shot *shot = play_scene(s)->shot;
    physim_billiards_state ball;
    assert_ok(physim_billiards_simulate(shot, table, s->balls, sizeof ball, 1, NULL, NULL));
    assert_ok(physim_billiards_sample(shot, 1e-6, &ball, sizeof ball, 1, NULL));
    return fabs(ball.pose.velocity.x);
}

TEST(a_dead_rail_is_the_table_with_that_rubber_there_alone)
{
    scene foot = empty_scene(), head = foot;
    add_ball(&foot, 1.27 - foot.def.ball_radius, 0)->pose.velocity.x = 1.0;
    add_ball(&head, head.def.ball_radius - 1.27, 0)->pose.velocity.x = -1.0;
    physim_billiards_rail rail, rails[SCENE_MAX_EDGES];
    physim_billiards_rail_init(&rail, sizeof rail);
    rail.edge = (uint32_t)play_scene(&foot)->events[0].other;
    rail.restitution_scale = 0.5;

    physim_billiards_table *base = scene_table(&foot), *worn;
    assert_ok(
        physim_billiards_table_create_with_rails(&worn, base, &rail, sizeof rail, 1, NULL, NULL));
    assert_true(rebound_speed(worn, &head) == rebound_speed(base, &head));
    foot.def.cushion_restitution *= 0.5;
    physim_billiards_table *dead = scene_table(&foot);
    assert_true(rebound_speed(worn, &foot) == rebound_speed(dead, &foot));

    size_t count;
    assert_ok(
        physim_billiards_table_get_rails(worn, rails, sizeof rail, SCENE_MAX_EDGES, &count, NULL));
    assert_int_equal(count, 24);
    assert_memory_equal(&rails[rail.edge], &rail, sizeof rail);

    physim_error error;
    rail.edge = 24;
    assert_refused(
        physim_billiards_table_create_with_rails(&dead, base, &rail, sizeof rail, 1, NULL, &error),
        &error, "rail[0].edge");
    physim_billiards_table_destroy(dead);
    physim_billiards_table_destroy(worn);
    physim_billiards_table_destroy(base);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_on_a_rail_stops_there_comes_back_or_falls_to_the_floor),
        cmocka_unit_test(a_ball_bounces_on_a_rail_and_on_its_outer_edge),
        cmocka_unit_test(a_jump_at_the_rail_never_ends_in_the_woodwork),
        cmocka_unit_test(a_ball_placed_in_the_woodwork_is_off_the_table),
        cmocka_unit_test(only_hard_topspin_hops_off_a_rail_or_a_full_hit),
        cmocka_unit_test(a_rebound_is_continuous_in_the_stroke),
        cmocka_unit_test(tabulated_rebounds_match_the_solver),
        cmocka_unit_test(cushions_and_balls_come_in_order),
        cmocka_unit_test(a_dead_rail_is_the_table_with_that_rubber_there_alone),
    };
    return cmocka_run_group_tests(tests, NULL, end_play);
}
