/* Where a player can mark a lie, and where the hand can be over it. */
#include "discgolf/aim/path_query.h"
#include "discgolf/course/ground.h"
#include "discgolf/rules/hole.h"
#include "discgolf/throw/throw.h"

static double engine_floor(const physim_discgolf_course *course, vec3 point, double otherwise)
{
    const double deepest = 200.0; /* m */
    const double radius = 0.05;   /* m */
    physim_discgolf_hit hits[PHYSIM_DISCGOLF_MAX_SWEEP_HITS] = {0};
    vec3 below = {point.x, point.y, point.z - deepest};
    uint32_t count = course->sweep(course->user, &point, &below, radius, hits);
    double floor = -HUGE_VAL;
    for (uint32_t i = 0; i < count && i < COUNT_OF(hits); i++) {
        double z = hits[i].normal.z > 0.0 ? point.z - height_over_surface(&hits[i], point) : NAN;
        if (z > floor && z >= below.z && z <= point.z + radius)
            floor = z;
    }
    return floor > -HUGE_VAL ? floor : otherwise;
}

vec3 phy_disc_floor_below(const physim_discgolf_course *course, vec3 point, double otherwise)
{
    double z = has_ground(course) ? ground_height_below(course, point)
               : course->sweep    ? engine_floor(course, point, otherwise)
                                  : otherwise;
    return vec3_from_xy(vec3_xy(point), z);
}

double phy_disc_solid_distance(const physim_discgolf_course *course, vec3 point, double limit)
{
    size_t cursor = 0;
    for (const obstacle *thing;
         limit > 0.0 && (thing = phy_disc_next_nearby(course, point, limit, &cursor));)
        if (thing->kind == PHYSIM_DISCGOLF_OBSTACLE_TRUNK ||
            thing->kind == PHYSIM_DISCGOLF_OBSTACLE_BOX)
            limit = lane_min(limit, phy_disc_obstacle_distance(thing, point));
    return limit > 0.0 ? mesh_room(course, point, limit) : limit;
}

/* A mesh has no inside, so all that is under a roof where the disc lies counts as solid. */
static bool is_under_mesh(const physim_discgolf_course *course, vec3 lie, double top)
{
    const double touching = 0.15; /* m */
    const double step = 0.25;     /* m, the least that it rises */
    for (lie.z += 2.0 * step; lie.z < top + step;) {
        double room = mesh_room(course, lie, top + 2.0 * step - lie.z);
        if (room < touching)
            return true;
        lie.z += lane_max(room - touching, step);
    }
    return false;
}

static bool can_stand(site place, vec3 lie, double disc_z)
{
    const double ankle = 0.05; /* m */
    uint32_t kind = phy_disc_zone_at(place, lie).kind;
    return !is_off_limits(kind) && kind != PHYSIM_DISCGOLF_AREA_CASUAL &&
           !phy_disc_is_over_water(place.course, lie) &&
           phy_disc_solid_distance(place.course, (vec3){lie.x, lie.y, lie.z + ankle}, ankle) >
               0.0 &&
           !is_under_mesh(place.course, lie, disc_z);
}

bool phy_disc_find_lie(site place, vec3 point, double usual_height, vec3 *lie)
{
    const double step = 0.25; /* m */
    const int most_steps = 400;
    vec2 back = vec2_unit(vec3_xy(vec3_sub(point, place.hole->def.basket)));
    for (int i = 0; i < most_steps; i++) {
        vec3 mark = vec3_add_scaled(point, i * step, vec3_from_xy(back, 0.0));
        mark = phy_disc_floor_below(place.course, mark, usual_height);
        if (check_point(mark, COURSE_EXTENT, "", NULL) == PHYSIM_OK &&
            can_stand(place, mark, point.z)) {
            *lie = mark;
            return true;
        }
    }
    return false;
}

static bool has_room(site place, vec3 lie, vec3 hand)
{
    const double room = 0.3;       /* m, from the disc's centre */
    const double from_pole = 0.85; /* m */
    vec3 foot = place.hole->def.basket;
    return phy_disc_solid_distance(place.course, hand, room) >= room &&
           (hand.z > foot.z + BASKET_HEIGHT + room ||
            vec2_length(vec3_xy(vec3_sub(hand, foot))) >= from_pole) &&
           !phy_disc_crosses_plane(place.hole, hand, hand, room) &&
           !phy_disc_crosses_plane(place.hole, vec3_from_xy(vec3_xy(lie), hand.z), hand, 0.0);
}

vec3 phy_disc_stance(site place, vec3 lie, vec2 toward, double height, double aside)
{
    /* Metres back and to the left, and shares of the height, from the least change. */
    static const vec3 moves[] = {{0, 0, 1},    {0.3, 0, 1},   {0, 0.5, 1},   {0, -0.5, 1},
                                 {0.6, 0, 1},  {0.9, 0, 1},   {0.5, 0.9, 1}, {0.5, -0.9, 1},
                                 {0, 0, 0.5},  {0.6, 0, 0.5}, {1.5, 0, 1},   {2.5, 0, 1},
                                 {-0.4, 0, 1}, {-0.4, 0, 0.5}};
    for (const vec3 *move = moves; move < moves + COUNT_OF(moves); move++) {
        vec2 spot = vec2_add_scaled(vec2_add_scaled(vec3_xy(lie), -move->x, toward),
                                    aside + move->y, vec2_left(toward));
        vec3 hand = floor_at(place.course, vec3_from_xy(spot, lie.z));
        hand.z = lane_max(hand.z, lie.z) + move->z * height;
        if (has_room(place, lie, hand))
            return hand;
    }
    return (vec3){lie.x, lie.y, lie.z + height};
}

physim_status physim_discgolf_take_stance(const physim_discgolf_hole *hole,
                                          const physim_discgolf_course *course,
                                          const physim_discgolf_play *play, double height,
                                          physim_discgolf_throw *toss, physim_error *error)
{
    const double look_ahead = 15.0; /* m */
    physim_discgolf_play now;
    physim_discgolf_throw full;
    TRY(phy_disc_read_play(hole, play, &now, error));
    TRY(check_range(height, 0.1, 3, "height", "m", error));
    TRY(schema_read(&phy_disc_throw_schema, toss, &full, error));
    site place = {hole, course_or_default(course)};
    vec3 target = hole->def.basket;
    if (phy_disc_is_route_closed(hole, now.lie, target))
        target = phy_disc_waypoint(place, now.lie, look_ahead, false);
    vec2 toward = vec2_from_angle(vec2_angle(vec3_xy(vec3_sub(target, now.lie))));
    full.position = phy_disc_stance(place, now.lie, toward, height, 0.0);
    full.heading = vec2_angle(vec3_xy(vec3_sub(target, full.position)));
    schema_write_back(&phy_disc_throw_schema, toss, &full);
    return PHYSIM_OK;
}
