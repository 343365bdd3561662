/* Launches side by side, one in each lane, on their way from inputs to summaries. */
#ifndef PHYSIM_LIB_LAUNCHER_GROUP_H
#define PHYSIM_LIB_LAUNCHER_GROUP_H

#include "core/maths/vec.h"
#include "launcher/release/mechanism.h"

/* Each stage runs over this many groups in turn, so that their chains of arithmetic overlap. */
enum {
    GROUPS_AT_ONCE = LANE_COUNT == 1 ? 1 : LANE_COUNT < 8 ? 8 : 4,
    /* And over this many where each needs much of the stack. */
    RUNS_AT_ONCE = LANE_COUNT == 1 ? 1 : 2
};

/* For a stage whose wide frame should leave the stack before the next stage begins. */
#if LANE_COUNT == 1
#define OWN_FRAME ALWAYS_INLINE
#else
#define OWN_FRAME NEVER_INLINE __attribute__((unused)) static
#endif

typedef struct ball_motion {
    vec3 position, velocity, spin;
} ball_motion;

/* The members of a physim_launcher_toss. Its time limit counts from the release. */
typedef struct toss_lanes {
    vec3 position, velocity, spin, wind;
    lane landing_height, time_limit, rolling_resistance;
} toss_lanes;

typedef struct launch_group {
    launch_row rows[LANE_COUNT];
    /* The mechanism changes these from zero, and the flight carries on the first two. */
    lane outcome, event_count; /* whole numbers */
    lane swing_time, arm_angle, arm_speed;
    vec2 origin;     /* whence the range counts */
    toss_lanes toss; /* which it fills in */
    /* The flight fills in these. Its times count from the release. */
    lane apex_time, landing_time, end_time;
    vec3 apex, landing, impact_velocity, position, velocity;
    double cost; /* see add_cost() */
} launch_group;

/*
 * Counts `steps` that cost about `microseconds` each, so that a search can limit its time without a
 * clock. Only the kernel of one lane keeps the count.
 */
ALWAYS_INLINE void add_cost(launch_group *group, lane steps, double microseconds)
{
    if (LANE_COUNT == 1)
        group->cost += lane_get(steps, 0) * microseconds;
}

#define CLEAR_MEMBERS(group, first, last)                      \
    memset((char *)(group) + offsetof(launch_group, first), 0, \
           offsetof(launch_group, last) + sizeof(group)->last - offsetof(launch_group, first))

/* A double, or else a uint32_t, at an offset in every row's rig or else its input. */
ALWAYS_INLINE lane gather(const launch_row *rows, bool of_rigs, size_t offset, bool is_real)
{
    lane gathered = lane_of(0.0);
    UNROLL
    for (int i = 0; i < LANE_COUNT; i++) {
        const void *object = of_rigs ? rows[i].rig : rows[i].input;
        lane_set(&gathered, i,
                 field_get(&(schema_field){.offset = offset, .is_real = is_real}, object));
    }
    return gathered;
}

/* One member of every row's rig or input. */
#define RIG(rows, member) gather(rows, true, offsetof(physim_launcher_rig, member), true)
#define RIG_COUNT(rows, member) gather(rows, true, offsetof(physim_launcher_rig, member), false)
#define INPUT(rows, type, member) gather(rows, false, offsetof(type, member), true)
#define INPUT_COUNT(rows, type, member) gather(rows, false, offsetof(type, member), false)
#define INPUT_VEC2(rows, type, member) \
    ((vec2){INPUT(rows, type, member.x), INPUT(rows, type, member.y)})
#define INPUT_VEC3(rows, type, member) \
    vec3_from_xy(INPUT_VEC2(rows, type, member), INPUT(rows, type, member.z))
#define SWING(rows, member) INPUT(rows, physim_launcher_swing, member)

/* In the `chosen` lanes, sets a struct of lanes to another of its `size`. */
ALWAYS_INLINE void assign_where(lane_mask chosen, void *to, const void *from, size_t size)
{
    UNROLL
    for (size_t i = 0; i < size / sizeof(lane); i++)
        ((lane *)to)[i] = lane_select(chosen, ((const lane *)from)[i], ((lane *)to)[i]);
}

ALWAYS_INLINE lane one_where(lane_mask chosen)
{
    return lane_select(chosen, lane_of(1.0), lane_of(0.0));
}

/* Ends a release, with the members that every input has under the same names. */
#define TAKE_SURROUNDINGS(group, type)                                                           \
    do {                                                                                         \
        (group)->toss.wind = INPUT_VEC3((group)->rows, type, wind);                              \
        (group)->toss.landing_height = INPUT((group)->rows, type, landing_height);               \
        (group)->toss.time_limit = INPUT((group)->rows, type, time_limit) - (group)->swing_time; \
        (group)->toss.rolling_resistance = INPUT((group)->rows, type, rolling_resistance);       \
    } while (0)

/* The unit vector along a heading, which is most often zero. */
ALWAYS_INLINE vec2 heading_vector(lane heading)
{
    /* Adding zero turns -0 into the 0 whose sine the short cut gives. */
    heading += 0.0;
    sin_cos turn = lane_any(heading != 0.0) ? math_sincos(heading) : (sin_cos){.cos = lane_of(1.0)};
    return (vec2){turn.cos, turn.sin};
}

ALWAYS_INLINE lane group_bounces(const launch_group *group)
{
    return INPUT_COUNT(group->rows, physim_launcher_toss, bounces);
}

/* Only a single call keeps a record, so the wide kernels lose all the code that writes one. */
ALWAYS_INLINE physim_launcher_launch *group_record(physim_launcher_launch *record)
{
    return LANE_COUNT == 1 ? record : NULL;
}

/* Tells the compiler that at one lane there is one group. */
ALWAYS_INLINE size_t group_count(size_t count)
{
    return LANE_COUNT == 1 ? 1 : count;
}

/* How many of `count` groups run together, from the `first`. */
ALWAYS_INLINE size_t runs_from(size_t first, size_t count)
{
    return count - first < RUNS_AT_ONCE ? count - first : RUNS_AT_ONCE;
}

/* At the release, an outcome of "landed" or "limit lost" means that the ball flies. */
ALWAYS_INLINE lane_mask group_flies(const launch_group *group)
{
    return group->outcome <= (double)PHYSIM_LAUNCHER_OUTCOME_LIMIT_LOST;
}

#endif
