"""The calls that belong to no module."""

from ._core_types import Axes, Pose, ScatterPlan, ScatterReport, ScatterSample
from ._errors import call
from ._native import lib
from ._structs import Rows, as_rows, pointer
from ._verbs import read


def convert_pose(pose: Pose, *, to: Axes = Axes.PHYSIM, source: Axes = Axes.PHYSIM) -> Pose:
    """A pose in other axes, such as a game engine's."""
    converted = Pose()
    call(lib.physim_pose_convert, pose._c, source, to, converted._c)
    return converted


def summarize_scatter(samples: Rows, plan: ScatterPlan | None = None) -> ScatterReport:
    """Report on samples gathered from several calls, at the plan's confidence."""
    samples = as_rows(ScatterSample, samples)
    plan = ScatterPlan(plan, count=samples.size)
    return read(
        ScatterReport, lib.physim_scatter_summarize, plan._c, pointer(ScatterSample, samples)
    )
