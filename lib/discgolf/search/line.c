/* Following one line to the target, by least squares on a course with nothing in the way. */
#include "discgolf/search/line.h"

#include "discgolf/search/trace.h"

enum {
    MISS_VALUES = 3
};

/* One descent toward the target. */
typedef struct leg {
    const release_space *space;
    const physim_discgolf_course *course;
    size_t iterations;
    double close_enough; /* m */
    bool dodges;         /* whether obstacles' intrusions count beside the miss */
} leg;

typedef struct descent {
    thrower *player;
    const leg *way;
    physim_discgolf_throw base;
} descent;

static bool is_airborne_goal(const challenge *task)
{
    return task->basket || task->target.goal == PHYSIM_DISCGOLF_GOAL_PASS;
}

/* Whether this is a cleared course whose ground was an engine's, and so has gone too. */
static bool is_bottomless(const challenge *task, const physim_discgolf_course *course)
{
    return course != task->course && !has_ground(course);
}

double phy_disc_crowding(const thrower *player, size_t index, double extra_room, double *depths)
{
    const challenge *task = &player->plan->task;
    const physim_discgolf_flight *flight = &player->shots.flights[index];
    corridor room = {.course = task->course,
                     .ignored = task->basket,
                     .disc_radius = 0.5 * task->disc->def.diameter + extra_room,
                     .clearance = task->target.clearance,
                     .end_time = flight->summary.flight_time};
    if (is_airborne_goal(task) || !has_ground(task->course))
        room.end_time = lane_min(room.end_time, phy_disc_nearest_time(flight, task->spot));
    return phy_disc_intrusions(flight, &room, depths);
}

physim_status phy_disc_assess(thrower *player, attempt *shot)
{
    const challenge *task = &player->plan->task;
    bool crowded = is_crowded(task);
    bool record = crowded || task->target.goal == PHYSIM_DISCGOLF_GOAL_PASS;
    double depths[CORRIDOR_SECTIONS];
    player->shots.throws[0] = shot->toss;
    TRY(phy_disc_volley_fly(&player->shots, task->course, 1, record, player->job->error));
    shot->miss = phy_disc_judge(task, player->shots.summaries, player->shots.flights).miss;
    shot->intrusion = crowded ? phy_disc_crowding(player, 0, 0.0, depths) : 0.0;
    return PHYSIM_OK;
}

/* In range and bearing the miss is nearly linear in the heading, however far off that is. */
static void write_miss(const challenge *task, const volley *shots, size_t index, bool through,
                       double *values)
{
    vec3 point = shots->summaries[index].position;
    values[2] = 0.0;
    if (through) {
        tracer path = tracer_of(&shots->flights[index]);
        point = tracer_position(&path, phy_disc_nearest_time(path.flight, task->spot));
        values[2] = point.z - task->spot.z;
    }
    values[0] = vec2_length(vec3_xy(vec3_sub(point, task->toss.position))) - task->distance;
    values[1] = task->distance * bearing_error(task, point);
}

static physim_status evaluate(void *context, const double *points, size_t count, double *values)
{
    /* Asking for a little more than is needed ends a dodge in few steps. */
    const double extra_room = 0.05;
    descent *down = context;
    const leg *way = down->way;
    const challenge *task = &down->player->plan->task;
    volley *shots = &down->player->shots;
    /* With no ground, the way to land on a point is to fly through it. */
    bool through = is_airborne_goal(task) || is_bottomless(task, way->course);
    volley_load(shots, &down->base, way->space, points, count);
    TRY(phy_disc_volley_fly(shots, way->course, count, way->dodges || through,
                            down->player->job->error));
    for (size_t i = 0; i < count; i++) {
        write_miss(task, shots, i, through, values);
        values += MISS_VALUES;
        if (way->dodges) {
            (void)phy_disc_crowding(down->player, i, extra_room, values);
            values += CORRIDOR_SECTIONS;
        }
    }
    /* A long fall is slow to simulate, so the next flights end soon after this one's passing. */
    if (count == 1 && is_bottomless(task, way->course))
        down->base.time_limit = lane_min(
            task->toss.time_limit, 0.5 + 1.4 * phy_disc_nearest_time(shots->flights, task->spot));
    return PHYSIM_OK;
}

/* Moves `toss` along a leg, and sets `left` to the metres that remain. */
static physim_status descend(thrower *player, leg way, physim_discgolf_throw *toss, double *left)
{
    const challenge *task = &player->plan->task;
    const double slow_flight = 10.0; /* m/s */
    /* Skips and slides are rough on a small scale, so their slopes are taken over a wider one. */
    double difference = task->target.goal == PHYSIM_DISCGOLF_GOAL_REST ? 0.02 : 0.002;
    descent down = {player, &way, *toss};
    if (task->basket)
        down.base.stop_at = PHYSIM_DISCGOLF_STOP_AT_CONTACT;
    if (is_bottomless(task, way.course))
        down.base.time_limit = lane_min(toss->time_limit, 2.0 + task->distance / slow_flight);
    search_problem problem = space_problem(way.space, evaluate, &down,
                                           MISS_VALUES + (way.dodges ? CORRIDOR_SECTIONS : 0));
    problem.good_enough = square(way.close_enough);
    problem.tolerance = 1e-3;
    problem.max_iterations = way.iterations;
    search_point best = space_point(way.space, toss);
    physim_status status = phy_least_squares(player->job, &problem, difference, &best);
    space_apply(way.space, best.x, toss);
    *left = sqrt(best.cost);
    return status;
}

/* A margin under the tolerance covers the real course's last bits. */
static leg final_leg(const aim_plan *plan, const physim_discgolf_course *course)
{
    const double centre_of_chains = 0.01;
    double tolerance = plan->task.basket ? centre_of_chains : plan->task.target.tolerance;
    return (leg){&plan->whole, course, .iterations = 12, .close_enough = 0.8 * tolerance};
}

/* Power and heading come first, so that the line changes only as far as it must. */
static physim_status reach_in_the_open(thrower *player, attempt *shot, double *open_miss)
{
    const aim_plan *plan = player->plan;
    leg last = final_leg(plan, &plan->cleared);
    leg first = {&plan->power, &plan->cleared, .iterations = 8, .close_enough = last.close_enough};
    TRY(descend(player, first, &shot->toss, open_miss));
    if (*open_miss > last.close_enough)
        TRY(descend(player, last, &shot->toss, open_miss));
    return PHYSIM_OK;
}

static physim_status dodge(thrower *player, attempt *shot)
{
    const aim_plan *plan = player->plan;
    leg aside = {&plan->whole, &plan->cleared, 6, 0.04, .dodges = true};
    double left;
    TRY(descend(player, aside, &shot->toss, &left));
    return descend(player, final_leg(plan, &plan->cleared), &shot->toss, &left);
}

static physim_status spend_and_assess(thrower *player, attempt *shot)
{
    TRY(phy_search_spend(player->job, 1));
    return phy_disc_assess(player, shot);
}

/* Takes `changed` in place of `shot` unless that would lose a hit. */
static physim_status consider(thrower *player, attempt *changed, attempt *shot)
{
    TRY(spend_and_assess(player, changed));
    if (attempt_hits(player->plan, changed) || changed->miss < shot->miss)
        *shot = *changed;
    return PHYSIM_OK;
}

/* Deals with what the cleared course leaves out. */
static physim_status meet_the_course(thrower *player, attempt *shot)
{
    const aim_plan *plan = player->plan;
    const challenge *task = &plan->task;
    attempt changed = *shot;
    if (shot->intrusion > 0.0) {
        TRY(dodge(player, &changed));
        TRY(consider(player, &changed, shot));
    }
    /* Only the real course shows how a disc meets an engine's ground. */
    if ((task->course->sweep || !has_ground(task->course)) && !is_airborne_goal(task) &&
        !attempt_hits(plan, shot)) {
        double left;
        TRY(descend(player, final_leg(plan, task->course), &changed.toss, &left));
        TRY(consider(player, &changed, shot));
    }
    return PHYSIM_OK;
}

physim_status phy_disc_follow_line(thrower *player, attempt *shot, double *open_miss)
{
    const double worth_dodging = lane_max(player->plan->task.target.tolerance, 0.5); /* m */
    search *job = player->job;
    /* One simulation is held back, to judge whatever the others come to. */
    job->budget--;
    physim_status status = reach_in_the_open(player, shot, open_miss);
    job->budget++;
    if (leaves_answer(status))
        TRY(spend_and_assess(player, shot));
    TRY(status);
    return *open_miss < worth_dodging ? meet_the_course(player, shot) : PHYSIM_OK;
}
