#include "billiards/cushion/rolling.h"

#include "billiards/cushion/impact.h"
#include "core/maths/vec.h"

/* The nodes are even in slip / (slip + MIDDLE_SLIP), and the last stands for any greater slip. */
#define MIDDLE_SLIP 1.5
#define GREATEST_SLIP 1e6

/* A ball rolls if its slip on the cloth is less than this share of its speed into the cushion. */
#define ROLLING_SLIP 1e-6

/* Where the slip just sticks, the rebound has a corner. A second difference over this marks it. */
#define SHARPEST_BEND 0.0015

typedef struct tabulation {
    cushion_problem problems[ROLLING_INTERVALS + 1];
    size_t next;
} tabulation;

/* Square into the cushion, with the sidespin that gives a node's slip. */
static cushion_motion arrival_at(const cushion_law *law, size_t node)
{
    double slip = node < ROLLING_INTERVALS
                      ? MIDDLE_SLIP * (double)node / (double)(ROLLING_INTERVALS - node)
                      : GREATEST_SLIP;
    return (cushion_motion){.velocity.y = 1.0, .spin = {-1.0, 0.0, -slip / law->cos_nose}};
}

static cushion_problem *next_node(void *context, size_t slot)
{
    (void)slot;
    tabulation *t = context;
    return t->next <= ROLLING_INTERVALS ? &t->problems[t->next++] : NULL;
}

void phy_rolling_tabulate(rolling_rebounds *rebounds, const cushion_law *law)
{
    rebounds->law = *law;
    rebounds->law.restitution_slope = 0.0;
    tabulation t;
    t.next = 0;
    for (size_t i = 0; i <= ROLLING_INTERVALS; i++)
        t.problems[i] = (cushion_problem){rebounds->law, .motion = arrival_at(law, i)};
    phy_cushion_solve_all(next_node, &t, MAX_IMPACT_SLOTS, phy_lane_width(0));
    for (size_t i = 0; i <= ROLLING_INTERVALS; i++) {
        const cushion_motion *m = &t.problems[i].motion;
        vec3 change = vec3_sub(m->spin, arrival_at(law, i).spin);
        rebounds->nodes[i] = (rolling_rebound){vec3_xy(m->velocity), change, t.problems[i].impulse};
    }

    memset(rebounds->is_rough, 0, sizeof rebounds->is_rough);
    for (size_t i = 1; i < ROLLING_INTERVALS; i++) {
        const rolling_rebound *n = &rebounds->nodes[i];
        double bend = lane_max(fabs(n[-1].spin.x - 2.0 * n->spin.x + n[1].spin.x),
                               fabs(n[-1].spin.z - 2.0 * n->spin.z + n[1].spin.z));
        if (bend > SHARPEST_BEND)
            rebounds->is_rough[i - 1] = rebounds->is_rough[i] = true;
    }
}

static bool is_tabulated(const cushion_law *tabulated, const cushion_problem *problem)
{
    const cushion_law *law = &problem->law;
    const cushion_motion *m = &problem->motion;
    bool rolls = square(m->velocity.x - m->spin.y) + square(m->velocity.y + m->spin.x) <
                 square(ROLLING_SLIP * m->velocity.y);
    return rolls & ((m->velocity.y <= law->restitution_knee) | (law->restitution_slope == 0.0)) &
           (law->restitution == tabulated->restitution) &
           (law->cushion_friction == tabulated->cushion_friction) &
           (law->cloth_friction == tabulated->cloth_friction) &
           (law->sin_nose == tabulated->sin_nose);
}

bool phy_rolling_solve(const rolling_rebounds *rebounds, cushion_problem *problem)
{
    if (!is_tabulated(&rebounds->law, problem))
        return false;
    cushion_motion *m = &problem->motion;
    double speed = m->velocity.y;
    double slip =
        m->velocity.x + m->spin.y * problem->law.sin_nose - m->spin.z * problem->law.cos_nose;
    double place = ROLLING_INTERVALS * fabs(slip) / (fabs(slip) + MIDDLE_SLIP * speed);
    int node = (int)lane_min(place, ROLLING_INTERVALS - 1.0);
    if (rebounds->is_rough[node])
        return false;
    const rolling_rebound *low = &rebounds->nodes[node], *high = low + 1;
    double high_weight = speed * (place - node);
    double low_weight = speed - high_weight;
    double side = copysign(1.0, slip);
#define BETWEEN(member) (low_weight * low->member + high_weight * high->member)
    m->velocity.x += side * BETWEEN(velocity.x);
    m->velocity.y = BETWEEN(velocity.y);
    m->spin.x += BETWEEN(spin.x);
    m->spin.y += side * BETWEEN(spin.y);
    m->spin.z += side * BETWEEN(spin.z);
    problem->impulse = BETWEEN(impulse);
#undef BETWEEN
    return true;
}
