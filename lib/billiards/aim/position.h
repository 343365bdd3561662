/* Position play: changing the stroke of a shot that works, to stop the cue ball somewhere else. */
#ifndef PHYSIM_LIB_BILLIARDS_POSITION_H
#define PHYSIM_LIB_BILLIARDS_POSITION_H

#include "billiards/aim/attempt.h"

typedef enum tip_set {
    PLAIN_TIPS,
    FURTHER_TIPS /* between and beyond those */
} tip_set;

/* The places for the tip to start from, the plainest first. */
stroke_list phy_list_tips(const scene *s, tip_set set);

enum {
    SPEED_BANDS = 3
};

/*
 * Plays the shot of `model` with one tip at each speed of a band. The stroke that stops nearest the
 * target's position is left astray, with a merit that says how good a start it is. With the heading
 * held, this is also the search for a stroke that works.
 */
void phy_try_speeds(aim_task *p, const attempt *model, stroke tip, int band);

/* Adjusts such a start until the cue ball stops in position. */
void phy_gain_position(aim_task *p, const attempt *start);

#endif
