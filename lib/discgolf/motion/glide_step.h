/*
 * One vector of gliding discs, and the stages of its Runge-Kutta step.
 *
 * Each stage waits for two roots and a division in the one before. So the stages are laid out here,
 * and not left to ode_try(), to put all other work into those waits.
 */
#ifndef PHYSIM_DISCGOLF_MOTION_GLIDE_STEP_H
#define PHYSIM_DISCGOLF_MOTION_GLIDE_STEP_H

#include "discgolf/motion/averaged.h"

enum {
    /* Enough to hide each other's latency, and few enough to stay in the first cache. */
    VECTORS = LANE_COUNT == 1 ? 1 : LANE_COUNT < 8 ? 3 : 2
};

/* The step is specialised for each of these. A lane gets the same bits from any that it fits. */
typedef enum wind_kind {
    STEADY_WIND,
    LEVEL_WIND, /* it depends only on z and the time, as usual */
    ANY_WIND
} wind_kind;

enum {
    FIRST_FORECAST = 2, /* the first stage that has one */
    FORECASTS = 4,      /* the last two stages share their time, and so their forecast */
    PROFILES = 2        /* all stages after the first forecast come close together, and share one */
};

/* A level wind at the times of the stages, and its profile near their likely heights. */
typedef struct wind_forecast {
    lane x[FORECASTS], y[FORECASTS], z[FORECASTS]; /* at the reference height */
    lane height[PROFILES], profile[PROFILES];
} wind_forecast;

typedef struct glide_step {
    ode_step step;
    averaged_model model;
    local_wind air;
    lane sums[GLIDE_SIZE]; /* of rates: for each stage in turn, then errors, then curves' bulges */
    wind_forecast forecast;
    vec3 wind;   /* of the stage to come */
    lane wanted; /* the next step's length, as its error alone would have it; 0 if idle */
    lane weight; /* of the step's error */
    lane steps;  /* since the lane was filled */
    lane time_limit;
    lane radius; /* how near the course's ceiling a disc may come unchecked */
    vec2 left;
    vec3 apex;                /* since the lane was filled, */
    lane leftmost, rightmost; /* and these from the world's origin */
    const curve_piece *pieces[LANE_COUNT];
    int filled;       /* lanes */
    bool attends_all; /* scalar code must see every step */
    unsigned stopped; /* a bit for each lane whose glide the last step ended */
    bool stale;       /* the model must load the pieces again */
} glide_step;

/* Sums all rates but the newest for a stage's state or, past the last stage, for the errors. */
ALWAYS_INLINE void sum_older_rates(wind_kind kind, glide_step *g, int stage)
{
    const ode_step *step = &g->step;
    const double *row = stage < ODE_STAGES ? ode_tableau[stage] : ode_error_weights;
    lane weights[ODE_STAGES];
    UNROLL
    for (int j = 0; j < stage - 1; j++)
        weights[j] = step->length * row[j];
    /* Within a step, only the wind needs the position. An even count suits a scalar build. */
    int first = kind == STEADY_WIND && LANE_COUNT > 1 ? VELOCITY : POSITION + 2;
    if (stage == ODE_LAST_STAGE || kind == ANY_WIND)
        first = POSITION;
    VECTORISE
    for (int i = first; i < STATE_SIZE; i++) {
        lane sum = weights[0] * step->rates[0][i];
        if (stage < ODE_STAGES)
            sum += step->start[i];
        UNROLL
        for (int j = 1; j < stage - 1; j++)
            sum += weights[j] * step->rates[j][i];
        g->sums[i] = sum;
    }
}

ALWAYS_INLINE lane stage_state(const glide_step *g, int stage, int component)
{
    const ode_step *step = &g->step;
    return (stage == 1 ? step->start : g->sums)[component] +
           step->length * ode_tableau[stage][stage - 1] * step->rates[stage - 1][component];
}

ALWAYS_INLINE lane stage_time(const ode_step *step, int stage)
{
    return step->time + ode_nodes[stage] * step->length;
}

/* These depend on no stage, so they need not wait for each other. */
ALWAYS_INLINE void forecast_wind(glide_step *g)
{
    static const double nodes[PROFILES] = {0.327, 0.96};
    const ode_step *step = &g->step;
    const local_wind *air = &g->air;
    wind_forecast *ahead = &g->forecast;
    lane ground = lane_of(air->course->def.origin.z);
    VECTORISE
    for (int i = 0; i < PROFILES; i++) {
        lane time = nodes[i] * step->length;
        lane climb = step->start[VELOCITY + 2] + 0.5 * time * step->rates[0][VELOCITY + 2];
        ahead->height[i] = step->start[POSITION + 2] - ground + time * climb;
        ahead->profile[i] = shear_profile(ahead->height[i], air->per_roughness, air->shear_scale);
    }
    if (!air->gusty)
        return;
    VECTORISE
    for (int i = 0; i < FORECASTS; i++) {
        vec3 wind = wind_with_gusts(air, stage_time(step, FIRST_FORECAST + i));
        ahead->x[i] = wind.x;
        ahead->y[i] = wind.y;
        ahead->z[i] = wind.z;
    }
}

/* A stage's position is known a stage early, so its wind is found while the last one waits. */
ALWAYS_INLINE vec3 stage_wind(wind_kind kind, const glide_step *g, int stage)
{
    lane position[3];
    UNROLL
    for (int i = kind == ANY_WIND ? 0 : 2; i < 3; i++)
        position[i] = stage_state(g, stage, POSITION + i);
    const local_wind *air = &g->air;
    if (kind == ANY_WIND)
        return local_wind_at(air, vec3_at(position, 0), stage_time(&g->step, stage));
    const wind_forecast *ahead = &g->forecast;
    int i = stage - FIRST_FORECAST - (stage == ODE_LAST_STAGE);
    lane height = position[2] - air->course->def.origin.z;
    lane change = shear_change(ahead->height[i > 0], height, air->per_roughness, air->shear_scale);
    return vec3_scale(ahead->profile[i > 0] + change,
                      air->gusty ? (vec3){ahead->x[i], ahead->y[i], ahead->z[i]} : air->wind);
}

ALWAYS_INLINE void start_stage(wind_kind kind, glide_step *g, half_rates *half, int stage)
{
    ode_step *step = &g->step;
    lane within[STATE_SIZE];
    lane *state = stage == ODE_LAST_STAGE ? step->end : within;
    UNROLL
    for (int i = stage == ODE_LAST_STAGE ? POSITION : VELOCITY; i < STATE_SIZE; i++)
        state[i] = stage_state(g, stage, i);

    /* The first stage is Euler's, which is as good for the wind as for the state. */
    vec3 wind = vec3_at(step->start, WIND);
    if (kind != STEADY_WIND)
        wind = stage > 1 ? g->wind
                         : vec3_add_scaled(wind, ode_nodes[1] * step->length,
                                           vec3_at(step->rates[0], WIND));
    start_rates(half, wind, state, step->rates[stage]);

    if (kind == LEVEL_WIND && stage == 1)
        forecast_wind(g);
    sum_older_rates(kind, g, stage + 1);
    if (kind == STEADY_WIND)
        return;
    if (stage == ODE_LAST_STAGE)
        vec3_put(step->end, WIND, wind);
    else
        g->wind = stage_wind(kind, g, stage + 1);
    if (stage == ODE_LAST_STAGE - 2) {
        /* The next stage comes only a moment after this one. */
        lane moment = (ode_nodes[stage + 1] - ode_nodes[stage]) * step->length + 1e-30;
        vec3_put(step->rates[ODE_LAST_STAGE], WIND,
                 vec3_scale(1.0 / moment, vec3_sub(g->wind, wind)));
    }
}

/* Completes the errors, and the angle of attack at the end. */
ALWAYS_INLINE void finish_step(wind_kind kind, glide_step *g, const half_rates *half)
{
    ode_step *step = &g->step;
    lane *rates = step->rates[ODE_LAST_STAGE];
    UNROLL
    for (int i = VELOCITY; i < PER_SPIN; i++)
        g->sums[i] += step->length * ode_error_weights[ODE_LAST_STAGE] * rates[i];
    vec3 acceleration = vec3_at(rates, VELOCITY);
    if (kind != STEADY_WIND)
        acceleration = vec3_sub(acceleration, vec3_at(rates, WIND));
    step->end[ATTACK] = half->flow.t;
    rates[ATTACK] = attack_rate(half, acceleration);
}

/*
 * Tries a step in each glide_step, and leaves the airflow at its end in `halves`. They take turns,
 * so that none waits for its roots.
 */
ALWAYS_INLINE void try_steps(wind_kind kind, glide_step *const *vectors, half_rates *halves,
                             int count)
{
    UNROLL
    for (int stage = 0; stage < ODE_STAGES; stage++) {
        for (int i = 0; i < count; i++) {
            glide_step *g = vectors[i];
            if (stage > 0)
                finish_rates(&g->model, &halves[i], g->step.rates[stage]);
            if (stage < ODE_LAST_STAGE)
                start_stage(kind, g, &halves[i], stage + 1);
            else
                finish_step(kind, g, &halves[i]);
        }
    }
}

#endif
