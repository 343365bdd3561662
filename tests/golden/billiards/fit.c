/* A guess, a fitted strike and a fitted table. */
#include "golden/golden.h"

#include "billiards/filming.h"

GOLDEN_SCENES(billiards_fit)
{
    physim_billiards_table *table = table_of(carom_def(), NULL);
    physim_billiards_fit_options options = fit_options_with(1800);
    physim_search_report report = {0};

    static take shot;
    take_set_up(&shot, 7);
    take_film(&shot, table, 0, 0.003);
    take_forget(&shot, table, NULL);
    take_fit(&shot, table, &options, &report, run->runner, NULL);
    golden_add(run, &shot.strike, sizeof shot.strike);
    golden_add(run, &shot.time, sizeof shot.time);
    golden_add(run, &report, sizeof report);

    static reel all;
    all.take_count = all.count = 0;
    reel_add(&all, table, 80, 0.003);
    reel_add(&all, table, 80, 0.003);
    physim_billiards_table_def fitted = {0};
    reel_fit(&all, table, &fitted, &options, &report, run->runner, NULL);
    golden_add(run, &fitted, sizeof fitted);
    golden_add(run, &report, sizeof report);
    physim_billiards_table_destroy(table);
}
