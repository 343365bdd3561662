/* The air's velocity at a place and time. */
#ifndef PHYSIM_DISCGOLF_AIR_WIND_H
#define PHYSIM_DISCGOLF_AIR_WIND_H

#include "core/maths/vec.h"

#include <physim/discgolf/throw.h>

#define WIND_REFERENCE_HEIGHT 1.5 /* m */

enum {
    GUST_WAVES = 4
};

typedef struct gust_wave {
    physim_vec3 amplitude;
    double frequency; /* Hz */
    double phase;     /* in cycles, at the release */
} gust_wave;

typedef struct weather {
    physim_vec3 wind;     /* at the reference height */
    double per_roughness; /* 1/z₀, or 0 where height makes no difference */
    double shear_scale;   /* 1 / ln(1 + reference height/z₀) */
    double clock;
    bool gusty;
    gust_wave waves[GUST_WAVES]; /* set only if gusty */
} weather;

void phy_disc_weather_of(const physim_discgolf_throw *toss, weather *air);

/* A quintic that is within 4% of the sine of so many cycles, and joins itself smoothly. */
ALWAYS_INLINE lane gust_swing(lane cycles)
{
    lane x = cycles - lane_round(cycles);
    /* 0.85 x (1 - 4x²) (7 - 12x²) */
    return x * (5.95 + square(x) * (40.8 * square(x) - 34.0));
}

/* The wind at a height above the ground, over the wind at the reference height. */
ALWAYS_INLINE lane shear_profile(lane height, lane per_roughness, lane shear_scale)
{
    lane logarithm = math_log(1.0 + lane_max(height, lane_of(0.0)) * per_roughness);
    return lane_select(per_roughness > 0.0, logarithm * shear_scale, lane_of(1.0));
}

/* That profile's change between two close heights, by ln(b/a) ≈ 2 (b - a) / (b + a). */
ALWAYS_INLINE lane shear_change(lane from, lane to, lane per_roughness, lane shear_scale)
{
    lane a = 1.0 + lane_max(from, lane_of(0.0)) * per_roughness;
    lane b = 1.0 + lane_max(to, lane_of(0.0)) * per_roughness;
    return 2.0 * shear_scale * ((b - a) / (b + a));
}

#endif
