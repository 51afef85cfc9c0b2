"""Which input lanes feed each output lane, found by changing one lane at a time and running the intrinsic."""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from random import Random

import attrs
import numpy as np

from ...lanes import Fault, Lanes
from ...model.intrinsics import Role
from ...model.landmarks import landmarks
from ...model.types.registers import Register
from ...model.types.scalable import Mask
from ...model.types.value import is_a
from ..rows import BLOCK, Row
from .calls import SELECTORS, VALUES, Argument, Call, all_set

Source = tuple[int, int]  # an operand's position, and a lane of it
_MOST_PEERS = 4  # only a `set` has more
_MOST_SINGLE_BITS = 64  # their cost is the square of the lanes
# These, and logic on masks, show their sources only from operands of all zeros, all ones, or those by turns.
_ON_THE_BRINK = (
    r"^_k|^_mm512_k|bextr|bzhi|test(?!n?_ep)|conflict|cmp[ei]str|reduce_(and|or|mul_ep)|carry|borrow"
    r"|^sv(tssel|andv|orv|adcl|sbcl|cmp.._wide)|vred(and|or)"
)


@attrs.frozen
class Feed:
    """What one output lane comes from."""

    data: tuple[Source, ...]
    selectors: tuple[Source, ...]  # the lanes of masks and indices that chose the data
    is_copy: bool  # of the one lane in `data`, bit for bit


def lane_map(call: Call) -> list[Feed]:
    """For the call's own immediates, masks and indices."""
    first = call.run().row
    if first is None:
        return []
    roles = call.roles
    found: list[set[Source]] = [set() for _ in range(len(first))]
    altered = np.zeros(len(first), bool)  # lanes seen to be more than a copy of a lane that they follow
    with call.target():
        for base in _bases(call):
            before = _output(base, base.arguments())
            for at, row in base.inputs.items():
                if roles[at] is Role.LENGTH and len(first) > 1:  # it bears on every lane, and feeds none
                    continue
                for lane, bits, after in _changes(base, at, row):
                    changed = np.flatnonzero(after != before)
                    for output in changed.tolist():
                        found[output].add((at, lane))
                    if roles[at] not in SELECTORS:
                        following = [output for output in range(len(first)) if (at, lane) in found[output]]
                        altered[following] |= (
                            after[following] != bits if after.dtype == row.bits.dtype else True
                        )
    feeds = []
    for output, sources in enumerate(found):
        data = tuple(sorted(source for source in sources if roles[source[0]] not in SELECTORS))
        is_copy = (
            len(data) == 1
            and not altered[output]
            and first.bits[output] == call.inputs[data[0][0]].bits[data[0][1]]
        )
        selectors = (it for it in sorted(sources.difference(data)) if not _is_stray(call, it, data))
        feeds.append(Feed(data, tuple(selectors), bool(is_copy)))
    return feeds


def _is_stray(call: Call, selector: Source, data: tuple[Source, ...]) -> bool:
    """Any offset of a scatter can be changed to hit an element, but only one does so as it is."""
    at, lane = selector
    is_scatter = call.roles[at] is Role.OFFSET and call.intrinsic.signature.result is None
    return is_scatter and all(source % len(call.inputs[at]) != lane for _, source in data)


def _output(call: Call, arguments: list[Argument]) -> Lanes:
    row = call.output(call.intrinsic(*arguments), arguments)
    assert row is not None
    return row.bits


def _bases(call: Call) -> list[Call]:
    """The operands to start from. Small ones hide some sources, as of a product's high half."""
    roles, random = call.roles, Random(0)
    data = {at: row for at, row in call.inputs.items() if roles[at] in VALUES and not row.is_float}
    bases = [call]
    if data:
        bases.append(
            call.with_operands(
                {
                    at: row.with_bytes(random.randbytes(row.bits.nbytes))
                    for at, row in data.items()
                    if not row.is_mask
                }
            )
        )
    if "gf2p8affine" in call.intrinsic.__name__:  # a matrix's bit counts only where the byte's is set
        bases[-1] = call.with_operands({at: all_set(row) for at, row in data.items()})
    data = {at: row for at, row in call.inputs.items() if roles[at] in VALUES}
    if re.search(_ON_THE_BRINK, call.intrinsic.__name__) or any(row.is_mask for row in data.values()):
        ones = call.with_operands({at: all_set(row) for at, row in data.items()})
        zeros = {at: row.with_lanes(slice(None), 0) for at, row in data.items()}
        bases += [ones, call.with_operands(zeros), *(ones.with_operands({at: zeros[at]}) for at in zeros)]
        bases += [
            call.with_operands({at: _striped(row, phase) for at, row in data.items()}) for phase in (0, 1)
        ]
    if re.search("vmsof|svpnext", call.intrinsic.__name__):  # each lane of the result needs its own operand
        bases += [
            call.with_operands({at: row.with_lanes(slice(None), 0).with_lanes(lane, 1)})
            for at, row in data.items()
            for lane in range(min(len(row), _MOST_SINGLE_BITS))
        ]
    return bases


def _striped(row: Row, phase: int) -> Row:
    """Lanes of all ones and zeros by turns, or in a scalar its bytes."""
    if len(row) > 1:
        return all_set(row).with_lanes(slice(phase, None, 2), 0)
    return row.with_bytes(bytes(0xFF * ((at + phase) % 2) for at in range(row.bits.nbytes)))


def _changes(call: Call, at: int, row: Row) -> Iterable[tuple[int, int, Lanes]]:
    """Each lane, each of the other values tried there, and the output with that."""
    peers = [
        other.bits
        for other in call.inputs.values()
        if other.bits.shape == row.bits.shape and other.element is row.element
    ][:_MOST_PEERS]
    # A scalar is compared with every lane of a vector.
    crosswise = [
        bits
        for other in call.inputs.values()
        if other.element is row.element
        and (len(other) == 1) != (len(row) == 1)
        and is_a(call.intrinsic.signature.result, Mask)
        for bits in other.bits.tolist()
    ]
    arguments = call.arguments()
    writes = call.intrinsic.signature.result is None
    # String compares match any lane with any, and so do some of SVE2's, within a span.
    name = call.intrinsic.__name__
    ends = [0, -1] * bool(re.search("cmp[ei]str", name))
    span = len(row) if "svhistcnt" in name else BLOCK // row.bits.itemsize
    span = span if re.match("sv(n?match|hist)", name) and not row.is_mask else 1
    for lane, own in enumerate(row.bits.tolist()):
        start = lane - lane % span
        # Another operand's value is the only way to make a test of equality true.
        tried = [
            *_trials(row, own, call.roles[at]),
            *(int(peer[each]) for peer in peers for each in (*range(start, start + span), *ends)),
            *crosswise * (not row.is_mask),
        ]
        for bits in dict.fromkeys(tried):
            if bits != own:
                changed = list(call.arguments() if writes else arguments)
                changed[at] = call.argument(at, row.with_lanes(lane, bits))
                try:
                    yield lane, bits, _output(call, changed)
                except Fault:  # an offset that leaves the example's memory
                    continue


def _trials(row: Row, own: int, role: Role) -> list[int]:
    ones = (1 << row.width) - 1
    if row.is_mask:
        return [own ^ 1]
    if role in (Role.INDEX, Role.OFFSET):
        return [own ^ 1, own ^ 2, own ^ 4]
    if role is Role.MASK:
        return [0, ones]
    if row.is_float:  # a signalling NaN tells arithmetic from a move
        return [*landmarks("0 -inf inf 1+ulp snan(0x1)", row.element), ones ^ own]
    return [*landmarks("top top-1 -1", row.element), ones ^ own, 0, 1]


def source_names(sources: Iterable[Source], rows: Mapping[int, Row]) -> list[str]:
    """Such as `a0`, with three or more lanes in a row as `a0-7`."""
    names = []

    def run_of(numbered: tuple[int, Source]) -> tuple[int, int, int]:
        position, (at, lane) = numbered
        return at, lane - position, lane // rows[at].group if rows[at].member else 0

    for (at, *_), run in groupby(enumerate(sources), run_of):
        lanes = [lane for _, (_, lane) in run]
        if len(lanes) < 3:
            names += [rows[at].lane_name(lane) for lane in lanes]
        else:
            names.append(rows[at].lane_name(lanes[0], lanes[-1]))
    return names


def stays_within_blocks(call: Call, output: Row, feeds: list[Feed]) -> bool:
    """Whether lanes move or mix, but never from one 128-bit block of a wide register to another."""
    rows = call.inputs
    moves = [
        (rows[at].bytes_of(lane).start, output.bytes_of(position).start)
        for position, feed in enumerate(feeds)
        for at, lane in feed.data
        if rows[at].bits.nbytes == output.bits.nbytes > BLOCK and call.roles[at] in VALUES
    ]
    return (
        is_a(call.intrinsic.signature.result, Register)
        and not any(role is Role.MEMORY for role in call.roles)
        and any(abs(source - to) >= output.bits.itemsize for source, to in moves)
        and all(source // BLOCK == to // BLOCK for source, to in moves)
    )
