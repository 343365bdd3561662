/* Short ways to make discs, courses and flights. Whatever fails ends the program. */
#ifndef PHYSIM_TESTS_DISCGOLF_KIT_H
#define PHYSIM_TESTS_DISCGOLF_KIT_H

#include "common/program.h"

#include <math.h>
#include <physim/discgolf.h>

typedef struct flight_numbers {
    double speed, glide, turn, fade;
} flight_numbers;

static inline physim_discgolf_disc_def numbered_def(flight_numbers numbers)
{
    physim_discgolf_disc_def def;
    physim_discgolf_disc_def_init(&def, sizeof def);
    def.speed = numbers.speed;
    def.glide = numbers.glide;
    def.turn = numbers.turn;
    def.fade = numbers.fade;
    return def;
}

static inline physim_discgolf_disc *make_disc(physim_discgolf_disc_def def)
{
    physim_error error;
    physim_discgolf_disc *disc;
    require(physim_discgolf_disc_create(&disc, &def, NULL, 0, NULL, &error), &error);
    return disc;
}

static inline physim_discgolf_disc *preset_disc(uint32_t kind)
{
    physim_error error;
    physim_discgolf_disc_def def;
    require(physim_discgolf_disc_def_preset(&def, sizeof def, kind, &error), &error);
    return make_disc(def);
}

static inline physim_discgolf_throw preset_throw(uint32_t kind)
{
    physim_error error;
    physim_discgolf_throw toss;
    require(physim_discgolf_throw_preset(&toss, sizeof toss, kind, &error), &error);
    return toss;
}

/* A right-handed backhand to first contact with the usual spin. Its angles are in degrees. */
static inline physim_discgolf_throw backhand(double speed, double launch, double hyzer)
{
    physim_discgolf_throw toss = preset_throw(PHYSIM_DISCGOLF_THROW_BACKHAND);
    toss.stop_at = PHYSIM_DISCGOLF_STOP_AT_CONTACT;
    toss.speed = speed;
    toss.spin = 5.2 * speed;
    toss.launch = launch * DEGREES;
    toss.hyzer = hyzer * DEGREES;
    toss.nose = 0.0;
    return toss;
}

static inline physim_discgolf_obstacle obstacle_at(uint32_t kind, double x, double y, double z)
{
    physim_error error;
    physim_discgolf_obstacle obstacle;
    require(physim_discgolf_obstacle_preset(&obstacle, sizeof obstacle, kind, &error), &error);
    obstacle.position = (physim_vec3){x, y, z};
    return obstacle;
}

/* A course's definition and scenery together, to be changed and then built. */
typedef struct layout {
    physim_discgolf_course_def def;
    physim_discgolf_scenery scenery;
} layout;

static inline layout layout_with(const physim_discgolf_obstacle *obstacles, size_t count)
{
    layout plan;
    physim_discgolf_course_def_init(&plan.def, sizeof plan.def);
    physim_discgolf_scenery_init(&plan.scenery, sizeof plan.scenery);
    plan.scenery.obstacles = obstacles;
    plan.scenery.obstacle_stride = sizeof *obstacles;
    plan.scenery.obstacle_count = count;
    return plan;
}

/* Gives a layout a square height field that is centred on the origin. */
static inline void layout_set_field(layout *plan, const double *heights, uint32_t side,
                                    double spacing)
{
    plan->def.ground = PHYSIM_DISCGOLF_GROUND_HEIGHT_FIELD;
    plan->def.columns = plan->def.rows = side;
    plan->def.spacing = spacing;
    plan->def.origin.x = plan->def.origin.y = -0.5 * (side - 1) * spacing;
    plan->scenery.heights = heights;
}

static inline physim_discgolf_course *make_course(layout plan)
{
    physim_error error;
    physim_discgolf_course *course;
    require(physim_discgolf_course_create(&course, &plan.def, &plan.scenery, NULL, &error), &error);
    return course;
}

static inline physim_discgolf_hit ground_under(const physim_discgolf_course *course, double x,
                                               double y)
{
    physim_error error;
    physim_discgolf_hit ground;
    require(physim_discgolf_course_get_ground(course, x, y, &ground, &error), &error);
    return ground;
}

static inline physim_discgolf_flight *make_flight(void)
{
    physim_error error;
    physim_discgolf_flight *flight;
    require(physim_discgolf_flight_create(&flight, NULL, &error), &error);
    return flight;
}

static inline physim_discgolf_summary summary_of(const physim_discgolf_flight *flight)
{
    physim_error error;
    physim_discgolf_summary summary;
    require(physim_discgolf_get_summary(flight, &summary, sizeof summary, &error), &error);
    return summary;
}

static inline physim_discgolf_summary fly(physim_discgolf_flight *flight,
                                          const physim_discgolf_disc *disc,
                                          const physim_discgolf_course *course,
                                          physim_discgolf_throw toss)
{
    physim_error error;
    require(physim_discgolf_simulate(flight, disc, course, &toss, &error), &error);
    return summary_of(flight);
}

static inline physim_discgolf_state state_at(const physim_discgolf_flight *flight, double time)
{
    physim_error error;
    physim_discgolf_state state;
    require(physim_discgolf_sample(flight, time, &state, sizeof state, &error), &error);
    return state;
}

static inline double dot(physim_vec3 a, physim_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double distance_between(physim_vec3 a, physim_vec3 b)
{
    physim_vec3 apart = {a.x - b.x, a.y - b.y, a.z - b.z};
    return sqrt(dot(apart, apart));
}

/* J/kg, kinetic and potential. */
static inline double energy_of(physim_discgolf_state state, const physim_discgolf_disc *disc)
{
    physim_discgolf_disc_def def;
    (void)physim_discgolf_disc_get_def(disc, &def, sizeof def, NULL);
    physim_pose pose = state.pose;
    double axial = dot(pose.spin, state.axis);
    return 0.5 * dot(pose.velocity, pose.velocity) + 9.81 * pose.position.z +
           0.25 * def.spin_inertia / def.mass * (dot(pose.spin, pose.spin) + axial * axial);
}

#endif
