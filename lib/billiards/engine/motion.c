/* The closed forms of free motion. Each function sets a phase and returns how long it lasts. */
#include "billiards/engine/motion.h"

double phy_motion_landing(const motion *m, double level)
{
    double height = lane_max(m->path.position.z - level, 0.0);
    return m->start + time_to_close(height, m->path.velocity.z, m->path.acceleration.z);
}

double phy_motion_descent(const motion *m, double height)
{
    double above = m->path.position.z - height;
    double rise = m->path.velocity.z;
    double depth = above - HARMLESS_SINKING;
    if (above <= 0.0 && (rise <= 0.0 || square(rise) <= 2.0 * m->path.acceleration.z * depth))
        return NEVER;
    return m->start + time_to_close(above, rise, m->path.acceleration.z);
}

/* The root and the division overlap in time, which they could not in a / |a|. */
ALWAYS_INLINE vec2 opposing(vec2 velocity, double deceleration, double *speed)
{
    double squared = vec2_length_squared(velocity);
    *speed = sqrt(squared);
    return vec2_scale(*speed, vec2_scale(-deceleration / squared, velocity));
}

/* Cloth friction opposes the slip, whose direction is constant until it vanishes. */
static double slide(motion *m, vec2 slip, double radius, double deceleration)
{
    double slip_speed;
    vec2 acceleration = opposing(slip, deceleration, &slip_speed);
    m->phase = PHYSIM_BILLIARDS_PHASE_SLIDING;
    m->path.acceleration = vec3_from_xy(acceleration, 0.0);
    m->spin_rate = vec3_from_xy(vec2_scale(-2.5 / radius, vec2_left(acceleration)), m->spin_rate.z);
    return slip_speed * (1.0 / (TANGENT_MOBILITY * deceleration));
}

static double roll(motion *m, vec2 velocity, double radius, double deceleration)
{
    double speed;
    vec2 acceleration = opposing(velocity, deceleration, &speed);
    m->phase = PHYSIM_BILLIARDS_PHASE_ROLLING;
    m->path.velocity = vec3_from_xy(velocity, 0.0);
    m->path.acceleration = vec3_from_xy(acceleration, 0.0);
    m->spin = vec3_from_xy(vec2_scale(1.0 / radius, vec2_left(velocity)), m->spin.z);
    m->spin_rate = vec3_from_xy(vec2_scale(1.0 / radius, vec2_left(acceleration)), m->spin_rate.z);
    return speed * (1.0 / deceleration);
}

static double stand(motion *m, double radius)
{
    if (fabs(m->spin.z) * radius <= STILL_SPEED) {
        *m = motion_still(m->path.position, PHYSIM_BILLIARDS_PHASE_RESTING, m->start);
        return NEVER;
    }
    m->phase = PHYSIM_BILLIARDS_PHASE_SPINNING;
    m->path.velocity = (vec3){0};
    m->spin = (vec3){.z = m->spin.z};
    return m->twist_time;
}

double phy_motion_free(motion *m, const body *b, double level, double time,
                       const physim_billiards_table_def *def)
{
    *m = (motion){.start = time, .path = {b->position, .velocity = b->velocity}, .spin = b->spin};
    if (!stands_at(b, level) || b->velocity.z != 0.0) {
        m->phase = PHYSIM_BILLIARDS_PHASE_AIRBORNE;
        m->path.acceleration.z = -def->gravity;
        m->twist_time = NEVER;
        return NEVER;
    }

    /* Spin about the vertical dies at a steady rate, whatever else the ball does. */
    m->path.position.z = level;
    m->spin_rate.z = -copysign(def->spin_deceleration, b->spin.z);
    m->twist_time = fabs(b->spin.z) / def->spin_deceleration;

    vec2 slip = cloth_slip(b);
    if (vec2_length_squared(slip) > square(STILL_SPEED))
        return time + slide(m, slip, b->radius, def->sliding_friction * def->gravity);
    vec2 velocity = vec2_add_scaled(vec3_xy(b->velocity), -1.0 / TANGENT_MOBILITY, slip);
    if (vec2_length_squared(velocity) > square(STILL_SPEED))
        return time + roll(m, velocity, b->radius, def->rolling_friction * def->gravity);
    return time + stand(m, b->radius);
}
