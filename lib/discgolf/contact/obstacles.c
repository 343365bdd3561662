/* Trunks, boxes, foliage and baskets as a collider. */
#include "discgolf/contact/collider.h"
#include "discgolf/contact/shapes.h"

/* m. The furthest that a disc moves in one step inside foliage. */
static const double foliage_stride = 0.25;

static void collide_obstacle(const collision_world *world, const body *disc, const obstacle *thing,
                             double reach, contact_set *around)
{
    local_disc local = {&world->shape, vec3_sub(disc->position, thing->foot), disc->axis, thing,
                        (uint32_t)(thing - world->course->obstacles)};
    if (thing->kind == PHYSIM_DISCGOLF_OBSTACLE_BASKET) {
        phy_disc_collide_basket(&local, reach, around);
        return;
    }
    double distance = phy_disc_obstacle_distance(thing, disc->position);
    if (distance > reach)
        return;
    around->crowded = true;
    if (thing->kind == PHYSIM_DISCGOLF_OBSTACLE_FOLIAGE) {
        double stride = distance < 0.0 ? foliage_stride : distance + 0.1 * foliage_stride;
        around->stride = lane_min(around->stride, stride);
        if (distance < 0.0 && (!around->foliage || thing->density > around->foliage->density))
            around->foliage = thing;
        return;
    }
    local.position = obstacle_local(thing, disc->position);
    local.axis = quat_rotate(quat_inverse(thing->orientation), disc->axis);
    solid whole = phy_disc_solid_of(thing);
    phy_disc_collide_solid(&local, &whole, reach, around);
}

/* Lists the obstacles around the disc. If they are too many, it gives the list no radius. */
static void list_neighbours(collision_world *world, const body *disc, double radius,
                            neighbourhood *nearby)
{
    size_t cursor = 0;
    const obstacle *thing;
    nearby->centre = disc->position;
    nearby->radius = radius;
    nearby->count = 0;
    while ((thing = phy_disc_next_nearby(world->course, nearby->centre, radius, &cursor))) {
        if (nearby->count == MOST_NEIGHBOURS) {
            nearby->radius = 0.0;
            return;
        }
        nearby->things[nearby->count] = thing;
        nearby->distances[nearby->count++] = phy_disc_obstacle_distance(thing, nearby->centre);
    }
}

static void collide_obstacles(collision_world *world, const body *disc, double time,
                              contact_set *around)
{
    const double slack = 2.0; /* m that the disc can move before they are listed again */
    double reach = reach_in(&world->shape, disc, time);
    neighbourhood *nearby = &around->nearby;
    double needed = reach + vec3_length(vec3_sub(disc->position, nearby->centre));
    if (needed > nearby->radius) {
        list_neighbours(world, disc, reach + slack, nearby);
        needed = reach;
    }
    if (nearby->radius > 0.0) {
        for (int i = 0; i < nearby->count; i++)
            if (nearby->distances[i] <= needed)
                collide_obstacle(world, disc, nearby->things[i], reach, around);
        return;
    }
    size_t cursor = 0;
    const obstacle *thing;
    while ((thing = phy_disc_next_nearby(world->course, disc->position, reach, &cursor))) {
        collide_obstacle(world, disc, thing, reach, around);
        world->obstacles_examined++;
    }
}

/* Hops from the middle of one empty ball to its edge, until the next is too small. */
static double cast_obstacles(shape_cast *cast)
{
    const double least_room = 0.05;
    const double look_ahead = 6.0; /* m, so that one ball may serve several steps */
    collision_world *world = cast->world;
    for (double fraction = 0.0; fraction < cast->end; world->obstacles_examined++) {
        vec3 position = vector_curve_at(&cast->step.position, fraction);
        double room = world->open_radius - vec3_length(vec3_sub(position, world->open_centre));
        if (room < 0.25 * world->open_radius + least_room) {
            world->open_centre = position;
            world->open_radius = phy_disc_obstacle_clearance(world->course, position, look_ahead,
                                                             &world->obstacles_examined) -
                                 world->shape.radius;
            room = world->open_radius;
        }
        if (room < least_room || world_is_spent(world))
            return fraction;
        fraction += room / cast->travel;
    }
    return NO_HIT;
}

const collider phy_disc_obstacle_collider = {collide_obstacles, .cast = cast_obstacles};
