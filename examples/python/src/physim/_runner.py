"""Threads and progress for the long calls."""

from collections.abc import Callable
from typing import Any

from ._errors import Error, call
from ._native import ffi, lib


class Runner:
    """How a batch, an aim, a fit or a scatter study runs. It never changes their results.

    `progress` is told the share of the work done, from 0 to 1. An exception in it, Ctrl-C
    included, cancels the call and is raised from there.
    """

    def __init__(self, threads: int = 1, progress: Callable[[float], object] | None = None) -> None:
        self.progress = progress
        pool = ffi.new("physim_pool **")
        call(lib.physim_pool_create, pool, threads, ffi.NULL)
        self._pool = ffi.gc(pool[0], lib.physim_pool_destroy)

    def _call(self, function: Any, arguments: tuple[Any, ...], result: object) -> None:
        runner = ffi.new("physim_runner *")
        lib.physim_runner_init(runner, ffi.sizeof(runner[0]))
        call(lib.physim_pool_attach, self._pool, runner)
        raised: list[BaseException] = []

        def report(_user: Any, fraction: float) -> int:
            if self.progress:
                self.progress(fraction)
            return 0

        def keep(_kind: type, exception: BaseException, _traceback: object) -> None:
            raised.append(exception)

        # Entering Python is also what lets Ctrl-C through, so the hook is always set.
        hook = ffi.callback("int32_t(void *, double)", report, error=1, onerror=keep)
        runner.progress = hook
        try:
            call(function, *arguments, runner, result=result)
        except Error:
            if not raised:
                raise
        if raised:
            raise raised[0]


def run(runner: Runner | None, function: Any, *arguments: Any, result: object) -> None:
    """Call a C function whose last parameters are a runner and an error."""
    if runner:
        runner._call(function, arguments, result)
    else:
        call(function, *arguments, ffi.NULL, result=result)
