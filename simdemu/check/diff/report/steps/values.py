"""The values of a feed, in a form in which two sides' can be matched, and what a step does with them."""

import re
from collections.abc import Iterable

from .....traces.steps import DECLARATION
from ...inputs.elements import doubles_of
from .provenance import Link, Picked

Keys = frozenset[object]
Feed = list[Link]  # in the order that they ran

_MAKES_A_MASK = re.compile(r"_cmp|^vca?(eq|[gl][te])|^vtst")


def integers_of(picked: Picked | None) -> list[int]:
    """As their type reads them. None at all if they are floats."""
    if picked is None or picked.row.is_float:
        return []
    return [int(it) for it in picked.values]


def keys_of(picked: Picked | None) -> Keys:
    """Lanes as numbers, so that a value is itself in any type: 200 is also the byte that reads as -56."""
    if picked is None or not picked.row.is_float:
        return frozenset(map(_signed_if_it_fits, integers_of(picked)))
    doubles = doubles_of(picked.row.bits[list(picked.lanes)], picked.row.element).tolist()
    return frozenset(repr(it) if it == it else text for it, text in zip(doubles, picked.values, strict=True))


def numbers_of(picked: Picked | None) -> Keys:
    """As `keys_of`, but a whole float is also that integer."""
    keys = keys_of(picked)
    if picked is None or not picked.row.is_float:
        return keys
    doubles = doubles_of(picked.row.bits[list(picked.lanes)], picked.row.element).tolist()
    return keys | {_signed_if_it_fits(int(it)) for it in doubles if it.is_integer()}


def _signed_if_it_fits(number: int) -> int:
    bits = number.bit_length()
    return number - (1 << bits) if number > 0 and bits in (8, 16, 32, 64) else number


def operand_keys(link: Link) -> Keys:
    return frozenset().union(*map(keys_of, link.operands.values()))


def values_in(links: Feed) -> Keys:
    results = (keys_of(it.result) for it in links if not is_decision(it))
    return frozenset().union(*results, *map(operand_keys, links))


def ancestry(feed: Feed, last: Iterable[Link]) -> Feed:
    """Those links and all that feeds them, the latest first."""
    reached, found = {it.step.index for it in last}, []
    for link in reversed(feed):
        if link.step.index in reached:
            found.append(link)
            reached |= link.sources
    return found


def computes(link: Link) -> bool:
    return not (link.is_copy or is_plumbing(link) or link.step.read)


def is_decision(link: Link) -> bool:
    return type(link.step.result) is bool


def makes_a_mask(link: Link) -> bool:
    return bool(_MAKES_A_MASK.search(link.step.name))


def is_zero(picked: Picked | None) -> bool:
    return picked is not None and not picked.row.bits[list(picked.lanes)].any()


def _takes_a_zero(link: Link) -> bool:
    return not is_decision(link) and any(is_zero(it) for it in link.operands.values() if it.lanes)


def adds_zero(link: Link) -> bool:
    is_sum = link.step.name == "+" or "add" in link.step.name
    return is_sum and _takes_a_zero(link) and keys_of(link.result) <= operand_keys(link)


def is_idle(link: Link) -> bool:
    """It makes zero by a zero, or adds zero."""
    return (_takes_a_zero(link) and is_zero(link.result)) or adds_zero(link)


def is_plumbing(link: Link) -> bool:
    """A store, a constant, or a change of type alone: the next step shows the value anyway."""
    step = link.step
    if step.fault or link.result is None:
        return step.name in ("memcpy", DECLARATION) and not step.fault
    if step.name.startswith("("):
        return keys_of(link.result) == operand_keys(link)
    is_renaming = link.is_copy and any(part in step.name for part in ("_cast", "reinterpret", "_set", "dup"))
    is_reload = step.name == "load" and bool(step.read and step.read.origins)
    is_reload &= not link.result.row.undefined  # of a local that has no value yet
    return bool(step.written and link.is_copy) or is_renaming or is_reload or not link.operands
