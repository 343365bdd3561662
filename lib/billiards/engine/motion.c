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

/* The level parts of a motion on the ground. */
typedef struct level_motion {
    uint32_t phase;
    double duration;
    vec2 velocity, acceleration, spin, spin_rate;
} level_motion;

/* Cloth friction opposes the slip, whose direction is constant until it vanishes. */
ALWAYS_INLINE level_motion slide(const body *b, vec2 slip, double deceleration)
{
    double slip_speed;
    vec2 acceleration = opposing(slip, deceleration, &slip_speed);
    return (level_motion){PHYSIM_BILLIARDS_PHASE_SLIDING,
                          slip_speed * (1.0 / (TANGENT_MOBILITY * deceleration)),
                          vec3_xy(b->velocity),
                          acceleration,
                          vec3_xy(b->spin),
                          vec2_scale(-2.5 / b->radius, vec2_left(acceleration))};
}

ALWAYS_INLINE level_motion roll(vec2 velocity, double radius, double deceleration)
{
    double speed;
    vec2 acceleration = opposing(velocity, deceleration, &speed);
    return (level_motion){PHYSIM_BILLIARDS_PHASE_ROLLING,
                          speed * (1.0 / deceleration),
                          velocity,
                          acceleration,
                          vec2_scale(1.0 / radius, vec2_left(velocity)),
                          vec2_scale(1.0 / radius, vec2_left(acceleration))};
}

double phy_motion_free(motion *m, const body *b, double level, double time,
                       const physim_billiards_table_def *def)
{
    if (!stands_at(b, level) || b->velocity.z != 0.0) {
        *m = (motion){time,
                      {b->position, b->velocity, {.z = -def->gravity}},
                      b->spin,
                      .twist_time = NEVER,
                      .phase = PHYSIM_BILLIARDS_PHASE_AIRBORNE};
        return NEVER;
    }

    /* Spin about the vertical dies at a steady rate, whatever else the ball does. */
    double twist = b->spin.z, twist_time = fabs(twist) / def->spin_deceleration;
    double twist_rate = -copysign(def->spin_deceleration, twist);
    vec2 place = vec3_xy(b->position), slip = cloth_slip(b);
    vec2 velocity = vec2_add_scaled(vec3_xy(b->velocity), -1.0 / TANGENT_MOBILITY, slip);
    level_motion l = {PHYSIM_BILLIARDS_PHASE_SPINNING, .duration = twist_time};
    if (vec2_length_squared(slip) > square(STILL_SPEED)) {
        l = slide(b, slip, def->sliding_friction * def->gravity);
    } else if (vec2_length_squared(velocity) > square(STILL_SPEED)) {
        l = roll(velocity, b->radius, def->rolling_friction * def->gravity);
    } else if (fabs(twist) * b->radius <= STILL_SPEED) {
        l = (level_motion){PHYSIM_BILLIARDS_PHASE_RESTING, .duration = NEVER};
        twist = twist_time = twist_rate = 0.0;
    }
    *m = (motion){time,
                  {{place.x, place.y, level},
                   {l.velocity.x, l.velocity.y, 0.0},
                   {l.acceleration.x, l.acceleration.y, 0.0}},
                  {l.spin.x, l.spin.y, twist},
                  {l.spin_rate.x, l.spin_rate.y, twist_rate},
                  twist_time,
                  l.phase,
                  0};
    return time + l.duration;
}
