#include "core/search/track.h"

#include "core/abi/error.h"

static const double LIMIT = 1e6; /* s or m */

static physim_status check_coordinate(double value, const char *field, physim_error *error)
{
    return isnan(value) ? PHYSIM_OK : check_range(value, -LIMIT, LIMIT, field, "m", error);
}

static physim_status check_point(const physim_track_point *point, size_t ball_count,
                                 size_t trial_count, physim_error *error)
{
    TRY(check_range(point->time, -LIMIT, LIMIT, "points.time", "s", error));
    TRY(check_coordinate(point->position.x, "points.position.x", error));
    TRY(check_coordinate(point->position.y, "points.position.y", error));
    TRY(check_coordinate(point->position.z, "points.position.z", error));
    TRY(check_count(point->ball, 0, ball_count - 1, "points.ball", error));
    return check_count(point->trial, 0, trial_count - 1, "points.trial", error);
}

physim_status phy_track_check(const physim_track_point *points, size_t count, size_t ball_count,
                              size_t trial_count, physim_error *error)
{
    TRY(check_count(count, 1, PHYSIM_MAX_TRACK_POINTS, "count", error));
    TRY(check_present(points, "points", error));
    bool seen = false;
    for (size_t i = 0; i < count; i++) {
        TRY_AT(i, error, check_point(&points[i], ball_count, trial_count, error));
        seen |= track_is_seen(&points[i]);
    }
    return seen ? PHYSIM_OK
                : FAIL(error, PHYSIM_INVALID, "points", "are all NaN; one at least must be seen");
}
