/* Reading coefficient tables and releases from CSV. */
#ifndef PHYSIM_TESTS_DISCGOLF_TABLES_H
#define PHYSIM_TESTS_DISCGOLF_TABLES_H

#include "common/csv.h"
#include "common/program.h"

#include <math.h>
#include <physim/discgolf.h>

typedef struct coefficient_table {
    physim_discgolf_coefficients *rows; /* the caller frees them */
    size_t count;
} coefficient_table;

/* It frees `file`. */
static inline coefficient_table read_coefficients(csv *file)
{
    coefficient_table table = {allocate(csv_rows(file), sizeof *table.rows), csv_rows(file)};
    for (size_t i = 0; i < table.count; i++)
        table.rows[i] = (physim_discgolf_coefficients){
            csv_number(file, i, "alpha_deg") * DEGREES, csv_number(file, i, "cl"),
            csv_number(file, i, "cd"), csv_number(file, i, "cm")};
    csv_free(file);
    return table;
}

/* A right-handed throw to first contact, whose spin is negative for a backhand. */
static inline physim_discgolf_throw read_release(const csv *file, size_t row,
                                                 const char *spin_column)
{
    double spin = csv_number(file, row, spin_column);
    physim_discgolf_throw toss;
    physim_discgolf_throw_init(&toss, sizeof toss);
    toss.stop_at = PHYSIM_DISCGOLF_STOP_AT_CONTACT;
    toss.style = spin > 0 ? PHYSIM_DISCGOLF_STYLE_FOREHAND : PHYSIM_DISCGOLF_STYLE_BACKHAND;
    toss.spin = fabs(spin);
    toss.speed = csv_number(file, row, "speed");
    toss.heading = csv_number(file, row, "heading_deg") * DEGREES;
    toss.launch = csv_number(file, row, "launch_deg") * DEGREES;
    toss.hyzer = csv_number(file, row, "hyzer_deg") * DEGREES;
    toss.nose = csv_number(file, row, "nose_deg") * DEGREES;
    toss.position.z = csv_number(file, row, "height");
    toss.wind.x = csv_number(file, row, "wind_x");
    return toss;
}

#endif
