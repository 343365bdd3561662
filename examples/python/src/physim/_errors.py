"""The library's statuses as exceptions."""

from typing import Any

from ._native import ffi, lib


class Error(Exception):
    """A call failed. `field` names the input at fault, if there is one.

    `result` is what the call would have returned, as far as it got: an aim's nearest miss, or a
    batch's summaries with a status in each row.
    """

    field: str = ""
    result: Any = None


class InvalidError(Error, ValueError):
    """An input is wrong or past a limit."""


class OutOfMemoryError(Error, MemoryError):
    """Memory or threads ran out."""


class UnreachableError(Error):
    """No input reaches the target."""


class BudgetSpentError(Error):
    """The work stopped at its budget."""


_EXCEPTIONS = {
    lib.PHYSIM_INVALID: InvalidError,
    lib.PHYSIM_OUT_OF_MEMORY: OutOfMemoryError,
    lib.PHYSIM_UNREACHABLE: UnreachableError,
    lib.PHYSIM_BUDGET_SPENT: BudgetSpentError,
}
_ERROR_TYPE = ffi.typeof("physim_error *")


def call(function: Any, *arguments: Any, result: object = None) -> None:
    """Call a C function whose last parameter is its error, and raise that error."""
    error = ffi.new(_ERROR_TYPE)
    if status := function(*arguments, error):
        exception = _EXCEPTIONS.get(status, Error)(ffi.string(error.message).decode())
        exception.field = ffi.string(error.field).decode()
        exception.result = result
        raise exception
