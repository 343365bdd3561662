#include "billiards/table/ground.h"

/* m. A hole is this much wider than its rim, so that a ball that has just reached it is over it. */
#define RIM_MARGIN (10.0 * TOUCHING_GAP)

typedef struct ball_and_rim {
    const physim_billiards_table *table;
    ground under;
    double radius;
} ball_and_rim;

static vec2 nearest_in_frame(const physim_billiards_table *table, vec2 point)
{
    return (vec2){lane_clamp(point.x, table->frame_low.x, table->frame_high.x),
                  lane_clamp(point.y, table->frame_low.y, table->frame_high.y)};
}

ground phy_ground_under(const physim_billiards_table *table, vec2 point, bool is_enclosed)
{
    vec2 open = open_cloth_limits(&table->open, RIM_MARGIN);
    if (fabs(point.x) < open.x - RIM_MARGIN && fabs(point.y) < open.y - RIM_MARGIN)
        return (ground){GROUND_CLOTH, 0};
    if (!is_enclosed && !phy_walls_enclose(table->walls, table->wall_count, point)) {
        vec2 nearest = nearest_in_frame(table, point);
        return (ground){nearest.x == point.x && nearest.y == point.y ? GROUND_RAIL : GROUND_OUTSIDE,
                        0};
    }
    int32_t pocket = phy_table_pocket_under(table, point, -RIM_MARGIN);
    return pocket < 0 ? (ground){GROUND_CLOTH, 0} : (ground){GROUND_HOLE, (uint32_t)pocket};
}

/* Here `hollow` is the radius of a sphere that touches the rim all round. */
ALWAYS_INLINE wall_approach approach_rim(const physim_billiards_table *table, ground under,
                                         const path *p, double radius)
{
    vec2 above = vec3_xy(p->position);
    if (under.kind == GROUND_OUTSIDE) {
        double height = lane_min(p->position.z, rail_level(&table->def, radius) - radius);
        vec3 nearest = vec3_from_xy(nearest_in_frame(table, above), height);
        return (wall_approach){approach_point(p, nearest, radius), NEVER};
    }
    const physim_billiards_pocket *hole = &table->pockets[under.pocket];
    vec2 spoke = vec2_sub(above, hole->position);
    double distance = vec2_length(spoke);
    double inside = hole->radius - distance;
    if (inside <= 0.0)
        return (wall_approach){approach_point(p, vec3_from_xy(above, 0.0), radius), NEVER};

    vec2 outward = distance > 0.0 ? vec2_scale(1.0 / distance, spoke) : (vec2){1.0, 0.0};
    vec3 offset = vec3_from_xy(vec2_scale(-inside, outward), p->position.z);
    double from_rim = sqrt(square(inside) + square(p->position.z));
    return (wall_approach){approach_along(p, offset, from_rim, radius),
                           hole->radius / inside * from_rim};
}

approach phy_rim_approach(const physim_billiards_table *table, ground under, const path *p,
                          double radius)
{
    return approach_rim(table, under, p, radius).near;
}

double phy_rim_gap(const physim_billiards_table *table, ground under, vec3 position, double radius)
{
    return approach_rim(table, under, &(path){.position = position}, radius).near.gap;
}

ALWAYS_INLINE approach measure_rim(const void *obstacle, const path *p)
{
    const ball_and_rim *pair = obstacle;
    wall_approach a = approach_rim(pair->table, pair->under, p, pair->radius);
    return a.hollow < NEVER ? approach_hollow(a.near, p, a.hollow, pair->radius, 0.5) : a.near;
}

static double inside_rim(const physim_billiards_pocket *hole, vec3 position)
{
    return hole->radius - vec2_length(vec2_sub(vec3_xy(position), hole->position));
}

/*
 * A quick proof that a ball in flight misses a hole's rim. It goes straight seen from above, so its
 * distance inside the rim is concave in time, and no less than a steady change would make it.
 */
static bool flies_clear(const physim_billiards_pocket *hole, const path *p, double radius,
                        double window)
{
    double first = inside_rim(hole, p->position), last = inside_rim(hole, path_position(p, window));
    if (vec2_length_squared(vec3_xy(p->acceleration)) > 0.0 || first < -RIM_MARGIN || last < 0.0)
        return false;
    /* In the plane of that distance and its height, the bound is that of approach_origin(). */
    vec2 place = {first, p->position.z}, velocity = {(last - first) / window, p->velocity.z};
    double gap = 0.5 * (vec2_length_squared(place) - square(radius));
    double bend = vec2_length_squared(velocity) + place.y * p->acceleration.z +
                  window * lane_min(velocity.y * p->acceleration.z, 0.0);
    return time_to_close(lane_max(gap, radius * HARMLESS_SINKING), vec2_dot(place, velocity),
                         bend) > window;
}

double phy_rim_first_touch(const physim_billiards_table *table, ground under, const path *p,
                           double radius, double window)
{
    if (under.kind == GROUND_HOLE && flies_clear(&table->pockets[under.pocket], p, radius, window))
        return NEVER;
    return path_first_touch(p, 0.0, window, measure_rim, &(ball_and_rim){table, under, radius});
}
