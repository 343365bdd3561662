/**
 * @file
 * The aim call.
 */
#ifndef PHYSIM_DISCGOLF_AIM_H
#define PHYSIM_DISCGOLF_AIM_H

#include <physim/core.h>

#endif
