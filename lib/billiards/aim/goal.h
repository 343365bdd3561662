/* Whether a simulated shot met the target's goal, and if not by how much it missed. */
#ifndef PHYSIM_LIB_BILLIARDS_GOAL_H
#define PHYSIM_LIB_BILLIARDS_GOAL_H

#include "billiards/aim/scene.h"

/* m. What a broken rule adds to a miss. */
#define RULE_PENALTY 1.0

/* The ball to pot or hit, and the pocket, as a player calls them. Each may be ANY. */
typedef struct called_shot {
    int32_t ball, pocket;
} called_shot;

#define UNCALLED ((called_shot){ANY, ANY})

typedef struct goal_result {
    bool is_made; /* wherever the cue ball stopped */
    called_shot scored;
    uint32_t cushions, banks;
    uint32_t detours;  /* contacts on the way that the target did not ask for */
    uint32_t rebounds; /* the cue ball's cushions in the whole shot */
    vec2 position;     /* of the cue ball at the end */
} goal_result;

goal_result phy_check_goal(const scene *s, const physim_billiards_shot *shot, called_shot call);

/* m. The gap by which a shot missed, plus the penalty for each rule that it broke. */
double phy_measure_miss(const scene *s, const physim_billiards_shot *shot);

/* Where a ball came nearest to a point from a time on, taking each of its motions as straight. */
vec2 phy_nearest_pass(const physim_billiards_shot *shot, uint32_t index, double from, vec2 point);

/* m. How far outside the target's circle the cue ball stopped. */
static inline double position_miss(const scene *s, vec2 position)
{
    double distance = vec2_distance(position, s->target.position);
    return scene_plays_position(s) ? lane_max(distance - s->target.radius, 0.0) : 0.0;
}

#endif
