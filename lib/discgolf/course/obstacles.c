#include "core/abi/schema.h"
#include "discgolf/course/mesh.h"
#include "discgolf/course/solids.h"

typedef physim_discgolf_obstacle obstacle_def;

static const schema_field obstacle_fields[] = {
    UINT_FIELD(obstacle_def, kind, 0, PHYSIM_DISCGOLF_OBSTACLE_BASKET, 0),
    UINT_FIELD(obstacle_def, material, 0, MATERIAL_COUNT - 1, PHYSIM_DISCGOLF_MATERIAL_WOOD),
    RESERVED_FIELD(obstacle_def),
    VEC3_FIELDS(obstacle_def, position, "m", COURSE_EXTENT),
    VEC3_FIELDS(obstacle_def, orientation, "", 1e100),
    REAL_FIELD(obstacle_def, orientation.w, "", -1e100, 1e100, 1),
    REAL_FIELD(obstacle_def, extent.x, "m", 0.005, 1e4, 0.3),
    REAL_FIELD(obstacle_def, extent.y, "m", 0.005, 1e4, 0.3),
    REAL_FIELD(obstacle_def, extent.z, "m", 0.005, 1e4, 6),
    REAL_FIELD(obstacle_def, density, "1/m", 0, 20, 0.5),
};
static const schema obstacle_schema = SCHEMA("obstacle", obstacle_def, obstacle_fields);

static const vec3 usual_extents[] = {
    [PHYSIM_DISCGOLF_OBSTACLE_TRUNK] = {0.3, 0.3, 6.0},
    [PHYSIM_DISCGOLF_OBSTACLE_FOLIAGE] = {5.0, 5.0, 6.0},
    [PHYSIM_DISCGOLF_OBSTACLE_BOX] = {1.0, 1.0, 1.0},
    [PHYSIM_DISCGOLF_OBSTACLE_BASKET] = {2 * BASKET_TRAY_RADIUS, 2 * BASKET_TRAY_RADIUS,
                                         BASKET_HEIGHT},
};

void physim_discgolf_obstacle_init(obstacle_def *def, size_t size)
{
    schema_init(&obstacle_schema, def, size);
}

physim_status physim_discgolf_obstacle_preset(obstacle_def *def, size_t size, uint32_t preset,
                                              physim_error *error)
{
    TRY(check_output(def, size, "obstacle", error));
    TRY(check_count(preset, 0, COUNT_OF(usual_extents) - 1, "preset", error));
    obstacle_def full;
    physim_discgolf_obstacle_init(&full, sizeof full);
    full.kind = preset;
    full.extent = usual_extents[preset];
    output_write(def, size, &full, sizeof full);
    return PHYSIM_OK;
}

static physim_status read_obstacle(const physim_discgolf_scenery *scenery, size_t index,
                                   obstacle *thing, physim_error *error)
{
    obstacle_def spare;
    const obstacle_def *def = schema_view_at(&obstacle_schema, scenery->obstacles,
                                             scenery->obstacle_stride, index, &spare, error);
    if (!def)
        return PHYSIM_INVALID;
    TRY_AT(index, error, check_orientation(def->orientation, "obstacle.orientation", error));
    *thing = (obstacle){.foot = def->position,
                        .orientation = quat_unit(def->orientation),
                        .half = vec3_scale(0.5, def->extent),
                        .density = def->density,
                        .kind = def->kind,
                        .material = def->material};
    if (def->kind == PHYSIM_DISCGOLF_OBSTACLE_TRUNK)
        thing->half.y = thing->half.x;
    if (def->kind == PHYSIM_DISCGOLF_OBSTACLE_BASKET) {
        thing->orientation = quat_identity();
        thing->half = vec3_scale(0.5, usual_extents[def->kind]);
        thing->material = PHYSIM_DISCGOLF_MATERIAL_METAL;
    }
    return PHYSIM_OK;
}

static float_bounds bounds_of(const void *obstacles, size_t index)
{
    const obstacle *thing = (const obstacle *)obstacles + index;
    quat turn = thing->orientation;
    vec3 half = thing->half;
    vec3 middle = vec3_add(thing->foot, quat_rotate(turn, (vec3){0.0, 0.0, half.z}));
    if (thing->kind == PHYSIM_DISCGOLF_OBSTACLE_TRUNK)
        half.z += half.x; /* for its round ends */
    return bounds_to_floats(bounds_of_box(middle, quat_rotate(turn, (vec3){half.x, 0.0, 0.0}),
                                          quat_rotate(turn, (vec3){0.0, half.y, 0.0}),
                                          quat_rotate(turn, (vec3){0.0, 0.0, half.z})));
}

physim_status phy_disc_read_obstacles(physim_discgolf_course *course,
                                      const physim_discgolf_scenery *scenery, physim_error *error)
{
    size_t count = scenery->obstacle_count;
    for (size_t i = 0; i < count; i++) {
        TRY(read_obstacle(scenery, i, &course->obstacles[i], error));
        raise_ceiling(course, bounds_of(course->obstacles, i));
    }
    course->obstacle_count = count;
    bvh_builder tree = {bounds_of, course->obstacles, count, .allocator = &course->allocator};
    return phy_disc_bvh_build(tree, course->nodes, error);
}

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

static double squared_distance(const bvh_node *node, vec3 point)
{
    bounds box = bounds_from_floats(&node->box);
    return vec3_length_squared(vec3_sub(point, vec3_min(vec3_max(point, box.low), box.high)));
}

const obstacle *phy_disc_next_nearby(const physim_discgolf_course *course, vec3 point,
                                     double radius, size_t *cursor)
{
    float_bounds box = bounds_to_floats(bounds_around(point, point, radius));
    const bvh_node *leaf;
    while (course->obstacle_count > 0 && (leaf = bvh_next(course->nodes, &box, cursor)))
        if (squared_distance(leaf, point) <= square(radius))
            return &course->obstacles[leaf->first];
    return NULL;
}

double phy_disc_obstacle_clearance(const physim_discgolf_course *course, vec3 point, double limit,
                                   uint32_t *examined)
{
    size_t cursor = 0;
    const obstacle *thing;
    while (limit > 0.0 && (thing = phy_disc_next_nearby(course, point, limit, &cursor))) {
        ++*examined;
        double to_bounds = sqrt(squared_distance(&course->nodes[cursor - 1], point));
        limit = lane_min(limit, lane_max(to_bounds, phy_disc_obstacle_distance(thing, point)));
    }
    return limit;
}

double phy_disc_clearance(const physim_discgolf_course *course, vec3 point, double limit,
                          uint32_t *examined)
{
    limit = phy_disc_obstacle_clearance(course, point, limit, examined);
    return course->meshes.roles & MESH_OBSTACLES ? phy_disc_mesh_distance(course, point, limit)
                                                 : limit;
}
