/* A launch's state at any time, and its events. */
#include "core/abi/sample_time.h"
#include "core/maths/quat.h"
#include "launcher/flight/path.h"
#include "launcher/launch/launch.h"

static void sample_flight(const physim_launcher_launch *launch, double time,
                          physim_launcher_state *state)
{
    const physim_launcher_summary *summary = &launch->summary;
    state->phase = time - summary->swing_time < launch->roll.time ? PHYSIM_LAUNCHER_PHASE_FLIGHT
                                                                  : PHYSIM_LAUNCHER_PHASE_ROLLING;
    state->pose = phy_launcher_flight_at(
        launch, time < summary->duration
                    ? lane_min(time - summary->swing_time, launch->flight_duration)
                    : launch->flight_duration);
    if (launch->mechanism->release_orientation)
        state->pose.orientation =
            quat_multiply(state->pose.orientation, launch->mechanism->release_orientation(launch));
    if (time < summary->duration)
        return;
    state->pose.position = summary->position;
    state->pose.velocity = summary->velocity;
    if (summary->outcome <= PHYSIM_LAUNCHER_OUTCOME_TOO_LOW)
        state->phase = PHYSIM_LAUNCHER_PHASE_LANDED;
}

static void read_state(const physim_launcher_launch *launch, double time, void *place)
{
    physim_launcher_state *state = place;
    *state = (physim_launcher_state){.phase = PHYSIM_LAUNCHER_PHASE_SWING};
    time = lane_clamp(time, 0.0, launch->summary.duration);
    bool flies = launch->has_flight && time >= launch->summary.swing_time;
    if (launch->mechanism->sample)
        launch->mechanism->sample(launch, time, !flies, state);
    if (flies)
        sample_flight(launch, time, state);
}

physim_launcher_state phy_launcher_state_at(const physim_launcher_launch *launch, double time)
{
    physim_launcher_state state;
    read_state(launch, time, &state);
    return state;
}

/* A state of this version's size is read in place. */
static void write_state(const physim_launcher_launch *launch, const state_reader *reader,
                        double time, void *state, size_t size)
{
    double spare[STATE_MAX_SIZE / sizeof(double)];
    reader->read(launch, time, size == reader->size ? state : spare);
    if (size == reader->size)
        struct_set_size(state, size);
    else
        output_write(state, size, spare, reader->size);
}

physim_status phy_launcher_sample(const physim_launcher_launch *launch, const state_reader *reader,
                                  double time, void *state, size_t size, physim_error *error)
{
    TRY(check_filled(launch, reader->kind, error));
    TRY(check_time(time, error));
    TRY(check_output(state, size, "state", error));
    write_state(launch, reader, time, state, size);
    return PHYSIM_OK;
}

physim_status phy_launcher_sample_many(const physim_launcher_launch *launch,
                                       const state_reader *reader, const double *times,
                                       size_t count, void *states, size_t stride,
                                       physim_error *error)
{
    TRY(check_filled(launch, reader->kind, error));
    TRY(check_times(times, count, error));
    TRY(check_array(states, stride, count, "states", error));
    for (size_t i = 0; i < count; i++)
        write_state(launch, reader, times[i], (char *)states + i * stride, stride);
    return PHYSIM_OK;
}

static const state_reader ball_reader = {NULL, sizeof(physim_launcher_state), read_state};

physim_status physim_launcher_sample(const physim_launcher_launch *launch, double time,
                                     physim_launcher_state *state, size_t size, physim_error *error)
{
    return phy_launcher_sample(launch, &ball_reader, time, state, size, error);
}

physim_status physim_launcher_sample_many(const physim_launcher_launch *launch, const double *times,
                                          size_t count, physim_launcher_state *states,
                                          size_t stride, physim_error *error)
{
    return phy_launcher_sample_many(launch, &ball_reader, times, count, states, stride, error);
}

physim_status physim_launcher_get_events(const physim_launcher_launch *launch,
                                         physim_launcher_event *events, size_t stride,
                                         size_t capacity, size_t *count, physim_error *error)
{
    TRY(check_filled(launch, NULL, error));
    TRY(check_array(events, stride, capacity, "events", error));
    if (count)
        *count = launch->event_count;
    for (size_t i = 0; i < capacity && i < launch->event_count; i++) {
        physim_launcher_event event = ((const physim_launcher_event *)launch->events.data)[i];
        if (event.size == 0) {
            physim_launcher_state held = {0};
            launch->mechanism->sample(launch, event.time, true, &held);
            event.position = held.pose.position;
            event.velocity = held.pose.velocity;
        }
        output_write_at(events, stride, i, &event, sizeof event);
    }
    return PHYSIM_OK;
}
