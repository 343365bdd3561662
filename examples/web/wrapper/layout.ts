import { invalid } from "./error.js";

/** A struct as a call takes it: any field may be left out, and then has its default. */
export type Input<T> = T extends bigint
  ? bigint | number
  : T extends object
    ? { readonly [Field in keyof T]?: Input<T[Field]> }
    : T;

/** How a C type lies in memory. `name` is for error messages. */
export interface Layout<T> {
  size: number;
  /** Whether it starts with its own size. */
  isSized?: boolean;
  /** The function that fills it with its defaults. */
  init?: string;
  read(view: DataView, at: number): T;
  write(view: DataView, at: number, value: unknown, name: string): void;
}

interface Scalar extends Layout<number> {
  check(value: unknown, name: string): number;
}

export const f64: Scalar = {
  size: 8,
  check(value, name) {
    if (typeof value === "number") return value;
    throw invalid(name, `is of type ${typeof value}; it must be a number`);
  },
  read: (view, at) => view.getFloat64(at, true),
  write(view, at, value, name) {
    view.setFloat64(at, f64.check(value, name), true);
  },
};

/** JavaScript would wrap a number that does not fit, and so hide it from the library's checks. */
function checkInteger(value: unknown, name: string, low: number, high: number): number {
  const number = f64.check(value, name);
  if (Number.isInteger(number) && number >= low && number <= high) return number;
  throw invalid(name, `is ${number}; it must be a whole number from ${low} to ${high}`);
}

export const u8: Scalar = {
  size: 1,
  check: (value, name) => checkInteger(value, name, 0, 0xff),
  read: (view, at) => view.getUint8(at),
  write(view, at, value, name) {
    view.setUint8(at, u8.check(value, name));
  },
};

export const u32: Scalar = {
  size: 4,
  check: (value, name) => checkInteger(value, name, 0, 0xffffffff),
  read: (view, at) => view.getUint32(at, true),
  write(view, at, value, name) {
    view.setUint32(at, u32.check(value, name), true);
  },
};

export const i32: Scalar = {
  size: 4,
  check: (value, name) => checkInteger(value, name, -0x80000000, 0x7fffffff),
  read: (view, at) => view.getInt32(at, true),
  write(view, at, value, name) {
    view.setInt32(at, i32.check(value, name), true);
  },
};

export const u64: Layout<bigint> = {
  size: 8,
  read: (view, at) => view.getBigUint64(at, true),
  write(view, at, value, name) {
    const big =
      typeof value === "bigint"
        ? value
        : BigInt(checkInteger(value, name, 0, Number.MAX_SAFE_INTEGER));
    if (BigInt.asUintN(64, big) !== big) throw invalid(name, `is ${big}; it must fit in 64 bits`);
    view.setBigUint64(at, big, true);
  },
};

const decoder = new TextDecoder();

/** The C string at `at`, of at most `room` bytes. */
export function text(view: DataView, at: number, room: number): string {
  const bytes = new Uint8Array(view.buffer, at, room);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

type Field = [offset: number, layout: Layout<unknown>];

export function struct<T>(
  shape: Omit<Layout<T>, "write"> & { fields: Record<string, Field> },
): Layout<T> {
  const fields = new Map(Object.entries(shape.fields));
  return {
    ...shape,
    write(view, at, value, name) {
      if (typeof value !== "object" || value === null) throw invalid(name, "must be an object");
      for (const key in value) {
        const field = fields.get(key);
        if (!field) throw invalid(`${name}.${key}`, "is not a field");
        const part = (value as Record<string, unknown>)[key];
        if (part === undefined) continue;
        // Most fields are doubles, which need no name unless they are wrong.
        if (field[1] === f64 && typeof part === "number")
          view.setFloat64(at + field[0], part, true);
        else field[1].write(view, at + field[0], part, `${name}.${key}`);
      }
    },
  };
}
