#include "support/backward.h"
#include "support/check.h"
#include "support/ledger.h"

#include "core/search/space.h"
#include "core/search/tasks.h"

/* Task i costs `cost` simulations and finds (7 i mod 11), whose tens are its kind. */
typedef struct toy {
    uint32_t cost;
    size_t failing, taken, enough;
    double best[3];
    ledger memory;
    physim_allocator allocator;
    physim_search_report report;
    physim_error error;
    search job;
} toy;

static void run(void *context, search_task *tasks, size_t count)
{
    const toy *t = context;
    for (search_task *task = tasks; task < tasks + count; task++) {
        *(double *)task->result = (double)(7 * task->index % 11);
        for (uint32_t i = 0; i < t->cost && task->status == PHYSIM_OK; i++)
            task->status = phy_search_spend(&task->job, 1);
        if (t->failing && task->index == t->failing)
            task->status = FAIL(task->job.error, PHYSIM_INVALID, "scenery", "gave a bad value");
    }
}

static void take(void *context, const search_task *task)
{
    toy *t = context;
    assert_int_equal(task->index, t->taken++);
}

static bool has_enough(void *context)
{
    const toy *t = context;
    return t->enough && t->taken >= t->enough;
}

static bool is_greater(const void *a, const void *b)
{
    return *(const double *)a > *(const double *)b;
}

static bool has_same_parity(const void *a, const void *b)
{
    return *(const double *)a >= 0 && fmod(*(const double *)a + *(const double *)b, 2) == 0;
}

static physim_status play(toy *t, task_plan plan, uint32_t budget, const physim_runner *runner)
{
    t->allocator = ledger_allocator(&t->memory);
    shortlist best = {t->best, 3, sizeof(double), .merit = 0};
    plan.run = run;
    plan.take = take;
    plan.is_settled = has_enough;
    plan.context = t;
    plan.result_size = sizeof(double);
    plan.best = &best;
    assert_ok(
        phy_search_begin(&t->job, (search_request){budget, "budget", &t->report, sizeof t->report,
                                                   runner, &t->allocator, &t->error}));
    return phy_search_end(&t->job, phy_search_run_tasks(&t->job, &plan), 0.5);
}

TEST(every_task_runs_once_and_the_best_are_kept)
{
    toy t = {.cost = 5};
    assert_ok(play(&t, (task_plan){.end = 11, .wave_size = 4}, 1000, NULL));
    assert_int_equal(t.taken, 11);
    assert_int_equal(t.report.simulations, 55);
    assert_false(t.job.is_starved);
    assert_memory_equal(t.best, ((double[]){10, 9, 8}), sizeof t.best);
}

TEST(a_small_budget_does_a_few_tasks_well_and_spares_the_reserve)
{
    toy t = {.cost = 10};
    assert_ok(
        play(&t, (task_plan){.end = 11, .wave_size = 8, .usual_cost = 10, .reserve = 7}, 42, NULL));
    assert_int_equal(t.taken, 4);
    assert_int_equal(t.report.simulations, 35);
    assert_true(t.job.is_starved);
}

TEST(threads_that_run_ahead_change_nothing)
{
    physim_runner threads = {.size = sizeof threads, .parallel_for = run_backward};
    const task_plan plan = {
        .end = 99, .wave_size = 8, .usual_cost = 9, .most_cost = 9, .is_sequential = true};
    toy alone = {.cost = 6, .enough = 5};
    toy spread = alone;
    assert_ok(play(&alone, plan, 1000, NULL));
    assert_ok(play(&spread, plan, 1000, &threads));
    assert_int_equal(alone.report.simulations, 30);
    assert_int_equal(spread.report.simulations, 30);
    assert_memory_equal(alone.best, spread.best, sizeof alone.best);
}

TEST(a_task_that_fails_ends_the_search_with_its_message)
{
    toy t = {.cost = 1, .failing = 2};
    assert_refused(play(&t, (task_plan){.end = 11, .wave_size = 4}, 1000, NULL), &t.error,
                   "scenery");
    assert_int_equal(t.report.size, 0);
}

TEST(a_shortlist_keeps_one_of_each_kind)
{
    double best[3] = {-1, -1, -1};
    shortlist list = {best, 3, sizeof *best, is_greater, .is_alike = has_same_parity};
    const double candidates[] = {2, 5, 4, 3, 8};
    for (size_t i = 0; i < COUNT_OF(candidates); i++)
        phy_shortlist_enter(&list, &candidates[i]);
    assert_memory_equal(best, ((double[]){8, 5, -1}), sizeof best);
}

TEST(a_space_has_the_chosen_fields_within_their_ranges)
{
    static const schema_field fields[] = {VEC3_FIELDS(physim_pose, position, "m", 10)};
    static const schema type = SCHEMA("pose", physim_pose, fields);
    static const free_field table[] = {{1, offsetof(physim_pose, position.x), 0.1, 0, 0},
                                       {2, offsetof(physim_pose, position.y), 0.2, 0, 0},
                                       {4, offsetof(physim_pose, position.z), 0.3, 0, 1}};
    search_space space = {0};
    space_choose(&space, &type, table, COUNT_OF(table), 1 | 4);
    physim_pose pose = {.position = {-20, 30, 40}};
    space_apply(&space, space_point(&space, &pose).x, &pose);
    assert_vec3_near(pose.position, ((physim_vec3){-10, 30, 1}), 0);
    assert_null(space_find(&space, offsetof(physim_pose, position.y)));
    assert_near(space_find(&space, offsetof(physim_pose, position.z))->scale, 0.3, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_task_runs_once_and_the_best_are_kept),
        cmocka_unit_test(a_small_budget_does_a_few_tasks_well_and_spares_the_reserve),
        cmocka_unit_test(threads_that_run_ahead_change_nothing),
        cmocka_unit_test(a_task_that_fails_ends_the_search_with_its_message),
        cmocka_unit_test(a_shortlist_keeps_one_of_each_kind),
        cmocka_unit_test(a_space_has_the_chosen_fields_within_their_ranges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
