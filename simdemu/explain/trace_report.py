"""All that is said of a trace. Its text, its JSON and its page are views of this one record."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import attrs

from ..lanes import note_on
from ..model.lane_text import Element
from ..model.types.scalars import uint8_t
from ..traces.events import Events
from ..traces.recording import Trace
from ..traces.steps import DECLARATION, Move, Origin, Step
from ..traces.twins import twins_of
from .examples.lane_map import Feed
from .rows import Row
from .source import sources_of
from .step_lanes import (
    MEMORY,
    StepLanes,
    feeds_of,
    lane_types,
    lanes_of,
    memory_row,
    origins_of,
    undefined_in,
)

MOST_LANES = 1 << 14  # of an input or an output, that a page holds


@attrs.frozen
class Value:
    row: Row
    origins: tuple[Origin, ...]  # in what earlier steps wrote if the row is of memory, else in their results

    @property
    def steps(self) -> list[int]:
        return sorted({origin.step for origin in self.origins})

    def registers(self) -> list["Value"]:
        """Those of a tuple, each with its own origins; or else itself."""
        if not self.row.member:
            return [self]
        size = self.row.group * self.row.bits.itemsize
        return [
            Value(row, tuple(it for it in self.origins if it.start // size == at))
            for at, row in enumerate(self.row.registers())
        ]

    def as_json(self) -> dict[str, object]:
        return self.row.as_json() | {"from": self.steps}


@attrs.frozen(kw_only=True)
class ShownStep:
    index: int
    name: str
    file: str
    line: int
    note: str  # on that line, such as where it was called from
    source: str  # its text
    function: str
    constants: dict[str, str]  # immediates and pointers, by name
    operands: dict[int, Value]  # by position
    result: Row | None  # or what it wrote, if it returns nothing
    stored: Row | None  # what it wrote, if it has a result as well
    flags: tuple[str, ...]
    events: Events
    fault: str | None
    feeds: Callable[[], list[Feed]]  # by lane of the result; slow, so they are found only for a page

    def as_json(self) -> dict[str, object]:
        return attrs.asdict(self, recurse=False, filter=attrs.filters.exclude("feeds")) | {
            "operands": [it.as_json() for it in self.operands.values()],
            "result": self.result and self.result.as_json(),
            "stored": self.stored and self.stored.as_json(),
        }


@attrs.frozen(kw_only=True)
class TraceReport:
    """A trace made in Python has only its steps."""

    label: str = ""
    inputs: Sequence[Row] = ()
    steps: Sequence[ShownStep]
    cut: bool
    outputs: Sequence[Value] = ()
    pointers: Mapping[str, str] = attrs.Factory(dict)  # where those among the outputs point, in words
    flags: tuple[str, ...] = ()
    fault: str | None = None

    def as_json(self) -> dict[str, object]:
        return {
            "function": self.label,
            "inputs": [row.as_json() for row in self.inputs],
            "steps": [step.as_json() for step in self.steps],
            "cut": self.cut,
            "outputs": [it.as_json() for it in self.outputs],
            "pointers": dict(self.pointers),
            "flags": self.flags,
            "fault": self.fault,
        }


def report_of(trace: Trace) -> TraceReport:
    fault = trace[-1].fault if trace else None
    return TraceReport(steps=shown_steps(trace, {}), cut=trace.cut, fault=fault)


def shown_steps(trace: Trace, elements: Mapping[str, Element], again: Sequence[Step] = ()) -> list[ShownStep]:
    """`elements` are those of buffers, by name, for a `memcpy` that is all that touches one.

    `again` is the same call with another poison byte.
    """
    twins = twins_of(trace, again)
    types, sources = lane_types(trace), sources_of(trace)
    every = [lanes_of(step, types.get(step.index)) for step in trace]
    elements = {**_elements(trace, every), **elements}
    shown: list[ShownStep] = []
    for step, lanes in zip(trace, every, strict=True):
        if twin := twins.get(step.index):
            lanes = lanes.beside(lanes_of(twin, lanes.lane))
        operands = {at: _value(row, origins_of(step, at), shown) for at, row in lanes.inputs.items()}
        result, feeds = lanes.output, partial(feeds_of, step, lanes)
        if step.move and not result:
            read, result = _moved(step.move, elements)
            result = result.beside(_moved(twin.move, elements)[1] if twin and twin.move else None)
            if read:
                operands[MEMORY] = Value(attrs.evolve(read.row, undefined=result.undefined), read.origins)
            if step.name == DECLARATION:
                result = attrs.evolve(result, undefined=frozenset(range(len(result))))
            feeds = (
                partial(_copies, len(result))
                if read
                else partial(feeds_of, step, attrs.evolve(lanes, output=result))
            )
        elif result and (undefined := undefined_in(step, lanes) | _copied_undefined(result, operands, feeds)):
            result = attrs.evolve(result, undefined=result.undefined | undefined)
        source = "".join(it if it.isprintable() else " " for it in sources[step.file].get(step.line, ""))
        shown.append(
            ShownStep(
                index=step.index,
                name=step.name,
                file=step.file,
                line=step.line,
                note=note_on(step.line).strip()[1:-1],
                source=source.strip(),
                function=step.function,
                constants=lanes.constants,
                operands=operands,
                result=result,
                stored=lanes.stored,
                flags=step.flags,
                events=_defined_events(step, result),
                fault=step.fault,
                feeds=feeds,
            )
        )
    return shown


def _defined_events(step: Step, result: Row | None) -> Events:
    """Whether poison wraps or overflows says nothing about the code."""
    undefined = result.undefined if result else ()
    kept = {event: tuple(it for it in lanes if it not in undefined) for event, lanes in step.events.items()}
    return {event: lanes for event, lanes in kept.items() if lanes}


def _elements(trace: Trace, every: Sequence[StepLanes]) -> dict[str, Element]:
    """By buffer, the type in which a step reads or writes it."""
    found = {}
    for step, lanes in zip(trace, every, strict=True):
        for access, row in (
            (step.read, lanes.inputs.get(MEMORY)),
            (step.written, lanes.stored or lanes.output),
        ):
            if access and row:
                found[access.buffer] = row.element
    return found


def _value(row: Row, origins: tuple[Origin, ...], earlier: Sequence[ShownStep]) -> Value:
    """A lane that was undefined in a result still is when it is passed on."""
    undefined = set()
    for origin in origins:
        if (made := earlier[origin.step].result) and made.undefined and made.width == row.width:
            first, shift = (8 * it // row.width for it in (origin.start, origin.start - origin.offset))
            passed = range(first, first + -(-8 * origin.size // row.width))
            undefined |= {lane + shift for lane in made.undefined if lane + shift in passed}
    return Value(attrs.evolve(row, undefined=row.undefined | undefined) if undefined else row, origins)


def _copied_undefined(
    result: Row, operands: Mapping[int, Value], feeds: Callable[[], list[Feed]]
) -> set[int]:
    """The lanes of a register that are copies of undefined ones."""
    rows = {at: it.row for at, it in operands.items()}
    held = {
        row.bits[lane].tobytes() for row in rows.values() for lane in row.undefined if 0 <= lane < len(row)
    }
    if result.places or not held or not any(it.tobytes() in held for it in result.bits):  # `feeds` is slow
        return set()
    return {
        lane
        for lane, feed in enumerate(feeds())
        if feed.is_copy and any(source in rows[at].undefined for at, source in feed.data)
    }


def _moved(move: Move, elements: Mapping[str, Element]) -> tuple[Value | None, Row]:
    known = (elements.get(it.buffer) for it in (move.written, move.read) if it)
    element = next(filter(None, known), uint8_t)
    read = Value(memory_row(move.read, element), move.read.origins) if move.read else None
    return read, memory_row(move.written, element)


def _copies(count: int) -> list[Feed]:
    return [Feed(((MEMORY, lane),), (), True) for lane in range(count)]
