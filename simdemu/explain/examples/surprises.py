"""What an intrinsic makes of NaN, zeros, subnormals, limits and large counts."""

import re
from collections.abc import Iterator, Sequence

import attrs

from ...model.intrinsics import Role
from ...model.landmarks import landmarks
from ..names import stem_of
from ..rows import Row
from .calls import COUNTS, VALUES, Call
from .lane_map import Feed, Source

_MOST_LANES = 3  # that a case sets
_ROUNDS_TO_INTEGER = (
    r"cvtt?[ps][sd]_(ep|si|[iu]\d)|_cvtt?_|round|ceil|floor|reduce_[ps][sd]|vrnd|vcvt\w*_[su]\d+_f"
)
_SHIFTS_BY_IMMEDIATE = r"b?s[lr][la]i_|ro[lr]_|sh[lr]di_|vq?r?s(h[lr]|ra|[lr]i)\w*_n_"
# Values go to the feeding lanes in order, and lanes that get none hold 1. "tiny" is the least subnormal.
_FLOAT_CASES = {
    1: {
        "NaN": ["nan(0x1)", "snan(0x1)"],
        "zero": ["0", "-0"],
        "negative": ["-1"],
        "tie": ["2.5", "-0.5"],
        "infinity": ["inf", "-inf"],
        "subnormal": ["tiny"],
        "overflow": ["max"],
    },
    2: {
        "NaN": ["nan(0x1) 1", "1 nan(0x2)", "nan(0x1) nan(0x2)", "nan(0x1) snan(0x2)"],
        "zero": ["0 -0", "-0 0", "1 0"],
        "infinity": ["inf -inf", "inf inf", "0 inf"],
        "subnormal": ["tiny 0.5"],
        "overflow": ["max max"],
    },
    3: {
        "NaN": ["nan(0x1) nan(0x2) nan(0x3)", "1 nan(0x2) snan(0x3)", "0 inf nan(0x3)", "nan(0x1) 0 inf"],
        "zero": ["-0 0 -0", "-0 -0 -0"],
        "infinity": ["inf 1 -inf", "0 inf 0"],
        "subnormal": ["tiny 0.5 tiny"],
        "overflow": ["max max max"],
    },
}
_INTEGER_CASES = {
    1: {"zero": ["0"], "limits": ["-1", "min", "max"]},
    2: {"limits": ["max 1", "max max", "min min", "min -1", "0 1", "1 -1"]},
    3: {"limits": ["max 1 1", "max max max", "min min min", "0 -1 -1"]},
}


@attrs.frozen
class Surprise:
    topic: str
    inputs: dict[str, str]  # by lane name
    result: str
    flags: tuple[str, ...]


@attrs.frozen
class Surprises:
    lane: int  # the output lane that is watched
    cases: list[Surprise]
    others_hold_one: bool  # whether more lanes feed it than a case names


def surprises(call: Call, output: Row | None, feeds: Sequence[Feed]) -> Surprises | None:
    """None if there is nothing to watch: every lane is a plain copy, or a constant."""
    roles, rows = call.roles, call.inputs

    def indices(feed: Feed) -> list[Source]:
        return [source for source in feed.selectors if roles[source[0]] is Role.INDEX]

    watched = next(
        (at for at, feed in enumerate(feeds) if (feed.data and not feed.is_copy) or indices(feed)), None
    )
    if output is None or watched is None:
        return None
    feed = feeds[watched]
    counts = [source for source in feed.data if roles[source[0]] in COUNTS]
    data = [] if feed.is_copy else [source for source in feed.data if source not in counts]
    if len(data) > _MOST_LANES:  # the first lane of each operand, then the others
        firsts = list(dict(reversed(data)).items())[::-1]
        data = sorted(list(dict.fromkeys([*firsts, *data]))[: max(2, min(len(firsts), _MOST_LANES))])
    # The other lanes are made harmless, so that the flags are the watched lane's.
    plain = (
        call
        if feed.is_copy
        else call.with_operands(
            {
                at: row.with_lanes(slice(None), _bits(row, "1"))
                for at, row in rows.items()
                if roles[at] in VALUES
            }
        )
    )
    stem = stem_of(call.intrinsic.__name__)
    trials = [
        (topic, settings, plain)
        for topic, settings in _settings(rows, data, counts, indices(feed))
        if topic != "tie" or re.match(_ROUNDS_TO_INTEGER, stem)
    ]
    if data and re.match(_SHIFTS_BY_IMMEDIATE, stem):
        shifted = dict.fromkeys(data, "-3")
        trials += [("count", shifted, each) for each in _with_large_counts(plain, rows[data[-1][0]])]
    cases: dict[str, Surprise] = {}
    for topic, settings, changed in trials:
        for (at, lane), word in settings.items():
            changed = changed.with_operands({at: changed.inputs[at].with_lanes(lane, _bits(rows[at], word))})
        outcome, shown = changed.run(), changed.inputs
        assert outcome.row is not None
        inputs = {shown[at].lane_name(lane): shown[at].texts()[lane] for at, lane in sorted(settings)}
        if topic == "count":
            inputs |= {name: str(count) for name, count in changed.immediates.items()}
        cases.setdefault(str(inputs), Surprise(topic, inputs, outcome.row.cells()[watched], outcome.flags))
    others = not feed.is_copy and len(feed.data) > len(data) + len(counts)
    return Surprises(watched, list(cases.values()), others)


def _with_large_counts(call: Call, shifted: Row) -> list[Call]:
    """Those around the lanes' width that the immediate allows, and its largest."""
    at, width = call.roles.index(Role.IMMEDIATE), 8 * shifted.bits.itemsize
    allowed = call.intrinsic.signature.parameters[at].immediates or ()
    counts = {width - 1, width, width + 1, max(allowed)}.intersection(allowed)
    return [call.with_operands({at: count}) for count in sorted(counts)]


def _settings(
    rows: dict[int, Row], data: list[Source], counts: list[Source], indices: list[Source]
) -> Iterator[tuple[str, dict[Source, str]]]:
    if data:
        table = _FLOAT_CASES if any(rows[at].is_float for at, _ in data) else _INTEGER_CASES
        for topic, cases in table[len(data)].items():
            for case in cases:
                yield topic, dict(zip(data, case.split(), strict=True)) | dict.fromkeys(counts, "1")
    for count in counts if data else ():
        width = 8 * rows[data[0][0]].bits.itemsize
        for amount in (width - 1, width, width + 1, 256, -1):
            yield "count", dict.fromkeys(data, "-3") | {count: str(amount)}
    for index in indices:
        lanes = len(rows[index[0]])
        for amount in (lanes, 2 * lanes + 1, 128, -1):
            yield "index", {index: str(amount)}


def _bits(row: Row, word: str) -> int:
    """Where float and integer operands mix, an integer takes 1 in place of a float's special value."""
    if row.is_mask:
        return int(word not in ("0", "min"))
    suits = row.is_float or word in ("min", "max") or word.lstrip("-").isdigit()
    return landmarks(word if suits else "1", row.element)[0]
