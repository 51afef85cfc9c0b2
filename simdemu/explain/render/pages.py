"""Self-contained HTML pages. All text goes through the templates' escaping."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

import jinja2

from ...traces.recording import Trace
from ...traces.steps import Step
from ..examples.explanation import Explanation
from ..rows import Row
from ..source import sources_of
from ..step_lanes import StepLanes, feeds_of, lane_types, lanes_of, origins_of
from . import explanation_text, plots
from .diagram import diagram
from .tables import assignments, events_text, flags_text
from .trace_text import trace_ending

_CONTEXT = 12  # source lines kept on either side of one that ran

_LaneMap = tuple[tuple[tuple[int, int], ...], ...]  # by output lane: rows, and lanes of them


class Comparison(Protocol):
    """What the plots need of diff's report, whose layer is above this one."""

    @property
    def histogram(self) -> Sequence[plots.Bin]: ...
    @property
    def samples(self) -> Sequence[tuple[float, int]]: ...


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"plots": plots, "text": explanation_text}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(f"{template}.html").render(values)


def framed(page: str) -> str:
    """For a notebook. In a frame, the page's style and script stay apart from the notebook's."""
    return render("frame", page=page)


def explanation_page(explanation: Explanation) -> str:
    return render(
        "explain",
        explanation=explanation,
        diagram=diagram(explanation),
        estimates=plots.estimate_plots(explanation),
    )


def diff_page(report: Comparison) -> str:
    return render("diff", report=report, charts=plots.difference_plots(report.histogram, report.samples))


def project_page(results: object, totals: str) -> str:
    def charts(report: Comparison) -> object:
        return plots.difference_plots(report.histogram, report.samples)

    return render("project", results=results, totals=totals, charts_of=charts)


def audit_page(report: object) -> str:
    return render("audit", report=report)


def trace_page(trace: Trace, title: str = "Trace", arguments: Sequence[str] = ()) -> str:
    maps: dict[_LaneMap, int] = {}  # most steps share theirs with others
    types = lane_types(trace)
    steps = [_step(step, lanes_of(step, types.get(step.index)), maps) for step in trace]
    data = {"steps": steps, "maps": list(maps), "files": _sources(trace)}
    return render(
        "trace",
        title=title,
        arguments=arguments,
        ending=trace_ending(len(trace), trace.cut),
        cut=trace.cut,
        data=data,
    )


def _step(step: Step, lanes: StepLanes, maps: dict[_LaneMap, int]) -> dict[str, object]:
    places = {at: place for place, at in enumerate(lanes.inputs)}
    lane_map = tuple(
        tuple((places[at], lane) for at, lane in (*feed.data, *feed.selectors))
        for feed in feeds_of(step, lanes)
    )
    return {
        "name": step.name,
        "file": step.file,
        "line": step.line,
        "constants": assignments(lanes.constants),
        "inputs": [
            _row(row) | {"origins": [(it.step, it.start, it.size, it.offset) for it in origins_of(step, at)]}
            for at, row in lanes.inputs.items()
        ],
        "output": lanes.output and _row(lanes.output),
        "map": maps.setdefault(lane_map, len(maps)),
        "flags": flags_text(step.flags),
        "events": events_text(step.events, len(lanes.output or ())),
        "fault": step.fault,
    }


def _row(row: Row) -> dict[str, object]:
    return {
        "name": row.name,
        "type": row.lane_type,
        "width": row.width,
        "values": row.cells(),
        "hex": row.tobytes().hex(),
    }


def _sources(trace: Trace) -> dict[str, dict[int, str]]:
    whole = sources_of(trace)
    kept: dict[str, dict[int, str]] = {file: {} for file in whole}
    for file, line in dict.fromkeys((step.file, step.line) for step in trace):
        near = range(line - _CONTEXT, line + _CONTEXT + 1)
        kept[file] |= {number: whole[file][number] for number in near if number in whole[file]}
    return kept
