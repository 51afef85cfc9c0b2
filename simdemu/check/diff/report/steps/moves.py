"""Steps that explain a difference by bringing the wrong lane: the two feeds start from other elements."""

from collections.abc import Iterator

from .....c.bits import Shuffle
from .....explain.step_lanes import MEMORY
from .....model.intrinsics import Intrinsic
from .....model.types.registers import Register
from .provenance import Link
from .values import Feed, ancestry, is_decision, is_plumbing

_Byte = tuple[str, int]  # a buffer, and an offset in it


def wrong_move(feed: Feed, other: Feed) -> Link | None:
    """Where one side uses an element that the other does not. Zeros may be any, in a shrunk example."""
    own, theirs = (dict(byte for link in it for byte in _bytes_read(link)) for it in (feed, other))
    shared = {name for name, _ in own} & {name for name, _ in theirs}
    missing, surplus = (
        {place: value for place, value in first.items() if place not in second and place[0] in shared}
        for first, second in ((theirs, own), (own, theirs))
    )
    if any(missing.values()) and (filling := next(filter(_fills_with_zero, reversed(feed)), None)):
        return filling
    # A feed has only the last few branches, so code that branches may have read more than it shows.
    if not missing or not any((missing | surplus).values()) or any(map(is_decision, (*feed, *other))):
        return None
    loads = [it for it in feed if any(place in surplus for place, _ in _bytes_read(it))]
    moves = (it for it in feed if _moves(it) and not {*loads}.isdisjoint(ancestry(feed, [it])))
    return next(moves, loads[0] if loads else None)


def _bytes_read(link: Link) -> Iterator[tuple[_Byte, int]]:
    """Of the inputs, with their values."""
    read, picked = link.step.read, link.operands.get(MEMORY)
    if read and picked and not read.origins:
        size = picked.row.bits.itemsize
        for at in (lane * size + byte for lane in picked.lanes for byte in range(size)):
            if at < len(read.offsets):
                yield (read.buffer, read.offsets[at]), read.content[at]


def _is_on_registers(link: Link) -> bool:
    step = link.step
    takes_one = any(isinstance(it.value, Register) for it in step.operands)
    return (
        isinstance(step.operation, Intrinsic | Shuffle) and takes_one and not (step.read or is_plumbing(link))
    )


def _moves(link: Link) -> bool:
    """It only selects lanes. `is_copy` also marks arithmetic on zeros in a long feed."""
    return _is_on_registers(link) and link.is_copy and len(link.sources) == 1


def _fills_with_zero(link: Link) -> bool:
    """As a shift of a whole register does at its end."""
    if not (_is_on_registers(link) and link.result):
        return False
    taken = sum(len(it.lanes) for it in link.operands.values())
    return taken < len(link.result.lanes) and not link.result.row.bits[list(link.result.lanes)].all()
