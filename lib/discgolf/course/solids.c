#include "discgolf/course/solids.h"

solid phy_disc_solid_of(const obstacle *thing)
{
    vec3 half = thing->half;
    /* A trunk's lower end rounds off below its foot, so that it meets the ground squarely. */
    if (thing->kind == PHYSIM_DISCGOLF_OBSTACLE_TRUNK)
        return (solid){.top = lane_max(2.0 * half.z - half.x, 0.0), .padding = half.x};
    if (thing->kind == PHYSIM_DISCGOLF_OBSTACLE_BOX)
        return (solid){.is_box = true, .top = 2.0 * half.z, .inner = half.x, .outer = half.y};
    return (solid){.top = BASKET_HEIGHT, .outer = BASKET_TRAY_RADIUS};
}

/* Squeezing an ellipsoid to a sphere of its least radius shortens every distance. */
static double ellipsoid_distance(vec3 half, vec3 point)
{
    vec3 scaled = {point.x / half.x, point.y / half.y, point.z / half.z - 1.0};
    return (vec3_length(scaled) - 1.0) * lane_min(half.x, lane_min(half.y, half.z));
}

double phy_disc_obstacle_distance(const obstacle *thing, vec3 point)
{
    vec3 local = obstacle_local(thing, point);
    if (thing->kind == PHYSIM_DISCGOLF_OBSTACLE_FOLIAGE)
        return ellipsoid_distance(thing->half, local);
    solid whole = phy_disc_solid_of(thing);
    return separation_from(&whole, local).distance;
}
