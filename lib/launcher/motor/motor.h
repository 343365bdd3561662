/*
 * DC motors behind gears, on a battery that sags, under a controller that limits their current.
 *
 * At the duty d, each of n motors carries the current i in its stator and draws d i from the
 * battery, whose voltage is then V = V₀ - n R_b d i. With the back EMF E = k ω,
 *
 *     d V = R i + E.
 *
 * The duty is the throttle, or as much less as keeps both currents within their limits.
 */
#ifndef PHYSIM_LIB_LAUNCHER_MOTOR_H
#define PHYSIM_LIB_LAUNCHER_MOTOR_H

#include "launcher/release/group.h"

/*
 * Each piece of a torque law reaches this far into its neighbours, so that a shaft which has just
 * left one is plainly inside the next and cannot chatter between them.
 */
#define PIECE_OVERLAP 1e-9

/* Speeds and torques are those of the shaft after the gears. */
typedef struct motor {
    lane resistance;     /* Ω of one winding */
    lane volts_by_speed; /* V·s/rad of back EMF */
    lane torque_by_amps; /* N·m/A, from all the motors */
    lane free_current;   /* A that friction takes */
    lane count, battery;
    lane sag; /* V lost for each ampere that every motor draws */
    lane throttle, stator_limit, supply_limit;
    lane amps_at_rest, amps_by_speed; /* with the duty at the throttle */
    lane limited_power;               /* W into each motor at the supply limit */
    /* The speeds that part the four pieces of its curve. */
    lane leaves_stator_limit, leaves_supply_limit, meets_reverse_limit;
} motor;

/* A limit of zero is none, and none is so small that its square would vanish. */
ALWAYS_INLINE lane limit_or_none(lane limit)
{
    return lane_select(limit > 0.0, lane_max(limit, lane_of(1e-6)), lane_of(1e30));
}

/* The motors of the rigs in `rows`. */
static inline void motor_set(motor *m, const launch_row *rows, lane gear_ratio, lane throttle,
                             lane supply_limit)
{
    const lane rated = RIG(rows, def.rated_voltage);
    const lane stall_current = RIG(rows, def.stall_current);
    const lane battery = RIG(rows, def.battery_voltage);
    m->count = RIG_COUNT(rows, def.motor_count);
    m->free_current = RIG(rows, def.free_current);
    lane working_current = stall_current - m->free_current;
    m->resistance = rated / stall_current;
    m->volts_by_speed = m->resistance * (working_current * gear_ratio / RIG(rows, def.free_speed));
    m->torque_by_amps = RIG(rows, def.efficiency) * m->count * gear_ratio *
                        RIG(rows, def.stall_torque) / working_current;
    m->battery = lane_select(battery > 0.0, battery, rated);
    m->sag = m->count * RIG(rows, def.battery_resistance);
    m->throttle = throttle;
    m->stator_limit = limit_or_none(RIG(rows, def.current_limit));
    m->supply_limit = limit_or_none(supply_limit);

    lane resistance = m->resistance + square(throttle) * m->sag;
    lane conductance = 1.0 / resistance;
    lane speed_by_volts = 1.0 / m->volts_by_speed;
    m->amps_at_rest = throttle * m->battery * conductance;
    m->amps_by_speed = m->volts_by_speed * conductance;
    m->limited_power = m->supply_limit * (m->battery - m->sag * m->supply_limit);
    lane drive = throttle * m->battery;
    m->leaves_stator_limit = (drive - resistance * m->stator_limit) * speed_by_volts;
    m->meets_reverse_limit = (drive + resistance * m->stator_limit) * speed_by_volts;
    m->leaves_supply_limit = m->leaves_stator_limit;

    lane_mask supply_binds =
        (throttle * lane_min(m->stator_limit, m->amps_at_rest) > m->supply_limit);
    if (lane_any(supply_binds)) {
        /* At the supply limit the power is fixed: i (R i + E) = P. */
        lane first_emf = m->limited_power / m->stator_limit - m->resistance * m->stator_limit;
        lane last_emf = drive - resistance * m->supply_limit / throttle;
        m->leaves_stator_limit =
            lane_select(supply_binds, first_emf * speed_by_volts, m->leaves_stator_limit);
        m->leaves_supply_limit =
            lane_select(supply_binds, last_emf * speed_by_volts, m->leaves_supply_limit);
    }
}

/* One smooth piece of a torque law: τ = torque + per_speed ω + sqrt(root + root_by_speed ω²). */
typedef struct torque_piece {
    lane torque, per_speed, root, root_by_speed;
    lane lowest_speed, highest_speed;
} torque_piece;

ALWAYS_INLINE lane piece_torque(const torque_piece *piece, lane speed)
{
    lane torque = piece->torque + piece->per_speed * speed;
    if (lane_any(piece->root > 0.0))
        torque += lane_sqrt(piece->root + piece->root_by_speed * square(speed));
    return torque;
}

/* Of the four pieces, in order of speed, the value for the one that holds `speed`. */
ALWAYS_INLINE lane motor_choose(const motor *m, lane speed, lane at_stator_limit,
                                lane at_supply_limit, lane at_throttle, lane at_reverse_limit)
{
    lane chosen = lane_select(speed > m->meets_reverse_limit, at_reverse_limit, at_throttle);
    chosen = lane_select(speed < m->leaves_supply_limit, at_supply_limit, chosen);
    return lane_select(speed < m->leaves_stator_limit, at_stator_limit, chosen);
}

/* The most that the motors can give at a speed. */
ALWAYS_INLINE torque_piece motor_piece(const motor *m, lane speed)
{
    const lane zero = lane_of(0.0);
    lane slope = zero, root = zero, root_by_speed = zero;
    lane_mask at_supply_limit =
        (speed < m->leaves_supply_limit) & (speed >= m->leaves_stator_limit);
    if (lane_any(at_supply_limit)) {
        /* i = sqrt((E / 2R)² + P / R) - E / 2R */
        lane scale = lane_select(at_supply_limit, m->torque_by_amps / m->resistance, zero);
        slope = 0.5 * scale * m->volts_by_speed;
        root = scale * m->torque_by_amps * lane_abs(m->limited_power);
        root_by_speed = square(slope);
    }
    lane amps = motor_choose(m, speed, m->stator_limit, zero, m->amps_at_rest, -m->stator_limit);
    return (torque_piece){
        .torque = m->torque_by_amps * (amps - m->free_current),
        .per_speed =
            -motor_choose(m, speed, zero, slope, m->torque_by_amps * m->amps_by_speed, zero),
        .root = root,
        .root_by_speed = root_by_speed,
        .lowest_speed =
            (1.0 - PIECE_OVERLAP) * motor_choose(m, speed, zero, m->leaves_stator_limit,
                                                 m->leaves_supply_limit, m->meets_reverse_limit),
        .highest_speed = (1.0 + PIECE_OVERLAP) *
                         motor_choose(m, speed, m->leaves_stator_limit, m->leaves_supply_limit,
                                      m->meets_reverse_limit, lane_of(INFINITY)),
    };
}

/* The speed at which the motors can just give `torque`, or zero if they never can. */
ALWAYS_INLINE lane motor_top_speed(const motor *m, lane torque)
{
    lane current = m->free_current + torque / m->torque_by_amps;
    lane speed = (m->amps_at_rest - current) / m->amps_by_speed;
    lane_mask at_supply_limit = m->throttle * current > m->supply_limit;
    if (lane_any(at_supply_limit))
        speed = lane_select(
            at_supply_limit,
            lane_min((m->limited_power / current - m->resistance * current) / m->volts_by_speed,
                     m->leaves_supply_limit),
            speed);
    return lane_select(current < m->stator_limit, lane_max(speed, lane_of(0.0)), lane_of(0.0));
}

/* What the motors take. */
typedef struct motor_draw {
    lane current, supply_current; /* A in each stator, and from the battery for each */
    lane voltage;                 /* V at the battery's terminals */
    lane power;                   /* W of the battery's chemistry, for them all */
} motor_draw;

/* For a torque that is the most they can give at that speed if `is_most`, and less if not. */
ALWAYS_INLINE motor_draw motor_draw_at(const motor *m, lane torque, lane speed, lane_mask is_most)
{
    lane current = m->free_current + torque / m->torque_by_amps;
    /*
     * Two duties deliver the same power P, on either side of the battery's greatest, where it has
     * sagged by half. A controller that is free to choose takes the lesser.
     */
    lane power = current * (m->resistance * current + m->volts_by_speed * speed);
    lane discriminant = lane_max(square(m->battery) - 4.0 * m->sag * power, lane_of(0.0));
    lane least = 2.0 * power / (m->battery + lane_sqrt(discriminant));
    lane drawn = lane_select(
        is_most, motor_choose(m, speed, least, m->supply_limit, m->throttle * current, least),
        least);
    return (motor_draw){current, drawn, m->battery - m->sag * drawn, m->count * m->battery * drawn};
}

#endif
