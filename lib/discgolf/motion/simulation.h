/*
 * A throw in progress. It passes between three ways of moving until it ends:
 *
 * - It glides (glide_lanes.c) while it spins fast and true in open air. That is the averaged model,
 *   on the adaptive integrator and across lanes. Colliders see each step near the course.
 * - It glides on a cone (wobble.c) while it spins fast in open air, but wobbles.
 * - Otherwise it is a rigid body (rigid.c) in short steps, with contacts.
 */
#ifndef PHYSIM_DISCGOLF_MOTION_SIMULATION_H
#define PHYSIM_DISCGOLF_MOTION_SIMULATION_H

#include "core/threads/dispatch.h"
#include "discgolf/air/wind.h"
#include "discgolf/contact/world.h"
#include "discgolf/disc/disc.h"
#include "discgolf/motion/record.h"

/*
 * Sluggishness is qAd Ixy / (Iz ω)², the air's moment against the gyroscope's stiffness. Averaging
 * holds below this, which a golf disc reaches at 1.9 rad/s of spin per m/s of airspeed.
 */
#define MOST_GLIDING_SLUGGISHNESS 0.5
/* The sine of the widest wobble that the averaged model leaves out. */
#define MOST_GLIDING_WOBBLE 0.02

typedef struct simulation {
    const physim_discgolf_disc *disc;
    const physim_discgolf_course *course;
    physim_discgolf_flight *record; /* null for a summary alone */
    size_t row;                     /* for whoever feeds the simulations */

    collision_world world;
    double loading;      /* 1/m: ρA / 2m */
    double leverage;     /* 1/m²: ρAd / 2Iz */
    double spin_brake;   /* 1/m: the share of the spin lost in a metre of air */
    double wobble_brake; /* 1/m: likewise for the wobble */
    physim_vec3 release;
    physim_vec2 left; /* of the heading */
    double time_limit;
    uint64_t seed;
    uint32_t stop_at;

    body now;
    double time;
    bool gliding, touched, ended;
    bool under_foliage;  /* still in the foliage of its release, whose twigs are no landing */
    double dwells_until; /* the end of the dip into grass that its last blow paid for */
    uint32_t phase;

    physim_discgolf_event last_event; /* set once there is one */
    double event_energy;              /* J/kg, just after that event */
    physim_discgolf_summary summary;  /* complete once it has ended */
    weather air;
} simulation;

/* Puts a checked throw at its release. The course is not null, but `record` and `error` may be. */
void phy_disc_simulation_begin(simulation *run, const physim_discgolf_disc *disc,
                               const physim_discgolf_course *course,
                               const physim_discgolf_throw *toss, physim_discgolf_flight *record,
                               physim_error *error);

/* Ends a simulation where it is. Its summary then has the status. */
void phy_disc_simulation_end(simulation *run, uint32_t outcome);

/* Ends a simulation that has failed, and whose error is already filled in. */
void phy_disc_simulation_fail(simulation *run, physim_status status);

/* Ends a simulation that has reached one of the library's limits. */
void phy_disc_simulation_give_up(simulation *run);

static inline bool simulation_is_spent(const simulation *run)
{
    return world_is_spent(&run->world) || run->summary.event_count >= PHYSIM_DISCGOLF_MAX_EVENTS;
}

/* The summary of a simulation that has ended, which also completes the flight that recorded it. */
physim_discgolf_summary phy_disc_simulation_close(const simulation *run,
                                                  physim_discgolf_flight *flight);

/* Adds an event at the present time and place. A first touch, or water, may end the simulation. */
struct contact_point;
void phy_disc_simulation_log(simulation *run, const struct contact_point *at, uint32_t kind,
                             double speed);

/* Adds a key, if the simulation is being recorded. */
ALWAYS_INLINE void simulation_record(simulation *run, const key *motion)
{
    physim_discgolf_flight *flight = run->record;
    if (!flight)
        return;
    if (buffer_reserve(&flight->keys, (flight->key_count + 1) * sizeof(frame_key),
                       &flight->allocator, run->world.error) != PHYSIM_OK) {
        phy_disc_simulation_fail(run, PHYSIM_OUT_OF_MEMORY);
        return;
    }
    frame_key *added = (frame_key *)flight->keys.data + flight->key_count++;
    added->motion = *motion;
    added->phase = run->phase;
    added->is_oriented = false;
}

/* Takes the path between two keys, up to a fraction of it, into the apex and lateral extremes. */
void phy_disc_simulation_measure(simulation *run, const key *from, const key *to, double fraction);

/* Casts a step up to a fraction of it, and measures it as far as it gets. Null: it met nothing. */
struct shape_cast;
const struct collider *phy_disc_cast_step(simulation *run, struct shape_cast *cast, const key *from,
                                          const key *to, double fraction);

/* Moves a wobbling disc on until its wobble dies, when it glides, or it must be a rigid body. */
void phy_disc_glide_wobbling(simulation *run);

/* Follows a glide's step up to a fraction of it. If it meets anything, it stops gliding there. */
void phy_disc_follow_step(simulation *run, const key *from, const key *to, double fraction);

/* Stops gliding at a key. */
void phy_disc_leave_glide(simulation *run, const key *at);

/* Moves a disc on as a rigid body, and then on a cone if it can, until it ends or can glide. */
void phy_disc_move_rigid(simulation *run);

/*
 * Where a kernel gets its simulations. `next` begins one in `run`, or returns false if there are no
 * more; `finished` takes one that has ended. They finish in any order.
 */
typedef struct simulation_queue {
    bool (*next)(void *context, simulation *run);
    void (*finished)(void *context, const simulation *run);
    void *context;
} simulation_queue;

/* Runs every simulation of a queue to its end. They must all be on one course. */
LANE_DECLARE(void, phy_disc_run_queue,
             (const simulation_queue *queue, const physim_discgolf_course *course));

/* Runs one simulation to its end. */
void phy_disc_simulation_run(simulation *run);

#if LANE_COUNT == 1
static inline double simulation_energy(const simulation *run)
{
    return body_kinetic_energy(&run->now, &run->world.shape) +
           run->course->def.gravity * run->now.position.z;
}

static inline void simulation_measure_point(simulation *run, vec3 position)
{
    double leftward = vec2_dot(vec3_xy(vec3_sub(position, run->release)), run->left);
    run->summary.leftmost = lane_max(leftward, run->summary.leftmost);
    run->summary.rightmost = lane_max(-leftward, run->summary.rightmost);
    if (position.z > run->summary.apex.z)
        run->summary.apex = position;
}

/* Whether a wobble may be averaged, within a `share` of the sluggishness at which it still can. */
static inline bool can_average_wobble(const simulation *run, double airspeed_squared,
                                      double spin_squared, double share)
{
    const double most_sluggishness = 0.2;
    const double least_spin = 20.0; /* rad/s, for several turns of the cone in a step */
    return share * spin_squared > square(least_spin) &&
           0.5 * run->leverage * airspeed_squared <= share * most_sluggishness * spin_squared;
}

/* Whether the averaged model holds, within a `share` of its limits, at this airspeed. */
static inline bool simulation_can_average(const simulation *run, double airspeed_squared,
                                          double share)
{
    const double least_spin = 1.0;
    double spin_squared = vec3_length_squared(run->now.momentum);
    double tilting_squared = vec3_length_squared(vec3_cross(run->now.momentum, run->now.axis));
    return spin_squared > least_spin &&
           tilting_squared <= square(share * MOST_GLIDING_WOBBLE) * spin_squared &&
           0.5 * run->leverage * airspeed_squared <=
               share * MOST_GLIDING_SLUGGISHNESS * spin_squared;
}
#endif

#endif
