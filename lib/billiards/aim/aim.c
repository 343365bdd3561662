/*
 * An aim looks in the order that a player does: direct pots, then shots off cushions and other
 * balls, then the stroke that gains position. It stops at the first stage with a sound answer.
 */
#include "billiards/aim/aim.h"

/* A line's window can be this many times as wide as geometry says, as it is along a cushion. */
#define PROMISE_DOUBT 3.0

/* rad. With a choice of balls and no direct pot of this merit, a bank or a kiss may be easier. */
#define EASY_MERIT (0.2 * DEGREE)

/* rad. Short of this, a carom off the cushions first may be easier. */
#define EASY_CAROM_MERIT (0.1 * DEGREE)

/* The steadiness of a shot that is worth stopping at. */
#define SOUND 0.75

enum {
    /* A search ends by itself after this many simulations, or this part of a larger budget. */
    USUAL_EFFORT = 6250,
    BUDGET_PER_EFFORT = 16,
    VARY_TIP = PHYSIM_BILLIARDS_VARY_TIP_UP | PHYSIM_BILLIARDS_VARY_TIP_LEFT,
    SECTORS = 32,
    LINES_AT_ONCE = 2,
    MAX_MODELS = 6,
    /* Simulations that are plenty for each kind of task. */
    LINE_COST = 100,
    SECTOR_COST = 200,
    BAND_COST = 100,
    ADJUSTMENT_COST = 200,
    FINISH_COST = 64
};

/* Sweeps of the whole circle, with a run of the listed strokes. */
typedef struct sweep_round {
    size_t first_stroke, end_stroke;
    uint32_t least_extra, most_extra; /* cushions before the first hit, beyond any asked for */
} sweep_round;

/* Where nothing plain works, the hardest strokes come next, since they give the most routes. */
static const sweep_round pocket_rounds[] = {
    {0, 1, 0, 0},   {1, 5, 0, 0},   {0, 1, 1, 1},  {12, MAX_STROKES, 0, 0},
    {19, 20, 1, 3}, {12, 13, 1, 3}, {5, 12, 0, 0}, {16, 18, 1, 3},
    {4, 7, 1, 2},   {1, 4, 1, 3},   {7, 12, 1, 1}};
/* A carom depends so much on spin that many strokes are compared from the start. */
static const sweep_round carom_rounds[] = {
    {0, 12, 0, 0}, {8, 10, 1, 3}, {12, MAX_STROKES, 0, 0}, {0, 8, 1, 3}};

typedef struct sweep_tasks {
    const stroke *strokes;
    uint32_t least_cushions, most_cushions;
} sweep_tasks;

/* Each of some shots, to be played with each of some tips. */
typedef struct stroke_tasks {
    attempt models[MAX_MODELS];
    size_t model_count;
    stroke_list tips;
} stroke_tasks;

/* The guess is played first, so that any budget leaves an answer. */
static void play_guess(aim_task *p, const void *context, size_t index)
{
    (void)context, (void)index;
    const scene *s = p->scene;
    physim_billiards_strike strike =
        strike_of(s, phy_stroke_allowed(s, stroke_of(&s->guess)), s->guess.heading);
    bool has_room = phy_make_room(p, &strike);
    p->best = phy_attempt(p, &strike, 0);
    if (!has_room && p->best.grade == GRADE_MADE) {
        p->best.grade = GRADE_MISSED;
        p->best.result.is_made = false;
        p->best.miss = RULE_PENALTY;
    }
}

static void play_sector(aim_task *p, const void *context, size_t index)
{
    const sweep_tasks *sweeps = context;
    double span = 2.0 * PI / SECTORS;
    double low = (double)(index % SECTORS) * span - PI;
    phy_sweep(p, &(sector){sweeps->strokes[index / SECTORS], low, low + span,
                           sweeps->least_cushions, sweeps->most_cushions});
}

static void play_stroke(aim_task *p, const void *context, size_t index)
{
    const stroke_tasks *strokes = context;
    size_t shot = index / SPEED_BANDS;
    phy_try_speeds(p, &strokes->models[shot % strokes->model_count],
                   strokes->tips.strokes[shot / strokes->model_count], (int)(index % SPEED_BANDS));
}

static void play_window(aim_task *p, const void *chosen, size_t index)
{
    (void)index;
    p->best = *(const attempt *)chosen;
    if (p->best.result.is_made) {
        phy_refine_window(p, &p->best);
        return;
    }
    /* A sweep may not have played this miss to its end. */
    attempt whole = phy_attempt(p, &p->best.strike, 0);
    if (whole.grade == GRADE_MISSED)
        p->best = whole;
}

static physim_status search_lines(aim_search *c)
{
    const physim_billiards_target *target = &c->scene->target;
    if (target->goal != PHYSIM_BILLIARDS_GOAL_POT || target->cushions > 0 || target->banks > 0)
        return PHYSIM_OK;
    direct_pot lines[MAX_DIRECT_POTS];
    phy_list_direct_pots(c->scene, lines);

    /* Position play wants a choice of shots; otherwise only the best matters. */
    const attempt *to_beat =
        &c->shortlist[scene_plays_position(c->scene) ? SHORTLIST_LENGTH - 1 : 0];
    for (size_t first = 0, end = 0; first < MAX_DIRECT_POTS && lines[first].promise > 0.0;
         first = end) {
        double bar = lane_max(to_beat->merit / PROMISE_DOUBT, 0.5 * lines[first].promise);
        while (end < MAX_DIRECT_POTS && end - first < LINES_AT_ONCE && lines[end].promise >= bar)
            end++;
        if (end == first)
            break;
        TRY(phy_aim_run_tasks(c, phy_play_direct_pot, &lines[first], end - first, LINE_COST));
    }
    return PHYSIM_OK;
}

/* The cue speed for a shot of ordinary length, with half the table more for each cushion. */
static double sweeping_speed(const scene *s)
{
    double leg = 0.5 * s->table->def.length;
    double run = s->target.goal == PHYSIM_BILLIARDS_GOAL_HIT ? 0.0 : leg * (1.0 + s->target.banks);
    return phy_speed_to_reach(s, 2.0 * leg * (1.0 + s->target.cushions), 0.85, run);
}

static bool is_carom(const scene *s)
{
    return s->target.goal == PHYSIM_BILLIARDS_GOAL_CAROM;
}

static bool has_sweeps_left(const aim_search *c)
{
    return c->sweep_rounds <
           (is_carom(c->scene) ? COUNT_OF(carom_rounds) : COUNT_OF(pocket_rounds));
}

static physim_status play_sweep_round(aim_search *c)
{
    const scene *s = c->scene;
    sweep_round round = (is_carom(s) ? carom_rounds : pocket_rounds)[c->sweep_rounds++];
    uint32_t kicks = is_carom(s) ? 0 : s->target.cushions;
    stroke_list list = phy_list_strokes(s, sweeping_speed(s));
    size_t end = round.end_stroke < list.count ? round.end_stroke : list.count;
    size_t count = end > round.first_stroke ? end - round.first_stroke : 0;
    sweep_tasks sweeps = {&list.strokes[round.first_stroke], kicks + round.least_extra,
                          kicks + round.most_extra};
    return phy_aim_run_tasks(c, play_sector, &sweeps, count * SECTORS, SECTOR_COST);
}

/* One round of sweeps must give a sound shot. After two, a player settles for whatever works. */
static bool is_settled(const aim_search *c)
{
    const attempt *best = &c->shortlist[0];
    if (c->sweep_rounds == 1)
        return best->steadiness >= SOUND && (!is_carom(c->scene) || best->merit > EASY_CAROM_MERIT);
    return c->sweep_rounds > 1 && best->merit > 0.0;
}

/* The shots whose strokes are to be varied. A mere hit may be anything from thin to full. */
static size_t choose_models(const aim_search *c, attempt models[MAX_MODELS])
{
    static const double thicknesses[MAX_MODELS] = {0.08, 0.22, 0.4, 0.6, 0.78, 0.92};
    const attempt *best = &c->shortlist[0];
    if (c->scene->target.goal == PHYSIM_BILLIARDS_GOAL_HIT && best->high > best->low) {
        for (size_t i = 0; i < MAX_MODELS; i++) {
            models[i] = *best;
            models[i].strike.heading = best->low + thicknesses[i] * (best->high - best->low);
        }
        return MAX_MODELS;
    }
    size_t count = 0;
    for (const attempt *a = best; a < best + SHORTLIST_LENGTH; a++)
        if (a->grade == GRADE_MADE || (a == best && a->grade < GRADE_MADE))
            models[count++] = *a;
    return count;
}

static physim_status search_strokes(aim_search *c, stroke_tasks *strokes, tip_set tips)
{
    strokes->tips = phy_list_tips(c->scene, tips);
    size_t count = strokes->model_count * strokes->tips.count * SPEED_BANDS;
    uint32_t reserve = c->reserve;
    if (scene_plays_position(c->scene))
        c->reserve += search_left(&c->job) / 3;
    memset(c->starts, 0, sizeof c->starts);
    TRY(phy_aim_run_tasks(c, play_stroke, strokes, count, BAND_COST));
    c->reserve = reserve;
    /* An adjusted stroke has no merit as a start, so the list stays as it is. */
    size_t starts = 0;
    while (starts < POSITION_STARTS && c->starts[starts].grade == GRADE_ASTRAY)
        starts++;
    return phy_aim_run_tasks(c, phy_gain_position, c->starts, starts, ADJUSTMENT_COST);
}

static bool is_astray(const aim_search *c)
{
    return scene_plays_position(c->scene) && c->shortlist[0].result.is_made &&
           c->shortlist[0].grade != GRADE_PLACED;
}

/* If no stroke gains position on the best shots, the later rounds of sweeps offer others. */
static physim_status search_position(aim_search *c, bool turns)
{
    stroke_tasks strokes;
    strokes.model_count = choose_models(c, strokes.models);
    TRY(search_strokes(c, &strokes, PLAIN_TIPS));
    /* A mere hit has so many other routes that they are the better hope. */
    bool has_routes = turns && c->scene->target.goal == PHYSIM_BILLIARDS_GOAL_HIT;
    if (is_astray(c) && scene_varies(c->scene, VARY_TIP) && !has_routes)
        TRY(search_strokes(c, &strokes, FURTHER_TIPS));
    while (turns && is_astray(c) && has_sweeps_left(c)) {
        attempt nearest = c->shortlist[0];
        memset(c->shortlist, 0, sizeof c->shortlist);
        physim_status status = play_sweep_round(c);
        strokes.model_count = choose_models(c, strokes.models);
        if (status == PHYSIM_OK && is_astray(c))
            status = search_strokes(c, &strokes, PLAIN_TIPS);
        keep_better(&c->shortlist[0], &nearest);
        TRY(status);
    }
    return PHYSIM_OK;
}

static physim_status search_shots(aim_search *c)
{
    const scene *s = c->scene;
    TRY(phy_aim_run_tasks(c, play_guess, NULL, 1, 1));
    c->reserve = c->job.budget / 4 < FINISH_COST ? c->job.budget / 4 : FINISH_COST;

    bool turns = scene_varies(s, PHYSIM_BILLIARDS_VARY_HEADING);
    if (turns) {
        TRY(search_lines(c));
        /* Position play sweeps later, if the direct pots leave it astray. */
        bool has_choice = s->target.ball == ANY && s->layout.count > 2 && !scene_plays_position(s);
        bool is_easy = c->shortlist[0].merit > (has_choice ? EASY_MERIT : 0.0);
        while (!is_easy && has_sweeps_left(c) && !is_settled(c))
            TRY(play_sweep_round(c));
    }
    bool restrokes = turns ? is_astray(c) : scene_varies(s, PHYSIM_BILLIARDS_VARY_SPEED | VARY_TIP);
    return restrokes ? search_position(c, turns) : PHYSIM_OK;
}

/* Leaves the chosen shot alone on the shortlist, with its window measured closely. */
static physim_status finish(aim_search *c)
{
    attempt chosen = c->shortlist[0];
    bool was_starved = c->job.is_starved;
    memset(c->shortlist, 0, sizeof c->shortlist);
    c->reserve = 0;
    physim_status status = phy_aim_run_tasks(c, play_window, &chosen, 1, FINISH_COST);
    if (c->shortlist[0].grade == GRADE_UNTRIED)
        c->shortlist[0] = chosen;
    c->job.is_starved = was_starved;
    return status;
}

static physim_billiards_aim_report describe(const aim_search *c)
{
    const attempt *a = &c->shortlist[0];
    const goal_result *v = &a->result;
    return (physim_billiards_aim_report){
        .simulations = c->job.used,
        .residual = v->is_made ? position_miss(c->scene, v->position) : a->miss,
        .ball = v->scored.ball,
        .pocket = v->scored.pocket,
        .cushions = v->cushions,
        .banks = v->banks,
        .heading_low = a->low,
        .heading_high = a->high,
        .position = v->position};
}

static physim_status explain(aim_search *c, double residual, physim_error *error)
{
    if (residual == 0.0)
        return PHYSIM_OK;
    if (c->job.is_starved && c->job.budget == c->scene->target.budget)
        return phy_search_run_out(&c->job);
    if (c->shortlist[0].result.is_made)
        return FAIL(error, PHYSIM_UNREACHABLE, "target.position",
                    "is out of reach; the answer makes the shot and stops %g m outside the radius",
                    residual);
    return FAIL(error, PHYSIM_UNREACHABLE, "target",
                "is met by no shot that was found; the answer is the nearest miss");
}

static physim_status aim(const scene *s, physim_billiards_strike *strike,
                         physim_billiards_aim_report *report, size_t report_size,
                         const physim_runner *runner, physim_error *error)
{
    aim_search c = {.scene = s};
    double budget = s->target.budget;
    uint32_t effort = (uint32_t)lane_clamp(USUAL_EFFORT, budget / BUDGET_PER_EFFORT, budget);
    TRY(phy_search_begin(&c.job,
                         (search_request){effort, "target.budget", .runner = runner,
                                          .allocator = &s->table->allocator, .error = error}));
    physim_status status = search_shots(&c);
    if (status == PHYSIM_OK)
        status = finish(&c);
    if (!search_has_answer(phy_search_end(&c.job, status, 0.0)))
        return status;

    if (c.shortlist[0].grade == GRADE_UNTRIED)
        c.shortlist[0] = untried(&s->guess);
    physim_billiards_aim_report full = describe(&c);
    schema_write_back(&phy_strike_schema, strike, &c.shortlist[0].strike);
    if (report)
        output_write(report, report_size, &full, sizeof full);
    return status == PHYSIM_OK ? explain(&c, full.residual, error) : status;
}

physim_status physim_billiards_aim(const physim_billiards_table *table,
                                   const physim_billiards_state *balls, size_t ball_stride,
                                   size_t ball_count, physim_billiards_strike *strike,
                                   const physim_billiards_target *target,
                                   physim_billiards_aim_report *report, size_t report_size,
                                   const physim_runner *runner, physim_error *error)
{
    if (report)
        TRY(check_output(report, report_size, "report", error));
    scene s;
    TRY(phy_scene_read(&s, table, balls, ball_stride, ball_count, strike, target, error));
    physim_status status = aim(&s, strike, report, report_size, runner, error);
    scene_release(&s);
    return status;
}
