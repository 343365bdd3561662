/* Batches of shots. */
#include "billiards/play.h"
#include "support/ledger.h"

enum {
    ROWS = 100,
    BALLS = 10
};

typedef struct rows {
    scene scene;
    physim_billiards_strike strikes[ROWS];
    physim_billiards_summary summaries[ROWS];
    physim_billiards_ball_summary fates[ROWS][BALLS];
} rows;

static rows *new_rows(void)
{
    rows *r = calloc(1, sizeof *r);
    r->scene = racked_scene(PHYSIM_BILLIARDS_TABLE_POOL_9FT, PHYSIM_BILLIARDS_GAME_NINE_BALL, 5e-5);
    for (int i = 0; i < ROWS; i++) {
        r->strikes[i] = r->scene.strike;
        r->strikes[i].speed = 1.0 + 0.07 * i;
        r->strikes[i].heading = 0.0003 * i;
    }
    return r;
}

static physim_status run_rows(rows *r, const physim_billiards_table *table,
                              const physim_runner *runner, physim_error *error)
{
    return physim_billiards_batch(
        table, r->scene.balls, sizeof *r->scene.balls, BALLS, 0, r->strikes, sizeof *r->strikes,
        ROWS, r->summaries, sizeof *r->summaries, r->fates[0], sizeof **r->fates, runner, error);
}

static void assert_row_is_the_single_shot(rows *r, size_t row)
{
    r->scene.strike = r->strikes[row];
    const play *p = play_scene(&r->scene);
    assert_memory_equal(&r->summaries[row], &p->summary, sizeof p->summary);
    assert_memory_equal(r->fates[row], p->fates, sizeof r->fates[row]);
}

TEST(threads_that_share_a_table_give_the_single_calls_bits)
{
    physim_pool *pool;
    physim_runner runner;
    physim_runner_init(&runner, sizeof runner);
    assert_ok(physim_pool_create(&pool, 4, NULL, NULL));
    assert_ok(physim_pool_attach(pool, &runner, NULL));

    rows *r = new_rows();
    physim_billiards_table *table = scene_table(&r->scene);
    assert_ok(run_rows(r, table, &runner, NULL));
    for (size_t row = 0; row < ROWS; row++)
        assert_row_is_the_single_shot(r, row);
    physim_billiards_table_destroy(table);
    physim_pool_destroy(pool);
    free(r);
}

TEST(a_bad_row_fails_alone)
{
    rows *r = new_rows();
    physim_billiards_table *table = scene_table(&r->scene);
    physim_error error;
    r->strikes[7].speed = -1.0;
    r->strikes[50].elevation = NAN;
    assert_refused(run_rows(r, table, NULL, &error), &error, "strike.speed");
    assert_non_null(strstr(error.message, "row 7"));
    assert_int_equal(r->summaries[50].status, PHYSIM_INVALID);
    assert_int_equal(r->summaries[50].event_count, 0);
    assert_true(r->fates[50][3].position.x == 0.0);
    assert_row_is_the_single_shot(r, 8);
    assert_row_is_the_single_shot(r, 51);
    physim_billiards_table_destroy(table);
    free(r);
}

TEST(a_row_that_runs_out_of_memory_fails_alone)
{
    rows *r = new_rows();
    for (size_t refuse = 2; refuse < 20; refuse++) {
        ledger book = {.refuse = refuse};
        physim_allocator allocator = ledger_allocator(&book);
        physim_billiards_table *table;
        assert_ok(physim_billiards_table_create(&table, &r->scene.def, &allocator, NULL));
        assert_int_equal(run_rows(r, table, NULL, NULL), PHYSIM_OUT_OF_MEMORY);
        assert_row_is_the_single_shot(r, ROWS - 1);
        physim_billiards_table_destroy(table);
        assert_int_equal(book.live, 0);
    }
    free(r);
}

TEST(each_row_may_have_its_own_table_and_balls)
{
    scene scenes[3] = {empty_scene(), open_scene(), empty_scene()};
    const physim_billiards_table *tables[3] = {NULL};
    physim_billiards_table *owned[2];
    physim_billiards_state balls[3];
    for (int i = 0; i < 3; i++) {
        set_rolling(add_ball(&scenes[i], 0, 0), 1.0, 0.1 * i);
        balls[i] = scenes[i].balls[0];
        if (i > 0)
            tables[i] = owned[i - 1] = scene_table(&scenes[i]);
    }
    physim_billiards_summary summaries[3];
    physim_error error;
    assert_refused(physim_billiards_batch_mixed(tables, balls, sizeof *balls, 1, sizeof *balls,
                                                NULL, 0, 3, summaries, sizeof *summaries, NULL, 0,
                                                NULL, &error),
                   &error, "table");
    for (int i = 1; i < 3; i++) {
        assert_memory_equal(&summaries[i], &play_scene(&scenes[i])->summary, sizeof *summaries);
        physim_billiards_table_destroy(owned[i - 1]);
    }
}

TEST(bad_arrays_are_refused_before_any_row)
{
    scene s = empty_scene();
    add_ball(&s, 0, 0);
    physim_billiards_table *table = scene_table(&s);
    physim_billiards_summary out[2];
    physim_error error;
#define BATCH(table, row_stride, count, summaries)                                         \
    physim_billiards_batch(table, s.balls, sizeof *s.balls, 1, row_stride, NULL, 0, count, \
                           summaries, sizeof *out, NULL, 0, NULL, &error)

    assert_refused(BATCH(NULL, 0, 2, out), &error, "table");
    assert_refused(BATCH(table, 8, 2, out), &error, "row_stride");
    assert_refused(BATCH(table, 0, 2, NULL), &error, "summaries");
    assert_ok(BATCH(table, 0, 0, NULL));
    physim_billiards_table_destroy(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_that_share_a_table_give_the_single_calls_bits),
        cmocka_unit_test(a_bad_row_fails_alone),
        cmocka_unit_test(a_row_that_runs_out_of_memory_fails_alone),
        cmocka_unit_test(each_row_may_have_its_own_table_and_balls),
        cmocka_unit_test(bad_arrays_are_refused_before_any_row),
    };
    return cmocka_run_group_tests(tests, NULL, end_play);
}
