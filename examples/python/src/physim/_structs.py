"""C structs as Python objects and as NumPy rows. The classes themselves are generated."""

import difflib
import enum
import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InvalidError, call
from ._native import ffi

Floats: TypeAlias = Sequence[float] | NDArray[np.floating[Any]]
Rows: TypeAlias = NDArray[Any]
"""A NumPy array with a struct's `dtype`. C reads and writes its memory directly."""

Value = TypeVar("Value")
Given = TypeVar("Given")
E = TypeVar("E", bound=enum.Enum)
S = TypeVar("S", bound="Struct")


class Field(Generic[Value, Given]):
    """A struct's field, which reads as a Value and is assigned a Given."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, struct: "Struct | None", owner: type) -> Value:
        return self if struct is None else self.read(struct)  # type: ignore[no-any-return]

    def __set__(self, struct: "Struct", value: Given) -> None:
        try:
            setattr(struct._c, self.name, self.to_c(value))
        except (TypeError, OverflowError) as error:
            raise type(error)(
                f"{type(struct).__name__}.{self.name} is {value!r}: {error}"
            ) from None

    def read(self, struct: "Struct") -> Any:
        return getattr(struct._c, self.name)

    def to_c(self, value: Given) -> object:
        return value


class Number(Field[Value, Value]):
    pass


class Flags(Field[E, E]):
    def __init__(self, kind: type[E]) -> None:
        self.kind = kind

    def read(self, struct: "Struct") -> Any:
        return self.kind(getattr(struct._c, self.name))


class Choice(Field[E, E]):
    def __init__(self, kind: type[E]) -> None:
        self.members = {member.value: member for member in kind}

    def read(self, struct: "Struct") -> Any:
        number = getattr(struct._c, self.name)
        return self.members.get(number, number)


class Vector(Field[Value, Floats]):
    def __init__(self, kind: Callable[..., Value]) -> None:
        self.kind = kind

    def read(self, struct: "Struct") -> Any:
        return self.kind(*memoryview(ffi.buffer(ffi.addressof(struct._c, self.name))).cast("d"))

    def to_c(self, value: Floats) -> object:
        return self.kind(*value)  # cffi alone would accept too few components


class Nested(Field[S, S]):
    """It reads as a view, so that `state.pose.spin = ...` changes the state."""

    def __init__(self, kind: type[S]) -> None:
        self.kind = kind

    def read(self, struct: "Struct") -> Any:
        return self.kind._view(ffi.addressof(struct._c, self.name), struct)

    def to_c(self, value: S) -> object:
        return self.kind(value)._c[0]


class Struct:
    """Starts from the library's defaults, a preset, another struct or an array's row.

    Keywords then change fields: `Throw(ThrowKind.FOREHAND, speed=20)`.
    """

    __slots__ = ("_c", "_owner")
    _c: Any
    _owner: object
    dtype: ClassVar[np.dtype[np.void]]
    _pointer_type: ClassVar[Any]
    _array_type: ClassVar[Any]
    _init: ClassVar[Any] = None
    _preset: ClassVar[Any] = None
    _preset_type: ClassVar[type | None] = None

    def __init__(self, base: object = None, /, **fields: object) -> None:
        self._c = ffi.new(self._pointer_type)
        if base is None:
            if self._init:
                self._init(self._c, self.dtype.itemsize)
        elif type(base) is self._preset_type:
            call(self._preset, self._c, self.dtype.itemsize, base)
        elif isinstance(base, Struct | np.void) and base.dtype == self.dtype:
            self.__setstate__(base.tobytes())
        else:
            raise TypeError(f"{type(self).__name__} cannot start from {base!r}")
        if fields:
            self._update(fields)

    @classmethod
    def _view(cls: type[S], address: Any, owner: object) -> S:
        """A struct in memory that `owner` keeps alive."""
        view = cls.__new__(cls)
        view._c, view._owner = address, owner
        return view

    def _update(self, fields: dict[str, Any]) -> None:
        for name, value in fields.items():
            self._field(name).__set__(self, value)

    def _sized(self) -> tuple[Any, int]:
        """The pointer and size by which C takes an output."""
        return self._c, self.dtype.itemsize

    @classmethod
    def _fields(cls) -> list[str]:
        return [name for name, value in vars(cls).items() if isinstance(value, Field)]

    @classmethod
    def _field(cls, name: str) -> Field[Any, Any]:
        if isinstance(field := cls.__dict__.get(name), Field):
            return field
        near = difflib.get_close_matches(name, cls._fields()) or cls._fields()
        raise TypeError(f"{cls.__name__} has no field {name!r}; try {', '.join(near)}")

    @classmethod
    def noise(cls: type[S], **deviations: "float | Floats | Struct") -> S:
        """For a scatter study: zeros, but for these fields' standard deviations."""
        noise = cls()
        noise.__setstate__(bytes(cls.dtype.itemsize))
        noise._c.size = cls.dtype.itemsize
        noise._update(deviations)
        return noise

    def array(self, shape: int | tuple[int, ...] = (), /, **columns: ArrayLike) -> Rows:
        """Copies of this struct as an array. The keywords broadcast, and fill their columns."""
        given = {self._field(name).name: np.asarray(value) for name, value in columns.items()}
        shapes = (
            value.shape[: value.ndim - self.dtype[name].ndim] for name, value in given.items()
        )
        shape = np.broadcast_shapes(shape, *shapes)
        rows = np.frombuffer(self.tobytes(), self.dtype).repeat(math.prod(shape)).reshape(shape)
        for name, value in given.items():
            if self.dtype[name].kind in "iu" and value.dtype.kind == "f":
                raise TypeError(f"{type(self).__name__}.{name} takes integers")
            rows[name] = value
        return rows

    def tobytes(self) -> bytes:
        """The struct's exact bytes, as C has them."""
        return bytes(ffi.buffer(self._c))

    def __getstate__(self) -> bytes:
        return self.tobytes()

    def __setstate__(self, state: bytes) -> None:
        self._c = ffi.new(self._pointer_type)
        ffi.buffer(self._c)[:] = state

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.tobytes() == other.tobytes()

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._fields())
        return f"{type(self).__name__}({fields})"


def as_rows(kind: type[S], given: Rows | Iterable[S]) -> Rows:
    """The array itself if C can read it in place, and otherwise a copy that it can."""
    if not isinstance(given, np.ndarray):
        structs = list(given)
        if not all(type(struct) is kind for struct in structs):
            raise TypeError(f"expected an array or a list of {kind.__name__}")
        return np.frombuffer(b"".join(struct.tobytes() for struct in structs), kind.dtype)
    if given.dtype is not kind.dtype and given.dtype != kind.dtype:
        raise TypeError(f"expected an array of {kind.__name__}.dtype, as its array() makes")
    return given if given.flags.c_contiguous and given.flags.aligned else given.copy()


def table_rows(kind: type[Struct], table: ArrayLike | None) -> Rows:
    """Plain numbers, with a column for each field, as rows of a struct of doubles."""
    if table is None:
        return output_rows(kind, (0,))
    numbers = np.array(table, float, order="C")
    if numbers.ndim != 2 or numbers.shape[1] != len(kind._fields()):
        raise InvalidError(f"the table must have the columns {', '.join(kind._fields())}")
    return numbers.view(kind.dtype)


def output_rows(kind: type[Struct], shape: tuple[int, ...], out: Rows | None = None) -> Rows:
    if out is None:
        return np.zeros(shape, kind.dtype)
    if as_rows(kind, out) is not out or out.shape != shape or not out.flags.writeable:
        raise InvalidError(f"the output must be a writable, contiguous array of shape {shape}")
    return out


def pointer(kind: type[Struct], rows: Rows) -> Any:
    return ffi.from_buffer(kind._array_type, rows) if rows.size else ffi.NULL


def span(kind: type[Struct], rows: Rows) -> tuple[Any, int, int]:
    """The pointer, stride and count by which C takes an array."""
    return pointer(kind, rows), rows.itemsize, rows.size
