"""Replay a launch monitor's CSV export as a flight chart.

It reads speedMph, spinRpm, and launchAngle, noseAngle, hyzerAngle and wobbleAngle in degrees.
throwType or primaryThrowType says backhand, forehand, tomahawk or thumber, and may name the hand.
Hyzer is positive toward the fade for every throw, and the sign of the spin is ignored.
"""

import argparse
import math
import re
import sys
from pathlib import Path

import matplotlib
import sheet

import physim
from physim import discgolf, plot
from physim.discgolf import Hand, Style

MPH, RPM, FOOT = 0.44704, math.tau / 60, 0.3048
NUMBERS = ("speedMph", "spinRpm", "launchAngle", "noseAngle", "hyzerAngle")
TYPES = ("throwType", "primaryThrowType")
HANDS = {Hand.RIGHT: r"\bright|\brh", Hand.LEFT: r"\bleft|\blh"}
STYLES = {
    Style.BACKHAND: r"back\W?hand|thumber|\b([lr]h)?bh\b",
    Style.FOREHAND: r"fore\W?hand|side\W?arm|flick|tomahawk|\b([lr]h)?fh\b",
}


def throw_type(row: sheet.Row) -> str:
    return " ".join(dict.fromkeys(row.text(column) for column in TYPES if row.has(column)))


def throw_of(row: sheet.Row, options: argparse.Namespace) -> discgolf.Throw:
    words = sheet.fold(throw_type(row))
    hands = [hand for hand, pattern in HANDS.items() if re.search(pattern, words)]
    styles = [style for style, pattern in STYLES.items() if re.search(pattern, words)]
    if not styles and options.style:
        styles = [Style[options.style.upper()]]
    if len(styles) != 1:
        raise row.error(
            f'throwType is "{throw_type(row)}"; it must say backhand or forehand, or give --style'
        )
    return discgolf.Throw(
        hand=hands[0] if len(hands) == 1 else Hand[options.hand.upper()],
        style=styles[0],
        speed=row.number("speedMph") * MPH,
        spin=abs(row.number("spinRpm")) * RPM,
        launch=math.radians(row.number("launchAngle")),
        nose=math.radians(row.number("noseAngle")),
        hyzer=math.radians(row.number("hyzerAngle")),
        wobble=math.radians(row.number("wobbleAngle")) if row.has("wobbleAngle") else 0,
    )


def replay(options: argparse.Namespace) -> None:
    speed, glide, turn, fade = options.disc
    disc = discgolf.Disc(speed=speed, glide=glide, turn=turn, fade=fade, mass=options.grams / 1000)
    flights, labels = [], []
    for row in sheet.read(options, NUMBERS):
        try:
            flights.append(discgolf.simulate(disc, throw_of(row, options)))
        except physim.Error as error:
            raise row.error(str(error)) from None
        labels.append(throw_type(row) or options.style)

    axes = plot.flights(flights, labels)
    print("throw  carry m  total m  total ft  right m  apex m  type")
    for number, (flight, label) in enumerate(zip(flights, labels, strict=True), 1):
        end = flight.summary
        axes.annotate(number, (-end.position.y, end.position.x), (5, 5), textcoords="offset points")
        print(
            f"{number:5} {end.carry:8.1f} {end.distance:8.1f} {end.distance / FOOT:9.0f} "
            f"{-end.position.y:8.1f} {end.apex.z:7.1f}  {label}"
        )
    axes.set_title(
        f"{options.file.name}: a {speed:g} / {glide:g} / {turn:g} / {fade:g} disc", parse_math=False
    )
    feet = axes.secondary_yaxis("right", functions=(lambda m: m / FOOT, lambda ft: ft * FOOT))
    feet.set_ylabel("forward (ft)")
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        axes.figure.savefig(options.output, bbox_inches="tight")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--output", type=Path, default="flights.svg", help="SVG, PNG or PDF")
    parser.add_argument(
        "--disc",
        nargs=4,
        type=float,
        default=(9, 5, -1, 2),
        metavar=("SPEED", "GLIDE", "TURN", "FADE"),
        help="flight numbers (default: 9 5 -1 2)",
    )
    parser.add_argument("--grams", type=float, default=175, help="the disc's mass (default: 175)")
    unsaid = "where the file does not say"
    parser.add_argument("--hand", choices=("right", "left"), default="right", help=unsaid)
    parser.add_argument("--style", choices=("backhand", "forehand"), help=unsaid)
    try:
        replay(sheet.parse_arguments(parser))
    except (sheet.SheetError, OSError, ValueError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
