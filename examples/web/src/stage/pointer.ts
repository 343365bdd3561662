import type { Ray } from "three";
import type { Changes } from "../form/form";
import { find } from "../page/dom";
import type { Stage } from "./stage";

interface Listener {
  grab(ray: Ray): ((ray: Ray) => Changes) | undefined;
  drag(changes: Changes): void;
  drop(keys: string[]): void;
  click(ray: Ray): void;
}

/** Pixels that a pointer may stray and still click. */
const SLOP = 5;

/** Sorts presses into drags of a body, clicks, and the rest, which move the camera. */
export function listenToPointer(stage: Stage, listener: Listener): void {
  const { canvas } = stage;
  let press:
    | { event: PointerEvent; move?: (ray: Ray) => Changes; keys: string[]; hasStrayed: boolean }
    | undefined;

  // Capturing on the parent comes before the camera's own listener.
  find("#stage", HTMLElement).addEventListener(
    "pointerdown",
    (event) => {
      if (event.target !== canvas || event.button !== 0) return;
      if (!event.isPrimary) {
        if (press) press.hasStrayed = true;
        return;
      }
      press = { event, move: listener.grab(stage.rayThrough(event)), keys: [], hasStrayed: false };
      if (!press.move) return;
      event.stopPropagation();
      canvas.setPointerCapture(event.pointerId);
      stage.isHeld = true;
    },
    { capture: true },
  );

  canvas.addEventListener("pointermove", (event) => {
    if (!press) canvas.style.cursor = listener.grab(stage.rayThrough(event)) ? "grab" : "crosshair";
    if (press?.event.pointerId !== event.pointerId) return;
    press.hasStrayed ||=
      Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) > SLOP;
    if (!press.move || !press.hasStrayed) return;
    const changes = press.move(stage.rayThrough(event));
    press.keys = Object.keys(changes);
    listener.drag(changes);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      if (press?.event.pointerId !== event.pointerId) return;
      stage.isHeld = false;
      if (press.keys.length > 0) listener.drop(press.keys);
      else if (!press.hasStrayed && type === "pointerup") listener.click(stage.rayThrough(event));
      press = undefined;
    });
  }
}
