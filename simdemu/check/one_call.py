"""`simdemu trace`: every operation of one call, on inputs that are drawn as diff draws them."""

from collections.abc import Iterator

import attrs

from ..explain.render.trace_text import steps_text, trace_ending
from ..explain.rows import Row
from ..explain.step_lanes import steps_json
from ..lanes import Fault
from ..model.types.scalars import int64_t
from ..text import wrapped
from ..traces.recording import Trace, TraceFull
from .diff.cases.job import Job
from .diff.cases.probing import probed
from .diff.inputs.draw import LIKELY, DrawnLanes
from .diff.inputs.plan import LengthSlot

_LENGTH = 19  # one register of up to 16 lanes, and a tail
_MOST_LANES_SHOWN = 256


@attrs.frozen
class TracedCall:
    label: str
    inputs: list[Row]
    steps: Trace
    outputs: list[Row]
    flags: tuple[str, ...]
    fault: Fault | None

    def as_json(self) -> dict[str, object]:
        return {
            "function": self.label,
            "inputs": [row.as_json() for row in self.inputs],
            "steps": steps_json(self.steps),
            "cut": self.steps.cut,
            "outputs": [row.as_json() for row in self.outputs],
            "flags": self.flags,
            "fault": self.fault and str(self.fault),
        }

    def lines(self, *, with_steps: bool) -> Iterator[str]:
        steps = self.steps
        yield from (*wrapped(self.label, "", "    "), *_values(self.inputs), "")
        if with_steps and steps:
            yield from (*steps_text(steps), "")
        yield from wrapped(trace_ending(len(steps), steps.cut) + " Raise --limit to see them." * steps.cut)
        if self.fault:
            yield from wrapped(f"Fault: {self.fault}")
        yield from _values(self.outputs)


def traced_call(job: Job, limit: int) -> TracedCall:
    """Of the job's first side."""
    job = probed(job)
    lengths = [] if job.inputs else [it for it in job.plan.lengths if not it.allowed.names]
    case = attrs.evolve(job.case(0), given={LIKELY: 1} | {it.name: _length(job, it) for it in lengths})
    steps = Trace(limit, halts=True)
    try:
        outcome = job.outcome(0, case, watch=steps)
    except TraceFull:  # run again untraced, which can compile, rather than step to the end
        outcome = job.outcome(0, case)
    inputs = [
        Row.of_bytes(name, "memory", it.domain.element, it.bits.tobytes())
        if isinstance(it, DrawnLanes)
        else Row.of_bytes(name, "memory", int64_t, int64_t(it.value).tobytes())
        for name, it in case.drawn.items()
        if name != LIKELY
    ]
    outputs = [
        Row.of_bytes(name, "memory", it.element, it.bits.tobytes()) for name, it in outcome.outputs.items()
    ]
    return TracedCall(job.label(0), inputs, steps, outputs, outcome.flags, outcome.fault)


def _length(job: Job, slot: LengthSlot) -> int:
    """The first that it may have from `_LENGTH` on, or else its last."""
    runs = job.plan.likely.get(slot.name, slot.allowed).runs({})
    later = (run[max(-(-(_LENGTH - run[0]) // run.step), 0)] for run in runs if run[-1] >= _LENGTH)
    return next(later, runs[-1][-1])


def _values(rows: list[Row]) -> Iterator[str]:
    for row in rows:
        shown = " ".join(attrs.evolve(row, bits=row.bits[:_MOST_LANES_SHOWN]).texts()) or "(empty)"
        yield from wrapped(shown + " ..." * (len(row) > _MOST_LANES_SHOWN), f"  {row.name} = ", "      ")
