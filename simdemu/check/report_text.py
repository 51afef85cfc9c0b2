"""A report as text for a terminal or a failing test."""

import os
import textwrap
from collections.abc import Iterator
from typing import Any

from .kinds import INTEGER
from .report import Difference, Operation, Report

WIDTH = 80
_MAX_LANES = 40  # of one input
_MAX_TEST = 6000  # characters


def report_text(report: Report) -> str:
    return "\n".join([*heading(report.sides, report.assumed), *findings(report)])


def heading(sides: tuple[str, ...], assumed: tuple[str, ...]) -> Iterator[str]:
    for letter, side in zip("AB", sides, strict=True):
        yield f"{letter}: {side}"
    if assumed:
        yield _wrapped(f"Assumed: {' '.join(assumed)}")


def findings(report: Report) -> Iterator[str]:
    for difference in report.differences:
        yield ""
        yield from _difference(difference, report)
    yield ""
    for difference in report.tolerated:
        yield _wrapped(f"Tolerated: {_summary(difference, report)}")
    for note in report.notes:
        yield _wrapped(f"Note: {note}")
    kinds = f": {', '.join(it.kind for it in report.differences)}" if report.differences else ""
    cases = (
        f"all {_counted(report.cases, 'input')}" if report.is_exhaustive else _counted(report.cases, "case")
    )
    yield _wrapped(
        f"Verdict: {report.verdict} ({cases}, {_counted(report.compared, 'lane')} compared){kinds}"
    )


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + "    ",
        break_long_words=False,
        break_on_hyphens=False,
    )


def _distance(distance: int, kind: str) -> str:
    return f"{distance:,}" if kind == INTEGER else _counted(distance, "ULP")


def _summary(difference: Difference, report: Report) -> str:
    worst = (
        f", at worst {_distance(difference.worst_ulps, difference.kind)} apart"
        if difference.worst_ulps
        else ""
    )
    count = _counted(difference.count, "input" if report.is_exhaustive else "case")
    return f"{difference.kind} in {count}{worst}"


def _difference(difference: Difference, report: Report) -> Iterator[str]:
    yield _wrapped(f"== {_summary(difference, report)}")
    yield "  Input:"
    for name, value in difference.inputs.items():
        start = difference.misaligned.get(name)
        yield _wrapped(
            f"{name} = {_lanes(value)}{f', {start} bytes past a multiple of 64' if start else ''}", "    "
        )
    if difference.values:
        apart = f", {_distance(difference.ulps, difference.kind)} apart" if difference.ulps else ""
        yield f"  {difference.output}{apart}:"
        for letter, value, bits in zip("AB", difference.values, difference.bits, strict=True):
            yield f"    {letter}: {value} ({bits})"
    for message in difference.messages:
        yield _wrapped(message.replace(os.getcwd() + os.sep, ""), "  ")
    for letter, operations, omitted in zip("AB", difference.operations, difference.omitted, strict=True):
        if operations:
            marks = "; > is where the sides part" if any(it.parts for it in operations) else ""
            left_out = f"; {_counted(omitted, 'step')} left out" if omitted else ""
            yield f"  Steps in {letter}{marks}{left_out}:"
            yield from _operations(operations)
        elif operations is not None and difference.output:
            yield f"  No step in {letter} made {difference.output}: it is an input, a constant or unwritten."
    if len(difference.test) > _MAX_TEST:
        yield "  The test is too long to show; --json has it."
    elif difference.test:
        yield "  As a test:\n"
        yield difference.test.rstrip()


def _lanes(value: Any) -> str:
    if not isinstance(value, list):
        return str(value)
    more = f", and {len(value) - _MAX_LANES:,} more" if len(value) > _MAX_LANES else ""
    return f"[{', '.join(map(str, value[:_MAX_LANES]))}{more}]"


def _operations(operations: tuple[Operation, ...]) -> Iterator[str]:
    place = None
    for it in operations:
        if it.file and place != (it.file, it.line):
            place = it.file, it.line
            yield _wrapped(f"{os.path.basename(it.file)}:{it.line}: {it.source[: 2 * WIDTH]}", "    ")
        if it.name[0].isalpha() or it.name[0] in "_([" or len(it.operands) != 2:
            call = f"{it.name}({', '.join(it.operands)})"
        else:
            call = f" {it.name} ".join(it.operands)
        text = _wrapped(f"{call} -> {it.result}" if it.result else call, "        ")
        yield f"      >{text[7:]}" if it.parts else text
