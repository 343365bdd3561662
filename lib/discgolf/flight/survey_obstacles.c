/* Where a disc is nearest to obstacles, and to the surfaces that an engine reports. */
#include "discgolf/course/solids.h"
#include "discgolf/flight/touch.h"

/* m. The furthest that a disc moves in one step: close to a solid, and inside foliage. */
static const double close_stride = 0.025;
static const double foliage_stride = 0.25;

static double distance_to_patch(const patch *added, vec3 point)
{
    vec3 offset = vec3_sub(point, added->surface.position);
    double across = vec3_length(vec3_tangent_part(offset, added->surface.normal));
    return vec2_length(
        (vec2){lane_max(across - added->reach, 0.0), vec3_dot(offset, added->surface.normal)});
}

double phy_disc_open_space(trip *run, vec3 point, double enough)
{
    double open = phy_disc_clearance(run->course, point, enough, &run->obstacles_examined);
    return run->added.reach > 0.0 ? lane_min(open, distance_to_patch(&run->added, point)) : open;
}

/* A disc in an obstacle's own axes. */
typedef struct visitor {
    const build *shape;
    vec3 position, axis;
} visitor;

/* A point of the core, and how it stands to a solid. */
typedef struct approach {
    vec3 core_point;
    standoff off;
} approach;

static approach approach_from(const visitor *disc, const solid *part, vec3 core_point)
{
    return (approach){core_point, phy_disc_standoff(part, vec3_add(disc->position, core_point))};
}

/* Steps to the solid's nearest point and back to the core's, for as long as that closes in. */
static approach close_in(const visitor *disc, const solid *part, approach best)
{
    const int most_rounds = 12;
    for (int round = 0; round < most_rounds; round++) {
        double depth = lane_max(best.off.distance + part->padding, disc->shape->padding);
        vec3 inside = vec3_add_scaled(best.core_point, -depth, best.off.normal);
        approach next = approach_from(disc, part, core_nearest(disc->shape, disc->axis, inside));
        double gain = best.off.distance - next.off.distance;
        if (gain > 0.0)
            best = next;
        if (gain < 5e-5)
            break;
    }
    return best;
}

static void add_approach(const trip *run, const obstacle *thing, approach found, bool face,
                         survey *around)
{
    vec3 normal = quat_rotate(thing->orientation, found.off.normal);
    vec3 core_point = quat_rotate(thing->orientation, found.core_point);
    bool basket = thing->kind == PHYSIM_DISCGOLF_OBSTACLE_BASKET;
    touch at = {.gap = found.off.distance - run->shape.padding,
                .normal = normal,
                .arm = vec3_add_scaled(core_point, -run->shape.padding, normal),
                .face = face,
                .kind = basket ? PHYSIM_DISCGOLF_EVENT_BASKET : PHYSIM_DISCGOLF_EVENT_OBSTACLE,
                .material = thing->material,
                .index = (uint32_t)(thing - run->course->obstacles)};
    survey_add(around, &at);
    around->stride = lane_min(around->stride, run->shape.radius);
}

/* Searching from the centre finds edges and poles; searching from the rim finds flat sides. */
static void survey_solid(const trip *run, const obstacle *thing, const visitor *disc,
                         const solid *part, double reach, survey *around)
{
    approach centre = approach_from(disc, part, (vec3){0.0, 0.0, 0.0});
    if (centre.off.distance > reach)
        return;
    vec3 lowest = core_lowest(disc->shape, disc->axis, centre.off.normal);
    bool convex = part->is_box || part->inner == 0.0;
    /* A convex solid lies wholly behind the plane through its nearest point. */
    double least =
        centre.off.distance + (convex ? vec3_dot(lowest, centre.off.normal) : -disc->shape->core);
    if (least > disc->shape->padding + 2.0 * close_stride) {
        around->stride = lane_min(around->stride, least - disc->shape->padding - close_stride);
        return;
    }
    if (convex && lies_flat(disc->axis, centre.off.normal)) {
        centre.off.distance = least;
        add_approach(run, thing, centre, true, around);
        return;
    }
    approach outer = approach_from(disc, part, lowest);
    if (convex && outer.off.distance < least + 1e-9) {
        add_approach(run, thing, outer, false, around);
        return;
    }
    outer = close_in(disc, part, outer);
    approach inner = close_in(disc, part, centre);
    bool one_place = vec3_length_squared(vec3_sub(inner.core_point, outer.core_point)) <
                     square(0.25 * disc->shape->core);
    if (!one_place || inner.off.distance <= outer.off.distance)
        add_approach(run, thing, inner, false, around);
    if (!one_place || inner.off.distance > outer.off.distance)
        add_approach(run, thing, outer, false, around);
}

static void survey_obstacle(const trip *run, const obstacle *thing, double reach, survey *around)
{
    double distance = phy_disc_obstacle_distance(thing, run->now.position);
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
    if (thing->kind == PHYSIM_DISCGOLF_OBSTACLE_BASKET) {
        around->stride =
            lane_min(around->stride, lane_max(distance - run->shape.radius, close_stride));
        if (distance < run->shape.radius)
            around->basket = thing;
    }

    visitor disc = {&run->shape, obstacle_local(thing, run->now.position),
                    quat_rotate(quat_inverse(thing->orientation), run->now.axis)};
    solid solids[MOST_SOLIDS];
    int count = phy_disc_solids_of(thing, solids);
    for (int i = 0; i < count; i++)
        survey_solid(run, thing, &disc, &solids[i], reach, around);
}

/* Lists the obstacles around the disc. If they are too many, it gives the list no radius. */
static void list_neighbours(trip *run, double radius, neighbourhood *nearby)
{
    size_t cursor = 0;
    const obstacle *thing;
    nearby->centre = run->now.position;
    nearby->radius = radius;
    nearby->count = 0;
    while ((thing = phy_disc_next_nearby(run->course, nearby->centre, radius, &cursor))) {
        if (nearby->count == MOST_NEIGHBOURS) {
            nearby->radius = 0.0;
            return;
        }
        nearby->things[nearby->count] = thing;
        nearby->distances[nearby->count++] = phy_disc_obstacle_distance(thing, nearby->centre);
    }
}

static void survey_neighbours(trip *run, double reach, survey *around)
{
    const double slack = 2.0; /* m that the disc can move before they are listed again */
    neighbourhood *nearby = &around->nearby;
    double needed = reach + vec3_length(vec3_sub(run->now.position, nearby->centre));
    if (needed > nearby->radius) {
        list_neighbours(run, reach + slack, nearby);
        needed = reach;
    }
    if (nearby->radius > 0.0) {
        for (int i = 0; i < nearby->count; i++)
            if (nearby->distances[i] <= needed)
                survey_obstacle(run, nearby->things[i], reach, around);
        return;
    }
    size_t cursor = 0;
    const obstacle *thing;
    while ((thing = phy_disc_next_nearby(run->course, run->now.position, reach, &cursor))) {
        survey_obstacle(run, thing, reach, around);
        run->obstacles_examined++;
    }
}

static void survey_patch(const trip *run, double reach, survey *around)
{
    const body *disc = &run->now;
    const physim_discgolf_hit *flat = &run->added.surface;
    if (distance_to_patch(&run->added, disc->position) > reach)
        return;
    vec3 offset = vec3_sub(disc->position, flat->position);
    touch at =
        touch_plane(&run->shape, disc->position, disc->axis, flat, PHYSIM_DISCGOLF_EVENT_ENGINE);
    vec3 across = vec3_tangent_part(at.face ? offset : vec3_add(offset, at.arm), flat->normal);
    if (vec3_length(across) <= run->added.reach && vec3_dot(offset, flat->normal) > 0.0)
        survey_add(around, &at);
    else
        around->stride = lane_min(around->stride, 0.5 * run->shape.radius);
    around->crowded = true;
}

void phy_disc_survey_obstacles(trip *run, double time, survey *around)
{
    const double margin = 0.08;
    double reach = run->shape.radius + margin + time * vec3_length(run->now.velocity);
    if (run->course->obstacle_count > 0)
        survey_neighbours(run, reach, around);
    if (run->added.reach > 0.0)
        survey_patch(run, reach, around);
}

static physim_status check_hit(physim_discgolf_hit *hit, physim_error *error)
{
    const double far_away = 10 * COURSE_EXTENT;
    TRY(check_range(hit->position.x, -far_away, far_away, "hit.position.x", "m", error));
    TRY(check_range(hit->position.y, -far_away, far_away, "hit.position.y", "m", error));
    TRY(check_range(hit->position.z, -far_away, far_away, "hit.position.z", "m", error));
    TRY(check_count(hit->material, 0, MATERIAL_COUNT - 1, "hit.material", error));
    return read_direction(hit->normal, &hit->normal, "hit.normal", error);
}

uint32_t phy_disc_sweep(trip *run, vec3 from, vec3 to, double radius, physim_discgolf_hit *hits)
{
    memset(hits, 0, PHYSIM_DISCGOLF_MAX_SWEEP_HITS * sizeof *hits);
    uint32_t count = run->course->sweep(run->course->user, &from, &to, radius, hits);
    physim_status status = PHYSIM_OK;
    if (count > PHYSIM_DISCGOLF_MAX_SWEEP_HITS)
        status = FAIL(run->error, PHYSIM_INVALID, "scenery.sweep",
                      "returned %u hits; it must return no more than %d", (unsigned)count,
                      PHYSIM_DISCGOLF_MAX_SWEEP_HITS);
    for (uint32_t i = 0; i < count && status == PHYSIM_OK; i++)
        status = check_hit(&hits[i], run->error);
    if (status == PHYSIM_OK)
        return count;
    phy_disc_trip_fail(run, status);
    return 0;
}

void phy_disc_survey_engine(trip *run, double time, survey *around)
{
    const double margin = 0.03;
    const body *disc = &run->now;
    physim_discgolf_hit hits[PHYSIM_DISCGOLF_MAX_SWEEP_HITS];
    vec3 ahead = vec3_add_scaled(disc->position, time, disc->velocity);
    uint32_t count = phy_disc_sweep(run, disc->position, ahead, run->shape.radius + margin, hits);
    for (uint32_t i = 0; i < count; i++) {
        touch at = touch_plane(&run->shape, disc->position, disc->axis, &hits[i],
                               PHYSIM_DISCGOLF_EVENT_ENGINE);
        survey_add(around, &at);
        around->crowded = true;
    }
}
