/* The geometry of a hole's areas and restricted planes. */
#include "discgolf/course/ground.h"
#include "discgolf/rules/hole.h"

static const double relief = 1.0; /* m */

/* By the parity of the edges that a ray along x crosses. */
static bool contains(const polygon *area, vec2 point)
{
    if (point.x < area->low.x || point.x > area->high.x || point.y < area->low.y ||
        point.y > area->high.y)
        return false;
    bool inside = false;
    const vec2 *end = area->corners + area->def.corner_count;
    for (const vec2 *from = end - 1, *to = area->corners; to < end; from = to++)
        if ((from->y > point.y) != (to->y > point.y))
            inside ^= (vec2_cross(vec2_sub(*to, *from), vec2_sub(point, *from)) > 0.0) ==
                      (to->y > from->y);
    return inside;
}

bool phy_disc_is_over_water(const physim_discgolf_course *course, vec3 point)
{
    return has_ground(course) &&
           ground_below(course, point).material == PHYSIM_DISCGOLF_MATERIAL_WATER;
}

zone phy_disc_zone_at(site place, vec3 point)
{
    const polygon *areas = place.hole->areas;
    int32_t index = (int32_t)place.hole->area_count - 1;
    while (index >= 0 && !contains(&areas[index], vec3_xy(point)))
        index--;
    if (index >= 0 && areas[index].def.kind != PHYSIM_DISCGOLF_AREA_IN_BOUNDS)
        return (zone){areas[index].def.kind, index};
    if (index < 0 && place.hole->area_count > 0 &&
        areas[0].def.kind == PHYSIM_DISCGOLF_AREA_IN_BOUNDS)
        return (zone){PHYSIM_DISCGOLF_AREA_OUT_OF_BOUNDS, 0};
    bool is_wet = phy_disc_is_over_water(place.course, point);
    return (zone){is_wet ? place.hole->def.water : PHYSIM_DISCGOLF_AREA_IN_BOUNDS, -1};
}

double phy_disc_edge_distance(const physim_discgolf_hole *hole, vec2 point)
{
    double least = HUGE_VAL;
    for (const polygon *area = hole->areas; area < hole->areas + hole->area_count; area++) {
        const vec2 *end = area->corners + area->def.corner_count;
        for (const vec2 *from = end - 1, *to = area->corners; to < end; from = to++)
            least = lane_min(least, vec2_length_squared(vec2_sub(
                                        point, vec2_nearest_on_segment(*from, *to, point))));
    }
    return sqrt(least);
}

static bool is_off_limits_at(site place, vec2 point, double z)
{
    return is_off_limits(phy_disc_zone_at(place, vec3_from_xy(point, z)).kind);
}

/* The nearest point of the line between what is off limits and what is not. */
typedef struct boundary {
    vec2 point, inward;
    double distance;
} boundary;

/* An edge may lie under a later area, or between two that are alike, so both sides are tried. */
static void try_edge(site place, vec3 point, vec2 from, vec2 to, boundary *nearest)
{
    const double hair = 1e-3; /* m */
    vec2 foot = vec2_nearest_on_segment(from, to, vec3_xy(point));
    vec2 away = vec2_sub(vec3_xy(point), foot);
    double distance = vec2_length(away);
    if (distance >= nearest->distance)
        return;
    vec2 across = vec2_unit(distance > hair ? away : vec2_left(vec2_sub(to, from)));
    bool is_out = is_off_limits_at(place, vec2_add_scaled(foot, hair, across), point.z);
    if (is_out != is_off_limits_at(place, vec2_add_scaled(foot, -hair, across), point.z))
        *nearest = (boundary){foot, vec2_scale(is_out ? -1.0 : 1.0, across), distance};
}

/* A shore has no edges. The share of a circle that is wet gives a straight one's distance. */
static void try_shore(site place, vec3 point, boundary *nearest)
{
    const int probes = 32;
    const vec2 turn = vec2_from_angle(2 * PI / probes);
    vec2 way = {1.0, 0.0};
    vec2 inward = {0.0, 0.0};
    int wet = 0;
    for (int i = 0; i < probes; i++) {
        vec3 probe = vec3_add_scaled(point, relief, vec3_from_xy(way, 0.0));
        if (phy_disc_is_over_water(place.course, probe)) {
            inward = vec2_sub(inward, way);
            wet++;
        }
        way = vec2_turn(way, turn);
    }
    double distance = relief * math_cos(PI * wet / probes);
    if (vec2_length_squared(inward) > 0.1 && distance < nearest->distance) {
        inward = vec2_unit(inward);
        *nearest = (boundary){vec2_add_scaled(vec3_xy(point), -distance, inward), inward, distance};
    }
}

static bool move_in_once(site place, vec3 *point)
{
    const physim_discgolf_hole *hole = place.hole;
    const double near = 0.98 * relief;
    boundary nearest = {.distance = near};
    for (const polygon *area = hole->areas; area < hole->areas + hole->area_count; area++) {
        const vec2 *end = area->corners + area->def.corner_count;
        for (const vec2 *from = end - 1, *to = area->corners; to < end; from = to++)
            try_edge(place, *point, *from, *to, &nearest);
    }
    if (is_off_limits(hole->def.water))
        try_shore(place, *point, &nearest);
    /* A narrow strip may not have the whole metre. */
    for (int quarters = 4; quarters > 0 && nearest.distance < near; quarters--) {
        vec2 moved = vec2_add_scaled(nearest.point, 0.25 * quarters * relief, nearest.inward);
        if (!is_off_limits_at(place, moved, point->z)) {
            *point = vec3_from_xy(moved, point->z);
            return true;
        }
    }
    return false;
}

bool phy_disc_move_in_from_boundary(site place, vec3 *point)
{
    if (!move_in_once(place, point))
        return false;
    (void)move_in_once(place, point); /* from the other line of a corner */
    return true;
}

/* Narrows a range of shares of a line to where one coordinate is from `low` to `high`. */
static void clip(vec2 *range, double from, double to, double low, double high)
{
    if ((from < low && to < low) || (from > high && to > high)) {
        range->x = HUGE_VAL;
    } else if (from != to) {
        double first = (low - from) / (to - from);
        double second = (high - from) / (to - from);
        range->x = lane_max(range->x, lane_min(first, second));
        range->y = lane_min(range->y, lane_max(first, second));
    }
}

double phy_disc_plane_entry(const restricted_plane *plane, vec3 from, vec3 to, double radius)
{
    vec2 a = vec2_sub(vec3_xy(from), plane->def.start);
    vec2 b = vec2_sub(vec3_xy(to), plane->def.start);
    vec2 range = {0.0, 1.0};
    clip(&range, vec2_cross(plane->along, a), vec2_cross(plane->along, b), -radius, radius);
    if (range.x > range.y)
        return HUGE_VAL;
    clip(&range, vec2_dot(plane->along, a), vec2_dot(plane->along, b), -radius,
         plane->length + radius);
    clip(&range, from.z, to.z, plane->def.bottom, plane->def.top);
    return range.x <= range.y ? range.x : HUGE_VAL;
}

bool phy_disc_crosses_plane(const physim_discgolf_hole *hole, vec3 from, vec3 to, double radius)
{
    for (size_t i = 0; i < hole->plane_count; i++)
        if (phy_disc_plane_entry(&hole->planes[i], from, to, radius) <= 1.0)
            return true;
    return false;
}
