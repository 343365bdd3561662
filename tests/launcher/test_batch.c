#include "launcher/fixture.h"

enum {
    ROWS = 601
};

static physim_launcher_swing swings[ROWS];
static physim_launcher_summary singles[ROWS];
static physim_launcher_summary summaries[ROWS];

static physim_runner runner_of_width(size_t lanes)
{
    physim_runner runner;
    physim_runner_init(&runner, sizeof runner);
    runner.max_lanes = lanes;
    return runner;
}

TEST(every_width_gives_the_single_call_s_bits)
{
    physim_launcher_rig *rigs[ROWS];
    for (uint32_t i = 0; i < ROWS; i++) {
        random_stream random = random_open(10, i);
        scene given = i % 200 < 100 ? wild_scene(&random) : plain_scene(&random);
        given.def.pivot_height += 1.0;
        rigs[i] = rig_of(&given);
        swings[i] = given.swing;
        singles[i] = summary_of(&given);
    }
    for (size_t lanes = 1; lanes <= 8; lanes *= 2) {
        physim_runner runner = runner_of_width(lanes);
        memset(summaries, 0, sizeof summaries);
        assert_ok(physim_launcher_batch_mixed((const physim_launcher_rig *const *)rigs, swings,
                                              sizeof *swings, ROWS, summaries, sizeof *summaries,
                                              &runner, NULL));
        assert_memory_equal(summaries, singles, sizeof singles);
    }
    for (size_t i = 0; i < ROWS; i++)
        physim_launcher_rig_destroy(rigs[i]);
}

TEST(a_definition_gives_its_rig_s_bits_or_fails_alone)
{
    static physim_launcher_rig_def defs[ROWS];
    const physim_launcher_summary refused = {.size = sizeof refused, .status = PHYSIM_INVALID};
    for (uint32_t i = 0; i < ROWS; i++) {
        random_stream random = random_open(12, i);
        scene given = i % 200 < 100 ? plain_scene(&random) : wild_scene(&random);
        given.def.pivot_height += 1.0;
        defs[i] = given.def;
        swings[i] = given.swing;
        bool needs_curve = given.def.drive >= PHYSIM_LAUNCHER_DRIVE_SPEED_CURVE;
        singles[i] = needs_curve ? refused : summary_of(&given);
    }
    defs[7].overhang = 2.0 * defs[7].rod_length;
    singles[7] = refused;
    physim_error error;
    assert_refused(physim_launcher_batch_defs(defs, sizeof *defs, swings, sizeof *swings, ROWS,
                                              summaries, sizeof *summaries, NULL, &error),
                   &error, "rig.overhang");
    assert_non_null(strstr(error.message, "row 7"));
    assert_memory_equal(summaries, singles, sizeof singles);
    assert_refused(physim_launcher_batch_defs(NULL, sizeof *defs, swings, sizeof *swings, ROWS,
                                              summaries, sizeof *summaries, NULL, &error),
                   &error, "defs");
}

TEST(tosses_batch_alike)
{
    static physim_launcher_toss tosses[ROWS];
    scene given = default_scene();
    physim_launcher_rig *rig = rig_of(&given);
    physim_launcher_launch *launch = empty_launch();
    for (uint32_t i = 0; i < ROWS; i++) {
        random_stream random = random_open(11, i);
        physim_launcher_toss_init(&tosses[i], sizeof tosses[i]);
        tosses[i].position = random_vec3(&random, 5.0);
        tosses[i].velocity = random_vec3(&random, 20.0);
        tosses[i].bounces = i % 7 == 0;
        assert_ok(physim_launcher_simulate_toss(launch, rig, &tosses[i], NULL));
        singles[i] = summary_in(launch);
    }
    assert_ok(physim_launcher_batch_toss(rig, tosses, sizeof *tosses, ROWS, summaries,
                                         sizeof *summaries, NULL, NULL));
    assert_memory_equal(summaries, singles, sizeof singles);
    physim_launcher_launch_destroy(launch);
    physim_launcher_rig_destroy(rig);
}

static physim_launcher_rig *fill_robot_rows(void)
{
    scene given = preset_scene(PHYSIM_LAUNCHER_RIG_ROBOT);
    for (size_t i = 0; i < ROWS; i++) {
        given.swing.release_angle = -1.5 + 0.003 * (double)i;
        swings[i] = given.swing;
        singles[i] = summary_of(&given);
    }
    return rig_of(&given);
}

TEST(threads_that_share_a_rig_give_the_same_bits)
{
    physim_launcher_rig *rig = fill_robot_rows();
    physim_runner runner = runner_of_width(0);
    physim_pool *pool = NULL;
    assert_ok(physim_pool_create(&pool, 4, NULL, NULL));
    assert_ok(physim_pool_attach(pool, &runner, NULL));
    assert_ok(physim_launcher_batch(rig, swings, sizeof *swings, ROWS, summaries, sizeof *summaries,
                                    &runner, NULL));
    assert_memory_equal(summaries, singles, sizeof singles);
    physim_pool_destroy(pool);
    physim_launcher_rig_destroy(rig);
}

TEST(a_bad_row_fails_alone)
{
    physim_launcher_rig *rig = fill_robot_rows();
    swings[300].torque = NAN;
    swings[500].size = 3;
    singles[300] = singles[500] =
        (physim_launcher_summary){.size = sizeof *singles, .status = PHYSIM_INVALID};
    physim_error error;
    assert_refused(physim_launcher_batch(rig, swings, sizeof *swings, ROWS, summaries,
                                         sizeof *summaries, NULL, &error),
                   &error, "swing.torque");
    assert_non_null(strstr(error.message, "row 300"));
    assert_memory_equal(summaries, singles, sizeof singles);

    const physim_launcher_rig *rigs[] = {rig, NULL};
    assert_refused(physim_launcher_batch_mixed(rigs, swings, sizeof *swings, 2, summaries,
                                               sizeof *summaries, NULL, &error),
                   &error, "rig");
    assert_refused(
        physim_launcher_batch(rig, swings, 3, 2, summaries, sizeof *summaries, NULL, &error),
        &error, "swings");
    assert_ok(physim_launcher_batch_mixed(NULL, NULL, 0, 0, NULL, 0, NULL, NULL));
    physim_launcher_rig_destroy(rig);
}

TEST(shorter_summaries_get_their_share)
{
    struct {
        uint32_t size;
        physim_status status;
        uint32_t outcome, event_count;
        double duration;
    } brief[ROWS];
    physim_launcher_rig *rig = fill_robot_rows();
    assert_ok(physim_launcher_batch(rig, swings, sizeof *swings, ROWS, (void *)brief, sizeof *brief,
                                    NULL, NULL));
    for (size_t i = 0; i < ROWS; i++)
        assert_true(brief[i].size == sizeof *brief && brief[i].duration == singles[i].duration);
    physim_launcher_rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_gives_the_single_call_s_bits),
        cmocka_unit_test(a_definition_gives_its_rig_s_bits_or_fails_alone),
        cmocka_unit_test(tosses_batch_alike),
        cmocka_unit_test(threads_that_share_a_rig_give_the_same_bits),
        cmocka_unit_test(a_bad_row_fails_alone),
        cmocka_unit_test(shorter_summaries_get_their_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
