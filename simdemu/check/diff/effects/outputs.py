"""Values as named runs of lanes, which is the form in which they are compared and stored."""

from collections.abc import Iterator
from fractions import Fraction

import attrs
import numpy as np

from ....lanes import U8, Lanes, real
from ....model.intrinsics import stated_element
from ....model.types import codec
from ....model.types.aggregates import Array, _layout, struct
from ....model.types.layouts import BitField, Unaligned, declared_type
from ....model.types.members import EACH, LONG_DOUBLE
from ....model.types.registers import Register, RegisterTuple
from ....model.types.scalars import as_scalar, uint8_t, uint64_t
from ....model.types.value import CType, is_a, resolved
from ..inputs.elements import Element, bits_of, element_of
from .headers import Header
from .trailers import Trailer


@attrs.frozen(eq=False)
class Output:
    bits: Lanes
    element: Element
    is_guess: bool = False  # the element is: this was an `__m128i`, or behind a `void *`
    literal: int | float | None = None  # a Python number, which takes the other side's type
    is_ragged: bool = False  # its length is a result too
    memory: Lanes | None = None  # the live array that it was read from
    values: tuple[object, ...] = ()  # or what the calls returned
    holders: Lanes | None = None  # the live bytes of a returned struct's field, or by lane of a bit-field
    shape: tuple[int, ...] | None = None  # if its name has an `EACH` for each dimension
    is_block: bool = False  # the function chose its size, and may have left some of it unused
    unwritten: Lanes | None = None  # by byte of a block, whether it still held poison
    header: Header | None = None  # what its block holds before the pointer that led to it
    trailer: Trailer | None = None  # and after the last whole struct
    exact: tuple[Fraction | None, ...] = ()  # if its doubles stand for `long double`s, those that are finite
    # By lane, the integers that were taken for addresses and left out: the pointer's name, and the number.
    handles: dict[int, tuple[str, int]] = attrs.Factory(dict)

    def viewed(self, element: Element) -> "Output":
        """The same bytes as other lanes. Those of a block that do not fill one are left out."""
        content = np.ascontiguousarray(self.bits).view(U8)
        if self.is_block:
            content = content[: len(content) - len(content) % element._size()]
        return attrs.evolve(self, bits=bits_of(content.view(element.dtype)), element=element)

    def defined(self, size: int | None, calls: int) -> "Output":
        """With zeros after so many bytes of each call's result."""
        if size is None:
            return self
        bits = self.bits.reshape(calls, -1).copy()
        bits.view(U8)[:, size:] = 0
        return attrs.evolve(self, bits=bits.reshape(-1))

    def is_like(self, other: "Output") -> bool:
        ours, theirs = (
            [end.bytes_that_count.tobytes() if end else b"" for end in (it.header, it.trailer)]
            for it in (self, other)
        )
        return np.array_equal(self.bits, other.bits) and ours == theirs

    def lane_name(self, name: str, lane: int) -> str:
        if self.shape is not None:
            return indexed(name, lane, self.shape)
        return name if self.memory is None and len(self.bits) == 1 else f"{name}[{lane}]"


@attrs.define(eq=False)
class Effects:
    """It holds no address: for each pointer it says in words where that points."""

    outputs: dict[str, Output] = attrs.Factory(dict)
    pointers: dict[str, str] = attrs.Factory(dict)

    @property
    def names(self) -> set[str]:
        return {*self.outputs, *self.pointers}

    def include(self, other: "Effects") -> None:
        self.outputs |= other.outputs
        self.pointers |= other.pointers

    def only(self, names: set[str]) -> "Effects":
        return Effects(
            {name: it for name, it in self.outputs.items() if name in names},
            {name: it for name, it in self.pointers.items() if name in names},
        )

    def changed_since(self, before: "Effects") -> set[str]:
        moved = {name for name, _ in self.pointers.items() ^ before.pointers.items()}
        return moved | {
            name
            for name, output in self.outputs.items()
            if name not in before.outputs or not output.is_like(before.outputs[name])
        }


def root_of(name: str) -> str:
    """From `state.rows[2].x` to `state`."""
    return name.partition(".")[0].partition("[")[0]


def indexed(name: str, position: int, shape: tuple[int, ...]) -> str:
    """From `return[].x` to `return[3].x`."""
    indices = []
    for length in reversed(shape[1:]):
        position, index = divmod(position, length)
        indices.append(index)
    for index in [position, *reversed(indices)][: len(shape)]:
        name = name.replace(EACH, f"[{index}]", 1)
    return name


def leaves_of(name: str, value: object) -> Iterator[tuple[str, object]]:
    """The parts of a value that have none of their own. A struct's padding is left out."""
    if isinstance(value, tuple | list | Array):
        for at, part in enumerate(value):
            yield from leaves_of(f"{name}[{at}]", part)
    elif isinstance(value, struct):
        for field in _layout(type(value)).fields:
            if field == LONG_DOUBLE:
                yield f"{name}.{field}{EACH}", value.tobytes()
            else:
                yield from leaves_of(f"{name}.{field}", getattr(value, field))
    elif value is not None:
        yield name, value


def holders_of(name: str, value: object) -> Iterator[tuple[str, Lanes]]:
    """The bytes in which those of its leaves lie that are in a struct."""
    if isinstance(value, tuple | list):
        for at, part in enumerate(value):
            yield from holders_of(f"{name}[{at}]", part)
    elif isinstance(value, struct):
        yield from _holders(name, type(value), real(value._buffer).data[value._offset :])


def _holders(name: str, kind: CType, data: Lanes) -> Iterator[tuple[str, Lanes]]:
    kind = resolved(declared_type(kind) if is_a(kind, Unaligned) else kind)
    if name.endswith(f".{LONG_DOUBLE}"):
        yield name + EACH, data[: kind._size()]
    elif issubclass(kind, Array):
        for at in range(kind._length):
            yield from _holders(f"{name}[{at}]", kind._element, data[at * kind._element._size() :])
    elif issubclass(kind, struct):
        for field, (member, offset) in _layout(kind).fields.items():
            yield from _holders(f"{name}.{field}", member, data[offset:])
    else:
        yield name, data[: kind._size()]


def spare_leaves_of(name: str, value: object) -> Iterator[str]:
    """The names of those in a union's longer members, which a store to a shorter one leaves unwritten."""
    if isinstance(value, tuple | list | Array):
        for at, part in enumerate(value):
            yield from spare_leaves_of(f"{name}[{at}]", part)
    elif isinstance(value, struct):
        fields = _layout(type(value)).fields
        sizes = {
            field: (at, kind._size()) for field, (kind, at) in fields.items() if not is_a(kind, BitField)
        }
        for field, (at, size) in sizes.items():
            member = f"{name}.{field}", getattr(value, field)
            if any(start == at and 0 < other < size for start, other in sizes.values()):
                yield from (part for part, _ in leaves_of(*member))
            else:
                yield from spare_leaves_of(*member)


def output_of(leaf: object) -> Output:
    """Of any leaf but a pointer."""
    if isinstance(leaf, bytes | bytearray):
        return Output(np.frombuffer(leaf, U8), uint8_t, is_guess=True)
    if isinstance(leaf, np.ndarray):
        return Output(bits_of(leaf.flatten()), element_of(leaf.dtype))
    if isinstance(leaf, Register | RegisterTuple):
        is_guess = stated_element(type(leaf)) is None
        return Output(bits_of(codec.lanes_of(leaf)), codec.element_of(type(leaf)), is_guess, values=(leaf,))
    scalar = as_scalar(leaf)
    literal = leaf if isinstance(leaf, int | float) and not isinstance(leaf, np.generic) else None
    element = uint64_t if scalar._size() > 8 else type(scalar)  # an `__int128` is compared by halves
    return Output(bits_of(codec.lanes_of(scalar)), element, literal=literal, values=(leaf,))
