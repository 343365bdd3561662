import {
  BilliardsObstacle,
  settle,
  type BilliardsBallSummary,
  type BilliardsSummary,
  type Physim,
} from "physim";
import { setting, slider, type Changes, type Request } from "../form/form";
import { DEGREES, METRES, METRES_PER_SECOND, PLAIN, RADII, SECONDS } from "../form/units";
import type { Predict } from "../module";
import { quantity, type Reading } from "../page/readings";
import { Study, wantsScatter } from "../study";
import { isInPlay } from "./balls";
import { isCarom, POCKETS } from "./games";
import { setupReader, type Setup } from "./setup";
import { TableView } from "./view";

function readings(
  { game }: Setup,
  summary: BilliardsSummary,
  ends: BilliardsBallSummary[],
): Reading[] {
  const isPoint = summary.second_hit >= 0 && summary.cushions_before_second >= 3;
  const foul = [
    summary.miscue && "Miscue",
    summary.cue_ball_pocket >= 0 && "Scratch",
    summary.off_table_count && "Off the table",
    summary.first_hit < 0 && "No hit",
  ].find(Boolean);
  const hasScored = isCarom(game) ? isPoint : summary.pocketed_count > 0;
  const score = isCarom(game)
    ? isPoint
      ? "Point"
      : "No point"
    : `${summary.pocketed_count || "None"} potted`;
  const { x, y } = (ends[0] as BilliardsBallSummary).position;
  return [
    { label: "Result", text: foul || score, tone: foul ? "bad" : hasScored ? "good" : undefined },
    { label: "First hit", text: game.balls[summary.first_hit]?.name ?? "None" },
    quantity("Cue ball end x", x, METRES, 3),
    quantity("Cue ball end y", y, METRES, 3),
    quantity("Duration", summary.duration, SECONDS, 2),
    quantity("Events", summary.event_count, PLAIN, 0),
  ];
}

function describeClearance({ billiards }: Physim, { game, table, balls, strike }: Setup): string {
  const { obstacle, index, playable, elevation } = billiards.check_clearance(table, balls, strike);
  if (obstacle === BilliardsObstacle.NONE) return "The cue has room.";
  const what =
    obstacle === BilliardsObstacle.BALL ? game.balls[index]?.name.toLowerCase() : "the table";
  const cure = playable ? ` below ${(elevation / DEGREES.size).toFixed(1)}°` : "";
  return `A real cue would touch ${what ?? ""}${cure}.`;
}

function findShot({ billiards }: Physim, { game, table, balls, strike, target }: Setup): Request {
  const { output, error } = settle(() => billiards.aim(table, balls, strike, target));
  const { ball, pocket, heading_low, heading_high, simulations } = output.report;
  const what = isCarom(game)
    ? "A point"
    : `${game.balls[ball]?.name ?? ""} to the ${POCKETS[pocket]?.toLowerCase() ?? ""} pocket`;
  const window = ((heading_high - heading_low) / DEGREES.size).toFixed(2);
  return {
    changes: {
      "strike.heading": setting(output.strike.heading, DEGREES),
      "strike.speed": setting(output.strike.speed, METRES_PER_SECOND),
      "strike.elevation": setting(output.strike.elevation, DEGREES),
      "strike.tip_left": setting(output.strike.tip_left, RADII),
      "strike.tip_up": setting(output.strike.tip_up, RADII),
    },
    message:
      error?.message ??
      `${what}, with ${window}° of room in the aim. It took ${simulations} simulations.`,
  };
}

/** The end of this shot as the start of the next. A lost cue ball comes back to its spot. */
function playOn({ racked }: Setup, ends: BilliardsBallSummary[]): Request {
  const out = ends.flatMap((end, index) => (index > 0 && !isInPlay(end) ? [index] : []));
  const changes: Changes = { out: out.join("-"), "target.ball": undefined };
  ends.forEach((end, index) => {
    const place = isInPlay(end) ? end.position : index === 0 ? racked[0]?.pose.position : undefined;
    changes[`ball${index}.x`] = place && setting(place.x, METRES);
    changes[`ball${index}.y`] = place && setting(place.y, METRES);
  });
  return { changes };
}

function study(
  physim: Physim,
  { table, balls, strike, target, sections }: Setup,
): Study | undefined {
  if (!wantsScatter(sections.scatter)) return undefined;
  const noise = { heading: 0.2 * DEGREES.size, speed: 0.1, tip_left: 0.03, tip_up: 0.03 };
  sections.scatter.fields("noise", noise, {
    heading: slider("Aim error", DEGREES, 0, 2, 0.01),
    speed: slider("Power error", METRES_PER_SECOND, 0, 0.5, 0.01),
    tip_left: slider("Tip error, across", RADII, 0, 0.2, 0.01),
    tip_up: slider("Tip error, up", RADII, 0, 0.2, 0.01),
  });
  return new Study(physim, sections.scatter, "Chance to score", (plan) =>
    physim.billiards.scatter(table, balls, strike, noise, target, plan),
  );
}

export function billiardsModule(physim: Physim): Predict {
  const { billiards } = physim;
  const shot = billiards.shot_create();
  const readSetup = setupReader(physim);
  const view = new TableView(billiards, shot);

  return (form) => {
    const setup = readSetup(form);
    billiards.simulate(shot, setup.table, setup.balls, setup.strike);
    const summary = billiards.get_summary(shot);
    const ends = billiards.get_ball_summaries(shot);

    setup.sections.cue.note(describeClearance(physim, setup));
    setup.sections.search.button("Find the shot", () => findShot(physim, setup), true);
    setup.sections.search.button("Play on from the end of this shot", () => playOn(setup, ends));
    return {
      readings: readings(setup, summary, ends),
      replay: {
        duration: summary.duration,
        hint: "Drag a ball or the cue. Click the cloth to aim there.",
        study: study(physim, setup),
        draw: () => view.draw(setup, summary.duration, billiards.get_events(shot)),
        pose: (time) => view.pose(setup, time),
        grab: (ray) => view.grab(setup, ray),
        click: (ray) => view.click(setup, ray),
      },
    };
  };
}
