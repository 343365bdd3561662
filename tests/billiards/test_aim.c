/* What an aim finds. Every answer is played again through the public interface. */
#include "billiards/aiming.h"

#include <stdbool.h>

#define POOL PHYSIM_BILLIARDS_TABLE_POOL_9FT

static vec2 place_of(const scene *s, size_t ball)
{
    return vec3_xy(s->balls[ball].pose.position);
}

static vec2 mouth_of(const scene *s, int32_t pocket)
{
    static const vec2 signs[] = {{-1, -1}, {0, -1}, {1, -1}, {1, 1}, {0, 1}, {-1, 1}};
    double inset = signs[pocket].x == 0.0 ? 0.0 : s->def.corner_mouth / sqrt(8.0);
    return (vec2){signs[pocket].x * (0.5 * s->def.length - inset),
                  signs[pocket].y * (0.5 * s->def.width - inset)};
}

/* Whether the cut is under 60°, and ball 1 would drop if it were rolled at the mouth. */
static bool is_open_pot(const scene *s, int32_t pocket)
{
    vec2 line = vec2_unit(vec2_sub(mouth_of(s, pocket), place_of(s, 1)));
    vec2 ghost = vec2_add_scaled(place_of(s, 1), -2.0 * s->def.ball_radius, line);
    if (vec2_dot(vec2_unit(vec2_sub(ghost, place_of(s, 0))), line) < 0.5 ||
        fabs(ghost.x) > 0.5 * s->def.length - s->def.ball_radius ||
        fabs(ghost.y) > 0.5 * s->def.width - s->def.ball_radius)
        return false;
    scene alone = *s;
    alone.balls[0] = s->balls[1];
    alone.ball_count = 1;
    alone.strike.heading = vec2_angle(line);
    alone.strike.speed = 1.2;
    const play *p = play_scene(&alone);
    return p->summary.cue_ball_pocket == pocket && p->summary.cushions_before <= 1;
}

static bool pots_at(scene s, double heading, const physim_billiards_aim_report *report)
{
    s.strike.heading = heading;
    const play *p = play_scene(&s);
    return p->fates[report->ball].pocket == report->pocket && p->summary.cue_ball_pocket < 0;
}

static double width_of(const physim_billiards_aim_report *report)
{
    return report->heading_high - report->heading_low;
}

TEST(open_pots_go_in_on_every_preset)
{
    const int cases = 500;
    for (uint32_t kind = POOL; kind <= PHYSIM_BILLIARDS_TABLE_SNOOKER; kind++) {
        random_stream random = random_open(6, kind);
        int potted = 0;
        int direct = 0;
        for (int i = 0; i < cases; i++) {
            physim_billiards_target target = default_target();
            target.pocket = i % 6;
            scene s;
            do
                s = spread_scene(kind, 2, &random);
            while (!is_open_pot(&s, target.pocket));
            physim_billiards_aim_report report;
            bool goes_in = aim_scene(&s, &target, &report, NULL, NULL) == PHYSIM_OK &&
                           report.pocket == target.pocket && pots_at(s, s.strike.heading, &report);
            potted += goes_in;
            direct += goes_in && report.banks + report.cushions == 0;
        }
        assert_between(potted, 0.99 * cases, cases);
        /* A few go by a cushion: the direct pot scratches, or barely enters a side pocket. */
        assert_between(direct, 0.97 * cases, cases);
    }
}

TEST(an_easy_pot_keeps_the_players_stroke)
{
    scene s = half_ball_scene();
    physim_billiards_target target = default_target();
    s.strike.speed = 1.7;
    s.strike.tip_up = 0.1;
    s.strike.max_contacts = 1;
    physim_billiards_aim_report report;
    assert_ok(aim_scene(&s, &target, &report, NULL, NULL));
    assert_int_equal(report.pocket, 3);
    assert_near(s.strike.speed, 1.7, 0.0);
    assert_near(s.strike.tip_up, 0.1, 0.0);
    assert_between(s.strike.elevation, 0.0, 3 * DEGREE);
    assert_int_equal(s.strike.max_contacts, 1);
}

TEST(the_window_is_where_the_pot_works_and_the_heading_is_its_middle)
{
    scene s = half_ball_scene();
    physim_billiards_target target = default_target();
    physim_billiards_aim_report report = aim_fairly(&s, &target);
    double width = width_of(&report);
    assert_near(s.strike.heading, report.heading_low + 0.5 * width, 0.01 * width);
    for (int i = 0; i < 50; i++)
        assert_true(pots_at(s, report.heading_low + width * i / 50, &report));
    assert_false(pots_at(s, report.heading_low - 0.03 * width, &report));
    assert_false(pots_at(s, report.heading_high + 0.03 * width, &report));

    /* With nothing to vary, a strike off the middle stays there and has the same window. */
    s.strike.heading += 0.3 * width;
    physim_billiards_strike given = s.strike;
    target.vary = 0;
    physim_billiards_aim_report again = aim_fairly(&s, &target);
    assert_memory_equal(&s.strike, &given, sizeof given);
    assert_near(again.heading_low, report.heading_low, 0.03 * width);
    assert_near(again.heading_high, report.heading_high, 0.03 * width);
}

static double heading_with(double tip_left, double elevation, double ball_friction)
{
    scene s = half_ball_scene();
    s.def.ball_friction_rise = ball_friction;
    s.strike.tip_left = tip_left;
    s.strike.elevation = elevation;
    physim_billiards_target target = default_target();
    target.vary = PHYSIM_BILLIARDS_VARY_HEADING;
    target.pocket = 3;
    assert_int_equal(aim_fairly(&s, &target).cushions, 0);
    assert_near(s.strike.tip_left, tip_left, 0.0);
    assert_near(s.strike.elevation, elevation, 0.0);
    return s.strike.heading;
}

TEST(it_allows_for_squirt_swerve_and_throw)
{
    double plain = heading_with(0.0, 0.0, 0.0);
    /* Left side pushes the ball right, and with the cue raised it curves back to the left. */
    assert_between(heading_with(0.4, 0.0, 0.0) - plain, 1.0 * DEGREE, 4.0 * DEGREE);
    assert_between(heading_with(0.4, 25 * DEGREE, 0.0) - plain, -20 * DEGREE, -1.0 * DEGREE);
    /* Friction drags the object ball along, so this cut to the left must be thinner. */
    assert_between(heading_with(0.0, 0.0, 0.2) - plain, -0.5 * DEGREE, -0.02 * DEGREE);
}

TEST(it_does_not_follow_the_ball_into_the_pocket)
{
    scene s = preset_scene(POOL);
    add_ball(&s, 0.77, 0.135);
    add_ball(&s, 1.17, 0.535);
    s.strike.tip_up = 0.4;
    s.strike.heading = PI / 4;
    assert_int_equal(play_scene(&s)->summary.cue_ball_pocket, 3);
    physim_billiards_target target = default_target();
    assert_int_equal(aim_fairly(&s, &target).pocket, 3);
}

TEST(it_raises_the_cue_over_a_ball_behind)
{
    scene s = half_ball_scene();
    add_ball(&s, 0.0, 0.03);
    physim_billiards_target target = default_target();
    target.ball = 1;
    target.pocket = 3;
    scene cramped = s;
    aim_fairly(&s, &target);
    assert_between(s.strike.elevation, 10 * DEGREE, 35 * DEGREE);

    target.max_elevation = 5 * DEGREE;
    assert_true(aim_fairly(&cramped, &target).cushions > 0);
    assert_between(cramped.strike.elevation, 0.0, 5 * DEGREE);
}

TEST(banks_and_kicks_meet_their_cushions)
{
    random_stream random = random_open(7, 0);
    for (uint32_t i = 0; i < 24; i++) {
        scene s = spread_scene(i % 4, 2, &random);
        physim_billiards_target target = default_target();
        target.cushions = i % 3 == 0;
        target.banks = i % 3;
        physim_billiards_aim_report report = aim_fairly(&s, &target);
        const play *p = play_scene(&s);
        assert_in_range(report.banks, target.banks, p->fates[1].cushion_count);
        assert_int_equal(report.cushions, p->summary.cushions_before);
        assert_true(report.cushions >= target.cushions);
    }
}

TEST(it_escapes_a_snooker)
{
    scene s = preset_scene(PHYSIM_BILLIARDS_TABLE_SNOOKER);
    add_ball(&s, -1.0, 0.2);
    add_ball(&s, 0.6, 0.2);
    add_ball(&s, -0.9, 0.2);
    physim_billiards_target target = default_target();
    target.goal = PHYSIM_BILLIARDS_GOAL_HIT;
    target.ball = 1;
    physim_billiards_aim_report report = aim_fairly(&s, &target);
    assert_int_equal(report.ball, 1);
    assert_int_equal(report.cushions, 1);
    assert_int_equal(report.pocket, -1);
    assert_between(width_of(&report), 1 * DEGREE, 5 * DEGREE);
}

TEST(it_finds_the_heading_for_a_jump_or_a_masse)
{
    static const struct {
        double speed, elevation, tip_left;
    } strokes[] = {{3.5, 45 * DEGREE, 0.0}, {4.0, 60 * DEGREE, 0.4}};
    for (size_t i = 0; i < sizeof strokes / sizeof *strokes; i++) {
        scene s = preset_scene(POOL);
        add_ball(&s, -0.5, 0.0);
        add_ball(&s, 0.5, 0.0);
        add_ball(&s, -0.25, 0.0);
        s.strike.speed = strokes[i].speed;
        s.strike.elevation = strokes[i].elevation;
        s.strike.tip_left = strokes[i].tip_left;
        physim_billiards_target target = default_target();
        target.goal = PHYSIM_BILLIARDS_GOAL_HIT;
        target.vary = PHYSIM_BILLIARDS_VARY_HEADING;
        target.ball = 1;
        assert_int_equal(aim_fairly(&s, &target).cushions, 0);
    }
}

TEST(a_ball_that_is_not_legal_is_potted_by_a_combination)
{
    scene s = half_ball_scene();
    add_ball(&s, 1.15, 0.515);
    physim_billiards_target target = default_target();
    target.ball = 2;
    target.legal = 1 << 1;
    assert_int_equal(aim_fairly(&s, &target).ball, 2);
    assert_int_equal(play_scene(&s)->summary.first_hit, 1);
}

/* The widest window of a plain stroke at any one solid, given each a search of its own. */
static double widest_rival(const scene *table)
{
    physim_billiards_target target = default_target();
    target.budget = 300;
    target.vary = PHYSIM_BILLIARDS_VARY_HEADING | PHYSIM_BILLIARDS_VARY_ELEVATION;
    double widest = 0.0;
    for (target.ball = 1; target.ball <= 7; target.ball++) {
        scene s = *table;
        physim_billiards_aim_report rival;
        if (aim_scene(&s, &target, &rival, NULL, NULL) == PHYSIM_OK)
            widest = fmax(widest, width_of(&rival));
    }
    return widest;
}

TEST(the_best_shot_is_legal_and_about_as_wide_as_any)
{
    const int cases = 40;
    random_stream random = random_open(8, 0);
    physim_billiards_target target = default_target();
    target.legal = 0xfe;
    target.keep = 1 << 8;
    double shares = 0.0;
    for (int i = 0; i < cases; i++) {
        scene s = spread_scene(POOL, 16, &random);
        double widest = widest_rival(&s);
        physim_billiards_aim_report best = aim_fairly(&s, &target);
        const play *p = play_scene(&s);
        assert_in_range(best.ball, 1, 7);
        assert_in_range(p->summary.first_hit, 1, 7);
        assert_int_equal(p->fates[8].pocket, -1);
        shares += width_of(&best) / fmax(widest, width_of(&best));
    }
    /* Short of 1, because a wider window may need a worse stroke or a lucky kiss. */
    assert_between(shares / cases, 0.85, 1.0);
}

TEST(position_play_stops_the_cue_ball_where_asked)
{
    static const vec2 places[] = {{0.9, -0.3}, {1.1, 0.1}, {0.0, 0.0}, {-0.6, 0.3}, {0.4, -0.45}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        scene s = half_ball_scene();
        physim_billiards_target target = default_target();
        target.pocket = 3;
        target.position = places[i];
        target.radius = 0.1;
        physim_billiards_aim_report report = aim_fairly(&s, &target);
        assert_between(vec2_length(vec2_sub(report.position, places[i])), 0.0, 0.1);
        assert_between(s.strike.speed, target.min_speed, target.max_speed);
        assert_between(hypot(s.strike.tip_left, s.strike.tip_up), 0.0, target.max_tip_offset);
    }
}

TEST(a_safety_hits_the_ball_and_leaves_the_cue_ball_far_away)
{
    scene s = half_ball_scene();
    physim_billiards_target target = default_target();
    target.goal = PHYSIM_BILLIARDS_GOAL_HIT;
    target.vary &= ~(uint32_t)(PHYSIM_BILLIARDS_VARY_TIP_UP | PHYSIM_BILLIARDS_VARY_TIP_LEFT);
    target.position = (vec2){-1.0, 0.0};
    target.radius = 0.3;
    physim_billiards_aim_report report = aim_fairly(&s, &target);
    assert_between(vec2_length(vec2_sub(report.position, target.position)), 0.0, 0.3);
}

TEST(a_held_heading_leaves_the_stroke_to_find)
{
    scene s = half_ball_scene();
    physim_billiards_target target = default_target();
    aim_fairly(&s, &target);
    physim_billiards_strike aimed = s.strike;
    target.vary = PHYSIM_BILLIARDS_VARY_SPEED;
    aim_fairly(&s, &target);
    assert_memory_equal(&s.strike, &aimed, sizeof aimed);

    s.strike.speed = 0.1;
    aim_fairly(&s, &target);
    assert_near(s.strike.heading, aimed.heading, 0.0);
    assert_between(s.strike.speed, 0.5, 6.0);
}

TEST(it_scores_three_cushion_points)
{
    random_stream random = random_open(9, 0);
    physim_billiards_target target = default_target();
    target.goal = PHYSIM_BILLIARDS_GOAL_CAROM;
    target.cushions = 3;
    for (uint32_t i = 0; i < 12; i++) {
        scene s = spread_scene(PHYSIM_BILLIARDS_TABLE_CAROM, 3, &random);
        s.strike.ball = i % 2;
        physim_billiards_aim_report report = aim_fairly(&s, &target);
        const play *p = play_scene(&s);
        assert_true(p->summary.second_hit >= 0 && report.cushions >= 3);
        assert_int_equal(p->summary.cushions_before_second, report.cushions);
    }
}

/* Custom outlines, frozen and unequal balls, balls in motion and cues at any angle. */
TEST(awkward_scenes_give_true_answers_or_none)
{
    int solved = 0;
    for (uint32_t seed = 0; seed < 120; seed++) {
        scene s = random_scene(seed);
        physim_billiards_target target = default_target();
        target.goal = s.pocket_count > 0 ? seed % 3 : 1 + seed % 2;
        target.budget = 200;
        scene trial = s;
        if (aim_scene(&trial, &target, NULL, NULL, NULL) == PHYSIM_OK) {
            aim_fairly(&s, &target);
            solved++;
        }
    }
    assert_in_range(solved, 40, 120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_pots_go_in_on_every_preset),
        cmocka_unit_test(an_easy_pot_keeps_the_players_stroke),
        cmocka_unit_test(the_window_is_where_the_pot_works_and_the_heading_is_its_middle),
        cmocka_unit_test(it_allows_for_squirt_swerve_and_throw),
        cmocka_unit_test(it_does_not_follow_the_ball_into_the_pocket),
        cmocka_unit_test(it_raises_the_cue_over_a_ball_behind),
        cmocka_unit_test(banks_and_kicks_meet_their_cushions),
        cmocka_unit_test(it_escapes_a_snooker),
        cmocka_unit_test(it_finds_the_heading_for_a_jump_or_a_masse),
        cmocka_unit_test(a_ball_that_is_not_legal_is_potted_by_a_combination),
        cmocka_unit_test(the_best_shot_is_legal_and_about_as_wide_as_any),
        cmocka_unit_test(position_play_stops_the_cue_ball_where_asked),
        cmocka_unit_test(a_safety_hits_the_ball_and_leaves_the_cue_ball_far_away),
        cmocka_unit_test(a_held_heading_leaves_the_stroke_to_find),
        cmocka_unit_test(it_scores_three_cushion_points),
        cmocka_unit_test(awkward_scenes_give_true_answers_or_none),
    };
    return cmocka_run_group_tests(tests, NULL, end_play);
}
