/* The air's force and moment on a disc. The averaged model and the rigid body both use these. */
#ifndef PHYSIM_DISCGOLF_AIR_AERO_H
#define PHYSIM_DISCGOLF_AIR_AERO_H

#include "core/maths/vec.h"
#include "discgolf/disc/curves.h"

/* How the air meets a disc whose axis is n. */
typedef struct airflow {
    vec3 velocity; /* u, the disc's through the air */
    vec3 nose_up;  /* u × n, the axis about which the front edge rises */
    lane speed, speed_squared;
    lane axial;    /* u·n = -|u| sin α */
    lane per_edge; /* 1 / (|u| cos α) */
    lane t;        /* tan(α/2) */
} airflow;

ALWAYS_INLINE airflow airflow_past(vec3 velocity, vec3 axis)
{
    /* Face on, the nose has no direction. Adding this to cos²α takes lift and moment smoothly to
     * zero over the last 0.06°. The smaller term does the same for a disc at rest in the air. */
    const double face_on = 1e-6;
    const double becalmed = 1e-30;
    airflow flow;
    flow.velocity = velocity;
    flow.nose_up = vec3_cross(velocity, axis);
    flow.axial = vec3_dot(velocity, axis);
    flow.speed_squared = vec2_length_squared(vec3_xy(velocity)) + (square(velocity.z) + becalmed);
    flow.speed = lane_sqrt(flow.speed_squared);
    /* |u × n|², by Lagrange's identity, which is ready sooner than the product itself. */
    lane edge_squared =
        flow.speed_squared * (vec2_length_squared(vec3_xy(axis)) + (square(axis.z) + face_on)) -
        square(flow.axial);
    lane edge = lane_sqrt(edge_squared);
    /* t = -u·n / (|u| + edge). In this form, neither division waits for a root. */
    flow.t = (edge - flow.speed) * (flow.axial / (flow.speed_squared - edge_squared + 1e-50));
    flow.per_edge = edge * (1.0 / edge_squared);
    return flow;
}

/* qA (Cl p × û - Cd û) / m + g, where `loading` is ρA / 2m.  */
ALWAYS_INLINE vec3 air_acceleration(const airflow *flow, vec3 axis, lane loading, lane lift,
                                    lane drag, lane gravity)
{
    lane scale = loading * flow->speed;
    lane lift_scale = scale * flow->per_edge;
    /* p × û is along (u × n) × u = |u|² n - (u·n) u. */
    lane along_axis = lift * (lift_scale * flow->speed_squared);
    lane against_motion = lift * (lift_scale * flow->axial) + drag * scale;
    vec3 upheld = vec3_scale(along_axis, axis);
    upheld.z -= gravity;
    return vec3_sub(upheld, vec3_scale(against_motion, flow->velocity));
}

/* qAd Cm p / Iz, where `leverage` is ρAd / 2Iz. */
ALWAYS_INLINE vec3 air_pitching(const airflow *flow, lane leverage, lane moment)
{
    return vec3_scale(moment * (leverage * flow->speed_squared * flow->per_edge), flow->nose_up);
}

#endif
