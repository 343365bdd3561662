/* Prints the seconds that one call takes, for each of many rounds. */
#include "common/program.h"

#include <physim/launcher.h>
#include <stdio.h>

#define TIME(operation, call)                                        \
    for (int round = 0; round < 50; round++) {                       \
        int64_t start = nanoseconds_now();                           \
        for (int i = 0; i < 2000; i++)                               \
            call;                                                    \
        printf("C,%s,%g\n", operation, seconds_since(start) / 2000); \
    }

int main(void)
{
    physim_error error;
    physim_launcher_rig_def def;
    physim_launcher_rig *rig;
    physim_launcher_launch *launch;
    physim_launcher_swing swing;
    physim_launcher_state state;
    physim_launcher_rig_def_init(&def, sizeof def);
    physim_launcher_swing_init(&swing, sizeof swing);
    require(physim_launcher_rig_create(&rig, &def, NULL, 0, NULL, &error), &error);
    require(physim_launcher_launch_create(&launch, NULL, &error), &error);

    TIME("empty call", physim_launcher_model_version())
    TIME("launcher simulate",
         require(physim_launcher_simulate(launch, rig, &swing, &error), &error))
    TIME("launcher sample",
         require(physim_launcher_sample(launch, 0.3, &state, sizeof state, &error), &error))

    physim_launcher_launch_destroy(launch);
    physim_launcher_rig_destroy(rig);
    return 0;
}
