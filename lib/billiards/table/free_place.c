/*
 * The free places are bounded by lines and circles. So the nearest is either the foot of a
 * perpendicular to one of those, or a crossing of two, and it is enough to try them all.
 */
#include "billiards/table/free_place.h"

#include "billiards/table/phase.h"

enum {
    MAX_BOUNDS = 256
};

/* A circle about `point`, or if `radius` is 0, the line through it along `direction`. */
typedef struct bound {
    vec2 point, direction;
    double radius;
} bound;

typedef struct place_search {
    const placing *placing;
    vec2 wanted, best;
    double reach; /* nothing further from `wanted` is of interest */
    bool has_found;
    bound bounds[MAX_BOUNDS];
    size_t bound_count;
} place_search;

static physim_billiards_state ball_at(const placing *p, vec2 place)
{
    return (physim_billiards_state){.pose.position = vec3_from_xy(place, p->radius),
                                    .radius = p->radius};
}

/* The circle round another ball that the centre must keep out of. */
static bound bound_of_ball(const placing *p, size_t i)
{
    physim_billiards_state placed = ball_at(p, (vec2){0});
    bool counts = i != p->skipped && is_in_play(p->others[i].phase);
    return (bound){vec3_xy(p->others[i].pose.position),
                   .radius = counts ? touching_distance(&placed, &p->others[i]) + p->gap : 0.0};
}

bool phy_place_is_free(const placing *p, vec2 place)
{
    if (place.x > p->most_x + TOUCHING_GAP ||
        vec2_distance(place, (vec2){p->most_x, 0.0}) > p->disc_radius + TOUCHING_GAP)
        return false;
    for (size_t i = 0; i < p->other_count; i++) {
        double squared = vec2_length_squared(vec2_sub(place, vec3_xy(p->others[i].pose.position)));
        bool is_near = squared < square(p->radius + p->others[i].radius + p->gap);
        if (is_near && sqrt(squared) < bound_of_ball(p, i).radius - TOUCHING_GAP)
            return false;
    }
    physim_billiards_state placed = ball_at(p, place);
    return phy_check_placement(p->table, &placed, NULL) == PHYSIM_OK;
}

static void try_place(place_search *s, vec2 place)
{
    double distance = vec2_distance(place, s->wanted);
    if (distance < s->reach && phy_place_is_free(s->placing, place)) {
        s->best = place;
        s->reach = distance;
        s->has_found = true;
    }
}

static vec2 foot_on(const bound *b, vec2 point)
{
    vec2 offset = vec2_sub(point, b->point);
    if (b->radius == 0.0)
        return vec2_add_scaled(b->point, vec2_dot(offset, b->direction), b->direction);
    vec2 outward = vec2_length_squared(offset) > 0.0 ? vec2_unit(offset) : (vec2){-1.0, 0.0};
    return vec2_add_scaled(b->point, b->radius, outward);
}

static void cross_line_and_circle(place_search *s, const bound *line, const bound *circle)
{
    vec2 middle = foot_on(line, circle->point);
    double squared = square(circle->radius) - vec2_length_squared(vec2_sub(middle, circle->point));
    if (squared >= 0.0) {
        try_place(s, vec2_add_scaled(middle, sqrt(squared), line->direction));
        try_place(s, vec2_add_scaled(middle, -sqrt(squared), line->direction));
    }
}

static void try_crossings(place_search *s, const bound *a, const bound *b)
{
    vec2 apart = vec2_sub(b->point, a->point);
    if (a->radius == 0.0 && b->radius == 0.0) {
        double sine = vec2_cross(a->direction, b->direction);
        if (sine != 0.0)
            try_place(
                s, vec2_add_scaled(a->point, vec2_cross(apart, b->direction) / sine, a->direction));
    } else if (a->radius == 0.0 || b->radius == 0.0) {
        cross_line_and_circle(s, a->radius == 0.0 ? a : b, a->radius == 0.0 ? b : a);
    } else if (vec2_length_squared(apart) > 0.0) {
        /* Two circles cross on their radical axis. */
        double share =
            0.5 + 0.5 * (square(a->radius) - square(b->radius)) / vec2_length_squared(apart);
        bound axis = {vec2_add_scaled(a->point, share, apart), vec2_left(vec2_unit(apart)), 0.0};
        cross_line_and_circle(s, &axis, a);
    }
}

static void add_bound(place_search *s, bound b)
{
    vec2 foot = foot_on(&b, s->wanted);
    if (vec2_length(vec2_sub(foot, s->wanted)) >= s->reach)
        return;
    try_place(s, foot);
    for (size_t i = 0; i < s->bound_count; i++)
        try_crossings(s, &s->bounds[i], &b);
    /* Consecutive walls meet each other, so with no room left it is the oldest that matter least.
     */
    if (s->bound_count == MAX_BOUNDS)
        memmove(s->bounds, s->bounds + 1, --s->bound_count * sizeof b);
    s->bounds[s->bound_count++] = b;
}

static void add_circle(place_search *s, vec2 centre, double radius)
{
    if (radius > 0.0 && radius < NEVER)
        add_bound(s, (bound){centre, .radius = radius});
}

static void add_wall(place_search *s, const wall *w)
{
    double radius = s->placing->radius;
    if (wall_gap(w, vec3_from_xy(s->wanted, radius), radius) >= s->reach)
        return;
    add_circle(s, w->start, radius);
    for (int side = -1; side <= 1; side += 2) {
        add_bound(s, (bound){vec2_add_scaled(w->middle, side * radius, vec2_left(w->along)),
                             w->along, 0.0});
        if (w->radius > 0.0)
            add_circle(s, w->centre, w->radius + side * radius);
    }
}

static void search_within(place_search *s, double reach)
{
    const placing *p = s->placing;
    s->reach = reach;
    s->bound_count = 0;
    for (size_t i = 0; i < p->table->wall_count; i++)
        add_wall(s, &p->table->walls[i]);
    for (size_t i = 0; i < p->table->pocket_count; i++)
        add_circle(s, p->table->pockets[i].position, p->table->pockets[i].radius);
    if (p->most_x < NEVER)
        add_bound(s, (bound){{p->most_x, 0.0}, {0.0, 1.0}, 0.0});
    add_circle(s, (vec2){p->most_x, 0.0}, p->disc_radius);
    for (size_t i = 0; i < p->other_count; i++) {
        bound round = bound_of_ball(p, i);
        add_circle(s, round.point, round.radius);
    }
}

bool phy_place_nearest(const placing *p, vec2 *place)
{
    if (phy_place_is_free(p, *place))
        return true;
    double to_wall = NEVER;
    for (size_t i = 0; i < p->table->wall_count; i++)
        to_wall = lane_min(
            to_wall, wall_gap(&p->table->walls[i], vec3_from_xy(*place, p->radius), p->radius));

    /* A short reach leaves few bounds to cross. The last covers the largest table from outside. */
    place_search s = {.placing = p, .wanted = *place};
    for (double margin = 4.0 * p->radius; !s.has_found && margin < 2e3; margin *= 4.0)
        search_within(&s, lane_max(to_wall, 0.0) + margin);
    if (s.has_found)
        *place = s.best;
    return s.has_found;
}
