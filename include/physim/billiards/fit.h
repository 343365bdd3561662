/**
 * @file
 * The fit call.
 */
#ifndef PHYSIM_BILLIARDS_FIT_H
#define PHYSIM_BILLIARDS_FIT_H

#include <physim/core.h>

#endif
