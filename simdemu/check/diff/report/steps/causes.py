"""Steps that explain a difference by what they did. The example is shrunk, so what it has, it needs."""

import re
from collections.abc import Callable, Iterator

from .....model.intrinsics import Intrinsic
from .....model.types.registers import Register
from .....traces.events import WRAPPED
from .....traces.steps import Step
from .provenance import Link, Picked
from .values import (
    Feed,
    ancestry,
    computes,
    integers_of,
    is_decision,
    is_zero,
    keys_of,
    makes_a_mask,
    numbers_of,
    operand_keys,
)

IsRoutine = Callable[[Step, str], bool]  # whether this befalls the step where the sides agree, too

_ORDERING = re.compile(
    r"(?P<greater>^>=?$|_cmpg[te]_|^vcg[te])|^<=?$|_cmpl[te]_|^vcl[te]|(?:_|^v)(?P<extreme>min|max)q?_"
)
_NEAR_BOUND = 2  # `x <= 57` is `x < 58`, so `x < 59` is off by one


def events_of(link: Link, *, unsigned: bool = False) -> tuple[str, ...]:
    """Those that befell the lanes which matter."""
    if link.result is None or link.is_copy:
        return ()
    wanted = set(link.result.lanes)
    return tuple(
        event for event, lanes in link.step.events_as(unsigned=unsigned).items() if wanted.intersection(lanes)
    )


def lossy_step(feed: Feed, other: Feed, is_routine: IsRoutine) -> tuple[Link, str] | None:
    """The first that saturates, wraps or the like, to a value that the other side does not compute."""
    theirs = frozenset().union(*(keys_of(it.result) for it in other if computes(it) and not is_decision(it)))
    unsigned = _integers_in(other)
    for link in feed:
        if not computes(link) or keys_of(link.result) <= theirs:
            continue
        events = events_of(link)
        # The sign of a narrower factor, as in a dot product, says nothing about that of the result.
        width = link.result.row.width if link.result else 0
        if not events and any(it.row.width >= width for it in _misreads(link, unsigned)):
            events = tuple(it for it in events_of(link, unsigned=True) if it == WRAPPED)
        if event := next((it for it in events if not is_routine(link.step, it)), None):
            return link, event
    return None


def wrap_into_sign(reader: Link, feed: Feed, other: Feed) -> tuple[Link, str | None] | None:
    """The first step that feeds `reader`, of those whose lanes were too narrow for the other's value.

    Such a value has the same bits on both sides, so `lossy_step` passes it over.
    """
    earlier = ancestry(feed, [reader])[::-1]
    # What is never negative fits without a sign, so a shift that copies one in is at fault.
    for link in earlier if _is_never_negative(other) else ():
        if "_sra" in link.step.name and any(_misreads(link, _integers_in(other))):
            return link, None
    for link in earlier[:-1]:
        if link.result and WRAPPED in events_of(link):
            width = link.result.row.width
            wider = _integers_in([it for it in other if it.result and it.result.row.width > width])
            # A sum of two lanes fits without its sign, so if its type has none, its reader is at fault.
            if link.step.index in reader.sources and getattr(link.step.result, "any_width", False):
                wider.discard(sum(number for it in link.operands.values() for number in integers_of(it)))
            if any(it < 0 and it + (1 << width) in wider for it in integers_of(link.result)):
                return link, WRAPPED
    return None


def misread_sign(feed: Feed, other: Feed) -> Link | None:
    """The first intrinsic that orders or widens lanes with one sign, where the other side has the other."""
    theirs = _integers_in(other)
    reader = next((it for it in feed if _heeds_signs(it) and any(_misreads(it, theirs))), None)
    # Where types have signs, a value may have the wrong one only because it has just wrapped.
    makers = [it for it in feed if reader and it.step.index in reader.sources and WRAPPED in events_of(it)]
    return next((it for it in makers if not getattr(it.step.result, "any_width", False)), reader)


def borderline(feed: Feed) -> Link | None:
    """The last that asks which of two equal lanes is larger, as when `>` stands for `>=`."""

    def is_tied(link: Link) -> bool:
        pairs = zip(*(it.values for it in link.operands.values() if it.lanes), strict=False)
        return any(len(pair) == 2 and pair[0] == pair[1] != 0 for pair in pairs)

    return next((it for it in reversed(feed) if _orders(it) and is_tied(it)), None)


def moved_threshold(feed: Feed, other: Feed) -> Link | None:
    """The first that puts a lane on one side of a bound, where the other side has it on the other."""
    theirs = [verdict for it in other if is_decision(it) for verdict in _sides_of_bounds(it)]
    for link in feed:
        for value, bound, is_above in _sides_of_bounds(link) if not is_decision(link) else ():
            nearby = [it for it in theirs if it[0] == value and 0 < abs(it[1] - bound) <= _NEAR_BOUND]
            if nearby and all(it[2] != is_above for it in nearby):
                return link
    return None


def _sides_of_bounds(link: Link) -> Iterator[tuple[int, int, bool]]:
    """For an ordering of integers: each lane, its bound, and whether it is taken to lie above that."""
    is_decided = is_decision(link)
    read = _whole_numbers_of if is_decided else integers_of  # one side may clamp before it converts
    found, operands = _ORDERING.search(link.step.name), [*map(read, link.operands.values())]
    if not found or len(operands) != 2:
        return
    results = [bool(link.step.result)] if is_decided else integers_of(link.result)
    for value, bound, result in zip(*operands, results, strict=False):
        if found["extreme"]:
            yield value, bound, value > bound if value != bound else found["extreme"] == "max"
        else:
            yield value, bound, bool(result) == bool(found["greater"])


def _whole_numbers_of(picked: Picked) -> list[int]:
    return integers_of(picked) or [it for it in numbers_of(picked) if isinstance(it, int)]


def _integers_in(feed: Feed) -> set[int]:
    return {
        number for it in feed for lanes in (it.result, *it.operands.values()) for number in integers_of(lanes)
    }


def _is_never_negative(feed: Feed) -> bool:
    """It reads only unsigned lanes, and neither subtracts nor has a negative constant."""
    loads = [it.result.row.element for it in feed if it.step.read and it.result]
    subtracts = any(it.step.name in ("-", "neg") or "sub" in it.step.name for it in feed)
    is_unsigned = bool(loads) and all(it.dtype.kind == "u" for it in loads)
    return is_unsigned and not subtracts and min(_integers_in(feed), default=0) >= 0


def _misreads(link: Link, theirs: set[int]) -> Iterator[Picked]:
    """The operands with a lane that the other side has with the other sign."""
    for operand in link.operands.values():
        span = 1 << operand.row.width
        halves = (
            it + span if it < 0 else it - span for it in integers_of(operand) if it < 0 or 2 * it >= span
        )
        if not theirs.isdisjoint(halves):
            yield operand


def _orders(link: Link) -> bool:
    return makes_a_mask(link) and not any(part in link.step.name for part in ("eq", "tst"))


def _heeds_signs(link: Link) -> bool:
    operation, result = link.step.operation, link.result
    if not isinstance(operation, Intrinsic) or operation.definition.any_width or result is None:
        return False
    if makes_a_mask(link):
        return _orders(link)
    taken = [it for it in link.operands.values() if it.lanes]
    if not isinstance(link.step.result, Register) or link.step.read or not taken:
        return False
    if len(taken) == 1:
        return result.row.width > taken[0].row.width
    chooses = keys_of(result) < operand_keys(link) and not any(map(is_zero, taken))
    return chooses or operation.definition.summary.startswith(("Minimum", "Maximum"))
