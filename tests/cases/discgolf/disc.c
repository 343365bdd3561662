/* ./dev cases disc TABLE [--batch]: flights from a table of coefficients, to the centre's landing.
 */
#include "discgolf/cases.h"

#include <stdio.h>
#include <stdlib.h>

/* Rows with the same diameter and spin damping are one mould, thrown at different weights. */
static physim_discgolf_disc *mould_for(const csv *rows, size_t row, const coefficient_table *table,
                                       const case_run *run)
{
    physim_discgolf_disc_def def;
    physim_discgolf_disc_def_init(&def, sizeof def);
    def.diameter = csv_number(rows, row, "diameter");
    def.spin_damping = csv_number(rows, row, "spin_damping");
    for (size_t earlier = 0; earlier < row; earlier++)
        if (csv_number(rows, earlier, "diameter") == def.diameter &&
            csv_number(rows, earlier, "spin_damping") == def.spin_damping)
            return run->discs[earlier];
    return case_create_disc(run, row, &def, table);
}

static physim_vec3 vector_in(const csv *rows, size_t row, const char *x, const char *y,
                             const char *z)
{
    return (physim_vec3){csv_number(rows, row, x), csv_number(rows, row, y),
                         csv_number(rows, row, z)};
}

typedef struct motion {
    physim_vec3 velocity, axis, spin;
} motion;

static motion read_row(const csv *rows, size_t row, physim_discgolf_throw *toss)
{
    physim_discgolf_throw_init(toss, sizeof *toss);
    toss->stop_at = PHYSIM_DISCGOLF_STOP_AT_CENTRE_LANDING;
    toss->position.z = csv_number(rows, row, "z");
    toss->mass = csv_number(rows, row, "mass");
    toss->spin_inertia = csv_number(rows, row, "spin_inertia");
    toss->air_density = csv_number(rows, row, "air_density");
    toss->wind.x = csv_number(rows, row, "wind_x");
    toss->wind.y = csv_number(rows, row, "wind_y");
    toss->roughness = 0.0;

    physim_vec3 axis = vector_in(rows, row, "nx", "ny", "nz");
    double spin = csv_number(rows, row, "spin");
    return (motion){vector_in(rows, row, "vx", "vy", "vz"),
                    axis,
                    {spin * axis.x, spin * axis.y, spin * axis.z}};
}

static void read_throws(const csv *rows, const case_run *run)
{
    motion *motions = allocate(run->count, sizeof *motions);
    for (size_t row = 0; row < run->count; row++)
        motions[row] = read_row(rows, row, &run->throws[row]);
    physim_error error;
    int64_t start = nanoseconds_now();
    for (size_t row = 0; row < run->count; row++)
        require(physim_discgolf_throw_set_motion(&run->throws[row], &motions[row].velocity,
                                                 &motions[row].axis, &motions[row].spin, &error),
                &error);
    case_charge_all(run, start);
    free(motions);
}

int main(int argc, char **argv)
{
    if (argc < 2)
        die("usage: cases disc TABLE [--batch] < rows.csv");
    coefficient_table table = read_coefficients(csv_read(argv[1], "alpha_deg"));
    csv *rows = csv_read("-", "mass");
    case_run run = case_begin(csv_rows(rows));
    for (size_t row = 0; row < run.count; row++)
        run.discs[row] = mould_for(rows, row, &table, &run);
    read_throws(rows, &run);
    case_finish(&run, has_flag(argc, argv, "--batch"));
    csv_free(rows);
    free(table.rows);
    return 0;
}
