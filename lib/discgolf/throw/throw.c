#include "discgolf/throw/throw.h"

#include "discgolf/course/ground.h"
#include "discgolf/course/solids.h"
#include "discgolf/disc/disc.h"

typedef physim_discgolf_throw throw_def;

static const schema_field throw_fields[] = {
    UINT_FIELD(throw_def, hand, 0, PHYSIM_DISCGOLF_HAND_LEFT, 0),
    UINT_FIELD(throw_def, style, 0, PHYSIM_DISCGOLF_STYLE_FOREHAND, 0),
    UINT_FIELD(throw_def, stop_at, 0, PHYSIM_DISCGOLF_STOP_AT_CENTRE_LANDING, 0),
    REAL_FIELD(throw_def, position.x, "m", -COURSE_EXTENT, COURSE_EXTENT, 0),
    REAL_FIELD(throw_def, position.y, "m", -COURSE_EXTENT, COURSE_EXTENT, 0),
    REAL_FIELD(throw_def, position.z, "m", -COURSE_EXTENT, COURSE_EXTENT, 1.4),
    REAL_FIELD(throw_def, speed, "m/s", 0, FASTEST_THROW, 24),
    REAL_FIELD(throw_def, spin, "rad/s", 0, FASTEST_SPIN, 125),
    REAL_FIELD(throw_def, heading, "rad", -4 * PI, 4 * PI, 0),
    REAL_FIELD(throw_def, launch, "rad", -PI / 2, PI / 2, 0.11),
    REAL_FIELD(throw_def, nose, "rad", -PI / 2, PI / 2, 0),
    REAL_FIELD(throw_def, hyzer, "rad", -2 * PI, 2 * PI, 0.1),
    REAL_FIELD(throw_def, wobble, "rad", 0, PI / 2, 0),
    REAL_FIELD(throw_def, wobble_phase, "rad", -4 * PI, 4 * PI, 0),
    REAL_FIELD(throw_def, mass, "kg", 0, HEAVIEST_DISC, 0),
    REAL_FIELD(throw_def, spin_inertia, "kg m^2", 0, 0.125, 0),
    REAL_FIELD(throw_def, air_density, "kg/m^3", 0, 5, 1.225),
    VEC3_FIELDS(throw_def, wind, "m/s", 50),
    REAL_FIELD(throw_def, roughness, "m", 0, 2, 0.03),
    REAL_FIELD(throw_def, gust, "m/s", 0, 20, 0),
    REAL_FIELD(throw_def, gust_period, "s", 0.5, 1000, 6),
    REAL_FIELD(throw_def, clock, "s", -1e7, 1e7, 0),
    REAL_FIELD(throw_def, time_limit, "s", 0, PHYSIM_DISCGOLF_MAX_SECONDS, 60),
};
const schema phy_disc_throw_schema = SCHEMA("throw", throw_def, throw_fields);

void physim_discgolf_throw_init(throw_def *toss, size_t size)
{
    schema_init(&phy_disc_throw_schema, toss, size);
}

physim_status physim_discgolf_throw_preset(throw_def *toss, size_t size, uint32_t preset,
                                           physim_error *error)
{
    enum {
        BACKHAND = PHYSIM_DISCGOLF_STYLE_BACKHAND,
        FOREHAND = PHYSIM_DISCGOLF_STYLE_FOREHAND
    };
    static const struct {
        uint32_t style;
        double height, speed, spin, launch, nose, hyzer;
    } presets[] = {
        [PHYSIM_DISCGOLF_THROW_BACKHAND] = {BACKHAND, 1.4, 24, 125, 0.11, 0, 0.1},
        [PHYSIM_DISCGOLF_THROW_FOREHAND] = {FOREHAND, 1.1, 23, 95, 0.12, 0, 0.1},
        [PHYSIM_DISCGOLF_THROW_TOMAHAWK] = {FOREHAND, 2.1, 25, 75, 0.55, 0, -1.45},
        [PHYSIM_DISCGOLF_THROW_THUMBER] = {BACKHAND, 2.1, 25, 70, 0.55, 0, -1.65},
        [PHYSIM_DISCGOLF_THROW_ROLLER] = {BACKHAND, 1.6, 25, 130, 0.12, 0, -0.95},
        /* A putt rises with its plate level, so that a wind along its line finds little to lift. */
        [PHYSIM_DISCGOLF_THROW_PUTT] = {BACKHAND, 1.3, 10.6, 60, 0.27, -0.26, 0},
        [PHYSIM_DISCGOLF_THROW_PUSH_PUTT] = {BACKHAND, 1.2, 9.5, 35, 0.45, -0.44, 0},
    };
    TRY(check_output(toss, size, "throw", error));
    TRY(check_count(preset, 0, COUNT_OF(presets) - 1, "preset", error));
    throw_def full;
    physim_discgolf_throw_init(&full, sizeof full);
    full.style = presets[preset].style;
    full.position.z = presets[preset].height;
    full.speed = presets[preset].speed;
    full.spin = presets[preset].spin;
    full.launch = presets[preset].launch;
    full.nose = presets[preset].nose;
    full.hyzer = presets[preset].hyzer;
    output_write(toss, size, &full, sizeof full);
    return PHYSIM_OK;
}

static physim_status check_outside_solids(const physim_discgolf_course *course, vec3 position,
                                          physim_error *error)
{
    size_t cursor = 0;
    const obstacle *thing;
    while ((thing = phy_disc_next_nearby(course, position, 0.0, &cursor))) {
        bool is_solid = thing->kind == PHYSIM_DISCGOLF_OBSTACLE_TRUNK ||
                        thing->kind == PHYSIM_DISCGOLF_OBSTACLE_BOX;
        if (is_solid && phy_disc_obstacle_distance(thing, position) < 0.0)
            return FAIL(error, PHYSIM_INVALID, "throw.position",
                        "is (%g, %g, %g) m; it must not be inside obstacle %u", position.x,
                        position.y, position.z, (unsigned)(thing - course->obstacles));
    }
    return PHYSIM_OK;
}

/* The checks that involve a zero with its own meaning, the disc or the course. */
static physim_status check_setting(const physim_discgolf_disc *disc,
                                   const physim_discgolf_course *course, const throw_def *toss,
                                   physim_error *error)
{
    double mass = toss->mass > 0.0 ? toss->mass : disc->def.mass;
    TRY(check_range(mass, LIGHTEST_DISC, HEAVIEST_DISC, "throw.mass", "kg", error));
    if (toss->spin_inertia > 0.0)
        TRY(check_spin_inertia(toss->spin_inertia, mass, disc->def.diameter, "throw.spin_inertia",
                               error));
    if (toss->roughness > 0.0)
        TRY(check_range(toss->roughness, 1e-4, 2, "throw.roughness", "m", error));
    if (course->obstacle_count > 0)
        TRY(check_outside_solids(course, toss->position, error));
    if (course->def.ground == PHYSIM_DISCGOLF_GROUND_NONE)
        return PHYSIM_OK;
    double ground = ground_height_below(course, toss->position);
    if (toss->position.z < ground)
        return FAIL(error, PHYSIM_INVALID, "throw.position.z",
                    "is %g m; it must be above the ground, which is at %g m there",
                    toss->position.z, ground);
    return PHYSIM_OK;
}

const throw_def *phy_disc_throw_view(const physim_discgolf_disc *disc,
                                     const physim_discgolf_course *course, const throw_def *given,
                                     size_t room, throw_def *spare, physim_error *error)
{
    const throw_def *toss = schema_view(&phy_disc_throw_schema, given, room, spare, error);
    return toss && check_setting(disc, course, toss, error) == PHYSIM_OK ? toss : NULL;
}

/* Three directions at right angles. `outward` is the side that the disc fades to. */
typedef struct bearings {
    vec3 ahead, outward, up;
} bearings;

/* 1 for a throw that fades left, as a right-handed backhand does, and -1 for one that does not. */
static double fade_side(const throw_def *toss)
{
    return 1.0 - 2.0 * (toss->hand != toss->style);
}

static bearings bearings_of(vec2 heading, sin_cos launch, double side)
{
    return (bearings){.ahead = vec3_from_xy(vec2_scale(launch.cos, heading), launch.sin),
                      .outward = vec3_from_xy(vec2_scale(side, vec2_left(heading)), 0.0),
                      .up = vec3_from_xy(vec2_scale(-launch.sin, heading), launch.cos)};
}

/* Turns `up` by an angle toward another of the bearings, which turns with it. */
static void lean(vec3 *up, vec3 *toward, sin_cos angle)
{
    vec3 was_up = *up;
    *up = vec3_add_scaled(vec3_scale(angle.cos, was_up), angle.sin, *toward);
    *toward = vec3_add_scaled(vec3_scale(angle.cos, *toward), -angle.sin, was_up);
}

static bearings tilted(bearings frame, sin_cos hyzer, sin_cos nose)
{
    lean(&frame.up, &frame.outward, hyzer);
    lean(&frame.up, &frame.ahead, (sin_cos){-nose.sin, nose.cos});
    return frame;
}

/* A throw's angles are converted in one loop, which takes them in pairs and has no branches. */
enum {
    HEADING,
    LAUNCH,
    HYZER,
    NOSE,
    ANGLE_COUNT
};

void phy_disc_release(const throw_def *toss, body *disc, vec2 *left)
{
    const double angles[ANGLE_COUNT] = {toss->heading, toss->launch, toss->hyzer, toss->nose};
    sin_cos turns[ANGLE_COUNT];
    VECTORISE
    for (int i = 0; i < ANGLE_COUNT; i++)
        turns[i] = math_sincos(angles[i]);
    vec2 heading = {turns[HEADING].cos, turns[HEADING].sin};
    bearings path = bearings_of(heading, turns[LAUNCH], fade_side(toss));
    bearings plate = tilted(path, turns[HYZER], turns[NOSE]);
    disc->position = toss->position;
    disc->velocity = vec3_scale(toss->speed, path.ahead);
    disc->axis = plate.up;
    disc->momentum = vec3_scale(-fade_side(toss) * toss->spin, plate.up);
    if (toss->wobble > 0.0) {
        sin_cos phase = math_sincos(toss->wobble_phase);
        vec3 aside = vec3_add_scaled(vec3_scale(phase.sin, plate.outward), -phase.cos, plate.ahead);
        lean(&disc->axis, &aside, math_sincos(toss->wobble));
    }
    *left = vec2_left(heading);
}

/* A vector over its length, or forward if it has none. */
static vec2 direction_or_forward(vec2 a, double length)
{
    return length > 1e-100 ? vec2_scale(1.0 / length, a) : (vec2){1.0, 0.0};
}

/* Sets the angles of a velocity, and of the axis `mean` about which the disc's `axis` wobbles. */
ALWAYS_INLINE void set_angles(throw_def *toss, vec3 velocity, vec3 mean, vec3 axis)
{
    double level = vec2_length(vec3_xy(velocity));
    vec2 heading = direction_or_forward(vec3_xy(velocity), level);
    vec2 launch = direction_or_forward((vec2){level, velocity.z}, toss->speed);
    bearings path = bearings_of(heading, (sin_cos){launch.y, launch.x}, fade_side(toss));
    vec2 across = {vec3_dot(mean, path.up), vec3_dot(mean, path.outward)};
    const vec2 sides[ANGLE_COUNT] = {
        heading, launch, across, {vec2_length(across), -vec3_dot(mean, path.ahead)}};
    double angles[ANGLE_COUNT];
    VECTORISE
    for (int i = 0; i < ANGLE_COUNT; i++)
        angles[i] = math_atan2(sides[i].y, sides[i].x);
    toss->heading = angles[HEADING];
    toss->launch = angles[LAUNCH];
    toss->hyzer = angles[HYZER];
    toss->nose = angles[NOSE];
    toss->wobble = 0.0;
    toss->wobble_phase = 0.0;
    if (vec3_length_squared(vec3_cross(mean, axis)) < 1e-24)
        return;
    bearings plate = tilted(path, math_sincos(toss->hyzer), math_sincos(toss->nose));
    vec2 aside = {-vec3_dot(axis, plate.ahead), vec3_dot(axis, plate.outward)};
    toss->wobble = math_atan2(vec2_length(aside), fabs(vec3_dot(axis, plate.up)));
    toss->wobble_phase = vec2_angle(aside);
}

physim_status physim_discgolf_throw_set_motion(throw_def *toss, const vec3 *velocity,
                                               const vec3 *axis, const vec3 *spin,
                                               physim_error *error)
{
    throw_def spare;
    vec3 top;
    if (!schema_view(&phy_disc_throw_schema, toss, STRUCT_MAX_SIZE, &spare, error))
        return PHYSIM_INVALID;
    TRY(check_present(velocity, "velocity", error));
    TRY(check_present(axis, "axis", error));
    TRY(check_present(spin, "spin", error));
    TRY(read_direction(*axis, &top, "axis", error));
    double axial_spin = vec3_dot(*spin, top);
    vec3 momentum = vec3_scale(0.5, vec3_add_scaled(*spin, axial_spin, top));
    double speed = vec3_length(*velocity);
    double rate = vec3_length(momentum);
    TRY(check_range(speed, 0, FASTEST_THROW, "velocity", "m/s", error));
    TRY(check_range(rate, 0, FASTEST_SPIN, "spin", "rad/s", error));

    /* Every size of the struct has the fields that this sets. */
    toss->speed = speed;
    toss->spin = rate;
    toss->style = toss->hand ^ (axial_spin > 0.0);
    set_angles(toss, *velocity, rate > 1e-9 ? vec3_scale(-fade_side(toss) / rate, momentum) : top,
               top);
    return PHYSIM_OK;
}
