/*
 * In pool, the chance of clearing the table is taken as
 *
 *     the chance of the best pot × that of position from it × the ease of each ball after it.
 *
 * So a shot gains by leaving a good angle, by opening a cluster, and by taking a hard ball early.
 * The constants are round estimates: the play hardly changes with them.
 */
#include "billiards/player/value.h"

/* The chance of scoring with no straight pot: by a bank or a fluke, and when snookered too. */
#define INDIRECT_CHANCE 0.3
#define SNOOKERED_CHANCE 0.18

/* The ease of a ball that has no pocket, and what each earlier shot that could free it adds. */
#define BLOCKED_EASE 0.35
#define FREEING_EASE 0.045

/* The least chance of position on the next ball, whatever the pots suggest. */
#define LEAST_POSITION 0.5

/* What a ball in hand is worth if it may not go anywhere. */
#define CONFINED_HAND 0.6

/* The advantage that is lost by being snookered. */
#define SNOOKER_COST 0.15

/* A ball of this ease can be counted on to be out of the others' way. */
#define FREE_EASE 0.85

/* rad. With this noise, each ball to come about halves what the table is worth. */
#define EVEN_NOISE 0.005

/* Of each foul in a row, where three lose the game. */
#define FOUL_COST 0.04

/* Of being able to make the opponent play a missed shot again. */
#define REPLAY_ADVANTAGE 0.15

/* Snooker points: those that a whole advantage stands for, and what position is worth. */
#define POINTS_PER_ADVANTAGE 30.0
#define BREAK_POINTS 14.0

/* So many loose reds are all that a break needs. */
#define ENOUGH_REDS 4.0

/* The ease of a ball by any pocket. Its pots join the list if they are to be kept. */
static double list_ball(const conditions *c, pot_list *list, uint32_t index, ball_set obstacles,
                        bool keeps)
{
    double best = 0.0;
    double second = 0.0;
    for (uint32_t k = 0; k < c->mouth_count; k++) {
        pot p = {.ball = index, .pocket = k};
        if (!phy_find_pot(c, &list->view, obstacles, &p))
            continue;
        p.ease = phy_pot_ease(c, &list->view, obstacles, &p);
        second = lane_max(second, lane_min(best, p.ease));
        best = lane_max(best, p.ease);
        if (keeps && list->count < MAX_POTS)
            list->pots[list->count++] = p;
    }
    return best + 0.5 * (1.0 - best) * second;
}

static void fill_list(const conditions *c, const game *g, pot_list *list)
{
    ball_set objects = list->view.objects;
    ball_set leaving = 0;
    list->count = 0;
    FOR_EACH_BALL (i, list->balls) {
        list->ease[i] =
            list_ball(c, list, i, is_rotation(g->state.game) ? objects >> i << i : objects, true);
        leaving |= list->ease[i] > FREE_EASE ? set_of(i) : 0;
    }
    bool is_eight = g->state.game == PHYSIM_BILLIARDS_GAME_EIGHT_BALL;
    list->clearance = 1.0;
    if (g->state.game == PHYSIM_BILLIARDS_GAME_SNOOKER) {
        double wanted = lane_min(set_size(objects & REDS), ENOUGH_REDS);
        list->clearance -= 0.1 * lane_max(wanted - set_size(leaving & REDS), 0.0);
        return;
    }
    uint32_t earlier = is_eight ? set_size(list->balls) - 1 : 0;
    FOR_EACH_BALL (i, list->balls) {
        double ease = list->ease[i];
        if (is_eight && ease < 0.97 && (leaving & ~set_of(8) & ~set_of(i)) != 0)
            ease = lane_max(ease,
                            0.98 * list_ball(c, list, i, objects & ~(leaving & ~set_of(8)), false));
        double least = BLOCKED_EASE + FREEING_EASE * lane_min(earlier, 7.0);
        list->ease[i] = least + (1.0 - least) * square(ease);
        list->clearance *= list->ease[i];
        earlier += !is_eight;
    }
}

static const pot_list *find_list(evaluator *e, const game *g, const plan_view *view, ball_set balls)
{
    pot_list *list = &e->lists[(balls & SOLIDS) == 0];
    if (list->balls != balls || list->view.objects != view->objects ||
        memcmp(list->view.places, view->places, sizeof view->places) != 0) { // NOLINT
        list->view = *view;
        list->balls = balls;
        fill_list(e->conditions, g, list);
    }
    return list;
}

/* The balls that will be on if a ball is potted. */
static ball_set balls_after(const game *g, const pot_list *list, uint32_t index)
{
    ball_set rest = list->balls & ~set_of(index);
    if (g->state.game == PHYSIM_BILLIARDS_GAME_EIGHT_BALL)
        return rest == set_of(8) ? rest : rest & ~set_of(8);
    if (g->state.game == PHYSIM_BILLIARDS_GAME_SNOOKER && (list->balls & REDS))
        return rest & (set_of(index) & REDS ? COLOURS : REDS);
    return rest & (0U - rest);
}

/*
 * The chance of bringing the cue ball from one pot into position for another. It goes easily to the
 * side that the cut throws it to, and its error grows with the way that it has to travel.
 */
static double transfer_chance(const conditions *c, const pot *from, const cut_shot *cut,
                              const pot *to)
{
    double reach = lane_clamp(0.25 * to->half_angle / c->aim_noise, 3.0, 9.0) * c->diameter;
    vec2 spot = vec2_add_scaled(to->ghost, -reach, to->direction);
    spot = (vec2){lane_clamp(spot.x, -c->limits.x, c->limits.x),
                  lane_clamp(spot.y, -c->limits.y, c->limits.y)};
    vec2 travel = vec2_sub(spot, from->ghost);
    double sin_cut = vec2_cross(from->direction, cut->ahead);
    double aside = vec2_cross(from->direction, travel);
    double way = lane_clamp(sin_cut * (aside < 0.0 ? -5.0 : 5.0), -1.0, 1.0);
    double forced = fabs(aside) * (way > 0.0 ? 1.0 - way : 1.0 + 0.5 * way);
    /* m. From the travel, from forcing it across the cut, from a thin cut and from a long shot. */
    double error =
        0.05 * vec2_length(travel) + 0.16 * forced + 0.2 * square(sin_cut) + 0.04 * cut->length;
    return 0.55 + 0.45 / (1.0 + square(error / reach));
}

/* A cushion or a ball just behind the cue ball raises the cue, and one just ahead fouls it. */
static double comfort(const conditions *c, const plan_view *view, vec2 cue, const cut_shot *cut)
{
    vec2 behind = vec2_add_scaled(cue, -1.5 * c->diameter, cut->ahead);
    double factor = fabs(behind.x) > c->limits.x || fabs(behind.y) > c->limits.y ? 0.97 : 1.0;
    FOR_EACH_BALL (i, view->objects)
        if (vec2_length_squared(vec2_sub(view->places[i], behind)) < square(0.9 * c->diameter))
            factor = 0.92;
    return factor * lane_min(0.85 + 0.15 * cut->length / c->diameter, 1.0);
}

/* What a pot leads to if it is made. `cut` is null with ball in hand. */
static double run_after(const conditions *c, const game *g, const pot_list *list, const pot *p,
                        const cut_shot *cut)
{
    bool is_snooker = g->state.game == PHYSIM_BILLIARDS_GAME_SNOOKER;
    ball_set next = balls_after(g, list, p->ball);
    double position = next == 0 ? 1.0 : is_snooker ? 0.0 : LEAST_POSITION;
    for (const pot *to = list->pots; to < list->pots + list->count; to++) {
        if (!(next & set_of(to->ball)))
            continue;
        double ease = is_snooker ? to->ease * (0.65 + 0.05 * ball_value(to->ball))
                                 : lane_min(to->ease / list->ease[to->ball], 1.0);
        if (ease > position)
            position = lane_max(position, ease * (cut ? transfer_chance(c, p, cut, to) : 1.0));
    }
    if (is_snooker)
        return (ball_value(p->ball) + BREAK_POINTS * list->clearance * square(position)) /
               POINTS_PER_ADVANTAGE;
    return position * list->clearance / list->ease[p->ball];
}

/* The chance of clearing the table from the best pot; in snooker, that of a full advantage. */
static double best_run(evaluator *e, const game *g, const plan_view *view, ball_set balls)
{
    const conditions *c = e->conditions;
    const pot_list *list = find_list(e, g, view, balls);
    bool is_snooker = g->state.game == PHYSIM_BILLIARDS_GAME_SNOOKER;
    vec2 cue = place_of(g, g->state.cue_ball);
    double freedom = g->state.in_hand == PHYSIM_BILLIARDS_HAND_ANYWHERE ? 1.0 : CONFINED_HAND;
    double best = 0.0;
    for (const pot *p = list->pots; p < list->pots + list->count; p++) {
        if (!(g->state.balls_on & set_of(p->ball)))
            continue;
        double most = is_snooker ? (ball_value(p->ball) + BREAK_POINTS) / POINTS_PER_ADVANTAGE
                                 : list->clearance / list->ease[p->ball];
        cut_shot cut = {.chance = freedom * p->ease, .room = 1.0};
        bool is_in_hand = g->state.in_hand != PHYSIM_BILLIARDS_HAND_NONE;
        if (!is_in_hand)
            cut = phy_judge_cut(c, view, p, cue, best / most);
        double chance = cut.chance * cut.room;
        if (chance * most <= best)
            continue;
        chance *= is_in_hand ? 1.0 : comfort(c, view, cue, &cut);
        best = lane_max(best, chance * run_after(c, g, list, p, is_in_hand ? NULL : &cut));
    }
    return best;
}

static bool is_snookered(const conditions *c, const game *g, const plan_view *view)
{
    FOR_EACH_BALL (i, (ball_set)g->state.balls_on)
        if (phy_is_in_sight(c, view, place_of(g, g->state.cue_ball), i))
            return false;
    return g->state.in_hand == PHYSIM_BILLIARDS_HAND_NONE;
}

/* The chance of a run, and the advantage, from -1 to 1, of being at the table. */
typedef struct standing {
    double run, advantage;
} standing;

/* The more balls are left and the worse the players, the more often the table will change hands. */
static double stake(const conditions *c, uint32_t ball_count)
{
    return 0.3 + 0.7 / (1.0 + (ball_count - 1.0) * square(c->aim_noise / EVEN_NOISE));
}

static standing stand_on(evaluator *e, const game *g, const plan_view *view, ball_set balls)
{
    double direct = best_run(e, g, view, balls);
    bool is_hidden = direct == 0.0 && is_snookered(e->conditions, g, view);
    if (g->state.game == PHYSIM_BILLIARDS_GAME_SNOOKER)
        return (standing){direct, direct - (is_hidden ? SNOOKER_COST : 0.0)};
    double clearance = find_list(e, g, view, balls)->clearance;
    double hope = (is_hidden ? SNOOKERED_CHANCE : INDIRECT_CHANCE) * clearance;
    double run = lane_max(direct, hope + 0.4 * direct);
    /* It is about even with no straight pot, since a safety is then still on. */
    double chance = run / lane_max(clearance, run);
    double advantage = 0.4 * run + 0.9 * chance - 0.35 - (is_hidden ? SNOOKER_COST : 0.0);
    return (standing){run, advantage * stake(e->conditions, set_size(balls))};
}

static standing find_standing(evaluator *e, const game *g)
{
    const physim_billiards_game_state *state = &g->state;
    /* Every three-cushion position is taken to be like any other, and so is every rack. */
    if (state->game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION)
        return (standing){0.5, 0.4};
    if (state->stage == PHYSIM_BILLIARDS_STAGE_BREAK)
        return (standing){0.3, 0.1};
    plan_view view = phy_plan_view(g);
    if (state->game != PHYSIM_BILLIARDS_GAME_EIGHT_BALL)
        return stand_on(e, g, &view, view.objects);
    standing best = {0.0, -1.0};
    static const ball_set groups[] = {SOLIDS, STRIPES};
    for (uint32_t i = 0; i < 2; i++) {
        uint32_t own = state->groups[state->player];
        if (own != PHYSIM_BILLIARDS_GROUP_OPEN && own != PHYSIM_BILLIARDS_GROUP_SOLIDS + i)
            continue;
        standing found = stand_on(e, g, &view, view.objects & (groups[i] | set_of(8)));
        best = found.advantage > best.advantage ? found : best;
    }
    return best;
}

double phy_position_value(evaluator *e, const game *g, uint32_t player, double points)
{
    const physim_billiards_game_state *state = &g->state;
    if (state->winner >= 0)
        return state->winner == (int32_t)player;
    /* The last point of three-cushion hands the table over for the equalising inning. */
    bool is_mine = state->player == player ||
                   (state->game == PHYSIM_BILLIARDS_GAME_THREE_CUSHION && points > 0.0);
    double value = 0.0;
    if (is_mine || e->caution > 0.0) {
        standing s = find_standing(e, g);
        if (state->choices & PHYSIM_BILLIARDS_CHOICE_PASS)
            s.advantage = fabs(s.advantage);
        if (state->choices & PHYSIM_BILLIARDS_CHOICE_REPLACE)
            s.advantage += REPLAY_ADVANTAGE;
        value = e->caution * (0.5 + (is_mine ? 0.5 : -0.5) * s.advantage) +
                (is_mine ? (1.0 - e->caution) * s.run : 0.0);
    }
    if (is_rotation(g->state.game))
        value -= e->caution * FOUL_COST * state->fouls[player];
    if (state->game == PHYSIM_BILLIARDS_GAME_SNOOKER)
        value += (1.0 - 0.5 * e->caution) * points / POINTS_PER_ADVANTAGE;
    return lane_clamp(value, 0.0, 0.99);
}
