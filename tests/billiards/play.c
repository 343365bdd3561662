#include "billiards/play.h"

static play current;

scene empty_scene(void)
{
    scene s = {0};
    physim_billiards_table_def_init(&s.def, sizeof s.def);
    physim_billiards_strike_init(&s.strike, sizeof s.strike);
    s.strike.speed = 0.0;
    return s;
}

scene open_scene(void)
{
    scene s = empty_scene();
    s.def.length = s.def.width = 40.0;
    s.def.corner_mouth = s.def.side_mouth = 0.0;
    return s;
}

scene racked_scene(uint32_t kind, uint32_t game, double gap)
{
    scene s = empty_scene();
    assert_ok(physim_billiards_table_def_preset(&s.def, sizeof s.def, kind, NULL));
    physim_billiards_table *table = scene_table(&s);
    physim_billiards_rack_def rack = {sizeof rack, game, .gap = gap};
    assert_ok(physim_billiards_rack(table, &rack, s.balls, sizeof *s.balls, SCENE_MAX_BALLS,
                                    &s.ball_count, NULL));
    physim_billiards_table_destroy(table);
    return s;
}

physim_billiards_state *add_ball(scene *s, double x, double y)
{
    physim_billiards_state *ball = &s->balls[s->ball_count++];
    physim_billiards_state_init(ball, sizeof *ball);
    ball->radius = s->def.ball_radius;
    ball->mass = s->def.ball_mass;
    ball->pose.position = (vec3){x, y, ball->radius};
    return ball;
}

void set_rolling(physim_billiards_state *ball, double vx, double vy)
{
    ball->pose.velocity = (vec3){vx, vy, 0.0};
    ball->pose.spin = (vec3){-vy / ball->radius, vx / ball->radius, 0.0};
}

const play *play_scene(const scene *s)
{
    play *p = &current;
    if (!p->shot)
        assert_ok(physim_billiards_shot_create(&p->shot, NULL, NULL));
    assert_ok(simulate_scene(p->shot, s));
    assert_ok(physim_billiards_get_summary(p->shot, &p->summary, sizeof p->summary, NULL));
    assert_in_range(p->summary.event_count, 0, PLAY_MAX_EVENTS);
    assert_ok(physim_billiards_get_events(p->shot, p->events, sizeof *p->events, PLAY_MAX_EVENTS,
                                          NULL, NULL));
    assert_ok(physim_billiards_get_ball_summaries(p->shot, p->fates, sizeof *p->fates,
                                                  SCENE_MAX_BALLS, NULL, NULL));
    return p;
}

int end_play(void **cmocka_state)
{
    (void)cmocka_state;
    physim_billiards_shot_destroy(current.shot);
    current.shot = NULL;
    return 0;
}

physim_billiards_state state_at(const play *p, size_t ball, double time)
{
    physim_billiards_state states[SCENE_MAX_BALLS];
    assert_ok(physim_billiards_sample(p->shot, time, states, sizeof *states, ball + 1, NULL));
    return states[ball];
}

size_t count_events(const play *p, uint32_t kind)
{
    size_t count = 0;
    for (size_t i = 0; i < p->summary.event_count; i++)
        count += p->events[i].kind == kind;
    return count;
}

const physim_billiards_event *first_event(const play *p, uint32_t kind, uint32_t ball)
{
    size_t i = 0;
    while (i < p->summary.event_count && !(p->events[i].kind == kind && p->events[i].ball == ball))
        i++;
    assert_true(i < p->summary.event_count);
    return &p->events[i];
}
