// A break, a drive and a lob. The last column is each figure's bits, the same in any language.
#include "physim.hpp"

#include <cinttypes>
#include <cstdio>
#include <cstring>

static void show(const char *label, double value)
{
    uint64_t bits;
    std::memcpy(&bits, &value, sizeof bits);
    std::printf("%-34s %9.3f  %016" PRIx64 "\n", label, value, bits);
}

static void break_off()
{
    auto def = physim::defaults(physim_billiards_table_def_init);
    auto table =
        physim::create(physim_billiards_table_create, physim_billiards_table_destroy, &def);
    auto rack = physim::defaults(physim_billiards_rack_def_init);
    rack.seed = 7;
    auto balls =
        physim::read_all<physim_billiards_state>(physim_billiards_rack, table.get(), &rack);

    auto strike = physim::defaults(physim_billiards_strike_init);
    strike.speed = 7.0;
    strike.tip_left = 0.1;
    auto shot = physim::create(physim_billiards_shot_create, physim_billiards_shot_destroy);
    physim::call(physim_billiards_simulate, shot.get(), table.get(), balls.data(), sizeof balls[0],
                 balls.size(), &strike);

    auto summary = physim::read<physim_billiards_summary>(physim_billiards_get_summary, shot.get());
    show("break: duration", summary.duration);
    auto events = physim::read_all<physim_billiards_event>(physim_billiards_get_events, shot.get());
    show("break: last event's x", events.back().position.x);
    physim::call(physim_billiards_sample, shot.get(), 1.0, balls.data(), sizeof balls[0],
                 balls.size());
    show("break: ball 1's orientation at 1 s", balls[1].pose.orientation.w);
}

static void drive()
{
    auto def = physim::defaults(physim_discgolf_disc_def_init);
    def.turn = -2.0;
    auto disc = physim::create(physim_discgolf_disc_create, physim_discgolf_disc_destroy, &def,
                               nullptr, 0U);
    auto toss = physim::defaults(physim_discgolf_throw_init);
    toss.style = PHYSIM_DISCGOLF_STYLE_FOREHAND;
    toss.wind.y = 2.0;
    auto flight = physim::create(physim_discgolf_flight_create, physim_discgolf_flight_destroy);
    physim::call(physim_discgolf_simulate, flight.get(), disc.get(), nullptr, &toss);

    auto summary = physim::read<physim_discgolf_summary>(physim_discgolf_get_summary, flight.get());
    show("drive: distance", summary.distance);
    auto pose = physim::read<physim_discgolf_state>(physim_discgolf_sample, flight.get(), 2.0).pose;
    physim::call(physim_pose_convert, &pose, PHYSIM_AXES_PHYSIM, PHYSIM_AXES_UNITY, &pose);
    show("drive: Unity's z at 2 s", pose.position.z);

    try {
        toss.speed = -27.0;
        physim::call(physim_discgolf_simulate, flight.get(), disc.get(), nullptr, &toss);
    } catch (const physim::error &error) {
        std::puts(error.what());
    }
}

static void lob()
{
    auto def = physim::defaults(physim_launcher_rig_def_init);
    auto rig =
        physim::create(physim_launcher_rig_create, physim_launcher_rig_destroy, &def, nullptr, 0U);
    auto swing = physim::defaults(physim_launcher_swing_init);
    auto target = physim::defaults(physim_launcher_target_init);
    target.position.x = 1.25;
    physim_search_report report;
    physim::call(physim_launcher_aim, rig.get(), &swing, &target, &report, sizeof report, nullptr);
    show("lob: release angle", swing.release_angle);

    auto launch = physim::create(physim_launcher_launch_create, physim_launcher_launch_destroy);
    physim::call(physim_launcher_simulate, launch.get(), rig.get(), &swing);
    auto summary = physim::read<physim_launcher_summary>(physim_launcher_get_summary, launch.get());
    show("lob: range", summary.range);
}

int main()
try {
    break_off();
    drive();
    lob();
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
