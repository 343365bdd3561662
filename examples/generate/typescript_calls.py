"""Turn one C function into a TypeScript method, from the conventions that its parameters follow."""

import re
from collections.abc import Iterator

from api import Api, Function, Member, Type

SCALARS = {
    "double": ("number", "f64"),
    "int32_t": ("number", "i32"),
    "uint32_t": ("number", "u32"),
    "size_t": ("number", "u32"),
    "uint64_t": ("bigint", "u64"),
    "uint8_t": ("number", "u8"),
    "char": ("string", ""),
}
ALWAYS_NULL = {"physim_allocator", "physim_runner"}

# What the declarations cannot say.
SCENERY = "physim_discgolf_scenery"
MAY_BE_NULL = {"physim_discgolf_course"}
READ_BEFORE_WRITTEN = {("physim_billiards_fit", "strike_time")}
LENGTHS = {
    "samples": "heap.get(scatter_plan_layout, plan_at).count",
    "ball_summaries": "count * ball_count",
}


def type_name(name: str) -> str:
    if name in SCALARS:
        return SCALARS[name][0]
    return "".join(word.title() for word in name.split("_")[1:])


def short_name(name: str) -> str:
    return re.sub(r"^physim_((billiards|discgolf|launcher)_)?", "", name)


def layout_of(api: Api, of: Type) -> str:
    name = api.aliases.get(of.name, of).name
    return SCALARS[name][1] if name in SCALARS else f"{name.removeprefix('physim_')}_layout"


def is_count(parameter: Member) -> bool:
    return parameter.type == Type("size_t") and parameter.name.endswith(("count", "rows"))


class Binding:
    """Inputs become arguments, outputs the result, and sizes, strides and counts disappear."""

    def __init__(self, api: Api, function: Function) -> None:
        self.api, self.function = api, function
        self.names = [parameter.name for parameter in function.parameters]
        self.array_structs: list[str] = []  # those that it takes arrays of
        self.signature: list[str] = []
        self.counts: dict[str, str] = {}
        self.setup: list[str] = []
        self.arguments: dict[str, str] = {}
        self.outputs: dict[str, tuple[str, str]] = {}  # to their types and the code that reads them
        self.listed: Member | None = None  # an output whose length a first call finds
        self.first_row = "0"
        for index, parameter in enumerate(function.parameters):
            if parameter.name not in self.arguments:
                self.bind(parameter, function.parameters[index + 1 :])

    def bind(self, parameter: Member, later: list[Member]) -> None:
        name, of = parameter.name, parameter.type
        if of.name in ALWAYS_NULL:
            self.arguments[name] = "0"
        elif of.name == "physim_error":
            self.arguments[name] = "heap.error"
        elif not of.pointers:
            self.bind_scalar(parameter)
        elif of.name in self.api.handles:
            self.bind_handle(parameter, later)
        elif of.name == SCENERY:
            self.bind_scenery()
        elif self.is_array(parameter, later):
            self.bind_array(parameter, later)
        else:
            self.bind_single(parameter, later)

    def is_array(self, parameter: Member, later: list[Member]) -> bool:
        if parameter.name in LENGTHS or parameter.type == Type("double", 1, True):
            return True
        return bool(later) and (
            is_count(later[0]) or later[0].name.endswith(("stride", "capacity"))
        )

    def bind_scalar(self, parameter: Member) -> None:
        name, layout = parameter.name, layout_of(self.api, parameter.type)
        self.signature.append(f"{name}: number")
        self.setup.append(f'{layout}.check({name}, "{name}");')
        self.arguments[name] = name

    def bind_handle(self, parameter: Member, later: list[Member]) -> None:
        name, of = parameter.name, parameter.type
        kind = type_name(of.name)
        if of.pointers == 1:
            address = f'Handle.address({name}, "{of.name}", wasm)'
            is_optional = of.name in MAY_BE_NULL
            self.signature.append(f"{name}: {kind}{' | null' * is_optional}")
            self.arguments[name] = f"{name} ? {address} : 0" if is_optional else address
        elif of.const:
            self.signature.append(f"{name}: readonly {kind}[]")
            self.counts.setdefault("count", f"{name}.length")
            addresses = f'{name}.map((one) => Handle.address(one, "{of.name}", wasm))'
            self.place(name, f'heap.putArray(u32, {addresses}, "{name}", count)')
        else:
            self.place(name, "heap.reserve(u32.size)")
            self.outputs[name] = kind, f'new Handle("{of.name}", wasm, heap.get(u32, {name}_at))'

    def bind_scenery(self) -> None:
        self.signature.append(f"scenery: {type_name(SCENERY)} = {{}}")
        self.setup.append("const { columns, rows } = heap.get(discgolf_course_def_layout, def_at);")
        for name in "heights", "materials":
            self.setup.append(f'heap.checkLength(scenery.{name}, "{name}", columns * rows);')
        self.place("scenery", f"put{type_name(SCENERY)}(heap, scenery)")

    def bind_single(self, parameter: Member, later: list[Member]) -> None:
        name, of = parameter.name, parameter.type
        kind, layout = type_name(of.name), layout_of(self.api, of)
        has_size = bool(later) and later[0].name.endswith("size")
        if has_size:
            self.arguments[later[0].name] = f"{layout}.size"
        is_changed = not has_size and f"{of.name}_init" in self.api.functions
        if of.const or is_changed or (self.function.name, name) in READ_BEFORE_WRITTEN:
            self.signature.append(f"{name}: Input<{kind}>")
            put = "putBare" if name == "noise" else "put"
            self.place(name, f'heap.{put}({layout}, {name}, "{name}")')
        else:
            self.place(name, f"heap.reserve({layout}.size)")
        if not of.const:
            self.outputs[name] = kind, f"heap.get({layout}, {name}_at)"

    def bind_array(self, parameter: Member, later: list[Member]) -> None:
        name, of = parameter.name, parameter.type
        kind, layout = type_name(of.name), layout_of(self.api, of)
        if later[0].name.endswith("stride"):
            self.arguments[later[0].name] = f"{layout}.size"
        count = next((other.name for other in later if is_count(other)), "")

        if any(other.type == Type("size_t", 1) for other in later):
            self.listed = parameter
            self.place("count", "heap.reserve(u32.size)")
            self.arguments |= {name: f"{name}_at", "capacity": "capacity"}
            self.outputs[name] = f"{kind}[]", f"heap.getArray({layout}, {name}_at, capacity)"
        elif of.const or count:
            self.bind_input_array(parameter, LENGTHS.get(name, count))
            if not of.const:
                self.outputs[name] = f"Rows<{kind}>", f"heap.getRows({layout}, {name}_at, {count})"
        else:
            factors = [factor for factor in ("count", "capacity") if factor in self.names]
            length = LENGTHS.get(name, " * ".join(factors))
            self.place(name, f"heap.reserve({length} * {layout}.size)")
            self.outputs[name] = f"Rows<{kind}>", f"heap.getRows({layout}, {name}_at, {length})"
            if "_batch" in self.function.name and self.first_row == "0":
                self.first_row = f"{name}_at"

    def bind_input_array(self, parameter: Member, count: str) -> None:
        name, of = parameter.name, parameter.type
        kind, layout = type_name(of.name), layout_of(self.api, of)
        if of.name in SCALARS:
            self.signature.append(f"{name}: ArrayLike<{kind}>")
        else:
            default = " = []" * ("_create" in self.function.name)
            self.signature.append(f"{name}: Series<{kind}>{default}")
            self.array_structs.append(of.name)

        if count == "ball_count" and "row_stride" in self.names:
            # One layout for every row, or one for each.
            self.setup.append(f"const is_shared = {name}.length === ball_count;")
            self.arguments["row_stride"] = f"is_shared ? 0 : ball_count * {layout}.size"
            count = "is_shared ? ball_count : count * ball_count"
        elif count == "ball_count" and "trial_count" in self.names:
            count = "trial_count * ball_count"
        elif count in self.names:
            self.counts.setdefault(count, f"{name}.length")
            self.arguments[count] = count
        self.place(name, f'heap.putArray({layout}, {name}, "{name}", {count})')

    def place(self, name: str, address: str) -> None:
        self.setup.append(f"const {name}_at = {address};")
        self.arguments[name] = f"{name}_at"

    def result(self) -> tuple[str, str]:
        """The method's type, and the code for its value."""
        if len(self.outputs) == 1:
            return next(iter(self.outputs.values()))
        types = "; ".join(f"{name}: {kind}" for name, (kind, _) in self.outputs.items())
        values = ", ".join(f"{name}: {code}" for name, (_, code) in self.outputs.items())
        return (f"{{ {types} }}", f"({{ {values} }})") if self.outputs else ("void", "undefined")

    def call(self, **replaced: str) -> str:
        arguments = self.arguments | replaced
        return f"wasm.{self.function.name}({', '.join(arguments[name] for name in self.names)})"

    def lines(self) -> Iterator[str]:
        kind, value = self.result()
        match self.function.result.name:
            case "physim_status":
                ending = f"heap.finish({self.call()}, {self.first_row}, () => {value})"
            case "void":
                ending = f"({self.call()}, {value})"
            case "char":
                kind, ending = "string", f"heap.getText({self.call()})"
            case _:
                kind, ending = "number", self.call()

        yield f"{short_name(self.function.name)}({', '.join(self.signature)}): {kind} {{"
        yield "  heap.clear();"
        yield from (f"  const {name} = {length};" for name, length in self.counts.items())
        yield from (f"  {line}" for line in self.setup)
        if self.listed:
            name, layout = self.listed.name, layout_of(self.api, self.listed.type)
            yield f"  {self.call(**{name: '0', 'capacity': '0'})};"
            yield "  const capacity = heap.get(u32, count_at);"
            yield f"  const {name}_at = heap.reserve(capacity * {layout}.size);"
        yield f"  return {ending};\n}},"
