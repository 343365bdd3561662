/*
 * Choosing a glide's next step, judging it once it has been tried, and taking it. The numbers here
 * only trade steps against accuracy, and the count of steps is flat around each of them.
 */
#ifndef PHYSIM_DISCGOLF_MOTION_GLIDE_CONTROL_H
#define PHYSIM_DISCGOLF_MOTION_GLIDE_CONTROL_H

#include "discgolf/motion/glide_step.h"

/* What a tried step means for each lane. */
typedef struct step_outcome {
    lane_mask good;
    lane_mask breaks_down; /* it cannot glide through this step at all */
    lane_mask near_course; /* it may meet something */
    lane_mask expires;
    piece_exit exit;
} step_outcome;

/*
 * Shear steepens without limit toward the ground, so steps close in on it by a share of the time
 * that is left. An error then has little time to grow, and counts for less.
 */
ALWAYS_INLINE void approach_ground(glide_step *g)
{
    const double share = 0.75;
    const double last_step = 0.07; /* s */
    const double overrun = 0.005;  /* s */
    const double full_time = 2.0;  /* s */
    const double least_weight = 0.03;
    const physim_discgolf_course *course = g->air.course;
    ode_step *step = &g->step;
    vec3 up = vec3_of(course->plane_normal);
    lane height =
        vec3_dot(vec3_sub(vec3_at(step->start, POSITION), vec3_of(course->def.origin)), up);
    lane sinking = lane_max(-vec3_dot(vec3_at(step->start, VELOCITY), up), lane_of(1e-3));
    lane_mask sheared = (g->air.per_roughness > 0.0) | mask_of(course->wind != NULL);
    lane left = lane_select(sheared, lane_abs(height) / sinking, lane_of(HUGE_VAL));
    g->weight = lane_clamp(left * (1.0 / full_time), least_weight, 1.0);
    step->length =
        lane_min(step->length, lane_select(left < last_step, left + overrun, share * left));
}

/* A step that ends just past its piece wastes little, and is cut where its curve is truest. */
ALWAYS_INLINE void plan_step(wind_kind kind, glide_step *g)
{
    const double overshoot = 1.15;
    const double shortest_aim = 0.006; /* s */
    ode_step *step = &g->step;
    if (g->stale)
        averaged_load_pieces(&g->model, g->pieces);
    g->stale = false;
    lane rate = step->rates[0][ATTACK];
    lane knot = lane_select(rate > 0.0, g->model.high, g->model.low);
    lane to_knot = lane_abs(overshoot * (knot - step->start[ATTACK]) / rate);
    step->length =
        lane_min(to_knot + shortest_aim, lane_min(g->wanted, g->time_limit - step->time));
    g->weight = lane_of(1.0);
    if (kind != STEADY_WIND && g->air.course->def.ground == PHYSIM_DISCGOLF_GROUND_PLANE)
        approach_ground(g);
}

/* An engine's wind may jump, as in the lee of a wall. */
ALWAYS_INLINE bool may_jump(wind_kind kind, const glide_step *g)
{
    return kind == ANY_WIND && g->air.course->wind;
}

/*
 * The pair's estimate sees little of what a jump costs. But it shows as a change in the wind that
 * the rates at the step's ends do not account for.
 */
ALWAYS_INLINE lane jump_error(const ode_step *step)
{
    const double tolerance = 1e-3; /* m, of the jump times the step */
    vec3 rates =
        vec3_add(vec3_at(step->rates[0], WIND), vec3_at(step->rates[ODE_LAST_STAGE], WIND));
    vec3 change = vec3_sub(vec3_at(step->end, WIND), vec3_at(step->start, WIND));
    vec3 jump = vec3_add_scaled(change, -0.5 * step->length, rates);
    return square(step->length) * squared_error(jump, tolerance);
}

/*
 * The step's squared error, which steps aim to make 1. Lift damps an error in the velocity along
 * the axis within a few steps, so that part may be far larger. Any error counts for more in a disc
 * that is fast or climbing, which has further to go.
 */
ALWAYS_INLINE lane glide_error(wind_kind kind, const glide_step *g, const half_rates *half)
{
    const double edgewise_tolerance = 3e-5; /* m/s */
    const double velocity_tolerance = 4e-4; /* m/s */
    const double axis_tolerance = 2e-5;
    lane speed = half->flow.speed;
    lane climb = lane_max(g->step.start[VELOCITY + 2], lane_of(0.0));
    lane weight = g->weight * (0.5 + speed * (0.0008 * speed + 0.003 * climb));
    vec3 velocity = vec3_at(g->sums, VELOCITY);
    lane sum = squared_error(vec3_cross(velocity, half->axis), edgewise_tolerance) +
               (squared_error(velocity, velocity_tolerance) +
                squared_error(vec3_at(g->sums, AXIS), axis_tolerance));
    if (kind != STEADY_WIND) {
        /* The first stage takes the wind's tangent, which the pair's own estimate cannot see. */
        const double bend_tolerance = 3.0; /* m/s */
        vec3 change =
            vec3_sub(vec3_at(g->step.rates[ODE_LAST_STAGE], WIND), vec3_at(g->step.rates[0], WIND));
        sum += square(g->step.length) * squared_error(change, bend_tolerance);
    }
    if (may_jump(kind, g))
        sum += jump_error(&g->step);
    return square(weight) * sum;
}

/* An estimate that passes through zero is not to be trusted, so steps lengthen only slowly. */
ALWAYS_INLINE lane next_length(const glide_step *g, lane error)
{
    const double most_growth = 1.2;
    /* A step that a knot kept very short says nothing against the length wanted before it. */
    lane least = lane_select(error < 0.002, g->wanted, lane_of(0.0));
    return lane_min(lane_max(g->step.length * ode_growth(error), least),
                    lane_min(most_growth * g->wanted, lane_of(LONGEST_GLIDING_STEP)));
}

/* Whether a centre at this height along the plane's normal may bring the disc to anything. */
ALWAYS_INLINE lane_mask is_under_ceiling(const glide_step *g, lane height)
{
    const double margin = 0.02; /* m, for the curve's quartic term */
    const physim_discgolf_course *course = g->air.course;
    return height - g->radius <= course->ceiling * course->plane_normal.z + margin;
}

/* Sets whether the step may meet something, and returns the share by which it may overrun. */
ALWAYS_INLINE lane look_ahead(wind_kind kind, const glide_step *g, step_outcome *seen)
{
    const double overrun = 0.15;
    const ode_step *step = &g->step;
    vec3 up = vec3_of(g->air.course->plane_normal);
    lane first = vec3_dot(vec3_at(step->start, POSITION), up);
    lane last = vec3_dot(vec3_at(step->end, POSITION), up);
    lane climb = vec3_dot(vec3_at(step->end, VELOCITY), up);
    /* The curve stays above the lowest of its control points. */
    lane third = step->length * (1.0 / 3.0);
    lane early = first + third * vec3_dot(vec3_at(step->start, VELOCITY), up);
    lane lowest = lane_min(lane_min(first, early), lane_min(last - third * climb, last));
    seen->near_course = is_under_ceiling(g, lowest);

    lane more = overrun * step->length;
    lane lift = vec3_dot(vec3_at(step->rates[ODE_LAST_STAGE - 1], VELOCITY), up);
    lane_mask must_end =
        is_under_ceiling(g, lane_min(lowest, last + more * (climb + 0.5 * more * lift))) |
        (step->time + step->length + 2.0 * more > g->time_limit) | mask_of(may_jump(kind, g));
    return lane_select(must_end, lane_of(0.0), lane_of(overrun));
}

ALWAYS_INLINE step_outcome judge_step(wind_kind kind, glide_step *g, const half_rates *half)
{
    const double instant = 1e-10; /* s */
    const ode_step *step = &g->step;
    lane_mask busy = g->wanted > 0.0;
    lane error = glide_error(kind, g, half);
    g->wanted = next_length(g, error);
    g->steps += 1.0;

    step_outcome seen;
    seen.good = busy & (error <= GOOD_GLIDE_ERROR);
    seen.breaks_down = (seen.good & is_sluggish(&g->model, half)) |
                       (busy & ((g->wanted < instant) | (g->steps >= PHYSIM_DISCGOLF_MAX_STEPS)));
    seen.exit = find_piece_exit(&g->model, step, look_ahead(kind, g, &seen));
    seen.exit.leaves &= seen.good;
    /* A cut will need these, and they fill the wait for its root. */
    if (lane_any(seen.exit.leaves)) {
        VECTORISE
        for (int i = 0; i < STATE_SIZE; i++)
            g->sums[i] = ode_combine(step, i, ode_bulge, ODE_STAGES);
    }

    seen.expires =
        (step->time + step->length > g->time_limit - instant) & (seen.exit.fraction >= 1.0);
    return seen;
}

/* What a point of a step's curves, or their rate there, takes from each thing that fixes them. */
typedef struct curve_weights {
    lane fall, first_rate, last_rate, bulge;
} curve_weights;

ALWAYS_INLINE lane weigh_curve(const curve_weights *weights, const glide_step *g, int i)
{
    const ode_step *step = &g->step;
    return weights->fall * (step->start[i] - step->end[i]) +
           (weights->first_rate * step->rates[0][i] +
            weights->last_rate * step->rates[ODE_LAST_STAGE][i]) +
           weights->bulge * g->sums[i];
}

ALWAYS_INLINE curve_weights value_weights(lane h, lane f)
{
    lane rest = 1.0 - f;
    lane hump = f * rest;
    return (curve_weights){square(rest) * (1.0 + 2.0 * f), h * hump * rest, -h * hump * f,
                           h * square(hump)};
}

/* The velocity with which a good step leaves the disc, at its cut or else at its end. */
ALWAYS_INLINE vec3 velocity_reached(const glide_step *g, const piece_exit *cut)
{
    vec3 velocity = vec3_at(g->step.end, VELOCITY);
    if (!lane_any(cut->leaves))
        return velocity;
    curve_weights value = value_weights(g->step.length, cut->fraction);
    return vec3_add(velocity,
                    (vec3){weigh_curve(&value, g, VELOCITY), weigh_curve(&value, g, VELOCITY + 1),
                           weigh_curve(&value, g, VELOCITY + 2)});
}

/* Takes in any apex or lateral extreme of the steps that no collider will see. */
ALWAYS_INLINE void measure_step(glide_step *g, const step_outcome *seen)
{
    const ode_step *step = &g->step;
    vec3 from = vec3_at(step->start, VELOCITY);
    vec3 to = velocity_reached(g, &seen->exit);
    lane_mask unseen = seen->good & mask_not(seen->near_course | seen->breaks_down);
    lane_mask peaks = unseen & (from.z > 0.0) & (to.z <= 0.0);
    lane_mask turns =
        unseen & reverses(vec2_dot(vec3_xy(from), g->left), vec2_dot(vec3_xy(to), g->left));
    if (!lane_any(peaks | turns))
        return;
    vector_curve path = {ode_curve_of(step, POSITION), ode_curve_of(step, POSITION + 1),
                         ode_curve_of(step, POSITION + 2)};
    if (lane_any(peaks)) {
        vec3 top = vector_curve_at(&path, turning_point(&path.z, seen->exit.fraction));
        g->apex = vec3_select(peaks & (top.z > g->apex.z), top, g->apex);
    }
    if (lane_any(turns)) {
        ode_curve leftward = curve_along(&path, vec3_from_xy(g->left, lane_of(0.0)));
        lane widest = ode_curve_at(&leftward, turning_point(&leftward, seen->exit.fraction));
        g->leftmost = lane_select(turns, lane_max(widest, g->leftmost), g->leftmost);
        g->rightmost = lane_select(turns, lane_max(-widest, g->rightmost), g->rightmost);
    }
}

/*
 * Moves the good lanes to the ends of their steps, or to where they leave their pieces. The rates
 * on the two sides of a knot agree, so the curves' own slopes serve to start the next step.
 */
ALWAYS_INLINE void take_step(wind_kind kind, glide_step *g, const step_outcome *seen)
{
    ode_step *step = &g->step;
    const piece_exit *cut = &seen->exit;
    const ode_system moving = {.size = kind == STEADY_WIND ? WIND : GLIDE_SIZE};
    if (!lane_any(cut->leaves)) {
        ode_advance(&moving, step, seen->good);
        return;
    }
    lane h = step->length;
    lane f = cut->fraction;
    lane rest = 1.0 - f;
    lane hump = f * rest;
    curve_weights value = value_weights(h, f);
    curve_weights slope = {-6.0 / h * hump, rest * (1.0 - 3.0 * f), f * (1.0 - 3.0 * rest),
                           2.0 * hump * (rest - f)};
    lane_mask good = LANE_COUNT == 1 ? mask_of(true) : seen->good;
    VECTORISE
    for (int i = 0; i < moving.size; i++) {
        lane state = step->end[i] + weigh_curve(&value, g, i);
        lane rate = weigh_curve(&slope, g, i);
        step->start[i] = lane_select(good, state, step->start[i]);
        step->rates[0][i] = lane_select(good, rate, step->rates[0][i]);
    }
    vec3_put(step->rates[0], POSITION, vec3_at(step->start, VELOCITY));
    step->time = lane_select(good, step->time + f * h, step->time);

    unsigned rising = mask_bits(cut->leaves & cut->upward);
    unsigned falling = mask_bits(cut->leaves) ^ rising;
    UNROLL
    for (int i = 0; i < LANE_COUNT; i++)
        g->pieces[i] += (int)(rising >> i & 1) - (int)(falling >> i & 1);
    g->stale = true;
}

#endif
