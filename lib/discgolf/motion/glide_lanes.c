/*
 * Runs simulations through the averaged model, one to a lane. A lane whose simulation stops gliding
 * has it finished or moved on by scalar code, and is then filled again, to keep the lanes busy.
 */
#include "discgolf/motion/glide_control.h"

/* The index of the lowest set bit among a vector's few. */
ALWAYS_INLINE int lowest_bit(unsigned bits)
{
    unsigned bit = bits & (0U - bits);
    int index = ((bit & 0xaa) != 0) + 2 * ((bit & 0xcc) != 0) + 4 * ((bit & 0xf0) != 0);
    return index & (LANE_COUNT - 1);
}

/* Returns whether the disc can glide after all. */
static bool fill_lane(glide_step *g, int index, simulation *run)
{
    const double first_step = 0.12; /* s */
    double state[GLIDE_SIZE], rates[GLIDE_SIZE];
    g->pieces[index] = phy_disc_enter_glide(run, state, rates);
    if (!run->gliding)
        return false;
    UNROLL
    for (int i = 0; i < GLIDE_SIZE; i++) {
        lane_set(&g->step.start[i], index, state[i]);
        lane_set(&g->step.rates[0][i], index, rates[i]);
    }
    lane_set(&g->step.time, index, run->time);

    lane_set(&g->model.loading, index, run->loading);
    lane_set(&g->model.leverage, index, run->leverage);
    lane_set(&g->model.spin_brake, index, run->spin_brake);
    local_wind_set(&g->air, index, run);

    lane_set(&g->wanted, index, first_step);
    lane_set(&g->steps, index, 0.0);
    lane_set(&g->time_limit, index, run->time_limit);
    lane_set(&g->radius, index, run->world.patch_count > 0 ? HUGE_VAL : run->world.shape.radius);
    lane_set(&g->left.x, index, run->left.x);
    lane_set(&g->left.y, index, run->left.y);
    lane_set(&g->apex.z, index, -HUGE_VAL);
    lane_set(&g->leftmost, index, -HUGE_VAL);
    lane_set(&g->rightmost, index, -HUGE_VAL);
    g->stale = true;
    g->filled++;
    /* A callback that fails ends a simulation in the middle of a step. */
    g->attends_all |= run->record || run->course->wind || run->course->terrain_sweep;
    return true;
}

/* Gives a simulation what its lane has counted and measured. */
static void empty_lane(glide_step *g, int index)
{
    simulation *run = g->air.runs[index];
    physim_discgolf_summary *summary = &run->summary;
    double origin = run->release.x * run->left.x + run->release.y * run->left.y;
    double leftmost = LANE_AT(&g->leftmost, index) - origin;
    double rightmost = LANE_AT(&g->rightmost, index) + origin;
    summary->leftmost = leftmost > summary->leftmost ? leftmost : summary->leftmost;
    summary->rightmost = rightmost > summary->rightmost ? rightmost : summary->rightmost;
    if (LANE_AT(&g->apex.z, index) > summary->apex.z)
        summary->apex = vec3_get(g->apex, index);
    run->world.steps += (uint32_t)lane_get(g->steps, index);
    g->filled--;
}

/* Moves a simulation on until it glides, taking the next of any queue whenever it ends. */
static void bring_to_glide(const simulation_queue *queue, glide_step *g, int index, simulation *run)
{
    while (!run->gliding || !fill_lane(g, index, run)) {
        if (!run->ended) {
            phy_disc_move_rigid(run);
            continue;
        }
        if (queue)
            queue->finished(queue->context, run);
        if (!queue || !queue->next(queue->context, run)) {
            lane_set(&g->wanted, index, 0.0);
            return;
        }
    }
}

ALWAYS_INLINE void refill(const simulation_queue *queue, glide_step *g)
{
    for (; g->stopped; g->stopped &= g->stopped - 1) {
        int index = lowest_bit(g->stopped);
        empty_lane(g, index);
        bring_to_glide(queue, g, index, g->air.runs[index]);
    }
}

/* Hands one lane's step to scalar code. Returns whether the lane still glides. */
ALWAYS_INLINE bool attend(const glide_step *g, const step_outcome *seen, const vec3 *quartic,
                          int index)
{
    const ode_step *step = &g->step;
    simulation *run = g->air.runs[index];
    key from = key_from(lane_get(step->time, index), step->start, step->rates[0], index);
    if (mask_get(seen->breaks_down, index)) {
        phy_disc_leave_glide(run, &from);
        return false;
    }
    from.quartic = vec3_get(*quartic, index);
    simulation_record(run, &from);
    if (!mask_get(seen->near_course | seen->expires, index) || run->ended)
        return run->gliding;

    bool expires = mask_get(seen->expires, index);
    double end = expires ? run->time_limit : from.time + lane_get(step->length, index);
    key to = key_from(end, step->end, step->rates[ODE_LAST_STAGE], index);
    if (mask_get(seen->near_course, index))
        phy_disc_follow_step(run, &from, &to, lane_get(seen->exit.fraction, index));
    if (run->gliding && expires)
        phy_disc_leave_glide(run, &to);
    return run->gliding;
}

ALWAYS_INLINE void conclude_step(wind_kind kind, glide_step *g, const step_outcome *seen)
{
    lane_mask notable = seen->near_course | seen->expires | mask_of(g->attends_all);
    unsigned attended = mask_bits(seen->breaks_down | (seen->good & notable));
    if (attended) {
        vec3 quartic = quartic_of(&g->step);
        for (; attended; attended &= attended - 1)
            g->stopped |= (unsigned)!attend(g, seen, &quartic, lowest_bit(attended))
                          << lowest_bit(attended);
    }
    measure_step(g, seen);
    take_step(kind, g, seen);
}

ALWAYS_INLINE void step_vectors(wind_kind kind, glide_step *const *busy, int count)
{
    half_rates halves[VECTORS];
    step_outcome seen[VECTORS];
    count = VECTORS == 1 || count > VECTORS ? VECTORS : count;
    for (int i = 0; i < count; i++)
        plan_step(kind, busy[i]);
    try_steps(kind, busy, halves, count);
    for (int i = 0; i < count; i++)
        seen[i] = judge_step(kind, busy[i], &halves[i]);
    for (int i = 0; i < count; i++)
        conclude_step(kind, busy[i], &seen[i]);
}

/* These are apart, so that they crowd no other case's registers, or the stack during a refill. */
void LANE_NAME(phy_disc_step_in_steady_wind)(glide_step *const *busy, int count);
void LANE_NAME(phy_disc_step_in_level_wind)(glide_step *const *busy, int count);

ALWAYS_INLINE void step_in_steady_wind(glide_step *const *busy, int count)
{
    step_vectors(STEADY_WIND, busy, count);
}

ALWAYS_INLINE void step_in_level_wind(glide_step *const *busy, int count)
{
    step_vectors(LEVEL_WIND, busy, count);
}

LANE_DEFINE(LANE_NAME(phy_disc_step_in_steady_wind), step_in_steady_wind,
            (glide_step *const *busy, int count), (busy, count));
LANE_DEFINE(LANE_NAME(phy_disc_step_in_level_wind), step_in_level_wind,
            (glide_step *const *busy, int count), (busy, count));

static NEVER_INLINE void step_in_any_wind(glide_step *const *busy, int count)
{
    step_vectors(ANY_WIND, busy, count);
}

static void glide(const simulation_queue *queue, glide_step *vectors, int count)
{
    const physim_discgolf_course *course = vectors->air.course;
    bool is_level = course->terrain == PHYSIM_DISCGOLF_GROUND_PLANE && !course->wind &&
                    course->def.slope.x == 0.0 && course->def.slope.y == 0.0;
    for (;;) {
        glide_step *busy[VECTORS];
        int busy_count = 0;
        bool steady = !course->wind;
        for (int i = 0; i < VECTORS && i < count; i++) {
            refill(queue, &vectors[i]);
            busy[busy_count] = &vectors[i];
            busy_count += vectors[i].filled > 0;
            steady &= !vectors[i].air.sheared && !vectors[i].air.gusty;
        }
        if (busy_count == 0)
            return;
        if (steady)
            LANE_NAME(phy_disc_step_in_steady_wind)(busy, busy_count);
        else if (is_level)
            LANE_NAME(phy_disc_step_in_level_wind)(busy, busy_count);
        else
            step_in_any_wind(busy, busy_count);
    }
}

static void clear(glide_step *g, const physim_discgolf_course *course)
{
    static const curve_piece idle = {0};
    memset(g, 0, sizeof *g);
    for (int i = 0; i < LANE_COUNT; i++)
        g->pieces[i] = &idle;
    g->model.gravity = lane_of(course->def.gravity);
    g->air.course = course;
}

void LANE_NAME(phy_disc_run_queue)(const simulation_queue *queue,
                                   const physim_discgolf_course *course)
{
    glide_step vectors[VECTORS];
    simulation runs[VECTORS * LANE_COUNT];
    int count = 0;
    for (int i = 0; i < VECTORS * LANE_COUNT && queue->next(queue->context, &runs[i]); i++) {
        if (i % LANE_COUNT == 0)
            clear(&vectors[count++], course);
        bring_to_glide(queue, &vectors[count - 1], i % LANE_COUNT, &runs[i]);
    }
    if (count > 0)
        glide(queue, vectors, count);
}

#if LANE_COUNT == 1
void phy_disc_simulation_run(simulation *run)
{
    glide_step alone;
    clear(&alone, run->course);
    bring_to_glide(NULL, &alone, 0, run);
    glide(NULL, &alone, 1);
}
#endif
