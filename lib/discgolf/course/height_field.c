/* Reading a height field, and what holds over each of its tiles. */
#include "discgolf/course/ground.h"

enum {
    LEAST_TILE_CELLS = 8
};

/* A change of slope that, across a disc, puts the ground over a centimetre off a plane. */
static const double sharpest_gentle_bend = 0.15;
static const double usual_disc_radius = 0.105;

height_field phy_disc_lay_out_field(const physim_discgolf_course_def *def)
{
    size_t cells = (size_t)lane_max(LEAST_TILE_SIDE / def->spacing + 1.0, LEAST_TILE_CELLS);
    return (height_field){.tile_columns = (def->columns - 2) / cells + 1,
                          .tile_rows = (def->rows - 2) / cells + 1,
                          .tile_cells = cells,
                          .per_spacing = 1.0 / def->spacing};
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* What holds over one tile's own points. The ground is level beyond the grid's edges. */
static tile measure_tile(const physim_discgolf_course *course, size_t tile_column, size_t tile_row)
{
    const height_field *field = &course->field;
    size_t columns = course->def.columns;
    size_t last_row = least((tile_row + 1) * field->tile_cells, course->def.rows - 1);
    size_t last_column = least((tile_column + 1) * field->tile_cells, columns - 1);
    vec2 rise = {0.0, 0.0};
    double bend = 0.0;
    for (size_t row = tile_row * field->tile_cells; row <= last_row; row++) {
        const double *here = &field->heights[row * columns];
        const double *below = row > 0 ? here - columns : here;
        const double *above = row + 1 < course->def.rows ? here + columns : here;
        for (size_t i = tile_column * field->tile_cells; i <= last_column; i++) {
            size_t next = least(i + 1, columns - 1);
            vec2 step = {here[next] - here[i], above[i] - here[i]};
            rise = (vec2){lane_max(rise.x, fabs(step.x)), lane_max(rise.y, fabs(step.y))};
            double along = lane_max(fabs(step.x - (here[i] - here[i - (i > 0)])),
                                    fabs(step.y - (here[i] - below[i])));
            bend = lane_max(bend, lane_max(along, fabs(step.x - (above[next] - above[i]))));
        }
    }
    double bends_under_disc = lane_max(1.0, usual_disc_radius * field->per_spacing);
    return (tile){.steepest = vec2_length(rise) * field->per_spacing,
                  .rugged = bend * field->per_spacing * bends_under_disc > sharpest_gentle_bend};
}

static void measure_tiles(physim_discgolf_course *course)
{
    height_field *field = &course->field;
    memset(field->tiles, 0, field->tile_columns * field->tile_rows * sizeof(tile));
    for (size_t row = 0; row < field->tile_rows; row++) {
        for (size_t column = 0; column < field->tile_columns; column++) {
            tile own = measure_tile(course, column, row);
            for (size_t j = row - (row > 0); j < least(row + 2, field->tile_rows); j++) {
                for (size_t i = column - (column > 0); i < least(column + 2, field->tile_columns);
                     i++) {
                    tile *neighbour = &field->tiles[j * field->tile_columns + i];
                    neighbour->steepest = lane_max(neighbour->steepest, own.steepest);
                    neighbour->rugged |= own.rugged;
                }
            }
        }
    }
}

physim_status phy_disc_read_field(physim_discgolf_course *course,
                                  const physim_discgolf_scenery *scenery, physim_error *error)
{
    height_field *field = &course->field;
    size_t points = (size_t)course->def.columns * course->def.rows;
    double highest = -COURSE_EXTENT;
    for (size_t i = 0; i < points; i++) {
        double height = scenery->heights[i];
        if (!(fabs(height) <= COURSE_EXTENT))
            return phy_disc_refuse_element("scenery.heights", i, height,
                                           (vec2){-COURSE_EXTENT, COURSE_EXTENT}, "m", error);
        field->heights[i] = course->def.origin.z + height;
        highest = lane_max(highest, height);
    }
    TRY(phy_disc_check_materials(scenery->materials, points, "scenery.materials", error));
    if (scenery->materials)
        memcpy(field->materials, scenery->materials, points);
    course->ceiling = course->def.origin.z + highest;
    measure_tiles(course);
    return PHYSIM_OK;
}
