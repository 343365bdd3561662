#include "launcher/rig/rig.h"

#include "core/abi/memory.h"
#include "core/maths/vec.h"
#include "launcher/rig/fields.h"

const schema phy_launcher_rig_schema = SCHEMA("rig", physim_launcher_rig_def, rig_fields);

void physim_launcher_rig_def_init(physim_launcher_rig_def *def, size_t size)
{
    schema_init(&phy_launcher_rig_schema, def, size);
}

ALWAYS_INLINE double arm_mass_of(const physim_launcher_rig_def *def)
{
    return def->arm_mass > 0.0 ? def->arm_mass : rod_mass_of(def);
}

ALWAYS_INLINE void derive_empty_arm(physim_launcher_rig *rig, const physim_launcher_rig_def *def)
{
    bool measured = def->arm_inertia > 0.0;
    double centre = measured ? def->arm_centre : 0.5 * def->rod_length - def->overhang;
    double gyration_squared = 0.25 * (square(def->rod_radius) + square(def->rod_bore)) +
                              square(def->rod_length) * (1.0 / 12.0) + square(centre);
    rig->arm_mass = arm_mass_of(def);
    rig->arm_inertia = measured ? def->arm_inertia : rig->arm_mass * gyration_squared;

    double rotors = def->drive == PHYSIM_LAUNCHER_DRIVE_MOTOR
                        ? def->motor_count * square(def->gear_ratio) * def->rotor_inertia
                        : 0.0;
    rig->empty = (arm_body){
        .inertia = rig->arm_inertia + rotors,
        .weight_along = def->gravity * rig->arm_mass * centre,
        .drag = rod_drag_of(def, def->rod_length - def->overhang) + rod_drag_of(def, def->overhang),
    };
}

ALWAYS_INLINE void derive_loaded_arm(physim_launcher_rig *rig, const physim_launcher_rig_def *def)
{
    double area = PI * square(def->ball_radius);
    double mass = def->ball_mass > 0.0 ? def->ball_mass
                                       : def->ball_density * (4.0 / 3.0) * area * def->ball_radius;
    double reach_squared = square(def->ball_along) + square(def->ball_ahead);
    double air = 0.5 * def->air_density * area;
    rig->ball_mass = mass;
    rig->ball_reach = sqrt(reach_squared);
    rig->air_factor = air / mass;
    rig->loaded = (arm_body){
        .inertia = rig->empty.inertia +
                   mass * (def->ball_inertia * square(def->ball_radius) + reach_squared),
        .weight_along = rig->empty.weight_along + def->gravity * mass * def->ball_along,
        .weight_ahead = def->gravity * mass * def->ball_ahead,
        .drag = rig->empty.drag + air * def->ball_drag * reach_squared * rig->ball_reach,
    };
}

ALWAYS_INLINE void derive(physim_launcher_rig *rig, const physim_launcher_rig_def *def)
{
    derive_empty_arm(rig, def);
    derive_loaded_arm(rig, def);
    double longer_end = lane_max(def->rod_length - def->overhang, def->overhang);
    rig->clears_floor = def->pivot_height >= rig->ball_reach + def->ball_radius &&
                        def->pivot_height >= longer_end + def->rod_radius;
    rig->suits_series_swing = def->drive == PHYSIM_LAUNCHER_DRIVE_IDEAL &&
                              def->bearing_damping <= 0.0 && rig->clears_floor;
    rig->suits_hodograph = def->drag_model == PHYSIM_LAUNCHER_DRAG_CONSTANT &&
                           def->ball_lift + def->ball_spin_decay <= 0.0 && def->gravity >= 1e-3;
}

void phy_launcher_rig_define(physim_launcher_rig *restrict rig,
                             const physim_launcher_rig_def *restrict def)
{
    derive(rig, def);
    rig->def = *def;
}

ALWAYS_INLINE physim_status check_below(double value, double limit, const char *field,
                                        const char *limit_name, physim_error *error)
{
    if (value < limit)
        return PHYSIM_OK;
    return FAIL(error, PHYSIM_INVALID, field, "is %g; it must be below %s, %g", value, limit_name,
                limit);
}

/* For a field in which zero means "work it out". */
ALWAYS_INLINE physim_status check_zero_or_from(double value, double least, const char *field,
                                               const char *unit, physim_error *error)
{
    if (value >= least || value <= 0.0)
        return PHYSIM_OK;
    return FAIL(error, PHYSIM_INVALID, field, "is %g %s; it must be 0 or at least %g", value, unit,
                least);
}

ALWAYS_INLINE physim_status check_geometry(const physim_launcher_rig_def *def, physim_error *error)
{
    /* The slack forgives a figure that was rounded, such as a ball that just touches the tip. */
    const double slack = 1e-6;
    TRY(check_below(def->rod_bore, def->rod_radius, "rig.rod_bore", "the rod's radius", error));
    TRY(check_below(def->overhang, def->rod_length, "rig.overhang", "the rod's length", error));
    TRY(check_below(def->ball_along, def->rod_length - def->overhang + def->ball_radius + slack,
                    "rig.ball_along", "the rod's tip plus the ball's radius", error));
    TRY(check_below(def->free_current, def->stall_current, "rig.free_current", "the stall current",
                    error));
    TRY(check_zero_or_from(def->ball_mass, 1e-9, "rig.ball_mass", "kg", error));
    TRY(check_zero_or_from(def->arm_mass, 1e-9, "rig.arm_mass", "kg", error));
    if (def->arm_inertia <= 0.0)
        return PHYSIM_OK;
    double point_mass_inertia = arm_mass_of(def) * square(def->arm_centre) * (1.0 - slack);
    return check_zero_or_from(def->arm_inertia, lane_max(point_mass_inertia, 1e-15),
                              "rig.arm_inertia", "kg m^2", error);
}

static physim_status check_curve_point(const physim_launcher_curve_point *curve, size_t index,
                                       physim_error *error)
{
    TRY(check_range(curve[index].at, -1e6, 1e6, "curve.at", "", error));
    if (index > 0 && curve[index].at < curve[index - 1].at + 1e-6)
        return FAIL(error, PHYSIM_INVALID, "curve.at",
                    "is %g; it must be at least 1e-6 above the point before, %g", curve[index].at,
                    curve[index - 1].at);
    return check_range(curve[index].torque, -1e9, 1e9, "curve.torque", "N m", error);
}

static physim_status check_curve(uint32_t drive, const physim_launcher_curve_point *curve,
                                 size_t count, physim_error *error)
{
    if (drive != PHYSIM_LAUNCHER_DRIVE_SPEED_CURVE && drive != PHYSIM_LAUNCHER_DRIVE_ANGLE_CURVE)
        return count == 0 ? PHYSIM_OK
                          : FAIL(error, PHYSIM_INVALID, "rig.drive",
                                 "is %u; to use a curve it must be a curve drive", (unsigned)drive);
    TRY(check_count(count, 1, PHYSIM_LAUNCHER_MAX_CURVE_POINTS, "curve_count", error));
    TRY(check_present(curve, "curve", error));
    for (size_t i = 0; i < count; i++)
        TRY_AT(i, error, check_curve_point(curve, i, error));
    return PHYSIM_OK;
}

physim_status phy_launcher_rig_read(physim_launcher_rig *rig, const void *given, size_t room,
                                    size_t lanes, physim_error *error)
{
    const physim_launcher_rig_def *def = given;
    if (struct_size(given) != sizeof *def || room < sizeof *def ||
        !LANE_PICK(phy_launcher_copy_def, lanes)(&rig->def, def)) {
        TRY(phy_schema_read(&phy_launcher_rig_schema, given, room, &rig->def, error));
        def = &rig->def;
    }
    TRY(check_geometry(def, error));
    TRY(check_curve(def->drive, NULL, 0, error));
    rig->curve = NULL;
    rig->curve_count = 0;
    derive(rig, def);
    return PHYSIM_OK;
}

/* The curve follows the rig in one block. */
static size_t rig_bytes(size_t curve_count)
{
    return sizeof(physim_launcher_rig) + curve_count * sizeof(physim_launcher_curve_point);
}

physim_status physim_launcher_rig_create(physim_launcher_rig **rig,
                                         const physim_launcher_rig_def *def,
                                         const physim_launcher_curve_point *curve,
                                         size_t curve_count, const physim_allocator *allocator,
                                         physim_error *error)
{
    TRY(check_present(rig, "rig", error));
    physim_launcher_rig_def spare;
    def = schema_view(&phy_launcher_rig_schema, def, STRUCT_MAX_SIZE, &spare, error);
    if (!def)
        return PHYSIM_INVALID;
    TRY(check_geometry(def, error));
    TRY(check_curve(def->drive, curve, curve_count, error));
    physim_allocator chosen;
    TRY(phy_allocator_read(allocator, &chosen, error));

    physim_launcher_rig *made = phy_allocate(&chosen, rig_bytes(curve_count), error);
    if (!made)
        return PHYSIM_OUT_OF_MEMORY;
    made->allocator = chosen;
    made->curve_count = curve_count;
    made->curve = curve_count > 0 ? memcpy(made + 1, curve, curve_count * sizeof *curve) : NULL;
    phy_launcher_rig_define(made, def);
    *rig = made;
    return PHYSIM_OK;
}

void physim_launcher_rig_destroy(physim_launcher_rig *rig)
{
    if (rig)
        memory_release(&rig->allocator, rig, rig_bytes(rig->curve_count));
}

physim_status physim_launcher_rig_get_def(const physim_launcher_rig *rig,
                                          physim_launcher_rig_def *def, size_t size,
                                          physim_error *error)
{
    TRY(check_present(rig, "rig", error));
    TRY(check_output(def, size, "def", error));
    output_write(def, size, &rig->def, sizeof rig->def);
    return PHYSIM_OK;
}

physim_status physim_launcher_rig_get_curve(const physim_launcher_rig *rig,
                                            physim_launcher_curve_point *curve, size_t capacity,
                                            size_t *count, physim_error *error)
{
    TRY(check_present(rig, "rig", error));
    TRY(check_array(curve, sizeof *curve, capacity, "curve", error));
    if (count)
        *count = rig->curve_count;
    for (size_t i = 0; i < capacity && i < rig->curve_count; i++)
        curve[i] = rig->curve[i];
    return PHYSIM_OK;
}

physim_status physim_launcher_rig_get_properties(const physim_launcher_rig *rig,
                                                 physim_launcher_rig_properties *properties,
                                                 size_t size, physim_error *error)
{
    TRY(check_present(rig, "rig", error));
    TRY(check_output(properties, size, "properties", error));
    physim_launcher_rig_properties found = {
        .arm_mass = rig->arm_mass,
        .ball_mass = rig->ball_mass,
        .ball_reach = rig->ball_reach,
        .arm_inertia = rig->arm_inertia,
        .inertia = rig->loaded.inertia,
        .hold_torque = vec2_length((vec2){rig->loaded.weight_along, rig->loaded.weight_ahead}),
        .swing_drag = rig->loaded.drag,
    };
    output_write(properties, size, &found, sizeof found);
    return PHYSIM_OK;
}

physim_status physim_launcher_rig_get_drag(const physim_launcher_rig *rig, double reynolds,
                                           double *drag, physim_error *error)
{
    TRY(check_present(rig, "rig", error));
    TRY(check_range(reynolds, 0.001, 1e12, "reynolds", "", error));
    TRY(check_present(drag, "drag", error));
    const physim_launcher_rig_def *def = &rig->def;
    *drag = def->ball_drag;
    if (def->drag_model == PHYSIM_LAUNCHER_DRAG_REYNOLDS)
        *drag *= sphere_drag(reynolds) / reynolds *
                 crisis_factor(reynolds / def->crisis_reynolds, def->crisis_drag);
    return PHYSIM_OK;
}
