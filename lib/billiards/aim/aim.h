/* The parts of an aim: its search, and the tasks of each of its stages. */
#ifndef PHYSIM_LIB_BILLIARDS_AIM_H
#define PHYSIM_LIB_BILLIARDS_AIM_H

#include "billiards/aim/attempt.h"
#include "core/search/tasks.h"

enum {
    SHORTLIST_LENGTH = 4,
    POSITION_STARTS = 24,
    MAX_DIRECT_POTS = 16,
    SPEED_BANDS = 3
};

typedef struct aim_search {
    const scene *scene;
    search job;
    size_t sweep_rounds; /* played so far */
    uint32_t reserve;    /* of the budget, which tasks may not touch */
    /* The best first, and no two with the same ball, pocket and cushions. */
    attempt shortlist[SHORTLIST_LENGTH];
    attempt starts[POSITION_STARTS]; /* strokes that are astray, the most promising first */
} aim_search;

typedef void (*aim_play)(aim_task *p, const void *context, size_t index);

/*
 * Plays each task with an allowance of its own, where `usual_cost` simulations are plenty for most.
 * It fails only if cancelled or out of memory.
 */
physim_status phy_aim_run_tasks(aim_search *c, aim_play play, const void *context, size_t count,
                                uint32_t usual_cost);

typedef struct direct_pot {
    object_line way;    /* that has the most room */
    double heading;     /* at the ghost ball */
    double width;       /* rad. An estimate of the window. */
    double least_speed; /* of the cue, with something in hand */
    double promise;     /* an estimate of the merit */
} direct_pot;

/* Lists the most promising lines, the best first. Any past the last have no promise. */
void phy_list_direct_pots(const scene *s, direct_pot lines[MAX_DIRECT_POTS]);

/* Tries strokes along one of an array of such lines until one is good. */
void phy_play_direct_pot(aim_task *p, const void *lines, size_t index);

typedef struct sector {
    stroke stroke;
    double low, high;        /* rad. Of the heading. */
    uint32_t least_cushions; /* before the first hit */
    uint32_t most_cushions;
} sector;

void phy_sweep(aim_task *p, const sector *part);

typedef enum tip_set {
    PLAIN_TIPS,
    FURTHER_TIPS /* between and beyond those */
} tip_set;

/* The places for the tip to start from, the plainest first. */
stroke_list phy_list_tips(const scene *s, tip_set set);

/*
 * Plays the shot of `model` with one tip at each speed of a band. The stroke that stops nearest the
 * target's position is left astray, with a merit that says how good a start it is. With the heading
 * held, this is also the search for a stroke that works.
 */
void phy_try_speeds(aim_task *p, const attempt *model, stroke tip, int band);

/* Adjusts one of an array of such starts until the cue ball stops in position. */
void phy_gain_position(aim_task *p, const void *starts, size_t index);

/* Finds a made attempt's window roughly, from a first step in rad, and aims at its middle. */
void phy_centre(aim_task *p, attempt *a, double step);

/* Centres a made attempt and sets its merit. The task keeps it if it is the best. */
void phy_appraise(aim_task *p, attempt *a, double step);

/* Goes over a made attempt's window again, closely, for the report. */
void phy_refine_window(aim_task *p, attempt *a);

#endif
