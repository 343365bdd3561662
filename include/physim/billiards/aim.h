/**
 * @file
 * The aim call.
 */
#ifndef PHYSIM_BILLIARDS_AIM_H
#define PHYSIM_BILLIARDS_AIM_H

#include <physim/core.h>

#endif
