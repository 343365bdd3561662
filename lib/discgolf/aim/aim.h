/*
 * The parts of an aim. A line is a launch, a hyzer and a nose angle: the shape of a shot, before it
 * has the power and the heading to reach. An aim works from one line after another.
 */
#ifndef PHYSIM_DISCGOLF_AIM_AIM_H
#define PHYSIM_DISCGOLF_AIM_AIM_H

#include "discgolf/aim/target.h"

/* m. A resting place that misses by less than this may only have had an unlucky bounce. */
#define REST_ROUGHNESS 3.0

/* What all of an aim's lines share. */
typedef struct aim_plan {
    aim_task task;
    physim_discgolf_throw guess; /* within the limits, and stopping where the goal needs */
    physim_discgolf_course cleared;
    search_space whole;     /* all that may vary */
    search_space power;     /* the speed and the heading among those */
    search_space unsteered; /* all but the heading */
    double spin_per_speed;  /* rad/m, if the spin follows the speed; else 0 */
} aim_plan;

/* How many of the line's fields may vary. */
static inline size_t line_fields(const aim_plan *plan)
{
    return plan->whole.dimension - plan->power.dimension;
}

/* Moves a throw to a point of one of the plan's spaces. */
static inline void move_throw(const aim_plan *plan, const search_space *space, const double *x,
                              physim_discgolf_throw *toss)
{
    double old_speed = toss->speed;
    space_apply(space, x, toss);
    if (plan->spin_per_speed > 0.0 && toss->speed != old_speed)
        toss->spin = lane_min(plan->spin_per_speed * toss->speed, FASTEST_SPIN);
}

/* A throw, judged on the real course. */
typedef struct attempt {
    physim_discgolf_throw toss;
    double miss;      /* m */
    double intrusion; /* m, of obstacles into the room wanted */
} attempt;

/* One thread's means of trying throws. Close it by closing its batch. */
typedef struct aim_worker {
    const aim_plan *plan;
    search *job;
    double allowance; /* the batch's effort at which the present search gives up */
    throw_batch batch;
} aim_worker;

/* Makes the batch's first `count` throws copies of `base`, moved to the points of a search. */
static inline void worker_load(aim_worker *worker, const physim_discgolf_throw *base,
                               const search_space *space, const double *points, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        worker->batch.throws[i] = *base;
        move_throw(worker->plan, space, &points[i * space->dimension], &worker->batch.throws[i]);
    }
}

/*
 * The effort at which an aim gives up. At the default budget or less, that leaves it within a frame
 * of 16 ms, and a larger budget buys more in proportion.
 */
static inline double full_effort(const aim_plan *plan)
{
    return 11200.0 * lane_max((double)plan->task.target.budget / USUAL_AIM_BUDGET, 1.0);
}

/* An optimiser's function stops it early with PHYSIM_UNREACHABLE, which is no failure. */
static inline physim_status unless_given_up(physim_status status)
{
    return status == PHYSIM_UNREACHABLE ? PHYSIM_OK : status;
}

/* The emptiest course on which a throw still comes down where it should. */
static inline const physim_discgolf_course *landing_ground(const aim_plan *plan)
{
    return has_ground(&plan->cleared) ? &plan->cleared : plan->task.course;
}

static inline bool seeks_rest(const aim_task *task)
{
    return task->target.goal == PHYSIM_DISCGOLF_GOAL_REST;
}

/* m. A disc is in a basket or it is not. */
static inline double hit_tolerance(const aim_task *task)
{
    return task->basket ? 0.0 : task->target.tolerance;
}

static inline bool attempt_hits(const aim_plan *plan, const attempt *shot)
{
    return shot->miss <= hit_tolerance(&plan->task);
}

/* Whether the course has obstacles that a throw must keep clear of. */
static inline bool has_obstacles(const aim_task *task)
{
    return has_obstacles_beyond(task->course, task->basket != NULL) &&
           task->stop_at != PHYSIM_DISCGOLF_STOP_AT_CENTRE_LANDING;
}

/* rad. How far to the left of the target a point lies, seen from the release. */
static inline double bearing_error(const aim_task *task, vec3 point)
{
    return vec2_angle_between(task->toward, vec3_xy(vec3_sub(point, task->toss.position)));
}

/* m. In range and bearing a miss is nearly linear in the heading, however far off that is. */
static inline vec2 polar_miss(const aim_task *task, vec3 point)
{
    return (vec2){vec2_length(vec3_xy(vec3_sub(point, task->toss.position))) - task->distance,
                  task->distance * bearing_error(task, point)};
}

/* One descent toward the target. */
typedef struct stage {
    const search_space *space;
    const physim_discgolf_course *course;
    size_t iterations;
    double close_enough; /* m */
    bool avoids;         /* whether obstacles' intrusions count beside the miss */
} stage;

/*
 * Moves `toss` to rest on the target, and sets `left` to the metres that remain. It gives up after
 * `patience` steps that gain little, or fewer if the disc bounces much.
 */
physim_status phy_disc_secant_descent(aim_worker *worker, const stage *way, double patience,
                                      physim_discgolf_throw *toss, double *left);

/* Judges `shot->toss`, with one simulation that the caller has booked. */
physim_status phy_disc_assess(aim_worker *worker, attempt *shot);

/*
 * Brings a throw as near to the target as its line allows, and judges it even if the budget runs
 * out. `open_miss` is how near it came with nothing in the way.
 */
physim_status phy_disc_follow_line(aim_worker *worker, attempt *shot, double *open_miss);

/* A search through the lines about a throw. */
typedef struct restarts {
    aim_worker *owner; /* which takes on the lines' effort */
    physim_discgolf_throw centre;
    uint32_t lines, lines_since_hit; /* followed so far */
    attempt best;
    double open_miss; /* the least of any line's */
} restarts;

/* Follows lines until one will do, or more seem pointless, or `most` have been followed in all. */
physim_status phy_disc_try_lines(restarts *state, uint32_t most);

/* Brings a miss nearer on the real course, however roughly the flight changes there. */
physim_status phy_disc_evolve_miss(aim_worker *worker, attempt *best);

/* Looks for the throw that carries farthest, until one misses by no more than `good_enough`. */
physim_status phy_disc_find_longest(aim_worker *worker, attempt *best, double good_enough);

/* How far obstacles reach into the room around a batch's recorded throw, in each section. */
double phy_disc_intrusion_of(aim_worker *worker, size_t index, double extra_room, double *depths);

#endif
