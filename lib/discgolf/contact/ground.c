/* The ground as a collider: a plane or a height field. */
#include "discgolf/course/ground.h"
#include "core/search/root.h"
#include "discgolf/contact/collider.h"

/* The touch of one point of the core with the triangle under it. */
ALWAYS_INLINE contact_point probe(const collision_world *world, vec3 position, vec3 core_point)
{
    vec3 point = vec3_add(position, core_point);
    physim_discgolf_hit ground = field_surface(world->course, vec3_xy(point));
    return (contact_point){.gap = (point.z - ground.position.z) * ground.normal.z -
                                  world->shape.padding,
                           .normal = ground.normal,
                           .arm = vec3_add_scaled(core_point, -world->shape.padding, ground.normal),
                           .is_plane = true,
                           .kind = PHYSIM_DISCGOLF_EVENT_GROUND,
                           .material = ground.material};
}

ALWAYS_INLINE void add_ground(contact_set *around, const contact_point *found)
{
    around->headroom = lane_min(around->headroom, found->gap);
    contacts_add(around, found);
}

/* On sharply bent ground, any part of the disc may be the one that touches. */
static void probe_all_over(const collision_world *world, vec3 position, vec3 axis,
                           const contact_point *under, contact_set *around)
{
    const double diagonal = 0.70710678118654752;
    const vec2 compass[] = {{1, 0},  {diagonal, diagonal},   {0, 1},  {-diagonal, diagonal},
                            {-1, 0}, {-diagonal, -diagonal}, {0, -1}, {diagonal, -diagonal}};
    vec3 aside = fabs(axis.x) < 0.7 ? (vec3){1.0, 0.0, 0.0} : (vec3){0.0, 1.0, 0.0};
    vec3 toward = under->face ? vec3_cross(axis, aside) : core_arm(&world->shape, under);
    vec3 first = vec3_scale(world->shape.core, vec3_unit(toward));
    vec3 second = vec3_cross(axis, first);

    contact_point centre = probe(world, position, (vec3){0.0, 0.0, 0.0});
    centre.face = under->face;
    add_ground(around, &centre);
    for (size_t i = 0; i < COUNT_OF(compass); i++) {
        vec3 rim = vec3_add_scaled(vec3_scale(compass[i].x, first), compass[i].y, second);
        contact_point found = probe(world, position, rim);
        /* A face already stands for every point that lies on its own plane. */
        if (!under->face || vec3_dot(found.normal, under->normal) < 1.0 - 1e-4)
            add_ground(around, &found);
    }
}

ALWAYS_INLINE contact_point ground_contact(const collision_world *world, const body *disc,
                                           vec3 over)
{
    physim_discgolf_hit ground = ground_below(world->course, over);
    return plane_contact(&world->shape, disc->position, disc->axis, &ground,
                         PHYSIM_DISCGOLF_EVENT_GROUND);
}

static void collide_field(collision_world *world, const body *disc, double time,
                          contact_set *around)
{
    const physim_discgolf_course *course = world->course;
    vec3 position = disc->position;
    vec3 axis = disc->axis;
    (void)time;
    const tile *square_around = field_tile(course, vec3_xy(position));
    double finest = lane_min(0.5 * course->def.spacing, square_around->rugged ? 0.05 : 0.5);
    around->steepest = square_around->steepest;
    if (around->near_ground && !square_around->rugged) {
        /* The lowest point moves little between steps, so where it was picks out the triangle. */
        bool is_flat = needs_one_plane(axis, around->ground_normal);
        contact_point found = ground_contact(
            world, disc, is_flat ? position : vec3_add(position, around->ground_arm));
        around->ground_normal = found.normal;
        around->ground_arm = found.arm;
        around->near_ground = found.gap < 2.0 * finest;
        around->stride = lane_min(around->stride, finest);
        add_ground(around, &found);
        return;
    }

    double height = position.z - field_surface(course, vec3_xy(position)).position.z;
    double clearance = height / (1.0 + around->steepest) - world->shape.radius;
    around->stride = lane_min(around->stride, lane_clamp(clearance, finest, LEAST_TILE_SIDE));
    around->near_ground = clearance <= 2.0 * finest;
    if (!around->near_ground) {
        around->headroom = clearance;
        return;
    }
    contact_point under = ground_contact(world, disc, position);
    around->ground_normal = under.normal;
    around->ground_arm = under.arm;
    if (square_around->rugged) {
        probe_all_over(world, position, axis, &under, around);
        return;
    }
    if (!needs_one_plane(axis, under.normal))
        under = probe(world, position, core_arm(&world->shape, &under));
    add_ground(around, &under);
}

typedef struct field_search {
    shape_cast *cast;
    contact_set around; /* at the last fraction tried */
} field_search;

static double field_gap(void *context, double fraction)
{
    field_search *search = context;
    const span *step = &search->cast->step;
    body disc = {.position = vector_curve_at(&step->position, fraction),
                 .axis = vector_curve_at(&step->axis, fraction)};
    contacts_begin(&search->around, NULL);
    collide_field(search->cast->world, &disc, 0.0, &search->around);
    return search->around.headroom;
}

/* A bound on how fast the disc drops toward the course's plane. */
static double drop_rate(const collision_world *world, const key *at)
{
    double sink = vec2_dot(world->course->def.slope, vec3_xy(at->velocity)) - at->velocity.z;
    return lane_max(sink, 0.0) + world->shape.radius * vec3_length(at->axis_rate);
}

/* Advances as far as the gap shows to be safe, or a short way, until the gap has closed. */
static double cast_field(shape_cast *cast)
{
    /* s. Over so short a time, a path strays under a millimetre from a straight line. */
    const double longest_blind_time = 0.025;
    field_search search;
    search.cast = cast;
    double length = cast->step.length;
    double drop = length * lane_max(drop_rate(cast->world, cast->step.from),
                                    drop_rate(cast->world, cast->step.to));
    curve_point above = {0.0, field_gap(&search, 0.0)};
    if (above.value <= 0.0)
        return 0.0;
    while (above.x < cast->end) {
        const contact_set *around = &search.around;
        double safe = lane_min(above.value / (drop + around->steepest * cast->travel),
                               LEAST_TILE_SIDE / cast->travel);
        if (above.x + safe > cast->end)
            break;
        double blind = lane_min(longest_blind_time / length, around->stride / cast->travel);
        double fraction = lane_min(above.x + lane_max(safe, blind), cast->end);
        curve_point next = {fraction, field_gap(&search, fraction)};
        if (next.value <= 0.0)
            return phy_root_find(field_gap, &search, above, next, 1e-12, 1e-7).x;
        above = next;
        if (++cast->world->steps >= PHYSIM_DISCGOLF_MAX_STEPS)
            return fraction;
    }
    return NO_HIT;
}

const collider phy_disc_field_collider = {collide_field, cast_field, .is_exact = true};

static void collide_plane(collision_world *world, const body *disc, double time,
                          contact_set *around)
{
    (void)time;
    contact_point under = ground_contact(world, disc, disc->position);
    add_ground(around, &under);
}

/* How far the rim hangs below the centre, toward a plane. */
static double overhang(const shape_cast *cast, vec3 normal, double fraction)
{
    const disc_shape *shape = &cast->world->shape;
    vec3 axis = vector_curve_at(&cast->step.axis, fraction);
    return shape->padding + shape->core * vec3_length(vec3_cross(axis, normal));
}

/* The overhang changes slowly, so the gap is nearly a quartic, which can be solved directly. */
static double cast_plane(shape_cast *cast)
{
    const physim_discgolf_course *course = cast->world->course;
    vec3 normal = course->plane_normal;
    ode_curve gap = curve_along(&cast->step.position, normal);
    gap.terms[0] -= vec3_dot(course->def.origin, normal);
    if (cast->world->shape.core > 0.0) {
        double first = overhang(cast, normal, 0.0);
        double middle = overhang(cast, normal, 0.5);
        double last = overhang(cast, normal, 1.0);
        gap.terms[0] -= first;
        gap.terms[1] -= 4.0 * middle - 3.0 * first - last;
        gap.terms[2] -= 2.0 * (first + last) - 4.0 * middle;
    }
    double fraction = gap.terms[0] > 0.0 ? ode_curve_exit(&gap, 0.0, -1.0, true) : 0.0;
    return fraction <= cast->end ? fraction : NO_HIT;
}

const collider phy_disc_plane_collider = {collide_plane, cast_plane, .is_exact = true};
