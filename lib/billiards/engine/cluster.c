/*
 * Impacts that reach several balls at once, resolved together with Hertz's contact law.
 *
 * Such an impact lasts under a millisecond, so like any other it is an instant of the shot. Within
 * it the balls keep their places and normals, and only the squeeze of each contact is integrated.
 * A cushion is ten times slower, and so it answers afterwards, as an impact of its own.
 */
#include "billiards/engine/events.h"
#include "billiards/engine/hertz.h"

/* s. No contact is taken to last longer when looking for the balls that it may reach. */
#define LONGEST_CONTACT 0.002

static double standard_duration(const physim_billiards_table_def *def, double closing)
{
    return def->ball_contact_time * math_pow(closing, -0.2);
}

/* Whether a gap can close within `duration`, if an impact at `closing` adds `push` to its speed. */
static bool may_close(approach near, double push, double closing, double duration)
{
    return near.gap < lane_min(push - near.rate, closing) * duration;
}

/* Whether a ball that an impact throws at `thrown` can meet `other` before the impact is over. */
static bool reaches(const engine *e, uint32_t index, uint32_t other, vec3 thrown, double closing)
{
    approach near = balls_approach(e, index, other);
    /* On average over the contact, the ball has half of the velocity that it gains. */
    double push = -0.5 * vec3_dot(thrown, near.away);
    return may_close(near, push, closing, LONGEST_CONTACT) &&
           may_close(near, push, closing, standard_duration(&e->table->def, closing));
}

static bool reaches_others(engine *e, const meeting *impact, const body *a, const body *b)
{
    double closing = -impact->near.rate;
    vec3 thrown = vec3_scale(closing, impact->near.away);
    double range = lane_max(a->radius, b->radius) + closing * LONGEST_CONTACT;
    box around = box_around(&e->table->grid, vec3_xy(a->position), vec3_xy(b->position), range);
    size_t count = box_find_overlaps(around, e->swept, e->ball_count, e->found);
    for (size_t i = 0; count > 2 && i < count; i++) {
        /* Most boxes are of balls that will only pass here later. */
        uint32_t other = e->found[i];
        vec3 offset = vec3_sub(motion_position(&e->balls[other].motion, e->now), a->position);
        double reach = a->radius + b->radius + range + e->balls[other].radius;
        bool is_near = (other != impact->ball) & (other != impact->other_ball) &
                       (vec3_length_squared(offset) < square(reach));
        if (is_near && (reaches(e, impact->ball, other, thrown, closing) ||
                        reaches(e, impact->other_ball, other, vec3_negate(thrown), closing)))
            return true;
    }
    return false;
}

static member *enlist(engine *e, uint32_t index)
{
    member *members = e->cluster.members.data;
    ball *b = &e->balls[index];
    if (b->cluster_slot == NOBODY) {
        b->cluster_slot = (uint32_t)e->cluster.member_count++;
        members[b->cluster_slot] = (member){ball_now(e, index), index, 0, false};
    }
    return &members[b->cluster_slot];
}

static void add_link(engine *e, member *a, member *b, approach near)
{
    const physim_billiards_table_def *def = &e->table->def;
    contact_set *set = &e->cluster;
    size_t each = sizeof(link) + 2 * sizeof(link *);
    if (!record_reserve(&e->record, &set->contacts, (set->contact_count + 1) * each))
        return;
    double radius = 2.0 * a->body.radius * b->body.radius / (a->body.radius + b->body.radius);
    a->links_end = b->links_end = (uint32_t)set->contact_count + 1;
    ((link *)set->contacts.data)[set->contact_count++] =
        (link){.a = a,
               .b = b,
               .normal = vec3_negate(near.away),
               .squeeze = lane_min(-near.gap, 0.0),
               .closing = -near.rate,
               .stiffness = hertz_stiffness(0.5 * def->ball_mass, def->ball_contact_time) *
                            sqrt(radius / def->ball_radius),
               .mass = reduced_mass(&a->body, &b->body)};
}

/*
 * Spreads from the members over every gap that `closing` may close within `duration`. A gap that it
 * misses is a later event. The members so far are already linked to each other.
 */
static void gather(engine *e, double closing, double duration)
{
    member *members = e->cluster.members.data;
    size_t last_linked = e->cluster.member_count - 1;
    for (size_t slot = 0; slot < e->cluster.member_count; slot++) {
        member *m = &members[slot];
        size_t count = engine_find_near(e, &m->body, closing * duration);
        for (size_t i = 0; i < count; i++) {
            /* Each pair belongs to the member that came first. */
            if (e->balls[e->found[i]].cluster_slot <= (slot < last_linked ? last_linked : slot))
                continue;
            approach near = balls_approach(e, m->ball, e->found[i]);
            if (may_close(near, closing, closing, duration))
                add_link(e, m, enlist(e, e->found[i]), near);
        }
    }
}

static bool open_cluster(engine *e)
{
    e->cluster.member_count = e->cluster.contact_count = 0;
    return record_reserve(&e->record, &e->cluster.members, e->ball_count * sizeof(member));
}

static cluster integrate(engine *e, double momentum, tip_contact *tip)
{
    member *members = e->cluster.members.data;
    size_t reached = members[0].links_end;
    for (size_t i = 1; i < e->cluster.member_count; i++)
        if (members[i].links_end > reached && vec3_length_squared(members[i].body.velocity) > 0.0)
            reached = members[i].links_end;
    cluster c = {e->cluster.contacts.data,  e->cluster.contact_count, reached, momentum, tip,
                 .struck = &members[0].body};
    e->work += (double)c.link_count * phy_hertz_integrate(&c, &e->table->def);
    for (size_t i = 0; i < c.touched_count; i++)
        c.touched[i]->a->was_pushed = c.touched[i]->b->was_pushed = true;
    return c;
}

static void report_links(engine *e, const cluster *c)
{
    for (size_t i = 0; i < c->touched_count; i++) {
        const link *l = c->touched[i];
        engine_report_hit(e, l->a->ball, l->b->ball, l->normal, l->impulse);
        if (l->was_under_tip && &l->a->body == c->struck)
            engine_report(e, PHYSIM_BILLIARDS_EVENT_PUSH, l->a->ball, l->b->ball, l->impulse);
    }
}

static void close_cluster(engine *e)
{
    member *members = e->cluster.members.data;
    for (member *m = members; m < members + e->cluster.member_count; m++) {
        e->balls[m->ball].cluster_slot = NOBODY;
        if (m->was_pushed)
            phy_rebound(e, m->ball, &m->body);
    }
}

/* Leapfrog can add a ten-thousandth to the energy of perfectly elastic balls. Take it back. */
static void cap_energy(engine *e)
{
    member *members = e->cluster.members.data;
    member *end = members + e->cluster.member_count;
    double before = 0.0, after = 0.0;
    for (const member *m = members; m < end; m++) {
        if (!m->was_pushed)
            continue;
        body was = ball_now(e, m->ball);
        before += kinetic_energy(&was);
        after += kinetic_energy(&m->body);
    }
    for (member *m = members; m < end && after > before; m++)
        scale_energy(&m->body, before / after);
}

bool phy_cluster_resolve(engine *e, const meeting *impact, const body *a, const body *b)
{
    if (!reaches_others(e, impact, a, b) || !open_cluster(e))
        return false;
    double closing = -impact->near.rate;
    /* First, so that its event is too. */
    member *striker = enlist(e, impact->ball);
    add_link(e, striker, enlist(e, impact->other_ball), impact->near);
    gather(e, closing, standard_duration(&e->table->def, closing));
    if (!record_is_open(&e->record))
        return true;

    cluster c = integrate(e, closing / a->inverse_mass, NULL);
    report_links(e, &c);
    cap_energy(e);
    close_cluster(e);
    return true;
}

bool phy_cluster_strike(engine *e, uint32_t index, tip_contact *tip, body *b, const body *alone)
{
    vec3 thrown = vec3_sub(alone->velocity, b->velocity);
    double speed = vec3_length(thrown);
    size_t count = engine_find_near(e, b, speed * LONGEST_CONTACT);
    if (count < 2 || speed == 0.0)
        return false;
    double duration =
        lane_min(TIP_CONTACT_TIME * math_pow(tip_closing(tip, b), -0.2), LONGEST_CONTACT);
    bool reaches_ball = false;
    for (size_t i = 0; i < count; i++) {
        approach near = balls_approach(e, index, e->found[i]);
        reaches_ball |= e->found[i] != index &&
                        may_close(near, -0.5 * vec3_dot(thrown, near.away), speed, duration);
    }
    if (!reaches_ball || !open_cluster(e))
        return false;
    member *struck = enlist(e, index);
    gather(e, speed, duration);
    if (!record_is_open(&e->record))
        return true;

    cluster c = integrate(e, speed / b->inverse_mass, tip);
    engine_report(e, PHYSIM_BILLIARDS_EVENT_STRIKE, index, NOBODY, tip_impulse(tip));
    report_links(e, &c);
    *b = struck->body;
    struck->was_pushed = false;
    close_cluster(e);
    return true;
}
