/* Strokes: all of a strike but its heading. Which ones the target allows, and which come easily. */
#ifndef PHYSIM_LIB_BILLIARDS_STROKE_H
#define PHYSIM_LIB_BILLIARDS_STROKE_H

#include "billiards/aim/scene.h"

enum {
    MAX_STROKES = 20
};

typedef struct stroke {
    double speed, tip_up, tip_left;
} stroke;

typedef struct stroke_list {
    stroke strokes[MAX_STROKES];
    size_t count;
} stroke_list;

/* The nearest stroke that keeps to the target's limits, and to the guess in all that is held. */
stroke phy_stroke_allowed(const scene *s, stroke wanted);

/* Adds the nearest allowed stroke, unless it is there already. */
void phy_stroke_list_add(stroke_list *list, const scene *s, stroke wanted);

/* Different allowed strokes about the guess, the plainest first, and none under `least_speed`. */
stroke_list phy_list_strokes(const scene *s, double least_speed);

/* The cue speed that rolls the cue ball `approach` m and then, cut at an angle, a ball `run` m. */
double phy_speed_to_reach(const scene *s, double approach_length, double cos_cut, double run);

/* 1 for the guess with a level cue, and more for a strike that is harder to play well. */
double phy_effort(const scene *s, const physim_billiards_strike *strike);

/* Whether the cue has room, or need not have. */
bool phy_has_room(const scene *s, const physim_billiards_strike *strike);

static inline stroke stroke_of(const physim_billiards_strike *strike)
{
    return (stroke){strike->speed, strike->tip_up, strike->tip_left};
}

static inline physim_billiards_strike strike_of(const scene *s, stroke how, double heading)
{
    physim_billiards_strike strike = s->guess;
    strike.speed = how.speed;
    strike.tip_up = how.tip_up;
    strike.tip_left = how.tip_left;
    strike.heading = heading;
    return strike;
}

#endif
