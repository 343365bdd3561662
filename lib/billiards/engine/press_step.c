/* One step of lasting contact, from its length to the motions that it gives. */
#include "billiards/engine/press.h"

/* s. A step follows a slip that is dying away down to the first of these. */
#define SLIDING_STEP 0.002
#define LONGEST_STEP 0.016
#define LONGEST_CURVING_STEP 0.004

/* rad. The most that a normal turns in a step: round a hollow, and over a ball or a nose. */
#define LARGEST_HOLLOW_TURN 0.015
#define LARGEST_CREST_TURN 0.003

/* An overlap deeper than this many metres is eased apart, at up to this many m/s. */
#define TOLERATED_OVERLAP 1e-7
#define EASING_SPEED 1e-4

/* In weights. A greater force was a jam that has passed, and is no guess for the next step. */
#define STEADY_LOAD 20.0

/* J. */
#define NEGLIGIBLE_WORK 2e-7

/* m/s. A slower surface is at rest, and an impulse that changes less is no force. */
#define RESTING_SPEED 1e-5

static double sliding_time(const physim_billiards_table_def *def, const body *b)
{
    return vec2_length(cloth_slip(b)) / (TANGENT_MOBILITY * def->sliding_friction * def->gravity);
}

/* Short enough that a support's normal changes little. */
static double longest_step_for(const support *s)
{
    double speed = vec3_length(vec3_sub(s->a->velocity, s->b->velocity)) + RESTING_SPEED;
    double in_hollow = NEVER;
    if (s->hollow < NEVER)
        in_hollow = lane_min(LARGEST_HOLLOW_TURN * lane_max(s->hollow, 0.1 * s->a->radius) / speed,
                             LONGEST_CURVING_STEP);
    if (s->hollow < NEVER && s->normal.z == 0.0)
        return in_hollow;
    double per_radian = (s->a->radius + s->b->radius) / speed;
    if (s->wall == RIM || !is_on_cloth(s->a) || (s->wall == NOBODY && !is_on_cloth(s->b)))
        return lane_min(lane_min(LARGEST_CREST_TURN * per_radian, LONGEST_CURVING_STEP), in_hollow);
    return s->wall == NOBODY ? lane_max(LARGEST_HOLLOW_TURN * per_radian, SLIDING_STEP) : in_hollow;
}

static double choose_step(const engine *e)
{
    double step = LONGEST_STEP;
    for (size_t i = 0; i < e->press.contact_count; i++)
        step = lane_min(step, longest_step_for(&supports_of(&e->press)[i]));
    for (size_t i = 0; i < e->press.member_count; i++) {
        const presser *p = &pressers_of(&e->press)[i];
        double sliding = sliding_time(&e->table->def, &p->end);
        if (p->footing.exists && sliding > 0.01 * SLIDING_STEP)
            step = lane_min(step, lane_max(0.5 * sliding, SLIDING_STEP));
    }
    return step;
}

static bool bears_force(const support *s)
{
    return s->push > RESTING_SPEED * s->mass;
}

static void solve_and_report(engine *e)
{
    phy_press_solve(e);
    for (size_t i = 0; i < e->press.contact_count; i++) {
        support *s = &supports_of(&e->press)[i];
        if (s->is_reported || s->wall == RIM || !bears_force(s))
            continue;
        s->is_reported = true;
        if (s->wall == NOBODY)
            engine_report_hit(e, s->ball, s->other_ball, s->normal, s->push);
        else if (e->balls[s->ball].ground.kind == GROUND_HOLE)
            engine_report(e, PHYSIM_BILLIARDS_EVENT_LINER, s->ball, e->balls[s->ball].ground.pocket,
                          s->push);
        else
            engine_report(e, PHYSIM_BILLIARDS_EVENT_CUSHION, s->ball, e->table->walls[s->wall].edge,
                          s->push);
    }
}

/* Takes out at once, with no rebound, any closing that would overrun a gap within the step. */
static void stop_closing(engine *e, double step)
{
    double excess = 0.0;
    for (size_t i = 0; i < e->press.contact_count; i++) {
        support *s = &supports_of(&e->press)[i];
        const hold *earlier = find_hold(e, s->ball, s->other_ball, s->wall);
        s->is_reported = earlier && earlier->is_reported;
        s->most_closing = lane_max(s->gap, 0.0) / step;
        excess = lane_max(excess, closing_speed(s->a, s->b, s->normal) - s->most_closing);
    }
    for (size_t i = 0; i < e->press.member_count; i++) {
        presser *p = &pressers_of(&e->press)[i];
        p->footing.most_closing = lane_max(p->footing.gap, 0.0) / step;
        if (p->footing.exists)
            excess = lane_max(excess, -p->end.velocity.z - p->footing.most_closing);
    }
    if (excess * step > TOUCHING_GAP)
        solve_and_report(e);
}

/*
 * A constant force would do work on a ball that starts the step rising off what holds it up. The
 * step ends before the ball can fall back, or else is so short that the work is negligible.
 */
static double shorten_for_risers(const engine *e, double step)
{
    double gravity = e->table->def.gravity;
    for (size_t i = 0; i < e->press.member_count; i++) {
        const presser *p = &pressers_of(&e->press)[i];
        double rise = p->end.velocity.z;
        if (rise > 0.0)
            step = lane_min(step,
                            lane_max(rise, NEGLIGIBLE_WORK * p->end.inverse_mass / rise) / gravity);
    }
    return step;
}

/* Readies a support for the forces of a step, guessing that they are those of the last one. */
static void prepare_support(const engine *e, support *s, double step)
{
    /* In a hollow the ball must end the step moving along the wall as it is there. */
    if (s->hollow < NEVER) {
        vec3 along = vec3_cross(s->normal, DOWN);
        double advance = step * vec3_dot(s->a->velocity, vec3_unit(along));
        s->normal = vec3_unit(vec3_add_scaled(vec3_scale(s->hollow, s->normal), advance, along));
    }
    s->push = 0.0;
    s->rub = (vec3){0};

    const hold *earlier = find_hold(e, s->ball, s->other_ball, s->wall);
    if (!earlier || !earlier->bears_force ||
        earlier->push > STEADY_LOAD * s->mass * e->table->def.gravity * earlier->step)
        return;
    double scale = step / earlier->step;
    s->push = scale * earlier->push;
    s->rub = vec3_tangent_part(
        vec3_scale(own_hold(e, s->ball, s->other_ball, s->wall) ? scale : -scale, earlier->rub),
        s->normal);
    double overlap = lane_max(-s->gap - TOLERATED_OVERLAP, 0.0);
    s->most_closing -= lane_min(0.5 * overlap / step, EASING_SPEED);
}

/* In a jam the solver may not settle, and overshoot. Slowing every ball alike keeps them apart. */
static void cap_energy(engine *e, double step)
{
    presser *members = pressers_of(&e->press);
    presser *end = members + e->press.member_count;
    double available = 0.0, after = 0.0;
    for (const presser *p = members; p < end; p++) {
        double climb = 0.5 * step * (p->start.velocity.z + p->end.velocity.z);
        available +=
            kinetic_energy(&p->start) - e->table->def.gravity * climb / p->end.inverse_mass;
        after += kinetic_energy(&p->end);
    }
    for (presser *p = members; p < end && after > lane_max(available, 0.0) + NEGLIGIBLE_WORK; p++)
        scale_energy(&p->end, lane_max(available, 0.0) / after);
}

static void apply_forces(engine *e, double step)
{
    const physim_billiards_table_def *def = &e->table->def;
    presser *members = pressers_of(&e->press);
    for (size_t i = 0; i < e->press.contact_count; i++)
        prepare_support(e, &supports_of(&e->press)[i], step);
    for (presser *p = members; p < members + e->press.member_count; p++) {
        p->start = p->end;
        p->end.velocity.z -= step * def->gravity;
        p->footing.kick = p->footing.turn = (vec3){0};
        p->footing.resists_rolling = sliding_time(def, &p->start) < step;
    }
    solve_and_report(e);

    for (size_t i = 0; i < e->press.contact_count; i++) {
        const support *s = &supports_of(&e->press)[i];
        members[e->balls[s->ball].press_slot].is_held |= bears_force(s);
        if (s->other_ball != NOBODY)
            members[e->balls[s->other_ball].press_slot].is_held |= bears_force(s);
    }
}

static bool is_slower(const presser *p, double speed)
{
    double moving =
        lane_max(vec3_length_squared(p->start.velocity), vec3_length_squared(p->end.velocity));
    double turning = lane_max(vec3_length_squared(p->start.spin), vec3_length_squared(p->end.spin));
    return lane_max(moving, turning * square(p->end.radius)) < square(speed);
}

static void come_to_rest(engine *e, const presser *p)
{
    ball *b = &e->balls[p->ball];
    body still = p->start;
    still.velocity = still.spin = (vec3){0};
    if (b->motion.phase == PHYSIM_BILLIARDS_PHASE_RESTING)
        return;
    if (b->ground.kind != GROUND_CLOTH) {
        phy_remove_ball(e, p->ball, &still);
        return;
    }
    b->motion = motion_still(still.position, PHYSIM_BILLIARDS_PHASE_RESTING, e->now);
    engine_adopt(e, p->ball, NEVER);
    e->any_perched |= !is_on_cloth(&still);
    engine_report(e, PHYSIM_BILLIARDS_EVENT_STOP, p->ball, NOBODY, 0.0);
}

static vec3 without_dust(vec3 a)
{
    const double dust = 1e-30;
    return (vec3){fabs(a.x) < dust ? 0.0 : a.x, fabs(a.y) < dust ? 0.0 : a.y,
                  fabs(a.z) < dust ? 0.0 : a.z};
}

/*
 * A part of the motion that each step cancels leaves its rounding error, ever smaller. Left to
 * become subnormal, that would be slow, and would differ on a thread that flushes such numbers.
 */
static void shed_dust(body *b)
{
    b->velocity = without_dust(b->velocity);
    b->spin = without_dust(b->spin);
}

static void start_motion(engine *e, presser *p, double step)
{
    ball *b = &e->balls[p->ball];
    shed_dust(&p->start);
    shed_dust(&p->end);
    if (phy_remove_if_stuck(e, p->ball, &p->start, true))
        return;
    bool stands = p->footing.gap <= TOUCHING_GAP;
    if (p->footing.exists && stands &&
        lane_max(p->start.velocity.z, p->end.velocity.z) < RESTING_SPEED)
        p->start.velocity.z = p->end.velocity.z = 0.0;
    if (stands && is_slower(p, STILL_SPEED)) {
        come_to_rest(e, p);
        return;
    }

    vec3 acceleration = vec3_scale(1.0 / step, vec3_sub(p->end.velocity, p->start.velocity));
    b->motion = (motion){.start = e->now,
                         .path = {p->start.position, p->start.velocity, acceleration},
                         .spin = p->start.spin,
                         .spin_rate = vec3_scale(1.0 / step, vec3_sub(p->end.spin, p->start.spin)),
                         .twist_time = NEVER,
                         .phase = PHYSIM_BILLIARDS_PHASE_PRESSING};
    b->went_over_nose |= p->start.position.z > e->table->def.nose_height;
    b->left_cloth = true;
    engine_adopt(e, p->ball, e->now + step);
    if (!p->footing.exists)
        phy_forecast_descent(e, p->ball);
}

/* False if they have all come to rest. */
static bool start_motions(engine *e, double step)
{
    presser *members = pressers_of(&e->press);
    bool all_rest = true;
    for (size_t i = 0; i < e->press.member_count; i++)
        all_rest = all_rest && is_slower(&members[i], RESTING_SPEED);
    for (size_t i = 0; i < e->press.member_count; i++) {
        if (all_rest)
            come_to_rest(e, &members[i]);
        else
            start_motion(e, &members[i], step);
    }
    return !all_rest;
}

/* Remembers the step's contacts, and rings its balls together while they go on pressing. */
static void keep_island(engine *e, double step, bool goes_on)
{
    const presser *members = pressers_of(&e->press);
    hold *holds = phy_island_add_holds(e, e->press.contact_count);
    for (size_t i = 0; holds && i < e->press.contact_count; i++) {
        const support *s = &supports_of(&e->press)[i];
        holds[i] =
            (hold){s->other_ball, s->wall, s->is_reported, bears_force(s), s->push, s->rub, step};
    }
    for (size_t i = 0; i < e->press.member_count; i++) {
        const presser *p = &members[i];
        ball *b = &e->balls[p->ball];
        bool presses = goes_on && is_in_play(b->motion.phase);
        b->press_slot = STEPPED;
        b->island = (island_link){
            .next = goes_on ? members[(i + 1) % e->press.member_count].ball : NOBODY,
            .first_hold = (uint32_t)(e->hold_count - e->press.contact_count) + p->first_support,
            .hold_count = holds && presses ? p->end_support - p->first_support : 0,
            .is_pressing = presses,
            .is_held = p->is_held,
            .is_loose = true};
        e->press_is_stale |= goes_on && !presses;
    }
}

void phy_press_step_island(engine *e, uint32_t index, double speed_limit)
{
    body table = {0};
    phy_press_gather(e, index, speed_limit, &table);
    double step = choose_step(e);
    stop_closing(e, step);
    step = shorten_for_risers(e, step);
    apply_forces(e, step);
    cap_energy(e, step);
    keep_island(e, step, start_motions(e, step));
}
