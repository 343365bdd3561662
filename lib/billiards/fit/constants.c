#include "billiards/fit/constants.h"

typedef struct constant_kind {
    uint32_t bit;
    size_t offset;
    double scale; /* a change that moves a shot's end by some centimetres */
} constant_kind;

#define KIND(bit, member, scale)                                                             \
    {                                                                                        \
        PHYSIM_BILLIARDS_CONSTANT_##bit, offsetof(physim_billiards_table_def, member), scale \
    }

static const constant_kind kinds[MAX_CONSTANTS] = {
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

static search_variable range_of(const constant_kind *kind, const physim_billiards_table_def *def)
{
    if (kind->bit == PHYSIM_BILLIARDS_CONSTANT_NOSE_HEIGHT)
        return (search_variable){def->ball_radius, HIGHEST_NOSE * def->ball_radius, kind->scale};
    const schema_field *field = schema_find(&phy_table_schema, kind->offset);
    return (search_variable){field->low, field->high, kind->scale};
}

/* For a table whose walls are its own. */
static void set_constant(physim_billiards_table *table, size_t offset, double value)
{
    *(double *)((char *)&table->def + offset) = value;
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
    set->count = 0;
    set->wall_bytes = (MAX_CONSTANTS + 1) * table->wall_count * sizeof(wall);
    wall *walls = phy_allocate(&table->allocator, set->wall_bytes, error);
    set->table.walls = walls;
    if (!walls)
        return PHYSIM_OUT_OF_MEMORY;
    borrow_shape(&set->table, table, walls);
    for (const constant_kind *kind = kinds; kind < kinds + MAX_CONSTANTS; kind++) {
        if (!(chosen & kind->bit))
            continue;
        constant *item = &set->items[set->count++];
        item->offset = kind->offset;
        item->range = range_of(kind, &table->def);
        borrow_shape(&item->probe, table, walls + set->count * table->wall_count);
    }
    phy_constants_move(set, (double[MAX_CONSTANTS]){0});
    return PHYSIM_OK;
}

void phy_constants_move(constant_set *set, double *step)
{
    for (size_t i = 0; i < set->count; i++) {
        search_variable range = set->items[i].range;
        double from = constant_value(set, i);
        double to = lane_clamp(from + step[i] * range.scale, range.low, range.high);
        set_constant(&set->table, set->items[i].offset, to);
        step[i] = (to - from) / range.scale;
    }
    for (size_t i = 0; i < set->count; i++) {
        constant *item = &set->items[i];
        double value = constant_value(set, i);
        bool has_room = value + FIT_DIFFERENCE * item->range.scale <= item->range.high;
        item->nudge = has_room ? FIT_DIFFERENCE : -FIT_DIFFERENCE;
        item->probe.def = set->table.def;
        set_constant(&item->probe, item->offset, value + item->nudge * item->range.scale);
    }
}
