import { StatusCode, type ScatterSample, type Vec3 } from "physim";
import {
  BufferGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  Points,
  PointsMaterial,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import type { Mark, Path, Picture } from "./picture";
import { paint } from "./props";

const HIT = "#3dffa2";
const MISS = "#ff6f61";

function replaceGeometry<G extends BufferGeometry>(object: { geometry: G }, geometry: G): void {
  object.geometry.dispose();
  object.geometry = geometry;
}

function coordinates(points: Vec3[]): Float32BufferAttribute {
  return new Float32BufferAttribute(
    points.flatMap(({ x, y, z }) => [x, y, z]),
    3,
  );
}

function lines(pixels: number): LineSegments2 {
  return new LineSegments2(
    new LineSegmentsGeometry(),
    new LineMaterial({ linewidth: pixels, vertexColors: true }),
  );
}

function setPaths(object: LineSegments2, paths: Path[]): void {
  const ends: number[] = [];
  const colours: number[] = [];
  for (const { points, colour } of paths) {
    const { r, g, b } = new Color(colour);
    points.forEach((to, index) => {
      const from = points[index - 1];
      if (!from || (from.x === to.x && from.y === to.y && from.z === to.z)) return;
      ends.push(from.x, from.y, from.z, to.x, to.y, to.z);
      colours.push(r, g, b, r, g, b);
    });
  }
  object.visible = ends.length > 0;
  replaceGeometry(object, new LineSegmentsGeometry().setPositions(ends).setColors(colours));
}

/** Marks of a fixed size on the screen, with a dark edge that shows on any ground. */
function spots(pixels: number, shape: "ring" | "dot"): Points {
  const map = paint(64, 64, (pen) => {
    pen.arc(32, 32, shape === "ring" ? 24 : 14, 0, 2 * Math.PI);
    for (const [colour, extra] of [
      ["#000a", 7],
      ["#fff", 0],
    ] as const) {
      pen.strokeStyle = pen.fillStyle = colour;
      pen.lineWidth = (shape === "ring" ? 8 : 22) + extra * (shape === "ring" ? 1 : 2);
      pen.stroke();
      if (shape === "dot") pen.fill();
    }
  });
  const look = { map, size: pixels, sizeAttenuation: false, vertexColors: true, fog: false };
  return new Points(
    new BufferGeometry(),
    new PointsMaterial({ ...look, transparent: true, depthTest: false }),
  );
}

function setMarks(object: Points, marks: Mark[]): void {
  const colours = marks.flatMap(({ colour }) => new Color(colour).toArray());
  const geometry = new BufferGeometry();
  geometry.setAttribute("position", coordinates(marks.map(({ at }) => at)));
  geometry.setAttribute("color", new Float32BufferAttribute(colours, 3));
  replaceGeometry(object, geometry);
}

/** A sheet from a flight down to the ground, which fades with nearness to the ground. */
function hang(flight: Vec3[], ground: Vec3[]): BufferGeometry {
  const count = flight.length;
  const heights = flight.map(({ z }, i) => z - (ground[i]?.z ?? z));
  const highest = Math.max(Number.MIN_VALUE, ...heights);
  const tints = [...heights, ...heights.map(() => 0)].flatMap((height) => [
    1,
    1,
    1,
    0.03 + (0.27 * height) / highest,
  ]);
  return new BufferGeometry()
    .setAttribute("position", coordinates([...flight, ...ground]))
    .setAttribute("color", new Float32BufferAttribute(tints, 4))
    .setIndex(
      flight.slice(1).flatMap((_, i) => [i, i + 1, count + i, i + 1, count + i + 1, count + i]),
    );
}

/** The prediction, drawn over a module's scene. */
export class Overlay extends Group {
  private readonly bold = lines(3);
  private readonly fine = lines(1.5);
  private readonly cloud = spots(7, "dot");
  private readonly dots = spots(8, "dot");
  private readonly rings = spots(20, "ring");
  private readonly veil = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({
      transparent: true,
      vertexColors: true,
      side: DoubleSide,
      depthWrite: false,
      forceSinglePass: true,
    }),
  );

  constructor() {
    super();
    this.add(this.bold, this.fine, this.veil, this.cloud, this.dots, this.rings);
    this.children.forEach((child, index) => (child.renderOrder = index));
  }

  show({ boldPaths, finePaths, veil, dots, rings }: Picture): void {
    setPaths(this.bold, boldPaths);
    setPaths(this.fine, finePaths);
    setMarks(this.dots, dots);
    setMarks(this.rings, rings);
    this.veil.visible = veil !== undefined;
    if (!veil) return;

    replaceGeometry(this.veil, hang(veil.points, veil.ground));
    this.veil.material.color.set(veil.colour);
  }

  showCloud(samples: ScatterSample[]): void {
    const simulated = samples.filter((sample) => sample.status === StatusCode.OK);
    setMarks(
      this.cloud,
      simulated.map(({ position, success }) => ({ at: position, colour: success ? HIT : MISS })),
    );
  }
}
