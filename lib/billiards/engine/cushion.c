#include "billiards/engine/cushion.h"

#include "billiards/cushion/rubber.h"
#include "billiards/engine/slate.h"

/* Radii. The nose cannot press a ball this far above the cloth onto it before they part. */
#define AIRBORNE_HEIGHT 0.25

/* In axes along and into the cushion. */
ALWAYS_INLINE cushion_motion motion_of(const body *b, vec2 into)
{
    vec2 along = {into.y, -into.x};
    vec2 velocity = vec3_xy(b->velocity);
    vec3 rim = vec3_scale(b->radius, b->spin);
    return (cushion_motion){vec2_dot(velocity, along),
                            vec2_dot(velocity, into),
                            vec2_dot(vec3_xy(rim), along),
                            vec2_dot(vec3_xy(rim), into),
                            rim.z,
                            b->velocity.z};
}

ALWAYS_INLINE void set_motion(body *b, const cushion_motion *m, vec2 into)
{
    vec2 along = {into.y, -into.x};
    vec2 rim = vec2_add_scaled(vec2_scale(m->spin_x, along), m->spin_y, into);
    b->velocity = vec3_from_xy(vec2_add_scaled(vec2_scale(m->vx, along), m->vy, into), m->vz);
    b->spin = vec3_scale(1.0 / b->radius, vec3_from_xy(rim, m->spin_z));
}

static void set_tilt(cushion_law *law, double sin_nose)
{
    law->sin_nose = sin_nose;
    law->cos_nose = lane_max(math_cosine_from_sine(sin_nose), 1e-9);
}

bool phy_cushion_begin(cushion_hit *hit, const physim_billiards_table *table)
{
    const physim_billiards_table_def *def = &table->def;
    const body *b = &hit->body;
    rubber nose = wall_rubber(def, &table->walls[hit->wall]);
    /* Restitution falls as a ball sinks in, and it cannot sink into the thin facing of a jaw. */
    bool is_jaw = table->edges[table->walls[hit->wall].edge].kind == PHYSIM_BILLIARDS_EDGE_JAW;
    cushion_law *law = &hit->problem.law;
    *law = b->radius == def->ball_radius ? table->rolling->law : table_cushion_law(def, b->radius);
    law->restitution = nose.restitution;
    law->restitution_slope = is_jaw ? 0.0 : def->cushion_slope;
    law->cushion_friction = nose.friction;
    hit->into = hit->normal.z == 0.0 ? vec3_xy(hit->normal) : vec2_unit(vec3_xy(hit->normal));
    if (vec2_length_squared(hit->into) == 0.0)
        hit->into.x = 1.0;

    double height = b->position.z - b->radius;
    hit->airborne_share = hit->is_over_hole ? 1.0
                          : height <= 0.0   ? 0.0
                                            : lane_min(height / (AIRBORNE_HEIGHT * b->radius), 1.0);
    hit->arrival = hit->grounded = motion_of(b, hit->into);
    if (b->velocity.z < 0.0) {
        body landed = *b;
        meet_slate(def, &landed, def->slate_restitution);
        hit->grounded = motion_of(&landed, hit->into);
    }
    hit->problem.motion = hit->grounded;
    hit->problem.impulse = 0.0;
    return hit->airborne_share < 1.0 && hit->grounded.vy > 0.0 &&
           !phy_rolling_solve(table->rolling, &hit->problem);
}

/* The impact on the nose alone. It leaves in `law` the tilt at which the nose touched. */
static double rebound_in_air(cushion_hit *hit, const physim_billiards_table_def *def, body *b)
{
    const cushion_motion *m = &hit->arrival;
    cushion_law *law = &hit->problem.law;
    double restitution = phy_cushion_restitution(law, vec3_dot(b->velocity, hit->normal));
    if (hit->normal.z < 0.0) {
        /* Coming down on the nose passes into landing on the rail. */
        set_tilt(law, lane_max(hit->normal.z, -1.0));
        restitution += square(hit->normal.z) * (def->slate_restitution - restitution);
    } else {
        /* The wall is upright, and a ball that falls along it must still be turned away. */
        double level_share = square(m->vy) / (square(m->vy) + square(lane_min(m->vz, 0.0)));
        set_tilt(law, level_share * nose_tilt(def, b->position.z, b->radius));
    }
    vec3 normal = vec3_from_xy(vec2_scale(law->cos_nose, hit->into), law->sin_nose);
    return b->inverse_mass * collide(b, &(body){0}, normal, restitution, law->cushion_friction);
}

static void blend(cushion_motion *m, const cushion_motion *other, double share)
{
    m->vx += share * (other->vx - m->vx);
    m->vy += share * (other->vy - m->vy);
    m->vz += share * (other->vz - m->vz);
    m->spin_x += share * (other->spin_x - m->spin_x);
    m->spin_y += share * (other->spin_y - m->spin_y);
    m->spin_z += share * (other->spin_z - m->spin_z);
}

double phy_cushion_end(cushion_hit *hit, const physim_billiards_table *table)
{
    const physim_billiards_table_def *def = &table->def;
    double shear = wall_rubber(def, &table->walls[hit->wall]).shear_restitution;
    double impulse = hit->problem.impulse;
    body *b = &hit->body;
    cushion_motion m = hit->problem.motion;
    m.vz = 0.0;
    m.vz = rise_over_nap(def, rubber_lift(&hit->problem.law, shear, impulse, &hit->grounded, &m));
    if (hit->airborne_share > 0.0) {
        impulse += hit->airborne_share * (rebound_in_air(hit, def, b) - impulse);
        cushion_motion in_air = motion_of(b, hit->into);
        blend(&m, &in_air, hit->airborne_share);
    }
    rubber_recoil(&hit->problem.law, shear, impulse, &hit->arrival, &m);
    if (def->cushion_twist_friction > 0.0)
        rubber_resist_twist(&hit->problem.law, def->cushion_twist_friction, impulse, &m);
    set_motion(b, &m, hit->into);
    if (hit->airborne_share > 0.0)
        stop_closing_on(b, hit->normal);
    return impulse / b->inverse_mass;
}
