/*
 * At any one angle, the speeds that score lie about the one that passes through the target's
 * centre. A coarse pass finds which angles have any, and a fine one traces both edges.
 */
#include "launcher/aim/window.h"

#include "launcher/aim/solvers.h"

enum {
    COARSE_ANGLES = 17
};

typedef struct window_search {
    aim_search *aim;
    aim_axis speed;
    double size;    /* m from the target's centre to about where a ball stops scoring */
    setting start;  /* the latest that reached the centre, from which the next angle starts */
    double slope;   /* of its overshoot along the speed's axis */
    setting chosen; /* at the angle in hand, with the speed that scores best there */
} window_search;

static double margin_at(void *context, double x)
{
    const window_search *window = context;
    setting probe = window->chosen;
    axis_set(&window->speed, &probe, x);
    return phy_launcher_try_margin(window->aim, &probe);
}

static double negative_margin_at(void *context, double x)
{
    return -margin_at(context, x);
}

/* Along the speed's axis, about what moves the ball from the target's centre to its edge. */
static double half_width(const window_search *window)
{
    interval ends = axis_ends(&window->speed);
    return lane_min(window->size / (fabs(window->slope) + 1e-100), 0.25 * (ends.high - ends.low));
}

/* The best margin at an angle, or any that scores with ease. NaN means that the search must end. */
static double best_margin_at(void *context, double angle)
{
    window_search *window = context;
    aim_search *aim = window->aim;
    aim_trial trial;
    trial.setting = window->start;
    *field_at(&trial.setting, aim->angle.offset) = angle;
    bool is_centred = phy_launcher_aim_by_secant(aim, &window->speed, &trial, &window->slope);
    if (aim->status != PHYSIM_OK)
        return NAN;
    window->chosen = trial.setting;
    if (is_centred)
        window->start = trial.setting;
    /* A ball that is blocked is nearer to scoring than one that never arrives, however narrowly. */
    flight_score score = trial.flew ? phy_launcher_score_latest(aim) : (flight_score){0};
    if (!score.entry.arrives)
        return -1e3 - trial.miss;
    curve_point best = {axis_get(&window->speed, &trial.setting), -score.margin};
    if (is_centred && best.value > -0.1 * window->size && best.value < 1.5 * window->size) {
        best = minimum_near(negative_margin_at, window, best, half_width(window),
                            axis_ends(&window->speed), 0.1);
        axis_set(&window->speed, &window->chosen, best.x);
    }
    return aim->status == PHYSIM_OK ? -best.value : NAN;
}

static double shortfall_at(void *context, double angle)
{
    return -best_margin_at(context, angle);
}

/* The root of a margin, on the side where it scores. */
typedef struct edge_search {
    scalar_function margin;
    window_search *window;
    curve_point inside; /* the latest point that scored */
} edge_search;

/* It aims a little inside, so that whatever comes within that much of its aim scores. */
static double margin_less_allowance(void *context, double x)
{
    edge_search *edge = context;
    double margin = edge->margin(edge->window, x);
    if (margin >= 0.0)
        edge->inside = (curve_point){x, margin};
    return margin - 1e-3 * edge->window->size;
}

static double find_edge(window_search *window, scalar_function margin, curve_point inside,
                        curve_point outside)
{
    edge_search edge = {margin, window, inside};
    double allowance = 1e-3 * window->size;
    inside.value -= allowance;
    outside.value -= allowance;
    phy_root_find(margin_less_allowance, &edge, inside, outside, 2e-3 * fabs(outside.x - inside.x),
                  allowance);
    return edge.inside.x;
}

/* From the chosen speed, whose margin is given, in `direction` until the ball stops scoring. */
static double find_speed_edge(window_search *window, double margin, double direction)
{
    interval ends = axis_ends(&window->speed);
    curve_point inside = {axis_get(&window->speed, &window->chosen), margin};
    double stride = half_width(window) * lane_clamp(1.2 * margin / window->size, 0.3, 2.0);
    for (;;) {
        double x = lane_clamp(inside.x + direction * stride, ends.low, ends.high);
        if (x == inside.x)
            break;
        curve_point next = {x, margin_at(window, x)};
        if (!(next.value >= 0.0))
            return from_search(&window->speed, find_edge(window, margin_at, inside, next));
        inside = next;
        stride *= 2.0;
    }
    return from_search(&window->speed, inside.x);
}

/* An angle's best margin, with the setting that the search there ended on. */
typedef struct window_probe {
    double angle, margin, speed, heading;
} window_probe;

static window_probe probe_angle(window_search *window, double angle)
{
    double margin = best_margin_at(window, angle);
    return (window_probe){angle, margin, field_value(&window->chosen, window->speed.offset),
                          *heading_in(window->aim, &window->chosen)};
}

static void start_from(window_search *window, const window_probe *probe)
{
    *field_at(&window->start, window->speed.offset) = probe->speed;
    *heading_in(window->aim, &window->start) = probe->heading;
}

/* From an angle that scores, to where that stops within `step` of it. */
static double find_angle_edge(window_search *window, const window_probe *inside, double step)
{
    interval range = window->aim->angle.range;
    double angle = lane_clamp(inside->angle + step, range.low, range.high);
    start_from(window, inside);
    curve_point outside = {angle, best_margin_at(window, angle)};
    if (outside.value >= 0.0)
        return angle;
    start_from(window, inside);
    return find_edge(window, best_margin_at, (curve_point){inside->angle, inside->margin}, outside);
}

/* Ever faster shots into an upright opening are ever more forgiving, so they need some end. */
static void cap_speed(window_search *window, const window_probe *grid, double guess)
{
    aim_axis *axis = &window->speed;
    double least = INFINITY;
    for (int i = 0; i < COARSE_ANGLES; i++)
        least = grid[i].margin >= 0.0 ? lane_min(least, grid[i].speed) : least;
    if (!axis->is_limited && axis->logarithmic)
        axis->range.high = lane_min(lane_max(guess, 2.0 * least), axis->range.high);
}

/* The least and the greatest angle that score. False if none does. */
static bool find_angles(window_search *window, interval *angles)
{
    interval range = window->aim->angle.range;
    double guess = field_value(&window->start, window->speed.offset);
    double cell = (range.high - range.low) / (COARSE_ANGLES - 1);
    window_probe grid[COARSE_ANGLES];
    window_probe *best = grid;
    for (int i = 0; i < COARSE_ANGLES; i++) {
        grid[i] = probe_angle(window, lane_min(range.low + i * cell, range.high));
        best = grid[i].margin > best->margin ? &grid[i] : best;
    }
    /* A narrow window may lie between two angles of the grid. */
    if (best->margin < 0.0) {
        start_from(window, best);
        curve_point start = {best->angle, -best->margin};
        *best = probe_angle(window, minimum_near(shortfall_at, window, start, cell, range, 1e-3).x);
    }
    cap_speed(window, grid, guess);

    const window_probe *first = NULL;
    const window_probe *last = NULL;
    for (const window_probe *probe = grid; probe < grid + COARSE_ANGLES; probe++) {
        if (probe->margin >= 0.0 && probe->speed <= window->speed.range.high) {
            first = first ? first : probe;
            last = probe;
        }
    }
    if (!first)
        return false;
    angles->high = find_angle_edge(window, last, cell);
    angles->low = find_angle_edge(window, first, -cell);
    return true;
}

static void trace_rows(window_search *window, interval angles, window_trace *trace)
{
    for (size_t i = 0; i < trace->count; i++) {
        double share = (double)i / (double)(trace->count - 1);
        double angle = (1.0 - share) * angles.low + share * angles.high;
        window_probe probe = probe_angle(window, angle);
        physim_launcher_window_row *row = &trace->rows[i];
        *row = (physim_launcher_window_row){angle, probe.speed, probe.speed, probe.heading};
        if (probe.margin >= 0.0) {
            row->slowest = find_speed_edge(window, probe.margin, -1.0);
            row->fastest = find_speed_edge(window, probe.margin, 1.0);
        }
    }
}

/* The rows are joined by straight lines, so the point that they give is checked. */
static bool settle_best(window_search *window, const physim_launcher_window_plan *plan,
                        window_trace *trace)
{
    aim_search *aim = window->aim;
    physim_launcher_window *found = &trace->found;
    *heading_in(aim, &window->start) =
        phy_launcher_inscribe_ellipse(trace, plan, window->speed.is_angle);
    *field_at(&window->start, window->speed.offset) = found->speed;
    *field_at(&window->start, aim->angle.offset) = found->angle;
    trace->best = window->start;
    if (phy_launcher_try_margin(aim, &trace->best) >= 0.0)
        return true;
    bool scores = best_margin_at(window, found->angle) >= 0.0;
    trace->best = window->chosen;
    *found = (physim_launcher_window){.angle = found->angle,
                                      .speed = field_value(&trace->best, window->speed.offset)};
    return scores;
}

bool phy_launcher_trace_window(window_trace *trace, aim_search *aim,
                               const physim_launcher_window_plan *plan, const setting *guess)
{
    const physim_launcher_hoop *hoop = &aim->target.hoop;
    double size = has_hoop(&aim->target)
                      ? 0.5 * (hoop->diameter + lane_min(hoop->width, hoop->length))
                      : aim->target.radius;
    /* Its trials need only come near the centre, and none of them is an aim's nearest miss. */
    aim_search rough = *aim;
    rough.scoring = SCORE_NONE;
    rough.target.tolerance = lane_max(0.05 * size, 1e-7);
    window_search window = {
        .aim = &rough,
        .speed = aim->speed,
        .size = lane_max(size, 1e-7),
        .start = *guess,
    };
    interval angles;
    bool scores = find_angles(&window, &angles);
    if (scores) {
        trace->count = plan->rows;
        trace_rows(&window, angles, trace);
        scores = settle_best(&window, plan, trace);
    }
    aim->job = rough.job;
    aim->cost = rough.cost;
    aim->status = rough.status;
    aim->summary = rough.summary;
    return scores && aim->status == PHYSIM_OK;
}
