/* The two fit calls: checking what they are given, and handing back what they find. */
#include "discgolf/fit/fit.h"

typedef physim_discgolf_fit_options options_def;

static const schema_field options_fields[] = {
    UINT_FIELD(options_def, budget, 1, SEARCH_MAX_BUDGET, 10000000),
    UINT_FIELD(options_def, vary, 0, 2 * PHYSIM_DISCGOLF_VARY_WIND - 1,
               PHYSIM_DISCGOLF_VARY_POSITION - 1),
    UINT_FIELD(options_def, constants, 0, 2 * PHYSIM_DISCGOLF_CONSTANT_MOMENT - 1,
               PHYSIM_DISCGOLF_CONSTANT_WEAR - 1),
};
static const schema options_schema = SCHEMA("options", options_def, options_fields);

void physim_discgolf_fit_options_init(options_def *options, size_t size)
{
    schema_init(&options_schema, options, size);
}

static physim_discgolf_throw *throw_at(const fit_request *asked, size_t index)
{
    return (physim_discgolf_throw *)(void *)((char *)asked->throws + index * asked->stride);
}

static bool counts(const physim_track_point *point)
{
    return point->time >= 0.0 && track_is_seen(point);
}

/* It allocates nothing, so a failure needs no closing. */
static physim_status open_fit(fitting *fit, const fit_request *asked, physim_error *error)
{
    *fit = (fitting){.guess = asked->disc, .track_count = asked->throw_count};
    if (asked->fits_disc) {
        TRY(check_output(asked->fitted, asked->fitted_size, "fitted", error));
        TRY(check_count(asked->throw_count, 1, PHYSIM_DISCGOLF_MAX_FIT_TRIALS, "throw_count",
                        error));
        TRY(check_array(asked->throws, asked->stride, asked->throw_count, "throws", error));
    }
    TRY(check_present(asked->disc, "disc", error));
    TRY(check_present(asked->throws, "throw", error));
    if (!asked->cameras)
        TRY(phy_track_check(asked->points, asked->point_count, 1, asked->throw_count, error));
    for (size_t i = 0; i < asked->point_count; i++)
        fit->point_count += counts(&asked->points[i]);
    if (fit->point_count == 0)
        return FAIL(error, PHYSIM_INVALID, asked->cameras ? "pixels" : "points",
                    "show nothing from the release on; one at least must be seen at 0 s or later");
    TRY(schema_read_optional(&options_schema, asked->options, &fit->options, error));
    phy_disc_plan_fit(&fit->plan, course_or_default(asked->course), asked->cameras,
                      fit->options.vary);
    bool fits_numbers = fit->options.constants & (PHYSIM_DISCGOLF_CONSTANT_LIFT - 1);
    fit->table_rows = fits_numbers ? 0 : asked->disc->table_rows;
    return phy_search_begin(&fit->job,
                            (search_request){fit->options.budget, "options.budget", asked->report,
                                             asked->report_size, asked->runner,
                                             &asked->disc->allocator, error});
}

static physim_status read_throws(fitting *fit, const fit_request *asked, physim_error *error)
{
    for (size_t i = 0; i < fit->track_count; i++) {
        physim_discgolf_throw spare;
        const physim_discgolf_throw *toss = phy_disc_throw_view(
            asked->disc, fit->plan.course, throw_at(asked, i), asked->stride, &spare, error);
        if (!toss) {
            if (asked->fitted)
                phy_error_at_index(error, i);
            return PHYSIM_INVALID;
        }
        fit->tracks[i] = (tracked_throw){.toss = *toss};
    }
    return PHYSIM_OK;
}

/* Gives each throw a copy of its own points, in `room`. */
static void group_points(fitting *fit, const fit_request *asked, physim_track_point *room)
{
    const physim_track_point *end = asked->points + asked->point_count;
    for (const physim_track_point *point = asked->points; point < end; point++)
        fit->tracks[point->trial].count += counts(point);
    for (size_t i = 0; i < fit->track_count; i++) {
        fit->tracks[i].points = room;
        room += fit->tracks[i].count;
        fit->tracks[i].count = 0;
    }
    for (const physim_track_point *point = asked->points; point < end; point++) {
        tracked_throw *track = &fit->tracks[point->trial];
        if (counts(point))
            track->points[track->count++] = *point;
    }
}

static physim_status read_tracks(fitting *fit, const fit_request *asked, physim_error *error)
{
    size_t bytes =
        fit->track_count * sizeof(tracked_throw) + fit->point_count * sizeof(physim_track_point);
    TRY(buffer_reserve(&fit->memory, bytes, fit->job.allocator, error));
    fit->tracks = fit->memory.data;
    TRY(read_throws(fit, asked, error));
    group_points(fit, asked, (void *)&fit->tracks[fit->track_count]);
    for (size_t i = 0; i < fit->track_count; i++)
        phy_disc_face_track(&fit->plan, &fit->tracks[i]);
    return PHYSIM_OK;
}

/* The root-mean-square miss of the answer as the caller will simulate it. */
static physim_status measure_answer(fitting *fit, const physim_discgolf_disc_def *def,
                                    double *residual)
{
    /* It was booked at the start, and even a cancelled or exhausted fit reports it. */
    fit->job.runner.progress = NULL;
    fit->job.is_starved = false;
    fit->job.budget++;
    TRY(phy_disc_for_tracks(fit, def, phy_disc_measure_tracks));
    double squares = 0.0;
    for (size_t i = 0; i < fit->track_count; i++)
        squares += fit->tracks[i].squares;
    *residual = sqrt(squares / (double)fit->point_count) / fit->plan.metres_per_unit;
    return PHYSIM_OK;
}

/* Releases are fitted in an empty sky, so one may end in a solid. It goes back toward its guess. */
static void keep_in_the_open(fitting *fit, const fit_request *asked)
{
    const int steps = 32;
    for (size_t i = 0; i < fit->track_count; i++) {
        physim_discgolf_throw *toss = &fit->tracks[i].toss;
        vec3 guess = throw_at(asked, i)->position;
        vec3 moved = vec3_sub(toss->position, guess);
        for (int left = steps - 1; left >= 0 && !can_throw(asked->disc, fit->plan.course, toss);
             left--)
            toss->position = vec3_add_scaled(guess, (double)left / steps, moved);
    }
}

static physim_status solve(fitting *fit, const fit_request *asked, double *residual)
{
    physim_discgolf_disc_def def = asked->disc->def;
    physim_status status = phy_search_spend(&fit->job, fit->track_count);
    if (status == PHYSIM_OK)
        status = asked->fitted ? phy_disc_fit_numbers(fit, &def)
                               : phy_disc_for_tracks(fit, NULL, phy_disc_fit_releases);
    if (!search_has_answer(status))
        return status;
    keep_in_the_open(fit, asked);
    TRY(measure_answer(fit, asked->fitted ? &def : NULL, residual));
    for (size_t i = 0; i < fit->track_count; i++)
        schema_write_back(&phy_disc_throw_schema, throw_at(asked, i), &fit->tracks[i].toss);
    if (asked->fitted)
        output_write(asked->fitted, asked->fitted_size, &def, sizeof def);
    return status;
}

physim_status phy_disc_run_fit(const fit_request *asked, physim_error *error)
{
    fitting fit;
    double residual = 0.0;
    TRY(open_fit(&fit, asked, error));
    physim_status status = read_tracks(&fit, asked, error);
    if (status == PHYSIM_OK)
        status = solve(&fit, asked, &residual);
    buffer_release(&fit.memory, fit.job.allocator);
    return phy_search_end(&fit.job, status, residual);
}

physim_status physim_discgolf_fit(const physim_discgolf_disc *disc,
                                  const physim_discgolf_course *course, physim_discgolf_throw *toss,
                                  const physim_track_point *points, size_t count,
                                  const options_def *options, physim_search_report *report,
                                  size_t report_size, const physim_runner *runner,
                                  physim_error *error)
{
    fit_request asked = {disc,  course,  toss,   STRUCT_MAX_SIZE, 1,      points,
                         count, options, report, report_size,     runner, .fits_disc = false};
    return phy_disc_run_fit(&asked, error);
}

physim_status physim_discgolf_fit_disc(const physim_discgolf_disc *disc,
                                       const physim_discgolf_course *course,
                                       physim_discgolf_disc_def *fitted, size_t fitted_size,
                                       physim_discgolf_throw *throws, size_t throw_stride,
                                       size_t throw_count, const physim_track_point *points,
                                       size_t count, const options_def *options,
                                       physim_search_report *report, size_t report_size,
                                       const physim_runner *runner, physim_error *error)
{
    fit_request asked = {disc,   course,     throws, throw_stride, throw_count, points,
                         count,  options,    report, report_size,  runner,      .fits_disc = true,
                         fitted, fitted_size};
    return phy_disc_run_fit(&asked, error);
}
