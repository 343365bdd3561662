/* How a flight is set beside a track, and a release moved to suit it. */
#include "discgolf/fit/track.h"

#include "core/maths/sort.h"
#include "discgolf/aim/path_query.h"
#include "discgolf/course/ground.h"

void phy_disc_plan_fit(fit_plan *plan, const physim_discgolf_course *course,
                       const physim_discgolf_camera *cameras, uint32_t vary)
{
    /* Each scale moves a drive by a like amount. */
    static const struct {
        free_field field;
        double doubt;
    } rows[] = {
        {{PHYSIM_DISCGOLF_VARY_SPEED, THROW_FIELD(speed), .scale = 1.0}, 10.0},
        {{PHYSIM_DISCGOLF_VARY_HEADING, THROW_FIELD(heading), .scale = 0.05}, 0.5},
        {{PHYSIM_DISCGOLF_VARY_LAUNCH, THROW_FIELD(launch), .scale = 0.05}, 0.15},
        {{PHYSIM_DISCGOLF_VARY_HYZER, THROW_FIELD(hyzer), .scale = 0.1}, 0.3},
        {{PHYSIM_DISCGOLF_VARY_NOSE, THROW_FIELD(nose), .scale = 0.05}, 0.05},
        {{PHYSIM_DISCGOLF_VARY_SPIN, THROW_FIELD(spin), .scale = 50.0}, 25.0},
        {{PHYSIM_DISCGOLF_VARY_POSITION, THROW_FIELD(position.x), .scale = 2.0}, 5.0},
        {{PHYSIM_DISCGOLF_VARY_POSITION, THROW_FIELD(position.y), .scale = 2.0}, 5.0},
        {{PHYSIM_DISCGOLF_VARY_POSITION, THROW_FIELD(position.z), .scale = 2.0}, 0.5},
        {{PHYSIM_DISCGOLF_VARY_WIND, THROW_FIELD(wind.x), .scale = 2.0}, 2.0},
        {{PHYSIM_DISCGOLF_VARY_WIND, THROW_FIELD(wind.y), .scale = 2.0}, 2.0},
    };
    const double usual_range = 20.0; /* m, from a camera to the disc */
    *plan = (fit_plan){course, phy_disc_course_empty(course), .vary = vary, .cameras = cameras,
                       .metres_per_unit = cameras ? usual_range / cameras->focal_length : 1.0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        plan->doubts[plan->space.dimension] = rows[i].doubt;
        space_choose(&plan->space, &phy_disc_throw_schema, &rows[i].field, 1, vary);
    }
}

size_t phy_disc_points_until(const tracked_throw *track, double time)
{
    size_t low = 0;
    for (size_t high = track->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (track->points[middle].time <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The point that shows both x and y and is nearest in time to `time`, if it is after `after`. */
static const physim_track_point *point_near(const tracked_throw *track, double time, double after)
{
    const physim_track_point *nearest = NULL;
    for (size_t i = 0; i < track->count; i++) {
        const physim_track_point *point = &track->points[i];
        if (point->time > after && !isnan(point->position.x + point->position.y) &&
            (!nearest || fabs(point->time - time) < fabs(nearest->time - time)))
            nearest = point;
    }
    return nearest;
}

static void keep_above_ground(const fit_plan *plan, physim_discgolf_throw *toss)
{
    if (has_ground(plan->course))
        toss->position.z =
            lane_max(toss->position.z, ground_height_below(plan->course, toss->position));
}

/* Moves the release to a point, or above it at its old height if that point's was not seen. */
static void move_release(const fit_plan *plan, physim_discgolf_throw *toss, vec3 point)
{
    double height = toss->position.z - ground_height_below(plan->course, toss->position);
    if (isnan(point.z))
        point.z =
            ground_height_below(plan->course, vec3_from_xy(vec3_xy(point), toss->position.z)) +
            height;
    toss->position = point;
}

static bool is_earlier(const void *a, const void *b)
{
    return ((const physim_track_point *)a)->time < ((const physim_track_point *)b)->time;
}

void phy_disc_face_track(const fit_plan *plan, tracked_throw *track)
{
    uint32_t vary = plan->cameras ? 0 : plan->vary;
    physim_discgolf_throw *toss = &track->toss;
    if (track->count == 0)
        return;
    phy_sort(track->points, track->count, sizeof *track->points, is_earlier);
    track->first_time = track->points[0].time;
    track->last_time = track->points[track->count - 1].time;

    const physim_track_point *from =
        vary & PHYSIM_DISCGOLF_VARY_POSITION ? point_near(track, 0.0, -1.0) : NULL;
    const physim_track_point *to = point_near(track, first_horizon(track), from ? from->time : 0.0);
    if (from)
        move_release(plan, toss, from->position);
    if (to && vary & PHYSIM_DISCGOLF_VARY_HEADING)
        toss->heading = vec2_angle(vec3_xy(vec3_sub(to->position, toss->position)));
    search_point within = space_point(&plan->space, toss);
    space_apply(&plan->space, within.x, toss);
    keep_above_ground(plan, toss);
    track->guess = *toss;
}

double phy_disc_heading_to_ray(const fit_plan *plan, const tracked_throw *track, double side)
{
    const physim_track_point *point = point_near(track, first_horizon(track), 0.0);
    if (!point)
        return track->guess.heading;
    const physim_discgolf_camera *camera = &plan->cameras[point->ball];
    vec3 ray = camera_ray(camera, vec3_xy(point->position));
    vec3 across = vec3_tangent_part(vec3_sub(camera->position, track->guess.position), ray);
    /* The guess's speed may be too low to get there, and the two sides should still differ. */
    double aside = vec3_length_squared(across);
    double along = sqrt(lane_max(square(track->guess.speed * point->time) - aside, 0.1 * aside));
    return vec2_angle(vec3_xy(vec3_add_scaled(across, side * along, ray)));
}

/* A point whose height was not seen still shows that the disc was clear of the ground. */
static double shortage_of_height(const fit_plan *plan, vec3 position, double time_left)
{
    const double flying_height = 0.3; /* m */
    const double sink_rate = 0.3;     /* m/s, less than that of any landing */
    const double firmness = 4.0;      /* against a miss of the same size */
    if (!has_ground(plan->course))
        return 0.0;
    double height = position.z - ground_height_below(plan->course, position);
    return firmness * lane_max(lane_min(flying_height, sink_rate * time_left) - height, 0.0);
}

static vec3 miss_in_flight(const fit_plan *plan, const tracked_throw *track, size_t index,
                           path_cursor *path)
{
    const physim_track_point *point = &track->points[index];
    vec3 position = path_position(path, point->time);
    double time_left = track->horizon - point->time;
    return point_miss(plan, point, position,
                      isnan(point->position.z) ? shortage_of_height(plan, position, time_left)
                                               : 0.0);
}

/* Writes those of a batch's throw's residuals that belong to some of the stretches. */
static void write_stretches(const fitter *worker, size_t index, const tracked_throw *track,
                            size_t first, size_t end, double *values)
{
    path_cursor path = path_cursor_of(&worker->batch.flights[index]);
    size_t count = phy_disc_points_until(track, track->horizon);
    for (size_t stretch = first; stretch < end; stretch++) {
        size_t from = stretch * count / STRETCHES;
        size_t to = (stretch + 1) * count / STRETCHES;
        vec3 sum = {0.0, 0.0, 0.0};
        for (size_t i = from; i < to; i++)
            sum = vec3_add(sum, miss_in_flight(worker->plan, track, i, &path));
        vec3 miss = vec3_scale(inverse_length(sqrt((double)(to - from))), sum);
        memcpy(&values[3 * stretch], &miss, sizeof miss);
    }
}

static void write_priors(const fit_plan *plan, const physim_discgolf_throw *toss,
                         const tracked_throw *track, double *values)
{
    const search_space *space = &plan->space;
    /* A harder throw than the guess is expected to spin faster with it. */
    physim_discgolf_throw expected = track->guess;
    if (expected.speed > 1.0)
        expected.spin *= toss->speed / expected.speed;
    for (size_t i = 0; i < space->dimension; i++) {
        double change =
            field_value(toss, space->offsets[i]) - field_value(&expected, space->offsets[i]);
        values[(size_t)3 * STRETCHES + i] = track->noise * change / plan->doubts[i];
    }
}

void phy_disc_write_residuals(const fitter *worker, size_t index, const tracked_throw *track,
                              double *values)
{
    write_stretches(worker, index, track, 0, STRETCHES, values);
    write_priors(worker->plan, &worker->batch.throws[index], track, values);
}

physim_status phy_disc_fly_tracks(fitter *worker, const tracked_throw *tracks, size_t count)
{
    physim_discgolf_throw *throws = worker->batch.throws;
    for (size_t i = 0; i < count; i++)
        throws[i].time_limit = lane_min(throws[i].time_limit, tracks[i].horizon);
    TRY(phy_search_spend(worker->job, count));
    return phy_disc_throws_fly(&worker->batch, &worker->plan->empty, count, true,
                               worker->job->error);
}

typedef struct refinement {
    fitter *worker;
    const tracked_throw *track;
    physim_discgolf_throw base;
    size_t count; /* of the throws being tried */
    double *values;
} refinement;

static physim_status write_rows(void *context, size_t first, size_t end, physim_error *error)
{
    const refinement *fit = context;
    size_t value_count = residuals_per_track(fit->worker->plan);
    (void)error;
    for (size_t i = 0; i < fit->count; i++)
        write_stretches(fit->worker, i, fit->track, first, end, &fit->values[i * value_count]);
    return PHYSIM_OK;
}

static physim_status evaluate(void *context, const double *points, size_t count, double *values)
{
    const size_t points_per_task = 8192;
    refinement *fit = context;
    fitter *worker = fit->worker;
    const search_space *space = &worker->plan->space;
    for (size_t i = 0; i < count; i++) {
        worker->batch.throws[i] = fit->base;
        space_apply(space, &points[i * space->dimension], &worker->batch.throws[i]);
    }
    TRY(phy_disc_throws_fly(&worker->batch, &worker->plan->empty, count, true, worker->job->error));
    fit->count = count;
    fit->values = values;
    for (size_t i = 0; i < count; i++)
        write_priors(worker->plan, &worker->batch.throws[i], fit->track,
                     &values[i * residuals_per_track(worker->plan)]);
    size_t grain = STRETCHES * points_per_task / (count * fit->track->count + 1) + 1;
    return phy_run_rows(&worker->job->workers, STRETCHES, grain, write_rows, fit,
                        worker->job->error);
}

physim_status phy_disc_refine_release(fitter *worker, const tracked_throw *track,
                                      physim_discgolf_throw *toss)
{
    const search_space *space = &worker->plan->space;
    if (space->dimension == 0 || track->count == 0)
        return PHYSIM_OK;
    refinement fit = {worker, track, *toss, 0, NULL};
    fit.base.time_limit = lane_min(toss->time_limit, track->horizon);
    search_problem problem =
        space_problem(space, evaluate, &fit, residuals_per_track(worker->plan));
    problem.tolerance = 2e-4;
    problem.max_iterations = 30;
    search_point best = space_point(space, toss);
    physim_status status = phy_least_squares(worker->job, &problem, 3e-3, &best);
    space_apply(space, best.x, toss);
    keep_above_ground(worker->plan, toss);
    return status;
}

physim_status phy_disc_measure_tracks(fitter *worker, tracked_throw *tracks, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        physim_discgolf_throw *toss = &worker->batch.throws[i];
        *toss = tracks[i].toss;
        /* A limit that cut a step short would move the path a little. */
        toss->time_limit = lane_min(toss->time_limit, tracks[i].last_time + 2.0);
    }
    TRY(phy_disc_throws_fly(&worker->batch, worker->plan->course, count, true, worker->job->error));
    for (size_t i = 0; i < count; i++) {
        tracked_throw *track = &tracks[i];
        path_cursor path = path_cursor_of(&worker->batch.flights[i]);
        double squares = 0.0;
        for (const physim_track_point *at = track->points; at < track->points + track->count; at++)
            squares += vec3_length_squared(
                point_miss(worker->plan, at, path_position(&path, at->time), 0.0));
        track->squares = squares;
    }
    return PHYSIM_OK;
}
