/* Throws worth trying from a lie: a target, a kind of shot, a disc and a line, and then an aim. */
#include "discgolf/aim/target.h"
#include "discgolf/player/player.h"

static const double longest_putt = 25.0; /* m */

enum {
    PLAIN_PUTTS = 2 /* The first proposals within that range: a spin putt and a push putt. */
};

void phy_disc_choose_waypoints(situation *now)
{
    static const double shares[WAYPOINTS] = {1.0, 0.7, 0.4, 0.7, 0.4, 0.15};
    double reach = lane_clamp(phy_disc_way_left(now->place.hole, now->lie), 10.0,
                              0.9 * drive_length(&now->skill) + 10.0);
    for (size_t i = 0; i < WAYPOINTS; i++)
        now->waypoints[i] =
            phy_disc_waypoint(now->place, now->lie, shares[i] * reach, i >= WAYPOINTS / 2);
    if (now->distance <= reach)
        now->waypoints[0] = now->place.hole->def.basket;
}

/* The preset that a shot starts from, and the lines about it that players use. */
typedef struct shot_shape {
    uint32_t shot, preset;
    uint32_t weight; /* how often it is tried */
    double low_hyzer, high_hyzer, low_launch, high_launch;
} shot_shape;

static const shot_shape shapes[] = {
    {PHYSIM_DISCGOLF_SHOT_PUTT, PHYSIM_DISCGOLF_THROW_PUTT, 8, -0.7, 0.7, 0.2, 0.5},
    {PHYSIM_DISCGOLF_SHOT_PUTT, PHYSIM_DISCGOLF_THROW_PUSH_PUTT, 4, -0.4, 0.4, 0.4, 0.9},
    {PHYSIM_DISCGOLF_SHOT_BACKHAND, PHYSIM_DISCGOLF_THROW_BACKHAND, 8, -0.3, 0.6, 0.08, 0.6},
    {PHYSIM_DISCGOLF_SHOT_FOREHAND, PHYSIM_DISCGOLF_THROW_FOREHAND, 6, -0.3, 0.6, 0.08, 0.6},
    {PHYSIM_DISCGOLF_SHOT_OVERHAND, PHYSIM_DISCGOLF_THROW_TOMAHAWK, 1, -1.6, -1.2, 0.45, 1.1},
    {PHYSIM_DISCGOLF_SHOT_OVERHAND, PHYSIM_DISCGOLF_THROW_THUMBER, 1, -1.8, -1.4, 0.45, 1.1},
    {PHYSIM_DISCGOLF_SHOT_ROLLER, PHYSIM_DISCGOLF_THROW_ROLLER, 1, -1.1, -0.7, 0.05, 0.2},
};

static const shot_shape *draw_shape(const situation *now, random_stream *stream)
{
    uint32_t shots = now->skill.shots & ~(uint32_t)PHYSIM_DISCGOLF_SHOT_PUTT;
    if (shots == 0 || now->distance < longest_putt)
        shots |= PHYSIM_DISCGOLF_SHOT_PUTT;
    const shot_shape *chosen = shapes;
    uint32_t total = 0;
    for (const shot_shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        if (!(shape->shot & shots))
            continue;
        total += shape->weight;
        if (random_below(stream, total) < shape->weight)
            chosen = shape;
    }
    return chosen;
}

/* The disc whose speed rating is nearest to one wanted, give or take `spread`. */
static uint32_t draw_disc(const situation *now, double rating, double spread, random_stream *stream)
{
    uint32_t best = 0;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < now->disc_count; i++) {
        double misfit = fabs(now->discs[i]->def.speed - rating) + spread * random_uniform(stream);
        if (misfit < least) {
            least = misfit;
            best = i;
        }
    }
    return best;
}

static physim_discgolf_throw throw_of(const situation *now, const shot_shape *shape)
{
    physim_discgolf_throw preset;
    (void)physim_discgolf_throw_preset(&preset, sizeof preset, shape->preset, NULL);
    physim_discgolf_throw toss = now->air;
    toss.style = preset.style;
    toss.position = preset.position;
    toss.speed = lane_min(preset.speed, top_speed(&now->skill, shape->shot));
    toss.spin = preset.spin * toss.speed / preset.speed;
    toss.launch = preset.launch;
    toss.nose = preset.nose;
    toss.hyzer = preset.hyzer;
    return toss;
}

static void draw_line(const shot_shape *shape, random_stream *stream, physim_discgolf_throw *toss)
{
    double hyzer = 0.5 * random_uniform(stream);
    hyzer += 0.5 * random_uniform(stream);
    double loft = random_uniform(stream);
    double launch = shape->low_launch + (shape->high_launch - shape->low_launch) * square(loft);
    toss->hyzer = shape->low_hyzer + (shape->high_hyzer - shape->low_hyzer) * hyzer;
    /* A lofted putt keeps its plate level, and a drive goes best with its nose a little down. */
    toss->nose -= shape->shot == PHYSIM_DISCGOLF_SHOT_PUTT ? 0.8 * (launch - toss->launch) : 0.03;
    toss->launch = launch;
}

static physim_discgolf_target target_for(const situation *now, const candidate *proposal,
                                         vec3 point, bool avoids)
{
    const double carry_share = 0.96; /* The rest is the skip. */
    const uint32_t shot = proposal->figures.shot;
    physim_discgolf_target target;
    physim_discgolf_target_init(&target, sizeof target);
    target.max_speed = top_speed(&now->skill, shot);
    target.max_launch = 1.2;
    target.min_launch = -0.8;
    if (vec3_length_squared(vec3_sub(point, now->place.hole->def.basket)) == 0.0 &&
        shot == PHYSIM_DISCGOLF_SHOT_PUTT) {
        target.goal = PHYSIM_DISCGOLF_GOAL_BASKET;
        target.position = point;
        target.budget = 80;
        return target;
    }
    bool rolls = shot == PHYSIM_DISCGOLF_SHOT_ROLLER;
    target.goal = rolls ? PHYSIM_DISCGOLF_GOAL_REST : PHYSIM_DISCGOLF_GOAL_LAND;
    vec2 way = vec3_xy(vec3_sub(point, now->lie));
    target.position =
        vec3_from_xy(vec2_add_scaled(vec3_xy(now->lie), rolls ? 1.0 : carry_share, way), point.z);
    target.tolerance = 0.02 * vec2_length(way) + 0.1;
    target.budget = avoids ? 50 : 14;
    if (!avoids)
        target.vary =
            PHYSIM_DISCGOLF_VARY_SPEED | PHYSIM_DISCGOLF_VARY_HEADING | PHYSIM_DISCGOLF_VARY_SPIN;
    return target;
}

static physim_status aim_proposal(const situation *now, search *job, physim_discgolf_target target,
                                  candidate *proposal)
{
    physim_search_report report;
    target.budget = target.budget < search_left(job) / 2 ? target.budget : search_left(job) / 2 + 1;
    physim_status status =
        physim_discgolf_aim(now->discs[proposal->figures.disc], now->place.course, &proposal->toss,
                            &target, &report, sizeof report, &job->workers, job->error);
    return search_has_answer(status) ? phy_search_spend(job, report.simulations) : status;
}

physim_status phy_disc_propose(const situation *now, search *job, size_t number,
                               candidate *proposal)
{
    static const uint8_t waypoint_turns[] = {0, 0, 3, 4, 1, 0, 5, 2, 0, 1, 0, 3, 0, 4, 0};
    const double straddle = 0.7;        /* m */
    const double rating_at_full = 16.0; /* so that the fastest discs go out before full range */
    random_stream stream = random_open(number, 0);
    bool is_plain = number < PLAIN_PUTTS && now->distance < longest_putt;
    const shot_shape *shape = is_plain ? &shapes[number] : draw_shape(now, &stream);
    vec3 point = is_plain ? now->place.hole->def.basket
                          : now->waypoints[waypoint_turns[number % COUNT_OF(waypoint_turns)]];
    vec2 way = vec3_xy(vec3_sub(point, now->lie));

    *proposal = (candidate){throw_of(now, shape), {.shot = shape->shot}, .cost = HUGE_VAL};
    physim_discgolf_throw *toss = &proposal->toss;
    proposal->figures.disc =
        shape->shot == PHYSIM_DISCGOLF_SHOT_PUTT
            ? draw_disc(now, 1.0, is_plain ? 0.0 : 2.0, &stream)
            : draw_disc(now,
                        lane_min(rating_at_full * vec2_length(way) / drive_length(&now->skill),
                                 0.42 * now->skill.max_speed),
                        8.0, &stream);
    if (!is_plain)
        draw_line(shape, &stream, toss);

    uint32_t examined = 0;
    toss->heading = vec2_angle(way);
    vec2 toward = vec2_from_angle(toss->heading);
    vec3 ahead = vec3_add(now->lie, vec3_from_xy(vec2_scale(3.0, toward), toss->position.z));
    bool is_tight = !is_plain && phy_disc_clearance(now->place.course, ahead, 3.0, &examined) < 3.0;
    double aside = is_tight ? straddle * ((double)random_below(&stream, 3) - 1.0) : 0.0;
    toss->position = phy_disc_stance(now->place, now->lie, toward, toss->position.z, aside);

    if (!can_throw(now->discs[proposal->figures.disc], now->place.course, toss))
        return PHYSIM_OK;
    bool avoids = number % 2 == 1 && has_obstacles_beyond(now->place.course, 1);
    TRY(aim_proposal(now, job, target_for(now, proposal, point, avoids), proposal));
    return phy_disc_try_candidate(now, job, 5, proposal);
}
