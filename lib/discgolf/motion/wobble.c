/*
 * The averaged model for a disc that wobbles: its axis n sweeps a cone of half-angle β about m, the
 * direction of the angular momentum, some forty times a second. The air's loads are averaged over
 * that cone, so that one step spans many turns of it. The spin s = L cos β and the tilting part
 * w = L sin β each decay with the air that passes.
 */
#include "discgolf/contact/collider.h"
#include "discgolf/motion/averaged.h"
#include "discgolf/motion/rigid.h"

enum {
    SPIN = PER_SPIN,
    TILTING,
    PHASE, /* of n on the cone */
    WOBBLE_SIZE
};

enum {
    CONE_POINTS = 4
};

typedef struct cone_model {
    simulation *run;
    local_wind air;
    const curve_piece **pieces; /* guesses, which are updated: one for each point */
} cone_model;

typedef struct coefficients {
    double lift, drag, moment;
    double lift_swing, moment_swing; /* their amplitudes, in step with the nose */
} coefficients;

/*
 * The cone is symmetric about the plane of m and the airflow, so the mean loads have their usual
 * directions. Gauss-Chebyshev points give their coefficients, exactly to the seventh harmonic.
 */
ALWAYS_INLINE coefficients cone_coefficients(const cone_model *model, sin_cos alpha, sin_cos cone)
{
    static const double nose_up[] = {0.3826834323650898, -0.3826834323650898, 0.9238795325112867,
                                     -0.9238795325112867};
    coefficients mean = {0};
    UNROLL
    for (int i = 0; i < CONE_POINTS; i++) {
        double sine = cone.cos * alpha.sin + nose_up[i] * cone.sin * alpha.cos;
        double cosine = sqrt(lane_max(1.0 - square(sine), 0.0) + 1e-6);
        double t = sine / (1.0 + cosine);
        double in_plane =
            (cone.cos * alpha.cos - nose_up[i] * cone.sin * alpha.sin) / (CONE_POINTS * cosine);
        const curve_piece *piece = model->pieces[i] = piece_near(model->pieces[i], t);
        double lift = in_plane * cubic_at(piece->terms[LIFT], t);
        double moment = in_plane * cubic_at(piece->terms[MOMENT], t);
        mean.lift += lift;
        mean.drag += (1.0 / CONE_POINTS) * cubic_at(piece->terms[DRAG], t);
        mean.moment += moment;
        mean.lift_swing += 2.0 * nose_up[i] * lift;
        mean.moment_swing += 2.0 * nose_up[i] * moment;
    }
    return mean;
}

/* rad. The moment holds the cone's own axis this far nose up from m. */
ALWAYS_INLINE double nose_lag(const cone_model *model, const airflow *flow,
                              double per_momentum_squared)
{
    double moment = cubic_at(piece_near(model->pieces[0], flow->t)->terms[MOMENT], flow->t);
    return 0.5 * model->run->leverage * flow->speed_squared * per_momentum_squared * moment;
}

/* A slight wobble counts for less, as in the rigid body, so that this joins the plain model. */
static void cone_rates(const void *context, double time, const double *state, double *rates)
{
    const cone_model *model = context;
    const simulation *run = model->run;
    vec3 mean = vec3_at(state, AXIS);
    vec3 velocity = vec3_at(state, VELOCITY);
    airflow flow = airflow_past(
        vec3_sub(velocity, local_wind_at(&model->air, vec3_at(state, POSITION), time)), mean);
    double per_momentum = 1.0 / sqrt(square(state[SPIN]) + square(state[TILTING]));
    double width = state[TILTING] * per_momentum;
    double weight = lane_clamp(wobble_excess(square(width), 1.0), 0.0, 1.0);
    sin_cos cone = {weight * width, math_cosine_from_sine(weight * width)};

    double per_speed = 1.0 / flow.speed;
    sin_cos alpha = {-flow.axial * per_speed, vec3_length(flow.nose_up) * per_speed};
    double lag = weight * nose_lag(model, &flow, square(per_momentum));
    coefficients c = cone_coefficients(
        model, (sin_cos){alpha.sin + lag * alpha.cos, alpha.cos - lag * alpha.sin}, cone);

    vec3 acceleration =
        air_acceleration(&flow, mean, run->loading, c.lift, c.drag, run->course->def.gravity);
    /* The lift's swing ripples the path, and so the lift again, in step with the disc's banking. */
    double sideways = 0.25 * square(run->loading * flow.speed * c.lift_swing) * flow.speed *
                      copysign(per_momentum, state[SPIN]);
    acceleration = vec3_add_scaled(acceleration, -sideways * flow.per_edge, flow.nose_up);
    vec3_put(rates, POSITION, velocity);
    vec3_put(rates, VELOCITY, acceleration);
    vec3 precessing =
        air_pitching(&flow, run->leverage * copysign(per_momentum, state[SPIN]), c.moment);
    /* The damping draws m toward the cone's own axis. */
    double drawing = run->wobble_brake * flow.speed * lag * flow.per_edge;
    vec3_put(rates, AXIS, vec3_add_scaled(precessing, drawing, vec3_cross(flow.nose_up, mean)));
    rates[SPIN] = -run->spin_brake * flow.speed * state[SPIN];
    /* The moment's slope slows the cone, and with the lift's, which bends the path, feeds it. */
    double slowing = 0.25 * run->leverage * flow.speed_squared * c.moment_swing * per_momentum /
                     (state[TILTING] + 1e-9);
    double yielding = run->loading * flow.speed * c.lift_swing / (width + 1e-9);
    rates[TILTING] =
        (slowing * yielding - (1.0 + slowing) * run->wobble_brake * flow.speed) * state[TILTING];
    rates[PHASE] = 2.0 * (1.0 - slowing) / per_momentum;
}

static const ode_system on_cone = {WOBBLE_SIZE, cone_rates};

/*
 * Adds to the disc (`sense` 1), or takes from it (-1), what averaging leaves out: the ripple that
 * each turn puts in its momenta, and the lag of its axis.
 */
static void add_ripple(const cone_model *model, body *disc, double time, double sense)
{
    const double diagonal = 0.70710678118654752;
    vec3 wind = local_wind_at(&model->air, disc->position, time);
    double momentum = vec3_length(disc->momentum);
    vec3 pivot = vec3_scale(1.0 / momentum, disc->momentum);
    vec3 mean = vec3_scale(vec3_dot(disc->axis, pivot), pivot);
    vec3 offset = vec3_scale(diagonal, vec3_sub(disc->axis, mean));
    vec3 ahead = vec3_cross(pivot, offset);
    double weight = lane_clamp(wobble_excess(2.0 * vec3_length_squared(offset), 1.0), 0.0, 1.0);
    body rippled = *disc;
    for (int i = 0; i < 4; i++) {
        /* Loads an eighth and three eighths of a turn each way give the first two harmonics. */
        double forward = i < 2 ? 1.0 : -1.0;
        double way = i % 2 ? 1.0 : -1.0;
        body turned = *disc;
        turned.axis = vec3_add_scaled(vec3_add_scaled(mean, forward, offset), way, ahead);
        body_loads load = rigid_loads(model->run, &turned, wind, false, &model->pieces[i]);
        double span_time = -way * sense * (0.25 * diagonal + 0.0625 * forward) / momentum;
        rippled.velocity = vec3_add_scaled(rippled.velocity, span_time, load.acceleration);
        rippled.momentum = vec3_add_scaled(rippled.momentum, span_time * weight, load.torque);
    }
    airflow flow = airflow_past(vec3_sub(disc->velocity, wind), vec3_unit(mean));
    double lag = sense * weight * nose_lag(model, &flow, 1.0 / square(momentum));
    rippled.axis =
        vec3_unit(vec3_add_scaled(disc->axis, lag * flow.per_edge, vec3_cross(flow.nose_up, mean)));
    *disc = rippled;
}

/* Returns the cone's offset. */
static vec3 put_state(const body *disc, double *state)
{
    double spin = vec3_dot(disc->momentum, disc->axis);
    vec3 mean = vec3_scale(copysign(1.0, spin), vec3_unit(disc->momentum));
    vec3_put(state, POSITION, disc->position);
    vec3_put(state, VELOCITY, disc->velocity);
    vec3_put(state, AXIS, mean);
    state[SPIN] = spin;
    state[PHASE] = 0.0;
    state[TILTING] = vec3_length(vec3_cross(disc->momentum, disc->axis));
    return vec3_tangent_part(disc->axis, mean);
}

static key cone_key(double time, const double *state, const double *rates)
{
    key at = key_from(time, state, rates, 0);
    at.axis = vec3_unit(at.axis);
    at.spin = state[SPIN];
    return at;
}

/* The cone over a tried step, at its mean rates. */
static wobble cone_over(const ode_step *step, vec3 offset)
{
    double first = sqrt(square(step->start[SPIN]) + square(step->start[TILTING]));
    double last = sqrt(square(step->end[SPIN]) + square(step->end[TILTING]));
    double narrowing = lane_max(step->end[TILTING] * first / (step->start[TILTING] * last), 1e-9);
    return (wobble){
        offset, copysign((step->end[PHASE] - step->start[PHASE]) / step->length, step->start[SPIN]),
        -math_log(narrowing) / step->length};
}

static vec3 error_at(const ode_step *step, int first)
{
    return (vec3){ode_error(step, first), ode_error(step, first + 1), ode_error(step, first + 2)};
}

/* Tries ever shorter steps until one is good, and returns the length for the next. */
static double try_until_good(const cone_model *model, ode_step *step, double wanted)
{
    /* Averaging is good to a few centimetres, so these are looser than the plain glide's. */
    const double velocity_tolerance = 9e-4; /* m/s */
    const double axis_tolerance = 1.4e-4;
    for (;;) {
        step->length = lane_min(wanted, model->run->time_limit - step->time);
        ode_try(&on_cone, model, step);
        model->run->world.steps++;
        double error = squared_error(error_at(step, VELOCITY), velocity_tolerance) +
                       squared_error(error_at(step, AXIS), axis_tolerance);
        wanted = lane_min(step->length * ode_growth(error), LONGEST_GLIDING_STEP);
        if (error <= GOOD_GLIDE_ERROR || wanted < 1e-4)
            return wanted;
    }
}

/* The colliders see a disc that is thick enough to hold the whole cone. */
static bool cast_cone(simulation *run, shape_cast *cast, const key *from, const key *to)
{
    disc_shape shape = run->world.shape;
    double thicker = shape.core * 1.1 * vec3_length(from->cone.offset);
    run->world.shape.padding += thicker;
    run->world.shape.radius += thicker;
    bool met = phy_disc_cast_step(run, cast, from, to, 1.0) != NULL;
    run->world.shape = shape;
    return met;
}

static bool holds_at(const cone_model *model, const key *at)
{
    vec3 through_air = vec3_sub(at->velocity, local_wind_at(&model->air, at->position, at->time));
    return can_average_wobble(model->run, vec3_length_squared(through_air), square(at->spin), 1.0);
}

void phy_disc_glide_wobbling(simulation *run)
{
    const double first_step = 0.3; /* s */
    /* The true motion at the start has been recorded, and is what a sample at that time gives. */
    const double instant = 1e-11;
    const curve_piece *level = run->disc->level;
    const curve_piece *pieces[CONE_POINTS] = {level, level, level, level};
    cone_model model = {run, local_wind_of(run), pieces};
    add_ripple(&model, &run->now, run->time, -1.0);
    ode_step step;
    step.time = run->time + instant;
    key at = {.cone.offset = put_state(&run->now, step.start)};
    ode_begin(&on_cone, &model, &step);

    bool met = false;
    bool is_slight = false;
    for (double wanted = first_step; !met && !is_slight && !run->ended;) {
        wanted = try_until_good(&model, &step, wanted);
        key from = cone_key(step.time, step.start, step.rates[0]);
        key to = cone_key(step.time + step.length, step.end, step.rates[ODE_LAST_STAGE]);
        from.quartic = quartic_of(&step);
        from.cone = cone_over(&step, at.cone.offset);
        simulation_record(run, &from);
        shape_cast cast;
        met = cast_cone(run, &cast, &from, &to);
        at = met ? span_key(&cast.step, cast.end) : to;
        at.cone = wobble_after(from.cone, at.axis, at.time - from.time);
        is_slight = vec3_length_squared(at.cone.offset) < square(MOST_GLIDING_WOBBLE);
        met |= to.time > run->time_limit - instant || wanted < 1e-4 || simulation_is_spent(run) ||
               !holds_at(&model, &at);
        ode_advance(&on_cone, &step, true);
    }
    if (run->ended)
        return;
    simulation_record(run, &at);
    if (is_slight)
        at.cone.offset = (vec3){0.0, 0.0, 0.0};
    double cosine = math_cosine_from_sine(vec3_length(at.cone.offset));
    run->time = at.time > run->time_limit - instant ? run->time_limit : at.time;
    run->now = (body){at.position, at.velocity, vec3_add_scaled(at.cone.offset, cosine, at.axis),
                      vec3_scale(at.spin / cosine, at.axis)};
    run->gliding = is_slight && !met;
    if (!is_slight)
        add_ripple(&model, &run->now, run->time, 1.0);
}
