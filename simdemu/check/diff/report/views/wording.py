"""The phrases that the text and the page share."""

import os
from collections.abc import Iterator, Mapping
from itertools import groupby

from .....lanes import note_on
from ...calls.mismatches import FAULT, GROSS, INTEGER, ROUNDING
from ...inputs.draw import ADDRESS, RETURN, Example
from ...inputs.generation import PAGE
from ..data import FAULTED, PROVED, Difference, ReportData, ShownStep

MIN_RUN = 5  # equal lanes in a row, which are then written once
MOST_LANES = 10_000  # of one input, even where nothing else is cut short
GLUE = "\N{NO-BREAK SPACE}"  # a space at which no line of text breaks

Call = tuple[str, list[str]]  # a heading, and each input


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}".replace(" ", GLUE)


def heading(report: ReportData) -> Iterator[str]:
    """What follows the names of the sides."""
    if any(report.extensions):
        used = (
            f"{letter}: {', '.join(it) or 'none'}"
            for letter, it in zip("AB", report.extensions, strict=False)
        )
        yield f"Extensions of {'; of '.join(used)}"
    if report.given:
        yield f"Given: {' '.join(report.given)}"
    if report.assumed:
        yield f"Assumed: {' '.join(report.assumed)}"


def verdict(report: ReportData) -> str:
    kinds = ", ".join(it.kind for it in report.differences if it.kind != FAULT)
    kinds = kinds and f" ({'also ' * (report.verdict == FAULTED)}{kinds})"
    setting = f" with {report.setting}" if report.setting else ""
    return f"Verdict: {report.verdict}{kinds}{setting}; {_extent(report)}"


def _extent(report: ReportData) -> str:
    if report.verdict == PROVED:
        return "for every input within those bounds, the two agree and neither faults"
    if report.swept:
        positions = report.swept.positions
        where = f", each in {counted(positions, 'lane position')}" if positions else ""
        if report.swept.held_operands:
            where += f", with {' and '.join(report.swept.held_operands)} at one value"
        if "--modes" in report.given:
            where += ", under other modes only a sample"
        return f"all {counted(report.cases, 'input')} tried{where}"
    return f"{counted(report.cases, 'case')} tried"


def variants(report: ReportData) -> str:
    if len({it.verdict for it in report.variants}) == 1:
        done = "proved" if report.verdict == PROVED else "tried"
        return f"Settings {done}: {'; '.join(it.setting for it in report.variants)}"
    each = (f"{it.verdict} with {it.setting}" for it in report.variants)
    return f"The result depends on the machine: {'; '.join(each)}"


def effort(report: ReportData) -> Iterator[str]:
    how = "in a sweep" if report.is_exhaustive else f"with seed {report.seed}"
    discarded = f" ({report.discarded:,} left out)" * bool(report.discarded)
    lanes, cases = counted(report.compared, "output lane"), counted(report.cases, "case")
    yield f"Compared: {lanes} of {cases}{discarded}, {how}"
    for it in report.variants:
        yield f"With {it.setting}: {it.verdict}, in {counted(it.cases, 'case')}"
    if report.proof:
        yield f"Proof: {counted(report.proof.shapes, 'shape')} of call proved, in {report.proof.seconds:g} s"


def distance(steps: int, kind: str) -> str:
    return f"{steps:,}" if kind == INTEGER else counted(steps, "ULP")


def summary(difference: Difference, report: ReportData, *, full: bool = False) -> str:
    kind, worst, median = difference.kind, difference.worst_ulps, difference.median_ulps
    text = f"{kind} in {counted(difference.count, 'input' if report.is_exhaustive else 'case')}"
    if full and difference.lanes:
        text += f" ({counted(difference.lanes, 'lane')})"
    if worst:
        text += f", at worst {distance(worst, kind)} apart"
        if median and (full or median < worst // 16):
            text += f" (most within{GLUE}{median:,})"
    return text


def calls(difference: Difference, most_lanes: int = MOST_LANES) -> list[Call]:
    """Those of its example, in order."""

    def inputs(call: Example, starts: Mapping[str, object]) -> list[str]:
        return [
            f"{name} = {lanes_text(value, most_lanes)}" + _address(starts.get(name))
            for name, value in call.items()
            if not name.startswith(ADDRESS)
        ]

    found = [
        (f"Call {number}", inputs(call, {name: call.get(ADDRESS + name) for name in call}))
        for number, call in enumerate(difference.earlier_calls, 1)
    ]
    last = f"Call {len(found) + 1}" if found else "Input", inputs(difference.inputs, difference.misaligned)
    return [*found, last] if found or difference.inputs else []


def _address(start: object) -> str:
    return f" (address % {64 if start < 64 else PAGE} = {start})" if start and isinstance(start, int) else ""


def outcome(difference: Difference) -> str:
    """What each side gave in its example; empty if that is a fault."""
    if not difference.values:
        return ""
    a, b = (
        f"{letter} gives {value}{f' ({bits})' * (bits not in str(value))}".replace(" ", GLUE)
        for letter, value, bits in zip("AB", difference.values, difference.bits, strict=True)
    )
    apart = f", {distance(difference.ulps, difference.kind)}{GLUE}apart" if difference.ulps else ""
    is_gross = difference.kind == ROUNDING and (difference.ulps or 0) >= GROSS
    return f"{difference.output}: {a}, {b}{apart}" + ": too far for rounding, unless terms cancel" * is_gross


def absence(difference: Difference) -> str:
    """Of a side that was traced, and in which no step feeds the output."""
    output = difference.output or ""
    if difference.earlier_calls:
        return f"does not compute {output} in this call"
    return "returns a constant or an argument" if output.startswith(RETURN) else f"never writes {output}"


def lanes_text(value: object, most: int) -> str:
    """As in `[1, 0 x 15]`."""
    if not isinstance(value, list):
        return str(value)
    items: list[str] = []
    for text, run in groupby(map(str, value)):
        count = len([*run])
        items += [f"{text} x {count}"] if count >= MIN_RUN else [text] * count
    return f"[{', '.join(items[:most])}{', ...' * (len(items) > most)}]"


def by_line(steps: tuple[ShownStep, ...]) -> Iterator[tuple[str, list[ShownStep]]]:
    """Runs of steps, each with its place, as in `k.c:7: `. An intrinsic that is compared itself has none."""
    for (file, line), run in groupby(steps, lambda it: (it.file, it.line)):
        # An inlined wrapper's step already has the user's line, and the report is short of room.
        note = note_on(line) if "called from" in note_on(line) else ""
        yield f"{os.path.basename(file)}:{line}{note}: " if file else "", [*run]


def step(operation: ShownStep) -> str:
    name, operands = operation.name, operation.operands
    if name == "load" and len(operands) == 1:
        call = operands[0]
    elif name in ("&&", "||"):  # with only the operands that were tested
        call = f" {name} ".join(operands if len(operands) > 1 else [*operands, "..."])
    elif name[0].isalpha() or name[0] in "_([" or len(operands) != 2:
        call = f"{name}({', '.join(operands)})"
    else:
        call = f" {name} ".join(operands)
    events = f" ({', '.join(operation.events)})" if operation.events else ""
    return f"{call} ->{GLUE}{operation.result}{events}" if operation.result else call
