#!/usr/bin/env python3
"""Fit the flight-number model to measured data, and print lib/discgolf/disc/fitted.h.

    calibrate.py [MEASURED_FOLDER] > lib/discgolf/disc/fitted.h

Each coefficient is a cubic Hermite spline in t = tan(attack / 2).

1. Linear least squares fits a blunt and a sharp spline to the coefficient tables.
2. Filmed discs stay up longer and bank less than the computed tables say. So four corrections that
   every golf disc shares, and what each flight number adds, are fitted to the filmed throws, the
   rules of thumb for distance, and the sideways finish that the numbers are meant to give.

Misses go to stderr.
"""

import sys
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
TABLE_NOISE = (0.02, 0.004, 0.003)

# Shapes in attached flow: the values at its two ends, then the slopes there times its width.
EVENLY = (1.0, 1.0, 0.0, 0.0)
WHEN_FAST = (1.0, 0.5, -0.5, -0.5)
WHEN_SLOW = (0.0, 1.0, 0.0, 2.0)
AT_THE_START = (1.0, 0.0, -2.0, 0.0)
PLATEAU = (0.0, 0.0, 4.0, 4.0)


@dataclass(frozen=True)
class Effect:
    """What one unit of a flight number, or else of sharpness, adds to a coefficient."""

    name: str
    number: int | None
    coefficient: int
    shape: tuple[float, float, float, float]
    prior: float
    spread: float


EFFECTS = (
    Effect("field_lift", None, LIFT, EVENLY, 0, 0.06),
    Effect("field_drag", None, DRAG, EVENLY, 0, 0.01),
    Effect("field_moment", None, MOMENT, EVENLY, 0, 0.008),
    Effect("field_plateau", None, MOMENT, PLATEAU, 0, 0.013),
    Effect("drag_per_speed", 0, DRAG, EVENLY, -0.0008, 0.0001),
    Effect("lift_per_glide", 1, LIFT, EVENLY, 0.018, 0.001),
    Effect("drag_per_glide", 1, DRAG, WHEN_SLOW, -0.004, 0.0005),
    Effect("moment_per_glide", 1, MOMENT, AT_THE_START, 0.0022, 0.0001),
    Effect("moment_per_turn", 2, MOMENT, WHEN_FAST, 0.0038, 0.0002),
    Effect("moment_per_fade", 3, MOMENT, WHEN_SLOW, 0.009, 0.0005),
)
PRIORS = np.array([effect.prior for effect in EFFECTS])
SPREADS = np.array([effect.spread for effect in EFFECTS])

# A release is speed, spin, heading, launch, hyzer, nose, height and wind, with angles in degrees.
RELEASE_SPREAD = np.array([0.5, 0, 1, 2, 3, 1.5, 0, 1])
SPIN_PER_SPEED = -5.2

# A long driver's speed, its best launch, hyzer and nose, and the rule of thumb for its carry in m.
LONG_DRIVER = (13.0, 6.0, -2.0, 2.0)
CARRIES = ((22.35, (11, 8, -4), 91.4), (26.82, (9, 12, -4), 118.9), (31.29, (10, 18, -4), 155.4))

# Numbers, speed, how far left a flat backhand should finish in m, and how loosely. These are a
# model's reading of what the numbers mean, not measurements.
FINISHES = (
    ((2, 3, 0, 1), 18, 2, 4),
    ((5, 4, -1, 1), 21, 0, 8),
    ((5, 4, 0, 3), 21, 9, 8),
    ((7, 5, 0, 2), 24, 6, 8),
    ((7, 5, -2, 1), 24, -8, 8),
    ((9, 3, 0, 4), 26, 18, 6),
    ((9, 5, -4, 1), 24, -25, 8),
    ((12, 5, -1, 3), 15, 8, 1.1),
    ((12, 5, -1, 3), 22, 14, 8),
    ((12, 5, -1, 3), 28, 0, 12),
)


def bluntness(speed: float) -> float:
    return 1 / (1 + ((speed - 1) / 2.5) ** 2)


def shifts(numbers: tuple[float, ...], amounts: Array) -> Array:
    """What the effects add to a disc's splines, by coefficient, value or slope, and knot."""
    spline = np.zeros((3, 2, len(KNOTS)))
    scale = np.array([[1], [1 / (KNOTS[HIGH] - KNOTS[LOW])]])
    for effect, amount in zip(EFFECTS, amounts, strict=True):
        i = effect.number
        units = 1 - bluntness(numbers[0]) if i is None else numbers[i] - REFERENCE[i]
        shape = np.reshape(effect.shape, (2, 2)) * scale
        spline[effect.coefficient, :, LOW : HIGH + 1] += units * amount * shape
    return spline


def curve(spline: Array) -> CubicHermiteSpline:
    return CubicHermiteSpline(KNOTS, spline[..., 0, :].T, spline[..., 1, :].T)


def fit_tables(tables: dict[str, Array], which: int) -> Array:
    """One coefficient's blunt and sharp splines, with the effects at their priors."""
    units = curve(np.eye(2 * len(KNOTS)).reshape(-1, 2, len(KNOTS)))
    rows, targets = [], []
    for name, table in tables.items():
        t = np.tan(np.radians(table[:, 0]) / 2)
        blunt = bluntness(NUMBERS[name][0])
        # Golf flights spend nearly all their time within a few degrees of 4°.
        weight = 1 / (TABLE_NOISE[which] * (1 + ((table[:, 0] - 4) / 12) ** 2).clip(max=10))
        rows.append(np.kron([blunt, 1 - blunt], units(t)) * weight[:, None])
        shifted = curve(shifts(NUMBERS[name], PRIORS)[which])(t)
        targets.append((table[:, 1 + which] - shifted) * weight)

    # Face on to the air, symmetry allows no lift, no moment and no slope of drag.
    face_on = 1e9 * units([-1, 1], int(which == DRAG))
    # Rows are far apart in the stall, so curvature there has a small cost.
    bending = 2e-4 / TABLE_NOISE[which] * units(np.linspace(-1, 1, 41), 2)
    penalties = np.kron(np.eye(2), np.vstack([face_on, bending]))
    matrix = np.vstack([*rows, penalties])
    answer = np.linalg.lstsq(matrix, np.r_[*targets, np.zeros(len(penalties))], rcond=None)[0]
    return np.asarray(answer.reshape(2, 2, len(KNOTS)))


def splines_of(bases: Array, numbers: tuple[float, ...], amounts: Array) -> Array:
    blunt = bluntness(numbers[0])
    return np.asarray(blunt * bases[0] + (1 - blunt) * bases[1] + shifts(numbers, amounts))


def start_states(releases: Array) -> Array:
    """Position, velocity, axis and spin, with a column for each release."""
    speed, spin, *_, height, _ = releases.T
    heading, launch, hyzer, nose = np.radians(releases.T[2:6])
    zero = np.zeros_like(speed)
    left = np.array([-np.sin(heading), np.cos(heading), zero])
    ahead = np.array([np.cos(launch) * left[1], -np.cos(launch) * left[0], np.sin(launch)])
    banked = np.cos(hyzer) * np.cross(ahead, left, axis=0) + np.sin(hyzer) * left
    axis = np.cos(nose) * banked - np.sin(nose) * ahead
    return np.vstack([zero, zero, height, speed * ahead, axis, spin])


def fly(splines: Array, releases: Array) -> list[Array]:
    """Each release's rows of time, x and y, to the ground, for 175 g under the averaged model."""
    diameter, gyration, step = 0.211, 0.0075, 0.15
    loading = 1.225 * np.pi * diameter**2 / (8 * 0.175)
    curves, each = curve(splines), np.arange(len(releases))

    def rate(y: Array) -> Array:
        u, n, spin = y[3:6].copy(), y[6:9], y[9]
        u[0] -= releases[:, 7] * np.log1p(y[2].clip(min=0) / 0.1) / np.log(16)
        squared, axial = (u * u).sum(0), (u * n).sum(0)
        airspeed, nose_up = np.sqrt(squared), np.cross(u, n, axis=0)
        edge = np.linalg.norm(nose_up, axis=0)
        lift, drag, moment = curves(-axial / (airspeed + edge))[each, :, each].T
        push = loading * airspeed * (lift * (squared * n - axial * u) / edge - drag * u)
        push[2] -= 9.81
        twist = loading * airspeed * diameter / gyration
        precession = twist * airspeed * moment * nose_up / (edge * spin)
        return np.vstack([y[3:6], push, precession, -twist * 0.004 * diameter * spin / 2])

    path = [start_states(releases)]
    while (flying := (y := path[-1])[2] > 0).any():
        a = rate(y)
        b = rate(y + step / 2 * a)
        c = rate(y + step / 2 * b)
        path.append(y + flying * step / 6 * (a + 2 * b + 2 * c + rate(y + step * c)))

    tracks = []
    for states in np.transpose(path, (2, 0, 1)):
        end = int(np.argmax(states[:, 2] <= 0))
        track = np.c_[step * np.arange(end + 1), states[: end + 1, :2]]
        track[-1] += (
            (track[-1] - track[-2]) * states[end, 2] / (states[end - 1, 2] - states[end, 2])
        )
        tracks.append(track)
    return tracks


def track_misses(flown: Array, filmed: Array) -> Array:
    """At five times on the way and at the end, over their uncertainties."""
    rows = filmed[np.linspace(0, len(filmed) - 1, 7).astype(int)[1:-1]]
    along = [(np.interp(rows[:, 0], flown[:, 0], flown[:, i]) - rows[:, i]) / 2 for i in (1, 2)]
    return np.concatenate([*along, (flown[-1] - filmed[-1]) / [0.4, 2, 2]])


def fit_effects(bases: Array, releases: Array, films: list[Array]) -> Array:
    """Each throw is flown as stated, for its landing, and nudged to follow its whole track."""
    drives = [(s, SPIN_PER_SPEED * s, 0, *angles, 1.5, 0) for s, angles, _ in CARRIES]
    flats = [(s, SPIN_PER_SPEED * s, 0, 9, 0, 0, 1.4, 0) for _, s, *_ in FINISHES]
    discs = [NUMBERS["wraith"]] * 2 * len(films) + [LONG_DRIVER] * len(CARRIES)
    discs += [row[0] for row in FINISHES]

    def residuals(scaled: Array) -> Array:
        amounts = PRIORS + SPREADS * scaled[: len(EFFECTS)]
        nudged = releases + RELEASE_SPREAD * scaled[len(EFFECTS) :].reshape(releases.shape)
        splines = np.array([splines_of(bases, numbers, amounts) for numbers in discs])
        flown = iter(fly(splines, np.vstack([releases, nudged, drives, flats])))
        misses = [(next(flown)[-1, 1:] - film[-1, 1:]) / 1.2 for film in films]
        misses += [track_misses(next(flown), film) for film in films]
        carries = [(np.hypot(*next(flown)[-1, 1:]) / row[2] - 1) / 0.03 for row in CARRIES]
        finishes = [(next(flown)[-1, 2] - row[2]) / row[3] for row in FINISHES]
        return np.concatenate([scaled, *misses, carries, finishes])

    answer = least_squares(residuals, np.zeros(len(EFFECTS) + releases.size), ftol=1e-3).x
    return np.asarray(PRIORS + SPREADS * answer[: len(EFFECTS)])


def report(bases: Array, amounts: Array, releases: Array, films: list[Array]) -> None:
    """Each throw's miss at its stated release, also after a fit that never saw that throw."""
    for i, film in enumerate(films):
        held_out = fit_effects(bases, np.delete(releases, i, axis=0), films[:i] + films[i + 1 :])
        for label, choice in (("tables only", PRIORS), ("held out", held_out), ("fitted", amounts)):
            flown = fly(splines_of(bases, NUMBERS["wraith"], choice)[None], releases[[i]])[0]
            miss = np.hypot(*(flown[-1] - film[-1])[1:])
            print(f"throw {i + 1} of {len(films)}, {label}: {miss:.1f} m", file=sys.stderr)


def print_header(bases: Array, amounts: Array, moulds: Array) -> None:
    def braces(values: Array) -> str:
        return "{" + ", ".join(f"{round(v, 6) + 0:.4g}" for v in values) + "}"

    print("/* The flight-number model's constants, from tests/validate/discgolf/calibrate.py. */")
    print("#ifndef PHYSIM_DISCGOLF_DISC_FITTED_H\n#define PHYSIM_DISCGOLF_DISC_FITTED_H\n")
    print('#include "discgolf/disc/curves.h"\n\n/* clang-format off */')
    print(f"enum {{ KNOT_COUNT = {len(KNOTS)}, ATTACHED_LOW = {LOW}, ATTACHED_HIGH = {HIGH} }};\n")
    for name, splines in zip(("blunt", "sharp"), bases, strict=True):
        print(f"static const curve_knot {name}_knots[KNOT_COUNT] = {{")
        for i, (t, degrees) in enumerate(zip(KNOTS, KNOTS_DEG, strict=True)):
            value, slope = braces(splines[:, 0, i]), braces(splines[:, 1, i])
            print(f"    {{{t:.4g}, {value}, {slope}}}, /* {degrees:g}° */")
        print("};\n")
    print("/* clang-format on */\n")
    for effect, amount in zip(EFFECTS, amounts, strict=True):
        print(f"static const double {effect.name} = {amount:.4g};")
    per_speed, at_no_speed = np.polyfit(moulds[:, 1], moulds[:, 6] / 100, 1)
    print(f"static const double height_at_no_speed = {at_no_speed:.4g};")
    print(f"static const double height_per_speed = {per_speed:.4g};\n\n#endif")


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "../shared/data/measured")

    def read(name: str) -> Array:
        path = folder / f"disc_{name}.csv"
        return np.genfromtxt(path, delimiter=",", skip_header=1)

    tables = {name: read(f"table_{name}") for name in NUMBERS}
    tables = {name: table[abs(table[:, 0]) <= 90] for name, table in tables.items()}
    bases = np.stack([fit_tables(tables, which) for which in range(3)], axis=1)
    throws, tracks = read("throw_releases"), read("throw_tracks")
    films = [tracks[tracks[:, 0] == number, 1:] for number in throws[:, 0]]
    amounts = fit_effects(bases, throws[:, 1:], films)
    report(bases, amounts, throws[:, 1:], films)
    print_header(bases, amounts, read("flight_numbers"))


if __name__ == "__main__":
    main()
