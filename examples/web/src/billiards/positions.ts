/* The positions that the page starts from. The library plays them out, so each is a fair shot. */
import {
  BilliardsGoal,
  BilliardsPhase,
  settle,
  type BilliardsState,
  type BilliardsStrike,
  type BilliardsTable,
  type BilliardsTarget,
  type Input,
  type Physim,
} from "physim";
import { DEGREES } from "../form/units";
import { isInPlay } from "./balls";
import { isCarom, type Game } from "./games";

type Billiards = Physim["billiards"];

interface Position {
  balls: BilliardsState[];
  strike: BilliardsStrike;
}

const SEARCH_BUDGET = 4000;
const OPENINGS_TRIED = 24;
/** The cue clears the rail at this. */
const ELEVATION = 4 * DEGREES.size;

export function objectBalls(balls: BilliardsState[]): number[] {
  return balls.flatMap((ball, index) => (index > 0 && isInPlay(ball) ? [index] : []));
}

export function usualTarget(game: Game, balls: BilliardsState[]): Input<BilliardsTarget> {
  const goal = isCarom(game)
    ? { goal: BilliardsGoal.CAROM, cushions: 3 }
    : { goal: BilliardsGoal.POT };
  return { ...goal, legal: game.legal(objectBalls(balls)), budget: SEARCH_BUDGET };
}

function withBestStrike(
  billiards: Billiards,
  table: BilliardsTable,
  game: Game,
  balls: BilliardsState[],
): Position {
  const guess = { ...game.opening, speed: 2.5, elevation: ELEVATION };
  return {
    balls,
    strike: settle(() => billiards.aim(table, balls, guess, usualTarget(game, balls))).output
      .strike,
  };
}

/** Of a few breaks a hair apart, the best that keeps the cue ball on the table. */
export function opening(billiards: Billiards, table: BilliardsTable, game: Game): Position {
  const balls = billiards.rack(table, { game: game.rack });
  if (isCarom(game)) return withBestStrike(billiards, table, game, balls);

  const usual = { ...billiards.strike_init(), elevation: ELEVATION, ...game.opening };
  const strikes = Array.from({ length: OPENINGS_TRIED }, (_, i) => ({
    ...usual,
    heading: usual.heading + 0.03 * i * DEGREES.size,
  }));
  const { summaries, ball_summaries } = billiards.batch(table, balls, balls.length, strikes);
  const scores = Array.from(summaries, ({ pocketed_count }, row) => {
    const cueBall = ball_summaries.get(row * balls.length);
    return isInPlay(cueBall)
      ? (game.rate?.(pocketed_count, cueBall.position) ?? pocketed_count)
      : -Infinity;
  });
  return { balls, strike: strikes[scores.indexOf(Math.max(...scores))] ?? usual };
}

export function midGame(billiards: Billiards, table: BilliardsTable, game: Game): Position {
  const { balls, strike } = opening(billiards, table, game);
  const ends = billiards.batch(table, balls, balls.length, [strike]).ball_summaries;
  balls.forEach((ball, index) => {
    const end = ends.get(index);
    if (isInPlay(end)) ball.pose.position = end.position;
    else if (index > 0) ball.phase = BilliardsPhase.POCKETED;
  });
  return withBestStrike(billiards, table, game, balls);
}
