/* A rolling snooker ball square into the cushion (Mathavan, Jackson and Parkin 2010, figure 7). */
#include "billiards/setup.h"
#include "common/csv.h"
#include "validate/figure.h"

#include <math.h>

/* From a whole shot on the table, with the ball touching the end cushion. */
static double rebound_on_table(const physim_billiards_table *table, double speed)
{
    physim_error error;
    physim_billiards_table_def def;
    require(physim_billiards_table_get_def(table, &def, sizeof def, &error), &error);
    physim_billiards_state ball = ball_at(0.5 * def.length - def.ball_radius, 0.0);
    ball.pose.velocity.x = speed;
    ball.pose.spin.y = speed / def.ball_radius;

    physim_billiards_shot *shot = new_shot();
    play(shot, table, &ball, 1, NULL);
    require(physim_billiards_sample(shot, 1e-6, &ball, sizeof ball, 1, &error), &error);
    physim_billiards_shot_destroy(shot);
    return -ball.pose.velocity.x;
}

static double rebound_in_paper(double speed)
{
    physim_error error;
    physim_billiards_impact impact;
    physim_billiards_rebound rebound;
    physim_billiards_impact_init(&impact, sizeof impact);
    impact.velocity.y = speed;
    impact.spin.x = -speed / impact.ball_radius;
    require(physim_billiards_impact_solve(&impact, &rebound, sizeof rebound, &error), &error);
    return -rebound.velocity.y;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        die("usage: %s MEASURED_FOLDER", argv[0]);
    csv *data = csv_read_in(argv[1], "cushion_rebound.csv", "incident_speed");
    physim_billiards_table *table = new_table(PHYSIM_BILLIARDS_TABLE_SNOOKER);

    double ours = 0.0, papers = 0.0, worst = 0.0;
    for (size_t row = 0; row < csv_rows(data); row++) {
        double speed = csv_number(data, row, "incident_speed");
        double measured = csv_number(data, row, "rebound_speed");
        double miss = rebound_on_table(table, speed) - measured;
        ours += miss * miss;
        papers += pow(rebound_in_paper(speed) - measured, 2);
        worst = fmax(worst, fabs(miss));
    }
    double rows = (double)csv_rows(data);
    printf("      the worst miss is %.3f m/s; the paper's constants miss by %.3f m/s RMS\n", worst,
           sqrt(papers / rows));
    bool holds = figure_at_most("snooker rebound speed, RMS error, m/s", sqrt(ours / rows), 0.05);
    physim_billiards_table_destroy(table);
    csv_free(data);
    return !holds;
}
