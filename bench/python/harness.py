"""The C harness's options, method and table, for rows that other languages time."""

import argparse
import time
import tracemalloc
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

SECONDS_PER_ROW, LONG_ROUND_SECONDS, MIN_ROUNDS = 0.15, 1.0, 3
Input = TypeVar("Input")

parser = argparse.ArgumentParser()
parser.add_argument("--csv", action="store_true")
parser.add_argument("--seed", type=int)
parser.add_argument("text", nargs="?", default="")
options = parser.parse_args()
random = np.random.default_rng(options.seed)


def wants(module: str, name: str) -> bool:
    return options.text in f"{module} {name}"


def print_row(
    module: str, language: str, name: str, items: int, seconds: Sequence[float], kib: float
) -> None:
    each = np.array(seconds) * 1e6 / items
    layout = (
        '{},{},"{}",{},{:.4g},{:.4g},{:.4g},{:.1f},'
        if options.csv
        else "{:10} {:7} {:52} {:8} {:11.3f} {:11.3f} {:11.3f} {:9.1f}"
    )
    figures = each.mean(), np.quantile(each, 0.99), each.max(), kib
    print(layout.format(module, language, name, items, *figures), flush=True)


def print_ratio(module: str, name: str, ratio: float) -> None:
    layout = '{},Python,"{}",,,,,,{:.3g}' if options.csv else "{:10} Python  {:52} {:19.2f}x"
    print(layout.format(module, name, ratio), flush=True)


def best_seconds(call: Callable[[Input], object], inputs: Sequence[Input]) -> list[float]:
    """Each input's best time over several rounds."""
    best, began, rounds = [np.inf] * len(inputs), time.perf_counter(), 0
    while time.perf_counter() - began < (
        LONG_ROUND_SECONDS if rounds < MIN_ROUNDS else SECONDS_PER_ROW
    ):
        for index, given in enumerate(inputs):
            start = time.perf_counter()
            call(given)
            best[index] = min(best[index], time.perf_counter() - start)
        rounds += 1
    return best


def row(
    module: str, name: str, call: Callable[[Input], object], inputs: Sequence[Input], items: int = 1
) -> None:
    """Time a call. Its memory is what Python and NumPy allocate, without the library's own."""
    if wants(module, name):
        tracemalloc.start()
        start = time.perf_counter()
        call(inputs[0])
        first, peak = time.perf_counter() - start, tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        enough = len(inputs) == 1 and first > LONG_ROUND_SECONDS
        seconds = [first] if enough else best_seconds(call, inputs)
        print_row(module, "Python", name, items, seconds, peak / 1024)
