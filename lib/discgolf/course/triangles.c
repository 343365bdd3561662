/* Finding a course's triangles: those in a box, the nearest, and the ground under a point. */
#include "discgolf/course/ground.h"
#include "discgolf/course/mesh.h"

/* The box may shrink during a search. */
static void set_box(triangle_search *search, bounds box)
{
    search->box = box;
    search->in_world = bounds_to_floats(box);
    if (search->instance)
        search->in_mesh = bounds_to_floats(affine_bounds(&search->instance->to_mesh, box));
}

void phy_disc_search_triangles(triangle_search *search, const physim_discgolf_course *course,
                               unsigned roles, bounds box)
{
    search->meshes = &course->meshes;
    search->roles = roles;
    search->instance = NULL;
    search->instance_cursor = search->next = search->end = 0;
    set_box(search, box);
}

static bool next_instance(triangle_search *search)
{
    const bvh_node *leaf;
    while ((leaf = bvh_next(search->meshes->nodes, &search->in_world, &search->instance_cursor))) {
        const mesh_instance *instance = &search->meshes->instances[leaf->first];
        if (search->roles >> instance->role & 1) {
            search->instance = instance;
            search->node_cursor = 0;
            set_box(search, search->box);
            return true;
        }
    }
    return false;
}

static bool next_leaf(triangle_search *search)
{
    const bvh_node *leaf;
    while (!search->instance || !(leaf = bvh_next(search->instance->mesh->nodes, &search->in_mesh,
                                                  &search->node_cursor)))
        if (!next_instance(search))
            return false;
    search->next = leaf[0].first;
    search->end = leaf[1].first;
    return true;
}

bool phy_disc_next_triangle(triangle_search *search, triangle *found)
{
    const double least_area = 1e-12; /* m² */
    while (search->next < search->end || next_leaf(search)) {
        const mesh_instance *instance = search->instance;
        size_t index = search->next++;
        const stored_triangle *stored = &mesh_triangles(instance->mesh)[index];
        float_bounds box = stored_bounds(stored);
        if (!float_bounds_overlap(&box, &search->in_mesh))
            continue;
        vec3 *corners = found->corners;
        for (int i = 0; i < 3; i++)
            corners[i] = affine_apply(&instance->to_world, vec3_from_floats(stored->corners[i]));
        vec3 across =
            vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0]));
        double twice_area = vec3_length(across);
        if (twice_area < 2.0 * least_area)
            continue;
        found->normal = vec3_scale(1.0 / twice_area, across);
        found->material = mesh_materials(instance->mesh)[index];
        found->instance = instance;
        return true;
    }
    return false;
}

static double triangle_distance(const triangle *face, vec3 point)
{
    if (is_over_triangle(face, point))
        return fabs(height_over(face, point));
    double least = HUGE_VAL;
    for (int i = 0; i < 3; i++) {
        vec3 start = vec3_sub(face->corners[i], point);
        vec3 along = vec3_sub(face->corners[(i + 1) % 3], face->corners[i]);
        vec3 nearest = vec3_add_scaled(start, nearest_on_edge(start, along), along);
        least = lane_min(least, vec3_length_squared(nearest));
    }
    return sqrt(least);
}

double phy_disc_mesh_distance(const physim_discgolf_course *course, vec3 point, double limit)
{
    triangle_search search;
    phy_disc_search_triangles(&search, course, MESH_OBSTACLES, bounds_around(point, point, limit));
    for (triangle face; limit > 0.0 && phy_disc_next_triangle(&search, &face);) {
        double distance = triangle_distance(&face, point);
        if (distance < limit) {
            limit = distance;
            set_box(&search, bounds_around(point, point, limit));
        }
    }
    return limit;
}

/* Neighbours find the same area for the edge that they share, so no line slips between them. */
static bool height_in_triangle(const triangle *face, vec2 point, double *height)
{
    double areas[3];
    for (int i = 0; i < 3; i++)
        areas[i] =
            face->normal.z * vec2_cross(vec2_sub(vec3_xy(face->corners[(i + 1) % 3]), point),
                                        vec2_sub(vec3_xy(face->corners[(i + 2) % 3]), point));
    double whole = areas[0] + areas[1] + areas[2];
    if (areas[0] < 0.0 || areas[1] < 0.0 || areas[2] < 0.0 || !(whole > 1e-20))
        return false;
    double base = face->corners[0].z;
    *height =
        base +
        (areas[1] * (face->corners[1].z - base) + areas[2] * (face->corners[2].z - base)) / whole;
    return true;
}

physim_discgolf_hit phy_disc_mesh_ground(const physim_discgolf_course *course, vec3 point)
{
    vec2 place = vec3_xy(point);
    physim_discgolf_hit ground = {
        vec3_from_xy(place, course->meshes.low), {0.0, 0.0, 1.0}, course->def.material, 0};
    triangle_search search;
    phy_disc_search_triangles(&search, course, MESH_GROUND,
                              (bounds){ground.position, vec3_from_xy(place, course->meshes.high)});
    bool found = false;
    for (triangle face; phy_disc_next_triangle(&search, &face);) {
        double height;
        if (!height_in_triangle(&face, place, &height) ||
            (found && !is_better_ground(height, ground.position.z, point.z)))
            continue;
        found = true;
        ground = (physim_discgolf_hit){vec3_from_xy(place, height),
                                       vec3_scale(copysign(1.0, face.normal.z), face.normal),
                                       face.material, face.instance->index};
    }
    return ground;
}
