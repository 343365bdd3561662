"""Billiards: a `Table`, balls and a `Strike` give a `Shot`. Balls are rows of `State`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _memory, _verbs
from ._billiards_calls import *
from ._billiards_types import *
from ._core_types import ScatterPlan, ScatterReport, SearchReport, TrackPoint
from ._errors import InvalidError, call
from ._native import ffi, lib
from ._runner import Runner, run
from ._structs import Rows, as_rows, output_rows, pointer, span

MODEL_VERSION: int = lib.physim_billiards_model_version()
SEARCH_VERSION: int = lib.physim_billiards_search_version()

Balls: TypeAlias = Rows | Iterable[State]


class Table(_verbs.Handle):
    """A table: `Table()` for pool, or `Table(TableKind.SNOOKER, rolling_friction=0.012)`.

    `edges` and `pockets` give it any shape. Other keywords are fields of `TableDef`.
    """

    def __init__(
        self,
        base: TableKind | TableDef | None = None,
        /,
        *,
        edges: Rows | Iterable[Edge] | None = None,
        pockets: Rows | Iterable[Pocket] | None = None,
        **fields: float,
    ) -> None:
        definition = TableDef(base)
        definition._update(fields)
        if edges is None and pockets is None:
            self._create("billiards_table", definition._c)
        else:
            outline = span(Edge, as_rows(Edge, () if edges is None else edges))
            holes = span(Pocket, as_rows(Pocket, () if pockets is None else pockets))
            custom = lib.physim_billiards_table_create_custom
            self._create("billiards_table", definition._c, *outline, *holes, function=custom)

    @property
    def definition(self) -> TableDef:
        return _verbs.read(TableDef, lib.physim_billiards_table_get_def, self._c)

    @property
    def edges(self) -> list[Edge]:
        return _verbs.read_list(Edge, lib.physim_billiards_table_get_edges, self._c)

    @property
    def pockets(self) -> list[Pocket]:
        return _verbs.read_list(Pocket, lib.physim_billiards_table_get_pockets, self._c)


_STATE_DTYPE = State.dtype


class Shot(_verbs.Result[Summary, Event]):
    """A simulated shot. `simulate` makes one, or refills the one given as `out`."""

    _name, _summary_type, _event_type = "billiards_shot", Summary, Event
    _get_summary, _get_events = lib.physim_billiards_get_summary, lib.physim_billiards_get_events
    _state_type, _sample = State, lib.physim_billiards_sample
    _shape: tuple[int] | None = None  # of its samples, once that is known

    @property
    def ball_summaries(self) -> Rows:
        """What became of each ball, as rows of `BallSummary`."""
        with self._lock:
            return _verbs.read_rows(BallSummary, lib.physim_billiards_get_ball_summaries, self._c)

    def sample(self, time: float) -> Rows:
        """The balls at a time, which is clamped to the shot. Those at `inf` can start the next."""
        if shape := self._shape:
            states = np.empty(shape, _STATE_DTYPE)
            # Another thread may have simulated meanwhile, with other balls.
            if (
                _memory.sample_into(self._lock, self._sample_call, time, states)
                and shape is self._shape
            ):
                return states
        with self._lock:
            self._shape = (self.summary.ball_count,)
            states = np.empty(self._shape, State.dtype)
            self._call(self._sample, time, *span(State, states))
        return states

    def sample_many(self, times: ArrayLike) -> Rows:
        """Rows of `State`, indexed by time and then by ball."""
        function = lib.physim_billiards_sample_many
        with self._lock:
            return self._sample_many(State, function, times, self.summary.ball_count)


def _layout(table: Table, balls: Balls) -> tuple[Any, ...]:
    rows = as_rows(State, balls)
    if rows.ndim != 1:
        raise InvalidError(f"balls has the shape {rows.shape}; one shot takes one row of them")
    return table._c, *span(State, rows)


def rack(table: Table, game: Game | RackDef = Game.EIGHT_BALL) -> Rows:
    """A game's opening position. Ball 0 is the cue ball. A `RackDef` also sets the gaps."""
    definition = game if isinstance(game, RackDef) else RackDef(game=game)
    return _verbs.read_rows(State, lib.physim_billiards_rack, table._c, definition._c)


def place(positions: ArrayLike) -> Rows:
    """Balls at rest on the cloth, from their (x, y)."""
    points = np.asarray(positions, float)
    if points.shape[-1:] != (2,):
        raise InvalidError(f"positions has the shape {points.shape}; each must be an (x, y)")
    balls = State().array(points.shape[:-1])
    balls["pose"]["position"][..., :2] = points
    return balls


def check_clearance(table: Table, balls: Balls, strike: Strike) -> Clearance:
    """What the cue would touch, and how far to raise it."""
    function = lib.physim_billiards_check_clearance
    return _verbs.read(Clearance, function, *_layout(table, balls), strike._c)


def simulate(
    table: Table, balls: Balls, strike: Strike | None = None, *, out: Shot | None = None
) -> Shot:
    """Strike the cue ball and follow every ball to rest. With no strike, they move as given."""
    shot = out or Shot()
    cue = strike._c if strike else ffi.NULL
    with shot._lock:
        shot._shape = None
        call(lib.physim_billiards_simulate, shot._c, *_layout(table, balls), cue, result=shot)
    return shot


def batch(
    table: Table | Sequence[Table],
    balls: Balls,
    strikes: Rows | Iterable[Strike],
    *,
    out: Rows | None = None,
    ball_summaries: Rows | None = None,
    runner: Runner | None = None,
) -> Rows:
    """Rows of `Summary` in the shape of `strikes`, on one table or on a table for each.

    `balls` is one layout for all strikes, or one for each. To learn where the balls end, pass
    `ball_summaries=BallSummary().array((strike_count, ball_count))`.
    """
    layouts, rows = as_rows(State, balls), as_rows(Strike, strikes)
    if layouts.ndim == 0 or layouts.shape[:-1] not in ((), rows.shape):
        raise InvalidError(f"balls of shape {layouts.shape} do not fit strikes of {rows.shape}")
    count = layouts.shape[-1]
    row_stride = count * layouts.itemsize if layouts.ndim > 1 else 0
    out, ends = output_rows(Summary, rows.shape, out), ffi.NULL
    if ball_summaries is not None:
        ends = pointer(BallSummary, output_rows(BallSummary, (*rows.shape, count), ball_summaries))
    functions = lib.physim_billiards_batch, lib.physim_billiards_batch_mixed
    leading = _verbs.equipment_for(rows, table, *functions)
    inputs = pointer(State, layouts), layouts.itemsize, count, row_stride, *span(Strike, rows)
    outputs = pointer(Summary, out), out.itemsize, ends, BallSummary.dtype.itemsize
    run(runner, *leading, *inputs, *outputs, result=out)
    return out


def aim(
    table: Table, balls: Balls, guess: Strike, target: Target, *, runner: Runner | None = None
) -> tuple[Strike, AimReport]:
    """The strike that meets the target. It differs from the guess only in what may vary."""
    strike = Strike(guess)
    arguments = *_layout(table, balls), strike._c, target._c
    return _verbs.run_search(runner, strike, AimReport(), lib.physim_billiards_aim, *arguments)


@dataclass
class Opening:
    """How a tracked shot began: the balls, the strike, and its time on the track's clock."""

    balls: Rows
    strike: Strike
    time: float = 0


def fit_guess(
    table: Table, balls: int | Balls, points: Rows | Iterable[TrackPoint], *, trial: int = 0
) -> Opening:
    """A rough opening, read from a track. `balls` is their number, or gives their sizes."""
    rows = State().array(balls) if isinstance(balls, int) else as_rows(State, balls).copy()
    strike, time = Strike(), ffi.new("double *")
    arguments = *_layout(table, rows), strike._c, time, *_verbs.track(points), trial
    call(lib.physim_billiards_fit_guess, *arguments)
    return Opening(rows, strike, time[0])


def fit(
    table: Table,
    guess: Opening,
    points: Rows | Iterable[TrackPoint],
    options: FitOptions | None = None,
    *,
    runner: Runner | None = None,
) -> tuple[Opening, SearchReport]:
    """The strike and its time with which the balls pass nearest to their sightings."""
    found, options = Opening(guess.balls, Strike(guess.strike)), FitOptions(options)
    time = ffi.new("double *", guess.time)
    opening = *_layout(table, found.balls), found.strike._c, time
    arguments = *opening, *_verbs.track(points), options._c
    try:
        return _verbs.run_search(
            runner, found, SearchReport(), lib.physim_billiards_fit, *arguments
        )
    finally:
        found.time = time[0]


def fit_table(
    guess: Table,
    shots: Sequence[Opening],
    points: Rows | Iterable[TrackPoint],
    options: FitOptions | None = None,
    *,
    runner: Runner | None = None,
) -> tuple[tuple[TableDef, list[Opening]], SearchReport]:
    """The table and openings that best explain tracks whose `trial` is an index of `shots`."""
    if len({len(shot.balls) for shot in shots}) != 1:
        raise InvalidError("shots must be one or more openings with the same number of balls")
    layouts = as_rows(State, (State(ball) for shot in shots for ball in shot.balls))
    strikes = as_rows(Strike, (shot.strike for shot in shots)).copy()
    times = ffi.new("double[]", [shot.time for shot in shots])
    fitted, options = TableDef(), FitOptions(options)
    balls = pointer(State, layouts), layouts.itemsize, len(shots[0].balls)
    trials = *balls, pointer(Strike, strikes), strikes.itemsize, times, len(shots)
    arguments = guess._c, *fitted._sized(), *trials, *_verbs.track(points), options._c
    found: list[Opening] = []
    try:
        return _verbs.run_search(
            runner, (fitted, found), SearchReport(), lib.physim_billiards_fit_table, *arguments
        )
    finally:
        found += map(Opening, (shot.balls for shot in shots), map(Strike, strikes), times)


def scatter(
    table: Table,
    balls: Balls,
    strike: Strike,
    noise: Strike,
    target: Target,
    plan: ScatterPlan | None = None,
    *,
    ball_noise: Balls = (),
    keep_samples: bool = True,
    runner: Runner | None = None,
) -> tuple[ScatterReport, Rows]:
    """The chance of success given `Strike.noise(...)`, and its rows of `ScatterSample`.

    `ball_noise` holds a `State.noise(pose=Pose(position=...))` for each of the first balls.
    """
    shaken = span(State, as_rows(State, ball_noise))
    arguments = *_layout(table, balls), *shaken, strike._c, noise._c, target._c
    function = lib.physim_billiards_scatter_balls
    return _verbs.run_scatter(runner, plan, keep_samples, function, *arguments)


def impact_solve(impact: Impact) -> Rebound:
    """One cushion impact, in the cushion's own axes."""
    return _verbs.read(Rebound, lib.physim_billiards_impact_solve, impact._c)


def impact_batch(
    impacts: Rows | Iterable[Impact], *, out: Rows | None = None, runner: Runner | None = None
) -> Rows:
    """Rows of `Rebound`, in the shape of `impacts`."""
    leading = (lib.physim_billiards_impact_batch,)
    return _verbs.run_batch(runner, leading, Impact, as_rows(Impact, impacts), Rebound, out)


def impact_trace(impact: Impact, steps: int = 5000) -> tuple[Rebound, Rows]:
    """The rebound by equal steps of impulse, and the rows of `ImpactPoint` on the way there."""
    rebound, function = Rebound(), lib.physim_billiards_impact_trace
    return rebound, _verbs.read_rows(ImpactPoint, function, impact._c, steps, *rebound._sized())
