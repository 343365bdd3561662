/* Every standard dimension and material constant. The defaults are the nine-foot pool table. */
#include "billiards/table/table.h"

#define INCH 0.0254
#define DEF_FIELD(...) REAL_FIELD(physim_billiards_table_def, __VA_ARGS__)

/* From tests/validate/billiards/pool_calibration.c, as are the other pool constants here. */
#define POOL_RESTITUTION 0.753
#define POOL_FRICTION 0.262
#define POOL_SHEAR 0.44
#define WORN_FLOOR 0.028
#define WORN_RISE 0.115
#define WORN_DECAY 0.51

static const schema_field def_fields[] = {
    RESERVED_FIELD(physim_billiards_table_def),
    DEF_FIELD(length, "m", 0.2, 100, 2.54),
    DEF_FIELD(width, "m", 0.2, 100, 1.27),
    DEF_FIELD(corner_mouth, "m", 0, 1, 0.117),
    DEF_FIELD(corner_angle, "rad", 2, 2.6, 142 * DEGREE),
    DEF_FIELD(corner_shelf, "m", 0, 0.2, 0.04),
    DEF_FIELD(corner_rounding, "m", 0, 0.5, 0),
    DEF_FIELD(side_mouth, "m", 0, 1, 0.13),
    DEF_FIELD(side_angle, "rad", 1.3, 2.2, 104 * DEGREE),
    DEF_FIELD(side_shelf, "m", 0, 0.2, 0.005),
    DEF_FIELD(side_rounding, "m", 0, 0.5, 0),
    DEF_FIELD(ball_radius, "m", 0.005, 0.2, 0.028575),
    DEF_FIELD(ball_mass, "kg", 0.01, 10, 0.17),
    DEF_FIELD(ball_restitution, "", 0, 1, 0.958),
    DEF_FIELD(ball_contact_time, "s", 1e-5, 1e-3, 0.00025),
    DEF_FIELD(ball_friction_floor, "", 0, 0.5, WORN_FLOOR),
    DEF_FIELD(ball_friction_rise, "", 0, 0.5, WORN_RISE),
    DEF_FIELD(ball_friction_decay, "s/m", 0, 100, WORN_DECAY),
    DEF_FIELD(sliding_friction, "", 0.01, 0.5, 0.2),
    DEF_FIELD(rolling_friction, "", 0.0001, 0.1, 0.01),
    DEF_FIELD(spin_deceleration, "rad/s^2", 0.1, 1000, 10),
    DEF_FIELD(slate_restitution, "", 0, 0.9, 0.5),
    DEF_FIELD(nose_height, "m", 0.005, 0.3, 0.03629),
    DEF_FIELD(cushion_friction, "", 0, 1, POOL_FRICTION),
    DEF_FIELD(cushion_restitution, "", 0.05, 1, POOL_RESTITUTION),
    /* The carom table's, from the speed at which snooker cushions begin to return less. */
    DEF_FIELD(cushion_slope, "s/m", 0, 10, 0.022),
    DEF_FIELD(cushion_knee, "m/s", 0, 100, 2.5),
    DEF_FIELD(cushion_shear_restitution, "", 0, 0.5, POOL_SHEAR),
    DEF_FIELD(cushion_twist_friction, "", 0, 1, 0),
    DEF_FIELD(gravity, "m/s^2", 0.1, 100, 9.81),
};
const schema phy_table_schema = SCHEMA("table", physim_billiards_table_def, def_fields);

static void set_cushions(physim_billiards_table_def *def, uint32_t cushions)
{
    static const rubber rubbers[] = {
        [PHYSIM_BILLIARDS_CUSHIONS_STANDARD] = {POOL_RESTITUTION, POOL_FRICTION, POOL_SHEAR},
        [PHYSIM_BILLIARDS_CUSHIONS_SHORT] = {0.867, 0.227, 0.5},
        /* Not fitted: about as far to the long side as the short cushions are to the other. */
        [PHYSIM_BILLIARDS_CUSHIONS_LONG] = {0.72, 0.24, 0.33},
    };
    def->cushion_restitution = rubbers[cushions].restitution;
    def->cushion_friction = rubbers[cushions].friction;
    def->cushion_shear_restitution = rubbers[cushions].shear_restitution;
}

static void set_ball_condition(physim_billiards_table_def *def, uint32_t condition)
{
    static const struct {
        double floor, rise, decay;
    } frictions[] = {
        [PHYSIM_BILLIARDS_BALL_CONDITION_WORN] = {WORN_FLOOR, WORN_RISE, WORN_DECAY},
        /* Alciatore, TP A.14. */
        [PHYSIM_BILLIARDS_BALL_CONDITION_CLEAN] = {0.009951, 0.108, 1.088},
        /* Not measured: enough that the surfaces grip on most cuts. */
        [PHYSIM_BILLIARDS_BALL_CONDITION_CHALKED] = {2.5 * WORN_FLOOR, 2.5 * WORN_RISE, WORN_DECAY},
    };
    def->ball_friction_floor = frictions[condition].floor;
    def->ball_friction_rise = frictions[condition].rise;
    def->ball_friction_decay = frictions[condition].decay;
}

static void make_snooker(physim_billiards_table_def *def)
{
    def->length = 3.569;
    def->width = 1.778;
    def->corner_mouth = 0.086;
    def->corner_angle = 135 * DEGREE;
    def->corner_shelf = 0.02;
    def->corner_rounding = 0.1;
    def->side_mouth = 0.105;
    def->side_angle = 95 * DEGREE;
    def->side_shelf = 0.025;
    def->side_rounding = 0.045;
    /* Mathavan, Jackson and Parkin 2010. */
    def->ball_radius = 0.02625;
    def->ball_mass = 0.1406;
    def->nose_height = 0.03675;
    def->sliding_friction = 0.212;
    def->cushion_friction = 0.14;
    /* Fitted to the rebounds that they measured. */
    def->cushion_restitution = 0.995;
    def->cushion_slope = 0.115;
    def->cushion_knee = 1.95;
    /* Rounded from the carom table's, since no oblique snooker rebound was measured. */
    def->cushion_shear_restitution = 0.19;
    def->cushion_twist_friction = 0.13;
    /* Mathavan, Jackson and Parkin 2009: 0.125 m/s^2. */
    def->rolling_friction = 0.01274;
    def->ball_restitution = 0.95;
    set_ball_condition(def, PHYSIM_BILLIARDS_BALL_CONDITION_CLEAN);
}

static void make_carom(physim_billiards_table_def *def)
{
    def->length = 2.84;
    def->width = 1.42;
    def->corner_mouth = 0;
    def->side_mouth = 0;
    def->ball_radius = 0.03075;
    def->ball_mass = 0.21;
    /* Fitted to 122 shots of a match by examples/c/billiards/calibrate.c. */
    def->sliding_friction = 0.1827;
    def->rolling_friction = 0.004345;
    def->spin_deceleration = 2.979;
    def->ball_restitution = 0.9541;
    def->ball_friction_floor = 0.004;
    def->ball_friction_rise = 0.1516;
    def->ball_friction_decay = 0.196;
    def->nose_height = 0.0359;
    def->cushion_friction = 0.1939;
    def->cushion_restitution = 0.9042;
    def->cushion_slope = 0.0243;
    def->cushion_knee = 0;
    def->cushion_shear_restitution = 0.1902;
    def->cushion_twist_friction = 0.1329;
}

static void make_pool(physim_billiards_table_def *def, double length)
{
    def->length = length;
    def->width = 0.5 * length;
}

void physim_billiards_table_def_init(physim_billiards_table_def *def, size_t size)
{
    phy_schema_init(&phy_table_schema, def, size);
}

physim_status physim_billiards_table_def_preset(physim_billiards_table_def *def, size_t size,
                                                uint32_t preset, physim_error *error)
{
    TRY(check_output(def, size, "table", error));
    TRY(check_count(preset, 0, PHYSIM_BILLIARDS_TABLE_POOL_8FT_PRO, "preset", error));

    physim_billiards_table_def full;
    physim_billiards_table_def_init(&full, sizeof full);
    if (preset == PHYSIM_BILLIARDS_TABLE_POOL_8FT)
        make_pool(&full, 88 * INCH);
    else if (preset == PHYSIM_BILLIARDS_TABLE_POOL_8FT_PRO)
        make_pool(&full, 92 * INCH);
    else if (preset == PHYSIM_BILLIARDS_TABLE_POOL_7FT)
        make_pool(&full, 78 * INCH);
    else if (preset == PHYSIM_BILLIARDS_TABLE_SNOOKER)
        make_snooker(&full);
    else if (preset == PHYSIM_BILLIARDS_TABLE_CAROM)
        make_carom(&full);
    output_write(def, size, &full, sizeof full);
    return PHYSIM_OK;
}

static physim_status edit_def(physim_billiards_table_def *def,
                              void (*edit)(physim_billiards_table_def *, uint32_t), uint32_t choice,
                              physim_error *error)
{
    physim_billiards_table_def full;
    physim_billiards_table_def_init(&full, sizeof full);
    TRY(phy_schema_widen(&phy_table_schema, def, STRUCT_MAX_SIZE, &full, error));
    edit(&full, choice);
    schema_write_back(&phy_table_schema, def, &full);
    return PHYSIM_OK;
}

physim_status physim_billiards_table_def_set_cushions(physim_billiards_table_def *def,
                                                      uint32_t cushions, physim_error *error)
{
    TRY(check_count(cushions, 0, PHYSIM_BILLIARDS_CUSHIONS_LONG, "cushions", error));
    return edit_def(def, set_cushions, cushions, error);
}

physim_status physim_billiards_table_def_set_ball_condition(physim_billiards_table_def *def,
                                                            uint32_t condition, physim_error *error)
{
    TRY(check_count(condition, 0, PHYSIM_BILLIARDS_BALL_CONDITION_CHALKED, "condition", error));
    return edit_def(def, set_ball_condition, condition, error);
}

physim_status phy_table_def_read(const physim_billiards_table_def *given,
                                 physim_billiards_table_def *def, physim_error *error)
{
    TRY(phy_schema_read(&phy_table_schema, given, STRUCT_MAX_SIZE, def, error));
    return check_range(def->nose_height, def->ball_radius, HIGHEST_NOSE * def->ball_radius,
                       "table.nose_height", "m", error);
}
