/* ./dev cases throw [--batch]: flights from flight numbers and a release, to first contact. */
#include "discgolf/cases.h"

int main(int argc, char **argv)
{
    csv *rows = csv_read("-", "rated_speed");
    case_run run = case_begin(csv_rows(rows));
    for (size_t row = 0; row < run.count; row++) {
        physim_discgolf_disc_def def;
        physim_discgolf_disc_def_init(&def, sizeof def);
        def.speed = csv_number(rows, row, "rated_speed");
        def.glide = csv_number(rows, row, "glide");
        def.turn = csv_number(rows, row, "turn");
        def.fade = csv_number(rows, row, "fade");
        def.mass = csv_number(rows, row, "mass");
        run.discs[row] = case_create_disc(&run, row, &def, &(coefficient_table){0});
        run.throws[row] = read_release(rows, row, "spin");
    }
    case_finish(&run, has_flag(argc, argv, "--batch"));
    csv_free(rows);
    return 0;
}
