/* The constants of a table that are being fitted, and the tables that they make. */
#include "billiards/fit/calibration.h"

/* A scale is a change that moves a shot's end by some centimetres. */
#define KIND(bit, member, scale)                                                                   \
    {                                                                                              \
        PHYSIM_BILLIARDS_CONSTANT_##bit, offsetof(physim_billiards_table_def, member), scale, 0, 0 \
    }

static const free_field kinds[MAX_CONSTANTS] = {
    KIND(SLIDING_FRICTION, sliding_friction, 0.02),
    KIND(ROLLING_FRICTION, rolling_friction, 0.0005),
    KIND(SPIN_DECELERATION, spin_deceleration, 1.0),
    KIND(BALL_RESTITUTION, ball_restitution, 0.02),
    KIND(BALL_FRICTION, ball_friction_floor, 0.01),
    KIND(BALL_FRICTION, ball_friction_rise, 0.03),
    KIND(BALL_FRICTION, ball_friction_decay, 0.3),
    KIND(NOSE_HEIGHT, nose_height, 0.001),
    KIND(CUSHION_FRICTION, cushion_friction, 0.02),
    KIND(CUSHION_RESTITUTION, cushion_restitution, 0.02),
    KIND(CUSHION_SLOPE, cushion_slope, 0.02),
    KIND(CUSHION_SHEAR, cushion_shear_restitution, 0.05),
    KIND(CUSHION_TWIST, cushion_twist_friction, 0.05),
};

/* For a table whose walls are its own. */
static void set_constant(physim_billiards_table *table, size_t offset, double value)
{
    *field_at(&table->def, offset) = value;
    for (size_t i = 0; i < table->wall_count; i++)
        table->walls[i].height = table->def.nose_height;
}

static void borrow_shape(physim_billiards_table *copy, const physim_billiards_table *table,
                         wall *walls)
{
    *copy = *table;
    copy->walls = memcpy(walls, table->walls, table->wall_count * sizeof *walls);
}

physim_status phy_constants_open(constant_set *set, const physim_billiards_table *table,
                                 uint32_t chosen, physim_error *error)
{
    set->table = *table;
    set->space = (search_space){0};
    space_choose(&set->space, &phy_table_schema, kinds, MAX_CONSTANTS, chosen);
    search_variable *nose =
        space_find(&set->space, offsetof(physim_billiards_table_def, nose_height));
    if (nose)
        *nose = (search_variable){table->def.ball_radius, HIGHEST_NOSE * table->def.ball_radius,
                                  nose->scale};
    set->wall_bytes = (MAX_CONSTANTS + 1) * table->wall_count * sizeof(wall);
    wall *walls = phy_allocate(&table->allocator, set->wall_bytes, error);
    set->table.walls = walls;
    if (!walls)
        return PHYSIM_OUT_OF_MEMORY;
    borrow_shape(&set->table, table, walls);
    for (size_t i = 0; i < set->space.dimension; i++)
        borrow_shape(&set->probes[i], table, walls + (i + 1) * table->wall_count);
    phy_constants_move(set, (double[MAX_CONSTANTS]){0});
    return PHYSIM_OK;
}

void phy_constants_move(constant_set *set, double *step)
{
    for (size_t i = 0; i < set->space.dimension; i++) {
        search_variable range = set->space.variables[i];
        double from = field_value(&set->table.def, set->space.offsets[i]);
        double to = lane_clamp(from + step[i] * range.scale, range.low, range.high);
        set_constant(&set->table, set->space.offsets[i], to);
        step[i] = (to - from) / range.scale;
    }
    for (size_t i = 0; i < set->space.dimension; i++) {
        search_variable range = set->space.variables[i];
        double value = field_value(&set->table.def, set->space.offsets[i]);
        bool has_room = value + FIT_DIFFERENCE * range.scale <= range.high;
        set->nudges[i] = has_room ? FIT_DIFFERENCE : -FIT_DIFFERENCE;
        set->probes[i].def = set->table.def;
        set_constant(&set->probes[i], set->space.offsets[i], value + set->nudges[i] * range.scale);
    }
}
