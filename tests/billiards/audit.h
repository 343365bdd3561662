/* What must hold at every instant of any shot, checked with geometry that is not the engine's. */
#ifndef PHYSIM_TESTS_BILLIARDS_AUDIT_H
#define PHYSIM_TESTS_BILLIARDS_AUDIT_H

#include "billiards/random_scene.h"

typedef struct audit {
    const char *fault; /* null if all is well */
    double time;       /* of the fault */
    double overlap;    /* m, the deepest */
    double gain;       /* J, the largest rise in energy */
    physim_billiards_summary summary;
} audit;

/* Simulates a scene and its mirror image, and samples inside every motion. */
audit audit_scene(physim_billiards_shot *shot, const scene *s);

#endif
