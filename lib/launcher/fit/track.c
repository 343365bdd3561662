/* The setting, and the ball, that explain a tracked flight. */
#include "core/search/track.h"

#include "launcher/fit/fit.h"
#include "launcher/flight/path.h"
#include "launcher/launch/launch.h"

/* The caller's arguments, but for those of the search. */
typedef struct track_call {
    const physim_launcher_rig *rig;
    void *input;
    physim_launcher_calibration *calibration;
    size_t calibration_size;
    const physim_track_point *points;
    size_t count;
    const physim_launcher_fit_options *options;
} track_call;

typedef struct track_fit {
    launch_fit common;
    track_call call;
    /* The trials under way. */
    const double *trials;
    double *residuals;
} track_fit;

/* A trial that lands early flies on, so that later sightings still pull it the right way. */
static vec3 predict(const physim_launcher_launch *launch, double since_release)
{
    double time = launch->summary.swing_time + since_release;
    double overtime = time - launch->summary.duration;
    if (launch->has_flight && since_release >= 0.0 && overtime < 0.0)
        return phy_launcher_flight_at(launch, since_release).position;
    physim_pose pose = phy_launcher_state_at(launch, time).pose;
    overtime = launch->input.toss.bounces == 0 ? lane_max(overtime, 0.0) : 0.0;
    return vec3_add_scaled(pose.position, overtime, pose.velocity);
}

static physim_status compare(const track_fit *fit, physim_launcher_launch *launch, size_t trial,
                             physim_error *error)
{
    const launch_fit *common = &fit->common;
    fit_unknowns unknowns = common->guess;
    space_apply(&common->space, fit->trials + trial * common->space.dimension, &unknowns);
    phy_launcher_calibrate_setting(common, &unknowns.constants, &unknowns.setting);
    skip_follow_through(common->machine, &unknowns.setting);
    physim_launcher_rig rig = *common->rig;
    physim_launcher_rig_def def = phy_launcher_calibrated_def(common, &unknowns.constants);
    phy_launcher_rig_define(&rig, &def);

    launch_input spare;
    const void *input =
        phy_launcher_setting_input(common->machine, &rig, &unknowns.setting, &spare);
    physim_status status = phy_launcher_simulate(launch, common->machine->kind, &rig, input, NULL);
    if (status == PHYSIM_OUT_OF_MEMORY)
        return no_room_for_launch(error);
    for (size_t i = 0; i < fit->call.count; i++) {
        const physim_track_point *point = &fit->call.points[i];
        vec3 miss = status == PHYSIM_OK ? track_miss(point, predict(launch, point->time))
                                        : (vec3){INFINITY, INFINITY, INFINITY};
        memcpy(fit->residuals + 3 * (trial * fit->call.count + i), &miss, sizeof miss);
    }
    return PHYSIM_OK;
}

static physim_status compare_range(void *context, size_t first, size_t end, physim_error *error)
{
    const track_fit *fit = context;
    physim_launcher_launch *launch;
    TRY(physim_launcher_launch_create(&launch, &fit->common.rig->allocator, error));
    physim_status status = PHYSIM_OK;
    for (size_t trial = first; trial < end && status == PHYSIM_OK; trial++)
        status = compare(fit, launch, trial, error);
    physim_launcher_launch_destroy(launch);
    return status;
}

static physim_status evaluate(void *context, const double *trials, size_t count, double *residuals)
{
    const size_t points_worth_a_thread = 200;
    track_fit *fit = context;
    fit->trials = trials;
    fit->residuals = residuals;
    return phy_run_rows(&fit->common.job.workers, count,
                        1 + points_worth_a_thread / fit->call.count, compare_range, fit,
                        fit->common.job.error);
}

static void choose_fields(launch_fit *fit)
{
    const controls *machine = fit->machine;
    const setting *guess = &fit->guess.setting;
    for (size_t i = 0; i < machine->field_count; i++) {
        const free_field *row = &machine->fields[i];
        if (!(fit->options.vary & row->bit))
            continue;
        interval limits = phy_launcher_control_range(machine, fit->rig, guess, row, false);
        double scale = row->scale > 0.0 ? row->scale : 0.2 * field_value(guess, row->offset) + 1e-6;
        space_add(&fit->space, row->offset, (search_variable){limits.low, limits.high, scale});
    }
}

/* A toss or a flywheel that faces away from the track would slow to a stop before it turned. */
static void face_the_track(track_fit *fit)
{
    const physim_track_point *ends[2] = {NULL, NULL};
    for (size_t i = 0; i < fit->call.count; i++) {
        const physim_track_point *point = &fit->call.points[i];
        if (point->time < 0.0 || isnan(point->position.x))
            continue;
        ends[0] = !ends[0] || point->time < ends[0]->time ? point : ends[0];
        ends[1] = !ends[1] || point->time > ends[1]->time ? point : ends[1];
    }
    const controls *machine = fit->common.machine;
    if (!ends[0] || !machine->position || !space_find(&fit->common.space, machine->heading))
        return;
    setting *guess = &fit->common.guess.setting;
    vec2 travel = vec2_add_scaled(vec3_xy(vec3_sub(ends[1]->position, ends[0]->position)),
                                  ends[0]->time - ends[1]->time,
                                  setting_vec2(guess, machine->platform_velocity));
    travel.y = isnan(travel.y) ? 0.0 : travel.y;
    double *heading = field_at(guess, machine->heading);
    if (vec2_dot(travel, vec2_from_angle(*heading)) < 0.7 * vec2_length(travel))
        *heading = heading_near(vec2_angle(travel), *heading);
}

static physim_status fit_track(const controls *machine, track_call call, search_request request)
{
    const uint32_t seen_in_a_track = PHYSIM_LAUNCHER_CONSTANT_BALL_DRAG |
                                     PHYSIM_LAUNCHER_CONSTANT_BALL_LIFT |
                                     PHYSIM_LAUNCHER_CONSTANT_BEARING_FRICTION;
    physim_error *error = request.error;
    track_fit fit = {.common = {.machine = machine, .rig = call.rig}, .call = call};
    launch_fit *common = &fit.common;
    TRY(phy_launcher_setting_read(machine, call.rig, call.input, STRUCT_MAX_SIZE,
                                  &common->guess.setting, error));
    TRY(phy_track_check(call.points, call.count, 1, 1, error));
    if (call.calibration)
        TRY(check_output(call.calibration, call.calibration_size, "calibration", error));
    TRY(phy_launcher_fit_begin(common, call.options, request));
    choose_fields(common);
    if (call.calibration)
        phy_launcher_fit_choose_constants(common, common->options.constants & seen_in_a_track);
    if (common->space.dimension == 0)
        return FAIL(error, PHYSIM_INVALID, "options.vary",
                    "is %u; it must name a field that a %s has", (unsigned)common->options.vary,
                    machine->kind->schema->name);
    face_the_track(&fit);

    size_t seen = 0;
    for (size_t i = 0; i < call.count; i++)
        seen += track_is_seen(&call.points[i]);
    physim_status status = phy_launcher_fit_solve(
        common, space_problem(&common->space, evaluate, &fit, 3 * call.count), seen);
    if (!search_has_answer(status))
        return status;
    phy_launcher_calibrate_setting(common, &common->guess.constants, &common->guess.setting);
    phy_launcher_setting_write(machine, &common->guess.setting, call.input);
    if (call.calibration)
        output_write(call.calibration, call.calibration_size, &common->guess.constants,
                     sizeof common->guess.constants);
    return status;
}

physim_status physim_launcher_fit(const physim_launcher_rig *rig, physim_launcher_swing *swing,
                                  const physim_track_point *points, size_t count,
                                  const physim_launcher_fit_options *options,
                                  physim_search_report *report, size_t report_size,
                                  const physim_runner *runner, physim_error *error)
{
    track_call call = {rig, swing, NULL, 0, points, count, options};
    return fit_track(&phy_launcher_swing_controls, call,
                     request_of(report, report_size, runner, error));
}

physim_status physim_launcher_fit_toss(const physim_launcher_rig *rig, physim_launcher_toss *toss,
                                       physim_launcher_calibration *calibration,
                                       size_t calibration_size, const physim_track_point *points,
                                       size_t count, const physim_launcher_fit_options *options,
                                       physim_search_report *report, size_t report_size,
                                       const physim_runner *runner, physim_error *error)
{
    track_call call = {rig, toss, calibration, calibration_size, points, count, options};
    return fit_track(&phy_launcher_toss_controls, call,
                     request_of(report, report_size, runner, error));
}

physim_status physim_launcher_fit_flywheel(const physim_launcher_rig *rig,
                                           physim_launcher_flywheel *flywheel,
                                           physim_launcher_calibration *calibration,
                                           size_t calibration_size,
                                           const physim_track_point *points, size_t count,
                                           const physim_launcher_fit_options *options,
                                           physim_search_report *report, size_t report_size,
                                           const physim_runner *runner, physim_error *error)
{
    track_call call = {rig, flywheel, calibration, calibration_size, points, count, options};
    return fit_track(&phy_launcher_flywheel_controls, call,
                     request_of(report, report_size, runner, error));
}

physim_status physim_launcher_fit_trebuchet(const physim_launcher_rig *rig,
                                            physim_launcher_trebuchet *trebuchet,
                                            physim_launcher_calibration *calibration,
                                            size_t calibration_size,
                                            const physim_track_point *points, size_t count,
                                            const physim_launcher_fit_options *options,
                                            physim_search_report *report, size_t report_size,
                                            const physim_runner *runner, physim_error *error)
{
    track_call call = {rig, trebuchet, calibration, calibration_size, points, count, options};
    return fit_track(&phy_launcher_trebuchet_controls, call,
                     request_of(report, report_size, runner, error));
}
