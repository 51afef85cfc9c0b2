"""The operations that feed a differing output on each side, and where the two part."""

import linecache
from collections.abc import Iterator
from typing import Any

import attrs
import numpy as np

from ..engine.recording import Trace, trace
from ..engine.steps import Access, Step
from ..explain.step_lanes import MEMORY
from ..model.intrinsics import Intrinsic
from ..model.pointers import Pointer
from ..model.scalars import Floating
from .domains import doubles_of
from .draw import Case
from .feeding import EVERY_BIT, Link, Picked, Wanted, links_to, wanted_of
from .job import Job
from .kinds import Mismatch
from .report import Operation
from .report_text import lanes_text
from .running import Output

MAX_SHOWN = 10  # steps of one side
_MAX_LANES = 8  # shown of one value
_MAX_WEIGHT = 20_000  # lanes of input; more would overflow the trace
_MAX_DECISIONS = 2


def operations_feeding(
    job: Job, case: Case, mismatch: Mismatch, lane: int
) -> list[tuple[tuple[Operation, ...] | None, int]]:
    """For each side, the operations, or None if there is no trace of them; and how many are left out."""
    feeds = [_feed(job, number, case, mismatch, lane) for number in (0, 1)]
    a, b = feeds
    partings = _partings(a, b) if a is not None and b is not None and mismatch.side is None else [None, None]
    found: list[tuple[tuple[Operation, ...] | None, int]] = []
    for side, feed, parting in zip((*job.sides, None), feeds, partings, strict=False):
        if side is None or feed is None:
            found.append((None, 0))
            continue
        telling = list(_telling(feed, parting))
        shown = _around(telling, parting)
        operations = [_operation(it, it is parting) for it in shown]
        if isinstance(side.function, Intrinsic):  # it has no source
            operations = [attrs.evolve(it, file="", line=0, source="") for it in operations]
        found.append((tuple(operations), len(telling) - len(shown)))
    return found


def _feed(job: Job, number: int, case: Case, mismatch: Mismatch, lane: int) -> list[Link] | None:
    is_about_it = mismatch.side == number or (mismatch.side is None and mismatch.output)
    if not is_about_it or number >= len(job.sides):
        return None
    call, calls = None, job.outcome(number, case.changed({})).calls
    if mismatch.a and calls > 1:
        call, lane = divmod(lane, len(mismatch.a.bits) // calls)
    elif case.weight() > _MAX_WEIGHT:
        return None
    recording = trace()
    outcome = job.outcome(number, case.changed({}), watch=recording, only=call)
    if recording.cut:
        return None
    if outcome.fault:
        faulted = [step for step in recording[-1:] if step.fault]
        return links_to(recording, {step.index: Wanted(EVERY_BIT) for step in faulted}) or None
    output = outcome.outputs.get(mismatch.output)
    is_followed = len(recording) or getattr(job.sides[number].function, "traceable", False)
    if output is None or mismatch.a is None or not is_followed:  # plain Python leaves no trace
        return None
    size = mismatch.a.bits.itemsize
    if not output.is_ragged and output.bits.nbytes * calls != mismatch.a.bits.nbytes:
        size = output.bits.itemsize  # integers that were widened to be compared
    element = mismatch.a.element if size == mismatch.a.bits.itemsize else output.element
    ends = _ends(recording, output, lane * size, size, element)
    if ends is None:
        return None
    decisions = _decisions(recording, ends) if ends or output.memory is None else []
    return links_to(recording, {step.index: Wanted(EVERY_BIT) for step in decisions} | ends)


def _ends(recording: Trace, output: Output, start: int, size: int, element: Any) -> dict[int, Wanted] | None:
    """The steps that made these bytes of an output."""
    memory = output.memory
    if memory is None:
        wanted = Wanted((1 << 8 * size) - 1 << 8 * start, element)
        return wanted_of(recording.origins_of_value(output.values[0]), wanted) if output.values else None
    if not memory.size or (output.is_ragged and memory.base is None):
        return None
    if memory.flags.c_contiguous:
        origins = recording.origins_in_memory(memory.reshape(-1), start, size)
    else:
        place = np.unravel_index(start // memory.itemsize, memory.shape)
        origins = recording.origins_in_memory(memory[tuple(slice(at, at + 1) for at in place)], 0, size)
    return wanted_of(origins, Wanted(EVERY_BIT, element))


def _decisions(recording: Trace, ends: dict[int, Wanted]) -> list[Step]:
    """The last comparisons of data since the previous store: scalar code branches where vectors blend."""
    last = max(ends, default=len(recording))
    reads = any(step.read for step in recording)
    found: list[Step] = []
    for step in reversed(recording[:last]):
        if step.written or len(found) == _MAX_DECISIONS:
            break
        if type(step.result) is bool and (
            not reads
            or any(isinstance(it.value, Floating) for it in step.operands)
            or any(it.read for it in recording.feeding([step.index]))
        ):
            found.append(step)
    return found


def _keys(picked: Picked | None) -> frozenset[Any]:
    """Lanes as numbers, so that a value is itself in any type. Integers are bits, whatever their sign."""
    if picked is None:
        return frozenset()
    bits = picked.row.bits[list(picked.lanes)]
    if not picked.row.is_float:
        return frozenset(bits.view(f"i{bits.itemsize}").tolist())
    doubles = doubles_of(bits, picked.row.element).tolist()
    return frozenset(repr(it) if it == it else text for it, text in zip(doubles, picked.values, strict=True))


def _operand_keys(link: Link) -> frozenset[Any]:
    return frozenset().union(*map(_keys, link.operands.values()))


def _partings(a: list[Link], b: list[Link]) -> list[Link | None]:
    """Best of all, a step on each side that has the same operands and another result."""
    own = [_first_overflow(a, b) or _first_foreign(a, b), _first_overflow(b, a) or _first_foreign(b, a)]
    for number in sorted((0, 1), key=lambda number: _progress(own[number], (a, b)[number])):
        if (link := own[number]) is None or link.is_copy:
            continue
        for twin in (b, a)[number]:
            if (
                _computes(twin)
                and _operand_keys(twin) == _operand_keys(link)
                and _keys(twin.result) != _keys(link.result)
                and _keys(link.result) not in (_keys(it.result) for it in (b, a)[number])
            ):
                return [twin, link] if number else [link, twin]
    return own


def _progress(link: Link | None, feed: list[Link]) -> float:
    return feed.index(link) / len(feed) if link else 1


def _first_overflow(feed: list[Link], other: list[Link]) -> Link | None:
    """Where a side makes the infinity that it ends with, if the other side has none."""

    def is_infinite(keys: frozenset[Any]) -> bool:
        return not keys.isdisjoint(("inf", "-inf"))

    if (
        not feed
        or not is_infinite(_keys(feed[-1].result))
        or any(is_infinite(_keys(it.result)) for it in other)
    ):
        return None
    return next((it for it in feed if _computes(it) and is_infinite(_keys(it.result))), None)


def _first_foreign(feed: list[Link], other: list[Link]) -> Link | None:
    """Back from the output, the earliest step in an unbroken run of values that the other side never has."""
    theirs = frozenset().union(*(_keys(it.result) | _operand_keys(it) for it in other))
    parting, reached = None, {it.step.index for it in feed[-1:] if not _is_decision(it)}
    for link in reversed(feed):
        if link.step.index in reached and (
            not _computes(link) or parting is None or not _keys(link.result) <= theirs
        ):
            parting = link if _computes(link) else parting
            reached |= link.sources
    # Where nothing is computed, it is a branch, a shuffle or an address that differs.
    others = [it for it in feed if _is_decision(it)] or [it for it in feed if not _is_plumbing(it)] or feed
    return parting or (others[-1] if others else None)


def _is_decision(link: Link) -> bool:
    return type(link.step.result) is bool


def _computes(link: Link) -> bool:
    return not (link.is_copy or _is_plumbing(link) or link.step.read)


def _is_plumbing(link: Link) -> bool:
    """A store, a constant, or a change of type alone: the next step shows the value anyway."""
    step = link.step
    if step.fault or link.result is None:
        return False
    if step.name.startswith("("):
        return _keys(link.result) == _operand_keys(link)
    is_renaming = link.is_copy and any(part in step.name for part in ("_cast", "reinterpret", "_set", "dup"))
    is_reload = step.name == "load" and bool(step.read and step.read.origins)
    return bool(step.written and link.is_copy) or is_renaming or is_reload or not link.operands


def _telling(feed: list[Link], parting: Link | None) -> Iterator[Link]:
    seen = set()
    for link in feed:
        read = link.step.read and (link.step.read.buffer, link.step.read.offsets, link.step.line)
        if (
            link is parting
            or len(feed) == 1
            or not (_is_plumbing(link) or (link.step.name == "load" and read in seen))
        ):
            yield link
        seen.add(read)


def _around(links: list[Link], parting: Link | None) -> list[Link]:
    """What leads up to the parting, and the last steps."""
    if len(links) <= MAX_SHOWN:
        return links
    at = links.index(parting) if parting else len(links)
    near = links[max(at - 3, 0) : at + 3]
    return [it for it in links if it in near or it in links[len(near) - MAX_SHOWN :]]


def _operation(link: Link, parts: bool) -> Operation:
    step = link.step
    operands = [_operand(link, at, it.name, it.value) for at, it in enumerate(step.operands)]
    result = _values(link.result) if link.result and step.result is not None else ""
    return Operation(
        name=step.name,
        file=step.file,
        line=step.line,
        source="".join(filter(str.isprintable, linecache.getline(step.file, step.line).strip())),
        operands=tuple(operands[:1] if step.name == "load" and step.read else operands),
        result="fault" if step.fault else str(step.result).lower() if _is_decision(link) else result,
        parts=parts,
    )


def _operand(link: Link, at: int, name: str, value: Any) -> str:
    step, picked = link.step, link.operands.get(at)
    if isinstance(value, Pointer):
        access, within = (step.read, link.operands.get(MEMORY)) if step.read else (step.written, link.result)
        if access and within and within.lanes:
            return _elements(access, within)
        size = value._element._size()
        return f"{value._buffer.name} + {value._offset // size}" if value._offset else value._buffer.name
    if picked is None:
        return str(value)
    if not picked.lanes:
        return "_"
    moves = (
        link.result and len(picked.row) > 1 and len(picked.lanes) == 1 and picked.lanes != link.result.lanes
    )
    return f"{name}[{picked.lanes[0]}]={_values(picked)}" if moves else _values(picked)


def _elements(access: Access, picked: Picked) -> str:
    """As in `src[4]` or `src[4..7]`."""
    size = picked.row.bits.itemsize
    offsets = [access.offsets[lane * size] for lane in picked.lanes]
    if offsets[0] % size:
        return f"{access.buffer} + {offsets[0]} bytes"
    return f"{access.buffer}[{offsets[0] // size}{f'..{offsets[-1] // size}' * (len(offsets) > 1)}]"


def _values(picked: Picked) -> str:
    values = picked.values
    return lanes_text(values[0] if len(values) == 1 else values, _MAX_LANES)
