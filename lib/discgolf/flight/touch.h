/* What is near a disc, and what contact does to it. Impulses are per unit of its mass. */
#ifndef PHYSIM_DISCGOLF_FLIGHT_TOUCH_H
#define PHYSIM_DISCGOLF_FLIGHT_TOUCH_H

#include "discgolf/flight/trip.h"

/* m. A narrower gap is contact. */
#define SKIN 5e-4
/* A disc whose tilt to a surface has a smaller sine than this meets it with its whole face. */
#define FLATTEST_TILT 0.06

enum {
    MOST_TOUCHES = 12,
    MOST_NEIGHBOURS = 24
};

/* Where a disc is nearest to a surface. */
typedef struct touch {
    double gap;
    vec3 normal;
    vec3 arm; /* from the disc's centre */
    bool face;
    uint32_t kind, material, index; /* for the event */
} touch;

/* The obstacles within a radius of a point, with their distances from it. */
typedef struct neighbourhood {
    vec3 centre;
    double radius;
    int count;
    const obstacle *things[MOST_NEIGHBOURS];
    double distances[MOST_NEIGHBOURS];
} neighbourhood;

/* A disc's surroundings. Start with survey_begin(), and follow a moving disc by survey_renew(). */
typedef struct survey {
    touch touches[MOST_TOUCHES]; /* the nearest */
    int count;
    double stride;           /* m: how far the disc may move before it must look again */
    double headroom;         /* m: no more than the gap to the ground */
    double steepest;         /* a bound on how far the ground's slope is from the course's */
    bool crowded;            /* something other than the ground is near */
    const obstacle *foliage; /* the densest that the centre is in */
    const obstacle *basket;  /* one that is within reach */

    /* What one survey leaves to shorten the next. */
    bool near_ground;
    vec3 ground_normal;
    neighbourhood nearby;
} survey;

static inline void survey_renew(survey *around)
{
    around->count = 0;
    around->stride = around->headroom = HUGE_VAL;
    around->steepest = 0.0;
    around->crowded = false;
    around->foliage = around->basket = NULL;
}

static inline void survey_begin(survey *around)
{
    survey_renew(around);
    around->near_ground = false;
    around->nearby.centre = (vec3){0.0, 0.0, 0.0};
    around->nearby.radius = 0.0;
}

/* Keeps a touch, in place of the furthest if there is no room. */
static inline void survey_add(survey *around, const touch *found)
{
    if (around->count < MOST_TOUCHES) {
        around->touches[around->count++] = *found;
        return;
    }
    touch *furthest = around->touches;
    for (int i = 1; i < MOST_TOUCHES; i++)
        if (around->touches[i].gap > furthest->gap)
            furthest = &around->touches[i];
    if (found->gap < furthest->gap)
        *furthest = *found;
}

static inline bool lies_flat(vec3 axis, vec3 normal)
{
    return square(vec3_dot(axis, normal)) > 1.0 - square(FLATTEST_TILT);
}

/* The touch between a disc and the whole plane of a surface. */
static inline touch touch_plane(const build *shape, vec3 position, vec3 axis,
                                const physim_discgolf_hit *surface, uint32_t kind)
{
    vec3 normal = surface->normal;
    vec3 arm = vec3_add_scaled(core_lowest(shape, axis, normal), -shape->padding, normal);
    return (touch){.gap = vec3_dot(vec3_add(vec3_sub(position, surface->position), arm), normal),
                   .normal = normal,
                   .arm = arm,
                   .face = lies_flat(axis, normal),
                   .kind = kind,
                   .material = surface->material,
                   .index = surface->id};
}

/* How fast the disc's material at a touch moves toward the surface. */
static inline double touch_closing(const touch *at, const body *disc)
{
    vec3 spin = angular_velocity(disc->momentum, disc->axis);
    vec3 velocity = at->face ? disc->velocity : vec3_add(disc->velocity, vec3_cross(spin, at->arm));
    return -vec3_dot(velocity, at->normal);
}

static inline physim_discgolf_event touch_event(const touch *at, uint32_t kind, double speed)
{
    return (physim_discgolf_event){.kind = kind,
                                   .normal = at->normal,
                                   .speed = speed,
                                   .material = at->material,
                                   .index = at->index};
}

void phy_disc_survey_ground(const trip *run, vec3 position, vec3 axis, survey *around);

/* Adds the obstacles and the engine's surfaces that the disc could reach in `time` seconds. */
void phy_disc_survey_obstacles(trip *run, double time, survey *around);
void phy_disc_survey_engine(trip *run, double time, survey *around);

/* No more than the distance from a point to any obstacle, or to a patch, or `enough`. */
double phy_disc_open_space(trip *run, vec3 point, double enough);

/* Asks the engine what a sphere would touch. A bad answer fails the trip and gives 0. */
uint32_t phy_disc_sweep(trip *run, vec3 from, vec3 to, double radius, physim_discgolf_hit *hits);

/*
 * Stops a touch from closing faster than `allowed`, which is 0 or more, with Coulomb's friction. It
 * applies `share` of that impulse: 1 + e for a bounce. From 0 to 2, that never adds energy. Returns
 * the normal impulse, which is 0 if none was needed.
 */
double phy_disc_push(body *disc, const build *shape, const touch *at, double friction,
                     double allowed, double share);

/* A blow: the rebound, and what grass or sand takes while the disc is down in it. */
void phy_disc_bounce(body *disc, const build *shape, const touch *at,
                     const physim_discgolf_surface *surface);

/* What a surface that has given a normal impulse takes from the disc in `time` seconds. */
void phy_disc_resist(body *disc, const build *shape, const touch *at,
                     const physim_discgolf_surface *surface, double impulse, double time);

/* Lifts a sunken disc out of a surface, as far as its kinetic energy can pay for. */
void phy_disc_lift_out(body *disc, const build *shape, const touch *at, double gravity);

/* What soft things remember from step to step. Start from all zeros. */
typedef struct thicket {
    bool in_foliage, in_chains;
    double to_twig; /* the depth of foliage, in mean free paths, before the next */
} thicket;

/* Logs the disc's entry into foliage or chains, and returns whether there was one. */
bool phy_disc_enter_soft(trip *run, const survey *around, thicket *soft);

/* Drags the disc through foliage and chains for `time` seconds. */
void phy_disc_drag_soft(trip *run, const survey *around, thicket *soft, double time);

static inline bool twig_is_due(const survey *around, const thicket *soft)
{
    return around->foliage && soft->to_twig <= 0.0;
}

void phy_disc_hit_twig(trip *run, const survey *around, thicket *soft);

/* Whether a centre is in a basket's tray, or leaning there. */
bool phy_disc_in_tray(const obstacle *basket, vec3 position);

#endif
