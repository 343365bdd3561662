#include "core/maths/random.h"
#include "discgolf/fixture.h"

enum {
    SIDE = 201
};

static double heights[SIDE * SIDE];

static layout plane_of(uint32_t material, double slope)
{
    layout plan = layout_with(NULL, 0);
    plan.def.material = material;
    plan.def.slope.x = slope;
    return plan;
}

/* A spinless disc lying on the ground at the origin, in a vacuum. */
static physim_discgolf_throw lying(double speed, double slope)
{
    physim_discgolf_disc_def def;
    assert_ok(physim_discgolf_disc_get_def(driver, &def, sizeof def, NULL));
    physim_discgolf_throw toss = to_rest(backhand(speed, 0, 0));
    toss.position.z = 0.5 * def.height * hypot(1, slope);
    toss.launch = atan(slope);
    toss.spin = toss.air_density = 0;
    return toss;
}

TEST(a_slide_stops_where_coulomb_says)
{
    physim_discgolf_summary summary =
        fly_on(plane_of(PHYSIM_DISCGOLF_MATERIAL_PAVEMENT, 0), lying(6, 0));
    assert_int_equal(summary.outcome, PHYSIM_DISCGOLF_OUTCOME_AT_REST);
    assert_near(summary.distance, 36 / (2 * 0.35 * 9.81), 0.005);
    assert_near(summary.duration, 6 / (0.35 * 9.81), 0.03);
    assert_int_equal(state_at(flight, 1).phase, PHYSIM_DISCGOLF_PHASE_SLIDING);
    assert_int_equal(state_at(flight, 9).phase, PHYSIM_DISCGOLF_PHASE_RESTING);
}

TEST(friction_holds_on_a_gentle_slope_and_an_endless_one_ends_at_the_limit)
{
    assert_near(fly_on(plane_of(PHYSIM_DISCGOLF_MATERIAL_PAVEMENT, -0.3), lying(0, -0.3)).distance,
                0, 1e-3);
    physim_discgolf_summary summary =
        fly_on(plane_of(PHYSIM_DISCGOLF_MATERIAL_PAVEMENT, -0.5), lying(0, -0.5));
    double acceleration = 9.81 * (0.5 - 0.35) / hypot(1, 0.5);
    assert_int_equal(summary.outcome, PHYSIM_DISCGOLF_OUTCOME_TIME_LIMIT);
    assert_near(summary.duration, 60, 0);
    assert_near(summary.distance * hypot(1, 0.5), 0.5 * acceleration * 3600, 1);
}

TEST(a_flat_drop_rebounds_by_the_restitution)
{
    physim_discgolf_throw toss = lying(0, 0);
    toss.position.z += 2;
    physim_discgolf_summary summary = fly_on(plane_of(PHYSIM_DISCGOLF_MATERIAL_PAVEMENT, 0), toss);
    assert_near(state_at(flight, summary.flight_time).pose.velocity.z, 0.5 * sqrt(4 * 9.81), 0.002);
    assert_near(summary.position.z, toss.position.z - 2, 1e-3);
}

TEST(an_upright_disc_skids_into_a_roll_that_keeps_its_angular_momentum)
{
    physim_discgolf_disc_def def;
    assert_ok(physim_discgolf_disc_get_def(driver, &def, sizeof def, NULL));
    physim_discgolf_surface smooth;
    assert_ok(physim_discgolf_surface_preset(&smooth, sizeof smooth,
                                             PHYSIM_DISCGOLF_MATERIAL_PAVEMENT, NULL));
    smooth.rolling_resistance = 0;
    layout plan = plane_of(PHYSIM_DISCGOLF_MATERIAL_PAVEMENT, 0);
    plan.scenery.surfaces = &smooth;
    plan.scenery.surface_stride = sizeof smooth;
    plan.scenery.surface_count = 1;

    physim_discgolf_throw toss = lying(8, 0);
    double radius = toss.position.z = 0.5 * def.diameter;
    toss.hyzer = -90 * DEGREES;
    toss.spin = 20;
    toss.time_limit = 2;
    double gyration = def.spin_inertia / def.mass;
    double rolling = radius * (8 * radius + gyration * 20) / (radius * radius + gyration);
    assert_near(fly_on(plan, toss).velocity.x, rolling, 1e-6);
    assert_int_equal(state_at(flight, 1.5).phase, PHYSIM_DISCGOLF_PHASE_ROLLING);
}

TEST(harder_ground_gives_longer_skips_and_water_ends_them)
{
    static const uint32_t hardest_first[] = {
        PHYSIM_DISCGOLF_MATERIAL_PAVEMENT, PHYSIM_DISCGOLF_MATERIAL_FAIRWAY,
        PHYSIM_DISCGOLF_MATERIAL_ROUGH, PHYSIM_DISCGOLF_MATERIAL_SAND,
        PHYSIM_DISCGOLF_MATERIAL_WATER};
    double longer = INFINITY;
    physim_discgolf_summary summary;
    for (size_t i = 0; i < LENGTH(hardest_first); i++) {
        summary = fly_on(plane_of(hardest_first[i], 0), to_rest(backhand(24, 2, 30)));
        double run = distance_between(summary.position, summary.landing);
        assert_true(run < longer);
        assert_true(i > 1 || count_events(PHYSIM_DISCGOLF_EVENT_GROUND, NULL) > 1);
        longer = run;
    }
    assert_int_equal(summary.outcome, PHYSIM_DISCGOLF_OUTCOME_IN_WATER);
    assert_near(longer, 0, 0);
}

TEST(a_roller_runs_far_then_curls_and_falls)
{
    physim_discgolf_event roll;
    physim_discgolf_summary summary =
        fly(flight, driver, NULL, preset_throw(PHYSIM_DISCGOLF_THROW_ROLLER));
    assert_int_equal(count_events(PHYSIM_DISCGOLF_EVENT_ROLL, &roll), 1);
    assert_true(summary.distance > summary.carry + 30);
    physim_vec3 early = state_at(flight, roll.time).pose.velocity;
    physim_vec3 late = state_at(flight, summary.duration - 0.7).pose.velocity;
    assert_true(dot(early, late) < 0.5 * sqrt(dot(early, early) * dot(late, late)));
    assert_near(fabs(state_at(flight, summary.duration).axis.z), 1, 1e-4);
}

TEST(no_blow_adds_energy_whatever_the_surface)
{
    random_stream stream = random_open(3, 0);
    physim_discgolf_surface surface;
    physim_discgolf_surface_init(&surface, sizeof surface);
    surface.drag = 0;
    layout plan = layout_with(NULL, 0);
    plan.scenery.surfaces = &surface;
    plan.scenery.surface_stride = sizeof surface;
    plan.scenery.surface_count = 1;
    for (int i = 0; i < 2000; i++) {
        surface.restitution = i % 2 ? 1 : random_uniform(&stream);
        surface.friction = random_between(&stream, 0, 2);
        physim_discgolf_throw toss = backhand(random_between(&stream, 1, 30), 0, 0);
        toss.launch = random_between(&stream, -1.5, 0);
        toss.hyzer = random_between(&stream, -3, 3);
        toss.nose = random_between(&stream, -1.5, 1.5);
        toss.wobble = random_between(&stream, 0, 1);
        toss.position.z = 0.2;
        toss.air_density = 0;
        toss.time_limit = 0.4;
        double landed = fly_on(plan, to_rest(toss)).flight_time;
        double start = energy_of(state_at(flight, 0), driver);
        assert_true(energy_of(state_at(flight, landed), driver) <= start * (1 + 1e-9));
        assert_true(energy_of(state_at(flight, 0.4), driver) <= start * 1.001 + 0.05);
    }
}

TEST(a_height_field_that_is_a_plane_plays_as_one)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        heights[i] = 0.05 * (i % SIDE - 100) * 2;
    layout field = layout_with(NULL, 0);
    layout_set_field(&field, heights, SIDE, 2);
    physim_discgolf_throw toss = to_rest(backhand(22, 10, 5));
    toss.wind.y = 2;
    physim_discgolf_summary on_plane =
        fly_on(plane_of(PHYSIM_DISCGOLF_MATERIAL_FAIRWAY, 0.05), toss);
    physim_discgolf_summary on_field = fly_on(field, toss);
    assert_vec3_near(on_field.landing, on_plane.landing, 1e-3);
    assert_vec3_near(on_field.position, on_plane.position, 0.3);
}

TEST(a_fast_disc_never_passes_through_a_thin_ridge)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        heights[i] = i % SIDE == 180 ? 3 : 0;
    layout plan = layout_with(NULL, 0);
    layout_set_field(&plan, heights, SIDE, 0.05);
    physim_discgolf_course *course = make_course(plan);
    for (int i = 0; i < 90; i++) {
        physim_discgolf_throw toss = to_rest(backhand(40, 0, 4 * i));
        toss.position.x = -0.037 * i;
        toss.wobble = i % 3 ? 0 : 0.2;
        toss.time_limit = 0.3;
        assert_true(fly(flight, driver, course, toss).position.x < 4);
        assert_between(summary_of(flight).landing.x, 3.8, 4);
    }
    physim_discgolf_course_destroy(course);
}

TEST(a_disc_settles_in_a_gentle_hollow)
{
    random_stream stream = random_open(4, 0);
    for (int i = 0; i < 3000; i++) {
        double rise_x = random_between(&stream, 0.05, 0.074);
        double rise_y = random_between(&stream, 0.05, 0.074);
        for (int point = 0; point < 9; point++)
            heights[point] = (point % 3 != 1) * rise_x + (point / 3 != 1) * rise_y;
        layout plan = layout_with(NULL, 0);
        layout_set_field(&plan, heights, 3, 1);
        physim_discgolf_throw toss = lying(0, 0);
        toss.position.x = random_between(&stream, -0.05, 0.05);
        toss.position.y = random_between(&stream, -0.05, 0.05);
        toss.position.z = 0.03;
        toss.hyzer = random_between(&stream, -0.1, 0.1);
        toss.nose = random_between(&stream, -0.1, 0.1);
        physim_discgolf_summary summary = fly_on(plan, toss);
        assert_int_equal(summary.outcome, PHYSIM_DISCGOLF_OUTCOME_AT_REST);
        for (int tenth = 1; tenth <= 10; tenth++)
            assert_true(state_at(flight, 0.1 * tenth * summary.duration).pose.position.z > 0);
    }
}

TEST(the_ground_reads_back)
{
    const double corners[] = {0, 1, 2, 5};
    const uint8_t materials[] = {0, 1, 2, 4};
    layout plan = layout_with(NULL, 0);
    layout_set_field(&plan, corners, 2, 2);
    plan.def.origin.z = 10;
    plan.scenery.materials = materials;
    physim_discgolf_course *course = make_course(plan);
    assert_near(ground_under(course, 0.5, -0.5).position.z, 10 + 0.75 + 4 * 0.25, 1e-15);
    assert_near(ground_under(course, -0.5, 0.5).position.z, 10 + 3 * 0.25 + 2 * 0.75, 1e-15);
    assert_int_equal(ground_under(course, -0.5, 0.5).material, PHYSIM_DISCGOLF_MATERIAL_SAND);
    assert_near(ground_under(course, 50, 50).position.z, 15, 0);
    assert_near(ground_under(course, 50, 50).normal.z, 1, 0);
    physim_discgolf_course_def def;
    assert_ok(physim_discgolf_course_get_def(course, &def, sizeof def, NULL));
    assert_memory_equal(&def, &plan.def, sizeof def);
    physim_discgolf_course_destroy(course);

    physim_discgolf_course_def_init(&plan.def, sizeof plan.def);
    assert_ok(physim_discgolf_course_get_def(NULL, &def, sizeof def, NULL));
    assert_memory_equal(&def, &plan.def, sizeof def);
    physim_discgolf_surface surfaces[2];
    physim_discgolf_surface_init(surfaces, sizeof *surfaces);
    assert_ok(physim_discgolf_surface_preset(&surfaces[1], sizeof *surfaces, 0, NULL));
    assert_memory_equal(&surfaces[0], &surfaces[1], sizeof *surfaces);
}

static void assert_layout_refused(layout plan, const char *field)
{
    physim_error error;
    physim_discgolf_course *course = NULL;
    assert_refused(physim_discgolf_course_create(&course, &plan.def, &plan.scenery, NULL, &error),
                   &error, field);
    assert_null(course);
}

TEST(bad_ground_is_refused)
{
    double corners[] = {0, 1, NAN, 5};
    const uint8_t materials[] = {0, 9, 2, 4};
    layout plan = layout_with(NULL, 0);
    layout_set_field(&plan, NULL, 2, 2);
    assert_layout_refused(plan, "scenery.heights");
    plan.scenery.heights = corners;
    assert_layout_refused(plan, "scenery.heights[2]");
    corners[2] = 0;
    plan.scenery.materials = materials;
    assert_layout_refused(plan, "scenery.materials[1]");
    plan.def.rows = layout_with(NULL, 0).def.rows;
    assert_layout_refused(plan, "course.rows");
    plan.def.columns = layout_with(NULL, 0).def.columns;
    assert_layout_refused(plan, "course.columns");
    plan.def.slope.y = 1;
    assert_layout_refused(plan, "course.slope");
    plan.def.ground = PHYSIM_DISCGOLF_GROUND_PLANE;
    assert_layout_refused(plan, "course.ground");
    plan.scenery.size = 3;
    assert_layout_refused(plan, "scenery.size");
    plan.def.rows = PHYSIM_DISCGOLF_MAX_GRID_SIDE + 1;
    assert_layout_refused(plan, "course.rows");

    physim_discgolf_surface surface;
    physim_discgolf_surface_init(&surface, sizeof surface);
    surface.restitution = 1.5;
    plan = layout_with(NULL, 0);
    plan.scenery.surfaces = &surface;
    assert_layout_refused(plan, "scenery.surface_count");
    plan.scenery.surface_stride = sizeof surface;
    plan.scenery.surface_count = 1;
    assert_layout_refused(plan, "surface[0].restitution");
}

TEST(an_overstable_driver_flares_off_short_grass_toward_its_fade)
{
    physim_discgolf_disc *overstable = make_disc(numbered_def((flight_numbers){9, 3, 0, 4}));
    for (int launch = 6; launch <= 10; launch += 2) {
        physim_discgolf_summary summary =
            fly(flight, overstable, NULL, to_rest(backhand(27, launch, 12)));
        double highest = 0;
        for (int i = 0; i < 50; i++)
            highest =
                fmax(highest, state_at(flight, summary.flight_time + 0.03 * i).pose.position.z);
        assert_between(highest, 0.4, 1.6);
        assert_between(summary.position.y - summary.landing.y, 6, 20);
    }
    physim_discgolf_disc_destroy(overstable);
}

/* Its weight's moment about the contact turns the angular momentum about that point. */
TEST(a_leaning_roller_curls_at_the_rate_of_steady_precession)
{
    physim_discgolf_disc_def def;
    assert_ok(physim_discgolf_disc_get_def(driver, &def, sizeof def, NULL));
    physim_discgolf_surface smooth;
    physim_discgolf_surface_init(&smooth, sizeof smooth);
    smooth.rolling_resistance = smooth.drag = 0;
    layout plan = layout_with(NULL, 0);
    plan.scenery.surfaces = &smooth;
    plan.scenery.surface_stride = sizeof smooth;
    plan.scenery.surface_count = 1;
    const double lean = 0.25;
    double core = 0.5 * (def.diameter - def.height);
    double height = core * cos(lean) + 0.5 * def.height;
    double radius = core + 0.5 * def.height * cos(lean);
    physim_discgolf_throw toss = lying(10, 0);
    toss.position.z = height;
    toss.hyzer = lean - 90 * DEGREES;
    toss.spin = 10 / radius;
    toss.time_limit = 3;
    physim_vec3 velocity = fly_on(plan, toss).velocity;
    double rate = 9.81 * core * sin(lean) /
                  (10 * height + def.spin_inertia / def.mass * toss.spin * cos(lean));
    assert_near(atan2(velocity.y, velocity.x), 3 * rate, 0.03 * 3 * rate);
    assert_near(hypot(velocity.x, velocity.y), 10, 0.03);
}

TEST(a_leaning_roller_gains_no_energy_as_it_enters_water)
{
    static const double level[SIDE * SIDE];
    static uint8_t materials[SIDE * SIDE];
    for (size_t i = 0; i < LENGTH(materials); i++)
        materials[i] = i % SIDE > SIDE / 2 + 4 ? PHYSIM_DISCGOLF_MATERIAL_WATER
                                               : PHYSIM_DISCGOLF_MATERIAL_PAVEMENT;
    layout plan = layout_with(NULL, 0);
    layout_set_field(&plan, level, SIDE, 1.0);
    plan.scenery.materials = materials;
    for (int lean = 10; lean <= 30; lean += 5) {
        physim_discgolf_throw toss = lying(4, 0);
        toss.position = (physim_vec3){3, 0, 0.106};
        toss.hyzer = (lean - 90) * DEGREES;
        toss.spin = 38;
        physim_discgolf_summary summary = fly_on(plan, toss);
        assert_int_equal(summary.outcome, PHYSIM_DISCGOLF_OUTCOME_IN_WATER);
        double before = energy_of(state_at(flight, summary.duration - 0.06), driver);
        assert_between(energy_of(state_at(flight, summary.duration), driver), 0, before + 1e-3);
    }
}

TEST(a_roll_slows_smoothly_between_its_steps)
{
    physim_discgolf_throw toss = lying(6, 0);
    toss.position.z = 0.106;
    toss.hyzer = -90 * DEGREES;
    toss.spin = 57;
    (void)fly_on(plane_of(PHYSIM_DISCGOLF_MATERIAL_FAIRWAY, 0), toss);
    for (int i = 100; i < 400; i++)
        assert_between(state_at(flight, 0.005 * i).pose.velocity.x -
                           state_at(flight, 0.005 * (i + 1)).pose.velocity.x,
                       0.002, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slide_stops_where_coulomb_says),
        cmocka_unit_test(friction_holds_on_a_gentle_slope_and_an_endless_one_ends_at_the_limit),
        cmocka_unit_test(a_flat_drop_rebounds_by_the_restitution),
        cmocka_unit_test(an_upright_disc_skids_into_a_roll_that_keeps_its_angular_momentum),
        cmocka_unit_test(harder_ground_gives_longer_skips_and_water_ends_them),
        cmocka_unit_test(a_roller_runs_far_then_curls_and_falls),
        cmocka_unit_test(no_blow_adds_energy_whatever_the_surface),
        cmocka_unit_test(a_height_field_that_is_a_plane_plays_as_one),
        cmocka_unit_test(a_fast_disc_never_passes_through_a_thin_ridge),
        cmocka_unit_test(a_disc_settles_in_a_gentle_hollow),
        cmocka_unit_test(the_ground_reads_back),
        cmocka_unit_test(bad_ground_is_refused),
        cmocka_unit_test(an_overstable_driver_flares_off_short_grass_toward_its_fade),
        cmocka_unit_test(a_leaning_roller_curls_at_the_rate_of_steady_precession),
        cmocka_unit_test(a_leaning_roller_gains_no_energy_as_it_enters_water),
        cmocka_unit_test(a_roll_slows_smoothly_between_its_steps),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
