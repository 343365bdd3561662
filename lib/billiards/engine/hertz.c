#include "billiards/engine/hertz.h"

enum {
    /*
     * Leapfrog steps in the briefest contact. The fine ones give speeds to 0.1% of the impact's.
     * In a pack the coarse ones give 0.4%, as much as a few microns more or less of gap.
     */
    FINE_STEPS = 36,
    COARSE_STEPS = 12,
    FEW_LINKS = 8,
    /* Friction is a tenth of the force at most, and changes slowly. */
    STEPS_PER_RUB = 3,
    MAX_STEPS = 4000
};

/* The impact is over when no step's impulse is this share of the first contact's momentum. */
#define NEGLIGIBLE_SHARE 1e-5

static double contact_duration(double mass, double stiffness, double closing)
{
    return HERTZ_DURATION * math_pow(square(1.25 * mass / stiffness) / closing, 0.2);
}

static double briefest_contact(const link *links, size_t count, double fastest)
{
    const link *stiffest = links;
    for (const link *l = links; l < links + count; l++) {
        fastest = lane_max(fastest, l->closing);
        if (l->stiffness * stiffest->mass > stiffest->stiffness * l->mass)
            stiffest = l;
    }
    return contact_duration(stiffest->mass, stiffest->stiffness, fastest);
}

static void squeeze_links(double step, cluster *c)
{
    size_t active = 0;
    for (link *l = c->links; l < c->links + c->reached_count; l++) {
        l->closing = closing_speed(&l->a->body, &l->b->body, l->normal);
        l->squeeze += step * l->closing;
        if (l->squeeze > 0.0)
            c->active[active++] = l;
    }
    c->active_count = active;
}

/*
 * A contact unloads with e^2 of the force with which it loaded, so a lone pair parts with exactly
 * the restitution e. Between the two, it gives what stops the closing.
 */
static double normal_impulse(const link *l, double step, double restitution)
{
    double loading = step * l->stiffness * l->squeeze * sqrt(l->squeeze);
    return lane_max(square(restitution) * loading, lane_min(loading, l->mass * l->closing));
}

static void reach_links(cluster *c, const member *pushed)
{
    c->reached_count = pushed->links_end > c->reached_count ? pushed->links_end : c->reached_count;
}

/* Gives each squeezed link its impulse for a step, and returns the strongest. */
static double push_links(const physim_billiards_table_def *def, double step, cluster *c)
{
    double strongest = 0.0;
    for (size_t i = 0; i < c->active_count; i++) {
        link *l = c->active[i];
        double push = normal_impulse(l, step, def->ball_restitution);
        if (l->impulse == 0.0 && push > 0.0) {
            c->touched[c->touched_count++] = l;
            reach_links(c, l->a);
            reach_links(c, l->b);
        }
        l->impulse += push;
        strongest = lane_max(strongest, push);
        push_apart(&l->a->body, &l->b->body, vec3_scale(push, l->normal));
    }
    return strongest;
}

/* Gives the friction that goes with the impulses since last time. No link's turn comes first. */
static void rub_links(const physim_billiards_table_def *def, const cluster *c)
{
    size_t count = 0;
    for (size_t i = 0; i < c->touched_count; i++) {
        c->active[count] = c->touched[i];
        count += c->touched[i]->impulse > c->touched[i]->rubbed;
    }
    for (size_t i = 0; i < count; i++) {
        link *l = c->active[i];
        const body *a = &l->a->body;
        const body *b = &l->b->body;
        /* Half of what would stop the slip, since a ball's other contacts rub at the same time. */
        vec3 slip = vec3_tangent_part(contact_velocity(a, b, l->normal), l->normal);
        l->rub = limit_friction(vec3_scale(0.5 / TANGENT_MOBILITY * l->mass, slip),
                                ball_friction(def, a, b, l->normal) * (l->impulse - l->rubbed));
        l->rubbed = l->impulse;
    }
    for (size_t i = 0; i < count; i++) {
        link *l = c->active[i];
        exchange_impulse(&l->a->body, &l->b->body, l->normal, l->rub);
    }
}

/* Gives the tip its impulse for a step. False once it has parted from the ball. */
static bool push_tip(cluster *c, link *l, double step)
{
    l->closing = tip_closing(c->tip, c->struck);
    l->squeeze += step * l->closing;
    if (l->squeeze <= 0.0)
        return l->closing > 0.0;
    tip_push(c->tip, c->struck, normal_impulse(l, step, c->tip->restitution));
    for (size_t i = 0; i < c->active_count; i++)
        c->active[i]->was_under_tip = true;
    return true;
}

int phy_hertz_integrate(cluster *c, const physim_billiards_table_def *def)
{
    c->active = (link **)(c->links + c->link_count);
    c->touched = c->active + c->link_count;
    link tip = {0};
    if (c->tip)
        tip = (link){.closing = tip_closing(c->tip, c->struck),
                     .mass = 1.0 / c->tip->mobility,
                     .stiffness = hertz_stiffness(1.0 / c->tip->mobility, TIP_CONTACT_TIME)};

    int steps_per_contact = c->link_count <= FEW_LINKS ? FINE_STEPS : COARSE_STEPS;
    double step = briefest_contact(c->links, c->link_count, tip.closing) / steps_per_contact;
    int steps = 0;
    for (bool is_over = false; !is_over;) {
        steps++;
        squeeze_links(step, c);
        bool has_tip = c->tip && push_tip(c, &tip, step);
        bool is_faint = push_links(def, step, c) < NEGLIGIBLE_SHARE * c->momentum;
        is_over = (is_faint && !has_tip && steps > steps_per_contact) || steps == MAX_STEPS;
        if (is_over || steps % STEPS_PER_RUB == 0)
            rub_links(def, c);
    }
    return steps;
}
