/* The wind that each lane's simulation meets: its own, sheared and gusting, and the engine's. */
#ifndef PHYSIM_DISCGOLF_MOTION_LOCAL_WIND_H
#define PHYSIM_DISCGOLF_MOTION_LOCAL_WIND_H

#include "discgolf/course/ground.h"
#include "discgolf/motion/simulation.h"

/* The engine's wind, if the course has a field. A bad value fails the simulation and gives 0. */
physim_vec3 phy_disc_engine_wind(simulation *run, physim_vec3 position, double time);

/*
 * The height above a ground that is not a plane. A bad value from a sweep fails the simulation. The
 * coordinates come singly, and so in registers, since every step on a hill waits for this.
 */
double phy_disc_height_for_wind(simulation *run, double x, double y, double z);

/* Start from all zeros with `course` set. Bit i of the last three is for lane i. */
typedef struct local_wind {
    vec3 wind;
    lane per_roughness, shear_scale;
    struct {
        vec3 amplitude;
        lane frequency, phase;
    } waves[GUST_WAVES];
    const physim_discgolf_course *course;
    simulation *runs[LANE_COUNT];
    unsigned sheared, gusty, from_engine;
} local_wind;

static inline unsigned with_bit(unsigned bits, int index, bool set)
{
    return (bits & ~(1U << index)) | (unsigned)set << index;
}

static inline void local_wind_set(local_wind *air, int index, simulation *run)
{
    static const gust_wave calm = {0};
    const weather *own = &run->air;
    bool was_gusty = air->gusty >> index & 1;
    air->runs[index] = run;
    air->sheared = with_bit(air->sheared, index, own->per_roughness > 0.0);
    air->gusty = with_bit(air->gusty, index, own->gusty);
    air->from_engine = with_bit(air->from_engine, index, air->course->wind != NULL);
    vec3_set(&air->wind, index, own->wind);
    lane_set(&air->per_roughness, index, own->per_roughness);
    lane_set(&air->shear_scale, index, own->shear_scale);
    for (int i = 0; (own->gusty || was_gusty) && i < GUST_WAVES; i++) {
        const gust_wave *wave = own->gusty ? &own->waves[i] : &calm;
        vec3_set(&air->waves[i].amplitude, index, wave->amplitude);
        lane_set(&air->waves[i].frequency, index, wave->frequency);
        lane_set(&air->waves[i].phase, index, wave->phase);
    }
}

/* Keeps an idle lane from costing anything, or from calling the engine. */
static inline void local_wind_empty(local_wind *air, int index)
{
    air->sheared = with_bit(air->sheared, index, false);
    air->gusty = with_bit(air->gusty, index, false);
    air->from_engine = with_bit(air->from_engine, index, false);
}

ALWAYS_INLINE bool local_wind_varies(const local_wind *air)
{
    return (air->sheared | air->gusty | air->from_engine) != 0;
}

ALWAYS_INLINE void add_to_lane(vec3 *sum, int index, physim_vec3 term)
{
    physim_vec3 old = vec3_get(*sum, index);
    vec3_set(sum, index, (physim_vec3){old.x + term.x, old.y + term.y, old.z + term.z});
}

/* The wind at the reference height. */
ALWAYS_INLINE vec3 wind_with_gusts(const local_wind *air, lane time)
{
    vec3 wind = air->wind;
    UNROLL
    for (int i = 0; i < GUST_WAVES; i++) {
        lane swing = gust_swing(air->waves[i].phase + air->waves[i].frequency * time);
        wind = vec3_add_scaled(wind, swing, air->waves[i].amplitude);
    }
    return wind;
}

static inline vec3 local_wind_at(const local_wind *air, vec3 position, lane time)
{
    lane height = position.z - plane_height(&air->course->def, vec3_xy(position));
    for (int i = 0; air->course->terrain != PHYSIM_DISCGOLF_GROUND_PLANE && i < LANE_COUNT; i++)
        if (air->sheared >> i & 1)
            lane_set(&height, i,
                     phy_disc_height_for_wind(air->runs[i], lane_get(position.x, i),
                                              lane_get(position.y, i), lane_get(position.z, i)));
    vec3 wind = air->gusty ? wind_with_gusts(air, time) : air->wind;
    if (air->sheared)
        wind = vec3_scale(shear_profile(height, air->per_roughness, air->shear_scale), wind);
    for (int i = 0; air->from_engine >> i; i++)
        if (air->from_engine >> i & 1)
            add_to_lane(
                &wind, i,
                phy_disc_engine_wind(air->runs[i], vec3_get(position, i), lane_get(time, i)));
    return wind;
}

#endif
