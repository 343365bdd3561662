/*
 * A coarse grid shows where the overshoot changes sign, and each such bracket is refined. Near the
 * longest range both arcs lie between two grid points, so the grid's turning points are refined
 * too.
 */
#include "launcher/aim/solvers.h"

static void lay_grid(field_scan *scan, const setting *guess, double fineness)
{
    const double widest_cell = scan->axis->logarithmic ? 0.7 : 0.4;
    interval ends = axis_ends(scan->axis);
    double span = ends.high - ends.low;
    double cells = scan->axis->is_angle || scan->axis->logarithmic ? span / widest_cell + 1.0 : 0.0;
    scan->last = (int)lane_min(fineness * lane_max(cells, 8.0), SCAN_MOST_POINTS - 1);
    for (int i = 0; i <= scan->last; i++)
        scan->grid[i].x = ends.low + span * i / scan->last;
    scan->chosen = scan->latest = (aim_trial){.setting = *guess};
    scan->chosen_cost = INFINITY;
}

static double grid_span(const field_scan *scan)
{
    return scan->grid[scan->last].x - scan->grid[0].x;
}

/* Fires with the field at `x`, into `scan->latest`. False means that the search must end. */
static bool try_at(field_scan *scan, double x)
{
    axis_set(scan->axis, &scan->latest.setting, x);
    if (scan->aim->status != PHYSIM_OK)
        return false;
    if (!scan->inner)
        return phy_launcher_try(scan->aim, &scan->latest);
    phy_launcher_scan_for_longest(scan->inner, &scan->latest.setting);
    if (scan->aim->status != PHYSIM_OK)
        return false;
    scan->latest = scan->inner->chosen;
    return true;
}

static void choose_if_better(field_scan *scan, double cost)
{
    if (cost < scan->chosen_cost) {
        scan->chosen = scan->latest;
        scan->chosen_cost = cost;
    }
}

/* Any landing beats any ball that stays too low or is blocked; of those the nearer is better. */
static double length_cost(void *context, double x)
{
    field_scan *scan = context;
    if (!try_at(scan, x))
        return NAN;
    const aim_trial *trial = &scan->latest;
    double cost = trial->arrives && trial->clearance >= 0.0
                      ? -trial->overshoot
                      : 1e7 + trial->shortfall - trial->clearance;
    choose_if_better(scan, cost);
    return cost;
}

/* A minimum of `function` in the cells on both sides of grid point `i`. */
static curve_point refine_minimum(field_scan *scan, scalar_function function, int i,
                                  curve_point start)
{
    /* Nested searches multiply their trials, and a rough place gives an optimum's value. */
    bool is_nested = scan->aim->varies_angle && scan->aim->varies_speed && function == length_cost;
    double share = !is_nested ? 1e-5 : scan->inner ? 2e-3 : 3e-4;
    return phy_minimum_find(function, scan, scan->grid[i > 0 ? i - 1 : i].x,
                            scan->grid[i < scan->last ? i + 1 : i].x, start,
                            share * grid_span(scan));
}

bool phy_launcher_scan_for_longest(field_scan *scan, const setting *guess)
{
    lay_grid(scan, guess, 1.0);
    int best = 0;
    for (int i = 0; i <= scan->last; i++) {
        scan->grid[i].value = length_cost(scan, scan->grid[i].x);
        if (scan->grid[i].value < scan->grid[best].value)
            best = i;
    }
    refine_minimum(scan, length_cost, best, scan->grid[best]);
    return scan->chosen_cost < INFINITY;
}

/* m of landing for each radian of release. */
static double sensitivity(const field_scan *scan)
{
    const double nudge = 1e-4;
    aim_trial probe = scan->latest;
    interval range = scan->aim->angle.range;
    double *angle = field_at(&probe.setting, scan->aim->angle.offset);
    *angle += copysign(nudge, 0.5 * (range.low + range.high) - *angle);
    if (!phy_launcher_try(scan->aim, &probe))
        return 1e100;
    return fabs(probe.overshoot - scan->latest.overshoot) / nudge;
}

/* Among hits, the goal prefers the one that costs least. */
static double hit_cost(const field_scan *scan)
{
    switch (scan->aim->target.goal) {
    case PHYSIM_LAUNCHER_GOAL_LOW_ARC:
    case PHYSIM_LAUNCHER_GOAL_DIRECT:
        return scan->latest.flight_time;
    case PHYSIM_LAUNCHER_GOAL_HIGH_ARC:
        return -scan->latest.flight_time;
    case PHYSIM_LAUNCHER_GOAL_FORGIVING:
        return scan->inner ? 0.0 : sensitivity(scan);
    default:
        return 0.0;
    }
}

static bool any_hit_will_do(const field_scan *scan)
{
    return scan->aim->target.goal == PHYSIM_LAUNCHER_GOAL_HIT || scan->inner;
}

static bool is_settled(const field_scan *scan)
{
    return scan->aim->status != PHYSIM_OK ||
           (scan->inner ? !may_persist(scan->aim) : cannot_steer(scan->aim)) ||
           (any_hit_will_do(scan) && scan->chosen_cost < INFINITY);
}

static double overshoot_at(void *context, double x)
{
    field_scan *scan = context;
    if (is_settled(scan) || !try_at(scan, x))
        return NAN;
    if (trial_hits(scan->aim, &scan->latest))
        choose_if_better(scan, hit_cost(scan));
    return scan->latest.overshoot;
}

static void refine_root(field_scan *scan, curve_point a, curve_point b)
{
    if ((a.value < 0.0) != (b.value < 0.0))
        phy_root_find(overshoot_at, scan, a, b, 1e-13 * grid_span(scan),
                      0.25 * scan->aim->target.tolerance);
}

/* The overshoot's size while it keeps its sign. Once it does not, the root is bracketed. */
static double gap_at(void *context, double x)
{
    field_scan *scan = context;
    if (scan->crossed)
        return NAN;
    double gap = scan->side * overshoot_at(scan, x);
    scan->crossed = gap < 0.0;
    return gap;
}

static bool is_least_gap(const field_scan *scan, int index)
{
    for (int i = 0; i <= scan->last; i++)
        if (fabs(scan->grid[i].value) < fabs(scan->grid[index].value))
            return false;
    return true;
}

static void refine_turning_point(field_scan *scan, int i)
{
    curve_point before = scan->grid[i > 0 ? i - 1 : i];
    curve_point after = scan->grid[i < scan->last ? i + 1 : i];
    scan->side = scan->grid[i].value < 0.0 ? -1.0 : 1.0;
    scan->crossed = false;
    double gap = scan->side * scan->grid[i].value;
    double before_gap = scan->side * before.value;
    double after_gap = scan->side * after.value;
    double dip = lane_max(before_gap, after_gap) - gap;
    bool is_turning_point =
        gap <= lane_min(before_gap, after_gap) && dip > scan->aim->target.tolerance;
    /* One that plainly misses matters only if it may be the nearest miss. */
    bool may_be_nearest = scan->chosen_cost == INFINITY && is_least_gap(scan, i);
    if (!is_turning_point || (gap > 4.0 * dip && !may_be_nearest))
        return;
    curve_point turn = refine_minimum(scan, gap_at, i, (curve_point){scan->grid[i].x, gap});
    turn.value *= scan->side;
    refine_root(scan, before, turn);
    refine_root(scan, turn, after);
}

static void fill_point(field_scan *scan, int i)
{
    scan->grid[i].value = overshoot_at(scan, scan->grid[i].x);
    scan->arrives[i] = scan->latest.arrives;
}

/*
 * Fills the grid outward from the guess, always at the end that is nearer to a hit, and refines
 * each bracket as it appears.
 */
static void fill_grid(field_scan *scan, double guess)
{
    curve_point *grid = scan->grid;
    double share = (to_search(scan->axis, guess) - grid[0].x) / grid_span(scan);
    int low = (int)(lane_clamp(share, 0.0, 1.0) * scan->last + 0.5);
    int high = low;
    /* A guess that already hits would hide a second hit in the next cell. */
    if (any_hit_will_do(scan) && low > 0 && low < scan->last)
        grid[low].x = to_search(scan->axis, guess);
    fill_point(scan, low);
    while (high - low < scan->last && !is_settled(scan)) {
        bool upward =
            low == 0 || (high < scan->last && fabs(grid[high].value) <= fabs(grid[low].value));
        int inner = upward ? high++ : low--;
        int outer = upward ? high : low;
        fill_point(scan, outer);
        refine_root(scan, grid[inner], grid[outer]);
    }
}

static double miss_at(void *context, double x)
{
    field_scan *scan = context;
    return isnan(overshoot_at(scan, x)) ? NAN : scan->latest.miss;
}

/* When the nearest ball never landed, no root or turning point of the overshoot marks it. */
static void refine_nearest(field_scan *scan)
{
    const aim_trial *nearest = &scan->aim->nearest;
    curve_point start = {axis_get(scan->axis, &nearest->setting), nearest->miss};
    double cell = grid_span(scan) / scan->last;
    minimum_near(miss_at, scan, start, cell, (interval){scan->grid[0].x, scan->grid[scan->last].x},
                 1e-4);
}

static void search_grid(field_scan *scan, double guess)
{
    fill_grid(scan, guess);
    for (int i = 0; i <= scan->last && !is_settled(scan); i++)
        refine_turning_point(scan, i);
}

/*
 * Between a throw that lands and one that does not lies an edge, such as where a spring just
 * finishes its swing. The landing moves as the root of the distance from it, so this stretch gets a
 * grid of its own, spaced by squares.
 */
static void search_edge(field_scan *scan, int lands, int fails)
{
    const int halvings = 30;
    const int cells = 12;
    field_scan edge = *scan;
    double inside = scan->grid[lands].x;
    double outside = scan->grid[fails].x;
    for (int i = 0; i < halvings && !is_settled(&edge); i++) {
        double middle = 0.5 * (inside + outside);
        overshoot_at(&edge, middle);
        *(edge.latest.arrives ? &inside : &outside) = middle;
    }
    int behind = 2 * lands - fails;
    double width = scan->grid[behind >= 0 && behind <= scan->last ? behind : lands].x - inside;
    edge.last = cells;
    for (int i = 0; i <= cells; i++)
        edge.grid[width > 0.0 ? i : cells - i].x = inside + width * square((double)i / cells);
    if (width != 0.0)
        search_grid(&edge, from_search(scan->axis, inside + width));
    scan->chosen = edge.chosen;
    scan->chosen_cost = edge.chosen_cost;
}

bool phy_launcher_scan_for_hit(field_scan *scan, const setting *guess)
{
    lay_grid(scan, guess, 1.0);
    search_grid(scan, field_value(guess, scan->axis->offset));
    for (int i = 0; i < scan->last && scan->chosen_cost == INFINITY && !is_settled(scan); i++)
        if (!scan->inner && may_persist(scan->aim) && scan->arrives[i] != scan->arrives[i + 1])
            search_edge(scan, scan->arrives[i] ? i : i + 1, scan->arrives[i] ? i + 1 : i);
    if (scan->chosen_cost == INFINITY && !scan->aim->nearest.arrives)
        refine_nearest(scan);
    /* After a near miss, a finer grid may show two hits that shared a cell. */
    const aim_trial *nearest = &scan->aim->nearest;
    if (scan->chosen_cost == INFINITY && !scan->inner && !is_settled(scan) &&
        may_persist(scan->aim) && nearest->miss < 0.25 * nearest->reach) {
        lay_grid(scan, guess, 4.0);
        search_grid(scan, field_value(guess, scan->axis->offset));
    }
    return scan->chosen_cost < INFINITY;
}
