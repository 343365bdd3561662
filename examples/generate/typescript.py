"""Print the typed WebAssembly wrapper, which stands on the files of examples/web/wrapper.

usage: typescript.py FFI_HEADER
"""

import sys
from collections.abc import Iterator
from os.path import commonprefix
from pathlib import Path

from api import SCALAR_SIZES, Api, Enum, Function, Struct, Type, read_api
from typescript_calls import Binding, layout_of, short_name, type_name

MODULES = ["billiards", "discgolf", "launcher"]
POINTER_SIZE = 4
GETTERS = {"double": "Float64", "int32_t": "Int32", "uint32_t": "Uint32", "uint64_t": "BigUint64"}
BOOKKEEPING = {"size", "reserved"}
# WebAssembly has one thread and one heap, and a handle destroys itself.
LEFT_OUT = ("physim_allocator", "physim_pool", "physim_runner")

PRELUDE = """\
/* Generated from physim's headers by examples/generate/typescript.py. */
import { Handle } from "./handle.js";
import { Heap, type Exports } from "./heap.js";
import { instantiate, type Source } from "./instantiate.js";
import { f64, i32, struct, text, u32, u64, u8, type Input, type Layout } from "./layout.js";
import type { Rows, Series } from "./rows.js";

export { PhysimError, settle } from "./error.js";
export type { Handle, Input, Rows, Series, Source };
"""

LOAD = """\
export type Physim = ReturnType<typeof bind>;

/** Starts the library, from the physim.wasm beside this file unless another source is given. */
export async function load(source?: Source): Promise<Physim> {
  return bind((await instantiate(source)) as Functions);
}"""


def comment(doc: str) -> str:
    return f"/** {doc} */\n".replace("physim_", "") if doc else ""


def enum(of: Enum) -> Iterator[str]:
    shared = commonprefix([constant.name for constant in of.constants]).rpartition("_")[0]
    if of.name.endswith("_limit"):
        shared = of.constants[0].name.partition("_MAX_")[0].partition("_MIN_")[0]
    yield f"{comment(of.doc)}export const {type_name(of.name)} = {{"
    for constant in of.constants:
        yield f'{comment(constant.doc)}  "{constant.name[len(shared) + 1 :]}": {constant.value},'
    yield "} as const;"


def read_field(api: Api, of: Type, at: str) -> str:
    name = api.aliases.get(of.name, of).name
    if name == "char":
        return f"text(view, {at}, {of.length})"
    if name in SCALAR_SIZES:
        return f"view.get{GETTERS[name]}({at}, true)"
    return f"{layout_of(api, of)}.read(view, {at})"


def data_struct(api: Api, of: Struct) -> Iterator[str]:
    layout = api.layout(Type(of.name), POINTER_SIZE)
    name = type_name(of.name)
    fields = [field for field in of.fields if field.name not in BOOKKEEPING]
    yield f"{comment(of.doc)}export interface {name} {{"
    for field in fields:
        kind = type_name(api.aliases.get(field.type.name, field.type).name)
        yield f"{comment(field.doc)}  {field.name}: {kind};"
    yield "}"

    yield f"const {layout_of(api, Type(of.name))}: Layout<{name}> = struct({{"
    yield f"  size: {layout.size},"
    if of.fields[0].name == "size":
        yield "  isSized: true,"
    if f"{of.name}_init" in api.functions:
        yield f'  init: "{of.name}_init",'
    yield "  read: (view, at) => ({"
    for field in fields:
        at = f"at + {layout.offsets[field.name]}"
        yield f"    {field.name}: {read_field(api, field.type, at)},"
    yield "  }),\n  fields: {"
    for field in fields:
        if field.type.name != "char":
            yield f"    {field.name}: [{layout.offsets[field.name]}, {layout_of(api, field.type)}],"
    yield "  },\n});"


def array_struct(api: Api, of: Struct) -> Iterator[str]:
    """A struct of pointers becomes an object of arrays. Its callbacks stay null."""
    layout = api.layout(Type(of.name), POINTER_SIZE)
    name = type_name(of.name)
    arrays = [field for field in of.fields if field.type.pointers and field.type.const]
    yield f"{comment(of.doc)}export interface {name} {{"
    for field in arrays:
        element = type_name(field.type.name)
        kind = "ArrayLike" if field.type.name in SCALAR_SIZES else "Series"
        yield f"{comment(field.doc)}  {field.name}?: {kind}<{element}>;"
    yield "}"

    yield f"function put{name}(heap: Heap, given: {name}): number {{"
    yield f"  const at = heap.reserve({layout.size});\n  heap.store(at, {layout.size});"
    for field in arrays:
        element, values = layout_of(api, field.type), f"given.{field.name} ?? []"
        address = f'heap.putArray({element}, {values}, "{field.name}")'
        yield f"  heap.store(at + {layout.offsets[field.name]}, {address});"
        for suffix, value in ("stride", f"{element}.size"), ("count", f"({values}).length"):
            if offset := layout.offsets.get(f"{field.name.removesuffix('s')}_{suffix}"):
                yield f"  heap.store(at + {offset}, {value});"
    yield "  return at;\n}"


def raw_signature(function: Function) -> str:
    parameters = ", ".join(f"_{parameter.name}: number" for parameter in function.parameters)
    result = "void" if function.result == Type("void") else "number"
    return f"  {function.name}({parameters}): {result};"


def methods(api: Api, functions: list[Function]) -> Iterator[str]:
    bindings = [Binding(api, function) for function in functions]
    for binding in bindings:
        yield comment(binding.function.doc) + "\n".join(binding.lines())
    for name in dict.fromkeys(name for binding in bindings for name in binding.array_structs):
        yield "/** Makes `count` packed rows with the defaults, which calls take at C's speed. */"
        yield f"{short_name(name)}_rows(count: number): Rows<{type_name(name)}> {{"
        yield f"  return heap.makeRows({layout_of(api, Type(name))}, count);\n}},"


def lines(api: Api) -> Iterator[str]:
    yield PRELUDE
    for name, doc in api.handles.items():
        if not name.startswith(LEFT_OUT):
            yield f'{comment(doc)}export type {type_name(name)} = Handle<"{name}">;'
    for constants in api.enums.values():
        yield from enum(constants)
    for name, definition in api.structs.items():
        if not name.startswith(LEFT_OUT):
            has_pointers = any(field.type.pointers for field in definition.fields)
            yield from (array_struct if has_pointers else data_struct)(api, definition)

    yield "interface Functions extends Exports {"
    yield from map(raw_signature, api.functions.values())
    yield "}"

    by_module: dict[str, list[Function]] = {module: [] for module in ["core", *MODULES]}
    for name, function in api.functions.items():
        if not name.startswith(LEFT_OUT) and not name.endswith(("_destroy", "_scenery_init")):
            by_module.get(name.split("_")[1], by_module["core"]).append(function)
    yield "function bind(wasm: Functions) {"
    yield "const heap = new Heap(wasm, error_layout);\nreturn {"
    yield "/** The library's heap. */\nmemory: wasm.memory,"
    yield from methods(api, by_module["core"])
    for module in MODULES:
        yield f"{module}: {{"
        yield from methods(api, by_module[module])
        yield "},"
    yield "};\n}"
    yield LOAD


if __name__ == "__main__":
    print("\n".join(lines(read_api(Path(sys.argv[1])))))
