/* A program from outside the project: it links all three modules, and checks one known answer. */
#include <physim/physim.h>
#include <stdio.h>

int main(void)
{
    physim_launcher_rig_def def;
    physim_launcher_rig *rig = NULL;
    physim_launcher_swing swing;
    physim_launcher_summary summary;
    physim_launcher_rig_def_init(&def, sizeof def);
    physim_launcher_swing_init(&swing, sizeof swing);

    physim_error error;
    physim_pool *pool = NULL;
    if (physim_pool_create(&pool, 2, NULL, &error) != PHYSIM_OK ||
        physim_launcher_rig_create(&rig, &def, NULL, 0, NULL, &error) != PHYSIM_OK ||
        physim_launcher_batch(rig, &swing, sizeof swing, 1, &summary, sizeof summary, NULL,
                              &error) != PHYSIM_OK) {
        puts(error.message);
        return 1;
    }
    physim_launcher_rig_destroy(rig);
    physim_pool_destroy(pool);

    int linked = physim_billiards_model_version() > 0 && physim_discgolf_model_version() > 0;
    return linked && summary.range > 1.46303 && summary.range < 1.46304 ? 0 : 1;
}
