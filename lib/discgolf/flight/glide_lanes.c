/*
 * Runs trips through the averaged model, one to a lane. A lane whose trip stops gliding has it
 * finished or moved on by scalar code, and is then filled again, so that the lanes stay busy.
 */
#include "discgolf/flight/averaged.h"

enum {
    /* Two vectors' stages take turns, so that one works while the other waits for its roots. */
    GROUPS = LANE_COUNT > 1 ? 2 : 1
};

/* A step's allowed errors. They put 99.9% of landings within 2 mm. */
static const double velocity_tolerance = 3e-4; /* m/s */
static const double axis_tolerance = 1e-5;
static const double first_step = 0.06; /* s */
static const double longest_step = 1.0;

/* What a vector's lanes hold besides their model and their step. */
typedef struct group {
    lane wanted; /* the next step's length, as its error alone would have it; 0 if idle */
    lane t_rate; /* at the step's start */
    lane steps;  /* since the lane was filled */
    lane time_limit;
    vec2 left;
    lane radius;
    bool stale; /* the rates at the start must be found again */
    trip *trips[LANE_COUNT];
    const curve_piece *pieces[LANE_COUNT];
} group;

typedef struct kernel {
    averaged_model models[GROUPS];
    ode_step steps[GROUPS];
    group groups[GROUPS];
    const physim_discgolf_course *course;
    const trip_feed *feed; /* null when the one trip is all there is */
    int busy;              /* lanes */
} kernel;

/* The index of the lowest set bit among a vector's few. */
ALWAYS_INLINE int lowest_bit(unsigned bits)
{
    unsigned bit = bits & (0U - bits);
    return ((bit & 0xaa) != 0) + 2 * ((bit & 0xcc) != 0) + 4 * ((bit & 0xf0) != 0);
}

static void put_vector(lane *values, int first, int index, physim_vec3 value)
{
    lane_set(&values[first], index, value.x);
    lane_set(&values[first + 1], index, value.y);
    lane_set(&values[first + 2], index, value.z);
}

static double dot(physim_vec3 a, physim_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static void fill_lane(kernel *all, int g, int index, trip *run)
{
    averaged_model *model = &all->models[g];
    ode_step *step = &all->steps[g];
    group *lanes = &all->groups[g];
    physim_vec3 momentum = run->now.momentum;
    double per_spin = copysign(1.0 / sqrt(dot(momentum, momentum)), dot(momentum, run->now.axis));
    put_vector(step->start, POSITION, index, run->now.position);
    put_vector(step->start, VELOCITY, index, run->now.velocity);
    put_vector(step->start, AXIS, index,
               (physim_vec3){per_spin * momentum.x, per_spin * momentum.y, per_spin * momentum.z});
    lane_set(&step->start[PER_SPIN], index, per_spin);
    lane_set(&step->time, index, run->time);

    lane_set(&model->loading, index, run->loading);
    lane_set(&model->leverage, index, run->leverage);
    lane_set(&model->spin_brake, index, run->spin_brake);
    breeze_set(&model->air, index, run);

    lane_set(&lanes->wanted, index, first_step);
    lane_set(&lanes->steps, index, 0.0);
    lane_set(&lanes->time_limit, index, run->time_limit);
    lane_set(&lanes->left.x, index, run->left.x);
    lane_set(&lanes->left.y, index, run->left.y);
    lane_set(&lanes->radius, index, run->added.reach > 0.0 ? HUGE_VAL : run->shape.radius);
    lanes->pieces[index] = phy_disc_piece_at_start(run);
    averaged_set_piece(model, index, lanes->pieces[index]);
    lanes->trips[index] = run;
    lanes->stale = true;
    all->busy++;
}

/* Moves a trip on until it glides, taking the feed's next one whenever it ends. */
static void bring_to_glide(kernel *all, int g, int index, trip *run)
{
    while (!run->gliding) {
        if (!run->ended) {
            phy_disc_tumble(run);
            continue;
        }
        if (all->feed)
            all->feed->finished(all->feed->context, run);
        if (!all->feed || !all->feed->next(all->feed->context, run)) {
            all->groups[g].trips[index] = NULL;
            lane_set(&all->groups[g].wanted, index, 0.0);
            breeze_set(&all->models[g].air, index, NULL);
            return;
        }
    }
    fill_lane(all, g, index, run);
}

ALWAYS_INLINE key key_from(double time, const lane *state, const lane *rates, int index)
{
    return (key){.time = time,
                 .position = vec3_get(vec3_at(state, POSITION), index),
                 .velocity = vec3_get(vec3_at(state, VELOCITY), index),
                 .axis = vec3_get(vec3_at(state, AXIS), index),
                 .axis_rate = vec3_get(vec3_at(rates, AXIS), index),
                 .spin = 1.0 / lane_get(state[PER_SPIN], index)};
}

/* What a tried step means for each lane. */
typedef struct verdict {
    lane_mask good;
    lane_mask balks;   /* it cannot glide through this step at all */
    lane_mask watched; /* it may meet something */
    lane_mask turns;   /* it passes its apex or a lateral extreme */
    lane_mask expires;
    piece_exit exit;
    vec3 quartic;
} verdict;

/* Hands one lane's step to scalar code. Returns whether the lane still glides. */
static bool attend(trip *run, const ode_step *step, const verdict *seen, int index)
{
    double time = lane_get(step->time, index);
    key from = key_from(time, step->start, step->rates[0], index);
    if (mask_get(seen->balks, index)) {
        phy_disc_leave_glide(run, &from);
        return false;
    }
    from.quartic = vec3_get(seen->quartic, index);
    trip_record(run, &from);
    if (!mask_get(seen->watched | seen->turns | seen->expires, index) || run->ended)
        return run->gliding;

    double end =
        mask_get(seen->expires, index) ? run->time_limit : time + lane_get(step->length, index);
    key to = key_from(end, step->end, step->rates[ODE_LAST_STAGE], index);
    double fraction = lane_get(seen->exit.fraction, index);
    if (mask_get(seen->watched, index))
        phy_disc_watch(run, &from, &to, fraction);
    else
        phy_disc_trip_measure(run, &from, &to, fraction);
    if (run->gliding && mask_get(seen->expires, index))
        phy_disc_leave_glide(run, &to);
    return run->gliding;
}

/* Whether the curve's control points, and so perhaps the disc, reach down to the ceiling. */
ALWAYS_INLINE lane_mask under_ceiling(const physim_discgolf_course *course, const ode_step *step,
                                      lane radius)
{
    const double margin = 0.02; /* m, for the curve's quartic term */
    vec3 up = vec3_of((physim_vec3){-course->def.slope.x, -course->def.slope.y, 1.0});
    lane third = step->length * (1.0 / 3.0);
    lane first = vec3_dot(vec3_at(step->start, POSITION), up);
    lane last = vec3_dot(vec3_at(step->end, POSITION), up);
    lane second = first + third * vec3_dot(vec3_at(step->start, VELOCITY), up);
    lane third_point = last - third * vec3_dot(vec3_at(step->end, VELOCITY), up);
    lane lowest = lane_min(lane_min(first, second), lane_min(third_point, last));
    return lane_of(course->plane_normal.z) * (lowest - course->ceiling) < radius + margin;
}

ALWAYS_INLINE lane step_error(const ode_step *step)
{
    vec3 velocity = {ode_error(step, VELOCITY), ode_error(step, VELOCITY + 1),
                     ode_error(step, VELOCITY + 2)};
    vec3 axis = {ode_error(step, AXIS), ode_error(step, AXIS + 1), ode_error(step, AXIS + 2)};
    return vec3_length_squared(velocity) * (1.0 / (velocity_tolerance * velocity_tolerance)) +
           vec3_length_squared(axis) * (1.0 / (axis_tolerance * axis_tolerance));
}

ALWAYS_INLINE lane_mask too_sluggish(const averaged_model *model, const lane *state,
                                     const lane *rates)
{
    return model->leverage * square(rates[FLOW_SPEED] * state[PER_SPIN]) >
           2.0 * MOST_GLIDING_SLUGGISHNESS;
}

ALWAYS_INLINE verdict judge(kernel *all, int g)
{
    const averaged_model *model = &all->models[g];
    const ode_step *step = &all->steps[g];
    const lane *last = step->rates[ODE_LAST_STAGE];
    group *lanes = &all->groups[g];
    lane_mask busy = lanes->wanted > 0.0;
    lane error = step_error(step);
    verdict seen;
    seen.good = busy & (error <= 1.0);
    lanes->steps += 1.0;
    seen.balks = (seen.good & too_sluggish(model, step->end, last)) |
                 (busy & (too_sluggish(model, step->start, step->rates[0]) |
                          (lanes->steps >= PHYSIM_DISCGOLF_MAX_STEPS)));
    lanes->wanted = lane_min(step->length * ode_growth(error), lane_of(longest_step));

    lane last_rate = attack_rate(step->end, last);
    seen.exit = find_piece_exit(model, step->rates[0][FLOW_T], step->length * lanes->t_rate,
                                last[FLOW_T], step->length * last_rate);
    seen.exit.leaves &= seen.good;
    lanes->t_rate = lane_select(seen.good, last_rate, lanes->t_rate);

    vec3 from = vec3_at(step->start, VELOCITY);
    vec3 to = vec3_at(step->end, VELOCITY);
    seen.turns = ((from.z > 0.0) ^ (to.z > 0.0)) | ((vec2_dot(vec3_xy(from), lanes->left) > 0.0) ^
                                                    (vec2_dot(vec3_xy(to), lanes->left) > 0.0));
    seen.watched = under_ceiling(all->course, step, lanes->radius);
    seen.expires = (step->length >= lanes->time_limit - step->time) & (seen.exit.fraction >= 1.0);
    return seen;
}

/* Moves the good lanes to the ends of their steps, or to where they leave their pieces. */
ALWAYS_INLINE void advance(kernel *all, int g, const verdict *seen)
{
    ode_step *step = &all->steps[g];
    group *lanes = &all->groups[g];
    const piece_exit *cut = &seen->exit;
    if (lane_any(cut->leaves)) {
        lane state[ODE_MAX_SIZE];
        ode_state_at(&in_steady_wind, step, cut->fraction, state);
        UNROLL
        for (int i = 0; i < STATE_SIZE; i++)
            step->end[i] = lane_select(cut->leaves, state[i], step->end[i]);
        step->length *= cut->fraction;
        lanes->stale = true;
        unsigned upward = mask_bits(cut->upward);
        for (unsigned rest = mask_bits(cut->leaves); rest; rest &= rest - 1) {
            int i = lowest_bit(rest);
            lanes->pieces[i] += upward >> i & 1 ? 1 : -1;
            averaged_set_piece(&all->models[g], i, lanes->pieces[i]);
        }
    }
    ode_advance(&in_steady_wind, step, seen->good);
    UNROLL
    for (int i = STATE_SIZE; i < RATES_SIZE; i++)
        step->rates[0][i] =
            lane_select(seen->good, step->rates[ODE_LAST_STAGE][i], step->rates[0][i]);
}

ALWAYS_INLINE void conclude_step(kernel *all, int g)
{
    const ode_step *step = &all->steps[g];
    group *lanes = &all->groups[g];
    verdict seen = judge(all, g);
    bool everyone = !all->feed || all->feed->records || all->course->wind;
    unsigned attended = mask_bits(
        seen.balks | (seen.good & (seen.watched | seen.turns | seen.expires | mask_of(everyone))));
    unsigned stopped = 0;
    if (attended) {
        lane per_length4 = 1.0 / square(square(step->length));
        seen.quartic = vec3_scale(per_length4, (vec3){ode_curve_of(step, POSITION).terms[4],
                                                      ode_curve_of(step, POSITION + 1).terms[4],
                                                      ode_curve_of(step, POSITION + 2).terms[4]});
    }
    for (; attended; attended &= attended - 1) {
        int i = lowest_bit(attended);
        stopped |= (unsigned)!attend(lanes->trips[i], step, &seen, i) << i;
    }
    advance(all, g, &seen);
    for (; stopped; stopped &= stopped - 1) {
        int i = lowest_bit(stopped);
        lanes->trips[i]->steps += (uint32_t)lane_get(lanes->steps, i);
        all->busy--;
        bring_to_glide(all, g, i, lanes->trips[i]);
    }
}

/* A step that ends just past its piece wastes little, and is cut where its curve is truest. */
ALWAYS_INLINE void plan_step(kernel *all, int g)
{
    const double overshoot = 1.15;
    const double shortest_aim = 0.002; /* s */
    const averaged_model *model = &all->models[g];
    ode_step *step = &all->steps[g];
    group *lanes = &all->groups[g];
    if (lanes->stale) {
        ode_begin(breeze_varies(&model->air) ? &in_any_wind : &in_steady_wind, model, step);
        lanes->t_rate = attack_rate(step->start, step->rates[0]);
        lanes->stale = false;
    }
    lane knot = lane_select(lanes->t_rate > 0.0, model->high, model->low);
    lane to_knot = lane_abs((knot - step->rates[0][FLOW_T]) / lanes->t_rate);
    step->length = lane_min(overshoot * to_knot + shortest_aim,
                            lane_min(lanes->wanted, lanes->time_limit - step->time));
}

static void glide(kernel *all)
{
    while (all->busy > 0) {
        bool steady = true;
        for (int g = 0; g < GROUPS; g++) {
            plan_step(all, g);
            steady &= !breeze_varies(&all->models[g].air);
        }
        if (steady)
            ode_try_many(&in_steady_wind, all->models, sizeof *all->models, all->steps, GROUPS);
        else
            ode_try_many(&in_any_wind, all->models, sizeof *all->models, all->steps, GROUPS);
        for (int g = 0; g < GROUPS; g++)
            conclude_step(all, g);
    }
}

static void prepare(kernel *all, const physim_discgolf_course *course, const trip_feed *feed)
{
    memset(all, 0, sizeof *all);
    all->course = course;
    all->feed = feed;
    for (int g = 0; g < GROUPS; g++) {
        all->models[g].gravity = lane_of(course->def.gravity);
        all->models[g].air.course = course;
    }
}

void LANE_NAME(phy_disc_run_feed)(const trip_feed *feed, const physim_discgolf_course *course)
{
    kernel all;
    trip trips[GROUPS * LANE_COUNT];
    prepare(&all, course, feed);
    for (int i = 0; i < GROUPS * LANE_COUNT && feed->next(feed->context, &trips[i]); i++)
        bring_to_glide(&all, i / LANE_COUNT, i % LANE_COUNT, &trips[i]);
    glide(&all);
}

#if LANE_COUNT == 1
void phy_disc_run_trip(trip *run)
{
    kernel all;
    prepare(&all, run->course, NULL);
    bring_to_glide(&all, 0, 0, run);
    glide(&all);
}
#endif
