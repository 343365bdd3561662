/* The C harness's table, options and way of timing. Times include the wrapper's own work. */
import process from "node:process";
import { parseArgs } from "node:util";
import type { Physim } from "physim";

const MILLISECONDS_PER_ROW = 150;
/** Noise averages out of one round this long. */
const LONG_ROUND_MILLISECONDS = 1000;
const MIN_ROUNDS = 3;
const BATCH_SIZES = [1, 10, 100, 1000, 10_000, 1_000_000];

const { values: options, positionals } = parseArgs({
  options: { csv: { type: "boolean" }, seed: { type: "string" } },
  allowPositionals: true,
});

let state = 1 + (Number(options.seed ?? Date.now()) % 2147483646);

export function uniform(low: number, high: number): number {
  state = (state * 48271) % 2147483647;
  return low + ((high - low) * state) / 2147483647;
}

export function many<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function clockCost(): number {
  return Math.min(...many(10_000, () => -performance.now() + performance.now()));
}

/** Each input's best time over several rounds, in milliseconds and in rising order. */
function timeInputs<T>(inputs: T[], call: (input: T) => unknown): Float64Array {
  const overhead = clockCost();
  const best = new Float64Array(inputs.length).fill(Infinity);
  const began = performance.now();
  for (
    let round = 0;
    performance.now() - began <
    (round < MIN_ROUNDS ? LONG_ROUND_MILLISECONDS : MILLISECONDS_PER_ROW);
    round++
  ) {
    inputs.forEach((input, index) => {
      const start = performance.now();
      call(input);
      best[index] = Math.min(
        best[index] ?? Infinity,
        Math.max(0, performance.now() - start - overhead),
      );
    });
  }
  return best.sort();
}

export class Bench {
  constructor(
    private readonly module: string,
    private readonly physim: Physim,
  ) {}

  /**
   * Prints one row, if it was asked for. `items` are the rows or samples in one call. The memory is
   * the module's whole heap with its 1 MiB stack, which never shrinks.
   */
  row<T>(name: string, makeInputs: () => T[], call: (input: T) => unknown, items = 1): void {
    if (!`${this.module} ${name}`.includes(positionals.at(-1) ?? "")) return;
    const best = timeInputs(makeInputs(), call);
    const mean = best.reduce((sum, time) => sum + time) / best.length;
    const times = [mean, best[Math.ceil(0.99 * (best.length - 1))], best.at(-1)].map(
      (time) => (1000 * (time ?? NaN)) / items,
    );
    const memory = (this.physim.memory.buffer.byteLength / 1024).toFixed(1);
    const cells = options.csv
      ? [
          this.module,
          "wasm",
          `"${name}"`,
          items,
          ...times.map((time) => Number(time.toPrecision(4))),
          memory,
          "",
        ]
      : [
          this.module.padEnd(10),
          "wasm".padEnd(7),
          name.padEnd(52),
          String(items).padStart(8),
          ...times.map((time) => time.toFixed(3).padStart(11)),
          memory.padStart(9),
        ];
    process.stdout.write(`${cells.join(options.csv ? "," : " ")}\n`);
  }

  /** A row for a call that has only one input. */
  single(name: string, call: () => unknown, items = 1): void {
    this.row(name, () => [undefined], call, items);
  }

  /** A row for each size from 1 to a million. `pack` makes one call's input. */
  batches<T>(
    name: string,
    pack: (size: number) => T,
    call: (input: T) => unknown,
    sizes = BATCH_SIZES,
  ): void {
    for (const size of sizes) {
      this.row(
        `${name}, batch of ${size}`,
        () => many(Math.ceil(200 / size), () => pack(size)),
        call,
        size,
      );
    }
  }
}

/** Fills packed rows. */
export function filled<
  Input,
  Rows extends { length: number; set(index: number, row: Input): void },
>(rows: Rows, make: () => Input): Rows {
  for (let index = 0; index < rows.length; index++) rows.set(index, make());
  return rows;
}

/** Evenly spaced times within a duration. */
export function frames(count: number, duration: number): Float64Array {
  return Float64Array.from({ length: count }, (_, index) => (duration * index) / count);
}
