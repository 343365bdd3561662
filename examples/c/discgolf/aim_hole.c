/* How do I park this hole, with each of the shots that I can throw? */
#include "discgolf/draw.h"

#include <math.h>
#include <stdio.h>

static const physim_vec3 trees[] = {{24, -5, 0}, {38, 0.5, 0}, {44, 5, 0},  {46, -5, 0},
                                    {63, 9, 0},  {66, -1, 0},  {20, 12, 0}, {78, -9, 0}};
static const physim_vec3 pin = {82, 3, 0};

static physim_discgolf_course *build_hole(void)
{
    physim_discgolf_obstacle parts[2 * LENGTH(trees) + 1] = {
        preset_at(PHYSIM_DISCGOLF_OBSTACLE_BASKET, pin.x, pin.y, 0)};
    for (size_t i = 0; i < LENGTH(trees); i++) {
        parts[2 * i + 1] = preset_at(PHYSIM_DISCGOLF_OBSTACLE_TRUNK, trees[i].x, trees[i].y, 0);
        parts[2 * i + 2] = preset_at(PHYSIM_DISCGOLF_OBSTACLE_FOLIAGE, trees[i].x, trees[i].y, 0.5);
        parts[2 * i + 2].extent = (physim_vec3){6, 6, 10};
    }
    return course_with(parts, LENGTH(parts));
}

static void draw_hole(plot *figure, view from)
{
    const plot_style leaves = {.color = "none", .fill = "#4c9a52", .opacity = 0.3};
    for (size_t i = 0; i < LENGTH(trees); i++) {
        physim_vec2 outline[40];
        for (size_t k = 0; k < LENGTH(outline); k++) {
            double turn = 9 * DEGREES * (double)k;
            outline[k] = seen(from, (physim_vec3){trees[i].x + 3 * cos(turn),
                                                  trees[i].y + 3 * sin(turn), 5.5 + 5 * sin(turn)});
        }
        plot_polygon(figure, outline, LENGTH(outline), leaves);
    }
    plot_segment(figure, seen(from, pin), seen(from, (physim_vec3){pin.x, pin.y, 1.4}),
                 (plot_style){.width = 3});
    if (from == FROM_ABOVE) {
        plot_circle(figure, seen(from, pin), 10, (plot_style){.color = "#999", .dashed = true});
        plot_marker(figure, seen(from, pin), (plot_style){.width = 4});
    }
}

int main(void)
{
    static const struct {
        const char *name;
        uint32_t preset;
        double launch, hyzer;
    } shots[] = {
        {"backhand anhyzer", PHYSIM_DISCGOLF_THROW_BACKHAND, 12, -10},
        {"backhand hyzer", PHYSIM_DISCGOLF_THROW_BACKHAND, 15, 30},
        {"forehand hyzer", PHYSIM_DISCGOLF_THROW_FOREHAND, 13, 25},
        {"roller", PHYSIM_DISCGOLF_THROW_ROLLER, 7, -48},
    };
    physim_error error;
    physim_discgolf_course *course = build_hole();
    physim_discgolf_disc *driver = disc_with_numbers(9, 5, -1, 2);
    physim_discgolf_flight *flights[LENGTH(shots)];
    double durations[LENGTH(shots)];

    physim_discgolf_target target;
    physim_discgolf_target_init(&target, sizeof target);
    target.goal = PHYSIM_DISCGOLF_GOAL_REST;
    target.position = (physim_vec3){pin.x - 2, pin.y, 0};
    target.tolerance = 0.25;
    target.clearance = 1;
    for (size_t i = 0; i < LENGTH(shots); i++) {
        physim_discgolf_throw toss;
        require(physim_discgolf_throw_preset(&toss, sizeof toss, shots[i].preset, &error), &error);
        toss.launch = shots[i].launch * DEGREES;
        toss.hyzer = shots[i].hyzer * DEGREES;
        toss.wind = (physim_vec3){0, 2, 0};
        physim_search_report report;
        physim_status status = physim_discgolf_aim(driver, course, &toss, &target, &report,
                                                   sizeof report, NULL, &error);
        if (status != PHYSIM_UNREACHABLE)
            require(status, &error);
        printf("%-16s %4.1f m/s, heading %+5.1f°, launch %4.1f°, hyzer %+5.1f°: misses by %.2f m\n",
               shots[i].name, toss.speed, toss.heading / DEGREES, toss.launch / DEGREES,
               toss.hyzer / DEGREES, report.residual);
        require(physim_discgolf_flight_create(&flights[i], NULL, &error), &error);
        durations[i] = throw_disc(flights[i], driver, course, &toss).duration;
    }

    plot *figure = plot_open("disc_aim_hole.svg", "Four ways to park an 82 m hole", 1, 900, 400);
    for (view from = FROM_ABOVE; from <= FROM_THE_SIDE; from++) {
        plot_panel(figure, (plot_axes){.title = from == FROM_ABOVE ? "From above" : "From the side",
                                       .x_label = "forward (m)",
                                       .y_label = from == FROM_ABOVE ? "left (m)" : "height (m)",
                                       .equal = from == FROM_ABOVE});
        draw_hole(figure, from);
        for (size_t i = 0; i < LENGTH(shots); i++)
            draw_path(figure, from, flights[i], 0, durations[i],
                      (plot_style){.color = plot_color(i),
                                   .label = from == FROM_THE_SIDE ? shots[i].name : NULL});
    }
    plot_close(figure);
    for (size_t i = 0; i < LENGTH(shots); i++)
        physim_discgolf_flight_destroy(flights[i]);
    physim_discgolf_disc_destroy(driver);
    physim_discgolf_course_destroy(course);
    return 0;
}
