/*
 * One task of an aim: it tries strikes, within an allowance of simulations, and keeps the best.
 * Tasks share nothing that changes, so their results do not depend on the threads that run them.
 */
#ifndef PHYSIM_LIB_BILLIARDS_ATTEMPT_H
#define PHYSIM_LIB_BILLIARDS_ATTEMPT_H

#include "billiards/aim/goal.h"
#include "billiards/aim/stroke.h"

/* From worst to best. */
typedef enum grade {
    GRADE_UNTRIED,
    GRADE_MISSED, /* the smaller `miss` the better */
    GRADE_MADE,   /* the greater `merit` the better */
    GRADE_ASTRAY, /* made, and played for a position that it missed: by `miss` again */
    GRADE_PLACED  /* made, and in position: by `merit` again */
} grade;

typedef struct attempt {
    physim_billiards_strike strike;
    goal_result result;
    grade grade;
    double miss;       /* m */
    double low, high;  /* rad. The window of headings. */
    double steadiness; /* the share of slightly wrong strokes that still work */
    double merit;      /* rad. The window's width, discounted; 0 until it has been appraised. */
} attempt;

typedef struct aim_task {
    const scene *scene;
    physim_billiards_shot *shot; /* the latest simulated */
    uint32_t allowance, used;
    bool counts_work;     /* so that `used` keeps in step with the time taken */
    double work;          /* the engine's */
    physim_status status; /* PHYSIM_BUDGET_SPENT or PHYSIM_OUT_OF_MEMORY once it has had to stop */
    attempt best;
} aim_task;

/* Simulates up to `max_contacts` contacts, or for 0 to the end. False if there is no result. */
bool phy_play(aim_task *p, const physim_billiards_strike *strike, uint32_t max_contacts);

/* Plays a strike as phy_play() does and grades it as missed or made, with a window of nothing. */
attempt phy_attempt(aim_task *p, const physim_billiards_strike *strike, uint32_t max_contacts);

/* Gives the cue the lowest elevation with room, if that may vary. False if there is none. */
bool phy_make_room(aim_task *p, physim_billiards_strike *strike);

/* The ball that is hit first, or ANY, and the direction in which it rolls if nothing stops it. */
typedef struct object_line {
    int32_t ball;
    vec2 direction;
} object_line;

object_line phy_preview_line(aim_task *p, const physim_billiards_strike *strike);

/*
 * Turns the heading until the cue ball, with no cushion first, sends a line's ball along it.
 * This is what allows for squirt, swerve and throw. It makes room for the cue, or returns false.
 */
bool phy_steer(aim_task *p, physim_billiards_strike *strike, object_line line);

static inline attempt untried(const physim_billiards_strike *strike)
{
    return (attempt){.strike = *strike,
                     .result.scored = UNCALLED,
                     .miss = NEVER,
                     .low = strike->heading,
                     .high = strike->heading};
}

static inline bool is_better(const void *one, const void *other)
{
    const attempt *a = one;
    const attempt *b = other;
    if (a->grade != b->grade)
        return a->grade > b->grade;
    return a->grade == GRADE_MADE || a->grade == GRADE_PLACED ? a->merit > b->merit
                                                              : a->miss < b->miss;
}

static inline void keep_better(attempt *best, const attempt *a)
{
    if (is_better(a, best))
        *best = *a;
}

static inline bool can_play(const aim_task *p)
{
    return p->status == PHYSIM_OK;
}

/* Where the cue ball's centre is as it sends a ball in a direction, if there is no throw. */
static inline vec2 ghost_ball(const scene *s, uint32_t index, vec2 direction)
{
    return vec2_add_scaled(scene_place(s, index), -scene_reach(s, index), direction);
}

#endif
