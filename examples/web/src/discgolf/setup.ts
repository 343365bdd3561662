/* From the controls to the library's inputs. */
import {
  DiscgolfDiscKind,
  DiscgolfGoal,
  DiscgolfGround,
  DiscgolfHand,
  DiscgolfMaterial,
  DiscgolfThrowKind,
  type DiscgolfCourse,
  type DiscgolfDisc,
  type DiscgolfDiscDef,
  type DiscgolfFlight,
  type DiscgolfTarget,
  type DiscgolfThrow,
  type Physim,
  type Vec2,
} from "physim";
import { entry, slider, slug, type Form, type Section } from "../form/form";
import {
  DEGREES,
  DENSITY,
  GRAMS,
  METRES,
  METRES_PER_SECOND,
  PERCENT,
  PLAIN,
  RPM,
} from "../form/units";
import { destroy, memo } from "../memo";
import { BASKET, buildHole, GRID, type Hole, type Layout } from "./hole";

type Discgolf = Physim["discgolf"];

export interface Thrown {
  name: string;
  colour: string;
  disc: DiscgolfDisc;
  flight: DiscgolfFlight;
}

export interface Setup {
  layout: Layout;
  hole: Hole;
  course: DiscgolfCourse;
  /** The first is the one in hand, and the rest are for comparison. */
  discs: [Thrown, ...Thrown[]];
  toss: DiscgolfThrow;
  target: DiscgolfTarget;
  sections: Record<"aim" | "scatter", Section>;
}

const BAG = [
  { name: "Driver", kind: DiscgolfDiscKind.DISTANCE_DRIVER, colour: "#ff6f91", isCompared: true },
  { name: "Fairway", kind: DiscgolfDiscKind.FAIRWAY_DRIVER, colour: "#ffc83d", isCompared: true },
  { name: "Midrange", kind: DiscgolfDiscKind.MIDRANGE, colour: "#6fe3ff", isCompared: false },
  { name: "Putter", kind: DiscgolfDiscKind.PUTTER, colour: "#ffffff", isCompared: true },
  { name: "Ultimate", kind: DiscgolfDiscKind.ULTIMATE, colour: "#c9a6ff", isCompared: false },
];
const THROWS = {
  Backhand: DiscgolfThrowKind.BACKHAND,
  Forehand: DiscgolfThrowKind.FOREHAND,
  Roller: DiscgolfThrowKind.ROLLER,
  Tomahawk: DiscgolfThrowKind.TOMAHAWK,
  Thumber: DiscgolfThrowKind.THUMBER,
  Putt: DiscgolfThrowKind.PUTT,
};
const GROUNDS = {
  "Wooded hole": { isWooded: true, material: DiscgolfMaterial.FAIRWAY },
  "Open grass": { isWooded: false, material: DiscgolfMaterial.FAIRWAY },
  "Open pavement": { isWooded: false, material: DiscgolfMaterial.PAVEMENT },
};
const GOALS = { "Stop there": DiscgolfGoal.REST, "Land there": DiscgolfGoal.LAND };
/** m. The library's putt is for this distance. */
const PUTT_LENGTH = 7;
/** m. From within this, a target at the basket means holing out, and not just lying near. */
export const PUTTING_RANGE = 25;

export function distanceToBasket({ x, y }: Vec2): number {
  return Math.hypot(x - BASKET.x, y - BASKET.y);
}

function readFlightNumbers(section: Section, name: string, def: DiscgolfDiscDef): void {
  section.fields(slug(name), def, {
    speed: slider("Speed", PLAIN, 1, 15, 0.5),
    glide: slider("Glide", PLAIN, 0, 7, 0.5),
    turn: slider("Turn", PLAIN, -6, 2, 0.5),
    fade: slider("Fade", PLAIN, 0, 6, 0.5),
    mass: entry("Mass", GRAMS, 1),
    wear: entry("Wear", PERCENT, 10),
  });
}

function readWind(section: Section, toss: DiscgolfThrow): void {
  const speed = section.number("wind.speed", slider("Wind", METRES_PER_SECOND, 0, 12, 0.5), 0);
  const from = section.number(
    "wind.from",
    slider("From: 0 ahead, 90 left", DEGREES, -180, 180, 5),
    0,
  );
  // Rounding hides the last bit, in which browsers' sines differ.
  const part = (share: number) => -speed * Number(share.toFixed(9));
  toss.wind = { x: part(Math.cos(from)), y: part(Math.sin(from)), z: 0 };
  section.fields("throw", toss, {
    gust: slider("Gusts", METRES_PER_SECOND, 0, 5, 0.1),
    air_density: slider("Air density", DENSITY, 0.8, 1.4, 0.005),
  });
}

function readRelease(
  section: Section,
  lie: Section,
  discgolf: Discgolf,
  course: DiscgolfCourse,
): DiscgolfThrow {
  const kind = section.choice("throw", "Throw", THROWS, { resets: ["throw."] });
  const toss = discgolf.throw_preset(kind);
  toss.hand = section.choice("hand", "Hand", {
    Right: DiscgolfHand.RIGHT,
    Left: DiscgolfHand.LEFT,
  });
  const { position } = toss;
  if (kind === DiscgolfThrowKind.PUTT)
    Object.assign(position, { x: BASKET.x - PUTT_LENGTH, y: BASKET.y });
  lie.fields("lie", position, { x: entry("Lie x", METRES, 1), y: entry("y", METRES, 1) });
  position.z += discgolf.course_get_ground(course, position.x, position.y).position.z;
  // Away from the tee, the thrower faces the basket.
  const bearing = Math.atan2(BASKET.y - position.y, BASKET.x - position.x);
  if (position.x !== 0) toss.heading = Math.round(bearing / DEGREES.size) * DEGREES.size;

  section.fields("throw", toss, {
    speed: slider("Speed", METRES_PER_SECOND, 3, 36, 0.1),
    spin: slider("Spin", RPM, 0, 1800, 10),
    heading: slider("Heading, to the left", DEGREES, -180, 180, 0.5),
    launch: slider("Launch angle", DEGREES, -15, 60, 0.5),
    hyzer: slider("Hyzer", DEGREES, -110, 90, 0.5),
    nose: slider("Nose angle", DEGREES, -15, 20, 0.5),
  });

  return toss;
}

export function setupReader({ discgolf }: Physim): (form: Form) => Setup {
  const makeCourse = memo(
    (layout: Layout) => {
      const hole = buildHole(layout);
      return {
        hole,
        course: discgolf.course_create({ ...GRID, ground: DiscgolfGround.HEIGHT_FIELD }, hole),
      };
    },
    ({ course }) => course.destroy(),
  );
  const bag = BAG.map((mould) => ({
    ...mould,
    flight: discgolf.flight_create(),
    make: memo((def: DiscgolfDiscDef) => discgolf.disc_create(def), destroy),
  }));

  function readDiscs(form: Form, section: Section, comparison: Section): Setup["discs"] {
    const inHand = section.choice(
      "disc",
      "Disc",
      Object.fromEntries(bag.map((mould) => [mould.name, mould])),
      {
        usual: bag.find(
          ({ name }) => name === (form.settings.throw === "putt" ? "Putter" : "Fairway"),
        ),
      },
    );
    const take = (mould: typeof inHand, controls: Section): Thrown => {
      const def = discgolf.disc_def_preset(mould.kind);
      readFlightNumbers(controls, mould.name, def);
      return { ...mould, disc: mould.make(def) };
    };
    const others = bag.filter(
      (mould) =>
        mould !== inHand &&
        comparison.toggle(
          `compare.${slug(mould.name)}`,
          mould.name,
          mould.isCompared,
          mould.colour,
        ),
    );
    return [take(inHand, section), ...others.map((mould) => take(mould, form.unseen()))];
  }

  return (form) => {
    const sections = {
      disc: form.section("Flight numbers"),
      comparison: form.section("Compare with"),
      release: form.section("Release"),
      wind: form.section("Wind"),
      course: form.section("Course"),
      aim: form.section("Aim"),
      scatter: form.section("Scatter"),
    };
    const ground = sections.course.choice("course", "Ground", GROUNDS);
    const layout: Layout = {
      ...ground,
      rise: sections.course.number(
        "course.rise",
        slider("Rise to the basket", METRES, -10, 10, 0.5),
        ground.isWooded ? -2 : 0,
      ),
      tilt: sections.course.number(
        "course.tilt",
        slider("Slope up to the left", PERCENT, -15, 15, 1),
        0,
      ),
    };
    const { hole, course } = makeCourse(layout);
    const discs = readDiscs(form, sections.disc, sections.comparison);
    const toss = readRelease(sections.release, sections.course, discgolf, course);
    readWind(sections.wind, toss);

    const target = discgolf.target_init();
    target.position = { ...BASKET, z: 0 };
    target.goal = sections.aim.choice("target.goal", "The disc should", GOALS);
    sections.aim.fields("target.position", target.position, {
      x: entry("Target x", METRES, 1),
      y: entry("y", METRES, 1),
    });
    target.position.z = discgolf.course_get_ground(
      course,
      target.position.x,
      target.position.y,
    ).position.z;
    return { layout, hole, course, discs, toss, target, sections };
  };
}
