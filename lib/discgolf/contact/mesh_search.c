/* The broad phase of the mesh collider: which triangles are near, and when a glide gets to any. */
#include "discgolf/contact/collider.h"

/* What tells whether triangles, seen one by one, make one gentle surface. */
typedef struct smoothness {
    triangle first;
    bounds normals; /* each turned to the first's side */
    double side;    /* of the first that the disc is on, once a triangle under it has been seen */
    bool holds;
} smoothness;

static void add_to_surface(smoothness *surface, const triangle *face, vec3 centre)
{
    const double sharpest_bend = 0.09;
    const double highest_step = 0.002; /* m */
    const triangle *first = &surface->first;
    double sense = copysign(1.0, vec3_dot(face->normal, first->normal));
    vec3 normal = vec3_scale(sense, face->normal);
    vec3 apart = vec3_sub(face->corners[0], first->corners[0]);
    surface->normals = bounds_union(surface->normals, (bounds){normal, normal});
    surface->holds =
        face->instance == first->instance &&
        vec3_length_squared(vec3_sub(surface->normals.high, surface->normals.low)) <
            square(sharpest_bend) &&
        square(vec3_dot(apart, normal)) <
            square(highest_step) + square(0.5 * sharpest_bend) * vec3_length_squared(apart);
    if (surface->side == 0.0 && is_over_triangle(face, centre))
        surface->side = copysign(1.0, sense * height_over(face, centre));
}

/* Lists the triangles in a box. Too many leave it empty, unless they make one gentle surface. */
static bool list_triangles(collision_world *world, bounds box, triangle_list *list)
{
    triangle_search search;
    search_box(&search, world, box);
    list->box = (bounds){box.high, box.low};
    list->count = list->last_met = 0;
    smoothness surface = {.holds = true};
    for (triangle face; phy_disc_next_triangle(&search, &face); list->count++) {
        if (list->count == 0)
            surface = (smoothness){face, {face.normal, face.normal}, 0.0, true};
        if (surface.holds)
            add_to_surface(&surface, &face, list->last_centre);
        if (list->count < MOST_TRIANGLES) {
            list->faces[list->count] = face;
            list->boxes[list->count] =
                bounds_to_floats(bounds_union(bounds_around(face.corners[0], face.corners[1], 0.0),
                                              (bounds){face.corners[2], face.corners[2]}));
        } else if (!surface.holds) {
            return false;
        }
    }
    world->obstacles_examined += (uint32_t)list->count / 4;
    list->box = box;
    list->smooth_normal =
        vec3_scale(surface.holds ? surface.side : 0.0,
                   vec3_unit(vec3_add(surface.normals.low, surface.normals.high)));
    return true;
}

bool phy_disc_list_triangles(collision_world *world, const body *disc, bounds needed,
                             triangle_list *list)
{
    const double look_ahead = 0.15; /* s */
    const double furthest = 1.2;    /* m */
    const double slack = 0.1;
    if (bounds_contain(list->box, needed))
        return true;
    /* Among fine triangles, a long box on a slant would hold far more than the path passes. */
    double length = list->count > MOST_TRIANGLES ? 0.3 * furthest : furthest;
    length = lane_min(look_ahead * vec3_length(disc->velocity), length);
    vec3 shift = vec3_scale(length, vec3_unit(disc->velocity));
    bounds ahead = bounds_around(vec3_add(needed.low, shift), vec3_add(needed.high, shift), slack);
    return list_triangles(world, bounds_union(bounds_around(needed.low, needed.high, slack), ahead),
                          list) ||
           list_triangles(world, needed, list);
}

/* No later than the fraction of a chord at which its sphere meets a triangle, or else `earliest`.
 */
static double sweep_triangle(const triangle *face, const chord *line, double earliest)
{
    vec2 range =
        slab_range(height_over(face, line->from), height_over(face, line->to), line->radius);
    range.y = lane_min(range.y, earliest);
    for (int i = 0; i < 3 && range.x <= range.y; i++) {
        vec3 outward = vec3_unit(edge_outward(face, i));
        clip(&range, vec3_dot(vec3_sub(line->from, face->corners[i]), outward) - line->radius,
             vec3_dot(vec3_sub(line->to, face->corners[i]), outward) - line->radius);
    }
    return range.x <= range.y ? range.x : earliest;
}

/* A chord with many triangles around it is better halved. */
static double sweep_meshes(collision_world *world, const chord *line)
{
    const int most_triangles = 24;
    triangle_search search;
    search_box(&search, world, bounds_around(line->from, line->to, line->radius));
    double earliest = NO_HIT;
    int count = 0;
    for (triangle face; earliest > 0.0 && phy_disc_next_triangle(&search, &face);)
        earliest = ++count > most_triangles ? 0.0 : sweep_triangle(&face, line, earliest);
    return earliest;
}

double phy_disc_cast_meshes(shape_cast *cast)
{
    if (is_off_course(cast->world, cast->step.from->position.z))
        return 0.0;
    return phy_disc_cast_chords(cast, sweep_meshes, 0.0, cast->end);
}
