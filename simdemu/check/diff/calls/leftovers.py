"""Calls that find another value in a global, as its other users may leave one.

Without them, a store of the value that a global starts with could not be told from no store.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import attrs
import numpy as np

from ....model.types.scalars import bool_t
from ..inputs.draw import Case, Draw
from ..inputs.elements import Element, format_of
from .callers import calls_of
from .calling import Arguments
from .judging import Finding
from .running import Builder, Outcome
from .starts import Starts

LEFTOVER = "(leftover)"  # the count that picks the global
_GLOBAL, _LEFT_OVER = "global ", "left over"  # an example says `global status = left over`
_ODDS = 4  # one case in so many
_FLIPPED = 0xFFF  # the bits of an integer or a pointer, which then points to nothing
_FLIPPED_BYTE = b"\x40"  # where the sides split it into other lanes; a float of these is about 3

T = TypeVar("T")
Run = Callable[[int, Case], Outcome]  # of a side, by its number


@attrs.frozen
class WithLeftovers:
    """A builder of arguments that may also flip bits in each lane of one global, or of a field of one."""

    build: Builder
    names: Sequence[str]
    starts: Starts

    def __attrs_post_init__(self) -> None:
        # A pointer is among the lanes only if it is null, so they are found before any call sets it.
        for number in (0, 1):
            self.starts.lanes(number)

    def __call__(self, draw: Draw) -> Arguments:
        args = self.build(draw)
        draw.case.variant(LEFTOVER, [(_GLOBAL + name, _LEFT_OVER) for name in self.names], _ODDS)
        if name := leftover_in(draw.case):
            self.starts.lanes(draw.side)[name].bits[...] ^= flips_of(self.starts, name)[draw.side]
        return args


def flips_of(starts: Starts, name: str) -> list[int]:
    """For a lane of each side. They leave the same in both, whatever type each gives the global."""
    a, b = (starts.lanes(number)[name] for number in (0, 1))
    own = [_flipped_bits(it.element) for it in (a, b)]
    floats = [it for it in (a, b) if format_of(it.element)]
    if len(floats) == 1 or (a.bits.itemsize != b.bits.itemsize and a.bits.size != b.bits.size):
        return [int.from_bytes(_FLIPPED_BYTE * it.bits.itemsize, "little") for it in (a, b)]
    return own if floats else [min(own)] * 2


def _flipped_bits(element: Element) -> int:
    """They make 2.0 of a float's zero, and 4,095 of an integer's, so that no tolerance hides it.

    With so many of them, an index that is read through a mask does not pass for one that is stored.
    """
    if format_of(element):
        return 1 << (8 * element._size() - 2)
    if element is bool_t:
        return 1
    return _FLIPPED if element._size() > 1 else 127


def leftover_in(call: Case) -> str | None:
    variant = call.variants().get(LEFTOVER)
    return variant and variant[0].removeprefix(_GLOBAL)


def has_leftovers(case: Case) -> bool:
    return any(map(leftover_in, calls_of(case)))


def without_leftover(inputs: Mapping[str, T]) -> dict[str, T]:
    return {name: it for name, it in inputs.items() if not name.startswith(_GLOBAL)}


def as_loaded(case: Case) -> Case:
    """The same calls, once they have been run, with no leftover."""
    calls = [call.changed({LEFTOVER: 0}) for call in calls_of(case)]
    for call in calls:
        call.given = without_leftover(call.given)
    return attrs.evolve(calls[-1], earlier=tuple(calls[:-1]))


def judged_with_leftover(
    case: Case, finding: Finding, starts: Starts, run: Run, judge: Callable[[Case], Finding]
) -> Finding:
    """What only the leftover shows counts if neither side reads it, since then any value will do."""
    if not finding.mismatches and not finding.broken_assert:
        return finding
    twin = as_loaded(case)
    if {it.kind for it in judge(twin).mismatches} >= {it.kind for it in finding.mismatches} > set():
        return finding
    name = leftover_in(case)
    if name is None or case.earlier:
        return Finding([])
    flips = enumerate(flips_of(starts, name))
    is_unread = all(does_not_read(name, flip, run(number, case), run(number, twin)) for number, flip in flips)
    return finding if is_unread else Finding([])


def does_not_read(name: str, flip: int, with_leftover: Outcome, without: Outcome) -> bool:
    """Whether the two calls did the same, but that each lane which they do not store keeps the leftover."""
    if with_leftover.fault or without.fault or with_leftover.lasting is None or without.lasting is None:
        return False
    effects = [it.lasting.only(it.lasting.names - {name}) for it in (with_leftover, without) if it.lasting]
    for each, outcome in zip(effects, (with_leftover, without), strict=True):
        each.outputs |= outcome.outputs
        each.pointers |= outcome.pointers
    if effects[0].names != effects[1].names or effects[0].changed_since(effects[1]):
        return False
    is_stored = overwrites(name, with_leftover, without)
    if name in without.changed and not is_stored:  # as by `flags |= 1 << 16`
        return False
    if name in without.lasting.pointers:
        return is_stored or with_leftover.lasting.pointers[name] == f"address {_FLIPPED}"
    first, second = with_leftover.lasting.outputs[name], without.lasting.outputs[name]
    flipped = first.bits ^ second.bits
    return bool(np.all((flipped == 0) | (flipped == flip)))


def overwrites(name: str, with_leftover: Outcome, without: Outcome) -> bool:
    """For calls that do not read it."""
    if with_leftover.lasting and without.lasting and name in without.lasting.pointers:
        return with_leftover.lasting.pointers.get(name) == without.lasting.pointers[name]
    first, second = (it.output(name) for it in (with_leftover, without))
    return first is not None and second is not None and bool(np.any(first.bits == second.bits))
