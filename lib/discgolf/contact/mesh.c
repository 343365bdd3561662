/*
 * Triangle meshes as a collider.
 *
 * A disc meets faces first, and edges only where they stand out. An edge that lies on or behind the
 * plane of a nearer contact is inside the surface, and would trip a disc that slides across it.
 * That rule needs no knowledge of neighbours, so it holds for duplicates, seams and separate
 * instances.
 */
#include "discgolf/contact/collider.h"
#include "discgolf/contact/shapes.h"

/* m. A point no further than this in front of a plane lies in it. */
static const double flush = 1e-4;

/* A disc among triangles. */
typedef struct mesh_query {
    collision_world *world;
    const body *disc;
    contact_set *around;
    vec3 travel; /* the direction of its motion */
    double reach;
    bool is_slow;
    bool crossed; /* its centre has passed through a triangle */
} mesh_query;

/* Whether a point, measured from the disc's centre, is on or behind the plane of a contact. */
ALWAYS_INLINE bool is_behind(vec3 point, const contact_point *at)
{
    return vec3_dot(vec3_sub(point, at->arm), at->normal) + at->gap <= flush;
}

ALWAYS_INLINE vec3 surface_point(const contact_point *at)
{
    return vec3_add_scaled(at->arm, -at->gap, at->normal);
}

static bool is_hidden(const contact_set *around, vec3 a, vec3 b)
{
    for (int i = 0; i < around->count; i++)
        if (is_behind(a, &around->points[i]) && is_behind(b, &around->points[i]))
            return true;
    return false;
}

/* Adds a contact unless another hides it, and drops the edges that it hides. */
ALWAYS_INLINE void add_contact(const mesh_query *query, const triangle *face, contact_point at)
{
    contact_set *around = query->around;
    bool is_ground = face->instance->role == PHYSIM_DISCGOLF_ROLE_GROUND;
    for (int i = 0; i < around->count; i++) {
        /* Each side of a wedge runs on behind the other, and both must hold. */
        bool may_hide = at.is_mesh_edge || vec3_dot(at.normal, around->points[i].normal) > 0.9;
        if (may_hide && is_behind(surface_point(&at), &around->points[i]))
            return;
    }
    for (int i = around->count - 1; i >= 0; i--)
        if (around->points[i].is_mesh_edge && is_behind(surface_point(&around->points[i]), &at))
            around->points[i] = around->points[--around->count];
    at.kind = is_ground ? PHYSIM_DISCGOLF_EVENT_GROUND : PHYSIM_DISCGOLF_EVENT_MESH;
    at.material = face->material;
    at.index = face->instance->index;
    contacts_add(around, &at);
    if (is_ground && at.normal.z > 0.0)
        around->headroom = lane_min(around->headroom, at.gap);
}

ALWAYS_INLINE contact_point contact_with_plane(const mesh_query *query, const triangle *face,
                                               double side)
{
    physim_discgolf_hit plane = {face->corners[0], vec3_scale(side, face->normal), 0, 0};
    return plane_contact(&query->world->shape, query->disc->position, query->disc->axis, &plane, 0);
}

/* Whether the line from `high` to `low` ends over a triangle, or passes through it. */
static bool comes_down_on(const triangle *face, vec3 high, vec3 low)
{
    double from = height_over(face, high);
    double to = height_over(face, low);
    return is_over_triangle(
        face,
        from * to < 0.0 ? vec3_add_scaled(high, from / (from - to), vec3_sub(low, high)) : low);
}

/* A triangle has no inside, so one that the centre has crossed pushes it back the way it came. */
static void collide_if_crossed(mesh_query *query, const triangle *face)
{
    vec3 before = query->around->triangles->last_centre;
    double height = height_over(face, query->disc->position);
    query->around->crowded |= fabs(height) <= query->reach;
    if (height * height_over(face, before) < 0.0 &&
        comes_down_on(face, before, query->disc->position)) {
        query->crossed = true;
        add_contact(query, face, contact_with_plane(query, face, copysign(1.0, -height)));
    }
}

static void collide_edge(const mesh_query *query, const triangle *face, vec3 start, vec3 end)
{
    contact_point at;
    query->world->obstacles_examined += 2;
    if (phy_disc_segment_contact(&(segment_query){&query->world->shape, query->disc->axis, start,
                                                  vec3_sub(end, start), 0.0},
                                 &at, query->around)) {
        /* An edge that has cut through the core gives no direction, so its face does. */
        at.is_mesh_edge = vec3_length_squared(at.normal) > 0.0;
        double side = copysign(1.0, height_over(face, query->disc->position));
        add_contact(query, face, at.is_mesh_edge ? at : contact_with_plane(query, face, side));
    }
}

/* The step may take the disc a little way through a plane, but never its core. */
static void limit_stride(const mesh_query *query, vec3 normal, double gap)
{
    double depth = lane_max(0.6 * query->world->shape.padding, 0.0015);
    double closing = -vec3_dot(query->travel, normal);
    if (closing * query->around->stride > lane_max(gap, 0.0) + depth)
        query->around->stride = (lane_max(gap, 0.0) + depth) / closing;
}

/* Whether a triangle carries on, with only a gentle bend, from a face that the disc is over. */
static bool continues_a_face(const mesh_query *query, const triangle *face)
{
    /* A disc that is settling in a hollow needs every face that it lies on. */
    const double sharpest_bend = query->is_slow ? 0.02 : 0.06;
    const double highest_step = 0.002; /* m */
    for (int i = 0; i < query->around->count; i++) {
        const contact_point *at = &query->around->points[i];
        double alignment = vec3_dot(at->normal, face->normal);
        if (!at->is_plane || square(alignment) < 1.0 - square(sharpest_bend))
            continue;
        double rise = -copysign(1.0, alignment) *
                      height_over(face, vec3_add(query->disc->position, surface_point(at)));
        if (square(rise) <=
            square(highest_step) + (1.0 - square(alignment)) * square(2.0 * query->reach)) {
            limit_stride(query, vec3_scale(copysign(1.0, alignment), face->normal), at->gap - rise);
            return true;
        }
    }
    return false;
}

/* Returns whether that is all for this triangle: it is far, met, or part of a face that is met. */
static bool collide_face(const mesh_query *query, const triangle *face)
{
    vec3 centre = query->disc->position;
    double height = height_over(face, centre);
    if (fabs(height) > query->reach || continues_a_face(query, face))
        return true;
    contact_point at = contact_with_plane(query, face, copysign(1.0, height));
    vec3 lowest = vec3_add(centre, core_arm(&query->world->shape, &at));
    if (!comes_down_on(face, centre, at.face ? centre : lowest))
        return false;
    add_contact(query, face, at);
    return true;
}

static void collide_edges(const mesh_query *query, const triangle *face)
{
    vec3 centre = query->disc->position;
    double height = height_over(face, centre);
    if (fabs(height) > query->reach || continues_a_face(query, face))
        return;
    contact_point at = contact_with_plane(query, face, copysign(1.0, height));
    if (at.gap > -SKIN)
        limit_stride(query, at.normal, at.gap);
    if (at.face &&
        comes_down_on(face, centre, vec3_add(centre, core_arm(&query->world->shape, &at)))) {
        at.face = false;
        add_contact(query, face, at);
    }
    for (int i = 0; i < 3; i++) {
        vec3 start = vec3_sub(face->corners[i], centre);
        vec3 end = vec3_sub(face->corners[(i + 1) % 3], centre);
        if (!is_hidden(query->around, start, end))
            collide_edge(query, face, start, end);
    }
}

/* The triangle of a gentle surface that a point is over, or null. `spare` may hold it. */
static const triangle *face_under(const mesh_query *query, triangle_list *list, vec3 point,
                                  triangle *spare)
{
    if (list->count > MOST_TRIANGLES) {
        triangle_search search;
        vec3 through = vec3_scale(query->reach, list->smooth_normal);
        search_box(&search, query->world,
                   bounds_around(vec3_add(point, through), vec3_sub(point, through), 0.003));
        while (phy_disc_next_triangle(&search, spare))
            if (is_over_triangle(spare, point))
                return spare;
        return NULL;
    }
    for (int i = 0, at = list->last_met; i < list->count; i++, at++) {
        at = at < list->count ? at : 0;
        if (is_over_triangle(&list->faces[at], point))
            return &list->faces[list->last_met = at];
    }
    return NULL;
}

/* On one gentle surface, as on a height field, the face under the disc is all that counts. */
static bool collide_smooth(const mesh_query *query, triangle_list *list)
{
    const body *disc = query->disc;
    vec3 up = list->smooth_normal;
    if (vec3_length_squared(up) == 0.0)
        return false;
    vec3 lowest = disc->position;
    if (!needs_one_plane(disc->axis, up))
        lowest = vec3_add(lowest, core_lowest(&query->world->shape, disc->axis, up));
    triangle spare;
    const triangle *face = face_under(query, list, lowest, &spare);
    if (!face)
        return false;
    double side = copysign(1.0, vec3_dot(face->normal, up));
    double height = side * height_over(face, disc->position);
    add_contact(query, face, contact_with_plane(query, face, side));
    query->around->stride = lane_min(query->around->stride, 0.5);
    query->around->crowded |= height < query->world->shape.radius + 0.03;
    if (height > 0.0)
        list->last_centre = disc->position;
    return true;
}

/* The triangle that the disc last met goes first, since its face most likely settles the rest. */
static void collide_listed(mesh_query *query, bounds needed, triangle_list *list)
{
    float_bounds box = bounds_to_floats(needed);
    int nearby[MOST_TRIANGLES];
    int count = 0;
    for (int i = 0, at = list->last_met; i < list->count; i++, at++) {
        at = at < list->count ? at : 0;
        if (float_bounds_overlap(&list->boxes[at], &box)) {
            nearby[count++] = at;
            collide_if_crossed(query, &list->faces[at]);
        }
    }
    int unsettled = 0;
    for (int i = 0; i < count; i++) {
        int before = query->around->count;
        if (!collide_face(query, &list->faces[nearby[i]]))
            nearby[unsettled++] = nearby[i];
        else if (query->around->count > before)
            list->last_met = nearby[i];
    }
    for (int i = 0; i < unsettled; i++)
        collide_edges(query, &list->faces[nearby[i]]);
}

/* The same three passes, for more triangles than a list holds. */
static void collide_unlisted(mesh_query *query, bounds needed)
{
    for (int pass = 0; pass < 3; pass++) {
        triangle_search search;
        search_box(&search, query->world, needed);
        for (triangle face; phy_disc_next_triangle(&search, &face);
             query->world->obstacles_examined++) {
            if (pass == 0)
                collide_if_crossed(query, &face);
            else if (pass == 1)
                (void)collide_face(query, &face);
            else
                collide_edges(query, &face);
        }
    }
}

static void collide_meshes(collision_world *world, const body *disc, double time,
                           contact_set *around)
{
    const double margin = 0.02; /* m, for what gravity and the air add in a step */
    triangle_list *list = around->triangles;
    double speed = vec3_length(disc->velocity);
    double radius = world->shape.radius + margin;
    vec3 travel = vec3_scale(inverse_length(speed), disc->velocity);
    mesh_query query = {world, disc, around, travel, radius + time * speed, .is_slow = speed < 0.7};
    bounds needed = bounds_around(disc->position,
                                  vec3_add_scaled(disc->position, time, disc->velocity), radius);
    if (list->count < 0) {
        list->box = (bounds){needed.high, needed.low};
        list->last_centre = disc->position;
    }
    needed = bounds_union(needed, (bounds){list->last_centre, list->last_centre});
    bool is_listed = phy_disc_list_triangles(world, disc, needed, list);
    if (is_listed && collide_smooth(&query, list))
        return;
    if (is_listed && list->count <= MOST_TRIANGLES)
        collide_listed(&query, needed, list);
    else
        collide_unlisted(&query, needed);
    /* Among edges, contacts come and go as the disc rocks. */
    if (around->crowded)
        around->interval = query.is_slow ? 0.012 : 0.025;
    if (!query.crossed)
        list->last_centre = disc->position;
}

const collider phy_disc_mesh_collider = {collide_meshes, .cast = phy_disc_cast_meshes};
