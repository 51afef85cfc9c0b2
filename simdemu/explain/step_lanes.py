"""A step of a trace as rows of lanes, and the lanes that feed each lane of its output."""

import operator
from collections.abc import Sequence
from functools import lru_cache
from typing import SupportsIndex

import attrs
import numpy as np

from ..c.bits import Shuffle
from ..lanes import real
from ..model.arch import Arch
from ..model.choices import Choices
from ..model.intrinsics import Intrinsic, Role, stated_element
from ..model.lane_text import Element
from ..model.target import target
from ..model.types.pointers import Located, Pointer
from ..model.types.registers import Register, RegisterTuple
from ..model.types.scalable import Mask
from ..model.types.scalars import BY_ARRAY_DTYPE, Integer, Scalar, uint8_t
from ..model.types.value import is_a, narrowed
from ..traces.steps import Access, Origin, Step
from .examples.calls import SELECTORS, Call, example, operands_of
from .examples.lane_map import Feed, Source, lane_map
from .rows import Row, row_of

_MOST_LISTED = 16  # characters, of the elements in a row's name
MEMORY = -1  # in place of an operand's position, for the bytes that a step read


@attrs.frozen
class StepLanes:
    inputs: dict[int, Row]  # by position
    constants: dict[str, str]  # immediates and pointers, by name
    output: Row | None
    lane: Element | None = None  # from `lane_types`
    stored: Row | None = None  # what it wrote, if it has a result as well

    def beside(self, twin: "StepLanes") -> "StepLanes":
        return attrs.evolve(
            self,
            inputs={at: row.beside(twin.inputs.get(at)) for at, row in self.inputs.items()},
            output=self.output and self.output.beside(twin.output),
            stored=self.stored and self.stored.beside(twin.stored),
        )


@attrs.frozen
class _Form:
    """All that decides the shapes of a step's rows."""

    intrinsic: Intrinsic
    arch: Arch
    lane: Element | None
    choices: Choices


def lane_types(steps: Sequence[Step]) -> dict[int, Element]:
    """For steps such as `_mm_loadu_si128`, the lanes that their operands had, or that their users read."""
    defined = {it.index: it.operation.definition for it in steps if isinstance(it.operation, Intrinsic)}
    untyped = {index for index, definition in defined.items() if definition.any_width}
    found: dict[int, Element] = {}
    for index in sorted(untyped):
        for source in filter(defined.__contains__, steps[index].sources):
            if is_a(
                lane := found.get(source) if source in untyped else defined[source].result_element, Integer
            ):
                found.setdefault(index, lane)
    waiting = untyped - found.keys()
    for index, definition in reversed(defined.items()):  # so the first user has the last word
        for operand, own in zip(steps[index].operands, definition.operands, strict=True):
            if is_a(lane := found.get(index) if index in untyped else own.element, Integer):
                found |= {origin.step: lane for origin in operand.origins if origin.step in waiting}
    return found


def lanes_of(step: Step, lane: Element | None = None) -> StepLanes:
    with target(step.arch).choosing(step.choices):
        if isinstance(step.operation, Intrinsic):
            return _intrinsic_lanes(step, step.operation, lane)
        return _operator_lanes(step)


def origins_of(step: Step, at: int) -> tuple[Origin, ...]:
    return step.read.origins if step.read and at == MEMORY else step.operands[at].origins


def memory_row(access: Access, element: Element) -> Row:
    """Named as the C array's elements are, where that is possible."""
    is_own = access.element_size == element._size() and access.element_kind in ("i", "u")
    if is_own and is_a(element, Integer):  # x86's `epi8` is signed, whatever the array is
        element = BY_ARRAY_DTYPE[np.dtype(f"{access.element_kind}{access.element_size}")]
    row = Row.of_bytes("", "memory", element, access.content)
    size = row.bits.itemsize
    starts = access.offsets[::size]
    buffers = access.buffers[::size] or (access.buffer,) * len(row)
    indices = [access.index(start, size) for start in starts]
    places = tuple(
        f"{buffer} + {start} bytes" if index is None else f"{buffer}[{index}]"
        for buffer, start, index in zip(buffers, starts, indices, strict=True)
    )
    is_run = not access.buffers and starts == tuple(range(starts[0], starts[0] + len(row) * size, size))
    if len(row) == 1 or (is_run and None in indices):
        name = places[0]
    elif is_run:
        name = f"{access.buffer}[{indices[0]}..{indices[-1]}]"
    elif access.buffers:
        name = ", ".join(dict.fromkeys(buffers))
    else:
        listed = ",".join(map(str, indices))
        is_listed = len(listed) <= _MOST_LISTED and None not in indices
        name = f"{access.buffer}[{listed if is_listed else '...'}]"
    return attrs.evolve(row, name=name, places=places)


def _shown(value: object) -> str:
    if isinstance(value, Located):
        return (
            f"{real(value._buffer).name} + {value._offset} bytes"
            if value._offset
            else real(value._buffer).name
        )
    return "array" if isinstance(value, np.ndarray) and value.ndim else str(value)[:60]


def _numbered_lane(step: Step) -> Element | None:
    """What a subscript, a shuffle or a cast counts in, whichever lanes were last left in an `__m128i`."""
    if isinstance(step.operation, Shuffle):
        return step.operation.kind.element
    if step.name.startswith("(") and isinstance(step.result, Register) and len(step.operands) == 1:
        typed = (it for it in (step.result, step.operands[0].value) if isinstance(it, Register))
        return next((it.element for it in typed if not it.any_width), None)
    first = step.operands[0].value if step.name in ("[]", "[]=") else None
    return first.element if isinstance(first, Register) else None


def _operator_lanes(step: Step) -> StepLanes:
    inputs, constants, numbered = {}, {}, _numbered_lane(step)
    for at, operand in enumerate(step.operands):
        is_address = step.name == "load" and step.read and not operand.origins
        if row := None if is_address else row_of(operand.name, operand.value, numbered):
            inputs[at] = row
        elif not is_address:
            constants[operand.name] = _shown(operand.value)
    if isinstance(step.operation, Shuffle):
        constants["lanes"] = ",".join(map(str, step.operation.lanes))
    output = row_of("result", step.result, numbered)
    pointers = [it.value for it in step.operands if isinstance(it.value, Pointer)]
    pointee = next(filter(None, (stated_element(type(it)) for it in pointers)), uint8_t)
    if step.read:
        inputs[MEMORY] = memory_row(step.read, output.element if output and step.name == "load" else pointee)
    element = inputs[0].element if step.name == "store" else pointee
    stored = memory_row(step.written, element) if step.written else None
    return StepLanes(inputs, constants, output or stored, stored=output and stored)


def _intrinsic_lanes(step: Step, intrinsic: Intrinsic, lane: Element | None) -> StepLanes:
    signature, described, inputs, constants = intrinsic.signature, operands_of(intrinsic, lane), {}, {}
    shapes = _example(_Form(intrinsic, step.arch, lane, step.choices))
    for at, (parameter, operand) in enumerate(zip(signature.parameters, step.operands, strict=True)):
        role, shape = described[at].role, shapes.operands[at]
        if role in (Role.MEMORY, Role.IMMEDIATE) or isinstance(shape, int):
            constants[operand.name] = _shown(operand.value)
            continue
        value = parameter.type._convert(operand.value)
        if isinstance(value, Mask):
            inputs[at] = Row.of_scalable_mask(shape.name, value, shape.stride)
        elif shape.is_mask:
            inputs[at] = Row.of_mask(
                shape.name, shape.type, int(narrowed(parameter.type, Integer)._convert(value)), len(shape)
            )
        else:
            inputs[at] = shape.with_bytes(value.tobytes())
    pointee = next((it.element for it in described if it.role is Role.MEMORY), uint8_t)
    if step.read:
        inputs[MEMORY] = memory_row(step.read, pointee)
    output = None if step.result is None else shapes.output(step.result, ())
    stored = memory_row(step.written, pointee) if step.written else None
    return StepLanes(inputs, constants, output or stored, lane, output and stored)


@lru_cache(1024)
def _example(form: _Form) -> Call:
    return example(form.intrinsic, arch=form.arch, lane=form.lane, choices=form.choices)


def feeds_of(step: Step, lanes: StepLanes) -> list[Feed]:
    """Where that cannot be narrowed down, as for a string, a lane is fed by all that the step took."""
    output, inputs = lanes.output, lanes.inputs
    if output is None:
        return []
    operation = step.operation
    if isinstance(operation, Intrinsic) and "u2_m128" not in step.name:  # whose two halves are in order
        found = _probed(step, operation, lanes)
    else:
        found = _by_position(step, lanes)
    everything = tuple((at, lane) for at, row in inputs.items() for lane in range(len(row)))
    return found if found and len(found) == len(output) else [Feed(everything, (), False)] * len(output)


def _integer(step: Step, at: int) -> int:
    value = step.operands[at].value
    assert isinstance(value, SupportsIndex)
    return operator.index(value)


def _by_position(step: Step, lanes: StepLanes) -> list[Feed] | None:
    output, inputs = lanes.output, lanes.inputs
    assert output is not None
    if isinstance(step.operation, Shuffle):
        together = [(at, lane) for at, row in inputs.items() for lane in range(len(row))]
        return [Feed((together[lane],), (), True) for lane in step.operation.lanes]
    if isinstance(step.result, Scalar) and len(output) > 1 and not step.name.startswith(("load", "bit_cast")):
        return None  # shifts and carries cross the halves of an `__int128`
    if step.name == "load" and len(inputs.get(MEMORY, output)) != len(output):
        return None  # a bit-field, from its bytes
    chosen = _integer(step, 1) if step.name in ("[]", "[]=") else 0

    def feed(lane: int) -> Feed:
        if step.name == "[]":
            return Feed(((0, chosen),), ((1, 0),), True)
        if step.name == "[]=":
            return Feed(((2, 0) if lane == chosen else (0, lane),), ((1, 0),), True)
        if step.name == "load":
            return Feed(((MEMORY, lane),), ((1, 0),) * (1 in inputs), True)
        if step.name.startswith("(") and len(step.operands) > 1:  # a register built of lanes, or of text
            return Feed(((lane, 0),) * (lane in inputs), (), False)
        sources: list[Source] = []
        for at, row in inputs.items():
            start = lane * len(row) // len(output)
            sources += [
                (at, each) for each in range(start, max(start + 1, (lane + 1) * len(row) // len(output)))
            ]
        return Feed(tuple(sources), (), step.name == "store")

    return [*map(feed, range(len(output)))]


_Fixed = tuple[tuple[int, bytes | int], ...]


def _like(step: Step, intrinsic: Intrinsic, lanes: StepLanes) -> tuple[_Form, _Fixed]:
    """The step's own immediates, masks and indices. Neither data nor addresses decide what feeds what."""
    roles = [operand.role for operand in intrinsic.definition.operands]
    fixed: dict[int, bytes | int] = {
        at: row.bits.tobytes()
        for at, row in lanes.inputs.items()
        if at != MEMORY and roles[at] in SELECTORS and roles[at] is not Role.OFFSET
    }
    if Role.OFFSET not in roles:  # where an immediate is a scale
        fixed |= {at: _integer(step, at) for at, role in enumerate(roles) if role is Role.IMMEDIATE}
    return _Form(intrinsic, step.arch, lanes.lane, step.choices), tuple(fixed.items())


def _call(form: _Form, fixed: _Fixed) -> Call:
    call = _example(form)
    return call.with_operands(
        {at: given if isinstance(given, int) else call.inputs[at].with_bytes(given) for at, given in fixed}
    )


def _probed(step: Step, intrinsic: Intrinsic, lanes: StepLanes) -> list[Feed] | None:
    roles = [operand.role for operand in intrinsic.definition.operands]
    if roles.count(Role.MEMORY) > 1 or (Role.MEMORY not in roles and (step.read or step.written)):
        return None
    feeds, reached = _lane_map(*_like(step, intrinsic, lanes))
    access = step.read or step.written
    if access is None or lanes.stored:
        return feeds
    # The example has other addresses, but takes its elements in the same order.
    memory = lanes.inputs[MEMORY] if step.read else lanes.output
    assert memory is not None
    size = memory.bits.itemsize
    order = [offset // size for offset in reached[::size]]
    if len(order) != len(memory) or (Role.OFFSET in roles and len(set(order)) != len(order)):
        return None
    if not step.read:  # where a scatter's lanes meet, the last of them stays
        last = dict(zip(access.offsets[::size], order, strict=True))
        return [feeds[last[offset]] for offset in access.offsets[::size]]
    pointer, position = roles.index(Role.MEMORY), {element: at for at, element in enumerate(order)}
    return [
        attrs.evolve(
            feed,
            data=tuple((MEMORY, position[lane]) if at == pointer else (at, lane) for at, lane in feed.data),
        )
        for feed in feeds
    ]


@lru_cache(1024)
def _lane_map(form: _Form, fixed: _Fixed) -> tuple[list[Feed], tuple[int, ...]]:
    """And the bytes of memory that the example reaches."""
    call = _call(form, fixed)
    with call.target():
        return lane_map(call), call.offsets_reached() if Role.MEMORY in call.roles else ()


def undefined_in(step: Step, lanes: StepLanes) -> frozenset[int]:
    """The lanes of its result that the specification leaves open."""
    operation = step.operation
    if (
        not isinstance(operation, Intrinsic)
        or operation.is_stateful
        or not isinstance(step.result, Register | RegisterTuple)
    ):
        return frozenset()
    may_hold_poison = isinstance(step.result, Mask) or step.poison in step.result.tobytes()
    return _undefined(*_like(step, operation, lanes)) if may_hold_poison else frozenset()


@lru_cache(1024)
def _undefined(form: _Form, fixed: _Fixed) -> frozenset[int]:
    call = _call(form, fixed)
    with call.target():
        return call.undefined_lanes()
