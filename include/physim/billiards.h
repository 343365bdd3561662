/**
 * @file
 * Billiards: cushion impacts and whole shots on pool, snooker and carom tables.
 */
#ifndef PHYSIM_BILLIARDS_H
#define PHYSIM_BILLIARDS_H

#include <physim/billiards/aim.h>
#include <physim/billiards/cushion.h>
#include <physim/billiards/fit.h>
#include <physim/billiards/scatter.h>
#include <physim/core.h>

#endif
