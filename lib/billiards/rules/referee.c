/* The facts of a stroke, and the fouls that are fouls in every game. */
#include "billiards/rules/referee.h"

/* m. The referee gives a player the benefit of a doubt this wide. */
#define PLACEMENT_DOUBT 1e-5

/* A ball that comes to rest on a rail or on other balls is off the table too. */
static uint32_t final_phase(const game *g, const physim_billiards_shot *shot, uint32_t index)
{
    const physim_billiards_ball_summary *fate = &shot_fates(shot)[index];
    if (!is_in_play(fate->phase))
        return fate->phase;
    return fate->position.z > g->balls[index].radius + ROUNDING_OVERLAP
               ? PHYSIM_BILLIARDS_PHASE_OFF_TABLE
               : PHYSIM_BILLIARDS_PHASE_RESTING;
}

void phy_follow_shot(game *g, const physim_billiards_shot *shot)
{
    for (uint32_t i = 0; i < g->count; i++) {
        physim_billiards_state *state = &g->balls[i];
        state->phase = final_phase(g, shot, i);
        state->pose.position = shot_fates(shot)[i].position;
        state->pose.velocity = state->pose.spin = (vec3){0};
    }
}

static ruling gather_facts(const game *g, const attempt *s)
{
    ruling r = {.player = g->state.player, .on = phy_balls_on(&g->state, balls_in_play(g))};
    const physim_billiards_event *events = shot_events(s->shot);
    for (uint32_t i = 0; i < shot_summary(s->shot)->event_count && events[i].time <= s->hit_time;
         i++) {
        int32_t met = ball_met(s->shot, &events[i]);
        r.hit |= met >= 0 ? set_of((uint32_t)met) : 0;
    }
    for (uint32_t i = 0; i < g->count; i++) {
        uint32_t phase = is_in_play(g->balls[i].phase) ? final_phase(g, s->shot, i) : 0;
        r.pocketed |= phase == PHYSIM_BILLIARDS_PHASE_POCKETED ? set_of(i) : 0;
        r.off_table |= phase == PHYSIM_BILLIARDS_PHASE_OFF_TABLE ? set_of(i) : 0;
    }
    return r;
}

static bool is_well_placed(const game *g)
{
    vec2 place = place_of(g, g->state.cue_ball), legal = place;
    return phy_game_nearest_place(g, &legal) && vec2_distance(legal, place) <= PLACEMENT_DOUBT;
}

static uint32_t common_fouls(const game *g, const attempt *s, const ruling *r)
{
    uint32_t fouls = 0;
    if (s->shot->engine.record.cue_ball != g->state.cue_ball)
        fouls |= FOUL(WRONG_CUE_BALL);
    if (g->state.in_hand > PHYSIM_BILLIARDS_HAND_ANYWHERE && !is_well_placed(g))
        fouls |= FOUL(PLACEMENT);
    if (shot_summary(s->shot)->double_hit)
        fouls |= FOUL(DOUBLE_HIT);
    if (shot_summary(s->shot)->push)
        fouls |= FOUL(PUSH);
    if (r->pocketed & set_of(g->state.cue_ball))
        fouls |= FOUL(SCRATCH);
    if (r->off_table)
        fouls |= FOUL(OFF_TABLE);
    return fouls;
}

ball_set phy_played_into(const game *g, const attempt *s, const ruling *r)
{
    /* However thin the hit, a ball that closes so small a gap does so within this distance. */
    const physim_billiards_state *cue_ball = &g->balls[g->state.cue_ball];
    double furthest = sqrt(4.0 * cue_ball->radius * FROZEN_GAP);
    ball_set touched = r->hit & phy_touching(g, g->state.cue_ball);
    if (!touched)
        return 0;
    double speed = vec3_length(shot_motion(s->shot, g->state.cue_ball, 0.0)->path.velocity);
    return speed * s->hit_time <= 2.0 * furthest ? touched : 0;
}

void phy_keep_score(game *g, ruling *r)
{
    physim_billiards_game_state *state = &g->state;
    if (r->fouls)
        r->points = r->scored = 0;
    r->keeps_table = r->points > 0;
    count_up(&state->innings[r->player], state->run == 0);
    count_up(&state->scores[r->player], r->points);
    count_up(&state->scores[r->player ^ 1], r->penalty);
    count_up(&state->run, r->points);
    count_up(&state->fouls[r->player], 1);
    if (!r->fouls)
        state->fouls[r->player] = 0;
    if (!r->keeps_table)
        pass_turn(g);
    state->stage = PHYSIM_BILLIARDS_STAGE_PLAY;
    state->in_hand = state->choices = state->free_ball = 0;
}

ruling phy_game_judge(game *g, const physim_billiards_shot *shot, const physim_billiards_call *call)
{
    attempt s = {shot, call, phy_first_hit_time(shot)};
    ruling r = gather_facts(g, &s);
    r.fouls = common_fouls(g, &s, &r);
    if (g->state.game == PHYSIM_BILLIARDS_GAME_SNOOKER)
        phy_judge_snooker(g, &s, &r);
    else if (g->state.game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION)
        phy_judge_three_cushion(g, &s, &r);
    else
        phy_judge_pool(g, &s, &r);
    phy_game_refresh(g);
    return r;
}
