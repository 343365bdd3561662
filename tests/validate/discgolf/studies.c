/* Aims simulated afresh, fits to tracks whose throws are known, and fits to two filmed throws. */
#include "discgolf/holes.h"
#include "discgolf/tables.h"
#include "validate/figure.h"

enum {
    MOST_POINTS = 8000
};

static physim_track_point points[MOST_POINTS];

static bool aims_hold(const char *name, enum setting setting, uint32_t goal, int count)
{
    uint64_t dice = 100 + 10 * setting + goal;
    int misses = 0;
    for (int i = 0; i < count; i++) {
        hole drawn = goal == PHYSIM_DISCGOLF_GOAL_BASKET ? draw_basket(&dice, 2.0, 55.0)
                                                         : draw_hole(&dice, setting, goal);
        physim_discgolf_throw toss = drawn.guess;
        (void)physim_discgolf_aim(drawn.disc, drawn.course, &toss, &drawn.target, NULL, 0, NULL,
                                  NULL);
        misses += resimulated_miss(&drawn, toss) > 0.05;
        free_hole(&drawn);
    }
    char label[120];
    snprintf(label, sizeof label, "%% of %d aims over 5 cm out, %s", count, name);
    return figure_at_most(label, 100.0 * misses / count, 1.0);
}

/* Few fields leave a roller no way round a chaotic bounce, so some stay centimetres out. */
static bool rollers_hold(const char *name, enum setting setting, bool varies_hyzer, double limit,
                         double far_limit)
{
    const int count = 400;
    uint64_t dice = 150;
    int misses = 0, far_misses = 0;
    for (int i = 0; i < count; i++) {
        hole drawn = draw_roller(&dice, setting, varies_hyzer);
        physim_discgolf_throw toss = drawn.guess;
        misses += physim_discgolf_aim(drawn.disc, drawn.course, &toss, &drawn.target, NULL, 0, NULL,
                                      NULL) != PHYSIM_OK;
        far_misses += resimulated_miss(&drawn, toss) > 0.25;
        free_hole(&drawn);
    }
    char label[120];
    snprintf(label, sizeof label, "%% of %d rollers over 1 cm out, %s", count, name);
    bool holds = figure_at_most(label, 100.0 * misses / count, limit);
    return figure_at_most("% over 25 cm out", 100.0 * far_misses / count, far_limit) && holds;
}

static physim_discgolf_fit_options default_options(void)
{
    physim_discgolf_fit_options options;
    physim_discgolf_fit_options_init(&options, sizeof options);
    return options;
}

static bool errors_hold(const char *subject, const char *const names[], const double *squares,
                        const double *limits, int kinds, int count)
{
    bool holds = true;
    for (int k = 0; k < kinds; k++) {
        char label[120];
        snprintf(label, sizeof label, "%s: RMS error in %s", subject, names[k]);
        holds &= figure_at_most(label, sqrt(squares[k] / count), limits[k]);
    }
    return holds;
}

enum sightings {
    IN_SPACE,
    FROM_ABOVE,
    IN_PIXELS
};

static void film_and_fit(uint64_t *dice, const physim_discgolf_flight *flight, enum sightings kind,
                         const physim_discgolf_disc *disc, physim_discgolf_throw *toss)
{
    static physim_discgolf_pixel pixels[MOST_POINTS];
    physim_error error;
    if (kind != IN_PIXELS) {
        size_t seen = film(dice, flight, (camera){30.0, 0.05, kind == FROM_ABOVE, false}, 0, points,
                           MOST_POINTS);
        require(physim_discgolf_fit(disc, NULL, toss, points, seen, NULL, NULL, 0, NULL, &error),
                &error);
        return;
    }
    physim_vec3 way = state_at(flight, 0).pose.velocity;
    physim_discgolf_camera phone = camera_facing(
        (physim_vec3){-0.2 * way.x - 0.06 * way.y, 0.06 * way.x - 0.2 * way.y, 1.6}, way);
    size_t seen = film_pixels(dice, flight, &phone, 1.5, (physim_discgolf_pixel){0}, pixels);
    require(physim_discgolf_fit_pixels(disc, NULL, toss, &phone, sizeof phone, 1, pixels, seen,
                                       NULL, NULL, 0, NULL, &error),
            &error);
}

static bool releases_hold(const char *subject, enum sightings kind, const double limits[4])
{
    static const char *const names[] = {"speed, m/s", "launch, degrees", "hyzer, degrees",
                                        "nose, degrees"};
    const int count = 200;
    physim_discgolf_flight *flight = make_flight();
    uint64_t dice = 200;
    double squares[LENGTH(names)] = {0};
    for (int i = 0; i < count; i++) {
        hole tee = draw_tee(&dice, WINDY);
        physim_discgolf_throw truth = draw_drive(&dice, tee.guess);
        physim_discgolf_throw toss = tee.guess;
        (void)fly(flight, tee.disc, NULL, truth);
        film_and_fit(&dice, flight, kind, tee.disc, &toss);
        squares[0] += pow(toss.speed - truth.speed, 2);
        squares[1] += pow((toss.launch - truth.launch) / DEGREES, 2);
        squares[2] += pow((toss.hyzer - truth.hyzer) / DEGREES, 2);
        squares[3] += pow((toss.nose - truth.nose) / DEGREES, 2);
        free_hole(&tee);
    }
    physim_discgolf_flight_destroy(flight);
    return errors_hold(subject, names, squares, limits, LENGTH(names), count);
}

/* Unless the spin is known, it trades against a disc's whole moment, and so its turn and fade. */
static bool numbers_hold(const char *subject, bool knows_spin, const double limits[4])
{
    static const char *const names[] = {"speed", "glide", "turn", "fade"};
    const int count = 12;
    physim_discgolf_fit_options options = default_options();
    physim_discgolf_disc *guess = preset_disc(PHYSIM_DISCGOLF_DISC_FAIRWAY_DRIVER);
    physim_discgolf_flight *flight = make_flight();
    physim_error error;
    uint64_t dice = 300;
    options.vary -= knows_spin ? PHYSIM_DISCGOLF_VARY_SPIN : 0;
    double squares[LENGTH(names)] = {0};
    for (int i = 0; i < count; i++) {
        hole tee = draw_tee(&dice, WINDY);
        physim_discgolf_throw throws[8];
        size_t seen = 0;
        for (uint32_t k = 0; k < LENGTH(throws); k++) {
            physim_discgolf_throw thrown = draw_drive(&dice, tee.guess);
            throws[k] = tee.guess;
            throws[k].spin = knows_spin ? thrown.spin : tee.guess.spin;
            (void)fly(flight, tee.disc, NULL, thrown);
            seen += film(&dice, flight, (camera){30.0, 0.05, false, false}, k, &points[seen],
                         MOST_POINTS - seen);
        }
        physim_discgolf_disc_def def, truth;
        require(physim_discgolf_disc_get_def(tee.disc, &truth, sizeof truth, &error), &error);
        require(physim_discgolf_fit_disc(guess, NULL, &def, sizeof def, throws, sizeof *throws,
                                         LENGTH(throws), points, seen, &options, NULL, 0, NULL,
                                         &error),
                &error);
        squares[0] += pow(def.speed - truth.speed, 2);
        squares[1] += pow(def.glide - truth.glide, 2);
        squares[2] += pow(def.turn - truth.turn, 2);
        squares[3] += pow(def.fade - truth.fade, 2);
        free_hole(&tee);
    }
    physim_discgolf_flight_destroy(flight);
    physim_discgolf_disc_destroy(guess);
    return errors_hold(subject, names, squares, limits, LENGTH(names), count);
}

static size_t read_track(const csv *tracks, double number)
{
    size_t count = 0;
    for (size_t i = 0; i < csv_rows(tracks) && count < MOST_POINTS; i++)
        if (csv_number(tracks, i, "throw") == number)
            points[count++] = (physim_track_point){
                .time = csv_number(tracks, i, "t"),
                .position = {csv_number(tracks, i, "x"), csv_number(tracks, i, "y"), NAN}};
    return count;
}

static void print_release(const char *name, const physim_discgolf_throw *toss)
{
    printf("      %s: %.1f m/s, heading %.1f, launch %.1f, hyzer %.1f and nose %.1f degrees\n",
           name, toss->speed, toss->heading / DEGREES, toss->launch / DEGREES,
           toss->hyzer / DEGREES, toss->nose / DEGREES);
}

/* The fit is told the disc's numbers and a guess at the wind, and nothing of the release. */
static bool films_hold(const char *folder)
{
    csv *releases = csv_read_in(folder, "disc_throw_releases.csv", "throw");
    csv *tracks = csv_read_in(folder, "disc_throw_tracks.csv", "throw");
    physim_discgolf_disc *wraith = make_disc(numbered_def((flight_numbers){11, 5, -1, 3}));
    physim_discgolf_fit_options options = default_options();
    options.vary |= PHYSIM_DISCGOLF_VARY_WIND;
    bool holds = true;
    for (size_t i = 0; i < csv_rows(releases); i++) {
        physim_discgolf_throw measured = read_release(releases, i, "spin_rad_s");
        physim_discgolf_throw toss = preset_throw(PHYSIM_DISCGOLF_THROW_BACKHAND);
        toss.wind = measured.wind;
        physim_error error;
        physim_search_report report;
        size_t count = read_track(tracks, csv_number(releases, i, "throw"));
        require(physim_discgolf_fit(wraith, NULL, &toss, points, count, &options, &report,
                                    sizeof report, NULL, &error),
                &error);
        print_release("measured", &measured);
        print_release("fitted  ", &toss);
        holds &= figure_at_most("filmed throw: RMS miss of the fit, m", report.residual, 1.5);
    }
    physim_discgolf_disc_destroy(wraith);
    csv_free(releases);
    csv_free(tracks);
    return holds;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        die("usage: %s MEASURED_FOLDER", argv[0]);
    bool holds = aims_hold("calm", CALM, PHYSIM_DISCGOLF_GOAL_LAND, 2000);
    holds &= aims_hold("in wind", WINDY, PHYSIM_DISCGOLF_GOAL_LAND, 2000);
    holds &= aims_hold("over hills", HILLY, PHYSIM_DISCGOLF_GOAL_LAND, 1000);
    holds &= aims_hold("among trees", WOODED, PHYSIM_DISCGOLF_GOAL_LAND, 1000);
    holds &= aims_hold("on an engine's ground", IN_AN_ENGINE, PHYSIM_DISCGOLF_GOAL_LAND, 1000);
    holds &= aims_hold("to rest", WINDY, PHYSIM_DISCGOLF_GOAL_REST, 500);
    holds &= aims_hold("to rest over hills", HILLY, PHYSIM_DISCGOLF_GOAL_REST, 500);
    holds &= aims_hold("to rest among trees", WOODED, PHYSIM_DISCGOLF_GOAL_REST, 500);
    holds &=
        aims_hold("to rest on an engine's ground", IN_AN_ENGINE, PHYSIM_DISCGOLF_GOAL_REST, 500);
    holds &= aims_hold("through a point", WINDY, PHYSIM_DISCGOLF_GOAL_PASS, 500);
    holds &= aims_hold("into a basket", WINDY, PHYSIM_DISCGOLF_GOAL_BASKET, 500);
    holds &= rollers_hold("by speed and heading", WINDY, false, 22, 3);
    holds &= rollers_hold("by those and hyzer", WINDY, true, 4, 1);
    holds &= rollers_hold("by speed and heading, over hills", HILLY, false, 38, 7);
    holds &= rollers_hold("by those and hyzer, over hills", HILLY, true, 11, 2.5);
    holds &= releases_hold("pixels from behind the tee", IN_PIXELS,
                           (const double[]){0.2, 0.5, 0.5, 0.5});
    holds &= releases_hold("tracks in 3-D", IN_SPACE, (const double[]){0.03, 0.5, 0.5, 0.5});
    holds &= releases_hold("tracks from above", FROM_ABOVE, (const double[]){0.1, 2.0, 2.0, 2.0});
    holds &= numbers_hold("8 throws of known spin", true, (const double[]){0.3, 0.3, 0.3, 0.3});
    holds &= numbers_hold("8 throws of unknown spin", false, (const double[]){0.3, 0.3, 1.0, 0.5});
    holds &= films_hold(argv[1]);
    return !holds;
}
