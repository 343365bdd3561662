/* Instant impacts, and the choice between them and the other kinds of contact. */
#include "billiards/engine/press.h"
#include "billiards/engine/slate.h"

/* m. A ball that would rebound less far before it is driven back stays in contact. */
#define SHORTEST_REBOUND 0.0001

/* m/s. Anything slower nudges and does not bounce. */
#define SLOWEST_IMPACT 1e-4

/* More than this many impacts, each within this many seconds of the last, would never end. */
#define LONGEST_RATTLE 60
#define RATTLE_INTERVAL 1e-4

/* A pocket's back is leather or plastic, and leans over the ball by the WPA's 12 to 15 degrees. */
#define LINER_RESTITUTION 0.1
#define LINER_FRICTION 0.15
#define LINER_DRAFT_SINE 0.24

/* Radii. A ball that has sunk further is in the pocket, and a jaw is no longer a cushion to it. */
#define SUNK_DEPTH 0.035

static bool is_rattling(engine *e, uint32_t index)
{
    ball *b = &e->balls[index];
    b->rattle_count = e->now - b->last_impact < RATTLE_INTERVAL ? b->rattle_count + 1 : 0;
    b->last_impact = e->now;
    return b->rattle_count > LONGEST_RATTLE;
}

/* Whether a contact lasts, where bouncing would only repeat it ever faster. */
static bool is_lasting(engine *e, const meeting *m)
{
    double closing = -m->near.rate;
    double pressing = -m->near.bend;
    return is_rattling(e, m->ball) || closing < SLOWEST_IMPACT ||
           (closing < PRESSING_SPEED && square(closing) < 2.0 * pressing * SHORTEST_REBOUND);
}

void phy_meet_ball(engine *e, uint32_t index, uint32_t other)
{
    meeting m = {index, other, NOBODY, balls_approach(e, index, other)};
    if (m.near.gap > WIDEST_CONTACT)
        return;
    if (is_lasting(e, &m)) {
        phy_press_step(e, index, &m);
        return;
    }
    body a = ball_now(e, index);
    body b = ball_now(e, other);
    if (phy_cluster_resolve(e, &m, &a, &b))
        return;

    const physim_billiards_table_def *def = &e->table->def;
    vec3 normal = vec3_negate(m.near.away);
    double friction = ball_friction(def, &a, &b, normal);
    double impulse = collide(&a, &b, normal, def->ball_restitution, friction);
    engine_report_hit(e, index, other, normal, impulse);
    phy_rebound(e, index, &a);
    phy_rebound(e, other, &b);
}

static void hit_liner(engine *e, uint32_t index, body *b, vec3 normal)
{
    double sine = lane_min(nose_tilt(&e->table->def, b->position.z, b->radius), LINER_DRAFT_SINE);
    vec3 leaning = vec3_scale(math_cosine_from_sine(sine), normal);
    leaning.z += sine;
    double impulse = 0.0;
    if (vec3_dot(b->velocity, leaning) > 0.0)
        impulse = collide(b, &(body){0}, leaning, LINER_RESTITUTION, LINER_FRICTION);
    /* Its foot turns away a ball that falls too steeply for the lean to. */
    if (vec3_dot(b->velocity, normal) > 0.0)
        impulse += collide(b, &(body){0}, normal, LINER_RESTITUTION, 0.0);
    engine_report(e, PHYSIM_BILLIARDS_EVENT_LINER, index, e->balls[index].ground.pocket, impulse);
    phy_engine_launch(e, index, b);
}

void phy_leave_cushion(engine *e)
{
    cushion_hit *hit = &e->hit;
    e->awaits_solver = false;
    double impulse = phy_cushion_end(hit, e->table);
    if (hit->body.position.z < (1.0 - SUNK_DEPTH) * hit->body.radius)
        engine_report(e, PHYSIM_BILLIARDS_EVENT_LINER, hit->ball, e->balls[hit->ball].ground.pocket,
                      impulse);
    else
        engine_report(e, PHYSIM_BILLIARDS_EVENT_CUSHION, hit->ball, e->table->walls[hit->wall].edge,
                      impulse);
    phy_engine_launch(e, hit->ball, &hit->body);
}

void phy_meet_wall(engine *e, uint32_t index, uint32_t wall_index)
{
    const wall *w = &e->table->walls[wall_index];
    path p = motion_path(&e->balls[index].motion, e->now);
    body b = ball_now(e, index);
    meeting m = {index, NOBODY, wall_index, approach_wall(w, &p, b.radius).near};
    if (m.near.gap > WIDEST_CONTACT) {
        /* A fresh motion, so that the walls are searched again from here. */
        phy_engine_launch(e, index, &b);
        return;
    }
    if (is_lasting(e, &m)) {
        phy_press_step(e, index, &m);
        return;
    }

    vec3 normal = vec3_negate(m.near.away);
    engine_locate(e, index, &b);
    bool is_over_hole = e->balls[index].ground.kind == GROUND_HOLE;
    if (is_over_hole && e->table->edges[w->edge].kind != PHYSIM_BILLIARDS_EDGE_JAW) {
        hit_liner(e, index, &b, normal);
        return;
    }
    e->hit.ball = index;
    e->hit.wall = wall_index;
    e->hit.body = b;
    e->hit.normal = normal;
    e->hit.is_over_hole = is_over_hole;
    e->awaits_solver = phy_cushion_begin(&e->hit, e->table);
    if (!e->awaits_solver)
        phy_leave_cushion(e);
}

void phy_meet_rim(engine *e, uint32_t index)
{
    const physim_billiards_table_def *def = &e->table->def;
    const ball *met = &e->balls[index];
    ground under = met->ground;
    path p = motion_path(&met->motion, e->now);
    body b = ball_now(e, index);
    meeting m = {index, NOBODY, RIM, phy_rim_approach(e->table, under, &p, b.radius)};
    engine_locate(e, index, &b);
    if (m.near.gap > WIDEST_CONTACT) {
        phy_engine_launch(e, index, &b);
    } else if (met->ground.kind != under.kind || met->ground.pocket != under.pocket) {
        phy_descend(e, index, under.kind == GROUND_HOLE ? LEVEL_CLOTH : LEVEL_RAIL);
    } else if (met->island.is_pressing ? is_lasting(e, &m) : is_rattling(e, index)) {
        phy_press_step(e, index, &m);
    } else {
        double closing = -m.near.rate;
        double rise = rise_over_nap(def, def->slate_restitution * closing);
        double impulse = closing > 0.0 ? collide(&b, &(body){0}, vec3_negate(m.near.away),
                                                 rise / closing, def->sliding_friction)
                                       : 0.0;
        if (rise == 0.0) {
            phy_tip_over(e, index, &b);
            return;
        }
        bool is_pocket = under.kind == GROUND_HOLE;
        engine_report(e, is_pocket ? PHYSIM_BILLIARDS_EVENT_LINER : PHYSIM_BILLIARDS_EVENT_RAIL,
                      index, is_pocket ? under.pocket : NOBODY, impulse);
        phy_engine_launch(e, index, &b);
    }
}
