/* CMocka, with assertions about doubles and errors that say what they saw. */
#ifndef PHYSIM_TESTS_CHECK_H
#define PHYSIM_TESTS_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>
#include <physim/core.h>

/* Declares a test, for cmocka_unit_test(). */
#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))

static inline void check_between(double value, double low, double high, const char *text,
                                 const char *file, int line)
{
    if (!(value >= low && value <= high)) {
        print_error("%s is %.17g, not from %.17g to %.17g\n", text, value, low, high);
        _fail(file, line);
    }
}

static inline void check_near(double value, double expected, double tolerance, const char *text,
                              const char *file, int line)
{
    check_between(value, expected - tolerance, expected + tolerance, text, file, line);
}

static inline void check_vec3_near(physim_vec3 value, physim_vec3 expected, double tolerance,
                                   const char *text, const char *file, int line)
{
    check_near(value.x, expected.x, tolerance, text, file, line);
    check_near(value.y, expected.y, tolerance, text, file, line);
    check_near(value.z, expected.z, tolerance, text, file, line);
}

static inline void check_refused(physim_status status, const physim_error *error, const char *field,
                                 const char *file, int line)
{
    if (status != PHYSIM_INVALID || error->status != status || strcmp(error->field, field) != 0 ||
        !strstr(error->message, field)) {
        print_error("expected an error about %s, got: %s\n", field,
                    status == PHYSIM_OK ? "success" : error->message);
        _fail(file, line);
    }
}

#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance) \
    check_near(value, expected, tolerance, #value, __FILE__, __LINE__)
#define assert_vec3_near(value, expected, tolerance) \
    check_vec3_near(value, expected, tolerance, #value, __FILE__, __LINE__)
#define assert_ok(call) assert_string_equal(physim_status_name(call), "ok")
/* `call` gives PHYSIM_INVALID, and fills the physim_error at `error` with the name `field`. */
#define assert_refused(call, error, field) check_refused(call, error, field, __FILE__, __LINE__)

#endif
