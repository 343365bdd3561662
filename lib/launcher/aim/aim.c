/* An aim's arguments and its answer. */
#include "launcher/aim/aim.h"

/* µs of trials that the default budget buys. The rest of a 16 ms frame is for that guess's error.
 */
#define FRAME_COST 13000.0

uint32_t physim_launcher_search_version(void)
{
    return 2;
}

physim_status phy_launcher_aim_read(aim_search *aim, const controls *machine,
                                    const physim_launcher_rig *rig, const void *input,
                                    const physim_launcher_target *target, physim_error *error)
{
    aim->machine = machine;
    aim->rig = rig;
    TRY(phy_launcher_setting_read(machine, rig, input, STRUCT_MAX_SIZE, &aim->given, error));
    return phy_launcher_target_read(target, &aim->target, error);
}

physim_status phy_launcher_axis_open(aim_axis *axis, const aim_search *aim, uint32_t bit,
                                     interval wanted, const char *const names[2],
                                     physim_error *error)
{
    const controls *machine = aim->machine;
    const free_field *field = phy_launcher_control(machine, bit);
    bool natural = wanted.low == 0.0 && wanted.high == 0.0;
    interval limits = phy_launcher_control_range(machine, aim->rig, &aim->given, field, natural);
    bool is_start = bit == PHYSIM_LAUNCHER_VARY_START_ANGLE;
    bool starts_behind = machine->kind != &phy_launcher_arm ||
                         aim->given.input.swing.start_angle < aim->given.input.swing.release_angle;
    *axis = (aim_axis){
        .offset = field->offset,
        .range = limits,
        .is_angle = is_start || bit == PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE,
        .is_limited = !natural,
        .sense = is_start && starts_behind ? -1.0 : 1.0,
    };
    if (natural) {
        axis->logarithmic =
            !axis->is_angle && limits.low > 0.0 && bit != PHYSIM_LAUNCHER_VARY_SLING;
        return PHYSIM_OK;
    }
    intersect(&axis->range, wanted.low, wanted.high);
    const char *unit = schema_find(phy_launcher_setting_schema(machine), field->offset)->unit;
    TRY(check_range(wanted.low, -1e9, limits.high, names[0], unit, error));
    return check_range(wanted.high, lane_max(limits.low, wanted.low), 1e9, names[1], unit, error);
}

static physim_status check_varied(const aim_search *aim, uint32_t other, physim_error *error)
{
    const uint32_t only_in_fits = PHYSIM_LAUNCHER_VARY_POSITION | PHYSIM_LAUNCHER_VARY_SPIN;
    unsigned vary = aim->target.vary;
    if (vary == PHYSIM_LAUNCHER_VARY_HEADING ||
        (other != 0 && (other & only_in_fits || !phy_launcher_control(aim->machine, other))))
        return FAIL(error, PHYSIM_INVALID, "target.vary",
                    "is %u; it must name the release angle, one other field that a %s is aimed by, "
                    "or both, with or without the heading",
                    vary, aim->machine->kind->schema->name);
    if (other & (PHYSIM_LAUNCHER_VARY_TORQUE | PHYSIM_LAUNCHER_VARY_MAX_SPEED) &&
        aim->rig->def.drive != PHYSIM_LAUNCHER_DRIVE_IDEAL)
        return FAIL(error, PHYSIM_INVALID, "target.vary",
                    "is %u; it must name the throttle or an angle, as the drive is not ideal",
                    vary);
    return PHYSIM_OK;
}

/* The longest throw keeps the target's height and its limits, and counts from the launcher. */
static void aim_outward(aim_search *aim)
{
    physim_launcher_target *target = &aim->target;
    aim->steers = false;
    target->position = vec3_from_xy(aim_origin(aim), target->position.z);
    target->velocity = (vec2){0};
    target->climb = 0.0;
    target->hoop = (physim_launcher_hoop){0};
}

physim_status phy_launcher_aim_begin(aim_search *aim, search_request request)
{
    static const char *const names[] = {"target.lowest", "target.highest"};
    const uint32_t angle = PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE;
    const physim_launcher_target *target = &aim->target;
    uint32_t other = target->vary & ~(angle | PHYSIM_LAUNCHER_VARY_HEADING);
    TRY(check_varied(aim, other, request.error));
    aim->varies_speed = other != 0;
    aim->varies_angle = target->vary & angle || target->goal == PHYSIM_LAUNCHER_GOAL_FORGIVING;
    aim->steers = target->vary & PHYSIM_LAUNCHER_VARY_HEADING;
    interval wanted = {target->lowest, target->highest};
    if (other)
        TRY(phy_launcher_axis_open(&aim->speed, aim, other, wanted, names, request.error));
    TRY(phy_launcher_axis_open(&aim->angle, aim, angle, other ? (interval){0} : wanted, names,
                               request.error));
    if (target->goal == PHYSIM_LAUNCHER_GOAL_LONGEST)
        aim_outward(aim);

    request.budget = target->budget;
    request.budget_field = "target.budget";
    request.allocator = &aim->rig->allocator;
    TRY(phy_search_begin(&aim->job, request));
    aim->status = PHYSIM_OK;
    aim->cost = 0.0;
    aim->most_cost = FRAME_COST * lane_max((double)target->budget / DEFAULT_BUDGET, 1.0);
    aim->scoring = SCORE_HITS;
    aim->launch = NULL;
    return needs_path(target)
               ? physim_launcher_launch_create(&aim->launch, request.allocator, request.error)
               : PHYSIM_OK;
}

physim_status phy_launcher_aim_end(aim_search *aim, double residual)
{
    physim_launcher_launch_destroy(aim->launch);
    return phy_search_end(&aim->job, aim->status, residual);
}

setting phy_launcher_aim_guess(aim_search *aim)
{
    setting guess = aim->given;
    phy_launcher_prepare_for_target(aim->machine, aim->rig, &aim->target, &guess);
    /* Only the first touch matters, and any number of bounces gives it the bits that one does. */
    guess.polar.bounces = aim->given.polar.bounces > 0 && is_met_at_landing(&aim->target);
    aim->nearest = (aim_trial){.setting = guess, .miss = 1e100};
    aim->blocked.arrives = false;
    aim->unaligned_trials = 0;
    aim->is_thorough = true;

    double *heading = heading_in(aim, &guess);
    aim->first_heading = *heading;
    if (aim->steers)
        *heading = heading_near(
            vec2_angle(vec2_sub(vec3_xy(aim->target.position), aim_origin(aim))), *heading);
    return guess;
}

void phy_launcher_aim_write(const aim_search *aim, const setting *answer, double time, void *input)
{
    const controls *machine = aim->machine;
    const physim_launcher_target *target = &aim->target;
    setting written = aim->given;
    const size_t offsets[] = {machine->angle, machine->heading,
                              aim->varies_speed ? aim->speed.offset : machine->angle};
    for (size_t i = 0; i < COUNT_OF(offsets); i++)
        *field_at(&written, offsets[i]) = field_value(answer, offsets[i]);

    double *level = field_at(&written, machine->landing_height);
    double height = target->position.z + target->climb * time;
    const physim_launcher_hoop *hoop = &target->hoop;
    if (has_hoop(target))
        height -= 0.5 * (hoop->diameter + hoop->length) * fabs(math_sin(hoop->tilt)) + hoop->rim +
                  2.0 * aim->rig->def.ball_radius;
    *level = lane_clamp(is_passed_through(target) ? lane_min(*level, height) : height, -1e4, 1e4);
    phy_launcher_setting_write(machine, &written, input);
}

static physim_status aim_at(const controls *machine, const physim_launcher_rig *rig, void *input,
                            const physim_launcher_target *target, search_request request)
{
    aim_search aim;
    TRY(phy_launcher_aim_read(&aim, machine, rig, input, target, request.error));
    TRY(phy_launcher_aim_begin(&aim, request));
    aim_trial answer;
    if (!phy_launcher_meet_goal(&aim, &answer) && aim.status == PHYSIM_OK)
        aim.status = phy_launcher_fail_unreachable(&aim, &answer, request.error);
    if (search_has_answer(aim.status))
        phy_launcher_aim_write(&aim, &answer.setting, answer.release_time + answer.flight_time,
                               input);
    return phy_launcher_aim_end(&aim, answer.miss);
}

physim_status physim_launcher_aim(const physim_launcher_rig *rig, physim_launcher_swing *swing,
                                  const physim_launcher_target *target,
                                  physim_search_report *report, size_t report_size,
                                  const physim_runner *runner, physim_error *error)
{
    return aim_at(&phy_launcher_swing_controls, rig, swing, target,
                  request_of(report, report_size, runner, error));
}

physim_status physim_launcher_aim_toss(const physim_launcher_rig *rig, physim_launcher_toss *toss,
                                       const physim_launcher_target *target,
                                       physim_search_report *report, size_t report_size,
                                       const physim_runner *runner, physim_error *error)
{
    return aim_at(&phy_launcher_toss_controls, rig, toss, target,
                  request_of(report, report_size, runner, error));
}

physim_status physim_launcher_aim_flywheel(const physim_launcher_rig *rig,
                                           physim_launcher_flywheel *flywheel,
                                           const physim_launcher_target *target,
                                           physim_search_report *report, size_t report_size,
                                           const physim_runner *runner, physim_error *error)
{
    return aim_at(&phy_launcher_flywheel_controls, rig, flywheel, target,
                  request_of(report, report_size, runner, error));
}

physim_status physim_launcher_aim_trebuchet(const physim_launcher_rig *rig,
                                            physim_launcher_trebuchet *trebuchet,
                                            const physim_launcher_target *target,
                                            physim_search_report *report, size_t report_size,
                                            const physim_runner *runner, physim_error *error)
{
    return aim_at(&phy_launcher_trebuchet_controls, rig, trebuchet, target,
                  request_of(report, report_size, runner, error));
}
