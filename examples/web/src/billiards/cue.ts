import type { BilliardsState, BilliardsStrike } from "physim";
import { CylinderGeometry, Euler, Group, MeshPhongMaterial, Vector3 } from "three";
import { solid } from "../stage/props";

/** m behind the ball, as at address. */
const GAP = 0.025;

/** Where each part ends, as a share of the length from the tip. */
const PARTS = [
  [0.004, "#3b78c9"],
  [0.018, "#f5f1e6"],
  [0.52, "#e3c08a"],
  [0.535, "#d9dde2"],
  [0.72, "#5a2415"],
  [0.92, "#1c1c1f"],
  [1, "#5a2415"],
] as const;

/** A stick that points along its own x, with the tip at its origin. */
export class Cue extends Group {
  constructor({ cue_length, tip_radius, butt_radius }: BilliardsStrike) {
    super();
    const radius = (share: number) => tip_radius + share * (butt_radius - tip_radius);
    PARTS.forEach(([end, color], index) => {
      const start = PARTS[index - 1]?.[0] ?? 0;
      const part = new CylinderGeometry(radius(end), radius(start), (end - start) * cue_length, 14)
        .rotateZ(Math.PI / 2)
        .translate((-(start + end) / 2) * cue_length, 0, 0);
      this.add(solid(part, new MeshPhongMaterial({ color, shininess: 60 })));
    });
  }

  address(ball: BilliardsState, { heading, elevation, tip_left, tip_up }: BilliardsStrike): void {
    this.setRotationFromEuler(new Euler(0, elevation, heading, "ZYX"));
    this.position
      .set(-1 - GAP / ball.radius, tip_left, tip_up)
      .multiplyScalar(ball.radius)
      .applyQuaternion(this.quaternion)
      .add(ball.pose.position);
  }

  /** A point so far back from the tip. */
  pointAt(distance: number): Vector3 {
    return new Vector3(-distance, 0, 0).applyQuaternion(this.quaternion).add(this.position);
  }
}
