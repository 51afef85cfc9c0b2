"""A report as a page, which leaves nothing out."""

from collections.abc import Iterator

import attrs

from .....explain.render import plots
from .....explain.render.pages import render
from .....explain.source import source_of
from ...search.coverage import Coverage
from ..data import ReportData
from . import basis, figures, wording

_CONTEXT = 2  # lines on either side of one that counts
_MOST_REACHED = 400  # lines of a side; if it has more, only what is near a miss is listed


@attrs.frozen
class SourceLine:
    number: int
    text: str
    state: str  # "reached", "partly", "unreached", or empty if it has no code
    remark: str
    follows_gap: bool


def diff_page(report: ReportData) -> str:
    return comparisons_page("diff/page", report=report)


def comparisons_page(template: str, **values: object) -> str:
    """Of a template that includes `diff/comparison.html`."""
    helpers = {
        "wording": wording,
        "basis": basis,
        "figures": figures,
        "plot_of": _plot,
        "listings": _listings,
    }
    return render(template, **helpers, **values).replace(wording.GLUE, " ")


def _plot(errors: figures.Errors) -> plots.Plot:
    sizes = [abs(it) for it in errors.values if it] or [1]
    label, values, low = errors.axis, errors.values, min(errors.values)
    if 0 < max(values) - low < abs(low) / 1000:  # ticks would all round to one number
        label, values = f"{label} {'+' if low < 0 else '-'} {abs(low)}", tuple(it - low for it in values)
    return plots.plot(
        errors.caption,
        label,
        "distance" if errors.is_integer else "ULPs",
        ("", values, errors.distances, "dots"),
        x_log=max(sizes) / 1e5 > min(sizes),
        y_log=max(errors.distances) > 100,
    )


def _listings(coverage: Coverage) -> Iterator[tuple[str, list[SourceLine]]]:
    """By file, as it is now; but a line that was missed has the text that the report holds."""
    reached = coverage.reached
    missed: dict[str, dict[int, list[basis.Miss]]] = {}
    for it in basis.misses(coverage):
        missed.setdefault(it.file, {}).setdefault(it.line, []).append(it)
    is_short = coverage.lines_reached <= _MOST_REACHED
    for file in dict.fromkeys([*missed, *(reached if is_short else ())]):
        source, hits, misses = source_of(file), {*reached.get(file, ())}, missed.get(file, {})
        counting = misses.keys() | (hits if is_short else set())
        near = {line + step for line in counting for step in range(-_CONTEXT, _CONTEXT + 1)}
        numbers, lines = sorted(counting | near & source.keys()), []
        for before, number in zip([numbers[0], *numbers], numbers, strict=False):
            text, own = source.get(number, ""), misses.get(number, [])
            if own and not " ".join(text.split()).startswith(own[0].source):
                text = own[0].source
            state = ("partly" if number in hits else "unreached") if own else "reached" * (number in hits)
            lines.append(
                SourceLine(number, text, state, "; ".join(map(basis.miss_text, own)), number > before + 1)
            )
        yield file, lines
