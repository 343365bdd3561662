/* Filling in the caller's physim_error, which may be null, and checking plain arguments. */
#ifndef PHYSIM_LIB_ERROR_H
#define PHYSIM_LIB_ERROR_H

#include "core/maths/compiler.h"

#include <physim/core/base.h>

/* Returns from the calling function unless `call` gives PHYSIM_OK. */
#define TRY(call)                     \
    do {                              \
        physim_status tried = (call); \
        if (tried != PHYSIM_OK)       \
            return tried;             \
    } while (0)

/* The same for a check on one element of an array, whose error then names the element. */
#define TRY_AT(index, error, check)           \
    do {                                      \
        if ((check) != PHYSIM_OK) {           \
            phy_error_at_index(error, index); \
            return PHYSIM_INVALID;            \
        }                                     \
    } while (0)

/* The message is the field's name, unless that is empty, and then the formatted text. */
COLD PRINTF_LIKE(4, 5) void phy_error_set(physim_error *error, physim_status status,
                                          const char *field, const char *format, ...);

/* return FAIL(error, PHYSIM_INVALID, "rig.overhang", "is %g m; it must be under %g m", ...); */
#define FAIL(error, status, ...) (phy_error_set(error, status, __VA_ARGS__), status)

/* "throw.speed is -27 m/s; it must be from 0 to 100". The unit may be empty. */
COLD void phy_error_range(physim_error *error, const char *field, double value, const char *unit,
                          double low, double high);

/* Turns "ball.mass" into "ball[3].mass", in the field and in the message. */
COLD void phy_error_at_index(physim_error *error, size_t index);

/* Adds to the end of the message. */
COLD void phy_error_append(physim_error *error, const char *text);

/* Puts "row 3: " before the message. */
COLD void phy_error_in_row(physim_error *error, size_t row);

static inline physim_status check_present(const void *pointer, const char *field,
                                          physim_error *error)
{
    return pointer ? PHYSIM_OK : FAIL(error, PHYSIM_INVALID, field, "is null; it must be given");
}

/* NaN is outside every range. */
static inline physim_status check_range(double value, double low, double high, const char *field,
                                        const char *unit, physim_error *error)
{
    if (value >= low && value <= high)
        return PHYSIM_OK;
    phy_error_range(error, field, value, unit, low, high);
    return PHYSIM_INVALID;
}

static inline physim_status check_count(size_t count, size_t least, size_t most, const char *field,
                                        physim_error *error)
{
    return check_range((double)count, (double)least, (double)most, field, "", error);
}

#endif
