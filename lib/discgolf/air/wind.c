#include "discgolf/air/wind.h"

#include "core/maths/random.h"

/*
 * Waves an octave apart, each in its own direction. Their amplitudes fall as the cube root of the
 * frequency, as in Kolmogorov's spectrum, and the ground damps their vertical parts.
 */
static void draw_gusts(const physim_discgolf_throw *toss, gust_wave *waves)
{
    static const double strengths[GUST_WAVES] = {1.26, 1.0, 0.794, 0.63};
    const double upward_share = 0.4;
    random_stream stream = random_open(toss->seed, 0);
    double octave = 0.5 / toss->gust_period;
    double mean_square = 0.0;
    double headings[GUST_WAVES], rises[GUST_WAVES];
    for (int i = 0; i < GUST_WAVES; i++) {
        headings[i] = random_between(&stream, -PI, PI);
        rises[i] = random_between(&stream, -upward_share, upward_share);
        waves[i].frequency = octave * random_between(&stream, 0.8, 1.25);
        waves[i].phase = random_uniform(&stream) + waves[i].frequency * toss->clock;
        mean_square += 0.5 * square(strengths[i]) * (1.0 + square(rises[i]));
        octave *= 2.0;
    }
    double scale = toss->gust / sqrt(mean_square);
    VECTORISE
    for (int i = 0; i < GUST_WAVES; i++) {
        sin_cos heading = math_sincos(headings[i]);
        waves[i].amplitude =
            vec3_scale(scale * strengths[i], (vec3){heading.cos, heading.sin, rises[i]});
    }
}

void phy_disc_weather_of(const physim_discgolf_throw *toss, weather *air)
{
    /* Adding 0 removes any -0, which a lane would lose only if its neighbours had gusts. */
    air->wind = vec3_add(toss->wind, (vec3){0.0, 0.0, 0.0});
    air->clock = toss->clock;
    air->gusty = toss->gust > 0.0;
    air->per_roughness = 0.0;
    air->shear_scale = 0.0;
    if (toss->roughness > 0.0 && (air->gusty || vec3_length_squared(toss->wind) > 0.0)) {
        air->per_roughness = 1.0 / toss->roughness;
        air->shear_scale = 1.0 / math_log(1.0 + WIND_REFERENCE_HEIGHT * air->per_roughness);
    }
    if (air->gusty)
        draw_gusts(toss, air->waves);
}
