/* The player's choices in hand-built positions, and in whole games. */
#include "billiards/match.h"
#include "core/maths/vec.h"
#include "support/check.h"

static match m;

typedef struct placed_ball {
    uint32_t ball;
    double x, y;
} placed_ball;

/* A game in mid-play with only these balls up. In eight-ball the player has the solids. */
static void set_position(uint32_t game, const placed_ball *up, size_t count)
{
    assert_ok(match_open(&m, game, PHYSIM_BILLIARDS_LEVEL_PROFESSIONAL));
    assert_ok(match_start(&m, 0));
    m.skills[0].budget = 4000;
    m.state.stage = PHYSIM_BILLIARDS_STAGE_PLAY;
    m.state.in_hand = PHYSIM_BILLIARDS_HAND_NONE;
    if (game == PHYSIM_BILLIARDS_GAME_EIGHT_BALL) {
        m.state.groups[0] = PHYSIM_BILLIARDS_GROUP_SOLIDS;
        m.state.groups[1] = PHYSIM_BILLIARDS_GROUP_STRIPES;
    }
    for (size_t i = 0; i < m.count; i++)
        m.balls[i].phase = PHYSIM_BILLIARDS_PHASE_POCKETED;
    for (size_t i = 0; i < count; i++) {
        m.balls[up[i].ball].phase = PHYSIM_BILLIARDS_PHASE_RESTING;
        m.balls[up[i].ball].pose.position = (physim_vec3){up[i].x, up[i].y, 0.0};
    }
}

#define SET_POSITION(game, ...)                                              \
    set_position(PHYSIM_BILLIARDS_GAME_##game, (placed_ball[]){__VA_ARGS__}, \
                 COUNT_OF(((placed_ball[]){__VA_ARGS__})))

static int close_match(void **cmocka_state)
{
    (void)cmocka_state;
    match_close(&m);
    return 0;
}

static void set_level(uint32_t level)
{
    assert_ok(physim_billiards_skill_preset(&m.skills[0], sizeof *m.skills, level, NULL));
}

static double distance_between(uint32_t a, uint32_t b)
{
    return vec3_length(vec3_sub(m.balls[a].pose.position, m.balls[b].pose.position));
}

TEST(its_chance_is_what_its_noise_gives)
{
    SET_POSITION(NINE_BALL, {0, -0.6, -0.2}, {9, 0.5, 0.2});
    set_level(PHYSIM_BILLIARDS_LEVEL_CLUB);
    m.skills[0].caution = 0.0;
    m.skills[0].budget = 20000;
    assert_ok(match_think(&m, 0));
    static match start;
    start = m;
    double wins = 0.0;
    for (uint32_t i = 0; i < 1000; i++) {
        m = start;
        m.moves = i;
        assert_ok(match_play(&m));
        wins += m.state.winner == 0;
    }
    assert_between(m.move.chance, 0.2, 0.9);
    assert_near(wins / 1000.0, m.move.chance, 0.07);
}

TEST(it_plays_for_position)
{
    SET_POSITION(NINE_BALL, {0, 0.55, 0.2}, {8, 1.0, 0.4}, {9, -0.9, -0.45});
    assert_ok(match_step(&m));
    assert_int_equal(m.move.ball, 8);
    assert_true(m.verdict.keeps_table);
    assert_between(m.balls[0].pose.position.x, -1.27, 0.5);
    assert_ok(match_think(&m, 0));
    assert_between(m.move.chance, 0.93, 1.0);
}

TEST(it_opens_a_cluster_while_potting)
{
    SET_POSITION(EIGHT_BALL, {0, 0.6, 0.35}, {1, 1.05, 0.42}, {2, 1.2, -0.05}, {9, 1.2, 0.008},
                 {10, 1.2, -0.108}, {8, -0.5, 0.0});
    m.skills[0].caution = 0.0;
    assert_ok(match_step(&m));
    assert_true(m.verdict.keeps_table);
    assert_between(distance_between(2, 9) + distance_between(2, 10), 0.2, 5.0);
}

TEST(it_plays_safe_only_if_it_is_cautious)
{
    SET_POSITION(NINE_BALL, {0, -1.2, 0.0}, {7, 1.24, 0.0}, {8, 0.9, 0.25}, {9, 0.9, -0.25});
    set_level(PHYSIM_BILLIARDS_LEVEL_CLUB);
    m.skills[0].caution = 1.0;
    assert_ok(match_think(&m, 0));
    assert_int_equal(m.move.intent, PHYSIM_BILLIARDS_INTENT_SAFETY);
    m.skills[0].caution = 0.0;
    assert_ok(match_think(&m, 0));
    assert_int_equal(m.move.intent, PHYSIM_BILLIARDS_INTENT_SCORE);
}

TEST(it_places_a_ball_in_hand_for_a_sure_pot)
{
    SET_POSITION(TEN_BALL, {0, -1.2, 0.0}, {3, 1.24, 0.0}, {10, 0.0, 0.3});
    m.state.in_hand = PHYSIM_BILLIARDS_HAND_ANYWHERE;
    m.balls[0].phase = PHYSIM_BILLIARDS_PHASE_POCKETED;
    assert_ok(match_step(&m));
    assert_between(m.move.place.x, 0.7, 1.27);
    assert_between(m.move.chance, 0.9, 1.0);
    assert_true(m.verdict.keeps_table);
}

/* The cue ball can leave only toward the head of the table, away from the one. */
#define HIDDEN_ONE                                                                        \
    {0, -0.5, 0.0}, {1, 1.24, 0.0}, {2, -0.43, 0.0}, {3, -0.46, 0.06}, {4, -0.46, -0.06}, \
        {5, -0.53, 0.07},                                                                 \
    {                                                                                     \
        9, -0.53, -0.07                                                                   \
    }

TEST(it_pushes_out_when_it_cannot_hit)
{
    SET_POSITION(NINE_BALL, HIDDEN_ONE);
    set_level(PHYSIM_BILLIARDS_LEVEL_CLUB);
    m.state.stage = PHYSIM_BILLIARDS_STAGE_AFTER_BREAK;
    assert_ok(match_step(&m));
    assert_int_equal(m.move.intent, PHYSIM_BILLIARDS_INTENT_PUSH_OUT);
    assert_int_equal(m.verdict.fouls, 0);
}

TEST(it_hands_back_a_snooker_and_keeps_a_pot)
{
    SET_POSITION(NINE_BALL, HIDDEN_ONE);
    m.state.choices = PHYSIM_BILLIARDS_CHOICE_PLAY | PHYSIM_BILLIARDS_CHOICE_PASS;
    assert_ok(match_think(&m, 0));
    assert_int_equal(m.move.choice, PHYSIM_BILLIARDS_CHOICE_PASS);
    m.balls[0].pose.position.x = -0.75;
    m.balls[0].pose.position.y = -0.3;
    m.balls[1].pose.position = (physim_vec3){-1.05, -0.47, 0.0};
    assert_ok(match_think(&m, 0));
    assert_int_equal(m.move.choice, PHYSIM_BILLIARDS_CHOICE_PLAY);
    assert_int_equal(m.move.ball, 1);
    assert_int_equal(m.move.pocket, 0);
}

TEST(it_escapes_a_snooker_and_clears_a_ball_behind)
{
    SET_POSITION(EIGHT_BALL, {0, 0.0, 0.0}, {9, 0.07, 0.0}, {10, -0.06, 0.0}, {1, 0.8, 0.0},
                 {8, -1.0, 0.5});
    assert_ok(match_step(&m));
    assert_int_equal(m.verdict.fouls, 0);
    assert_int_equal(m.blocked_strokes, 0);
}

TEST(it_takes_the_black_after_a_red)
{
    SET_POSITION(SNOOKER, {0, 1.35, -0.3}, {1, 1.2, 0.3}, {16, -1.05, -0.29}, {17, -1.05, 0.29},
                 {18, -1.05, 0.0}, {19, 0.0, 0.0}, {20, 0.89, 0.0}, {21, 1.46, 0.0});
    m.state.stage = PHYSIM_BILLIARDS_STAGE_AFTER_RED;
    assert_ok(match_step(&m));
    assert_int_equal(m.move.ball, 21);
    assert_int_equal(m.verdict.points, 7);
}

TEST(it_goes_for_the_last_point_although_the_opponent_may_then_equalise)
{
    SET_POSITION(THREE_CUSHION, {0, 0.3, 0.1}, {1, 1.2, 0.5}, {2, 0.8, -0.3});
    m.state.scores[0] = m.state.target - 1;
    assert_ok(match_think(&m, 0));
    assert_int_equal(m.move.intent, PHYSIM_BILLIARDS_INTENT_SCORE);
    assert_between(m.move.chance, 0.5, 1.0);
}

TEST(ideas_are_different_and_in_order)
{
    SET_POSITION(EIGHT_BALL, {0, 0.0, 0.0}, {1, 0.9, 0.4}, {2, 0.9, -0.4}, {3, -0.9, 0.4},
                 {8, -1.0, -0.2});
    assert_ok(match_think(&m, 0));
    physim_billiards_move ideas[PHYSIM_BILLIARDS_MAX_IDEAS];
    size_t count;
    assert_ok(
        physim_billiards_get_ideas(m.player, ideas, sizeof *ideas, COUNT_OF(ideas), &count, NULL));
    assert_in_range(count, 3, COUNT_OF(ideas));
    assert_memory_equal(&ideas[0], &m.move, sizeof m.move);
    for (size_t i = 1; i < count; i++) {
        assert_between(ideas[i].value, 0.0, ideas[i - 1].value);
        for (size_t k = 0; k < i; k++)
            assert_true(ideas[i].ball != ideas[k].ball || ideas[i].pocket != ideas[k].pocket ||
                        ideas[i].intent != ideas[k].intent);
    }
}

TEST(every_game_is_played_to_its_end)
{
    for (uint32_t game = 0; game < GAME_KINDS; game++) {
        if (game > 0)
            match_close(&m);
        assert_ok(match_open(&m, game, PHYSIM_BILLIARDS_LEVEL_PROFESSIONAL));
        m.skills[0].budget = m.skills[1].budget = 200;
        m.state.target = 3;
        for (uint64_t seed = 0; seed < 2; seed++) {
            assert_ok(match_start(&m, seed));
            assert_ok(match_finish(&m));
            assert_in_range(m.state.winner, 0, 1);
        }
        assert_int_equal(m.blocked_strokes, 0);
    }
}

TEST(a_cue_ball_in_the_air_beside_the_table_is_refused)
{
    static match game;
    match_open(&game, PHYSIM_BILLIARDS_GAME_NINE_BALL, PHYSIM_BILLIARDS_LEVEL_BEGINNER);
    assert_int_equal(match_start(&game, 1), PHYSIM_OK);
    game.state.in_hand = PHYSIM_BILLIARDS_HAND_NONE;
    game.balls[0].pose.position = (physim_vec3){-2.0, 0.0, 0.5};
    assert_int_equal(match_think(&game, 0), PHYSIM_INVALID);
    assert_string_equal(game.error.field, "ball[0].pose.position");
    match_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(its_chance_is_what_its_noise_gives, close_match),
        cmocka_unit_test_teardown(it_plays_for_position, close_match),
        cmocka_unit_test_teardown(it_opens_a_cluster_while_potting, close_match),
        cmocka_unit_test_teardown(it_plays_safe_only_if_it_is_cautious, close_match),
        cmocka_unit_test_teardown(it_places_a_ball_in_hand_for_a_sure_pot, close_match),
        cmocka_unit_test_teardown(it_pushes_out_when_it_cannot_hit, close_match),
        cmocka_unit_test_teardown(it_hands_back_a_snooker_and_keeps_a_pot, close_match),
        cmocka_unit_test_teardown(it_escapes_a_snooker_and_clears_a_ball_behind, close_match),
        cmocka_unit_test_teardown(it_takes_the_black_after_a_red, close_match),
        cmocka_unit_test_teardown(
            it_goes_for_the_last_point_although_the_opponent_may_then_equalise, close_match),
        cmocka_unit_test_teardown(ideas_are_different_and_in_order, close_match),
        cmocka_unit_test_teardown(every_game_is_played_to_its_end, close_match),
        cmocka_unit_test(a_cue_ball_in_the_air_beside_the_table_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
