#include "discgolf/disc/disc.h"

#include "core/abi/memory.h"
#include "core/maths/elementary.h"

typedef physim_discgolf_disc_def disc_def;

/* No disc made from numbers has less drag than this at any angle. */
#define LEAST_DRAG 0.03

static const schema_field def_fields[] = {
    RESERVED_FIELD(disc_def),
    REAL_FIELD(disc_def, speed, "", 1, 15, 7),
    REAL_FIELD(disc_def, glide, "", 0, 7, 5),
    REAL_FIELD(disc_def, turn, "", -6, 2, -1),
    REAL_FIELD(disc_def, fade, "", 0, 6, 2),
    REAL_FIELD(disc_def, wear, "", 0, 1, 0),
    REAL_FIELD(disc_def, mass, "kg", LIGHTEST_DISC, HEAVIEST_DISC, 0.175),
    REAL_FIELD(disc_def, diameter, "m", 0, 0.5, 0),
    REAL_FIELD(disc_def, height, "m", 0, 0.125, 0),
    REAL_FIELD(disc_def, spin_inertia, "kg m^2", 0, 0.125, 0),
    REAL_FIELD(disc_def, spin_damping, "", 0, 1, 0.004),
    REAL_FIELD(disc_def, wobble_damping, "", 0, 5, 0.15),
    REAL_FIELD(disc_def, lift_offset, "", -0.5, 0.5, 0),
    REAL_FIELD(disc_def, lift_scale, "", 0.2, 5, 1),
    REAL_FIELD(disc_def, drag_offset, "", -LEAST_DRAG, 0.5, 0),
    REAL_FIELD(disc_def, drag_scale, "", 0.2, 5, 1),
    REAL_FIELD(disc_def, moment_offset, "", -0.1, 0.1, 0),
    REAL_FIELD(disc_def, moment_scale, "", 0.2, 5, 1),
};
const schema phy_disc_def_schema = GROWN_SCHEMA("disc", disc_def, def_fields, lift_offset);

void physim_discgolf_disc_def_init(disc_def *def, size_t size)
{
    schema_init(&phy_disc_def_schema, def, size);
}

physim_status physim_discgolf_disc_def_preset(disc_def *def, size_t size, uint32_t preset,
                                              physim_error *error)
{
    static const struct {
        double speed, glide, turn, fade, diameter, height;
    } presets[] = {
        [PHYSIM_DISCGOLF_DISC_PUTTER] = {2, 3, 0, 1, 0, 0},
        [PHYSIM_DISCGOLF_DISC_MIDRANGE] = {5, 4, -1, 1, 0, 0},
        [PHYSIM_DISCGOLF_DISC_FAIRWAY_DRIVER] = {7, 5, -1, 2, 0, 0},
        [PHYSIM_DISCGOLF_DISC_DISTANCE_DRIVER] = {12, 5, -1, 3, 0, 0},
        [PHYSIM_DISCGOLF_DISC_ULTIMATE] = {1, 5, 0, 0, 0.274, 0.032},
    };
    TRY(check_output(def, size, "disc", error));
    TRY(check_count(preset, 0, COUNT_OF(presets) - 1, "preset", error));
    disc_def full;
    physim_discgolf_disc_def_init(&full, sizeof full);
    full.speed = presets[preset].speed;
    full.glide = presets[preset].glide;
    full.turn = presets[preset].turn;
    full.fade = presets[preset].fade;
    full.diameter = presets[preset].diameter;
    full.height = presets[preset].height;
    output_write(def, size, &full, sizeof full);
    return PHYSIM_OK;
}

static physim_status read_def(const disc_def *given, disc_def *def, physim_error *error)
{
    TRY(schema_read(&phy_disc_def_schema, given, def, error));
    phy_disc_choose_sizes(def);
    TRY(check_range(def->diameter, 0.05, 0.5, "disc.diameter", "m", error));
    TRY(check_range(def->height, 0.005, 0.25 * def->diameter, "disc.height", "m", error));
    return check_spin_inertia(def->spin_inertia, def->mass, def->diameter, "disc.spin_inertia",
                              error);
}

static physim_status check_row(const physim_discgolf_coefficients *row, double previous_attack,
                               physim_error *error)
{
    const double least_rise = 1e-5;
    TRY(check_range(row->attack, -PI, PI, "table.attack", "rad", error));
    TRY(check_range(row->lift, -10, 10, "table.lift", "", error));
    TRY(check_range(row->drag, 0, 10, "table.drag", "", error));
    TRY(check_range(row->moment, -2, 2, "table.moment", "", error));
    if (row->attack < previous_attack + least_rise)
        return FAIL(error, PHYSIM_INVALID, "table.attack",
                    "is %g rad; it must be at least %g above the row before, at %g", row->attack,
                    least_rise, previous_attack);
    return PHYSIM_OK;
}

static physim_status check_table(const physim_discgolf_coefficients *table, size_t rows,
                                 physim_error *error)
{
    TRY(check_present(table, "table", error));
    TRY(check_count(rows, 2, PHYSIM_DISCGOLF_MAX_TABLE_ROWS, "rows", error));
    for (size_t i = 0; i < rows; i++)
        TRY_AT(i, error, check_row(&table[i], i > 0 ? table[i - 1].attack : -2.0 * PI, error));
    return PHYSIM_OK;
}

double phy_disc_least_drag_offset(const physim_discgolf_coefficients *table, size_t rows)
{
    double least = LEAST_DRAG;
    for (size_t i = 0; i < rows; i++)
        least = lane_min(least, table[i].drag);
    return 0.0 - least;
}

/* The offsets of lift and moment go as 1 - t², since symmetry allows neither face on. */
static void adjust(curve_piece *piece, const disc_def *def)
{
    const double offsets[] = {def->lift_offset, def->drag_offset, def->moment_offset};
    const double scales[] = {def->lift_scale, def->drag_scale, def->moment_scale};
    for (int i = 0; i < COEFFICIENT_COUNT; i++) {
        piece->terms[i][0] += offsets[i];
        piece->terms[i][2] -= i == DRAG ? 0.0 : offsets[i];
        for (int power = 0; power < CUBIC_TERMS; power++)
            piece->terms[i][power] *= scales[i];
    }
}

/* A coefficient is taken to reach its peak within about a third of a radian. */
static void measure_scales(physim_discgolf_disc *disc)
{
    double peak[COEFFICIENT_COUNT] = {0};
    for (size_t p = 0; p < disc->piece_count; p++) {
        const curve_piece *piece = &disc->pieces[p];
        for (int i = 0; i < COEFFICIENT_COUNT; i++) {
            peak[i] = lane_max(peak[i], fabs(cubic_at(piece->terms[i], piece->low)));
            peak[i] = lane_max(peak[i], fabs(cubic_at(piece->terms[i], piece->high)));
        }
    }
    disc->force_scale = 3.0 * lane_max(peak[LIFT], peak[DRAG]);
    disc->moment_scale = 3.0 * peak[MOMENT];
}

static size_t disc_size(size_t rows)
{
    return sizeof(physim_discgolf_disc) + rows * sizeof(physim_discgolf_coefficients) +
           (rows + SPARE_PIECES) * sizeof(curve_piece);
}

physim_status physim_discgolf_disc_create(physim_discgolf_disc **disc, const disc_def *def,
                                          const physim_discgolf_coefficients *table, size_t rows,
                                          const physim_allocator *allocator, physim_error *error)
{
    disc_def full;
    physim_allocator chosen;
    TRY(check_present(disc, "disc", error));
    TRY(read_def(def, &full, error));
    if (table || rows > 0)
        TRY(check_table(table, rows, error));
    TRY(check_range(full.drag_offset, phy_disc_least_drag_offset(table, rows), 0.5,
                    "disc.drag_offset", "", error));
    TRY(phy_allocator_read(allocator, &chosen, error));

    physim_discgolf_disc *made = phy_allocate(&chosen, disc_size(rows), error);
    if (!made)
        return PHYSIM_OUT_OF_MEMORY;
    *made = (physim_discgolf_disc){full, chosen, .table_rows = rows,
                                   .pieces = (curve_piece *)&made->table[rows]};
    if (table)
        memcpy(made->table, table, rows * sizeof *table);
    size_t count = made->piece_count = table ? phy_disc_pieces_from_table(table, rows, made->pieces)
                                             : phy_disc_pieces_from_numbers(&full, made->pieces);
    for (size_t i = 0; i < count; i++)
        adjust(&made->pieces[i], &full);
    measure_scales(made);
    made->pieces[0].low = -HUGE_VAL;
    made->pieces[count - 1].high = HUGE_VAL;
    made->level = piece_near(made->pieces, 0.0);
    *disc = made;
    return PHYSIM_OK;
}

void physim_discgolf_disc_destroy(physim_discgolf_disc *disc)
{
    if (disc)
        memory_release(&disc->allocator, disc, disc_size(disc->table_rows));
}

physim_status physim_discgolf_disc_get_def(const physim_discgolf_disc *disc, disc_def *def,
                                           size_t size, physim_error *error)
{
    TRY(check_present(disc, "disc", error));
    TRY(check_output(def, size, "def", error));
    output_write(def, size, &disc->def, sizeof disc->def);
    return PHYSIM_OK;
}

physim_status physim_discgolf_disc_get_coefficients(const physim_discgolf_disc *disc, double attack,
                                                    physim_discgolf_coefficients *coefficients,
                                                    physim_error *error)
{
    TRY(check_present(disc, "disc", error));
    TRY(check_range(attack, -PI / 2, PI / 2, "attack", "rad", error));
    TRY(check_present(coefficients, "coefficients", error));
    double t = math_tan(0.5 * attack);
    const curve_piece *piece = piece_near(disc->level, t);
    *coefficients = (physim_discgolf_coefficients){
        .attack = attack,
        .lift = cubic_at(piece->terms[LIFT], t),
        .drag = lane_max(cubic_at(piece->terms[DRAG], t), 0.0),
        .moment = cubic_at(piece->terms[MOMENT], t),
    };
    return PHYSIM_OK;
}
