/*
 * What the native library makes of the scenes that the browser test sets up by hand. It prints a
 * line for each result: the label that the page gives it, a tab and the value.
 *
 * usage: native SCENE. The disc golf scene reads its hole from standard input.
 */
#include "common/program.h"

#include <physim/physim.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CALL(function, ...) require(function(__VA_ARGS__, &error), &error)
#define ARRAY(array) array, sizeof *(array)

static physim_error error;

static void print(const char *label, double value)
{
    printf("%s\t%.17g\n", label, value);
}

static void print_end(physim_vec3 position)
{
    print("x", position.x);
    print("y", position.y);
    print("z", position.z);
}

static void billiards(uint32_t kind, uint32_t game)
{
    physim_billiards_table_def def;
    physim_billiards_table *table;
    CALL(physim_billiards_table_def_preset, &def, sizeof def, kind);
    CALL(physim_billiards_table_create, &table, &def, NULL);

    physim_billiards_rack_def rack;
    physim_billiards_state balls[22];
    size_t count;
    physim_billiards_rack_def_init(&rack, sizeof rack);
    rack.game = game;
    CALL(physim_billiards_rack, table, &rack, ARRAY(balls), LENGTH(balls), &count);
    balls[0].pose.position.y = -0.1;

    physim_billiards_strike strike;
    physim_billiards_strike_init(&strike, sizeof strike);
    strike.speed = 5.0;
    strike.heading = 4.0 * DEGREES;
    strike.elevation = 6.0 * DEGREES;
    strike.tip_left = 0.2;
    strike.tip_up = -0.3;

    physim_billiards_shot *shot;
    physim_billiards_summary summary;
    CALL(physim_billiards_shot_create, &shot, NULL);
    CALL(physim_billiards_simulate, shot, table, ARRAY(balls), count, &strike);
    CALL(physim_billiards_get_summary, shot, &summary, sizeof summary);
    CALL(physim_billiards_sample, shot, summary.duration, ARRAY(balls), count);
    print("Cue ball end x", balls[0].pose.position.x);
    print("Cue ball end y", balls[0].pose.position.y);
    print("Duration", summary.duration);
    print("Events", summary.event_count);
    print_end(balls[0].pose.position);
    physim_billiards_shot_destroy(shot);
    physim_billiards_table_destroy(table);
}

static void cushion(void)
{
    physim_billiards_impact impact;
    physim_billiards_rebound rebound;
    physim_billiards_impact_init(&impact, sizeof impact);
    impact.cushion_friction = 0.2;
    double rolling = 2.0 / impact.ball_radius;
    CALL(physim_billiards_impact_set_approach, &impact, 2.0, 30.0 * DEGREES, rolling, -rolling);
    CALL(physim_billiards_impact_solve, &impact, &rebound, sizeof rebound);
    print("Sidespin after", rebound.spin.z);
    print("Impulse", rebound.impulse);
}

static double read_number(void)
{
    char line[64];
    if (!fgets(line, sizeof line, stdin))
        die("The hole ends too soon.");
    return strtod(line, NULL);
}

static physim_vec3 read_vector(void)
{
    physim_vec3 vector;
    vector.x = read_number();
    vector.y = read_number();
    vector.z = read_number();
    return vector;
}

static physim_discgolf_course *read_hole(void)
{
    physim_discgolf_course_def def;
    physim_discgolf_course_def_init(&def, sizeof def);
    def.ground = PHYSIM_DISCGOLF_GROUND_HEIGHT_FIELD;
    def.columns = (uint32_t)read_number();
    def.rows = (uint32_t)read_number();
    def.spacing = read_number();
    def.origin = read_vector();

    size_t points = (size_t)def.columns * def.rows;
    double *heights = allocate(points, sizeof *heights);
    uint8_t *materials = allocate(points, sizeof *materials);
    for (size_t i = 0; i < points; i++) {
        heights[i] = read_number();
        materials[i] = (uint8_t)read_number();
    }

    size_t count = (size_t)read_number();
    physim_discgolf_obstacle *obstacles = allocate(count, sizeof *obstacles);
    for (size_t i = 0; i < count; i++) {
        physim_discgolf_obstacle_init(&obstacles[i], sizeof *obstacles);
        obstacles[i].kind = (uint32_t)read_number();
        obstacles[i].position = read_vector();
        obstacles[i].extent = read_vector();
    }

    physim_discgolf_scenery scenery = {.size = sizeof scenery,
                                       .heights = heights,
                                       .materials = materials,
                                       .obstacles = obstacles,
                                       .obstacle_stride = sizeof *obstacles,
                                       .obstacle_count = count};
    physim_discgolf_course *course;
    CALL(physim_discgolf_course_create, &course, &def, &scenery, NULL);
    free(heights);
    free(materials);
    free(obstacles);
    return course;
}

static void discgolf(void)
{
    physim_discgolf_course *course = read_hole();
    physim_discgolf_disc_def def;
    physim_discgolf_disc *disc;
    CALL(physim_discgolf_disc_def_preset, &def, sizeof def, PHYSIM_DISCGOLF_DISC_MIDRANGE);
    def.turn = -2.0;
    CALL(physim_discgolf_disc_create, &disc, &def, NULL, 0, NULL);

    physim_discgolf_throw toss;
    CALL(physim_discgolf_throw_preset, &toss, sizeof toss, PHYSIM_DISCGOLF_THROW_FOREHAND);
    toss.speed = 22.0;
    toss.hyzer = 12.0 * DEGREES;
    toss.wind.x = -3.0;
    toss.gust = 1.0;

    physim_discgolf_flight *flight;
    physim_discgolf_summary summary;
    CALL(physim_discgolf_flight_create, &flight, NULL);
    CALL(physim_discgolf_simulate, flight, disc, course, &toss);
    CALL(physim_discgolf_get_summary, flight, &summary, sizeof summary);
    print("Distance", summary.distance);
    print("Carry", summary.carry);
    print("Flight time", summary.flight_time);
    print_end(summary.position);
    physim_discgolf_flight_destroy(flight);
    physim_discgolf_disc_destroy(disc);
    physim_discgolf_course_destroy(course);
}

static double chance_to_hit(const physim_launcher_rig *rig, const physim_launcher_swing *swing,
                            physim_vec3 landing)
{
    physim_launcher_swing noise = {.size = sizeof noise,
                                   .start_angle = DEGREES,
                                   .release_angle = 2.0 * DEGREES,
                                   .heading = DEGREES};
    physim_launcher_target target;
    physim_launcher_target_init(&target, sizeof target);
    target.position = (physim_vec3){landing.x, landing.y, 0.0};
    target.radius = 0.25;
    physim_scatter_plan plan;
    physim_scatter_plan_init(&plan, sizeof plan);
    plan.count = 300;
    physim_scatter_report report;
    CALL(physim_launcher_scatter, rig, swing, &noise, &target, &plan, NULL, &report, sizeof report,
         NULL);
    return report.chance;
}

static void launcher(void)
{
    physim_launcher_rig_def def;
    physim_launcher_rig *rig;
    CALL(physim_launcher_rig_def_preset, &def, sizeof def, PHYSIM_LAUNCHER_RIG_ROBOT);
    CALL(physim_launcher_rig_def_set_material, &def, PHYSIM_LAUNCHER_MATERIAL_TITANIUM);
    CALL(physim_launcher_rig_def_set_motor, &def, PHYSIM_LAUNCHER_MOTOR_FALCON_500);
    def.gear_ratio = 15.0;
    CALL(physim_launcher_rig_create, &rig, &def, NULL, 0, NULL);

    physim_launcher_swing swing;
    physim_launcher_swing_init(&swing, sizeof swing);
    swing.release_angle = -30.0 * DEGREES;

    physim_launcher_launch *launch;
    physim_launcher_summary summary;
    physim_launcher_loads loads;
    CALL(physim_launcher_launch_create, &launch, NULL);
    CALL(physim_launcher_simulate, launch, rig, &swing);
    CALL(physim_launcher_get_summary, launch, &summary, sizeof summary);
    CALL(physim_launcher_get_loads, launch, &loads, sizeof loads);
    print("Distance", summary.range);
    print("Stress margin", loads.safety_factor);
    print("Peak current", loads.peak_current);
    print("Chance to hit", chance_to_hit(rig, &swing, summary.landing));
    print_end(summary.position);
    physim_launcher_launch_destroy(launch);
    physim_launcher_rig_destroy(rig);
}

int main(int argc, char **argv)
{
    const char *scene = argc > 1 ? argv[1] : "";
    if (strcmp(scene, "eight-ball") == 0)
        billiards(PHYSIM_BILLIARDS_TABLE_POOL_9FT, PHYSIM_BILLIARDS_GAME_EIGHT_BALL);
    else if (strcmp(scene, "snooker") == 0)
        billiards(PHYSIM_BILLIARDS_TABLE_SNOOKER, PHYSIM_BILLIARDS_GAME_SNOOKER);
    else if (strcmp(scene, "three-cushion-carom") == 0)
        billiards(PHYSIM_BILLIARDS_TABLE_CAROM, PHYSIM_BILLIARDS_GAME_THREE_CUSHION);
    else if (strcmp(scene, "cushion") == 0)
        cushion();
    else if (strcmp(scene, "discgolf") == 0)
        discgolf();
    else if (strcmp(scene, "launcher") == 0)
        launcher();
    else
        die("There is no scene \"%s\".", scene);
    return 0;
}
