/* The wind that each lane's trip meets: its own, sheared and gusting, and the engine's. */
#ifndef PHYSIM_DISCGOLF_FLIGHT_BREEZE_H
#define PHYSIM_DISCGOLF_FLIGHT_BREEZE_H

#include "discgolf/course/ground.h"
#include "discgolf/flight/trip.h"

/* Start from all zeros with `course` set. Bit i of a mask is for lane i. */
typedef struct breeze {
    vec3 wind;
    lane per_roughness, shear_scale;
    const physim_discgolf_course *course;
    trip *trips[LANE_COUNT];
    unsigned sheared, gusty, from_engine;
} breeze;

static inline unsigned with_bit(unsigned bits, int index, bool set)
{
    return (bits & ~(1U << index)) | (unsigned)set << index;
}

/* Null empties the lane. */
static inline void breeze_set(breeze *air, int index, trip *run)
{
    air->trips[index] = run;
    air->sheared = with_bit(air->sheared, index, run && run->air.per_roughness > 0.0);
    air->gusty = with_bit(air->gusty, index, run && run->air.gusty);
    air->from_engine = with_bit(air->from_engine, index, run && air->course->wind);
    if (run) {
        vec3_set(&air->wind, index, run->air.wind);
        lane_set(&air->per_roughness, index, run->air.per_roughness);
        lane_set(&air->shear_scale, index, run->air.shear_scale);
    }
}

ALWAYS_INLINE bool breeze_varies(const breeze *air)
{
    return (air->sheared | air->gusty | air->from_engine) != 0;
}

ALWAYS_INLINE void add_to_lane(vec3 *sum, int index, physim_vec3 term)
{
    physim_vec3 old = vec3_get(*sum, index);
    vec3_set(sum, index, (physim_vec3){old.x + term.x, old.y + term.y, old.z + term.z});
}

static inline vec3 breeze_at(const breeze *air, vec3 position, lane time)
{
    vec3 wind = air->wind;
    for (int i = 0; air->gusty >> i; i++)
        if (air->gusty >> i & 1)
            add_to_lane(&wind, i, phy_disc_gust(&air->trips[i]->air, lane_get(time, i)));
    if (air->sheared) {
        lane height = position.z - ground_height(air->course, vec3_xy(position));
        wind = vec3_scale(shear_profile(height, air->per_roughness, air->shear_scale), wind);
    }
    for (int i = 0; air->from_engine >> i; i++)
        if (air->from_engine >> i & 1)
            add_to_lane(
                &wind, i,
                phy_disc_engine_wind(air->trips[i], vec3_get(position, i), lane_get(time, i)));
    return wind;
}

#endif
