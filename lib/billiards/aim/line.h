/* Direct pots: the straight lines from balls to pockets, judged by geometry and then played. */
#ifndef PHYSIM_LIB_BILLIARDS_LINE_H
#define PHYSIM_LIB_BILLIARDS_LINE_H

#include "billiards/aim/player.h"

enum {
    MAX_LINES = 16
};

typedef struct pot_line {
    uint32_t ball;
    vec2 direction;     /* in which it has the most room */
    double heading;     /* at the ghost ball */
    double width;       /* rad. An estimate of the window. */
    double least_speed; /* of the cue, with something in hand */
    double promise;     /* an estimate of the merit */
} pot_line;

/* Lists the most promising lines, the best first, and returns how many. */
size_t phy_list_lines(const scene *s, pot_line lines[MAX_LINES]);

/* Tries strokes along a line until one is good. */
void phy_play_line(player *p, const pot_line *line);

#endif
