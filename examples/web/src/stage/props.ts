/* Small helpers for building scenes. */
import type { Pose } from "physim";
import {
  CanvasTexture,
  DirectionalLight,
  Mesh,
  MeshLambertMaterial,
  SRGBColorSpace,
  type BufferGeometry,
  type Material,
  type Object3D,
} from "three";

export function paint(
  width: number,
  height: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) draw(pen);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

export function matte(color: string): MeshLambertMaterial {
  return new MeshLambertMaterial({ color });
}

export function solid<M extends Material>(
  geometry: BufferGeometry,
  material: M,
): Mesh<BufferGeometry, M> {
  return Object.assign(new Mesh(geometry, material), { castShadow: true });
}

export function place(object: Object3D, { position, orientation: { x, y, z, w } }: Pose): void {
  object.position.copy(position);
  object.quaternion.set(x, y, z, w);
}

/** Frees the meshes of a group that has been replaced. Materials are shared, and stay. */
export function discard(group: Object3D): void {
  group.removeFromParent();
  group.traverse((part) => {
    if (part instanceof Mesh) (part as Mesh).geometry.dispose();
  });
}

export function sun(intensity: number): DirectionalLight {
  const light = new DirectionalLight("#fff8ec", intensity);
  light.castShadow = true;
  light.shadow.mapSize.set(2048, 2048);
  return light;
}

/** Makes a light shine from a direction on all that is within `reach` of a point on the ground. */
export function shine(
  light: DirectionalLight,
  from: [number, number, number],
  [x, y]: [number, number],
  reach: number,
): void {
  light.target.position.set(x, y, 0);
  light.target.updateMatrixWorld();
  light.position
    .set(...from)
    .setLength(2 * reach)
    .add(light.target.position);
  const bounds = {
    left: -reach,
    right: reach,
    bottom: -reach,
    top: reach,
    near: 0,
    far: 4 * reach,
  };
  Object.assign(light.shadow.camera, bounds).updateProjectionMatrix();
  light.shadow.normalBias = reach / 600;
}
