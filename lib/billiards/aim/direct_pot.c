/* Direct pots: the straight lines from balls to pockets, judged by geometry and then played. */
#include "billiards/aim/aim.h"

#include "core/search/root.h"

/* Of 84°. Nothing thinner moves the object ball far enough. */
#define THINNEST_COS_CUT 0.1

/* Ball radii by which a ball may be on course to cut into a jaw, and still glance in. */
#define JAW_ALLOWANCE 0.4

/* The object ball is given the speed to roll this many times as far as it must. */
#define RUN_IN_HAND 2.0

enum {
    MOST_BALLS = 24, /* The nearest are the easiest, and each is set against every other ball. */
    SIGHTINGS = 4,   /* to each side of a hole's centre */
    SIGHTING_HALVINGS = 4,
    MOST_APPRAISALS = 3 /* of strokes on one line */
};

/* A ball rolling straight from `start` to `end`. */
typedef struct passage {
    uint32_t ball;
    vec2 start, end;
    double radius;
} passage;

/* The room functions give the angle by which a passage could swing about its start: negative if it
 * is blocked, and NEVER if nothing is ahead. They may stop at any room up to `to_beat`. */

static double room_among_balls(const scene *s, const passage *way, uint32_t ignored, double to_beat)
{
    double room = NEVER;
    for (uint32_t i = 0; i < s->layout.count && room > to_beat; i++) {
        if (i == way->ball || i == ignored || !is_object_ball(s, i))
            continue;
        vec2 pass = vec2_nearest_on_segment(way->start, way->end, scene_place(s, i));
        double run = vec2_distance(pass, way->start);
        double gap =
            vec2_distance(pass, scene_place(s, i)) - way->radius - s->layout.balls[i].radius;
        if (run > 0.0)
            room = lane_min(room, gap / run);
    }
    return room;
}

static bool straddles(vec2 start, vec2 end, vec2 a, vec2 b)
{
    vec2 run = vec2_sub(end, start);
    return vec2_cross(run, vec2_sub(a, start)) * vec2_cross(run, vec2_sub(b, start)) < 0.0;
}

static double room_by_wall(const wall *w, const passage *way)
{
    if (straddles(way->start, way->end, w->start, w->end) &&
        straddles(w->start, w->end, way->start, way->end))
        return -PI;
    /* A passage that does not cross a wall comes nearest it abreast of one of these. */
    const vec2 marks[] = {w->start, w->end, w->centre};
    double room = NEVER;
    for (size_t i = 0; i < (w->radius > 0.0 ? 3U : 2U); i++) {
        vec2 pass = vec2_nearest_on_segment(way->start, way->end, marks[i]);
        double run = vec2_distance(pass, way->start);
        double gap = wall_gap(w, vec3_from_xy(pass, way->radius), way->radius);
        if (run > 0.0)
            room = lane_min(room, (gap + JAW_ALLOWANCE * way->radius) / run);
    }
    return room;
}

/* A ball's view of a pocket. */
typedef struct view {
    const scene *scene;
    passage way; /* to the hole's centre */
    double hole_radius;
    uint16_t walls[MAX_FIXTURES]; /* those that may be in the way */
    size_t wall_count;
} view;

static void open_view(view *v, const scene *s, uint32_t index, const physim_billiards_pocket *hole)
{
    const physim_billiards_table *table = s->table;
    v->scene = s;
    v->way = (passage){index, scene_place(s, index), hole->position, s->layout.balls[index].radius};
    v->hole_radius = hole->radius;
    box around = box_around(&table->grid, v->way.start, v->way.end, hole->radius + v->way.radius);
    v->wall_count = box_find_overlaps(around, table->boxes, table->wall_count, v->walls);
}

/* The passage that ends at the lip, heading `share` of the hole's radius left of its centre. */
static passage sight(const view *v, double share)
{
    vec2 to_hole = vec2_sub(v->way.end, v->way.start);
    double distance = lane_max(vec2_length(to_hole), v->hole_radius);
    double sine = share * v->hole_radius / distance;
    double cosine = math_cosine_from_sine(sine);
    vec2 direction = vec2_turn(vec2_unit(to_hole), (vec2){cosine, sine});
    double run = distance * cosine - v->hole_radius * math_cosine_from_sine(share);
    passage way = v->way;
    way.end = vec2_add_scaled(way.start, lane_max(run, 0.01 * way.radius), direction);
    return way;
}

/* The room in a sighting, or anything up to `to_beat` if it has no more than that. */
static double room_in_sight(const view *v, double share, double to_beat)
{
    passage way = sight(v, share);
    double room = (1.0 - fabs(share)) * v->hole_radius / vec2_distance(v->way.end, v->way.start);
    for (size_t i = 0; i < v->wall_count && room > to_beat; i++)
        room = lane_min(room, room_by_wall(&v->scene->table->walls[v->walls[i]], &way));
    return room > to_beat ? lane_min(room, room_among_balls(v->scene, &way, NOBODY, to_beat))
                          : room;
}

static void try_sighting(const view *v, double share, curve_point *best)
{
    double room = fabs(share) < 1.0 ? room_in_sight(v, share, best->value) : -NEVER;
    if (room > best->value)
        *best = (curve_point){share, room};
}

/* The share for sight() that has the most room, and that room. */
static curve_point find_opening(const view *v)
{
    double step = 1.0 / (SIGHTINGS + 0.5);
    curve_point best = {0.0, room_in_sight(v, 0.0, -NEVER)};
    for (int i = 1; i <= SIGHTINGS; i++) {
        try_sighting(v, i * step, &best);
        try_sighting(v, -i * step, &best);
    }
    for (int i = 0; i < SIGHTING_HALVINGS; i++) {
        double share = best.x;
        step *= 0.5;
        try_sighting(v, share + step, &best);
        try_sighting(v, share - step, &best);
    }
    return best;
}

/* False if there is no such pot. */
static bool draw_line(const scene *s, uint32_t index, const physim_billiards_pocket *hole,
                      direct_pot *line)
{
    vec2 place = scene_place(s, index);
    vec2 to_hole = vec2_sub(hole->position, place);
    if (vec2_dot(vec2_unit(vec2_sub(place, scene_place(s, s->guess.ball))), to_hole) <
        -hole->radius)
        return false;

    view v;
    open_view(&v, s, index, hole);
    curve_point opening = find_opening(&v);
    vec2 run = vec2_sub(sight(&v, opening.x).end, place);
    vec2 direction = vec2_unit(run);
    uint32_t cue = s->guess.ball;
    passage way = {cue, scene_place(s, cue), ghost_ball(s, index, direction),
                   s->layout.balls[cue].radius};
    vec2 lead = vec2_sub(way.end, way.start);
    double cos_cut = vec2_dot(vec2_unit(lead), direction);
    if (opening.value <= 0.0 || cos_cut < THINNEST_COS_CUT)
        return false;

    /* Turning the heading slides the ghost ball round the object ball, faster on a thin cut. */
    double leverage = scene_reach(s, index) * cos_cut / (vec2_length(lead) + 0.5 * way.radius);
    double half_width = opening.value * leverage;
    double width = half_width + lane_min(half_width, room_among_balls(s, &way, index, -half_width));
    *line = (direct_pot){.way = {(int32_t)index, direction},
                         .heading = vec2_angle(lead),
                         .width = width,
                         .least_speed = phy_speed_to_reach(s, vec2_length(lead), cos_cut,
                                                           RUN_IN_HAND * vec2_length(to_hole))};
    stroke how = stroke_of(&s->guess);
    how.speed = lane_max(how.speed, line->least_speed);
    physim_billiards_strike strike = strike_of(s, phy_stroke_allowed(s, how), line->heading);
    line->promise = width / phy_effort(s, &strike);
    return width > 0.0;
}

void phy_list_direct_pots(const scene *s, direct_pot lines[MAX_DIRECT_POTS])
{
    struct near_ball {
        double nearness;
        uint32_t index;
    } balls[MOST_BALLS] = {0};
    shortlist nearest = {balls, MOST_BALLS, sizeof *balls,
                         .merit = offsetof(struct near_ball, nearness)};
    for (uint32_t i = 0; i < s->layout.count; i++) {
        double distance = vec2_distance(scene_place(s, i), scene_place(s, s->guess.ball));
        if (is_legal(s, i) && is_wanted(s, i))
            phy_shortlist_enter(&nearest, &(struct near_ball){1.0 / (1.0 + distance), i});
    }
    memset(lines, 0, MAX_DIRECT_POTS * sizeof *lines);
    shortlist best = {lines, MAX_DIRECT_POTS, sizeof *lines,
                      .merit = offsetof(direct_pot, promise)};
    for (size_t i = 0; i < MOST_BALLS && balls[i].nearness > 0.0; i++)
        for (size_t k = 0; k < s->table->pocket_count; k++) {
            direct_pot line;
            if (is_wanted_pocket(s, k) &&
                draw_line(s, balls[i].index, &s->table->pockets[k], &line))
                phy_shortlist_enter(&best, &line);
        }
}

void phy_play_direct_pot(aim_task *p, const void *lines, size_t index)
{
    const direct_pot *line = (const direct_pot *)lines + index;
    stroke_list list = phy_list_strokes(p->scene, line->least_speed);
    int appraisals = 0;
    for (size_t i = 0; i < list.count && appraisals < MOST_APPRAISALS && can_play(p); i++) {
        physim_billiards_strike strike = strike_of(p->scene, list.strokes[i], line->heading);
        if (!phy_steer(p, &strike, line->way))
            continue;
        attempt a = phy_attempt(p, &strike, 0);
        if (a.grade != GRADE_MADE) {
            keep_better(&p->best, &a);
            continue;
        }
        phy_appraise(p, &a, 0.3 * line->width);
        appraisals++;
        if (p->best.steadiness == 1.0 && p->best.merit > 0.5 * line->promise)
            return;
    }
}
