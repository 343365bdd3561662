/* What a launch keeps, so that its motion can be read at any time afterwards. */
#ifndef PHYSIM_LIB_LAUNCHER_RECORD_H
#define PHYSIM_LIB_LAUNCHER_RECORD_H

#include "core/integration/gauss.h"
#include "core/integration/ode_track.h"
#include "core/maths/elementary.h"
#include "launcher/release/mechanism.h"

/* The flight from the release or a bounce to the next touch. Its spin keeps one axis. */
typedef struct ball_arc {
    double time; /* s since the release */
    physim_vec3 spin_axis;
    physim_quat turned;        /* since the release */
    double speed_squared_lost; /* in the bounce that began it */
} ball_arc;

/* What follows the last bounce; see flight/roll.h. */
typedef struct ball_roll {
    double time, rest_time; /* s since the release */
    physim_pose start;
    double radius, inertia;
    double slide_time;
    physim_vec2 friction; /* m/s² while it slides */
    double slowing, drag; /* m/s² and 1/m while it rolls */
} ball_roll;

/* A point of a hodograph, as the six members of a path_point. */
typedef struct path_knot {
    double members[6];
} path_knot;

enum {
    /* On the way up, and again on the way down. A flight that needs more is stepped instead. */
    MOST_PANELS = 10,
    MOST_KNOTS = 2 + 2 * MOST_PANELS
};

struct physim_launcher_launch {
    physim_allocator allocator;
    const mechanism *mechanism; /* null while it is empty */
    bool ran_out_of_memory;
    bool has_flight;

    physim_launcher_rig rig; /* a copy, with its curve in `curve` */
    buffer curve;
    launch_input input;
    struct {
        physim_vec3 position, velocity, spin, wind;
    } toss; /* the ball at release */
    physim_launcher_summary summary;
    double work; /* µs, about, that it took to solve */
    buffer events;
    size_t event_count;

    /* Only the mechanism reads these: its own record, and its motion up to the release. */
    buffer own;
    ode_track track;

    /* Only flight/ reads these, whose times count from the release. */
    buffer pieces, arcs;
    size_t piece_count, arc_count;
    ball_roll roll; /* whose time is infinite if there is none */
    path_knot knots[MOST_KNOTS];
    size_t knot_count;
    double flight_duration;
};

/* Recording never stops the solver: a lack of memory is noted, and reported at the end. */
static inline bool record_reserve(physim_launcher_launch *record, buffer *block, size_t size)
{
    record->ran_out_of_memory = record->ran_out_of_memory ||
                                buffer_reserve(block, size, &record->allocator, NULL) != PHYSIM_OK;
    return !record->ran_out_of_memory;
}

static inline void record_append_event(physim_launcher_launch *record, physim_launcher_event event)
{
    if (record_reserve(record, &record->events, (record->event_count + 1) * sizeof event))
        ((physim_launcher_event *)record->events.data)[record->event_count++] = event;
}

static inline void record_event(physim_launcher_launch *record, uint32_t kind, double time,
                                physim_vec3 position, physim_vec3 velocity)
{
    record_append_event(record, (physim_launcher_event){sizeof(physim_launcher_event), kind, time,
                                                        position, velocity});
}

/* Where the mechanism then held the ball is found when the event is read. Its size marks it so. */
static inline void record_mechanism_event(physim_launcher_launch *record, uint32_t kind,
                                          double time)
{
    record_append_event(record, (physim_launcher_event){.kind = kind, .time = time});
}

/* Checks that the caller's launch holds a result. */
static inline physim_status check_filled(const physim_launcher_launch *launch, physim_error *error)
{
    TRY(check_present(launch, "launch", error));
    return launch->mechanism ? PHYSIM_OK
                             : FAIL(error, PHYSIM_INVALID, "launch",
                                    "is empty; it must hold the result of a simulation");
}

/* And that the result is of one kind. */
static inline physim_status check_mechanism(const physim_launcher_launch *launch,
                                            const mechanism *kind, physim_error *error)
{
    TRY(check_filled(launch, error));
    return launch->mechanism == kind
               ? PHYSIM_OK
               : FAIL(error, PHYSIM_INVALID, "launch", "is of a %s; it must be of a %s",
                      launch->mechanism->schema->name, kind->schema->name);
}

/* Is given, in order, stretches of time over which the motion is smooth and changes little. */
typedef void (*span_visitor)(void *context, double from, double to);

static inline void visit_track(const ode_track *track, double end, span_visitor visit,
                               void *context)
{
    for (size_t i = 0; i < track->count; i++) {
        double from = phy_ode_track_start(track, i);
        double to = i + 1 < track->count ? phy_ode_track_start(track, i + 1) : end;
        if (to > from)
            visit(context, from, to);
    }
}

/* A rule's nodes one by one, with the weight `weights[index / 2]`. */
ALWAYS_INLINE double gauss_node(const gauss_rule *rule, int index)
{
    return index % 2 ? rule->nodes[index / 2] : -rule->nodes[index / 2];
}

/* Adds the powers at `time` to an energy account, as if they lasted for `duration`. */
typedef struct energy_account {
    const physim_launcher_launch *launch;
    physim_launcher_energy *energy;
    void (*add_moment)(const struct energy_account *account, double time, double duration);
} energy_account;

/* A span_visitor for an energy_account. */
static inline void integrate_span(void *context, double from, double to)
{
    const energy_account *account = context;
    double half = 0.5 * (to - from);
    for (int i = 0; i < gauss_12.pairs; i++) {
        double duration = half * gauss_12.weights[i];
        account->add_moment(account, from + half * (1.0 - gauss_12.nodes[i]), duration);
        account->add_moment(account, from + half * (1.0 + gauss_12.nodes[i]), duration);
    }
}

#endif
