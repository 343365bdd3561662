import {
  DiscgolfGround,
  DiscgolfObstacleKind,
  DiscgolfStop,
  settle,
  type DiscgolfCourse,
  type Physim,
} from "physim";
import { filled, frames, many, uniform, type Bench } from "./harness";

const FRAMES = 600;
const SIDE = 256;

function drive() {
  const speed = uniform(18, 30);
  return { speed, spin: 5.2 * speed, launch: uniform(0.08, 0.25), hyzer: uniform(-0.1, 0.3) };
}

const flightOnly = () => ({ ...drive(), stop_at: DiscgolfStop.CENTRE_LANDING });

function courseMaker({ discgolf }: Physim): () => DiscgolfCourse {
  const heights = Float64Array.from(
    { length: SIDE * SIDE },
    (_, i) => Math.sin((i % SIDE) / 19) * Math.sin(i / SIDE / 23),
  );
  const obstacles = many(300, (index) => ({
    ...discgolf.obstacle_preset(
      index % 2 ? DiscgolfObstacleKind.TRUNK : DiscgolfObstacleKind.FOLIAGE,
    ),
    position: { x: uniform(10, 120), y: uniform(-120, 120), z: index % 2 ? -1 : 3 },
  }));
  const def = {
    ground: DiscgolfGround.HEIGHT_FIELD,
    columns: SIDE,
    rows: SIDE,
    origin: { x: -SIDE / 2, y: -SIDE / 2 },
  };
  return () => discgolf.course_create(def, { heights, obstacles });
}

export function timeDiscgolf(bench: Bench, physim: Physim): void {
  const { discgolf } = physim;
  const disc = discgolf.disc_create({});
  const flight = discgolf.flight_create();
  const makeCourse = courseMaker(physim);
  const woods = makeCourse();

  bench.single("create a disc from numbers", () => discgolf.disc_create({}).destroy());
  bench.single("create a course, 256 x 256, 300 obstacles", () => makeCourse().destroy());
  bench.row(
    "flight from numbers",
    () => many(500, flightOnly),
    (toss) => discgolf.simulate(flight, disc, null, toss),
  );
  bench.row(
    "drive to rest",
    () => many(200, drive),
    (toss) => discgolf.simulate(flight, disc, null, toss),
  );
  bench.row(
    "drive to rest, in hilly woods",
    () => many(200, drive),
    (toss) => discgolf.simulate(flight, disc, woods, toss),
  );
  bench.row(
    "flight, then deflect",
    () => many(200, flightOnly),
    (toss) => {
      discgolf.simulate(flight, disc, null, toss);
      discgolf.deflect(flight, disc, null, { time: 1, normal: { x: -1, y: 0.3, z: 0 } });
    },
  );

  discgolf.simulate(flight, disc, null, drive());
  const times = frames(FRAMES, discgolf.get_summary(flight).duration);
  bench.single("summary", () => discgolf.get_summary(flight));
  bench.single("events", () => discgolf.get_events(flight));
  bench.row(
    "sample",
    () => [...times],
    (time) => discgolf.sample(flight, time),
  );
  bench.single("sample 600 times at once", () => discgolf.sample_many(flight, times), FRAMES);

  const track = (trial: number) => {
    const toss = flightOnly();
    discgolf.simulate(flight, disc, null, toss);
    const points = Array.from(frames(50, discgolf.get_summary(flight).flight_time), (time) => ({
      time,
      trial,
      position: discgolf.sample(flight, time).pose.position,
    }));
    return { guess: { ...toss, speed: 1.05 * toss.speed, hyzer: 0.1 }, points };
  };
  const target = () => ({ position: { x: uniform(30, 80), y: uniform(-20, 20) } });
  bench.row(
    "aim to land",
    () => many(50, target),
    (one) => settle(() => discgolf.aim(disc, null, {}, one)),
  );
  bench.row(
    "fit a throw to 50 points",
    () => many(20, () => track(0)),
    ({ guess, points }) => discgolf.fit(disc, null, guess, points, {}),
  );
  const misjudged = discgolf.disc_create({ turn: -2, fade: 3 });
  bench.row(
    "fit a disc to 6 throws",
    () => many(3, () => many(6, track)),
    (tracks) =>
      discgolf.fit_disc(
        misjudged,
        null,
        tracks.map(({ guess }) => guess),
        tracks.flatMap(({ points }) => points),
        {},
      ),
  );
  bench.row(
    "scatter 1,000 throws",
    () => many(5, drive),
    (toss) => discgolf.scatter(disc, null, toss, { speed: 0.5, hyzer: 0.03 }, {}, {}),
    1000,
  );

  const pack = (size: number) => filled(discgolf.throw_rows(size), flightOnly);
  const discs = many(1000, (index) => (index % 2 ? disc : misjudged));
  bench.batches(
    "flight, mixed discs",
    pack,
    (rows) => discgolf.batch_mixed(discs, null, rows),
    [1000],
  );
  bench.batches("flight", pack, (rows) => discgolf.batch(disc, null, rows));
}
