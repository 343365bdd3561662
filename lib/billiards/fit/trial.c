#include "billiards/fit/trial.h"

#include "core/search/track.h"

/* s. How far the strike's time may move from its guess. */
#define TIME_WINDOW 0.5

/* Radii. Just inside the offset at which the tip slips. */
static double tip_reach(const physim_billiards_strike *strike)
{
    double grip = strike->tip_friction;
    return 0.999 * lane_min(grip / sqrt(1.0 + square(grip)), MAX_TIP_OFFSET);
}

/* The ball's velocity along the cloth, for a cue that moves at 1 m/s with a heading of 0. */
static vec2 unit_launch(const trial *shot, physim_billiards_strike strike)
{
    const physim_billiards_state *state = &shot->balls.balls[strike.ball];
    body struck = {.radius = state->radius,
                   .inverse_mass = 1.0 / state->mass,
                   .spin_mobility = 2.5 / (state->mass * state->radius)};
    strike.speed = 1.0;
    strike.heading = 0.0;
    phy_strike_ball(&strike, &struck);
    /* A cue that points straight down must still tell speeds apart. */
    return (vec2){lane_max(struck.velocity.x, 0.02), struck.velocity.y};
}

static search_variable variable(bool is_free, double guess, double low, double high, double scale)
{
    return is_free ? (search_variable){low, high, scale} : (search_variable){guess, guess, scale};
}

void phy_trial_start(trial *shot, const physim_billiards_strike *guess, const double *time,
                     uint32_t vary)
{
    shot->guess = *guess;
    shot->vary = vary;
    shot->axes = 2;
    shot->last_time = -INFINITY;
    for (const physim_track_point *p = shot->points; p < shot->points + shot->count; p++) {
        shot->axes = isnan(p->position.z) ? shot->axes : 3;
        shot->last_time = lane_max(shot->last_time, p->time);
    }

    vec2 launch = unit_launch(shot, *guess);
    double speed = guess->speed * launch.x;
    double heading = guess->heading + vec2_angle(launch);
    double start = time ? *time : 0.0;
    shot->best = (search_point){
        {speed, heading, guess->tip_left, guess->tip_up, guess->elevation, start}, INFINITY};

    double reach = tip_reach(guess);
    search_variable *v = shot->variables;
    v[UNKNOWN_SPEED] = variable(vary & PHYSIM_BILLIARDS_VARY_SPEED, speed, 1e-3, 60.0,
                                0.03 * lane_max(speed, 0.1));
    v[UNKNOWN_HEADING] =
        variable(vary & PHYSIM_BILLIARDS_VARY_HEADING, heading, heading - PI, heading + PI, 0.002);
    v[UNKNOWN_TIP_LEFT] =
        variable(vary & PHYSIM_BILLIARDS_VARY_TIP_LEFT, guess->tip_left, -reach, reach, 0.05);
    v[UNKNOWN_TIP_UP] =
        variable(vary & PHYSIM_BILLIARDS_VARY_TIP_UP, guess->tip_up, -reach, reach, 0.05);
    v[UNKNOWN_ELEVATION] =
        variable(vary & PHYSIM_BILLIARDS_VARY_ELEVATION, guess->elevation, 0.0, PI / 2, 0.03);
    v[UNKNOWN_TIME] = variable(time, start, start - TIME_WINDOW, start + TIME_WINDOW, 0.03);
}

/* Draws the offsets that vary in toward the centre until the tip grips. */
static void place_tip(physim_billiards_strike *strike, uint32_t vary, vec2 tip)
{
    vec2 held = {vary & PHYSIM_BILLIARDS_VARY_TIP_LEFT ? 0.0 : tip.x,
                 vary & PHYSIM_BILLIARDS_VARY_TIP_UP ? 0.0 : tip.y};
    vec2 loose = vec2_sub(tip, held);
    double room = lane_max(square(tip_reach(strike)) - vec2_length_squared(held), 0.0);
    if (vec2_length_squared(loose) > room)
        tip = vec2_add_scaled(held, sqrt(room / vec2_length_squared(loose)), loose);
    strike->tip_left = tip.x;
    strike->tip_up = tip.y;
}

physim_billiards_strike phy_trial_strike(const trial *shot, const double *x)
{
    physim_billiards_strike strike = shot->guess;
    place_tip(&strike, shot->vary, (vec2){x[UNKNOWN_TIP_LEFT], x[UNKNOWN_TIP_UP]});
    strike.elevation = x[UNKNOWN_ELEVATION];
    vec2 launch = unit_launch(shot, strike);
    if (shot->vary & PHYSIM_BILLIARDS_VARY_SPEED)
        strike.speed = lane_min(x[UNKNOWN_SPEED] / launch.x, 30.0);
    if (shot->vary & PHYSIM_BILLIARDS_VARY_HEADING)
        strike.heading = lane_clamp(x[UNKNOWN_HEADING] - vec2_angle(launch), -1000.0, 1000.0);
    return strike;
}

replay phy_replay_open(const physim_billiards_table *table, const trial *shot, search *job)
{
    replay run = {table, shot, shot->last_time, shot->count, .job = job};
    shot_init(&run.shot, &table->allocator);
    return run;
}

void phy_replay_set_horizon(replay *run, double horizon)
{
    run->horizon = lane_min(horizon, run->trial->last_time);
    run->count = 0;
    for (size_t i = 0; i < run->trial->count; i++)
        run->count += run->trial->points[i].time <= run->horizon;
}

static void compare(const replay *run, double strike_time, double *residuals)
{
    const trial *shot = run->trial;
    const motion *motions = run->shot.engine.record.motions.data;
    uint32_t latest[PHYSIM_BILLIARDS_MAX_BALLS];
    for (uint32_t i = 0; i < shot->balls.count; i++)
        latest[i] = i;

    for (const physim_track_point *p = shot->points; p < shot->points + shot->count; p++) {
        if (p->time > run->horizon)
            continue;
        /* Points mostly come in order, so the ball's latest motion is the place to start. */
        double time = shot_clamp_time(&run->shot, p->time - strike_time);
        uint32_t at = motions[latest[p->ball]].start <= time ? latest[p->ball] : p->ball;
        while (motions[at].next != 0 && motions[motions[at].next].start <= time)
            at = motions[at].next;
        latest[p->ball] = at;

        vec3 miss = track_miss(p, motion_position(&motions[at], time));
        *residuals++ = miss.x;
        *residuals++ = miss.y;
        if (shot->axes == 3)
            *residuals++ = miss.z;
    }
}

/* A shot that is too much work is compared as far as it got. */
static physim_status simulate(replay *run, const double *x)
{
    physim_billiards_strike strike = phy_trial_strike(run->trial, x);
    strike.time_limit =
        lane_clamp(run->horizon - x[UNKNOWN_TIME], 0.0, PHYSIM_BILLIARDS_MAX_SECONDS);
    strike.max_events = strike.max_contacts = 0;
    const layout *balls = &run->trial->balls;
    physim_status status =
        phy_shot_run(&run->shot, run->table, balls->balls, balls->count, &strike, NULL);
    return status == PHYSIM_BUDGET_SPENT ? PHYSIM_OK : status;
}

static physim_status find_residuals(void *context, const double *x, size_t count, double *residuals)
{
    replay *run = context;
    for (size_t i = 0; i < count; i++, x += UNKNOWN_COUNT) {
        TRY(simulate(run, x));
        compare(run, x[UNKNOWN_TIME], residuals + i * run->count * run->trial->axes);
    }
    return PHYSIM_OK;
}

physim_status phy_replay_residuals(replay *run, const double *x, double *residuals)
{
    TRY(phy_search_spend(run->job, 1));
    return find_residuals(run, x, 1, residuals);
}

physim_status phy_replay_descend(replay *run, size_t iterations, search_point *best)
{
    search_problem problem = {.dimension = UNKNOWN_COUNT,
                              .variables = run->trial->variables,
                              .evaluate = find_residuals,
                              .context = run,
                              .value_count = run->count * run->trial->axes,
                              .simulations_per_point = 1,
                              .tolerance = 0.01,
                              .max_iterations = iterations};
    physim_status status = phy_least_squares(run->job, &problem, FIT_DIFFERENCE, best);
    best->cost /= (double)run->count;
    return status;
}
