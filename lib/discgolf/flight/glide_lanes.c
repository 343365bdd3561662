/*
 * Runs trips through the averaged model, one to a lane. A lane whose trip stops gliding has it
 * finished or moved on by scalar code, and is then filled again, so that the lanes stay busy.
 */
#include "discgolf/flight/glider.h"

enum {
    /* Enough to hide each other's latency, and few enough to stay in the first cache. */
    GLIDERS = LANE_COUNT == 1 ? 1 : LANE_COUNT < 8 ? 3 : 2
};

static const double first_step = 0.1; /* s */

typedef struct kernel {
    const physim_discgolf_course *course;
    const trip_feed *feed; /* null when the one trip is all there is */
    bool attends_all;      /* scalar code must see every step */
} kernel;

static void put_vector(lane *values, int first, int index, physim_vec3 value)
{
    lane_set(&values[first], index, value.x);
    lane_set(&values[first + 1], index, value.y);
    lane_set(&values[first + 2], index, value.z);
}

static void fill_lane(glider *g, int index, trip *run)
{
    glide_start from = phy_disc_enter_glide(run);
    put_vector(g->step.start, POSITION, index, run->now.position);
    put_vector(g->step.start, VELOCITY, index, run->now.velocity);
    put_vector(g->step.start, AXIS, index, from.axis);
    lane_set(&g->step.start[PER_SPIN], index, from.per_spin);
    lane_set(&g->step.time, index, run->time);

    lane_set(&g->model.loading, index, run->loading);
    lane_set(&g->model.leverage, index, run->leverage);
    lane_set(&g->model.spin_brake, index, run->spin_brake);
    breeze_set(&g->model.air, index, run);

    lane_set(&g->wanted, index, first_step);
    lane_set(&g->steps, index, 0.0);
    lane_set(&g->time_limit, index, run->time_limit);
    lane_set(&g->radius, index, run->added.reach > 0.0 ? HUGE_VAL : run->shape.radius);
    lane_set(&g->left.x, index, run->left.x);
    lane_set(&g->left.y, index, run->left.y);
    g->pieces[index] = from.piece;
    g->trips[index] = run;
    g->stale = true;
    g->busy++;
}

/* Moves a trip on until it glides, taking the feed's next one whenever it ends. */
static void bring_to_glide(const kernel *all, glider *g, int index, trip *run)
{
    while (!run->gliding) {
        if (!run->ended) {
            phy_disc_tumble(run);
            continue;
        }
        if (all->feed)
            all->feed->finished(all->feed->context, run);
        if (!all->feed || !all->feed->next(all->feed->context, run)) {
            lane_set(&g->wanted, index, 0.0);
            breeze_empty(&g->model.air, index);
            return;
        }
    }
    fill_lane(g, index, run);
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

ALWAYS_INLINE vec3 quartic_of(const ode_step *step)
{
    vec3 bulge = {ode_curve_of(step, POSITION).terms[4], ode_curve_of(step, POSITION + 1).terms[4],
                  ode_curve_of(step, POSITION + 2).terms[4]};
    return vec3_scale(1.0 / (square(square(step->length)) + 1e-60), bulge);
}

/* Hands one lane's step to scalar code. Returns whether the lane still glides. */
ALWAYS_INLINE bool attend(const glider *g, const verdict *seen, const vec3 *quartic, int index)
{
    const ode_step *step = &g->step;
    trip *run = g->trips[index];
    key from = key_from(lane_get(step->time, index), step->start, step->rates[0], index);
    if (mask_get(seen->balks, index)) {
        phy_disc_leave_glide(run, &from);
        return false;
    }
    from.quartic = vec3_get(*quartic, index);
    trip_record(run, &from);
    if (!mask_get(seen->watched | seen->turns | seen->expires, index) || run->ended)
        return run->gliding;

    bool expires = mask_get(seen->expires, index);
    double end = expires ? run->time_limit : from.time + lane_get(step->length, index);
    key to = key_from(end, step->end, step->rates[ODE_LAST_STAGE], index);
    double fraction = lane_get(seen->exit.fraction, index);
    if (mask_get(seen->watched, index))
        phy_disc_watch(run, &from, &to, fraction);
    else
        phy_disc_trip_measure(run, &from, &to, fraction);
    if (run->gliding && expires)
        phy_disc_leave_glide(run, &to);
    return run->gliding;
}

ALWAYS_INLINE void conclude_step(const kernel *all, glider *g, const verdict *seen)
{
    lane_mask notable = seen->watched | seen->turns | seen->expires | mask_of(all->attends_all);
    unsigned attended = mask_bits(seen->balks | (seen->good & notable));
    unsigned stopped = 0;
    if (attended) {
        vec3 quartic = quartic_of(&g->step);
        for (; attended; attended &= attended - 1)
            stopped |=
                attend(g, seen, &quartic, lowest_bit(attended)) ? 0 : attended & (0U - attended);
    }
    take_step(g, seen);
    for (; stopped; stopped &= stopped - 1) {
        int i = lowest_bit(stopped);
        g->trips[i]->steps += (uint32_t)lane_get(g->steps, i);
        g->busy--;
        bring_to_glide(all, g, i, g->trips[i]);
    }
}

static void glide(const kernel *all, glider *gliders, int count)
{
    for (;;) {
        glider *busy[GLIDERS];
        verdict seen[GLIDERS];
        int busy_count = 0;
        bool steady = true;
        for (int i = 0; i < GLIDERS && i < count; i++) {
            busy[busy_count] = &gliders[i];
            busy_count += gliders[i].busy > 0;
            steady &= !breeze_varies(&gliders[i].model.air);
        }
        if (busy_count == 0)
            return;
        if (steady)
            try_steps(&in_steady_wind, busy, busy_count);
        else
            try_steps(&in_any_wind, busy, busy_count);
        for (int i = 0; i < busy_count; i++)
            seen[i] = judge_step(busy[i], all->course);
        for (int i = 0; i < busy_count; i++)
            conclude_step(all, busy[i], &seen[i]);
    }
}

static void clear(glider *g, const physim_discgolf_course *course)
{
    static const curve_piece idle = {0};
    memset(g, 0, sizeof *g);
    for (int i = 0; i < LANE_COUNT; i++)
        g->pieces[i] = &idle;
    g->model.gravity = lane_of(course->def.gravity);
    g->model.air.course = course;
}

void LANE_NAME(phy_disc_run_feed)(const trip_feed *feed, const physim_discgolf_course *course)
{
    /* A wind field that fails ends a trip in the middle of a step. */
    const kernel all = {course, feed, feed->records || course->wind};
    glider gliders[GLIDERS];
    trip trips[GLIDERS * LANE_COUNT];
    int count = 0;
    for (int i = 0; i < GLIDERS * LANE_COUNT && feed->next(feed->context, &trips[i]); i++) {
        if (i % LANE_COUNT == 0)
            clear(&gliders[count++], course);
        bring_to_glide(&all, &gliders[count - 1], i % LANE_COUNT, &trips[i]);
    }
    glide(&all, gliders, count);
}

#if LANE_COUNT == 1
void phy_disc_run_trip(trip *run)
{
    const kernel all = {run->course, NULL, true};
    glider alone;
    clear(&alone, run->course);
    bring_to_glide(&all, &alone, 0, run);
    glide(&all, &alone, 1);
}
#endif
