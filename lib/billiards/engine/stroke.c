/* The cue in the shot: the strike, and any second hit as it follows through. */
#include "billiards/engine/events.h"
#include "billiards/engine/slate.h"

/* s. The arm has stopped the cue by then. */
#define LONGEST_FOLLOW_THROUGH 0.1

/* A tip that meets the ball further round than this cosine brushes past it. */
#define LEAST_DEPTH 0.1

enum {
    /* A ball trapped against a cushion would be hit without end. The cue gives way after this many.
     */
    MOST_HITS = 3
};

static void follow_on(engine *e, const tip_contact *tip, const body *b, double longest)
{
    follow_through *cue = &e->cue;
    double speed = lane_max(tip->cue_speed, 0.0);
    cue->start = e->now;
    cue->end = speed > 0.0 && ++cue->hit_count < MOST_HITS ? e->now + longest : e->now;
    cue->tip.position = tip_centre(&cue->strike, &tip->line, b->position, b->radius);
    cue->tip.velocity = vec3_scale(speed, cue->line.forward);
    cue->tip.acceleration = vec3_scale(-inverse_length(longest), cue->tip.velocity);
}

/* s. A raised cue also stops short of the cloth. */
static double stopping_time(const follow_through *cue, const tip_contact *tip, const body *b)
{
    double height =
        tip_centre(&cue->strike, &cue->line, b->position, b->radius).z - cue->strike.tip_radius;
    double distance = cue->strike.follow_through;
    if (-cue->line.forward.z * distance > height)
        distance = height > 0.0 ? height / -cue->line.forward.z : 0.0;
    return lane_min(2.0 * distance * inverse_length(tip->cue_speed), LONGEST_FOLLOW_THROUGH);
}

static void launch_struck(engine *e, body *b)
{
    const follow_through *cue = &e->cue;
    const physim_billiards_table_def *def = &e->table->def;
    if (b->velocity.z != 0.0 && stands_at(b, engine_locate(e, cue->strike.ball, b)))
        meet_slate(def, b,
                   phy_strike_freedom(&cue->strike, &cue->line, b) * def->slate_restitution);
    phy_engine_launch(e, cue->strike.ball, b);
}

void phy_strike(engine *e, const physim_billiards_strike *strike)
{
    follow_through *cue = &e->cue;
    cue->strike = *strike;
    cue->hit_count = 0;
    cue->line = phy_cue_line(strike);
    body b = ball_now(e, strike->ball);
    tip_contact tip = phy_tip_contact(strike, &cue->line, strike->speed, &b);
    e->record.summary.miscue = tip.miscued;

    body alone = b;
    tip_contact tip_alone = tip;
    phy_tip_hit(&tip_alone, &alone);
    if (!phy_cluster_strike(e, strike->ball, &tip, &b, &alone)) {
        b = alone;
        tip = tip_alone;
        engine_report(e, PHYSIM_BILLIARDS_EVENT_STRIKE, strike->ball, NOBODY, tip_impulse(&tip));
    }
    /* A push has already run its course with the tip. */
    cue->contacts_before = e->record.summary.push ? e->record.contact_count : 0;
    follow_on(e, &tip, &b, stopping_time(cue, &tip, &b));
    launch_struck(e, &b);
}

static path ball_from_tip(const engine *e, const path *p)
{
    path tip = path_after(&e->cue.tip, e->now - e->cue.start);
    return path_relative(p, &tip);
}

double phy_time_to_cue(const engine *e, const path *p, double window)
{
    const follow_through *cue = &e->cue;
    path relative = ball_from_tip(e, p);
    double reach = e->balls[cue->strike.ball].radius + cue->strike.tip_radius;
    /* A tip that has slid past the ball, or come down beside it, has been turned aside. */
    if (e->record.contact_count == cue->contacts_before ||
        vec3_length_squared(relative.position) < square(reach - WIDEST_CONTACT))
        return NEVER;
    return path_first_within(&relative, lane_min(window, cue->end - e->now), reach);
}

void phy_meet_cue(engine *e)
{
    follow_through *cue = &e->cue;
    uint32_t index = cue->strike.ball;
    path p = motion_path(&e->balls[index].motion, e->now);
    path relative = ball_from_tip(e, &p);
    body b = ball_now(e, index);
    approach near = approach_point(&relative, (vec3){0}, b.radius + cue->strike.tip_radius);
    cue_line line = {cue->line.forward, cue->line.left, near.away};
    cue->contacts_before = e->record.contact_count;
    if (near.gap > WIDEST_CONTACT || vec3_dot(line.forward, line.inward) < LEAST_DEPTH)
        return;

    double speed = vec3_dot(vec3_sub(p.velocity, relative.velocity), line.forward);
    tip_contact tip = phy_tip_contact(&cue->strike, &line, speed, &b);
    phy_tip_hit(&tip, &b);
    if (tip.push == 0.0)
        return;
    engine_report(e, PHYSIM_BILLIARDS_EVENT_DOUBLE_HIT, index, NOBODY, tip_impulse(&tip));
    follow_on(e, &tip, &b, cue->end - e->now);
    launch_struck(e, &b);
}
