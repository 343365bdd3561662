#include "golden/golden.h"

#include <stdio.h>

#define X(name) void golden_##name(golden *run);
GOLDEN_PARTS
#undef X

int main(void)
{
    for (size_t lanes = 1; lanes <= physim_runner_lanes(NULL); lanes *= 2) {
        physim_runner runner = {.size = sizeof runner, .max_lanes = lanes};
        golden run = {UINT64_C(0xcbf29ce484222325), &runner};
#define X(name) golden_##name(&run);
        GOLDEN_PARTS
        printf("%016llx\n", (unsigned long long)run.hash);
    }
}
