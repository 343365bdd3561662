/* What a launch keeps, so that its motion can be read at any time afterwards. */
#ifndef PHYSIM_LIB_LAUNCHER_RECORD_H
#define PHYSIM_LIB_LAUNCHER_RECORD_H

#include "core/abi/memory.h"
#include "core/integration/gauss.h"
#include "launcher/release/group.h"

/* The flight from the release or a bounce to the next touch. Its spin keeps one axis. */
typedef struct ball_arc {
    double time; /* s since the release */
    physim_vec3 spin_axis;
    physim_quat turned;        /* since the release */
    double speed_squared_lost; /* in the bounce that began it */
} ball_arc;

/* What follows the last bounce; see flight/roll.c. */
typedef struct ball_roll {
    double time, rest_time; /* s since the release */
    physim_pose start;
    double radius, inertia;
    double slide_time;
    physim_vec2 friction; /* m/s² while it slides */
    double slowing, drag; /* m/s² and 1/m while it rolls */
} ball_roll;

struct physim_launcher_launch {
    physim_allocator allocator;
    const mechanism *mechanism; /* null while it is empty */
    bool ran_out_of_memory;
    bool has_flight;

    physim_launcher_rig rig; /* a copy, with its curve in `curve` */
    buffer curve;
    launch_input input;
    physim_launcher_summary summary;
    double cost; /* µs, about, that it took to solve */
    buffer events;
    size_t event_count;

    buffer own; /* which only the mechanism reads */

    /* Only flight/ reads these, whose times count from the release. */
    buffer pieces, arcs; /* with no arcs, the pieces are a hodograph's points */
    size_t piece_count, arc_count;
    ball_roll roll;         /* whose time is infinite if there is none */
    physim_vec3 spin, wind; /* at the release */
    double flight_duration;
};

/* Recording never stops the solver: a lack of memory is noted, and reported at the end. */
static inline bool record_reserve(physim_launcher_launch *record, buffer *block, size_t size)
{
    record->ran_out_of_memory = record->ran_out_of_memory ||
                                buffer_reserve(block, size, &record->allocator, NULL) != PHYSIM_OK;
    return !record->ran_out_of_memory;
}

/* Adds an item of `size` bytes after the `count` that a block holds. */
ALWAYS_INLINE void record_append(physim_launcher_launch *record, buffer *block, size_t *count,
                                 const void *item, size_t size)
{
    if (record_reserve(record, block, (*count + 1) * size))
        memcpy((char *)block->data + (*count)++ * size, item, size);
}

static inline void record_event(physim_launcher_launch *record, uint32_t kind, double time,
                                physim_vec3 position, physim_vec3 velocity)
{
    physim_launcher_event event = {sizeof event, kind, time, position, velocity};
    record_append(record, &record->events, &record->event_count, &event, sizeof event);
}

/* Counts an event. Where the mechanism then held the ball is found when it is read: it has no size.
 */
ALWAYS_INLINE void add_mechanism_event(lane *count, lane_mask happens, uint32_t kind, lane time,
                                       physim_launcher_launch *record)
{
    *count += one_where(happens);
    if (record && lane_any(happens))
        record_append(record, &record->events, &record->event_count,
                      &(physim_launcher_event){.kind = kind, .time = lane_get(time, 0)},
                      sizeof(physim_launcher_event));
}

/* Checks that the caller's launch holds a result: of one kind, unless that is null. */
static inline physim_status check_filled(const physim_launcher_launch *launch,
                                         const mechanism *kind, physim_error *error)
{
    TRY(check_present(launch, "launch", error));
    if (!launch->mechanism)
        return FAIL(error, PHYSIM_INVALID, "launch",
                    "is empty; it must hold the result of a simulation");
    if (kind && launch->mechanism != kind)
        return FAIL(error, PHYSIM_INVALID, "launch", "is of a %s; it must be of a %s",
                    launch->mechanism->schema->name, kind->schema->name);
    return PHYSIM_OK;
}

/* A rule's nodes one by one, with the weight `weights[index / 2]`. */
ALWAYS_INLINE double gauss_node(const gauss_rule *rule, int index)
{
    return index % 2 ? rule->nodes[index / 2] : -rule->nodes[index / 2];
}

#endif
