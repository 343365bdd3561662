/* The launcher's mesh, to the dimensions of its definition. */
import { LauncherBall, LauncherDrive, LauncherMaterial, type LauncherRigDef } from "physim";
import {
  BoxGeometry,
  CylinderGeometry,
  Group,
  MeshPhongMaterial,
  SphereGeometry,
  TorusGeometry,
  type Mesh,
} from "three";
import { paint, solid } from "../stage/props";

export type Dimensions = Pick<
  LauncherRigDef,
  "drive" | "pivot_height" | "rod_length" | "rod_radius" | "overhang" | "ball_along" | "ball_radius"
>;

const ROD_COLOURS: Record<number, string> = {
  [LauncherMaterial.ALUMINIUM]: "#d3d9e0",
  [LauncherMaterial.STEEL]: "#8a939e",
  [LauncherMaterial.TITANIUM]: "#b0a9a0",
  [LauncherMaterial.CARBON_FIBRE]: "#26282c",
  [LauncherMaterial.PINE]: "#e0b877",
  [LauncherMaterial.PVC]: "#f4f4f0",
};
const BALL_COLOURS: Record<number, string> = {
  [LauncherBall.STEEL]: "#aeb7c2",
  [LauncherBall.TABLE_TENNIS]: "#ff9a3c",
  [LauncherBall.TENNIS]: "#d4ea3a",
  [LauncherBall.BASEBALL]: "#f6f1e4",
  [LauncherBall.SOCCER]: "#ffffff",
};
const OVERSTRESSED = "#f0372b";

const glossy = (color: string) => new MeshPhongMaterial({ color, shininess: 70, specular: "#666" });
const [rod, frame, housing, steel, ballSkin] = [
  glossy("white"),
  glossy("#3c4757"),
  glossy("#ffb238"),
  glossy("#aab3bf"),
  glossy("white"),
];

export function paintParts(material: number, ball: number, isOverstressed: boolean): void {
  rod.color.set(isOverstressed ? OVERSTRESSED : (ROD_COLOURS[material] ?? "white"));
  ballSkin.color.set(BALL_COLOURS[ball] ?? "white");
}

/** A sphere a metre across, with a seam to show its spin. */
export function buildBall(): Mesh {
  ballSkin.map = paint(64, 32, (pen) => {
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, 64, 32);
    pen.fillStyle = "#777";
    for (const x of [14, 46]) pen.fillRect(x, 0, 3, 32);
  });
  return solid(new SphereGeometry(0.5, 24, 16), ballSkin);
}

/** Cylinders lie along y, which is the axle. */
function barrel(radius: number, length: number, y: number, material: MeshPhongMaterial): Mesh {
  return solid(new CylinderGeometry(radius, radius, length, 24).translate(0, y, 0), material);
}

function buildDrive(drive: number, unit: number, y: number): Mesh[] {
  if (drive === LauncherDrive.SPRING) {
    return [0.2, 0.45, 0.7, 0.95, 1.2].map((turn) =>
      solid(
        new TorusGeometry(0.8 * unit, 0.1 * unit, 8, 24)
          .rotateX(Math.PI / 2)
          .translate(0, y + turn * unit, 0),
        housing,
      ),
    );
  }
  return [
    barrel(1.15 * unit, 0.8 * unit, y + 0.4 * unit, steel),
    barrel(unit, 2.4 * unit, y + 2 * unit, housing),
  ];
}

/** The stand turns with the heading, and the arm about its own y within it. */
export function buildMachine(size: Dimensions): { stand: Group; arm: Group } {
  const { pivot_height: height, rod_length: length, rod_radius: radius } = size;
  const unit = Math.max(0.09 * length, 1.5 * radius);
  const side = Math.max(radius, size.ball_radius) + 0.8 * unit;

  const arm = new Group().add(
    solid(
      new CylinderGeometry(radius, radius, length, 20)
        .rotateX(Math.PI / 2)
        .translate(0, 0, length / 2 - size.overhang),
      rod,
    ),
    solid(
      new TorusGeometry(0.75 * size.ball_radius, 0.16 * size.ball_radius, 8, 20)
        .rotateY(Math.PI / 2)
        .translate(radius + 0.2 * size.ball_radius, 0, size.ball_along),
      frame,
    ),
    barrel(radius + 0.3 * unit, 2 * radius + 0.3 * unit, 0, housing),
  );
  const head = new Group().add(
    arm,
    barrel(0.3 * unit, 2 * side + 1.4 * unit, 0, steel),
    ...[side, -side].map((y) => barrel(0.8 * unit, 0.5 * unit, y, frame)),
    ...buildDrive(size.drive, unit, side + 0.25 * unit),
  );
  head.position.z = height;

  const foot = Math.max(0.3 * height, 4 * unit);
  const stand = new Group().add(
    head,
    solid(
      new BoxGeometry(1.3 * foot, foot + 2 * side, 0.5 * unit).translate(0, 0, 0.25 * unit),
      frame,
    ),
    ...[side, -side].map((y) =>
      solid(new BoxGeometry(1.2 * unit, 0.45 * unit, height).translate(0, y, height / 2), frame),
    ),
  );
  return { stand, arm };
}
