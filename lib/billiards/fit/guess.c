/* A shot's opening, read from its track: where the balls stood, and how the first one set off. */
#include "billiards/cue/strike.h"
#include "billiards/fit/departure.h"
#include "core/search/track.h"

#include <physim/billiards/fit.h>

/* A guess's working memory, in one block. */
typedef struct guess_work {
    physim_billiards_state *balls;
    sighting *sightings;
    double *spare; /* one for each sighting */
    departure *departures;
    size_t ball_count, sighting_count, moved_count;
} guess_work;

static bool is_usable(const physim_track_point *point, uint32_t trial)
{
    return point->trial == trial && !isnan(point->position.x) && !isnan(point->position.y);
}

/* Puts each ball that was seen in its place, and lists those that left it. */
static void place_balls(guess_work *work, track_tolerance allowed)
{
    const sighting *end = work->sightings + work->sighting_count;
    for (const sighting *s = work->sightings; s < end;) {
        departure left = phy_find_departure(s, end, allowed);
        physim_billiards_state *ball = &work->balls[s->ball];
        ball->phase = PHYSIM_BILLIARDS_PHASE_RESTING;
        ball->pose = (physim_pose){.position = vec3_from_xy(left.place, 0.0),
                                   .orientation = ball->pose.orientation};
        if (left.first < left.end)
            work->departures[work->moved_count++] = left;
        s = left.end;
    }
}

/* The first ball to move. Of several in one frame, it is the hindmost along their joint motion. */
static const departure *find_cue_ball(const guess_work *work)
{
    const departure *end = work->departures + work->moved_count;
    double soonest = INFINITY;
    for (const departure *d = work->departures; d < end; d++)
        soonest = lane_min(soonest, d->first->time);
    vec2 motion_sum = {0.0, 0.0};
    for (const departure *d = work->departures; d < end; d++)
        if (d->first->time == soonest) {
            /* Weighted by length, so that a jolt of the whole frame counts for little. */
            vec2 travel = vec2_sub(d->first->position, d->place);
            motion_sum = vec2_add_scaled(motion_sum, vec2_length(travel), travel);
        }
    const departure *hindmost = NULL;
    for (const departure *d = work->departures; d < end; d++)
        if (d->first->time == soonest &&
            (!hindmost || vec2_dot(vec2_sub(d->place, hindmost->place), motion_sum) < 0.0))
            hindmost = d;
    return hindmost;
}

static physim_status guess_shot(const physim_billiards_table *table, guess_work *work,
                                uint32_t trial, physim_billiards_strike *strike, double *time,
                                physim_error *error)
{
    track_tolerance allowed = phy_sort_sightings(work->sightings, work->sighting_count,
                                                 table->def.ball_radius, work->spare);
    place_balls(work, allowed);
    const departure *cue = find_cue_ball(work);
    if (!cue)
        return FAIL(error, PHYSIM_INVALID, "points",
                    "of trial %u show no ball moving; one must go over %g m from its first place",
                    (unsigned)trial, allowed.move);
    opening start = phy_read_opening(cue, allowed);
    TRY(physim_billiards_separate(table, work->balls, sizeof *work->balls, work->ball_count,
                                  error));

    /* A centre hit: the cue and the ball meet like two particles. */
    strike->ball = cue->first->ball;
    double mass = work->balls[strike->ball].mass;
    double mass_ratio = (mass > 0.0 ? mass : table->def.ball_mass) / strike->cue_mass;
    double gain = (1.0 + strike->tip_restitution) / (1.0 + mass_ratio);
    strike->speed = lane_min(vec2_length(start.velocity) / gain, 30.0);
    strike->heading = vec2_angle(start.velocity);
    *time = start.time;
    return PHYSIM_OK;
}

physim_status physim_billiards_fit_guess(const physim_billiards_table *table,
                                         physim_billiards_state *balls, size_t ball_stride,
                                         size_t ball_count, physim_billiards_strike *strike,
                                         double *strike_time, const physim_track_point *points,
                                         size_t count, uint32_t trial, physim_error *error)
{
    physim_billiards_strike guess;
    TRY(check_present(table, "table", error));
    TRY(check_count(ball_count, 1, PHYSIM_BILLIARDS_MAX_BALLS, "ball_count", error));
    TRY(check_array(balls, ball_stride, ball_count, "balls", error));
    TRY(schema_read(&phy_strike_schema, strike, &guess, error));
    TRY(check_present(strike_time, "strike_time", error));
    TRY(phy_track_check(points, count, ball_count, PHYSIM_BILLIARDS_MAX_FIT_TRIALS, error));

    size_t seen = 0;
    for (size_t i = 0; i < count; i++)
        seen += is_usable(&points[i], trial);
    size_t bytes = ball_count * (sizeof *balls + sizeof(departure)) +
                   seen * (sizeof(sighting) + sizeof(double));
    guess_work work = {phy_allocate(&table->allocator, bytes, error), .ball_count = ball_count};
    if (!work.balls)
        return PHYSIM_OUT_OF_MEMORY;
    work.sightings = (sighting *)(work.balls + ball_count);
    work.spare = (double *)(work.sightings + seen);
    work.departures = (departure *)(work.spare + seen);
    for (const physim_track_point *p = points; p < points + count; p++)
        if (is_usable(p, trial))
            work.sightings[work.sighting_count++] =
                (sighting){p->ball, p->time, vec3_xy(p->position)};

    physim_status status = phy_balls_copy(work.balls, balls, ball_stride, ball_count, error);
    if (status == PHYSIM_OK)
        status = guess_shot(table, &work, trial, &guess, strike_time, error);
    if (status == PHYSIM_OK) {
        for (size_t i = 0; i < ball_count; i++)
            schema_write_back(&phy_state_schema, (char *)balls + i * ball_stride, &work.balls[i]);
        schema_write_back(&phy_strike_schema, strike, &guess);
    }
    memory_release(&table->allocator, work.balls, bytes);
    return status;
}
