"""What `simdemu explain` and `simdemu list` print."""

from collections.abc import Collection
from itertools import groupby, zip_longest

from ...model.arch import HOME_OF_FAMILY
from ...model.choices import VL, option_of
from ...model.intrinsics import Intrinsic
from ...text import WIDTH, table, wrapped
from ..examples.counterparts import Counterpart
from ..examples.explanation import Explanation
from ..examples.lane_map import source_names
from ..examples.surprises import Surprises
from ..rows import Row
from .tables import Line, assignments, columns, flags_text, row_tables

_MOST_SOURCE_LINES = 8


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


def entry_text(intrinsic: Intrinsic) -> str:
    """In a list."""
    signature, definition = intrinsic.signature, intrinsic.definition
    heading = f"{signature.name}  ({', '.join(filter(None, (signature.extension, definition.instruction)))})"
    return "\n".join([*wrapped(heading, "", "    "), *wrapped(definition.summary, "    ")])


def facts(explanation: Explanation) -> str:
    signature, definition = explanation.intrinsic.signature, explanation.intrinsic.definition
    absences = "".join(f" Not on {arch.title}." for arch in definition.absent_from)
    ranges = "".join(
        f" {each.name} takes {_choices(each.immediates)}." for each in signature.parameters if each.immediates
    )
    instruction = definition.instruction or "none"
    return f"Instruction: {instruction}. Extension: {signature.extension}.{absences}{ranges}"


def _choices(allowed: Collection[int]) -> str:
    is_span = isinstance(allowed, range) and len(allowed) > 2
    return f"{min(allowed)} to {max(allowed)}" if is_span else ", ".join(map(str, allowed))


def example_heading(explanation: Explanation) -> str:
    call = explanation.call
    settings = [
        f"{name} = {value}" + f" ({value:#010b})" * (value > 9) for name, value in call.immediates.items()
    ]
    settings += [f"{row.name} = {row.texts()[0]}" for row in call.lengths.values()]
    settings += [
        f"{value}-bit vectors" if name == VL else f"{option_of(name)} {value}"
        for name, value in explanation.machine.items()
    ]
    place = f" on {call.arch.title}" * (call.arch is not HOME_OF_FAMILY[call.intrinsic.table.family])
    return f"Example{place}" + f", with {', '.join(settings)}" * bool(settings)


def origin_of(explanation: Explanation, lane: int) -> str:
    """As in `from a0 b0, by k0`."""
    output, feed, rows = explanation.outcome.row, explanation.feeds[lane], explanation.call.inputs
    data, selectors = (" ".join(source_names(it, rows)) for it in (feed.data, feed.selectors))
    source = "undefined" if output and lane in output.undefined else f"from {data or 'no lane'}"
    return source + f", by {selectors}" * bool(selectors)


def surprises_heading(surprises: Surprises) -> str:
    others = " (the other lanes hold 1)" * surprises.others_hold_one
    return f"Special inputs, and lane {surprises.lane} of the result{others}"


def _example_lines(explanation: Explanation, output: Row) -> list[str]:
    sources = explanation.sources()
    selectors = [] if explanation.has_aligned_selectors else explanation.selectors()
    inputs = [(part, ()) for row in explanation.operands.values() for part in row.registers()]
    parts = output.registers()
    if not any(sources + selectors):
        return row_tables([*inputs, *((part, ()) for part in parts)])
    if len(output) == 1 or max(map(len, sources + selectors)) > _MOST_SOURCE_LINES:
        lines = row_tables([*inputs, *((part, ()) for part in parts)])
        for lane in range(len(output)):
            lines += wrapped(origin_of(explanation, lane), f"  {output.lane_name(lane)} is ", "    ")
        return lines
    under = [*_layers("from", sources), *_layers("by", selectors if any(selectors) else [])]
    count = len(parts[0])
    outputs = [
        (part, [(label, cells[at * count : (at + 1) * count]) for label, cells in under])
        for at, part in enumerate(parts)
    ]
    return row_tables([*inputs, *outputs])


def _layers(label: str, names: list[list[str]]) -> list[Line]:
    """As many lines as any lane has names."""
    layers = zip_longest(*(each or ["-"] for each in names), fillvalue="")
    return [("" if depth else label, cells) for depth, cells in enumerate(layers)]


def _surprise_lines(surprises: Surprises) -> list[str]:
    rows = [
        ("" if at else topic, assignments(case.inputs), f"-> {case.result}", flags_text(case.flags))
        for topic, cases in groupby(surprises.cases, lambda case: case.topic)
        for at, case in enumerate(cases)
    ]
    lines = table(rows, indent="  ")
    if max(map(len, lines)) > WIDTH:  # each result goes under its inputs
        lines, indent = [], max(len(topic) for topic, *_ in rows) + 4
        for topic, inputs, result, flags in rows:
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
    calls = " and ".join(counterpart.calls)
    if counterpart.is_proved:
        return f"{calls} are proved equal."
    return f"A search of {counterpart.cases} inputs found none on which {calls} differ."


def _counterpart_lines(counterpart: Counterpart) -> list[str]:
    lines = [f"Nearest counterpart: {counterpart.name}", *wrapped(counterpart_finding(counterpart), "  ")]
    if difference := counterpart.difference:
        results = zip(counterpart.calls, difference.results, strict=True)
        lines += columns([(call, f"-> {result}") for call, result in results], "    ")
    return lines + wrapped(" ".join(counterpart.limits), "  ")
