/* The last resort of an aim, where the air bends a throw so much that turning cannot line it up. */
#ifndef PHYSIM_LIB_LAUNCHER_ROAM_H
#define PHYSIM_LIB_LAUNCHER_ROAM_H

#include "launcher/study/sweep.h"

/* Searches a finished sweep's field and the heading together, into its shooter's `nearest`. */
void phy_launcher_roam(sweep *line);

#endif
