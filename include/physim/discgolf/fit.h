/**
 * @file
 * The fit call.
 */
#ifndef PHYSIM_DISCGOLF_FIT_H
#define PHYSIM_DISCGOLF_FIT_H

#include <physim/core.h>

#endif
