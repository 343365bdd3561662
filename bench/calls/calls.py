"""Prints the seconds that one call takes, for each of many rounds."""

import timeit
from collections.abc import Callable

from physim import launcher, lib


def measure(operation: str, call: Callable[[], object]) -> None:
    for seconds in timeit.repeat(call, repeat=50, number=2000):
        print(f"Python,{operation},{seconds / 2000}")


rig, swing, launch = launcher.Rig(), launcher.Swing(), launcher.Launch()
measure("empty call", lib.physim_launcher_model_version)
measure("launcher simulate", lambda: launcher.simulate(rig, swing, out=launch))
measure("launcher sample", lambda: launch.sample(0.3))
