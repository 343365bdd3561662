/* An arm and its drive. Travel, speed and torque all count in the direction of the swing. */
#ifndef PHYSIM_LIB_LAUNCHER_DRIVE_H
#define PHYSIM_LIB_LAUNCHER_DRIVE_H

#include "launcher/motor/motor.h"

typedef struct arm_model {
    const launch_row *rows;
    lane origin, direction; /* the angle at no travel, and 1 if it then rises, else -1 */
    lane inertia, weight_along, weight_ahead, drag; /* as in an arm_body */
    lane friction, damping;
    /* An arm that coasts has none of these drives. */
    lane_mask is_ideal, is_motor, is_spring, is_curve;
    lane strength;                 /* the share of the drive's torque that reaches the arm */
    lane most_torque, speed_limit; /* of the ideal drive */
    lane stiffness, draw;          /* of the spring */
    motor motor;
} arm_model;

/* An arm that coasts from the angle zero. `body` is the offset of an arm_body in a rig. */
static inline void arm_model_set_body(arm_model *arm, const launch_row *rows, size_t body)
{
    arm->rows = rows;
    arm->origin = lane_of(0.0);
    arm->direction = lane_of(1.0);
    arm->inertia = gather(rows, true, body + offsetof(arm_body, inertia), true);
    arm->weight_along = gather(rows, true, body + offsetof(arm_body, weight_along), true);
    arm->weight_ahead = gather(rows, true, body + offsetof(arm_body, weight_ahead), true);
    arm->drag = gather(rows, true, body + offsetof(arm_body, drag), true);
    arm->friction = RIG(rows, def.bearing_friction);
    arm->damping = RIG(rows, def.bearing_damping);
    arm->is_ideal = arm->is_motor = arm->is_spring = arm->is_curve = mask_of(false);
}

/* The loaded arms of rows of swings. */
static inline void arm_model_set(arm_model *arm, const launch_row *rows)
{
    arm_model_set_body(arm, rows, offsetof(physim_launcher_rig, loaded));
    arm->origin = SWING(rows, start_angle);
    arm->direction = lane_copysign(lane_of(1.0), SWING(rows, release_angle) - arm->origin);
    lane drive = RIG_COUNT(rows, def.drive);
    arm->is_ideal = drive == (double)PHYSIM_LAUNCHER_DRIVE_IDEAL;
    arm->is_motor = drive == (double)PHYSIM_LAUNCHER_DRIVE_MOTOR;
    arm->is_spring = drive == (double)PHYSIM_LAUNCHER_DRIVE_SPRING;
    arm->is_curve = drive >= (double)PHYSIM_LAUNCHER_DRIVE_SPEED_CURVE;
    lane throttle = SWING(rows, throttle);
    if (lane_any(arm->is_motor))
        motor_set(&arm->motor, rows, RIG(rows, def.gear_ratio), throttle,
                  SWING(rows, supply_limit));
    if (lane_all(arm->is_motor))
        return;
    arm->strength = RIG(rows, def.efficiency) * throttle;
    arm->most_torque = arm->strength * SWING(rows, torque);
    arm->speed_limit = SWING(rows, max_speed);
    arm->stiffness = arm->strength * RIG(rows, def.spring_stiffness);
    arm->draw = arm->direction * (RIG(rows, def.spring_rest_angle) - arm->origin);
}

/* Gravity's torque, and its rate with travel. */
typedef struct arm_weight {
    lane torque, slope;
} arm_weight;

ALWAYS_INLINE arm_weight arm_weight_at(const arm_model *arm, sin_cos angle)
{
    return (arm_weight){arm->direction *
                            (arm->weight_along * angle.sin + arm->weight_ahead * angle.cos),
                        arm->weight_along * angle.cos - arm->weight_ahead * angle.sin};
}

/* What the bearing and the air take. */
ALWAYS_INLINE lane resisting_torque(const arm_model *arm, lane speed)
{
    return arm->friction + (arm->damping + arm->drag * speed) * speed;
}

/* One smooth piece of the drive's torque, which may also change in a line with the travel. */
typedef struct drive_law {
    torque_piece by_speed;
    lane per_travel, last_travel;
    lane_mask at_limit; /* the ideal drive is at its speed limit */
    lane_mask holds;    /* and gives just the torque that keeps it there */
} drive_law;

ALWAYS_INLINE lane drive_torque(const drive_law *law, lane travel, lane speed)
{
    return piece_torque(&law->by_speed, speed) + law->per_travel * travel;
}

/* Full torque toward the speed limit, and at the limit as much of it as is needed. */
ALWAYS_INLINE void add_ideal_law(drive_law *law, const arm_model *arm, lane speed, lane weight)
{
    lane most = arm->most_torque;
    lane limit = arm->speed_limit;
    lane needed = resisting_torque(arm, limit) - weight;
    law->at_limit = arm->is_ideal & (lane_abs(speed - limit) <= 2.0 * PIECE_OVERLAP * limit);
    law->holds = law->at_limit & (lane_abs(needed) <= most);
    lane_mask unheld = arm->is_ideal & mask_not(law->holds);
    lane_mask pushes = unheld & (lane_select(law->at_limit, needed, limit - speed) > 0.0);
    lane_mask brakes = unheld & mask_not(pushes);

    torque_piece *piece = &law->by_speed;
    piece->torque = lane_select(law->holds, needed, piece->torque);
    piece->torque = lane_select(pushes, most, lane_select(brakes, -most, piece->torque));
    piece->lowest_speed = lane_select(brakes, limit * (1.0 - PIECE_OVERLAP), piece->lowest_speed);
    piece->highest_speed = lane_select(pushes, limit * (1.0 + PIECE_OVERLAP), piece->highest_speed);
}

/* A straight stretch of a rig's torque curve: its torque at zero, its slope and its ends. */
typedef struct curve_stretch {
    double torque, slope, from, to;
} curve_stretch;

curve_stretch phy_launcher_curve_stretch(const physim_launcher_rig *rig, double at);

static inline void add_curve_law(drive_law *law, const arm_model *arm, int i, double travel,
                                 double speed)
{
    const physim_launcher_rig *rig = arm->rows[i].rig;
    double strength = lane_get(arm->strength, i);
    double origin = lane_get(arm->origin, i);
    double direction = lane_get(arm->direction, i);
    torque_piece *piece = &law->by_speed;
    if (rig->def.drive == PHYSIM_LAUNCHER_DRIVE_SPEED_CURVE) {
        curve_stretch stretch = phy_launcher_curve_stretch(rig, speed);
        lane_set(&piece->torque, i, strength * stretch.torque);
        lane_set(&piece->per_speed, i, strength * stretch.slope);
        lane_set(&piece->lowest_speed, i, stretch.from * (1.0 - PIECE_OVERLAP));
        lane_set(&piece->highest_speed, i, stretch.to * (1.0 + PIECE_OVERLAP));
    } else {
        curve_stretch stretch = phy_launcher_curve_stretch(rig, origin + direction * travel);
        double end = direction > 0.0 ? stretch.to : stretch.from;
        lane_set(&piece->torque, i, strength * (stretch.torque + stretch.slope * origin));
        lane_set(&law->per_travel, i, strength * direction * stretch.slope);
        lane_set(&law->last_travel, i, direction * (end - origin) + PIECE_OVERLAP);
    }
}

/* `weight` is gravity's torque there. */
ALWAYS_INLINE drive_law drive_law_at(const arm_model *arm, lane travel, lane speed, lane weight)
{
    const lane never = lane_of(INFINITY);
    drive_law law = {.by_speed.highest_speed = never, .last_travel = never};
    if (lane_any(arm->is_motor)) {
        torque_piece piece = motor_piece(&arm->motor, speed);
        if (lane_all(arm->is_motor)) {
            law.by_speed = piece;
            return law;
        }
        assign_where(arm->is_motor, &law.by_speed, &piece, sizeof piece);
    }
    if (lane_any(arm->is_ideal))
        add_ideal_law(&law, arm, speed, weight);
    if (lane_any(arm->is_spring)) {
        law.by_speed.torque =
            lane_select(arm->is_spring, arm->stiffness * arm->draw, law.by_speed.torque);
        law.per_travel = lane_select(arm->is_spring, -arm->stiffness, law.per_travel);
    }
    for (int i = 0; lane_any(arm->is_curve) && i < LANE_COUNT; i++)
        if (mask_get(arm->is_curve, i))
            add_curve_law(&law, arm, i, lane_get(travel, i), lane_get(speed, i));
    return law;
}

/* What a drive gives and takes. Only a motor has a current and a voltage. */
typedef struct drive_output {
    lane torque;
    lane power; /* W from its source */
    lane current, voltage;
} drive_output;

/* For arms with one kind of drive. Only an ideal one at its limit needs the `weight`. */
ALWAYS_INLINE drive_output drive_output_at(const arm_model *arm, lane angle, lane speed,
                                           lane weight)
{
    lane travel = lane_abs(angle - arm->origin);
    speed = lane_abs(speed);
    drive_law law = drive_law_at(arm, travel, speed, weight);
    lane torque = drive_torque(&law, travel, speed);
    /* Only a motor gives energy back. Any other drive turns braking into heat. */
    if (!lane_any(arm->is_motor))
        return (drive_output){.torque = torque,
                              .power = lane_max(torque * speed, lane_of(0.0)) /
                                       RIG(arm->rows, def.efficiency)};
    motor_draw draw = motor_draw_at(&arm->motor, torque, speed, mask_of(true));
    return (drive_output){torque, draw.power, draw.current, draw.voltage};
}

#endif
