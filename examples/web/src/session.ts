import { PhysimError } from "physim";
import { Form, type Changes, type Settings } from "./form/form";
import type { Predict, Prediction } from "./module";

export interface Result {
  form: Form;
  prediction: Prediction;
}

function changed(settings: Settings, changes: Changes): Settings {
  const entries = Object.entries({ ...settings, ...changes });
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

/**
 * One module's settings. A value that is refused stays in its control, with the reason, while the
 * prediction goes on with the last good one.
 */
export class Session {
  wanted: Settings = {};
  readonly refusals = new Map<string, string>();
  private good: Settings = {};

  constructor(private readonly predict: Predict) {}

  replace(settings: Settings): void {
    this.wanted = settings;
    this.good = {};
  }

  change(changes: Changes, resets: string[] = []): void {
    const kept = Object.entries(this.wanted).filter(
      ([key]) => !resets.some((start) => key.startsWith(start)),
    );
    this.wanted = changed(Object.fromEntries(kept), changes);
  }

  /** Forgets whichever of these were refused, as when a ball is dropped on another. */
  withdraw(keys: string[]): void {
    this.change(Object.fromEntries(keys.map((key) => [key, this.good[key]])));
  }

  compute(): Result {
    this.refusals.clear();
    for (let settings = this.wanted; ;) {
      const result = this.attempt(settings);
      if (!(result instanceof PhysimError)) {
        this.good = settings;
        return result;
      }
      const key = this.blame(result, settings);
      this.refusals.set(key, result.message);
      settings = this.undo(settings, key);
    }
  }

  private attempt(settings: Settings): Result | PhysimError {
    const form = new Form(settings);
    try {
      return { form, prediction: this.predict(form) };
    } catch (error) {
      if (error instanceof PhysimError) return error;
      throw error;
    }
  }

  private undo(settings: Settings, key: string): Settings {
    return changed(settings, { [key]: this.good[key] });
  }

  /** The new setting that the error names, or else one without which it goes away. */
  private blame(error: PhysimError, settings: Settings): string {
    const suspects = Object.keys({ ...this.good, ...settings }).filter(
      (key) => settings[key] !== this.good[key],
    );
    if (suspects.includes(error.field)) return error.field;
    const others = suspects.map((key) => ({ key, result: this.attempt(this.undo(settings, key)) }));
    const culprit =
      others.find(({ result }) => !(result instanceof PhysimError)) ??
      others.find(({ result }) => (result as PhysimError).message !== error.message) ??
      others[0];
    if (!culprit) throw error;
    return culprit.key;
  }
}
