/* The page's state as a URL fragment, such as #launcher?swing.torque=3&view=2d. */
import type { Settings } from "../form/form";

export interface Address {
  module: string;
  view: string;
  settings: Settings;
}

export function readAddress(): Address {
  const [module = "", ...query] = location.hash.slice(1).split("?");
  const { view = "", ...settings } = Object.fromEntries(new URLSearchParams(query.join("?")));
  return { module, view, settings };
}

export function fragment({ module, view, settings }: Address): string {
  const query = new URLSearchParams(view === "3d" ? settings : { ...settings, view }).toString();
  return `#${module}${query && "?"}${query}`;
}
