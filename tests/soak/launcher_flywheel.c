/* soak_launcher_flywheel COUNT [FIRST_SEED]: random shots, each checked for what must always hold.
 */
#include "core/maths/vec.h"
#include "launcher/flywheel_scenes.h"
#include "launcher/soak.h"

static struct {
    unsigned long long fired, gripped;
    double imbalance;
} totals;

static void check_wheel(const physim_launcher_rig_def *def,
                        const physim_launcher_flywheel *flywheel,
                        const physim_launcher_launch *launch,
                        const physim_launcher_flywheel_report *report)
{
    const double slack = 1.0 + 1e-6;
    const double times[] = {-0.5 * report->spin_up_time, 0.5 * report->contact_time,
                            report->contact_time + 0.5 * report->recovery_time, INFINITY};
    for (size_t i = 0; i < LENGTH(times); i++) {
        physim_launcher_flywheel_state state;
        physim_launcher_sample_flywheel(launch, times[i], &state, sizeof state, NULL);
        expect(is_finite_from(&state, 8, sizeof state), "every state is finite");
        expect(state.wheel_speed <= flywheel->wheel_speed * slack, "it never overshoots");
        expect(times[i] < 0.0 ||
                   state.wheel_speed * slack >= flywheel->wheel_speed - report->speed_drop,
               "the drop is the deepest");
        expect(state.current <= report->peak_current * slack, "the current is within its peak");
    }
    expect(def->current_limit == 0.0 || report->peak_current <= def->current_limit * slack,
           "the stator's limit holds");
    expect(flywheel->supply_limit == 0.0 || report->peak_supply <= flywheel->supply_limit * slack,
           "the supply's limit holds");
}

static void soak(physim_launcher_launch *launch)
{
    random_stream random = random_open(soak_seed, 0);
    scene given = shooter_scene(&random);
    physim_launcher_flywheel flywheel = wild_flywheel(&random);
    physim_error error;
    physim_launcher_rig *rig;
    physim_launcher_summary summary;
    physim_launcher_flywheel_report report;
    require(scene_create_rig(&rig, &given, NULL, &error), &error);
    require(physim_launcher_simulate_flywheel(launch, rig, &flywheel, &error), &error);
    physim_launcher_rig_destroy(rig);
    require(physim_launcher_get_summary(launch, &summary, sizeof summary, &error), &error);
    require(physim_launcher_get_flywheel_report(launch, &report, sizeof report, &error), &error);
    expect(is_finite_from(&summary, 16, sizeof summary) &&
               is_finite_from(&report, 8, sizeof report),
           "the summary and the report are finite");
    totals.imbalance = fmax(totals.imbalance, flywheel_imbalance(&report));
    expect(totals.imbalance <= 1e-6, "the account closes");
    if (summary.outcome != PHYSIM_LAUNCHER_OUTCOME_LANDED)
        return;
    totals.fired++;
    totals.gripped += report.gripped;
    double top = flywheel.wheel_count == 2 ? flywheel.top_ratio : 0.0;
    expect(report.exit_speed <= 0.5 * (1.0 + top) * report.surface_speed * (1.0 + 1e-9),
           "the ball is no faster than the mean of its surfaces");
    expect(report.slip_loss >= 0.0 && report.drive_loss >= 0.0, "no loss is a gain");
    check_wheel(&given.def, &flywheel, launch, &report);
}

int main(int argc, char **argv)
{
    unsigned long long count = soak_scenes(argc, argv, soak);
    printf("flywheel: %llu scenes, %llu landed, %llu of them gripped; worst imbalance %.2g\n",
           count, totals.fired, totals.gripped, totals.imbalance);
    return 0;
}
