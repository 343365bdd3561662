/**
 * @file
 * One cushion impact.
 */
#ifndef PHYSIM_BILLIARDS_CUSHION_H
#define PHYSIM_BILLIARDS_CUSHION_H

#include <physim/core.h>

#endif
