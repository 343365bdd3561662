/* Batches, threads, memory and budgets. */
#include "discgolf/fixture.h"
#include "discgolf/flight/fly.h"
#include "discgolf/reference.h"
#include "discgolf/scenes.h"
#include "support/ledger.h"

enum {
    ROWS = 150
};

static scene plan;
static physim_discgolf_throw throws[ROWS];
static physim_discgolf_summary singles[ROWS];
static physim_discgolf_summary batched[ROWS];

/* Draws a course and throws on it, and flies them one by one. Odd rows use `odd_disc`. */
static physim_discgolf_course *fly_singly(uint64_t seed, const physim_discgolf_disc *odd_disc)
{
    random_stream stream = random_open(seed, 0);
    draw_scene(&stream, &plan);
    physim_discgolf_course *course = make_course((layout){plan.def, plan.scenery});
    for (size_t i = 0; i < ROWS; i++) {
        throws[i] = draw_throw(&stream, course);
        singles[i] = fly(flight, i % 2 ? odd_disc : driver, course, throws[i]);
    }
    return course;
}

TEST(every_width_gives_the_single_calls_bits)
{
    physim_runner runner;
    physim_runner_init(&runner, sizeof runner);
    for (uint64_t seed = 0; seed < 8; seed++) {
        physim_discgolf_course *course = fly_singly(seed, driver);
        for (runner.max_lanes = 1; runner.max_lanes <= 8; runner.max_lanes *= 2) {
            size_t count = ROWS >> seed;
            memset(batched, 0, sizeof batched);
            assert_ok(physim_discgolf_batch(driver, course, throws, sizeof *throws, count, batched,
                                            sizeof *batched, &runner, NULL));
            assert_memory_equal(batched, singles, count * sizeof *singles);
        }
        physim_discgolf_course_destroy(course);
    }
}

TEST(threads_that_share_discs_and_a_course_give_the_same_bits)
{
    physim_pool *pool;
    physim_runner runner;
    physim_runner_init(&runner, sizeof runner);
    assert_ok(physim_pool_create(&pool, 4, NULL, NULL));
    assert_ok(physim_pool_attach(pool, &runner, NULL));
    const physim_discgolf_disc *discs[ROWS];
    for (size_t i = 0; i < ROWS; i++)
        discs[i] = i % 2 ? putter : driver;
    physim_discgolf_course *course = fly_singly(11, putter);
    assert_ok(physim_discgolf_batch_mixed(discs, course, throws, sizeof *throws, ROWS, batched,
                                          sizeof *batched, &runner, NULL));
    assert_memory_equal(batched, singles, sizeof singles);
    physim_discgolf_course_destroy(course);
    physim_pool_destroy(pool);
}

TEST(the_unchecked_entry_gives_the_same_bits)
{
    physim_discgolf_course *course = fly_singly(12, driver);
    physim_discgolf_summary summary = phy_disc_fly(flight, driver, course, throws, NULL);
    assert_memory_equal(&summary, singles, sizeof summary);
    physim_discgolf_course_destroy(course);
}

TEST(a_bad_row_fails_alone)
{
    physim_error error;
    physim_discgolf_course *course = fly_singly(13, driver);
    throws[40].speed = NAN;
    throws[90].position.z = -500;
    assert_refused(physim_discgolf_batch(driver, course, throws, sizeof *throws, ROWS, batched,
                                         sizeof *batched, NULL, &error),
                   &error, "throw.speed");
    assert_non_null(strstr(error.message, "row 40"));
    singles[40] = singles[90] =
        (physim_discgolf_summary){.size = sizeof *singles, .status = PHYSIM_INVALID};
    assert_memory_equal(batched, singles, sizeof singles);

    const physim_discgolf_disc *discs[] = {driver, NULL};
    assert_refused(physim_discgolf_batch_mixed(discs, course, throws, sizeof *throws, 2, batched,
                                               sizeof *batched, NULL, &error),
                   &error, "disc");
    assert_refused(physim_discgolf_batch_mixed(NULL, course, throws, sizeof *throws, 2, batched,
                                               sizeof *batched, NULL, &error),
                   &error, "discs");
    assert_refused(
        physim_discgolf_batch(driver, course, throws, 3, 2, batched, sizeof *batched, NULL, &error),
        &error, "throws");
    assert_ok(physim_discgolf_batch(driver, NULL, NULL, 0, 0, NULL, 0, NULL, NULL));
    physim_discgolf_course_destroy(course);
}

/* Makes everything with one allocator and throws once. Returns the first failure. */
static physim_status play_hole(ledger *book)
{
    physim_allocator allocator = ledger_allocator(book);
    physim_discgolf_obstacle trunk = obstacle_at(PHYSIM_DISCGOLF_OBSTACLE_TRUNK, 30, 0.5, 0);
    layout hole = layout_with(&trunk, 1);
    physim_discgolf_disc_def def = numbered_def((flight_numbers){9, 5, -1, 2});
    physim_discgolf_throw toss = preset_throw(PHYSIM_DISCGOLF_THROW_ROLLER);
    physim_discgolf_disc *disc = NULL;
    physim_discgolf_course *course = NULL;
    physim_discgolf_flight *own = NULL;
    physim_status status = physim_discgolf_disc_create(&disc, &def, NULL, 0, &allocator, NULL);
    if (status == PHYSIM_OK)
        status = physim_discgolf_course_create(&course, &hole.def, &hole.scenery, &allocator, NULL);
    if (status == PHYSIM_OK)
        status = physim_discgolf_flight_create(&own, &allocator, NULL);
    if (status == PHYSIM_OK) {
        status = physim_discgolf_simulate(own, disc, course, &toss, NULL);
        assert_vec3_near(fly(own, disc, course, toss).position,
                         fly(flight, disc, course, toss).position, 0);
    }
    physim_discgolf_disc_destroy(disc);
    physim_discgolf_course_destroy(course);
    if (own)
        assert_true(state_at(own, 1).pose.position.x > 10);
    physim_discgolf_flight_destroy(own);
    assert_int_equal(book->live, 0);
    return status;
}

TEST(each_allocation_can_fail_without_harm)
{
    ledger whole = {0};
    assert_ok(play_hole(&whole));
    for (size_t refused = 1; refused <= whole.requests; refused++)
        assert_int_equal(play_hole(&(ledger){.refuse = refused}), PHYSIM_OUT_OF_MEMORY);
}

TEST(a_flight_stays_small_and_once_warm_allocates_nothing)
{
    ledger book = {0};
    physim_allocator allocator = ledger_allocator(&book);
    physim_discgolf_flight *own;
    assert_ok(physim_discgolf_flight_create(&own, &allocator, NULL));
    (void)fly(own, driver, NULL, preset_throw(PHYSIM_DISCGOLF_THROW_BACKHAND));
    assert_true(book.live < (size_t)64 * 1024);
    (void)fly(own, driver, NULL, preset_throw(PHYSIM_DISCGOLF_THROW_ROLLER));
    assert_true(book.live < (size_t)256 * 1024);
    size_t requests = book.requests;
    (void)fly(own, driver, NULL, preset_throw(PHYSIM_DISCGOLF_THROW_FOREHAND));
    assert_int_equal(book.requests, requests);
    physim_discgolf_flight_destroy(own);
}

TEST(a_spent_budget_is_reported_with_the_flight_so_far)
{
    physim_error error;
    physim_discgolf_obstacle thicket = obstacle_at(PHYSIM_DISCGOLF_OBSTACLE_FOLIAGE, 0, 0, -5000);
    thicket.extent = (physim_vec3){1e4, 1e4, 1e4};
    thicket.density = 20;
    layout endless = layout_with(&thicket, 1);
    endless.def.ground = PHYSIM_DISCGOLF_GROUND_NONE;
    physim_discgolf_course *course = make_course(endless);
    physim_discgolf_throw toss = preset_throw(PHYSIM_DISCGOLF_THROW_BACKHAND);
    toss.time_limit = PHYSIM_DISCGOLF_MAX_SECONDS;
    assert_int_equal(physim_discgolf_simulate(flight, driver, course, &toss, &error),
                     PHYSIM_BUDGET_SPENT);
    assert_int_equal(summary_of(flight).status, PHYSIM_BUDGET_SPENT);
    assert_int_equal(summary_of(flight).outcome, PHYSIM_DISCGOLF_OUTCOME_UNFINISHED);
    assert_int_equal(summary_of(flight).event_count, PHYSIM_DISCGOLF_MAX_EVENTS);
    assert_true(state_at(flight, 20).pose.position.z < 0);
    physim_discgolf_course_destroy(course);
}

TEST(a_table_gives_the_same_bits_whatever_air_its_neighbours_have)
{
    reference model = reference_driver();
    physim_discgolf_disc *disc = reference_disc(&model);
    for (size_t i = 0; i < ROWS; i++) {
        throws[i] = backhand(12 + (double)(i % 19), (double)(i % 23), (double)(i % 5) * 10);
        throws[i].wind.y = i % 7 == 6 ? 3 : -0.0;
        throws[i].roughness = i % 2 ? 0.03 : 0;
        throws[i].gust = i % 11 == 10 ? 2 : 0;
        singles[i] = fly(flight, disc, NULL, throws[i]);
    }
    physim_runner runner;
    physim_runner_init(&runner, sizeof runner);
    for (runner.max_lanes = 1; runner.max_lanes <= 8; runner.max_lanes *= 2) {
        assert_ok(physim_discgolf_batch(disc, NULL, throws, sizeof *throws, ROWS, batched,
                                        sizeof *batched, &runner, NULL));
        assert_memory_equal(batched, singles, sizeof singles);
    }
    physim_discgolf_disc_destroy(disc);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_gives_the_single_calls_bits),
        cmocka_unit_test(threads_that_share_discs_and_a_course_give_the_same_bits),
        cmocka_unit_test(the_unchecked_entry_gives_the_same_bits),
        cmocka_unit_test(a_bad_row_fails_alone),
        cmocka_unit_test(each_allocation_can_fail_without_harm),
        cmocka_unit_test(a_flight_stays_small_and_once_warm_allocates_nothing),
        cmocka_unit_test(a_spent_budget_is_reported_with_the_flight_so_far),
        cmocka_unit_test(a_table_gives_the_same_bits_whatever_air_its_neighbours_have),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
