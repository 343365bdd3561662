/* When each ball's next event is, as a tournament whose winner is the soonest. */
#ifndef PHYSIM_LIB_BILLIARDS_EVENT_QUEUE_H
#define PHYSIM_LIB_BILLIARDS_EVENT_QUEUE_H

#include "billiards/geometry/path.h"

typedef struct queue_entry {
    uint64_t time; /* its bits, which are in the same order since it is not negative */
    size_t ball;
} queue_entry;

/* Node 1 is the final, node n is between nodes 2n and 2n + 1, and the balls start at `leaves`. */
typedef struct event_queue {
    queue_entry *nodes;
    size_t leaves;
} event_queue;

static inline size_t queue_bytes(size_t ball_count)
{
    return 2 * ball_count * sizeof(queue_entry);
}

static inline event_queue queue_empty(void *memory, size_t ball_count)
{
    event_queue a = {memory, ball_count};
    for (size_t i = 0; i < 2 * ball_count; i++)
        a.nodes[i] = (queue_entry){lane_to_bits(NEVER), 0};
    return a;
}

static inline queue_entry queue_soonest(const event_queue *a)
{
    return a->nodes[1];
}

static inline void queue_set(event_queue *a, size_t ball, double time)
{
    queue_entry winner = {lane_to_bits(time), ball};
    for (size_t node = a->leaves + ball; node > 1; node /= 2) {
        a->nodes[node] = winner;
        queue_entry sibling = a->nodes[node ^ 1];
        winner.ball = sibling.time < winner.time ? sibling.ball : winner.ball;
        winner.time = sibling.time < winner.time ? sibling.time : winner.time;
    }
    a->nodes[1] = winner;
}

#endif
