/* One throw's track, and the fit of its release to that. */
#ifndef PHYSIM_DISCGOLF_FIT_TRACK_H
#define PHYSIM_DISCGOLF_FIT_TRACK_H

#include "core/search/track.h"
#include "discgolf/aim/throw_batch.h"
#include "discgolf/fit/camera.h"

typedef struct tracked_throw {
    physim_discgolf_throw toss;  /* the best so far */
    physim_discgolf_throw guess; /* what it is drawn toward where the track says little */
    physim_track_point *points;  /* those that were seen, from the release on, in order of time */
    size_t count;
    double first_time, last_time;
    double horizon; /* s. Later points are left out. */
    double noise;   /* m. The scatter of a coordinate about the fit, which weighs the guess. */
    double squares; /* m². The sum of the squared misses, as last measured. */
    physim_discgolf_throw trial; /* the best release for the disc being tried, in a fit of one */
    double *residuals;           /* where that release's go */
} tracked_throw;

/* What all of a fit's throws share. */
typedef struct fit_plan {
    const physim_discgolf_course *course; /* never null */
    physim_discgolf_course empty;
    search_space space;
    double doubts[SEARCH_MAX_DIMENSION]; /* the standard deviation of each variable's guess */
    uint32_t vary;
    const physim_discgolf_camera *cameras; /* null unless the points are pixels */
    double metres_per_unit;                /* of the points, so that any fit's noise is in metres */
} fit_plan;

/* m. A miss in a picture lies across the camera's view, and `unseen` goes along it, or else up. */
static inline vec3 point_miss(const fit_plan *plan, const physim_track_point *point, vec3 position,
                              double unseen)
{
    if (!plan->cameras) {
        vec3 miss = track_miss(point, position);
        miss.z += unseen;
        return miss;
    }
    const physim_discgolf_camera *camera = &plan->cameras[point->ball];
    vec2 miss = vec2_scale(plan->metres_per_unit,
                           vec2_sub(vec3_xy(point->position), camera_pixel(camera, position)));
    return quat_rotate(camera->orientation, (vec3){unseen, miss.x, miss.y});
}

/* One thread's means of fitting throws. */
typedef struct fitter {
    const fit_plan *plan;
    search *job;
    throw_batch batch;
} fitter;

void phy_disc_plan_fit(fit_plan *plan, const physim_discgolf_course *course,
                       const physim_discgolf_camera *cameras, uint32_t vary);

enum {
    /*
     * A track is cut into this many stretches, and each gives one residual for each axis: the sum
     * of its misses over the root of their number. A change of release moves neighbouring points
     * alike, so that loses next to nothing, and the optimiser's work does not grow with the points.
     */
    STRETCHES = 24
};

/* After the stretches' residuals come those of the variables' distances from the guess. */
static inline size_t residuals_per_track(const fit_plan *plan)
{
    return (size_t)3 * STRETCHES + plan->space.dimension;
}

/* How many points are no later than a time. */
size_t phy_disc_points_until(const tracked_throw *track, double time);

/* A flight's first half second is nearly linear in its release. */
static inline double first_horizon(const tracked_throw *track)
{
    return lane_min(track->first_time + 0.5, track->last_time);
}

/* Readies a throw whose `toss` and points are in place: sorts those, and turns it to face them. */
void phy_disc_face_track(const fit_plan *plan, tracked_throw *track);

/*
 * A pixel puts the disc on a ray, which it may have reached coming toward the camera or going away.
 * This is the heading for the nearer (-1) or the farther (1) of those, early in the flight.
 */
double phy_disc_heading_to_ray(const fit_plan *plan, const tracked_throw *track, double side);

/* Fits each release afresh from its guess, and with it the horizon and the noise. */
physim_status phy_disc_fit_releases(fitter *worker, tracked_throw *tracks, size_t count);

/* Moves `toss` to the best release nearby, at the track's present horizon and noise. */
physim_status phy_disc_refine_release(fitter *worker, const tracked_throw *track,
                                      physim_discgolf_throw *toss);

/* Flies a batch whose throws are each for the track beside it, recorded and through the sky. */
physim_status phy_disc_fly_tracks(fitter *worker, const tracked_throw *tracks, size_t count);

/* Writes the residuals of such a throw. */
void phy_disc_write_residuals(const fitter *worker, size_t index, const tracked_throw *track,
                              double *values);

/* Sets the tracks' `squares` from their throws on the real course. It books no simulations. */
physim_status phy_disc_measure_tracks(fitter *worker, tracked_throw *tracks, size_t count);

#endif
