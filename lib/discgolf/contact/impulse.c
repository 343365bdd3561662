/*
 * Contact as impulses. An impulse P on a point moving at u changes the energy by P·(u + u')/2,
 * where u' is the velocity after it. Each one here is chosen with P·u' no more than 0, and then any
 * share of it from 0 to 2 can only take energy away.
 */
#include "discgolf/contact/contact.h"

/* The change of a rim point's velocity under a unit impulse there, along each of the world's axes.
 */
typedef struct mobility {
    vec3 x, y, z;
} mobility;

/*
 * The point at r moves at v + w × r, where w is the mean angular velocity over the step. Yawing
 * about the spoke also steers the rim by the middle of the step; without that, a roller would
 * shimmy.
 */
typedef struct rim_point {
    vec3 arm, spoke, steering;
} rim_point;

ALWAYS_INLINE vec3 rim_velocity(const body *disc, const rim_point *rim, precession follows)
{
    vec3 turning = mean_angular_velocity(disc->momentum, disc->axis, follows);
    return vec3_add_scaled(vec3_add(disc->velocity, vec3_cross(turning, rim->arm)),
                           vec3_dot(turning, rim->spoke), rim->steering);
}

/*
 * That velocity for v = P and L = r × P / Iz, multiplied out, with q = n × r:
 *
 *     a P - b (r·P) r + c r × P + d (q·P) q + (e·P) steering
 */
ALWAYS_INLINE mobility mobility_of(vec3 axis, const rim_point *rim, precession follows,
                                   double per_gyration)
{
    vec3 r = rim->arm;
    vec3 q = vec3_cross(axis, r);
    double axial = vec3_dot(axis, r);
    double b = 2.0 * follows.direct * per_gyration;
    double turned = 2.0 * follows.turned * per_gyration;
    double a = 1.0 + b * vec3_length_squared(r);
    vec3 br = vec3_scale(b, r);
    vec3 cr = vec3_scale(turned * axial, r);
    vec3 dq = vec3_scale(per_gyration - b, q);
    vec3 e = vec3_scale(turned * vec3_length_squared(rim->spoke), axis);
    e = vec3_add_scaled(vec3_add_scaled(e, -b * axial, q), -turned * axial, rim->spoke);
    vec3 diagonal = {a + dq.x * q.x - br.x * r.x, a + dq.y * q.y - br.y * r.y,
                     a + dq.z * q.z - br.z * r.z};
    double xy = dq.x * q.y - br.x * r.y;
    double yz = dq.y * q.z - br.y * r.z;
    double zx = dq.z * q.x - br.z * r.x;
    return (mobility){
        vec3_add_scaled((vec3){diagonal.x, xy + cr.z, zx - cr.y}, e.x, rim->steering),
        vec3_add_scaled((vec3){xy - cr.z, diagonal.y, yz + cr.x}, e.y, rim->steering),
        vec3_add_scaled((vec3){zx + cr.y, yz - cr.x, diagonal.z}, e.z, rim->steering)};
}

ALWAYS_INLINE vec3 response(const mobility *point, vec3 impulse)
{
    return vec3_add_scaled(vec3_add_scaled(vec3_scale(impulse.x, point->x), impulse.y, point->y),
                           impulse.z, point->z);
}

/* The impulse that changes that velocity by `change`. */
ALWAYS_INLINE vec3 impulse_for(const mobility *point, vec3 change)
{
    vec3 yz = vec3_cross(point->y, point->z);
    vec3 around_x = vec3_cross(point->x, change);
    vec3 cofactors = {vec3_dot(change, yz), vec3_dot(point->z, around_x),
                      -vec3_dot(point->y, around_x)};
    return vec3_scale(1.0 / vec3_dot(point->x, yz), cofactors);
}

typedef struct skid {
    vec3 impulse;
    vec3 velocity; /* of the point, afterwards */
    bool possible; /* friction does not jam the point into the surface */
} skid;

/* The impulse on the edge of the friction cone, against `slip`, that takes `excess` off closing. */
ALWAYS_INLINE skid skid_against(const mobility *point, const contact_point *at, vec3 velocity,
                                vec3 slip, double friction, double excess)
{
    vec3 direction =
        vec3_add_scaled(at->normal, -friction * per_root(vec3_length_squared(slip) + 1e-200), slip);
    vec3 change = response(point, direction);
    double opening = vec3_dot(change, at->normal);
    double size = excess / lane_max(opening, 0.1);
    return (skid){vec3_scale(size, direction), vec3_add_scaled(velocity, size, change),
                  opening >= 0.1};
}

static vec3 rim_impulse(const mobility *point, const contact_point *at, vec3 velocity,
                        double friction, double excess)
{
    vec3 slip = vec3_tangent_part(velocity, at->normal);
    double slip_squared = vec3_length_squared(slip);
    if (slip_squared > square(excess)) {
        skid along = skid_against(point, at, velocity, slip, friction, excess);
        if (along.possible && vec3_dot(along.velocity, slip) > 0.5 * slip_squared)
            return along.impulse;
    }
    vec3 grip = impulse_for(point, vec3_sub(vec3_scale(excess, at->normal), slip));
    vec3 traction = vec3_tangent_part(grip, at->normal);
    double pressure = vec3_dot(grip, at->normal);
    if (pressure > 0.0 && vec3_length_squared(traction) <= square(friction * pressure))
        return grip;
    /* Friction cannot hold the point, and gives what it can toward doing so. */
    skid toward = skid_against(point, at, velocity, vec3_negate(traction), friction, excess);
    if (toward.possible && vec3_dot(toward.impulse, toward.velocity) <= 0.0)
        return toward.impulse;
    return skid_against(point, at, velocity, slip, 0.0, excess).impulse;
}

/* What is left of a speed when `loss` is taken from it, as a share. */
static double share_left(double speed, double loss)
{
    return speed > loss ? 1.0 - loss / speed : 0.0;
}

/*
 * The pressure's centre can move out to the rim, to stop the disc from tilting. Friction is shared
 * between sliding and spinning, so that each weakens the other and they end together.
 */
static void push_face(body *disc, const disc_shape *shape, const contact_point *at, double friction,
                      double impulse)
{
    double spin = vec3_dot(disc->momentum, disc->axis);
    vec3 tilting = vec3_add_scaled(disc->momentum, -spin, disc->axis);
    vec3 slide = vec3_tangent_part(disc->velocity, at->normal);
    double slip = sqrt(vec3_length_squared(slide) + square(shape->core * spin));
    double rim_leverage = shape->core * shape->per_gyration;

    double tilting_left = share_left(vec3_length(tilting), rim_leverage * impulse);
    double slide_left = share_left(slip, friction * impulse);
    double spin_left = share_left(slip, friction * impulse * shape->core * rim_leverage);
    disc->momentum =
        vec3_add_scaled(vec3_scale(tilting_left, tilting), spin_left * spin, disc->axis);
    disc->velocity = vec3_add_scaled(vec3_scale(slide_left, slide),
                                     vec3_dot(disc->velocity, at->normal) + impulse, at->normal);
}

double phy_disc_push(body *disc, const disc_shape *shape, const contact_point *at,
                     const push_rule *rule)
{
    rim_point rim = {at->arm, vec3_tangent_part(at->arm, disc->axis),
                     vec3_scale(rule->follows.spun, vec3_tangent_part(disc->axis, at->normal))};
    vec3 velocity = at->face ? disc->velocity : rim_velocity(disc, &rim, rule->follows);
    double excess = -vec3_dot(velocity, at->normal) - rule->allowed;
    if (!(excess > 0.0))
        return 0.0;
    if (at->face) {
        push_face(disc, shape, at, rule->friction, rule->share * excess);
        return rule->share * excess;
    }
    mobility point = mobility_of(disc->axis, &rim, rule->follows, shape->per_gyration);
    vec3 impulse =
        vec3_scale(rule->share, rim_impulse(&point, at, velocity, rule->friction, excess));
    disc->velocity = vec3_add(disc->velocity, impulse);
    disc->momentum =
        vec3_add_scaled(disc->momentum, shape->per_gyration, vec3_cross(at->arm, impulse));
    return vec3_dot(impulse, at->normal);
}

/* The share of a surface's drag that acts: an upright disc parts what a flat one ploughs. */
static double ploughing(const body *disc, const contact_point *at)
{
    const double upright_share = 0.04;
    return lane_max(square(square(vec3_dot(disc->axis, at->normal))), upright_share);
}

double phy_disc_bounce(body *disc, const disc_shape *shape, const contact_point *at,
                       const physim_discgolf_surface *surface, double dwelt)
{
    /* A harder blow digs deeper, until the disc is in all the way. */
    const double longest_dwell = 0.08; /* s */
    const double burying_speed = 2.0;  /* m/s */
    double dwell = lane_max(
        longest_dwell * lane_clamp(closing_speed(at, disc) / burying_speed, 0.0, 1.0), dwelt);
    (void)phy_disc_push(disc, shape, at,
                        &(push_rule){surface->friction, 0.0, 1.0 + surface->restitution, NUTATING});
    body_slow(disc, 1.0 / (1.0 + surface->drag * (dwell - dwelt) * sqrt(ploughing(disc, at))));
    return dwell;
}

/* Eases the last few degrees of tilt away, keeping the spin about the axis. */
static void settle(body *disc, vec3 normal, double time)
{
    const double settling_time = 0.03;
    vec3 flat = vec3_scale(copysign(1.0, vec3_dot(disc->axis, normal)), normal);
    vec3 axis = vec3_unit(vec3_add_scaled(disc->axis, time / settling_time, flat));
    vec3 tilting = vec3_tangent_part(vec3_tangent_part(disc->momentum, disc->axis), axis);
    disc->momentum = vec3_add_scaled(tilting, vec3_dot(disc->momentum, disc->axis), axis);
    disc->axis = axis;
}

/* A couple about the wheel's axle as it lies in the surface. It does not hold the disc upright. */
static void brake_rolling(body *disc, const disc_shape *shape, vec3 normal, double couple)
{
    vec3 axle = vec3_tangent_part(disc->axis, normal);
    double upright = vec3_length_squared(axle) + 1e-30; /* the square of the tilt's sine */
    double rolling = vec3_dot(angular_velocity(disc->momentum, disc->axis), axle);
    double to_stop = rolling * (1.0 / (upright * (2.0 - upright)));
    double most = couple * (shape->per_gyration * per_root(upright));
    disc->momentum = vec3_add_scaled(disc->momentum, -lane_clamp(to_stop, -most, most), axle);
}

void phy_disc_resist(body *disc, const disc_shape *shape, const contact_point *at,
                     const physim_discgolf_surface *surface, double impulse, double time)
{
    body_slow(disc, 1.0 / (1.0 + surface->drag * time * ploughing(disc, at)));
    if (at->face)
        settle(disc, at->normal, time);
    else
        brake_rolling(disc, shape, at->normal,
                      surface->rolling_resistance * shape->radius * impulse);
}

void phy_disc_lift_out(body *disc, const disc_shape *shape, const contact_point *at, double gravity,
                       double unpaid)
{
    double depth = lane_min(-at->gap, shape->padding);
    double energy = body_kinetic_energy(disc, shape);
    double cost = gravity * depth * at->normal.z;
    if (cost > 0.0) {
        double paid = lane_min(cost, 0.5 * energy);
        double kept = energy > 0.0 ? sqrt(1.0 - paid / energy) : 0.0;
        body_slow(disc, kept);
        depth = lane_max(depth * paid / cost, lane_min(-at->gap - 0.5 * shape->padding, unpaid));
    }
    disc->position = vec3_add_scaled(disc->position, depth, at->normal);
}
