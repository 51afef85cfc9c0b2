"""What a struct's natural layout cannot say: given offsets, bit-fields, and values at any address."""

from functools import partial
from typing import Any, ClassVar

import attrs

from ...lanes import I64, U8, U64, Memory, Word, cast, now, to_lanes, to_word
from .scalars import Integer, int64_t, uint64_t
from .value import CType, TypeOf, Value, is_a, is_ctype, memoized, resolved, subtype


@attrs.frozen
class Placed:
    """The annotation of a field whose offset is given."""

    kind: CType
    offset: int


def field(kind: CType, *, offset: int) -> Placed:
    """A field that starts `offset` bytes into its struct."""
    if not is_ctype(kind) or offset < 0:
        raise TypeError("c.field takes a C type, and an offset that is not negative")
    return Placed(kind, offset)


def bit_field(kind: CType, *, offset: int, bit: int, width: int) -> Placed:
    """A field of `width` bits, whose lowest is bit number `bit` of the byte at `offset`."""
    if (
        not is_ctype(kind)
        or not issubclass(resolved(kind), Integer)
        or not (0 <= bit < 8 and 0 < width <= 64)
    ):
        raise TypeError("c.bit_field takes an integer type, a bit from 0 to 7, and a width from 1 to 64")
    return field(
        subtype(f"{kind.__name__}:{width}", BitField, _kind=kind, _bit=bit, _width=width), offset=offset
    )


class BitField(Value):
    """It touches only the bytes that hold its bits. Its values have the declared type."""

    __slots__ = ()
    _kind: ClassVar[TypeOf[Integer]]
    _bit: ClassVar[int]
    _width: ClassVar[int]

    @classmethod
    def _size(cls) -> int:
        return (cls._bit + cls._width + 7) // 8

    @classmethod
    def _align(cls) -> int:
        return 1

    @classmethod
    def _load(cls, buffer: Memory, offset: Word, aligned: bool = True) -> Any:
        bits: Word = 0
        for at in range(cls._size()):
            byte, place = cast(to_word(buffer.load(offset + at, U8, 1, 1)), U64), 8 * at - cls._bit
            bits = bits | _shifted(byte, place)
        spare = 64 - cls._width
        if resolved(cls._kind).min < 0:
            return cls._kind._convert(int64_t._of(cast(bits << spare, I64) >> spare))
        return cls._kind._convert(uint64_t._of(cast(bits << spare, U64) >> spare))

    @classmethod
    def _store(cls, buffer: Memory, offset: Word, value: object, aligned: bool = True) -> None:
        converted = cls._kind._convert(value)
        if (recorder := now().recorder) is not None and now().observer is not None:
            return recorder.record("store to a bit-field", partial(cls._store, buffer, offset), converted)
        bits = cast(converted._bits, U64)
        field_mask = ((1 << cls._width) - 1) << cls._bit
        for at in range(cls._size()):
            mask = (field_mask >> (8 * at)) & 0xFF
            old = to_word(buffer.load(offset + at, U8, 1, 1))
            new = cast(_shifted(bits, cls._bit - 8 * at), U8)
            buffer.store(offset + at, to_lanes(old & (0xFF ^ mask) | new & mask, U8), 1)


def _shifted(bits: Word, leftward: int) -> Word:
    return cast(bits << leftward, U64) if leftward >= 0 else bits >> -leftward


class Unaligned(Value):
    """`c.unaligned[T]`: a T in memory that may have any address. Its values are plain Ts."""

    __slots__ = ()
    _kind: ClassVar[CType]

    def __class_getitem__(cls, kind: CType) -> CType:
        return unaligned_type(kind)

    @classmethod
    def _size(cls) -> int:
        return cls._kind._size()

    @classmethod
    def _align(cls) -> int:
        return 1

    @classmethod
    def _load(cls, buffer: Memory, offset: Word, aligned: bool = True) -> Any:
        return cls._kind._load(buffer, offset, False)

    @classmethod
    def _store(cls, buffer: Memory, offset: Word, value: object, aligned: bool = True) -> None:
        cls._kind._store(buffer, offset, value, False)


@memoized()
def unaligned_type(kind: CType) -> CType:
    if not is_ctype(kind):
        raise TypeError(f"c.unaligned takes a C type such as c.float, not {kind!r}")
    return subtype(f"unaligned[{kind.__name__}]", Unaligned, _kind=kind)


def declared_type(kind: CType) -> CType:
    """The type of the values that a field or pointee of this type gives."""
    return declared_type(kind._kind) if is_a(kind, BitField) or is_a(kind, Unaligned) else kind
