/* Following one line to the target, by least squares on a course with nothing in the way. */
#include "core/maths/matrix.h"
#include "discgolf/aim/aim.h"

enum {
    MISS_VALUES = 3
};

typedef struct descent {
    aim_worker *worker;
    const stage *way;
    physim_discgolf_throw base;
    double misses[3]; /* m: the least now, and one and two iterations ago */
} descent;

static bool is_airborne_goal(const aim_task *task)
{
    return task->basket || task->target.goal == PHYSIM_DISCGOLF_GOAL_PASS;
}

/* Whether this is a cleared course whose ground was an engine's, and so has gone too. */
static bool lacks_ground(const aim_task *task, const physim_discgolf_course *course)
{
    return course != task->course && !has_ground(course);
}

double phy_disc_intrusion_of(aim_worker *worker, size_t index, double extra_room, double *depths)
{
    const aim_task *task = &worker->plan->task;
    const physim_discgolf_flight *flight = &worker->batch.flights[index];
    corridor room = {.course = task->course,
                     .ignored = task->basket,
                     .disc_radius = 0.5 * task->disc->def.diameter + extra_room,
                     .clearance = task->target.clearance,
                     .end_time = flight->summary.flight_time};
    if (is_airborne_goal(task) || !has_ground(task->course))
        room.end_time = lane_min(room.end_time, phy_disc_nearest_time(flight, task->spot));
    worker->batch.effort += task->course->meshes.roles & MESH_OBSTACLES ? 10.0 : 4.5;
    return phy_disc_intrusions(flight, &room, depths);
}

physim_status phy_disc_assess(aim_worker *worker, attempt *shot)
{
    const aim_task *task = &worker->plan->task;
    bool obstacles = has_obstacles(task);
    bool record = obstacles || task->target.goal == PHYSIM_DISCGOLF_GOAL_PASS;
    double depths[CORRIDOR_SECTIONS];
    worker->batch.throws[0] = shot->toss;
    TRY(phy_disc_throws_fly(&worker->batch, task->course, 1, record, worker->job->error));
    shot->miss = phy_disc_judge(task, worker->batch.summaries, worker->batch.flights).miss;
    shot->intrusion = obstacles ? phy_disc_intrusion_of(worker, 0, 0.0, depths) : 0.0;
    return PHYSIM_OK;
}

/* A disc meets the chains before the pole, so one that drops must pass the pole that much lower. */
static vec3 spot_at_pole(const aim_task *task, path_cursor *path)
{
    const double chains = 0.3;     /* m before the pole */
    const double most_drop = 0.15; /* m */
    const double moment = 0.02;    /* s */
    double time = phy_disc_nearest_time(path->flight, task->spot);
    vec3 step = path_position(path, time);
    step = vec3_sub(step, path_position(path, lane_max(time - moment, 0.0)));
    double rise = chains * step.z * inverse_length(vec2_length(vec3_xy(step)));
    return vec3_add(task->spot, (vec3){0.0, 0.0, lane_clamp(rise, -most_drop, most_drop)});
}

static void write_miss(const aim_task *task, const throw_batch *batch, size_t index, bool through,
                       double *values)
{
    vec3 point = batch->summaries[index].position;
    values[2] = 0.0;
    if (through) {
        path_cursor path = path_cursor_of(&batch->flights[index]);
        vec3 spot = task->basket ? spot_at_pole(task, &path) : task->spot;
        point = path_position(&path, phy_disc_nearest_time(path.flight, spot));
        values[2] = point.z - spot.z;
    }
    vec2 miss = polar_miss(task, point);
    values[0] = miss.x;
    values[1] = miss.y;
}

/* Far from the target, two iterations that gain little have met the end of this line's range. */
static bool has_stalled(descent *down)
{
    const double far = 1.0; /* m */
    double *misses = down->misses;
    bool is_slow = misses[0] > far && misses[0] > 0.9 * misses[2];
    misses[2] = misses[1];
    misses[1] = misses[0];
    return is_slow || down->worker->batch.effort > down->worker->allowance;
}

static physim_status evaluate(void *context, const double *points, size_t count, double *values)
{
    /* Asking for a little more than is needed ends a dodge in few steps. */
    const double extra_room = 0.05;
    descent *down = context;
    const stage *way = down->way;
    const aim_task *task = &down->worker->plan->task;
    throw_batch *batch = &down->worker->batch;
    /* With no ground, the way to land on a point is to fly through it. */
    bool through = is_airborne_goal(task) || lacks_ground(task, way->course);
    if (count > 1 && has_stalled(down))
        return PHYSIM_UNREACHABLE;
    worker_load(down->worker, &down->base, way->space, points, count);
    TRY(phy_disc_throws_fly(batch, way->course, count, way->avoids || through,
                            down->worker->job->error));
    for (size_t i = 0; i < count; i++) {
        write_miss(task, batch, i, through, values);
        down->misses[0] = lane_min(down->misses[0], sqrt(array_dot(values, values, MISS_VALUES)));
        values += MISS_VALUES;
        if (way->avoids) {
            (void)phy_disc_intrusion_of(down->worker, i, extra_room, values);
            values += CORRIDOR_SECTIONS;
        }
    }
    /* A long fall is slow to simulate, so the next flights end soon after this one's passing. */
    if (count == 1 && lacks_ground(task, way->course))
        down->base.time_limit = lane_min(
            task->toss.time_limit, 0.5 + 1.4 * phy_disc_nearest_time(batch->flights, task->spot));
    return PHYSIM_OK;
}

/* Moves `toss` along a stage, and sets `left` to the metres that remain. */
static physim_status descend(aim_worker *worker, stage way, physim_discgolf_throw *toss,
                             double *left)
{
    const aim_task *task = &worker->plan->task;
    const double slow_flight = 10.0; /* m/s */
    const double longest_glide =
        80.0 + 4.0 * lane_max(toss->position.z - task->spot.z, 0.0); /* m */
    /* Skips and slides are rough on a small scale, so their slopes are taken over a wider one. */
    double difference = seeks_rest(task) ? 0.02 : 0.002;
    const double patience = 4.0; /* since another line may well bounce more calmly */
    if (seeks_rest(task) && !way.avoids && !lacks_ground(task, way.course))
        return phy_disc_secant_descent(worker, &way, patience, toss, left);
    descent down = {worker, &way, *toss, {HUGE_VAL, HUGE_VAL, HUGE_VAL}};
    if (task->basket)
        down.base.stop_at = PHYSIM_DISCGOLF_STOP_AT_CONTACT;
    if (lacks_ground(task, way.course))
        down.base.time_limit =
            lane_min(toss->time_limit, 2.0 + lane_min(task->distance, longest_glide) / slow_flight);
    search_problem problem = space_problem(way.space, evaluate, &down,
                                           MISS_VALUES + (way.avoids ? CORRIDOR_SECTIONS : 0));
    problem.good_enough = square(way.close_enough);
    problem.tolerance = 1e-3;
    problem.max_iterations = way.iterations;
    search_point best = space_point(way.space, toss);
    physim_status status = phy_least_squares(worker->job, &problem, difference, &best);
    move_throw(worker->plan, way.space, best.x, toss);
    *left = sqrt(best.cost);
    return unless_given_up(status);
}

/* A margin under the tolerance covers the real course's last bits. */
static stage final_stage(const aim_plan *plan, const physim_discgolf_course *course)
{
    const double centre_of_chains = 0.01; /* m */
    double tolerance = plan->task.basket ? centre_of_chains : plan->task.target.tolerance;
    return (stage){&plan->whole, course, .iterations = 12, .close_enough = 0.8 * tolerance};
}

/* Power and heading come first, so that the line changes only as far as it must. */
static physim_status reach_in_the_open(aim_worker *worker, attempt *shot, double *open_miss)
{
    const aim_plan *plan = worker->plan;
    stage last = final_stage(plan, &plan->cleared);
    stage first = {&plan->power, &plan->cleared, .iterations = 8,
                   .close_enough = last.close_enough};
    TRY(descend(worker, first, &shot->toss, open_miss));
    double roughness = seeks_rest(&plan->task) ? 0.5 * REST_ROUGHNESS : 0.0;
    if (*open_miss > lane_max(roughness, last.close_enough) && line_fields(plan) > 0)
        TRY(descend(worker, last, &shot->toss, open_miss));
    return PHYSIM_OK;
}

static physim_status avoid_obstacles(aim_worker *worker, attempt *shot)
{
    const aim_plan *plan = worker->plan;
    stage aside = {&plan->whole, &plan->cleared, 6, 0.04, .avoids = true};
    double left;
    TRY(descend(worker, aside, &shot->toss, &left));
    return descend(worker, final_stage(plan, &plan->cleared), &shot->toss, &left);
}

static physim_status spend_and_assess(aim_worker *worker, attempt *shot)
{
    TRY(phy_search_spend(worker->job, 1));
    return phy_disc_assess(worker, shot);
}

/* Takes `changed` in place of `shot` unless that would lose a hit. */
static physim_status consider(aim_worker *worker, attempt *changed, attempt *shot)
{
    TRY(spend_and_assess(worker, changed));
    if (attempt_hits(worker->plan, changed) || changed->miss < shot->miss)
        *shot = *changed;
    return PHYSIM_OK;
}

/* Deals with what the cleared course leaves out. */
static physim_status correct_for_course(aim_worker *worker, attempt *shot)
{
    const aim_plan *plan = worker->plan;
    const aim_task *task = &plan->task;
    attempt changed = *shot;
    if (shot->intrusion > 0.0) {
        TRY(avoid_obstacles(worker, &changed));
        TRY(consider(worker, &changed, shot));
    }
    /* Only the real course shows how a disc meets an engine's ground, or leaves a tree. */
    bool meets_engine =
        (task->course->sweep || !has_ground(task->course)) && !is_airborne_goal(task);
    if ((meets_engine || task->starts_in_foliage) && !attempt_hits(plan, shot)) {
        double left;
        TRY(descend(worker, final_stage(plan, task->course), &changed.toss, &left));
        TRY(consider(worker, &changed, shot));
    }
    return PHYSIM_OK;
}

physim_status phy_disc_follow_line(aim_worker *worker, attempt *shot, double *open_miss)
{
    const double worth_avoiding = lane_max(worker->plan->task.target.tolerance, 0.5); /* m */
    search *job = worker->job;
    /* One simulation is held back, to judge whatever the others come to. */
    job->budget--;
    physim_status status = reach_in_the_open(worker, shot, open_miss);
    job->budget++;
    if (search_has_answer(status))
        TRY(spend_and_assess(worker, shot));
    TRY(status);
    /* An engine's ground may carry a disc on to where no flight could. */
    bool rolls_unseen = seeks_rest(&worker->plan->task) && !has_ground(worker->plan->task.course);
    return *open_miss < worth_avoiding || rolls_unseen ? correct_for_course(worker, shot)
                                                       : PHYSIM_OK;
}
