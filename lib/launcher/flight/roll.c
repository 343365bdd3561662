/*
 * A ball that has stopped bouncing. It slides until friction has it rolling, and then runs straight
 * against the floor and the air, which is still down there: dv/dt = -slowing - drag v².
 */
#include "core/maths/quat.h"
#include "launcher/flight/path.h"

/* The spin with which a ball rolls at a velocity. */
static vec3 rolling_spin(const ball_roll *roll, vec2 velocity)
{
    return vec3_from_xy(vec2_scale(1.0 / roll->radius, vec2_left(velocity)), 0.0);
}

/* The slip keeps its direction, so the forces are steady. The turn is exact about one axis. */
static physim_pose sliding_at(const ball_roll *roll, double time)
{
    const physim_pose *start = &roll->start;
    vec3 velocity = vec3_from_xy(vec3_xy(start->velocity), 0.0);
    vec3 spin = vec3_from_xy(vec3_xy(start->spin), 0.0);
    vec3 gained = vec3_from_xy(vec2_scale(time, roll->friction), 0.0);
    vec3 spin_gained = rolling_spin(roll, vec2_scale(-time / roll->inertia, roll->friction));
    quat turn = quat_from_turn(vec3_scale(time, vec3_add_scaled(spin, 0.5, spin_gained)));
    return (physim_pose){
        vec3_add_scaled(start->position, time, vec3_add_scaled(velocity, 0.5, gained)),
        vec3_add(velocity, gained), vec3_add(spin, spin_gained),
        quat_multiply(turn, start->orientation)};
}

void phy_launcher_roll_begin(ball_roll *roll, const physim_launcher_rig *rig,
                             double rolling_resistance)
{
    const physim_launcher_rig_def *def = &rig->def;
    roll->radius = def->ball_radius;
    roll->inertia = def->ball_inertia;
    /* A field may hold -0, which would make a time minus infinity. */
    roll->slowing = fabs(rolling_resistance * def->gravity);
    roll->drag = rig->air_factor * def->ball_drag / (1.0 + def->ball_inertia);
    vec2 slip = vec2_add_scaled(vec3_xy(roll->start.velocity), roll->radius,
                                vec2_left(vec3_xy(roll->start.spin)));
    double pull = fabs(def->ball_friction * def->gravity);
    double kick = vec2_length(slip) * def->ball_inertia / (1.0 + def->ball_inertia);
    roll->friction = vec2_scale(-pull, vec2_unit(slip));
    roll->slide_time =
        kick > 1e-12 ? lane_min(kick / pull, 2.0 * PHYSIM_LAUNCHER_MAX_SECONDS) : 0.0;

    double speed = vec3_length(sliding_at(roll, roll->slide_time).velocity);
    double frequency = sqrt(roll->slowing * roll->drag);
    double duration = speed > 1e-12 ? speed / roll->slowing : 0.0;
    if (frequency > 1e-100)
        duration = math_atan2(speed * frequency, roll->slowing) / frequency;
    roll->rest_time = roll->time + roll->slide_time + duration;
}

physim_pose phy_launcher_roll_at(const ball_roll *roll, double time)
{
    physim_pose pose = sliding_at(roll, lane_min(time - roll->time, roll->slide_time));
    double rolled = time - roll->time - roll->slide_time;
    if (rolled <= 0.0 && time < roll->rest_time)
        return pose;

    /* With w² = slowing drag, the distance is ln(cos wt + drag v₀ sin(wt) / w) / drag. */
    double first_speed = vec3_length(pose.velocity);
    double frequency = sqrt(roll->slowing * roll->drag);
    sin_cos phase = math_sincos(frequency * rolled);
    double span = frequency > 1e-100 ? phase.sin / frequency : rolled;
    double growth = phase.cos + roll->drag * first_speed * span;
    double distance = growth > 1.0 + 1e-8 ? math_log(growth) / roll->drag
                                          : (first_speed - 0.5 * roll->slowing * rolled) * rolled;
    double speed =
        time < roll->rest_time ? (first_speed * phase.cos - roll->slowing * span) / growth : 0.0;

    vec3 direction = vec3_unit(pose.velocity);
    vec3 axis = rolling_spin(roll, vec3_xy(direction));
    return (physim_pose){
        vec3_add_scaled(pose.position, distance, direction), vec3_scale(speed, direction),
        vec3_scale(speed, axis),
        quat_multiply(quat_from_turn(vec3_scale(distance, axis)), pose.orientation)};
}

void phy_launcher_account_roll(const ball_roll *roll, double time, double mass,
                               physim_launcher_energy *energy)
{
    physim_pose gripped = sliding_at(roll, lane_min(time - roll->time, roll->slide_time));
    physim_pose end = phy_launcher_roll_at(roll, time);
    double gripped_energy = 0.5 * mass * vec3_length_squared(gripped.velocity);
    double to_floor = mass * roll->slowing * vec3_length(vec3_sub(end.position, gripped.position));
    energy->bounce_loss +=
        0.5 * mass * vec3_length_squared(roll->start.velocity) - gripped_energy + to_floor;
    if (roll->drag > 0.0)
        energy->flight_air_loss +=
            gripped_energy - 0.5 * mass * vec3_length_squared(end.velocity) - to_floor;
}
