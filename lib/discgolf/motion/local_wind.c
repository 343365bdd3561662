/* What the wind needs to know of the course, one lane at a time. */
#include "discgolf/motion/local_wind.h"

#include "discgolf/contact/collider.h"

vec3 phy_disc_engine_wind(simulation *run, vec3 position, double time)
{
    const double strongest = 200.0;
    const vec3 calm = {0.0, 0.0, 0.0};
    vec3 wind = calm;
    /* A trial step that overflows is about to be rejected, and is no business of the engine's. */
    if (!run || run->ended || !isfinite(vec3_length_squared(position)))
        return calm;
    run->course->wind(run->course->user, &position, run->air.clock + time, &wind);
    if (fabs(wind.x) <= strongest && fabs(wind.y) <= strongest && fabs(wind.z) <= strongest)
        return wind;
    phy_disc_simulation_fail(
        run, FAIL(run->world.error, PHYSIM_INVALID, "scenery.wind",
                  "gave (%g, %g, %g) m/s at (%g, %g, %g); each must be within %g", wind.x, wind.y,
                  wind.z, position.x, position.y, position.z, strongest));
    return calm;
}

/*
 * With no word from the engine, the ground is taken for the definition's plane if the thrower could
 * stand on that, and else for a level one under the thrower's feet. A disc that gets below it has
 * shown the guess wrong, and has the wind at the reference height again.
 */
static double guess_height(const simulation *run, vec3 position)
{
    const double hand_height = 1.4;
    const double highest_hand = 3.0;
    const patch *patches = run->world.patches;
    for (int i = run->world.patch_count - 1; i >= 0; i--)
        if (patches[i].surface.normal.z >= LEAST_FLOOR_UPWARD && patches[i].reach == HUGE_VAL)
            return height_over_surface(&patches[i].surface, position);
    double hand = run->release.z - plane_height(&run->course->def, vec3_xy(run->release));
    double height = hand >= 0.0 && hand <= highest_hand
                        ? position.z - plane_height(&run->course->def, vec3_xy(position))
                        : position.z - run->release.z + hand_height;
    return height >= 0.0 ? height : lane_min(-height, WIND_REFERENCE_HEIGHT);
}

double phy_disc_height_for_wind(simulation *run, double x, double y, double z)
{
    const vec3 position = {x, y, z};
    const physim_discgolf_course *course = run->course;
    if (run->ended || !isfinite(vec3_length_squared(position)))
        return 0.0;
    if (course->terrain != PHYSIM_DISCGOLF_GROUND_NONE)
        return position.z - ground_height_below(course, position);
    double height;
    if (course->terrain_sweep && phy_disc_engine_height(&run->world, position, &height))
        return height;
    if (run->world.status != PHYSIM_OK)
        phy_disc_simulation_fail(run, run->world.status);
    return guess_height(run, position);
}
