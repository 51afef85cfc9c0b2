"""When a loop counts as endless, on both engines.

Work is counted in turns of loops, so a verdict does not depend on the host's speed. Each run of a loop has
the whole limit to itself, inner loops included. So the loop that is named is the one that does not end: an
inner loop that does end starts afresh each time, and an outer loop gets no turn while an inner one is stuck.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from ..lanes import Fault, context, now
from ..model.target import current_target
from ..model.types.pointers import Located
from ..model.types.registers import Register, RegisterTuple
from ..model.types.scalars import Scalar
from . import trials

TURNS = 1 << 36  # by default, for a `while` loop
TURNS_PER_BYTE = 1 << 12  # more, for each byte of a compiled call's arrays
COUNTED_TURNS = 1 << 46  # by default, for a `for` loop, which is sure to end some day
MOST_TURNS = 1 << 62
BYTES_PER_TURN = 64  # what `memset` and its kin count for in compiled code
STEPPED_COST = 1 << 11  # about how many compiled turns take as long as a stepped one
FULL_STEPPED_TURNS = 1 << 21  # a limit up to this is the same on both engines
LOOK_EVERY = 1 << 12  # turns between two looks at a loop


class Endless(Fault):
    """A loop or a recursion does not end."""


def over_limit(turns: int) -> Endless:
    return Endless(f"endless loop: it has not ended after {turns:,} turns, the work limit")


def too_long_to_step(turns: int) -> Endless:
    return Endless(f"endless loop: it has not ended after {turns:,} turns, the work limit of the step engine")


def endless_recursion(turns: int) -> Endless:
    return Endless(f"endless recursion: it has not ended after {turns:,} calls and turns, the work limit")


def stuck() -> Endless:
    return Endless("endless loop: the values that decide whether it ends have come round again")


@contextmanager
def work_limit(turns: int) -> Iterator[None]:
    """In the block, a loop of a kernel faults as endless once it has run for this many turns."""
    if not 0 < turns <= MOST_TURNS:
        raise ValueError(f"a work limit is a number of turns from 1 to 2**62, not {turns}")
    block = context.enter()
    block.work_limit = int(turns)
    try:
        yield
    finally:
        context.leave_if_open(block)


class Loop:
    """One stepped run of a loop."""

    __slots__ = ("default_limit", "next_look", "next_sample", "sample", "start", "stepped_before", "work")

    def __init__(self, default_limit: int = TURNS) -> None:
        self.default_limit, self.work = default_limit, now().work
        self.start, self.stepped_before = self.work.turns, self.work.stepped
        self.next_look = self.start + LOOK_EVERY
        self.sample: Hashable = None
        self.next_sample = 0


def tick(
    loop: Loop,
    steering: tuple[object, ...] | None = None,
    indexing: tuple[object, ...] = (),
    needs_clear_first_fault: bool = False,
) -> None:
    """Begin a turn. If the values ever repeat, the loop cannot end."""
    work = loop.work
    work.turns += 1
    work.stepped += 1
    if not work.turns % 16:
        trials.look()
    if work.turns < loop.next_look:
        return
    loop.next_look = work.turns + LOOK_EVERY
    spent, limit = work.turns - loop.start, now().work_limit or loop.default_limit
    if steering is not None and (not needs_clear_first_fault or current_target().cpu.first_fault_is_clear()):
        state = _state((*steering, *(it for it in indexing if not isinstance(it, Register | RegisterTuple))))
        if state == loop.sample:
            raise stuck()
        if spent >= loop.next_sample:  # Brent's method: the gap comes to exceed any period
            loop.sample, loop.next_sample = state, 2 * spent
    if spent > limit:
        raise over_limit(limit)
    if work.stepped - loop.stepped_before > (most := max(limit // STEPPED_COST, FULL_STEPPED_TURNS)):
        raise too_long_to_step(most)


def _state(value: object) -> Hashable:
    if isinstance(value, tuple):
        return tuple(map(_state, value))
    if isinstance(value, Located):
        return value._buffer.address, value._offset
    return (
        value.tobytes()
        if isinstance(value, Scalar | Register | RegisterTuple)
        else value
        if isinstance(value, str | bytes)
        else None
    )
