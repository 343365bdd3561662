/* Guesses and fits on tracks that have been tampered with. */
#include "billiards/filming.h"
#include "fuzz/input.h"

static void tamper(fuzz_input *input, reel *all)
{
    for (uint32_t changes = fuzz_choice(input, 6); changes > 0 && all->count > 0; changes--) {
        physim_track_point *point = &all->points[fuzz_choice(input, (uint32_t)all->count)];
        double *parts[] = {&point->time, &point->position.x, &point->position.y,
                           &point->position.z};
        uint32_t part = fuzz_choice(input, 6);
        if (part < 4)
            *parts[part] = fuzz_real(input, -1.5, 1.5);
        else
            *(part == 4 ? &point->ball : &point->trial) = fuzz_choice(input, 4);
    }
    if (fuzz_choice(input, 3) == 0)
        fuzz_disturb(input, &all->strikes[0], sizeof *all->strikes);
    if (fuzz_choice(input, 4) == 0)
        fuzz_disturb(input, &all->balls[0][fuzz_choice(input, TAKE_BALLS)], sizeof **all->balls);
    if (fuzz_choice(input, 4) == 0)
        all->times[0] = fuzz_real(input, -1.0, 1.0);
}

static void check_answer(const reel *all, const physim_billiards_table *table,
                         const physim_search_report *report, uint32_t budget)
{
    fuzz_require(isfinite(report->residual), "the residual is finite");
    fuzz_require(report->simulations <= budget * all->take_count, "the budget is kept");
    physim_billiards_summary summary;
    physim_status status = physim_billiards_batch(table, all->balls[0], sizeof **all->balls,
                                                  TAKE_BALLS, 0, all->strikes, sizeof *all->strikes,
                                                  1, &summary, sizeof summary, NULL, 0, NULL, NULL);
    fuzz_require(status != PHYSIM_INVALID, "the answer is valid input");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_input input = {data, size};
    physim_billiards_table *table = table_of(carom_def(), NULL);
    static reel all;
    all.take_count = all.count = 0;
    reel_add(&all, table, 1 + fuzz_choice(&input, 40), 0.002);
    if (fuzz_choice(&input, 2))
        reel_add(&all, table, 1 + fuzz_choice(&input, 40), 0.002);
    tamper(&input, &all);
    if (fuzz_choice(&input, 2))
        physim_billiards_fit_guess(table, all.balls[0], sizeof **all.balls, TAKE_BALLS, all.strikes,
                                   all.times, all.points, all.count, 0, NULL);

    physim_billiards_fit_options options = fit_options_with(fuzz_choice(&input, 1100));
    options.vary = fuzz_choice(&input, 33);
    options.constants = fuzz_choice(&input, 2100);
    physim_search_report report;
    physim_billiards_table_def fitted = carom_def();
    physim_status status =
        all.take_count > 1
            ? reel_fit(&all, table, &fitted, &options, &report, NULL, NULL)
            : physim_billiards_fit(table, all.balls[0], sizeof **all.balls, TAKE_BALLS, all.strikes,
                                   fuzz_choice(&input, 2) ? all.times : NULL, all.points, all.count,
                                   &options, &report, sizeof report, NULL, NULL);
    physim_billiards_table_destroy(table);

    table = table_of(fitted, NULL);
    if (status != PHYSIM_INVALID)
        check_answer(&all, table, &report, options.budget);
    physim_billiards_table_destroy(table);
    return 0;
}
