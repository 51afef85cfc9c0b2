"""Where two sides part. Their code differs, so steps are matched by the values that they take and give."""

import attrs

from .....model.intrinsics import Intrinsic
from .causes import IsRoutine, borderline, lossy_step, misread_sign, moved_threshold, wrap_into_sign
from .moves import wrong_move
from .provenance import Link
from .values import (
    Feed,
    adds_zero,
    ancestry,
    computes,
    integers_of,
    is_decision,
    is_plumbing,
    keys_of,
    makes_a_mask,
    numbers_of,
    operand_keys,
    values_in,
)

_ZEROS = frozenset({0, "0.0", "-0.0"})


@attrs.frozen
class Parting:
    link: Link
    event: str | None = None  # if that is why


def partings_of(a: Feed | None, b: Feed | None, is_routine: IsRoutine) -> list[Parting | None]:
    """A step of each feed. Against a side with no trace, only what a step itself did can tell."""
    if a is None or b is None:
        alone = (lossy_step(it or [], [], is_routine) for it in (a, b))
        return [None if it is None else Parting(*it) for it in alone]
    fork = _last_fork(a, b)
    # The first side is the reference, so its reading of signs and of ties is the right one.
    doubtful = wrong_move(b, a) or misread_sign(b, a) or moved_threshold(b, a) or borderline(b)
    matched = (_twin(doubtful, a), doubtful) if doubtful else fork or (None, None)
    heads = _before_the_common_tail(a, b)
    found: list[Parting | None] = []
    for number, (feed, other) in enumerate(((a, b), (b, a))):
        lossy = lossy_step(feed, other, is_routine)
        if lossy and not (fork and _leads_to(fork[number], lossy[0], feed)):
            found.append(Parting(*wrap_into_sign(lossy[0], feed, other) or lossy))
        else:
            link = matched[number] or _first_foreign(heads[number], heads[1 - number])
            found.append(
                None if link is None else Parting(*wrap_into_sign(link, feed, other) or (link, None))
            )
    return found


def _twin(link: Link, other: Feed) -> Link | None:
    """The other side's last step on some of the same values, and no others."""
    own = operand_keys(link)
    twins = [it for it in other if computes(it) and operand_keys(it) <= own and operand_keys(it) - _ZEROS]
    return twins[-1] if twins else None


def _leads_to(forked: Link, link: Link, feed: Feed) -> bool:
    """Steps that take a zero match by chance too often to count."""
    return _ZEROS.isdisjoint(operand_keys(forked)) and forked in ancestry(feed, [link])[1:]


def _last_fork(a: Feed, b: Feed) -> tuple[Link, Link] | None:
    """The last steps, one on each side, that take the same values and go different ways for good."""
    data = [values_in(_data_path(it)) for it in (a, b)]
    twins = {operand_keys(it): it for it in _unsettled(b, a)}

    def forks(first: Link, second: Link) -> bool:
        if is_decision(first) == is_decision(second):
            mine, theirs = keys_of(first.result), keys_of(second.result)  # a vector may have more lanes
            is_same = mine <= numbers_of(second.result) or theirs <= numbers_of(first.result)
            return not (is_decision(first) or is_same)
        # A branch against a minimum, say: they agree if the branch's side goes on with that result.
        step, branching = (second, 0) if is_decision(first) else (first, 1)
        return not makes_a_mask(step) and not keys_of(step.result) <= data[branching]

    for link in reversed(_unsettled(a, b)):
        if (twin := twins.get(operand_keys(link))) and forks(link, twin):
            return link, twin
    return None


def _unsettled(feed: Feed, other: Feed) -> Feed:
    """The steps that compute, but for those that the other side has too, and for all that feeds those."""
    theirs = {(operand_keys(it), keys_of(it.result)) for it in other if computes(it)}
    own = [it for it in feed if computes(it)]
    shared = (it for it in own if not is_decision(it) and (operand_keys(it), keys_of(it.result)) in theirs)
    settled = {*ancestry(feed, shared)}
    return [it for it in own if it not in settled]


def _before_the_common_tail(a: Feed, b: Feed) -> tuple[Feed, Feed]:
    """Last steps that share an operand, such as a constant that both add, only pass a difference on."""
    while True:
        last = [next(filter(computes, _data_path(it)), None) for it in (a, b)]
        if last[0] is None or last[1] is None:
            return a, b
        shared = operand_keys(last[0]) & operand_keys(last[1])
        if not shared - _ZEROS:
            return a, b
        earlier_a, earlier_b = _feeding_the_rest(a, last[0], shared), _feeding_the_rest(b, last[1], shared)
        if not any(map(computes, earlier_b)) or not earlier_a:
            return a, b
        a, b = earlier_a, earlier_b


def _feeding_the_rest(feed: Feed, link: Link, shared: frozenset[object]) -> Feed:
    """The feed of a step's one operand that is not shared. It is empty if there is no such."""
    rest = operand_keys(link) - shared or shared
    makers = [it for it in feed if it.step.index in link.sources and keys_of(it.result) == rest]
    return ancestry(feed, makers[-1:])[::-1] if len(rest) == 1 else []


def _first_foreign(feed: Feed, other: Feed) -> Link | None:
    """Back from the output, the earliest step in an unbroken run of values that the other side never has."""
    theirs = values_in(other).union(*(numbers_of(it.result) for it in other if not is_decision(it)))
    agreed = _agreed_masks(feed, other)
    parting, reached = None, {it.step.index for it in _data_path(feed)[:1]}
    for link in reversed(feed):
        if link.step.index not in reached or (parting and link.step.index in agreed):
            continue
        counts = computes(link) and not _passes_on(link, feed)
        if not counts or parting is None or not keys_of(link.result) <= theirs:
            parting = link if counts else parting
            reached |= link.sources
    # Where nothing is computed, it is a branch, a shuffle or an address that differs.
    others = [it for it in feed if is_decision(it)] or [it for it in feed if not is_plumbing(it)] or feed
    if parting and any(map(is_decision, feed)) and _only_counts(parting, feed):
        parting = None
    return parting or (others[-1] if others else None)


def _passes_on(link: Link, feed: Feed) -> bool:
    """It adds zero to an integer that an earlier step computed."""
    if not (adds_zero(link) and integers_of(link.result)):
        return False
    return any(it.step.index in link.sources and computes(it) for it in feed)


def _only_counts(link: Link, feed: Feed) -> bool:
    """It is a loop's index, in code that reads its data from memory."""
    return any(it.step.read for it in feed) and all(
        not it.step.read and integers_of(it.result) for it in ancestry(feed, [link])
    )


def _agreed_masks(feed: Feed, other: Feed) -> set[int]:
    """Comparisons of values that the other side branches on, and the intrinsics that only gather those."""
    compared = frozenset().union(*(operand_keys(it) for it in other if is_decision(it)))
    agreed: set[int] = set()
    for link in feed:
        gathers = isinstance(link.step.operation, Intrinsic) and link.sources and link.sources <= agreed
        if gathers or (makes_a_mask(link) and operand_keys(link) - _ZEROS <= compared):
            agreed.add(link.step.index)
    return agreed


def _data_path(feed: Feed) -> Feed:
    """Without what only feeds a branch. The latest comes first."""
    outputs = [it for it in feed if it.is_output]
    return ancestry(feed, outputs or (it for it in feed[-1:] if not is_decision(it)))
