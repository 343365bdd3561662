/* Least squares on the miss: from the nearest trial, then from the best at each of 8 headings. */
#include "launcher/aim/solvers.h"

static bool try_point(field_scan *scan, const double *point)
{
    axis_set(scan->axis, &scan->latest.setting, point[0]);
    *heading_in(scan->aim, &scan->latest.setting) =
        heading_near(point[1], scan->aim->first_heading);
    return phy_launcher_try_once(scan->aim, &scan->latest);
}

static physim_status evaluate(void *context, const double *points, size_t count, double *misses)
{
    field_scan *scan = context;
    for (size_t i = 0; i < count; i++) {
        if (!try_point(scan, points + 2 * i))
            return scan->aim->status;
        misses[3 * i] = scan->latest.beyond.x;
        misses[3 * i + 1] = scan->latest.beyond.y;
        misses[3 * i + 2] = scan->latest.shortfall;
    }
    return PHYSIM_OK;
}

static bool is_over(const aim_search *aim)
{
    return aim->status != PHYSIM_OK || !may_persist(aim) || trial_hits(aim, &aim->nearest);
}

static void descend(field_scan *scan, search_point start)
{
    aim_search *aim = scan->aim;
    double low = scan->grid[0].x;
    double high = scan->grid[scan->last].x;
    const search_variable variables[] = {{low, high, (high - low) / scan->last + 1e-9},
                                         {-200.0, 200.0, 0.3}};
    /* Each trial draws on the budget itself. */
    search_problem problem = {
        .dimension = 2,
        .variables = variables,
        .evaluate = evaluate,
        .context = scan,
        .value_count = 3,
        .good_enough = square(0.25 * aim->target.tolerance),
        .tolerance = 1e-7,
        .max_iterations = 25,
    };
    if (!is_over(aim))
        aim->status = phy_least_squares(&aim->job, &problem, 1e-4, &start);
}

static search_point nearest_point(const field_scan *scan)
{
    setting *nearest = &scan->aim->nearest.setting;
    return (search_point){.x = {axis_get(scan->axis, nearest), *heading_in(scan->aim, nearest)}};
}

/* A ball that lands is a better start than any that does not. */
static search_point best_along(field_scan *scan, double heading)
{
    search_point best = {.cost = INFINITY};
    for (int i = 0; i <= scan->last && !is_over(scan->aim); i++) {
        const double point[] = {scan->grid[i].x, heading};
        if (!try_point(scan, point))
            break;
        double cost = scan->latest.miss + (scan->latest.arrives ? 0.0 : 1e7);
        if (cost < best.cost)
            best = (search_point){.x = {point[0], point[1]}, .cost = cost};
    }
    return best;
}

void phy_launcher_aim_by_least_squares(field_scan *scan)
{
    const int headings = 8;
    const aim_trial *nearest = &scan->aim->nearest;
    double first = nearest_point(scan).x[1];
    descend(scan, nearest_point(scan));
    for (int i = 0; i < headings; i++)
        descend(scan, best_along(scan, first + 2.0 * PI * i / headings));
    /* A near miss has about the right field, but may lie in a dip at the wrong heading. */
    for (int i = 0; i < headings && nearest->miss < 0.1 * nearest->reach + 0.01; i++) {
        search_point start = nearest_point(scan);
        start.x[1] = first + 2.0 * PI * i / headings;
        descend(scan, start);
    }
}
