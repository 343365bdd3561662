/* The drag curve, two filmed flights and the motor presets, beside the published figures. */
#include "common/csv.h"
#include "common/program.h"
#include "launcher/scenes.h"
#include "validate/figure.h"

static physim_error error;

static physim_launcher_rig *rig_of(const physim_launcher_rig_def *def)
{
    physim_launcher_rig *rig;
    require(physim_launcher_rig_create(&rig, def, NULL, 0, NULL, &error), &error);
    return rig;
}

static physim_launcher_rig_def def_with_ball(uint32_t ball)
{
    physim_launcher_rig_def def = default_scene().def;
    require(physim_launcher_rig_def_set_ball(&def, ball, &error), &error);
    return def;
}

static bool check_drag(const char *folder, const char *name, double least_reynolds)
{
    csv *table = csv_read_in(folder, "sphere_drag.csv", "reynolds");
    physim_launcher_rig_def def = def_with_ball(PHYSIM_LAUNCHER_BALL_STEEL);
    physim_launcher_rig *rig = rig_of(&def);
    double squares = 0.0;
    int count = 0;
    for (size_t row = 0; row < csv_rows(table); row++) {
        double reynolds = csv_number(table, row, "reynolds");
        double drag;
        require(physim_launcher_rig_get_drag(rig, reynolds, &drag, &error), &error);
        if (reynolds > least_reynolds) {
            squares += square(drag / csv_number(table, row, "cd") - 1.0);
            count++;
        }
    }
    physim_launcher_rig_destroy(rig);
    csv_free(table);
    return figure_at_most(name, 100.0 * sqrt(squares / count), 10.0);
}

/* The track's last point is the landing, so the range is compared at that height. */
static bool check_flight(const char *folder, const char *flight, physim_launcher_rig_def def,
                         double height, physim_vec3 velocity, double limit)
{
    csv *table = csv_read_in(folder, "ball_flights.csv", "flight");
    physim_vec2 last = {0};
    for (size_t row = 0; row < csv_rows(table); row++)
        if (strcmp(csv_text(table, row, "flight"), flight) == 0)
            last = (physim_vec2){csv_number(table, row, "x"), csv_number(table, row, "z")};
    csv_free(table);

    physim_launcher_toss toss;
    physim_launcher_toss_init(&toss, sizeof toss);
    toss.position.z = height;
    toss.velocity = velocity;
    toss.landing_height = last.y - def.ball_radius;
    physim_launcher_rig *rig = rig_of(&def);
    physim_launcher_summary summary;
    require(physim_launcher_batch_toss(rig, &toss, sizeof toss, 1, &summary, sizeof summary, NULL,
                                       &error),
            &error);
    physim_launcher_rig_destroy(rig);

    char name[100];
    (void)snprintf(name, sizeof name, "%s range %.3f m against %.3f m, error in %%", flight,
                   summary.range, last.x);
    return figure_at_most(name, 100.0 * fabs(summary.range / last.x - 1.0), limit);
}

/* The file lists the motors in the order of their enum. */
static bool check_motors(const char *folder)
{
    csv *table = csv_read_in(folder, "motors.csv", "name");
    double worst = 0.0;
    for (uint32_t row = 0; row < csv_rows(table); row++) {
        physim_launcher_rig_def def = default_scene().def;
        require(physim_launcher_rig_def_set_motor(&def, row, &error), &error);
        const char *const columns[] = {"volts", "stall_Nm", "stall_A", "free_A", "free_rpm"};
        const double values[] = {def.rated_voltage, def.stall_torque, def.stall_current,
                                 def.free_current, def.free_speed * 30.0 / PI};
        for (size_t i = 0; i < LENGTH(columns); i++)
            worst = fmax(worst, fabs(values[i] / csv_number(table, row, columns[i]) - 1.0));
    }
    csv_free(table);
    return figure_at_most("motor presets, worst relative difference", worst, 1e-12);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        die("usage: %s MEASURED_FOLDER", argv[0]);
    physim_launcher_rig_def shot = def_with_ball(PHYSIM_LAUNCHER_BALL_STEEL);
    shot.ball_radius = 0.055;
    shot.ball_mass = 7.26;
    bool holds = check_drag(argv[1], "sphere drag above Re 1000, RMS error in %", 1000.0);
    holds &= check_drag(argv[1], "sphere drag at every Re, RMS error in %", 0.0);
    holds &= check_flight(argv[1], "shot_put", shot, 2.4, (physim_vec3){9.0, 0.0, 7.1}, 1.0);
    holds &= check_flight(argv[1], "soccer", def_with_ball(PHYSIM_LAUNCHER_BALL_SOCCER), 0.0,
                          (physim_vec3){11.0, 0.0, 10.2}, 5.0);
    holds &= check_motors(argv[1]);
    return !holds;
}
