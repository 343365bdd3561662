/**
 * @file
 * All of physim.
 */
#ifndef PHYSIM_PHYSIM_H
#define PHYSIM_PHYSIM_H

#include <physim/billiards.h>
#include <physim/core.h>
#include <physim/discgolf.h>
#include <physim/launcher.h>

#endif
