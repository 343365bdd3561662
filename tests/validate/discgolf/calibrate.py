#!/usr/bin/env python3
"""Fit the flight-number model to measured data, and print lib/discgolf/disc/fitted.h.

    calibrate.py [MEASURED_FOLDER] > lib/discgolf/disc/fitted.h

Each coefficient is a cubic Hermite spline in t = tan(attack / 2). Linear least squares fits a blunt
and a sharp spline, and what each flight number adds, to the coefficient tables. Real discs stay up
longer than the computed tables say, so three offsets, shared by every golf disc, are then fitted to
the filmed throws. Residuals go to stderr.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import CubicHermiteSpline
from scipy.optimize import least_squares

Array = NDArray[np.float64]

KNOTS_DEG = np.array([-90.0, -55, -30, -10, 20, 35, 55, 90])
KNOTS = np.tan(np.radians(KNOTS_DEG) / 2)
LOW, HIGH = 3, 4  # The knots that bound attached flow.
LIFT, DRAG, MOMENT = range(3)

# Speed, glide, turn and fade. The Frisbee has no maker's numbers; these define the Ultimate preset.
NUMBERS = {
    "frisbee": (1.0, 5.0, 0.0, 0.0),
    "teebird": (7.0, 5.0, 0.0, 2.0),
    "firebird": (9.0, 3.0, 0.0, 4.0),
    "roadrunner": (9.0, 5.0, -4.0, 1.0),
    "wraith": (11.0, 5.0, -1.0, 3.0),
}
REFERENCE = np.array([9.0, 5.0, 0.0, 2.0])


@dataclass(frozen=True)
class Effect:
    """What one unit of a flight number adds to a coefficient in attached flow."""

    name: str
    number: int
    coefficient: int
    shape: tuple[float, float, float]  # At the low knot, half way, and at the high knot.
    prior: float
    spread: float


# Five tables cannot fix these alone. The priors hold the sign and rough size that players expect.
EFFECTS = (
    Effect("drag_per_speed", 0, DRAG, (1, 1, 1), -0.0008, 0.0002),
    Effect("lift_per_glide", 1, LIFT, (1, 1, 1), 0.018, 0.003),
    Effect("moment_per_glide", 1, MOMENT, (1, 1, 1), 0.0015, 0.0002),
    Effect("moment_per_turn", 2, MOMENT, (1, 0.75, 0.5), 0.004, 0.0004),
    Effect("moment_per_fade", 3, MOMENT, (0, 0.25, 1), 0.010, 0.001),
)
TABLE_NOISE = (0.02, 0.004, 0.003)
FIELD_SPREAD = np.array([0.05, 0.008, 0.005])
# Speed in m/s; heading, launch, hyzer and nose in degrees; wind in m/s.
RELEASE_SPREAD = np.array([0.5, 1, 2, 3, 1.5, 1])


def bluntness(speed: float) -> float:
    return 1 / (1 + ((speed - 1) / 2.5) ** 2)


def attached(shape: tuple[float, float, float]) -> Array:
    """The values and slopes of a spline that is a parabola between the attached-flow knots."""
    at = np.linspace(KNOTS[LOW], KNOTS[HIGH], 3)
    parabola = np.poly1d(np.polyfit(at, shape, 2))
    spline = np.zeros((2, len(KNOTS)))
    spline[:, [LOW, HIGH]] = [parabola(at[::2]), parabola.deriv()(at[::2])]
    return spline


def evaluate(spline: Array, t: Array) -> Array:
    return np.asarray(CubicHermiteSpline(KNOTS, spline[0], spline[1])(t))


def fit_tables(tables: dict[str, Array], which: int) -> tuple[Array, Array, dict[str, float]]:
    """One coefficient's blunt spline, sharp spline and effects."""
    effects = [effect for effect in EFFECTS if effect.coefficient == which]
    units = np.eye(2 * len(KNOTS)).reshape(-1, 2, len(KNOTS))
    rows, targets = [], []
    for name, table in tables.items():
        t = np.tan(np.radians(table[:, 0]) / 2)
        basis = np.array([evaluate(unit, t) for unit in units])
        blunt, offset = bluntness(NUMBERS[name][0]), NUMBERS[name] - REFERENCE
        added = [offset[e.number] * evaluate(attached(e.shape), t) for e in effects]
        # Golf flights spend nearly all their time within a few degrees of 4°.
        weight = 1 / (TABLE_NOISE[which] * (1 + ((table[:, 0] - 4) / 12) ** 2).clip(max=10))
        rows.append((np.vstack([blunt * basis, (1 - blunt) * basis, *added]) * weight).T)
        targets.append(table[:, 1 + which] * weight)

    count = 2 * len(units)
    priors = np.zeros(count + len(effects))
    priors[count:] = [effect.prior for effect in effects]
    firmness = np.zeros_like(priors)
    firmness[count:] = [1 / effect.spread for effect in effects]
    # Face on to the air, symmetry allows no lift, no moment and no slope of drag.
    ends = np.zeros((2, 2, len(KNOTS)))
    ends[:, int(which == DRAG), [0, -1]] = 1e9
    firmness[:count] = ends.ravel()

    matrix = np.vstack([*rows, np.diag(firmness)])
    answer = np.linalg.lstsq(matrix, np.concatenate([*targets, firmness * priors]), rcond=None)[0]
    splines = answer[:count].reshape(2, 2, len(KNOTS))
    return splines[0], splines[1], {e.name: a for e, a in zip(effects, answer[count:], strict=True)}


@dataclass(frozen=True)
class Model:
    blunt: Array  # Indexed by coefficient, value or slope, and knot.
    sharp: Array
    effects: dict[str, float]

    def curves(self, numbers: tuple[float, ...], field: Array) -> Callable[[float], Array]:
        blunt = bluntness(numbers[0])
        offsets = field[:, None, None] * attached((1, 1, 1))
        spline = blunt * self.blunt + (1 - blunt) * (self.sharp + offsets)
        for e in EFFECTS:
            amount = (numbers[e.number] - REFERENCE[e.number]) * self.effects[e.name]
            spline[e.coefficient] += amount * attached(e.shape)
        curves = CubicHermiteSpline(KNOTS, spline[:, 0].T, spline[:, 1].T)
        return lambda t: np.asarray(curves(t))


def fly(curves: Callable[[float], Array], release: Array, nudge: Array) -> Array:
    """Rows of time, x and y, to the ground, of a 175 g driver under the averaged model."""
    speed, *angles, wind = release[[1, 3, 4, 5, 6, 8]] + nudge
    heading, launch, hyzer, nose = np.radians(angles)
    left = np.array([-np.sin(heading), np.cos(heading), 0])
    ahead = np.cos(launch) * np.cross(left, [0, 0, 1]) + [0, 0, np.sin(launch)]
    banked = np.cos(hyzer) * np.cross(ahead, left) + np.sin(hyzer) * left
    axis = np.cos(nose) * banked - np.sin(nose) * ahead
    diameter, gyration2, step = 0.211, 0.0075, 0.1
    loading = 1.225 * np.pi * diameter**2 / (8 * 0.175)

    def rate(y: Array) -> Array:
        u, n, spin = y[3:6] - [wind * np.log1p(max(y[2], 0) / 0.1) / np.log(16), 0, 0], y[6:9], y[9]
        airspeed, nose_up = np.linalg.norm(u), np.cross(u, n)
        edge = np.linalg.norm(nose_up)
        lift, drag, moment = curves(-(u @ n) / (airspeed + edge))
        push = loading * airspeed * (lift * np.cross(nose_up, u) / edge - drag * u)
        twist = loading * airspeed * diameter / gyration2
        precession = twist * airspeed * moment * nose_up / (edge * spin)
        return np.r_[y[3:6], push - [0, 0, 9.81], precession, -twist * 0.004 * diameter * spin / 2]

    path = [np.r_[0, 0, release[7], speed * ahead, axis, release[2]]]
    while (y := path[-1])[2] > 0:
        a = rate(y)
        b = rate(y + step / 2 * a)
        c = rate(y + step / 2 * b)
        path.append(y + step / 6 * (a + 2 * b + 2 * c + rate(y + step * c)))
    track = np.c_[step * np.arange(len(path)), np.array(path)[:, :2]]
    track[-1] += (track[-1] - track[-2]) * path[-1][2] / (path[-2][2] - path[-1][2])
    return track


def fit_field(model: Model, releases: Array, tracks: Array) -> Array:
    """The offsets of lift, drag and moment, with each release free within its uncertainty."""

    def residuals(scaled: Array) -> Array:
        curves = model.curves(NUMBERS["wraith"], scaled[:3] * FIELD_SPREAD)
        misses = [scaled]
        for release, nudge in zip(releases, scaled[3:].reshape(len(releases), -1), strict=True):
            filmed = tracks[tracks[:, 0] == release[0], 1:]
            flown = fly(curves, release, nudge * RELEASE_SPREAD)
            for row in filmed[np.linspace(0, len(filmed) - 1, 7).astype(int)[1:-1]]:
                at = [np.interp(row[0], flown[:, 0], flown[:, i]) for i in (1, 2)]
                misses.append((at - row[1:]) / 2)
            misses.append((flown[-1] - filmed[-1]) / [0.3, 2, 2])
        return np.concatenate(misses)

    start = np.zeros(3 + len(releases) * len(RELEASE_SPREAD))
    return np.asarray(least_squares(residuals, start, ftol=1e-6).x[:3] * FIELD_SPREAD)


def report(model: Model, field: Array, releases: Array, tracks: Array) -> None:
    """Each throw's miss at its stated release, also with offsets fitted without that throw."""
    for i, release in enumerate(releases):
        end = tracks[tracks[:, 0] == release[0]][-1, 2:]
        held_out = fit_field(model, np.delete(releases, i, axis=0), tracks)
        for label, offsets in (("no offsets", 0 * field), ("held out", held_out), ("fitted", field)):
            curves = model.curves(NUMBERS["wraith"], offsets)
            miss = fly(curves, release, 0 * RELEASE_SPREAD)[-1, 1:] - end
            print(f"throw {release[0]:g}, {label}: {np.hypot(*miss):.1f} m", file=sys.stderr)


def print_header(model: Model, field: Array, moulds: Array) -> None:
    def braces(values: Array) -> str:
        return "{" + ", ".join(f"{round(v, 6) + 0:.4g}" for v in values) + "}"

    print("/* The flight-number model's constants, from tests/validate/discgolf/calibrate.py. */")
    print("#ifndef PHYSIM_DISCGOLF_DISC_FITTED_H\n#define PHYSIM_DISCGOLF_DISC_FITTED_H\n")
    print('#include "discgolf/disc/curves.h"\n')
    print(f"enum {{ KNOT_COUNT = {len(KNOTS)}, ATTACHED_LOW = {LOW}, ATTACHED_HIGH = {HIGH} }};\n")
    for name, splines in (("blunt", model.blunt), ("sharp", model.sharp)):
        print(f"static const curve_knot {name}_knots[KNOT_COUNT] = {{")
        for i, (t, degrees) in enumerate(zip(KNOTS, KNOTS_DEG, strict=True)):
            value, slope = braces(splines[:, 0, i]), braces(splines[:, 1, i])
            print(f"    {{{t:.4g}, {value}, {slope}}}, /* {degrees:g}° */")
        print("};\n")
    print(f"static const double field_offset[COEFFICIENT_COUNT] = {braces(field)};")
    height = np.polyfit(moulds[:, 0], moulds[:, 5] / 100, 1)
    sizes = {"height_at_no_speed": height[1], "height_per_speed": height[0]}
    for name, value in (model.effects | sizes).items():
        print(f"static const double {name} = {value:.4g};")
    print("\n#endif")


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "../shared/data/measured")

    def read(name: str) -> Array:
        return np.genfromtxt(folder / f"disc_{name}.csv", delimiter=",", skip_header=1, comments=None)

    tables = {name: read(f"table_{name}") for name in NUMBERS}
    tables = {name: table[abs(table[:, 0]) <= 90] for name, table in tables.items()}
    blunt, sharp, effects = zip(*(fit_tables(tables, which) for which in range(3)), strict=True)
    model = Model(np.array(blunt), np.array(sharp), {k: v for e in effects for k, v in e.items()})
    releases, tracks = read("throw_releases"), read("throw_tracks")
    field = fit_field(model, releases, tracks)
    report(model, field, releases, tracks)
    print_header(model, field, read("flight_numbers")[:, 1:])


if __name__ == "__main__":
    main()
