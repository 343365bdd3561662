/* How would a beginner, a club player and a professional play this hole? */
#include "discgolf/draw.h"

#include <stdio.h>

static const physim_vec3 pin = {135, 18, 0};
static const physim_vec2 trees[] = {{42, 2}, {30, -14}, {58, -20}, {70, 9}, {112, 22}, {120, -8}};
static const physim_vec2 pond[] = {{84, -6}, {104, -2}, {108, 16}, {100, 40}, {82, 34}, {78, 12}};
static const physim_vec2 closed_to = {42, 300}; /* The first tree must be passed on its right. */

static physim_discgolf_course *build_course(void)
{
    physim_discgolf_obstacle parts[2 * LENGTH(trees) + 1] = {
        preset_at(PHYSIM_DISCGOLF_OBSTACLE_BASKET, pin.x, pin.y, 0)};
    for (size_t i = 0; i < LENGTH(trees); i++) {
        parts[2 * i + 1] = preset_at(PHYSIM_DISCGOLF_OBSTACLE_TRUNK, trees[i].x, trees[i].y, 0);
        parts[2 * i + 2] = preset_at(PHYSIM_DISCGOLF_OBSTACLE_FOLIAGE, trees[i].x, trees[i].y, 2.5);
    }
    return course_with(parts, LENGTH(parts));
}

static physim_discgolf_hole *mark_hole(const physim_discgolf_course *course)
{
    physim_discgolf_hole_def def;
    physim_discgolf_hole_def_init(&def, sizeof def);
    def.basket = pin;
    physim_discgolf_area water;
    physim_discgolf_area_init(&water, sizeof water);
    water.corner_count = LENGTH(pond);
    physim_discgolf_mandatory mandatory;
    physim_discgolf_mandatory_init(&mandatory, sizeof mandatory);
    mandatory.start = trees[0];
    mandatory.end = closed_to;

    physim_error error;
    physim_discgolf_hole *hole;
    require(physim_discgolf_hole_create(&hole, course, &def, &water, sizeof water, 1, pond,
                                        LENGTH(pond), &mandatory, sizeof mandatory, 1, NULL,
                                        &error),
            &error);
    return hole;
}

static void draw_map(plot *figure)
{
    plot_panel(figure, (plot_axes){.x_label = "forward (m)", .y_label = "left (m)", .equal = true});
    plot_polygon(figure, pond, LENGTH(pond),
                 (plot_style){.color = "none", .fill = "#56b4e9", .opacity = 0.4});
    plot_text(figure, (physim_vec2){93, 28}, "out of bounds", (plot_style){0});
    plot_segment(figure, trees[0], (physim_vec2){closed_to.x, 45}, (plot_style){.dashed = true});
    plot_text(figure, (physim_vec2){32, 28}, "mandatory", (plot_style){0});
    for (size_t i = 0; i < LENGTH(trees); i++)
        plot_circle(figure, trees[i], 2.5,
                    (plot_style){.color = "none", .fill = "#4c9a52", .opacity = 0.5});
    plot_circle(figure, seen(FROM_ABOVE, pin), 10, (plot_style){.color = "#999", .dashed = true});
}

int main(void)
{
    static const char *const levels[] = {"beginner", "club player", "professional"};
    static const char *const names[] = {"putter", "midrange", "fairway driver", "distance driver"};
    physim_discgolf_disc *bag[] = {disc_with_numbers(2, 3, 0, 1), disc_with_numbers(5, 4, -1, 1),
                                   disc_with_numbers(7, 5, -2, 1), disc_with_numbers(12, 5, -1, 3)};
    physim_error error;
    physim_discgolf_course *course = build_course();
    physim_discgolf_hole *hole = mark_hole(course);
    physim_discgolf_flight *flight;
    require(physim_discgolf_flight_create(&flight, NULL, &error), &error);
    plot *figure = plot_open("disc_hole.svg", "A 136 m hole, played three times", 1, 900, 560);
    draw_map(figure);

    for (uint32_t level = 0; level < LENGTH(levels); level++) {
        physim_discgolf_skill skill;
        physim_discgolf_play play;
        physim_discgolf_throw toss;
        require(physim_discgolf_skill_preset(&skill, sizeof skill, level, &error), &error);
        require(physim_discgolf_start_hole(hole, &play, sizeof play, &error), &error);
        physim_discgolf_throw_init(&toss, sizeof toss);
        printf("%s\n", levels[level]);
        while (!play.is_holed && play.strokes < 20) {
            physim_discgolf_suggestion advice;
            physim_discgolf_ruling ruling;
            require(physim_discgolf_suggest(hole, (const physim_discgolf_disc *const *)bag,
                                            LENGTH(bag), course, &play, &skill, &toss, &advice,
                                            sizeof advice, NULL, &error),
                    &error);
            require(physim_discgolf_deliver(&skill, 100 * level + play.strokes, &toss, &error),
                    &error);
            physim_discgolf_summary summary = throw_disc(flight, bag[advice.disc], course, &toss);
            draw_path(figure, FROM_ABOVE, flight, 0, summary.duration,
                      (plot_style){.color = plot_color(level),
                                   .label = play.strokes == 0 ? levels[level] : NULL});
            require(physim_discgolf_judge(hole, bag[advice.disc], course, flight, &play, &ruling,
                                          sizeof ruling, &error),
                    &error);
            printf("  %u: %s at %.0f m/s goes %.0f m. %s\n", (unsigned)play.strokes,
                   names[advice.disc], toss.speed, summary.distance,
                   physim_discgolf_verdict_name(ruling.verdict));
        }
    }
    plot_close(figure);
    physim_discgolf_flight_destroy(flight);
    physim_discgolf_hole_destroy(hole);
    physim_discgolf_course_destroy(course);
    for (size_t i = 0; i < LENGTH(bag); i++)
        physim_discgolf_disc_destroy(bag[i]);
    return 0;
}
