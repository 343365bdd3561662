import {
  LauncherEventKind,
  LauncherPhase,
  type LauncherLaunch,
  type LauncherSummary,
  type Physim,
  type Vec3,
} from "physim";
import {
  Color,
  Fog,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Plane,
  PlaneGeometry,
  RepeatWrapping,
  Scene,
  Vector3,
  type Ray,
} from "three";
import { memo } from "../memo";
import { ticks } from "../page/figures";
import { circle, pathTimes, type Label, type Path, type Picture } from "../stage/picture";
import { discard, paint, place, shine, sun } from "../stage/props";
import { buildBall, buildMachine, paintParts, type Dimensions } from "./machine";
import type { Setup } from "./setup";

const HAZE = "#dde4ec";
const FLIGHT = "#f2690d";
const SWING = "#1f6fe0";
const INK = "#3b4657";
const FLOOR_TILES = 400;
const HORIZON = 1e5;

function buildFloor(): Mesh {
  const map = paint(128, 128, (pen) => {
    pen.fillStyle = "#c9d2dd";
    pen.fillRect(0, 0, 128, 128);
    pen.strokeStyle = "#a3afbf";
    pen.lineWidth = 2;
    pen.strokeRect(0, 0, 128, 128);
  });
  map.wrapS = map.wrapT = RepeatWrapping;
  map.repeat.setScalar(FLOOR_TILES);
  const floor = new Mesh(
    new PlaneGeometry(FLOOR_TILES, FLOOR_TILES, 20, 20),
    new MeshLambertMaterial({ map }),
  );
  floor.receiveShadow = true;
  // The side view meets the floor edge on, and sees this cut through it instead.
  const cut = new PlaneGeometry(FLOOR_TILES, FLOOR_TILES)
    .rotateX(Math.PI / 2)
    .translate(0, 0, -FLOOR_TILES / 2 - 0.01);
  return floor.add(new Mesh(cut, new MeshBasicMaterial({ color: "#b4bfcd" })));
}

const onFloor = ({ x, y }: Vec3, z = 0): Vec3 => ({ x, y, z });

export class LauncherView {
  private readonly scene = new Scene();
  private readonly haze = new Fog(HAZE);
  private readonly lamp = sun(1.5);
  private readonly floor = buildFloor();
  private readonly ball = buildBall();
  private readonly machine = memo(
    (size: Dimensions) => {
      const machine = buildMachine(size);
      this.scene.add(machine.stand);
      return machine;
    },
    ({ stand }) => discard(stand),
  );

  constructor(
    private readonly launcher: Physim["launcher"],
    private readonly launch: LauncherLaunch,
  ) {
    const room = new HemisphereLight("#ffffff", "#9aa4b2", 1.9);
    room.position.set(0, -0.4, 1);
    this.scene.background = new Color(HAZE);
    this.scene.add(room, this.lamp, this.floor, this.ball);
  }

  draw(
    setup: Setup,
    summary: LauncherSummary,
    isOverstressed: boolean,
    hasTarget: boolean,
  ): Picture {
    const { def, swing, target } = setup;
    paintParts(setup.material, setup.ball, isOverstressed);
    this.parts(setup).stand.rotation.z = swing.heading;

    const events = this.launcher.get_events(this.launch);
    const swung = this.trace(pathTimes(summary.swing_time, 32, []));
    const flown = this.trace(
      pathTimes(summary.duration, 160, events).filter((time) => time >= summary.swing_time),
    );
    const hasFlown =
      this.launcher.sample(this.launch, summary.duration).phase !== LauncherPhase.SWING;
    const reach = def.rod_length;
    const points = [
      ...swung,
      ...flown,
      ...(hasTarget ? [target.position] : []),
      { x: -reach, y: -reach / 2, z: 0 },
      { x: reach, y: 0, z: def.pivot_height + reach },
    ];
    const extent = Math.max(...points.map(({ x, y, z }) => Math.hypot(x, y, z)));
    const ruler = this.layOut(extent, summary.position);

    const lift = extent / 1000;
    const tag = (at: Vec3, text: string): Label => ({ at, text, colour: "#fff" });
    const targets: Path[] = [1, 0.5].map((share) => ({
      points: circle(onFloor(target.position, lift), share * target.radius),
      colour: "#0c8f55",
    }));
    return {
      scene: this.scene,
      framing: {
        subject: `rig ${setup.kind}`,
        points,
        directions: {
          "3d": { x: -0.42, y: -1, z: 0.3 },
          "2d": { x: 0, y: -1, z: 0 },
          follow: { x: 0.3, y: -1, z: 0.35 },
        },
        followDistance: 5 * reach,
      },
      boldPaths: [
        { points: swung, colour: SWING },
        { points: flown, colour: FLIGHT },
        ...(hasTarget ? targets : []),
      ],
      finePaths: [{ points: flown.map((point) => onFloor(point, lift)), colour: "#75839a" }],
      veil: { points: flown, ground: flown.map((point) => onFloor(point)), colour: FLIGHT },
      rings: [{ at: summary.position, colour: FLIGHT }],
      dots: events
        .filter(({ kind }) => kind !== LauncherEventKind.LANDING)
        .map(({ position, time }) => ({
          at: position,
          colour: time > summary.swing_time ? FLIGHT : SWING,
        })),
      labels: [
        ...(hasFlown
          ? [
              tag(summary.landing, `${summary.range.toFixed(2)} m`),
              tag(summary.apex, `Apex ${summary.apex.z.toFixed(2)} m`),
              tag(summary.release_position, `Release ${summary.launch_speed.toFixed(1)} m/s`),
            ]
          : []),
        ...ruler,
      ],
      magnified: [{ object: this.ball, diameter: 2 * def.ball_radius, pixels: 9 }],
    };
  }

  pose(setup: Setup, time: number): Vec3 {
    const state = this.launcher.sample(this.launch, time);
    this.parts(setup).arm.rotation.y = state.arm_angle;
    place(this.ball, state.pose);
    return state.pose.position;
  }

  /** From the side, where no ray meets the floor, it is the point below. */
  pick(ray: Ray): Vec3 | undefined {
    if (Math.abs(ray.direction.z) < 1e-6) return { x: ray.origin.x, y: 0, z: 0 };
    const point = ray.intersectPlane(new Plane(new Vector3(0, 0, 1)), new Vector3());
    return point && point.length() < HORIZON ? point : undefined;
  }

  private parts({
    def: { drive, pivot_height, rod_length, rod_radius, overhang, ball_along, ball_radius },
  }: Setup) {
    return this.machine({
      drive,
      pivot_height,
      rod_length,
      rod_radius,
      overhang,
      ball_along,
      ball_radius,
    });
  }

  private trace(times: Float64Array): Vec3[] {
    return Array.from(
      this.launcher.sample_many(this.launch, times),
      (state) => state.pose.position,
    );
  }

  /** Scales the floor's grid and the light to the throw, and returns the grid's numbers. */
  private layOut(extent: number, end: Vec3): Label[] {
    const [, spacing = 1] = ticks(0, extent, 10, [1, 2.5, 5, 10]);
    this.floor.scale.setScalar(spacing);
    this.scene.fog = Object.assign(this.haze, { near: 4 * extent, far: 14 * extent });
    shine(this.lamp, [-0.5, -0.7, 1.2], [end.x / 2, end.y / 2], 0.9 * extent);
    return Array.from({ length: 24 }, (_, index) => (index - 8) * spacing).map((x) => ({
      at: { x, y: -0.6 * spacing, z: 0 },
      text: `${Number(x.toFixed(4))} m`,
      colour: INK,
      isScale: true,
    }));
  }
}
