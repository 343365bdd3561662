/* A basket: its solid parts, and the chains, which give way and only ever take energy. */
#include "discgolf/contact/shapes.h"

/* m */
#define WIRE_RADIUS 0.005
#define TRAY_WALL (BASKET_TRAY_RADIUS - WIRE_RADIUS)
#define TRAY_BASE (BASKET_TRAY_FLOOR - WIRE_RADIUS)

static const double pole_radius = 0.024;
static const double ring_height = 0.76;
static const solid tray_floor = {
    .bottom = TRAY_BASE, .top = TRAY_BASE, .outer = TRAY_WALL, .padding = WIRE_RADIUS};
static const solid tray_wall = {.bottom = TRAY_BASE,
                                .top = BASKET_TRAY_RIM - WIRE_RADIUS,
                                .inner = TRAY_WALL,
                                .outer = TRAY_WALL,
                                .padding = WIRE_RADIUS};
static const solid whole_tray = {.bottom = TRAY_BASE,
                                 .top = BASKET_TRAY_RIM - WIRE_RADIUS,
                                 .outer = TRAY_WALL,
                                 .padding = WIRE_RADIUS};
static const solid band = {
    .bottom = BASKET_BAND_BOTTOM, .top = BASKET_HEIGHT, .outer = BASKET_BAND_RADIUS};

/* How far the disc reaches from its centre in a direction, given its axis's part along that. */
static double extent_along(const disc_shape *shape, double axial)
{
    return shape->core * math_cosine_from_sine(axial) + shape->padding;
}

/* The chains hang from the band and curve in to a ring around the pole, a little below the rim. */
static double curtain_radius(double height)
{
    const double ring_radius = 0.05;
    const double hanging_radius = 0.26;
    double rise = (height - ring_height) * (1.0 / (BASKET_BAND_BOTTOM - ring_height));
    return ring_radius + (hanging_radius - ring_radius) * sqrt(lane_clamp(rise, 0.0, 1.0));
}

/* The wall, for a disc that is below its rim and does not face it. Its furthest point touches. */
static void collide_wall_from_inside(const local_disc *disc, vec3 inward, contact_set *around)
{
    vec3 furthest = vec3_add(disc->position, core_lowest(disc->shape, disc->axis, inward));
    inward = vec3_from_xy(vec2_scale(-1.0, vec2_unit(vec3_xy(furthest))), 0.0);
    physim_discgolf_hit wall = {vec3_scale(WIRE_RADIUS - TRAY_WALL, inward), inward, 0, 0};
    phy_disc_add_obstacle_contact(
        disc, plane_contact(disc->shape, disc->position, disc->axis, &wall, 0), around);
}

/* In the tray, the floor is a plane. Anywhere else the disc may be at its edge, or under it. */
static void collide_tray(const local_disc *disc, double radius, double drop, double reach,
                         contact_set *around)
{
    bool is_inside = radius < TRAY_WALL && disc->position.z > TRAY_BASE;
    if (!is_inside && disc->position.z + drop < BASKET_TRAY_RIM) {
        phy_disc_collide_solid(disc, &whole_tray, reach, around);
        return;
    }
    if (is_inside) {
        physim_discgolf_hit floor = {{0.0, 0.0, BASKET_TRAY_FLOOR}, {0.0, 0.0, 1.0}, 0, 0};
        contact_point at = plane_contact(disc->shape, disc->position, disc->axis, &floor, 0);
        if (vec2_length_squared(vec3_xy(vec3_add(disc->position, at.arm))) < square(TRAY_WALL))
            phy_disc_add_obstacle_contact(disc, at, around);
    } else if (is_near(fabs(disc->position.z - TRAY_BASE) - WIRE_RADIUS - drop, around)) {
        phy_disc_collide_solid(disc, &tray_floor, reach, around);
    }
    if (!is_near(fabs(radius - TRAY_WALL) - WIRE_RADIUS - disc->shape->radius, around))
        return;
    vec3 inward = vec3_from_xy(vec2_scale(-inverse_length(radius), vec3_xy(disc->position)), 0.0);
    if (is_inside && disc->position.z + drop < BASKET_TRAY_RIM &&
        fabs(vec3_dot(disc->axis, inward)) < 0.6)
        collide_wall_from_inside(disc, inward, around);
    else
        phy_disc_collide_solid(disc, &tray_wall, reach, around);
}

void phy_disc_collide_basket(const local_disc *disc, double reach, contact_set *around)
{
    const double chain_stride = 0.05; /* m */
    const double first_strand = 0.005;
    const disc_shape *shape = disc->shape;
    double height = disc->position.z;
    double radius = vec2_length(vec3_xy(disc->position));
    double outside =
        lane_max(radius - BASKET_TRAY_RADIUS, lane_max(height - BASKET_HEIGHT, -height));
    if (outside > reach)
        return;
    around->crowded = true;
    if (!is_near(outside - shape->radius, around))
        return;
    around->basket = disc->thing;

    /* The disc may tilt in the coming step, which this and the margin of nearness allow for. */
    double drop = lane_min(extent_along(shape, disc->axis.z) + 0.1 * shape->radius, shape->radius);
    double from_tray = lane_max(height - BASKET_TRAY_RIM, TRAY_BASE - WIRE_RADIUS - height) - drop;
    if (is_near(from_tray, around))
        collide_tray(disc, radius, drop, reach, around);
    if (is_near(BASKET_BAND_BOTTOM - height - drop, around))
        phy_disc_collide_solid(disc, &band, reach, around);
    contact_point at;
    segment_query pole = {shape,
                          disc->axis,
                          vec3_negate(disc->position),
                          {0.0, 0.0, BASKET_BAND_BOTTOM},
                          pole_radius};
    if (is_near(radius - pole_radius - shape->radius, around) &&
        phy_disc_segment_contact(&pole, &at, around) && vec3_length_squared(at.normal) > 0.0)
        phy_disc_add_obstacle_contact(disc, at, around);

    if (height <= ring_height || height >= BASKET_BAND_BOTTOM)
        return;
    double facing = vec2_dot(vec3_xy(disc->axis), vec3_xy(disc->position)) * inverse_length(radius);
    around->chain_overlap = curtain_radius(height) + extent_along(shape, facing) - radius;
    around->stride =
        lane_min(around->stride,
                 around->chain_overlap > 0.0 ? chain_stride : first_strand - around->chain_overlap);
}

/*
 * Takes a share of the disc's speed toward the pole. The links rub on the rim as they do, so that
 * its spin throws it toward the pole on one side, the strong one, and away on the other.
 */
static void push_chains(body *disc, const disc_shape *shape, const obstacle *basket, double share)
{
    const double friction = 0.35;
    vec3 outward = vec3_from_xy(vec2_unit(vec3_xy(vec3_sub(disc->position, basket->foot))), 0.0);
    vec3 across = vec3_from_xy(vec2_left(vec3_xy(outward)), 0.0);
    double impulse = share * lane_max(-vec3_dot(disc->velocity, outward), 0.0);
    double lever = -shape->radius * disc->axis.z;
    double slip = vec3_dot(disc->velocity, across) + lever * vec3_dot(disc->momentum, disc->axis);
    double grip = lane_min(share, 1.0) * slip / (1.0 + square(lever) * shape->per_gyration);
    double rubbing = lane_clamp(-grip, -friction * impulse, friction * impulse);
    disc->velocity =
        vec3_add_scaled(vec3_add_scaled(disc->velocity, impulse, outward), rubbing, across);
    disc->momentum =
        vec3_add_scaled(disc->momentum, rubbing * lever * shape->per_gyration, disc->axis);
}

/* Slack strands share the disc's momentum. Near the hooks they cannot swing, and throw it back. */
void phy_disc_strike_chains(body *disc, const disc_shape *shape, const obstacle *basket)
{
    const double slack_share = 0.25;
    const double taut_share = 1.35;
    const double taut_length = 0.18; /* m */
    double hang = BASKET_BAND_BOTTOM - (disc->position.z - basket->foot.z);
    double tautness = lane_max(1.0 - hang / taut_length, 0.0);
    push_chains(disc, shape, basket, slack_share + (taut_share - slack_share) * tautness);
}

/*
 * Chains take the disc's momentum as it sweeps them up. They resist most when pushed toward the
 * pole, and slide past a disc that glances or falls, so an edge hit is turned aside and flies on.
 */
void phy_disc_drag_chains(body *disc, const disc_shape *shape, const contact_set *around,
                          double time)
{
    const double full_overlap = 0.2; /* m */
    const double sweeping = 2.0;     /* 1/m */
    const double rubbing = 54.0;     /* 1/s */
    const double sideways_share = 0.68;
    const double falling_share = 0.1;
    double depth = lane_min(around->chain_overlap * (1.0 / full_overlap), 1.0);
    double loss = depth * (rubbing + sweeping * vec3_length(disc->velocity)) * time;
    double kept = 1.0 / (1.0 + sideways_share * loss);
    double inward_loss = (1.0 - sideways_share) * loss;
    push_chains(disc, shape, around->basket, inward_loss / (1.0 + inward_loss));
    disc->velocity = vec3_from_xy(vec2_scale(kept, vec3_xy(disc->velocity)),
                                  disc->velocity.z / (1.0 + falling_share * loss));
    disc->momentum = vec3_scale(kept, disc->momentum);
}

bool phy_disc_in_tray(const obstacle *basket, vec3 position)
{
    vec3 place = vec3_sub(position, basket->foot);
    return place.z > BASKET_TRAY_FLOOR && place.z < BASKET_BAND_BOTTOM &&
           vec2_length(vec3_xy(place)) < BASKET_TRAY_RADIUS;
}
