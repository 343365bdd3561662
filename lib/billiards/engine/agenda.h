/* When each ball's next event is, as a tournament whose winner is the soonest. */
#ifndef PHYSIM_LIB_BILLIARDS_AGENDA_H
#define PHYSIM_LIB_BILLIARDS_AGENDA_H

#include "billiards/geometry/path.h"

typedef struct appointment {
    double time;
    size_t ball;
} appointment;

/* Node 1 is the final, node n is between nodes 2n and 2n + 1, and the balls start at `leaves`. */
typedef struct agenda {
    appointment *nodes;
    size_t leaves;
} agenda;

static inline size_t agenda_bytes(size_t ball_count)
{
    return 2 * ball_count * sizeof(appointment);
}

static inline agenda agenda_empty(void *memory, size_t ball_count)
{
    agenda a = {memory, ball_count};
    for (size_t i = 0; i < 2 * ball_count; i++)
        a.nodes[i] = (appointment){NEVER, 0};
    return a;
}

static inline appointment agenda_soonest(const agenda *a)
{
    return a->nodes[1];
}

static inline void agenda_set(agenda *a, size_t ball, double time)
{
    size_t node = a->leaves + ball;
    for (; node > 1; node /= 2) {
        a->nodes[node] = (appointment){time, ball};
        /* Who wins is unpredictable, so a mask chooses and not a branch. */
        appointment rival = a->nodes[node ^ 1];
        ball ^= (ball ^ rival.ball) & (0 - (size_t)(rival.time < time));
        time = lane_min(rival.time, time);
    }
    a->nodes[1] = (appointment){time, ball};
}

#endif
