/* Which balls press, and on what. */
#include "billiards/engine/press.h"

/* m. A step holds the contacts with a narrower gap. */
#define HELD_GAP 1e-5

enum {
    LARGE_ISLAND = 32 /* balls */
};

typedef struct gathering {
    engine *engine;
    body *table;
    double speed_limit; /* of the contacts to hold */
} gathering;

static presser *enlist(engine *e, uint32_t index)
{
    presser *members = pressers_of(&e->press);
    ball *b = &e->balls[index];
    if (b->press_slot == NOBODY) {
        b->press_slot = (uint32_t)e->press.member_count++;
        /* A large island stops at the first resting balls. Any that it moves will meet the next,
         * and join. */
        bool spreads = b->motion.phase != PHYSIM_BILLIARDS_PHASE_RESTING || b->island.is_held ||
                       b->press_slot < LARGE_ISLAND;
        members[b->press_slot] =
            (presser){.end = ball_now(e, index), .ball = index, .spreads = spreads};
        phy_island_loosen(e, index);
    }
    return &members[b->press_slot];
}

static bool is_holdable(const gathering *g, double gap, double rate)
{
    return gap < HELD_GAP && fabs(rate) <= g->speed_limit;
}

static void add_support(engine *e, support s, approach near)
{
    contact_set *set = &e->press;
    s.normal = vec3_negate(near.away);
    s.gap = near.gap;
    s.mass = reduced_mass(s.a, s.b);
    s.friction = s.wall == RIM ? e->table->def.sliding_friction
                 : s.wall == NOBODY
                     ? ball_friction(&e->table->def, s.a, s.b, s.normal)
                     : wall_rubber(&e->table->def, &e->table->walls[s.wall]).friction;
    if (record_reserve(&e->record, &set->contacts, (set->contact_count + 1) * sizeof s))
        supports_of(set)[set->contact_count++] = s;
}

/* Each pair belongs to the first of its members that spreads. */
static bool is_taken(const engine *e, const presser *p, uint32_t other)
{
    uint32_t slot = e->balls[other].press_slot;
    return slot == STEPPED ||
           (slot <= e->balls[p->ball].press_slot && pressers_of(&e->press)[slot].spreads);
}

static void gather_balls(const gathering *g, presser *p)
{
    engine *e = g->engine;
    size_t count = engine_find_near(e, &p->end, HELD_GAP);
    for (size_t i = 0; i < count; i++) {
        uint32_t other = e->found[i];
        if (is_taken(e, p, other) || !is_in_play(e->balls[other].motion.phase))
            continue;
        approach near = balls_approach(e, p->ball, other);
        if (is_holdable(g, near.gap, near.rate))
            add_support(
                e,
                (support){p->ball, other, NOBODY, &p->end, &enlist(e, other)->end, .hollow = NEVER},
                near);
    }
}

static void gather_walls(const gathering *g, presser *p)
{
    const physim_billiards_table *table = g->engine->table;
    const body *b = &p->end;
    path now = {b->position, .velocity = b->velocity};
    uint16_t found[MAX_FIXTURES];
    size_t count = table_find_walls(
        table, box_of_circle(&table->grid, vec3_xy(b->position), b->radius + HELD_GAP), found);
    for (size_t i = 0; i < count; i++) {
        wall_approach w = approach_wall(&table->walls[found[i]], &now, b->radius);
        support s = {p->ball, NOBODY, found[i], &p->end, g->table, .hollow = w.hollow};
        /* A wall must be met before it is held, or a ball would trip on the end of the next one. */
        if (is_holdable(g, w.near.gap, w.near.rate) &&
            (w.near.gap <= WIDEST_CONTACT || own_hold(g->engine, p->ball, NOBODY, found[i])))
            add_support(g->engine, s, w.near);
    }
}

static void gather_ground(const gathering *g, presser *p)
{
    engine *e = g->engine;
    const body *b = &p->end;
    p->footing.gap = b->position.z - engine_locate(e, p->ball, b);
    p->footing.exists = is_holdable(g, p->footing.gap, b->velocity.z);
    ground under = e->balls[p->ball].ground;
    if (!has_rim(under))
        return;
    approach near =
        phy_rim_approach(e->table, under, &(path){b->position, .velocity = b->velocity}, b->radius);
    support s = {p->ball,  NOBODY,
                 RIM,      &p->end,
                 g->table, .hollow = rim_hollow(e->table, under, vec3_xy(b->position), b->radius)};
    if (is_holdable(g, near.gap, near.rate))
        add_support(e, s, near);
}

void phy_press_gather(engine *e, uint32_t index, double speed_limit, body *table)
{
    gathering g = {e, table, speed_limit};
    e->press.member_count = e->press.contact_count = 0;
    enlist(e, index);
    for (size_t slot = 0; slot < e->press.member_count; slot++) {
        presser *p = &pressers_of(&e->press)[slot];
        p->first_support = (uint32_t)e->press.contact_count;
        if (p->spreads)
            gather_balls(&g, p);
        gather_walls(&g, p);
        gather_ground(&g, p);
        p->end_support = (uint32_t)e->press.contact_count;
    }
}
