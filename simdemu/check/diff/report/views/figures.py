"""How far apart the sides are: the histogram, and the error against each input."""

import math
from collections import Counter

import attrs
import numpy as np

from ...calls.mismatches import FAULT, INTEGER, ROUNDING, ZERO_SIGN
from ..data import ReportData
from .wording import counted, distance

HISTOGRAM = "Output lanes by distance"
_MOST_PLOTS = 6
_GROUPS = 8  # of samples with like inputs


@attrs.frozen
class Bar:
    label: str
    count: int

    @property
    def length(self) -> float:
        """On a log scale, where a single lane still shows."""
        return math.log10(self.count) + 0.3 if self.count else 0


@attrs.frozen
class Errors:
    """A sample of the lanes that differ."""

    output: str
    input: str
    is_integer: bool
    values: tuple[float, ...]  # of the input
    distances: tuple[int, ...]

    @property
    def axis(self) -> str:
        return f"the old {self.input}" if self.input == self.output else self.input

    @property
    def caption(self) -> str:
        worst, where = max(zip(self.distances, self.values, strict=True))
        apart = distance(worst, INTEGER if self.is_integer else ROUNDING)
        return (
            f"Error in {self.output} against {self.axis}, in {counted(len(self.values), 'sample')} "
            f"from {min(self.values)} to {max(self.values)}: "
            f"the worst is {apart} apart, at {where}"
        )

    @property
    def dependence(self) -> float:
        """The share of the variance of the distance's logarithm that the input's rank explains."""
        values, sizes = np.array(self.values), np.log1p(np.array(self.distances, float))
        groups = np.searchsorted(np.sort(values), values) * _GROUPS // len(values)
        means = np.bincount(groups, sizes) / np.maximum(np.bincount(groups), 1)
        return float(means[groups].var() / (sizes.var() or 1))


def histogram(report: ReportData) -> list[Bar]:
    """Every lane that was compared is in one bar. There are none if all are equal."""
    spans, others = Counter[tuple[bool, int, int]](), Counter[str]()
    equal = report.histogram[0].count if report.histogram else 0
    for difference in report.differences + report.tolerated:
        if difference.kind == ZERO_SIGN or not (difference.histogram or difference.kind == FAULT):
            others[difference.kind] += difference.lanes
        for it in difference.histogram:
            if it.low:
                spans[difference.kind == INTEGER, it.low, it.high] += it.count
            else:  # their bits differ, though they are no distance apart
                equal -= it.count
    bars = [
        Bar(f"{_span(low, high)} {'apart' if is_integer else 'ULP' + 's' * (high > 1)}", count)
        for (is_integer, low, high), count in sorted(spans.items())
    ]
    bars = [it for it in (*bars, *(Bar(*each) for each in others.items())) if it.count]
    return [Bar("equal", max(equal, 0)), *bars] if bars else []


def _span(low: int, high: int) -> str:
    if high < 1000:
        return str(low) if low == high else f"{low} to {high}"
    return f"2^{low.bit_length() - 1} to 2^{high.bit_length()}"


def errors_by_input(report: ReportData) -> list[Errors]:
    """Each output's best plot comes before any other: that of the input on which its error depends most."""
    points: dict[tuple[str, bool], dict[str, list[tuple[float, int]]]] = {}
    for sample in report.samples:
        own = points.setdefault((sample.output, sample.is_integer), {})
        for name, value in sample.inputs.items():
            own.setdefault(name, []).append((value, sample.distance))
    ranked: list[tuple[int, Errors]] = []
    for (output, is_integer), own in points.items():
        found = [Errors(output, name, is_integer, *zip(*pairs, strict=True)) for name, pairs in own.items()]
        varied = [it for it in found if len(set(it.values)) > 1] or found  # a single value shows nothing
        ranked += enumerate(sorted(varied, key=lambda it: -it.dependence))
    return [errors for _, errors in sorted(ranked, key=lambda it: it[0])[:_MOST_PLOTS]]
