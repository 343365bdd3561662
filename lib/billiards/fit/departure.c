#include "billiards/fit/departure.h"

#include "core/maths/sort.h"

/* Radii. However good the tracker, a ball must go this far to have moved. */
#define LEAST_MOVE 0.5

/* Deviations of one coordinate. Two sightings of one place differ by more once in 500 times. */
#define NOISE_DEVIATIONS 5.0

/*
 * Deviations. The median distance of a sighting from the midpoint of its neighbours: Rayleigh's
 * sqrt(2 ln 2), times sqrt(3/2) for the neighbours' own errors.
 */
#define MEDIAN_KINK 1.442

/* s. Sightings further apart than this are not neighbouring frames. */
#define LONGEST_FRAME 0.11

/* m. The path that gives the strike is this long, unless it bends sooner. */
#define OPENING_LENGTH 0.25

enum {
    FEWEST_KINKS = 12, /* that tell noise from rebounds */
    RETURN_FRAMES = 8, /* within which a ball that is back in its place has never left */
    OPENING_POINTS = 64
};

static bool is_seen_earlier(const void *a, const void *b)
{
    const sighting *one = a;
    const sighting *other = b;
    return one->ball != other->ball ? one->ball < other->ball : one->time < other->time;
}

static bool is_less(const void *a, const void *b)
{
    return *(const double *)a < *(const double *)b;
}

track_tolerance phy_sort_sightings(sighting *all, size_t count, double ball_radius, double *spare)
{
    phy_sort(all, count, sizeof *all, is_seen_earlier);
    size_t kinks = 0;
    for (const sighting *s = all; s + 2 < all + count; s++) {
        double span = s[2].time - s[0].time;
        if (s[0].ball != s[2].ball || span == 0.0 || span > 2.0 * LONGEST_FRAME)
            continue;
        vec2 between = vec2_add_scaled(s[0].position, (s[1].time - s[0].time) / span,
                                       vec2_sub(s[2].position, s[0].position));
        spare[kinks++] = vec2_distance(s[1].position, between);
    }
    phy_sort(spare, kinks, sizeof *spare, is_less);
    double noise = kinks < FEWEST_KINKS ? 0.0 : NOISE_DEVIATIONS * spare[kinks / 2] / MEDIAN_KINK;
    return (track_tolerance){noise, lane_max(noise, LEAST_MOVE * ball_radius)};
}

/* No ball jumps between two frames and then stands still, so such a first sighting is a stray. */
static bool starts_astray(const sighting *s, const sighting *end, track_tolerance allowed)
{
    if (end - s < 4 || s[1].time - s[0].time > LONGEST_FRAME || s[2].time == s[1].time)
        return false;
    double jump = INFINITY;
    for (int i = 1; i <= 3; i++)
        jump = lane_min(jump, vec2_distance(s[0].position, s[i].position));
    bool stands =
        vec2_distance(s[1].position, s[3].position) <= allowed.noise ||
        vec2_distance(s[1].position, s[2].position) <= lane_min(allowed.noise, 0.4 * jump);
    return jump > 0.6 * allowed.noise && stands;
}

static bool is_away(const departure *ball, const sighting *s, track_tolerance allowed)
{
    return vec2_distance(s->position, ball->place) > allowed.move;
}

/* A ball that rebounds over its own place is seldom seen there twice running. */
static bool leaves_for_good(const departure *ball, const sighting *s, track_tolerance allowed)
{
    if (!is_away(ball, s, allowed) || (s + 1 < ball->end && !is_away(ball, s + 1, allowed)))
        return false;
    for (ptrdiff_t i = 2; i < RETURN_FRAMES && i + 1 < ball->end - s; i++)
        if (!is_away(ball, s + i, allowed) && !is_away(ball, s + i + 1, allowed) &&
            s[i + 1].time - s->time < 2.0 * LONGEST_FRAME)
            return false;
    return true;
}

departure phy_find_departure(const sighting *first, const sighting *end, track_tolerance allowed)
{
    departure ball = {.end = first};
    while (ball.end < end && ball.end->ball == first->ball)
        ball.end++;
    ball.first = first + starts_astray(first, ball.end, allowed);
    ball.place = ball.first->position;
    double count = 1.0;
    bool is_unbroken = true; /* Some trackers leave a ball out until it moves. */
    while (++ball.first < ball.end && !leaves_for_good(&ball, ball.first, allowed)) {
        const sighting *s = ball.first;
        vec2 offset = vec2_sub(s->position, ball.place);
        is_unbroken &= s->time - s[-1].time <= LONGEST_FRAME;
        if (is_unbroken && s + 1 < ball.end && vec2_length(offset) < allowed.noise &&
            vec2_distance(s[1].position, ball.place) < allowed.noise)
            ball.place = vec2_add_scaled(ball.place, 1.0 / ++count, offset);
    }
    return ball;
}

/* The first sighting on the straight way to `last`, or null if the ball did not go straight. */
static const sighting *first_in_line(const departure *ball, const sighting *last, double width)
{
    vec2 run = vec2_sub(last->position, ball->place);
    vec2 ahead = vec2_unit(run);
    const sighting *first = NULL;
    size_t strays = 0;
    for (const sighting *s = last; s-- > ball->first;) {
        vec2 travel = vec2_sub(s->position, ball->place);
        double along = vec2_dot(ahead, travel);
        if (fabs(vec2_cross(ahead, travel)) > width || along < 0.0 ||
            along > vec2_length(run) + width)
            strays++;
        else
            first = s;
    }
    /* One stray is a fault of the tracker's if another bears the line out. */
    return strays == 0 || (strays == 1 && last - ball->first > 1) ? first : NULL;
}

opening phy_read_opening(const departure *ball, track_tolerance allowed)
{
    double width = lane_max(0.25 * allowed.move, 0.7 * allowed.noise);
    /* A ball seen only once before its first contact is timed by its sighting after that. */
    const sighting *first = ball->first;
    const sighting *last = first;
    while (last + 1 < ball->end && last->time == first->time)
        last++;
    vec2 run = vec2_sub(first->position, ball->place);
    for (const sighting *s = last; s < ball->end && s - ball->first < OPENING_POINTS; s++) {
        const sighting *in_line = first_in_line(ball, s, width);
        if (!in_line || in_line->time == s->time)
            continue;
        first = in_line;
        last = s;
        run = vec2_sub(s->position, ball->place);
        if (vec2_length(run) > OPENING_LENGTH)
            break;
    }
    double span = last->time - first->time;
    double speed = lane_clamp(
        span > 0.0 ? vec2_distance(first->position, last->position) / span : 1.0, 0.05, 30.0);
    double lead = vec2_distance(first->position, ball->place) / speed;
    return (opening){vec2_scale(speed, vec2_unit(run)), first->time - lane_min(lead, 0.5)};
}
