/* Shots that geometry does not suggest, found by hitting a ball in many ways and watching. */
#include "billiards/player/propose.h"

#include "billiards/player/draw.h"

/* The chance that is expected of a shot that was seen to work once, and of a safety. */
#define FOUND_CHANCE 0.25
#define SAFETY_CHANCE 0.85

/* Of the width of the ball: a break is aimed this near its centre. */
#define BREAK_SPREAD 0.12

enum {
    HEADINGS_PER_HIT = 8,
    KICK_CONTACTS = 4, /* within which a kick must hit */
    KICK_TRIES = 24
};

/* What a player would have called, to be credited with the latest shot. */
static physim_billiards_call call_latest(const simulator *sim)
{
    const physim_billiards_ball_summary *fates = shot_fates(sim->task.shot);
    const game *g = &sim->before;
    FOR_EACH_BALL (i, is_rotation(g->state.game) ? balls_in_play(g) & ~1U
                                                 : (ball_set)g->state.balls_on)
        if (fates[i].pocket >= 0)
            return call_of(PHYSIM_BILLIARDS_INTENT_SCORE, (int32_t)i, fates[i].pocket);
    return call_of(PHYSIM_BILLIARDS_INTENT_SCORE, shot_summary(sim->task.shot)->first_hit, -1);
}

/* Plays a strike without noise, and tries it further if it does any good. */
static void look_at(proposals *p, candidate c, physim_billiards_strike strike)
{
    simulator *sim = p->sim;
    if (!phy_play(&sim->task, &strike, 0))
        return;
    if (c.call.intent != PHYSIM_BILLIARDS_INTENT_PUSH_OUT)
        c.call = call_latest(sim);
    shot_outcome seen = phy_judge_latest(sim, &c.call);
    c.prior_chance = FOUND_CHANCE;
    c.seen_value = seen.value;
    if (!has_scored(&seen)) {
        c.prior_chance = SAFETY_CHANCE;
        if (c.call.intent == PHYSIM_BILLIARDS_INTENT_SCORE)
            c.call = call_of(PHYSIM_BILLIARDS_INTENT_SAFETY,
                             shot_summary(sim->task.shot)->first_hit, -1);
    }
    if (breaks_a_rack(sim->turn))
        c.call = call_of(PHYSIM_BILLIARDS_INTENT_SCORE, -1, -1);
    bool is_wanted = has_scored(&seen) || sim->turn->skill.caution > 0.0;
    bool is_promising = is_wanted && seen.value > lane_max(p->to_beat, candidate_rank(&p->best));
    /* Until there is something better, any shot will do, and any fair one is better. */
    bool is_stopgap =
        p->to_beat == 0.0 && (!is_tried(&p->best) || (p->best.value == 0.0 && seen.value > 0.0));
    if ((is_promising || is_stopgap) && phy_make_room(&sim->task, &strike))
        phy_consider(p, c, &strike);
}

/* Turns the cue at random until the cue ball reaches a ball on. Returns its path's length. */
static double find_kick(simulator *sim, physim_billiards_strike *strike)
{
    for (int i = 0; i < KICK_TRIES; i++) {
        strike->heading = random_between(&sim->random, -PI, PI);
        if (!phy_play(&sim->task, strike, KICK_CONTACTS))
            break;
        const physim_billiards_summary *summary = shot_summary(sim->task.shot);
        if (summary->first_hit >= 0 &&
            is_in_set(sim->before.state.balls_on, (uint32_t)summary->first_hit))
            return sim->scene.table->def.width * (0.7 + 0.6 * summary->cushions_before);
    }
    return 0.0;
}

static stroke draw_hitting_stroke(simulator *sim)
{
    const turn *t = sim->turn;
    uint32_t kind = t->game.state.game;
    double hardest = t->skill.max_speed;
    if (kind == PHYSIM_BILLIARDS_GAME_THREE_CUSHION)
        return draw_stroke(sim, 1.5, lane_min(4.5, hardest), 0.9);
    if (breaks_a_rack(t))
        return phy_stroke_allowed(&sim->scene,
                                  (stroke){hardest, random_between(&sim->random, -0.2, 0.1), 0.0});
    bool is_soft = happens(sim, 0.05 + 0.55 * t->skill.caution);
    return is_soft ? draw_stroke(sim, 0.3, 2.2, 0.4) : draw_stroke(sim, 1.3, hardest, 0.5);
}

static uint32_t draw_target(simulator *sim, const plan_view *view, vec2 cue)
{
    ball_set on = (ball_set)sim->turn->game.state.balls_on;
    uint32_t index = draw_ball(sim, on);
    FOR_EACH_BALL (i, breaks_a_rack(sim->turn) ? on : 0)
        if (vec2_distance(view->places[i], cue) < vec2_distance(view->places[index], cue))
            index = i;
    return index;
}

/* Looks at headings within `spread` of the strike's, in an order that a short allowance can cut. */
static void look_across(proposals *p, const candidate *c, physim_billiards_strike strike,
                        double spread)
{
    double middle = strike.heading;
    double phase = random_uniform(&p->sim->random);
    for (int i = 0; i < HEADINGS_PER_HIT && has_allowance(p, 0); i++) {
        double share = ((4 + 5 * i) % HEADINGS_PER_HIT + phase) / HEADINGS_PER_HIT;
        strike.heading = middle + spread * (2.0 * share - 1.0);
        look_at(p, *c, strike);
    }
}

static void propose_push_out(proposals *p)
{
    simulator *sim = p->sim;
    candidate c = {draw_place(sim), .call = call_of(PHYSIM_BILLIARDS_INTENT_PUSH_OUT, -1, -1)};
    c.stroke.speed = draw_ratio(sim, sim->scene.target.min_speed, 1.0);
    look_across(p, &c, phy_set_up(sim, &c), PI);
}

static void propose_hit(proposals *p, const plan_view *view)
{
    simulator *sim = p->sim;
    const turn *t = sim->turn;
    candidate c = {.place = draw_place(sim)};
    c.stroke = draw_hitting_stroke(sim);
    uint32_t index = draw_target(sim, view, c.place);
    bool is_in_sight = phy_is_in_sight(&t->conditions, view, c.place, index);
    /* Among many balls, it is better to draw another than to kick at a hidden one. */
    if (!is_in_sight && happens(sim, 1.0 - 1.0 / set_size((ball_set)t->game.state.balls_on)))
        return;
    bool jumps = !is_in_sight && t->skill.max_elevation > 0.0 && happens(sim, 0.2);
    bool kicks = !jumps && !breaks_a_rack(t) && (!is_in_sight || happens(sim, 0.15));
    if (jumps)
        draw_jump(sim, &c);
    vec2 run = vec2_sub(view->places[index], c.place);
    c.heading = vec2_angle(run) + t->squirt * c.stroke.tip_left;
    c.elevation = kicks ? 3.0 * DEGREE : c.jump;
    physim_billiards_strike strike = phy_set_up(sim, &c);
    double length = kicks ? find_kick(sim, &strike) : vec2_length(run);
    if (length == 0.0 || !phy_make_room(&sim->task, &strike))
        return;
    double spread = math_asin(lane_min(t->conditions.diameter / length, 1.0));
    look_across(p, &c, strike, breaks_a_rack(t) ? BREAK_SPREAD * spread : spread);
}

void phy_propose_hits(proposals *p)
{
    const turn *t = p->sim->turn;
    plan_view view = phy_plan_view(&t->game);
    bool may_push_out = t->game.state.stage == PHYSIM_BILLIARDS_STAGE_AFTER_BREAK;
    for (int i = 0; has_allowance(p, i); i++)
        if (may_push_out && happens(p->sim, 0.2 * t->skill.caution))
            propose_push_out(p);
        else
            propose_hit(p, &view);
}
