/* Between the public structs of an impact and the solver's. */
#ifndef PHYSIM_LIB_CUSHION_INPUT_H
#define PHYSIM_LIB_CUSHION_INPUT_H

#include "billiards/cushion/law.h"
#include "core/abi/schema.h"
#include "core/maths/vec.h"

#include <physim/billiards/cushion.h>

#define IMPACT_MAX_SPEED 1000.0
#define IMPACT_MAX_SPIN 1e5

static const schema_field impact_fields[] = {
    RESERVED_FIELD(physim_billiards_impact),
    REAL_FIELD(physim_billiards_impact, velocity.x, "m/s", -IMPACT_MAX_SPEED, IMPACT_MAX_SPEED, 0),
    REAL_FIELD(physim_billiards_impact, velocity.y, "m/s", 0, IMPACT_MAX_SPEED, 1),
    VEC3_FIELDS(physim_billiards_impact, spin, "rad/s", IMPACT_MAX_SPIN),
    REAL_FIELD(physim_billiards_impact, ball_radius, "m", 0.005, 0.2, 0.02625),
    REAL_FIELD(physim_billiards_impact, ball_mass, "kg", 0.01, 10, 0.1406),
    REAL_FIELD(physim_billiards_impact, nose_sine, "", 0, 0.5, 0.4),
    REAL_FIELD(physim_billiards_impact, sliding_friction, "", 0, 0.5, 0.212),
    REAL_FIELD(physim_billiards_impact, cushion_friction, "", 0, 1, 0.14),
    REAL_FIELD(physim_billiards_impact, cushion_restitution, "", 0, 1, 0.98),
    REAL_FIELD(physim_billiards_impact, cushion_slope, "s/m", 0, 10, 0),
    REAL_FIELD(physim_billiards_impact, cushion_knee, "m/s", 0, 100, 0),
};
static const schema impact_schema = SCHEMA("impact", physim_billiards_impact, impact_fields);

/* What turns a result back into the caller's units. */
typedef struct impact_ball {
    double radius, mass;
} impact_ball;

typedef struct impact_input {
    cushion_problem problem;
    impact_ball ball;
} impact_input;

/* Checks the caller's impact, which may be no longer than `room`. */
ALWAYS_INLINE physim_status impact_read(const void *given, size_t room, impact_input *read,
                                        physim_error *error)
{
    physim_billiards_impact spare;
    const physim_billiards_impact *in = schema_view(&impact_schema, given, room, &spare, error);
    if (!in)
        return PHYSIM_INVALID;
    if (in->velocity.y == 0.0)
        return FAIL(error, PHYSIM_INVALID, "impact.velocity.y",
                    "is 0 m/s; it must be above 0, toward the cushion");

    double r = in->ball_radius;
    read->ball = (impact_ball){r, in->ball_mass};
    read->problem.law = (cushion_law){.restitution = in->cushion_restitution,
                                      .restitution_slope = in->cushion_slope,
                                      .restitution_knee = in->cushion_knee,
                                      .cloth_friction = in->sliding_friction,
                                      .cushion_friction = in->cushion_friction,
                                      .sin_nose = in->nose_sine,
                                      .cos_nose = sqrt(1.0 - in->nose_sine * in->nose_sine)};
    read->problem.motion =
        (cushion_motion){vec3_from_xy(in->velocity, 0.0), vec3_scale(r, in->spin)};
    return PHYSIM_OK;
}

ALWAYS_INLINE physim_billiards_rebound rebound_of(cushion_motion motion, double impulse,
                                                  impact_ball ball)
{
    return (physim_billiards_rebound){.velocity = vec3_xy(motion.velocity),
                                      .spin = vec3_scale(1.0 / ball.radius, motion.spin),
                                      .impulse = ball.mass * impulse};
}

#endif
