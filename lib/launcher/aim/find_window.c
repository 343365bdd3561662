/* A window's arguments and its answer. */
#include "launcher/aim/aim.h"
#include "launcher/aim/window.h"

static const schema_field plan_fields[] = {
    UINT_FIELD(physim_launcher_window_plan, rows, 5, PHYSIM_LAUNCHER_MAX_WINDOW_ROWS, 33),
    REAL_FIELD(physim_launcher_window_plan, angle_error, "rad", 1e-6, 1, 0.02),
    REAL_FIELD(physim_launcher_window_plan, speed_error, "", 1e-6, 1, 0.01),
    REAL_FIELD(physim_launcher_window_plan, lowest_angle, "rad", -100, 100, 0),
    REAL_FIELD(physim_launcher_window_plan, highest_angle, "rad", -100, 100, 0),
};
static const schema plan_schema = SCHEMA("plan", physim_launcher_window_plan, plan_fields);

void physim_launcher_window_plan_init(physim_launcher_window_plan *plan, size_t size)
{
    schema_init(&plan_schema, plan, size);
}

/* The arguments that follow the target. */
typedef struct window_call {
    const physim_launcher_window_plan *plan;
    physim_launcher_window *window;
    size_t window_size;
    physim_launcher_window_row *rows;
    size_t capacity;
    size_t *count;
    const physim_runner *runner;
    physim_error *error;
} window_call;

static void write_window(const aim_search *aim, window_trace *trace, const window_call *call)
{
    size_t count = 0;
    for (size_t i = 0; i < trace->count; i++)
        if (trace->rows[i].fastest > trace->rows[i].slowest && count++ < call->capacity)
            call->rows[count - 1] = trace->rows[i];
    if (call->count)
        *call->count = count;
    trace->found.simulations = aim->job.used;
    if (call->window)
        output_write(call->window, call->window_size, &trace->found, sizeof trace->found);
}

static physim_status find_window(const controls *machine, const physim_launcher_rig *rig,
                                 void *input, const physim_launcher_target *target,
                                 window_call call)
{
    static const char *const names[] = {"plan.lowest_angle", "plan.highest_angle"};
    const uint32_t angle = PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE;
    physim_error *error = call.error;
    aim_search aim;
    aim_axis angles;
    physim_launcher_window_plan plan;
    TRY(phy_launcher_aim_read(&aim, machine, rig, input, target, error));
    TRY(schema_read_optional(&plan_schema, call.plan, &plan, error));
    TRY(phy_launcher_axis_open(&angles, &aim, angle,
                               (interval){plan.lowest_angle, plan.highest_angle}, names, error));
    if (call.window)
        TRY(check_output(call.window, call.window_size, "window", error));
    TRY(check_array(call.rows, sizeof *call.rows, call.capacity, "rows", error));
    if (!(aim.target.vary & ~(angle | PHYSIM_LAUNCHER_VARY_HEADING)))
        aim.target.vary |= machine->speed_bit;
    if (aim.target.goal != PHYSIM_LAUNCHER_GOAL_DIRECT)
        aim.target.goal = PHYSIM_LAUNCHER_GOAL_HIT;
    TRY(phy_launcher_aim_begin(&aim, request_of(NULL, 0, call.runner, error)));
    aim.angle = angles;
    aim.most_cost *= 10.0; /* It needs most of its trials, however slow, and is not for a frame. */

    window_trace trace;
    setting guess = phy_launcher_aim_guess(&aim);
    if (phy_launcher_trace_window(&trace, &aim, &plan, &guess)) {
        double time = aim.summary.swing_time + phy_launcher_score_latest(&aim).entry.time;
        phy_launcher_aim_write(&aim, &trace.best, time, input);
    } else {
        trace.count = 0;
        trace.found = (physim_launcher_window){0};
        if (aim.status == PHYSIM_OK)
            aim.status =
                FAIL(error, PHYSIM_UNREACHABLE, "target", "has no speed and angle that score");
    }
    if (search_has_answer(aim.status))
        write_window(&aim, &trace, &call);
    return phy_launcher_aim_end(&aim, 0.0);
}

physim_status
physim_launcher_find_window(const physim_launcher_rig *rig, physim_launcher_swing *swing,
                            const physim_launcher_target *target,
                            const physim_launcher_window_plan *plan, physim_launcher_window *window,
                            size_t window_size, physim_launcher_window_row *rows, size_t capacity,
                            size_t *count, const physim_runner *runner, physim_error *error)
{
    return find_window(
        &phy_launcher_swing_controls, rig, swing, target,
        (window_call){plan, window, window_size, rows, capacity, count, runner, error});
}

physim_status physim_launcher_find_window_toss(
    const physim_launcher_rig *rig, physim_launcher_toss *toss,
    const physim_launcher_target *target, const physim_launcher_window_plan *plan,
    physim_launcher_window *window, size_t window_size, physim_launcher_window_row *rows,
    size_t capacity, size_t *count, const physim_runner *runner, physim_error *error)
{
    return find_window(
        &phy_launcher_toss_controls, rig, toss, target,
        (window_call){plan, window, window_size, rows, capacity, count, runner, error});
}

physim_status physim_launcher_find_window_flywheel(
    const physim_launcher_rig *rig, physim_launcher_flywheel *flywheel,
    const physim_launcher_target *target, const physim_launcher_window_plan *plan,
    physim_launcher_window *window, size_t window_size, physim_launcher_window_row *rows,
    size_t capacity, size_t *count, const physim_runner *runner, physim_error *error)
{
    return find_window(
        &phy_launcher_flywheel_controls, rig, flywheel, target,
        (window_call){plan, window, window_size, rows, capacity, count, runner, error});
}

physim_status physim_launcher_find_window_trebuchet(
    const physim_launcher_rig *rig, physim_launcher_trebuchet *trebuchet,
    const physim_launcher_target *target, const physim_launcher_window_plan *plan,
    physim_launcher_window *window, size_t window_size, physim_launcher_window_row *rows,
    size_t capacity, size_t *count, const physim_runner *runner, physim_error *error)
{
    return find_window(
        &phy_launcher_trebuchet_controls, rig, trebuchet, target,
        (window_call){plan, window, window_size, rows, capacity, count, runner, error});
}
