/* What the disc golf examples share: making a disc, and drawing a flight. */
#ifndef PHYSIM_EXAMPLES_DISCGOLF_DRAW_H
#define PHYSIM_EXAMPLES_DISCGOLF_DRAW_H

#include "common/program.h"
#include "plot/plot.h"

#include <physim/discgolf.h>

typedef enum view {
    FROM_ABOVE,    /* x across the page, left up it */
    FROM_THE_SIDE, /* x across the page, z up it */
    AS_A_CHART     /* x up the page, right across it */
} view;

static inline physim_vec2 seen(view from, physim_vec3 point)
{
    return from == AS_A_CHART ? (physim_vec2){-point.y, point.x}
                              : (physim_vec2){point.x, from == FROM_ABOVE ? point.y : point.z};
}

static inline physim_discgolf_disc *disc_with_numbers(double speed, double glide, double turn,
                                                      double fade)
{
    physim_discgolf_disc_def def;
    physim_discgolf_disc_def_init(&def, sizeof def);
    def.speed = speed;
    def.glide = glide;
    def.turn = turn;
    def.fade = fade;
    physim_error error;
    physim_discgolf_disc *disc;
    require(physim_discgolf_disc_create(&disc, &def, NULL, 0, NULL, &error), &error);
    return disc;
}

static inline physim_discgolf_obstacle preset_at(uint32_t kind, double x, double y, double z)
{
    physim_error error;
    physim_discgolf_obstacle part;
    require(physim_discgolf_obstacle_preset(&part, sizeof part, kind, &error), &error);
    part.position = (physim_vec3){x, y, z};
    return part;
}

/* A level fairway with these on it. */
static inline physim_discgolf_course *course_with(const physim_discgolf_obstacle *parts,
                                                  size_t count)
{
    physim_discgolf_course_def def;
    physim_discgolf_course_def_init(&def, sizeof def);
    physim_discgolf_scenery scenery;
    physim_discgolf_scenery_init(&scenery, sizeof scenery);
    scenery.obstacles = parts;
    scenery.obstacle_stride = sizeof *parts;
    scenery.obstacle_count = count;
    physim_error error;
    physim_discgolf_course *course;
    require(physim_discgolf_course_create(&course, &def, &scenery, NULL, &error), &error);
    return course;
}

static inline physim_discgolf_summary throw_disc(physim_discgolf_flight *flight,
                                                 const physim_discgolf_disc *disc,
                                                 const physim_discgolf_course *course,
                                                 const physim_discgolf_throw *toss)
{
    physim_error error;
    physim_discgolf_summary summary;
    require(physim_discgolf_simulate(flight, disc, course, toss, &error), &error);
    require(physim_discgolf_get_summary(flight, &summary, sizeof summary, &error), &error);
    return summary;
}

static inline physim_discgolf_state state_of(const physim_discgolf_flight *flight, double time)
{
    physim_error error;
    physim_discgolf_state state;
    require(physim_discgolf_sample(flight, time, &state, sizeof state, &error), &error);
    return state;
}

/* The path between two times, with a dot at its end. */
static inline void draw_path(plot *figure, view from, const physim_discgolf_flight *flight,
                             double start, double end, plot_style style)
{
    physim_vec2 points[400];
    const size_t last = LENGTH(points) - 1;
    for (size_t i = 0; i <= last; i++) {
        double time = start + (end - start) * (double)i / (double)last;
        points[i] = seen(from, state_of(flight, time).pose.position);
    }
    plot_line(figure, points, LENGTH(points), style);
    plot_marker(figure, points[last], (plot_style){.color = style.color});
}

#endif
