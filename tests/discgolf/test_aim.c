#include "discgolf/holes.h"
#include "discgolf/meshes.h"
#include "discgolf/runners.h"
#include "support/check.h"
#include "support/ledger.h"

static physim_error error;
static physim_search_report report;

static physim_status aim(const hole *given, physim_discgolf_throw *toss,
                         const physim_runner *runner)
{
    *toss = given->guess;
    return physim_discgolf_aim(given->disc, given->course, toss, &given->target, &report,
                               sizeof report, runner, &error);
}

static hole plain_hole(uint32_t disc, uint32_t goal, physim_vec3 position)
{
    hole made = {preset_disc(disc), .guess = preset_throw(PHYSIM_DISCGOLF_THROW_BACKHAND)};
    physim_discgolf_target_init(&made.target, sizeof made.target);
    made.target.goal = goal;
    made.target.position = position;
    return made;
}

static hole fairway_hole(double x, double y)
{
    return plain_hole(PHYSIM_DISCGOLF_DISC_FAIRWAY_DRIVER, PHYSIM_DISCGOLF_GOAL_LAND,
                      (physim_vec3){x, y, 0.0});
}

static physim_discgolf_obstacle wall_at(double x, double width, double height)
{
    physim_discgolf_obstacle wall = obstacle_at(PHYSIM_DISCGOLF_OBSTACLE_BOX, x, 0.0, 0.0);
    wall.extent = (physim_vec3){0.3, width, height};
    return wall;
}

static physim_discgolf_summary summary_for(const hole *given, physim_discgolf_throw toss)
{
    physim_discgolf_flight *flight = make_flight();
    physim_discgolf_summary summary = fly(flight, given->disc, given->course, toss);
    physim_discgolf_flight_destroy(flight);
    return summary;
}

static bool round_trip(hole drawn)
{
    physim_discgolf_throw toss;
    bool hit = aim(&drawn, &toss, NULL) == PHYSIM_OK;
    if (hit)
        assert_between(resimulated_miss(&drawn, toss), 0.0, drawn.target.tolerance + 0.003);
    assert_between(toss.speed, drawn.target.min_speed, drawn.target.max_speed);
    assert_between(toss.launch, drawn.target.min_launch, drawn.target.max_launch);
    assert_near(toss.hyzer, drawn.guess.hyzer, 0.8 + 1e-12);
    free_hole(&drawn);
    return hit;
}

TEST(reachable_targets_are_hit_in_every_setting)
{
    uint64_t dice = 1;
    for (enum setting setting = CALM; setting <= WOODED; setting++) {
        int hits = 0;
        for (int i = 0; i < 100; i++)
            hits += round_trip(draw_hole(&dice, setting, PHYSIM_DISCGOLF_GOAL_LAND));
        assert_between(hits, 99, 100);
    }
}

TEST(the_other_goals_are_met_too)
{
    uint64_t dice = 2;
    int hits = 0;
    for (int i = 0; i < 25; i++) {
        enum setting setting = i % 2 ? WINDY : WOODED;
        hits += round_trip(draw_hole(&dice, setting, PHYSIM_DISCGOLF_GOAL_REST));
        hits += round_trip(draw_hole(&dice, setting, PHYSIM_DISCGOLF_GOAL_PASS));
        hits += round_trip(draw_basket(&dice, 2.0, 12.0));
        hits += round_trip(draw_basket(&dice, 12.0, 55.0));
    }
    assert_between(hits, 99, 100);
}

TEST(an_open_shot_keeps_its_line_and_changes_only_what_may_vary)
{
    hole open = fairway_hole(-40.0, 45.0);
    open.guess.launch = 0.25;
    open.guess.hyzer = 0.5;
    physim_discgolf_throw toss;
    assert_ok(aim(&open, &toss, NULL));
    assert_near(report.residual, resimulated_miss(&open, toss), 1e-9);
    assert_near(toss.spin / toss.speed, open.guess.spin / open.guess.speed, 1e-12);
    physim_discgolf_throw rest = toss;
    rest.speed = open.guess.speed;
    rest.spin = open.guess.spin;
    rest.heading = open.guess.heading;
    assert_memory_equal(&rest, &open.guess, sizeof rest);

    open.target.vary =
        PHYSIM_DISCGOLF_VARY_HEADING | PHYSIM_DISCGOLF_VARY_NOSE | PHYSIM_DISCGOLF_VARY_LAUNCH;
    assert_ok(aim(&open, &toss, NULL));
    assert_true(toss.speed == open.guess.speed && toss.spin == open.guess.spin);
    assert_true(toss.hyzer == open.guess.hyzer && toss.nose != open.guess.nose);
    free_hole(&open);
}

TEST(an_answer_given_back_as_the_guess_stays)
{
    hole gap = plain_hole(PHYSIM_DISCGOLF_DISC_MIDRANGE, PHYSIM_DISCGOLF_GOAL_PASS,
                          (physim_vec3){25.0, 2.0, 3.0});
    gap.target.vary = PHYSIM_DISCGOLF_VARY_HEADING | PHYSIM_DISCGOLF_VARY_LAUNCH;
    physim_discgolf_throw first, second;
    assert_ok(aim(&gap, &first, NULL));
    gap.guess = first;
    assert_ok(aim(&gap, &second, NULL));
    assert_memory_equal(&first, &second, sizeof first);
    assert_between(report.simulations, 1, 3);
    free_hole(&gap);
}

TEST(a_left_hand_gives_the_mirror_image)
{
    hole right = fairway_hole(70.0, 12.0);
    hole left = fairway_hole(70.0, -12.0);
    left.guess.hand = PHYSIM_DISCGOLF_HAND_LEFT;
    physim_discgolf_throw a, b;
    assert_ok(aim(&right, &a, NULL));
    assert_ok(aim(&left, &b, NULL));
    assert_near(a.heading, -b.heading, 1e-3);
    assert_near(a.speed, b.speed, 0.01);
    free_hole(&right);
    free_hole(&left);
}

TEST(a_putt_from_a_drivers_guess_is_gentle_even_uphill)
{
    for (int rise = 0; rise <= 2; rise += 2) {
        physim_discgolf_obstacle basket = obstacle_at(PHYSIM_DISCGOLF_OBSTACLE_BASKET, 7, 0, rise);
        hole green =
            plain_hole(PHYSIM_DISCGOLF_DISC_PUTTER, PHYSIM_DISCGOLF_GOAL_BASKET, basket.position);
        green.course = make_course(layout_with(&basket, 1));
        green.guess.stop_at = PHYSIM_DISCGOLF_STOP_AT_CONTACT;
        physim_discgolf_throw putt;
        assert_ok(aim(&green, &putt, NULL));
        assert_int_equal(summary_for(&green, putt).outcome, PHYSIM_DISCGOLF_OUTCOME_IN_BASKET);
        assert_between(putt.speed, 7.0, 14.0);
        assert_true(report.residual == 0.0);
        free_hole(&green);
    }
}

TEST(a_trunk_on_the_line_is_passed_with_the_room_asked_for)
{
    hole shot = fairway_hole(70.0, 0.0);
    physim_discgolf_flight *flight = make_flight();
    physim_discgolf_throw toss;
    assert_ok(aim(&shot, &toss, NULL));
    double time = 0.5 * fly(flight, shot.disc, NULL, toss).flight_time;
    physim_vec3 middle = state_at(flight, time).pose.position;
    physim_discgolf_obstacle trunk =
        obstacle_at(PHYSIM_DISCGOLF_OBSTACLE_TRUNK, middle.x, middle.y, 0.0);
    trunk.extent.z = 30.0;
    shot.course = make_course(layout_with(&trunk, 1));
    shot.target.clearance = 1.5;
    assert_ok(aim(&shot, &toss, NULL));
    assert_between(resimulated_miss(&shot, toss), 0.0, 0.01);

    double nearest = HUGE_VAL;
    (void)fly(flight, shot.disc, shot.course, toss);
    for (int tick = 0; tick < 8000; tick++) {
        physim_vec3 at = state_at(flight, 1e-3 * tick).pose.position;
        nearest = fmin(nearest, hypot(at.x - middle.x, at.y - middle.y));
    }
    assert_between(nearest - 0.15 - 0.105, 1.5, 4.0);
    physim_discgolf_flight_destroy(flight);
    free_hole(&shot);
}

TEST(a_wide_wall_is_cleared_and_a_tall_one_is_not)
{
    hole shot = fairway_hole(55.0, 0.0);
    physim_discgolf_obstacle wall = wall_at(25.0, 300.0, 12.0);
    shot.course = make_course(layout_with(&wall, 1));
    physim_discgolf_throw toss;
    assert_ok(aim(&shot, &toss, NULL));
    assert_between(resimulated_miss(&shot, toss), 0.0, 0.01);
    assert_between(summary_for(&shot, toss).apex.z, 12.0, 30.0);

    physim_discgolf_course_destroy(shot.course);
    wall.extent.z = 100.0;
    shot.course = make_course(layout_with(&wall, 1));
    assert_int_equal(aim(&shot, &toss, NULL), PHYSIM_UNREACHABLE);
    assert_near(report.residual, 30.3, 0.3);
    free_hole(&shot);
}

TEST(a_target_inside_a_trunk_is_soon_given_up_beside_it)
{
    hole shot = fairway_hole(50.0, 0.0);
    physim_discgolf_obstacle trunk = obstacle_at(PHYSIM_DISCGOLF_OBSTACLE_TRUNK, 50.0, 0.0, 0.0);
    shot.course = make_course(layout_with(&trunk, 1));
    physim_discgolf_throw toss;
    assert_int_equal(aim(&shot, &toss, NULL), PHYSIM_UNREACHABLE);
    assert_between(report.residual, 0.15, 0.3);
    assert_between(report.simulations, 1, 1000);
    free_hole(&shot);
}

TEST(a_gap_narrower_than_the_clearance_is_still_taken)
{
    hole shot = fairway_hole(40.0, 0.0);
    physim_discgolf_obstacle walls[] = {wall_at(20.0, 200.0, 100.0), wall_at(20.0, 200.0, 100.0)};
    walls[0].position.y = 100.3;
    walls[1].position.y = -100.3;
    shot.course = make_course(layout_with(walls, 2));
    physim_discgolf_throw toss;
    assert_ok(aim(&shot, &toss, NULL));
    assert_between(resimulated_miss(&shot, toss), 0.0, 0.01);
    free_hole(&shot);
}

TEST(an_engines_own_ground_serves_for_every_goal)
{
    uint64_t dice = 5;
    int hits = 0;
    for (int i = 0; i < 12; i++) {
        hits += round_trip(draw_hole(&dice, IN_AN_ENGINE, PHYSIM_DISCGOLF_GOAL_LAND));
        hits += round_trip(draw_hole(&dice, IN_AN_ENGINE, PHYSIM_DISCGOLF_GOAL_REST));
        hits += round_trip(draw_hole(&dice, IN_AN_ENGINE, PHYSIM_DISCGOLF_GOAL_PASS));
    }
    assert_between(hits, 35, 36);

    hole slope = draw_tee(&dice, IN_AN_ENGINE);
    slope.target.goal = PHYSIM_DISCGOLF_GOAL_LONGEST;
    slope.guess.wind = (physim_vec3){0.0, 0.0, 0.0};
    physim_discgolf_throw toss;
    assert_ok(aim(&slope, &toss, NULL));
    physim_discgolf_summary longest = summary_for(&slope, toss);
    assert_between(longest.landing.x, 70.0, 120.0);
    assert_near(longest.landing.y, 0.0, 1.0);
    free_hole(&slope);
}

TEST(no_line_on_a_grid_beats_the_longest_throw_and_its_range_can_be_aimed_at)
{
    for (uint32_t kind = 0; kind <= PHYSIM_DISCGOLF_DISC_DISTANCE_DRIVER; kind++) {
        hole field = plain_hole(kind, PHYSIM_DISCGOLF_GOAL_LONGEST, (physim_vec3){0.0, 5.0, 0.0});
        field.target.max_speed = 26.0;
        physim_discgolf_throw toss;
        assert_ok(aim(&field, &toss, NULL));
        physim_discgolf_summary longest = summary_for(&field, toss);
        assert_near(longest.landing.x, 0.0, 0.01);
        assert_near(toss.speed, 26.0, 0.05);
        toss.stop_at = PHYSIM_DISCGOLF_STOP_AT_CONTACT;
        for (int i = 0; i < 900; i++) {
            toss.launch = 0.015 * (i % 30);
            toss.hyzer = -0.4 + 0.0011 * i;
            assert_between(summary_for(&field, toss).carry, 0.0, 1.005 * longest.carry);
        }

        field.target.goal = PHYSIM_DISCGOLF_GOAL_LAND;
        field.target.position.y = 0.99 * longest.carry;
        assert_ok(aim(&field, &toss, NULL));
        field.target.position.y = longest.carry + 20.0;
        assert_int_equal(aim(&field, &toss, NULL), PHYSIM_UNREACHABLE);
        assert_string_equal(error.field, "target.position");
        assert_near(report.residual, 20.0, 0.6);
        assert_near(report.residual, resimulated_miss(&field, toss), 1e-9);
        free_hole(&field);
    }
}

TEST(the_longest_throw_in_woods_lands_cleanly)
{
    uint64_t dice = 3;
    hole woods = draw_hole(&dice, WOODED, PHYSIM_DISCGOLF_GOAL_LONGEST);
    physim_discgolf_throw toss;
    assert_ok(aim(&woods, &toss, NULL));
    toss.stop_at = PHYSIM_DISCGOLF_STOP_AT_CONTACT;
    physim_discgolf_summary summary = summary_for(&woods, toss);
    assert_int_equal(summary.outcome, PHYSIM_DISCGOLF_OUTCOME_LANDED);
    assert_between(summary.carry, 60.0, 300.0);
    free_hole(&woods);
}

TEST(with_nothing_free_an_aim_only_measures)
{
    hole fixed = fairway_hole(30.0, 0.0);
    fixed.target.vary = 0;
    assert_true(physim_discgolf_search_version() >= 2);
    physim_discgolf_throw toss;
    assert_int_equal(aim(&fixed, &toss, NULL), PHYSIM_UNREACHABLE);
    assert_memory_equal(&toss, &fixed.guess, sizeof toss);
    assert_near(report.residual, resimulated_miss(&fixed, toss), 1e-9);
    free_hole(&fixed);
}

static hole walled_hole(void)
{
    hole shot = fairway_hole(55.0, 0.0);
    physim_discgolf_obstacle wall = wall_at(25.0, 300.0, 12.0);
    shot.course = make_course(layout_with(&wall, 1));
    return shot;
}

TEST(a_spent_budget_or_a_cancel_leaves_the_nearest_miss)
{
    hole shot = walled_hole();
    physim_discgolf_throw toss;
    for (shot.target.budget = 1; aim(&shot, &toss, NULL) != PHYSIM_OK; shot.target.budget += 3) {
        assert_int_equal(error.status, PHYSIM_BUDGET_SPENT);
        assert_string_equal(error.field, "target.budget");
        assert_between(report.simulations, 1, shot.target.budget);
        assert_between(report.residual, 0.0, 100.0);
    }
    physim_runner runner = cancelling_runner();
    for (uint32_t goal = 0; goal <= PHYSIM_DISCGOLF_GOAL_LONGEST; goal += 4) {
        shot.target.goal = goal;
        assert_int_equal(aim(&shot, &toss, &runner), PHYSIM_CANCELLED);
        assert_between(report.residual, 0.0, 100.0);
    }
    free_hole(&shot);
}

TEST(every_runner_gives_the_same_bits)
{
    runner_set set = make_runners();
    uint64_t dice = 4;
    for (uint32_t i = 0; i < 12; i++) {
        hole drawn =
            i == 0 ? walled_hole() : draw_hole(&dice, WOODED, i % 2 ? i % 3 % 2 : 3 + i / 8);
        physim_discgolf_throw alone, toss;
        physim_status status = aim(&drawn, &alone, NULL);
        physim_search_report first = report;
        for (size_t k = 0; k < LENGTH(set.runners); k++) {
            assert_int_equal(aim(&drawn, &toss, &set.runners[k]), status);
            assert_memory_equal(&toss, &alone, sizeof toss);
            assert_memory_equal(&report, &first, sizeof report);
        }
        free_hole(&drawn);
    }
    physim_pool_destroy(set.pool);
}

TEST(each_failed_allocation_is_reported_and_changes_nothing)
{
    ledger book = {0};
    physim_allocator allocator = ledger_allocator(&book);
    physim_discgolf_disc_def def = numbered_def((flight_numbers){7, 5, -1, 2});
    hole shot = walled_hole();
    physim_discgolf_disc_destroy(shot.disc);
    assert_ok(physim_discgolf_disc_create(&shot.disc, &def, NULL, 0, &allocator, &error));
    size_t live = book.live;
    physim_discgolf_throw toss;
    for (book.refuse = 1, book.requests = 0; aim(&shot, &toss, NULL) != PHYSIM_OK; book.refuse++) {
        assert_int_equal(error.status, PHYSIM_OUT_OF_MEMORY);
        assert_memory_equal(&toss, &shot.guess, sizeof toss);
        assert_int_equal(book.live, live);
        book.requests = 0;
    }
    assert_true(book.refuse > book.requests && book.requests > 0);
    free_hole(&shot);
}

#define assert_aim_refuses(change, field)                      \
    do {                                                       \
        hole bad = good;                                       \
        bad.change;                                            \
        assert_refused(aim(&bad, &toss, NULL), &error, field); \
        assert_memory_equal(&toss, &bad.guess, sizeof toss);   \
    } while (0)

TEST(bad_input_is_refused_by_name)
{
    hole good = fairway_hole(60.0, 0.0);
    physim_discgolf_throw toss;
    assert_aim_refuses(disc = NULL, "disc");
    assert_aim_refuses(guess.speed = -1.0, "throw.speed");
    assert_aim_refuses(target.position.x = NAN, "target.position.x");
    assert_aim_refuses(target.budget = 0, "target.budget");
    assert_aim_refuses(target.vary = PHYSIM_DISCGOLF_VARY_WIND, "target.vary");
    assert_aim_refuses(target.max_speed = 1.0, "target.max_speed");
    assert_aim_refuses(target.min_launch = 1.0, "target.max_launch");
    assert_aim_refuses(target.min_hyzer = 0.1, "target.max_hyzer");
    assert_aim_refuses(target.max_nose = -0.5, "target.max_nose");
    assert_aim_refuses(target.goal = PHYSIM_DISCGOLF_GOAL_BASKET, "target.position");
    assert_refused(physim_discgolf_aim(good.disc, NULL, &toss, NULL, NULL, 0, NULL, &error), &error,
                   "target");
    assert_refused(
        physim_discgolf_aim(good.disc, NULL, &toss, &good.target, &report, 3, NULL, &error), &error,
        "report");

    layout plan = layout_with(NULL, 0);
    plan.scenery.wind = broken_wind;
    good.course = make_course(plan);
    assert_aim_refuses(target.goal = PHYSIM_DISCGOLF_GOAL_LAND, "scenery.wind");
    assert_aim_refuses(target.goal = PHYSIM_DISCGOLF_GOAL_LONGEST, "scenery.wind");
    free_hole(&good);
}

TEST(a_lie_inside_foliage_can_be_aimed_from)
{
    physim_discgolf_obstacle parts[] = {obstacle_at(PHYSIM_DISCGOLF_OBSTACLE_FOLIAGE, -1, 0.5, -1),
                                        obstacle_at(PHYSIM_DISCGOLF_OBSTACLE_BASKET, 9, 0, 0)};
    int hits = 0;
    for (uint32_t i = 0; i < 40; i++) {
        uint32_t goal = i % 4;
        hole shot = plain_hole(PHYSIM_DISCGOLF_DISC_MIDRANGE, goal, (physim_vec3){25, 8, 0});
        shot.course = make_course(layout_with(parts, 2));
        shot.guess.seed = i;
        shot.target.position.z = goal == PHYSIM_DISCGOLF_GOAL_PASS ? 2 : 0;
        if (goal == PHYSIM_DISCGOLF_GOAL_BASKET)
            shot.target.position = parts[1].position;
        hits += round_trip(shot);
    }
    assert_between(hits, 37, 40);
}

TEST(a_mesh_is_passed_with_room_and_a_bridge_is_landed_on_or_under)
{
    physim_discgolf_mesh *cube = mesh_of(cube_buffers(), PHYSIM_DISCGOLF_MATERIAL_FAIRWAY);
    physim_discgolf_mesh *const cubes[] = {cube, cube, cube};
    const physim_discgolf_instance parts[] = {
        instance_at(PHYSIM_DISCGOLF_ROLE_GROUND, (physim_vec3){0, 0, -1},
                    (physim_vec3){400, 400, 1}),
        instance_at(PHYSIM_DISCGOLF_ROLE_GROUND, (physim_vec3){40, 0, 5},
                    (physim_vec3){6, 30, 0.3}),
        instance_at(PHYSIM_DISCGOLF_ROLE_OBSTACLE, (physim_vec3){15, 0, 0},
                    (physim_vec3){2, 3, 20})};
    physim_discgolf_flight *flight = make_flight();
    for (int level = 0; level < 2; level++) {
        hole shot = fairway_hole(40.0, 0.0);
        shot.target.position.z = 5.3 * level;
        shot.course = mesh_course(cubes, parts, LENGTH(parts), NULL);
        physim_discgolf_throw toss;
        assert_ok(aim(&shot, &toss, NULL));
        assert_between(resimulated_miss(&shot, toss), 0.0, 0.01);
        (void)fly(flight, shot.disc, shot.course, toss);
        for (int tick = 0; tick < 2000; tick++) {
            physim_vec3 at = state_at(flight, 1e-3 * tick).pose.position;
            assert_true(hypot(fmax(fabs(at.x - 15) - 1, 0), fmax(fabs(at.y) - 1.5, 0)) > 0.55);
        }
        free_hole(&shot);
    }
    physim_discgolf_flight_destroy(flight);
    physim_discgolf_mesh_destroy(cube);
}

TEST(a_rollers_resting_place_is_found_with_few_fields_free)
{
    uint64_t dice = 6;
    int hits = 0;
    int far_misses = 0;
    for (int i = 0; i < 72; i++) {
        hole drawn = draw_roller(&dice, WINDY, i % 2);
        physim_discgolf_throw toss;
        hits += aim(&drawn, &toss, NULL) == PHYSIM_OK;
        assert_near(report.residual, resimulated_miss(&drawn, toss), 1e-9);
        far_misses += report.residual > 0.5;
        free_hole(&drawn);
    }
    assert_between(hits, 60, 72);
    assert_between(far_misses, 0, 1);
}

TEST(a_target_out_of_reach_is_given_up_sooner_when_flights_are_dearer)
{
    for (uint32_t goal = 0; goal <= PHYSIM_DISCGOLF_GOAL_PASS; goal += 1 + goal % 2) {
        uint64_t dice = 7;
        hole far = draw_tee(&dice, HILLY);
        far.target.goal = goal;
        far.target.position = (physim_vec3){0, 400, 3};
        physim_discgolf_throw toss;
        assert_int_equal(aim(&far, &toss, NULL), PHYSIM_UNREACHABLE);
        assert_between(report.simulations, 100, goal == PHYSIM_DISCGOLF_GOAL_REST ? 1200 : 1800);
        assert_between(report.residual, 200, 330);
        free_hole(&far);
    }
}

TEST(a_roller_cut_short_by_its_budget_reports_its_true_miss)
{
    uint64_t dice = 8;
    for (uint32_t budget = 1; budget < 120; budget += 7) {
        hole drawn = draw_roller(&dice, HILLY, budget % 2);
        drawn.target.budget = budget;
        physim_discgolf_throw toss;
        physim_status status = aim(&drawn, &toss, NULL);
        assert_between(report.simulations, 1, budget);
        assert_near(report.residual, resimulated_miss(&drawn, toss), 1e-9);
        assert_int_equal(status == PHYSIM_OK, report.residual <= drawn.target.tolerance);
        free_hole(&drawn);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reachable_targets_are_hit_in_every_setting),
        cmocka_unit_test(the_other_goals_are_met_too),
        cmocka_unit_test(an_open_shot_keeps_its_line_and_changes_only_what_may_vary),
        cmocka_unit_test(an_answer_given_back_as_the_guess_stays),
        cmocka_unit_test(a_left_hand_gives_the_mirror_image),
        cmocka_unit_test(a_putt_from_a_drivers_guess_is_gentle_even_uphill),
        cmocka_unit_test(a_trunk_on_the_line_is_passed_with_the_room_asked_for),
        cmocka_unit_test(a_wide_wall_is_cleared_and_a_tall_one_is_not),
        cmocka_unit_test(a_target_inside_a_trunk_is_soon_given_up_beside_it),
        cmocka_unit_test(a_gap_narrower_than_the_clearance_is_still_taken),
        cmocka_unit_test(an_engines_own_ground_serves_for_every_goal),
        cmocka_unit_test(no_line_on_a_grid_beats_the_longest_throw_and_its_range_can_be_aimed_at),
        cmocka_unit_test(the_longest_throw_in_woods_lands_cleanly),
        cmocka_unit_test(with_nothing_free_an_aim_only_measures),
        cmocka_unit_test(a_spent_budget_or_a_cancel_leaves_the_nearest_miss),
        cmocka_unit_test(every_runner_gives_the_same_bits),
        cmocka_unit_test(each_failed_allocation_is_reported_and_changes_nothing),
        cmocka_unit_test(bad_input_is_refused_by_name),
        cmocka_unit_test(a_lie_inside_foliage_can_be_aimed_from),
        cmocka_unit_test(a_mesh_is_passed_with_room_and_a_bridge_is_landed_on_or_under),
        cmocka_unit_test(a_rollers_resting_place_is_found_with_few_fields_free),
        cmocka_unit_test(a_target_out_of_reach_is_given_up_sooner_when_flights_are_dearer),
        cmocka_unit_test(a_roller_cut_short_by_its_budget_reports_its_true_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
