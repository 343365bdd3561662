/* The rigs and swings of the launcher's case files, and the driver that simulates them. */
#ifndef PHYSIM_TESTS_CASES_LAUNCHER_ROWS_H
#define PHYSIM_TESTS_CASES_LAUNCHER_ROWS_H

#include "cases/warm_up.h"
#include "common/csv.h"
#include "common/program.h"

#include <physim/launcher.h>
#include <stdio.h>
#include <stdlib.h>

static inline void read_motor(const csv *table, size_t row, physim_launcher_rig_def *def)
{
    def->drive = PHYSIM_LAUNCHER_DRIVE_MOTOR;
    def->stall_torque = csv_number(table, row, "stall_torque");
    def->stall_current = csv_number(table, row, "stall_current");
    def->free_current = csv_number(table, row, "free_current");
    def->free_speed = csv_number(table, row, "free_speed");
    def->current_limit = csv_number(table, row, "current_limit");
    def->gear_ratio = csv_number(table, row, "gear_ratio");
    def->efficiency = csv_number(table, row, "efficiency");
    def->rotor_inertia = csv_number(table, row, "rotor_inertia");
}

/* A file has either a motor's columns or an ideal drive's, and an aim's has no release angle. */
static inline void read_row(const csv *table, size_t row, physim_launcher_rig_def *def,
                            physim_launcher_swing *swing)
{
    physim_launcher_rig_def_init(def, sizeof *def);
    def->rod_length = csv_number(table, row, "rod_length");
    def->rod_radius = csv_number(table, row, "rod_radius");
    def->rod_density = csv_number(table, row, "rod_density");
    def->overhang = csv_number(table, row, "overhang");
    def->ball_radius = csv_number(table, row, "ball_radius");
    def->ball_mass = csv_number(table, row, "ball_mass");
    def->ball_along = csv_number(table, row, "ball_along");
    def->ball_ahead = csv_number(table, row, "ball_ahead");
    def->pivot_height = csv_number(table, row, "pivot_height");

    physim_launcher_swing_init(swing, sizeof *swing);
    swing->start_angle = csv_number(table, row, "start_angle");
    if (csv_has(table, "release_angle"))
        swing->release_angle = csv_number(table, row, "release_angle");
    if (csv_has(table, "stall_torque")) {
        read_motor(table, row, def);
    } else {
        swing->torque = csv_number(table, row, "torque");
        swing->max_speed = csv_number(table, row, "max_speed");
    }
}

typedef struct cases {
    physim_launcher_rig_def *defs;
    physim_launcher_swing *swings; /* or else */
    physim_launcher_trebuchet *designs;
    physim_launcher_summary *summaries;
    double *seconds;
} cases;

static inline void free_cases(cases *all)
{
    free(all->defs);
    free(all->swings);
    free(all->designs);
    free(all->summaries);
    free(all->seconds);
}

/* Each row has a rig of its own, so making and freeing it is part of the row's time. */
static inline void simulate_singly(void *context, size_t count)
{
    const cases *all = context;
    physim_error error;
    physim_launcher_launch *launch;
    require(physim_launcher_launch_create(&launch, NULL, &error), &error);
    for (size_t row = 0; row < count; row++) {
        physim_launcher_rig *rig;
        int64_t start = nanoseconds_now();
        require(physim_launcher_rig_create(&rig, &all->defs[row], NULL, 0, NULL, &error), &error);
        require(all->swings
                    ? physim_launcher_simulate(launch, rig, &all->swings[row], &error)
                    : physim_launcher_simulate_trebuchet(launch, rig, &all->designs[row], &error),
                &error);
        require(physim_launcher_get_summary(launch, &all->summaries[row], sizeof *all->summaries,
                                            &error),
                &error);
        physim_launcher_rig_destroy(rig);
        all->seconds[row] = seconds_since(start);
    }
    physim_launcher_launch_destroy(launch);
}

static inline void simulate_together(void *context, size_t count)
{
    const cases *all = context;
    physim_error error;
    int64_t start = nanoseconds_now();
    require(physim_launcher_batch_defs(all->defs, sizeof *all->defs, all->swings,
                                       sizeof *all->swings, count, all->summaries,
                                       sizeof *all->summaries, NULL, &error),
            &error);
    double seconds = seconds_since(start);
    for (size_t row = 0; row < count; row++)
        all->seconds[row] = seconds / (double)count;
}

static inline int answer_launches(int argc, char **argv)
{
    csv *table = csv_read("-", "rod_length");
    size_t count = csv_rows(table);
    cases all = {allocate(count, sizeof *all.defs), allocate(count, sizeof *all.swings), NULL,
                 allocate(count, sizeof *all.summaries), allocate(count, sizeof *all.seconds)};
    for (size_t row = 0; row < count; row++)
        read_row(table, row, &all.defs[row], &all.swings[row]);

    answer_warmed_up(has_flag(argc, argv, "--batch") ? simulate_together : simulate_singly, &all,
                     count);

    puts("swing_time,release_speed,flight_time,x,seconds");
    for (size_t row = 0; row < count; row++) {
        const physim_launcher_summary *summary = &all.summaries[row];
        printf("%.17g,%.17g,%.17g,%.17g,%.17g\n", summary->swing_time, summary->arm_speed,
               summary->flight_time, summary->landing.x, all.seconds[row]);
    }
    free_cases(&all);
    csv_free(table);
    return 0;
}

#endif
