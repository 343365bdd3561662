/* Making a mesh from an engine's buffers. */
#include "discgolf/course/mesh.h"

#include "core/abi/pointer_struct.h"
#include "core/abi/schema.h"

#include <stdio.h>

typedef physim_discgolf_mesh_def mesh_def;
typedef physim_discgolf_mesh_buffers mesh_buffers;

enum {
    LEAF_TRIANGLES = 8
};

static const schema_field def_fields[] = {
    UINT_FIELD(mesh_def, axes, 0, PHYSIM_AXES_UNREAL, 0),
    UINT_FIELD(mesh_def, material, 0, MATERIAL_COUNT - 1, 0),
    RESERVED_FIELD(mesh_def),
};
static const schema def_schema = SCHEMA("mesh", mesh_def, def_fields);

void physim_discgolf_mesh_def_init(mesh_def *def, size_t size)
{
    schema_init(&def_schema, def, size);
}

void physim_discgolf_mesh_buffers_init(mesh_buffers *buffers, size_t size)
{
    pointer_struct_init(buffers, size);
}

typedef struct mesh_source {
    mesh_def def;
    mesh_buffers buffers; /* with the stride and the count of indices filled in */
    affine to_physim;     /* and then to the mesh's middle, once that is known */
} mesh_source;

/* An engine's stride need not keep its numbers aligned. */
static vec3 given_vertex(const mesh_buffers *buffers, size_t index)
{
    if (buffers->float_vertices) {
        float vertex[3];
        memcpy(vertex, strided_at(buffers->float_vertices, buffers->vertex_stride, index),
               sizeof vertex);
        return vec3_from_floats(vertex);
    }
    vec3 vertex;
    memcpy(&vertex, strided_at(buffers->double_vertices, buffers->vertex_stride, index),
           sizeof vertex);
    return vertex;
}

static size_t given_index(const mesh_buffers *buffers, size_t corner)
{
    return buffers->indices         ? buffers->indices[corner]
           : buffers->short_indices ? buffers->short_indices[corner]
                                    : corner;
}

static physim_status check_vertex_buffer(mesh_buffers *buffers, physim_error *error)
{
    if (!buffers->float_vertices == !buffers->double_vertices)
        return FAIL(error, PHYSIM_INVALID, "buffers.float_vertices",
                    "and double_vertices are both %s; one of them must be given",
                    buffers->float_vertices ? "set" : "null");
    size_t packed = 3 * (buffers->float_vertices ? sizeof(float) : sizeof(double));
    if (buffers->vertex_stride == 0)
        buffers->vertex_stride = packed;
    TRY(check_range((double)buffers->vertex_stride, (double)packed, STRUCT_MAX_SIZE,
                    "buffers.vertex_stride", "bytes", error));
    return check_count(buffers->vertex_count, 3, PHYSIM_DISCGOLF_MAX_VERTICES,
                       "buffers.vertex_count", error);
}

static physim_status check_triangles(mesh_buffers *buffers, physim_error *error)
{
    bool indexed = buffers->indices || buffers->short_indices;
    const char *counter = indexed ? "buffers.index_count" : "buffers.vertex_count";
    if (buffers->indices && buffers->short_indices)
        return FAIL(error, PHYSIM_INVALID, "buffers.indices",
                    "and short_indices are both set; only one of them may be");
    if (!indexed && buffers->index_count > 0)
        return check_present(NULL, "buffers.indices", error);
    size_t corners = buffers->index_count = indexed ? buffers->index_count : buffers->vertex_count;
    TRY(check_count(corners, 3, (size_t)3 * PHYSIM_DISCGOLF_MAX_TRIANGLES, counter, error));
    if (corners % 3 != 0)
        return FAIL(error, PHYSIM_INVALID, counter, "is %.0f; it must be 3 for each triangle",
                    (double)corners);
    for (size_t i = 0; i < corners; i++)
        if (given_index(buffers, i) >= buffers->vertex_count)
            return phy_disc_refuse_element(buffers->indices ? "buffers.indices"
                                                            : "buffers.short_indices",
                                           i, (double)given_index(buffers, i),
                                           (vec2){0, (double)buffers->vertex_count - 1}, "", error);
    return phy_disc_check_materials(buffers->materials, corners / 3, "buffers.materials", error);
}

/* Checks every vertex, and finds a round point near the middle of them all. */
static physim_status find_middle(const mesh_source *source, vec3 *middle, physim_error *error)
{
    const double roundness = 64.0; /* m */
    const mesh_buffers *buffers = &source->buffers;
    bounds all = {{HUGE_VAL, HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL}};
    for (size_t i = 0; i < buffers->vertex_count; i++) {
        vec3 given = given_vertex(buffers, i);
        vec3 vertex = affine_apply(&source->to_physim, given);
        if (check_point(vertex, COURSE_EXTENT, "", NULL) != PHYSIM_OK) {
            char name[sizeof error->field];
            (void)snprintf(name, sizeof name, "buffers.%s_vertices[%.0f]",
                           buffers->float_vertices ? "float" : "double", (double)i);
            return FAIL(error, PHYSIM_INVALID, name,
                        "is (%g, %g, %g); each must be finite and within %g m", given.x, given.y,
                        given.z, COURSE_EXTENT);
        }
        all = bounds_union(all, (bounds){vertex, vertex});
    }
    vec3 rough = vec3_scale(0.5 / roundness, vec3_add(all.low, all.high));
    *middle = vec3_scale(roundness,
                         (vec3){lane_round(rough.x), lane_round(rough.y), lane_round(rough.z)});
    return PHYSIM_OK;
}

/* Anything nearer to 0 than a nanometre becomes 0, so that no float is subnormal. */
static float to_float(double x)
{
    return fabs(x) < 1e-9 ? 0.0F : (float)x;
}

static stored_triangle read_triangle(const mesh_source *source, size_t index)
{
    stored_triangle face;
    for (size_t i = 0; i < 3; i++) {
        vec3 given = given_vertex(&source->buffers, given_index(&source->buffers, 3 * index + i));
        vec3 corner = affine_apply(&source->to_physim, given);
        face.corners[i][0] = to_float(corner.x);
        face.corners[i][1] = to_float(corner.y);
        face.corners[i][2] = to_float(corner.z);
    }
    return face;
}

static float_bounds bounds_of_triangle(const void *source, size_t index)
{
    stored_triangle face = read_triangle(source, index);
    return stored_bounds(&face);
}

static physim_status read_source(mesh_source *source, const mesh_def *def,
                                 const mesh_buffers *buffers, physim_error *error)
{
    TRY(schema_read(&def_schema, def, &source->def, error));
    TRY(check_present(buffers, "buffers", error));
    TRY(pointer_struct_read(buffers, &source->buffers, sizeof *buffers, "buffers.size", error));
    TRY(check_vertex_buffer(&source->buffers, error));
    TRY(check_triangles(&source->buffers, error));
    source->to_physim.shift = (vec3){0.0, 0.0, 0.0};
    for (int i = 0; i < 3; i++) {
        vec3 axis = {i == 0, i == 1, i == 2};
        source->to_physim.columns[i] =
            pose_in_physim_axes((physim_pose){.position = axis}, source->def.axes).position;
    }
    return PHYSIM_OK;
}

static void fill_mesh(physim_discgolf_mesh *mesh, const mesh_source *source, bvh_builder *tree)
{
    stored_triangle *faces = (stored_triangle *)(mesh->nodes + mesh->node_count);
    uint8_t *materials = (uint8_t *)(faces + mesh->triangle_count);
    phy_disc_bvh_write(tree, mesh->nodes);
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        size_t index = tree->items[i].index;
        faces[i] = read_triangle(source, index);
        materials[i] = source->buffers.materials ? source->buffers.materials[index]
                                                 : (uint8_t)source->def.material;
    }
}

physim_status physim_discgolf_mesh_create(physim_discgolf_mesh **mesh, const mesh_def *def,
                                          const mesh_buffers *buffers,
                                          const physim_allocator *allocator, physim_error *error)
{
    mesh_source source;
    physim_allocator chosen;
    vec3 middle;
    TRY(check_present(mesh, "mesh", error));
    TRY(read_source(&source, def, buffers, error));
    TRY(phy_allocator_read(allocator, &chosen, error));
    TRY(find_middle(&source, &middle, error));
    source.to_physim.shift = vec3_negate(middle);

    size_t count = source.buffers.index_count / 3;
    bvh_builder tree = {bounds_of_triangle, &source, count, LEAF_TRIANGLES, .allocator = &chosen};
    TRY(phy_disc_bvh_sort(&tree, error));
    size_t size = whole_doubles(sizeof **mesh + tree.node_count * sizeof(bvh_node) +
                                tree.count * (sizeof(stored_triangle) + 1));
    physim_discgolf_mesh *made = phy_allocate(&chosen, size, error);
    if (made) {
        *made = (physim_discgolf_mesh){chosen, size, tree.node_count, tree.count, middle};
        fill_mesh(made, &source, &tree);
        *mesh = made;
    }
    phy_disc_bvh_release(&tree);
    return made ? PHYSIM_OK : PHYSIM_OUT_OF_MEMORY;
}

void physim_discgolf_mesh_destroy(physim_discgolf_mesh *mesh)
{
    if (mesh)
        memory_release(&mesh->allocator, mesh, mesh->size);
}
