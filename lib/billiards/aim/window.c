/* The window of headings in which a shot works, and what the shot is worth to a player. */
#include "billiards/aim/aim.h"

/* rad. No player could use a narrower window, and no step is smaller. */
#define FINEST_HEADING 1e-6

/* rad. The first step over a window of which nothing is known. */
#define BLIND_STEP 2e-4

/* What each contact that the target did not ask for adds to a shot's difficulty. */
#define DETOUR_COST 0.5

enum {
    MOST_STEPS = 64,
    MOST_HOLES = 4
};

/* How closely to look. */
typedef struct resolution {
    double step, growth; /* of the walk out from a heading that works */
    double precision;    /* of each end, as a share of the width */
} resolution;

/* One end of a window lies between these headings. */
typedef struct window_end {
    double works, fails;
} window_end;

/* Errors of a good player's size: a factor on the speed, and radii on the tip's height. */
static const stroke slips[] = {
    {1.07, 0.0, 0.0}, {0.93, 0.0, 0.0}, {1.0, 0.06, 0.0}, {1.0, -0.06, 0.0}};

/* Whether another strike makes the same shot. It does not if there is no result. */
static goal_result play_like(aim_task *p, const attempt *a, const physim_billiards_strike *strike)
{
    return phy_play(p, strike, 0) ? phy_check_goal(p->scene, p->shot, a->result.scored)
                                  : (goal_result){0};
}

static goal_result play_heading(aim_task *p, const attempt *a, double heading)
{
    physim_billiards_strike strike = a->strike;
    strike.heading = heading;
    return play_like(p, a, &strike);
}

static window_end walk_out(aim_task *p, const attempt *a, double step, double growth)
{
    window_end end = {a->strike.heading, a->strike.heading + step};
    for (int i = 0; i < MOST_STEPS && fabs(end.fails - a->strike.heading) < PI &&
                    play_heading(p, a, end.fails).is_made;
         i++) {
        step *= growth;
        end = (window_end){end.fails, end.fails + step};
    }
    return end;
}

static double doubt(const window_end *end)
{
    return fabs(end->fails - end->works);
}

static void narrow_ends(aim_task *p, const attempt *a, window_end *low, window_end *high,
                        double precision)
{
    for (;;) {
        window_end *end = doubt(low) > doubt(high) ? low : high;
        if (doubt(end) <= lane_max(precision * (high->works - low->works), FINEST_HEADING) ||
            !can_play(p))
            return;
        double middle = 0.5 * (end->works + end->fails);
        *(play_heading(p, a, middle).is_made ? &end->works : &end->fails) = middle;
    }
}

/* Takes up another heading that works, unless the cue has no room there or position is lost. */
static void move_heading(const scene *s, attempt *a, double heading, const goal_result *v)
{
    physim_billiards_strike strike = a->strike;
    strike.heading = heading;
    bool loses_position = a->grade == GRADE_PLACED && position_miss(s, v->position) > 0.0;
    if (scene_varies(s, PHYSIM_BILLIARDS_VARY_HEADING) && !loses_position &&
        phy_has_room(s, &strike)) {
        a->strike = strike;
        a->result = *v;
    }
}

static void find_window(aim_task *p, attempt *a, resolution look)
{
    double start = a->strike.heading;
    double step = lane_max(look.step, FINEST_HEADING);
    window_end low = walk_out(p, a, -step, look.growth);
    window_end high = walk_out(p, a, step, look.growth);
    for (int holes = 0; holes < MOST_HOLES; holes++) {
        narrow_ends(p, a, &low, &high, look.precision);
        double middle = 0.5 * (low.works + high.works);
        goal_result v = play_heading(p, a, middle);
        if (v.is_made)
            move_heading(p->scene, a, middle, &v);
        if (v.is_made || !can_play(p))
            break;
        /* The walk stepped over headings that fail, so the window ends before them. */
        *(middle < start ? &low : &high) = (window_end){start, middle};
    }
    a->low = low.works;
    a->high = high.works;
}

/* What a slip leaves of a shot, from 0 to 1. Position fades gradually. */
static double worth_after_slip(const scene *s, const attempt *a, const goal_result *v)
{
    if (!v->is_made || a->grade == GRADE_MADE)
        return v->is_made;
    double offset = vec2_distance(v->position, s->target.position);
    return s->target.radius / sqrt(square(offset) + square(s->target.radius));
}

static double measure_steadiness(aim_task *p, const attempt *a)
{
    const size_t count = COUNT_OF(slips);
    double worth = 0.0;
    for (size_t i = 0; i < count; i++) {
        physim_billiards_strike strike = a->strike;
        strike.speed *= slips[i].speed;
        strike.tip_up += slips[i].tip_up;
        keep_tip_on_ball(&strike);
        goal_result v = play_like(p, a, &strike);
        worth += worth_after_slip(p->scene, a, &v);
    }
    return worth / (double)count;
}

void phy_centre(aim_task *p, attempt *a, double step)
{
    find_window(p, a, (resolution){.step = step, .growth = 1.2, .precision = 0.2});
}

void phy_appraise(aim_task *p, attempt *a, double step)
{
    phy_centre(p, a, step);
    /* The nearer end is what counts if the heading could not move to the middle. */
    double margin = lane_min(a->strike.heading - a->low, a->high - a->strike.heading);
    double detours = a->result.detours + (a->grade == GRADE_PLACED ? a->result.rebounds : 0);
    double difficulty = phy_effort(p->scene, &a->strike) * (1.0 + DETOUR_COST * detours);
    a->merit = (2.0 * margin + FINEST_HEADING) / difficulty;
    if (!is_better(a, &p->best))
        return;
    a->steadiness = measure_steadiness(p, a);
    a->merit *= square(0.2 + 0.8 * a->steadiness);
    keep_better(&p->best, a);
}

void phy_refine_window(aim_task *p, attempt *a)
{
    if (a->low == a->high)
        find_window(p, a, (resolution){.step = BLIND_STEP, .growth = 1.5, .precision = 0.2});
    attempt closer = *a;
    find_window(p, &closer,
                (resolution){.step = (a->high - a->low) / 12.0, .growth = 1.0, .precision = 0.02});
    if (can_play(p))
        *a = closer;
}
