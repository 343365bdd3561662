import {
  type BilliardsEvent,
  type BilliardsShot,
  type BilliardsState,
  type Physim,
  type Vec3,
} from "physim";
import { Color, HemisphereLight, Plane, Scene, Vector3, type Ray } from "three";
import { setting, type Changes, type Request } from "../form/form";
import { DEGREES, rounded } from "../form/units";
import { memo } from "../memo";
import {
  circle,
  FROM_ABOVE,
  pathTimes,
  type Framing,
  type Path,
  type Picture,
} from "../stage/picture";
import { discard, shine, sun } from "../stage/props";
import { Balls, isInPlay } from "./balls";
import { Cue } from "./cue";
import type { BallLook } from "./games";
import type { Setup } from "./setup";
import { buildTable, RAIL_WIDTH, type TableShape } from "./table";

/** Ball radii within which a press takes hold of a ball or the cue: fingers are wide. */
const REACH = 1.8;
const PATH_POINTS = 150;

function framing({ def: { length, width } }: Setup): Framing {
  const [x, y] = [length / 2 + RAIL_WIDTH, width / 2 + RAIL_WIDTH];
  return {
    subject: `table ${length}`,
    points: [x, -x].flatMap((x) => [y, -y].map((y) => ({ x, y, z: 0 }))),
    directions: {
      "3d": { x: -0.2, y: -1, z: 1.25 },
      "2d": FROM_ABOVE,
      follow: { x: -1, y: -0.6, z: 0.65 },
    },
    followDistance: 1.1,
  };
}

/** Where a ray meets the level of the balls' centres. */
function onTable(ray: Ray, { def }: Setup): Vector3 | null {
  return ray.intersectPlane(new Plane(new Vector3(0, 0, 1), -def.ball_radius), new Vector3());
}

function aimAlong(from: Vec3, to: Vec3): Changes {
  return { "strike.heading": setting(Math.atan2(to.y - from.y, to.x - from.x), DEGREES) };
}

/** A path can curve between events. The fewer they are, the more times are put between them. */
function subdivide(events: { time: number }[]): { time: number }[] {
  const parts = Math.ceil(PATH_POINTS / events.length);
  return events.flatMap(({ time }, index) => {
    const gap = (events[index + 1]?.time ?? time) - time;
    return Array.from({ length: parts }, (_, part) => ({ time: time + (gap * part) / parts }));
  });
}

export class TableView {
  private readonly scene = new Scene();
  private readonly lamp = sun(1.7);
  private readonly balls = new Balls();
  private readonly cue: Cue;
  private shown: BilliardsState[] = [];
  private readonly showTable = memo((shape: TableShape) => {
    const table = buildTable(shape);
    this.scene.add(table);
    shine(this.lamp, [-0.25, -0.35, 1], [0, 0], 0.65 * shape.def.length);
    return table;
  }, discard);

  constructor(
    private readonly billiards: Physim["billiards"],
    private readonly shot: BilliardsShot,
  ) {
    this.cue = new Cue(billiards.strike_init());
    const room = new HemisphereLight("#ffffff", "#8d8578", 1.6);
    room.position.set(0, 0, 1);
    this.scene.background = new Color("#2b3440");
    this.scene.add(room, this.lamp, this.balls, this.cue);
  }

  draw(setup: Setup, duration: number, events: BilliardsEvent[]): Picture {
    const {
      game,
      table,
      def: { length, width, nose_height },
      balls,
    } = setup;
    const [edges, pockets] = [
      this.billiards.table_get_edges(table),
      this.billiards.table_get_pockets(table),
    ];
    const spots = setup.racked
      .slice(game.firstSpotted ?? Infinity)
      .map((ball) => ball.pose.position);
    this.showTable({
      def: { length, width, nose_height },
      edges,
      pockets,
      cloth: game.cloth,
      spots,
    });
    this.cue.address(balls[0] as BilliardsState, setup.strike);

    const paths = this.paths(setup, duration, events);
    // Every ball that moves has at least the event of stopping or dropping.
    const moved = new Set(events.map((event) => event.ball));
    const ends = this.billiards
      .get_ball_summaries(this.shot)
      .map((end, index) => ({ ...end, look: game.balls[index] as BallLook }))
      .filter((_, index) => moved.has(index));
    const outlines = ends.filter(isInPlay).map(({ position, look }) => ({
      points: circle(position, setup.def.ball_radius),
      colour: look.trail,
    }));
    const gone = ends.filter((end) => !isInPlay(end));
    return {
      scene: this.scene,
      framing: framing(setup),
      boldPaths: [...paths.slice(0, 1), ...outlines],
      finePaths: paths.filter((_, index) => index > 0 && moved.has(index)),
      rings: gone.map(({ position, look }) => ({ at: position, colour: look.trail })),
      dots: [],
      labels: gone.map(({ position, pocket, look }) => ({
        at: position,
        text: `${look.name} ${pocket < 0 ? "off the table" : "in"}`,
        colour: "#fff",
      })),
    };
  }

  pose({ game, balls }: Setup, time: number): Vec3 {
    this.shown = [...this.billiards.sample(this.shot, time, balls.length)];
    this.balls.pose(game.balls, this.shown);
    this.cue.visible = time === 0;
    return (this.shown[0] as BilliardsState).pose.position;
  }

  /** A ball is taken from wherever the playback has it, and put down as part of the start. */
  grab(setup: Setup, ray: Ray): ((ray: Ray) => Changes) | undefined {
    const reach = REACH * setup.def.ball_radius;
    const misses = this.shown.map((ball) =>
      isInPlay(ball) ? ray.distanceToPoint(new Vector3().copy(ball.pose.position)) : Infinity,
    );
    const nearest = misses.indexOf(Math.min(...misses));
    const isBall = Math.min(...misses) < reach;
    const isCue =
      this.cue.visible &&
      ray.distanceSqToSegment(this.cue.pointAt(0), this.cue.pointAt(setup.strike.cue_length)) <
        reach ** 2;
    if (!isBall && !isCue) return undefined;

    return (moved) => {
      const point = onTable(moved, setup);
      if (!point) return {};
      if (!isBall) return aimAlong(point, (setup.balls[0] as BilliardsState).pose.position);
      return {
        [`ball${nearest}.x`]: rounded(point.x, 4),
        [`ball${nearest}.y`]: rounded(point.y, 4),
      };
    };
  }

  click(setup: Setup, ray: Ray): Request | undefined {
    const point = onTable(ray, setup);
    const { length, width } = setup.def;
    if (
      !point ||
      Math.abs(point.x) > length / 2 + RAIL_WIDTH ||
      Math.abs(point.y) > width / 2 + RAIL_WIDTH
    )
      return undefined;
    return { changes: aimAlong((setup.balls[0] as BilliardsState).pose.position, point) };
  }

  private paths({ game, balls }: Setup, duration: number, events: BilliardsEvent[]): Path[] {
    const times = pathTimes(duration, 1, subdivide(events));
    const states = this.billiards.sample_many(this.shot, times, balls.length);
    return balls.map((_, ball) => ({
      colour: (game.balls[ball] as BallLook).trail,
      points: Array.from(
        times,
        (_, index) => states.get(index * balls.length + ball).pose.position,
      ),
    }));
  }
}
