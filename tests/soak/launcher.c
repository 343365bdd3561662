/* soak_launcher COUNT [FIRST_SEED]: random launches, each checked for what must always hold. */
#include "core/maths/vec.h"
#include "launcher/scenes.h"
#include "launcher/soak.h"

static struct {
    unsigned long long outcomes[PHYSIM_LAUNCHER_OUTCOME_UNFINISHED + 1];
    unsigned long long refused;
    double swing_imbalance, flight_imbalance;
} totals;

static void check_motion(const scene *given, const physim_launcher_launch *launch,
                         const physim_launcher_summary *summary)
{
    double lowest = fmin(given->swing.landing_height, 0.0) + given->def.ball_radius;
    physim_launcher_state state;
    for (int i = 0; i <= 8; i++) {
        physim_launcher_sample(launch, summary->duration * square(i / 8.0), &state, sizeof state,
                               NULL);
        expect(is_finite_from(&state, 8, sizeof state), "every state is finite");
        expect(state.pose.position.z > lowest - 1e-6, "the ball stays above the floor");
    }
    expect(vec3_length(vec3_sub(state.pose.position, summary->position)) == 0.0,
           "playback ends on the summary");

    physim_launcher_event events[32];
    size_t count;
    physim_launcher_get_events(launch, events, sizeof *events, LENGTH(events), &count, NULL);
    expect(count == summary->event_count, "the summary counts the events");
    for (size_t i = 1; i < count && i < LENGTH(events); i++)
        expect(events[i - 1].time <= events[i].time && events[i].time <= summary->duration,
               "the events are in order");
}

static void check_energy(const scene *given, const physim_launcher_launch *launch)
{
    physim_launcher_energy energy;
    physim_launcher_loads loads;
    physim_launcher_get_energy(launch, &energy, sizeof energy, NULL);
    physim_launcher_get_loads(launch, &loads, sizeof loads, NULL);
    expect(is_finite_from(&energy, 8, sizeof energy) && is_finite_from(&loads, 8, sizeof loads),
           "the reports are finite");
    totals.swing_imbalance = fmax(totals.swing_imbalance, swing_imbalance(given, &energy));
    totals.flight_imbalance = fmax(totals.flight_imbalance, flight_imbalance(&energy));
    expect(totals.swing_imbalance <= 1e-6, "the swing's account closes");
    expect(totals.flight_imbalance <= 1e-6, "the flight's account closes");
    bool still_air = vec3_length(given->swing.wind) == 0.0;
    expect(energy.drive_loss > -1e-9 && (!still_air || energy.flight_air_loss > -1e-9),
           "no loss is a gain");
}

static void soak(physim_launcher_launch *launch)
{
    random_stream random = random_open(soak_seed, 0);
    scene given = wild_scene(&random);
    physim_error error;
    physim_launcher_rig *rig;
    require(scene_create_rig(&rig, &given, NULL, &error), &error);
    physim_status status = physim_launcher_simulate(launch, rig, &given.swing, &error);
    physim_launcher_rig_destroy(rig);
    if (status == PHYSIM_INVALID) {
        expect(strcmp(error.field, "swing.start_angle") == 0, "the swing is valid");
        totals.refused++;
        return;
    }
    physim_launcher_summary summary;
    require(physim_launcher_get_summary(launch, &summary, sizeof summary, &error), &error);
    expect(is_finite_from(&summary, 16, sizeof summary), "the summary is finite");
    totals.outcomes[summary.outcome]++;
    check_motion(&given, launch, &summary);
    check_energy(&given, launch);
}

int main(int argc, char **argv)
{
    unsigned long long count = soak_scenes(argc, argv, soak);
    printf("launcher: %llu scenes, %llu starting below the floor; by outcome:", count,
           totals.refused);
    for (size_t i = 0; i < LENGTH(totals.outcomes); i++)
        printf(" %llu", totals.outcomes[i]);
    printf("; worst imbalance %.2g in the swing, %.2g in flight\n", totals.swing_imbalance,
           totals.flight_imbalance);
    return 0;
}
