/* Memory, running out of it, and the largest shots. */
#include "billiards/play.h"
#include "support/ledger.h"

/* A soft break on a tight rack, which needs every kind of working memory. */
static physim_status play_soft_break(physim_billiards_shot *shot,
                                     const physim_billiards_table *table)
{
    scene s = racked_scene(PHYSIM_BILLIARDS_TABLE_POOL_9FT, PHYSIM_BILLIARDS_GAME_EIGHT_BALL, 0.0);
    s.balls[0].pose.position.x = s.balls[1].pose.position.x - 2 * s.def.ball_radius;
    s.balls[0].pose.velocity.x = 0.3;
    s.balls[0].pose.spin.y = 100.0;
    physim_error error = {0};
    physim_status status =
        physim_billiards_simulate(shot, table, s.balls, sizeof *s.balls, 16, NULL, &error);
    if (status == PHYSIM_OK)
        status = physim_billiards_sample(shot, 1.0, s.balls, sizeof *s.balls, 16, &error);
    if (status == PHYSIM_OK) {
        physim_billiards_clearance out;
        status = physim_billiards_check_clearance(table, s.balls, sizeof *s.balls, 16, &s.strike,
                                                  &out, sizeof out, &error);
    }
    assert_int_equal(error.status, status);
    return status;
}

static physim_billiards_state *pack_of(size_t rows, size_t columns, double pitch)
{
    physim_billiards_state *balls = malloc(rows * columns * sizeof *balls);
    for (size_t row = 0; row < rows; row++)
        for (size_t i = 0; i < columns; i++) {
            physim_billiards_state *ball = &balls[row * columns + i];
            physim_billiards_state_init(ball, sizeof *ball);
            ball->pose.position.x = pitch * sqrt(0.75) * ((double)row - 0.5 * (double)rows);
            ball->pose.position.y =
                pitch * ((double)i + 0.5 * ((double)(row % 2) - (double)columns));
        }
    return balls;
}

TEST(each_allocation_can_fail_and_leave_working_handles)
{
    const physim_billiards_table_def def = empty_scene().def;
    size_t refuse = 0;
    for (bool failed = true; failed;) {
        ledger book = {.refuse = ++refuse};
        physim_allocator allocator = ledger_allocator(&book);
        physim_billiards_table *table = NULL;
        physim_billiards_shot *shot = NULL;
        physim_status status = physim_billiards_table_create(&table, &def, &allocator, NULL);
        if (status == PHYSIM_OK)
            status = physim_billiards_shot_create(&shot, &allocator, NULL);
        if (status == PHYSIM_OK)
            status = play_soft_break(shot, table);

        failed = book.requests >= refuse;
        assert_int_equal(status, failed ? PHYSIM_OUT_OF_MEMORY : PHYSIM_OK);
        if (failed && shot)
            assert_ok(play_soft_break(shot, table));
        physim_billiards_shot_destroy(shot);
        physim_billiards_table_destroy(table);
        assert_int_equal(book.live, 0);
    }
    assert_true(refuse > 20);
}

TEST(a_break_takes_under_256_kib_and_a_second_one_allocates_nothing)
{
    scene s = racked_scene(PHYSIM_BILLIARDS_TABLE_POOL_9FT, PHYSIM_BILLIARDS_GAME_EIGHT_BALL, 5e-5);
    s.strike.speed = 9.0;
    ledger book = {0};
    physim_allocator allocator = ledger_allocator(&book);
    physim_billiards_shot *shot;
    assert_ok(physim_billiards_shot_create(&shot, &allocator, NULL));
    size_t requests[2];
    for (int i = 0; i < 2; i++) {
        physim_billiards_state states[16];
        assert_ok(simulate_scene(shot, &s));
        assert_ok(physim_billiards_sample(shot, 1.0, states, sizeof *states, 16, NULL));
        requests[i] = book.requests;
    }
    assert_int_equal(requests[0], requests[1]);
    assert_in_range(book.peak, 0, 256 * 1024);
    physim_billiards_shot_destroy(shot);
}

TEST(the_most_balls_can_be_broken)
{
    scene s = empty_scene();
    s.def.length = s.def.width = 3.0;
    physim_billiards_state *balls = pack_of(32, 32, 2 * s.def.ball_radius + 1e-4);
    balls[0].pose.position = (vec3){-1.2, 0.01, 0};
    s.strike.speed = 10.0;
    physim_billiards_table *table = scene_table(&s);
    physim_billiards_shot *shot;
    physim_billiards_summary summary;
    assert_ok(physim_billiards_shot_create(&shot, NULL, NULL));
    assert_ok(physim_billiards_simulate(shot, table, balls, sizeof *balls,
                                        PHYSIM_BILLIARDS_MAX_BALLS, &s.strike, NULL));
    assert_ok(physim_billiards_get_summary(shot, &summary, sizeof summary, NULL));
    assert_int_equal(summary.outcome, PHYSIM_BILLIARDS_OUTCOME_AT_REST);
    assert_in_range(summary.event_count, 1000, 30000);
    assert_ok(physim_billiards_sample(shot, summary.duration, balls, sizeof *balls, 1024, NULL));
    assert_ok(physim_billiards_simulate(shot, table, balls, sizeof *balls, 1024, NULL, NULL));
    physim_billiards_shot_destroy(shot);
    physim_billiards_table_destroy(table);
    free(balls);
}

TEST(a_shot_with_too_many_events_says_so_and_keeps_its_beginning)
{
    scene s = open_scene();
    s.def.length = s.def.width = 0.2;
    s.def.nose_height = s.def.ball_radius;
    s.def.cushion_restitution = 1.0;
    s.def.cushion_slope = s.def.cushion_friction = 0.0;
    s.def.sliding_friction = s.def.gravity = 0.1;
    add_ball(&s, 0, 0)->pose.velocity.x = 100.0;
    physim_billiards_shot *shot;
    physim_billiards_summary summary;
    assert_ok(physim_billiards_shot_create(&shot, NULL, NULL));
    assert_int_equal(simulate_scene(shot, &s), PHYSIM_BUDGET_SPENT);
    assert_ok(physim_billiards_get_summary(shot, &summary, sizeof summary, NULL));
    assert_int_equal(summary.status, PHYSIM_BUDGET_SPENT);
    assert_int_equal(summary.outcome, PHYSIM_BILLIARDS_OUTCOME_UNFINISHED);
    assert_int_equal(summary.event_count, PHYSIM_BILLIARDS_MAX_EVENTS);
    physim_billiards_shot_destroy(shot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_can_fail_and_leave_working_handles),
        cmocka_unit_test(a_break_takes_under_256_kib_and_a_second_one_allocates_nothing),
        cmocka_unit_test(the_most_balls_can_be_broken),
        cmocka_unit_test(a_shot_with_too_many_events_says_so_and_keeps_its_beginning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
