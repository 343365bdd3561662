import type { Unit } from "../form/units";
import { find, html } from "./dom";

/** One result, above the picture. */
export interface Reading {
  label: string;
  text: string;
  after?: string;
  /** The library's own number, unrounded and in SI. */
  exact?: number;
  tone?: "good" | "bad";
}

export function quantity(label: string, exact: number, unit: Unit, decimals: number): Reading {
  return { label, exact, text: (exact / unit.size).toFixed(decimals), after: unit.symbol };
}

export function showReadings(readings: Reading[]): void {
  const items = readings.map(({ label, text, after = "", exact, tone = "" }) => {
    const value = html("data", { value: exact ?? text }, text);
    const unit = after === "°" ? after : html("small", {}, after && ` ${after}`);
    return html("div", {}, html("dt", {}, label), html("dd", { class: tone }, value, unit));
  });
  find("#readings", HTMLElement).replaceChildren(...items);
}
