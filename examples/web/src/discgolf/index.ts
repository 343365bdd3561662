import {
  DiscgolfEventKind,
  DiscgolfGoal,
  DiscgolfOutcome,
  settle,
  type DiscgolfEvent,
  type DiscgolfSummary,
  type DiscgolfTarget,
  type Physim,
  type Vec3,
} from "physim";
import { setting, slider, type Request } from "../form/form";
import { DEGREES, METRES, METRES_PER_SECOND, rounded, RPM, SECONDS } from "../form/units";
import type { Predict } from "../module";
import { quantity, type Reading } from "../page/readings";
import { Study, wantsScatter } from "../study";

import { distanceToBasket, PUTTING_RANGE, setupReader, type Setup } from "./setup";
import { CourseView } from "./view";

const SEARCH_BUDGET = 3000;

function describeEnd(
  { outcome }: DiscgolfSummary,
  events: DiscgolfEvent[],
): Pick<Reading, "text" | "tone"> {
  if (outcome === DiscgolfOutcome.IN_BASKET) return { text: "In the basket", tone: "good" };
  if (outcome === DiscgolfOutcome.IN_WATER) return { text: "In the water", tone: "bad" };
  if (outcome === DiscgolfOutcome.TIME_LIMIT) return { text: "Still moving" };
  const has = (...kinds: number[]) => events.some((event) => kinds.includes(event.kind));
  if (has(DiscgolfEventKind.CHAINS, DiscgolfEventKind.BASKET)) return { text: "Off the basket" };
  if (has(DiscgolfEventKind.OBSTACLE, DiscgolfEventKind.FOLIAGE))
    return { text: "Hit a tree", tone: "bad" };
  return { text: "At rest" };
}

function readings(
  { discs: [{ name }], toss }: Setup,
  summary: DiscgolfSummary,
  events: DiscgolfEvent[],
): Reading[] {
  const { position, landing } = summary;
  return [
    { label: name, ...describeEnd(summary, events) },
    quantity("Distance", summary.distance, METRES, 1),
    quantity("Carry", summary.carry, METRES, 1),
    quantity(
      "Skip and roll",
      Math.hypot(position.x - landing.x, position.y - landing.y),
      METRES,
      1,
    ),
    quantity("Climb", summary.apex.z - toss.position.z, METRES, 1),
    quantity("Flight time", summary.flight_time, SECONDS, 2),
    quantity("To the basket", distanceToBasket(position), METRES, 1),
  ];
}

function targetAt({ target, toss }: Setup, position: Vec3): DiscgolfTarget {
  const isPutt =
    distanceToBasket(position) === 0 && distanceToBasket(toss.position) < PUTTING_RANGE;
  return {
    ...target,
    position,
    goal: isPutt ? DiscgolfGoal.BASKET : target.goal,
    tolerance: 0.2,
    budget: SEARCH_BUDGET,
  };
}

function aim({ discgolf }: Physim, setup: Setup, position: Vec3): Request {
  const {
    output: { toss, report },
    error,
  } = settle(() =>
    discgolf.aim(setup.discs[0].disc, setup.course, setup.toss, targetAt(setup, position)),
  );
  return {
    changes: {
      "target.position.x": setting(position.x, METRES),
      "target.position.y": setting(position.y, METRES),
      "throw.speed": setting(toss.speed, METRES_PER_SECOND),
      "throw.spin": setting(toss.spin, RPM),
      "throw.heading": setting(toss.heading, DEGREES),
      "throw.launch": setting(toss.launch, DEGREES),
      "throw.hyzer": setting(toss.hyzer, DEGREES),
    },
    message: error?.message ?? `On target, after ${report.simulations} simulations.`,
  };
}

function playOn({ position: { x, y } }: DiscgolfSummary): Request {
  return {
    changes: { "lie.x": rounded(x, 2), "lie.y": rounded(y, 2), "throw.heading": undefined },
  };
}

function study(physim: Physim, setup: Setup): Study | undefined {
  const { discs, course, toss, sections } = setup;
  if (!wantsScatter(sections.scatter)) return undefined;
  const noise = {
    speed: 0.5,
    heading: 2 * DEGREES.size,
    launch: DEGREES.size,
    hyzer: 2 * DEGREES.size,
    seed: 1,
  };
  sections.scatter.fields("noise", noise, {
    speed: slider("Speed error", METRES_PER_SECOND, 0, 3, 0.1),
    heading: slider("Heading error", DEGREES, 0, 10, 0.1),
    launch: slider("Launch error", DEGREES, 0, 10, 0.1),
    hyzer: slider("Hyzer error", DEGREES, 0, 15, 0.1),
  });
  const target = targetAt(setup, setup.target.position);
  const success = target.goal === DiscgolfGoal.BASKET ? "Chance to hole" : "In the circle";
  return new Study(physim, sections.scatter, success, (plan) =>
    physim.discgolf.scatter(discs[0].disc, course, toss, noise, target, plan),
  );
}

export function discgolfModule(physim: Physim): Predict {
  const { discgolf } = physim;
  const readSetup = setupReader(physim);
  const view = new CourseView(discgolf);

  return (form) => {
    const setup = readSetup(form);
    const { discs, course, toss, target, sections } = setup;
    const summaries = discs.map(({ flight, disc }) => {
      discgolf.simulate(flight, disc, course, toss);
      return discgolf.get_summary(flight);
    });
    const summary = summaries[0] as DiscgolfSummary;

    sections.aim.button("Aim at the target", () => aim(physim, setup, target.position), true);
    sections.aim.button("Throw next from where it stops", () => playOn(summary));
    return {
      readings: readings(setup, summary, discgolf.get_events(discs[0].flight)),
      replay: {
        duration: Math.max(...summaries.map(({ duration }) => duration)),
        hint: "Click the ground or the basket to aim there. Drag to look around.",
        study: study(physim, setup),
        draw: () => view.draw(setup, summaries),
        pose: (time) => view.pose(setup, time),
        click(ray) {
          const point = view.pick(setup, ray);
          return (
            point &&
            aim(physim, setup, { x: +rounded(point.x, 1), y: +rounded(point.y, 1), z: point.z })
          );
        },
      },
    };
  };
}
