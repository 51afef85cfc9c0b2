"""The operations that feed a differing output on each side, as a report shows them."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

import attrs
import numpy as np

from .....errors import users_frame
from .....explain.rows import UNDEFINED
from .....explain.source import sources_of
from .....explain.step_lanes import MEMORY
from .....lanes import real
from .....model.intrinsics import Intrinsic
from .....model.types.pointers import Pointer
from .....model.types.scalars import Floating, Integer
from .....traces.recording import DEFAULT_LIMIT, Trace, TraceFull
from .....traces.steps import Access, Step
from .....traces.twins import twins_of
from ...calls.mismatches import Mismatch
from ...calls.running import POISONS, Outcome
from ...cases.job import Job
from ...effects.outputs import Output, root_of
from ...inputs.draw import RETURN, Case
from ...inputs.elements import Element
from ..data import ShownStep
from ..views.wording import lanes_text
from .causes import events_of
from .divergence import Parting, partings_of
from .provenance import EVERY_BIT, Link, Picked, Wanted, links_to, wanted_of
from .routine import Routine
from .values import is_decision, is_idle, is_plumbing, is_zero

MAX_SHOWN = 10  # steps of one side
_MAX_LANES = 8  # shown of one value
_MAX_WEIGHT = 20_000  # lanes of input; more would overflow the trace
_MAX_DECISIONS, _MAX_DECISIONS_SEARCHED = 2, 12
# By side. An accumulator may overflow only after many steps, and the port is the side to show for that.
_MAX_STEPS = DEFAULT_LIMIT, 3 * DEFAULT_LIMIT


def operations_feeding(
    job: Job, case: Case, mismatch: Mismatch, lane: int
) -> list[tuple[tuple[ShownStep, ...] | None, int]]:
    """For each side, the operations, or None if there is no trace of them; and how many are left out."""
    feeds = [_feed(job, number, case, mismatch, lane) for number in (0, 1)]
    partings = partings_of(feeds[0], feeds[1], Routine(job, case)) if mismatch.side is None else [None, None]
    found: list[tuple[tuple[ShownStep, ...] | None, int]] = []
    for side, feed, parting in zip((*job.sides, None), feeds, partings, strict=False):
        if side is None or feed is None:
            found.append((None, 0))
            continue
        marked = None if parting is None else parting.link
        telling = list(_telling(feed, marked))
        shown = _around(telling, marked)
        sources = sources_of(it.step for it in shown)
        operations = [
            _operation(it, parting if it is marked else None, sources[it.step.file]) for it in shown
        ]
        # An intrinsic has no source, and a struct that is passed is copied at the caller's own line.
        caller = users_frame()
        outside = caller.f_code.co_filename, caller.f_lineno
        operations = [
            attrs.evolve(it, file="", line=0, source="")
            if isinstance(side.function, Intrinsic) or (it.file, it.line) == outside
            else it
            for it in operations
        ]
        found.append((tuple(operations), len(telling) - len(shown)))
    return found


def _feed(job: Job, number: int, case: Case, mismatch: Mismatch, lane: int) -> list[Link] | None:
    is_about_it = mismatch.side == number or (mismatch.side is None and mismatch.output)
    if not is_about_it or mismatch.endless or number >= len(job.sides):
        return None
    call, calls = None, job.outcome(number, case.changed({})).calls
    if mismatch.a and calls > 1:
        if root_of(mismatch.output) != RETURN:  # a global holds what all the calls together left
            return None
        call, lane = divmod(lane, len(mismatch.a.bits) // calls)
    elif case.weight() > _MAX_WEIGHT:
        return None

    def traced(poison: int) -> tuple[Trace, Outcome | None]:
        recording = Trace(_MAX_STEPS[number], halts=True)
        try:
            return recording, job.outcome(number, case.changed({}), poison, watch=recording, only=call)
        except TraceFull:
            return recording, None

    recording, outcome = traced(POISONS[0])
    feed = _links(job, number, mismatch, lane, calls, recording, outcome) if outcome else None
    if not feed or not any(map(_may_hold_poison, feed)):
        return feed
    twins = twins_of(recording, traced(POISONS[1])[0])
    return [it.beside(twins.get(it.step.index)) for it in feed]


def _may_hold_poison(link: Link) -> bool:
    return any(POISONS[0] in it.row.tobytes() for it in (link.result, *link.operands.values()) if it)


def _links(
    job: Job, number: int, mismatch: Mismatch, lane: int, calls: int, recording: Trace, outcome: Outcome
) -> list[Link] | None:
    if outcome.fault:
        faulted = [step for step in recording[-1:] if step.fault]
        return links_to(recording, {step.index: Wanted(EVERY_BIT) for step in faulted}) or None
    output = outcome.output(mismatch.output)
    is_followed = len(recording) or job.sides[number].is_traceable
    if output is None or mismatch.a is None or not is_followed:  # plain Python leaves no trace
        return None
    size = mismatch.a.bits.itemsize
    if not (output.is_ragged or output.is_block) and output.bits.nbytes * calls != mismatch.a.bits.nbytes:
        size = output.bits.itemsize  # integers that were widened to be compared
    elif output.is_block and size == 8 and job.sides[0].arch.pointer_size != job.sides[-1].arch.pointer_size:
        is_word = (
            output.bits.itemsize == job.sides[number].arch.pointer_size
            and output.element.array_dtype.kind != "f"
        )
        size = output.bits.itemsize if is_word else size  # so is a `long`
    element = mismatch.a.element if size == mismatch.a.bits.itemsize else output.element
    with _as_the_call_left(output):
        ends = _ends(recording, output, lane * size, size, element)
    if ends is None:
        return None
    if output.memory is None:  # an index or a constant that is returned rests on the last branches
        decisions = _decisions(recording, len(recording)) or ([] if ends else _last_use_of_data(recording))
    else:
        decisions = _decisions(recording, max(ends)) if ends else []
    feed = links_to(recording, {step.index: Wanted(EVERY_BIT) for step in decisions} | ends)
    feed = [attrs.evolve(it, is_output=it.step.index in ends) for it in feed]
    # A shrunk input is mostly zeros. In a long feed, what only passes those along counts as a move.
    is_long = len(feed) > 2 * MAX_SHOWN
    return [attrs.evolve(it, is_copy=True) if is_long and is_idle(it) else it for it in feed]


@contextmanager
def _as_the_call_left(output: Output) -> Iterator[None]:
    """A global has been put back since, and a trace only knows who wrote the bytes that are still there."""
    memory = output.memory
    if not output.is_block or memory is None or not memory.flags.writeable:
        yield
        return
    content = memory.copy()
    memory[...] = output.bits.view(memory.dtype).reshape(memory.shape)
    try:
        yield
    finally:
        memory[...] = content


def _ends(
    recording: Trace, output: Output, start: int, size: int, element: Element
) -> dict[int, Wanted] | None:
    """The steps that made these bytes of an output."""
    memory = output.memory
    if (field := output.holders) is not None and field.ndim == 1:  # of a struct that was returned
        start, size = (start, size) if len(output.bits) > 1 else (0, len(field))
        return wanted_of(recording.origins_in_memory(field, start, size), Wanted(EVERY_BIT, element))
    if memory is None:
        wanted = Wanted(((1 << (8 * size)) - 1) << (8 * start), element)
        return wanted_of(recording.origins_of_value(output.values[0]), wanted) if output.values else None
    if not memory.size or (output.is_ragged and memory.base is None):
        return None
    if memory.flags.c_contiguous:
        origins = recording.origins_in_memory(memory.reshape(-1), start, size)
    else:
        place = np.unravel_index(start // memory.itemsize, memory.shape)
        origins = recording.origins_in_memory(memory[tuple(slice(at, at + 1) for at in place)], 0, size)
    return wanted_of(origins, Wanted(EVERY_BIT, element))


def _decisions(recording: Trace, last: int) -> list[Step]:
    """The last comparisons of data since the previous store: scalar code branches where vectors blend."""
    reads = any(step.read for step in recording)
    found: list[Step] = []
    for step in reversed(recording[:last]):
        if step.written or len(found) == _MAX_DECISIONS_SEARCHED:
            break
        if type(step.result) is bool and (
            not reads
            or any(isinstance(it.value, Floating) for it in step.operands)
            or _has_data(recording, step)
        ):
            found.append(step)
    earlier = (it for it in found[_MAX_DECISIONS:] if _reads_another_sign(recording, it))
    return [*found[:_MAX_DECISIONS], *islice(earlier, 1)]


def _has_data(recording: Trace, step: Step) -> bool:
    return any(it.read for it in recording.feeding([step.index]))


def _reads_another_sign(recording: Trace, decision: Step) -> bool:
    """As in `(unsigned char)s[i] < 32`, which a vector comparison easily gets wrong."""
    near = [recording[it] for it in decision.sources]
    near += [recording[it] for step in near for it in step.sources]
    return any(
        it.name.startswith("(")
        and isinstance(it.result, Integer)
        and str(it.result) != str(it.operands[0].value)
        for it in near
    )


def _last_use_of_data(recording: Trace) -> list[Step]:
    """A branch on a plain integer is no step, so this stands for it."""
    uses = (it for it in reversed(recording[-_MAX_DECISIONS_SEARCHED:]) if _has_data(recording, it))
    return [*islice(uses, 1)]


def _telling(feed: list[Link], parting: Link | None) -> Iterator[Link]:
    seen = set()
    for link in feed:
        read = link.step.read and (link.step.read.buffer, link.step.read.offsets, link.step.line)
        if (
            link is parting
            or len(feed) == 1
            or not (is_plumbing(link) or (link.step.name == "load" and read in seen))
        ):
            yield link
        seen.add(read)


def _around(links: list[Link], parting: Link | None) -> list[Link]:
    """What leads up to the parting, and the last steps. Shuffles are the first to go."""
    if len(links) > MAX_SHOWN:
        links = [
            it for it in links if it is parting or not it.is_copy or (it.step.read and not is_zero(it.result))
        ]
    if len(links) <= MAX_SHOWN:
        return links
    at = links.index(parting) if parting else len(links)
    near = links[max(at - 3, 0) : at + 3]
    return [it for it in links if it in near or it in links[len(near) - MAX_SHOWN :]]


def _operation(link: Link, parting: Parting | None, lines: dict[int, str]) -> ShownStep:
    step = link.step
    operands = [_operand(link, at, it.name, it.value) for at, it in enumerate(step.operands)]
    result = _values(link.result) if link.result and step.result is not None else ""
    if is_decision(link) and UNDEFINED not in result:
        result = str(step.result).lower()
    events = events_of(link) or ((parting.event,) if parting and parting.event else ())
    return ShownStep(
        name=step.name,
        file=step.file,
        line=step.line,
        source="".join(filter(str.isprintable, " ".join(lines.get(step.line, "").split()))),
        operands=tuple(operands[:1] if step.name == "load" and step.read else operands),
        result="fault" if step.fault else result,
        events=() if result == UNDEFINED else events,
        parts=parting is not None,
    )


def _operand(link: Link, at: int, name: str, value: object) -> str:
    step, picked = link.step, link.operands.get(at)
    if isinstance(value, Pointer):
        access, within = (step.read, link.operands.get(MEMORY)) if step.read else (step.written, link.result)
        if access and within and within.lanes:
            return _elements(access, within)
        buffer, offset = real(value._buffer), int(value._offset)
        size = buffer.element_size or value._element._size()
        moved = f"{offset} bytes" if offset % size else offset // size
        return f"{buffer.name} + {moved}" if offset else buffer.name
    if picked is None:
        return str(value)
    if not picked.lanes:
        return "_"
    moves = (
        link.result and len(picked.row) > 1 and len(picked.lanes) == 1 and picked.lanes != link.result.lanes
    )
    return f"{name}[{picked.lanes[0]}]={_values(picked)}" if moves else _values(picked)


def _elements(access: Access, picked: Picked) -> str:
    """As in `src[4]`, `src[4..7]` or `src[0, 2]`."""
    size = picked.row.bits.itemsize
    offsets = [access.offsets[lane * size] for lane in picked.lanes]
    places = [it for offset in offsets if (it := access.index(offset, size)) is not None]
    if len(places) < len(offsets):
        return (
            f"{access.buffer} + {lanes_text(offsets if len(offsets) > 1 else offsets[0], _MAX_LANES)} bytes"
        )
    if len(places) > 1 and places == [*range(places[0], places[-1] + 1)]:
        return f"{access.buffer}[{places[0]}..{places[-1]}]"
    return access.buffer + lanes_text(places, _MAX_LANES)


def _values(picked: Picked) -> str:
    undefined = picked.row.undefined
    values = [
        UNDEFINED if at in undefined else it for at, it in zip(picked.lanes, picked.values, strict=True)
    ]
    return lanes_text(values[0] if len(values) == 1 else values, _MAX_LANES)
