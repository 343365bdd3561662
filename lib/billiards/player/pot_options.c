/* The straight pots that a turn offers, and each one's share of the search. */
#include "billiards/player/propose.h"

#include "billiards/player/draw.h"
#include "core/search/tasks.h"

/* A less likely pot is left to the sweep of all hits. */
#define LEAST_CHANCE 0.03

static double chance_of(const turn *t, const plan_view *view, const pot *p)
{
    const game *g = &t->game;
    vec2 cue = vec2_add_scaled(p->ghost, -4.0 * t->conditions.diameter, p->direction);
    if (g->state.in_hand == PHYSIM_BILLIARDS_HAND_NONE)
        cue = place_of(g, g->state.cue_ball);
    else if (!confine_place(t, &cue))
        return 0.5 * phy_pot_ease(&t->conditions, view, view->objects, p);
    cut_shot cut = phy_judge_cut(&t->conditions, view, p, cue, 0.0);
    bool jumps = cut.room == 0.0 && t->skill.max_elevation > 0.0;
    return cut.chance * (jumps ? JUMP_CHANCE : cut.room);
}

void phy_list_pot_options(const turn *t, pot_option options[MAX_OPTIONS])
{
    memset(options, 0, MAX_OPTIONS * sizeof *options);
    if (t->game.state.stage == PHYSIM_BILLIARDS_STAGE_BREAK)
        return;
    shortlist best = {options, MAX_OPTIONS, sizeof *options, .merit = offsetof(pot_option, share)};
    plan_view view = phy_plan_view(&t->game);
    FOR_EACH_BALL (i, (ball_set)t->game.state.balls_on)
        for (uint32_t k = 0; k < t->conditions.mouth_count; k++) {
            pot p = {.ball = i, .pocket = k};
            double chance = phy_find_pot(&t->conditions, &view, view.objects, &p)
                                ? chance_of(t, &view, &p)
                                : 0.0;
            if (chance > LEAST_CHANCE)
                phy_shortlist_enter(&best, &(pot_option){p, square(square(chance))});
        }
}

const pot *phy_pot_of_task(const pot_option options[MAX_OPTIONS], size_t index)
{
    double total = 0.0;
    for (size_t i = 0; i < MAX_OPTIONS; i++)
        total += options[i].share;
    double turns = GOLDEN_STEP * (double)index;
    double point = (turns - lane_floor(turns)) * total;
    const pot_option *option = options;
    for (; option + 1 < options + MAX_OPTIONS && option[1].share > 0.0 && point >= option->share;
         option++)
        point -= option->share;
    return &option->pot;
}
