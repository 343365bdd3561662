/* Meshes for the library's obstacles, and for a disc. */
import { DiscgolfObstacleKind } from "physim";
import {
  Color,
  CylinderGeometry,
  DoubleSide,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  LatheGeometry,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
  type Material,
} from "three";
import { matte, solid } from "../stage/props";
import type { Obstacle } from "./hole";

const MOST_TREES = 256;
const upright = <G extends BufferGeometry>(geometry: G, z: number) =>
  geometry.rotateX(Math.PI / 2).translate(0, 0, z);

/** A regulation basket, and a flag so that it can be found from the tee. */
function buildBasket(): Group {
  const steel = new MeshPhongMaterial({ color: "#cfd5dc" });
  const wire = new MeshLambertMaterial({ color: "#dfe4ea", wireframe: true });
  const yellow = new MeshLambertMaterial({ color: "#ffc21f", side: DoubleSide });
  return new Group().add(
    solid(upright(new CylinderGeometry(0.025, 0.025, 1.45), 0.725), steel),
    solid(upright(new CylinderGeometry(0.33, 0.29, 0.18, 16, 1), 0.73), wire),
    solid(new TorusGeometry(0.33, 0.015, 6, 24).translate(0, 0, 0.82), steel),
    solid(upright(new CylinderGeometry(0.26, 0.06, 0.55, 14, 1, true), 1.055), wire),
    solid(upright(new CylinderGeometry(0.285, 0.285, 0.11, 24, 1, true), 1.385), yellow),
    solid(upright(new CylinderGeometry(0.008, 0.008, 1), 1.95), steel),
    solid(upright(new PlaneGeometry(0.5, 0.35).translate(0.25, 0, 0), 2.27), yellow),
  );
}

function grove(geometry: BufferGeometry, material: Material): InstancedMesh {
  return Object.assign(new InstancedMesh(geometry, material, MOST_TREES), {
    castShadow: true,
    frustumCulled: false,
  });
}

export class Scenery extends Group {
  readonly basket = buildBasket();
  private readonly trunks = grove(
    upright(new CylinderGeometry(0.45, 0.55, 1, 7), 0.5),
    matte("#6d4c33"),
  );
  private readonly crowns = grove(
    new IcosahedronGeometry(0.52, 1).translate(0, 0, 0.5),
    new MeshLambertMaterial({ flatShading: true }),
  );

  constructor() {
    super();
    for (let tree = 0; tree < MOST_TREES; tree++) {
      const shade = (tree * 0.618) % 1;
      this.crowns.setColorAt(tree, new Color("#2f7440").lerp(new Color("#86b046"), shade * shade));
    }
    this.add(this.basket, this.trunks, this.crowns);
  }

  show(obstacles: Obstacle[]): void {
    this.trunks.count = this.crowns.count = 0;
    for (const { kind, position, extent } of obstacles) {
      if (kind === DiscgolfObstacleKind.BASKET) {
        this.basket.position.copy(position);
        continue;
      }
      const mesh = kind === DiscgolfObstacleKind.TRUNK ? this.trunks : this.crowns;
      const matrix = new Matrix4()
        .makeRotationZ(mesh.count)
        .scale(new Vector3(extent?.x, extent?.y, extent?.z));
      mesh.setMatrixAt(mesh.count++, matrix.setPosition(position.x, position.y, position.z));
      mesh.instanceMatrix.needsUpdate = true;
    }
  }
}

/** A disc a metre across, with a stamp to show its spin. */
export function buildDisc(color: string): Mesh {
  const profile = [
    [0, 0.025],
    [0.4, 0.02],
    [0.41, -0.04],
    [0.5, 0],
    [0.45, 0.028],
    [0.3, 0.042],
    [0, 0.046],
  ];
  const shape = upright(
    new LatheGeometry(
      profile.map(([radius, z]) => new Vector2(radius, z)),
      28,
    ),
    0,
  );
  const stamp = new Mesh(new PlaneGeometry(0.36, 0.09).translate(0.14, 0, 0.05), matte("#1c2028"));
  return solid(
    shape,
    new MeshPhongMaterial({ color, emissive: color, emissiveIntensity: 0.25, side: DoubleSide }),
  ).add(stamp);
}
