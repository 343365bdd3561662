/*
 * A slow ball that tips over a rim, with nothing else against it.
 *
 * Lasting contact could follow it, but in hundreds of steps, and it is how most balls are potted.
 * So it takes a few long ones instead, each a parabola that bends no more than the rim does.
 */
#include "billiards/engine/motion.h"

/* rad. The most that the ball turns in a step: about the rim, or round a hole's centre. */
#define LARGEST_TURN 0.2

/* In units of sqrt(R / g), the time in which a balanced ball falls over. */
#define LONGEST_STEP 0.6

/* A share of the bend, for the normal's turning within the step. */
#define NORMAL_ALLOWANCE 0.12

/* m/s. Enough that rounding cannot make a ball that has left the rim meet it again at once. */
#define PARTING_SPEED 1e-9

/* Where in a step the rim's bend is measured. */
static const double checked_shares[] = {0.1, 0.5, 1.0};

/* The most of its speed that a step may cost a ball, and how often it is halved for that. */
#define LARGEST_LOSS 0.03
#define MOST_HALVINGS 6

typedef struct ball_on_rim {
    const physim_billiards_table *table;
    ground under;
    body body;
    approach near;
} ball_on_rim;

/* The acceleration toward the rim that makes up for `time` on the tangent plane. */
static double curving_away(const ball_on_rim *on, vec3 velocity, vec3 acceleration, double time)
{
    path level = {on->body.position, velocity, acceleration};
    double gap = phy_rim_gap(on->table, on->under, path_position(&level, time), on->body.radius);
    return 2.0 / square(time) * (gap - on->near.gap);
}

/* The same, for the gap that the last step left. */
static double closing_gap(const ball_on_rim *on, double step)
{
    return 2.0 * lane_max(on->near.gap, 0.0) / square(step);
}

/*
 * The friction over a step, per kilogram and at most `limit`, while gravity adds `gain` to the
 * slip. A slip that would end within the step is taken out at once, so that friction never does
 * work.
 */
static vec3 find_friction(body *b, vec3 normal, vec3 gain, double limit)
{
    body table = {0};
    vec3 slip = contact_velocity(b, &table, normal);
    double speed = vec3_length(slip);
    if (square(speed) + lane_min(vec3_dot(slip, gain), 0.0) > TANGENT_MOBILITY * limit * speed)
        return vec3_scale(-limit / speed, slip);
    exchange_impulse(b, &table, normal,
                     vec3_scale(1.0 / (TANGENT_MOBILITY * b->inverse_mass), slip));
    return limit_friction(vec3_scale(-1.0 / TANGENT_MOBILITY, gain),
                          lane_max(limit - speed / TANGENT_MOBILITY, 0.0));
}

/* Writes a step's motion. False if the ball turns too sharply, or turns back, for one so long. */
static bool try_step(motion *m, const ball_on_rim *on, double load, double step)
{
    const physim_billiards_table_def *def = &on->table->def;
    body b = on->body;
    vec3 normal = vec3_negate(on->near.away);
    vec3 slope = vec3_tangent_part(vec3_scale(def->gravity, DOWN), normal);
    vec3 rub =
        find_friction(&b, normal, vec3_scale(step, slope), def->sliding_friction * load * step);
    vec3 friction = vec3_scale(1.0 / step, rub);
    vec3 along = vec3_add(slope, friction);

    double weight = def->gravity * on->near.away.z;
    double sinking = NEVER;
    for (size_t i = 0; i < COUNT_OF(checked_shares); i++)
        sinking = lane_min(sinking, curving_away(on, b.velocity, along, checked_shares[i] * step));
    sinking += closing_gap(on, step);
    double speed_squared = vec3_dot(b.velocity, vec3_add_scaled(b.velocity, step, along));
    double drag = 0.0;
    if (sinking < 0.0) {
        /* Along a hole's rim it is pushed inward, and its speed pays for that work. */
        sinking *= 1.0 + NORMAL_ALLOWANCE;
        double work_rate = (sinking - weight) * sinking * step;
        drag = 2.0 * work_rate / lane_max(speed_squared, 4.0 * work_rate * step);
        along = vec3_add_scaled(along, -drag, b.velocity);
    }

    m->path =
        (path){b.position, b.velocity, vec3_add_scaled(along, lane_min(sinking, weight), normal)};
    m->spin = b.spin;
    m->spin_rate = vec3_scale(2.5 / b.radius, vec3_cross(normal, friction));
    bool turns_back = b.velocity.z > 0.0 && b.velocity.z + step * along.z < 0.0;
    return !turns_back && drag * step < LARGEST_LOSS &&
           speed_squared >= 0.25 * vec3_length_squared(b.velocity);
}

double phy_motion_tipping(motion *m, body *b, ground under, double time,
                          const physim_billiards_table *table)
{
    double gravity = table->def.gravity;
    approach near = phy_rim_approach(table, under, &(path){.position = b->position}, b->radius);
    b->velocity = vec3_tangent_part(b->velocity, near.away);
    ball_on_rim on = {table, under, *b, near};
    double lever = lane_min(b->radius, rim_hollow(table, under, vec3_xy(b->position), b->radius));
    double step = lane_min(LARGEST_TURN * lever / vec3_length(b->velocity),
                           LONGEST_STEP * sqrt(b->radius / gravity));

    /* The rim falls away from the tangent plane, and bears what weight that leaves. */
    double load = gravity * near.away.z - closing_gap(&on, step) -
                  curving_away(&on, b->velocity, (vec3){0}, step);
    if (load <= 0.0) {
        b->velocity = vec3_add_scaled(b->velocity, PARTING_SPEED, near.away);
        return NEVER;
    }
    *m = (motion){.start = time, .twist_time = NEVER, .phase = PHYSIM_BILLIARDS_PHASE_PRESSING};
    for (int i = 0; !try_step(m, &on, load, step) && i < MOST_HALVINGS; i++)
        step *= 0.5;
    return time + step;
}
