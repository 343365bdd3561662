/** A call that did not return `StatusCode.OK`, or a value that C's types cannot hold. */
export class PhysimError extends Error {
  override name = "PhysimError";

  constructor(
    /** One of `StatusCode`. */
    readonly status: number,
    /** The input at fault, such as `throw.speed`, or empty. */
    readonly field: string,
    message: string,
    /** What the call wrote in spite of failing. See `settle`. */
    readonly partial?: { output: unknown },
  ) {
    super(message);
  }
}

export const Status = { OK: 0, INVALID: 1, OUT_OF_MEMORY: 2 } as const;

export function invalid(field: string, complaint: string): PhysimError {
  return new PhysimError(Status.INVALID, field, `${field} ${complaint}`);
}

/**
 * Makes one call that may fall short, and keeps its output if it does: an aim's nearest miss, a
 * fit's best so far, or a batch's good rows. A call with no output still throws.
 */
export function settle<T>(call: () => T): { output: T; error?: PhysimError } {
  try {
    return { output: call() };
  } catch (error) {
    if (error instanceof PhysimError && error.partial) {
      return { output: error.partial.output as T, error };
    }
    throw error;
  }
}
