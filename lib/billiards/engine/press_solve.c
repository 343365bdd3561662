/* The contact impulses of one step, by projected Gauss-Seidel. */
#include "billiards/engine/press.h"

/* m/s. Sweeping ends when no velocity changes by more. */
#define TOLERANCE 2e-8
#define WEDGED_TOLERANCE 5e-6

enum {
    /* Friction in a large pack settles slowly, and carries on from step to step. */
    MAX_SWEEPS = 24,
    /* Overlaps would add up, so if that was not enough, the normal impulses go on alone. */
    NORMAL_SWEEPS = 200,
    /* A light ball wedged by a heavy one needs far more, down to a looser tolerance. */
    MAX_NORMAL_SWEEPS = 20000
};

/* Each relaxation returns the square of the change that it made to a velocity. */

ALWAYS_INLINE double relax_push(support *s)
{
    double excess = closing_speed(s->a, s->b, s->normal) - s->most_closing;
    double change = lane_max(s->mass * excess, -s->push);
    s->push += change;
    push_apart(s->a, s->b, vec3_scale(change, s->normal));
    return square(change * (s->a->inverse_mass + s->b->inverse_mass));
}

static double relax_rub(support *s)
{
    if (s->push == 0.0 && vec3_length_squared(s->rub) == 0.0)
        return 0.0;
    vec3 slip = vec3_tangent_part(contact_velocity(s->a, s->b, s->normal), s->normal);
    vec3 stopping = vec3_add_scaled(s->rub, s->mass / TANGENT_MOBILITY, slip);
    vec3 rub = limit_friction(stopping, s->friction * s->push);
    vec3 change = vec3_sub(rub, s->rub);
    s->rub = rub;
    exchange_impulse(s->a, s->b, s->normal, change);
    return vec3_length_squared(change) * square(s->a->inverse_mass + s->b->inverse_mass);
}

ALWAYS_INLINE double relax_lift(presser *p)
{
    footing *f = &p->footing;
    double change = lane_max(-p->end.velocity.z - f->most_closing, -f->kick.z);
    f->kick.z += change;
    p->end.velocity.z += change;
    return square(change);
}

/* The cloth's whole answer to what the other contacts have done, as in free motion. */
static double relax_footing(presser *p, const physim_billiards_table_def *def)
{
    footing *f = &p->footing;
    body *b = &p->end;
    double lifted = relax_lift(p);
    double lift = f->kick.z; /* g times the step, for a ball that bears its own weight */
    vec3 velocity = vec3_from_xy(vec2_sub(vec3_xy(b->velocity), vec3_xy(f->kick)), 0.0);
    vec3 spin = vec3_sub(b->spin, f->turn);

    /* It would roll at 5/7 of its velocity plus 2/7 of its rim's, less the rolling resistance. */
    vec3 rim = vec3_scale(b->radius, vec3_cross(DOWN, spin));
    vec3 rolling = vec3_add_scaled(velocity, 1.0 / TANGENT_MOBILITY, vec3_sub(rim, velocity));
    vec3 resisted =
        limit_friction(rolling, f->resists_rolling ? def->rolling_friction * lift : 0.0);
    vec3 kick = limit_friction(vec3_sub(vec3_sub(rolling, resisted), velocity),
                               def->sliding_friction * lift);
    vec3 rim_change = vec3_add_scaled(vec3_scale(-2.5, kick), -TANGENT_MOBILITY, resisted);
    vec3 turn = vec3_scale(1.0 / b->radius, vec3_cross(rim_change, DOWN));
    turn.z =
        -copysign(lane_min(fabs(spin.z), def->spin_deceleration * lift / def->gravity), spin.z);

    double moved = vec2_length_squared(vec2_sub(vec3_xy(kick), vec3_xy(f->kick)));
    f->kick = vec3_from_xy(vec3_xy(kick), lift);
    f->turn = turn;
    b->velocity = vec3_from_xy(vec3_xy(vec3_add(velocity, kick)), b->velocity.z);
    b->spin = vec3_add(spin, turn);
    return lane_max(lifted, moved);
}

static double relax_footings(const contact_set *set, const physim_billiards_table_def *def)
{
    double largest = 0.0;
    for (presser *p = pressers_of(set); p < pressers_of(set) + set->member_count; p++)
        if (p->footing.exists)
            largest = lane_max(largest, relax_footing(p, def));
    return largest;
}

static double sweep(const contact_set *set, const physim_billiards_table_def *def)
{
    double largest = 0.0;
    for (size_t i = 0; i < set->contact_count; i++) {
        largest = lane_max(largest, relax_push(&supports_of(set)[i]));
        largest = lane_max(largest, relax_rub(&supports_of(set)[i]));
    }
    return lane_max(largest, relax_footings(set, def));
}

static double sweep_normals(const contact_set *set)
{
    double largest = 0.0;
    for (size_t i = 0; i < set->contact_count; i++)
        largest = lane_max(largest, relax_push(&supports_of(set)[i]));
    for (presser *p = pressers_of(set); p < pressers_of(set) + set->member_count; p++)
        if (p->footing.exists)
            largest = lane_max(largest, relax_lift(p));
    return largest;
}

void phy_press_solve(engine *e)
{
    const contact_set *set = &e->press;
    const physim_billiards_table_def *def = &e->table->def;
    double size = (double)(set->contact_count + set->member_count);
    for (size_t i = 0; i < set->contact_count; i++) {
        support *s = &supports_of(set)[i];
        exchange_impulse(s->a, s->b, s->normal, vec3_add_scaled(s->rub, s->push, s->normal));
    }
    relax_footings(set, def);

    for (int i = 0; i < MAX_SWEEPS; i++) {
        e->work += 4.0 * size;
        if (sweep(set, def) < square(TOLERANCE))
            return;
    }
    for (int i = 0; i < MAX_NORMAL_SWEEPS; i++) {
        e->work += size;
        if (sweep_normals(set) < square(i < NORMAL_SWEEPS ? TOLERANCE : WEDGED_TOLERANCE))
            return;
    }
}
