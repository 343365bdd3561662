/* The fits' budgets, threads, memory and errors. */
#include "billiards/filming.h"
#include "support/check.h"
#include "support/ledger.h"

static physim_billiards_table *carom;
static take sample;
static reel samples;

TEST(threads_give_the_same_bits)
{
    physim_pool *pool;
    physim_runner threads;
    physim_runner_init(&threads, sizeof threads);
    assert_ok(physim_pool_create(&pool, 3, NULL, NULL));
    assert_ok(physim_pool_attach(pool, &threads, NULL));

    static take shots[2];
    static reel reels[2];
    physim_billiards_table_def fitted[2];
    physim_search_report reports[2][2];
    for (int i = 0; i < 2; i++) {
        shots[i] = sample;
        reels[i] = samples;
        const physim_runner *runner = i ? &threads : NULL;
        assert_ok(take_fit(&shots[i], carom, NULL, &reports[i][0], runner, NULL));
        assert_ok(reel_fit(&reels[i], carom, &fitted[i], NULL, &reports[i][1], runner, NULL));
    }
    assert_memory_equal(&shots[0].strike, &shots[1].strike, sizeof sample.strike);
    assert_memory_equal(reels[0].strikes, reels[1].strikes, sizeof samples.strikes);
    assert_memory_equal(&fitted[0], &fitted[1], sizeof *fitted);
    assert_memory_equal(reports[0], reports[1], sizeof *reports);
    physim_pool_destroy(pool);
}

TEST(a_budget_is_kept_and_a_short_one_is_reported)
{
    static const uint32_t budgets[] = {1, 7, 100, 499, 1200, 5000, 13000};
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        physim_billiards_fit_options options = fit_options_with(budgets[i]);
        physim_search_report report;
        physim_error error = {0};
        take shot = sample;
        assert_int_equal(take_fit(&shot, carom, &options, &report, NULL, &error),
                         budgets[i] < 500 ? PHYSIM_BUDGET_SPENT : PHYSIM_OK);
        assert_string_equal(error.field, budgets[i] < 500 ? "options.budget" : "");
        assert_in_range(report.simulations, 1, budgets[i]);
        assert_between(report.residual, 0.0, 3.0);

        static reel all;
        all = samples;
        physim_billiards_table_def fitted;
        assert_int_equal(reel_fit(&all, carom, &fitted, &options, &report, NULL, NULL),
                         budgets[i] < 13000 ? PHYSIM_BUDGET_SPENT : PHYSIM_OK);
        assert_in_range(report.simulations, 1, all.take_count * budgets[i]);
        assert_between(report.residual, 0.0, 3.0);
    }
}

static int32_t cancel(void *calls, double fraction)
{
    assert_between(fraction, 0.0, 1.0);
    return --*(int *)calls <= 0;
}

TEST(a_cancelled_fit_keeps_its_best)
{
    int calls = 1;
    physim_runner runner;
    physim_runner_init(&runner, sizeof runner);
    runner.progress = cancel;
    runner.user = &calls;
    take shot = sample;
    physim_search_report report;
    assert_int_equal(take_fit(&shot, carom, NULL, &report, &runner, NULL), PHYSIM_CANCELLED);
    assert_between(report.residual, 0.0, 0.05);

    static reel all;
    all = samples;
    calls = 4;
    physim_billiards_table_def fitted;
    assert_int_equal(reel_fit(&all, carom, &fitted, NULL, &report, &runner, NULL),
                     PHYSIM_CANCELLED);
    assert_between(report.residual, 0.0, 0.05);
    assert_near(fitted.cushion_friction, 0.19, 0.05);
}

static physim_status call_with_memory(int call, const physim_billiards_table *table,
                                      physim_error *error)
{
    static reel all;
    all = samples;
    all.take_count = 1;
    all.count = 20;
    take shot = sample;
    shot.count = 20;
    physim_billiards_fit_options options = fit_options_with(call == 1 ? 600 : 900);
    options.constants = PHYSIM_BILLIARDS_CONSTANT_ROLLING_FRICTION;
    physim_billiards_table_def fitted;
    if (call == 0)
        return take_forget(&shot, table, error);
    return call == 1 ? take_fit(&shot, table, &options, NULL, NULL, error)
                     : reel_fit(&all, table, &fitted, &options, NULL, NULL, error);
}

TEST(each_failed_allocation_is_an_error_and_no_leak)
{
    ledger book = {0};
    physim_allocator allocator = ledger_allocator(&book);
    physim_billiards_table *table = table_of(carom_def(), &allocator);
    size_t at_rest = book.live;
    for (int call = 0; call < 3; call++) {
        for (book.refuse = 1;; book.refuse++) {
            book.requests = 0;
            physim_error error;
            physim_status status = call_with_memory(call, table, &error);
            assert_int_equal(book.live, at_rest);
            if (book.requests < book.refuse)
                break;
            assert_int_equal(status, PHYSIM_OUT_OF_MEMORY);
            assert_int_equal(error.status, PHYSIM_OUT_OF_MEMORY);
        }
        assert_true(book.refuse > 1);
    }
    physim_billiards_table_destroy(table);
}

static void assert_fit_refused(take *shot, const char *field)
{
    physim_billiards_strike before = shot->strike;
    physim_error error;
    assert_refused(take_fit(shot, carom, NULL, NULL, NULL, &error), &error, field);
    assert_memory_equal(&shot->strike, &before, sizeof before);
    *shot = sample;
}

TEST(bad_shots_are_named)
{
    take shot = sample;
    shot.points[5].ball = 3;
    assert_fit_refused(&shot, "points[5].ball");
    shot.points[6].time = NAN;
    assert_fit_refused(&shot, "points[6].time");
    shot.count = 0;
    assert_fit_refused(&shot, "count");
    shot.balls[1].pose.position.x = 5.0;
    assert_fit_refused(&shot, "ball[1].pose.position");
    shot.strike.speed = 0.0;
    assert_fit_refused(&shot, "strike.speed");
    shot.time = INFINITY;
    assert_fit_refused(&shot, "strike_time");

    physim_error error;
    physim_billiards_fit_options options = fit_options_with(0);
    assert_refused(take_fit(&shot, carom, &options, NULL, NULL, &error), &error, "options.budget");
    assert_refused(take_fit(&shot, NULL, NULL, NULL, NULL, &error), &error, "table");
    assert_refused(take_forget(&shot, NULL, &error), &error, "table");
    shot.balls[2].mass = -1.0;
    assert_refused(take_forget(&shot, carom, &error), &error, "ball[2].mass");
    shot = sample;
    shot.count = TAKE_BALLS;
    assert_refused(take_forget(&shot, carom, &error), &error, "points");
}

TEST(bad_trials_are_named)
{
    static reel all;
    all = samples;
    physim_billiards_table_def fitted;
    physim_error error;
    assert_refused(reel_fit(&all, carom, NULL, NULL, NULL, NULL, &error), &error, "fitted");
    all.count = 10;
    assert_refused(reel_fit(&all, carom, &fitted, NULL, NULL, NULL, &error), &error, "points");
    assert_non_null(strstr(error.message, "row 1:"));
    all.take_count = 0;
    assert_refused(reel_fit(&all, carom, &fitted, NULL, NULL, NULL, &error), &error, "trial_count");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_give_the_same_bits),
        cmocka_unit_test(a_budget_is_kept_and_a_short_one_is_reported),
        cmocka_unit_test(a_cancelled_fit_keeps_its_best),
        cmocka_unit_test(each_failed_allocation_is_an_error_and_no_leak),
        cmocka_unit_test(bad_shots_are_named),
        cmocka_unit_test(bad_trials_are_named),
    };
    carom = table_of(carom_def(), NULL);
    take_set_up(&sample, 1);
    take_film(&sample, carom, 0, 0.002);
    take_forget(&sample, carom, NULL);
    reel_add(&samples, carom, 60, 0.002);
    reel_add(&samples, carom, 60, 0.002);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    physim_billiards_table_destroy(carom);
    return failures;
}
