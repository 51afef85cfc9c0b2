"""Structs as arguments: their fields by name, how a plan fills them, and what a builder may pass for one."""

import math
from collections.abc import Iterator, Mapping, Sequence

import attrs
import numpy as np

from ....errors import UsageError
from ....lanes import U8, Lanes, real
from ....model.types.aggregates import _layout, declare_elements, pointer_to_array, struct
from ....model.types.bit_fields import store_all
from ....model.types.containers import containers_among, holders_among
from ....model.types.layouts import BitField
from ....model.types.members import EACH, LONG_DOUBLE, Member, members_of
from ....model.types.pointers import Located, Pointer, pointer_type
from ....model.types.scalars import Scalar, uint8_t
from ....model.types.value import is_a, narrowed, resolved
from ..sides.side import Side
from .arguments import ArgOption
from .draw import Watched
from .plan import Call, Extent, FilledSlot, LengthSlot, Slot, moved_pointer
from .signature import SideParameter

Members = tuple[Member, ...]  # one field, by side

_UNION_SAMPLE = 1024  # elements of an array that are looked at for overlaps: a union's members share a start


def fields_of(name: str, kinds: Sequence[type[struct]], sides: Sequence[Side]) -> dict[str, Members]:
    """By dotted name. They pair by name or, failing that, by position."""
    lists = []
    for kind, side in zip(kinds, sides, strict=True):
        with side.target():
            members = (it for it in members_of(Member("", kind)) if 0 not in it.shape)
            lists.append({name + it.path.replace(EACH, ""): it for it in members})
    if len({side.arch.clang.long_double for side in sides}) > 1:
        for field in (field for it in lists for field in it if field.endswith(f".{LONG_DOUBLE}")):
            raise UsageError(
                f"{field.rpartition('.')[0]} is a long double, whose format differs between the sides; "
                "compare functions that take a double"
            )
    if all(it.keys() == lists[0].keys() for it in lists):
        fields = {field: tuple(it[field] for it in lists) for field in lists[0]}
    elif len({*map(len, lists)}) == 1:
        fields = dict(zip(lists[0], zip(*(it.values() for it in lists), strict=True), strict=True))
    else:
        raise UsageError(f"the sides' {kinds[0].__name__} have different fields; build them with --inputs")
    for field, pair in fields.items():
        if len({(math.prod(it.shape), it.is_address) for it in pair}) > 1:
            raise UsageError(f"{field} differs between the sides; build the arguments with --inputs")
    return fields


def without_overlaps(fields: Mapping[str, Members], wanted: set[str]) -> dict[str, Members]:
    """Of a union's members: those that are wanted, and then the largest that have no byte of theirs."""

    def bits_of(member: Member) -> set[int]:
        kind = member.kind
        own = range(kind._bit, kind._bit + kind._width) if is_a(kind, BitField) else range(8 * kind._size())
        ends = member.offsets()[:_UNION_SAMPLE]
        return {8 * offset + bit for offset in ends for bit in own}

    places, taken, kept = {name: bits_of(it[0]) for name, it in fields.items()}, set[int](), set[str]()
    for name in sorted(fields, key=lambda it: (it not in wanted, -len(places[it]))):
        if taken.isdisjoint(places[name]):
            taken |= places[name]
            kept.add(name)
        elif name in wanted:
            raise UsageError(f"{name} shares its bytes with another field that has an --arg; keep one")
    return {name: it for name, it in fields.items() if name in kept}


def parameter_for(name: str, member: Member) -> SideParameter:
    kind = resolved(member.kind._kind) if is_a(member.kind, BitField) else member.kind
    pointee = resolved(kind._element) if is_a(kind, Pointer) else None
    return SideParameter(name, kind, pointee=pointee, promised_align=member.promised_align)


@attrs.frozen(eq=False)
class FieldSlot(FilledSlot):
    """Numbers in a struct."""

    is_single: bool  # or else an array


@attrs.frozen(eq=False)
class RecordSlot(Slot):
    """A struct that is passed by value, or a pointer to some."""

    kinds: tuple[type[struct], ...]  # by side
    option: ArgOption
    fields: Mapping[str, Members]

    def argument(self, call: Call) -> object:
        if call.in_place and call.in_place[0] == self.name:
            return moved_pointer(call.argument(call.in_place[1]), self.name, self._typed(call.draw.side), 0)
        return self._made(call, 1)[0]

    def arguments(self, call: Call, count: int) -> list[object]:
        return [call.argument(self.name)] if count == 1 else self._made(call, count)

    def _made(self, call: Call, copies: int) -> list[object]:
        draw, parameter, kind = call.draw, self.pair[call.draw.side], self.kinds[call.draw.side]
        is_pointer, size = is_a(parameter.type, Pointer), kind._size()
        extent = Extent.of(self.name, self.option, call.integers, None if is_pointer else 1)
        count = copies * extent.size
        align = parameter.promised_align or kind._align()
        memory = draw.poisoned(self.name, uint8_t, count * size, align, extent.padding * size)
        members = {name: pair[draw.side].within(count, size) for name, pair in self.fields.items()}
        start = pointer_to_array(memory, self.name)
        declare_elements(start._buffer, kind)
        every = [*members_of(Member("", kind))]  # with those that are not drawn
        containers = containers_among(it.within(count, size) for it in every).values()
        for container in containers:
            for offset in container.first.offsets():
                container.empty(real(start._buffer), offset)
        if self.option.mode != "out":
            for name, member in members.items():
                _fill(call, name, member, memory, start)
            if not any(it.is_address for it in members.values()):
                draw.vary_padding(self.name, uint8_t, memory[count * size :])
        elif not containers:
            call.excuse_unwritten(memory[: count * size])
        output = call.in_place[0] if call.in_place and call.in_place[1] == self.name else self.name
        if self.option.mode == "in" and output == self.name:
            memory.flags.writeable = False
        elif (
            containers
            or holders_among(every)
            or any(it.is_address or is_a(it.kind, BitField) for it in members.values())
        ):
            draw.records[output] = pointer_type(kind, False)(start)
        elif is_pointer:
            for name, member in members.items():
                is_spare = _has_shorter_twin(self.fields[name][draw.side], every)
                _watch(call, output + name.removeprefix(self.name), member, memory, is_spare=is_spare)
        if not is_pointer:
            return [kind._at(start._buffer, 0)]
        distances = ((at * extent.size + extent.offset) * size for at in range(copies))
        pointers = [moved_pointer(memory, self.name, self._typed(draw.side), it) for it in distances]
        for pointer in pointers:  # each has taken the memory anew, as bytes
            declare_elements(pointer._buffer, kind)
        return [*pointers]

    def _typed(self, side: int) -> SideParameter:
        parameter, pointer = self.pair[side], pointer_type(self.kinds[side], False)
        return parameter if parameter.is_declared else attrs.evolve(parameter, type=pointer)


def _fill(call: Call, name: str, member: Member, memory: Lanes, start: Pointer) -> None:
    slot, count, kind = call.plan.named[name], math.prod(member.shape), member.kind
    values: Sequence[object]
    if isinstance(slot, FieldSlot):
        domain = slot.domain_in(call, count)
        bits = call.draw.case.lanes(name, domain, count, fixed=slot.fixed, is_scalar=member.shape == (1,))
        if is_a(kind, BitField):
            store_all(member, memory, bits.view(domain.element.dtype))
            call.draw.bit_fields[name] = member, memory
            return
        if kind._size() == bits.itemsize:
            place = call.draw.places[name] = member.view(memory, bits.dtype)
            place[...] = bits.reshape(member.shape)
            return
        values = bits.view(domain.element.dtype).tolist()  # a `long` may be wider on one side
    elif isinstance(slot, LengthSlot):
        values = [call.integers[name]] * count
    else:
        values = call.arguments(name, count)
    for at, (offset, value) in enumerate(zip(member.offsets(), values, strict=True)):
        if value is None:
            memory[offset : offset + kind._size()] = 0
        elif member.is_address:
            row = name if count == 1 else f"{name}[{at}]"
            kind._store(
                start._buffer, offset, moved_pointer(value, row, parameter_for(name, member), 0), False
            )
        else:
            kind._store(start._buffer, offset, value, False)


def _has_shorter_twin(member: Member, every: Sequence[Member]) -> bool:
    def size_of(it: Member) -> int:
        return 0 if is_a(it.kind, BitField) else math.prod(it.shape) * it.kind._size()

    twins = (it for it in every if it.offset == member.offset)
    return any(0 < size_of(it) < size_of(member) for it in twins)


def _watch(call: Call, name: str, member: Member, memory: Lanes, *, is_spare: bool) -> None:
    slot, draw = call.plan.named[name], call.draw
    is_retyped = isinstance(slot, FieldSlot) and slot.allowed.element._size() == member.kind._size()
    element = (
        slot.allowed.element if isinstance(slot, FieldSlot) and is_retyped else narrowed(member.kind, Scalar)
    )
    view = member.view(memory, element.array_dtype)
    before = np.array(view).reshape(-1).view(f"u{view.itemsize}") if name in draw.case.drawn else None
    draw.outputs[name] = Watched(view, element, before, view, is_spare)


def as_declared(parameter: SideParameter, arg: object) -> object:
    """What a builder gave for a struct, or for a pointer to some: dictionaries, or another load's struct."""
    is_pointer = is_a(parameter.type, Pointer)
    kind = parameter.pointee if is_pointer else parameter.type
    if not is_a(kind, struct):
        return arg
    if isinstance(arg, Located):
        given = resolved(arg._element) if isinstance(arg, Pointer) else type(arg)
        if given is kind or not _are_alike(given, kind):
            return arg
        return parameter.pointer_type(arg) if is_pointer else kind._at(arg._buffer, arg._offset)
    listed = [arg] if isinstance(arg, dict) else arg
    if not isinstance(listed, list) or not all(isinstance(it, dict | struct) for it in listed):
        return arg
    start = pointer_to_array(np.zeros(len(listed) * kind._size(), U8), parameter.name)
    declare_elements(start._buffer, kind)
    for at, each in enumerate(listed):
        each = as_declared(attrs.evolve(parameter, type=kind), each) if isinstance(each, struct) else each
        kind._store(start._buffer, at * kind._size(), each)
    return parameter.pointer_type(start) if is_pointer else kind._at(start._buffer, 0)


def _are_alike(first: object, second: type[struct]) -> bool:
    return is_a(first, struct) and [*_outline(first)] == [*_outline(second)]


def _outline(kind: type[struct]) -> Iterator[object]:
    yield kind.__name__, kind._size()
    for name, (field, offset) in _layout(kind).fields.items():
        yield name, offset, field.__name__


def struct_within(kind: object) -> type[struct] | None:
    kind = resolved(kind._element) if is_a(kind, Pointer) else kind
    return kind if is_a(kind, struct) else None
