"""Matplotlib pictures of results. Each function draws on the given axes or on new ones."""

import cmath
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import colors, patches, pyplot
from numpy.typing import NDArray

from . import billiards, discgolf, launcher
from ._structs import Rows

POINTS_PER_PATH = 600
CLOTH, RAIL = "#2a7352", "#4d3320"
POOL = ["gold", "royalblue", "red", "darkviolet", "darkorange", "limegreen", "maroon", "black"]
SNOOKER = ("white " + "red " * 15 + "yellow limegreen saddlebrown royalblue pink black").split()


def _path(result: billiards.Shot | discgolf.Flight | launcher.Launch) -> NDArray[np.float64]:
    """Positions at even times and at the events, so that the corners are sharp."""
    even = np.linspace(0, result.summary.duration, POINTS_PER_PATH)
    events: Sequence[Any] = result.events
    states = result.sample_many(np.union1d(even, [event.time for event in events]))
    return np.asarray(states["pose"]["position"])


def _axes(axes: Any, size: tuple[float, float], across: str, up: str) -> Any:
    axes = axes or pyplot.figure(figsize=size, layout="constrained").add_subplot()
    axes.set(xlabel=across, ylabel=up)
    return axes


def _legend(axes: Any, handles: Sequence[Any], labels: Sequence[str], **place: Any) -> None:
    """A legend that shows labels as typed, where Matplotlib would act on `$` and a first `_`."""
    box = axes.legend(handles, ["?"] * len(labels), **place)
    for text, label in zip(box.get_texts(), labels, strict=True):
        text.set(text=label, parse_math=False, usetex=False)


def flights(thrown: Sequence[discgolf.Flight], labels: Sequence[str] = (), axes: Any = None) -> Any:
    """A flight chart, seen from above with x up the page. Equal labels share a colour."""
    axes = _axes(axes, (7, 8), "to the right (m)", "forward (m)")
    lines: dict[str, Any] = {}
    for index, flight in enumerate(thrown):
        label = labels[index] if labels else str(index)
        x, y, _ = _path(flight).T
        colour = lines[label].get_color() if label in lines else None
        (lines[label],) = axes.plot(-y, x, color=colour, marker="o", markevery=[-1], alpha=0.85)
    if labels:
        _legend(axes, list(lines.values()), list(lines), loc="lower left")
    reach = axes.dataLim.height / 3  # keeps a straight flight's chart from being a sliver
    axes.update_datalim([(-reach, 0), (reach, 0)], updatey=False)
    axes.autoscale_view()
    axes.set_aspect("equal")
    axes.grid(alpha=0.3)
    return axes


def launch(result: launcher.Launch, axes: Any = None) -> Any:
    """The ball's path from the side, with the arm at the start and at the release."""
    axes = _axes(axes, (9, 4.5), "x (m)", "z (m)")
    x, _, z = _path(result).T
    axes.plot(x, z, marker="o", markevery=[-1])
    if swing_time := result.summary.swing_time:
        for state in result.sample(0), result.sample(swing_time):
            x, _, z = np.transpose([state.pivot, state.pose.position])
            axes.plot(x, z, color="grey")
    axes.axhline(0, color="black", linewidth=0.8)
    axes.set_aspect("equal", "datalim")
    return axes


def _edge_points(edge: billiards.Edge) -> NDArray[np.complex128]:
    start, end = complex(*edge.start), complex(*edge.end)
    if edge.sweep == 0:
        return np.array([start, end])
    turned = np.exp(1j * np.linspace(0, edge.sweep, 24)) - 1
    return np.asarray(start + (end - start) * turned / (cmath.exp(1j * edge.sweep) - 1))


def _ball_colours(count: int, labels: Sequence[str]) -> Sequence[str]:
    named = [label.lower() for label in labels]
    if named and all(name in colors.CSS4_COLORS for name in named):
        return named
    if count == len(SNOOKER):
        return SNOOKER
    return ["white", *(POOL[index % len(POOL)] for index in range(count - 1))]


def shot(
    table: billiards.Table,
    result: billiards.Shot,
    labels: Sequence[str] = (),
    points: Rows | None = None,
    axes: Any = None,
) -> Any:
    """Each ball's path to where it ends, over any rows of `TrackPoint` that were fitted.

    Balls have the colours of pool or snooker, unless their labels are names of colours.
    """
    axes = _axes(axes, (9, 5), "x (m)", "y (m)")
    axes.set(facecolor=CLOTH, aspect="equal")
    for pocket in table.pockets:
        axes.add_patch(patches.Circle(pocket.position, pocket.radius, color="#111111", zorder=2.5))
    for edge in table.edges:
        outline = _edge_points(edge)
        axes.plot(outline.real, outline.imag, color=RAIL, linewidth=2)

    paths, lines = _path(result), []
    ends = result.sample(np.inf)
    for index, colour in enumerate(_ball_colours(len(ends), labels)):
        ball = billiards.State(ends[index])
        lines += axes.plot(*paths[:, index, :2].T, color=colour, linewidth=1)
        if points is not None:
            seen = points["position"][points["ball"] == index]
            axes.plot(*seen[:, :2].T, ".", color=colour, markersize=5, alpha=0.6)
        if ball.phase < billiards.Phase.POCKETED:
            radius = ball.radius or table.definition.ball_radius
            axes.add_patch(patches.Circle(ball.pose.position[:2], radius, color=colour, zorder=3))
    if labels:
        _legend(axes, lines, labels, loc="upper left", bbox_to_anchor=(1, 1), facecolor="silver")
    return axes
