"""C's types, as the translator reasons about them. Equal ones are one class in `simdemu.c`."""

from typing import TYPE_CHECKING, Any, TypeAlias

import attrs

if TYPE_CHECKING:
    from .records import Record


@attrs.frozen
class Void:
    pass


@attrs.frozen
class Number:
    name: str  # in `simdemu.c`
    size: int
    floating: bool = False
    signed: bool = True
    native_half: bool = False  # `_Float16` and `__bf16` have arithmetic of their own, and `__fp16` does not

    @property
    def limits(self) -> tuple[int, int]:
        bits = 1 if self.name == "bool" else 8 * self.size
        return (-(1 << bits - 1), (1 << bits - 1) - 1) if self.signed else (0, (1 << bits) - 1)

    def holds(self, other: "Number") -> bool:
        """Whether both are integers, and it has all of the other's values."""
        if self.floating or other.floating:
            return False
        return self.limits[0] <= other.limits[0] and other.limits[1] <= self.limits[1]

    @property
    def promoted(self) -> "Number":
        return self if self.size >= 4 else FLOAT if self.floating else INT


@attrs.frozen
class Pointer:
    element: "CType"
    const: bool = False


@attrs.frozen
class Array:
    element: "CType"
    length: int | None  # None if it is known only at run time, or only in another file


@attrs.frozen
class Vector:
    element: Number
    count: int
    name: str | None  # in `simdemu.x86` or `simdemu.neon`


@attrs.frozen
class VectorTuple:
    """NEON's `int8x16x2_t` and its kin."""

    vector: Vector
    count: int
    name: str


@attrs.frozen
class FunctionPointer:
    """Also stands for a function itself, and for a reference to one."""

    signature: str


CType: TypeAlias = "Void | Number | Pointer | Array | Vector | VectorTuple | FunctionPointer | Record"


def integer(size: int, signed: bool) -> Number:
    name = "int" if size == 4 and signed else f"{'' if signed else 'u'}int{8 * size}_t"
    return Number(name, size, signed=signed)


VOID = Void()
BOOL = Number("bool", 1, signed=False)
INT, UINT32, INT64, UINT64 = integer(4, True), integer(4, False), integer(8, True), integer(8, False)
FLOAT, DOUBLE = Number("float", 4, floating=True), Number("double", 8, floating=True)


def common_type(a: Any, b: Any) -> Number | None:
    """The type in which a kernel would compute with two values."""
    if not isinstance(a, Number) or not isinstance(b, Number):
        return None
    return max(a.promoted, b.promoted, key=lambda kind: (kind.floating, kind.size, not kind.signed))


def is_integer(kind: CType) -> bool:
    return isinstance(kind, Number) and not kind.floating


def is_floating(kind: CType) -> bool:
    return isinstance(kind, Number) and kind.floating
