/* The window of headings in which a shot works, and what the shot is worth to a player. */
#ifndef PHYSIM_LIB_BILLIARDS_WINDOW_H
#define PHYSIM_LIB_BILLIARDS_WINDOW_H

#include "billiards/aim/player.h"

/* Finds a made attempt's window roughly, from a first step in rad, and aims at its middle. */
void phy_centre(player *p, attempt *a, double step);

/* Centres a made attempt and sets its merit. The player keeps it if it is the best. */
void phy_appraise(player *p, attempt *a, double step);

/* Goes over a made attempt's window again, closely, for the report. */
void phy_refine_window(player *p, attempt *a);

#endif
