import { LauncherRigKind, settle, type Physim } from "physim";
import { filled, frames, many, uniform, type Bench } from "./harness";

const FRAMES = 600;

const swing = () => ({
  release_angle: uniform(-1.1, -0.2),
  torque: uniform(1, 3),
  max_speed: uniform(10, 30),
});
const toss = () => ({ velocity: { x: uniform(2, 20), z: uniform(2, 20) } });

export function timeLauncher(bench: Bench, { launcher }: Physim): void {
  const rig = launcher.rig_create({});
  const robot = launcher.rig_create(launcher.rig_def_preset(LauncherRigKind.ROBOT));
  const launch = launcher.launch_create();
  const swings = () => many(1000, swing);

  bench.single("create a rig", () => launcher.rig_create({}).destroy());
  bench.row("launch", swings, (one) => launcher.simulate(launch, rig, one));
  bench.row("launch by a motor", swings, (one) => launcher.simulate(launch, robot, one));
  bench.row(
    "toss",
    () => many(1000, toss),
    (one) => launcher.simulate_toss(launch, rig, one),
  );
  bench.row("drag-free estimate", swings, (one) => launcher.estimate_drag_free(rig, one));

  launcher.simulate(launch, rig, swing());
  const times = frames(FRAMES, launcher.get_summary(launch).duration);
  bench.single("summary", () => launcher.get_summary(launch));
  bench.single("events", () => launcher.get_events(launch));
  bench.single("loads", () => launcher.get_loads(launch));
  bench.single("energy", () => launcher.get_energy(launch));
  bench.row(
    "sample",
    () => [...times],
    (time) => launcher.sample(launch, time),
  );
  bench.single("sample 600 times at once", () => launcher.sample_many(launch, times), FRAMES);

  const track = () => {
    launcher.simulate(launch, rig, { ...swing(), torque: 2 });
    const { swing_time, flight_time } = launcher.get_summary(launch);
    return Array.from(frames(30, flight_time), (time) => ({
      time,
      position: launcher.sample(launch, swing_time + time).pose.position,
    }));
  };
  const draggy = launcher.rig_create({ ball_drag: 0.6, efficiency: 0.8 });
  const trials = () => {
    const thrown = many(20, swing);
    return {
      thrown,
      ranges: Array.from(launcher.batch(draggy, thrown), (summary) => summary.range),
    };
  };
  const target = () => ({ position: { x: uniform(0.6, 1.3), y: uniform(-0.4, 0.4) } });
  bench.row(
    "aim",
    () => many(200, target),
    (one) => settle(() => launcher.aim(rig, {}, one)),
  );
  bench.row(
    "fit a swing to 30 points",
    () => many(50, track),
    (points) => launcher.fit(rig, {}, points, {}),
  );
  bench.row(
    "fit a rig to 20 ranges",
    () => many(10, trials),
    ({ thrown, ranges }) => launcher.fit_rig(rig, thrown, ranges, {}),
  );
  bench.row(
    "scatter 1,000 swings",
    () => many(10, swing),
    (one) => launcher.scatter(rig, one, { release_angle: 0.02 }, {}, {}),
    1000,
  );

  const pack = (size: number) => filled(launcher.swing_rows(size), swing);
  const rigs = many(1000, (index) => (index % 2 ? rig : draggy));
  bench.batches(
    "toss",
    (size) => filled(launcher.toss_rows(size), toss),
    (rows) => launcher.batch_toss(rig, rows),
    [1000],
  );
  bench.batches("launch, mixed rigs", pack, (rows) => launcher.batch_mixed(rigs, rows), [1000]);
  bench.batches("launch", pack, (rows) => launcher.batch(rig, rows));
}
