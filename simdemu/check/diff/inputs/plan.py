"""A plan of inputs: for each parameter, how to draw its argument."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property

import attrs
import numpy as np

from ....errors import UsageError
from ....lanes import U8, DType, Lanes
from ....model.types.aggregates import pointer_to_array
from ....model.types.pointers import Pointer, pointer_type, void
from ....model.types.scalars import Integer, Scalar, size_t
from ....model.types.value import CType, is_a
from .allowed import Allowed, EmptyRange, Integers
from .arguments import ArgOption
from .domains import Domain, length_of
from .draw import LIKELY, Draw, DrawnLanes, Variant
from .elements import Element
from .generation import LONGEST_SAMPLED, Generator
from .signature import SideParameter
from .sizes import Size

NULL, IN_PLACE = "null", "(in place)"  # the second names a count
# One case in so many has a null pointer, is in place, or takes no notice of the first side's asserts:
_NULL_ODDS, _IN_PLACE_ODDS, _UNLIKELY_ODDS = 4, 6, 12
_UNWRITTEN = 0x5A  # each byte of an output, where poison would be a false alarm
_REDRAWS = 20  # of integers that leave a range empty
_MAX_OPTIONS, _MAX_ROWS = 1 << 16, 1 << 12


def null_count(pointer: str) -> str:
    """The name of the count that says whether it is null."""
    return f"(null {pointer})"


@attrs.frozen(eq=False)
class Column:
    """One argument of several calls, which take its lanes a `kind` at a time."""

    kind: CType
    bits: Lanes

    @property
    def calls(self) -> int:
        return self.bits.nbytes // self.kind._size()

    def piece(self, call: int) -> object:
        size = self.kind._size()
        return self.kind.from_bytes(self.bits.view(np.uint8)[call * size : (call + 1) * size])


@attrs.frozen(eq=False)
class Slot:
    """A parameter, or a field of a struct that one leads to."""

    pair: tuple[SideParameter, ...]

    @property
    def name(self) -> str:
        return self.pair[0].name

    def argument(self, call: "Call") -> object:
        raise NotImplementedError

    def arguments(self, call: "Call", count: int) -> list[object]:
        """For the same field of so many structs."""
        return [call.argument(self.name)] * count


class NullSlot(Slot):
    def argument(self, call: "Call") -> object:
        return None


@attrs.frozen(eq=False)
class LengthSlot(Slot):
    """An integer that a size or a range reads, or whose own range reads another."""

    allowed: Allowed
    is_given: bool  # else its range is assumed
    is_shared: bool = False  # by all the structs in an array, though callers may give each its own

    def drawn(self, call: "Call") -> int:
        runs = call.allowed(self.name, self.allowed).runs(call.integers)
        if len(runs) == 1:
            return call.draw.size_among(self.name, runs[0], None if self.is_given else LONGEST_SAMPLED)
        if sum(map(length_of, runs)) > _MAX_OPTIONS:
            raise UsageError(f"{self.name} is a size, so its set may have at most {_MAX_OPTIONS:,} values")
        return _one_of(call.draw, self.name, tuple(value for run in runs for value in run))

    def argument(self, call: "Call") -> int:
        return call.integers[self.name]


@attrs.frozen(eq=False)
class ImmediateSlot(Slot):
    options: tuple[int, ...]

    def argument(self, call: "Call") -> int:
        options = self.options
        return call.draw.case.count(self.name, options, lambda made: options[made.in_turn(len(options))])


def _one_of(draw: Draw, name: str, options: tuple[int, ...]) -> int:
    return draw.case.count(name, options, lambda made: options[made.choice(len(options))])


@attrs.frozen(eq=False)
class FilledSlot(Slot):
    allowed: Allowed
    fixed: Lanes | None

    @property
    def domain(self) -> Domain:
        """If it depends on no integer."""
        return self.allowed.domain({})

    def domain_in(self, call: "Call", count: int) -> Domain:
        if not count and self.allowed.names:  # so `0..n-1` may be empty
            return Domain.of(self.allowed.element)
        return call.allowed(self.name, self.allowed).domain(call.integers)


@attrs.frozen
class Extent:
    """A buffer's layout in one call, in the units of its size."""

    size: int
    offset: int
    padding: int

    @classmethod
    def of(cls, name: str, option: ArgOption, integers: Integers, size: int | None = None) -> "Extent":
        own, offset, padding = (
            it.value(integers) if it else 0 for it in (option.size, option.offset, option.padding)
        )
        size = own if size is None else size
        if offset > size:
            raise UsageError(f"{name} would point {offset} past the start of a buffer of {size}")
        return cls(size, offset, padding)


@attrs.frozen(eq=False)
class BufferSlot(FilledSlot):
    unit: int  # the lanes in one of what its size counts
    align: int

    @property
    def option(self) -> ArgOption:
        return self.allowed.option

    @property
    def mode(self) -> str | None:
        return self.option.mode

    def count(self, integers: Integers) -> int:
        return Extent.of(self.name, self.option, integers).size * self.unit

    def argument(self, call: "Call") -> object:
        draw, element, name = call.draw, self.allowed.element, self.name
        if call.in_place and call.in_place[0] == name:
            return call.argument(call.in_place[1])
        extent = Extent.of(name, self.option, call.integers)
        count, layout = extent.size * self.unit, {"align": self.align, "padding": extent.padding * self.unit}
        if self.mode == "out":
            array = draw.output(name, element, count, **layout)
            call.excuse_unwritten(array[:count])
        else:
            array = draw.filled(name, self.domain_in(call, count), count, fixed=self.fixed, **layout)
            if call.in_place and call.in_place[1] == name:
                draw.watch(call.in_place[0], array, element, count)
            elif self.mode == "inout":
                draw.watch(name, array, element, count)
            else:
                array.flags.writeable = False
        return self._pointer(call, array, name, extent)

    def arguments(self, call: "Call", count: int) -> list[object]:
        """Each is an allocation of its own, so that no read strays from one into the next."""
        if count == 1:
            return [call.argument(self.name)]
        return self._rows(call, count)

    def _rows(self, call: "Call", rows: int) -> list[object]:
        if rows > _MAX_ROWS:
            raise UsageError(
                f"{self.name} would be {rows:,} buffers, and may be {_MAX_ROWS:,}; narrow a range"
            )
        draw, element = call.draw, self.allowed.element
        extent = Extent.of(self.name, self.option, call.integers)
        count, pointers = extent.size * self.unit, []
        places = draw.row_places[self.name] = []
        bits = None
        if self.mode != "out":
            domain = self.domain_in(call, rows * count)
            bits = draw.lanes_for(self.name, domain, rows * count, self.fixed).reshape(rows, count)
        for row in range(rows):
            name = f"{self.name}[{row}]"
            array = draw.poisoned(name, element, count, self.align, extent.padding * self.unit)
            if bits is not None:
                places.append(array.view(bits.dtype)[:count])
                places[-1][:] = bits[row]
                draw.vary_padding(name, element, array[count:])
            else:
                call.excuse_unwritten(array[:count])
            if self.mode == "in":
                array.flags.writeable = False
            else:
                draw.watch(name, array, element, count)
            pointers.append(self._pointer(call, array, name, extent))
        return pointers

    def _pointer(self, call: "Call", array: Lanes, name: str, extent: Extent) -> object:
        parameter = self.pair[call.draw.side]
        whole = as_pointee(array, parameter)
        if not extent.offset:
            return whole
        return call.moved(whole, name, parameter, extent.offset * self.unit * array.itemsize)


@attrs.frozen(eq=False)
class RowsSlot(BufferSlot):
    """An array of pointers to rows. `pair` is that of a row."""

    rows: Size
    tables: tuple[SideParameter, ...]

    def argument(self, call: "Call") -> object:
        return self.arguments(call, 1)[0]

    def arguments(self, call: "Call", count: int) -> list[object]:
        each = self.rows.value(call.integers)
        rows = self._rows(call, each * count)
        rows = [None if f"{self.name}[{at}]" in call.nulls else it for at, it in enumerate(rows)]
        tables = (rows[at * each : (at + 1) * each] for at in range(count))
        return [_table_of(call, self.tables[call.draw.side], it) for it in tables]


def _table_of(call: "Call", parameter: SideParameter, rows: list[object]) -> object:
    if call.is_plain_python and not parameter.is_declared:
        return rows
    return parameter.pointer_type._convert(rows, parameter.name)


@attrs.frozen(eq=False)
class AliasSlot(Slot):
    """A pointer into another one's buffer."""

    other: str
    distance: Size | None
    unit: int  # in bytes

    def argument(self, call: "Call") -> object:
        parameter, place = self.pair[call.draw.side], call.argument(self.other)
        distance = self.distance.signed_value(call.integers) * self.unit if self.distance else 0
        return call.moved(place, self.other, parameter, distance)


@attrs.frozen(eq=False)
class CellsSlot(Slot):
    """Room for pointers that the function writes, as through a `float **`."""

    size: Size

    def argument(self, call: "Call") -> object:
        cells = call.draw.output(self.name, size_t, self.size.value(call.integers))
        return self.pair[call.draw.side].pointer_type(cells)


def as_pointee(array: Lanes, parameter: SideParameter) -> Lanes:
    """The same memory, as an array that the parameter takes."""
    if not parameter.is_declared or not is_a(parameter.pointee, Scalar):
        return array
    size: int = parameter.pointee._size()
    dtype: DType = parameter.pointee.array_dtype
    return array.view(np.uint8)[: array.nbytes // size * size].view(dtype)


def moved_pointer(place: object, name: str, parameter: SideParameter, distance: int) -> Pointer:
    """From an array or a pointer to one that the parameter takes, so many bytes on."""
    start = pointer_to_array(place, name) if isinstance(place, np.ndarray) else place
    pointer: Pointer = parameter.pointer_type(pointer_type(void, False)(start) + distance)
    return pointer


@attrs.frozen(eq=False)
class ValueSlot(FilledSlot):
    """A scalar or a register."""

    widths: tuple[int, ...]  # in lanes, on each side
    is_guess: bool  # whether the lanes might be of another type

    def argument(self, call: "Call") -> object:
        draw = call.draw
        kind, count = self.pair[draw.side].type, max(self.widths)
        given, domain = draw.case.given.get(self.name), self.domain_in(call, count)
        if isinstance(given, DrawnLanes):  # a sweep gives the lanes of many calls at once
            count = max(count, len(given.bits))
        any_width = self.is_guess and domain.is_whole
        bits = draw.case.lanes(
            self.name, domain, count, fixed=self.fixed, is_scalar=count == 1, any_width=any_width
        )
        if count > self.widths[draw.side]:
            return Column(kind, bits)
        if is_a(kind, Integer) and count == 1 and is_a(domain.element, Integer):
            return kind(bits.view(domain.element.dtype)[0])
        return kind.from_bytes(bits)


@attrs.frozen
class Footprint:
    """The part of a buffer that the first side was seen to touch."""

    size: str
    advice: str | None  # if it goes further, the option which says that callers allow it


@attrs.frozen
class Learned:
    """What trying the first side has shown."""

    wrong_guesses: Mapping[str, int] = attrs.Factory(dict)  # by pointer, how many sizes it overran
    likely: Mapping[str, ArgOption] = attrs.Factory(dict)  # by integer, the values that its asserts pass
    footprints: Mapping[str, Footprint] = attrs.Factory(dict)  # by pointer, in place of its last guess
    shortest: Mapping[str, int] = attrs.Factory(dict)  # by length, if it faults below that
    shifts: Mapping[str, range] = attrs.Factory(dict)  # by integer, the values for which C defines its shifts
    shifting: tuple[str, ...] = ()  # the integers for which no one range says that, so each case must
    nullable: tuple[str, ...] = ()  # pointers, and rows such as `planes[3]`
    idle: tuple[str, ...] = ()  # pointers that no probe used, so a case must show that they may be null
    in_place: tuple[Variant, ...] = ()  # an output, and the input whose buffer it may be


@attrs.frozen(slots=False, eq=False, kw_only=True)
class Plan:
    """Called with a `Draw`, it builds one side's arguments."""

    named: Mapping[str, Slot]  # the parameters and the fields; a length comes after those that it reads
    parameters: tuple[str, ...]
    is_plain_python: tuple[bool, ...]  # by side
    assumed: tuple[str, ...]  # as `--arg` would say it
    ignored: tuple[str, ...]  # the result, or globals
    result_lanes: Element | None  # as the user gave them
    defined_bytes: int | None  # of the result, if an intrinsic leaves the rest undefined
    # By pointer whose size is a guess: whether there is another to try, and what to say if this one is wrong.
    guessed: Mapping[str, tuple[bool, str | None]]
    open_lengths: tuple[str, ...]  # those whose range no option gives
    learned: Learned

    @property
    def slots(self) -> list[Slot]:
        return [self.named[name] for name in self.parameters]

    @property
    def is_by_value(self) -> bool:
        return all(isinstance(it, ValueSlot | ImmediateSlot | NullSlot) for it in self.slots)

    @property
    def is_plain(self) -> bool:
        """Whether it has only values and whole buffers, and lengths that take every value in a range."""
        lengths = [it.allowed for it in self.lengths]
        if self.dependent or self.learned.likely or any(it.names for it in lengths):
            return self.is_by_value
        kinds = (ValueSlot, ImmediateSlot, NullSlot, LengthSlot, BufferSlot, CellsSlot, AliasSlot)
        runs = [it.runs({}) for it in lengths]
        return all(type(it) in kinds for it in self.slots) and all(len(it) == it[0].step == 1 for it in runs)

    @cached_property
    def lengths(self) -> list[LengthSlot]:
        return [slot for slot in self.named.values() if isinstance(slot, LengthSlot)]

    @cached_property
    def dependent(self) -> list[FilledSlot]:
        return [slot for slot in self.named.values() if isinstance(slot, FilledSlot) and slot.allowed.names]

    @cached_property
    def likely(self) -> dict[str, Allowed]:
        slots = (it for it in self.named.values() if isinstance(it, LengthSlot | FilledSlot))
        options = self.learned.likely
        return {
            it.name: attrs.evolve(it.allowed, option=options[it.name]) for it in slots if it.name in options
        }

    @cached_property
    def likely_sets(self) -> list[dict[str, Allowed]]:
        """What a case may keep to. The last leaves data and shift counts free, whose rules are rough."""
        rough = {
            *self.learned.shifting,
            *(it.name for it in self.named.values() if isinstance(it, BufferSlot)),
        }
        firm = {name: it for name, it in self.likely.items() if name not in rough}
        return [{}, self.likely, *[firm] * (len(firm) < len(self.likely))]

    def strides_of(self, output: str, source: str) -> tuple[str, ...]:
        """The one length that each buffer has to itself, if one value will do for both."""
        slots = (self.named[output], self.named[source])
        names = [it.option.size.names for it in slots if isinstance(it, BufferSlot) and it.option.size]
        if len(names) < 2 or not len(names[0] - names[1]) == len(names[1] - names[0]) == 1:
            return ()
        strides = (*(names[0] - names[1]), *(names[1] - names[0]))
        a, b = (
            (it.allowed.element, it.allowed.option, self.learned.likely.get(it.name))
            for it in self.lengths
            if it.name in strides
        )
        ranged = (it for it in self.named.values() if isinstance(it, LengthSlot | FilledSlot))
        is_read = any(it.allowed.names.intersection(strides) for it in ranged)
        return strides if a == b and not is_read else ()

    def __call__(self, draw: Draw) -> list[object]:
        for name in self.ignored:
            draw.compare(name, None)
        draw.result_lanes, draw.defined_bytes = self.result_lanes, self.defined_bytes
        call = Call(self, draw)
        return [call.argument(name) for name in self.parameters]


class Call:
    """One side's arguments while they are being made."""

    def __init__(self, plan: Plan, draw: Draw) -> None:
        self.plan, self.draw, case, learned = plan, draw, draw.case, plan.learned
        self.is_plain_python = plan.is_plain_python[draw.side]
        sets = plan.likely_sets

        def one_set(made: Generator) -> int:
            return 0 if made.choice(_UNLIKELY_ODDS) == 0 else 1 + made.choice(len(sets) - 1)

        self._likely = sets[case.count(LIKELY, range(len(sets)), one_set) if learned.likely else 0]
        self.integers: dict[str, int] = {}
        self._draw_integers()
        self.in_place = case.variant(IN_PLACE, learned.in_place, _IN_PLACE_ODDS) if learned.in_place else None
        if self.in_place and (strides := plan.strides_of(*self.in_place)):
            least = min(strides, key=self.integers.__getitem__)  # so that lessening either one lessens both
            for name in strides:
                self.integers[name], case.drawn[name] = self.integers[least], case.drawn[least]
        nullable = (it for it in learned.nullable if it not in (self.in_place or ()))
        self.nulls = [it for it in nullable if case.variant(null_count(it), [(it, NULL)], _NULL_ODDS)]
        self._made: dict[str, object] = dict.fromkeys(self.nulls)

    def argument(self, name: str) -> object:
        if name not in self._made:
            self._made[name] = self.plan.named[name].argument(self)
        return self._made[name]

    def arguments(self, name: str, count: int) -> list[object]:
        return (
            [self._made[name]] * count if name in self._made else self.plan.named[name].arguments(self, count)
        )

    def excuse_unwritten(self, output: Lanes) -> None:
        """Given a null pointer, a function may return at once. So both sides' outputs then start alike."""
        if self.nulls:
            output.view(U8)[:] = _UNWRITTEN

    def allowed(self, name: str, own: Allowed) -> Allowed:
        return self._likely.get(name, own)

    def moved(self, place: object, name: str, parameter: SideParameter, distance: int) -> object:
        """Plain Python gets an array, which cannot reach what lies before it."""
        if not self.is_plain_python or parameter.is_declared or not isinstance(place, np.ndarray):
            return moved_pointer(place, name, parameter, distance)
        if distance < 0:
            raise UsageError(f"{parameter.name} points before {name}, so annotate it as a C pointer")
        return place.view(U8)[distance:].view(place.dtype)

    def _draw_integers(self) -> None:
        """Where they leave some range empty, a case that is being made up draws them again."""
        case = self.draw.case
        if case.generator is not None and not any(it.name in case.drawn for it in self.plan.lengths):
            for given in self._other_tries():
                case.given = given
                with suppress(EmptyRange):
                    return self._try_integers()
                for slot in self.plan.lengths:
                    case.drawn.pop(slot.name, None)
        return self._try_integers()

    def _other_tries(self) -> Iterator[Mapping[str, object]]:
        given = self.draw.case.given
        yield from [given] * _REDRAWS
        for number in (1 << power for power in range(13)):
            for name in (it.name for it in self.plan.lengths):
                yield {**{it.name: 1 for it in self.plan.lengths}, **given, name: number}
            yield {**given, **{it.name: number for it in self.plan.lengths}}

    def _try_integers(self) -> None:
        slot: Slot
        try:
            for slot in self.plan.lengths:
                self.integers[slot.name] = slot.drawn(self)
            for slot in self.plan.dependent:
                slot.domain_in(self, slot.count(self.integers) if isinstance(slot, BufferSlot) else 1)
        except EmptyRange as error:
            raise EmptyRange(f"parameter {slot.name}: {error}") from None
