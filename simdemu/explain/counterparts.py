"""The nearest intrinsic on the other architecture, and an input on which the two differ."""

import itertools
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from ..lanes import Lanes
from ..model.literals import bits_of_text
from ..model.target import target
from .calls import Call, example
from .catalogue import find
from .lane_map import lane_map
from .rows import Row

_FLOATS = "1 -1 2.5 3 0.1 -0.5 0 -0 3e9 -3e9 1e-40 1e-310 65520 inf -inf nan(0x1) nan(0x2) snan(0x3)"
_RANDOM_CASES = 64
# From the most harmful.
KINDS = ("value", "NaN against a number", "sign of zero", "NaN bits")


@attrs.frozen
class Pair:
    x86: str
    neon: str
    order: tuple[int, ...]  # for each of NEON's parameters, the x86 parameter that it takes
    kind: str | None  # the worst of KINDS that a search finds; a test keeps this true


@attrs.frozen
class Difference:
    kind: str
    inputs: dict[str, str]  # the lanes that feed the one that differs, by their x86 names
    lane: int
    x86: str
    neon: str


@attrs.frozen
class Counterpart:
    x86: str  # the two calls, with the x86 parameters' names
    neon: str
    name: str  # of the other intrinsic
    cases: int
    difference: Difference | None

    def as_json(self) -> dict[str, Any]:
        return attrs.asdict(self)


@cache
def pairs() -> list[Pair]:
    lines = (Path(__file__).parent / "counterparts.tsv").read_text("ascii").splitlines()[1:]
    return [
        Pair(x86, neon, tuple(map(int, order)), None if kind == "none" else kind)
        for x86, neon, order, kind in (line.split("\t") for line in lines)
    ]


def counterpart_of(call: Call) -> Counterpart | None:
    name = call.intrinsic.__name__
    pair = next((pair for pair in pairs() if name in (pair.x86, pair.neon)), None)
    return pair and compared(pair, name, call.vendor, call.arch if name == pair.neon else "aarch64")


def compared(pair: Pair, asked: str = "", vendor: str = "intel", arm: str = "aarch64") -> Counterpart:
    """Run both on the same bits: special values in all combinations, then random ones. Flags do not count."""
    first, second = example(find(pair.x86), vendor=vendor), example(find(pair.neon), arch=arm)
    calls = [first.with_operands(rows) for rows in _cases(first)]
    results = _results(calls), _results([_mirrored(call, second, pair.order) for call in calls])
    output = second.run().row
    assert output is not None
    ours, theirs = (
        np.frombuffer(raw, output.bits.dtype).reshape(len(calls), -1)[:, : len(output)] for raw in results
    )
    ranks, difference = _ranks(output, ours, theirs), None
    case, lane = map(int, np.unravel_index(np.argmin(ranks), ranks.shape))
    if ranks[case, lane] < len(KINDS):
        rows, shown = calls[case].inputs, first.run().row
        assert shown is not None
        feeds = [
            feed
            for at, feed in enumerate(lane_map(first))
            if shown.bytes_of(at).start in output.bytes_of(lane)
        ]
        sources = sorted({source for feed in feeds for source in (*feed.data, *feed.selectors)})
        difference = Difference(
            KINDS[ranks[case, lane]],
            {rows[at].lane_name(each): rows[at].texts()[each] for at, each in sources},
            lane,
            *(output.with_lanes(slice(None), bits[case]).texts()[lane] for bits in (ours, theirs)),
        )
    names = [str(operand if isinstance(operand, int) else operand.name) for operand in first.operands]
    return Counterpart(
        f"{pair.x86}({', '.join(names)})",
        f"{pair.neon}({', '.join(names[at] for at in pair.order)})",
        pair.x86 if asked == pair.neon else pair.neon,
        len(calls),
        difference,
    )


def _mirrored(call: Call, other: Call, order: tuple[int, ...]) -> Call:
    """`other` on the bits of `call`. A narrower operand takes the low ones."""
    operands: dict[int, Row | int] = {}
    for at, source in enumerate(order):
        own, given = other.operands[at], call.operands[source]
        if isinstance(own, Row) and isinstance(given, Row):
            given = own.with_bytes(given.tobytes()[: own.bits.nbytes])
        operands[at] = given
    return other.with_operands(operands)


def _results(calls: list[Call]) -> bytes:
    with target(calls[0].arch, vendor=calls[0].vendor):
        return b"".join(call.intrinsic(*call.arguments()).tobytes() for call in calls)


def _specials(row: Row, few: bool) -> list[int]:
    if row.is_float:
        words = _FLOATS.split()
        return [
            *dict.fromkeys(
                int(bits_of_text(word, row.element.format)[0])
                for word in (words[:1] + words[6:8] + words[-5:] if few else words)
            )
        ]
    width = 8 * row.bits.itemsize
    sign = 1 << width - 1
    return [1, 2, 3, 0, 16, width - 1, width, sign - 1, sign, sign + 1, 2 * sign - 1][:: 2 if few else 1]


def _cases(call: Call) -> Iterator[dict[int, Row]]:
    rows = call.inputs
    table = list(itertools.product(*(_specials(row, len(rows) > 2) for row in rows.values())))
    lanes = min(map(len, rows.values()))
    for start in range(0, len(table), lanes):
        columns = zip(*table[start : start + lanes], strict=True)
        yield {
            at: row.with_lanes(slice(None), np.resize(np.array(column, row.bits.dtype), len(row)))
            for (at, row), column in zip(rows.items(), columns, strict=True)
        }
    # The legacy generator, because its stream is the same in every NumPy.
    random = np.random.RandomState(0)
    for case in range(_RANDOM_CASES):
        yield {
            at: row.with_bytes(
                random.bytes(row.bits.nbytes)
                if case % 2
                else random.choice(
                    np.array(_specials(row, False), row.bits.dtype), 1 if case % 4 else len(row)
                )
                .repeat(len(row) if case % 4 else 1)
                .tobytes()
            )
            for at, row in rows.items()
        }


def _ranks(output: Row, ours: Lanes, theirs: Lanes) -> Lanes:
    """For each lane, its difference's place in KINDS, or a place past the end."""
    ranks = np.zeros(ours.shape, int)
    if output.is_float:
        fmt = output.element.format
        ranks[fmt.is_nan(ours) != fmt.is_nan(theirs)] = 1
        ranks[(ours | theirs) == fmt.sign] = 2
        ranks[fmt.is_nan(ours) & fmt.is_nan(theirs)] = 3
    ranks[ours == theirs] = len(KINDS)
    return ranks
