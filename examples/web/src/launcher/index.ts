import {
  LauncherDrive,
  LauncherOutcome,
  LauncherVary,
  settle,
  type LauncherLoads,
  type LauncherSummary,
  type Physim,
  type Vec3,
} from "physim";
import { setting, slider, type Request } from "../form/form";
import {
  AMPERES,
  DEGREES,
  MEGAPASCALS,
  METRES,
  METRES_PER_SECOND,
  NEWTON_METRES,
  RADIANS_PER_SECOND,
  rounded,
  SECONDS,
} from "../form/units";
import type { Predict } from "../module";
import { quantity, type Reading } from "../page/readings";
import { Study, wantsScatter } from "../study";
import { FASTEST_ARM, readTargetPosition, setupReader, type Setup } from "./setup";
import { LauncherView } from "./view";

const MISHAPS: Record<number, string> = {
  [LauncherOutcome.STALLED]: "Stalled",
  [LauncherOutcome.FELL_SHORT]: "Stopped before release",
  [LauncherOutcome.STRUCK_FLOOR]: "Arm hit the floor",
  [LauncherOutcome.TIME_LIMIT]: "Out of time",
};

function readings({ def }: Setup, summary: LauncherSummary, loads: LauncherLoads): Reading[] {
  const mishap = MISHAPS[summary.outcome];
  const margin = quantity(
    "Stress margin",
    loads.safety_factor,
    { symbol: "× to yield", size: 1 },
    1,
  );
  return [
    mishap
      ? { label: "No throw", text: mishap, tone: "bad" }
      : quantity("Distance", summary.range, METRES, 3),
    {
      ...margin,
      text: loads.safety_factor < 1000 ? margin.text : "> 1000",
      tone: loads.safety_factor < 1 ? "bad" : "good",
    },
    quantity("Peak stress", loads.peak_stress, MEGAPASCALS, 1),
    quantity("Launch speed", summary.launch_speed, METRES_PER_SECOND, 2),
    quantity("Launch angle", summary.launch_angle, DEGREES, 1),
    quantity("Flight time", summary.flight_time, SECONDS, 2),
    def.drive === LauncherDrive.MOTOR
      ? quantity("Peak current", loads.peak_current, AMPERES, 0)
      : quantity("Peak torque", loads.peak_torque, NEWTON_METRES, 2),
  ];
}

/** Tries the release angle, and if no angle reaches, the drive at its best angle. */
function aim({ launcher }: Physim, { def, rig, swing, target }: Setup, position: Vec3): Request {
  const search = (changes: Partial<typeof target>, guess = swing) =>
    settle(() => launcher.aim(rig, guess, { ...target, position, ...changes }));
  const stronger =
    def.drive === LauncherDrive.IDEAL
      ? { vary: LauncherVary.MAX_SPEED | LauncherVary.HEADING, lowest: 1, highest: FASTEST_ARM }
      : { vary: LauncherVary.START_ANGLE | LauncherVary.HEADING };
  const first = search({});
  const second = first.error && search(stronger, first.output.swing);
  const { output, error } =
    second && second.output.report.residual < first.output.report.residual ? second : first;
  return {
    changes: {
      "target.position.x": rounded(position.x, 3),
      "target.position.y": rounded(position.y, 3),
      "swing.release_angle": setting(output.swing.release_angle, DEGREES),
      "swing.heading": setting(output.swing.heading, DEGREES),
      ...(output.swing.start_angle !== swing.start_angle && {
        "swing.start_angle": setting(output.swing.start_angle, DEGREES),
      }),
      ...(output.swing.max_speed !== swing.max_speed && {
        "swing.max_speed": setting(output.swing.max_speed, RADIANS_PER_SECOND),
      }),
    },
    message: error?.message ?? `On target, after ${output.report.simulations} simulations.`,
  };
}

function study(physim: Physim, { def, rig, swing, target, sections }: Setup): Study | undefined {
  if (!wantsScatter(sections.scatter)) return undefined;
  const isLimited = def.drive === LauncherDrive.IDEAL;
  const noise = {
    release_angle: 2 * DEGREES.size,
    heading: DEGREES.size,
    max_speed: isLimited ? 0.4 : 0,
    start_angle: isLimited ? 0 : DEGREES.size,
  };
  sections.scatter.fields("noise", noise, {
    release_angle: slider("Release error", DEGREES, 0, 10, 0.1),
    heading: slider("Heading error", DEGREES, 0, 10, 0.1),
    ...(isLimited
      ? { max_speed: slider("Speed error", RADIANS_PER_SECOND, 0, 2, 0.05) }
      : { start_angle: slider("Start error", DEGREES, 0, 10, 0.1) }),
  });
  return new Study(physim, sections.scatter, "Chance to hit", (plan) =>
    physim.launcher.scatter(rig, swing, noise, target, plan),
  );
}

export function launcherModule(physim: Physim): Predict {
  const { launcher } = physim;
  const launch = launcher.launch_create();
  const readSetup = setupReader(physim);
  const view = new LauncherView(launcher, launch);

  return (form) => {
    const setup = readSetup(form);
    const { target, sections } = setup;
    launcher.simulate(launch, setup.rig, setup.swing);
    const summary = launcher.get_summary(launch);
    const loads = launcher.get_loads(launch);

    target.position = { ...summary.landing, z: 0 };
    target.radius = setup.def.rod_length / 2;
    readTargetPosition(sections.aim, target);
    sections.aim.fields("target", target, {
      radius: slider("Target radius", METRES, 0.01, 1, 0.01),
    });
    sections.aim.button("Aim at the target", () => aim(physim, setup, target.position), true);
    // A scatter of one is the cheapest call that checks a target.
    launcher.scatter(setup.rig, setup.swing, {}, target, { count: 1 });

    const cloud = study(physim, setup);
    const hasTarget =
      cloud !== undefined || Object.keys(form.settings).some((key) => key.startsWith("target."));
    return {
      readings: readings(setup, summary, loads),
      replay: {
        duration: summary.duration,
        hint: "Click the floor to aim there. Drag to look around.",
        study: cloud,
        draw: () => view.draw(setup, summary, loads.safety_factor < 1, hasTarget),
        pose: (time) => view.pose(setup, time),
        click(ray) {
          const point = view.pick(ray);
          return (
            point && aim(physim, setup, { x: +rounded(point.x, 3), y: +rounded(point.y, 3), z: 0 })
          );
        },
      },
    };
  };
}
