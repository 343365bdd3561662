/** What a person reads. The library speaks SI, of which one of these is `size`. */
export interface Unit {
  symbol: string;
  size: number;
}

export const PLAIN: Unit = { symbol: "", size: 1 };
export const PERCENT: Unit = { symbol: "%", size: 0.01 };
export const DEGREES: Unit = { symbol: "°", size: Math.PI / 180 };
export const METRES: Unit = { symbol: "m", size: 1 };
export const MILLIMETRES: Unit = { symbol: "mm", size: 0.001 };
export const SECONDS: Unit = { symbol: "s", size: 1 };
export const METRES_PER_SECOND: Unit = { symbol: "m/s", size: 1 };
export const RADIANS_PER_SECOND: Unit = { symbol: "rad/s", size: 1 };
export const RPM: Unit = { symbol: "rpm", size: Math.PI / 30 };
export const GRAMS: Unit = { symbol: "g", size: 0.001 };
export const NEWTON_METRES: Unit = { symbol: "N·m", size: 1 };
export const MEGAPASCALS: Unit = { symbol: "MPa", size: 1e6 };
export const AMPERES: Unit = { symbol: "A", size: 1 };
export const DENSITY: Unit = { symbol: "kg/m³", size: 1 };
export const RADII: Unit = { symbol: "R", size: 1 };

/** A number as text, with at most so many decimals. */
export function rounded(value: number, decimals: number): string {
  return String(Number(value.toFixed(decimals)));
}

/** Text that is not a number becomes NaN, for the library to refuse. */
export function parse(text: string): number {
  return text.trim() === "" ? NaN : Number(text.replace("−", "-").replace(",", "."));
}
