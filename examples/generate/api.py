"""The library's API as data, read from the installed physim/ffi.h, for generators to walk."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pycparser

SCALAR_SIZES = {"char": 1, "uint8_t": 1, "int32_t": 4, "uint32_t": 4, "uint64_t": 8, "double": 8}
POINTER_SIZED = "size_t"
COMMENT = re.compile(r"/\*(.*?)\*/", re.DOTALL)


@dataclass(frozen=True)
class Type:
    name: str  # a scalar, "void", a struct, a handle or a callback
    pointers: int = 0
    const: bool = False  # of what the innermost pointer points to
    length: int = 0  # of an array field


@dataclass(frozen=True)
class Member:
    """A struct's field or a function's parameter."""

    name: str
    type: Type
    doc: str = ""


@dataclass(frozen=True)
class Function:
    name: str
    result: Type
    parameters: list[Member]
    doc: str


@dataclass(frozen=True)
class Struct:
    name: str
    fields: list[Member]
    doc: str


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    doc: str


@dataclass(frozen=True)
class Enum:
    name: str
    constants: list[Constant]
    doc: str


@dataclass(frozen=True)
class Layout:
    size: int
    alignment: int
    offsets: dict[str, int] = field(default_factory=dict)


@dataclass
class Api:
    """Everything is keyed by its C name, in the headers' order."""

    aliases: dict[str, Type] = field(default_factory=dict)
    handles: dict[str, str] = field(default_factory=dict)  # to their docs
    enums: dict[str, Enum] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    callbacks: dict[str, Function] = field(default_factory=dict)  # a struct's own: STRUCT_FIELD
    functions: dict[str, Function] = field(default_factory=dict)

    def layout(self, of: Type, pointer_size: int) -> Layout:
        """Where a type's bytes lie. The ABI allows no padding, so fields follow each other."""
        if of.pointers or of.name == POINTER_SIZED or of.name in self.callbacks:
            return Layout(pointer_size, pointer_size)
        if of.name in self.aliases:
            return self.layout(self.aliases[of.name], pointer_size)
        if of.name in SCALAR_SIZES:
            return Layout(SCALAR_SIZES[of.name] * max(of.length, 1), SCALAR_SIZES[of.name])
        size, alignment, offsets = 0, 1, {}
        for member in self.structs[of.name].fields:
            part = self.layout(member.type, pointer_size)
            offsets[member.name] = size
            size, alignment = size + part.size, max(alignment, part.alignment)
        return Layout(size * max(of.length, 1), alignment, offsets)


class _Reader:
    def __init__(self, text: str) -> None:
        self.api = Api()
        self.docs: dict[int, str] = {}  # by the line that each describes
        for comment in COMMENT.finditer(text):
            trailing = comment[1].startswith("*<")
            line = text.count("\n", 0, comment.start() if trailing else comment.end()) + 1
            words = re.sub(r"^\*<?|^ *\* ?", "", comment[1], flags=re.MULTILINE)
            self.docs[line if trailing else line + 1] = words.replace("::", "").strip()

        built_in = [name for name in [*SCALAR_SIZES, POINTER_SIZED] if name.endswith("_t")]
        code = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
        prelude = "".join(f"typedef int {name};" for name in built_in)
        for node in pycparser.CParser().parse(prelude + code).ext[len(built_in) :]:
            self.declare(node)

    def doc(self, line: int) -> str:
        return self.docs.get(line, "")

    def declare(self, node: Any) -> None:
        kind = type(node.type).__name__
        if kind == "Enum":
            constants = [
                Constant(item.name, int(item.value.value, 0), self.doc(item.coord.line))
                for item in node.type.values.enumerators
            ]
            self.api.enums[node.type.name] = Enum(
                node.type.name, constants, self.doc(node.type.coord.line)
            )
        elif kind == "FuncDecl":
            self.api.functions[node.name] = self.function(node.name, node.type)
        elif kind == "PtrDecl":
            self.api.callbacks[node.name] = self.function(node.name, node.type.type)
        elif type(node.type.type).__name__ != "Struct":
            self.api.aliases[node.name] = self.type_of(node.type, node.name)
        elif node.type.type.decls is None:
            self.api.handles[node.name] = self.doc(node.coord.line)
        else:
            fields = [
                Member(
                    item.name,
                    self.type_of(item.type, f"{node.name}_{item.name}"),
                    self.doc(item.coord.line),
                )
                for item in node.type.type.decls
            ]
            self.api.structs[node.name] = Struct(
                node.name, fields, self.doc(node.type.type.coord.line)
            )

    def function(self, name: str, node: Any) -> Function:
        parameters = [
            Member(item.name, self.type_of(item.type, name))
            for item in node.args.params
            if item.name
        ]
        result = node.type
        while not hasattr(result, "names"):
            result = result.type
        return Function(
            name, self.type_of(node.type, name), parameters, self.doc(result.coord.line)
        )

    def type_of(self, node: Any, name_if_callback: str) -> Type:
        pointers = length = 0
        while (kind := type(node).__name__) != "TypeDecl":
            if kind == "FuncDecl":
                self.api.callbacks[name_if_callback] = self.function(name_if_callback, node)
                return Type(name_if_callback)
            pointers += kind == "PtrDecl"
            length = int(node.dim.value) if kind == "ArrayDecl" else length
            node = node.type
        return Type(node.type.names[0], pointers, "const" in node.quals, length)


def installed_header() -> Path:
    folder = subprocess.check_output(["pkg-config", "--variable=includedir", "physim"], text=True)
    return Path(folder.strip()) / "physim" / "ffi.h"


def read_api(header: Path | None = None) -> Api:
    return _Reader((header or installed_header()).read_text(encoding="utf-8")).api
