/* The paper's own scheme: equal steps of normal impulse, by Euler's method. */
#include "billiards/cushion/friction.h"
#include "billiards/cushion/input.h"

enum {
    BUDGET_PER_STEP = 16
};

/* Speeds are in units of the first speed into the cushion, and the ball's mass is 1. */
typedef struct scheme {
    impact_law law;
    impact_motion motion;
    double step, impulse;
    double work;       /* the integral of vy over the impulse: the paper's W over cos(theta) */
    double final_work; /* known once it is rebounding */
    bool rebounding, ended;
} scheme;

static impact_motion motion_scale(double s, impact_motion motion)
{
    return (impact_motion){vec2_scale(s, motion.velocity), vec3_scale(s, motion.spin)};
}

/*
 * Equation 15 takes friction away at zero slip, which steps never land on exactly. So friction
 * here is cut to what cancels the slip in one step, and a contact that can stick does.
 */
static vec2 step_friction(vec2 slip, double limit, double step)
{
    polar along = polar_of(slip);
    return vec2_scale(lane_min(limit, along.length / (SLIP_GAIN * step)), along.direction);
}

/* A step is shortened to land on the end of compression, or on the end of the impact. */
static void scheme_advance(scheme *now)
{
    const impact_law *law = &now->law;
    contact_pair slip = contact_slips(law, now->motion);
    vec2 cushion = step_friction(at_cushion(slip), law->cushion_friction, now->step);
    vec2 cloth = step_friction(at_cloth(slip), cloth_friction_limit(law, cushion.y), now->step);
    contact_pair friction = pair_of(cushion, cloth);

    double speed = now->motion.velocity.y;
    double deceleration = normal_deceleration(law, friction);
    double step = now->step;
    double speed_after = speed - deceleration * step;
    bool turns = !now->rebounding && speed_after <= 0.0;
    if (turns) {
        step = speed / deceleration;
        speed_after = 0.0;
    }
    double work_left = now->work - now->final_work;
    now->ended = now->rebounding && -0.5 * (speed + speed_after) * step >= work_left;
    if (now->ended) {
        speed_after = -sqrt(lane_max(square(speed) + 2.0 * deceleration * work_left, 0.0));
        step = -2.0 * work_left / (speed + speed_after - NEARLY_ZERO);
    }

    now->motion = motion_after(law, now->motion, step, pair_scale(step, friction));
    now->motion.velocity.y = speed_after;
    now->impulse += step;
    now->work += 0.5 * (speed + speed_after) * step; /* equation 16a */
    if (turns) {
        now->rebounding = true;
        now->final_work = (1.0 - square(law->restitution)) * now->work; /* equation 16b */
    }
}

static physim_billiards_rebound scheme_rebound(const scheme *now, double unit, impact_ball ball)
{
    impact_motion motion = motion_scale(unit, now->motion);
    return rebound_of(impact_unload(&motion, 0), unit * now->impulse, ball);
}

static physim_billiards_impact_point scheme_point(const scheme *now, double unit, impact_ball ball)
{
    physim_billiards_rebound state = scheme_rebound(now, unit, ball);
    contact_pair slip = contact_slips(&now->law, now->motion);
    return (physim_billiards_impact_point){
        .rebounding = now->rebounding,
        .impulse = state.impulse,
        .work = ball.mass * square(unit) * now->law.cos_nose * now->work,
        .velocity = state.velocity,
        .spin = state.spin,
        .cushion_slip = unit * vec2_length(at_cushion(slip)),
        .cushion_slip_angle = vec2_angle(at_cushion(slip)),
        .cloth_slip = unit * vec2_length(at_cloth(slip)),
        .cloth_slip_angle = vec2_angle(at_cloth(slip)),
    };
}

static scheme scheme_start(const impact_input *in, double unit, uint32_t steps)
{
    scheme now = {0};
    impact_load(&now.law, &now.motion, 0, &in->problem);
    law_derive(&now.law);
    now.motion = motion_scale(1.0 / unit, now.motion);
    now.motion.velocity.y = 1.0;
    now.step = (1.0 + now.law.restitution) / steps;
    return now;
}

physim_status physim_billiards_impact_trace(const physim_billiards_impact *impact, uint32_t steps,
                                            physim_billiards_rebound *rebound, size_t rebound_size,
                                            physim_billiards_impact_point *points, size_t stride,
                                            size_t capacity, size_t *count, physim_error *error)
{
    impact_input in;
    TRY(impact_read(impact, STRUCT_MAX_SIZE, &in, error));
    TRY(check_count(steps, PHYSIM_BILLIARDS_MIN_IMPACT_STEPS, PHYSIM_BILLIARDS_MAX_IMPACT_STEPS,
                    "steps", error));
    TRY(check_output(rebound, rebound_size, "rebound", error));
    TRY(check_array(points, stride, capacity, "points", error));

    double unit = lane_max(in.problem.motion.velocity.y, SLOWEST_APPROACH);
    scheme now = scheme_start(&in, unit, steps);
    size_t taken = 0;
    for (;; taken++) {
        if (taken < capacity) {
            physim_billiards_impact_point point = scheme_point(&now, unit, in.ball);
            output_write_at(points, stride, taken, &point, sizeof point);
        }
        if (now.ended || taken == (size_t)steps * BUDGET_PER_STEP)
            break;
        scheme_advance(&now);
    }

    if (count)
        *count = taken + 1;
    physim_billiards_rebound result = scheme_rebound(&now, unit, in.ball);
    if (!now.ended)
        result.status = FAIL(error, PHYSIM_BUDGET_SPENT, "steps",
                             "is %u, and %d times as many did not end the impact", (unsigned)steps,
                             BUDGET_PER_STEP);
    output_write(rebound, rebound_size, &result, sizeof result);
    return result.status;
}
