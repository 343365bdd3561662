/* Reading a trebuchet's motion and its forces back from a launch. */
#include "core/maths/quat.h"
#include "launcher/launch/launch.h"
#include "launcher/trebuchet/trebuchet.h"

/* Whether the step ends below the ground; if so, `coast_end` is when it got there. */
static bool coast_strikes(trebuchet_record *kept)
{
    const int halvings = 40;
    const ode_step *step = &kept->step;
    trebuchet_state state = trebuchet_load(step->end);
    if (trebuchet_clearance(&kept->model, &state) >= 0.0)
        return false;
    double above = 0.0;
    double width = 1.0;
    for (int i = 0; i < halvings; i++) {
        double components[TREBUCHET_SIZE];
        width *= 0.5;
        ode_state_at(&trebuchet_system, step, above + width, components);
        state = trebuchet_load(components);
        above += trebuchet_clearance(&kept->model, &state) >= 0.0 ? width : 0.0;
    }
    kept->coast_end = step->time + above * step->length;
    return true;
}

/* Tries steps from where the coast stands until one is good. Returns the next one's length. */
static double coast_try(trebuchet_record *kept, const trebuchet_model *model)
{
    ode_step *step = &kept->step;
    for (;;) {
        phy_launcher_step_trebuchet_x1(model, step);
        double error = trebuchet_step_error(model, step);
        double next = step->length * ode_growth(error);
        if (++kept->coast_steps >= PHYSIM_LAUNCHER_MAX_STEPS)
            kept->coast_end = step->time;
        if (isfinite(kept->coast_end) || error <= 1.0)
            return coast_strikes(kept) ? 0.0 : next;
        step->length = next;
    }
}

/* `time` counts from the release. The steps are the same whatever was sampled before. */
static trebuchet_state coast_to(trebuchet_record *kept, const trebuchet_model *model, double time)
{
    ode_step *step = &kept->step;
    if (kept->sampled != SAMPLED_COAST || time < step->time) {
        trebuchet_state start = kept->last;
        start.ball = start.ball_velocity = (vec2){0};
        trebuchet_store(step->start, &start);
        step->time = 0.0;
        step->length = 0.01 * model->time_unit;
        kept->sampled = SAMPLED_COAST;
        kept->coast_steps = 0;
        kept->coast_end = INFINITY;
        ode_begin(&trebuchet_system, model, step);
        kept->coast_plan = coast_try(kept, model);
    }
    while (time >= step->time + step->length && !isfinite(kept->coast_end)) {
        ode_advance(&trebuchet_system, step, true);
        step->length = kept->coast_plan;
        kept->coast_plan = coast_try(kept, model);
    }
    double components[TREBUCHET_SIZE];
    double fraction = (lane_min(time, kept->coast_end) - step->time) / step->length;
    ode_state_at(&trebuchet_system, step, fraction, components);
    trebuchet_state state = trebuchet_load(fraction > 0.0 ? components : step->start);
    if (time > kept->coast_end)
        state.arm_speed = state.hanger_speed = 0.0;
    return state;
}

/* Also gives `model` the contacts of that time. */
static trebuchet_state shot_at(const physim_launcher_launch *launch, trebuchet_model *model,
                               double time)
{
    trebuchet_record *kept = launch->own.data;
    ode_step *step = &kept->step;
    size_t index = 0;
    for (size_t count = kept->knot_count; count > 1; count -= count / 2)
        index += kept->knots[index + count / 2].time <= time ? count / 2 : 0;
    const trebuchet_knot *knot = &kept->knots[index];
    model->is_taut = knot->is_taut;
    model->is_grounded = knot->is_grounded;
    double share = (time - knot->time) / knot->length;
    if (share == 0.0)
        return trebuchet_load(knot->state);
    if (kept->sampled != index) {
        kept->sampled = index;
        memcpy(step->start, knot->state, sizeof knot->state);
        step->time = 0.0;
        step->length = knot->length;
        ode_begin(&trebuchet_system, model, step);
        phy_launcher_step_trebuchet_x1(model, step);
    }
    double components[TREBUCHET_SIZE];
    ode_state_at(&trebuchet_system, step, share, components);
    return trebuchet_load(components);
}

trebuchet_moment phy_launcher_trebuchet_at(const physim_launcher_launch *launch, double time,
                                           bool holds_ball)
{
    trebuchet_record *kept = launch->own.data;
    trebuchet_moment now = {.model = kept->model, .state = kept->last};
    if (holds_ball && time < launch->summary.swing_time && kept->knot_count > 0)
        now.state = shot_at(launch, &now.model, time);
    if (!holds_ball) {
        /* What stands for the ball is parked where it feels no force. */
        now.model.is_taut = false;
        now.model.is_grounded = true;
        now.state = coast_to(kept, &now.model, time - launch->summary.swing_time);
        now.state.ball = tip_position(&now.model, &now.state);
    }
    now.forces = trebuchet_forces_at(&now.model, &now.state);
    bool is_held = launch->summary.outcome == PHYSIM_LAUNCHER_OUTCOME_STALLED;
    if (is_held || (!holds_ball && time - launch->summary.swing_time > kept->coast_end))
        now.forces = (trebuchet_forces){
            .pull = now.model.is_grounded ? 0.0 : now.model.gravity * now.model.per_sling};
    return now;
}

/* Of a point on a link that points along `direction`, over its distance from the link's joint. */
static vec2 turning_acceleration(vec2 direction, double speed, double acceleration)
{
    return vec2_add_scaled(vec2_scale(acceleration, tangent_of(direction)), -square(speed),
                           direction);
}

static void describe_loads(const physim_launcher_trebuchet *design, const trebuchet_moment *now,
                           vec2 forward, physim_launcher_trebuchet_state *found)
{
    const trebuchet_model *model = &now->model;
    const trebuchet_state *state = &now->state;
    vec2 gravity = {0.0, -model->gravity};
    vec2 of_arm = turning_acceleration(state->arm, state->arm_speed, now->forces.arm_acceleration);
    vec2 of_hanger =
        turning_acceleration(state->hanger, state->hanger_speed, now->forces.hanger_acceleration);
    vec2 of_weight =
        vec2_add_scaled(vec2_scale(-model->short_arm, of_arm), model->hanger, of_hanger);
    vec2 at_hinge = vec2_scale(design->counterweight, vec2_sub(gravity, of_weight));
    vec2 of_beam =
        vec2_add_scaled(vec2_scale(design->arm_mass, gravity), -model->arm_moment, of_arm);

    found->sling_tension = model->ball_mass * model->sling * now->forces.pull;
    found->hinge_force = vec2_length(at_hinge);
    vec2 at_pivot = vec2_add_scaled(vec2_add(at_hinge, of_beam), found->sling_tension,
                                    sling_direction(model, state));
    found->pivot_force = plane_to_world(forward, at_pivot, 0.0);

    /* From the short side, whose small share of the beam is taken to be uniform. */
    double length = model->short_arm;
    double stub_mass = design->arm_mass * length / (length + model->long_arm);
    double turning_inertia = stub_mass * square(length) / 3.0 +
                             (model->hanger > 0.0 ? 0.0 : design->counterweight_inertia);
    vec2 load = vec2_add_scaled(at_hinge, 0.5 * stub_mass, gravity);
    found->bending_moment = fabs(length * vec2_dot(load, tangent_of(state->arm)) +
                                 turning_inertia * now->forces.arm_acceleration);
}

static uint32_t sling_state(const trebuchet_model *model)
{
    if (!model->is_taut)
        return PHYSIM_LAUNCHER_SLING_SLACK;
    return model->is_grounded ? PHYSIM_LAUNCHER_SLING_SLIDING : PHYSIM_LAUNCHER_SLING_SWINGING;
}

physim_launcher_trebuchet_state
phy_launcher_trebuchet_describe(const physim_launcher_launch *launch, double time, bool holds_ball)
{
    trebuchet_moment now = phy_launcher_trebuchet_at(launch, time, holds_ball);
    const trebuchet_model *model = &now.model;
    vec2 forward = heading_vector(launch->input.trebuchet.heading);
    vec2 arm = now.state.arm;
    vec2 sling = sling_vector(model, &now.state);
    double height = model->pivot_height;
    physim_launcher_trebuchet_state found = {
        .sling = holds_ball ? sling_state(model) : PHYSIM_LAUNCHER_SLING_OPEN,
        .arm_angle = math_atan2(arm.x, arm.y),
        .arm_speed = now.state.arm_speed,
        .hanger_angle = math_atan2(-now.state.hanger.x, -now.state.hanger.y),
        .sling_angle = math_atan2(vec2_dot(sling, tangent_of(arm)), vec2_dot(sling, arm)),
        .pivot.z = height,
        .tip = plane_to_world(forward, tip_position(model, &now.state), height),
        .hinge = plane_to_world(forward, vec2_scale(-model->short_arm, arm), height),
        .counterweight = plane_to_world(forward, counterweight_position(model, &now.state), height),
        .pouch = plane_to_world(forward, now.state.ball, height),
    };
    describe_loads(&launch->input.trebuchet, &now, forward, &found);
    return found;
}

void phy_launcher_sample_sling(const physim_launcher_launch *launch, double time, bool holds_ball,
                               physim_launcher_state *state)
{
    trebuchet_moment now = phy_launcher_trebuchet_at(launch, time, holds_ball);
    state->arm_angle = math_atan2(now.state.arm.x, now.state.arm.y);
    state->arm_speed = now.state.arm_speed;
    state->pivot.z = now.model.pivot_height;
    if (!holds_ball)
        return;
    vec2 forward = heading_vector(launch->input.trebuchet.heading);
    state->pose.position = plane_to_world(forward, now.state.ball, now.model.pivot_height);
    state->pose.velocity = plane_to_world(forward, now.state.ball_velocity, 0.0);
    state->pose.orientation = quat_identity();
}

static void read_machine(const physim_launcher_launch *launch, double time, void *state)
{
    time = lane_clamp(time, 0.0, launch->summary.duration);
    *(physim_launcher_trebuchet_state *)state = phy_launcher_trebuchet_describe(
        launch, time, !launch->has_flight || time < launch->summary.swing_time);
}

static const state_reader reader = {&phy_launcher_trebuchet,
                                    sizeof(physim_launcher_trebuchet_state), read_machine};

physim_status physim_launcher_sample_trebuchet(const physim_launcher_launch *launch, double time,
                                               physim_launcher_trebuchet_state *state, size_t size,
                                               physim_error *error)
{
    return phy_launcher_sample(launch, &reader, time, state, size, error);
}

physim_status physim_launcher_sample_many_trebuchet(const physim_launcher_launch *launch,
                                                    const double *times, size_t count,
                                                    physim_launcher_trebuchet_state *states,
                                                    size_t stride, physim_error *error)
{
    return phy_launcher_sample_many(launch, &reader, times, count, states, stride, error);
}
