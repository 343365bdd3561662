/* One fit call: its throws, spread over the runner's threads. */
#ifndef PHYSIM_DISCGOLF_FIT_FIT_H
#define PHYSIM_DISCGOLF_FIT_FIT_H

#include "discgolf/fit/track.h"

#include <physim/discgolf/fit.h>

/* The caller's arguments, unchecked. */
typedef struct fit_request {
    const physim_discgolf_disc *disc;
    const physim_discgolf_course *course;
    physim_discgolf_throw *throws;
    size_t stride, throw_count;
    const physim_track_point *points;
    size_t point_count;
    const physim_discgolf_fit_options *options;
    physim_search_report *report;
    size_t report_size;
    const physim_runner *runner;
    bool fits_disc;
    physim_discgolf_disc_def *fitted;
    size_t fitted_size;
    const physim_discgolf_camera *cameras; /* checked; null unless the points are pixels */
} fit_request;

physim_status phy_disc_run_fit(const fit_request *asked, physim_error *error);

typedef struct fitting {
    fit_plan plan;
    const physim_discgolf_disc *guess;
    size_t table_rows; /* of the guess, which other discs keep unless a flight number is fitted */
    physim_discgolf_fit_options options;
    search job;
    tracked_throw *tracks;
    size_t track_count, point_count;
    buffer memory; /* of the tracks and their points */
} fitting;

/* Work on up to a batch of throws, beside other such work. */
typedef physim_status (*track_task)(fitter *worker, tracked_throw *tracks, size_t count);

/* Does a task for every throw, flown with a disc made from `def`, or with the guess if it is null.
 */
physim_status phy_disc_for_tracks(fitting *fit, const physim_discgolf_disc_def *def,
                                  track_task task);

/* Fits the guess's constants along with the releases. It leaves the best so far in `def`. */
physim_status phy_disc_fit_numbers(fitting *fit, physim_discgolf_disc_def *def);

#endif
