import { invalid } from "./error.js";

/** Equipment or a result, in the library's memory until it is destroyed. */
export class Handle<Kind extends string> {
  readonly #library: object;
  #address: number;

  constructor(
    readonly kind: Kind,
    library: object,
    address: number,
  ) {
    this.#library = library;
    this.#address = address;
  }

  /** Frees it. Doing so twice is allowed. */
  destroy(): void {
    const destroy = Reflect.get(this.#library, `${this.kind}_destroy`) as (at: number) => void;
    destroy(this.#address);
    this.#address = 0;
  }

  /** What C takes for a handle. A stale or foreign pointer would corrupt the heap. */
  static address(handle: unknown, kind: string, library: object): number {
    if (!(handle instanceof Handle) || handle.kind !== kind || handle.#library !== library) {
      throw invalid(kind, "is needed here, made by this copy of the library");
    }
    if (handle.#address === 0) throw invalid(kind, "has been destroyed");
    return handle.#address;
  }
}
