/* The largest ellipse of errors that fits in a window, whose outline joins the ends of its rows. */
#include "launcher/aim/solvers.h"
#include "launcher/aim/window.h"

typedef struct ellipse_search {
    const window_trace *trace;
    const physim_launcher_window_plan *plan;
    bool is_angle;
    double angle, speed; /* the centre in hand */
} ellipse_search;

/* The row at an angle within the window. */
static physim_launcher_window_row row_at(const window_trace *trace, double angle)
{
    const physim_launcher_window_row *row = trace->rows;
    while (row + 2 < trace->rows + trace->count && row[1].angle < angle)
        row++;
    double share = lane_clamp((angle - row->angle) / (row[1].angle - row->angle), 0.0, 1.0);
    return (physim_launcher_window_row){
        angle, row->slowest + share * (row[1].slowest - row->slowest),
        row->fastest + share * (row[1].fastest - row->fastest),
        row->heading + share * (heading_near(row[1].heading, row->heading) - row->heading)};
}

static double distance_squared_to(vec2 from, vec2 to)
{
    vec2 side = vec2_sub(to, from);
    double share = lane_clamp(-vec2_dot(from, side) / vec2_length_squared(side), 0.0, 1.0);
    return vec2_length_squared(vec2_add_scaled(from, share, side));
}

/* From the centre in hand to the outline, with each coordinate in its own `unit`. */
static double distance_to_outline(const ellipse_search *ellipse, vec2 unit)
{
    const window_trace *trace = ellipse->trace;
    vec2 scale = {1.0 / unit.x, 1.0 / unit.y};
    double least = INFINITY;
    vec2 before[2] = {{0}};
    for (size_t i = 0; i < trace->count; i++) {
        const physim_launcher_window_row *row = &trace->rows[i];
        double x = (row->angle - ellipse->angle) * scale.x;
        vec2 low = {x, (row->slowest - ellipse->speed) * scale.y};
        vec2 high = {x, (row->fastest - ellipse->speed) * scale.y};
        if (i == 0 || i + 1 == trace->count)
            least = lane_min(least, distance_squared_to(low, high));
        if (i > 0 && (x < 0.0 ? x * x : before[0].x > 0.0 ? square(before[0].x) : 0.0) < least)
            least = lane_min(least, lane_min(distance_squared_to(before[0], low),
                                             distance_squared_to(before[1], high)));
        before[0] = low;
        before[1] = high;
    }
    return sqrt(least);
}

static double negative_safety_by_speed(void *context, double speed)
{
    ellipse_search *ellipse = context;
    ellipse->speed = speed;
    double error = ellipse->plan->speed_error * (ellipse->is_angle ? 1.0 : fabs(speed) + 1e-100);
    return -distance_to_outline(ellipse, (vec2){ellipse->plan->angle_error, error});
}

/* Leaves the best speed at that angle in hand. */
static double negative_safety_by_angle(void *context, double angle)
{
    ellipse_search *ellipse = context;
    physim_launcher_window_row row = row_at(ellipse->trace, angle);
    ellipse->angle = angle;
    curve_point best = {.x = 0.5 * (row.slowest + row.fastest)};
    best.value = negative_safety_by_speed(ellipse, best.x);
    best = phy_minimum_find(negative_safety_by_speed, ellipse, row.slowest, row.fastest, best,
                            2e-3 * (row.fastest - row.slowest));
    ellipse->speed = best.x;
    return best.value;
}

double phy_launcher_inscribe_ellipse(window_trace *trace, const physim_launcher_window_plan *plan,
                                     bool is_angle)
{
    ellipse_search ellipse = {trace, plan, is_angle, 0.0, 0.0};
    interval angles = {trace->rows[0].angle, trace->rows[trace->count - 1].angle};
    double cell = (angles.high - angles.low) / (double)(trace->count - 1);
    curve_point best = {0.0, INFINITY};
    for (size_t i = 0; i < trace->count; i++) {
        double value = negative_safety_by_angle(&ellipse, trace->rows[i].angle);
        if (value < best.value)
            best = (curve_point){trace->rows[i].angle, value};
    }
    best = minimum_near(negative_safety_by_angle, &ellipse, best, cell, angles, 0.01);
    negative_safety_by_angle(&ellipse, best.x);

    /* An ellipse with almost no height reaches as far as the angle alone can. */
    physim_launcher_window_row row = row_at(trace, best.x);
    double speed_margin = lane_min(ellipse.speed - row.slowest, row.fastest - ellipse.speed);
    trace->found = (physim_launcher_window){
        .angle = best.x,
        .speed = ellipse.speed,
        .angle_margin = distance_to_outline(&ellipse, (vec2){1.0, 1e-6 * speed_margin + 1e-100}),
        .speed_margin = speed_margin,
        .safety = 0.0 - best.value,
    };
    return row.heading;
}
