#include "billiards/aim/attempt.h"

/* rad. An object ball this near its line needs only the one correction more. */
#define STEERING_TOLERANCE 2e-3

/* The work_of() an ordinary shot. A crowded one counts as several. */
#define ORDINARY_WORK 1300.0

/* Of raising the cue until it has room. */
#define WORK_PER_DEGREE 55.0

enum {
    STEERING_ROUNDS = 8,
    /* Far more than a break has. A longer shot is not one to recommend, or to wait for. */
    EVENTS_PER_BALL = 100
};

/* In about 1.4 ns each: setting the balls up, the events, and the engine's work on clusters. */
static double work_of(const physim_billiards_shot *shot)
{
    double balls = shot_summary(shot)->ball_count, events = shot_summary(shot)->event_count;
    return 32.0 * balls + (130.0 + 0.5 * balls) * events +
           8.2 * lane_max(shot->engine.work - 130.0 * events, 0.0);
}

bool phy_play(aim_task *p, const physim_billiards_strike *strike, uint32_t max_contacts)
{
    if (can_play(p) && p->used == p->allowance)
        p->status = PHYSIM_BUDGET_SPENT;
    if (!can_play(p))
        return false;
    p->used++;

    const scene *s = p->scene;
    physim_billiards_strike limited = *strike;
    limited.time_limit = PHYSIM_BILLIARDS_MAX_SECONDS;
    limited.max_contacts = max_contacts;
    limited.max_events = EVENTS_PER_BALL * (uint32_t)s->layout.count;
    physim_status status =
        phy_shot_run(p->shot, s->table, s->layout.balls, s->layout.count, &limited, NULL);
    p->work += work_of(p->shot);
    if (p->counts_work)
        p->used = (uint32_t)lane_clamp(p->work / ORDINARY_WORK, p->used, p->allowance);
    if (status == PHYSIM_OUT_OF_MEMORY)
        p->status = status;
    return status == PHYSIM_OK && shot_summary(p->shot)->event_count < limited.max_events;
}

/* The cue is raised in whole steps, so that as a rule it does not rest on what it clears. */
bool phy_make_room(aim_task *p, physim_billiards_strike *strike)
{
    const scene *s = p->scene;
    strike->elevation = s->guess.elevation;
    if (!scene_varies(s, PHYSIM_BILLIARDS_VARY_ELEVATION))
        return true;
    elevation_search steps = {lane_max(s->target.max_elevation, strike->elevation),
                              .bisections = 0};
    double lowest = phy_cue_lowest_elevation(s->table, &s->layout, strike, steps);
    p->work += WORK_PER_DEGREE * (lane_min(lowest, steps.highest) - strike->elevation) / DEGREE;
    if (lowest < NEVER)
        strike->elevation = lowest;
    return lowest < NEVER;
}

attempt phy_attempt(aim_task *p, const physim_billiards_strike *strike, uint32_t max_contacts)
{
    attempt a = untried(strike);
    if (!phy_play(p, strike, max_contacts))
        return a;
    a.result = phy_check_goal(p->scene, p->shot, UNCALLED);
    a.grade = a.result.is_made ? GRADE_MADE : GRADE_MISSED;
    a.miss = a.result.is_made ? 0.0 : phy_measure_miss(p->scene, p->shot);
    return a;
}

static vec2 departure_of(const aim_task *p, uint32_t index)
{
    double time = shot_summary(p->shot)->duration;
    const motion *m = shot_motion(p->shot, index, time);
    body b = {.velocity = motion_path(m, time).velocity,
              .spin = motion_spin(m, time),
              .radius = p->scene->layout.balls[index].radius};
    return vec2_unit(vec2_add_scaled(vec3_xy(b.velocity), -2.0 / 7.0, cloth_slip(&b)));
}

object_line phy_preview_line(aim_task *p, const physim_billiards_strike *strike)
{
    int32_t first = phy_play(p, strike, 1) ? shot_summary(p->shot)->first_hit : ANY;
    return (object_line){first, first == ANY ? (vec2){0.0, 0.0} : departure_of(p, (uint32_t)first)};
}

/*
 * Squirt, swerve and throw all change slowly with the heading. So each round moves the ghost ball
 * round the object ball by the error in its direction, and turns the cue ball's whole path onto it.
 */
static void correct_heading(aim_task *p, physim_billiards_strike *strike, uint32_t index,
                            vec2 direction)
{
    const scene *s = p->scene;
    vec2 start = scene_place(s, strike->ball);
    vec2 normal = direction;
    for (int round = 0; round < STEERING_ROUNDS && phy_play(p, strike, 1); round++) {
        vec2 reached = vec3_xy(shot_fates(p->shot)[strike->ball].position);
        double stray = NEVER;
        if (shot_summary(p->shot)->first_hit == (int32_t)index) {
            stray = vec2_angle_between(departure_of(p, index), direction);
            normal = vec2_turn(vec2_unit(vec2_sub(scene_place(s, index), reached)),
                               vec2_from_angle(stray));
        } else {
            reached = phy_nearest_pass(p->shot, strike->ball, 0.0, ghost_ball(s, index, normal));
        }
        double turn = vec2_angle_between(vec2_sub(reached, start),
                                         vec2_sub(ghost_ball(s, index, normal), start));
        strike->heading += turn;
        if (fabs(stray) < STEERING_TOLERANCE || fabs(turn) < 1e-6)
            return;
    }
}

bool phy_steer(aim_task *p, physim_billiards_strike *strike, object_line line)
{
    if (line.ball == ANY)
        return phy_make_room(p, strike);
    /* Turning the cue can bring it up against something new. */
    for (int round = 0; round < 2 && phy_make_room(p, strike); round++) {
        correct_heading(p, strike, (uint32_t)line.ball, line.direction);
        if (phy_has_room(p->scene, strike))
            return true;
    }
    return false;
}
