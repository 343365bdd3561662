/* What each module gives the page. */
import type { Vec3 } from "physim";
import type { Ray } from "three";
import type { Changes, Form, Request } from "./form/form";
import type { Figure } from "./page/figures";
import type { Reading } from "./page/readings";
import type { Picture } from "./stage/picture";
import type { Study } from "./study";

/** A prediction that plays out on the stage. */
export interface Replay {
  duration: number;
  hint: string;
  study?: Study;
  draw(): Picture;
  /** Moves the bodies to where they are at a time, and returns the place of the one to follow. */
  pose(time: number): Vec3;
  /** If the ray meets something that can be dragged, what moving it would change. */
  grab?(ray: Ray): ((ray: Ray) => Changes) | undefined;
  click(ray: Ray): Request | undefined;
}

export interface Prediction {
  readings: Reading[];
  replay?: Replay;
  figures?: Figure[];
}

/** Reads its controls from the form and calls the library, which throws if one is bad. */
export type Predict = (form: Form) => Prediction;
