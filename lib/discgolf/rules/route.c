/*
 * The way left to the basket from anywhere about a hole. It solves the eikonal equation
 * |∇d| = slowness on a grid, by Gauss-Seidel sweeps in the four diagonal orders. The slowness is 1
 * over open ground, and more where a throw would meet trouble.
 */
#include "discgolf/course/solids.h"
#include "discgolf/rules/hole.h"

enum {
    MOST_NODES_ALONG = 128,
    MOST_SWEEPS = 64
};

static const double detour_for_plane = 500.0; /* m, so that a walled-in place still has a way */

/* What it costs to reach a node, and to come from the ones before it along x and y. */
typedef struct node_cost {
    float crossing; /* m, for one spacing */
    bool is_closed[2];
} node_cost;

route_map phy_disc_lay_out_route(const physim_discgolf_hole_def *def)
{
    vec2 extent = {fabs(def->basket.x - def->tee.x), fabs(def->basket.y - def->tee.y)};
    double margin = 35.0 + 0.3 * vec2_length(extent);
    double spacing = (lane_max(extent.x, extent.y) + 2.0 * margin) / (MOST_NODES_ALONG - 2);
    return (route_map){.origin = {lane_min(def->tee.x, def->basket.x) - margin,
                                  lane_min(def->tee.y, def->basket.y) - margin},
                       .spacing = spacing,
                       .columns = (size_t)((extent.x + 2.0 * margin) / spacing) + 2,
                       .rows = (size_t)((extent.y + 2.0 * margin) / spacing) + 2};
}

static vec2 node_position(const route_map *map, size_t column, size_t row)
{
    return vec2_add_scaled(map->origin, map->spacing, (vec2){(double)column, (double)row});
}

bool phy_disc_is_route_closed(const physim_discgolf_hole *hole, vec3 from, vec3 to)
{
    const double low = 1.2; /* m above the ground: a plane that a throw can pass over or under */
    const double high = 5.0;
    vec3 rise = {0.0, 0.0, low};
    vec3 more = {0.0, 0.0, high};
    return phy_disc_crosses_plane(hole, vec3_add(from, rise), vec3_add(to, rise), 0.0) &&
           phy_disc_crosses_plane(hole, vec3_add(from, more), vec3_add(to, more), 0.0);
}

/* The weights are estimates: how far a player would go round rather than over or through. */
static double crossing_cost(site place, vec3 floor)
{
    static const struct {
        double height, detour; /* m */
    } levels[] = {{1.5, 4.0}, {5.0, 8.0}, {12.0, 25.0}, {25.0, 100.0}};
    const double off_limits_slowness = 2.5;
    const double foliage_slowness = 1.5;
    double spacing = place.hole->route.spacing;
    double cost = spacing;
    if (is_off_limits(phy_disc_zone_at(place, floor).kind))
        cost *= off_limits_slowness;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        uint32_t examined = 0;
        vec3 point = {floor.x, floor.y, floor.z + levels[i].height};
        double room = phy_disc_clearance(place.course, point, 0.5 * spacing, &examined);
        if (room >= 0.5 * spacing)
            continue;
        if (phy_disc_solid_distance(place.course, point, 0.5 * spacing) < 0.5 * spacing)
            cost += levels[i].detour;
        else if (room < 0.0)
            cost += (foliage_slowness - 1.0) * spacing;
    }
    return cost;
}

static void price_nodes(site place, node_cost *costs)
{
    const physim_discgolf_hole *hole = place.hole;
    const route_map *map = &hole->route;
    double level = lane_max(hole->def.tee.z, hole->def.basket.z);
    for (size_t row = 0; row < map->rows; row++) {
        for (size_t column = 0; column < map->columns; column++) {
            vec3 floor = vec3_from_xy(node_position(map, column, row), level);
            if (has_ground(place.course))
                floor = floor_at(place.course, floor);
            vec3 before[] = {{floor.x - map->spacing, floor.y, floor.z},
                             {floor.x, floor.y - map->spacing, floor.z}};
            size_t node = row * map->columns + column;
            costs[node].crossing = (float)crossing_cost(place, floor);
            for (int axis = 0; axis < 2; axis++)
                costs[node].is_closed[axis] = phy_disc_is_route_closed(hole, before[axis], floor);
            double straight = vec2_length(vec3_xy(vec3_sub(floor, hole->def.basket)));
            bool is_source = straight < 1.5 * map->spacing &&
                             !phy_disc_is_route_closed(hole, floor, hole->def.basket);
            map->distances[node] = is_source ? (float)straight : 1e30F;
        }
    }
}

/* The lesser distance of a node's neighbours along an axis, on which it is `index` of `count`. */
static double upwind(const float *node, const node_cost *cost, int axis, size_t stride,
                     size_t index, size_t count)
{
    double least = HUGE_VAL;
    if (index > 0)
        least = *(node - stride) + (cost->is_closed[axis] ? detour_for_plane : 0.0);
    if (index + 1 < count)
        least =
            lane_min(least, node[stride] + (cost[stride].is_closed[axis] ? detour_for_plane : 0.0));
    return least;
}

/* Returns whether any distance fell by a noticeable amount. */
static bool sweep(const route_map *map, const node_cost *costs, unsigned order)
{
    bool has_fallen = false;
    for (size_t j = 0; j < map->rows; j++) {
        size_t row = order & 2 ? map->rows - 1 - j : j;
        for (size_t i = 0; i < map->columns; i++) {
            size_t column = order & 1 ? map->columns - 1 - i : i;
            float *node = &map->distances[row * map->columns + column];
            const node_cost *cost = &costs[row * map->columns + column];
            double a = upwind(node, cost, 0, 1, column, map->columns);
            double b = upwind(node, cost, 1, map->columns, row, map->rows);
            double step = cost->crossing;
            if (lane_min(a, b) >= *node)
                continue;
            double distance = fabs(a - b) >= step
                                  ? lane_min(a, b) + step
                                  : 0.5 * (a + b + sqrt(2.0 * square(step) - square(a - b)));
            has_fallen |= distance < *node - 0.1 * map->spacing;
            *node = (float)lane_min(distance, *node);
        }
    }
    return has_fallen;
}

physim_status phy_disc_map_route(physim_discgolf_hole *hole, const physim_discgolf_course *course,
                                 physim_error *error)
{
    size_t size = hole->route.columns * hole->route.rows * sizeof(node_cost);
    node_cost *costs = phy_allocate(&hole->allocator, size, error);
    if (!costs)
        return PHYSIM_OUT_OF_MEMORY;
    price_nodes((site){hole, course}, costs);
    for (unsigned done = 0, quiet = 0; done < MOST_SWEEPS && quiet < 2; done++)
        quiet = sweep(&hole->route, costs, done) ? 0 : quiet + 1;
    memory_release(&hole->allocator, costs, size);
    return PHYSIM_OK;
}

/* The worst of the four nodes around counts, so that hugging a wall never looks like passing it. */
double phy_disc_way_left(const physim_discgolf_hole *hole, vec3 lie)
{
    const route_map *map = &hole->route;
    vec2 basket = vec3_xy(hole->def.basket);
    vec2 cell = vec2_scale(1.0 / map->spacing, vec2_sub(vec3_xy(lie), map->origin));
    size_t column = (size_t)lane_clamp(cell.x, 0.0, (double)(map->columns - 2));
    size_t row = (size_t)lane_clamp(cell.y, 0.0, (double)(map->rows - 2));
    double detour = 0.0;
    for (size_t corner = 0; corner < 4; corner++) {
        vec2 node = node_position(map, column + corner % 2, row + corner / 2);
        double way = map->distances[(row + corner / 2) * map->columns + column + corner % 2];
        /* The grid's own error is up to about a spacing. */
        if (!phy_disc_is_route_closed(hole, lie, vec3_from_xy(node, lie.z)))
            detour = lane_max(detour, way - vec2_distance(node, basket) - map->spacing);
    }
    return vec2_distance(vec3_xy(lie), basket) + lane_min(detour, 10.0 * detour_for_plane);
}

static bool is_in_sight(const physim_discgolf_course *course, vec3 from, vec3 to)
{
    const double gap = 0.25; /* m to each side */
    const vec3 eye = {0.0, 0.0, 1.4};
    vec3 way = vec3_sub(to, from);
    double length = vec3_length(way);
    /* A stance leaves whatever is within the first step. */
    for (double along = 2.0 * gap; along < length;) {
        vec3 point = vec3_add_scaled(vec3_add(from, eye), along / length, way);
        double room = phy_disc_solid_distance(course, point, 4.0);
        if (room < gap)
            return false;
        along += room;
    }
    return true;
}

vec3 phy_disc_waypoint(site place, vec3 lie, double distance, bool in_sight)
{
    const int directions = 72;
    vec3 best = place.hole->def.basket;
    double least = HUGE_VAL;
    double bearing = vec2_angle(vec3_xy(vec3_sub(best, lie)));
    for (int i = 0; i < directions; i++) {
        vec2 way = vec2_from_angle(bearing + 2 * PI * i / directions);
        vec3 point = vec3_add_scaled(lie, distance, vec3_from_xy(way, 0.0));
        if (has_ground(place.course))
            point = floor_at(place.course, point);
        double left = phy_disc_way_left(place.hole, point);
        if (left < least && check_point(point, COURSE_EXTENT, "", NULL) == PHYSIM_OK &&
            !phy_disc_is_route_closed(place.hole, lie, point) &&
            !is_off_limits(phy_disc_zone_at(place, point).kind) &&
            (!in_sight || is_in_sight(place.course, lie, point))) {
            least = left;
            best = point;
        }
    }
    return best;
}
