/* Three-cushion shots tracked from video: the preset as shipped, and a calibration made afresh. */
#include "billiards/setup.h"
#include "billiards/tracks.h"
#include "validate/figure.h"

static bool report(const char *name, size_t shots, track_misses misses)
{
    printf("      of %zu shots, 90%% are within %.1f cm, and all within %.1f cm\n", shots,
           100 * misses.upper_decile, 100 * misses.worst);
    return figure_at_most(name, 100 * misses.median, 5.0);
}

/* The carom table's shape with textbook materials, which owe nothing to these tracks. */
static physim_billiards_table *textbook_table(void)
{
    physim_billiards_table_def def;
    physim_billiards_table_def_init(&def, sizeof def);
    def.length = 2.84;
    def.width = 1.42;
    def.corner_mouth = def.side_mouth = 0.0;
    def.ball_radius = 0.03075;
    def.ball_mass = 0.21;
    def.nose_height = 0.037;
    def.rolling_friction = 0.007;
    def.cushion_friction = 0.14;
    def.cushion_restitution = 0.98;
    def.cushion_slope = def.cushion_shear_restitution = def.cushion_twist_friction = 0.0;
    return table_from(&def);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        die("usage: %s MEASURED_FOLDER", argv[0]);
    csv *file = csv_read_in(argv[1], "carom_tracks.csv", "shot");

    physim_billiards_table *preset = new_table(PHYSIM_BILLIARDS_TABLE_CAROM);
    tracks all = tracks_read(file, preset);
    size_t shots = all.shot_count;
    bool holds = report("carom preset, median RMS miss, cm", shots,
                        tracks_judge(&all, 0, shots, preset, NULL));
    tracks_free(&all);

    physim_billiards_table *guess = textbook_table();
    all = tracks_read(file, guess);
    size_t used = shots - shots / 3;
    physim_billiards_table_def def = tracks_calibrate(&all, used, guess, NULL);
    physim_billiards_table *fitted = table_from(&def);
    holds &= report("carom calibrated on the first two thirds, median RMS miss on the rest, cm",
                    shots - used, tracks_judge(&all, used, shots, fitted, NULL));

    tracks_free(&all);
    physim_billiards_table_destroy(fitted);
    physim_billiards_table_destroy(guess);
    physim_billiards_table_destroy(preset);
    csv_free(file);
    return !holds;
}
