/* Five rolling cut shots on a snooker table (Mathavan, Jackson and Parkin 2014, tables 1 and 2). */
#include "common/csv.h"
#include "common/program.h"
#include "validate/figure.h"

#include <math.h>
#include <physim/billiards.h>

/* A ball's velocity once it rolls again after the impact. */
static physim_vec3 rolling_velocity(physim_billiards_shot *shot, uint32_t ball)
{
    physim_error error;
    physim_billiards_event events[16];
    physim_billiards_state states[2];
    size_t count;
    require(
        physim_billiards_get_events(shot, events, sizeof *events, LENGTH(events), &count, &error),
        &error);
    for (size_t i = 0; i < count && i < LENGTH(events); i++)
        if (events[i].kind == PHYSIM_BILLIARDS_EVENT_ROLL && events[i].ball == ball) {
            require(
                physim_billiards_sample(shot, events[i].time, states, sizeof *states, 2, &error),
                &error);
            return states[ball].pose.velocity;
        }
    die("ball %u never rolls", (unsigned)ball);
}

static void play_cut(physim_billiards_shot *shot, const csv *data, size_t row)
{
    physim_error error;
    physim_billiards_table_def def;
    physim_billiards_table *table;
    require(
        physim_billiards_table_def_preset(&def, sizeof def, PHYSIM_BILLIARDS_TABLE_SNOOKER, &error),
        &error);
    require(physim_billiards_table_create(&table, &def, NULL, &error), &error);

    physim_billiards_state balls[2];
    for (int i = 0; i < 2; i++)
        physim_billiards_state_init(&balls[i], sizeof *balls);
    double cut = csv_number(data, row, "cut_deg") * DEGREES;
    balls[0].pose.velocity.x = csv_number(data, row, "speed");
    balls[0].pose.spin.y = csv_number(data, row, "topspin_rad_s");
    balls[1].pose.position.x = 2 * def.ball_radius * cos(cut);
    balls[1].pose.position.y = -2 * def.ball_radius * sin(cut);
    require(physim_billiards_simulate(shot, table, balls, sizeof *balls, 2, NULL, &error), &error);
    physim_billiards_table_destroy(table);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        die("usage: %s MEASURED_FOLDER", argv[0]);
    csv *data = csv_read_in(argv[1], "ball_collisions.csv", "cut_deg");
    physim_error error;
    physim_billiards_shot *shot;
    require(physim_billiards_shot_create(&shot, NULL, &error), &error);

    double speed_error = 0.0, angle_error = 0.0, worst_angle = 0.0;
    double rows = (double)csv_rows(data);
    for (size_t row = 0; row < csv_rows(data); row++) {
        play_cut(shot, data, row);
        physim_vec3 cue = rolling_velocity(shot, 0);
        physim_vec3 object = rolling_velocity(shot, 1);
        double cue_miss = hypot(cue.x, cue.y) / csv_number(data, row, "cue_speed") - 1.0;
        double object_miss =
            hypot(object.x, object.y) / csv_number(data, row, "object_speed") - 1.0;
        double angle_miss = atan2(cue.y, cue.x) / DEGREES - csv_number(data, row, "cue_angle_deg");
        printf("      cut %.1f degrees: cue ball %+.1f%% and %+.1f degrees, object ball %+.1f%%\n",
               csv_number(data, row, "cut_deg"), 100 * cue_miss, angle_miss, 100 * object_miss);
        speed_error += 50.0 * (fabs(cue_miss) + fabs(object_miss)) / rows;
        angle_error += fabs(angle_miss) / rows;
        worst_angle = fmax(worst_angle, fabs(angle_miss));
    }
    bool holds = figure_at_most("cut shots, mean error in speed, %", speed_error, 4.0);
    holds &=
        figure_at_most("cut shots, mean error in the cue ball's angle, degrees", angle_error, 5.0);
    holds &=
        figure_at_most("cut shots, worst error in the cue ball's angle, degrees", worst_angle, 5.0);
    physim_billiards_shot_destroy(shot);
    csv_free(data);
    return !holds;
}
