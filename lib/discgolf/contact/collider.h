/* The one interface to whatever a disc can hit. Each kind of thing has a file in this folder. */
#ifndef PHYSIM_DISCGOLF_CONTACT_COLLIDER_H
#define PHYSIM_DISCGOLF_CONTACT_COLLIDER_H

#include "discgolf/contact/contact.h"
#include "discgolf/contact/world.h"

/* More than any fraction of a step. */
#define NO_HIT ODE_NEVER

/* A disc carried along one step of a glide. */
typedef struct shape_cast {
    collision_world *world;
    span step;
    double end;    /* the fraction of the step that counts */
    double travel; /* m: a bound on the speed, times the step's length */
} shape_cast;

/* A straight line, and a radius about it that holds the disc all along a part of a step. */
typedef struct chord {
    vec3 from, to;
    double radius;
} chord;

/* No later than the fraction of a chord at which it meets anything, or NO_HIT. */
typedef double (*chord_sweep)(collision_world *world, const chord *line);

typedef struct collider {
    /* Adds the contacts that the disc could reach in `time` seconds. */
    void (*collide)(collision_world *world, const body *disc, double time, contact_set *around);
    /* The first fraction of a step at which the disc is on or near this, or NO_HIT. */
    double (*cast)(shape_cast *cast);
    bool is_exact;     /* the cast ends on the surface, and not just near it */
    chord_sweep sweep; /* in place of a cast, for phy_disc_cast_chords() */
} collider;

extern const collider phy_disc_plane_collider, phy_disc_field_collider, phy_disc_obstacle_collider,
    phy_disc_mesh_collider, phy_disc_patch_collider, phy_disc_engine_collider;

/* Lists the colliders that the world's course, shape and patches call for. */
void phy_disc_choose_colliders(collision_world *world);

/* Ends a cast, whose world and end are set, at the first thing in its way. Null: it met none. */
const collider *phy_disc_cast(shape_cast *cast, const key *from, const key *to);

/* Sweeps the chord of a part of the step, and then shorter ones if it meets anything. */
double phy_disc_cast_chords(shape_cast *cast, chord_sweep sweep, double first, double last);

/* Narrows a range of fractions to those at which a line from `first` to `last` is not above 0. */
ALWAYS_INLINE void clip(vec2 *range, double first, double last)
{
    if (first > 0.0)
        range->x = lane_max(range->x, last > 0.0 ? NO_HIT : first / (first - last));
    else if (last > 0.0)
        range->y = lane_min(range->y, first / (first - last));
}

/* The fractions at which a height that goes from `first` to `last` is within `radius` of 0. */
ALWAYS_INLINE vec2 slab_range(double first, double last, double radius)
{
    vec2 range = {0.0, 1.0};
    clip(&range, first - radius, last - radius);
    clip(&range, -first - radius, -last - radius);
    return range;
}

/* A disc with no size meets only the ground. */
static inline void search_box(triangle_search *search, const collision_world *world, bounds box)
{
    unsigned roles = world->shape.radius > 0.0 ? world->course->meshes.roles : MESH_GROUND;
    phy_disc_search_triangles(search, world->course, roles, box);
}

/* Whether the list has all of `needed`, once it is renewed for a stretch of the disc's path. */
bool phy_disc_list_triangles(collision_world *world, const body *disc, bounds needed,
                             triangle_list *list);

double phy_disc_cast_meshes(shape_cast *cast);

/* The height of a point above what an engine's sweep finds below it. False if it finds nothing. */
bool phy_disc_engine_height(collision_world *world, vec3 point, double *height);

#endif
