#include "discgolf/contact/shapes.h"

#include "core/search/root.h"

typedef struct segment_search {
    const segment_query *segment;
    double middle; /* the fraction that is nearest to the centre */
} segment_search;

ALWAYS_INLINE vec3 segment_to_core(const segment_query *segment, double fraction)
{
    vec3 point = vec3_add_scaled(segment->start, fraction, segment->along);
    return vec3_sub(core_nearest(segment->shape, segment->axis, point), point);
}

/*
 * The slope of the squared distance, which is convex. A line that lies along the face is equally
 * near all the way across it, so a slight pull picks the point nearest to the centre.
 */
static double recession(void *context, double fraction)
{
    const segment_search *search = context;
    vec3 along = search->segment->along;
    return 1e-7 * (fraction - search->middle) * vec3_length_squared(along) -
           vec3_dot(segment_to_core(search->segment, fraction), along);
}

bool phy_disc_segment_contact(const segment_query *segment, contact_point *at, contact_set *around)
{
    const disc_shape *shape = segment->shape;
    segment_search search = {segment, nearest_on_edge(segment->start, segment->along)};
    double to_centre = vec3_length(vec3_add_scaled(segment->start, search.middle, segment->along));
    if (!is_near(to_centre - segment->radius - shape->radius, around))
        return false;
    double length = vec3_length(segment->along);
    double first = lane_max(search.middle - shape->core / length, 0.0);
    double last = lane_min(search.middle + shape->core / length, 1.0);
    curve_point low = {first, recession(&search, first)};
    curve_point high = {last, recession(&search, last)};
    double fraction = low.value >= 0.0 ? first : last;
    double slight = 1e-4 * (high.value - low.value);
    if (!(low.value >= 0.0 || high.value <= 0.0))
        fraction = phy_root_find(recession, &search, low, high, 1e-5 / length, slight).x;
    vec3 apart = segment_to_core(segment, fraction);
    double distance = vec3_length(apart);

    *at = (contact_point){.gap = distance - segment->radius - shape->padding,
                          .normal = vec3_scale(distance > 1e-4 ? 1.0 / distance : 0.0, apart)};
    at->arm = vec3_add_scaled(vec3_add_scaled(segment->start, fraction, segment->along),
                              distance - shape->padding, at->normal);
    return true;
}

/* A point of the core, and how it stands to a solid. */
typedef struct approach {
    vec3 core_point;
    separation off;
} approach;

ALWAYS_INLINE approach approach_from(const local_disc *disc, const solid *part, vec3 core_point)
{
    return (approach){core_point, separation_from(part, vec3_add(disc->position, core_point))};
}

/*
 * Steps to the solid's nearest point and back to the core's, for as long as that closes in. Along a
 * nearly parallel edge each step gains little, so one that gains at all makes the next go further.
 */
static approach close_in(const local_disc *disc, const solid *part, approach best)
{
    const int most_rounds = 16;
    double stretch = 1.0;
    for (int round = 0; round < most_rounds; round++) {
        double depth = stretch * lane_max(best.off.distance + part->padding, disc->shape->padding);
        vec3 inside = vec3_add_scaled(best.core_point, -depth, best.off.normal);
        approach next = approach_from(disc, part, core_nearest(disc->shape, disc->axis, inside));
        double gain = best.off.distance - next.off.distance;
        if (gain > 0.0)
            best = next;
        bool is_slight = gain < 1e-5 + 0.005 * (best.off.distance - disc->shape->padding);
        if (is_slight && stretch == 1.0)
            break;
        stretch = is_slight ? 1.0 : 3.0 * stretch;
    }
    return best;
}

void phy_disc_add_obstacle_contact(const local_disc *disc, contact_point at, contact_set *around)
{
    bool basket = disc->thing->kind == PHYSIM_DISCGOLF_OBSTACLE_BASKET;
    at.kind = basket ? PHYSIM_DISCGOLF_EVENT_BASKET : PHYSIM_DISCGOLF_EVENT_OBSTACLE;
    at.material = disc->thing->material;
    at.index = disc->index;
    contacts_add(around, &at);
    around->stride = lane_min(around->stride, disc->shape->radius);
}

static void add_approach(const local_disc *disc, approach found, bool face, contact_set *around)
{
    vec3 normal = quat_rotate(disc->thing->orientation, found.off.normal);
    vec3 core_point = quat_rotate(disc->thing->orientation, found.core_point);
    contact_point at = {.gap = found.off.distance - disc->shape->padding,
                        .normal = normal,
                        .arm = vec3_add_scaled(core_point, -disc->shape->padding, normal),
                        .face = face};
    phy_disc_add_obstacle_contact(disc, at, around);
}

/* Searching from the centre finds edges and poles; searching from the rim finds flat sides. */
void phy_disc_collide_solid(const local_disc *disc, const solid *part, double reach,
                            contact_set *around)
{
    approach centre = approach_from(disc, part, (vec3){0.0, 0.0, 0.0});
    if (centre.off.distance > reach)
        return;
    vec3 lowest = core_lowest(disc->shape, disc->axis, centre.off.normal);
    bool convex = part->is_box || part->inner == 0.0;
    /* A convex solid lies wholly behind the plane through its nearest point. */
    double least =
        centre.off.distance + (convex ? vec3_dot(lowest, centre.off.normal) : -disc->shape->core);
    if (!is_near(least - disc->shape->padding, around))
        return;
    if (convex && lies_flat(disc->axis, centre.off.normal)) {
        centre.off.distance = least;
        add_approach(disc, centre, true, around);
        return;
    }
    approach outer = approach_from(disc, part, lowest);
    bool is_nearest = convex && outer.off.distance < least + 1e-9;
    if (!is_nearest)
        outer = close_in(disc, part, outer);
    if (is_nearest || (convex && outer.off.distance > disc->shape->padding + 0.01)) {
        add_approach(disc, outer, false, around);
        return;
    }
    approach inner = close_in(disc, part, centre);
    bool one_place = vec3_length_squared(vec3_sub(inner.core_point, outer.core_point)) <
                     square(0.25 * disc->shape->core);
    if (!one_place || inner.off.distance <= outer.off.distance)
        add_approach(disc, inner, false, around);
    if (!one_place || inner.off.distance > outer.off.distance)
        add_approach(disc, outer, false, around);
}
