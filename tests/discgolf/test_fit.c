#include "discgolf/holes.h"
#include "discgolf/runners.h"
#include "support/check.h"
#include "support/ledger.h"

enum {
    MOST_THROWS = 40,
    MOST_POINTS = 20000
};

/* Filmed throws, and the guesses that a fit will change. */
typedef struct session {
    hole tee;
    physim_discgolf_throw truths[MOST_THROWS], throws[MOST_THROWS];
    size_t throw_count;
    physim_track_point points[MOST_POINTS];
    size_t count;
    physim_discgolf_fit_options options;
} session;

static session day;
static physim_error error;
static physim_search_report report;
static physim_discgolf_disc_def fitted;

static const camera in_three_dimensions = {30.0, 0.03, false, false};
static const camera from_above = {30.0, 0.03, true, false};

static void shoot(uint64_t *dice, size_t index, camera lens)
{
    physim_discgolf_flight *flight = make_flight();
    (void)fly(flight, day.tee.disc, day.tee.course, day.truths[index]);
    day.count +=
        film(dice, flight, lens, (uint32_t)index, &day.points[day.count], MOST_POINTS - day.count);
    physim_discgolf_flight_destroy(flight);
}

static void begin(uint64_t seed, enum setting setting, size_t throw_count, camera lens)
{
    free_hole(&day.tee);
    day.tee = draw_tee(&seed, setting);
    day.throw_count = throw_count;
    day.count = 0;
    physim_discgolf_fit_options_init(&day.options, sizeof day.options);
    for (size_t i = 0; i < throw_count; i++) {
        day.throws[i] = day.tee.guess;
        day.truths[i] = draw_drive(&seed, day.tee.guess);
        shoot(&seed, i, lens);
    }
}

static int finish(void **state)
{
    (void)state;
    free_hole(&day.tee);
    return 0;
}

static physim_status fit(const physim_runner *runner)
{
    return physim_discgolf_fit(day.tee.disc, day.tee.course, day.throws, day.points, day.count,
                               &day.options, &report, sizeof report, runner, &error);
}

static physim_status fit_disc(const physim_discgolf_disc *guess, const physim_runner *runner)
{
    return physim_discgolf_fit_disc(guess, day.tee.course, &fitted, sizeof fitted, day.throws,
                                    sizeof *day.throws, day.throw_count, day.points, day.count,
                                    &day.options, &report, sizeof report, runner, &error);
}

static void assert_release_found(double speed_tolerance, double degrees)
{
    const physim_discgolf_throw *found = day.throws;
    const physim_discgolf_throw *truth = day.truths;
    assert_near(found->speed, truth->speed, speed_tolerance);
    assert_near(remainder(found->heading - truth->heading, 360 * DEGREES), 0.0, degrees * DEGREES);
    assert_near(found->launch, truth->launch, degrees * DEGREES);
    assert_near(found->hyzer, truth->hyzer, degrees * DEGREES);
    assert_near(found->nose, truth->nose, degrees * DEGREES);
}

static void assert_numbers_found(double tolerance)
{
    physim_discgolf_disc_def truth;
    assert_ok(physim_discgolf_disc_get_def(day.tee.disc, &truth, sizeof truth, &error));
    assert_near(fitted.speed, truth.speed, tolerance);
    assert_near(fitted.glide, truth.glide, tolerance);
    assert_near(fitted.turn, truth.turn, tolerance);
    assert_near(fitted.fade, truth.fade, tolerance);
    assert_near(fitted.diameter, truth.diameter, 1e-3);
}

TEST(an_exact_track_gives_its_release_back)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        begin(seed, seed % 2 ? WINDY : HILLY, 1, (camera){.rate = 30.0});
        assert_ok(fit(NULL));
        assert_release_found(0.002, 0.05);
        assert_near(day.throws->spin, day.truths->spin, 1.0);
        assert_between(report.residual, 0.0, 0.003);
    }
}

TEST(a_noisy_track_leaves_only_its_noise)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        begin(seed, WINDY, 1, in_three_dimensions);
        assert_ok(fit(NULL));
        assert_release_found(0.05, 1.0);
        assert_near(report.residual, 0.03 * sqrt(3.0), 0.01);

        begin(seed, WINDY, 1, from_above);
        assert_ok(fit(NULL));
        assert_release_found(0.2, 4.0);
        assert_near(report.residual, 0.03 * sqrt(2.0), 0.01);
    }
}

TEST(gaps_repeats_and_disorder_do_no_harm)
{
    begin(1, WINDY, 1, in_three_dimensions);
    uint64_t dice = 9;
    shoot(&dice, 0, in_three_dimensions);
    for (size_t i = 0; i < day.count; i++) {
        physim_track_point *point = &day.points[i];
        if (point->time < 0.6 || (point->time > 1.5 && point->time < 2.0))
            point->position = (physim_vec3){NAN, NAN, NAN};
        point->position.y = i % 5 == 0 ? NAN : point->position.y;
        physim_track_point moved = *point;
        physim_track_point *other = &day.points[(size_t)draw(&dice, 0.0, (double)i)];
        *point = *other;
        *other = moved;
    }
    day.points[day.count++] = (physim_track_point){.time = -0.2, .position = {-1.0, 0.3, 1.0}};
    assert_ok(fit(NULL));
    assert_release_found(0.05, 1.0);
    assert_near(report.residual, 0.05, 0.01);
}

TEST(skips_and_a_kick_off_a_wall_do_not_bend_the_release)
{
    const camera to_rest = {30.0, 0.03, false, true};
    for (uint64_t seed = 0; seed < 10; seed++) {
        begin(seed, WINDY, 1, to_rest);
        assert_ok(fit(NULL));
        assert_release_found(0.05, 1.0);
    }
    begin(0, CALM, 1, to_rest);
    physim_discgolf_obstacle wall = obstacle_at(PHYSIM_DISCGOLF_OBSTACLE_BOX, 35.0, 0.0, 0.0);
    wall.extent = (physim_vec3){1.0, 100.0, 50.0};
    day.tee.course = make_course(layout_with(&wall, 1));
    day.truths->heading = 0.1;
    day.count = 0;
    uint64_t dice = 1;
    shoot(&dice, 0, to_rest);
    assert_ok(fit(NULL));
    assert_release_found(0.1, 2.0);
}

TEST(the_place_of_release_and_the_wind_can_be_found)
{
    begin(2, WINDY, 1, (camera){60.0, 0.005, false, false});
    day.options.vary |= PHYSIM_DISCGOLF_VARY_POSITION | PHYSIM_DISCGOLF_VARY_WIND;
    day.throws->position = (physim_vec3){300.0, -200.0, 2.0};
    day.throws->wind.x += 1.5;
    assert_ok(fit(NULL));
    assert_vec3_near(day.throws->position, day.truths->position, 0.02);
    assert_vec3_near(day.throws->wind, day.truths->wind, 0.2);

    begin(2, HILLY, 1, from_above);
    day.options.vary |= PHYSIM_DISCGOLF_VARY_POSITION;
    day.throws->position =
        (physim_vec3){50.0, 20.0, ground_under(day.tee.course, 50, 20).position.z};
    day.throws->position.z += 1.4;
    assert_ok(fit(NULL));
    assert_vec3_near(day.throws->position, day.truths->position, 0.3);
}

TEST(what_one_point_cannot_tell_stays_near_the_guess)
{
    begin(3, CALM, 1, in_three_dimensions);
    day.points[0] = day.points[10];
    day.count = 1;
    assert_ok(fit(NULL));
    assert_between(report.residual, 0.0, 0.001);
    assert_near(day.throws->hyzer, day.tee.guess.hyzer, 0.02);
}

TEST(several_throws_give_a_discs_numbers)
{
    physim_discgolf_disc *guess = preset_disc(PHYSIM_DISCGOLF_DISC_FAIRWAY_DRIVER);
    for (uint64_t seed = 0; seed < 3; seed++) {
        begin(seed, WINDY, 12, seed == 2 ? from_above : in_three_dimensions);
        day.options.vary -= PHYSIM_DISCGOLF_VARY_SPIN;
        for (size_t i = 0; i < day.throw_count; i++)
            day.throws[i].spin = day.truths[i].spin;
        assert_ok(fit_disc(guess, NULL));
        assert_numbers_found(0.3);
        assert_between(report.residual, 0.03, 0.06);

        begin(seed, CALM, 6, (camera){30.0, 0.03, false, true});
        memcpy(day.throws, day.truths, sizeof day.throws);
        day.options.vary = 0;
        assert_ok(fit_disc(guess, NULL));
        assert_numbers_found(0.03);
        assert_memory_equal(day.throws, day.truths, sizeof day.throws);
    }
    physim_discgolf_disc_destroy(guess);
}

TEST(wear_alone_can_be_fitted_and_a_throw_may_have_no_points)
{
    begin(4, CALM, 3, in_three_dimensions);
    physim_discgolf_disc_def def = numbered_def((flight_numbers){9, 5, -1, 2});
    def.diameter = 0.212;
    physim_discgolf_disc *fresh = make_disc(def);
    def.wear = 0.6;
    physim_discgolf_disc_destroy(day.tee.disc);
    day.tee.disc = make_disc(def);
    day.count = 0;
    uint64_t dice = 1;
    shoot(&dice, 0, in_three_dimensions);
    shoot(&dice, 2, in_three_dimensions);
    day.options.constants = PHYSIM_DISCGOLF_CONSTANT_WEAR;
    assert_ok(fit_disc(fresh, NULL));
    assert_near(fitted.wear, 0.6, 0.1);
    assert_true(fitted.turn == -1.0 && fitted.diameter == 0.212);
    assert_memory_equal(&day.throws[1], &day.tee.guess, sizeof day.tee.guess);
    physim_discgolf_disc_destroy(fresh);
}

/* A long track, a few free releases, and many measured ones. */
static physim_status fit_of_kind(int kind, const physim_runner *runner)
{
    begin(5, CALM,
          kind == 0   ? 1
          : kind == 1 ? 3
                      : MOST_THROWS,
          (camera){kind == 0 ? 2000.0 : 10.0, 0.03, false, false});
    if (kind == 2) {
        memcpy(day.throws, day.truths, sizeof day.throws);
        day.options.vary = 0;
    }
    return kind == 0 ? fit(runner) : fit_disc(day.tee.disc, runner);
}

TEST(every_runner_gives_the_same_bits)
{
    runner_set set = make_runners();
    for (int kind = 0; kind < 3; kind++) {
        assert_ok(fit_of_kind(kind, NULL));
        physim_discgolf_throw toss = day.throws[0];
        physim_discgolf_disc_def def = fitted;
        physim_search_report first = report;
        for (size_t k = 0; k < LENGTH(set.runners); k++) {
            assert_ok(fit_of_kind(kind, &set.runners[k]));
            assert_memory_equal(day.throws, &toss, sizeof toss);
            assert_memory_equal(&fitted, &def, sizeof def);
            assert_memory_equal(&report, &first, sizeof report);
        }
    }
    physim_pool_destroy(set.pool);
}

TEST(a_spent_budget_or_a_cancel_leaves_the_best_so_far)
{
    for (uint32_t budget = 1; budget < 100; budget *= 3) {
        begin(6, CALM, 1, in_three_dimensions);
        day.options.budget = budget;
        assert_int_equal(budget % 9 ? fit(NULL) : fit_disc(day.tee.disc, NULL),
                         PHYSIM_BUDGET_SPENT);
        assert_string_equal(error.field, "options.budget");
        assert_between(report.simulations, 1, budget);
        assert_between(report.residual, 0.04, 100.0);
    }
    physim_runner runner = cancelling_runner();
    assert_int_equal(fit(&runner), PHYSIM_CANCELLED);
    assert_between(report.residual, 0.04, 100.0);
}

TEST(each_failed_allocation_is_reported_and_changes_nothing)
{
    ledger book = {0};
    physim_allocator allocator = ledger_allocator(&book);
    physim_discgolf_disc_def def;
    physim_discgolf_disc *disc;
    begin(7, CALM, 1, (camera){5.0, 0.03, false, false});
    assert_ok(physim_discgolf_disc_get_def(day.tee.disc, &def, sizeof def, &error));
    assert_ok(physim_discgolf_disc_create(&disc, &def, NULL, 0, &allocator, &error));
    day.options.constants = PHYSIM_DISCGOLF_CONSTANT_TURN;
    day.options.vary = PHYSIM_DISCGOLF_VARY_SPEED;
    day.throws[0] = day.truths[0];
    size_t live = book.live;
    for (book.refuse = 1, book.requests = 0; fit_disc(disc, NULL) != PHYSIM_OK; book.refuse++) {
        assert_int_equal(error.status, PHYSIM_OUT_OF_MEMORY);
        assert_memory_equal(day.throws, day.truths, sizeof *day.throws);
        assert_int_equal(book.live, live);
        book.requests = 0;
    }
    assert_true(book.refuse > book.requests && book.requests > 0);
    physim_discgolf_disc_destroy(disc);
}

TEST(bad_input_is_refused_by_name)
{
    begin(8, CALM, 2, in_three_dimensions);
    const physim_discgolf_disc *disc = day.tee.disc;
    assert_refused(fit_disc(NULL, NULL), &error, "disc");
    day.throws[1].spin = -1.0;
    assert_refused(fit_disc(disc, NULL), &error, "throw[1].spin");
    day.throw_count = PHYSIM_DISCGOLF_MAX_FIT_TRIALS + 1;
    assert_refused(fit_disc(disc, NULL), &error, "throw_count");
    assert_refused(physim_discgolf_fit_disc(disc, NULL, NULL, 0, day.throws, sizeof *day.throws, 1,
                                            day.points, 1, &day.options, NULL, 0, NULL, &error),
                   &error, "fitted");
    assert_refused(
        physim_discgolf_fit(disc, NULL, NULL, day.points, 1, &day.options, NULL, 0, NULL, &error),
        &error, "throw");

    day.count = 1;
    day.points[0].trial = 1;
    assert_refused(fit(NULL), &error, "points[0].trial");
    day.points[0] = (physim_track_point){.time = -1.0};
    assert_refused(fit(NULL), &error, "points");
    day.points[0] = (physim_track_point){.time = 2.0, .position = {40.0, 0.0, 3.0}};
    day.options.vary = 256;
    assert_refused(fit(NULL), &error, "options.vary");

    layout plan = layout_with(NULL, 0);
    plan.scenery.wind = broken_wind;
    day.tee.course = make_course(plan);
    day.options.vary = PHYSIM_DISCGOLF_VARY_SPEED;
    assert_refused(fit(NULL), &error, "scenery.wind");
    assert_memory_equal(day.throws, &day.tee.guess, sizeof day.tee.guess);
}

TEST(tracks_give_the_adjustments_to_a_discs_numbers_or_its_table)
{
    physim_discgolf_coefficients table[] = {
        {-0.2, -0.3, 0.08, -0.07}, {0.0, 0.1, 0.05, -0.01}, {0.3, 0.9, 0.25, 0.08}};
    for (size_t rows = 0; rows <= LENGTH(table); rows += LENGTH(table)) {
        begin(5, CALM, 4, in_three_dimensions);
        physim_discgolf_disc_def def = numbered_def((flight_numbers){9, 5, -1, 2});
        physim_discgolf_disc *guess;
        assert_ok(
            physim_discgolf_disc_create(&guess, &def, rows ? table : NULL, rows, NULL, &error));
        def.lift_offset = 0.03, def.drag_scale = 1.2, def.moment_offset = 0.003;
        physim_discgolf_disc_destroy(day.tee.disc);
        assert_ok(physim_discgolf_disc_create(&day.tee.disc, &def, rows ? table : NULL, rows, NULL,
                                              &error));
        day.count = 0;
        uint64_t dice = 1;
        for (size_t i = 0; i < day.throw_count; i++) {
            shoot(&dice, i, in_three_dimensions);
            day.throws[i].spin = day.truths[i].spin;
            day.throws[i].nose = day.truths[i].nose;
        }
        day.options.vary -= PHYSIM_DISCGOLF_VARY_SPIN | PHYSIM_DISCGOLF_VARY_NOSE;
        day.options.constants = PHYSIM_DISCGOLF_CONSTANT_LIFT | PHYSIM_DISCGOLF_CONSTANT_DRAG |
                                PHYSIM_DISCGOLF_CONSTANT_MOMENT;
        assert_ok(fit_disc(guess, NULL));
        assert_near(fitted.lift_offset, 0.03, 0.005);
        assert_near(fitted.drag_scale, 1.2, 0.04);
        assert_near(fitted.moment_offset, 0.003, 0.001);
        assert_near(report.residual, 0.03 * sqrt(3.0), 0.005);
        physim_discgolf_disc_destroy(guess);
    }
}

TEST(a_fitted_release_is_never_inside_a_solid)
{
    physim_discgolf_disc *disc = preset_disc(PHYSIM_DISCGOLF_DISC_MIDRANGE);
    physim_discgolf_flight *path = make_flight();
    physim_discgolf_throw toss = backhand(20, 8, 0);
    assert_ok(physim_discgolf_simulate(path, disc, NULL, &toss, NULL));
    physim_track_point points[20] = {0};
    for (size_t i = 0; i < 20; i++) {
        points[i].time = 0.05 * (double)i;
        points[i].position = state_at(path, points[i].time).pose.position;
    }

    /* The track starts within this trunk, and the guess beside it. */
    physim_discgolf_obstacle trunk;
    physim_discgolf_course_def def;
    physim_discgolf_course *course;
    assert_ok(physim_discgolf_obstacle_preset(&trunk, sizeof trunk, PHYSIM_DISCGOLF_OBSTACLE_TRUNK,
                                              NULL));
    physim_discgolf_course_def_init(&def, sizeof def);
    physim_discgolf_scenery scenery = {sizeof scenery, .obstacles = &trunk,
                                       .obstacle_stride = sizeof trunk, .obstacle_count = 1};
    assert_ok(physim_discgolf_course_create(&course, &def, &scenery, NULL, NULL));
    physim_discgolf_fit_options options;
    physim_discgolf_fit_options_init(&options, sizeof options);
    options.vary |= PHYSIM_DISCGOLF_VARY_POSITION;
    toss.position.y = 1.0;
    assert_ok(physim_discgolf_fit(disc, course, &toss, points, 20, &options, NULL, 0, NULL, NULL));
    assert_ok(physim_discgolf_simulate(path, disc, course, &toss, NULL));
    assert_between(toss.position.y, 0.1, 0.4);
    physim_discgolf_course_destroy(course);
    physim_discgolf_flight_destroy(path);
    physim_discgolf_disc_destroy(disc);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exact_track_gives_its_release_back),
        cmocka_unit_test(a_noisy_track_leaves_only_its_noise),
        cmocka_unit_test(gaps_repeats_and_disorder_do_no_harm),
        cmocka_unit_test(skips_and_a_kick_off_a_wall_do_not_bend_the_release),
        cmocka_unit_test(the_place_of_release_and_the_wind_can_be_found),
        cmocka_unit_test(what_one_point_cannot_tell_stays_near_the_guess),
        cmocka_unit_test(several_throws_give_a_discs_numbers),
        cmocka_unit_test(wear_alone_can_be_fitted_and_a_throw_may_have_no_points),
        cmocka_unit_test(every_runner_gives_the_same_bits),
        cmocka_unit_test(a_spent_budget_or_a_cancel_leaves_the_best_so_far),
        cmocka_unit_test(each_failed_allocation_is_reported_and_changes_nothing),
        cmocka_unit_test(bad_input_is_refused_by_name),
        cmocka_unit_test(tracks_give_the_adjustments_to_a_discs_numbers_or_its_table),
        cmocka_unit_test(a_fitted_release_is_never_inside_a_solid),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
