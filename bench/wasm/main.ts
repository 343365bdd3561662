import { load } from "physim";
import { timeBilliards, timeCushion } from "./billiards";
import { timeDiscgolf } from "./discgolf";
import { Bench } from "./harness";
import { timeLauncher } from "./launcher";

const PARTS = [
  ["billiards", timeCushion],
  ["billiards", timeBilliards],
  ["discgolf", timeDiscgolf],
  ["launcher", timeLauncher],
] as const;

// A copy of the library for each part keeps one's heap out of the next one's rows.
for (const [module, time] of PARTS) {
  const physim = await load();
  time(new Bench(module, physim), physim);
}
