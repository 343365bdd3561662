/* The public fits: checking the caller's shots into trials, and writing the answers back. */
#include "billiards/fit/calibration.h"
#include "core/search/track.h"

#define LATEST_TIME 1e6

static const schema_field option_fields[] = {
    UINT_FIELD(physim_billiards_fit_options, budget, 1, SEARCH_MAX_BUDGET, 20000),
    UINT_FIELD(physim_billiards_fit_options, vary, 0, 2 * PHYSIM_BILLIARDS_VARY_ELEVATION - 1,
               2 * PHYSIM_BILLIARDS_VARY_ELEVATION - 1),
    UINT_FIELD(physim_billiards_fit_options, constants, 0, ALL_CONSTANTS, ALL_CONSTANTS),
};
static const schema option_schema = SCHEMA("options", physim_billiards_fit_options, option_fields);

void physim_billiards_fit_options_init(physim_billiards_fit_options *options, size_t size)
{
    schema_init(&option_schema, options, size);
}

/* The caller's arguments, and from `trials` on, the checked copy. */
typedef struct recording {
    const physim_billiards_table *table;
    const physim_billiards_state *balls;
    size_t ball_stride, ball_count;
    physim_billiards_strike *strikes;
    size_t strike_stride;
    double *times;
    size_t trial_count;
    const physim_track_point *points;
    size_t point_count;

    trial *trials;
    buffer memory; /* of the trials, and then their points */
    physim_billiards_fit_options options;
    search job;
} recording;

/* Copies the points that were seen, trial by trial, keeping their order. */
static void deal_points(const recording *r)
{
    const physim_track_point *end = r->points + r->point_count;
    for (const physim_track_point *p = r->points; p < end; p++)
        r->trials[p->trial].count += track_is_seen(p);
    physim_track_point *room = (physim_track_point *)(r->trials + r->trial_count);
    for (trial *shot = r->trials; shot < r->trials + r->trial_count; shot++) {
        shot->points = room;
        room += shot->count;
        shot->count = 0;
    }
    for (const physim_track_point *p = r->points; p < end; p++) {
        trial *shot = &r->trials[p->trial];
        if (track_is_seen(p))
            shot->points[shot->count++] = *p;
    }
}

static physim_status read_trial(const recording *r, size_t index, physim_error *error)
{
    trial *shot = &r->trials[index];
    const double *time = r->times ? &r->times[index] : NULL;
    physim_billiards_strike strike;
    TRY(phy_layout_read(&shot->balls, r->table,
                        strided_at(r->balls, r->ball_stride, index * r->ball_count), r->ball_stride,
                        r->ball_count, &r->table->allocator, error));
    TRY(phy_strike_read(strided_at(r->strikes, r->strike_stride, index), r->strike_stride,
                        &shot->balls, &strike, error));
    if (strike.speed == 0.0)
        return FAIL(error, PHYSIM_INVALID, "strike.speed", "is 0 m/s; a guess must be above 0");
    TRY(check_range(time ? *time : 0.0, -LATEST_TIME, LATEST_TIME, "strike_time", "s", error));
    if (shot->count == 0)
        return FAIL(error, PHYSIM_INVALID, "points",
                    "has no sighting of this trial; each needs one");
    phy_trial_start(shot, &strike, time, r->options.vary);
    return PHYSIM_OK;
}

/* Close the recording even if this fails. */
static physim_status recording_read(recording *r, const physim_billiards_fit_options *options,
                                    physim_search_report *report, size_t report_size,
                                    const physim_runner *runner, physim_error *error)
{
    TRY(check_present(r->table, "table", error));
    TRY(check_count(r->ball_count, 1, PHYSIM_BILLIARDS_MAX_BALLS, "ball_count", error));
    TRY(check_array(r->balls, r->ball_stride, r->ball_count * r->trial_count, "balls", error));
    TRY(phy_track_check(r->points, r->point_count, r->ball_count, r->trial_count, error));
    TRY(schema_read_optional(&option_schema, options, &r->options, error));
    double budget = lane_min((double)r->options.budget * (double)r->trial_count, SEARCH_MAX_BUDGET);
    TRY(phy_search_begin(&r->job,
                         (search_request){(uint32_t)budget, "options.budget", report, report_size,
                                          runner, &r->table->allocator, error}));

    TRY(buffer_reserve(&r->memory,
                       r->trial_count * sizeof(trial) + r->point_count * sizeof *r->points,
                       r->job.allocator, error));
    r->trials = memset(r->memory.data, 0, r->trial_count * sizeof(trial));
    deal_points(r);
    physim_status status = PHYSIM_OK;
    for (size_t i = 0; i < r->trial_count && status == PHYSIM_OK; i++) {
        status = read_trial(r, i, error);
        if (status != PHYSIM_OK && r->trial_count > 1)
            phy_error_in_row(error, i);
    }
    return status;
}

/* Hands back the answers, if there are any, and releases everything. */
static physim_status recording_close(recording *r, physim_status status)
{
    bool answered = search_has_answer(status);
    double squares = 0.0;
    double count = 0.0;
    for (size_t i = 0; answered && i < r->trial_count; i++) {
        const trial *shot = &r->trials[i];
        physim_billiards_strike strike = phy_trial_strike(shot, shot->best.x);
        schema_write_back(&phy_strike_schema, (char *)r->strikes + i * r->strike_stride, &strike);
        if (r->times)
            r->times[i] = shot->best.x[UNKNOWN_TIME];
        squares += shot->best.cost * (double)shot->count;
        count += (double)shot->count;
    }
    for (size_t i = 0; r->trials && i < r->trial_count; i++)
        layout_release(&r->trials[i].balls, r->job.allocator);
    buffer_release(&r->memory, r->job.allocator);
    return phy_search_end(&r->job, status, answered ? sqrt(squares / count) : 0.0);
}

physim_status physim_billiards_fit(const physim_billiards_table *table,
                                   const physim_billiards_state *balls, size_t ball_stride,
                                   size_t ball_count, physim_billiards_strike *strike,
                                   double *strike_time, const physim_track_point *points,
                                   size_t count, const physim_billiards_fit_options *options,
                                   physim_search_report *report, size_t report_size,
                                   const physim_runner *runner, physim_error *error)
{
    TRY(check_present(strike, "strike", error));
    recording r = {table,           balls, ball_stride, ball_count, strike,
                   STRUCT_MAX_SIZE, NULL,  1,           points,     .point_count = count};
    r.times = strike_time;
    physim_status status = recording_read(&r, options, report, report_size, runner, error);
    if (status == PHYSIM_OK)
        status = phy_search_strike(&r.job, table, r.trials, 0);
    return recording_close(&r, status);
}

physim_status physim_billiards_fit_table(const physim_billiards_table *table,
                                         physim_billiards_table_def *fitted, size_t fitted_size,
                                         const physim_billiards_state *balls, size_t ball_stride,
                                         size_t ball_count, physim_billiards_strike *strikes,
                                         size_t strike_stride, double *strike_times,
                                         size_t trial_count, const physim_track_point *points,
                                         size_t count, const physim_billiards_fit_options *options,
                                         physim_search_report *report, size_t report_size,
                                         const physim_runner *runner, physim_error *error)
{
    TRY(check_output(fitted, fitted_size, "fitted", error));
    TRY(check_count(trial_count, 1, PHYSIM_BILLIARDS_MAX_FIT_TRIALS, "trial_count", error));
    TRY(check_array(strikes, strike_stride, trial_count, "strikes", error));
    recording r = {table,         balls, ball_stride, ball_count, strikes,
                   strike_stride, NULL,  trial_count, points,     .point_count = count};
    r.times = strike_times;
    physim_billiards_table_def def;
    physim_status status = recording_read(&r, options, report, report_size, runner, error);
    if (status == PHYSIM_OK)
        status = phy_calibrate(&r.job, table, r.options.constants, r.trials, trial_count, &def);
    if (search_has_answer(status))
        output_write(fitted, fitted_size, &def, sizeof def);
    return recording_close(&r, status);
}
