import { Box2, Vector2, Vector3, type Camera } from "three";
import { find, html } from "../page/dom";
import type { Label } from "./picture";

/* Pixels. Estimating a label's size spares the browser a layout on every frame. */
const LETTER_WIDTH = 7;
const HEIGHT = 21;

/** Writes labels over the canvas as the page's own text, which stays sharp. */
export function showLabels(labels: Label[], camera: Camera, screen: Vector2): void {
  const taken: Box2[] = [];
  const elements = labels.flatMap(({ at, text, colour, isScale }) => {
    const { x, y, z } = new Vector3().copy(at).project(camera);
    if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1) return [];
    const size = new Vector2(LETTER_WIDTH * text.length + (isScale ? 4 : 16), HEIGHT);
    const middle = new Vector2(((1 + x) * screen.x) / 2, ((1 - y) * screen.y) / 2);
    middle.x = Math.min(Math.max(middle.x, size.x / 2), screen.x - size.x / 2);

    const box = (isScale ? [12] : [-24, 24])
      .map((drop) => new Box2().setFromCenterAndSize(new Vector2(middle.x, middle.y + drop), size))
      .find((place) => !taken.some((other) => other.intersectsBox(place)));
    if (!box) return [];
    taken.push(box);
    const style = `color: ${colour}; left: ${middle.x.toFixed(0)}px; top: ${box.min.y.toFixed(0)}px; translate: -50%`;
    return [html("span", { class: isScale ? "scale" : "", style }, text)];
  });
  find("#labels", HTMLElement).replaceChildren(...elements);
}
