/*
 * A module declares its controls by reading them, each time it predicts. So a control's default
 * can come from a preset of the library's, and a control can appear only when it matters.
 */
import { PhysimError, StatusCode } from "physim";
import { parse, rounded, type Unit } from "./units";

/** What differs from the defaults, as typed. A key is the library's name for the field, if any. */
export type Settings = Readonly<Record<string, string>>;

/** New settings. `undefined` restores a default. */
export type Changes = Record<string, string | undefined>;

/** What a button or a click asks for. */
export interface Request {
  changes: Changes;
  message?: string;
}

/** The ends are only the slider's: any number may be typed, and the library judges it. */
export interface Scale {
  label: string;
  unit: Unit;
  min: number;
  max: number;
  step: number;
  hasSlider: boolean;
  colour?: string;
}

export function slider(label: string, unit: Unit, min: number, max: number, step: number): Scale {
  return { label, unit, min, max, step, hasSlider: true };
}

/** A half-width field with no slider. */
export function entry(label: string, unit: Unit, step: number, colour?: string): Scale {
  return { label, unit, min: -Infinity, max: Infinity, step, hasSlider: false, colour };
}

/** A value in SI as a setting, with enough decimals that an aim survives the trip. */
export function setting(value: number, unit: Unit): string {
  return rounded(value / unit.size, 7);
}

export function refuse(key: string, complaint: string): never {
  throw new PhysimError(StatusCode.INVALID, key, `${key} ${complaint}`);
}

export function slug(label: string): string {
  return label.toLowerCase().replace(/[^a-z0-9]+/g, "-");
}

export interface NumberControl {
  kind: "number";
  key: string;
  scale: Scale;
  value: number;
}
export interface ChoiceControl {
  kind: "choice";
  key: string;
  label: string;
  options: string[];
  value: string;
  resets: string[];
}
export interface ToggleControl {
  kind: "toggle";
  key: string;
  label: string;
  value: boolean;
  colour?: string;
}
export interface PadControl {
  kind: "pad";
  key: string;
  left: NumberControl;
  up: NumberControl;
}
export interface ButtonControl {
  kind: "button";
  key: string;
  isPrimary: boolean;
  act: () => Request;
}
export interface NoteControl {
  kind: "note";
  key: string;
  text: string;
}
export type Control =
  NumberControl | ChoiceControl | ToggleControl | PadControl | ButtonControl | NoteControl;

type NumberField<T> = { [Field in keyof T]: T[Field] extends number ? Field : never }[keyof T];

export class Section {
  readonly controls: Control[] = [];

  constructor(
    readonly title: string,
    readonly startsOpen: boolean,
    private readonly settings: Settings,
  ) {}

  /** `usual` and the result are in SI. */
  number(key: string, scale: Scale, usual: number): number {
    const text = this.settings[key];
    const value = text === undefined ? usual : parse(text) * scale.unit.size;
    this.controls.push({ kind: "number", key, scale, value });
    return value;
  }

  /** Changes fields of a struct in place. What it holds are the defaults. */
  fields<T>(name: string, struct: T, scales: { [Field in NumberField<T>]?: Scale }): void {
    const numbers = struct as Record<string, number>;
    for (const [field, scale] of Object.entries(scales as Record<string, Scale>)) {
      numbers[field] = this.number(`${name}.${field}`, scale, numbers[field] ?? NaN);
    }
  }

  /** Joins the last two numbers to a picture of a ball, on which to pick both at once. */
  pad(key: string): void {
    const [left, up] = this.controls.splice(-2) as [NumberControl, NumberControl];
    this.controls.push({ kind: "pad", key, left, up });
  }

  /** Choosing restores the defaults of the keys that start with any of `resets`. */
  choice<T>(
    key: string,
    label: string,
    options: Record<string, T>,
    { usual, resets = [] }: { usual?: T; resets?: string[] } = {},
  ): T {
    const labels = Object.keys(options);
    const text = this.settings[key];
    const value =
      text === undefined
        ? (labels.find((option) => options[option] === usual) ?? labels[0])
        : labels.find((option) => slug(option) === text);
    if (value === undefined)
      refuse(key, `is "${text ?? ""}"; it must be one of ${labels.map(slug).join(", ")}`);
    this.controls.push({ kind: "choice", key, label, options: labels, value, resets });
    return options[value] as T;
  }

  toggle(key: string, label: string, usual: boolean, colour?: string): boolean {
    const text = this.settings[key] ?? (usual ? "on" : "off");
    if (text !== "on" && text !== "off") refuse(key, `is "${text}"; it must be on or off`);
    this.controls.push({ kind: "toggle", key, label, value: text === "on", colour });
    return text === "on";
  }

  button(label: string, act: () => Request, isPrimary = false): void {
    this.controls.push({ kind: "button", key: label, isPrimary, act });
  }

  note(text: string): void {
    this.controls.push({ kind: "note", key: `${this.title} note`, text });
  }
}

export class Form {
  readonly sections: Section[] = [];

  constructor(readonly settings: Settings) {}

  section(title: string, start: "open" | "closed" = "open"): Section {
    const section = new Section(title, start === "open", this.settings);
    this.sections.push(section);
    return section;
  }

  /** For settings that count while their controls are out of sight. */
  unseen(): Section {
    return new Section("", false, this.settings);
  }
}
