"""The shapes of call that the three modules share."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from . import _memory
from ._core_types import ScatterPlan, ScatterReport, ScatterSample, TrackPoint
from ._errors import InvalidError, call
from ._native import ffi, lib
from ._runner import Runner, run
from ._structs import Rows, S, Struct, as_rows, output_rows, pointer, span

Summary = TypeVar("Summary", bound=Struct)
Event = TypeVar("Event", bound=Struct)
Answer = TypeVar("Answer")


def read(kind: type[S], function: Any, *arguments: Any) -> S:
    """Call a function that ends by filling one struct."""
    output = kind()
    call(function, *arguments, output._c, kind.dtype.itemsize)
    return output


def read_number(function: Any, *arguments: Any) -> float:
    number = ffi.new("double *")
    call(function, *arguments, number)
    return float(number[0])


def _count(kind: type[Struct], function: Any, *arguments: Any) -> int:
    count = ffi.new("size_t *")
    call(function, *arguments, ffi.NULL, kind.dtype.itemsize, 0, count)
    return int(count[0])


def read_rows(kind: type[Struct], function: Any, *arguments: Any) -> Rows:
    """Call a function that ends by filling an array: once to count, and once to read."""
    rows = output_rows(kind, (_count(kind, function, *arguments),))
    call(function, *arguments, *span(kind, rows), ffi.NULL)
    return rows


def read_list(kind: type[S], function: Any, *arguments: Any) -> list[S]:
    """The same, as structs."""
    return [kind(row) for row in read_rows(kind, function, *arguments)]


def address(pointer: Any) -> int:
    return int(ffi.cast("uintptr_t", pointer))


def direct_call(function: Any, kind: type[S]) -> tuple[int, int, type[S]]:
    """A function that fills structs of a kind, as `_memory` takes it."""
    return address(ffi.addressof(lib, function.__name__)), kind.dtype.itemsize, kind


def components(vector: Any) -> list[float]:
    return list(ffi.from_buffer("double[]", ffi.buffer(vector)))


def require_length(name: str, length: int, needed: int) -> None:
    if length != needed:
        raise InvalidError(f"{name} has {length} elements; it must have {needed}")


def doubles(values: ArrayLike, c_type: str = "double") -> Any:
    """A C array of doubles, or of vectors of them."""
    numbers, width = np.require(np.asarray(values), np.float64, ("C", "A")), ffi.sizeof(c_type) // 8
    if width > 1 and numbers.size and numbers.shape[-1:] != (width,):
        raise InvalidError(f"the points have the shape {numbers.shape}; each needs {width} numbers")
    return ffi.from_buffer(f"{c_type}[]", numbers)


def track(points: Rows | Iterable[TrackPoint]) -> tuple[Any, int]:
    rows = as_rows(TrackPoint, points)
    return pointer(TrackPoint, rows), rows.size


class Handle:
    """Owns one of the library's objects, and frees it when collected.

    Calls release the GIL, and C allows an object that changes one thread at a time: hence the lock.
    """

    _c: Any

    def _create(self, name: str, *arguments: Any, function: Any = None) -> None:
        handle = ffi.new(f"physim_{name} **")
        call(function or getattr(lib, f"physim_{name}_create"), handle, *arguments, ffi.NULL)
        self._c = ffi.gc(handle[0], getattr(lib, f"physim_{name}_destroy"))
        self._lock = _memory.Lock(address(self._c))


class Result(Handle, Generic[Summary, Event]):
    _name: ClassVar[str]
    _summary_type: type[Summary]
    _event_type: type[Event]
    _get_summary: ClassVar[Any]
    _get_events: ClassVar[Any]
    _sample: ClassVar[Any]
    _state_type: ClassVar[Any]
    _events_call: ClassVar[tuple[int, int, Any]]
    _sample_call: ClassVar[tuple[int, int, Any]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        event_type = vars(cls).get("_event_type")
        if event_type:
            cls._events_call = direct_call(cls._get_events, event_type)
            cls._sample_call = direct_call(cls._sample, cls._state_type)

    def __init__(self) -> None:
        self._create(self._name)

    def _call(self, function: Any, *arguments: Any) -> None:
        with self._lock:
            call(function, self._c, *arguments, result=self)

    def _read(self, kind: type[S], function: Any, *arguments: Any) -> S:
        with self._lock:
            return read(kind, function, self._c, *arguments)

    def _sample_many(
        self, kind: type[Struct], function: Any, times: ArrayLike, *balls: int
    ) -> Rows:
        values, states = doubles(times), output_rows(kind, (*np.shape(times), *balls))
        self._call(function, values, len(values), pointer(kind, states), states.itemsize, *balls)
        return states

    @property
    def summary(self) -> Summary:
        """The result in figures."""
        return self._read(self._summary_type, self._get_summary)

    @property
    def events(self) -> list[Event]:
        """What happened, in order of time."""
        events: list[Event] | None = _memory.read_list(self._lock, self._events_call)
        if events is not None:
            return events
        with self._lock:
            return read_list(self._event_type, self._get_events, self._c)


class FlyingResult(Result[Summary, Event], Generic[Summary, Event, S]):
    """A result with one body."""

    def sample(self, time: float) -> S:
        """The state at a time, which is clamped to the motion."""
        state: S | None = _memory.sample(self._lock, self._sample_call, time)
        if state is None:  # to wait for the lock, or for the error
            state = self._read(self._state_type, self._sample, time)
        return state


def equipment_for(rows: Rows, equipment: Handle | Sequence[Handle], one: Any, mixed: Any) -> Any:
    """The batch function and its first argument, for one piece of equipment or one for each row."""
    if isinstance(equipment, Handle):
        return one, equipment._c
    if len(equipment) != rows.size:
        raise InvalidError(
            f"{rows.size} rows need as many pieces of equipment, not {len(equipment)}"
        )
    return mixed, [handle._c for handle in equipment]


def run_batch(
    runner: Runner | None,
    leading: Sequence[Any],
    kind: type[Struct],
    rows: Rows,
    output_kind: type[Struct],
    out: Rows | None,
) -> Rows:
    """`leading` is the function and the arguments before its rows."""
    out = output_rows(output_kind, rows.shape, out)
    run(runner, *leading, *span(kind, rows), pointer(output_kind, out), out.itemsize, result=out)
    return out


def run_search(
    runner: Runner | None, answer: Answer, report: S, function: Any, *arguments: Any
) -> tuple[Answer, S]:
    """Run an aim or a fit, whose arguments include the `answer` that it writes."""
    run(runner, function, *arguments, *report._sized(), result=(answer, report))
    return answer, report


def run_scatter(
    runner: Runner | None, plan: ScatterPlan | None, keep: bool, function: Any, *arguments: Any
) -> tuple[ScatterReport, Rows]:
    plan = ScatterPlan(plan)
    report, samples = ScatterReport(), output_rows(ScatterSample, (plan.count if keep else 0,))
    outputs = pointer(ScatterSample, samples), *report._sized()
    run(runner, function, *arguments, plan._c, *outputs, result=(report, samples))
    return report, samples
