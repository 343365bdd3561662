/* Where a disc is nearest to what is around it, and what contact does. Impulses are per kg. */
#ifndef PHYSIM_DISCGOLF_CONTACT_CONTACT_H
#define PHYSIM_DISCGOLF_CONTACT_CONTACT_H

#include "discgolf/contact/body.h"
#include "discgolf/course/mesh.h"

#include <physim/discgolf/flight.h>

/* m. A narrower gap is contact. */
#define SKIN 5e-4
/* A disc whose tilt to a surface has a smaller sine than this meets it with its whole face. */
#define FLATTEST_TILT 0.06

enum {
    MOST_CONTACTS = 12,
    MOST_NEIGHBOURS = 24,
    MOST_TRIANGLES = 32
};

/* Where a disc is nearest to a surface. */
typedef struct contact_point {
    double gap;
    vec3 normal;
    vec3 arm;      /* from the disc's centre */
    bool face;     /* the disc lies flat on it */
    bool is_plane; /* the surface is flat as far as the disc reaches */
    bool is_mesh_edge;
    uint32_t kind, material, index; /* for the event */
} contact_point;

/* The obstacles within a radius of a point, with their distances from it. */
typedef struct neighbourhood {
    vec3 centre;
    double radius;
    int count;
    const obstacle *things[MOST_NEIGHBOURS];
    double distances[MOST_NEIGHBOURS];
} neighbourhood;

/* The triangles whose bounds overlap a box. */
typedef struct triangle_list {
    bounds box;
    int count; /* -1 before the first search. Past MOST_TRIANGLES, the arrays are of no use. */
    int last_met;
    vec3 smooth_normal; /* toward the disc, if they make one gentle surface; else 0 */
    triangle faces[MOST_TRIANGLES];
    float_bounds boxes[MOST_TRIANGLES];
    vec3 last_centre; /* the disc's, when it was last clear of them all */
} triangle_list;

/* A disc's surroundings. Start it with contacts_begin(), and renew it as the disc moves. */
typedef struct contact_set {
    contact_point points[MOST_CONTACTS]; /* the nearest */
    int count;
    double stride;           /* m: how far the disc may move before it must look again */
    double interval;         /* s: how long it may wait before it must */
    double headroom;         /* m: no more than the gap to the ground */
    double steepest;         /* a bound on how far the ground's slope is from the course's */
    bool crowded;            /* something other than the ground is near */
    const obstacle *foliage; /* the densest that the centre is in */
    const obstacle *basket;  /* one that is within reach */
    double chain_overlap;    /* m: how far the disc is into its chains, if above 0 */

    /* What one search leaves to shorten the next. */
    bool near_ground;
    vec3 ground_normal, ground_arm;
    neighbourhood nearby;
    triangle_list *triangles; /* the caller's, since it is large; only meshes need it */
} contact_set;

static inline void contacts_renew(contact_set *around)
{
    around->count = 0;
    around->stride = around->interval = around->headroom = HUGE_VAL;
    around->steepest = around->chain_overlap = 0.0;
    around->crowded = false;
    around->foliage = around->basket = NULL;
}

static inline void contacts_begin(contact_set *around, triangle_list *triangles)
{
    contacts_renew(around);
    around->near_ground = false;
    around->nearby.centre = (vec3){0.0, 0.0, 0.0};
    around->nearby.radius = 0.0;
    around->triangles = triangles;
    if (triangles)
        triangles->count = -1;
}

/* Keeps a touch, in place of the furthest if there is no room. */
ALWAYS_INLINE void contacts_add(contact_set *around, const contact_point *found)
{
    contact_point *slot = around->points;
    if (around->count < MOST_CONTACTS) {
        slot += around->count++;
    } else {
        for (int i = 1; i < MOST_CONTACTS; i++)
            if (around->points[i].gap > slot->gap)
                slot = &around->points[i];
        if (!(found->gap < slot->gap))
            return;
    }
    /* Copied whole, it would go through memory in wider pieces than were just written, and wait. */
    slot->gap = found->gap;
    slot->normal = vec3_of(found->normal);
    slot->arm = vec3_of(found->arm);
    slot->face = found->face;
    slot->is_plane = found->is_plane;
    slot->is_mesh_edge = found->is_mesh_edge;
    slot->kind = found->kind;
    slot->material = found->material;
    slot->index = found->index;
}

/* m from its centre, within which a disc may touch something in `time` seconds. */
static inline double reach_in(const disc_shape *shape, const body *disc, double time)
{
    const double margin = 0.08;
    return shape->radius + margin + time * vec3_length(disc->velocity);
}

static inline bool lies_flat(vec3 axis, vec3 normal)
{
    return square(vec3_dot(axis, normal)) > 1.0 - square(FLATTEST_TILT);
}

/* A disc that is tilted less than the ground may bend would see-saw between two planes. */
ALWAYS_INLINE bool needs_one_plane(vec3 axis, vec3 normal)
{
    const double least_tilt = 0.2;
    return square(vec3_dot(axis, normal)) >= 1.0 - square(least_tilt);
}

/* The touch between a disc and the whole plane of a surface. */
ALWAYS_INLINE contact_point plane_contact(const disc_shape *shape, vec3 position, vec3 axis,
                                          const physim_discgolf_hit *surface, uint32_t kind)
{
    vec3 normal = surface->normal;
    vec3 arm = vec3_add_scaled(core_lowest(shape, axis, normal), -shape->padding, normal);
    return (contact_point){
        .gap = vec3_dot(vec3_add(vec3_sub(position, surface->position), arm), normal),
        .normal = normal,
        .arm = arm,
        .face = lies_flat(axis, normal),
        .is_plane = true,
        .kind = kind,
        .material = surface->material,
        .index = surface->id};
}

/* From the disc's centre to the point of its core that a touch is at. */
ALWAYS_INLINE vec3 core_arm(const disc_shape *shape, const contact_point *at)
{
    return vec3_add_scaled(at->arm, shape->padding, at->normal);
}

/* How fast the disc's material at a touch moves toward the surface. */
static inline double closing_speed(const contact_point *at, const body *disc)
{
    vec3 spin = angular_velocity(disc->momentum, disc->axis);
    vec3 velocity = at->face ? disc->velocity : vec3_add(disc->velocity, vec3_cross(spin, at->arm));
    return -vec3_dot(velocity, at->normal);
}

/* m/s. A slower touch does not bounce. */
#define LEAST_BOUNCE 0.35

typedef struct push_rule {
    double friction;
    double allowed; /* m/s, 0 or more, at which the contact may go on closing */
    double share;   /* of the impulse for that: 1 + e for a bounce. Up to 2, it adds no energy. */
    precession follows;
} push_rule;

/* Slows a closing contact, with Coulomb's friction. Returns the normal impulse, or 0 for none. */
double phy_disc_push(body *disc, const disc_shape *shape, const contact_point *at,
                     const push_rule *rule);

/*
 * A blow: the rebound, and what grass or sand takes while the disc is down in it. A skip is several
 * blows of the rim in one dip, so `dwelt` seconds of that may be paid already. Returns how many
 * are.
 */
double phy_disc_bounce(body *disc, const disc_shape *shape, const contact_point *at,
                       const physim_discgolf_surface *surface, double dwelt);

/* What a surface that has given a normal impulse takes from the disc in `time` seconds. */
void phy_disc_resist(body *disc, const disc_shape *shape, const contact_point *at,
                     const physim_discgolf_surface *surface, double impulse, double time);

/*
 * Lifts a sunken disc out of a surface, as far as its kinetic energy can pay for. One that is deep
 * in gets up to `unpaid` metres for nothing, so that it cannot sink further.
 */
void phy_disc_lift_out(body *disc, const disc_shape *shape, const contact_point *at, double gravity,
                       double unpaid);

#endif
