#include "launcher/arm/motion.h"

#include "launcher/arm/spin_up.h"
#include "launcher/swing/swing.h"

static arm_moment arm_in_piece(const arm_piece *piece, double at)
{
    double means[COUNT_OF(piece->rate)];
    UNROLL
    for (size_t k = 0; k < COUNT_OF(means); k++)
        means[k] = piece->rate[k] * (1.0 / (double)(k + 1));
    double travel = at * math_polynomial(at, means, COUNT_OF(means));
    double speed = piece->per_unit * math_polynomial(at, piece->rate, COUNT_OF(piece->rate));
    return (arm_moment){piece->angle + piece->direction * travel, piece->direction * speed};
}

static arm_moment arm_in_pieces(const arm_piece *pieces, size_t count, double time)
{
    for (; count > 1; count -= count / 2)
        if (pieces[count / 2].time <= time)
            pieces += count / 2;
    return arm_in_piece(pieces, (time - pieces->time) * pieces->per_unit);
}

/* At the `root` of its travel, with the time's rate with that root. */
static arm_moment arm_in_series(const physim_launcher_launch *launch, double root,
                                double *time_by_root)
{
    const physim_launcher_swing *swing = &launch->input.swing;
    double speed_by_root = sqrt(spin_up_gain(arm_record_of(launch)->spin_up_terms, square(root)));
    *time_by_root = 2.0 / speed_by_root;
    return (arm_moment){swing->start_angle + swing_direction(swing) * square(root),
                        swing_direction(swing) * lane_min(root * speed_by_root, swing->max_speed)};
}

/* Time is nearly proportional to the root of the travel, so Newton's method works on that. */
static arm_moment arm_spinning_up(const physim_launcher_launch *launch, double time)
{
    const int most_iterations = 20;
    const arm_record *record = arm_record_of(launch);
    double root = sqrt(record->spin_up_travel) * time / record->spin_up_time;
    for (int i = 0; i < most_iterations; i++) {
        double lateness = spin_up_time(record->spin_up_terms, square(root)) - time;
        root -= 0.5 * lateness * sqrt(spin_up_gain(record->spin_up_terms, square(root)));
        if (fabs(lateness) <= 1e-5 * time)
            break;
    }
    double time_by_root;
    return arm_in_series(launch, root, &time_by_root);
}

/* The brake takes speed off at a steady rate. The floor, if it comes first, takes it all. */
static arm_moment arm_braking(const physim_launcher_launch *launch, double time)
{
    const physim_launcher_summary *release = &launch->summary;
    double direction = swing_direction(&launch->input.swing);
    double brake_angle = launch->input.swing.brake_angle;
    double speed_left = 1.0 - lane_min(0.5 * time * fabs(release->arm_speed) / brake_angle, 1.0);
    double travel = brake_angle * (1.0 - square(speed_left));
    double room = phy_launcher_floor_travel(&launch->rig, false, release->arm_angle, direction);
    if (travel >= room)
        return (arm_moment){release->arm_angle + direction * lane_max(room, 0.0), 0.0};
    return (arm_moment){release->arm_angle + direction * travel, release->arm_speed * speed_left};
}

static arm_moment arm_coasting(const physim_launcher_launch *launch, double time)
{
    const arm_record *record = arm_record_of(launch);
    size_t count = record->piece_count - record->swing_pieces;
    if (count == 0)
        return (arm_moment){launch->summary.arm_angle, 0.0};
    arm_moment arm = arm_in_pieces(record->pieces + record->swing_pieces, count,
                                   lane_min(time, record->coast_time));
    return time < record->coast_time ? arm : (arm_moment){arm.angle, 0.0};
}

arm_moment phy_launcher_arm_at(const physim_launcher_launch *launch, double time)
{
    const physim_launcher_summary *release = &launch->summary;
    const arm_record *record = arm_record_of(launch);
    double since_release = time - release->swing_time;
    if (since_release > 0.0)
        return record->coasts ? arm_coasting(launch, since_release)
                              : arm_braking(launch, since_release);
    if (since_release == 0.0)
        return (arm_moment){release->arm_angle, release->arm_speed};
    if (record->swing_pieces > 0)
        return arm_in_pieces(record->pieces, record->swing_pieces, time);
    if (time < record->spin_up_time)
        return arm_spinning_up(launch, time);
    return (arm_moment){release->arm_angle + since_release * release->arm_speed,
                        release->arm_speed};
}

arm_moment phy_launcher_arm_in(const arm_span *span, double fraction, double *duration)
{
    double width = span->to - span->from;
    double at = span->from + fraction * width;
    if (span->piece) {
        *duration = width / span->piece->per_unit;
        return arm_in_piece(span->piece, at);
    }
    arm_moment arm = arm_in_series(span->launch, at, duration);
    *duration *= width;
    return arm;
}

/* A step at a steady speed can cover many turns, over which gravity's torque comes and goes. */
static void visit_parts(arm_span whole, arm_visitor visit, void *context)
{
    int parts = 1 + (int)lane_min(whole.turn, PHYSIM_LAUNCHER_MAX_STEPS);
    double width = (whole.to - whole.from) / parts;
    for (int i = 0; i < parts; i++)
        visit(context, &(arm_span){whole.launch, whole.piece, whole.from + width * i,
                                   whole.from + width * (i + 1), whole.turn / parts});
}

/* Visits up to `count` pieces, which end at the time `end`, until they have turned `most` rad. */
static void visit_pieces(arm_span first, size_t count, double end, double most, arm_visitor visit,
                         void *context)
{
    for (arm_span span = first; span.piece < first.piece + count && most > 0.0; span.piece++) {
        const arm_piece *piece = span.piece;
        span.to = ((piece + 1 < first.piece + count ? piece[1].time : end) - piece->time) *
                  piece->per_unit;
        span.turn = fabs(arm_in_piece(piece, span.to).angle - piece->angle);
        most -= span.turn;
        if (span.to > 0.0)
            visit_parts(span, visit, context);
    }
}

void phy_launcher_visit_swing(const physim_launcher_launch *launch, arm_visitor visit,
                              void *context)
{
    const arm_record *record = arm_record_of(launch);
    const physim_launcher_summary *release = &launch->summary;
    if (record->swing_pieces > 0) {
        visit_pieces((arm_span){launch, .piece = record->pieces}, record->swing_pieces,
                     release->swing_time, INFINITY, visit, context);
    } else if (release->swing_time > 0.0) {
        double travel = record->spin_up_travel;
        visit_parts((arm_span){launch, NULL, 0.0, sqrt(travel), travel}, visit, context);
        double direction = swing_direction(&launch->input.swing);
        arm_piece held = {record->spin_up_time,
                          fabs(release->arm_speed),
                          launch->input.swing.start_angle + direction * travel,
                          direction,
                          {1.0}};
        visit_pieces((arm_span){launch, .piece = &held}, 1, release->swing_time, INFINITY, visit,
                     context);
    }
}

/* It only loses energy, so two turns, or a swing there and back, hold its worst. */
void phy_launcher_visit_coast(const physim_launcher_launch *launch, arm_visitor visit,
                              void *context)
{
    const arm_record *record = arm_record_of(launch);
    visit_pieces((arm_span){launch, .piece = record->pieces + record->swing_pieces},
                 record->piece_count - record->swing_pieces,
                 lane_min(record->coast_time, launch->flight_duration), 4.0 * PI, visit, context);
}

double phy_launcher_lifting_work(const arm_body *body, double from, double to)
{
    sin_cos middle = math_sincos(0.5 * (from + to));
    return -2.0 * math_sin(0.5 * (to - from)) *
           (body->weight_along * middle.sin + body->weight_ahead * middle.cos);
}
