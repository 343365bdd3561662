/* Where a flight meets a target, and by how much it scores. */
#ifndef PHYSIM_LIB_LAUNCHER_SCORING_H
#define PHYSIM_LIB_LAUNCHER_SCORING_H

#include "launcher/aim/target.h"

/* A flight that was prepared for the target. */
typedef struct judged_flight {
    const physim_launcher_target *target;
    double ball_radius;
    const physim_launcher_summary *summary;
    const physim_launcher_launch *launch; /* may be null unless the target needs the path */
} judged_flight;

/* The ball at one moment, seen from the target's centre. */
typedef struct approach {
    double time; /* s since the release */
    vec3 ball, offset, velocity;
    bool arrives; /* in the way that the target asks, however far off */
} approach;

/* For a flight that has its launch. */
approach phy_launcher_approach_at(const judged_flight *flight, double time);

/*
 * What an aim steers onto the centre: the landing, or the apex of a ball that stays too low, or for
 * a target that is not met at the landing, the nearest point of the path.
 */
approach phy_launcher_nearest_approach(const judged_flight *flight);

/* The unit vector in which a ball passes squarely through a hoop. */
vec3 phy_launcher_hoop_axis(const physim_launcher_hoop *hoop);

/*
 * m between the ball and the rim at their nearest, for a ball that crosses the hoop's plane at
 * `entry`. It is negative if they overlap, and goes on falling for a path outside the rim.
 */
double phy_launcher_rim_clearance(const judged_flight *flight, const approach *entry);

/* All are m, with a radian of entry angle as a metre. Each is negative for a failure. */
typedef struct flight_score {
    approach entry;
    double clearance; /* of the rim and the limits */
    double margin;    /* of those, and with no hoop of the target's radius */
} flight_score;

flight_score phy_launcher_score(const judged_flight *flight);

static inline double entry_angle_of(vec3 velocity)
{
    return math_atan2(-velocity.z, vec2_length(vec3_xy(velocity)));
}

#endif
