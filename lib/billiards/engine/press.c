/*
 * Lasting contact: a ball whose spin drives it against another ball or a cushion, one that rolls
 * round a curved wall, or one that lies on top of others.
 *
 * All pressing balls advance together in steps of a few milliseconds. A step finds the contact
 * forces and gives each ball a motion of constant acceleration, which the engine forecasts like any
 * other, except for the contacts that the step holds. Only the start of a contact is an event.
 */
#include "billiards/engine/engine.h"
#include "billiards/engine/support.h"

/* m. A step holds the contacts with a narrower gap. */
#define HELD_GAP 1e-5

/* s. */
#define SHORTEST_STEP 0.001
#define LONGEST_STEP 0.016
#define LONGEST_CURVING_STEP 0.004

/* rad. The most that a contact's normal turns in a step. */
#define LARGEST_TURN 0.015

/* m/s. Held contacts part this fast, so that the solver's error cannot bring them back. */
#define PARTING_SPEED 1e-7

/* An overlap deeper than this many metres is eased apart, at up to this many m/s. */
#define TOLERATED_OVERLAP 1e-7
#define EASING_SPEED 1e-4

/* m/s. A group whose surfaces are all slower has come to rest. */
#define RESTING_SPEED 1e-5

typedef struct presser {
    body start, end; /* of the step */
    uint32_t ball;
    uint32_t first_contact, end_contact;
    bool is_held; /* by a force from a ball or a wall */
} presser;

typedef struct contact {
    support support;
    uint32_t ball;
    uint32_t other_ball, wall; /* both NOBODY for the cloth */
    double gap;
    double hollow; /* see wall_approach */
    double step;   /* s, over which the impulses act */
    bool is_reported;
} contact;

/* What a step is gathered from. */
typedef struct gathering {
    engine *engine;
    body table;
    double speed_limit; /* of the contacts to hold */
} gathering;

static const contact *find_contact(const contact_set *set, size_t slot, uint32_t other_ball,
                                   uint32_t wall_index)
{
    const presser *p = (const presser *)set->members.data + slot;
    const contact *contacts = set->contacts.data;
    for (size_t i = p->first_contact; i < p->end_contact; i++)
        if (contacts[i].other_ball == other_ball && contacts[i].wall == wall_index)
            return &contacts[i];
    return NULL;
}

bool phy_press_holds(const engine *e, uint32_t index, uint32_t other_ball, uint32_t wall_index)
{
    uint32_t other_slot = other_ball == NOBODY ? NOBODY : e->balls[other_ball].press_slot;
    return find_contact(&e->press, e->balls[index].press_slot, other_ball, wall_index) ||
           (other_slot != NOBODY && find_contact(&e->press, other_slot, index, NOBODY));
}

static presser *enlist(engine *e, uint32_t index)
{
    presser *members = e->press.members.data;
    ball *b = &e->balls[index];
    if (b->press_slot == NOBODY) {
        b->press_slot = (uint32_t)e->press.member_count++;
        members[b->press_slot] = (presser){.end = ball_now(e, index), .ball = index};
    }
    return &members[b->press_slot];
}

static bool is_holdable(const gathering *g, approach near)
{
    return near.gap < HELD_GAP && fabs(near.rate) <= g->speed_limit;
}

static void add_contact(engine *e, const contact *c)
{
    contact_set *set = &e->press;
    if (record_reserve(&e->record, &set->contacts, (set->contact_count + 1) * sizeof *c))
        ((contact *)set->contacts.data)[set->contact_count++] = *c;
}

static void gather_balls(gathering *g, presser *p)
{
    engine *e = g->engine;
    size_t count = engine_find_near(e, &p->end, HELD_GAP);
    for (size_t i = 0; i < count; i++) {
        const ball *other = &e->balls[e->found[i]];
        if (other->press_slot <= e->balls[p->ball].press_slot || !is_in_play(other->motion.phase))
            continue;
        approach near = balls_approach(e, p->ball, e->found[i]);
        if (!is_holdable(g, near))
            continue;
        support s = {&p->end, &enlist(e, e->found[i])->end, .normal = vec3_negate(near.away)};
        s.friction = ball_friction(&e->table->def, s.a, s.b, s.normal);
        add_contact(e, &(contact){s, p->ball, e->found[i], NOBODY, near.gap, .hollow = NEVER});
    }
}

static void gather_walls(gathering *g, presser *p)
{
    const physim_billiards_table *table = g->engine->table;
    const body *b = &p->end;
    uint16_t found[MAX_FIXTURES];
    box around = box_of_circle(&table->grid, vec3_xy(b->position), b->radius + HELD_GAP);
    size_t count = table_find_fixtures(table, around, found);
    for (size_t i = 0; i < count && found[i] < table->wall_count; i++) {
        wall_approach w = phy_wall_approach(&table->walls[found[i]],
                                            &(path){b->position, b->velocity, {0}}, b->radius);
        if (!is_holdable(g, w.near))
            continue;
        support s = {&p->end, &g->table, vec3_negate(w.near.away),
                     .friction = table->def.cushion_friction};
        add_contact(g->engine,
                    &(contact){s, p->ball, NOBODY, found[i], w.near.gap, .hollow = w.hollow});
    }
}

static void gather_cloth(gathering *g, presser *p)
{
    const physim_billiards_table_def *def = &g->engine->table->def;
    body *b = &p->end;
    approach near = {.gap = b->position.z - b->radius, .rate = b->velocity.z};
    if (!is_holdable(g, near))
        return;
    /* The couples that give a free ball its rolling and spinning decelerations. */
    support s = {b,
                 &g->table,
                 DOWN,
                 .friction = def->sliding_friction,
                 .rolling_arm = 1.4 * def->rolling_friction * b->radius,
                 .twisting_arm = 0.4 * square(b->radius) * def->spin_deceleration / def->gravity};
    add_contact(g->engine, &(contact){s, p->ball, NOBODY, NOBODY, near.gap, .hollow = NEVER});
}

/* Starts from the balls that were held and those that join, and spreads to all that they touch. */
static void gather(gathering *g, const meeting *joining)
{
    engine *e = g->engine;
    const presser *earlier = e->earlier_press.members.data;
    for (size_t i = 0; i < e->earlier_press.member_count; i++)
        e->balls[earlier[i].ball].press_slot = NOBODY;
    for (size_t i = 0; i < e->earlier_press.member_count; i++) {
        const ball *b = &e->balls[earlier[i].ball];
        /* One that was not held still finishes its step, or it might join again at once. */
        if (b->motion.phase == PHYSIM_BILLIARDS_PHASE_PRESSING && (earlier[i].is_held || joining))
            enlist(e, earlier[i].ball);
    }
    if (joining)
        enlist(e, joining->ball);

    for (size_t slot = 0; slot < e->press.member_count; slot++) {
        presser *p = (presser *)e->press.members.data + slot;
        p->first_contact = (uint32_t)e->press.contact_count;
        gather_balls(g, p);
        gather_walls(g, p);
        gather_cloth(g, p);
        p->end_contact = (uint32_t)e->press.contact_count;
    }
}

static bool is_cloth(const contact *c)
{
    return c->other_ball == NOBODY && c->wall == NOBODY;
}

/* Short enough that a contact's friction and normal change little. */
static double longest_step(const engine *e, const contact *c)
{
    const physim_billiards_table_def *def = &e->table->def;
    const support *s = &c->support;
    if (is_cloth(c)) {
        double slowing = TANGENT_MOBILITY * def->sliding_friction * def->gravity;
        double sliding = vec2_length(cloth_slip(s->a)) / slowing;
        return sliding < 0.01 * SHORTEST_STEP ? NEVER : lane_max(0.5 * sliding, SHORTEST_STEP);
    }
    double speed = vec3_length(vec3_sub(s->a->velocity, s->b->velocity)) + RESTING_SPEED;
    if (c->hollow < NEVER)
        return lane_min(LARGEST_TURN * lane_max(c->hollow, 0.1 * s->a->radius) / speed,
                        LONGEST_CURVING_STEP);
    if (c->wall != NOBODY && is_on_cloth(s->a))
        return NEVER;
    double turning = LARGEST_TURN * (s->a->radius + s->b->radius) / speed;
    return lane_min(lane_max(turning, SHORTEST_STEP), s->normal.z == 0.0 ? NEVER : 0.004);
}

static void solve(engine *e)
{
    contact *contacts = e->press.contacts.data;
    if (e->press.contact_count == 0)
        return;
    int sweeps = phy_supports_solve(&contacts->support, sizeof *contacts, e->press.contact_count);
    e->work += 3.0 * sweeps * (double)e->press.contact_count;
}

static const contact *find_earlier(const engine *e, const contact *c)
{
    const presser *earlier = e->earlier_press.members.data;
    for (size_t slot = 0; slot < e->earlier_press.member_count; slot++) {
        const contact *found = NULL;
        if (earlier[slot].ball == c->ball)
            found = find_contact(&e->earlier_press, slot, c->other_ball, c->wall);
        else if (earlier[slot].ball == c->other_ball)
            found = find_contact(&e->earlier_press, slot, c->ball, NOBODY);
        if (found)
            return found;
    }
    return NULL;
}

static void report_new_contacts(engine *e)
{
    contact *contacts = e->press.contacts.data;
    for (contact *c = contacts; c < contacts + e->press.contact_count; c++) {
        const support *s = &c->support;
        if (c->is_reported || is_cloth(c) || s->push * s->a->inverse_mass < RESTING_SPEED)
            continue;
        c->is_reported = true;
        if (c->wall == NOBODY)
            engine_report_hit(e, c->ball, c->other_ball, s->normal, s->push);
        else
            engine_report(e, PHYSIM_BILLIARDS_EVENT_CUSHION, c->ball, e->table->walls[c->wall].edge,
                          s->push);
    }
}

/* Takes out at once, with no rebound, any closing that would overrun a gap within the step. */
static void stop_closing(engine *e, double step)
{
    contact *contacts = e->press.contacts.data;
    bool is_needed = false;
    for (contact *c = contacts; c < contacts + e->press.contact_count; c++) {
        support *s = &c->support;
        const contact *earlier = find_earlier(e, c);
        c->is_reported = earlier && earlier->is_reported;
        s->most_closing = lane_max(c->gap, 0.0) / step;
        is_needed |= closing_speed(s->a, s->b, s->normal) > s->most_closing + PARTING_SPEED;
    }
    if (is_needed) {
        solve(e);
        report_new_contacts(e);
    }
}

/* Sets up a contact for the forces of a step, guessing that they are those of the last one. */
static void aim_contact(const engine *e, contact *c, double step)
{
    const physim_billiards_table_def *def = &e->table->def;
    support *s = &c->support;
    double overlap = lane_max(-c->gap - TOLERATED_OVERLAP, 0.0);
    if (!is_cloth(c))
        s->most_closing -= PARTING_SPEED + lane_min(0.5 * overlap / step, EASING_SPEED);
    else if (vec2_length(cloth_slip(s->a)) > step * def->sliding_friction * def->gravity)
        s->rolling_arm = 0.0;
    /* In a hollow the ball must end the step moving along the wall as it is there. */
    if (c->hollow < NEVER)
        s->normal =
            vec3_unit(vec3_add_scaled(vec3_scale(c->hollow, s->normal), step, s->a->velocity));

    const contact *earlier = find_earlier(e, c);
    const support *guess = earlier ? &earlier->support : &(support){0};
    double scale = earlier ? step / earlier->step : 0.0;
    double turned = earlier && earlier->ball != c->ball ? -scale : scale;
    s->push = scale * guess->push;
    s->rub = vec3_tangent_part(vec3_scale(turned, guess->rub), s->normal);
    s->couple = vec3_scale(scale, guess->couple);
    c->step = step;
}

static void apply_forces(engine *e, double step)
{
    presser *members = e->press.members.data;
    contact *contacts = e->press.contacts.data;
    for (size_t i = 0; i < e->press.contact_count; i++)
        aim_contact(e, &contacts[i], step);
    for (size_t i = 0; i < e->press.member_count; i++) {
        members[i].start = members[i].end;
        members[i].end.velocity.z -= step * e->table->def.gravity;
    }
    solve(e);
    report_new_contacts(e);

    for (const contact *c = contacts; c < contacts + e->press.contact_count; c++) {
        if (is_cloth(c) || c->support.push * c->support.a->inverse_mass < RESTING_SPEED)
            continue;
        members[e->balls[c->ball].press_slot].is_held = true;
        if (c->other_ball != NOBODY)
            members[e->balls[c->other_ball].press_slot].is_held = true;
    }
}

static bool is_still(const presser *p)
{
    double fastest =
        lane_max(vec3_length_squared(p->start.velocity), vec3_length_squared(p->end.velocity));
    double spin = lane_max(vec3_length_squared(p->start.spin), vec3_length_squared(p->end.spin));
    return lane_max(fastest, spin * square(p->end.radius)) < square(RESTING_SPEED);
}

static void come_to_rest(engine *e, const presser *p)
{
    ball *b = &e->balls[p->ball];
    body still = p->start;
    still.velocity = still.spin = (vec3){0};
    b->press_slot = NOBODY;
    if (b->motion.phase == PHYSIM_BILLIARDS_PHASE_RESTING)
        return;
    if (is_on_cloth(&still)) {
        phy_engine_launch(e, p->ball, &still);
    } else {
        b->motion = motion_still(still.position, PHYSIM_BILLIARDS_PHASE_RESTING, e->now);
        phy_engine_adopt(e, p->ball, NEVER);
        e->any_perched = true;
    }
    engine_report(e, PHYSIM_BILLIARDS_EVENT_STOP, p->ball, NOBODY, 0.0);
}

static void start_motion(engine *e, presser *p, double step)
{
    ball *b = &e->balls[p->ball];
    bool is_supported = find_contact(&e->press, b->press_slot, NOBODY, NOBODY);
    if (is_supported && is_on_cloth(&p->start) && p->end.velocity.z < 10.0 * RESTING_SPEED &&
        p->start.velocity.z < 10.0 * RESTING_SPEED)
        p->start.velocity.z = p->end.velocity.z = 0.0;

    vec3 acceleration = vec3_scale(1.0 / step, vec3_sub(p->end.velocity, p->start.velocity));
    b->motion = (motion){.start = e->now,
                         .path = {p->start.position, p->start.velocity, acceleration},
                         .spin = p->start.spin,
                         .spin_rate = vec3_scale(1.0 / step, vec3_sub(p->end.spin, p->start.spin)),
                         .twist_time = NEVER,
                         .phase = PHYSIM_BILLIARDS_PHASE_PRESSING};
    b->went_over_nose |= p->start.position.z > e->table->def.nose_height;
    phy_engine_adopt(e, p->ball, e->now + step);

    double landing = is_supported ? NEVER : phy_motion_landing(&b->motion, b->radius);
    if (landing < b->alone.time)
        b->alone = (forecast){landing, FORECAST_LANDING, NOBODY};
}

static void start_motions(engine *e, double step)
{
    presser *members = e->press.members.data;
    bool all_still = true;
    for (size_t i = 0; i < e->press.member_count; i++)
        all_still = all_still && is_still(&members[i]);
    for (size_t i = 0; i < e->press.member_count; i++) {
        if (all_still)
            come_to_rest(e, &members[i]);
        else
            start_motion(e, &members[i], step);
    }
}

/* Frees the balls of the last step that are not in this one. */
static void release_others(engine *e)
{
    const presser *earlier = e->earlier_press.members.data;
    for (size_t i = 0; i < e->earlier_press.member_count; i++) {
        uint32_t index = earlier[i].ball;
        const ball *b = &e->balls[index];
        if (b->press_slot != NOBODY || b->motion.phase != PHYSIM_BILLIARDS_PHASE_PRESSING)
            continue;
        body freed = ball_now(e, index);
        phy_rebound(e, index, &freed);
        if (b->motion.phase == PHYSIM_BILLIARDS_PHASE_RESTING)
            engine_report(e, PHYSIM_BILLIARDS_EVENT_STOP, index, NOBODY, 0.0);
    }
}

void phy_press_step(engine *e, const meeting *joining)
{
    contact_set spare = e->earlier_press;
    e->earlier_press = e->press;
    e->press = (contact_set){spare.members, spare.contacts, 0, 0};
    if (!record_reserve(&e->record, &e->press.members, e->ball_count * sizeof(presser)))
        return;

    bool is_fast = joining && fabs(joining->near.rate) > 0.99 * PRESSING_SPEED;
    gathering g = {.engine = e, .speed_limit = is_fast ? NEVER : PRESSING_SPEED};
    gather(&g, joining);

    double step = LONGEST_STEP;
    const contact *contacts = e->press.contacts.data;
    for (size_t i = 0; i < e->press.contact_count; i++)
        step = lane_min(step, longest_step(e, &contacts[i]));
    stop_closing(e, step);
    apply_forces(e, step);
    start_motions(e, step);
    release_others(e);
    e->press_is_stale = false;
}
