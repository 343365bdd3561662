#include "discgolf/aim/target.h"

#include "discgolf/course/ground.h"
#include "discgolf/course/solids.h"

typedef physim_discgolf_target target_def;

enum {
    AIMABLE = 2 * PHYSIM_DISCGOLF_VARY_SPIN - 1
};

static const schema_field target_fields[] = {
    UINT_FIELD(target_def, budget, 1, SEARCH_MAX_BUDGET, USUAL_AIM_BUDGET),
    UINT_FIELD(target_def, goal, 0, PHYSIM_DISCGOLF_GOAL_LONGEST, PHYSIM_DISCGOLF_GOAL_LAND),
    UINT_FIELD(target_def, vary, 0, AIMABLE, AIMABLE - PHYSIM_DISCGOLF_VARY_NOSE),
    REAL_FIELD(target_def, position.x, "m", -COURSE_EXTENT, COURSE_EXTENT, 60),
    REAL_FIELD(target_def, position.y, "m", -COURSE_EXTENT, COURSE_EXTENT, 0),
    REAL_FIELD(target_def, position.z, "m", -COURSE_EXTENT, COURSE_EXTENT, 0),
    REAL_FIELD(target_def, radius, "m", 0, 1e6, 10),
    REAL_FIELD(target_def, tolerance, "m", 0.001, 1e6, 0.01),
    REAL_FIELD(target_def, clearance, "m", 0, 10, 0.5),
    REAL_FIELD(target_def, min_speed, "m/s", 0, FASTEST_THROW, 2),
    REAL_FIELD(target_def, max_speed, "m/s", 0, FASTEST_THROW, 30),
    REAL_FIELD(target_def, min_launch, "rad", -PI / 2, PI / 2, -0.35),
    REAL_FIELD(target_def, max_launch, "rad", -PI / 2, PI / 2, 0.8),
    REAL_FIELD(target_def, min_hyzer, "rad", -2 * PI, 2 * PI, 0),
    REAL_FIELD(target_def, max_hyzer, "rad", -2 * PI, 2 * PI, 0),
    REAL_FIELD(target_def, min_nose, "rad", -PI / 2, PI / 2, -0.07),
    REAL_FIELD(target_def, max_nose, "rad", -PI / 2, PI / 2, 0.2),
};
static const schema target_schema = SCHEMA("target", target_def, target_fields);

void physim_discgolf_target_init(target_def *target, size_t size)
{
    schema_init(&target_schema, target, size);
}

static physim_status read_target(const target_def *given, target_def *full, physim_error *error)
{
    TRY(schema_read(&target_schema, given, full, error));
    TRY(check_range(full->max_speed, full->min_speed, FASTEST_THROW, "target.max_speed", "m/s",
                    error));
    TRY(check_range(full->max_launch, full->min_launch, PI / 2, "target.max_launch", "rad", error));
    TRY(check_range(full->max_hyzer, full->min_hyzer, 2 * PI, "target.max_hyzer", "rad", error));
    return check_range(full->max_nose, full->min_nose, PI / 2, "target.max_nose", "rad", error);
}

physim_status phy_disc_find_basket(const physim_discgolf_course *course, vec3 point,
                                   const char *field, const obstacle **basket, physim_error *error)
{
    const double reach = 2.0;
    double nearest = reach;
    size_t cursor = 0;
    *basket = NULL;
    for (const obstacle *thing; (thing = phy_disc_next_nearby(course, point, reach, &cursor));) {
        double distance = vec3_length(vec3_sub(thing->foot, point));
        if (thing->kind == PHYSIM_DISCGOLF_OBSTACLE_BASKET && distance <= nearest) {
            *basket = thing;
            nearest = distance;
        }
    }
    if (!*basket)
        return FAIL(error, PHYSIM_INVALID, field,
                    "is (%g, %g, %g) m; it must be within %g m of the foot of a basket", point.x,
                    point.y, point.z, reach);
    return PHYSIM_OK;
}

/*
 * The height of the ground at a point, on the target's level if there are several. The target's own
 * height stands in if the course has none.
 */
static double floor_under(const aim_task *task, vec3 point)
{
    if (task->target.goal != PHYSIM_DISCGOLF_GOAL_LONGEST)
        point.z = task->spot.z + 1.0;
    return has_ground(task->course) ? ground_height_below(task->course, point)
                                    : task->target.position.z;
}

static bool is_in_foliage(const physim_discgolf_course *course, vec3 point)
{
    size_t cursor = 0;
    for (const obstacle *thing; (thing = phy_disc_next_nearby(course, point, 0.0, &cursor));)
        if (is_foliage_around(thing, point))
            return true;
    return false;
}

static physim_status place_spot(aim_task *task, physim_error *error)
{
    task->spot = task->target.position;
    if (task->target.goal == PHYSIM_DISCGOLF_GOAL_BASKET) {
        TRY(phy_disc_find_basket(task->course, task->spot, "target.position", &task->basket,
                                 error));
        task->spot = task->basket->foot;
        task->spot.z += 0.5 * (BASKET_TRAY_RIM + BASKET_BAND_BOTTOM) - 0.015;
    } else if (task->target.goal != PHYSIM_DISCGOLF_GOAL_PASS) {
        task->spot.z = floor_under(task, task->spot);
    }
    vec2 way = vec3_xy(vec3_sub(task->spot, task->toss.position));
    task->distance = vec2_length(way);
    task->toward = task->distance > 1e-9 ? vec2_unit(way) : vec2_from_angle(task->toss.heading);
    return PHYSIM_OK;
}

physim_status phy_disc_read_task(aim_task *task, const physim_discgolf_disc *disc,
                                 const physim_discgolf_course *course,
                                 const physim_discgolf_throw *toss, const target_def *target,
                                 physim_error *error)
{
    physim_discgolf_throw spare;
    *task = (aim_task){.disc = disc, .course = course_or_default(course)};
    TRY(check_present(disc, "disc", error));
    toss = phy_disc_throw_view(disc, task->course, toss, STRUCT_MAX_SIZE, &spare, error);
    if (!toss)
        return PHYSIM_INVALID;
    task->toss = *toss;
    task->starts_in_foliage = is_in_foliage(task->course, toss->position);
    TRY(read_target(target, &task->target, error));

    uint32_t goal = task->target.goal;
    if (goal == PHYSIM_DISCGOLF_GOAL_REST || goal == PHYSIM_DISCGOLF_GOAL_BASKET)
        task->stop_at = task->toss.stop_at = PHYSIM_DISCGOLF_STOP_AT_REST;
    else
        task->stop_at = first_touch_for(toss);
    return place_spot(task, error);
}

judgement phy_disc_judge(const aim_task *task, const physim_discgolf_summary *summary,
                         const physim_discgolf_flight *flight)
{
    vec3 end = summary->position;
    vec2 short_of = vec3_xy(vec3_sub(task->spot, end));
    /* A disc that touches the ground has its centre above it, and more so on a slope. */
    double height =
        lane_max(fabs(end.z - floor_under(task, end)) - 2.0 * task->disc->def.diameter, 0.0);
    switch (task->target.goal) {
    case PHYSIM_DISCGOLF_GOAL_BASKET: {
        double miss = lane_max(vec3_length(vec3_sub(end, task->spot)), BASKET_TRAY_RADIUS);
        return (judgement){end, is_holed_at(summary, task->basket->foot) ? 0.0 : miss, height};
    }
    case PHYSIM_DISCGOLF_GOAL_LONGEST:
        return (judgement){end, vec2_dot(short_of, task->toward), height};
    case PHYSIM_DISCGOLF_GOAL_PASS: {
        path_cursor path = path_cursor_of(flight);
        vec3 nearest = path_position(&path, phy_disc_nearest_time(flight, task->spot));
        return (judgement){nearest, vec3_length(vec3_sub(nearest, task->spot)), 0.0};
    }
    default:
        return (judgement){end, vec3_length(vec3_from_xy(short_of, height)), height};
    }
}
