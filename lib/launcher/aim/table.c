/*
 * A table is filled by halves. A row between two others is found by a full aim, until the settings
 * prove to lie on a smooth curve; from then on its neighbours all but give it.
 */
#include "launcher/aim/aim.h"
#include "launcher/aim/solvers.h"

/* The arguments that follow the target. */
typedef struct table_call {
    const double *distances;
    size_t count;
    physim_launcher_table_row *rows;
    size_t stride;
    const physim_runner *runner;
    physim_error *error;
} table_call;

typedef struct table_search {
    aim_search aim;
    table_call call;
    const aim_axis *axis; /* of the rows' `setting` */
    vec2 direction;       /* from the launcher to the target */
    vec2 wall;            /* from the target to the wall */
    physim_runner runner;
    size_t done, first_failure;
    physim_status status; /* that row's */
} table_search;

typedef struct table_entry {
    size_t index;
    physim_launcher_table_row row;
    double deficit; /* m by which a row that cannot score misses, or is blocked */
} table_entry;

/* What the rows about a span have shown of the curve across it. */
typedef struct table_trend {
    bool is_smooth;
    bool is_hopeless; /* Its ends fail, by more than their curve could make up. */
    double bend;      /* half the setting's second derivative by distance */
    double slope;     /* of the overshoot along the axis */
} table_trend;

static void place_target(table_search *table, double distance)
{
    aim_search *aim = &table->aim;
    vec2 place = vec2_add_scaled(aim_origin(aim), distance, table->direction);
    aim->target.position = vec3_from_xy(place, aim->target.position.z);
    aim->target.limits.wall_position = vec2_add(place, table->wall);
    aim->job.used = 0;
    aim->cost = 0.0;
}

static void fill_row(table_search *table, aim_trial *trial, physim_launcher_table_row *row)
{
    aim_search *aim = &table->aim;
    row->setting = field_value(&trial->setting, table->axis->offset);
    row->angle = field_value(&trial->setting, aim->angle.offset);
    row->heading = *heading_in(aim, &trial->setting);
    row->flight_time = trial->flight_time;
    row->entry_angle = entry_angle_of(trial->velocity);
}

static void aim_fully(table_search *table, table_entry *entry)
{
    aim_search *aim = &table->aim;
    aim_trial answer;
    physim_error error;
    aim->job.error = &error;
    if (phy_launcher_meet_goal(aim, &answer) && aim->status == PHYSIM_OK) {
        /* The rows about it will pass through the centre, so this one does too, if it can. */
        aim_trial centred = answer;
        double slope = 0.0;
        bool is_off = answer.miss > aim->target.tolerance &&
                      !(phy_launcher_aim_by_secant(aim, table->axis, &centred, &slope) &&
                        trial_hits(aim, &centred));
        fill_row(table, is_off ? &answer : &centred, &entry->row);
    } else if (aim->status == PHYSIM_OK) {
        aim->status = phy_launcher_fail_unreachable(aim, &answer, &error);
        entry->deficit = answer.clearance < 0.0 ? -answer.clearance : answer.miss;
    }
    entry->row.status = aim->status;
    if (aim->status != PHYSIM_OK && entry->index < table->first_failure) {
        table->first_failure = entry->index;
        table->status = aim->status;
        if (table->call.error) {
            *table->call.error = error;
            phy_error_in_row(table->call.error, entry->index);
        }
    }
    aim->status = PHYSIM_OK;
}

static double between(double a, double b, double share)
{
    return a + share * (b - a);
}

static bool aim_between(table_search *table, const physim_launcher_table_row *a,
                        const physim_launcher_table_row *b, table_trend *trend,
                        physim_launcher_table_row *row)
{
    aim_search *aim = &table->aim;
    double share = (row->distance - a->distance) / (b->distance - a->distance);
    double bow = trend->bend * (row->distance - a->distance) * (row->distance - b->distance);
    aim_trial trial;
    trial.setting = phy_launcher_aim_guess(aim);
    *field_at(&trial.setting, aim->angle.offset) = between(a->angle, b->angle, share);
    *field_at(&trial.setting, table->axis->offset) = between(a->setting, b->setting, share) + bow;
    *heading_in(aim, &trial.setting) =
        between(a->heading, heading_near(b->heading, a->heading), share);
    aim->job.error = NULL;
    setting guess = trial.setting;
    bool hits = phy_launcher_aim_by_secant(aim, table->axis, &trial, &trend->slope) &&
                trial_hits(aim, &trial);
    /* The rows about it may well pass off centre too. */
    if (!hits && has_hoop(&aim->target)) {
        trial.setting = guess;
        hits = phy_launcher_try_once(aim, &trial) && phy_launcher_score_latest(aim).margin >= 0.0;
    }
    aim->status = PHYSIM_OK;
    if (hits)
        fill_row(table, &trial, row);
    return hits;
}

static table_entry begin_entry(table_search *table, size_t index)
{
    place_target(table, table->call.distances[index]);
    return (table_entry){.index = index, .row.distance = table->call.distances[index]};
}

static physim_status end_entry(table_search *table, const table_entry *entry)
{
    const size_t rows_between_reports = 16;
    const table_call *call = &table->call;
    output_write_at(call->rows, call->stride, entry->index, &entry->row, sizeof entry->row);
    if (entry->row.status == PHYSIM_OUT_OF_MEMORY)
        return no_room_for_launch(call->error);
    if (table->done++ % rows_between_reports != 0 && entry->row.status == PHYSIM_OK)
        return PHYSIM_OK;
    return phy_runner_report(&table->runner, (double)table->done / (double)call->count,
                             call->error);
}

/* From three rows, for the two spans between them. The longest spans are never trusted. */
static void learn_trend(const table_search *table, const table_entry *first,
                        const table_entry *middle, const table_entry *last, table_trend *trend)
{
    const physim_launcher_table_row *a = &first->row;
    const physim_launcher_table_row *b = &last->row;
    double from_first = middle->row.distance - a->distance;
    double from_last = middle->row.distance - b->distance;
    double share = from_first / (from_first - from_last);
    bool is_trusted = from_first * from_last < 0.0 &&
                      3 * (last->index - first->index) < table->call.count &&
                      a->status == b->status && a->status == middle->row.status;

    /* A jump to another arc would leave the middle about half way off the straight line. */
    double bow = middle->row.setting - between(a->setting, b->setting, share);
    bool varies_both = table->aim.varies_angle && table->aim.varies_speed;
    trend->is_smooth = is_trusted && a->status == PHYSIM_OK &&
                       (varies_both || fabs(bow) <= 0.15 * fabs(b->setting - a->setting));
    trend->bend = trend->is_smooth ? bow / (from_first * from_last) : 0.0;

    double least = lane_min(middle->deficit, lane_min(first->deficit, last->deficit));
    double dip = fabs(middle->deficit - between(first->deficit, last->deficit, share));
    trend->is_hopeless = is_trusted && a->status == PHYSIM_UNREACHABLE && least > 2.5 * dip;
}

/* Fills the rows between two. Halving bounds its depth by the logarithm of the table's length. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static physim_status fill_between(table_search *table, const table_entry *first,
                                  const table_entry *last, table_trend trend)
{
    if (last->index - first->index < 2)
        return PHYSIM_OK;
    const physim_launcher_table_row *a = &first->row;
    const physim_launcher_table_row *b = &last->row;
    table_entry middle = begin_entry(table, (first->index + last->index) / 2);
    double from_first = middle.row.distance - a->distance;
    double from_last = middle.row.distance - b->distance;
    bool is_flanked =
        a->status == PHYSIM_OK && b->status == PHYSIM_OK && from_first * from_last < 0.0;

    if (trend.is_hopeless && from_first * from_last <= 0.0)
        middle.row.status = PHYSIM_UNREACHABLE;
    else if (!(is_flanked && trend.is_smooth && aim_between(table, a, b, &trend, &middle.row)))
        aim_fully(table, &middle);
    TRY(end_entry(table, &middle));

    if (!trend.is_hopeless || from_first * from_last > 0.0)
        learn_trend(table, first, &middle, last, &trend);
    TRY(fill_between(table, first, &middle, trend));
    return fill_between(table, &middle, last, trend);
}

static physim_status fill_table(table_search *table)
{
    table_entry ends[2];
    for (size_t i = 0; i < 2 && i < table->call.count; i++) {
        ends[i] = begin_entry(table, i * (table->call.count - 1));
        aim_fully(table, &ends[i]);
        TRY(end_entry(table, &ends[i]));
    }
    if (table->call.count > 2)
        TRY(fill_between(table, &ends[0], &ends[1], (table_trend){0}));
    return table->status;
}

static physim_status check_table(const table_call *call, uint32_t goal)
{
    if (goal == PHYSIM_LAUNCHER_GOAL_LONGEST)
        return FAIL(call->error, PHYSIM_INVALID, "target.goal",
                    "is %u, the longest throw; a table must have one that hits", (unsigned)goal);
    TRY(check_count(call->count, 0, PHYSIM_LAUNCHER_MAX_TABLE_ROWS, "count", call->error));
    TRY(check_array(call->distances, sizeof(double), call->count, "distances", call->error));
    TRY(check_array(call->rows, call->stride, call->count, "rows", call->error));
    for (size_t i = 0; i < call->count; i++)
        TRY_AT(i, call->error,
               check_range(call->distances[i], 0.0, 1e6, "distances", "m", call->error));
    return PHYSIM_OK;
}

static physim_status make_table(const controls *machine, const physim_launcher_rig *rig,
                                const void *input, const physim_launcher_target *target,
                                table_call call)
{
    table_search table = {.call = call, .first_failure = SIZE_MAX};
    aim_search *aim = &table.aim;
    TRY(phy_launcher_aim_read(aim, machine, rig, input, target, call.error));
    TRY(check_table(&call, aim->target.goal));
    TRY(phy_runner_read(call.runner, &table.runner, call.error));
    TRY(phy_launcher_aim_begin(aim, request_of(NULL, 0, NULL, call.error)));
    vec2 place = vec3_xy(aim->target.position);
    table.axis = aim->varies_speed ? &aim->speed : &aim->angle;
    table.direction = vec2_from_angle(vec2_angle(vec2_sub(place, aim_origin(aim))));
    table.wall = vec2_sub(aim->target.limits.wall_position, place);
    aim->status = fill_table(&table);
    return phy_launcher_aim_end(aim, 0.0);
}

physim_status physim_launcher_make_table(const physim_launcher_rig *rig,
                                         const physim_launcher_swing *swing,
                                         const physim_launcher_target *target,
                                         const double *distances, size_t count,
                                         physim_launcher_table_row *rows, size_t stride,
                                         const physim_runner *runner, physim_error *error)
{
    return make_table(&phy_launcher_swing_controls, rig, swing, target,
                      (table_call){distances, count, rows, stride, runner, error});
}

physim_status physim_launcher_make_table_toss(const physim_launcher_rig *rig,
                                              const physim_launcher_toss *toss,
                                              const physim_launcher_target *target,
                                              const double *distances, size_t count,
                                              physim_launcher_table_row *rows, size_t stride,
                                              const physim_runner *runner, physim_error *error)
{
    return make_table(&phy_launcher_toss_controls, rig, toss, target,
                      (table_call){distances, count, rows, stride, runner, error});
}

physim_status physim_launcher_make_table_flywheel(const physim_launcher_rig *rig,
                                                  const physim_launcher_flywheel *flywheel,
                                                  const physim_launcher_target *target,
                                                  const double *distances, size_t count,
                                                  physim_launcher_table_row *rows, size_t stride,
                                                  const physim_runner *runner, physim_error *error)
{
    return make_table(&phy_launcher_flywheel_controls, rig, flywheel, target,
                      (table_call){distances, count, rows, stride, runner, error});
}

physim_status physim_launcher_make_table_trebuchet(const physim_launcher_rig *rig,
                                                   const physim_launcher_trebuchet *trebuchet,
                                                   const physim_launcher_target *target,
                                                   const double *distances, size_t count,
                                                   physim_launcher_table_row *rows, size_t stride,
                                                   const physim_runner *runner, physim_error *error)
{
    return make_table(&phy_launcher_trebuchet_controls, rig, trebuchet, target,
                      (table_call){distances, count, rows, stride, runner, error});
}
