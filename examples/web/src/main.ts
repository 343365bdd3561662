import { load } from "physim";
import { App } from "./app";
import { find } from "./page/dom";

try {
  new App(await load()).followAddress();
} catch (error) {
  find("#notice", HTMLElement).textContent =
    `The playground needs WebAssembly and WebGL 2. ${String(error)}`;
  throw error;
}
