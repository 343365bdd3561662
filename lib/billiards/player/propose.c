#include "billiards/player/propose.h"

#include "billiards/player/draw.h"

static bool try_afresh(proposals *p, candidate *c)
{
    c->made = c->missed = (sample_sums){0};
    c->scores = 0;
    return phy_try_candidate(p->sim, c, p->depth, lane_max(p->to_beat, candidate_rank(&p->best)));
}

bool phy_consider(proposals *p, candidate c, const physim_billiards_strike *strike)
{
    c.heading = strike->heading;
    c.elevation = strike->elevation;
    bool is_whole = try_afresh(p, &c);
    /* Where the rules let a safety score, one that often does is no safety. */
    double scoring = (double)c.scores / (c.made.count + c.missed.count + 1);
    if (is_whole && c.call.intent == PHYSIM_BILLIARDS_INTENT_SAFETY &&
        scoring > 0.25 * p->sim->turn->skill.caution) {
        c.call.intent = PHYSIM_BILLIARDS_INTENT_SCORE;
        c.prior_chance = scoring;
        is_whole = try_afresh(p, &c);
    }
    /* One that was dropped early is better than none. */
    bool is_best =
        (is_whole || !is_tried(&p->best)) && candidate_rank(&c) > candidate_rank(&p->best);
    if (is_best)
        p->best = c;
    return is_best && is_whole;
}

void phy_propose_pot(proposals *p, const pot *line)
{
    simulator *sim = p->sim;
    const turn *t = sim->turn;
    plan_view view = phy_plan_view(&t->game);
    for (int i = 0; has_allowance(p, i); i++) {
        candidate c = {.call = call_of(PHYSIM_BILLIARDS_INTENT_SCORE, (int32_t)line->ball,
                                       (int32_t)line->pocket)};
        double back = t->conditions.diameter * draw_ratio(sim, 2.0, 8.0);
        double angle = vec2_angle(line->direction) + 0.35 * phy_random_normal(&sim->random);
        c.place = place_near(sim, vec2_add_scaled(line->ghost, -back, vec2_from_angle(angle)));
        cut_shot cut = phy_judge_cut(&t->conditions, &view, line, c.place, 0.0);
        if (cut.chance == 0.0 ||
            (cut.room == 0.0 && (is_in_hand(sim) || t->skill.max_elevation == 0.0)))
            continue;
        double softest =
            phy_speed_to_reach(&sim->scene, cut.length, cut.cos_cut, 0.8 * line->length) +
            t->skill.speed_noise;
        double hardest = happens(sim, 0.2) ? t->skill.max_speed : lane_max(3.5, 2.0 * softest);
        c.stroke = draw_stroke(sim, lane_min(softest, t->skill.max_speed), hardest, 0.5);
        c.prior_chance = 0.98 * cut.chance * (cut.room > 0.0 ? cut.room : JUMP_CHANCE);
        if (cut.room == 0.0)
            draw_jump(sim, &c);
        c.heading = vec2_angle(cut.ahead) + t->squirt * c.stroke.tip_left;
        physim_billiards_strike strike = phy_set_up(sim, &c);
        if (phy_steer(&sim->task, &strike, (object_line){c.call.ball, line->direction}))
            phy_consider(p, c, &strike);
    }
}

static void vary_stroke(simulator *sim, candidate *c, double size)
{
    stroke how = c->stroke;
    how.speed *= math_exp(0.2 * size * phy_random_normal(&sim->random));
    how.tip_up += 0.14 * size * phy_random_normal(&sim->random);
    if (happens(sim, 0.6))
        how.tip_left += 0.14 * size * phy_random_normal(&sim->random);
    how = phy_stroke_allowed(&sim->scene, how);
    c->heading += sim->turn->squirt * (how.tip_left - c->stroke.tip_left);
    c->stroke = how;
    if (c->jump > 0.0)
        c->jump = lane_clamp(c->jump + 0.05 * size * phy_random_normal(&sim->random), 0.0,
                             sim->turn->skill.max_elevation);
}

static void vary_place(simulator *sim, candidate *c, vec2 contact, double size)
{
    vec2 was = c->place;
    double step = size * sim->turn->conditions.diameter;
    c->place.x += step * phy_random_normal(&sim->random);
    c->place.y += step * phy_random_normal(&sim->random);
    if (!confine_place(sim->turn, &c->place))
        c->place = was;
    c->heading += vec2_angle(vec2_sub(contact, c->place)) - vec2_angle(vec2_sub(contact, was));
}

void phy_propose_variations(proposals *p, const candidate *parent)
{
    simulator *sim = p->sim;
    for (int i = 0; has_allowance(p, i); i++) {
        /* The samples show to which side the better errors of aim lie. */
        candidate c = *parent;
        double drift =
            (c.made.aim_error + c.missed.aim_error) / (c.made.value + c.missed.value + 0.25);
        double turn_by = (i == 0 ? 0.0 : 0.4) * phy_random_normal(&sim->random) + 1.5 * drift;
        c.heading += turn_by * sim->turn->conditions.aim_noise;
        c.prior_chance = parent->chance;

        /* The ball that is hit first keeps its new direction while the stroke changes. */
        physim_billiards_strike strike = phy_set_up(sim, &c);
        object_line kept = phy_preview_line(&sim->task, &strike);
        double size = (kept.ball != ANY ? 1.0 : 0.4) * draw_ratio(sim, 0.15, 1.3);
        if (kept.ball != ANY && is_in_hand(sim))
            vary_place(sim, &c, ghost_ball(&sim->scene, (uint32_t)kept.ball, kept.direction), size);
        vary_stroke(sim, &c, size);
        strike = phy_set_up(sim, &c);
        if (phy_steer(&sim->task, &strike, kept) && phy_consider(p, c, &strike) &&
            candidate_rank(&p->best) > candidate_rank(parent))
            parent = &p->best;
    }
}
