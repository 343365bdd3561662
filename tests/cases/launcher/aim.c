/* `./dev cases aim`: the release angle at which the ball lands at `target_x`. */
#include "rows.h"

int main(void)
{
    csv *table = csv_read("-", "rod_length");
    puts("release_angle,seconds");
    for (size_t row = 0; row < csv_rows(table); row++) {
        physim_launcher_rig_def def;
        physim_launcher_swing swing;
        read_row(table, row, &def, &swing);
        /* Any guess will do that makes the swing overhand. */
        if (swing.release_angle <= swing.start_angle)
            swing.release_angle = swing.start_angle + 0.1;
        physim_launcher_target target;
        physim_launcher_target_init(&target, sizeof target);
        target.position.x = csv_number(table, row, "target_x");
        target.vary = PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE;

        physim_error error;
        physim_launcher_rig *rig;
        int64_t start = nanoseconds_now();
        require(physim_launcher_rig_create(&rig, &def, NULL, 0, NULL, &error), &error);
        require(physim_launcher_aim(rig, &swing, &target, NULL, 0, NULL, &error), &error);
        physim_launcher_rig_destroy(rig);
        printf("%.17g,%.17g\n", swing.release_angle, seconds_since(start));
    }
    csv_free(table);
    return 0;
}
