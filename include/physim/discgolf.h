/**
 * @file
 * Disc golf: a disc's flight from the hand to the chains.
 */
#ifndef PHYSIM_DISCGOLF_H
#define PHYSIM_DISCGOLF_H

#include <physim/discgolf/aim.h>
#include <physim/discgolf/fit.h>
#include <physim/discgolf/scatter.h>
#include <physim/core.h>

#endif
