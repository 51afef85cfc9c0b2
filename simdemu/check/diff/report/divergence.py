"""Where two sides part. Their code differs, so steps are matched by the values that they take and give."""

import re
from collections.abc import Iterable

from ..inputs.elements import doubles_of
from .provenance import Link, Picked

Keys = frozenset[object]

_MAKES_A_MASK = re.compile(r"_cmp|^vca?(eq|[gl][te])|^vtst")


def partings_of(a: list[Link], b: list[Link]) -> list[Link | None]:
    """A step of each feed. None if it is empty."""
    overflows = _overflow(a, b), _overflow(b, a)
    if not any(overflows) and (pair := _last_fork(a, b)):
        return [*pair]
    return [overflows[0] or _first_foreign(a, b), overflows[1] or _first_foreign(b, a)]


def _overflow(feed: list[Link], other: list[Link]) -> Link | None:
    """Where a side makes the infinity that it ends with, if the other side has none."""

    def is_infinite(link: Link) -> bool:
        return not _keys(link.result).isdisjoint(("inf", "-inf"))

    if not feed or not is_infinite(feed[-1]) or any(map(is_infinite, other)):
        return None
    return next((it for it in feed if _computes(it) and is_infinite(it)), None)


def _last_fork(a: list[Link], b: list[Link]) -> tuple[Link, Link] | None:
    """The last steps, one on each side, that take the same values and go different ways for good."""
    data = [_values(_data_path(it)) for it in (a, b)]
    twins = {_operand_keys(it): it for it in _unsettled(b, a)}

    def forks(first: Link, second: Link) -> bool:
        if is_decision(first) == is_decision(second):
            return not is_decision(first) and _keys(first.result) != _keys(second.result)
        # A branch against a minimum, say: they agree if the branch's side goes on with that result.
        step, branching = (second, 0) if is_decision(first) else (first, 1)
        return not _MAKES_A_MASK.search(step.step.name) and not _keys(step.result) <= data[branching]

    for link in reversed(_unsettled(a, b)):
        if (twin := twins.get(_operand_keys(link))) and forks(link, twin):
            return link, twin
    return None


def _unsettled(feed: list[Link], other: list[Link]) -> list[Link]:
    """The steps that compute, but for those that the other side has too, and for all that feeds those."""
    theirs = {(_operand_keys(it), _keys(it.result)) for it in other if _computes(it)}
    own = [it for it in feed if _computes(it)]
    shared = (it for it in own if not is_decision(it) and (_operand_keys(it), _keys(it.result)) in theirs)
    settled = {*_ancestry(feed, shared)}
    return [it for it in own if it not in settled]


def _first_foreign(feed: list[Link], other: list[Link]) -> Link | None:
    """Back from the output, the earliest step in an unbroken run of values that the other side never has."""
    theirs = _values(other)
    parting, reached = None, {it.step.index for it in feed[-1:] if not is_decision(it)}
    for link in reversed(feed):
        if link.step.index in reached and (
            not _computes(link) or parting is None or not _keys(link.result) <= theirs
        ):
            parting = link if _computes(link) else parting
            reached |= link.sources
    # Where nothing is computed, it is a branch, a shuffle or an address that differs.
    others = [it for it in feed if is_decision(it)] or [it for it in feed if not is_plumbing(it)] or feed
    return parting or (others[-1] if others else None)


def _data_path(feed: list[Link]) -> list[Link]:
    """Without what only feeds a branch."""
    return _ancestry(feed, (it for it in feed[-1:] if not is_decision(it)))


def _ancestry(feed: list[Link], last: Iterable[Link]) -> list[Link]:
    reached, found = {it.step.index for it in last}, []
    for link in reversed(feed):
        if link.step.index in reached:
            found.append(link)
            reached |= link.sources
    return found


def _values(links: list[Link]) -> Keys:
    results = (_keys(it.result) for it in links if not is_decision(it))
    return frozenset().union(*results, *map(_operand_keys, links))


def _operand_keys(link: Link) -> Keys:
    return frozenset().union(*map(_keys, link.operands.values()))


def _keys(picked: Picked | None) -> Keys:
    """Lanes as numbers, so that a value is itself in any type. Integers are bits, whatever their sign."""
    if picked is None:
        return frozenset()
    bits = picked.row.bits[list(picked.lanes)]
    if not picked.row.is_float:
        return frozenset(bits.view(f"i{bits.itemsize}").tolist())
    doubles = doubles_of(bits, picked.row.element).tolist()
    return frozenset(repr(it) if it == it else text for it, text in zip(doubles, picked.values, strict=True))


def _computes(link: Link) -> bool:
    return not (link.is_copy or is_plumbing(link) or link.step.read)


def is_decision(link: Link) -> bool:
    return type(link.step.result) is bool


def is_zero(picked: Picked | None) -> bool:
    return picked is not None and not picked.row.bits[list(picked.lanes)].any()


def is_idle(link: Link) -> bool:
    """It makes zero by a zero, or adds zero."""
    if is_decision(link) or not any(is_zero(it) for it in link.operands.values() if it.lanes):
        return False
    is_sum = link.step.name == "+" or "add" in link.step.name
    return is_zero(link.result) or (is_sum and _keys(link.result) <= _operand_keys(link))


def is_plumbing(link: Link) -> bool:
    """A store, a constant, or a change of type alone: the next step shows the value anyway."""
    step = link.step
    if step.fault or link.result is None:
        return step.name == "memcpy" and not step.fault
    if step.name.startswith("("):
        return _keys(link.result) == _operand_keys(link)
    is_renaming = link.is_copy and any(part in step.name for part in ("_cast", "reinterpret", "_set", "dup"))
    is_reload = step.name == "load" and bool(step.read and step.read.origins)
    return bool(step.written and link.is_copy) or is_renaming or is_reload or not link.operands
