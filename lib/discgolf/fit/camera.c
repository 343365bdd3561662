/* The camera's calls, and the fits to its pixels. */
#include "discgolf/fit/fit.h"

typedef physim_discgolf_camera camera_def;

#define FARTHEST 1e6 /* pixels, seconds or metres */

static const schema_field camera_fields[] = {
    RESERVED_FIELD(camera_def),
    REAL_FIELD(camera_def, position.x, "m", -COURSE_EXTENT, COURSE_EXTENT, -4),
    REAL_FIELD(camera_def, position.y, "m", -COURSE_EXTENT, COURSE_EXTENT, 0),
    REAL_FIELD(camera_def, position.z, "m", -COURSE_EXTENT, COURSE_EXTENT, 1.5),
    VEC3_FIELDS(camera_def, orientation, "", 1e100),
    REAL_FIELD(camera_def, orientation.w, "", -1e100, 1e100, 1),
    REAL_FIELD(camera_def, focal_length, "pixels", 10, FARTHEST, 1500),
    REAL_FIELD(camera_def, centre.x, "pixels", -FARTHEST, FARTHEST, 960),
    REAL_FIELD(camera_def, centre.y, "pixels", -FARTHEST, FARTHEST, 540),
};
static const schema camera_schema = SCHEMA("camera", camera_def, camera_fields);

void physim_discgolf_camera_init(camera_def *camera, size_t size)
{
    schema_init(&camera_schema, camera, size);
}

static physim_status read_camera(const camera_def *given, size_t room, camera_def *camera,
                                 physim_error *error)
{
    const camera_def *view = schema_view(&camera_schema, given, room, camera, error);
    if (!view)
        return PHYSIM_INVALID;
    TRY(check_orientation(view->orientation, "camera.orientation", error));
    *camera = *view;
    camera->orientation = quat_unit(camera->orientation);
    return PHYSIM_OK;
}

physim_status physim_discgolf_camera_look_at(camera_def *camera, const vec3 *point,
                                             physim_error *error)
{
    camera_def full;
    vec3 way;
    TRY(schema_read(&camera_schema, camera, &full, error));
    TRY(check_present(point, "point", error));
    TRY(check_point(*point, FARTHEST, "point", error));
    if (read_direction(vec3_sub(*point, full.position), &way, "", NULL) != PHYSIM_OK)
        return FAIL(error, PHYSIM_INVALID, "point",
                    "is the camera's position; it must be elsewhere");
    double dip = math_atan2(-way.z, vec2_length(vec3_xy(way)));
    full.orientation =
        quat_multiply(quat_from_axis_angle((vec3){0.0, 0.0, 1.0}, vec2_angle(vec3_xy(way))),
                      quat_from_axis_angle((vec3){0.0, 1.0, 0.0}, dip));
    schema_write_back(&camera_schema, camera, &full);
    return PHYSIM_OK;
}

physim_status physim_discgolf_camera_project(const camera_def *camera, const vec3 *point,
                                             vec2 *pixel, physim_error *error)
{
    camera_def full;
    TRY(read_camera(camera, STRUCT_MAX_SIZE, &full, error));
    TRY(check_present(point, "point", error));
    TRY(check_point(*point, FARTHEST, "point", error));
    TRY(check_present(pixel, "pixel", error));
    bool is_in_front = camera_local(&full, *point).x >= LEAST_DEPTH;
    *pixel = is_in_front ? camera_pixel(&full, *point) : (vec2){NAN, NAN};
    return PHYSIM_OK;
}

/* The caller's arrays. */
typedef struct footage {
    const camera_def *cameras;
    size_t camera_stride, camera_count;
    const physim_discgolf_pixel *pixels;
} footage;

static physim_status read_pixel(const physim_discgolf_pixel *pixel, size_t camera_count,
                                size_t throw_count, physim_track_point *point, physim_error *error)
{
    vec2 at = pixel->position;
    TRY(check_range(pixel->time, -FARTHEST, FARTHEST, "pixels.time", "s", error));
    TRY(check_count(pixel->camera, 0, camera_count - 1, "pixels.camera", error));
    TRY(check_count(pixel->trial, 0, throw_count - 1, "pixels.trial", error));
    if (isnan(at.x) || isnan(at.y)) {
        at = (vec2){NAN, NAN};
    } else {
        TRY(check_range(at.x, -FARTHEST, FARTHEST, "pixels.position.x", "pixels", error));
        TRY(check_range(at.y, -FARTHEST, FARTHEST, "pixels.position.y", "pixels", error));
    }
    *point = (physim_track_point){pixel->time, vec3_from_xy(at, NAN), pixel->camera, pixel->trial};
    return PHYSIM_OK;
}

static physim_status read_and_fit(fit_request *asked, footage film, camera_def *cameras,
                                  physim_error *error)
{
    physim_track_point *points = (void *)(cameras + film.camera_count);
    for (size_t i = 0; i < film.camera_count; i++)
        TRY_AT(i, error,
               read_camera(strided_at(film.cameras, film.camera_stride, i), film.camera_stride,
                           &cameras[i], error));
    for (size_t i = 0; i < asked->point_count; i++)
        TRY_AT(
            i, error,
            read_pixel(&film.pixels[i], film.camera_count, asked->throw_count, &points[i], error));
    asked->cameras = cameras;
    asked->points = points;
    return phy_disc_run_fit(asked, error);
}

static physim_status fit_footage(fit_request *asked, footage film, physim_error *error)
{
    TRY(check_present(asked->disc, "disc", error));
    TRY(check_count(film.camera_count, 1, PHYSIM_MAX_TRACK_POINTS, "camera_count", error));
    TRY(check_array(film.cameras, film.camera_stride, film.camera_count, "cameras", error));
    TRY(check_count(asked->point_count, 1, PHYSIM_MAX_TRACK_POINTS, "count", error));
    TRY(check_present(film.pixels, "pixels", error));
    size_t size =
        film.camera_count * sizeof(camera_def) + asked->point_count * sizeof(physim_track_point);
    camera_def *memory = phy_allocate(&asked->disc->allocator, size, error);
    if (!memory)
        return PHYSIM_OUT_OF_MEMORY;
    physim_status status = read_and_fit(asked, film, memory, error);
    memory_release(&asked->disc->allocator, memory, size);
    return status;
}

physim_status physim_discgolf_fit_pixels(const physim_discgolf_disc *disc,
                                         const physim_discgolf_course *course,
                                         physim_discgolf_throw *toss, const camera_def *cameras,
                                         size_t camera_stride, size_t camera_count,
                                         const physim_discgolf_pixel *pixels, size_t count,
                                         const physim_discgolf_fit_options *options,
                                         physim_search_report *report, size_t report_size,
                                         const physim_runner *runner, physim_error *error)
{
    fit_request asked = {disc,  course,  toss,   STRUCT_MAX_SIZE, 1,      NULL,
                         count, options, report, report_size,     runner, .fits_disc = false};
    return fit_footage(&asked, (footage){cameras, camera_stride, camera_count, pixels}, error);
}

physim_status physim_discgolf_fit_disc_pixels(
    const physim_discgolf_disc *disc, const physim_discgolf_course *course,
    physim_discgolf_disc_def *fitted, size_t fitted_size, physim_discgolf_throw *throws,
    size_t throw_stride, size_t throw_count, const camera_def *cameras, size_t camera_stride,
    size_t camera_count, const physim_discgolf_pixel *pixels, size_t count,
    const physim_discgolf_fit_options *options, physim_search_report *report, size_t report_size,
    const physim_runner *runner, physim_error *error)
{
    fit_request asked = {disc,   course,     throws, throw_stride, throw_count, NULL,
                         count,  options,    report, report_size,  runner,      .fits_disc = true,
                         fitted, fitted_size};
    return fit_footage(&asked, (footage){cameras, camera_stride, camera_count, pixels}, error);
}
