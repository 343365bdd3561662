/**
 * @file
 * The scatter call.
 */
#ifndef PHYSIM_DISCGOLF_SCATTER_H
#define PHYSIM_DISCGOLF_SCATTER_H

#include <physim/core.h>

#endif
