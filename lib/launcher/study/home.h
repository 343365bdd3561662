/* The quick way to a hit by release angle, which ordinary throws allow. */
#ifndef PHYSIM_LIB_LAUNCHER_HOME_H
#define PHYSIM_LIB_LAUNCHER_HOME_H

#include "launcher/study/shot.h"

/* Says whether a few shots from `guess`, released within `range`, made `aim->nearest` a hit. */
bool phy_launcher_home_in(shooter *aim, interval range, const physim_launcher_swing *guess);

#endif
