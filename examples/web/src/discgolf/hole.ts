/* The holes as data. Only arithmetic shapes them, so a shared link gives the same bits anywhere. */
import {
  DiscgolfMaterial,
  DiscgolfObstacleKind,
  type DiscgolfObstacle,
  type Input,
  type Vec2,
} from "physim";

export interface Layout {
  isWooded: boolean;
  /** Of an open field. */
  material: number;
  /** m, from the tee up to the basket. */
  rise: number;
  /** Of the ground from right to left, per metre. */
  tilt: number;
}

export const GRID = { columns: 191, rows: 121, spacing: 1, origin: { x: -30, y: -60, z: 0 } };
export const BASKET: Vec2 = { x: 93, y: 6 };
const POND = { x: 70, y: 24, length: 12, width: 6.5 };
const BUNKER = { x: 92, y: -9, length: 6, width: 3.5 };
const TEE = { x: -1, y: 0, length: 2.4, width: 1.3 };
const MOUNDS = [
  { x: 38, y: -22, length: 30, width: 18, height: 3 },
  { x: 25, y: 30, length: 26, width: 18, height: 2.5 },
  { x: 122, y: -6, length: 22, width: 40, height: 3.5 },
];
/** Each x, y and height. */
const GUARDIANS = [
  [34, 7, 9],
  [44, -21, 9],
  [58, 9, 8],
  [62, -21, 7],
  [84, 31, 10],
  [20, -12, 8],
] as const;

type Patch = typeof POND;

/** Below 1 within the ellipse. */
function within({ x, y, length, width }: Patch, at: Vec2): number {
  const [along, across] = [(at.x - x) / length, (at.y - y) / width];
  return along * along + across * across;
}

/** From 0 at 0 to 1 at 1, level at both ends and beyond. */
function ease(share: number): number {
  const t = Math.min(1, Math.max(0, share));
  return t * t * (3 - 2 * t);
}

function offFairway({ x, y }: Vec2): number {
  const middle = 8 * ease((x - 45) / 50) - 4 * ease(x / 35);
  const beyond = Math.max(4 - x, x - 98, 0);
  const halfWidth = 8 + 6 * ease(x / 45);
  return Math.sqrt(beyond * beyond + (y - middle) * (y - middle)) - halfWidth;
}

export function materialAt({ isWooded, material }: Layout, at: Vec2): number {
  if (Math.abs(at.x - TEE.x) < TEE.length && Math.abs(at.y) < TEE.width)
    return DiscgolfMaterial.PAVEMENT;
  if (!isWooded) return material;
  if (within(POND, at) < 1) return DiscgolfMaterial.WATER;
  if (within(BUNKER, at) < 1) return DiscgolfMaterial.SAND;
  return offFairway(at) < 0 ? DiscgolfMaterial.FAIRWAY : DiscgolfMaterial.ROUGH;
}

export function heightAt({ isWooded, rise, tilt }: Layout, at: Vec2): number {
  const slope = (y: number) => rise * ease((at.x - 5) / 55) + tilt * y;
  if (!isWooded) return slope(at.y);
  let height = slope(at.y);
  for (const mound of MOUNDS) height += mound.height * ease(1 - within(mound, at));
  const waterLevel = rise + tilt * POND.y - 0.5;
  return height + (waterLevel - height) * ease((2.6 - within(POND, at)) / 1.5);
}

export function gridPoint(index: number): Vec2 {
  const { columns, spacing, origin } = GRID;
  return {
    x: origin.x + spacing * (index % columns),
    y: origin.y + spacing * Math.floor(index / columns),
  };
}

/** The woods thin out near the fairway, and leave open the view from beyond the basket. */
function plantWoods(): (readonly [number, number, number])[] {
  let state = 7;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const trees = [];
  for (let x = -28; x < 110; x += 9) {
    for (let y = -54; y < 54; y += 9) {
      const at = { x: x + 7 * random(), y: y + 7 * random() };
      const [height, luck] = [7 + 6 * random(), random()];
      const isInView = at.y < 0 && at.x > 40;
      if (
        luck < 0.55 &&
        !isInView &&
        offFairway(at) > 7 &&
        at.x * at.x + at.y * at.y > 300 &&
        within(POND, at) > 2
      )
        trees.push([at.x, at.y, height] as const);
    }
  }
  return trees;
}

export type Obstacle = Pick<DiscgolfObstacle, "kind" | "position"> & Input<DiscgolfObstacle>;

const TREES = [...GUARDIANS, ...plantWoods()];

function obstacles(layout: Layout): Obstacle[] {
  const trees = (layout.isWooded ? TREES : []).flatMap(([x, y, height]): Obstacle[] => {
    const z = heightAt(layout, { x, y });
    const [girth, spread] = [0.045 * height, 0.6 * height];
    return [
      {
        kind: DiscgolfObstacleKind.TRUNK,
        position: { x, y, z: z - 0.3 },
        extent: { x: girth, y: girth, z: 0.7 * height },
      },
      {
        kind: DiscgolfObstacleKind.FOLIAGE,
        position: { x, y, z: z + 0.3 * height },
        extent: { x: spread, y: spread, z: 0.7 * height },
      },
    ];
  });
  return [
    { kind: DiscgolfObstacleKind.BASKET, position: { ...BASKET, z: heightAt(layout, BASKET) } },
    ...trees,
  ];
}

export interface Hole {
  heights: Float64Array;
  materials: Uint8Array;
  obstacles: Obstacle[];
}

export function buildHole(layout: Layout): Hole {
  const heights = new Float64Array(GRID.columns * GRID.rows);
  const materials = new Uint8Array(heights.length);
  for (let index = 0; index < heights.length; index++) {
    const at = gridPoint(index);
    heights[index] = heightAt(layout, at);
    materials[index] = materialAt(layout, at);
  }
  return { heights, materials, obstacles: obstacles(layout) };
}
