/*
 * Banks, kicks, combinations and caroms, found by turning the cue and watching what happens.
 * Mirror images would need a rectangle, and a rebound that ignored speed and spin.
 */
#include "billiards/aim/aim.h"

#include "core/search/root.h"

/* Ball radii between neighbouring paths of the cue ball: at the far end of the table while they
 * hit nothing legal, and at the ball while they do. A mere hit needs fewer. */
#define SEEKING_SPACING 1.0
#define SCORING_SPACING 0.17
#define HITTING_SPACING 0.4

/* rad. However large the table, a sweep takes no smaller steps. */
#define LEAST_STEP 2e-4

/* Ball radii. A wider miss is not worth closing in on. */
#define NEAR_MISS 10.0

/* The share of an idle turn that is taken, since cushions do not quite mirror it. */
#define TURN_TRUST 0.9

/* rad. More than any cue squirts. */
#define WIDEST_SQUIRT (10.0 * DEGREE)

enum {
    /* Beyond the cushions asked for. Nobody plans a longer shot, so the rest is left unplayed. */
    SPARE_CONTACTS = 12,
    CLOSING_TRIES = 6
};

typedef struct sweep_state {
    aim_task *task;
    const sector *sector;
    physim_billiards_strike strike;
    double step;          /* rad. Across the ball now being hit. */
    curve_point trail[3]; /* the latest headings and their misses, the newest last */
    double covered;       /* rad. Headings up to this lie in a window already appraised. */
    int tries_left;
} sweep_state;

static bool has_useful_hit(const sweep_state *w)
{
    const physim_billiards_summary *summary = shot_summary(w->task->shot);
    if (!scene_needs_hit(w->task->scene))
        return true;
    return summary->first_hit >= 0 && is_legal(w->task->scene, (uint32_t)summary->first_hit) &&
           summary->cushions_before >= w->sector->least_cushions &&
           summary->cushions_before <= w->sector->most_cushions;
}

/* The step that moves the cue ball's path by the spacing where it made its first hit. */
static double step_across_ball(const sweep_state *w)
{
    const scene *s = w->task->scene;
    const physim_billiards_event *events = shot_events(w->task->shot);
    double radius = s->layout.balls[s->guess.ball].radius;
    double length = radius;
    vec2 from = scene_place(s, s->guess.ball);
    for (size_t i = 0; i < shot_summary(w->task->shot)->event_count; i++) {
        length += vec2_distance(vec3_xy(events[i].position), from);
        from = vec3_xy(events[i].position);
        if (events[i].kind == PHYSIM_BILLIARDS_EVENT_BALL)
            break;
    }
    double spacing =
        s->target.goal == PHYSIM_BILLIARDS_GOAL_HIT ? HITTING_SPACING : SCORING_SPACING;
    spacing = scene_needs_hit(s) ? spacing : SEEKING_SPACING;
    return lane_max(spacing * radius / length, LEAST_STEP);
}

static attempt preview(sweep_state *w, double heading)
{
    const physim_billiards_target *target = &w->task->scene->target;
    w->strike.heading = heading;
    uint32_t cushions = target->cushions + target->banks + w->sector->most_cushions;
    return phy_attempt(w->task, &w->strike, cushions + SPARE_CONTACTS);
}

/* Takes a preview further: with room for the cue, to the end of the shot, and across its window. */
static void follow_up(sweep_state *w, attempt a)
{
    aim_task *p = w->task;
    if (a.grade == GRADE_MADE) {
        if (!phy_make_room(p, &a.strike))
            return;
        a = phy_attempt(p, &a.strike, 0);
    }
    if (a.grade == GRADE_MADE) {
        phy_appraise(p, &a, 0.5 * w->step);
        w->covered = a.high;
    } else if (is_better(&a, &p->best) && phy_has_room(p->scene, &a.strike)) {
        p->best = a;
    }
}

static double miss_at(void *context, double heading)
{
    sweep_state *w = context;
    if (w->tries_left-- <= 0)
        return NAN;
    attempt a = preview(w, heading);
    follow_up(w, a);
    return a.grade == GRADE_MISSED ? a.miss : NAN;
}

/* A window narrower than the step shows as a dip in the miss, steep enough to reach zero. */
static void close_in(sweep_state *w)
{
    curve_point before = w->trail[0];
    curve_point dip = w->trail[1];
    curve_point after = w->trail[2];
    bool is_dip = dip.value > 0.0 && dip.value < before.value && dip.value < after.value;
    if (!is_dip || dip.value > NEAR_MISS * w->task->scene->table->def.ball_radius ||
        2.0 * dip.value > lane_max(before.value, after.value))
        return;
    w->tries_left = CLOSING_TRIES;
    (void)phy_minimum_find(miss_at, w, before.x, after.x, dip, 0.02 * w->step);
}

/* Steps on while the cue ball hits a legal ball or is short of `sure`. Returns where it stopped. */
static double cross_balls(sweep_state *w, double heading, double sure)
{
    w->trail[1] = w->trail[2] = (curve_point){heading, 0.0};
    /* Two steps into the next sector, so that a dip on the border is seen. */
    while (heading < w->sector->high + 2.0 * w->step) {
        attempt a = preview(w, heading);
        bool hits = a.grade != GRADE_UNTRIED && has_useful_hit(w);
        if (!can_play(w->task) || (!hits && heading > sure))
            break;
        if (hits)
            w->step = step_across_ball(w);
        w->trail[0] = w->trail[1];
        w->trail[1] = w->trail[2];
        w->trail[2] = (curve_point){heading, a.miss};
        follow_up(w, a);
        close_in(w);
        heading = lane_max(heading, w->covered) + w->step;
    }
    return heading;
}

/* Whether the cue ball might reach a legal ball from this sector with no cushion first. */
static bool faces_legal_ball(const scene *s, const sector *part)
{
    vec2 ahead = vec2_from_angle(0.5 * (part->low + part->high));
    /* Side spin from a raised cue curves the ball, the more the steeper it is. */
    double bend = WIDEST_SQUIRT + (part->stroke.tip_left == 0.0 ? 0.0 : 2.0 * s->guess.elevation);
    double spread = 0.5 * (part->high - part->low) + bend;
    double cos_spread = math_cos(lane_min(spread, PI));
    for (uint32_t i = 0; i < s->layout.count; i++) {
        vec2 to_ball = vec2_sub(scene_place(s, i), scene_place(s, s->guess.ball));
        bool is_moving = vec3_length_squared(s->layout.balls[i].pose.velocity) > 0.0;
        if (is_moving || (is_legal(s, i) && vec2_dot(ahead, to_ball) + scene_reach(s, i) >
                                                cos_spread * vec2_length(to_ball)))
            return true;
    }
    return false;
}

/* The turn of the heading that cannot bring a useful hit, judging by the latest preview's path. */
static double idle_turn(const sweep_state *w)
{
    const scene *s = w->task->scene;
    const physim_billiards_event *events = shot_events(w->task->shot);
    uint32_t cue = s->guess.ball;
    uint32_t cushions = 0;
    vec2 from = scene_place(s, cue);
    double length = s->layout.balls[cue].radius;
    double turn = NEVER;
    for (const physim_billiards_event *e = events;
         e < events + shot_summary(w->task->shot)->event_count; e++) {
        bool is_jaw = e->kind == PHYSIM_BILLIARDS_EVENT_CUSHION &&
                      s->table->edges[e->other].kind != PHYSIM_BILLIARDS_EDGE_CUSHION;
        if (e->ball != cue || is_jaw || e->kind == PHYSIM_BILLIARDS_EVENT_POCKET)
            return 0.0;
        vec2 to = vec3_xy(e->position);
        vec2 run = vec2_sub(to, from);
        length += vec2_length(run);
        for (uint32_t i = 0; cushions >= w->sector->least_cushions && i < s->layout.count; i++)
            if (is_legal(s, i)) {
                vec2 pass = vec2_sub(vec2_nearest_on_segment(from, to, scene_place(s, i)),
                                     scene_place(s, i));
                turn = lane_min(turn, (vec2_length(pass) - scene_reach(s, i)) / length);
            }
        /* What lies behind a ball is unknown until the path has left it. */
        if (e->kind == PHYSIM_BILLIARDS_EVENT_BALL) {
            double aside =
                vec2_cross(vec2_unit(run), vec2_sub(scene_place(s, (uint32_t)e->other), to));
            return lane_min(turn, (scene_reach(s, (uint32_t)e->other) - fabs(aside)) / length);
        }
        cushions += e->kind == PHYSIM_BILLIARDS_EVENT_CUSHION;
        from = to;
    }
    return turn;
}

void phy_sweep(aim_task *p, const sector *part)
{
    const scene *s = p->scene;
    const physim_billiards_table_def *def = &s->table->def;
    double stride = lane_clamp(SEEKING_SPACING * def->ball_radius / def->length, 10.0 * LEAST_STEP,
                               part->high - part->low);
    sweep_state w = {.task = p,
                     .sector = part,
                     .strike = strike_of(s, part->stroke, part->low),
                     .covered = -NEVER};
    if (part->most_cushions == 0 && scene_needs_hit(s) && !faces_legal_ball(s, part))
        return;
    (void)phy_make_room(p, &w.strike);

    double heading = part->low;
    double empty = heading; /* the latest heading that hit nothing useful */
    while (heading < part->high + stride && can_play(p)) {
        w.strike.heading = heading;
        double step = stride;
        bool is_played = phy_play(p, &w.strike, part->most_cushions + 1);
        if (is_played && !has_useful_hit(&w)) {
            step = lane_clamp(TURN_TRUST * idle_turn(&w), stride, part->high - part->low);
        } else if (is_played && phy_make_room(p, &w.strike)) {
            w.step = step_across_ball(&w);
            heading = lane_max(heading, cross_balls(&w, empty, heading));
        }
        empty = heading;
        heading += step;
    }
}
