#include "launcher/aim/controls.h"

#include "launcher/flywheel/flywheel.h"
#include "launcher/swing/swing.h"

/* How far a torque or a speed is searched on either side of its guess. */
#define WIDEST_FACTOR 1000.0

/* clang-format off */
#define CONTROL(type, bit, member, scale) \
    {PHYSIM_LAUNCHER_VARY_##bit, offsetof(type, member), scale, 0, 0}
#define VEC3_CONTROL(type, bit, member, scale) CONTROL(type, bit, member.x, scale), \
    CONTROL(type, bit, member.y, scale), CONTROL(type, bit, member.z, scale)
#define SURROUNDINGS(type) .heading = offsetof(type, heading), \
    .landing_height = offsetof(type, landing_height), .wind = offsetof(type, wind)
/* clang-format on */

static void keep_within_factor(interval *range, double guess, double factor)
{
    guess = guess > 1e-9 ? guess : 1.0;
    intersect(range, guess / factor, guess * factor);
}

/* The middle of the half turn in which the ball moves forward: over the top, or else under. */
static double level_release(const physim_launcher_rig *rig, const physim_launcher_swing *swing)
{
    double direction = swing_direction(swing);
    double level =
        (direction > 0.0 ? 0.0 : PI) - math_atan2(rig->def.ball_ahead, rig->def.ball_along);
    level += 2.0 * PI * lane_round((swing->release_angle - level) / (2.0 * PI));
    if (direction * (level - swing->start_angle) <= -0.5 * PI)
        level += direction * 2.0 * PI;
    return level;
}

/* So that the swing keeps its direction. */
static void keep_apart(interval *range, double angle, double other)
{
    if (angle > other)
        range->low = lane_min(other + 2.0 * SHORTEST_SWING, angle);
    else
        range->high = lane_max(other - 2.0 * SHORTEST_SWING, angle);
}

static void narrow_swing(const physim_launcher_rig *rig, const setting *guess, uint32_t bit,
                         bool natural, interval *range)
{
    const physim_launcher_swing *swing = &guess->input.swing;
    double start = swing->start_angle;
    double release = swing->release_angle;
    if (bit == PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE) {
        keep_apart(range, release, start);
        double level = level_release(rig, swing);
        if (natural)
            intersect(range, level - 0.5 * PI, level + 0.5 * PI);
    } else if (bit == PHYSIM_LAUNCHER_VARY_START_ANGLE) {
        keep_apart(range, start, release);
        if (natural)
            intersect(range, lane_min(release - PI, start), lane_max(release + PI, start));
    } else if (natural && bit != PHYSIM_LAUNCHER_VARY_THROTTLE) {
        keep_within_factor(range,
                           bit == PHYSIM_LAUNCHER_VARY_TORQUE ? swing->torque : swing->max_speed,
                           WIDEST_FACTOR);
    }
}

static const free_field swing_controls[] = {
    CONTROL(physim_launcher_swing, RELEASE_ANGLE, release_angle, 0.2),
    CONTROL(physim_launcher_swing, START_ANGLE, start_angle, 0.2),
    CONTROL(physim_launcher_swing, TORQUE, torque, 0),
    CONTROL(physim_launcher_swing, MAX_SPEED, max_speed, 0),
    CONTROL(physim_launcher_swing, THROTTLE, throttle, 0.2),
    CONTROL(physim_launcher_swing, HEADING, heading, 0.2),
    VEC3_CONTROL(physim_launcher_swing, SPIN, spin, 50.0),
};

const controls phy_launcher_swing_controls = {
    .kind = &phy_launcher_arm,
    .fields = swing_controls,
    .field_count = COUNT_OF(swing_controls),
    .speed_bit = PHYSIM_LAUNCHER_VARY_THROTTLE,
    .angle = offsetof(physim_launcher_swing, release_angle),
    SURROUNDINGS(physim_launcher_swing),
    .platform_velocity = offsetof(physim_launcher_swing, platform_velocity),
    .spin = offsetof(physim_launcher_swing, spin),
    .angle_sense = -1.0,
    .narrow = narrow_swing,
};

static void narrow_toss(const physim_launcher_rig *rig, const setting *guess, uint32_t bit,
                        bool natural, interval *range)
{
    (void)rig;
    if (natural && bit == PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE)
        intersect(range, -0.5 * PI, 0.5 * PI);
    else if (natural)
        keep_within_factor(range, guess->polar.speed, WIDEST_FACTOR);
}

static const free_field toss_controls[] = {
    CONTROL(polar_toss, RELEASE_ANGLE, elevation, 0.2),
    CONTROL(polar_toss, HEADING, heading, 0.2),
    CONTROL(polar_toss, SPEED, speed, 2.0),
    VEC3_CONTROL(polar_toss, POSITION, position, 1.0),
    VEC3_CONTROL(polar_toss, SPIN, spin, 50.0),
};

const controls phy_launcher_toss_controls = {
    .kind = &phy_launcher_toss,
    .fields = toss_controls,
    .field_count = COUNT_OF(toss_controls),
    .speed_bit = PHYSIM_LAUNCHER_VARY_SPEED,
    .angle = offsetof(polar_toss, elevation),
    SURROUNDINGS(polar_toss),
    .platform_velocity = offsetof(polar_toss, platform_velocity),
    .position = offsetof(polar_toss, position),
    .spin = offsetof(polar_toss, spin),
    .angle_sense = 1.0,
    .narrow = narrow_toss,
};

static void narrow_flywheel(const physim_launcher_rig *rig, const setting *guess, uint32_t bit,
                            bool natural, interval *range)
{
    if (natural && bit == PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE)
        intersect(range, -0.5 * PI, 0.5 * PI);
    if (bit != PHYSIM_LAUNCHER_VARY_SPEED)
        return;
    double top = phy_launcher_flywheel_top_speed(rig, &guess->input.flywheel);
    intersect(range, natural ? top / WIDEST_FACTOR : 0.0, top);
}

static const free_field flywheel_controls[] = {
    CONTROL(physim_launcher_flywheel, RELEASE_ANGLE, elevation, 0.2),
    CONTROL(physim_launcher_flywheel, HEADING, heading, 0.2),
    CONTROL(physim_launcher_flywheel, SPEED, wheel_speed, 0),
    VEC3_CONTROL(physim_launcher_flywheel, POSITION, position, 1.0),
};

const controls phy_launcher_flywheel_controls = {
    .kind = &phy_launcher_flywheel,
    .fields = flywheel_controls,
    .field_count = COUNT_OF(flywheel_controls),
    .speed_bit = PHYSIM_LAUNCHER_VARY_SPEED,
    .angle = offsetof(physim_launcher_flywheel, elevation),
    SURROUNDINGS(physim_launcher_flywheel),
    .platform_velocity = offsetof(physim_launcher_flywheel, platform_velocity),
    .position = offsetof(physim_launcher_flywheel, position),
    .angle_sense = 1.0,
    .narrow = narrow_flywheel,
};

static void narrow_trebuchet(const physim_launcher_rig *rig, const setting *guess, uint32_t bit,
                             bool natural, interval *range)
{
    const physim_launcher_trebuchet *design = &guess->input.trebuchet;
    if (bit == PHYSIM_LAUNCHER_VARY_START_ANGLE) {
        double grounded = -math_acos(lane_max(-design->pivot_height / design->long_arm, -1.0));
        intersect(range, lane_min(grounded + 1e-9, design->start_angle),
                  natural ? lane_max(-0.25 * PI, design->start_angle) : 0.0);
    } else if (bit == PHYSIM_LAUNCHER_VARY_SLING) {
        intersect(range, lane_min(1.001 * rig->def.ball_radius, design->sling), range->high);
        if (natural)
            intersect(range, 0.2 * design->long_arm, 2.0 * design->long_arm);
    } else if (natural && bit == PHYSIM_LAUNCHER_VARY_COUNTERWEIGHT) {
        keep_within_factor(range, design->counterweight, 10.0);
    } else if (natural) {
        /* From well behind the upright to into the ground, for machines of any usual shape. */
        intersect(range, -2.2, 1.0);
    }
}

static const free_field trebuchet_controls[] = {
    CONTROL(physim_launcher_trebuchet, RELEASE_ANGLE, release_angle, 0.2),
    CONTROL(physim_launcher_trebuchet, START_ANGLE, start_angle, 0.2),
    CONTROL(physim_launcher_trebuchet, HEADING, heading, 0.2),
    CONTROL(physim_launcher_trebuchet, COUNTERWEIGHT, counterweight, 0),
    CONTROL(physim_launcher_trebuchet, SLING, sling, 0),
};

const controls phy_launcher_trebuchet_controls = {
    .kind = &phy_launcher_trebuchet,
    .fields = trebuchet_controls,
    .field_count = COUNT_OF(trebuchet_controls),
    .speed_bit = PHYSIM_LAUNCHER_VARY_COUNTERWEIGHT,
    .angle = offsetof(physim_launcher_trebuchet, release_angle),
    SURROUNDINGS(physim_launcher_trebuchet),
    .angle_sense = -1.0,
    .keeps_its_face = true,
    .narrow = narrow_trebuchet,
};

const free_field *phy_launcher_control(const controls *machine, uint32_t bit)
{
    for (size_t i = 0; i < machine->field_count; i++)
        if (machine->fields[i].bit == bit)
            return &machine->fields[i];
    return NULL;
}

interval phy_launcher_control_range(const controls *machine, const physim_launcher_rig *rig,
                                    const setting *guess, const free_field *field, bool natural)
{
    const schema_field *limits = schema_find(phy_launcher_setting_schema(machine), field->offset);
    interval range = {limits->low, limits->high};
    machine->narrow(rig, guess, field->bit, natural, &range);
    return range;
}
