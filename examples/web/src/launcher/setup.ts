/* From the controls to the library's inputs. */
import {
  LauncherBall,
  LauncherDrive,
  LauncherGoal,
  LauncherMaterial,
  LauncherMotor,
  LauncherRigKind,
  type LauncherRig,
  type LauncherRigDef,
  type LauncherSwing,
  type LauncherTarget,
  type Physim,
} from "physim";
import { entry, slider, type Form, type Section } from "../form/form";
import {
  AMPERES,
  DEGREES,
  DENSITY,
  METRES,
  METRES_PER_SECOND,
  MILLIMETRES,
  NEWTON_METRES,
  PERCENT,
  PLAIN,
  RADIANS_PER_SECOND,
} from "../form/units";
import { destroy, memo } from "../memo";

type Launcher = Physim["launcher"];

export interface Setup {
  kind: number;
  material: number;
  ball: number;
  def: LauncherRigDef;
  rig: LauncherRig;
  swing: LauncherSwing;
  target: LauncherTarget;
  sections: Record<"aim" | "scatter", Section>;
}

export const FASTEST_ARM = 60;

const RIGS = {
  "Benchtop arm": LauncherRigKind.BENCHTOP,
  "Robot arm": LauncherRigKind.ROBOT,
  "Spring catapult": LauncherRigKind.CATAPULT,
};
const DRIVES = {
  "Constant torque": LauncherDrive.IDEAL,
  "DC motor": LauncherDrive.MOTOR,
  Spring: LauncherDrive.SPRING,
};
const MATERIALS = {
  Aluminium: LauncherMaterial.ALUMINIUM,
  Steel: LauncherMaterial.STEEL,
  Titanium: LauncherMaterial.TITANIUM,
  "Carbon fibre": LauncherMaterial.CARBON_FIBRE,
  Pine: LauncherMaterial.PINE,
  PVC: LauncherMaterial.PVC,
};
const BALLS = {
  Steel: LauncherBall.STEEL,
  "Table tennis": LauncherBall.TABLE_TENNIS,
  Tennis: LauncherBall.TENNIS,
  Baseball: LauncherBall.BASEBALL,
  Soccer: LauncherBall.SOCCER,
};
const MOTORS = {
  NEO: LauncherMotor.NEO,
  "NEO 550": LauncherMotor.NEO_550,
  "NEO Vortex": LauncherMotor.NEO_VORTEX,
  CIM: LauncherMotor.CIM,
  "Mini CIM": LauncherMotor.MINI_CIM,
  BAG: LauncherMotor.BAG,
  "775pro": LauncherMotor["775PRO"],
  "Falcon 500": LauncherMotor.FALCON_500,
  "Kraken X60": LauncherMotor.KRAKEN_X60,
  Romi: LauncherMotor.ROMI,
};
const ARCS = {
  "Nearest to this swing": LauncherGoal.HIT,
  Low: LauncherGoal.LOW_ARC,
  High: LauncherGoal.HIGH_ARC,
  "Most forgiving": LauncherGoal.FORGIVING,
};

/** Offers the library's presets for one part. The rig's own is the one that changes nothing. */
function readPart(
  section: Section,
  label: string,
  options: Record<string, number>,
  def: LauncherRigDef,
  fit: (part: number) => LauncherRigDef,
): number {
  const before = JSON.stringify(def);
  const parts = Object.values(options);
  const usual = parts.find((part) => JSON.stringify(fit(part)) === before) ?? parts[0];
  const chosen = section.choice(`rig.${label.toLowerCase()}`, label, options, { usual });
  if (chosen !== usual) Object.assign(def, fit(chosen));
  return chosen;
}

function readArm(section: Section, launcher: Launcher, def: LauncherRigDef) {
  const before = { ...def };
  const material = readPart(section, "Material", MATERIALS, def, (part) =>
    launcher.rig_def_set_material(def, part),
  );
  const ball = readPart(section, "Ball", BALLS, def, (part) =>
    launcher.rig_def_set_ball(def, part),
  );
  section.fields("rig", def, {
    rod_length: slider("Rod length", MILLIMETRES, 80, 1000, 5),
    rod_radius: slider("Rod radius", MILLIMETRES, 1, 25, 0.1),
  });
  // A tube keeps its proportions, and the ball its seat at the tip.
  def.rod_bore *= def.rod_radius / before.rod_radius;
  def.ball_along += def.rod_length - before.rod_length;
  def.ball_ahead = def.rod_radius + def.ball_radius;
  section.fields("rig", def, {
    rod_bore: slider("Bore radius", MILLIMETRES, 0, 24, 0.1),
    pivot_height: slider("Pivot height", MILLIMETRES, 50, 2000, 10),
  });
  return { material, ball };
}

function readDrive(
  section: Section,
  launcher: Launcher,
  def: LauncherRigDef,
  swing: LauncherSwing,
): void {
  def.drive = section.choice("rig.drive", "Drive", DRIVES, {
    usual: def.drive,
    resets: ["swing.throttle"],
  });
  if (def.drive === LauncherDrive.IDEAL) {
    section.fields("swing", swing, {
      torque: slider("Torque", NEWTON_METRES, 0, 10, 0.05),
      max_speed: slider("Speed limit", RADIANS_PER_SECOND, 1, FASTEST_ARM, 0.5),
    });
  } else if (def.drive === LauncherDrive.MOTOR) {
    readPart(section, "Motor", MOTORS, def, (part) => launcher.rig_def_set_motor(def, part));
    section.fields("swing", swing, { throttle: slider("Throttle", PERCENT, 0, 100, 1) });
    section.fields("rig", def, {
      gear_ratio: slider("Gear ratio", PLAIN, 1, 100, 1),
      current_limit: slider("Current limit, 0 for none", AMPERES, 0, 150, 5),
    });
  } else {
    section.fields("rig", def, {
      spring_stiffness: slider("Stiffness", { symbol: "N·m/rad", size: 1 }, 0.01, 2, 0.01),
    });
  }
}

export function setupReader({ launcher }: Physim): (form: Form) => Setup {
  const makeRig = memo((def: LauncherRigDef) => launcher.rig_create(def), destroy);

  return (form) => {
    const sections = {
      swing: form.section("Swing"),
      drive: form.section("Drive"),
      arm: form.section("Arm and ball"),
      aim: form.section("Aim"),
      scatter: form.section("Scatter"),
      air: form.section("Air and floor", "closed"),
    };
    const kind = sections.swing.choice("rig", "Rig", RIGS, {
      resets: ["rig.", "swing.", "target."],
    });
    const def = launcher.rig_def_preset(kind);
    const swing = launcher.swing_init();
    sections.swing.fields("swing", swing, {
      start_angle: slider("Start angle", DEGREES, -180, 45, 1),
      release_angle: slider("Release angle", DEGREES, -120, 60, 0.5),
      heading: slider("Heading", DEGREES, -90, 90, 1),
    });
    sections.swing.note("The arm's angles are from straight up.");
    const parts = readArm(sections.arm, launcher, def);
    readDrive(sections.drive, launcher, def, swing);

    sections.air.fields("swing.wind", swing.wind, {
      x: slider("Tailwind", METRES_PER_SECOND, -15, 15, 0.5),
      y: slider("Wind to the left", METRES_PER_SECOND, -15, 15, 0.5),
    });
    sections.air.fields("rig", def, { air_density: slider("Air density", DENSITY, 0, 2, 0.005) });
    sections.air.fields("swing", swing, { bounces: slider("Bounces", PLAIN, 0, 8, 1) });

    const target = launcher.target_init();
    target.goal = sections.aim.choice("target.goal", "Arc", ARCS);
    return { kind, ...parts, def, rig: makeRig(def), swing, target, sections };
  };
}

/** Until it is placed, the target lies where the ball lands. */
export function readTargetPosition(section: Section, target: LauncherTarget): void {
  section.fields("target.position", target.position, {
    x: entry("Target x", METRES, 0.05),
    y: entry("y", METRES, 0.05),
  });
}
