"""A trace as text."""

import os
from collections.abc import Iterable, Iterator
from itertools import groupby

import attrs

from ...text import wrapped
from ...traces.steps import DECLARATION
from ..rows import UNDEFINED, Row
from ..trace_report import ShownStep, TraceReport
from .tables import Line, assignments, events_text, flags_text, lane_table

_MOST_HEADING_LINES = 3
_MOST_LABEL = 24
_MOST_LANES = 256  # of an input or an output


def trace_text(report: TraceReport, *, with_steps: bool = True) -> str:
    """A fault comes first and last, since either end of a long listing may be the one in sight."""
    fault = wrapped(f"Fault: {report.fault}") if report.fault else []
    steps = [*_steps(report.steps)] if with_steps else []
    if not report.label:
        return "\n".join([*steps, trace_ending(report)])
    lines = [*wrapped(report.label, "", "    "), *fault, *_values(report.inputs), ""]
    if steps:
        lines += [*steps, ""]
    lines += wrapped(trace_ending(report) + " Raise --limit to see them." * report.cut)
    lines += [*fault, *(line for it in pointer_texts(report) for line in wrapped(it, "  ", "      "))]
    lines += _values(it.row for it in report.outputs)
    if any(it.row.undefined for it in report.outputs) or UNDEFINED in report.pointers.values():
        lines += wrapped(f"An output shown as {UNDEFINED} was never written, or rests on an undefined value.")
    if report.flags:
        lines += wrapped(flags_text(report.flags), "Flags: ")
    return "\n".join(lines)


def trace_ending(report: TraceReport) -> str:
    steps = f"{len(report.steps):,} step{'s' * (len(report.steps) != 1)}"
    return f"Cut at the limit of {steps}: more ran, and were not recorded." if report.cut else f"{steps}."


def pointer_texts(report: TraceReport) -> list[str]:
    return [
        f"{name} = {where}" if where in ("null", UNDEFINED) else f"{name} points to {where}"
        for name, where in report.pointers.items()
    ]


def _values(rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        shown = " ".join(attrs.evolve(row, bits=row.bits[:_MOST_LANES]).cells()) or "(empty)"
        more = f" and {len(row) - _MOST_LANES:,} more" * (len(row) > _MOST_LANES)
        yield from wrapped(shown + more, f"  {row.name} = ", "      ")


def _steps(steps: Iterable[ShownStep]) -> Iterator[str]:
    """Each step's rows, under its source line, and under its function's name where that changes."""
    function = None
    for (file, line, note, source), run in groupby(steps, lambda it: (it.file, it.line, it.note, it.source)):
        alike = [*run]
        if function not in (None, alike[0].function):
            yield from wrapped(f"In {alike[0].function}:")
        function = alike[0].function
        heading = f"{os.path.basename(file)}:{line}{f' ({note})' * bool(note)}: {source}".rstrip()
        yield from wrapped(heading, "", "      ", _MOST_HEADING_LINES) if file else ()
        for step in alike:
            yield from _step_lines(step)


def _step_lines(step: ShownStep) -> Iterator[str]:
    call = f"{step.name} {assignments(step.constants)}".rstrip()
    raised = f"  raises {flags_text(step.flags)}" if step.flags else ""
    if events := events_text(step.events, len(step.result or ())):
        raised += f"  ({events})"
    inputs = [
        (part.row.name + "".join(f" #{each}" for each in part.steps), part.row)
        for it in step.operands.values()
        for part in it.registers()
    ]
    outputs = [(part.name, part) for row in (step.result, step.stored) if row for part in row.registers()]
    if step.name == "memset":  # its operands say what it wrote
        outputs = []
    if step.name == DECLARATION and step.result:
        call, outputs = f"{call} {step.result.name.split('[')[0].split(' + ')[0]}", []
    if all(len(row) == 1 for _, row in inputs + outputs):
        taken, given = (
            ", ".join(f"{label} = {row.cells()[0]}" for label, row in it) for it in (inputs, outputs)
        )
        result = f" -> {given.removeprefix('result = ')}" * bool(given)
        yield from wrapped(f"{call}  {taken}".rstrip() + result + raised, f"  #{step.index} ", "      ")
    else:
        yield from wrapped(call + raised, f"  #{step.index} ", "      ")
        inputs.sort(key=lambda it: len(it[1]) > 1)  # so that no scalar parts registers that would line up
        lines = [line for label, row in inputs + outputs for line in _row_lines(label, row)]
        width = max(10, *(len(label) for label, _ in lines))
        is_numbered = False  # once lanes are, a shorter row would seem to have the numbers above it
        for count, run in groupby(lines, lambda line: len(line[1])):
            is_numbered |= count > 8
            yield from lane_table([*run], 0, width, header=is_numbered)
    if step.fault:
        yield from wrapped(step.fault, "      fault: ")


def _row_lines(label: str, row: Row) -> Iterator[Line]:
    """Elements that the row's name does not list get a line of their own."""
    if row.places and (row.name.endswith("[...]") or ", " in row.name):
        buffer = row.name.removesuffix("[...]")
        yield "  at", [place.removeprefix(buffer).replace(" ", "") for place in row.places]
    yield f"  {label if len(label) <= _MOST_LABEL else label[: _MOST_LABEL - 3] + '...'}", row.cells()
