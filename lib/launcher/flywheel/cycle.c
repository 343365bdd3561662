/*
 * A flywheel's cycle of spin-up, shot and recovery: its state at any time, and its report. A launch
 * keeps nothing of the wheel, whose few steps are taken again when they are wanted.
 */
#include "core/maths/quat.h"
#include "launcher/flywheel/flywheel.h"
#include "launcher/flywheel/wheel_step.h"
#include "launcher/launch/launch.h"

typedef struct cycle {
    launch_row row;
    wheel_model wheel;
    wheel_state state;
    physim_launcher_flywheel_report *report; /* to add each step to, or null */
    double peak_torque;
} cycle;

/* Returns whether the wheel can reach its speed. The state is that of the feed. */
static bool begin_cycle(cycle *run, const physim_launcher_rig *rig, const void *flywheel)
{
    *run = (cycle){.row = {rig, flywheel, NULL}};
    wheel_model_set(&run->wheel, &run->row);
    run->state = wheel_at_feed(&run->wheel);
    return run->wheel.set_speed <= wheel_top_speed(&run->wheel);
}

double phy_launcher_flywheel_top_speed(const physim_launcher_rig *rig,
                                       const physim_launcher_flywheel *flywheel)
{
    cycle run;
    begin_cycle(&run, rig, flywheel);
    return wheel_top_speed(&run.wheel);
}

/* Adds the moment `at` in a step to the peaks, and its powers as if they lasted `duration`. */
static void report_moment(cycle *run, const wheel_step *step, shaft_kind kind, double at,
                          double duration)
{
    physim_launcher_flywheel_report *report = run->report;
    double speed = shaft_speed(&step->series, kind, at);
    double torque = piece_torque(&step->piece, speed);
    motor_draw draw = motor_draw_at(&run->wheel.motor, torque, speed, step->is_flat_out);
    run->peak_torque = lane_max(torque, run->peak_torque);
    report->peak_current = lane_max(draw.current, report->peak_current);
    report->peak_supply = lane_max(draw.supply_current, report->peak_supply);
    report->shot_voltage = lane_min(draw.voltage, report->shot_voltage);
    report->input += draw.power * duration;
    report->drive_loss += (draw.power - torque * speed) * duration;
    report->bearing_loss += run->wheel.bearing_friction * speed * duration;
}

/* Within a step the currents only rise or only fall, so their peaks are at its ends. */
static void report_step(cycle *run, const wheel_step *step, shaft_kind kind)
{
    double half = 0.5 * step->end;
    report_moment(run, step, kind, 0.0, 0.0);
    report_moment(run, step, kind, step->end, 0.0);
    for (int i = 0; i < 2 * gauss_12.pairs; i++)
        report_moment(run, step, kind, half * (1.0 + gauss_node(&gauss_12, i)),
                      half * step->series.unit * gauss_12.weights[i / 2]);
    run->report->speed_drop =
        lane_max(run->wheel.set_speed - run->state.speed, run->report->speed_drop);
}

/* Steps to a time, or until the ball leaves, or with no ball until the wheel is up to speed. */
static void run_until(cycle *run, double time)
{
    wheel_state *state = &run->state;
    bool has_ball = state->has_ball;
    shaft_kind kind = wheel_kind(has_ball);
    for (int steps = 0; steps < PHYSIM_LAUNCHER_MAX_STEPS && state->time < time; steps++) {
        if (has_ball ? !state->has_ball : state->speed >= run->wheel.set_speed)
            return;
        wheel_step step;
        wheel_plan(&step, kind, &run->wheel, state, time);
        *state = wheel_advance(&step, kind, &run->wheel, *state, true);
        if (run->report)
            report_step(run, &step, kind);
    }
}

/* The spin-up of a cycle that has just begun, up to a time that counts from rest. */
static cycle spun_up(cycle run, double time)
{
    run.wheel.reaction_time = 0.0;
    run.state = (wheel_state){0};
    run_until(&run, time);
    return run;
}

/* Takes a cycle from the feed to a time, which is clamped, and gives the angle at time zero. */
static double run_to(cycle *run, const physim_launcher_launch *launch, double time)
{
    if (time < 0.0) {
        wheel_state end = spun_up(*run, INFINITY).state;
        *run = spun_up(*run, lane_max(end.time + time, 0.0));
        run->state.time -= end.time;
        run->wheel.reaction_time = -INFINITY;
        return end.angle;
    }
    wheel_state *state = &run->state;
    run_until(run, launch->has_flight && time >= launch->summary.swing_time
                       ? launch->input.flywheel.time_limit
                       : lane_min(time, launch->summary.swing_time));
    if (!state->has_ball) {
        run_until(run, time);
        double steady = lane_max(lane_min(time, launch->summary.duration) - state->time, 0.0);
        state->time += steady;
        state->angle += steady * state->speed;
    }
    return 0.0;
}

/* The first wheel's axle (`side` -1) or the second's (1). */
static vec3 axle_of(const cycle *run, double side)
{
    const wheel_model *wheel = &run->wheel;
    wheel_mount mount = wheel_mount_of(&run->row);
    vec2 along = vec2_from_angle(mount.elevation);
    vec2 nip = vec2_scale(wheel->has_hood ? 0.0 : -0.5 * wheel->length, along);
    return mount_point(&mount, run->state.time,
                       vec2_add_scaled(nip, side * wheel->orbit, vec2_left(along)));
}

static void read_state(const physim_launcher_launch *launch, double time, void *place)
{
    physim_launcher_flywheel_state *state = place;
    *state = (physim_launcher_flywheel_state){0};
    cycle run;
    if (begin_cycle(&run, &launch->rig, &launch->input)) {
        double first_angle = run_to(&run, launch, time);
        wheel_step step;
        wheel_plan(&step, wheel_kind(true), &run.wheel, &run.state, INFINITY);
        state->wheel_angle = run.state.angle - first_angle;
        state->wheel_speed = run.state.speed;
        state->slip = run.state.has_ball ? run.state.lead_slip : 0.0;
        state->torque = piece_torque(&step.piece, run.state.speed);
        motor_draw draw =
            motor_draw_at(&run.wheel.motor, state->torque, run.state.speed, step.is_flat_out);
        state->current = draw.current;
        state->supply_current = draw.supply_current;
        state->voltage = draw.voltage;
    }
    state->axle = axle_of(&run, -1.0);
    state->top_axle = run.wheel.has_hood ? state->axle : axle_of(&run, 1.0);
}

static const state_reader wheel_reader = {&phy_launcher_flywheel,
                                          sizeof(physim_launcher_flywheel_state), read_state};

physim_status physim_launcher_sample_flywheel(const physim_launcher_launch *launch, double time,
                                              physim_launcher_flywheel_state *state, size_t size,
                                              physim_error *error)
{
    return phy_launcher_sample(launch, &wheel_reader, time, state, size, error);
}

physim_status physim_launcher_sample_many_flywheel(const physim_launcher_launch *launch,
                                                   const double *times, size_t count,
                                                   physim_launcher_flywheel_state *states,
                                                   size_t stride, physim_error *error)
{
    return phy_launcher_sample_many(launch, &wheel_reader, times, count, states, stride, error);
}

/* m of backspin that the ball's surface has turned by. */
static double turn_of(const cycle *run)
{
    return ball_spin_of(&run->wheel, run->state.angle, run->state.lead_slid, run->state.other_slid);
}

/* The ball's axes are the world's as it leaves. */
void phy_launcher_sample_fed_ball(const physim_launcher_launch *launch, double time,
                                  bool holds_ball, physim_launcher_state *state)
{
    if (!holds_ball)
        return;
    cycle run;
    begin_cycle(&run, &launch->rig, &launch->input);
    cycle at_exit = run;
    run_to(&at_exit, launch, launch->summary.swing_time);
    run_until(&run, time);
    double radius = launch->rig.def.ball_radius;
    wheel_mount mount = wheel_mount_of(&run.row);
    ball_motion ball = wheel_carry(&run.wheel, &mount, &run.state, radius);
    double turn_left = turn_of(&at_exit) / radius - turn_of(&run) / radius;
    state->pose =
        (physim_pose){ball.position, ball.velocity, ball.spin,
                      quat_from_axis_angle(vec3_from_xy(vec2_left(mount.forward), 0.0), turn_left)};
}

/* Fills in a zeroed report, and returns the motors' peak torque. */
static double report_cycle(const physim_launcher_launch *launch,
                           physim_launcher_flywheel_report *report)
{
    cycle run;
    const wheel_model *wheel = &run.wheel;
    const wheel_state *state = &run.state;
    bool is_fed = begin_cycle(&run, &launch->rig, &launch->input);
    report->top_speed = wheel_top_speed(wheel);
    if (!is_fed)
        return 0.0;
    run.report = report;
    report->shot_voltage = INFINITY;
    cycle spin_up = spun_up(run, INFINITY);
    report->spin_up_time = spin_up.state.time;
    report->lowest_voltage = report->shot_voltage;
    report->shot_voltage = INFINITY;
    report->shot_input = -report->input;
    report->speed_drop = 0.0;

    run_until(&run, launch->input.flywheel.time_limit);
    double spin = ball_spin_of(wheel, state->speed, state->lead_slip, state->other_slip);
    report->gripped = state->lead_slip <= 0.0;
    report->contact_time = state->time;
    report->surface_speed = launch->input.flywheel.wheel_radius * wheel->set_speed;
    report->exit_speed = ball_speed_of(wheel, state);
    report->backspin = spin / launch->rig.def.ball_radius;
    report->squeeze_force = wheel->squeeze;
    report->slip_loss = wheel->friction * (state->lead_slid + state->other_slid);
    report->ball_kinetic =
        0.5 * wheel->ball_mass * (square(report->exit_speed) + wheel->ball_inertia * square(spin));

    run.state.has_ball = false;
    run_until(&run, INFINITY);
    report->recovery_time = state->time - report->contact_time;
    report->wheel_kinetic = 0.5 * wheel->inertia * square(state->speed);
    report->shot_input += report->input;
    report->lowest_voltage = lane_min(report->shot_voltage, report->lowest_voltage);
    return lane_max(spin_up.peak_torque, run.peak_torque);
}

physim_status physim_launcher_get_flywheel_report(const physim_launcher_launch *launch,
                                                  physim_launcher_flywheel_report *report,
                                                  size_t size, physim_error *error)
{
    TRY(check_filled(launch, &phy_launcher_flywheel, error));
    TRY(check_output(report, size, "report", error));
    physim_launcher_flywheel_report found = {0};
    report_cycle(launch, &found);
    output_write(report, size, &found, sizeof found);
    return PHYSIM_OK;
}

void phy_launcher_find_flywheel_loads(const physim_launcher_launch *launch,
                                      physim_launcher_loads *loads)
{
    physim_launcher_flywheel_report report = {0};
    loads->peak_torque = report_cycle(launch, &report);
    loads->peak_current = report.peak_current;
    loads->lowest_voltage = report.lowest_voltage;
    loads->peak_hold_force = report.squeeze_force;
}

void phy_launcher_account_flywheel(const physim_launcher_launch *launch,
                                   physim_launcher_energy *energy)
{
    physim_launcher_flywheel_report report = {0};
    report_cycle(launch, &report);
    energy->input = report.input;
    energy->drive_loss = report.drive_loss + report.slip_loss;
    energy->bearing_loss = report.bearing_loss;
    energy->arm_kinetic = report.wheel_kinetic;
    energy->ball_kinetic = report.ball_kinetic;
}
