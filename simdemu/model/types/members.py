"""Where the numbers and pointers of a C type lie in memory."""

from collections.abc import Iterator

import attrs
import numpy as np

from ...lanes import DType, Lanes
from . import codec
from .aggregates import Array, _layout, struct
from .function_pointers import FunctionPointer
from .layouts import Unaligned
from .pointers import Pointer
from .registers import Register, RegisterTuple
from .scalars import Scalar, uint64_t
from .value import CType, Value, is_a, resolved

EACH = "[]"  # in a name, it stands for every index
LONG_DOUBLE = "long_double"  # the one field of the struct that stands for that type: its bytes


@attrs.frozen
class Member:
    """One scalar, bit-field or pointer, repeated along each array that holds it."""

    path: str  # as in `[].row[].x`
    kind: type[Value]
    offset: int = 0
    shape: tuple[int, ...] = ()
    strides: tuple[int, ...] = ()
    promised_align: int = 0  # of what it points to

    @property
    def is_address(self) -> bool:
        return issubclass(self.kind, Pointer | FunctionPointer)

    def offsets(self) -> list[int]:
        offsets = np.array(self.offset)
        for length, stride in zip(self.shape, self.strides, strict=True):
            offsets = np.add.outer(offsets, np.arange(length) * stride)
        return [*offsets.ravel().tolist()]

    def view(self, data: Lanes, dtype: DType) -> Lanes:
        if 0 in self.shape:
            return np.zeros(self.shape, dtype)
        return np.ndarray(self.shape, dtype, data, self.offset, self.strides)

    def within(self, count: int, size: int) -> "Member":
        """The same member of each struct in an array of them."""
        return attrs.evolve(self, shape=(count, *self.shape), strides=(size, *self.strides))

    def repeated(self, kind: CType, count: int) -> "Member":
        kind = resolved(kind)
        shape, strides = (*self.shape, count), (*self.strides, kind._size())
        return Member(self.path + EACH, kind, self.offset, shape, strides, self.promised_align)


def members_of(whole: Member) -> Iterator[Member]:
    kind = whole.kind
    if issubclass(kind, Unaligned):
        yield from members_of(attrs.evolve(whole, kind=resolved(kind._kind)))
    elif issubclass(kind, Array):
        yield from members_of(whole.repeated(kind._element, kind._length))
    elif issubclass(kind, Register | RegisterTuple):
        element = codec.element_of(kind)
        yield whole.repeated(element, kind._size() // element._size())
    elif issubclass(kind, Scalar) and kind._size() > 8:
        yield whole.repeated(uint64_t, 2)
    elif issubclass(kind, struct):
        for name, (field, offset) in _layout(kind).fields.items():
            path, at, align = f"{whole.path}.{name}", whole.offset + offset, kind._aligned.get(name, 0)
            yield from members_of(
                attrs.evolve(whole, path=path, kind=resolved(field), offset=at, promised_align=align)
            )
    else:
        yield whole


def _pointee(kind: type[Value]) -> type[Value]:
    return resolved(kind._element) if issubclass(kind, Pointer) else kind


def is_record(kind: type[Value]) -> bool:
    """Whether a place of this type, a pointer or a struct, leads to more than plain numbers."""
    return any(it.is_address or "." in it.path for it in members_of(Member("", _pointee(kind))))


def holds_addresses(kind: type[Value]) -> bool:
    return any(it.is_address for it in members_of(Member("", _pointee(kind))))


def open_end_of(kind: type[Value]) -> tuple[str, type[Array], int] | None:
    """A struct's last field, with its type and offset, if that is an array of 0 or 1."""
    if issubclass(kind, struct) and not kind._overlaid and _layout(kind).fields:
        name, (last, at) = [*_layout(kind).fields.items()][-1]
        if is_a(last, Array) and last._length <= 1:
            return name, last, at
    return None


def members_from(kind: type[Value], offset: int, end: int) -> list[Member]:
    """Of as many of a type as fit. A struct that ends in an array of 0 or 1 is one, with a longer array."""
    count = max(end - offset, 0) // max(kind._size(), 1)
    start = Member("", kind, offset)
    if count and (open_end := open_end_of(kind)):
        name, last, at = open_end
        head = start.repeated(kind, 1)
        tail = attrs.evolve(head, path=f"{head.path}.{name}", offset=offset + at)
        tail = tail.repeated(last._element, (end - tail.offset) // max(last._element._size(), 1))
        return [*(it for it in members_of(head) if it.offset < tail.offset), *members_of(tail)]
    return [*members_of(start.repeated(kind, count))]
