/* Turns a fuzzer's bytes into choices, and into ordinary, extreme and invalid numbers. */
#ifndef PHYSIM_TESTS_FUZZ_INPUT_H
#define PHYSIM_TESTS_FUZZ_INPUT_H

#include <float.h>
#include <math.h>
#include <physim/core.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct fuzz_input {
    const uint8_t *data;
    size_t left;
} fuzz_input;

/* Zero once the bytes run out. */
static inline uint64_t fuzz_bytes(fuzz_input *input, int count)
{
    uint64_t value = 0;
    for (; count > 0 && input->left > 0; count--, input->left--)
        value = value << 8 | *input->data++;
    return value;
}

/* From 0 to count - 1. */
static inline uint32_t fuzz_choice(fuzz_input *input, uint32_t count)
{
    return (uint32_t)(fuzz_bytes(input, count > 256 ? 3 : 1) % count);
}

/* Mostly from `low` to `high`; sometimes an end, any power of ten, a special value or raw bits. */
static inline double fuzz_real(fuzz_input *input, double low, double high)
{
    static const double special[] = {0.0, -0.0, NAN, INFINITY, -INFINITY, DBL_MAX, DBL_MIN, 5e-324};
    uint32_t kind = fuzz_choice(input, 32);
    if (kind < 26)
        return low + (high - low) * (double)fuzz_bytes(input, 2) / 65535.0;
    if (kind < 28)
        return kind == 26 ? low : high;
    if (kind < 30)
        return (kind == 28 ? 1.0 : -1.0) * pow(10.0, (double)fuzz_choice(input, 32) - 20.0);
    if (kind == 30)
        return special[fuzz_choice(input, sizeof special / sizeof *special)];
    uint64_t bits = fuzz_bytes(input, 8);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Overwrites a few of an input struct's 8-byte words after the first: scales them, or worse. */
static inline void fuzz_disturb(fuzz_input *input, void *object, size_t size)
{
    for (uint32_t changes = fuzz_choice(input, 8); changes > 0; changes--) {
        char *word = (char *)object + 8 * (size_t)(1 + fuzz_choice(input, (uint32_t)size / 8 - 1));
        double value;
        memcpy(&value, word, sizeof value);
        value = value == 0.0 ? fuzz_real(input, -2.0, 2.0) : fuzz_real(input, 0.0, 4.0 * value);
        memcpy(word, &value, sizeof value);
    }
}

static inline void fuzz_require(bool holds, const char *claim)
{
    if (!holds) {
        fprintf(stderr, "broken: %s\n", claim);
        abort();
    }
}

#endif
