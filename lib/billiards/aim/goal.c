#include "billiards/aim/goal.h"

#include "billiards/shot/contacts.h"

/* m. A ball can hang on the very lip, and still a miss is not zero. */
#define LEAST_MISS 1e-6

/* Ball radii. An edge that ends this near a hole leads into it, and is no bank. */
#define MOUTH_REACH 4.0

static bool involves(const physim_billiards_event *event, uint32_t kind, uint32_t index)
{
    return event->kind == kind && (event->ball == index || (kind == PHYSIM_BILLIARDS_EVENT_BALL &&
                                                            (uint32_t)event->other == index));
}

/* When a ball had had `count` events of a kind, or NEVER. */
static double time_after(const physim_billiards_shot *shot, uint32_t index, uint32_t kind,
                         uint32_t count)
{
    const physim_billiards_event *events = shot_events(shot);
    double time = 0.0;
    for (size_t i = 0; count > 0 && i < shot_summary(shot)->event_count; i++)
        if (involves(&events[i], kind, index)) {
            time = events[i].time;
            count--;
        }
    return count == 0 ? time : NEVER;
}

static bool has_legal_hit(const scene *s, const physim_billiards_summary *summary)
{
    return !scene_needs_hit(s) ||
           (summary->first_hit >= 0 && is_legal(s, (uint32_t)summary->first_hit));
}

static uint32_t count_cushions(const scene *s, const physim_billiards_summary *summary)
{
    return s->target.goal == PHYSIM_BILLIARDS_GOAL_CAROM ? summary->cushions_before_second
                                                         : summary->cushions_before;
}

static uint32_t count_faults(const scene *s, const physim_billiards_shot *shot)
{
    const physim_billiards_summary *summary = shot_summary(shot);
    uint32_t faults = summary->miscue + summary->double_hit + summary->off_table_count;
    faults += !has_legal_hit(s, summary);
    faults += summary->cue_ball_pocket >= 0 && !scene_pots_cue_ball(s);
    faults += count_cushions(s, summary) < s->target.cushions;
    faults += s->target.rail && !phy_rail_after_contact(s->table, shot);
    for (uint32_t i = 0; s->target.keep != 0 && i < s->layout.count; i++)
        faults += is_in_set(s->target.keep, i) && shot_fates(shot)[i].pocket >= 0;
    return faults;
}

static bool leads_into(const physim_billiards_table *table, int32_t edge, int32_t pocket)
{
    const physim_billiards_pocket *hole = &table->pockets[pocket];
    vec2 nearest =
        vec2_nearest_on_segment(table->edges[edge].start, table->edges[edge].end, hole->position);
    return vec2_distance(nearest, hole->position) <
           hole->radius + MOUTH_REACH * table->def.ball_radius;
}

/* Fills in the way that a ball took to the pocket, given the event of its dropping. */
static void trace_pot(const scene *s, const physim_billiards_event *events,
                      const physim_billiards_event *drop, goal_result *v)
{
    uint32_t kisses = 0;
    v->scored = (called_shot){(int32_t)drop->ball, drop->other};
    v->banks = 0;
    for (size_t i = (size_t)(drop - events); i-- > 0;) {
        kisses += involves(&events[i], PHYSIM_BILLIARDS_EVENT_BALL, drop->ball);
        if (involves(&events[i], PHYSIM_BILLIARDS_EVENT_CUSHION, drop->ball))
            v->banks += v->banks > 0 || !leads_into(s->table, events[i].other, drop->other);
    }
    v->detours = kisses > 1 ? kisses - 1 : 0;
}

static bool answers(int32_t called, int32_t actual)
{
    return called == ANY || called == actual;
}

static bool find_pot(const scene *s, const physim_billiards_shot *shot, called_shot call,
                     goal_result *v)
{
    const physim_billiards_summary *summary = shot_summary(shot);
    const physim_billiards_event *events = shot_events(shot);
    for (size_t i = 0; summary->pocketed_count > 0 && i < summary->event_count; i++) {
        const physim_billiards_event *drop = &events[i];
        if (drop->kind != PHYSIM_BILLIARDS_EVENT_POCKET || !is_wanted(s, drop->ball) ||
            !is_wanted_pocket(s, (size_t)drop->other) || !answers(call.ball, (int32_t)drop->ball) ||
            !answers(call.pocket, drop->other))
            continue;
        trace_pot(s, events, drop, v);
        if (v->banks >= s->target.banks) {
            v->detours += v->banks - s->target.banks;
            v->detours += v->scored.ball != summary->first_hit;
            return true;
        }
    }
    return false;
}

goal_result phy_check_goal(const scene *s, const physim_billiards_shot *shot, called_shot call)
{
    const physim_billiards_summary *summary = shot_summary(shot);
    goal_result v = {.scored = UNCALLED,
                     .cushions = count_cushions(s, summary),
                     .rebounds = shot_fates(shot)[s->guess.ball].cushion_count,
                     .position = vec3_xy(shot_fates(shot)[s->guess.ball].position)};
    if (s->target.goal == PHYSIM_BILLIARDS_GOAL_POT) {
        v.is_made = find_pot(s, shot, call, &v);
    } else {
        v.scored.ball = summary->first_hit;
        v.is_made = answers(call.ball, summary->first_hit) &&
                    (s->target.goal == PHYSIM_BILLIARDS_GOAL_HIT || summary->second_hit >= 0);
    }
    v.is_made = v.is_made && count_faults(s, shot) == 0;
    if (v.is_made)
        v.detours += v.cushions - s->target.cushions;
    return v;
}

vec2 phy_nearest_pass(const physim_billiards_shot *shot, uint32_t index, double from, vec2 point)
{
    const motion *motions = shot->engine.record.motions.data;
    vec2 start = vec3_xy(shot_position(shot, index, from));
    vec2 nearest = start;
    for (const motion *m = shot_motion(shot, index, from);; m = &motions[m->next]) {
        vec2 end =
            vec3_xy(m->next ? motions[m->next].path.position : shot_fates(shot)[index].position);
        vec2 pass = vec2_nearest_on_segment(start, end, point);
        if (vec2_length_squared(vec2_sub(pass, point)) <
            vec2_length_squared(vec2_sub(nearest, point)))
            nearest = pass;
        if (m->next == 0)
            return nearest;
        start = end;
    }
}

static double passing_gap(const physim_billiards_shot *shot, uint32_t index, double from,
                          vec2 centre, double radius)
{
    vec2 pass = phy_nearest_pass(shot, index, lane_min(from, shot_summary(shot)->duration), centre);
    return fabs(vec2_distance(pass, centre) - radius);
}

/* How near the cue ball came to a legal ball, or with one hit already to any other. */
static double gap_to_ball(const scene *s, const physim_billiards_shot *shot, bool is_second)
{
    uint32_t cue = s->guess.ball;
    double from = time_after(shot, cue, PHYSIM_BILLIARDS_EVENT_CUSHION, s->target.cushions);
    if (is_second)
        from = lane_max(from, time_after(shot, cue, PHYSIM_BILLIARDS_EVENT_BALL, 1));
    double gap = NEVER;
    for (uint32_t i = 0; i < s->layout.count; i++)
        if (is_second ? is_object_ball(s, i) && (int32_t)i != shot_summary(shot)->first_hit
                      : is_legal(s, i))
            gap = lane_min(gap, passing_gap(shot, cue, from, scene_place(s, i), scene_reach(s, i)));
    return gap;
}

static double gap_to_pocket(const scene *s, const physim_billiards_shot *shot)
{
    int32_t first_hit = shot_summary(shot)->first_hit;
    bool moves_wanted = first_hit >= 0 && is_wanted(s, (uint32_t)first_hit);
    double gap = NEVER;
    for (uint32_t i = 0; i < s->layout.count; i++) {
        bool is_untouched = shot_motion(shot, i, NEVER)->start == 0.0;
        if (!is_wanted(s, i) || (is_untouched && moves_wanted && (int32_t)i != first_hit))
            continue;
        double from = time_after(shot, i, PHYSIM_BILLIARDS_EVENT_CUSHION, s->target.banks);
        double penalty = is_untouched || from == NEVER ? RULE_PENALTY : 0.0;
        for (size_t p = 0; penalty < gap && p < s->table->pocket_count; p++) {
            const physim_billiards_pocket *hole = &s->table->pockets[p];
            if (is_wanted_pocket(s, p))
                gap = lane_min(gap,
                               penalty + passing_gap(shot, i, from, hole->position, hole->radius));
        }
    }
    return gap;
}

double phy_measure_miss(const scene *s, const physim_billiards_shot *shot)
{
    double miss = LEAST_MISS + RULE_PENALTY * count_faults(s, shot);
    if (!has_legal_hit(s, shot_summary(shot)))
        miss += gap_to_ball(s, shot, false);
    if (s->target.goal == PHYSIM_BILLIARDS_GOAL_POT)
        miss += gap_to_pocket(s, shot);
    else if (s->target.goal == PHYSIM_BILLIARDS_GOAL_CAROM)
        miss += gap_to_ball(s, shot, true);
    return miss;
}
