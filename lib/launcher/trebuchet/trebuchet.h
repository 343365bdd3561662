/* The trebuchet as a mechanism, and what it keeps in a launch. */
#ifndef PHYSIM_LIB_LAUNCHER_TREBUCHET_H
#define PHYSIM_LIB_LAUNCHER_TREBUCHET_H

#include "launcher/release/record.h"
#include "launcher/trebuchet/dynamics.h"

LANE_DECLARE(void, phy_launcher_release_trebuchets,
             (void *groups, size_t count, physim_launcher_launch *record));

/* ode_try(), of which one copy is enough. */
void LANE_NAME(phy_launcher_step_trebuchet)(const trebuchet_model *model, ode_step *step);

/* Where a step began, and how the ball was held over it. */
typedef struct trebuchet_knot {
    lane state[TREBUCHET_SIZE];
    lane time, length;
    lane_mask is_taut, is_grounded;
} trebuchet_knot;

/*
 * Most shots are never sampled, and the empty machine may swing for far longer than the shot took.
 * So each step of the shot is taken again from its knot when it is sampled, and the empty machine
 * is integrated only as far as it is.
 */
typedef struct trebuchet_record {
    trebuchet_model model; /* these two at the release, or wherever else the shot ends */
    trebuchet_state last;
    lane impact_loss; /* J */
    uint32_t snaps, knot_count;

    size_t sampled; /* whose step `step` is: a knot's index, or one of the two below */
    ode_step step;
    uint32_t coast_steps;
    lane coast_plan; /* s for the next step */
    lane coast_end;  /* when it meets the ground or the limit of steps; infinite until then */
    trebuchet_knot knots[];
} trebuchet_record;

#define SAMPLED_NOTHING SIZE_MAX
#define SAMPLED_COAST (SIZE_MAX - 1)

/* The machine at one time, with its model as the sling then is. */
typedef struct trebuchet_moment {
    trebuchet_model model;
    trebuchet_state state;
    trebuchet_forces forces;
} trebuchet_moment;

trebuchet_moment phy_launcher_trebuchet_at(const physim_launcher_launch *launch, double time,
                                           bool holds_ball);

physim_launcher_trebuchet_state
phy_launcher_trebuchet_describe(const physim_launcher_launch *launch, double time, bool holds_ball);

/* The mechanism's hooks. */
void phy_launcher_sample_sling(const physim_launcher_launch *launch, double time, bool holds_ball,
                               physim_launcher_state *state);
void phy_launcher_find_sling_loads(const physim_launcher_launch *launch,
                                   physim_launcher_loads *loads);
void phy_launcher_account_trebuchet(const physim_launcher_launch *launch,
                                    physim_launcher_energy *energy);

#endif
