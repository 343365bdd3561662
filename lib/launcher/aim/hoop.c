/* A hoop's geometry, and how near a path comes to its rim. */
#include "core/search/root.h"
#include "launcher/aim/scoring.h"
#include "launcher/release/record.h"

typedef struct rim_search {
    const judged_flight *flight;
    vec3 through, left, along;
    vec2 half_size; /* to the middle of the bar; y is 0 for a round hoop */
} rim_search;

vec3 phy_launcher_hoop_axis(const physim_launcher_hoop *hoop)
{
    sin_cos tilt = math_sincos(hoop->tilt);
    return vec3_from_xy(vec2_scale(tilt.sin, vec2_from_angle(hoop->heading)), -tilt.cos);
}

/* m in the hoop's plane from the middle of the bar, which is negative inside. */
static double outside_by(const rim_search *rim, vec3 offset)
{
    vec2 place = {fabs(vec3_dot(offset, rim->left)), fabs(vec3_dot(offset, rim->along))};
    if (rim->half_size.y == 0.0)
        return vec2_length(place) - rim->half_size.x;
    vec2 beyond = vec2_sub(place, rim->half_size);
    return beyond.x > 0.0 && beyond.y > 0.0 ? vec2_length(beyond) : lane_max(beyond.x, beyond.y);
}

static double distance_squared(const rim_search *rim, vec3 offset)
{
    return square(outside_by(rim, offset)) + square(vec3_dot(offset, rim->through));
}

static double distance_squared_at(void *context, double time)
{
    const rim_search *rim = context;
    return distance_squared(rim, phy_launcher_approach_at(rim->flight, time).offset);
}

/*
 * The distance to the rim cannot turn twice while the ball travels half of it, so strides of that
 * length bracket each of its minima. `reach` is the ball's radius with the bar's.
 */
static double least_distance(rim_search *rim, double entry_time, double reach)
{
    const int most_strides = 2000;
    const physim_launcher_launch *launch = rim->flight->launch;
    double end = rim->flight->summary->flight_time;
    double least = INFINITY;
    double earlier_time = 0.0;
    bool was_nearing = true;
    approach now = phy_launcher_approach_at(rim->flight, 0.0);
    curve_point here = {0.0, distance_squared(rim, now.offset)};
    for (int i = 0; i < most_strides && here.x < end; i++) {
        double stride = 0.5 * lane_max(sqrt(here.value), 0.5 * reach);
        double speed = sqrt(vec3_length_squared(now.velocity) + launch->rig.def.gravity * stride);
        now = phy_launcher_approach_at(rim->flight, lane_min(here.x + stride / speed, end));
        curve_point next = {now.time, distance_squared(rim, now.offset)};
        bool is_nearing = next.value < here.value;
        /* No point of the bracket is nearer than half the distance of its middle. */
        if (was_nearing && !is_nearing && (i > 0 || here.value < square(4.0 * reach)) &&
            0.1 * here.value < least)
            least = lane_min(least, phy_minimum_find(distance_squared_at, rim, earlier_time, next.x,
                                                     here, 0.02 * stride / speed)
                                        .value);
        least = lane_min(least, next.value);
        if (!is_nearing && next.x > entry_time && vec3_dot(now.offset, rim->through) > reach)
            break;
        earlier_time = here.x;
        here = next;
        was_nearing = is_nearing;
    }
    return sqrt(lane_min(least, here.value));
}

double phy_launcher_rim_clearance(const judged_flight *flight, const approach *entry)
{
    const physim_launcher_hoop *hoop = &flight->target->hoop;
    rim_search rim = {
        .flight = flight,
        .through = phy_launcher_hoop_axis(hoop),
        .left = vec3_from_xy(vec2_left(vec2_from_angle(hoop->heading)), 0.0),
        .half_size = {0.5 * (hoop->diameter + hoop->width + hoop->rim),
                      hoop->width > 0.0 ? 0.5 * (hoop->length + hoop->rim) : 0.0},
    };
    rim.along = vec3_cross(rim.through, rim.left);
    double reach = flight->ball_radius + 0.5 * hoop->rim;
    double outside = outside_by(&rim, entry->offset);
    return outside > 0.0 ? -outside - reach : least_distance(&rim, entry->time, reach) - reach;
}
