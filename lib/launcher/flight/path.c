#include "launcher/flight/path.h"

#include "core/maths/quat.h"
#include "launcher/flight/air.h"
#include "launcher/flight/hodograph.h"
#include "launcher/flight/piece.h"

enum {
    MOST_ITERATIONS = 20
};

static hodograph_frame frame_of(const physim_launcher_launch *launch)
{
    hodograph_frame flight;
    frame_begin(&flight, launch->summary.release_position, launch->summary.release_velocity,
                vec3_xy(launch->wind), launch->rig.def.gravity,
                launch->rig.air_factor * launch->rig.def.ball_drag);
    return flight;
}

/* Newton's method on the width of a panel from the last knot before `time`. */
static physim_pose hodograph_at(const physim_launcher_launch *launch, double time)
{
    hodograph_frame flight = frame_of(launch);
    double goal = time / flight.time_unit;
    const path_point *knots = launch->pieces.data;
    path_point knot = knots[0];
    for (size_t i = 1; i < launch->piece_count && knots[i].time <= goal; i++)
        knot = knots[i];
    path_point point = knot;
    double widest = path_widest_panel(&knot, flight.kappa);
    double width = 0.0;
    for (int i = 0; i < MOST_ITERATIONS; i++) {
        double correction = (goal - point.time) * sqrt(point.slowing) / point.slope.cosh;
        if (fabs(correction) < 1e-5 * widest) {
            point = path_narrow_panel(&point, flight.kappa, correction);
            break;
        }
        width = lane_clamp(width + correction, 0.0, widest);
        point = path_wide_panel(&knot, flight.kappa, width);
    }
    return (physim_pose){frame_position(&flight, &point), frame_velocity(&flight, &point),
                         launch->spin, quat_from_turn(vec3_scale(time, launch->spin))};
}

physim_quat phy_launcher_arc_turn(const ball_arc *arc, double angle)
{
    return quat_multiply(quat_from_axis_angle(arc->spin_axis, angle), arc->turned);
}

static const ball_arc *arc_at(const physim_launcher_launch *launch, double time)
{
    const ball_arc *arc = (const ball_arc *)launch->arcs.data + launch->arc_count - 1;
    while (arc->time > time)
        arc--;
    return arc;
}

static physim_pose stepped_flight_at(const physim_launcher_launch *launch, double time)
{
    const recorded_piece *piece = launch->pieces.data;
    for (size_t count = launch->piece_count; count > 1; count -= count / 2)
        if (piece[count / 2].path.time <= time)
            piece += count / 2;
    const ball_arc *arc = arc_at(launch, time);
    double fraction = (time - piece->path.time) / piece->path.length;
    double per_radius = 1.0 / launch->rig.def.ball_radius;
    piece_spin spin = piece_spin_at(piece, fraction);
    return (physim_pose){piece_position(&piece->path, fraction),
                         piece_velocity(&piece->path, fraction),
                         vec3_scale(per_radius * spin.speed, arc->spin_axis),
                         phy_launcher_arc_turn(arc, per_radius * spin.turn)};
}

/* When a piece gives way to the next, or to a roll or the end. */
static double piece_end(const physim_launcher_launch *launch, size_t index)
{
    const recorded_piece *pieces = launch->pieces.data;
    return index + 1 < launch->piece_count ? pieces[index + 1].path.time
                                           : lane_min(launch->roll.time, launch->flight_duration);
}

physim_pose phy_launcher_flight_at(const physim_launcher_launch *launch, double time)
{
    if (time >= launch->roll.time && time > 0.0)
        return phy_launcher_roll_at(&launch->roll, time);
    if (time <= 0.0)
        return (physim_pose){launch->summary.release_position, launch->summary.release_velocity,
                             launch->spin, quat_identity()};
    return launch->arc_count > 0 ? stepped_flight_at(launch, time) : hodograph_at(launch, time);
}

/* The air's work against a stepped flight, for each kilogram. */
static double stepped_air_loss(const physim_launcher_launch *launch)
{
    air_model air;
    air_model_set(&air, &(launch_row){&launch->rig, NULL, NULL}, launch->wind);
    const recorded_piece *pieces = launch->pieces.data;
    double loss = 0.0;
    for (size_t i = 0; i < launch->piece_count; i++) {
        const flight_piece *path = &pieces[i].path;
        vec3 axis = arc_at(launch, path->time)->spin_axis;
        double half = 0.5 * (piece_end(launch, i) - path->time);
        double half_fraction = half / path->length;
        UNROLL
        for (int node = 0; node < 2 * gauss_4.pairs; node++) {
            double fraction = half_fraction * (1.0 + gauss_node(&gauss_4, node));
            vec3 velocity = piece_velocity(path, fraction);
            vec3 flow = vec3_sub(velocity, air.wind);
            air_effect effect =
                air_effect_at(&air, airspeed_of(flow), piece_spin_at(&pieces[i], fraction).speed,
                              air.follows_curve);
            loss += half * gauss_4.weights[node / 2] *
                    (effect.slowing * vec3_dot(flow, velocity) -
                     effect.turning * vec3_dot(vec3_cross(axis, flow), velocity));
        }
    }
    return loss;
}

/* The same for a hodograph: κ ∫ (cosh² ψ / Q) (a² cosh² ψ / Q + wind · flow / sqrt(Q)) dψ. */
static double hodograph_air_loss(const physim_launcher_launch *launch)
{
    hodograph_frame flight = frame_of(launch);
    double tailwind = vec2_dot(flight.wind, flight.flow);
    double loss = 0.0;
    const path_point *knots = launch->pieces.data;
    for (size_t i = 0; i + 1 < launch->piece_count; i++) {
        path_point from = knots[i];
        double half =
            0.5 * hyperbolic_angle(knots[i + 1].slope) - 0.5 * hyperbolic_angle(from.slope);
        hyperbolic middle = hyperbolic_sum(from.slope, 1.0, hyperbolic_of(half, 6));
        double base = from.slowing + flight.kappa * (half - from.slope.sinh * from.slope.cosh);
        UNROLL
        for (int node = 0; node < 2 * gauss_12.pairs; node++) {
            double offset = half * gauss_node(&gauss_12, node);
            hyperbolic slope = hyperbolic_sum(middle, 1.0, hyperbolic_of(offset, 6));
            path_rates rates = path_rates_at(slope, base, flight.kappa, offset);
            loss += half * gauss_12.weights[node / 2] * rates.advance *
                    (square(flight.speed * rates.time) * slope.cosh + tailwind * rates.time);
        }
    }
    return flight.kappa * loss;
}

void phy_launcher_account_flight(const physim_launcher_launch *launch,
                                 physim_launcher_energy *energy)
{
    const physim_launcher_summary *summary = &launch->summary;
    double mass = launch->rig.ball_mass;
    energy->flight_air_loss =
        mass * (launch->arc_count > 0 ? stepped_air_loss(launch) : hodograph_air_loss(launch));
    if (launch->roll.time < INFINITY)
        phy_launcher_account_roll(&launch->roll, launch->flight_duration, mass, energy);
    energy->launch_kinetic = 0.5 * mass * vec3_length_squared(summary->release_velocity);
    energy->final_kinetic = 0.5 * mass * vec3_length_squared(summary->velocity);
    energy->flight_potential =
        mass * launch->rig.def.gravity * (summary->position.z - summary->release_position.z);
    const ball_arc *arcs = launch->arcs.data;
    for (size_t i = 1; i < launch->arc_count; i++)
        energy->bounce_loss += 0.5 * mass * arcs[i].speed_squared_lost;
}
