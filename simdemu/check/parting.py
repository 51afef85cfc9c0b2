"""The operations that feed a differing output on each side, and where the two part."""

import linecache
import re
from collections.abc import Iterable
from typing import Any

import attrs
import numpy as np

from ..engine.recording import Trace, trace
from ..engine.steps import Step
from ..model.intrinsics import Intrinsic
from ..model.pointers import Pointer
from ..model.registers import Register, RegisterTuple
from ..model.scalars import Scalar
from .domains import Element, bits_of, plain
from .draw import Case
from .job import Job
from .kinds import Mismatch
from .report import Operation
from .running import Output
from .signature import integer_lanes_named_by

MAX_SHOWN = 16  # steps of one side
_MAX_LANES = 16  # shown of one value
_MAX_WEIGHT = 20_000  # lanes of input; more would overflow the trace
# What takes a lane from elsewhere than the same place in its operands. This only trims what is shown.
_CROSSES_LANES = re.compile(
    r"shuf|perm|pack|hadd|hsub|move(hl|lh|[lh]?dup)|align|dp|sad|s[lr]li_si|bs[lr]li|broadcast|insert|compress|expand"
    r"|cvt(ep[iu]\d+_ep|p[sd]_p[sdh]|ph|pd|ne)|madd(ubs)?_ep|mul_ep|minpos|gather|aes|clmul|lane|high|_s[lr][la]_"
    r"|^v(ext|zip|uzp|trn|rev|p(add|adal|max|min)|q?tb[lx]|u?s?dot|\w*mmla|sha\d|sm\d|cadd|cmla|ld[234]|st[234])|^\[\]"
)

Span = tuple[int, int] | None  # of bytes in a step's output; None for all


@attrs.frozen
class _Feed:
    steps: list[Step]
    spans: dict[int, Span]  # by step


def operations_feeding(
    job: Job, case: Case, mismatch: Mismatch, lane: int
) -> list[tuple[tuple[Operation, ...] | None, int]]:
    """For each side, the operations, or None if there is no trace of them; and how many are left out."""
    feeds = [_feed(job, number, case, mismatch, lane) for number in (0, 1)]
    element = mismatch.a.element if mismatch.a else None
    found: list[tuple[tuple[Operation, ...] | None, int]] = []
    for number, (feed, other) in enumerate(zip(feeds, feeds[::-1], strict=True)):
        if feed is None:
            found.append((None, 0))
            continue
        parting = _parting(feed, other, element) if other and mismatch.side is None else None
        shown = feed.steps
        if len(shown) > MAX_SHOWN:
            at = shown.index(parting) if parting else len(shown)
            near = shown[max(at - 5, 0) : at + 3]
            shown = sorted({*near, *shown[len(near) - MAX_SHOWN :]}, key=lambda it: it.index)
        operations = tuple(_operation(it, feed.spans[it.index], element, it is parting) for it in shown)
        if isinstance(job.sides[number].function, Intrinsic):  # it has no source
            operations = tuple(attrs.evolve(it, file="", line=0, source="") for it in operations)
        found.append((operations, len(feed.steps) - len(shown)))
    return found


def _feed(job: Job, number: int, case: Case, mismatch: Mismatch, lane: int) -> _Feed | None:
    is_about_it = mismatch.side == number or (mismatch.side is None and mismatch.output)
    if not is_about_it or number >= len(job.sides) or case.weight() > _MAX_WEIGHT:
        return None
    recording = trace()
    outcome = job.outcome(number, case.changed({}), watch=recording)
    if recording.cut or not len(recording):
        return None if recording.cut or mismatch.side is not None else _Feed([], {})
    if outcome.fault:
        return _Feed([recording[-1]], {recording[-1].index: None}) if recording[-1].fault else None
    output = outcome.outputs.get(mismatch.output)
    if output is None or mismatch.a is None:
        return None
    size = output.bits.nbytes // len(mismatch.a.bits) if not output.is_ragged else output.bits.itemsize
    ends = _ends(recording, output, lane * size, size)
    return None if ends is None else _followed(recording, ends)


def _ends(recording: Trace, output: Output, start: int, size: int) -> dict[int, Span] | None:
    """The steps that made these bytes of an output."""
    if output.memory is not None:
        memory = output.memory
        if not memory.size or (output.is_ragged and memory.base is None):
            return None
        place = np.unravel_index(start // memory.itemsize, memory.shape)
        lanes = (
            memory.reshape(-1)
            if memory.flags.c_contiguous
            else memory[tuple(slice(at, at + 1) for at in place)]
        )
        origins = recording.origins_in_memory(lanes, start if memory.flags.c_contiguous else 0, size)
        return {it.step: (it.offset, it.size) for it in origins}
    if not output.values:
        return None
    call, start = divmod(start, output.bits.nbytes // len(output.values))
    origins = recording.origins_of_value(output.values[call])
    return {
        it.step: (start - it.start + it.offset, size)
        for it in origins
        if it.start <= start < it.start + it.size
    }


def _followed(recording: Trace, ends: dict[int, Span]) -> _Feed:
    """Back from the last steps, keeping to the lane where a step is lane-wise."""
    spans = dict(ends)
    for index in range(max(ends, default=-1), -1, -1):
        if index not in spans:
            continue
        step = recording[index]
        holders: list[tuple[Any, int]] = [(it, len(_bytes(it.value))) for it in step.operands]
        holders += [(step.read, len(step.read.content))] if step.read else []
        for holder, size in holders:
            span = _span_within(step, spans[index], size)
            for origin in holder.origins:
                first, count = span or (0, size or origin.size)
                start, end = max(first, origin.start), min(first + count, origin.start + origin.size)
                if start < end:
                    own = start - origin.start + origin.offset, end - start
                    spans[origin.step] = own if spans.get(origin.step, own) == own else None
    return _Feed([recording[index] for index in sorted(spans)], spans)


def _bytes(value: Any) -> bytes:
    return value.tobytes() if isinstance(value, Scalar | Register | RegisterTuple) else b""


def _output(step: Step) -> bytes:
    return _bytes(step.result) or (step.written.content if step.written else b"")


def _span_within(step: Step, span: Span, size: int) -> Span:
    """The bytes of an operand of this size that feed a span of the output."""
    return span if size == len(_output(step)) and not _CROSSES_LANES.search(step.name) else None


def _lanes(step: Step, value: Any, span: Span, element: Element | None) -> list[Any]:
    kind = value.register if isinstance(value, RegisterTuple) else type(value)
    own = kind if issubclass(kind, Scalar) else kind.element
    if getattr(kind, "any_width", False):
        named = integer_lanes_named_by(step.name)
        own = named[-1 if value is step.result else 0] if named else element or own
    bits, size = bits_of(np.frombuffer(value.tobytes(), own.dtype)), own._size()
    if span:
        bits = bits[span[0] // size : -(-sum(span) // size)]
    return [plain(lane, own) for lane in bits.tolist()]


def _parting(feed: _Feed, other: _Feed, element: Element | None) -> Step | None:
    """Back from the output, the earliest step in an unbroken run of values that the other side never has."""

    def values(steps: Iterable[Step], spans: dict[int, Span]) -> set[str]:
        made = (step for step in steps if _bytes(step.result))
        return {str(lane) for step in made for lane in _lanes(step, step.result, spans[step.index], element)}

    theirs = values(other.steps, other.spans)
    theirs |= {
        str(lane)
        for it in other.steps
        for op in it.operands
        if _bytes(op.value) and not op.origins
        for lane in _lanes(it, op.value, None, element)
    }
    parting, reached = None, {feed.steps[-1].index} if feed.steps else set()
    for step in reversed(feed.steps):
        if step.index not in reached:
            continue
        if step.read or step.written or step.name.startswith("vreinterpret") or "_cast" in step.name:
            reached.update(step.sources)
        elif parting is None or not values([step], feed.spans) <= theirs:
            parting = step
            reached.update(step.sources)
    return parting or (feed.steps[-1] if feed.steps else None)


def _operation(step: Step, span: Span, element: Element | None, parts: bool) -> Operation:
    def shown(value: Any, within: Span) -> str:
        if isinstance(value, Pointer):
            size = value._element._size()
            return f"{value._buffer.name} + {value._offset // size}" if value._offset else value._buffer.name
        if not _bytes(value):
            return str(value)
        lanes = _lanes(step, value, within, element)
        if len(lanes) == 1:
            return str(lanes[0])
        return f"[{', '.join(map(str, lanes[:_MAX_LANES]))}{', ...' * (len(lanes) > _MAX_LANES)}]"

    operands = tuple(shown(it.value, _span_within(step, span, len(_bytes(it.value)))) for it in step.operands)
    result = "fault" if step.fault else "" if step.result is None else shown(step.result, span)
    source = "".join(filter(str.isprintable, linecache.getline(step.file, step.line).strip()))
    return Operation(
        name=step.name,
        file=step.file,
        line=step.line,
        source=source,
        operands=operands,
        result=result,
        parts=parts,
    )
