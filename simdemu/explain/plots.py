"""The geometry of plots and diagrams. The templates turn it into SVG."""

import math
import re
from collections.abc import Sequence
from typing import Any

import attrs
import numpy as np

from ..lanes import Lanes
from ..model.target import target
from .explanation import Explanation
from .reading import stem_of
from .rows import Row

WIDTH, HEIGHT, LEFT, BOTTOM, MARGIN = 520, 280, 72, 44, 14
_SAMPLES = 2048
_STEPS_SHOWN = 12
_DIAGRAM_WIDTH, _CELL_HEIGHT, _LABEL, _CHARACTER, _GAP, _WIRES = 800, 28, 64, 7.4, 10, 70


@attrs.frozen
class Series:
    name: str
    points: list[tuple[float, float]]  # in pixels
    style: str  # "line", "dashed", "dots" or "bars"


@attrs.frozen
class Plot:
    title: str
    x_label: str
    y_label: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    series: list[Series]


def plot(
    title: str,
    x_label: str,
    y_label: str,
    *series: tuple[str, Any, Any, str],
    x_names: Sequence[str] = (),
    x_log: bool = False,
    y_log: bool = False,
) -> Plot:
    """Each series is a name, finite x and y values, and a style. `x_names` label the places 0, 1, 2..."""
    xs, ys = (np.concatenate([np.asarray(each[axis], float) for each in series]) for axis in (1, 2))
    if x_names:
        xs = np.array([-0.6, len(x_names) - 0.4])
    if ys.min() >= 0 and series[0][3] in ("bars", "dots"):
        ys = np.append(ys, 0)
    across, x_ticks = _axis(xs, LEFT, WIDTH - MARGIN, x_log)
    up, y_ticks = _axis(ys, HEIGHT - BOTTOM, MARGIN, y_log)
    if x_names:
        x_ticks = list(zip(across(range(len(x_names))), x_names, strict=True))
    drawn = [Series(name, list(zip(across(x), up(y), strict=True)), style) for name, x, y, style in series]
    return Plot(
        title, x_label + " (log scale)" * x_log, y_label + " (log scale)" * y_log, x_ticks, y_ticks, drawn
    )


def _axis(values: Lanes, start: int, end: int, is_log: bool) -> tuple[Any, list[tuple[float, str]]]:
    """The map from values to pixels, and round ticks. A log scale is linear from -1 to 1."""

    def scaled(each: Any) -> Any:
        plain = np.asarray(each, float)
        size = np.abs(plain)
        return (
            np.sign(plain) * np.where(size < 1, size, 1 + np.log10(np.maximum(size, 1))) if is_log else plain
        )

    low, high = float(scaled(values).min()), float(scaled(values).max())
    if high / 2 - low / 2 < 1e-300:  # halved, so that the widest range of doubles stays finite
        low, high = low - max(1, abs(low) / 4), high + (abs(high) < 1e300) * max(1, abs(high) / 4)
    half = high / 2 - low / 2

    def pixels(each: Any) -> Any:
        return np.round(start + (scaled(each) / 2 - low / 2) / half * (end - start), 1).tolist()

    least = max(half / 3, float(is_log))
    decade = 10.0 ** math.floor(math.log10(least))
    step = next(decade * factor for factor in (1, 2, 5, 10) if decade * factor >= least)
    ticks = [count * step for count in range(math.ceil(low / step), math.floor(high / step) + 1)]
    if is_log:
        ticks = [tick and math.copysign(10 ** (abs(tick) - 1), tick) for tick in ticks if abs(tick) < 309]
    return pixels, list(zip(pixels(ticks), (f"{tick:.6g}" for tick in ticks), strict=True))


def estimate_plots(explanation: Explanation) -> list[Plot]:
    """For a reciprocal or reciprocal square root estimate: its staircase, and its error over one period."""
    call, output = explanation.call, explanation.outcome.row
    kind = re.match(r"v?(rcp|recpe|rsqrte?)(?!s)", stem_of(call.intrinsic.__name__))
    if kind is None or output is None or not output.is_float:
        return []
    is_root, host = "rsqrt" in kind[1], output.element.format.host

    def sampled(end: float) -> tuple[Lanes, Lanes, Lanes]:
        # Multiples of the golden ratio do not fall on the same place in every step.
        x = np.unique((1 + (end - 1) * (np.arange(_SAMPLES) * (math.sqrt(5) - 1) / 2 % 1)).astype(host))
        wide = x.astype(float)
        return wide, 1 / (np.sqrt(wide) if is_root else wide), _estimates(explanation, x)

    table_bits = 15 if "14" in call.intrinsic.__name__ else 11 if call.arch == "x86_64" else 8
    x, exact, y = sampled(1 + _STEPS_SHOWN / 2**table_bits)
    curve = "1/sqrt(x)" if is_root else "1/x", x, exact, "dashed"
    staircase = plot("The first steps above 1", "x", "result", curve, ("estimate", x, y, "line"))
    x, exact, y = sampled(4 if is_root else 2)
    worst = np.abs(y / exact - 1).max()
    title = f"Error: the worst of {len(x):,} samples is 2^{math.log2(worst):.2f}"
    return [staircase, plot(title, "x", "relative error", ("", x, y / exact - 1, "dots"))]


def _estimates(explanation: Explanation, x: Lanes) -> Lanes:
    """The result for each of `x`, from lane 0 and whichever other lanes are computed as it is."""
    call, feeds = explanation.call, explanation.feeds
    at = feeds[0].data[0][0]
    lanes = [lane for lane, feed in enumerate(feeds) if feed.data == ((at, lane),) and not feed.is_copy]
    row, results = call.inputs[at], []
    with target(call.arch, vendor=call.vendor):
        arguments = call.arguments()
        for batch in np.resize(x, (-(-len(x) // len(lanes)), len(lanes))):
            arguments[at] = call.argument(at, row.with_lanes(lanes, batch.view(row.bits.dtype)))
            results.append(np.frombuffer(call.intrinsic(*arguments).tobytes(), x.dtype)[lanes])
    return np.concatenate(results)[: len(x)].astype(float)


@attrs.frozen
class Cell:
    key: str
    x: float
    width: float
    text: str
    title: str
    sources: str = ""  # the keys of the cells that feed it


@attrs.frozen
class Strip:
    name: str
    y: float
    cells: list[Cell]


@attrs.frozen
class Diagram:
    width: float
    height: float
    strips: list[Strip]
    wires: list[tuple[str, str, bool]]  # the output's key, an SVG path, and whether it is from a selector


def diagram(explanation: Explanation) -> Diagram | None:
    """Of two or more operands, the last goes below the result, so that fewer wires cross."""
    output, rows = explanation.outcome.row, explanation.call.inputs
    if output is None:
        return None
    if len(rows) > 4 and all(len(row) == 1 for row in rows.values()):  # the arguments of a `set`
        layout = [list(rows), [-1]]
    else:
        order = list(rows)
        layout = [[at] for at in (*order[: max(len(order) - 1, 1)], -1, *order[max(len(order) - 1, 1) :])]
    everything: dict[int, Row] = {**rows, -1: output}
    needed = max(
        sum(len(everything[at]) for at in line)
        * (8 + _CHARACTER * max(len(text) for at in line for text in everything[at].cells()))
        for line in layout
    )
    width = max(needed + 4 * _GAP, min(_DIAGRAM_WIDTH, 100 * max(map(len, everything.values()))))
    strips, centres, y = [], {}, 18.0
    for place, line in enumerate(layout):
        lanes = [(at, lane) for at in line for lane in range(len(everything[at]))]
        alike = [row for row in everything.values() if len(row) == len(lanes)]
        group = max((row.group for row in alike), default=0) or len(lanes)
        each = (width - _GAP * (-(-len(lanes) // group) - 1)) / len(lanes)
        cells = []
        for position, (at, lane) in enumerate(lanes):
            row, x = everything[at], _LABEL + position * each + position // group * _GAP
            feed = explanation.feeds[lane] if at == -1 else None
            sources = " ".join(f"{a}:{b}" for a, b in (*feed.data, *feed.selectors)) if feed else ""
            title = f"{row.lane_name(lane)} = {row.hexes()[lane]}"
            cells.append(Cell(f"{at}:{lane}", round(x, 1), round(each, 1), row.cells()[lane], title, sources))
            centres[at, lane] = round(x + each / 2, 1), y
        strips.append(Strip(everything[line[0]].name if len(line) == 1 else "", y, cells))
        y += _CELL_HEIGHT + (_WIRES if [-1] in layout[place : place + 2] else 26)
    wires = [
        (f"-1:{lane}", _wire(centres[source], centres[-1, lane]), source in feed.selectors)
        for lane, feed in enumerate(explanation.feeds)
        for source in (*feed.data, *feed.selectors)
    ]
    return Diagram(_LABEL + width + 2, strips[-1].y + _CELL_HEIGHT + 18, strips, wires)


def _wire(source: tuple[float, float], end: tuple[float, float]) -> str:
    (x1, y1), (x2, y2) = sorted((source, end), key=lambda point: point[1])
    y1 += _CELL_HEIGHT
    return f"M{x1} {y1}C{x1} {(y1 + y2) / 2} {x2} {(y1 + y2) / 2} {x2} {y2}"


def difference_plots(bins: Sequence[Any], samples: Sequence[tuple[float, int]]) -> list[Plot]:
    """A diff's histogram, whose bins double, and its errors against the input. Counts are on a log scale."""
    plots = []
    if any(each.count for each in bins):
        labelled = range(0, len(bins), -(-len(bins) // 9))
        names = [_bin_name(each) if at in labelled else "" for at, each in enumerate(bins)]
        counts = "", range(len(bins)), [each.count for each in bins], "bars"
        plots.append(plot("Output lanes by distance", "ULPs", "lanes", counts, x_names=names, y_log=True))
    if finite := [sample for sample in samples if math.isfinite(sample[0])]:
        x, y = zip(*finite, strict=True)
        is_wide = max(map(abs, x)) > 100 * max(float(np.median(np.abs(x))), 1)
        title = f"Error against input, for {len(finite):,} of the lanes that differ"
        plots.append(plot(title, "input", "ULPs", ("", x, y, "dots"), x_log=is_wide, y_log=max(y) > 100))
    return plots


def _bin_name(span: Any) -> str:
    if span.high < 100:
        return str(span.low) if span.low == span.high else f"{span.low}-{span.high}"
    return f"2^{span.low.bit_length() - 1}+"
