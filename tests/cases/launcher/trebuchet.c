/* `./dev cases trebuchet`: a point ball, with no air or friction. */
#include "rows.h"

/* A ball's centre stays a radius above the ground, so the machine is raised by as much. */
static void read_design(const csv *table, size_t row, physim_launcher_rig_def *def,
                        physim_launcher_trebuchet *design)
{
    physim_launcher_rig_def_init(def, sizeof *def);
    def->ball_mass = csv_number(table, row, "ball_mass");
    def->air_density = 0.0;

    physim_launcher_trebuchet_init(design, sizeof *design);
    design->long_arm = csv_number(table, row, "long_arm");
    design->short_arm = csv_number(table, row, "short_arm");
    design->arm_mass = csv_number(table, row, "arm_mass");
    design->pivot_height = csv_number(table, row, "pivot_height") + def->ball_radius;
    design->hanger = csv_number(table, row, "hanger");
    design->counterweight = csv_number(table, row, "counterweight");
    design->sling = csv_number(table, row, "sling");
    design->start_angle = csv_number(table, row, "start_angle");
    design->release_angle = csv_number(table, row, "release_sling_angle");
}

static void shoot_together(void *context, size_t count)
{
    const cases *all = context;
    physim_error error;
    physim_launcher_rig **rigs = allocate(count, sizeof(physim_launcher_rig *));
    int64_t start = nanoseconds_now();
    for (size_t row = 0; row < count; row++)
        require(physim_launcher_rig_create(&rigs[row], &all->defs[row], NULL, 0, NULL, &error),
                &error);
    require(physim_launcher_batch_trebuchet_mixed(
                (const physim_launcher_rig *const *)rigs, all->designs, sizeof *all->designs, count,
                all->summaries, sizeof *all->summaries, NULL, &error),
            &error);
    for (size_t row = 0; row < count; row++)
        physim_launcher_rig_destroy(rigs[row]);
    double seconds = seconds_since(start);
    for (size_t row = 0; row < count; row++)
        all->seconds[row] = seconds / (double)count;
    free((void *)rigs);
}

int main(int argc, char **argv)
{
    csv *table = csv_read("-", "long_arm");
    size_t count = csv_rows(table);
    cases all = {allocate(count, sizeof *all.defs), NULL, allocate(count, sizeof *all.designs),
                 allocate(count, sizeof *all.summaries), allocate(count, sizeof *all.seconds)};
    for (size_t row = 0; row < count; row++)
        read_design(table, row, &all.defs[row], &all.designs[row]);
    answer_warmed_up(has_flag(argc, argv, "--batch") ? shoot_together : simulate_singly, &all,
                     count);

    puts("release_time,release_speed,x,seconds");
    for (size_t row = 0; row < count; row++) {
        const physim_launcher_summary *summary = &all.summaries[row];
        printf("%.17g,%.17g,%.17g,%.17g\n", summary->swing_time, summary->launch_speed,
               summary->landing.x, all.seconds[row]);
    }
    free_cases(&all);
    csv_free(table);
    return 0;
}
