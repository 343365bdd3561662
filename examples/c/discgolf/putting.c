/* How often will I make a putt from each distance? */
#include "discgolf/draw.h"

#include <stdio.h>

static physim_discgolf_course *build_green(void)
{
    physim_discgolf_obstacle basket = preset_at(PHYSIM_DISCGOLF_OBSTACLE_BASKET, 0, 0, 0);
    return course_with(&basket, 1);
}

int main(void)
{
    static const double distances[] = {3, 5, 7, 10, 13, 16, 20};
    static const struct {
        const char *name;
        double angle_error, speed_error; /* degrees, and a share of the speed */
    } players[] = {{"0.8° and 2%", 0.8, 0.02}, {"2° and 5%", 2.0, 0.05}};
    physim_error error;
    physim_discgolf_course *green = build_green();
    physim_discgolf_disc *putter = disc_with_numbers(2, 3, 0, 1);
    physim_discgolf_flight *flight;
    require(physim_discgolf_flight_create(&flight, NULL, &error), &error);
    physim_discgolf_target target;
    physim_discgolf_target_init(&target, sizeof target);
    target.goal = PHYSIM_DISCGOLF_GOAL_BASKET;
    target.position = (physim_vec3){0, 0, 0};
    physim_scatter_plan plan;
    physim_scatter_plan_init(&plan, sizeof plan);
    plan.count = 400;

    plot *figure = plot_open("disc_putting.svg", "Putting", 1, 800, 320);
    plot_panel(figure, (plot_axes){.title = "The putts that the aim finds",
                                   .x_label = "from the basket (m)",
                                   .y_label = "height (m)"});
    plot_segment(figure, (physim_vec2){0, 0}, (physim_vec2){0, 1.43}, (plot_style){.width = 3});
    physim_vec2 made[LENGTH(players)][LENGTH(distances)];
    for (size_t i = 0; i < LENGTH(distances); i++) {
        physim_discgolf_throw putt;
        require(
            physim_discgolf_throw_preset(&putt, sizeof putt, PHYSIM_DISCGOLF_THROW_PUTT, &error),
            &error);
        putt.position.x = -distances[i];
        require(physim_discgolf_aim(putter, green, &putt, &target, NULL, 0, NULL, &error), &error);
        draw_path(figure, FROM_THE_SIDE, flight, 0,
                  throw_disc(flight, putter, green, &putt).duration,
                  (plot_style){.color = plot_color(i)});
        printf("%2.0f m at %4.1f m/s:", distances[i], putt.speed);

        for (size_t p = 0; p < LENGTH(players); p++) {
            physim_discgolf_throw noise;
            physim_discgolf_throw_noise_init(&noise, sizeof noise);
            noise.heading = noise.launch = players[p].angle_error * DEGREES;
            noise.speed = players[p].speed_error * putt.speed;
            physim_scatter_report report;
            require(physim_discgolf_scatter(putter, green, &putt, &noise, &target, &plan, NULL,
                                            &report, sizeof report, NULL, &error),
                    &error);
            made[p][i] = (physim_vec2){-distances[i], 100 * report.chance};
            printf("  %3.0f%% (%3.0f to %3.0f)", 100 * report.chance, 100 * report.chance_low,
                   100 * report.chance_high);
        }
        printf("\n");
    }

    plot_panel(figure, (plot_axes){.title = "How many go in, by the player's standard deviations",
                                   .x_label = "from the basket (m)",
                                   .y_label = "made (%)",
                                   .low = {-21, 0},
                                   .high = {1, 105}});
    for (size_t p = 0; p < LENGTH(players); p++)
        plot_line(figure, made[p], LENGTH(distances),
                  (plot_style){.color = plot_color(p), .label = players[p].name});
    plot_close(figure);
    physim_discgolf_flight_destroy(flight);
    physim_discgolf_disc_destroy(putter);
    physim_discgolf_course_destroy(green);
    return 0;
}
