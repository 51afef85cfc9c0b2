"""A trace as text."""

import os
from collections.abc import Iterator, Sequence
from itertools import groupby

from ...lanes import note_on
from ...model.lane_text import Element
from ...text import wrapped
from ...traces.steps import Step
from ..source import sources_of
from ..step_lanes import lane_types, lanes_of, steps_behind
from .tables import assignments, events_text, flags_text, lane_table

_MOST_HEADING_LINES = 3
_MOST_LABEL = 24


def steps_text(steps: Sequence[Step]) -> Iterator[str]:
    """Each step's rows, under its source line."""
    types, sources = lane_types(steps), sources_of(steps)
    for (file, line, note), run in groupby(steps, lambda step: (step.file, step.line, note_on(step.line))):
        heading = f"{os.path.basename(file)}:{line}{note}: {sources[file].get(line, '').strip()}"
        heading = "".join(char if char.isprintable() else " " for char in heading).rstrip()
        yield from wrapped(heading, "", "      ", _MOST_HEADING_LINES)
        for step in run:
            yield from _step_lines(step, types.get(step.index))


def _step_lines(step: Step, lane: Element | None) -> Iterator[str]:
    lanes = lanes_of(step, lane)
    settings = f" {assignments(lanes.constants)}" if lanes.constants else ""
    raised = f"  raises {flags_text(step.flags)}" if step.flags else ""
    if events := events_text(step.events, len(lanes.output or ())):
        raised += f"  ({events})"
    rows = [
        (
            row.name + "".join(f" #{each}" for each in steps_behind(step, at)),
            row,
        )
        for at, row in lanes.inputs.items()
    ]
    rows += [(lanes.output.name, lanes.output)] if lanes.output else []
    if all(len(row) == 1 for _, row in rows):
        parts = [f"{label} = {row.texts()[0]}" for label, row in rows]
        result = f" -> {parts.pop().removeprefix('result = ')}" if lanes.output else ""
        yield from wrapped(
            f"{step.name}{settings}  {', '.join(parts)}".rstrip() + result + raised,
            f"  #{step.index} ",
            "      ",
        )
    else:
        yield from wrapped(f"{step.name}{settings}{raised}", f"  #{step.index} ", "      ")
        labels = [
            f"  {label if len(label) <= _MOST_LABEL else label[: _MOST_LABEL - 3] + '...'}"
            for label, _ in rows
        ]
        width = max(10, *map(len, labels))
        for _, run in groupby(zip(labels, rows, strict=True), lambda each: len(each[1][1])):
            lines = [(label, row.cells()) for label, (_, row) in run]
            yield from lane_table(lines, 0, width, header=len(lines[0][1]) > 8)
    if step.fault:
        yield from wrapped(step.fault, "      fault: ")


def trace_ending(count: int, cut: bool) -> str:
    if cut:
        return f"Cut at the limit of {count:,} step{'s' * (count != 1)}: more ran, and were not recorded."
    return f"{count:,} step{'s' * (count != 1)}."
