/**
 * @file
 * The launcher: a driven arm that throws a ball.
 */
#ifndef PHYSIM_LAUNCHER_H
#define PHYSIM_LAUNCHER_H

#include <physim/core.h>

#endif
