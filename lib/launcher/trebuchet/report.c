/* A trebuchet's peak loads, its efficiency and its energy account. */
#include "core/search/root.h"
#include "launcher/trebuchet/contacts.h"
#include "launcher/trebuchet/trebuchet.h"

enum {
    SLING_TENSION,
    HINGE_FORCE,
    PIVOT_FORCE,
    PIVOT_THRUST,
    BENDING_MOMENT,
    LOAD_COUNT
};

/* Each peak is a load's least negative so far, with the width of the span that it was seen in. */
typedef struct peak_search {
    const physim_launcher_launch *launch;
    curve_point peaks[LOAD_COUNT];
    double widths[LOAD_COUNT];
    int refined;
} peak_search;

/* When a step of the shot gives way to the next, or to the end. */
static double step_end(const physim_launcher_launch *launch, uint32_t index)
{
    const trebuchet_record *kept = launch->own.data;
    return index + 1 < kept->knot_count ? kept->knots[index + 1].time : launch->summary.swing_time;
}

static void loads_at(const physim_launcher_launch *launch, double time, double *loads)
{
    physim_launcher_trebuchet_state now = phy_launcher_trebuchet_describe(
        launch, time, !launch->has_flight || time <= launch->summary.swing_time);
    loads[SLING_TENSION] = now.sling_tension;
    loads[HINGE_FORCE] = now.hinge_force;
    loads[PIVOT_FORCE] = vec3_length(now.pivot_force);
    loads[PIVOT_THRUST] = vec2_length(vec3_xy(now.pivot_force));
    loads[BENDING_MOMENT] = now.bending_moment;
}

static void note_peaks(peak_search *search, double from, double to)
{
    double loads[LOAD_COUNT];
    loads_at(search->launch, from, loads);
    for (int i = 0; i < LOAD_COUNT; i++) {
        if (-loads[i] < search->peaks[i].value) {
            search->peaks[i] = (curve_point){from, -loads[i]};
            search->widths[i] = to - from;
        }
    }
}

static double negative_load(void *context, double time)
{
    const peak_search *search = context;
    double loads[LOAD_COUNT];
    loads_at(search->launch, time, loads);
    return -loads[search->refined];
}

/*
 * Finds the first `count` of them. After an early release the counterweight has yet to reach the
 * bottom, so the empty machine is followed for as long again as the shot took.
 */
static void find_peaks(const physim_launcher_launch *launch, double *peaks, int count)
{
    const int empty_spans = 40;
    double release = launch->summary.swing_time;
    double span = release / empty_spans;
    peak_search search = {.launch = launch};
    const trebuchet_record *kept = launch->own.data;
    for (uint32_t i = 0; i < kept->knot_count; i++)
        if (step_end(launch, i) > kept->knots[i].time)
            note_peaks(&search, kept->knots[i].time, step_end(launch, i));
    note_peaks(&search, release, release + span);
    for (int i = 1; i <= empty_spans && launch->has_flight && count > SLING_TENSION + 1; i++)
        note_peaks(&search, release + i * span, release + (i + 1) * span);
    for (int i = 0; i < count; i++) {
        curve_point peak = search.peaks[i];
        double reach = lane_max(1.5 * search.widths[i], span);
        double from = lane_max(peak.x - reach, peak.x > release ? release : 0.0);
        double to = lane_min(peak.x + reach, peak.x > release ? 2.0 * release : release);
        search.refined = i;
        peaks[i] = 0.0 - phy_minimum_find(negative_load, &search, from, lane_max(to, peak.x), peak,
                                          3e-3 * reach)
                             .value;
    }
}

void phy_launcher_find_sling_loads(const physim_launcher_launch *launch,
                                   physim_launcher_loads *loads)
{
    find_peaks(launch, &loads->peak_hold_force, SLING_TENSION + 1);
}

physim_status physim_launcher_get_trebuchet_report(const physim_launcher_launch *launch,
                                                   physim_launcher_trebuchet_report *report,
                                                   size_t size, physim_error *error)
{
    TRY(check_filled(launch, &phy_launcher_trebuchet, error));
    TRY(check_output(report, size, "report", error));
    const trebuchet_record *kept = launch->own.data;
    double peaks[LOAD_COUNT];
    find_peaks(launch, peaks, LOAD_COUNT);
    double stored = kept->model.arm_weight * (math_cos(launch->input.trebuchet.start_angle) - 1.0);
    double given = 0.5 * kept->model.ball_mass * square(launch->summary.launch_speed);
    physim_launcher_trebuchet_report found = {
        .snaps = kept->snaps,
        .peak_sling_tension = peaks[SLING_TENSION],
        .peak_hinge_force = peaks[HINGE_FORCE],
        .peak_pivot_force = peaks[PIVOT_FORCE],
        .peak_pivot_thrust = peaks[PIVOT_THRUST],
        .peak_bending_moment = peaks[BENDING_MOMENT],
        .stored_energy = stored,
        .efficiency = launch->has_flight && stored > 0.0 ? given / stored : 0.0,
    };
    output_write(report, size, &found, sizeof found);
    return PHYSIM_OK;
}

static void add_losses(const physim_launcher_launch *launch, double from, double to,
                       physim_launcher_energy *energy)
{
    double half = 0.5 * (to - from);
    for (int i = 0; half > 0.0 && i < 2 * gauss_12.pairs; i++) {
        double duration = half * gauss_12.weights[i / 2];
        trebuchet_moment now =
            phy_launcher_trebuchet_at(launch, from + half * (1.0 + gauss_node(&gauss_12, i)), true);
        vec2 momentum = vec2_scale(now.model.ball_mass, now.state.ball_velocity);
        energy->swing_air_loss -= vec2_dot(now.forces.drag, momentum) * duration;
        energy->bearing_loss += (now.forces.bearing_torque * now.state.arm_speed -
                                 now.forces.sliding_friction * momentum.x) *
                                duration;
    }
}

void phy_launcher_account_trebuchet(const physim_launcher_launch *launch,
                                    physim_launcher_energy *energy)
{
    const trebuchet_record *kept = launch->own.data;
    const trebuchet_model *model = &kept->model;
    const trebuchet_state *last = &kept->last;
    trebuchet_state first = phy_launcher_trebuchet_at(launch, 0.0, true).state;
    double drop = counterweight_position(model, &first).y - counterweight_position(model, last).y;
    energy->input = launch->input.trebuchet.counterweight * model->gravity * drop;
    energy->drive_loss = kept->impact_loss;
    energy->arm_kinetic = machine_kinetic_energy(model, last);
    energy->arm_potential = model->arm_moment * model->gravity * (last->arm.y - first.arm.y);
    energy->ball_kinetic = 0.5 * model->ball_mass * vec2_length_squared(last->ball_velocity);
    energy->ball_potential = model->ball_mass * model->gravity * (last->ball.y - first.ball.y);
    for (uint32_t i = 0; i < kept->knot_count; i++)
        add_losses(launch, kept->knots[i].time, step_end(launch, i), energy);
}
