"""Plain text in 80 columns. It has no colour, so a pipe gets what a terminal does."""

import os
import textwrap
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Any

from ..traces.steps import Step
from .counterparts import Counterpart
from .explanation import Explanation
from .rows import Row
from .source import sources_of
from .step_lanes import lane_types, lanes_of, steps_behind
from .surprises import Surprises

WIDTH = 80
_MOST_SOURCE_LINES = 8
_MOST_HEADING_LINES = 3
_MOST_LABEL = 24

Line = tuple[str, Sequence[str]]  # a label, and a cell for each lane


def wrapped(text: str, first: str = "", later: str | None = None, most: int | None = None) -> list[str]:
    indent = " " * len(first) if later is None else later
    return textwrap.wrap(
        text, WIDTH, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False, max_lines=most
    )


def lane_table(lines: Sequence[Line], group: int, label_width: int, *, header: bool = True) -> list[str]:
    """Lines of equally many lanes, folded to fit. A bar follows each `group` lanes."""
    count = len(lines[0][1])
    if header and count > 1:
        lines = [("lane", [*map(str, range(count))]), *lines]
    widths = [max(map(len, column)) for column in zip(*(cells for _, cells in lines), strict=True)]
    tight = 2 + label_width + sum(widths) + count + 2 * ((count - 1) // (group or count))
    even = tight + max(widths) * count - sum(widths)
    if not tight <= WIDTH < even:  # columns are equally wide, unless that alone would fold the table
        widths = [max(widths)] * count

    def drawn(label: str, cells: Sequence[str], lanes: range) -> str:
        bars = (" |" * bool(group and lane != lanes.start and lane % group == 0) for lane in lanes)
        return f"  {label:{label_width}}" + "".join(
            f"{bar} {cells[lane]:>{widths[lane]}}" for bar, lane in zip(bars, lanes, strict=True)
        )

    across = count
    while across > 1 and len(drawn("", lines[0][1], range(across))) > WIDTH:
        across = 1 << (across - 1).bit_length() - 1
    table: list[str] = []
    for start in range(0, count, across):
        lanes = range(start, min(start + across, count))
        table += [""] * bool(start and len(lines) > 1)
        table += [
            drawn(label, cells, lanes).rstrip() for label, cells in lines if any(cells[start : lanes.stop])
        ]
    return table


def row_tables(rows: Sequence[Row], under_last: Sequence[Line] = ()) -> list[str]:
    """Neighbours with equally many lanes share a table."""
    label_width = max(4, *(len(row.name) for row in rows))
    tables: list[str] = []
    for count, run in groupby(rows, len):
        alike = list(run)
        lines: list[Line] = [(row.name, row.cells()) for row in alike]
        if alike[-1] is rows[-1]:
            lines += under_last
        tables += [""] * bool(tables) + lane_table(
            lines, max(row.group for row in alike) % count, label_width
        )
    return tables


def _aligned(lines: Sequence[Sequence[str]], indent: str) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    padded = [
        "  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)) for line in lines
    ]
    return [indent + line.rstrip() for line in padded]


def columns(lines: Sequence[Sequence[str]], indent: str = "  ") -> list[str]:
    if max(map(len, aligned := _aligned(lines, indent))) <= WIDTH:
        return aligned
    return [part for line in lines for part in wrapped("  ".join(line), indent, indent + "    ")]


def flags_text(flags: Iterable[str]) -> str:
    return ", ".join(flag.replace("_", " ") for flag in flags)


def explanation_text(explanation: Explanation) -> str:
    signature, definition = explanation.intrinsic.signature, explanation.intrinsic.definition
    lines = [*wrapped(str(signature), "", "    "), "", *wrapped(definition.summary, "  ")]
    lines += wrapped(facts(explanation), "  ")
    if output := explanation.outcome.row:
        lines += ["", *wrapped(example_heading(explanation)), *_example_lines(explanation, output)]
    if explanation.outcome.flags:
        lines.append(f"  Flags: {flags_text(explanation.outcome.flags)}")
    if notes := explanation.notes():
        lines += ["", *wrapped(" ".join(notes), "  ")]
    if explanation.surprises:
        lines += ["", *_surprise_lines(explanation.surprises)]
    if explanation.counterpart:
        lines += ["", *_counterpart_lines(explanation.counterpart)]
    return "\n".join(lines)


def facts(explanation: Explanation) -> str:
    signature, definition = explanation.intrinsic.signature, explanation.intrinsic.definition
    only_64 = " Not on 32-bit Arm." * bool(definition.absent_from)
    ranges = "".join(
        f" {each.name} takes {_choices(each.immediates)}." for each in signature.parameters if each.immediates
    )
    return (
        f"Instruction: {definition.instruction or 'none'}. Extension: {signature.extension}.{only_64}{ranges}"
    )


def _choices(allowed: Collection[int]) -> str:
    is_span = isinstance(allowed, range) and len(allowed) > 2
    return f"{min(allowed)} to {max(allowed)}" if is_span else ", ".join(map(str, allowed))


def example_heading(explanation: Explanation) -> str:
    settings = [
        f"{name} = {value}" + f" ({value:#010b})" * (value > 9)
        for name, value in explanation.call.immediates.items()
    ]
    return f"Example, with {', '.join(settings)}" if settings else "Example"


def surprises_heading(surprises: Surprises) -> str:
    others = " (the other lanes hold 1)" * surprises.others_hold_one
    return f"Special inputs, and lane {surprises.lane} of the result{others}"


def _example_lines(explanation: Explanation, output: Row) -> list[str]:
    sources = explanation.sources()
    rows = [*explanation.call.inputs.values(), output]
    if not any(sources):
        return row_tables(rows)
    if len(output) == 1 or max(map(len, sources)) > _MOST_SOURCE_LINES:
        lines = row_tables(rows)
        for lane, names in enumerate(sources):
            lines += wrapped(" ".join(names) or "-", f"  {output.lane_name(lane)} is from ", "    ")
        return lines
    layers = zip_longest(*(names or ["-"] for names in sources), fillvalue="")
    return row_tables(rows, [("" if depth else "from", cells) for depth, cells in enumerate(layers)])


def assignments(inputs: dict[str, str]) -> str:
    return " ".join(f"{name}={value}" for name, value in inputs.items())


def _surprise_lines(surprises: Surprises) -> list[str]:
    table = [
        ("" if at else topic, assignments(case.inputs), f"-> {case.result}", flags_text(case.flags))
        for topic, cases in groupby(surprises.cases, lambda case: case.topic)
        for at, case in enumerate(cases)
    ]
    lines = _aligned(table, "  ")
    if max(map(len, lines)) > WIDTH:  # each result goes under its inputs
        lines, indent = [], max(len(topic) for topic, *_ in table) + 4
        for topic, inputs, result, flags in table:
            first, rest = f"  {topic}".ljust(indent), f"{result}  {flags}".rstrip()
            line = f"{first}{inputs}  {rest}"
            lines += (
                [line] if len(line) <= WIDTH else wrapped(inputs, first) + wrapped(rest, " " * (indent + 2))
            )
    return [surprises_heading(surprises), *lines]


def counterpart_finding(counterpart: Counterpart) -> str:
    if difference := counterpart.difference:
        return (
            f"They differ ({difference.kind}) in lane {difference.lane} for {assignments(difference.inputs)}"
        )
    calls = f"{counterpart.x86} and {counterpart.neon}"
    return f"A search of {counterpart.cases} inputs found none on which {calls} differ."


def _counterpart_lines(counterpart: Counterpart) -> list[str]:
    lines = [f"Nearest counterpart: {counterpart.name}", *wrapped(counterpart_finding(counterpart), "  ")]
    if difference := counterpart.difference:
        results = (counterpart.x86, f"-> {difference.x86}"), (counterpart.neon, f"-> {difference.neon}")
        lines += columns(results, "    ")
    return lines + wrapped(" ".join(counterpart.limits), "  ")


def steps_text(steps: Sequence[Step]) -> Iterator[str]:
    """Each step's rows, under its source line."""
    types, sources = lane_types(steps), sources_of(steps)
    for (file, line), run in groupby(steps, lambda step: (step.file, step.line)):
        heading = f"{os.path.basename(file)}:{line}: {sources[file].get(line, '').strip()}"
        heading = "".join(char if char.isprintable() else " " for char in heading).rstrip()
        yield from wrapped(heading, "", "      ", _MOST_HEADING_LINES)
        for step in run:
            yield from _step_lines(step, types.get(step.index))


def _step_lines(step: Step, lane: Any) -> Iterator[str]:
    lanes = lanes_of(step, lane)
    settings = f" {assignments(lanes.constants)}" if lanes.constants else ""
    raised = f"  raises {flags_text(step.flags)}" if step.flags else ""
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
