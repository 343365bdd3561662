/* What the cue ball can reach in a straight line, and what it flew over. Cushions hide nothing. */
#include "billiards/rules/referee.h"

static double reach_to(const game *g, uint32_t index)
{
    return g->balls[0].radius + g->balls[index].radius;
}

/* Those of `obstacles` that the cue ball would run into between two places, seen from above. */
static ball_set in_the_way(const game *g, ball_set obstacles, vec2 from, vec2 to)
{
    ball_set found = 0;
    vec2 way = vec2_sub(to, from);
    FOR_EACH_BALL (i, obstacles & ~set_of(0)) {
        vec2 offset = vec2_sub(place_of(g, i), from);
        double ahead = vec2_dot(offset, way);
        if (ahead <= 0.0)
            continue;
        double share = ahead < vec2_length_squared(way) ? ahead / vec2_length_squared(way) : 1.0;
        if (vec2_length(vec2_add_scaled(offset, -share, way)) < reach_to(g, i) - ROUNDING_OVERLAP)
            found |= set_of(i);
    }
    return found;
}

/* The cue ball's centre as it hits a ball, `side` of the way from full to the thinnest edge. */
static vec2 contact_place(const game *g, vec2 from, uint32_t target, double side)
{
    vec2 back = vec2_sub(from, place_of(g, target));
    double reach = reach_to(g, target);
    double along = side == 0.0 ? 1.0 : lane_min(reach / vec2_length(back), 1.0);
    vec2 normal = vec2_turn(vec2_unit(back), (vec2){along, side * sqrt(1.0 - square(along))});
    return vec2_add_scaled(place_of(g, target), reach, normal);
}

static uint32_t nearest_of(const game *g, ball_set set, vec2 point)
{
    uint32_t best = lowest_of(set);
    FOR_EACH_BALL (i, set)
        if (vec2_length_squared(vec2_sub(place_of(g, i), point)) <
            vec2_length_squared(vec2_sub(place_of(g, best), point)))
            best = i;
    return best;
}

static ball_set snookering_from(const game *g, ball_set on, vec2 from)
{
    ball_set obstacles = balls_in_play(g) & ~on, nearest = 0;
    FOR_EACH_BALL (i, on) {
        ball_set hiding = in_the_way(g, obstacles, from, contact_place(g, from, i, -1.0)) |
                          in_the_way(g, obstacles, from, contact_place(g, from, i, 1.0));
        if (!hiding)
            return 0;
        nearest |= set_of(nearest_of(g, hiding, from));
    }
    return nearest;
}

ball_set phy_snookering_balls(const game *g, ball_set on)
{
    const int rings = 16, spokes = 48; /* which leaves under 2 cm between places tried */
    ball_set snookering = snookering_from(g, on, place_of(g, 0));
    if (!snookering || g->state.in_hand != PHYSIM_BILLIARDS_HAND_IN_D)
        return snookering;
    placing d = phy_game_placing(g);
    for (int spoke = 0; spoke <= spokes; spoke++) {
        vec2 outward = vec2_from_angle(PI * (0.5 + (double)spoke / spokes));
        for (int ring = rings; ring > 0; ring--) {
            vec2 from = vec2_add_scaled((vec2){d.most_x, 0}, d.disc_radius * ring / rings, outward);
            if (!snookering_from(g, on, from) && phy_place_is_free(&d, from))
                return 0;
        }
    }
    return snookering;
}

bool phy_full_ball_in_view(const game *g, ball_set on)
{
    vec2 from = place_of(g, 0);
    FOR_EACH_BALL (i, on)
        if (!in_the_way(g, balls_in_play(g) & ~on, from, contact_place(g, from, i, 0.0)))
            return true;
    return false;
}

/* A cue ball may hit a ball from the air, so long as it does not come down on its far side. */
static bool landed_beyond(const game *g, const attempt *s, uint32_t object, const motion *incoming)
{
    const motion *m = shot_motion(s->shot, 0, s->hit_time);
    if (incoming->phase != PHYSIM_BILLIARDS_PHASE_AIRBORNE ||
        m->phase != PHYSIM_BILLIARDS_PHASE_AIRBORNE)
        return false;
    double landing = m->start + motion_span(s->shot, m, NEVER);
    vec2 past =
        vec3_xy(vec3_sub(motion_position(m, landing), shot_position(s->shot, object, landing)));
    vec2 heading = vec2_unit(vec3_xy(incoming->path.velocity));
    return vec2_dot(past, heading) > 0.0 &&
           fabs(vec2_cross(heading, past)) < g->balls[object].radius;
}

bool phy_jumped_a_ball(const game *g, const attempt *s, const ruling *r)
{
    const motion *incoming = NULL;
    for (const motion *m = shot_motion(s->shot, 0, 0.0); m && m->start < s->hit_time;
         m = motion_after(s->shot, m)) {
        incoming = m;
        if (m->phase == PHYSIM_BILLIARDS_PHASE_AIRBORNE &&
            in_the_way(g, balls_in_play(g) & ~r->hit, vec3_xy(m->path.position),
                       vec3_xy(path_position(&m->path, motion_span(s->shot, m, s->hit_time)))))
            return true;
    }
    return incoming && r->hit && landed_beyond(g, s, lowest_of(r->hit), incoming);
}
