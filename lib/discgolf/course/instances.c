/* Placing meshes on a course. */
#include "core/abi/schema.h"
#include "core/maths/quat.h"
#include "core/maths/sort.h"
#include "discgolf/course/mesh.h"

typedef physim_discgolf_instance instance_def;

static const schema_field instance_fields[] = {
    UINT_FIELD(instance_def, role, 0, PHYSIM_DISCGOLF_ROLE_GROUND, 0),
    UINT_FIELD(instance_def, axes, 0, PHYSIM_AXES_UNREAL, 0),
    RESERVED_FIELD(instance_def),
    VEC3_FIELDS(instance_def, position, "", 1e7),
    VEC3_FIELDS(instance_def, orientation, "", 1e100),
    REAL_FIELD(instance_def, orientation.w, "", -1e100, 1e100, 1),
    REAL_FIELD(instance_def, scale.x, "", -1e4, 1e4, 1),
    REAL_FIELD(instance_def, scale.y, "", -1e4, 1e4, 1),
    REAL_FIELD(instance_def, scale.z, "", -1e4, 1e4, 1),
};
static const schema instance_schema = SCHEMA("instance", instance_def, instance_fields);

void physim_discgolf_instance_init(instance_def *instance, size_t size)
{
    schema_init(&instance_schema, instance, size);
}

/* A spin changes its axes and not its unit, as a scale does, but may change its sign. */
static instance_def in_physim_axes(instance_def def)
{
    physim_pose pose = pose_in_physim_axes(
        (physim_pose){.position = def.position, .spin = def.scale, .orientation = def.orientation},
        def.axes);
    physim_pose signs = pose_in_physim_axes((physim_pose){.spin = {1.0, 1.0, 1.0}}, def.axes);
    def.position = pose.position;
    def.orientation = pose.orientation;
    def.scale =
        (vec3){pose.spin.x * signs.spin.x, pose.spin.y * signs.spin.y, pose.spin.z * signs.spin.z};
    return def;
}

static void set_transform(mesh_instance *placed, const instance_def *def)
{
    const double scales[] = {def->scale.x, def->scale.y, def->scale.z};
    quat turn = quat_unit(def->orientation);
    for (int i = 0; i < 3; i++) {
        vec3 axis = {i == 0, i == 1, i == 2};
        vec3 back = quat_rotate(quat_inverse(turn), axis);
        placed->to_world.columns[i] = vec3_scale(scales[i], quat_rotate(turn, axis));
        placed->to_mesh.columns[i] =
            (vec3){back.x / scales[0], back.y / scales[1], back.z / scales[2]};
    }
    placed->to_world.shift = def->position;
    placed->to_world.shift = affine_apply(&placed->to_world, placed->mesh->middle);
    placed->to_mesh.shift = (vec3){0.0, 0.0, 0.0};
    placed->to_mesh.shift = vec3_negate(affine_apply(&placed->to_mesh, placed->to_world.shift));
}

static float_bounds bounds_of_instance(const void *instances, size_t index)
{
    const mesh_instance *placed = (const mesh_instance *)instances + index;
    return bounds_to_floats(
        affine_bounds(&placed->to_world, bounds_from_floats(&placed->mesh->nodes->box)));
}

static physim_status place_instance(const instance_def *given, mesh_instance *placed,
                                    physim_error *error)
{
    const double least_scale = 1e-6;
    instance_def def = in_physim_axes(*given);
    vec3 scale = vec3_abs(def.scale);
    TRY(check_point(def.position, COURSE_EXTENT, "instance.position", error));
    TRY(check_orientation(def.orientation, "instance.orientation", error));
    if (lane_min(scale.x, lane_min(scale.y, scale.z)) < least_scale)
        return FAIL(error, PHYSIM_INVALID, "instance.scale",
                    "is (%g, %g, %g); none may be nearer to 0 than %g", given->scale.x,
                    given->scale.y, given->scale.z, least_scale);
    placed->role = def.role;
    set_transform(placed, &def);
    return PHYSIM_OK;
}

static physim_status place_instances(physim_discgolf_course *course, const instance_list *given,
                                     physim_error *error)
{
    mesh_set *set = &course->meshes;
    set->low = HUGE_VAL;
    set->high = -HUGE_VAL;
    for (size_t i = 0; i < given->count; i++) {
        instance_def spare;
        mesh_instance *placed = &set->instances[i];
        const instance_def *def =
            schema_view(&instance_schema, strided_at(given->instances, given->stride, i),
                        given->stride, &spare, error);
        TRY_AT(i, error, def ? place_instance(def, placed, error) : PHYSIM_INVALID);
        float_bounds box = bounds_of_instance(placed, 0);
        placed->index = (uint32_t)i;
        set->roles |= 1U << placed->role;
        raise_ceiling(course, box);
        if (placed->role == PHYSIM_DISCGOLF_ROLE_GROUND) {
            set->low = lane_min(set->low, box.low[2]);
            set->high = lane_max(set->high, box.high[2]);
        }
    }
    bvh_builder tree = {bounds_of_instance, set->instances, given->count,
                        .allocator = &course->allocator};
    return phy_disc_bvh_build(tree, set->nodes, error);
}

typedef struct mesh_use {
    const physim_discgolf_mesh *mesh;
    size_t instance;
} mesh_use;

/* Addresses decide where the copies lie, and nothing else. */
static bool is_at_lower_address(const void *a, const void *b)
{
    return (uintptr_t)((const mesh_use *)a)->mesh < (uintptr_t)((const mesh_use *)b)->mesh;
}

/* Allocates the set, and gives each instance a copy of its mesh, which that mesh's uses share. */
static physim_status copy_meshes(physim_discgolf_course *course, mesh_use *uses, size_t count,
                                 physim_error *error)
{
    mesh_set *set = &course->meshes;
    phy_sort(uses, count, sizeof *uses, is_at_lower_address);
    size_t used = count * (sizeof(mesh_instance) + 2 * sizeof(bvh_node));
    set->size = used;
    for (size_t i = 0; i < count; i++) {
        size_t more = i == 0 || uses[i].mesh != uses[i - 1].mesh ? uses[i].mesh->size : 0;
        set->size = more < SIZE_MAX - set->size ? set->size + more : SIZE_MAX;
    }
    set->instances = phy_allocate(&course->allocator, set->size, error);
    if (!set->instances)
        return PHYSIM_OUT_OF_MEMORY;
    set->nodes = (bvh_node *)(set->instances + count);
    const physim_discgolf_mesh *copy = NULL;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || uses[i].mesh != uses[i - 1].mesh) {
            copy = memcpy((char *)set->instances + used, uses[i].mesh, uses[i].mesh->size);
            used += copy->size;
        }
        set->instances[uses[i].instance].mesh = copy;
    }
    return PHYSIM_OK;
}

physim_status phy_disc_read_instances(physim_discgolf_course *course, const instance_list *given,
                                      physim_error *error)
{
    TRY(check_count(given->count, 0, PHYSIM_DISCGOLF_MAX_INSTANCES, "count", error));
    TRY(check_array(given->instances, given->stride, given->count, "instances", error));
    if (given->count == 0)
        return PHYSIM_OK;
    TRY(check_present(given->meshes, "meshes", error));
    for (size_t i = 0; i < given->count; i++)
        if (!given->meshes[i])
            return FAIL(error, PHYSIM_INVALID, "meshes",
                        "has a null at index %.0f; each instance needs a mesh", (double)i);
    mesh_use *uses = phy_allocate(&course->allocator, given->count * sizeof *uses, error);
    if (!uses)
        return PHYSIM_OUT_OF_MEMORY;
    for (size_t i = 0; i < given->count; i++)
        uses[i] = (mesh_use){given->meshes[i], i};
    physim_status status = copy_meshes(course, uses, given->count, error);
    memory_release(&course->allocator, uses, given->count * sizeof *uses);
    return status == PHYSIM_OK ? place_instances(course, given, error) : status;
}
