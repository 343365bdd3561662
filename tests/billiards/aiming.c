#include "billiards/aiming.h"

#include <stdbool.h>

scene preset_scene(uint32_t kind)
{
    scene s = {0};
    assert_ok(physim_billiards_table_def_preset(&s.def, sizeof s.def, kind, NULL));
    physim_billiards_strike_init(&s.strike, sizeof s.strike);
    return s;
}

scene spread_scene(uint32_t kind, size_t ball_count, random_stream *random)
{
    scene s = preset_scene(kind);
    double radius = s.def.ball_radius;
    while (s.ball_count < ball_count) {
        double x = random_between(random, -1.0, 1.0) * (0.5 * s.def.length - radius);
        double y = random_between(random, -1.0, 1.0) * (0.5 * s.def.width - radius);
        bool is_free = true;
        for (size_t i = 0; i < s.ball_count; i++)
            is_free &= vec2_length(vec2_sub(vec3_xy(s.balls[i].pose.position), (vec2){x, y})) >
                       2.0 * radius;
        if (is_free)
            add_ball(&s, x, y);
    }
    return s;
}

scene half_ball_scene(void)
{
    scene s = preset_scene(PHYSIM_BILLIARDS_TABLE_POOL_9FT);
    add_ball(&s, 0.1, 0.05);
    add_ball(&s, 0.9, 0.265);
    return s;
}

physim_billiards_target default_target(void)
{
    physim_billiards_target target;
    physim_billiards_target_init(&target, sizeof target);
    return target;
}

physim_status aim_scene(scene *s, const physim_billiards_target *target,
                        physim_billiards_aim_report *report, const physim_runner *runner,
                        physim_error *error)
{
    physim_billiards_table *table = scene_table(s);
    physim_status status =
        physim_billiards_aim(table, s->balls, sizeof *s->balls, s->ball_count, &s->strike, target,
                             report, sizeof *report, runner, error);
    physim_billiards_table_destroy(table);
    return status;
}

static void assert_cue_has_room(const scene *s)
{
    physim_billiards_table *table = scene_table(s);
    physim_billiards_clearance room;
    assert_ok(physim_billiards_check_clearance(table, s->balls, sizeof *s->balls, s->ball_count,
                                               &s->strike, &room, sizeof room, NULL));
    physim_billiards_table_destroy(table);
    assert_int_equal(room.obstacle, PHYSIM_BILLIARDS_OBSTACLE_NONE);
}

physim_billiards_aim_report aim_fairly(scene *s, const physim_billiards_target *target)
{
    physim_billiards_aim_report report;
    assert_ok(aim_scene(s, target, &report, NULL, NULL));
    assert_near(report.residual, 0.0, 0.0);
    assert_in_range(report.simulations, 1, target->budget);
    assert_between(s->strike.heading, report.heading_low, report.heading_high);
    if (target->vary & PHYSIM_BILLIARDS_VARY_ELEVATION)
        assert_cue_has_room(s);

    const play *p = play_scene(s);
    assert_int_equal(p->summary.cue_ball_pocket, -1);
    assert_int_equal(p->summary.miscue + p->summary.off_table_count, 0);
    assert_memory_equal(&p->fates[s->strike.ball].position, &report.position, sizeof(vec2));
    if (target->goal == PHYSIM_BILLIARDS_GOAL_POT) {
        assert_true(report.pocket >= 0);
        assert_int_equal(p->fates[report.ball].pocket, report.pocket);
    } else {
        assert_int_equal(p->summary.first_hit, report.ball);
    }
    return report;
}
