/*
 * How long a step may be, and when a contact counts as settled.
 *
 * Friction is smooth except where a slip passes near zero, and the slip and its rate tell how near
 * that is. So a step's length is worked out beforehand, and no step is ever taken again. The
 * constants are from a search for the fewest steps at a worst error near 1e-3, which
 * tests/validate/billiards/step_rules.c repeats. It ends within 5% of their steps.
 */
#ifndef PHYSIM_LIB_CUSHION_STEP_SIZE_H
#define PHYSIM_LIB_CUSHION_STEP_SIZE_H

#include "billiards/cushion/friction.h"

/* The program that searches for them makes them variables. */
#ifndef TUNED
#define TUNED static const
#endif

/* A step is the slip's length over a sum of rates with these weights. */
typedef struct step_rule {
    double approach;      /* of the slip's shrinking: near 1, so a step stops just short of zero */
    double approach_drag; /* of the friction, beside that */
    double stiffness;     /* of the friction, which damps the slip's swing */
    double relief;        /* of the slip's growth, which eases that stiffness */
    double turn;          /* of the rate across the slip */
    double turn_error;    /* of the error that this turning makes, under a root */
    double least_length;  /* added to the slip's length in that error */
    double blind_impulse; /* of friction, which a step may always spend: it gets across zero */
} step_rule;

TUNED step_rule cushion_step_rule = {1.1, 0.4, 2.8, 0.41, 0.055, 2.5, 0.008, 0.00032};
TUNED step_rule cloth_step_rule = {1.045, 0.255, 1.12, 0.175, 0.46, 6.7, 0.0044, 0.00019};

/* A shorter slip may be at rest. No blind step jumps over a circle of this radius. */
TUNED double resting_length = 0.0012;

/* A shorter cloth slip has no direction of its own. */
TUNED double rolling_length = 0.0002;

/* A cushion slip is aligned when it is short, and has turned almost to where it will stay. */
TUNED double aligned_length = 0.14;
TUNED double aligned_turn = 0.008;

/* The cloth's load can return within a step, so its rule counts this share of the greatest. */
TUNED double full_load_share = 0.09;

/* The last step may fall short of the end by this share of its length. */
TUNED double shortfall_share = 0.028;

/* Both slips, each as seen along itself. */
typedef struct slip_trend {
    lane2 length;
    lane2 growth; /* the rate along the slip */
    lane2 turn;   /* the size of the rate across it */
} slip_trend;

ALWAYS_INLINE slip_trend trend_of(polar_pair slip, contact_pair rate)
{
    return (slip_trend){slip.length, pair_dot(slip.direction, rate),
                        lane2_abs(pair_cross(slip.direction, rate))};
}

#define RULES(name) lane2_of(lane_of(cushion_step_rule.name), lane_of(cloth_step_rule.name))

/* The longest step that each contact allows while it slides. */
ALWAYS_INLINE lane2 sliding_steps(const impact_law *law, slip_trend slip, lane cushion_friction_y)
{
    lane cloth_friction = full_load_share * cloth_friction_limit(law, law->cushion_friction) +
                          (1.0 - full_load_share) * cloth_friction_limit(law, cushion_friction_y);
    lane2 friction = lane2_of(law->cushion_friction, cloth_friction);
    lane2 approach = lane2_sub(lane2_mul(RULES(approach_drag), friction),
                               lane2_mul(RULES(approach), slip.growth));
    lane2 stiffness =
        lane2_sub(lane2_mul(RULES(stiffness), friction), lane2_mul(RULES(relief), slip.growth));
    lane2 linear = lane2_add_scaled(lane2_max(approach, stiffness), RULES(turn), slip.turn);
    lane2 lever = lane2_mul(RULES(turn_error), lane2_add(slip.length, RULES(least_length)));
    lane2 error = lane2_mul(lane2_mul(lever, friction), slip.turn);
    lane2 rates = lane2_add(lane2_max(linear, both(lane_of(1e-9))), lane2_rough_sqrt(error));
    lane2 blind = lane2_div(RULES(blind_impulse), lane2_add(friction, both(lane_of(NEARLY_ZERO))));
    return lane2_add(lane2_div(slip.length, rates), blind);
}

/* The nose drags the cushion's slip toward +y, so that is the only way it can settle. */
ALWAYS_INLINE lane_mask is_aligned(const impact_law *law, vec2 direction, slip_trend slip)
{
    lane length = first_of(slip.length);
    return (direction.y > 0.0) & (length < aligned_length) &
           (length * first_of(slip.turn) < aligned_turn * law->cushion_friction);
}

#endif
