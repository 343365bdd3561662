/* ./dev cases cushion [--batch]: one impact for each row, at constant restitution. */
#include "common/csv.h"
#include "common/program.h"

#include <physim/billiards.h>
#include <stdio.h>
#include <stdlib.h>

static physim_billiards_impact read_impact(const csv *table, size_t row)
{
    physim_billiards_impact impact;
    physim_billiards_impact_init(&impact, sizeof impact);
    impact.ball_radius = csv_number(table, row, "radius");
    impact.cushion_restitution = csv_number(table, row, "restitution");
    impact.sliding_friction = csv_number(table, row, "mu_cloth");
    impact.cushion_friction = csv_number(table, row, "mu_cushion");
    impact.nose_sine = csv_number(table, row, "sin_theta");
    impact.velocity = (physim_vec2){csv_number(table, row, "vx"), csv_number(table, row, "vy")};
    impact.spin = (physim_vec3){csv_number(table, row, "wx"), csv_number(table, row, "wy"),
                                csv_number(table, row, "wz")};
    return impact;
}

int main(int argc, char **argv)
{
    csv *table = csv_read("-", "sin_theta");
    size_t count = csv_rows(table);
    physim_billiards_impact *impacts = allocate(count, sizeof *impacts);
    physim_billiards_rebound *rebounds = allocate(count, sizeof *rebounds);
    double *seconds = allocate(count, sizeof *seconds);
    for (size_t i = 0; i < count; i++)
        impacts[i] = read_impact(table, i);

    physim_error error;
    if (has_flag(argc, argv, "--batch")) {
        int64_t start = nanoseconds_now();
        physim_status status = physim_billiards_impact_batch(
            impacts, sizeof *impacts, count, rebounds, sizeof *rebounds, NULL, &error);
        double total = seconds_since(start);
        require(status, &error);
        for (size_t i = 0; i < count; i++)
            seconds[i] = total / (double)count;
    } else {
        for (size_t i = 0; i < count; i++) {
            int64_t start = nanoseconds_now();
            physim_status status =
                physim_billiards_impact_solve(&impacts[i], &rebounds[i], sizeof *rebounds, &error);
            seconds[i] = seconds_since(start);
            require(status, &error);
        }
    }

    puts("vx,vy,wx,wy,wz,seconds");
    for (const physim_billiards_rebound *r = rebounds; r < rebounds + count; r++)
        printf("%.17g,%.17g,%.17g,%.17g,%.17g,%.17g\n", r->velocity.x, r->velocity.y, r->spin.x,
               r->spin.y, r->spin.z, seconds[r - rebounds]);
    free(seconds);
    free(rebounds);
    free(impacts);
    csv_free(table);
    return 0;
}
