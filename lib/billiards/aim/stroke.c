#include "billiards/aim/stroke.h"

/* Of the offset at which the tip miscues. */
#define SAFE_TIP_SHARE 0.95

/* A cue raised this far doubles the effort. */
#define AWKWARD_ELEVATION (20.0 * DEGREE)

/* What a player tries in turn: a factor on the speed, and radii by which the tip moves. */
static const stroke variations[MAX_STROKES] = {
    {1.0, 0.0, 0.0},     {0.7, 0.0, 0.0},   {1.0, 0.3, 0.0},  {1.0, -0.3, 0.0},  {1.5, 0.0, 0.0},
    {1.5, -0.45, 0.0},   {1.5, 0.4, 0.0},   {0.5, 0.2, 0.0},  {1.0, 0.2, 0.35},  {1.0, 0.2, -0.35},
    {1.5, 0.2, 0.35},    {1.5, 0.2, -0.35}, {2.2, 0.0, 0.0},  {2.2, -0.45, 0.0}, {1.3, -0.25, 0.35},
    {1.3, -0.25, -0.35}, {2.2, 0.2, 0.3},   {2.2, 0.2, -0.3}, {0.7, -0.45, 0.0}, {3.0, 0.2, 0.0}};

static double allowed_speed(const scene *s, double speed)
{
    return scene_varies(s, PHYSIM_BILLIARDS_VARY_SPEED)
               ? lane_clamp(speed, s->target.min_speed, s->target.max_speed)
               : s->guess.speed;
}

stroke phy_stroke_allowed(const scene *s, stroke wanted)
{
    bool frees_up = scene_varies(s, PHYSIM_BILLIARDS_VARY_TIP_UP);
    bool frees_left = scene_varies(s, PHYSIM_BILLIARDS_VARY_TIP_LEFT);
    vec2 held = {frees_left ? 0.0 : s->guess.tip_left, frees_up ? 0.0 : s->guess.tip_up};
    vec2 moved = {frees_left ? wanted.tip_left : 0.0, frees_up ? wanted.tip_up : 0.0};

    double grip = s->guess.tip_friction;
    double widest =
        lane_min(s->target.max_tip_offset, SAFE_TIP_SHARE * grip / sqrt(1.0 + square(grip)));
    /* A hair inside the limit, where rounding cannot take the tip over it. */
    double room_squared = square(widest) - vec2_length_squared(held) - 1e-12;
    double room = sqrt(lane_max(room_squared, 0.0));
    double offset = vec2_length(moved);
    vec2 tip = vec2_add_scaled(held, offset > room ? room / offset : 1.0, moved);
    return (stroke){allowed_speed(s, wanted.speed), tip.y, tip.x};
}

void phy_stroke_list_add(stroke_list *list, const scene *s, stroke wanted)
{
    stroke how = phy_stroke_allowed(s, wanted);
    for (size_t i = 0; i < list->count; i++) {
        const stroke *known = &list->strokes[i];
        if (known->speed == how.speed && known->tip_up == how.tip_up &&
            known->tip_left == how.tip_left)
            return;
    }
    list->strokes[list->count++] = how;
}

stroke_list phy_list_strokes(const scene *s, double least_speed)
{
    double speed = allowed_speed(s, lane_max(s->guess.speed, least_speed));
    stroke_list list = {.count = 0};
    for (size_t i = 0; i < COUNT_OF(variations); i++)
        phy_stroke_list_add(&list, s,
                            (stroke){lane_max(variations[i].speed * speed, least_speed),
                                     s->guess.tip_up + variations[i].tip_up,
                                     s->guess.tip_left + variations[i].tip_left});
    return list;
}

/* A ball that sets off without spin keeps 5/7 of its speed when it starts to roll. */
double phy_speed_to_reach(const scene *s, double approach_length, double cos_cut, double run)
{
    const physim_billiards_table_def *def = &s->table->def;
    double slowing = def->rolling_friction * def->gravity;
    double object_speed = 1.4 * sqrt(2.0 * slowing * run);
    double contact_speed = object_speed / (0.5 * (1.0 + def->ball_restitution) * cos_cut);
    double ball_speed = 1.4 * sqrt(square(contact_speed) + 2.0 * slowing * approach_length);
    double mass_ratio = s->layout.balls[s->guess.ball].mass / s->guess.cue_mass;
    return ball_speed * (1.0 + mass_ratio) / (1.0 + s->guess.tip_restitution);
}

double phy_effort(const scene *s, const physim_billiards_strike *strike)
{
    double usual = allowed_speed(s, s->guess.speed);
    double log_ratio = strike->speed == usual ? 0.0 : math_log(strike->speed / usual);
    /* Power costs more accuracy than softness does, and side spin more than follow or draw. */
    return 1.0 + (log_ratio > 0.0 ? 1.0 : 0.25) * square(log_ratio) +
           2.0 * square(strike->tip_up - s->guess.tip_up) +
           4.0 * square(strike->tip_left - s->guess.tip_left) +
           square((strike->elevation - s->guess.elevation) / AWKWARD_ELEVATION);
}

bool phy_has_room(const scene *s, const physim_billiards_strike *strike)
{
    return !scene_varies(s, PHYSIM_BILLIARDS_VARY_ELEVATION) ||
           phy_cue_is_clear(s->table, &s->layout, strike);
}
