// Prints the seconds that one call takes, for each of many rounds.
using System;
using System.Diagnostics;
using Physim;
using static Physim.Native;

static unsafe class Calls
{
    static void Measure(string operation, Action call)
    {
        for (int round = 0; round < 50; round++) {
            var clock = Stopwatch.StartNew();
            for (int i = 0; i < 2000; i++)
                call();
            double seconds = clock.Elapsed.TotalSeconds / 2000;
            Console.WriteLine(FormattableString.Invariant($"C#,{operation},{seconds}"));
        }
    }

    static void Run(physim_launcher_launch *launch, physim_launcher_rig *rig,
                    physim_launcher_swing *swing, physim_launcher_state *state, physim_error *error)
    {
        UIntPtr size = physim_launcher_state.Bytes;
        Measure("empty call", () => physim_launcher_model_version());
        Measure("launcher simulate",
                () => Check(physim_launcher_simulate(launch, rig, swing, error), error));
        Measure("launcher sample",
                () => Check(physim_launcher_sample(launch, 0.3, state, size, error), error));
    }

    static void Main()
    {
        physim_error error;
        physim_launcher_rig *rig;
        physim_launcher_launch *launch;
        physim_launcher_state state;
        var def = physim_launcher_rig_def.Default();
        var swing = physim_launcher_swing.Default();
        Check(physim_launcher_rig_create(&rig, &def, null, UIntPtr.Zero, null, &error), &error);
        Check(physim_launcher_launch_create(&launch, null, &error), &error);
        Run(launch, rig, &swing, &state, &error);
        physim_launcher_launch_destroy(launch);
        physim_launcher_rig_destroy(rig);
    }
}
