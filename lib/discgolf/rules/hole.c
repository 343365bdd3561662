/* Making a hole, and starting to play it. */
#include "discgolf/rules/hole.h"

#include "discgolf/aim/target.h"

typedef physim_discgolf_hole_def hole_def;
typedef physim_discgolf_area area_def;
typedef physim_discgolf_mandatory mandatory_def;

#define ANY_HEIGHT 1e6 /* m */

enum {
    MOST_STROKES = 1000000000
};

static const schema_field hole_fields[] = {
    UINT_FIELD(hole_def, water, 0, PHYSIM_DISCGOLF_AREA_CASUAL, PHYSIM_DISCGOLF_AREA_OUT_OF_BOUNDS),
    UINT_FIELD(hole_def, two_metre_rule, 0, 1, 0),
    RESERVED_FIELD(hole_def),
    VEC3_FIELDS(hole_def, tee, "m", COURSE_EXTENT),
    REAL_FIELD(hole_def, basket.x, "m", -COURSE_EXTENT, COURSE_EXTENT, 60),
    REAL_FIELD(hole_def, basket.y, "m", -COURSE_EXTENT, COURSE_EXTENT, 0),
    REAL_FIELD(hole_def, basket.z, "m", -COURSE_EXTENT, COURSE_EXTENT, 0),
};
static const schema hole_schema = SCHEMA("hole", hole_def, hole_fields);

static const schema_field area_fields[] = {
    UINT_FIELD(area_def, kind, 0, PHYSIM_DISCGOLF_AREA_CASUAL, PHYSIM_DISCGOLF_AREA_OUT_OF_BOUNDS),
    UINT_FIELD(area_def, corner_count, 3, PHYSIM_DISCGOLF_MAX_CORNERS, 4),
    UINT_FIELD(area_def, options, 1, 2 * PHYSIM_DISCGOLF_OPTION_DROP_ZONE - 1,
               PHYSIM_DISCGOLF_OPTION_BOUNDARY | PHYSIM_DISCGOLF_OPTION_PREVIOUS_LIE),
    VEC3_FIELDS(area_def, drop_zone, "m", COURSE_EXTENT),
};
static const schema area_schema = SCHEMA("area", area_def, area_fields);

static const schema_field mandatory_fields[] = {
    UINT_FIELD(mandatory_def, has_drop_zone, 0, 1, 0),
    VEC2_FIELDS(mandatory_def, start, "m", COURSE_EXTENT),
    VEC2_FIELDS(mandatory_def, end, "m", COURSE_EXTENT),
    REAL_FIELD(mandatory_def, bottom, "m", -ANY_HEIGHT, ANY_HEIGHT, -ANY_HEIGHT),
    REAL_FIELD(mandatory_def, top, "m", -ANY_HEIGHT, ANY_HEIGHT, ANY_HEIGHT),
    VEC3_FIELDS(mandatory_def, drop_zone, "m", COURSE_EXTENT),
};
static const schema mandatory_schema = SCHEMA("mandatory", mandatory_def, mandatory_fields);

static const schema_field play_fields[] = {
    UINT_FIELD(physim_discgolf_play, strokes, 0, MOST_STROKES, 0),
    UINT_FIELD(physim_discgolf_play, penalties, 0, MOST_STROKES, 0),
    UINT_FIELD(physim_discgolf_play, is_holed, 0, 1, 0),
    VEC3_FIELDS(physim_discgolf_play, lie, "m", COURSE_EXTENT),
};
const schema phy_disc_play_schema = SCHEMA("play", physim_discgolf_play, play_fields);

void physim_discgolf_hole_def_init(hole_def *def, size_t size)
{
    schema_init(&hole_schema, def, size);
}

void physim_discgolf_area_init(area_def *area, size_t size)
{
    schema_init(&area_schema, area, size);
}

void physim_discgolf_mandatory_init(mandatory_def *mandatory, size_t size)
{
    schema_init(&mandatory_schema, mandatory, size);
}

void physim_discgolf_play_init(physim_discgolf_play *play, size_t size)
{
    schema_init(&phy_disc_play_schema, play, size);
}

/* The caller's arrays, whose sizes have been checked. */
typedef struct markings {
    const area_def *areas;
    size_t area_stride;
    const vec2 *corners;
    size_t corner_count;
    const mandatory_def *mandatories;
    size_t mandatory_stride;
} markings;

static physim_status read_corners(const markings *given, vec2 *corners, physim_error *error)
{
    for (size_t i = 0; i < given->corner_count; i++) {
        corners[i] = given->corners[i];
        TRY_AT(i, error,
               check_range(corners[i].x, -COURSE_EXTENT, COURSE_EXTENT, "corners.x", "m", error));
        TRY_AT(i, error,
               check_range(corners[i].y, -COURSE_EXTENT, COURSE_EXTENT, "corners.y", "m", error));
    }
    return PHYSIM_OK;
}

static polygon polygon_of(const area_def *def, const vec2 *corners)
{
    polygon area = {*def, corners, corners[0], corners[0]};
    for (const vec2 *at = corners; at < corners + def->corner_count; at++) {
        area.low = (vec2){lane_min(area.low.x, at->x), lane_min(area.low.y, at->y)};
        area.high = (vec2){lane_max(area.high.x, at->x), lane_max(area.high.y, at->y)};
    }
    return area;
}

static physim_status read_areas(physim_discgolf_hole *hole, const physim_discgolf_course *course,
                                const markings *given, const vec2 *corners, physim_error *error)
{
    size_t taken = 0;
    for (size_t i = 0; i < hole->area_count; i++) {
        area_def spare;
        const area_def *def =
            schema_view_at(&area_schema, given->areas, given->area_stride, i, &spare, error);
        if (!def)
            return PHYSIM_INVALID;
        if (taken + def->corner_count <= given->corner_count) {
            hole->areas[i] = polygon_of(def, &corners[taken]);
            hole->areas[i].def.drop_zone = floor_at(course, def->drop_zone);
        }
        taken += def->corner_count;
    }
    if (taken != given->corner_count)
        return FAIL(error, PHYSIM_INVALID, "corner_count",
                    "is %u; it must be %u, the sum of the areas' own",
                    (unsigned)given->corner_count, (unsigned)taken);
    return PHYSIM_OK;
}

static physim_status read_plane(const physim_discgolf_course *course, const mandatory_def *given,
                                size_t room, restricted_plane *plane, physim_error *error)
{
    mandatory_def spare;
    const mandatory_def *def = schema_view(&mandatory_schema, given, room, &spare, error);
    if (!def)
        return PHYSIM_INVALID;
    const double shortest = 0.01; /* m */
    vec2 line = vec2_sub(def->end, def->start);
    TRY(check_range(def->top, def->bottom, ANY_HEIGHT, "mandatory.top", "m", error));
    if (vec2_length(line) < shortest)
        return FAIL(error, PHYSIM_INVALID, "mandatory.end",
                    "is (%g, %g) m; it must be at least %g m from the start", def->end.x,
                    def->end.y, shortest);
    *plane = (restricted_plane){*def, vec2_unit(line), vec2_length(line)};
    plane->def.drop_zone = floor_at(course, def->drop_zone);
    return PHYSIM_OK;
}

static physim_status check_in_bounds(site place, vec3 mark, const char *field, physim_error *error)
{
    if (is_off_limits(phy_disc_zone_at(place, mark).kind))
        return FAIL(error, PHYSIM_INVALID, field, "is (%g, %g) m; it must be in bounds", mark.x,
                    mark.y);
    return PHYSIM_OK;
}

static physim_status check_marks(site place, physim_error *error)
{
    const physim_discgolf_hole *hole = place.hole;
    for (size_t i = 0; i < hole->area_count; i++)
        if (hole->areas[i].def.options & PHYSIM_DISCGOLF_OPTION_DROP_ZONE)
            TRY_AT(i, error,
                   check_in_bounds(place, hole->areas[i].def.drop_zone, "area.drop_zone", error));
    for (size_t i = 0; i < hole->plane_count; i++)
        if (hole->planes[i].def.has_drop_zone)
            TRY_AT(i, error,
                   check_in_bounds(place, hole->planes[i].def.drop_zone, "mandatory.drop_zone",
                                   error));
    return check_in_bounds(place, hole->def.basket, "hole.basket", error);
}

static physim_status fill_hole(physim_discgolf_hole *hole, const physim_discgolf_course *course,
                               const markings *given, physim_error *error)
{
    hole->areas = (void *)(hole + 1);
    hole->planes = (void *)(hole->areas + hole->area_count);
    vec2 *corners = (void *)(hole->planes + hole->plane_count);
    hole->route.distances = (void *)(corners + given->corner_count);
    TRY(read_corners(given, corners, error));
    TRY(read_areas(hole, course, given, corners, error));
    for (size_t i = 0; i < hole->plane_count; i++)
        TRY_AT(i, error,
               read_plane(course, strided_at(given->mandatories, given->mandatory_stride, i),
                          given->mandatory_stride, &hole->planes[i], error));
    TRY(check_marks((site){hole, course}, error));
    return phy_disc_map_route(hole, course, error);
}

physim_status physim_discgolf_hole_create(physim_discgolf_hole **hole,
                                          const physim_discgolf_course *course, const hole_def *def,
                                          const area_def *areas, size_t area_stride,
                                          size_t area_count, const vec2 *corners,
                                          size_t corner_count, const mandatory_def *mandatories,
                                          size_t mandatory_stride, size_t mandatory_count,
                                          const physim_allocator *allocator, physim_error *error)
{
    physim_discgolf_hole plan = {.area_count = area_count, .plane_count = mandatory_count};
    const obstacle *basket;
    course = course_or_default(course);
    TRY(check_present(hole, "hole", error));
    TRY(schema_read(&hole_schema, def, &plan.def, error));
    TRY(check_count(area_count, 0, PHYSIM_DISCGOLF_MAX_AREAS, "area_count", error));
    TRY(check_count(corner_count, 0, PHYSIM_DISCGOLF_MAX_CORNERS, "corner_count", error));
    TRY(check_count(mandatory_count, 0, PHYSIM_DISCGOLF_MAX_MANDATORIES, "mandatory_count", error));
    TRY(check_array(areas, area_stride, area_count, "areas", error));
    TRY(check_array(corners, sizeof *corners, corner_count, "corners", error));
    TRY(check_array(mandatories, mandatory_stride, mandatory_count, "mandatories", error));
    TRY(phy_allocator_read(allocator, &plan.allocator, error));
    TRY(phy_disc_find_basket(course, plan.def.basket, "hole.basket", &basket, error));

    plan.def.basket = basket->foot;
    plan.def.tee = floor_at(course, plan.def.tee);
    plan.route = phy_disc_lay_out_route(&plan.def);
    plan.size = sizeof plan + area_count * sizeof(polygon) +
                mandatory_count * sizeof(restricted_plane) + corner_count * sizeof *corners +
                plan.route.columns * plan.route.rows * sizeof *plan.route.distances;
    physim_discgolf_hole *made = phy_allocate(&plan.allocator, plan.size, error);
    if (!made)
        return PHYSIM_OUT_OF_MEMORY;
    *made = plan;
    markings given = {areas, area_stride, corners, corner_count, mandatories, mandatory_stride};
    physim_status status = fill_hole(made, course, &given, error);
    if (status == PHYSIM_OK)
        *hole = made;
    else
        physim_discgolf_hole_destroy(made);
    return status;
}

void physim_discgolf_hole_destroy(physim_discgolf_hole *hole)
{
    if (hole)
        memory_release(&hole->allocator, hole, hole->size);
}

physim_status physim_discgolf_hole_get_def(const physim_discgolf_hole *hole, hole_def *def,
                                           size_t size, physim_error *error)
{
    TRY(check_present(hole, "hole", error));
    TRY(check_output(def, size, "def", error));
    output_write(def, size, &hole->def, sizeof hole->def);
    return PHYSIM_OK;
}

physim_status physim_discgolf_start_hole(const physim_discgolf_hole *hole,
                                         physim_discgolf_play *play, size_t size,
                                         physim_error *error)
{
    TRY(check_present(hole, "hole", error));
    TRY(check_output(play, size, "play", error));
    output_write(play, size, &(physim_discgolf_play){.lie = hole->def.tee}, sizeof *play);
    return PHYSIM_OK;
}

physim_status phy_disc_read_play(const physim_discgolf_hole *hole,
                                 const physim_discgolf_play *given, physim_discgolf_play *play,
                                 physim_error *error)
{
    TRY(check_present(hole, "hole", error));
    TRY(schema_read(&phy_disc_play_schema, given, play, error));
    TRY(check_count(play->strokes, 0, MOST_STROKES - 2, "play.strokes", error));
    TRY(check_count(play->penalties, 0, play->strokes, "play.penalties", error));
    if (play->is_holed)
        return FAIL(error, PHYSIM_INVALID, "play.is_holed",
                    "is 1; it must be 0, since a complete hole has no next throw");
    return PHYSIM_OK;
}
