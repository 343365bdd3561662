/*
 * Fitting a release from a rough guess. It is fitted in a sky with nothing to hit, so that a wrong
 * guess still has a flight to compare with every point. The horizon starts short and doubles, with
 * the guess weighing heavily until it has stopped.
 */
#include "discgolf/aim/path_query.h"
#include "discgolf/fit/track.h"

enum {
    SPELLS = 6
};

static const double least_noise = 1e-4; /* m */

/* The variance of a coordinate, in m², as single points show it and as long spells do. */
typedef struct spread {
    double single, lasting;
} spread;

/* Misses that keep to one side for a while are the model's, and do not average out. */
static spread spread_about(const fitter *worker, const tracked_throw *track)
{
    size_t count = phy_disc_points_until(track, track->horizon);
    path_cursor path = path_cursor_of(worker->batch.flights);
    double squares = 0.0;
    double lasting = 0.0;
    double coordinates = 0.0;
    for (size_t spell = 0; spell < SPELLS; spell++) {
        const physim_track_point *first = &track->points[spell * count / SPELLS];
        const physim_track_point *end = &track->points[(spell + 1) * count / SPELLS];
        vec3 sum = {0.0, 0.0, 0.0};
        for (const physim_track_point *at = first; at < end; at++) {
            vec3 miss = point_miss(worker->plan, at, path_position(&path, at->time), 0.0);
            sum = vec3_add(sum, miss);
            squares += vec3_length_squared(miss);
            coordinates += !isnan(at->position.x) + !isnan(at->position.y) + !isnan(at->position.z);
        }
        lasting += vec3_length_squared(sum) / lane_max((double)(end - first), 1.0);
    }
    return (spread){squares / coordinates, lasting * (double)count / (SPELLS * coordinates)};
}

/* Whether the misses are only the tracker's, each independent of the last. */
static bool is_white(spread misses)
{
    return misses.lasting <= 1.5 * misses.single;
}

/* The fit has absorbed part of the model's error, so what is left of that counts threefold. */
static double noise_of(spread misses)
{
    double variance = misses.single + 9.0 * lane_max(misses.lasting - misses.single, 0.0);
    return lane_max(sqrt(variance), least_noise);
}

/* The noise that goes with a model that may drift by 0.1 m/s, whatever the track shows so far. */
static double doubtful_noise(const tracked_throw *track)
{
    const double drift = 0.1;
    double count = (double)phy_disc_points_until(track, track->horizon);
    return drift * track->horizon * sqrt(count / SPELLS);
}

/* One reading of a track: that it is all in the air, or that it `heeds` the first touch. */
typedef struct reading {
    tracked_throw *track;
    bool heeds;
    spread misses;
    bool blocked; /* its touch is an obstacle's */
} reading;

/* Refits at the present horizon, and finds how far that could now reach. */
static physim_status refit(fitter *worker, reading *view, double *reach)
{
    const double shortest_flight = 0.1; /* s */
    tracked_throw *track = view->track;
    throw_batch *batch = &worker->batch;
    TRY(phy_disc_refine_release(worker, track, &track->toss));
    batch->throws[0] = track->toss;
    TRY(phy_disc_fly_tracks(worker, track, 1));
    view->misses = spread_about(worker, track);
    *reach = track->last_time;
    if (!view->heeds)
        return PHYSIM_OK;

    batch->throws[0] = track->toss;
    batch->throws[0].stop_at = first_touch_for(&track->toss);
    TRY(phy_search_spend(worker->job, 1));
    TRY(phy_disc_throws_fly(batch, worker->plan->course, 1, false, worker->job->error));
    view->blocked = batch->summaries[0].outcome == PHYSIM_DISCGOLF_OUTCOME_BLOCKED;
    *reach = lane_min(
        *reach, lane_max(batch->summaries[0].flight_time, track->first_time + shortest_flight));
    return PHYSIM_OK;
}

/*
 * The pull of the guess makes lasting misses of its own, which would keep the noise and so the pull
 * high. Such misses melt away with a weaker pull, and the model's do not.
 */
static physim_status try_weaker_prior(fitter *worker, reading *view, bool *helped)
{
    tracked_throw loose = *view->track;
    reading trial = {&loose, .heeds = false};
    double reach;
    loose.noise /= 8.0;
    *helped = false;
    if (is_white(view->misses) || loose.noise < least_noise)
        return PHYSIM_OK;
    TRY(refit(worker, &trial, &reach));
    loose.noise = noise_of(trial.misses);
    *helped = loose.noise < 0.4 * view->track->noise;
    if (*helped)
        *view->track = loose;
    return PHYSIM_OK;
}

static physim_status follow_reading(fitter *worker, reading *view)
{
    const int most_rounds = 24;
    const double same_time = 0.02; /* s */
    tracked_throw *track = view->track;
    track->toss = track->guess;
    track->horizon = worker->plan->space.dimension > 0 ? first_horizon(track) : track->last_time;
    track->noise = doubtful_noise(track);
    for (int round = 0; round < most_rounds; round++) {
        double reach;
        TRY(refit(worker, view, &reach));
        double noise = noise_of(view->misses);
        bool doubles = reach > 2.0 * track->horizon;
        bool stays = fabs(reach - track->horizon) < same_time;
        bool leaps = reach > 1.25 * track->horizon;
        if (stays && noise > 0.5 * track->noise && noise < 2.0 * track->noise) {
            bool helped;
            TRY(try_weaker_prior(worker, view, &helped));
            if (!helped)
                break;
            continue;
        }
        track->horizon = doubles ? 2.0 * track->horizon : reach;
        track->noise = leaps ? lane_max(noise, doubtful_noise(track)) : noise;
    }
    return PHYSIM_OK;
}

static physim_status fit_from_guess(fitter *worker, tracked_throw *track)
{
    reading airborne = {track, .heeds = false};
    TRY(follow_reading(worker, &airborne));
    /* A fit that is as good as its tracker leaves nothing for a touch to explain. */
    if (is_white(airborne.misses) || airborne.track->noise < 10.0 * least_noise)
        return PHYSIM_OK;

    tracked_throw rivals[2] = {*track, *track};
    reading touching = {&rivals[1], .heeds = true};
    TRY(follow_reading(worker, &touching));
    TRY(phy_search_spend(worker->job, 2));
    TRY(phy_disc_measure_tracks(worker, rivals, 2));
    /* Nobody could predict a kick off a tree, so the points after one are no fair test. */
    bool kicked = touching.blocked && rivals[0].noise > 4.0 * rivals[1].noise;
    *track = rivals[kicked || rivals[1].squares <= rivals[0].squares];
    return PHYSIM_OK;
}

/* A reading that ends early has less to explain, so its noise is weighed by the time it covers. */
static bool is_likelier(const tracked_throw *one, const tracked_throw *other)
{
    return one->noise * square(other->horizon) < other->noise * square(one->horizon);
}

/* A picture leaves open whether the disc set off toward the camera or away. */
static physim_status fit_from_both_sides(fitter *worker, tracked_throw *track)
{
    tracked_throw sides[2] = {*track, *track};
    for (int i = 0; i < 2; i++) {
        sides[i].guess.heading = phy_disc_heading_to_ray(worker->plan, track, i ? -1.0 : 1.0);
        physim_status status = fit_from_guess(worker, &sides[i]);
        if (i == 0 || (status == PHYSIM_OK && is_likelier(&sides[1], &sides[0])))
            *track = sides[i];
        TRY(status);
    }
    return PHYSIM_OK;
}

physim_status phy_disc_fit_releases(fitter *worker, tracked_throw *tracks, size_t count)
{
    bool has_sides = worker->plan->cameras && worker->plan->vary & PHYSIM_DISCGOLF_VARY_HEADING;
    for (tracked_throw *track = tracks; track < tracks + count; track++)
        if (track->count > 0)
            TRY(has_sides ? fit_from_both_sides(worker, track) : fit_from_guess(worker, track));
    return PHYSIM_OK;
}
