import { DiscgolfMaterial } from "physim";
import {
  BufferAttribute,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  type BufferGeometry,
  type Texture,
} from "three";
import { memo } from "../memo";
import { paint } from "../stage/props";
import { GRID, materialAt, type Layout } from "./hole";

const COLOURS: Record<number, [number, number, number]> = {
  [DiscgolfMaterial.FAIRWAY]: [116, 170, 78],
  [DiscgolfMaterial.ROUGH]: [78, 128, 62],
  [DiscgolfMaterial.SAND]: [226, 208, 156],
  [DiscgolfMaterial.PAVEMENT]: [150, 153, 156],
  [DiscgolfMaterial.WATER]: [72, 146, 196],
};
const PIXELS_PER_METRE = 5;
const STRIPE_METRES = 5;
/** m. The library carries the grid's edge on outward, and one more ring of points shows that. */
const SKIRT = 1500;

const { columns, rows, spacing, origin } = GRID;
const clamp = (index: number, count: number) => Math.min(Math.max(index, 0), count - 1);

/** Mown stripes and a speckle give the eye a scale. */
function paintGround(layout: Layout): Texture {
  const [width, height] = [
    (columns - 1) * spacing * PIXELS_PER_METRE,
    (rows - 1) * spacing * PIXELS_PER_METRE,
  ];
  const texture = paint(width, height, (pen) => {
    const image = pen.createImageData(width, height);
    for (let row = 0, byte = 0; row < height; row++) {
      for (let column = 0; column < width; column++, byte += 4) {
        const at = {
          x: origin.x + (column + 0.5) / PIXELS_PER_METRE,
          y: origin.y + (row + 0.5) / PIXELS_PER_METRE,
        };
        const material = materialAt(layout, at);
        const isStripe =
          material !== DiscgolfMaterial.ROUGH &&
          material !== DiscgolfMaterial.WATER &&
          Math.floor(at.x / STRIPE_METRES) % 2 !== 0;
        const isEdge = Math.min(row, column, height - 1 - row, width - 1 - column) < 8;
        const shade = (isStripe ? 0.95 : 1) + (isEdge ? 0 : 0.06 * (Math.random() - 0.5));
        const [red, green, blue] = COLOURS[material] ?? [0, 0, 0];
        image.data[byte] = red * shade;
        image.data[byte + 1] = green * shade;
        image.data[byte + 2] = blue * shade;
        image.data[byte + 3] = 255;
      }
    }
    pen.putImageData(image, 0, 0);
    pen.filter = "blur(0.55px)";
    pen.drawImage(pen.canvas, 0, 0);
  });
  texture.flipY = false;
  return texture;
}

export class Terrain extends Mesh<BufferGeometry, MeshLambertMaterial> {
  private readonly skin = memo(paintGround, (texture) => texture.dispose());
  private heights?: Float64Array;

  constructor() {
    super(new PlaneGeometry(1, 1, columns + 1, rows + 1), new MeshLambertMaterial());
    // Lines that lie on the ground are drawn over it.
    Object.assign(this.material, { polygonOffset: true, polygonOffsetFactor: 2 });
    this.receiveShadow = true;
    this.frustumCulled = false;
  }

  show({ isWooded, material }: Layout, heights: Float64Array): void {
    this.material.map = this.skin({ isWooded, material, rise: 0, tilt: 0 });
    if (heights === this.heights) return;
    this.heights = heights;

    const at = (column: number, row: number) =>
      heights[clamp(row, rows) * columns + clamp(column, columns)] ?? 0;
    const { position, normal, uv } = this.geometry.attributes as Record<
      "position" | "normal" | "uv",
      BufferAttribute
    >;
    // A plane's rows run from high y to low.
    for (let row = rows, vertex = 0; row >= -1; row--) {
      for (let column = -1; column <= columns; column++, vertex++) {
        const [i, j] = [clamp(column, columns), clamp(row, rows)];
        position.setXYZ(
          vertex,
          origin.x + i * spacing + (column - i) * SKIRT,
          origin.y + j * spacing + (row - j) * SKIRT,
          at(i, j),
        );
        normal.setXYZ(
          vertex,
          (at(column - 1, row) - at(column + 1, row)) / spacing,
          (at(column, row - 1) - at(column, row + 1)) / spacing,
          2,
        );
        uv.setXY(vertex, i / (columns - 1), j / (rows - 1));
      }
    }
    position.needsUpdate = normal.needsUpdate = uv.needsUpdate = true;
    this.geometry.boundingSphere = null;
  }
}
