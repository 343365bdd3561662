/**
 * @file
 * What the three modules share.
 *
 * Everything is in SI units and radians, in right-handed axes with x forward, y left and z up.
 */
#ifndef PHYSIM_CORE_H
#define PHYSIM_CORE_H

#include <physim/core/axes.h>
#include <physim/core/base.h>
#include <physim/core/runner.h>
#include <physim/core/study.h>

#endif
