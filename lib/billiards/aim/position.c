/* Position play: changing the stroke of a shot that works, to stop the cue ball somewhere else. */
#include "billiards/aim/aim.h"

#include "billiards/shot/contacts.h"

/* Of the target's radius: near enough to its centre. */
#define CENTRE_SHARE 0.15

/* rad. The first step over the window of a shot that had none. */
#define USUAL_STEP 2e-3

enum {
    SPEED_COUNT = 12,
    ADJUSTMENTS = 6
};

/* Radii left of and above the guess's tip. Stun is sensitive, so the tips lie closer there. */
/* clang-format off */
static const vec2 tips[][12] = {
    [PLAIN_TIPS] = {{0.0, 0.0}, {0.0, -0.12}, {0.0, 0.25}, {0.0, -0.25}, {0.0, 0.5}, {0.0, -0.5},
                    {0.25, 0.0}, {-0.25, 0.0}, {0.3, 0.3}, {-0.3, 0.3}, {0.3, -0.3}, {-0.3, -0.3}},
    [FURTHER_TIPS] = {{0.45, 0.12}, {-0.45, 0.12}, {0.45, -0.15}, {-0.45, -0.15}, {0.12, 0.12},
                      {-0.12, 0.12}, {0.15, -0.18}, {-0.15, -0.18}, {0.15, 0.42}, {-0.15, 0.42},
                      {0.15, -0.4}, {-0.15, -0.4}}};
/* clang-format on */

typedef struct stroke_search {
    aim_task *task;
    physim_billiards_strike strike; /* the latest, whose heading is a good start for the next */
    object_line kept;
    size_t dimension; /* the speed's logarithm, tip_up, and tip_left if there is side spin */
    attempt nearest;
} stroke_search;

stroke_list phy_list_tips(const scene *s, tip_set set)
{
    stroke_list list = {.count = 0};
    for (const vec2 *tip = tips[set]; tip < tips[set] + COUNT_OF(*tips); tip++)
        phy_stroke_list_add(
            &list, s,
            (stroke){s->guess.speed, s->guess.tip_up + tip->y, s->guess.tip_left + tip->x});
    return list;
}

/* From now on, sends the first ball where this strike does. */
static void copy_line(stroke_search *r, const physim_billiards_strike *strike)
{
    bool turns = scene_varies(r->task->scene, PHYSIM_BILLIARDS_VARY_HEADING);
    r->strike = *strike;
    r->kept = turns ? phy_preview_line(r->task, strike) : (object_line){.ball = ANY};
}

static attempt try_stroke(stroke_search *r, stroke wanted)
{
    aim_task *p = r->task;
    const scene *s = p->scene;
    physim_billiards_strike strike = strike_of(s, phy_stroke_allowed(s, wanted), r->strike.heading);
    if (!phy_steer(p, &strike, r->kept))
        return untried(&strike);

    attempt a = phy_attempt(p, &strike, 0);
    if (a.grade == GRADE_MADE)
        r->strike = strike;
    if (a.grade == GRADE_MADE && scene_plays_position(s)) {
        /* Until this search ends, the miss is from the centre and not from the rim. */
        a.grade = GRADE_ASTRAY;
        a.miss = vec2_distance(a.result.position, s->target.position);
    }
    keep_better(&r->nearest, &a);
    return a;
}

static physim_status measure_offsets(void *context, const double *points, size_t count,
                                     double *offsets)
{
    stroke_search *r = context;
    const scene *s = r->task->scene;
    for (size_t i = 0; i < count; i++) {
        const double *x = &points[i * r->dimension];
        double tip_left = r->dimension > 2 ? x[2] : s->guess.tip_left;
        attempt a = try_stroke(r, (stroke){math_exp(x[0]), x[1], tip_left});
        vec2 offset = a.result.is_made ? vec2_sub(a.result.position, s->target.position)
                                       : (vec2){NEVER, NEVER};
        offsets[2 * i] = offset.x;
        offsets[2 * i + 1] = offset.y;
    }
    return r->task->status;
}

static void adjust_stroke(stroke_search *r, const physim_billiards_strike *start)
{
    aim_task *p = r->task;
    const scene *s = p->scene;
    const search_variable variables[] = {
        {math_log(s->target.min_speed), math_log(s->target.max_speed), 0.5},
        {-MAX_TIP_OFFSET, MAX_TIP_OFFSET, 0.25},
        {-MAX_TIP_OFFSET, MAX_TIP_OFFSET, 0.2}};
    search_problem problem = {.dimension = r->dimension,
                              .variables = variables,
                              .evaluate = measure_offsets,
                              .context = r,
                              .value_count = 2,
                              .good_enough = square(CENTRE_SHARE * s->target.radius),
                              .tolerance = 1e-3,
                              .max_iterations = ADJUSTMENTS};
    r->strike = *start;
    double speed = lane_max(r->strike.speed, s->target.min_speed);
    search_point point = {.x = {math_log(speed), r->strike.tip_up, r->strike.tip_left}};

    /* The task counts the simulations, so this search books none. */
    search job = {.allocator = &s->table->allocator, .budget = 1};
    if (!search_has_answer(
            phy_search_end(&job, phy_least_squares(&job, &problem, 0.02, &point), 0.0)))
        p->status = PHYSIM_OUT_OF_MEMORY;
}

/* Speeds in equal ratios from the softest to the hardest, with the guess's for its nearest rung. */
static double ladder_speed(const scene *s, int rung)
{
    double ratio = math_pow(s->target.max_speed / s->target.min_speed, 1.0 / (SPEED_COUNT - 1));
    double speed = s->target.min_speed * math_pow(ratio, rung);
    double squared = square(s->guess.speed / speed);
    return squared < ratio && squared * ratio >= 1.0 ? s->guess.speed : speed;
}

static double first_step(const attempt *model)
{
    return model->high > model->low ? 0.3 * (model->high - model->low) : USUAL_STEP;
}

/* A slightly softer stroke than the latest takes much the same paths, and stops sooner on them. */
static bool softer_is_futile(const aim_task *p, const attempt *a)
{
    const double widest_change = 0.25; /* m, of the cue ball's path within a band */
    const scene *s = p->scene;
    const physim_billiards_summary *summary = shot_summary(p->shot);
    if (a->grade == GRADE_MISSED && s->target.goal == PHYSIM_BILLIARDS_GOAL_POT)
        return summary->pocketed_count == 0 &&
               (summary->first_hit < 0 ||
                shot_fates(p->shot)[summary->first_hit].cushion_count == 0);
    if (a->grade != GRADE_ASTRAY)
        return false;
    double hit_time = summary->first_hit < 0 ? 0.0 : phy_first_hit_time(p->shot);
    vec2 pass = phy_nearest_pass(p->shot, s->guess.ball, hit_time, s->target.position);
    double gap = vec2_distance(pass, s->target.position);
    return gap > s->target.radius + widest_change || gap > 0.999 * a->miss;
}

void phy_try_speeds(aim_task *p, const attempt *model, stroke tip, int band)
{
    const scene *s = p->scene;
    int rungs = SPEED_COUNT / SPEED_BANDS;
    if (!scene_varies(s, PHYSIM_BILLIARDS_VARY_SPEED))
        rungs = band == 0;
    stroke_search r = {.task = p};
    copy_line(&r, &model->strike);
    for (int i = rungs - 1; i >= 0; i--) {
        tip.speed = ladder_speed(s, band * rungs + i);
        attempt a = try_stroke(&r, tip);
        if (a.grade == GRADE_MADE)
            phy_appraise(p, &a, first_step(model));
        else if (scene_plays_position(s) && softer_is_futile(p, &a))
            break;
    }
    attempt *a = &r.nearest;
    if (a->grade == GRADE_ASTRAY) {
        a->merit = 1.0 / ((a->miss + s->target.radius) * sqrt(phy_effort(s, &a->strike)));
        a->miss = position_miss(s, a->result.position);
        a->low -= 0.5 * (model->high - model->low);
        a->high += 0.5 * (model->high - model->low);
    }
    if (a->grade != GRADE_MADE)
        keep_better(&p->best, a);
}

/*
 * The window moves as the stroke changes, so the stroke is adjusted, centred and adjusted again.
 * A mere hit is left as thin or as full as it is.
 */
void phy_gain_position(aim_task *p, const void *starts, size_t index)
{
    const attempt *start = (const attempt *)starts + index;
    const scene *s = p->scene;
    stroke_search r = {.task = p, .dimension = start->strike.tip_left == s->guess.tip_left ? 2 : 3};
    copy_line(&r, &start->strike);
    adjust_stroke(&r, &start->strike);
    attempt a = r.nearest;
    if (a.grade != GRADE_ASTRAY)
        return;
    if (s->target.goal != PHYSIM_BILLIARDS_GOAL_HIT && a.miss < 2.0 * s->target.radius) {
        attempt centred = a;
        phy_centre(p, &centred, first_step(start));
        copy_line(&r, &centred.strike);
        r.nearest = untried(&centred.strike);
        adjust_stroke(&r, &centred.strike);
        if (r.nearest.grade == GRADE_ASTRAY && r.nearest.miss < lane_max(a.miss, s->target.radius))
            a = r.nearest;
    }
    a.miss = position_miss(s, a.result.position);
    if (a.miss > 0.0) {
        keep_better(&p->best, &a);
        return;
    }
    a.grade = GRADE_PLACED;
    phy_appraise(p, &a, first_step(start));
}
