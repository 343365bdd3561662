/* Named materials, motors, balls and rigs. */
#include "core/maths/elementary.h"
#include "launcher/rig/rig.h"

#define RPM (2.0 * PI / 60.0)

typedef struct rod_material {
    double density, yield, modulus;
} rod_material;

/* Typical handbook figures. A real part's can differ by tens of percent. */
static const rod_material materials[] = {
    [PHYSIM_LAUNCHER_MATERIAL_ALUMINIUM] = {2700, 276e6, 68.9e9},
    [PHYSIM_LAUNCHER_MATERIAL_STEEL] = {7870, 370e6, 205e9},
    [PHYSIM_LAUNCHER_MATERIAL_TITANIUM] = {4430, 880e6, 114e9},
    [PHYSIM_LAUNCHER_MATERIAL_CARBON_FIBRE] = {1550, 600e6, 70e9},
    [PHYSIM_LAUNCHER_MATERIAL_PINE] = {500, 60e6, 9e9},
    [PHYSIM_LAUNCHER_MATERIAL_PVC] = {1400, 45e6, 3e9},
};

typedef struct datasheet {
    double voltage, stall_torque, stall_current, free_current, free_speed, rotor_inertia;
} datasheet;

/* kg·cm, in which goBILDA states torque. */
#define KG_CM 0.0980665

/*
 * Datasheets omit the rotor. The three that are known come to 0.012 to 0.017 of the motor's mass
 * times its diameter squared, so a brushed motor's is estimated by that rule, and a brushless
 * one's, whose magnets turn outside its coils, at a little over twice as much.
 */
#define BRUSHED_ROTOR(mass, diameter) (0.0145 * (mass) * (diameter) * (diameter))
#define BRUSHLESS_ROTOR(mass, diameter) (0.0327 * (mass) * (diameter) * (diameter))
/* The FTC motors are RS-555s, and a gearbox multiplies their rotor by its ratio squared. */
#define RS_555_ROTOR(ratio) (BRUSHED_ROTOR(0.234, 0.037) * (ratio) * (ratio))

/*
 * The makers' figures: as WPILib lists them, then from goBILDA's and REV's sheets. The last three
 * are as Game Manual 0 lists them.
 */
static const datasheet motors[] = {
    [PHYSIM_LAUNCHER_MOTOR_CIM] = {12, 2.42, 133, 2.7, 5310 * RPM, 7.5e-5},
    [PHYSIM_LAUNCHER_MOTOR_MINI_CIM] = {12, 1.41, 89, 3, 5840 * RPM, BRUSHED_ROTOR(0.98, 0.0635)},
    [PHYSIM_LAUNCHER_MOTOR_BAG] = {12, 0.43, 53, 1.8, 13180 * RPM, 6e-6},
    [PHYSIM_LAUNCHER_MOTOR_775PRO] = {12, 0.71, 134, 0.7, 18730 * RPM, 1.187e-5},
    [PHYSIM_LAUNCHER_MOTOR_NEO] = {12, 2.6, 105, 1.8, 5676 * RPM, 5e-5},
    [PHYSIM_LAUNCHER_MOTOR_NEO_550] = {12, 0.97, 100, 1.4, 11000 * RPM,
                                       BRUSHLESS_ROTOR(0.14, 0.035)},
    [PHYSIM_LAUNCHER_MOTOR_NEO_VORTEX] = {12, 3.6, 211, 3.6, 6784 * RPM,
                                          BRUSHLESS_ROTOR(0.45, 0.06)},
    [PHYSIM_LAUNCHER_MOTOR_FALCON_500] = {12, 4.69, 257, 1.5, 6380 * RPM,
                                          BRUSHLESS_ROTOR(0.5, 0.06)},
    [PHYSIM_LAUNCHER_MOTOR_KRAKEN_X60] = {12, 7.09, 366, 2, 6000 * RPM,
                                          BRUSHLESS_ROTOR(0.54, 0.06)},
    [PHYSIM_LAUNCHER_MOTOR_KRAKEN_X60_FOC] = {12, 9.37, 483, 2, 5800 * RPM,
                                              BRUSHLESS_ROTOR(0.54, 0.06)},
    [PHYSIM_LAUNCHER_MOTOR_ROMI] = {4.5, 0.1765, 1.25, 0.13, 150 * RPM,
                                    BRUSHED_ROTOR(0.018, 0.02) * 120 * 120},
    [PHYSIM_LAUNCHER_MOTOR_KRAKEN_X44] = {12, 4.11, 279, 2, 7758 * RPM,
                                          BRUSHLESS_ROTOR(0.34, 0.044)},
    [PHYSIM_LAUNCHER_MOTOR_KRAKEN_X44_FOC] = {12, 5.01, 329, 2, 7368 * RPM,
                                              BRUSHLESS_ROTOR(0.34, 0.044)},
    [PHYSIM_LAUNCHER_MOTOR_MINION] = {12, 3.17, 211, 2, 7704 * RPM, BRUSHLESS_ROTOR(0.3, 0.04)},
    [PHYSIM_LAUNCHER_MOTOR_FALCON_500_FOC] = {12, 5.84, 304, 1.5, 6080 * RPM,
                                              BRUSHLESS_ROTOR(0.5, 0.06)},
    [PHYSIM_LAUNCHER_MOTOR_GOBILDA_6000] = {12, 1.47 * KG_CM, 9.2, 0.25, 6000 * RPM,
                                            RS_555_ROTOR(1)},
    [PHYSIM_LAUNCHER_MOTOR_GOBILDA_1150] = {12, 7.9 * KG_CM, 9.2, 0.25, 1150 * RPM,
                                            RS_555_ROTOR(5.2)},
    [PHYSIM_LAUNCHER_MOTOR_GOBILDA_435] = {12, 18.7 * KG_CM, 9.2, 0.25, 435 * RPM,
                                           RS_555_ROTOR(13.7)},
    [PHYSIM_LAUNCHER_MOTOR_GOBILDA_312] = {12, 24.3 * KG_CM, 9.2, 0.25, 312 * RPM,
                                           RS_555_ROTOR(19.2)},
    [PHYSIM_LAUNCHER_MOTOR_HD_HEX] = {12, 0.105, 8.5, 0.4, 6000 * RPM, RS_555_ROTOR(1)},
    [PHYSIM_LAUNCHER_MOTOR_HD_HEX_20] = {12, 2.1, 8.5, 0.4, 300 * RPM, RS_555_ROTOR(20)},
    [PHYSIM_LAUNCHER_MOTOR_HD_HEX_40] = {12, 4.2, 8.5, 0.4, 150 * RPM, RS_555_ROTOR(40)},
    [PHYSIM_LAUNCHER_MOTOR_CORE_HEX] = {12, 3.2, 4.4, 0.2, 125 * RPM,
                                        BRUSHED_ROTOR(0.08, 0.028) * 72 * 72},
    [PHYSIM_LAUNCHER_MOTOR_NEVEREST] = {12, 0.17, 9.8, 0.4, 5500 * RPM, RS_555_ROTOR(1)},
    [PHYSIM_LAUNCHER_MOTOR_TORQUENADO] = {12, 0.17, 9.8, 0.2, 5900 * RPM, RS_555_ROTOR(1)},
};

typedef struct ball_kind {
    double radius, mass, inertia;
    double drag, crisis_reynolds, crisis_drag, lift, spin_decay;
    double restitution, friction;
} ball_kind;

/*
 * Seams bring the drag crisis down to playing speeds. A tennis ball's nap removes it, and leaves a
 * drag that does not change with speed (Cross and Lindsey 2013). The soccer ball's crisis is fitted
 * to the kick in Mencke et al. 2020. Each restitution meets the middle of its sport's own test, and
 * tests/launcher/test_balls.c has those and the published lifts. The rest are typical figures. The
 * steel ball's mass comes from its density.
 */
static const ball_kind balls[] = {
    [PHYSIM_LAUNCHER_BALL_STEEL] = {0.0075, 0, 0.4, 0.47, 3.3e5, 0.25, 1, 0.04, 0.6, 0.3},
    [PHYSIM_LAUNCHER_BALL_TABLE_TENNIS] = {0.02, 0.0027, 0.65, 0.47, 3.3e5, 0.25, 1, 0.03, 0.94,
                                           0.25},
    [PHYSIM_LAUNCHER_BALL_TENNIS] = {0.033, 0.057, 0.55, 0.507, 3.3e5, 1, 1, 0.06, 0.772, 0.6},
    [PHYSIM_LAUNCHER_BALL_BASEBALL] = {0.0366, 0.145, 0.4, 0.47, 1.3e5, 0.68, 1.4, 0.04, 0.546,
                                       0.5},
    [PHYSIM_LAUNCHER_BALL_SOCCER] = {0.11, 0.43, 0.65, 0.47, 1.55e5, 0.45, 1.5, 0.1, 0.89, 0.6},
};

static void set_material(physim_launcher_rig_def *def, uint32_t index)
{
    def->rod_density = materials[index].density;
    def->rod_yield = materials[index].yield;
    def->rod_modulus = materials[index].modulus;
}

static void set_motor(physim_launcher_rig_def *def, uint32_t index)
{
    def->drive = PHYSIM_LAUNCHER_DRIVE_MOTOR;
    def->rated_voltage = motors[index].voltage;
    def->stall_torque = motors[index].stall_torque;
    def->stall_current = motors[index].stall_current;
    def->free_current = motors[index].free_current;
    def->free_speed = motors[index].free_speed;
    def->rotor_inertia = motors[index].rotor_inertia;
}

static void set_ball(physim_launcher_rig_def *def, uint32_t index)
{
    const ball_kind *chosen = &balls[index];
    def->drag_model = index == PHYSIM_LAUNCHER_BALL_TENNIS ? PHYSIM_LAUNCHER_DRAG_CONSTANT
                                                           : PHYSIM_LAUNCHER_DRAG_REYNOLDS;
    def->ball_radius = chosen->radius;
    def->ball_density = materials[PHYSIM_LAUNCHER_MATERIAL_STEEL].density;
    def->ball_mass = chosen->mass;
    def->ball_inertia = chosen->inertia;
    def->ball_drag = chosen->drag;
    def->crisis_reynolds = chosen->crisis_reynolds;
    def->crisis_drag = chosen->crisis_drag;
    def->ball_lift = chosen->lift;
    def->ball_spin_decay = chosen->spin_decay;
    def->ball_restitution = chosen->restitution;
    def->ball_friction = chosen->friction;
}

/* The benchtop rig is the default. */
static void set_rig(physim_launcher_rig_def *def, uint32_t index)
{
    if (index == PHYSIM_LAUNCHER_RIG_ROBOT) {
        set_motor(def, PHYSIM_LAUNCHER_MOTOR_NEO);
        def->gear_ratio = 20.0;
        def->efficiency = 0.9;
        def->current_limit = 60.0;
        def->battery_resistance = 0.02;
        def->pivot_height = 0.8;
        def->rod_length = 0.6;
        def->rod_radius = 0.0127;
        def->rod_bore = 0.0111;
        def->overhang = 0.05;
        def->bearing_friction = 0.05;
        set_ball(def, PHYSIM_LAUNCHER_BALL_TENNIS);
        def->ball_along = 0.52;
    } else if (index == PHYSIM_LAUNCHER_RIG_CATAPULT) {
        def->drive = PHYSIM_LAUNCHER_DRIVE_SPRING;
        def->spring_stiffness = 0.05;
        def->pivot_height = 0.35;
        set_material(def, PHYSIM_LAUNCHER_MATERIAL_PINE);
        def->rod_length = 0.35;
        def->rod_radius = 0.004;
        def->bearing_friction = 0.002;
        set_ball(def, PHYSIM_LAUNCHER_BALL_TABLE_TENNIS);
        def->ball_along = 0.3;
    }
    def->ball_ahead = def->rod_radius + def->ball_radius;
}

/* Applies a setter to the caller's definition, whatever its size. */
static physim_status edit(physim_launcher_rig_def *def,
                          void (*set)(physim_launcher_rig_def *, uint32_t), uint32_t index,
                          physim_error *error)
{
    physim_launcher_rig_def full;
    physim_launcher_rig_def_init(&full, sizeof full);
    TRY(phy_schema_widen(&phy_launcher_rig_schema, def, STRUCT_MAX_SIZE, &full, error));
    set(&full, index);
    schema_write_back(&phy_launcher_rig_schema, def, &full);
    return PHYSIM_OK;
}

physim_status physim_launcher_rig_def_preset(physim_launcher_rig_def *def, size_t size,
                                             uint32_t kind, physim_error *error)
{
    TRY(check_output(def, size, "def", error));
    TRY(check_count(kind, 0, PHYSIM_LAUNCHER_RIG_CATAPULT, "kind", error));
    physim_launcher_rig_def_init(def, size);
    return edit(def, set_rig, kind, error);
}

physim_status physim_launcher_rig_def_set_material(physim_launcher_rig_def *def, uint32_t material,
                                                   physim_error *error)
{
    TRY(check_count(material, 0, COUNT_OF(materials) - 1, "material", error));
    return edit(def, set_material, material, error);
}

physim_status physim_launcher_rig_def_set_motor(physim_launcher_rig_def *def, uint32_t motor,
                                                physim_error *error)
{
    TRY(check_count(motor, 0, COUNT_OF(motors) - 1, "motor", error));
    return edit(def, set_motor, motor, error);
}

physim_status physim_launcher_rig_def_set_ball(physim_launcher_rig_def *def, uint32_t ball,
                                               physim_error *error)
{
    TRY(check_count(ball, 0, COUNT_OF(balls) - 1, "ball", error));
    return edit(def, set_ball, ball, error);
}
