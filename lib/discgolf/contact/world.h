/* Everything that one disc can hit, and the work spent on finding it. */
#ifndef PHYSIM_DISCGOLF_CONTACT_WORLD_H
#define PHYSIM_DISCGOLF_CONTACT_WORLD_H

#include "discgolf/contact/path.h"
#include "discgolf/course/course.h"

#include <physim/discgolf/flight.h>

enum {
    MOST_COLLIDERS = 5,
    MOST_PATCHES = 4
};

/* A flat patch of the caller's world, from physim_discgolf_deflect(). */
typedef struct patch {
    physim_discgolf_hit surface;
    double reach; /* infinite for a floor that has no end */
    double time;  /* from which it stands */
} patch;

/* A floor has a normal whose upward part is at least this. */
#define LEAST_FLOOR_UPWARD 0.5

typedef struct patch_set {
    int count;
    patch list[MOST_PATCHES]; /* the latest last */
} patch_set;

typedef struct collision_world {
    const physim_discgolf_course *course;
    disc_shape shape;
    const patch *patches; /* the flight's */
    int patch_count;
    const struct collider *colliders[MOST_COLLIDERS]; /* the ground's comes first */
    int collider_count;
    uint32_t steps, obstacles_examined;
    physim_vec3 open_centre; /* a ball in which the disc's centre is clear of obstacles */
    double open_radius;
    physim_vec3 engine_normals[PHYSIM_DISCGOLF_MAX_SWEEP_HITS]; /* of what a sweep last met */
    uint32_t engine_normal_count;
    physim_status status; /* not PHYSIM_OK once an engine has given a bad answer */
    physim_error *error;
} collision_world;

/* Whether a height is well below a mesh ground, with nothing else there to stop the disc. */
static inline bool is_off_course(const collision_world *world, double z)
{
    const double depth = 1.0; /* m */
    const physim_discgolf_course *course = world->course;
    return course->def.ground == PHYSIM_DISCGOLF_GROUND_MESH && z < course->meshes.low - depth &&
           !course->sweep && world->patch_count == 0;
}

static inline bool world_is_spent(const collision_world *world)
{
    /* Sixteen obstacles take about as long as a step. */
    return world->steps + world->obstacles_examined / 16 >= PHYSIM_DISCGOLF_MAX_STEPS;
}

#endif
