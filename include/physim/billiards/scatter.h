/**
 * @file
 * The scatter call.
 */
#ifndef PHYSIM_BILLIARDS_SCATTER_H
#define PHYSIM_BILLIARDS_SCATTER_H

#include <physim/core.h>

#endif
