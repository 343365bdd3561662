/* The wind that each lane's simulation meets: its own, sheared and gusting, and the engine's. */
#ifndef PHYSIM_DISCGOLF_MOTION_LOCAL_WIND_H
#define PHYSIM_DISCGOLF_MOTION_LOCAL_WIND_H

#include "discgolf/course/ground.h"
#include "discgolf/motion/simulation.h"

/* The wind of the course's field. An idle lane gets 0, as does a bad value, which fails the run. */
physim_vec3 phy_disc_engine_wind(simulation *run, physim_vec3 position, double time);

/*
 * The height above a ground that is not a plane. A bad value from a sweep fails the simulation. The
 * coordinates come singly, and so in registers, since every step on a hill waits for this.
 */
double phy_disc_height_for_wind(simulation *run, double x, double y, double z);

/* Start from all zeros with `course` set. */
typedef struct local_wind {
    vec3 wind;
    lane per_roughness, shear_scale;
    struct {
        vec3 amplitude;
        lane frequency, phase;
    } waves[GUST_WAVES];
    const physim_discgolf_course *course;
    simulation *runs[LANE_COUNT];
    bool sheared, gusty; /* some lane is, or has been */
} local_wind;

static inline void local_wind_set(local_wind *air, int index, simulation *run)
{
    static const gust_wave calm = {0};
    const weather *own = &run->air;
    air->runs[index] = run;
    air->sheared |= own->per_roughness > 0.0;
    air->gusty |= own->gusty;
    vec3_set(&air->wind, index, own->wind);
    lane_set(&air->per_roughness, index, own->per_roughness);
    lane_set(&air->shear_scale, index, own->shear_scale);
    for (int i = 0; air->gusty && i < GUST_WAVES; i++) {
        const gust_wave *wave = own->gusty ? &own->waves[i] : &calm;
        vec3_set(&air->waves[i].amplitude, index, wave->amplitude);
        lane_set(&air->waves[i].frequency, index, wave->frequency);
        lane_set(&air->waves[i].phase, index, wave->phase);
    }
}

/* The wind of a simulation that runs alone. */
ALWAYS_INLINE local_wind local_wind_of(simulation *run)
{
    local_wind air = {.course = run->course};
    local_wind_set(&air, 0, run);
    return air;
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

ALWAYS_INLINE vec3 local_wind_at(const local_wind *air, vec3 position, lane time)
{
    const physim_discgolf_course *course = air->course;
    vec3 wind = air->gusty ? wind_with_gusts(air, time) : air->wind;
    if (air->sheared) {
        lane height = position.z - plane_height(&course->def, vec3_xy(position));
        for (int i = 0; course->terrain != PHYSIM_DISCGOLF_GROUND_PLANE && i < LANE_COUNT; i++) {
            physim_vec3 at = vec3_get(position, i);
            if (lane_get(air->per_roughness, i) > 0.0)
                lane_set(&height, i, phy_disc_height_for_wind(air->runs[i], at.x, at.y, at.z));
        }
        wind = vec3_scale(shear_profile(height, air->per_roughness, air->shear_scale), wind);
    }
    if (!course->wind)
        return wind;
    vec3 field = wind;
    for (int i = 0; i < LANE_COUNT; i++)
        vec3_set(&field, i,
                 phy_disc_engine_wind(air->runs[i], vec3_get(position, i), lane_get(time, i)));
    return vec3_add(wind, field);
}

#endif
