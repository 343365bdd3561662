/* soak_launcher_trebuchet COUNT [FIRST_SEED]: random trebuchets, checked for what must hold. */
#include "launcher/soak.h"
#include "launcher/trebuchet_scenes.h"

static unsigned long long outcomes[PHYSIM_LAUNCHER_OUTCOME_UNFINISHED + 1];
static uint32_t most_events;

static void soak(physim_launcher_launch *launch)
{
    random_stream random = random_open(soak_seed, 0);
    scene given = default_scene();
    physim_launcher_trebuchet design = wild_trebuchet(&random, &given.def);
    physim_error error;
    physim_launcher_rig *rig;
    require(scene_create_rig(&rig, &given, NULL, &error), &error);
    if (physim_launcher_simulate_trebuchet(launch, rig, &design, &error) != PHYSIM_OK)
        die("seed %llu: %s", soak_seed, error.message);
    physim_launcher_rig_destroy(rig);
    const char *fault = trebuchet_fault(launch, &design, given.def.ball_radius);
    expect(!fault, fault);
    physim_launcher_summary summary;
    require(physim_launcher_get_summary(launch, &summary, sizeof summary, &error), &error);
    outcomes[summary.outcome]++;
    most_events = summary.event_count > most_events ? summary.event_count : most_events;
}

int main(int argc, char **argv)
{
    unsigned long long count = soak_scenes(argc, argv, soak);
    printf("trebuchet: %llu scenes, at most %u events; by outcome:", count, (unsigned)most_events);
    for (size_t i = 0; i < LENGTH(outcomes); i++)
        printf(" %llu", outcomes[i]);
    puts("");
    return 0;
}
