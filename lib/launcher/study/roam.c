/* Least squares on the miss: from the nearest shot, then from the best along each of a few
 * headings. */
#include "launcher/study/roam.h"

static bool shoot_at(sweep *line, const double *point)
{
    field_set(line->field, &line->latest.swing, from_search(line, point[0]));
    line->latest.swing.heading = heading_near(point[1], line->aim->first_heading);
    return phy_launcher_shoot_once(line->aim, &line->latest);
}

static physim_status evaluate(void *context, const double *points, size_t count, double *misses)
{
    sweep *line = context;
    for (size_t i = 0; i < count; i++) {
        if (!shoot_at(line, points + 2 * i))
            return line->aim->status;
        misses[3 * i] = line->latest.beyond.x;
        misses[3 * i + 1] = line->latest.beyond.y;
        misses[3 * i + 2] = line->latest.shortfall;
    }
    return PHYSIM_OK;
}

static bool is_over(const shooter *aim)
{
    return aim->status != PHYSIM_OK || shot_hits(aim, &aim->nearest);
}

static void descend(sweep *line, search_point start)
{
    shooter *aim = line->aim;
    double low = line->grid[0].x;
    double high = line->grid[line->last].x;
    const search_variable variables[] = {{low, high, (high - low) / line->last + 1e-9},
                                         {-200.0, 200.0, 0.3}};
    /* Each shot draws on the budget itself. */
    search_problem problem = {
        .dimension = 2,
        .variables = variables,
        .evaluate = evaluate,
        .context = line,
        .value_count = 3,
        .good_enough = square(0.25 * aim->target.tolerance),
        .tolerance = 1e-7,
        .max_iterations = 25,
    };
    if (!is_over(aim))
        aim->status = phy_least_squares(&aim->job, &problem, 1e-4, &start);
}

static search_point nearest_point(const sweep *line)
{
    const physim_launcher_swing *swing = &line->aim->nearest.swing;
    return (search_point){.x = {to_search(line, field_get(line->field, swing)), swing->heading}};
}

/* A ball that lands is a better start than any that does not. */
static search_point best_along(sweep *line, double heading)
{
    search_point best = {.cost = INFINITY};
    for (int i = 0; i <= line->last && !is_over(line->aim); i++) {
        const double point[] = {line->grid[i].x, heading};
        if (!shoot_at(line, point))
            break;
        double cost = line->latest.miss + (line->latest.landed ? 0.0 : 1e7);
        if (cost < best.cost)
            best = (search_point){.x = {point[0], point[1]}, .cost = cost};
    }
    return best;
}

void phy_launcher_roam(sweep *line)
{
    const int headings = 8;
    const shot *nearest = &line->aim->nearest;
    double first = nearest->swing.heading;
    descend(line, nearest_point(line));
    for (int i = 0; i < headings; i++)
        descend(line, best_along(line, first + 2.0 * PI * i / headings));
    /* A near miss has about the right field, but may lie in a dip at the wrong heading. */
    for (int i = 0; i < headings && nearest->miss < 0.1 * nearest->reach + 0.01; i++) {
        search_point start = nearest_point(line);
        start.x[1] = first + 2.0 * PI * i / headings;
        descend(line, start);
    }
}
