/* The inside of a hole, and what the rules ask of it. */
#ifndef PHYSIM_DISCGOLF_RULES_HOLE_H
#define PHYSIM_DISCGOLF_RULES_HOLE_H

#include "core/abi/schema.h"
#include "discgolf/course/course.h"

#include <physim/discgolf/rules.h>

typedef struct polygon {
    physim_discgolf_area def;
    const vec2 *corners;
    vec2 low, high; /* of its bounding box */
} polygon;

typedef struct restricted_plane {
    physim_discgolf_mandatory def;
    vec2 along; /* the unit vector from its start to its end */
    double length;
} restricted_plane;

/* The way left to the basket from each node of a square grid. */
typedef struct route_map {
    vec2 origin;
    double spacing;
    size_t columns, rows;
    float *distances;
} route_map;

struct physim_discgolf_hole {
    physim_discgolf_hole_def def;
    polygon *areas;
    restricted_plane *planes;
    size_t area_count, plane_count;
    route_map route;
    physim_allocator allocator;
    size_t size; /* of the one block that holds all of this */
};

/* A hole on its course. Neither is null. */
typedef struct site {
    const physim_discgolf_hole *hole;
    const physim_discgolf_course *course;
} site;

extern const schema phy_disc_play_schema;

/* Checks a play that has a throw still to come, and its hole. */
physim_status phy_disc_read_play(const physim_discgolf_hole *hole,
                                 const physim_discgolf_play *given, physim_discgolf_play *play,
                                 physim_error *error);

/* What the ground at a point counts as. */
typedef struct zone {
    uint32_t kind; /* of area */
    int32_t index; /* of the area, or -1 for water and for plain ground */
} zone;

zone phy_disc_zone_at(site place, vec3 point);

/* Whether no throw may be made from an area of this kind. */
static inline bool is_off_limits(uint32_t kind)
{
    return kind == PHYSIM_DISCGOLF_AREA_OUT_OF_BOUNDS || kind == PHYSIM_DISCGOLF_AREA_RELIEF;
}

bool phy_disc_is_over_water(const physim_discgolf_course *course, vec3 point);

/* m, on the map, to the nearest edge of any area. */
double phy_disc_edge_distance(const physim_discgolf_hole *hole, vec2 point);

/* Moves a point that is within a metre of what is off limits to a metre from it. False if not. */
bool phy_disc_move_in_from_boundary(site place, vec3 *point);

/* How far from `from` to `to` a disc first enters a plane, from 0 to 1; or more if it does not. */
double phy_disc_plane_entry(const restricted_plane *plane, vec3 from, vec3 to, double radius);

bool phy_disc_crosses_plane(const physim_discgolf_hole *hole, vec3 from, vec3 to, double radius);

/* The ground below a point. A course that cannot tell gives the height `otherwise`. */
vec3 phy_disc_floor_below(const physim_discgolf_course *course, vec3 point, double otherwise);

/* A mark that lies a little under its floor still belongs to that floor. */
static inline vec3 floor_at(const physim_discgolf_course *course, vec3 mark)
{
    return phy_disc_floor_below(course, (vec3){mark.x, mark.y, mark.z + 1.0}, mark.z);
}

/* m from a point to the nearest trunk, box or mesh, or `limit` if that is less. */
double phy_disc_solid_distance(const physim_discgolf_course *course, vec3 point, double limit);

/* The lie for a disc or a mark at `point`: below it, or behind what is in the way. Else false. */
bool phy_disc_find_lie(site place, vec3 point, double usual_height, vec3 *lie);

/* Where the hand can be, `height` over a lie and `aside` to the left of the way `toward`. */
vec3 phy_disc_stance(site place, vec3 lie, vec2 toward, double height, double aside);

/* Sets the map's origin and sizes. Once it has its memory, the second fills it. */
route_map phy_disc_lay_out_route(const physim_discgolf_hole_def *def);
physim_status phy_disc_map_route(physim_discgolf_hole *hole, const physim_discgolf_course *course,
                                 physim_error *error);

/* Whether mandatories bar the straight way between two points on the ground. */
bool phy_disc_is_route_closed(const physim_discgolf_hole *hole, vec3 from, vec3 to);

/* m. The distance to the basket, lengthened by the mandatories and the trouble on the way. */
double phy_disc_way_left(const physim_discgolf_hole *hole, vec3 lie);

/*
 * Of the points at a distance that a straight throw may reach by the rules, the one with the least
 * way left. With `in_sight`, nothing solid may stand between.
 */
vec3 phy_disc_waypoint(site place, vec3 lie, double distance, bool in_sight);

/* Rules on a recorded flight that was not stopped early, and moves `lie` for it. */
physim_discgolf_ruling phy_disc_rule_on(site place, const physim_discgolf_disc *disc,
                                        const physim_discgolf_flight *flight, vec3 *lie);

#endif
