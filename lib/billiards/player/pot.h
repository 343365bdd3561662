/* Straight pots judged by geometry alone, which is quick enough to follow every simulated shot. */
#ifndef PHYSIM_LIB_BILLIARDS_POT_H
#define PHYSIM_LIB_BILLIARDS_POT_H

#include "billiards/rules/game.h"

enum {
    MOUTH_DIRECTIONS = 32
};

/* m, to the left of a line. Both ends are 0 if it is closed. */
typedef struct interval {
    double low, high;
} interval;

typedef struct mouth {
    vec2 point; /* that balls are aimed beside */
    vec2 hole;
    double hole_radius;
    interval widths[MOUTH_DIRECTIONS]; /* where a ball that drops passes `point` */
} mouth;

/* Fills one for each pocket. It fails only for want of memory. */
physim_status phy_measure_mouths(mouth *mouths, const physim_billiards_table *table,
                                 const physim_allocator *allocator, physim_error *error);

/* The part of the mouth that takes a ball which comes in a direction. */
interval phy_mouth_width(const mouth *m, vec2 direction);

/* What stays the same all through a move. */
typedef struct conditions {
    const mouth *mouths;
    size_t mouth_count;
    vec2 limits;      /* m. How far along x and y a ball's centre can go. */
    double diameter;  /* m. Of a ball. */
    double aim_noise; /* rad. Of the cue ball's direction, squirt included. */
} conditions;

/* Where the balls are, seen from above. */
typedef struct plan_view {
    vec2 places[PHYSIM_BILLIARDS_MAX_GAME_BALLS];
    ball_set objects; /* in play, less the cue ball */
} plan_view;

/* A ball's way to a pocket. */
typedef struct pot {
    uint32_t ball, pocket;
    vec2 direction;    /* of the middle of the way */
    vec2 ghost;        /* where the cue ball's centre is as it sends the ball there */
    double half_angle; /* rad. To each side of `direction`. */
    double length;     /* m */
    double ease;       /* the chance of getting on it and making it */
} pot;

/* The cue ball's way to a pot. */
typedef struct cut_shot {
    double chance; /* if nothing is in the way */
    double room;   /* the chance that nothing is */
    double length; /* m */
    double cos_cut;
    vec2 ahead;
} cut_shot;

plan_view phy_plan_view(const game *g);

/* Fills in all of a pot but its ease, or returns false if the way is shut. */
bool phy_find_pot(const conditions *c, const plan_view *view, ball_set obstacles, pot *p);

/* Leaves `room` at 1 unless the chance is above `to_beat`. */
cut_shot phy_judge_cut(const conditions *c, const plan_view *view, const pot *p, vec2 cue,
                       double to_beat);

double phy_pot_ease(const conditions *c, const plan_view *view, ball_set obstacles, const pot *p);

/* Whether some part of a ball can be hit in a straight line. */
bool phy_is_in_sight(const conditions *c, const plan_view *view, vec2 cue, uint32_t index);

#endif
