#include "billiards/player/pot.h"

/* Of 83°. */
#define THINNEST_COS_CUT 0.12

/* rad. What throw adds to the deviation of an object ball's direction, however near it is. */
#define THROW_NOISE 0.004

/* rad. No way is wider to either side. */
#define WIDEST_WAY 0.5

/* rad. Even a weak player plans on aiming later shots this well, or would plan nothing. */
#define HOPEFUL_NOISE 0.003

/* Ball diameters from the ghost ball: where good position leaves the cue ball. */
#define USUAL_APPROACH 6.5

plan_view phy_plan_view(const game *g)
{
    plan_view view = {.objects = balls_in_play(g) & ~set_of(g->state.cue_ball)};
    FOR_EACH_BALL (i, view.objects)
        view.places[i] = place_of(g, i);
    return view;
}

/* The chance that a normal error is within z deviations (Abramowitz and Stegun, 26.2.18). */
static double chance_within(double z)
{
    return 1.0 - 1.0 / square(square(
                           1.0 + z * (0.196854 + z * (0.115194 + z * (0.000344 + z * 0.019527)))));
}

bool phy_find_pot(const conditions *c, const plan_view *view, ball_set obstacles, pot *p)
{
    const mouth *m = &c->mouths[p->pocket];
    vec2 start = view->places[p->ball];
    bool is_in_jaws = vec2_length_squared(vec2_sub(m->point, start)) < square(1.2 * c->diameter);
    vec2 run = vec2_sub(is_in_jaws ? m->hole : m->point, start);
    p->length = vec2_length(run);
    vec2 ahead = vec2_scale(1.0 / p->length, run);
    interval way = is_in_jaws ? (interval){-0.5 * m->hole_radius, 0.5 * m->hole_radius}
                              : phy_mouth_width(m, ahead);

    /* From here on the interval is of slopes. */
    way = (interval){lane_max(way.low / p->length, -WIDEST_WAY),
                     lane_min(way.high / p->length, WIDEST_WAY)};
    double middle = 0.5 * (way.low + way.high);
    FOR_EACH_BALL (i, way.high > way.low ? obstacles & ~set_of(p->ball) : 0) {
        vec2 offset = vec2_sub(view->places[i], start);
        double along = vec2_dot(ahead, offset);
        double aside = vec2_cross(ahead, offset);
        if (along <= 0.0 || along > p->length + c->diameter || fabs(aside) > 3.0 * c->diameter)
            continue;
        if (aside > middle * along)
            way.high = lane_min(way.high, (aside - c->diameter) / along);
        else
            way.low = lane_max(way.low, (aside + c->diameter) / along);
    }
    if (!(way.high > way.low))
        return false;
    p->half_angle = 0.5 * (way.high - way.low);
    p->direction = vec2_unit(vec2_add_scaled(ahead, way.low + p->half_angle, vec2_left(ahead)));
    p->ghost = vec2_add_scaled(start, -c->diameter, p->direction);
    return true;
}

/* The least angle by which a straight path passes any of the balls; negative if it hits one. */
static double passing_angle(const conditions *c, const plan_view *view, ball_set balls, vec2 start,
                            vec2 ahead, double length)
{
    double angle = NEVER;
    FOR_EACH_BALL (i, balls) {
        vec2 offset = vec2_sub(view->places[i], start);
        double along = vec2_dot(ahead, offset);
        double aside = fabs(vec2_cross(ahead, offset));
        if (along <= 0.0 || aside > 2.0 * c->diameter || along > length + c->diameter)
            continue;
        double gap = along > length ? sqrt(square(aside) + square(along - length)) : aside;
        angle = lane_min(angle, (gap - c->diameter) / along);
    }
    return angle;
}

/* An error of aim slides the ghost ball round the object ball, the faster the thinner the cut. */
static double pot_chance(const conditions *c, const pot *p, double aim_error, double cos_cut)
{
    double swing = aim_error / (c->diameter * cos_cut);
    return chance_within(p->half_angle / sqrt(square(swing) + square(THROW_NOISE)));
}

cut_shot phy_judge_cut(const conditions *c, const plan_view *view, const pot *p, vec2 cue,
                       double to_beat)
{
    vec2 run = vec2_sub(p->ghost, cue);
    cut_shot cut = {.room = 1.0, .length = vec2_length(run)};
    cut.ahead = vec2_scale(inverse_length(cut.length), run);
    cut.cos_cut = vec2_dot(cut.ahead, p->direction);
    if (cut.cos_cut < THINNEST_COS_CUT)
        return cut;
    cut.chance = pot_chance(c, p, c->aim_noise * cut.length, cut.cos_cut);
    if (cut.chance <= to_beat)
        return cut;
    double angle =
        passing_angle(c, view, view->objects & ~set_of(p->ball), cue, cut.ahead, cut.length);
    if (angle < 4.0 * c->aim_noise)
        cut.room = angle < 0.0 ? 0.0 : 0.5 + 0.5 * chance_within(angle / c->aim_noise);
    return cut;
}

static bool is_on_table(const conditions *c, vec2 place)
{
    return fabs(place.x) <= c->limits.x && fabs(place.y) <= c->limits.y;
}

double phy_pot_ease(const conditions *c, const plan_view *view, ball_set obstacles, const pot *p)
{
    /* Cuts of 0°, ±20° and ±40°, and the chance of finding one of so many that are open. */
    static const vec2 cuts[] = {
        {1.0, 0.0}, {0.94, 0.342}, {0.94, -0.342}, {0.766, 0.643}, {0.766, -0.643}};
    static const double access[] = {0.0, 0.8, 0.92, 0.97, 0.99, 1.0};
    double length = USUAL_APPROACH * c->diameter;
    ball_set near = 0;
    FOR_EACH_BALL (i, obstacles & ~set_of(p->ball))
        if (vec2_length_squared(vec2_sub(view->places[i], p->ghost)) < square(length))
            near |= set_of(i);

    size_t open = 0;
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        vec2 back = vec2_turn(p->direction, (vec2){-cuts[i].x, cuts[i].y});
        vec2 cue = vec2_add_scaled(p->ghost, 0.6 * length, back);
        open +=
            is_on_table(c, cue) &&
            (!near || passing_angle(c, view, near, vec2_add_scaled(p->ghost, 0.8 * length, back),
                                    vec2_scale(-1.0, back), 0.8 * length) > 0.0);
    }
    return access[open] *
           pot_chance(c, p, lane_min(c->aim_noise, HOPEFUL_NOISE) * length, open > 2 ? 0.9 : 0.8);
}

bool phy_is_in_sight(const conditions *c, const plan_view *view, vec2 cue, uint32_t index)
{
    static const double thicknesses[] = {0.0, 0.85, -0.85};
    vec2 run = vec2_sub(view->places[index], cue);
    double length = vec2_length(run);
    for (size_t i = 0; i < COUNT_OF(thicknesses); i++) {
        double aside = thicknesses[i] * c->diameter;
        vec2 ahead = vec2_unit(vec2_add_scaled(run, aside / length, vec2_left(run)));
        double reach = length - sqrt(square(c->diameter) - square(aside));
        if (passing_angle(c, view, view->objects & ~set_of(index), cue, ahead, reach) >= 0.0)
            return true;
    }
    return false;
}
