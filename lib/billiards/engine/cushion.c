#include "billiards/engine/cushion.h"
#include "billiards/cushion/rubber.h"
#include "billiards/engine/slate.h"

/* Radii. The nose cannot press a ball this far above the cloth onto it before they part. */
#define AIRBORNE_HEIGHT 0.25

/* From the table's axes to those along and into the cushion. With `into.x` negated, it goes back.
 */
ALWAYS_INLINE vec3 turned(vec3 a, vec2 into)
{
    return (vec3){vec2_cross(vec3_xy(a), into), vec2_dot(vec3_xy(a), into), a.z};
}

ALWAYS_INLINE cushion_motion motion_of(const body *b, vec2 into)
{
    return (cushion_motion){turned(b->velocity, into),
                            turned(vec3_scale(b->radius, b->spin), into)};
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
    *law = table_cushion_law(def, b->radius);
    law->restitution = nose.restitution;
    law->restitution_slope = is_jaw ? 0.0 : def->cushion_slope;
    law->cushion_friction = nose.friction;
    vec2 into = hit->normal.z == 0.0 ? vec3_xy(hit->normal) : vec2_unit(vec3_xy(hit->normal));
    if (vec2_length_squared(into) == 0.0)
        into.x = 1.0;
    hit->into = into;

    double height = b->position.z - b->radius;
    hit->airborne_share = hit->is_over_hole ? 1.0
                          : height <= 0.0   ? 0.0
                                            : lane_min(height / (AIRBORNE_HEIGHT * b->radius), 1.0);
    /* Each from the body, since a copy of numbers that were just stored would wait for them. */
    body landed = *b;
    if (b->velocity.z < 0.0)
        meet_slate(def, &landed, def->slate_restitution);
    hit->arrival = motion_of(b, into);
    hit->grounded = motion_of(&landed, into);
    hit->problem.motion = motion_of(&landed, into);
    hit->problem.impulse = 0.0;
    return hit->airborne_share < 1.0 && hit->grounded.velocity.y > 0.0 &&
           !phy_rolling_solve(table->rolling, &hit->problem);
}

/* The impact on the nose alone. It leaves in `law` the tilt at which the nose touched. */
static double rebound_in_air(cushion_hit *hit, const physim_billiards_table_def *def, body *b)
{
    const cushion_motion *m = &hit->arrival;
    cushion_law *law = &hit->problem.law;
    double restitution = law_restitution(law, vec3_dot(b->velocity, hit->normal));
    if (hit->normal.z < 0.0) {
        /* Coming down on the nose passes into landing on the rail. */
        set_tilt(law, lane_max(hit->normal.z, -1.0));
        restitution += square(hit->normal.z) * (def->slate_restitution - restitution);
    } else {
        /* The wall is upright, and a ball that falls along it must still be turned away. */
        double level_share =
            square(m->velocity.y) / (square(m->velocity.y) + square(lane_min(m->velocity.z, 0.0)));
        set_tilt(law, level_share * nose_tilt(def, b->position.z, b->radius));
    }
    vec3 normal = vec3_from_xy(vec2_scale(law->cos_nose, hit->into), law->sin_nose);
    return b->inverse_mass * collide(b, &(body){0}, normal, restitution, law->cushion_friction);
}

static vec3 blend(vec3 a, vec3 b, double share)
{
    return vec3_add_scaled(a, share, vec3_sub(b, a));
}

double phy_cushion_end(cushion_hit *hit, const physim_billiards_table *table)
{
    const physim_billiards_table_def *def = &table->def;
    double shear = wall_rubber(def, &table->walls[hit->wall]).shear_restitution;
    double impulse = hit->problem.impulse;
    body *b = &hit->body;
    cushion_motion m = hit->problem.motion;
    m.velocity.z = 0.0;
    m.velocity.z =
        rise_over_nap(def, rubber_lift(&hit->problem.law, shear, impulse, &hit->grounded, &m));
    if (hit->airborne_share > 0.0) {
        impulse += hit->airborne_share * (rebound_in_air(hit, def, b) - impulse);
        cushion_motion in_air = motion_of(b, hit->into);
        m.velocity = blend(m.velocity, in_air.velocity, hit->airborne_share);
        m.spin = blend(m.spin, in_air.spin, hit->airborne_share);
    }
    rubber_recoil(&hit->problem.law, shear, impulse, &hit->arrival, &m);
    if (def->cushion_twist_friction > 0.0)
        rubber_resist_twist(&hit->problem.law, def->cushion_twist_friction, impulse, &m);
    vec2 back = {-hit->into.x, hit->into.y};
    b->velocity = turned(m.velocity, back);
    b->spin = vec3_scale(1.0 / b->radius, turned(m.spin, back));
    if (hit->airborne_share > 0.0)
        b->velocity = vec3_add_scaled(
            b->velocity, -lane_max(vec3_dot(b->velocity, hit->normal), 0.0), hit->normal);
    return impulse / b->inverse_mass;
}
