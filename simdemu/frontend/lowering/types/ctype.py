"""C's types."""

from collections.abc import Callable
from functools import cached_property

import attrs

from ...errors import TranslationError

MAX_STRUCT_DEPTH, MAX_FIELDS = 100, 10_000


class CType:
    __slots__ = ()


@attrs.frozen
class Void(CType):
    pass


@attrs.frozen
class Number(CType):
    """`name` is the one in `simdemu.c`."""

    name: str
    size: int
    signed: bool = True
    floating: bool = False

    @property
    def limits(self) -> tuple[int, int]:
        low = -(self.signed << (8 * self.size - 1))
        return (0, 1) if self.name == "bool" else (low, low + (1 << (8 * self.size)) - 1)


@attrs.frozen
class Pointer(CType):
    element: CType
    const: bool = False


@attrs.frozen
class FunctionPointer(CType):
    """There is one for each signature in IR, since that is all that a call through one shows."""

    signature: str


@attrs.frozen
class Array(CType):
    element: CType
    length: int


@attrs.frozen
class Vector(CType):
    element: Number
    count: int
    name: str | None = None  # if it is a register's type
    is_scalable: bool = False  # then `count` is as in IR, and a mask's element is bool


@attrs.frozen
class VectorTuple(CType):
    element: Vector
    count: int
    name: str


@attrs.frozen
class Unaligned(CType):
    element: CType


@attrs.frozen
class Field:
    name: str
    kind: CType
    offset: int
    bits: tuple[int, int] | None = None  # of a bit-field: the first in the byte, and how many
    promised_align: int = 0  # of what it points to


@attrs.define(eq=False, slots=False)
class Record(CType):
    """A struct, union or class, with the fields of its bases and its nameless members among its own."""

    name: str
    size: int
    read_fields: Callable[[], list[Field]] = list
    is_union: bool = False
    has_identity: bool = False  # a copy of its bytes is no copy, so it is never passed by value
    stated_align: int = 0
    qualified_name: str = ""
    depth: int = 0
    nested_count: int = 0

    @cached_property
    def fields(self) -> list[Field]:
        fields = self.read_fields()
        inner = [
            kind for field in fields if isinstance(kind := innermost(field.kind), Record) and kind.fields
        ]
        self.depth = 1 + max((each.depth for each in inner), default=0)
        self.nested_count = len(fields) + sum(each.nested_count for each in inner)
        if self.depth > MAX_STRUCT_DEPTH or self.nested_count > MAX_FIELDS:
            raise TranslationError(
                f"a struct may be nested {MAX_STRUCT_DEPTH} deep and have {MAX_FIELDS:,} fields in all"
            )
        return fields

    @cached_property
    def first_byte(self) -> int | None:
        """The first that holds data."""
        starts = ((field.offset, _first_byte(field.kind)) for field in self.fields)
        return min((offset + inner for offset, inner in starts if inner is not None), default=None)


def innermost(kind: CType) -> CType:
    """An array's element, through all its dimensions."""
    return innermost(kind.element) if isinstance(kind, Array) else kind


def _first_byte(kind: CType) -> int | None:
    if isinstance(kind, Array):
        return _first_byte(kind.element) if kind.length else None
    return kind.first_byte if isinstance(kind, Record) else 0


def integer(size: int, signed: bool = True) -> Number:
    name = f"{'' if signed else 'u'}int{8 * size}_t"
    return Number({"int32_t": "int", "uint32_t": "unsigned"}.get(name, name), size, signed)


VOID, BOOL, BYTE, INT = Void(), Number("bool", 1, signed=False), integer(1, signed=False), integer(4)
HALF, BFLOAT = Number("float16_t", 2, floating=True), Number("bfloat16_t", 2, floating=True)
FLOAT, DOUBLE = Number("float", 4, floating=True), Number("double", 8, floating=True)
ANY_POINTER = Pointer(VOID)


def is_integer(kind: CType) -> bool:
    return isinstance(kind, Number) and not kind.floating


def is_sizeless(kind: CType) -> bool:
    inner = kind.element if isinstance(kind, Unaligned | VectorTuple) else kind
    return inner.is_scalable if isinstance(inner, Vector) else inner is not kind and is_sizeless(inner)


def promoted(kind: Number) -> Number:
    return kind if kind.size >= 4 else FLOAT if kind.floating else INT


def common_type(a: Number, b: Number) -> Number:
    """By C's usual arithmetic conversions."""
    return max(promoted(a), promoted(b), key=lambda kind: (kind.floating, kind.size, not kind.signed))
