/* The inside of a flight: what a simulation writes down so that it can be sampled afterwards. */
#ifndef PHYSIM_DISCGOLF_MOTION_RECORD_H
#define PHYSIM_DISCGOLF_MOTION_RECORD_H

#include "core/abi/memory.h"
#include "discgolf/contact/world.h"

#include <physim/discgolf/flight.h>

/* The orientation is a turn about z, then `frame`, then the shortest turn on to the axis. */
typedef struct frame_key {
    key motion;
    uint32_t phase;   /* until the next key */
    bool is_oriented; /* the rest has been found */
    physim_quat frame;
    double turned;
} frame_key;

struct physim_discgolf_flight {
    physim_allocator allocator;
    physim_discgolf_throw toss;
    physim_discgolf_summary summary;
    patch_set patches;
    buffer keys;      /* of frame_key */
    size_t key_count; /* 0 in an empty flight */
    buffer events;    /* of physim_discgolf_event; the summary counts them */
};

/* Empties a flight for a new throw, and keeps its memory. */
static inline void record_restart(physim_discgolf_flight *flight, const physim_discgolf_throw *toss)
{
    flight->toss = *toss;
    flight->key_count = 0;
    flight->patches.count = 0;
}

/* The last key that is no later than a time in the flight. */
size_t phy_disc_find_key(const physim_discgolf_flight *flight, double time);

/* The motion at a time, given that key, as it was recorded: a wobble is still averaged. */
key phy_disc_mean_motion_at(const physim_discgolf_flight *flight, size_t index, double time);

#if LANE_COUNT == 1
static inline key motion_at(const physim_discgolf_flight *flight, double time)
{
    return key_unaveraged(phy_disc_mean_motion_at(flight, phy_disc_find_key(flight, time), time));
}
#endif

physim_discgolf_state phy_disc_state_at(const physim_discgolf_flight *flight, double time);

#endif
