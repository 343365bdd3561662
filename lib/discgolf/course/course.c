#include "discgolf/course/course.h"

#include "core/abi/pointer_struct.h"
#include "core/abi/schema.h"
#include "discgolf/course/ground.h"

#include <stdio.h>

typedef physim_discgolf_course_def course_def;

static const schema_field def_fields[] = {
    UINT_FIELD(course_def, ground, 0, PHYSIM_DISCGOLF_GROUND_MESH, 0),
    UINT_FIELD(course_def, material, 0, MATERIAL_COUNT - 1, 0),
    UINT_FIELD(course_def, columns, 0, PHYSIM_DISCGOLF_MAX_GRID_SIDE, 0),
    UINT_FIELD(course_def, rows, 0, PHYSIM_DISCGOLF_MAX_GRID_SIDE, 0),
    RESERVED_FIELD(course_def),
    VEC3_FIELDS(course_def, origin, "m", COURSE_EXTENT),
    VEC2_FIELDS(course_def, slope, "", 10),
    REAL_FIELD(course_def, spacing, "m", 0.05, 1000, 1),
    REAL_FIELD(course_def, gravity, "m/s^2", 0.1, 100, 9.81),
};
static const schema def_schema = SCHEMA("course", course_def, def_fields);

const physim_discgolf_course phy_disc_level_fairway = {
    .def = {.size = sizeof(course_def), .spacing = 1.0, .gravity = 9.81},
    .surfaces = phy_disc_usual_surfaces,
    .plane_normal = {0.0, 0.0, 1.0},
};

void physim_discgolf_course_def_init(course_def *def, size_t size)
{
    schema_init(&def_schema, def, size);
}

void physim_discgolf_scenery_init(physim_discgolf_scenery *scenery, size_t size)
{
    pointer_struct_init(scenery, size);
}

physim_status phy_disc_refuse_element(const char *array, size_t index, double value, vec2 range,
                                      const char *unit, physim_error *error)
{
    char name[sizeof error->field];
    (void)snprintf(name, sizeof name, "%s[%.0f]", array, (double)index);
    return check_range(value, range.x, range.y, name, unit, error);
}

physim_status phy_disc_check_materials(const uint8_t *materials, size_t count, const char *array,
                                       physim_error *error)
{
    for (size_t i = 0; materials && i < count; i++)
        if (materials[i] >= MATERIAL_COUNT)
            return phy_disc_refuse_element(array, i, materials[i], (vec2){0, MATERIAL_COUNT - 1},
                                           "", error);
    return PHYSIM_OK;
}

/* An array with no stride either is not an empty one: its count was forgotten. */
static size_t least_count(const void *array, size_t stride)
{
    return array && stride == 0;
}

static physim_status check_scenery(const physim_discgolf_scenery *scenery, const course_def *def,
                                   physim_error *error)
{
    TRY(check_count(scenery->obstacle_count,
                    least_count(scenery->obstacles, scenery->obstacle_stride),
                    PHYSIM_DISCGOLF_MAX_OBSTACLES, "scenery.obstacle_count", error));
    TRY(check_array(scenery->obstacles, scenery->obstacle_stride, scenery->obstacle_count,
                    "scenery.obstacles", error));
    TRY(check_count(scenery->surface_count, least_count(scenery->surfaces, scenery->surface_stride),
                    MATERIAL_COUNT, "scenery.surface_count", error));
    TRY(check_array(scenery->surfaces, scenery->surface_stride, scenery->surface_count,
                    "scenery.surfaces", error));
    bool is_shaped = def->ground == PHYSIM_DISCGOLF_GROUND_HEIGHT_FIELD ||
                     def->ground == PHYSIM_DISCGOLF_GROUND_MESH;
    if (is_shaped && (def->slope.x != 0.0 || def->slope.y != 0.0))
        return FAIL(error, PHYSIM_INVALID, "course.slope",
                    "is (%g, %g); it must be 0 for a height field or a mesh", def->slope.x,
                    def->slope.y);
    if (def->ground != PHYSIM_DISCGOLF_GROUND_HEIGHT_FIELD) {
        if (scenery->heights || scenery->materials)
            return FAIL(error, PHYSIM_INVALID, "course.ground",
                        "is %u; it must be a height field, as the scenery has a grid",
                        (unsigned)def->ground);
        return PHYSIM_OK;
    }
    TRY(check_count(def->columns, 2, PHYSIM_DISCGOLF_MAX_GRID_SIDE, "course.columns", error));
    TRY(check_count(def->rows, 2, PHYSIM_DISCGOLF_MAX_GRID_SIDE, "course.rows", error));
    return check_present(scenery->heights, "scenery.heights", error);
}

/* The next `size` bytes of a block, or null if there are none or no block yet. */
static void *carve(char *block, size_t *used, size_t size)
{
    size_t start = *used;
    *used += size;
    return block && size > 0 ? block + start : NULL;
}

/* Points a course's arrays into its block, and sets that block's size. Bytes come last. */
static physim_discgolf_surface *place_arrays(physim_discgolf_course *course, char *block,
                                             const physim_discgolf_scenery *scenery)
{
    size_t points = scenery->heights ? (size_t)course->def.columns * course->def.rows : 0;
    size_t count = scenery->obstacle_count;
    height_field *field = &course->field;
    size_t *used = &course->size;
    *used = whole_doubles(sizeof *course);
    physim_discgolf_surface *surfaces = carve(block, used, sizeof phy_disc_usual_surfaces);
    field->heights = carve(block, used, points * sizeof(double));
    field->tiles = carve(block, used, field->tile_columns * field->tile_rows * sizeof(tile));
    course->obstacles = carve(block, used, count * sizeof(obstacle));
    course->nodes = carve(block, used, 2 * count * sizeof(bvh_node));
    field->materials = carve(block, used, scenery->materials ? points : 0);
    return surfaces;
}

static physim_status read_scenery(physim_discgolf_course *course,
                                  const physim_discgolf_scenery *scenery,
                                  const instance_list *instances, physim_error *error)
{
    const course_def *def = &course->def;
    physim_discgolf_surface *surfaces = place_arrays(course, (char *)course, scenery);
    course->surfaces = surfaces;
    course->plane_normal = vec3_unit(vec3_from_xy(vec2_scale(-1.0, def->slope), 1.0));
    course->ceiling = def->ground == PHYSIM_DISCGOLF_GROUND_PLANE
                          ? plane_height(def, (vec2){0.0, 0.0})
                          : -HUGE_VAL;
    TRY(phy_disc_read_surfaces(scenery, surfaces, error));
    if (scenery->heights)
        TRY(phy_disc_read_field(course, scenery, error));
    TRY(phy_disc_read_obstacles(course, scenery, error));
    TRY(phy_disc_read_instances(course, instances, error));
    bool has_mesh_ground = course->meshes.roles & MESH_GROUND;
    if (has_mesh_ground != (def->ground == PHYSIM_DISCGOLF_GROUND_MESH))
        return FAIL(
            error, PHYSIM_INVALID, "course.ground",
            "is %u; it must %sbe PHYSIM_DISCGOLF_GROUND_MESH, as %s instance's role is ground",
            (unsigned)def->ground, has_mesh_ground ? "" : "not ", has_mesh_ground ? "an" : "no");
    if (course->sweep)
        course->ceiling = HUGE_VAL;
    return PHYSIM_OK;
}

physim_status physim_discgolf_course_create(physim_discgolf_course **course, const course_def *def,
                                            const physim_discgolf_scenery *scenery,
                                            const physim_allocator *allocator, physim_error *error)
{
    return physim_discgolf_course_create_with_meshes(course, def, scenery, NULL, NULL, 0, 0,
                                                     allocator, error);
}

physim_status physim_discgolf_course_create_with_meshes(
    physim_discgolf_course **course, const course_def *def, const physim_discgolf_scenery *scenery,
    const physim_discgolf_mesh *const *meshes, const physim_discgolf_instance *instances,
    size_t stride, size_t count, const physim_allocator *allocator, physim_error *error)
{
    physim_discgolf_course plan = {0};
    physim_discgolf_scenery parts;
    TRY(check_present(course, "course", error));
    TRY(schema_read(&def_schema, def, &plan.def, error));
    TRY(pointer_struct_read(scenery, &parts, sizeof parts, "scenery.size", error));
    TRY(check_scenery(&parts, &plan.def, error));
    TRY(phy_allocator_read(allocator, &plan.allocator, error));
    plan.wind = parts.wind;
    plan.sweep = parts.sweep;
    plan.user = parts.user;
    plan.terrain = plan.def.ground;
    plan.terrain_sweep = has_ground(&plan) ? NULL : parts.sweep;
    if (parts.heights)
        plan.field = phy_disc_lay_out_field(&plan.def);
    (void)place_arrays(&plan, NULL, &parts);

    physim_discgolf_course *made = phy_allocate(&plan.allocator, plan.size, error);
    if (!made)
        return PHYSIM_OUT_OF_MEMORY;
    *made = plan;
    physim_status status =
        read_scenery(made, &parts, &(instance_list){meshes, instances, stride, count}, error);
    if (status == PHYSIM_OK)
        *course = made;
    else
        physim_discgolf_course_destroy(made);
    return status;
}

void physim_discgolf_course_destroy(physim_discgolf_course *course)
{
    if (!course)
        return;
    memory_release(&course->allocator, course->meshes.instances, course->meshes.size);
    memory_release(&course->allocator, course, course->size);
}

physim_status physim_discgolf_course_get_def(const physim_discgolf_course *course, course_def *def,
                                             size_t size, physim_error *error)
{
    TRY(check_output(def, size, "def", error));
    output_write(def, size, &course_or_default(course)->def, sizeof(course_def));
    return PHYSIM_OK;
}

physim_status physim_discgolf_course_get_ground(const physim_discgolf_course *course, double x,
                                                double y, physim_discgolf_hit *ground,
                                                physim_error *error)
{
    TRY(check_range(x, -10 * COURSE_EXTENT, 10 * COURSE_EXTENT, "x", "m", error));
    TRY(check_range(y, -10 * COURSE_EXTENT, 10 * COURSE_EXTENT, "y", "m", error));
    TRY(check_present(ground, "ground", error));
    course = course_or_default(course);
    *ground = ground_below(course, (vec3){x, y, course->meshes.high});
    return PHYSIM_OK;
}

physim_status physim_discgolf_course_get_ground_below(const physim_discgolf_course *course,
                                                      const vec3 *point,
                                                      physim_discgolf_hit *ground,
                                                      physim_error *error)
{
    TRY(check_present(point, "point", error));
    TRY(check_point(*point, 10 * COURSE_EXTENT, "point", error));
    TRY(check_present(ground, "ground", error));
    *ground = ground_below(course_or_default(course), *point);
    return PHYSIM_OK;
}

physim_discgolf_course phy_disc_course_cleared(const physim_discgolf_course *course)
{
    physim_discgolf_course view = *course;
    view.obstacle_count = 0;
    view.meshes.roles &= MESH_GROUND;
    view.sweep = NULL;
    if (view.def.ground == PHYSIM_DISCGOLF_GROUND_PLANE)
        view.ceiling = view.def.origin.z - vec2_dot(view.def.slope, vec3_xy(view.def.origin));
    view.ceiling = has_ground(course) ? view.ceiling : -HUGE_VAL;
    return view;
}

physim_discgolf_course phy_disc_course_empty(const physim_discgolf_course *course)
{
    physim_discgolf_course view = *course;
    view.def.ground = PHYSIM_DISCGOLF_GROUND_NONE;
    view.meshes.roles = 0;
    return phy_disc_course_cleared(&view);
}
