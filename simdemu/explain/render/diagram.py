"""The geometry of an intrinsic's diagram. A template turns it into SVG."""

import attrs

from ..examples.explanation import Explanation
from ..rows import Row

_DIAGRAM_WIDTH, _CELL_HEIGHT, _LABEL, _CHARACTER, _GAP, _WIRES = 800, 28, 64, 7.4, 10, 70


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
