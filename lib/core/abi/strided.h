/* The caller's structs and arrays, whose sizes may be those of another version of the headers. */
#ifndef PHYSIM_LIB_STRIDED_H
#define PHYSIM_LIB_STRIDED_H

#include "core/abi/error.h"

#include <stdbool.h>
#include <string.h>

/* Far above any real struct, and low enough to catch most that were never initialised. */
enum {
    STRUCT_MAX_SIZE = 4096
};

static inline bool is_struct_size(size_t size)
{
    return size >= sizeof(double) && size <= STRUCT_MAX_SIZE && size % sizeof(double) == 0;
}

static inline size_t struct_size(const void *object)
{
    return *(const uint32_t *)object;
}

static inline void struct_set_size(void *object, size_t size)
{
    *(uint32_t *)object = (uint32_t)size;
}

/* Whether a struct of `size` bytes sets nothing past the `known` ones. */
static inline bool struct_tail_is_zero(const void *object, size_t known, size_t size)
{
    for (size_t i = known; i < size; i++)
        if (((const unsigned char *)object)[i] != 0)
            return false;
    return true;
}

static inline const void *strided_at(const void *array, size_t stride, size_t index)
{
    return (const char *)array + stride * index;
}

/* Asks memory for a later row of an array, which then arrives while this one is worked on. */
ALWAYS_INLINE void prefetch_row(const void *row, size_t size)
{
    const size_t cache_line = 64; /* bytes */
    for (size_t byte = 0; byte < size; byte += cache_line)
        PREFETCH((const char *)row + byte);
}

/* Checks an input or output array. An empty one may be null, with any stride. */
static inline physim_status check_array(const void *array, size_t stride, size_t count,
                                        const char *field, physim_error *error)
{
    if (count == 0)
        return PHYSIM_OK;
    TRY(check_present(array, field, error));
    if (!is_struct_size(stride))
        return FAIL(error, PHYSIM_INVALID, field,
                    "is said to take %.0f bytes; pass sizeof its struct, a multiple of 8 up to %d",
                    (double)stride, STRUCT_MAX_SIZE);
    if (count > SIZE_MAX / STRUCT_MAX_SIZE && count > PTRDIFF_MAX / stride)
        return FAIL(error, PHYSIM_INVALID, field, "has %.0f elements; they must fit in memory",
                    (double)count);
    return PHYSIM_OK;
}

static inline physim_status check_output(const void *output, size_t size, const char *field,
                                         physim_error *error)
{
    if (output && size == sizeof(double))
        return FAIL(error, PHYSIM_INVALID, field,
                    "is said to have a size of 8 bytes; pass sizeof its struct, not of a pointer");
    return check_array(output, size, 1, field, error);
}

/* Writes our `value` to an element of the caller's checked array, and sets the element's size. */
ALWAYS_INLINE void output_write_at(void *array, size_t stride, size_t index, const void *value,
                                   size_t value_size)
{
    char *output = (char *)array + stride * index;
    if (stride >= value_size) {
        memcpy(output, value, value_size);
        struct_set_size(output, value_size);
        if (stride > value_size)
            memset(output + value_size, 0, stride - value_size);
    } else {
        memcpy(output, value, stride);
        struct_set_size(output, stride);
    }
}

ALWAYS_INLINE void output_write(void *output, size_t size, const void *value, size_t value_size)
{
    output_write_at(output, size, 0, value, value_size);
}

#endif
