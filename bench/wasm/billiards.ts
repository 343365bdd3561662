import { BilliardsGame, settle, type Physim, type Vec2 } from "physim";
import { filled, frames, many, uniform, type Bench } from "./harness";

const FRAMES = 600;

export function timeCushion(bench: Bench, { billiards }: Physim): void {
  const impact = () => ({
    velocity: { x: uniform(-3, 3), y: uniform(0.1, 3) },
    spin: { x: uniform(-100, 100), y: uniform(-100, 100), z: uniform(-100, 100) },
  });
  bench.row(
    "cushion, one impact",
    () => many(1000, impact),
    (one) => billiards.impact_solve(one),
  );
  bench.row(
    "cushion, traced in 5,000 steps",
    () => many(20, impact),
    (one) => billiards.impact_trace(one, 5000),
  );
  bench.batches(
    "cushion",
    (size) => filled(billiards.impact_rows(size), impact),
    (rows) => billiards.impact_batch(rows),
  );
}

/** Balls anywhere on the cloth, and a strike from the first toward the second. */
function deal({ billiards }: Physim, count: number) {
  const { length, width, ball_radius } = billiards.table_def_init();
  const places: Vec2[] = [];
  while (places.length < count) {
    const [x, y] = [
      uniform(-1, 1) * (length / 2 - ball_radius),
      uniform(-1, 1) * (width / 2 - ball_radius),
    ];
    if (places.every((other) => Math.hypot(other.x - x, other.y - y) > 2 * ball_radius))
      places.push({ x, y });
  }
  const [from, to] = places as [Vec2, Vec2];
  const [x, y] = [to.x - from.x, to.y - from.y];
  const strike = () => ({
    speed: uniform(1, 4),
    heading: Math.atan2(y, x) + uniform(-ball_radius, ball_radius) / Math.hypot(x, y),
    tip_left: uniform(-0.3, 0.3),
    tip_up: uniform(-0.3, 0.3),
  });
  return {
    balls: places.map((position) => ({ pose: { position } })),
    strike: strike(),
    another: strike,
  };
}

export function timeBilliards(bench: Bench, physim: Physim): void {
  const { billiards } = physim;
  const table = billiards.table_create({});
  const shot = billiards.shot_create();
  const deals = (shots: number, balls: number) => () => many(shots, () => deal(physim, balls));
  const rack = () =>
    billiards.rack(table, { game: BilliardsGame.EIGHT_BALL, seed: Math.floor(uniform(0, 1e9)) });
  const opening = () => ({
    balls: rack(),
    strike: { speed: uniform(6, 9), heading: uniform(-0.005, 0.005) },
  });
  const play = ({
    balls,
    strike,
  }: {
    balls: Parameters<typeof billiards.simulate>[2];
    strike: { speed: number };
  }) => billiards.simulate(shot, table, balls, strike);

  bench.single("create a table", () => billiards.table_create({}).destroy());
  bench.single("rack 16 balls", rack);
  bench.row("shot: break", () => many(200, opening), play);
  bench.row("shot: midgame, 16 balls", deals(300, 16), play);
  bench.row("shot: three balls", deals(1000, 3), play);
  bench.row("cue clearance, 16 balls", deals(300, 16), ({ balls, strike }) =>
    billiards.check_clearance(table, balls, strike),
  );

  play(opening());
  const times = frames(FRAMES, billiards.get_summary(shot).duration);
  bench.single("summary", () => billiards.get_summary(shot));
  bench.single("events of a break", () => billiards.get_events(shot));
  bench.row(
    "sample 16 balls, in order",
    () => [...times],
    (time) => billiards.sample(shot, time, 16),
  );
  bench.single(
    "sample 16 balls, 600 times at once",
    () => billiards.sample_many(shot, times, 16),
    FRAMES,
  );

  bench.row("aim: any pot among 8 balls", deals(30, 8), ({ balls }) =>
    settle(() => billiards.aim(table, balls, {}, {})),
  );
  bench.row(
    "scatter: 1,000 shots of 8 balls",
    deals(10, 8),
    ({ balls, strike }) =>
      billiards.scatter(table, balls, strike, { heading: 0.005, speed: 0.1 }, {}, {}),
    1000,
  );

  const track = (trial: number) => {
    const { balls, strike } = deal(physim, 3);
    play({ balls, strike });
    const points = [...frames(30, 2)].flatMap((time) =>
      Array.from(billiards.sample(shot, time, 3), ({ pose: { position } }, ball) => ({
        time,
        position,
        ball,
        trial,
      })),
    );
    return { balls, guess: { speed: 1.1 * strike.speed, heading: strike.heading + 0.01 }, points };
  };
  const tracks = () => many(10, () => track(0));
  bench.row("guess a shot from 90 points", tracks, ({ balls, points }) =>
    billiards.fit_guess(table, balls, {}, points, 0),
  );
  bench.row("fit a shot to 90 points", tracks, ({ balls, guess, points }) =>
    settle(() => billiards.fit(table, balls, guess, 0, points, {})),
  );
  bench.row(
    "fit a table to 4 shots",
    () => [many(4, track)],
    (shots) => {
      const [balls, points] = [
        shots.flatMap((one) => one.balls),
        shots.flatMap((one) => one.points),
      ];
      settle(() =>
        billiards.fit_table(
          table,
          balls,
          3,
          shots.map((one) => one.guess),
          shots.map(() => 0),
          points,
          {},
        ),
      );
    },
  );

  const pack = (size: number) => {
    const { balls, another } = deal(physim, 3);
    return { balls, strikes: filled(billiards.strike_rows(size), another) };
  };
  const tables = many(1000, () => table);
  bench.batches(
    "three balls, mixed tables",
    pack,
    ({ balls, strikes }) => billiards.batch_mixed(tables, balls, 3, strikes),
    [1000],
  );
  bench.batches("three balls", pack, ({ balls, strikes }) =>
    billiards.batch(table, balls, 3, strikes),
  );
}
