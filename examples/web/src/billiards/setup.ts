/* From the controls to the library's inputs. */
import {
  BilliardsPhase,
  type BilliardsState,
  type BilliardsStrike,
  type BilliardsTable,
  type BilliardsTableDef,
  type BilliardsTarget,
  type Input,
  type Physim,
} from "physim";
import { entry, refuse, slider, type Form, type Section } from "../form/form";
import { DEGREES, METRES, METRES_PER_SECOND, PLAIN, RADII } from "../form/units";
import { destroy, memo } from "../memo";
import { isInPlay } from "./balls";
import { GAMES, isCarom, POCKETS, type Game } from "./games";
import { midGame, objectBalls, opening, usualTarget } from "./positions";

export interface Setup {
  game: Game;
  def: BilliardsTableDef;
  table: BilliardsTable;
  /** As the game's opening has them, and as they are now. */
  racked: BilliardsState[];
  balls: BilliardsState[];
  strike: BilliardsStrike;
  target: Input<BilliardsTarget>;
  sections: Record<"game" | "cue" | "search" | "scatter", Section>;
}

/** The settings that belong to one position of the balls. */
const POSITION_KEYS = ["ball", "out", "strike.", "target."];

function readTarget(section: Section, game: Game, balls: BilliardsState[]): Input<BilliardsTarget> {
  const target = usualTarget(game, balls);
  const cushions = (label: string) =>
    section.number("target.cushions", slider(label, PLAIN, 0, 5, 1), target.cushions ?? 0);
  if (isCarom(game)) return { ...target, cushions: cushions("Cushions before the second ball") };

  const named = objectBalls(balls).map((ball) => [game.balls[ball]?.name ?? "", ball] as const);
  const ball = section.choice("target.ball", "Pot", {
    "Any, by a legal hit": -1,
    ...Object.fromEntries(named),
  });
  const pocket = section.choice("target.pocket", "Into", {
    "Any pocket": -1,
    ...Object.fromEntries(POCKETS.map((name, i) => [name, i])),
  });
  return {
    ...target,
    ball,
    pocket,
    legal: ball < 0 ? target.legal : 0,
    cushions: cushions("Cushions first"),
  };
}

function readBalls(
  section: Section,
  out: string | undefined,
  game: Game,
  balls: BilliardsState[],
): void {
  const gone = out?.split("-").filter(Boolean).map(Number);
  if (gone?.some((index) => !balls[index]))
    refuse("out", `is "${out ?? ""}"; it must be numbers of balls, joined by -`);
  balls.forEach((ball, index) => {
    if (gone) ball.phase = gone.includes(index) ? BilliardsPhase.POCKETED : BilliardsPhase.RESTING;
    if (!isInPlay(ball)) return;
    const { name, colour } = game.balls[index] ?? { name: "" };
    const short = name.replace(/ ?ball ?/i, "");
    section.fields(`ball${index}`, ball.pose.position, {
      x: entry(`${short} x`, METRES, 0.005, colour),
      y: entry("y", METRES, 0.005),
    });
  });
}

function readStrike(section: Section, strike: BilliardsStrike): void {
  section.fields("strike", strike, {
    heading: slider("Aim", DEGREES, -180, 180, 0.05),
    speed: slider("Power", METRES_PER_SECOND, 0.1, 10, 0.05),
    elevation: slider("Elevation", DEGREES, 0, 85, 0.5),
    tip_left: slider("Tip left", RADII, -0.6, 0.6, 0.01),
    tip_up: slider("Tip up", RADII, -0.6, 0.6, 0.01),
  });
  section.pad("tip");
}

export function setupReader({ billiards }: Physim): (form: Form) => Setup {
  const makeTable = memo((def: BilliardsTableDef) => billiards.table_create(def), destroy);

  const startFrom = memo(
    ({ name, kind, isMidGame }: { name: string; kind: number; isMidGame: boolean }) => {
      const table = billiards.table_create(billiards.table_def_preset(kind));
      const position = (isMidGame ? midGame : opening)(billiards, table, GAMES[name] as Game);
      table.destroy();
      return position;
    },
  );

  return (form) => {
    const sections = {
      game: form.section("Game"),
      cue: form.section("Cue"),
      search: form.section("Find the shot"),
      scatter: form.section("Scatter"),
      balls: form.section("Balls", "closed"),
      table: form.section("Cloth and cushions", "closed"),
    };
    const names = Object.fromEntries(Object.keys(GAMES).map((name) => [name, name]));
    const name = sections.game.choice("game", "Game", names, {
      resets: [...POSITION_KEYS, "table"],
    });
    const game = GAMES[name] as Game;
    const isMidGame = sections.game.choice(
      "layout",
      "Layout",
      { Opening: false, "Mid-game": true },
      { resets: POSITION_KEYS },
    );
    const kind = sections.table.choice("table", "Size", game.tables, { resets: POSITION_KEYS });

    const def = billiards.table_def_preset(kind);
    sections.table.fields("table", def, {
      sliding_friction: slider("Sliding friction", PLAIN, 0.1, 0.4, 0.005),
      rolling_friction: slider("Rolling friction", PLAIN, 0.004, 0.03, 0.0005),
      cushion_restitution: slider("Cushion restitution", PLAIN, 0.5, 1, 0.01),
      cushion_friction: slider("Cushion friction", PLAIN, 0, 0.4, 0.01),
    });
    const table = makeTable(def);
    const racked = billiards.rack(table, { game: game.rack });
    const { balls, strike } = structuredClone(startFrom({ name, kind, isMidGame }));

    readBalls(sections.balls, form.settings.out, game, balls);
    readStrike(sections.cue, strike);
    const target = readTarget(sections.search, game, balls);
    return { game, def, table, racked, balls, strike, target, sections };
  };
}
