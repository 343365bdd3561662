// A break, a drive and a lob. The last column is each figure's bits, the same in any language.
using System;
using Physim;
using static Physim.Native;

static unsafe class Tour
{
    static void Show(string label, double value)
    {
        long bits = BitConverter.DoubleToInt64Bits(value);
        Console.WriteLine(FormattableString.Invariant($"{label,-34} {value,9:F3}  {bits:x16}"));
    }

    static void BreakOff(physim_error *error)
    {
        physim_billiards_table *table = null;
        physim_billiards_shot *shot = null;
        try {
            var def = physim_billiards_table_def.Default();
            Check(physim_billiards_table_create(&table, &def, null, error), error);
            var rack = physim_billiards_rack_def.Default();
            rack.seed = 7;
            physim_billiards_state *balls = stackalloc physim_billiards_state[16];
            UIntPtr stride = physim_billiards_state.Bytes, room = (UIntPtr)16, count;
            Check(physim_billiards_rack(table, &rack, balls, stride, room, &count, error), error);

            var strike = physim_billiards_strike.Default();
            strike.speed = 7.0;
            strike.tip_left = 0.1;
            Check(physim_billiards_shot_create(&shot, null, error), error);
            Check(physim_billiards_simulate(shot, table, balls, stride, count, &strike, error),
                  error);

            physim_billiards_summary summary;
            Check(
                physim_billiards_get_summary(shot, &summary, physim_billiards_summary.Bytes, error),
                error);
            Show("break: duration", summary.duration);
            var events = new physim_billiards_event[summary.event_count];
            fixed(physim_billiards_event *first = events)
                Check(physim_billiards_get_events(shot, first, physim_billiards_event.Bytes,
                                                  (UIntPtr)events.Length, &count, error),
                      error);
            Show("break: last event's x", events[events.Length - 1].position.x);
            Check(physim_billiards_sample(shot, 1.0, balls, stride, room, error), error);
            Show("break: ball 1's orientation at 1 s", balls[1].pose.orientation.w);
        } finally {
            physim_billiards_shot_destroy(shot);
            physim_billiards_table_destroy(table);
        }
    }

    static void Drive(physim_error *error)
    {
        physim_discgolf_disc *disc = null;
        physim_discgolf_flight *flight = null;
        try {
            var def = physim_discgolf_disc_def.Default();
            def.turn = -2.0;
            Check(physim_discgolf_disc_create(&disc, &def, null, UIntPtr.Zero, null, error), error);
            var toss = physim_discgolf_throw.Default();
            toss.style = PHYSIM_DISCGOLF_STYLE_FOREHAND;
            toss.wind.y = 2.0;
            Check(physim_discgolf_flight_create(&flight, null, error), error);
            Check(physim_discgolf_simulate(flight, disc, null, &toss, error), error);

            physim_discgolf_summary summary;
            Check(
                physim_discgolf_get_summary(flight, &summary, physim_discgolf_summary.Bytes, error),
                error);
            Show("drive: distance", summary.distance);
            physim_discgolf_state state;
            physim_pose pose;
            Check(physim_discgolf_sample(flight, 2.0, &state, physim_discgolf_state.Bytes, error),
                  error);
            Check(physim_pose_convert(&state.pose, PHYSIM_AXES_PHYSIM, PHYSIM_AXES_UNITY, &pose,
                                      error),
                  error);
            Show("drive: Unity's z at 2 s", pose.position.z);

            toss.speed = -27.0;
            Check(physim_discgolf_simulate(flight, disc, null, &toss, error), error);
        } catch (PhysimException refused) when (refused.Field == "throw.speed") {
            Console.WriteLine(refused.Message);
        } finally {
            physim_discgolf_flight_destroy(flight);
            physim_discgolf_disc_destroy(disc);
        }
    }

    static void Lob(physim_error *error)
    {
        physim_launcher_rig *rig = null;
        physim_launcher_launch *launch = null;
        try {
            var def = physim_launcher_rig_def.Default();
            Check(physim_launcher_rig_create(&rig, &def, null, UIntPtr.Zero, null, error), error);
            var swing = physim_launcher_swing.Default();
            var target = physim_launcher_target.Default();
            target.position.x = 1.25;
            physim_search_report report;
            Check(physim_launcher_aim(rig, &swing, &target, &report, physim_search_report.Bytes,
                                      null, error),
                  error);
            Show("lob: release angle", swing.release_angle);

            physim_launcher_summary summary;
            Check(physim_launcher_launch_create(&launch, null, error), error);
            Check(physim_launcher_simulate(launch, rig, &swing, error), error);
            Check(
                physim_launcher_get_summary(launch, &summary, physim_launcher_summary.Bytes, error),
                error);
            Show("lob: range", summary.range);
        } finally {
            physim_launcher_launch_destroy(launch);
            physim_launcher_rig_destroy(rig);
        }
    }

    static void Main()
    {
        physim_error error;
        BreakOff(&error);
        Drive(&error);
        Lob(&error);
    }
}
