"""Time each operation of the Python package, singly and in batches."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import harness
import numpy as np
import physim
from harness import random, row
from physim import Rows, billiards, discgolf, ffi, launcher, lib
from physim.billiards import Strike
from physim.discgolf import Throw
from physim.launcher import Swing

INPUTS, SLOW_INPUTS, SAMPLES = 200, 10, 1000
BATCH_SIZES = (1, 100, 10_000, 1_000_000)
COMPARED = 10_000  # rows in the batch that is set beside the bare C call
ONCE = [None]
uniform = random.uniform


def raw(rows: Rows) -> tuple[Any, int]:
    return ffi.cast("void *", ffi.from_buffer(rows)), rows.itemsize


def batch_rows(
    module: str,
    name: str,
    draw: Callable[[int], Rows],
    batch: Callable[..., Rows],
    bare: Callable[..., int],
) -> None:
    """`bare` is the C function, given its input, its count and its output."""
    if not harness.wants(module, name):
        return
    for size in BATCH_SIZES:
        inputs = [draw(size) for _ in range(max(INPUTS // size, 1))]
        out = batch(inputs[0][:1]).repeat(size)  # with its pages mapped, as in the C rows
        row(module, name, partial(batch, out=out), inputs, size)

    rows, out = inputs[0][:COMPARED], out[:COMPARED]
    calls: list[Callable[[], object]] = [
        partial(bare, *raw(rows), rows.size, *raw(out)),
        partial(batch, rows, out=out),
        partial(batch, rows),
    ]
    twice = [call for call in calls for _ in range(2)]  # the second finds the cache as it left it
    seconds = harness.best_seconds(lambda call: call(), twice)
    in_c, reused, fresh = np.reshape(seconds, (3, 2)).min(axis=1)
    harness.print_ratio(module, f"{name}: speed against C", in_c / reused)
    harness.print_ratio(module, f"{name} into a new array: speed against C", in_c / fresh)


def reading_rows(module: str, results: list[Any]) -> None:
    row(module, "summary", lambda result: result.summary, results)
    row(module, "events", lambda result: result.events, results)
    row(module, "sample", lambda result: result.sample(0.4), results)
    times = np.linspace(0, results[0].summary.duration, SAMPLES)
    row(module, "sample_many", results[0].sample_many, [times], SAMPLES)


def search_row(module: str, name: str, search: Callable[[Any], object], inputs: list[Any]) -> None:
    """A random target may be out of reach, and finding that out counts."""

    def attempt(given: Any) -> None:
        with suppress(physim.UnreachableError, physim.BudgetSpentError):
            search(given)

    row(module, name, attempt, inputs)


def track(result: discgolf.Flight | launcher.Launch, start: float, seconds: float) -> Rows:
    times = np.linspace(0, seconds, 50)
    seen = result.sample_many(start + times)["pose"]["position"]
    return physim.TrackPoint().array(time=times, position=seen)


def time_cushion() -> None:
    def draw(count: int) -> Rows:
        velocity, spin = uniform((-3, 0.2), (3, 4), (count, 2)), uniform(-80, 80, (count, 3))
        return billiards.Impact().array(velocity=velocity, spin=spin)

    def bare(*arrays: Any) -> Any:
        return lib.physim_billiards_impact_batch(*arrays, ffi.NULL, ffi.NULL)

    impacts = [billiards.Impact(given) for given in draw(INPUTS)]
    row("billiards", "cushion impact", billiards.impact_solve, impacts)
    row("billiards", "cushion trace, 5,000 steps", billiards.impact_trace, impacts[:SLOW_INPUTS])
    batch_rows("billiards", "cushion batch", draw, billiards.impact_batch, bare)


def time_billiards() -> None:
    module, table, shot = "billiards", billiards.Table(), billiards.Shot()
    racked, three = billiards.rack(table), billiards.place([(-0.6, 0), (0.3, 0.2), (0.7, -0.3)])

    def draw(count: int) -> Rows:
        return Strike().array(speed=uniform(1, 4, count), heading=uniform(0, math.tau, count))

    def bare(*arrays: Any) -> Any:
        shared = table._c, *raw(three), three.size, 0
        return lib.physim_billiards_batch(*shared, *arrays, ffi.NULL, 0, ffi.NULL, ffi.NULL)

    breaks = [Strike(speed=uniform(5, 8), heading=uniform(-0.01, 0.01)) for _ in range(INPUTS)]
    strikes = [Strike(given) for given in draw(INPUTS)]
    row(module, "create a table", lambda _: billiards.Table(), ONCE)
    row(module, "rack", billiards.rack, [table])
    row(module, "check clearance", partial(billiards.check_clearance, table, racked), strikes)
    row(module, "simulate a break", partial(billiards.simulate, table, racked, out=shot), breaks)
    row(
        module, "simulate three balls", partial(billiards.simulate, table, three, out=shot), strikes
    )
    reading_rows(module, [billiards.simulate(table, racked, s) for s in breaks[:SLOW_INPUTS]])
    batch_rows(module, "three-ball batch", draw, partial(billiards.batch, table, three), bare)

    pot = billiards.Target(ball=1)
    layouts = [billiards.place([(-0.8, 0), at]) for at in uniform(-0.5, 0.5, (SLOW_INPUTS, 2))]
    search_row(module, "aim a pot", lambda at: billiards.aim(table, at, Strike(), pot), layouts)
    shots, times = [billiards.simulate(table, three, s) for s in strikes[:3]], np.arange(0, 3, 0.04)
    tracks = [
        physim.TrackPoint().array(time=times[:, None], ball=range(3), position=seen)
        for seen in (played.sample_many(times)["pose"]["position"] for played in shots)
    ]
    guess = partial(billiards.fit_guess, table, 3)
    cloth = billiards.FitOptions(constants=billiards.Constant.ROLLING_FRICTION)
    row(module, "guess a strike", guess, tracks)
    search_row(module, "fit a strike", lambda seen: billiards.fit(table, guess(seen), seen), tracks)
    search_row(
        module,
        "fit a table",
        lambda seen: billiards.fit_table(table, [guess(seen)], seen, cloth),
        tracks[:1],
    )
    scatter = partial(billiards.scatter, table, three, Strike(), Strike.noise(heading=0.3))
    row(module, "scatter", scatter, [pot], SAMPLES)


def time_discgolf() -> None:
    module, disc, flight = "discgolf", discgolf.Disc(), discgolf.Flight()

    def draw(count: int) -> Rows:
        throw = Throw(stop_at=discgolf.Stop.CONTACT)
        return throw.array(speed=uniform(15, 30, count), hyzer=uniform(-0.2, 0.5, count))

    def bare(*arrays: Any) -> Any:
        return lib.physim_discgolf_batch(disc._c, ffi.NULL, *arrays, ffi.NULL, ffi.NULL)

    throws = [Throw(given) for given in draw(INPUTS)]
    to_rest = [Throw(throw, stop_at=discgolf.Stop.REST) for throw in throws]
    flights = [discgolf.simulate(disc, throw) for throw in to_rest[:SLOW_INPUTS]]
    hills, simulate = uniform(-1, 0, (256, 256)), partial(discgolf.simulate, disc, out=flight)
    row(module, "create a disc", lambda _: discgolf.Disc(speed=12, glide=5, turn=-1, fade=3), ONCE)
    row(module, "create a 256 x 256 course", lambda _: discgolf.Course(heights=hills), ONCE)
    row(module, "simulate to first contact", simulate, throws)
    row(module, "simulate to rest", simulate, to_rest)
    reading_rows(module, flights)
    batch_rows(module, "batch to contact", draw, partial(discgolf.batch, disc), bare)

    spots = [discgolf.Target(position=(uniform(30, 70), uniform(-9, 9), 0)) for _ in flights]
    tracks = [track(flown, 0, 1.5) for flown in flights]
    search_row(module, "aim", partial(discgolf.aim, disc, Throw()), spots)
    search_row(module, "fit a throw", partial(discgolf.fit, disc, Throw()), tracks)
    search_row(module, "fit a disc", partial(discgolf.fit_disc, disc, [Throw()]), tracks[:3])
    scatter = partial(discgolf.scatter, disc, Throw(), Throw.noise(speed=1, hyzer=0.05))
    row(module, "scatter", scatter, spots[:1], SAMPLES)


def time_launcher() -> None:
    module, rig, launch = "launcher", launcher.Rig(), launcher.Launch()

    def draw(count: int) -> Rows:
        return Swing().array(release_angle=uniform(-1.3, -0.4, count), torque=uniform(1, 3, count))

    def bare(*arrays: Any) -> Any:
        return lib.physim_launcher_batch(rig._c, *arrays, ffi.NULL, ffi.NULL)

    swings = [Swing(given) for given in draw(INPUTS)]
    launches = [launcher.simulate(rig, swing) for swing in swings[:SLOW_INPUTS]]
    row(module, "create a rig", lambda _: launcher.Rig(), ONCE)
    row(module, "create a swing", lambda _: Swing(release_angle=-0.8, torque=1.5), ONCE)
    row(module, "simulate", partial(launcher.simulate, rig, out=launch), swings)
    row(module, "simulate into a new launch", partial(launcher.simulate, rig), swings)
    reading_rows(module, launches)
    row(module, "loads and energy", lambda done: (done.loads, done.energy), launches)
    batch_rows(module, "batch", draw, partial(launcher.batch, rig), bare)

    cups = [launcher.Target(position=(x, 0, 0)) for x in uniform(0.5, 1.3, INPUTS)]
    tracks = [track(done, done.summary.swing_time, 0.3) for done in launches]
    ranges = launcher.batch(launcher.Rig(ball_drag=0.6), swings[:20])["range"]
    search_row(module, "aim", partial(launcher.aim, rig, Swing()), cups)
    search_row(module, "fit a swing", partial(launcher.fit, rig, Swing()), tracks)
    search_row(module, "fit a rig", partial(launcher.fit_rig, rig, swings[:20]), [ranges])
    scatter = partial(launcher.scatter, rig, Swing(), Swing.noise(release_angle=0.02))
    row(module, "scatter", scatter, cups[:1], SAMPLES)


if __name__ == "__main__":
    time_cushion()
    time_billiards()
    time_discgolf()
    time_launcher()
