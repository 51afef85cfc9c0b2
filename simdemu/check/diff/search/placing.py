"""Where a case's lanes end up in one side's arguments, so that other lanes can be put in their place.

A plan puts them where it says. A user's builder may do anything, so it is called again with other lanes.
If it only copies them about, as when it transposes, lanes that spell their own positions show where to.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

import attrs
import numpy as np

from ....engine.dispatch.monitor import Transfer
from ....lanes import U8, Lanes
from ....model.types.aggregates import struct
from ....model.types.bit_fields import store_all
from ....model.types.pointers import Pointer
from ....model.types.registers import Register, RegisterTuple
from ....model.types.scalars import Integer, Scalar
from ..calls.running import Prepared
from ..inputs.draw import Case, Draw, DrawnLanes
from ..inputs.elements import repeated
from ..inputs.generation import extremes, limits
from .batches import Batch
from .shapes import Shape

Row = Mapping[str, Lanes]
AnyTable = TypeVar("AnyTable", covariant=True)  # what makes a call many times
_BY_VALUE = Scalar | Register | RegisterTuple
_SMALL_DOMAIN = 256


class Unfit(Exception):
    """The shape must be run a case at a time."""


@attrs.frozen(eq=False)
class Call(Generic[AnyTable]):
    prepared: Prepared
    table: AnyTable
    values: list[tuple[object, Lanes | None]]  # each argument, and its bytes in the call


@attrs.frozen(eq=False)
class Placing:
    sources: dict[int, str]  # for each argument that is passed by value and varies, the input that it is
    # If the builder copies, by array: which of its bytes vary, and which of the inputs' bytes those are.
    copies: dict[str, tuple[Lanes, Lanes]] | None = None

    def transfers(self, call: Call[object], batch: Batch, rows: int, pieces: int) -> list[Transfer]:
        """A narrow function is called for each of a row's `pieces`."""
        tables = {name: table[:rows] for name, table in batch.tables.items()}
        found: list[Transfer] = []
        if self.copies is None:
            places = call.prepared.draw.places
            found += _with_bit_fields(call.prepared.draw, batch, rows)  # first, since it covers whole structs
            found += [(places[name], table) for name, table in tables.items() if name in places]
            for name, each in call.prepared.draw.row_places.items():
                if name in tables:
                    found += zip(
                        each, map(np.ascontiguousarray, np.hsplit(tables[name], len(each))), strict=True
                    )
        else:
            joined = _joined(tables)
            for name, (varying, origins) in self.copies.items():
                memory = _bytes_of(call.prepared.known[name])
                table = np.tile(memory, (rows, 1))
                table[:, varying] = joined[:, origins]
                found.append((memory, table))
        for at, name in self.sources.items():
            arg, content = call.values[at]
            passed = _as_argument(tables[name], batch.shape.inputs[name], arg)
            if (
                content is None
                or passed is None
                or passed.shape[1] not in (len(content), pieces * len(content))
            ):
                raise Unfit
            if passed.shape[1] < pieces * len(content):
                passed = np.repeat(passed, pieces, 0)
            found.append((content, passed.reshape(rows * pieces, len(content))))
        return found


def _with_bit_fields(draw: Draw, batch: Batch, rows: int) -> list[Transfer]:
    """Each array of structs that has some, with each row's values in them."""
    found: dict[int, Transfer] = {}
    for name, (member, memory) in draw.bit_fields.items():
        if name in batch.tables:
            if id(memory) not in found:
                found[id(memory)] = memory, np.tile(memory, (rows, 1))
            values = batch.tables[name][:rows].view(batch.shape.inputs[name].domain.element.dtype)
            store_all(member.within(rows, len(memory)), found[id(memory)][1], values)
    return [*found.values()]


def as_planned(call: Call[object], shape: Shape, parameters: Sequence[str]) -> Placing:
    draw = call.prepared.draw
    loose = shape.inputs.keys() - draw.places.keys() - draw.row_places.keys() - draw.bit_fields.keys()
    if draw.bit_fields and any(isinstance(arg, struct) for arg, _ in call.values):
        raise Unfit  # the call has a copy of a struct that is passed by value
    sources = {at: name for at, name in enumerate(parameters) if name in loose}
    are_passed = (_is_passed(call, at, shape.inputs[name]) for at, name in sources.items())
    if (
        len(sources) < len(loose)
        or not all(are_passed)
        or not _are_in_place(call.prepared, shape, _lanes(shape))
    ):
        raise Unfit
    return Placing(sources)


def as_built(shape: Shape, build: Callable[[Case], Call[object]]) -> Placing:
    """`build` starts afresh each time, so that its arrays have the same addresses."""
    first, others = build(shape.case), {name: _unlike(it) for name, it in shape.inputs.items()}
    second = build(shape.filled(others))
    if first.prepared.known.keys() != second.prepared.known.keys() or len(first.values) != len(second.values):
        raise Unfit
    sources = _sources(shape, first, second, others)
    after = {name: array.tobytes() for name, array in second.prepared.known.items()}
    if _are_in_place(first.prepared, shape, _lanes(shape)) and _are_in_place(second.prepared, shape, others):
        for name, place in second.prepared.draw.places.items():
            place[...] = first.prepared.draw.places[name]
        if all(
            it.tobytes() == second.prepared.known[name].tobytes() for name, it in first.prepared.known.items()
        ):
            return Placing(sources)
    copies, joined = _copies(shape, build), _joined({name: it[None] for name, it in others.items()})[0]
    own = _joined({name: it[None] for name, it in _lanes(shape).items()})[0]
    for name, array in first.prepared.known.items():
        expected = _bytes_of(array).copy()
        varying, origins = copies.get(name, (_NONE, _NONE))
        is_right = varying.max(initial=-1) < len(expected) and np.array_equal(expected[varying], own[origins])
        expected[varying * is_right] = joined[origins]
        if not is_right or expected.tobytes() != after[name]:
            raise Unfit
    return Placing(sources, copies)


def copies_every_value(placing: Placing, shape: Shape, build: Callable[[Case], Call[object]]) -> bool:
    """A builder may replace just one value, such as -128 or a NaN, which few rows would show."""

    def sizes(call: Call[object]) -> dict[str, int]:
        return {name: it.nbytes for name, it in call.prepared.known.items()}

    expected = sizes(build(shape.case))
    for row in _telling_rows(shape):
        call, batch = build(shape.filled(row)), Batch(shape, {name: it[None] for name, it in row.items()}, 1)
        if sizes(call) != expected:
            return False
        if any(memory.tobytes() != table.tobytes() for memory, table in placing.transfers(call, batch, 1, 1)):
            return False
    return True


def _telling_rows(shape: Shape) -> Iterator[Row]:
    """Between them, each input has every value of a small domain, or the edges of a large one."""
    values, lengths = {}, {name: len(it.bits) for name, it in shape.inputs.items()}
    for name, drawn in shape.inputs.items():
        domain = drawn.domain
        is_small = domain.size <= _SMALL_DOMAIN
        values[name] = (
            domain.at(range(domain.size)) if is_small else np.concatenate([extremes(domain), limits(domain)])
        )
    for turn in range(max((math.ceil(len(it) / lengths[name]) for name, it in values.items()), default=0)):
        yield {
            name: repeated(np.roll(it, -turn * lengths[name]), lengths[name]) for name, it in values.items()
        }


_NONE = np.zeros(0, np.intp)


def _sources(shape: Shape, first: Call[object], second: Call[object], others: Row) -> dict[int, str]:
    sources = {}
    for at, ((arg, _), (twin, _)) in enumerate(zip(first.values, second.values, strict=True)):
        if isinstance(arg, _BY_VALUE) and isinstance(twin, _BY_VALUE):
            if arg.tobytes() != twin.tobytes():
                found = [
                    name
                    for name, drawn in shape.inputs.items()
                    if name not in first.prepared.draw.places and _is_passed(first, at, drawn)
                    if _is_passed(second, at, attrs.evolve(drawn, bits=others[name]))
                ]
                if len(found) != 1:
                    raise Unfit
                sources[at] = found[0]
        elif isinstance(arg, Pointer) and isinstance(twin, Pointer):
            if (arg._offset, arg._buffer.size) != (twin._offset, twin._buffer.size):
                raise Unfit
        elif isinstance(arg, int | float | str) and arg != twin:
            raise Unfit
    return sources


def _copies(shape: Shape, build: Callable[[Case], Call[object]]) -> dict[str, tuple[Lanes, Lanes]]:
    """Each byte of the inputs is made one digit of its own position, a digit at a time."""
    ends = np.cumsum([it.bits.nbytes for it in shape.inputs.values()])
    positions = np.arange(ends[-1])

    def memory_for(digits: Lanes) -> dict[str, Lanes]:
        parts = zip(shape.inputs.items(), np.split(digits.astype(U8), ends[:-1]), strict=True)
        case = shape.filled({name: part.view(drawn.bits.dtype) for (name, drawn), part in parts})
        with np.errstate(all="ignore"):  # these lanes may be outside their ranges
            return {name: _bytes_of(array) for name, array in build(case).prepared.known.items()}

    shifts = range(0, max(int(ends[-1] - 1).bit_length(), 1), 8)
    inverted, *digits = map(memory_for, [~positions, *(positions >> shift for shift in shifts)])
    copies = {}
    for name, memory in inverted.items():
        if any(len(it.get(name, ())) != len(memory) for it in digits):
            raise Unfit
        if len(varying := np.flatnonzero(memory != digits[0][name])):
            parts = [
                it[name][varying].astype(np.intp) << shift for it, shift in zip(digits, shifts, strict=True)
            ]
            copies[name] = varying, np.minimum(np.sum(parts, 0), ends[-1] - 1)
    return copies


def _lanes(shape: Shape) -> Row:
    return {name: it.bits for name, it in shape.inputs.items()}


def _joined(tables: Row) -> Lanes:
    return np.concatenate([table.view(U8) for table in tables.values()], 1)


def _bytes_of(array: Lanes) -> Lanes:
    if not array.flags.c_contiguous:
        raise Unfit
    return array.reshape(-1).view(U8)


def _are_in_place(prepared: Prepared, shape: Shape, lanes: Row) -> bool:
    places = prepared.draw.places
    return all(np.array_equal(np.ravel(places[name]), lanes[name]) for name in shape.inputs if name in places)


def _unlike(drawn: DrawnLanes) -> Lanes:
    """Mostly zeros, for which a builder is likeliest to make an exception."""
    domain = drawn.domain
    other = domain.ends[1] if domain.ends[1] != domain.simplest[0] else domain.ends[0]
    return np.where(drawn.bits == domain.simplest, other, domain.simplest)


def _as_argument(table: Lanes, drawn: DrawnLanes, arg: object) -> Lanes | None:
    """Each row's bytes for an argument like this one, or for several calls' arguments."""
    element = drawn.domain.element
    if isinstance(arg, Integer) and issubclass(element, Integer) and table.shape[1] == 1 and arg._size() <= 8:
        return table.view(element.dtype).astype(arg.array_dtype).view(U8)
    is_whole = isinstance(arg, _BY_VALUE) and not table[0].nbytes % arg._size()
    return np.ascontiguousarray(table).view(U8) if is_whole else None


def _is_passed(call: Call[object], at: int, drawn: DrawnLanes) -> bool:
    arg, content = call.values[at]
    passed = _as_argument(drawn.bits[None], drawn, arg)
    return content is not None and passed is not None and passed.tobytes().startswith(content.tobytes())
