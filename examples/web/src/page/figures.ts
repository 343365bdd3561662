import { rounded } from "../form/units";
import { find, html, svg } from "./dom";

export interface Curve {
  name: string;
  colour: string;
  points: [x: number, y: number][];
  /** A change in y of more than this is an angle wrapping round, and is not joined up. */
  jump?: number;
}

export interface Figure {
  title: string;
  xLabel: string;
  yLabel: string;
  curves: Curve[];
}

const WIDTH = 320,
  HEIGHT = 270;
const PLOT = { left: 46, right: WIDTH - 12, top: 8, bottom: HEIGHT - 38 };

/** Round numbers that span the values. */
export function ticks(low: number, high: number, most: number, steps = [1, 2, 5, 10]): number[] {
  const least = Math.max(high - low, 1e-6) / most;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * (steps.find((factor) => factor * power >= least) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const count = Math.max(1, Math.ceil(high / step - 1e-9) - first);
  return Array.from({ length: count + 1 }, (_, index) =>
    Number(rounded((first + index) * step, 12)),
  );
}

function axis(values: number[], label: string, from: number, to: number) {
  const steps = label.includes("°") ? [1, 1.5, 3, 6, 10] : undefined;
  const marks = ticks(Math.min(...values), Math.max(...values), 6, steps);
  const [low, high] = [Math.min(...marks), Math.max(...marks)];
  return { marks, place: (value: number) => from + ((to - from) * (value - low)) / (high - low) };
}

function drawFigure({ title, xLabel, yLabel, curves }: Figure): Element[] {
  const { left, right, top, bottom } = PLOT;
  const points = curves.flatMap((curve) => curve.points);
  const x = axis(
    points.map((point) => point[0]),
    xLabel,
    left,
    right,
  );
  const y = axis(
    points.map((point) => point[1]),
    yLabel,
    bottom,
    top,
  );
  const chart = svg("svg", {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": `${yLabel} against ${xLabel}`,
  });

  for (const mark of x.marks) {
    const at = x.place(mark);
    chart.append(
      svg("line", { x1: at, x2: at, y1: top, y2: bottom }),
      svg("text", { x: at, y: bottom + 16 }, String(mark)),
    );
  }
  for (const mark of y.marks) {
    const at = y.place(mark);
    chart.append(
      svg("line", { x1: left, x2: right, y1: at, y2: at }),
      svg("text", { x: left - 5, y: at + 4, "text-anchor": "end" }, String(mark)),
    );
  }
  chart.append(
    svg("text", { x: (left + right) / 2, y: HEIGHT - 5 }, xLabel),
    svg("text", { x: -(top + bottom) / 2, y: 10, transform: "rotate(-90)" }, yLabel),
  );

  for (const { points, colour, jump = Infinity } of curves) {
    const moves = points.map(([across, up], index) => {
      const isJoined = Math.abs(up - (points[index - 1]?.[1] ?? NaN)) < jump;
      return `${isJoined ? "L" : "M"}${x.place(across).toFixed(1)} ${y.place(up).toFixed(1)}`;
    });
    chart.append(svg("path", { d: moves.join(""), stroke: colour }));
  }

  const keys = curves.map(({ name, colour }) =>
    html("li", {}, html("i", { style: `background: ${colour}` }), name),
  );
  return [html("figcaption", {}, title), html("ul", {}, ...keys), chart];
}

/** The frames stay and only their contents change, which keeps the place of one who has scrolled. */
export function showFigures(figures: Figure[] | undefined): void {
  const section = find("#figures", HTMLElement);
  section.hidden = !figures;
  figures?.forEach((figure, index) => {
    const frame = section.children.item(index) ?? section.appendChild(html("figure"));
    frame.replaceChildren(...drawFigure(figure));
  });
}
