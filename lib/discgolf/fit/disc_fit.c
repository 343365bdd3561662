/*
 * A disc's constants, by variable projection: least squares over the few constants alone, with
 * every release fitted afresh for each disc that it tries. The work so grows only with the throws.
 */
#include "core/maths/matrix.h"
#include "discgolf/fit/fit.h"

typedef physim_discgolf_disc_def disc_def;

/* A scale is about the standard deviation among moulds. */
static const free_field constants[] = {
    {PHYSIM_DISCGOLF_CONSTANT_SPEED, offsetof(disc_def, speed), .scale = 4.0},
    {PHYSIM_DISCGOLF_CONSTANT_GLIDE, offsetof(disc_def, glide), .scale = 1.5},
    {PHYSIM_DISCGOLF_CONSTANT_TURN, offsetof(disc_def, turn), .scale = 1.5},
    {PHYSIM_DISCGOLF_CONSTANT_FADE, offsetof(disc_def, fade), .scale = 1.5},
    {PHYSIM_DISCGOLF_CONSTANT_WEAR, offsetof(disc_def, wear), .scale = 0.5},
    {PHYSIM_DISCGOLF_CONSTANT_LIFT, offsetof(disc_def, lift_offset), .scale = 0.04},
    {PHYSIM_DISCGOLF_CONSTANT_LIFT, offsetof(disc_def, lift_scale), .scale = 0.2},
    {PHYSIM_DISCGOLF_CONSTANT_DRAG, offsetof(disc_def, drag_offset), .scale = 0.015},
    {PHYSIM_DISCGOLF_CONSTANT_DRAG, offsetof(disc_def, drag_scale), .scale = 0.2},
    {PHYSIM_DISCGOLF_CONSTANT_MOMENT, offsetof(disc_def, moment_offset), .scale = 0.01},
    {PHYSIM_DISCGOLF_CONSTANT_MOMENT, offsetof(disc_def, moment_scale), .scale = 0.2},
};

typedef struct numbers_fit {
    fitting *fit;
    disc_def guess; /* with 0 for the sizes that follow the speed */
    search_space space;
    size_t track_values; /* the residuals before the numbers' own */
    double noise;        /* m, typical of the tracks */
    double least_cost;
} numbers_fit;

/* Sizes that the disc chose for itself should go on suiting its speed, unlike measured ones. */
static disc_def with_sizes_open(const disc_def *def, const fitting *fit)
{
    disc_def open = *def;
    /* A throw's own inertia was checked against this diameter. */
    for (size_t i = 0; i < fit->track_count; i++)
        if (fit->tracks[i].toss.spin_inertia > 0.0)
            return open;
    open.diameter = open.height = open.spin_inertia = 0.0;
    disc_def usual = open;
    phy_disc_choose_sizes(&usual);
    bool is_usual = usual.diameter == def->diameter && usual.height == def->height &&
                    usual.spin_inertia == def->spin_inertia;
    return is_usual ? open : *def;
}

static disc_def def_at(const numbers_fit *numbers, const double *x)
{
    disc_def def = numbers->guess;
    space_apply(&numbers->space, x, &def);
    return def;
}

static physim_status try_on_tracks(fitter *worker, tracked_throw *tracks, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        tracks[i].trial = tracks[i].toss;
        TRY(phy_disc_refine_release(worker, &tracks[i], &tracks[i].trial));
    }
    for (size_t i = 0; i < count; i++)
        worker->batch.throws[i] = tracks[i].trial;
    TRY(phy_disc_fly_tracks(worker, tracks, count));
    for (size_t i = 0; i < count; i++)
        phy_disc_write_residuals(worker, i, &tracks[i], tracks[i].residuals);
    return PHYSIM_OK;
}

static physim_status try_disc(numbers_fit *numbers, const double *x, double *values)
{
    /* The guess may be no more than the default, so it only settles what the tracks leave open. */
    const double pull = 0.3 * numbers->noise;
    disc_def def = def_at(numbers, x);
    fitting *fit = numbers->fit;
    for (size_t i = 0; i < fit->track_count; i++)
        fit->tracks[i].residuals = &values[i * residuals_per_track(&fit->plan)];
    for (size_t i = 0; i < numbers->space.dimension; i++) {
        double change = x[i] - field_value(&numbers->guess, numbers->space.offsets[i]);
        values[numbers->track_values + i] = pull * change / numbers->space.variables[i].scale;
    }
    return phy_disc_for_tracks(fit, &def, try_on_tracks);
}

static physim_status evaluate(void *context, const double *points, size_t count, double *values)
{
    numbers_fit *numbers = context;
    fitting *fit = numbers->fit;
    size_t value_count = numbers->track_values + numbers->space.dimension;
    for (size_t i = 0; i < count; i++)
        TRY(try_disc(numbers, &points[i * numbers->space.dimension], &values[i * value_count]));
    /* The releases keep up with the best disc, so that the next ones start near their answers. */
    double cost = count == 1 ? array_dot(values, values, value_count) : INFINITY;
    if (cost < numbers->least_cost) {
        numbers->least_cost = cost;
        for (size_t i = 0; i < fit->track_count; i++)
            fit->tracks[i].toss = fit->tracks[i].trial;
    }
    return PHYSIM_OK;
}

static double typical_noise(const fitting *fit)
{
    double sum = 0.0;
    for (size_t i = 0; i < fit->track_count; i++)
        sum += square(fit->tracks[i].noise) * (double)fit->tracks[i].count;
    return sqrt(sum / (double)fit->point_count);
}

/* A better disc changes where the flights end and how noisy they seem, so the two take turns. */
static physim_status alternate(numbers_fit *numbers, search_point *best)
{
    const int most_turns = 6;
    const double same_disc = 0.01; /* scales */
    fitting *fit = numbers->fit;
    search_problem problem = space_problem(&numbers->space, evaluate, numbers,
                                           numbers->track_values + numbers->space.dimension);
    problem.simulations_per_point = 0;
    problem.tolerance = 3e-3;
    problem.max_iterations = 20;
    for (int turn = 0; turn < most_turns; turn++) {
        search_point before = *best;
        disc_def def = def_at(numbers, best->x);
        TRY(phy_disc_for_tracks(fit, &def, phy_disc_fit_releases));
        numbers->noise = typical_noise(fit);
        numbers->least_cost = INFINITY;
        TRY(phy_least_squares(&fit->job, &problem, 0.02, best));
        double move = 0.0;
        for (size_t i = 0; i < numbers->space.dimension; i++)
            move =
                lane_max(move, fabs(best->x[i] - before.x[i]) / numbers->space.variables[i].scale);
        if (move < same_disc)
            break;
    }
    return PHYSIM_OK;
}

physim_status phy_disc_fit_numbers(fitting *fit, disc_def *def)
{
    numbers_fit numbers = {.fit = fit, .guess = with_sizes_open(def, fit)};
    space_choose(&numbers.space, &phy_disc_def_schema, constants, COUNT_OF(constants),
                 fit->options.constants);
    search_variable *drag = space_find(&numbers.space, offsetof(disc_def, drag_offset));
    if (drag)
        drag->low = phy_disc_least_drag_offset(fit->guess->table, fit->table_rows);
    numbers.track_values = fit->track_count * residuals_per_track(&fit->plan);
    search_point best = space_point(&numbers.space, def);
    physim_status status = alternate(&numbers, &best);
    *def = def_at(&numbers, best.x);
    phy_disc_choose_sizes(def);
    return status;
}
