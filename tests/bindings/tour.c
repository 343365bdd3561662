/* A scene from each module. Every language's tour must print exactly what this one does. */
#include "common/program.h"

#include <inttypes.h>
#include <physim/physim.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static physim_error error;

static void show(const char *label, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    printf("%-34s %9.3f  %016" PRIx64 "\n", label, value, bits);
}

static void break_off(void)
{
    physim_billiards_table_def def;
    physim_billiards_table *table;
    physim_billiards_table_def_init(&def, sizeof def);
    require(physim_billiards_table_create(&table, &def, NULL, &error), &error);

    physim_billiards_rack_def rack;
    physim_billiards_state balls[16];
    size_t count;
    physim_billiards_rack_def_init(&rack, sizeof rack);
    rack.seed = 7;
    require(physim_billiards_rack(table, &rack, balls, sizeof *balls, 16, &count, &error), &error);

    physim_billiards_strike strike;
    physim_billiards_shot *shot;
    physim_billiards_strike_init(&strike, sizeof strike);
    strike.speed = 7.0;
    strike.tip_left = 0.1;
    require(physim_billiards_shot_create(&shot, NULL, &error), &error);
    require(physim_billiards_simulate(shot, table, balls, sizeof *balls, count, &strike, &error),
            &error);

    physim_billiards_summary summary;
    require(physim_billiards_get_summary(shot, &summary, sizeof summary, &error), &error);
    show("break: duration", summary.duration);
    physim_billiards_event *events = allocate(summary.event_count, sizeof *events);
    require(physim_billiards_get_events(shot, events, sizeof *events, summary.event_count, &count,
                                        &error),
            &error);
    show("break: last event's x", events[count - 1].position.x);
    require(physim_billiards_sample(shot, 1.0, balls, sizeof *balls, 16, &error), &error);
    show("break: ball 1's orientation at 1 s", balls[1].pose.orientation.w);

    free(events);
    physim_billiards_shot_destroy(shot);
    physim_billiards_table_destroy(table);
}

static void drive(void)
{
    physim_discgolf_disc_def def;
    physim_discgolf_disc *disc;
    physim_discgolf_disc_def_init(&def, sizeof def);
    def.turn = -2.0;
    require(physim_discgolf_disc_create(&disc, &def, NULL, 0, NULL, &error), &error);

    physim_discgolf_throw toss;
    physim_discgolf_flight *flight;
    physim_discgolf_throw_init(&toss, sizeof toss);
    toss.style = PHYSIM_DISCGOLF_STYLE_FOREHAND;
    toss.wind.y = 2.0;
    require(physim_discgolf_flight_create(&flight, NULL, &error), &error);
    require(physim_discgolf_simulate(flight, disc, NULL, &toss, &error), &error);

    physim_discgolf_summary summary;
    require(physim_discgolf_get_summary(flight, &summary, sizeof summary, &error), &error);
    show("drive: distance", summary.distance);
    physim_discgolf_state state;
    physim_pose pose;
    require(physim_discgolf_sample(flight, 2.0, &state, sizeof state, &error), &error);
    require(physim_pose_convert(&state.pose, PHYSIM_AXES_PHYSIM, PHYSIM_AXES_UNITY, &pose, &error),
            &error);
    show("drive: Unity's z at 2 s", pose.position.z);

    toss.speed = -27.0;
    if (physim_discgolf_simulate(flight, disc, NULL, &toss, &error) != PHYSIM_OK)
        puts(error.message);

    physim_discgolf_flight_destroy(flight);
    physim_discgolf_disc_destroy(disc);
}

static void lob(void)
{
    physim_launcher_rig_def def;
    physim_launcher_rig *rig;
    physim_launcher_rig_def_init(&def, sizeof def);
    require(physim_launcher_rig_create(&rig, &def, NULL, 0, NULL, &error), &error);

    physim_launcher_swing swing;
    physim_launcher_target target;
    physim_search_report report;
    physim_launcher_swing_init(&swing, sizeof swing);
    physim_launcher_target_init(&target, sizeof target);
    target.position.x = 1.25;
    require(physim_launcher_aim(rig, &swing, &target, &report, sizeof report, NULL, &error),
            &error);
    show("lob: release angle", swing.release_angle);

    physim_launcher_launch *launch;
    physim_launcher_summary summary;
    require(physim_launcher_launch_create(&launch, NULL, &error), &error);
    require(physim_launcher_simulate(launch, rig, &swing, &error), &error);
    require(physim_launcher_get_summary(launch, &summary, sizeof summary, &error), &error);
    show("lob: range", summary.range);

    physim_launcher_launch_destroy(launch);
    physim_launcher_rig_destroy(rig);
}

int main(void)
{
    break_off();
    drive();
    lob();
    return 0;
}
