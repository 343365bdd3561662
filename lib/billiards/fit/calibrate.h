/* Fitting a table's constants together with the strikes of many trials. */
#ifndef PHYSIM_LIB_BILLIARDS_CALIBRATE_H
#define PHYSIM_LIB_BILLIARDS_CALIBRATE_H

#include "billiards/fit/trial.h"

/*
 * The trials share the job's budget equally. Unless memory runs out, `fitted` and each trial's best
 * are the latest that go together.
 */
physim_status phy_calibrate(search *job, const physim_billiards_table *table, uint32_t chosen,
                            trial *trials, size_t count, physim_billiards_table_def *fitted);

#endif
