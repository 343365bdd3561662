/* Random tables of balls, and strikes to go with them. */
#ifndef PHYSIM_BENCH_BILLIARDS_LAYOUTS_H
#define PHYSIM_BENCH_BILLIARDS_LAYOUTS_H

#include "harness/bench.h"

#include <math.h>
#include <physim/billiards.h>

static inline void place_ball(physim_billiards_state *ball, double x, double y)
{
    physim_billiards_state_init(ball, sizeof *ball);
    ball->pose.position = (physim_vec3){x, y, 0.0};
}

/* Anywhere on the cloth. */
static inline void scatter_balls(const physim_billiards_table_def *def,
                                 physim_billiards_state *balls, size_t count)
{
    for (size_t placed = 0; placed < count;) {
        double x = bench_uniform(-1.0, 1.0) * (0.5 * def->length - def->ball_radius);
        double y = bench_uniform(-1.0, 1.0) * (0.5 * def->width - def->ball_radius);
        bool is_free = true;
        for (size_t i = 0; i < placed; i++)
            is_free &= hypot(balls[i].pose.position.x - x, balls[i].pose.position.y - y) >
                       2.0 * def->ball_radius;
        if (is_free)
            place_ball(&balls[placed++], x, y);
    }
}

/* From ball 0 toward ball 1, up to `miss` metres to either side and `spin` radii off centre. */
static inline physim_billiards_strike strike_toward(const physim_billiards_state *balls,
                                                    double speed, double miss, double spin)
{
    double x = balls[1].pose.position.x - balls[0].pose.position.x;
    double y = balls[1].pose.position.y - balls[0].pose.position.y;
    physim_billiards_strike strike;
    physim_billiards_strike_init(&strike, sizeof strike);
    strike.speed = speed;
    strike.heading = atan2(y, x) + bench_uniform(-miss, miss) / hypot(x, y);
    strike.tip_left = bench_uniform(-spin, spin);
    strike.tip_up = bench_uniform(-spin, spin);
    return strike;
}

#endif
