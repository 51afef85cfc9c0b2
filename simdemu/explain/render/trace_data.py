"""What the script of a trace's page reads. It is compact, since a page holds thousands of steps."""

import attrs

from ..rows import Row
from ..source import source_of
from ..trace_report import MOST_LANES, ShownStep, TraceReport, Value
from .tables import assignments, events_text, flags_text

_CONTEXT = 12  # source lines kept on either side of one that ran

_LaneMap = tuple[tuple[tuple[int, int], ...], ...]  # by output lane: rows, and lanes of them


def trace_data(report: TraceReport) -> dict[str, object]:
    maps: dict[_LaneMap, int] = {}  # most steps share theirs with others
    steps = [_step(step, maps) for step in report.steps]
    return {
        "steps": steps,
        "maps": list(maps),
        "files": _sources(report),
        "inputs": [*map(_row, report.inputs)],
        "outputs": [_value(it) | {"isMemory": it.row.type == "memory"} for it in report.outputs],
        "cut": report.cut,
    }


def _step(step: ShownStep, maps: dict[_LaneMap, int]) -> dict[str, object]:
    places = {at: place for place, at in enumerate(step.operands)}
    lane_map = tuple(
        tuple((places[at], lane) for at, lane in (*feed.data, *feed.selectors)) for feed in step.feeds()
    )
    remarks = {
        "note": step.note,
        "constants": assignments(step.constants),
        "flags": flags_text(step.flags),
        "events": events_text(step.events, len(step.result or ())),
        "fault": step.fault,
    }
    return {
        "name": step.name,
        "file": step.file,
        "line": step.line,
        "function": step.function,
        "inputs": [*map(_value, step.operands.values())],
        "outputs": [_row(row) for row in (step.result, step.stored) if row],
        "map": maps.setdefault(lane_map, len(maps)),
        **{key: remark for key, remark in remarks.items() if remark},
    }


def _value(value: Value) -> dict[str, object]:
    return _row(value.row) | {"origins": [*map(attrs.astuple, value.origins)]}


def _row(whole: Row) -> dict[str, object]:
    row = attrs.evolve(whole, bits=whole.bits[:MOST_LANES]) if len(whole) > MOST_LANES else whole
    rare = {
        "names": [*map(row.lane_name, range(len(row)))] if row.places or row.member else None,
        "isMemory": bool(row.places),
        "stride": row.is_mask and row.stride,
        "omitted": len(whole) - len(row),
    }
    return {
        "name": row.name,
        "type": row.lane_type,
        "width": row.width,
        "values": row.cells(),
        "hex": row.bits.tobytes().hex(),
        **{key: value for key, value in rare.items() if value},
    }


def _sources(report: TraceReport) -> dict[str, dict[int, str]]:
    whole = {file: source_of(file) for file in dict.fromkeys(step.file for step in report.steps)}
    kept: dict[str, dict[int, str]] = {file: {} for file in whole}
    for file, line in dict.fromkeys((step.file, step.line) for step in report.steps):
        near = range(line - _CONTEXT, line + _CONTEXT + 1)
        kept[file] |= {number: whole[file][number] for number in near if number in whole[file]}
    return kept
