"""Conversions and casts. One that a kernel would make by itself keeps its operand as a shorter form."""

import math
import struct

import attrs

from .. import fp
from ..model.types.literals import bits_of_number, python_float
from . import complex_numbers
from .body import EFFECTS, PLACES, VALUES, Body, Place, unwrapped
from .code import Expression, constant
from .ctype import BOOL, VOID, Array, CType, FunctionPointer, Number, Pointer, Vector, is_integer
from .errors import unsupported
from .kinds import Kind
from .places import at, in_variable
from .records import Record
from .tree import Node

CASTS = (Kind.CAST, Kind.STATIC_CAST, Kind.REINTERPRET_CAST, Kind.CONST_CAST, Kind.FUNCTIONAL_CAST)
_FORMATS = {"float": fp.BINARY32, "double": fp.BINARY64, "float16_t": fp.BINARY16, "bfloat16_t": fp.BFLOAT16}


def null(body: Body, kind: CType) -> Expression:
    bare = Expression("None", kind, is_data=True)
    return Expression(f"{body.types.spell(kind)}(None)", kind, bare=bare, is_data=True)


def is_null(value: Expression) -> bool:
    return value.assigned == "None" or (value.constant == 0 and is_integer(value.type))


def cast(body: Body, value: Expression, kind: CType, bare: Expression | None = None) -> Expression:
    return Expression(f"{body.types.spell(kind)}({value.text})", kind, bare=bare, effects=value.effects)


def convert(body: Body, value: Expression, kind: CType) -> Expression:
    source = value.type
    if source == kind:
        return value
    if isinstance(source, Number) and isinstance(kind, Number):
        return _between_numbers(body, value, source, kind)
    if isinstance(kind, Pointer | FunctionPointer) and is_null(value):
        return null(body, kind)
    if isinstance(source, Array):
        return convert(body, Expression(value.text, Pointer(source.element), effects=value.effects), kind)
    if isinstance(source, Pointer | FunctionPointer) and kind == BOOL:
        return (
            constant(0, BOOL) if is_null(value) else cast(body, value, kind, attrs.evolve(value, bare=None))
        )
    if isinstance(source, Pointer) and isinstance(kind, Pointer):
        return _between_pointers(body, value, source, kind)
    if (isinstance(source, Pointer) and is_integer(kind)) or (
        is_integer(source) and isinstance(kind, Pointer)
    ):
        return cast(body, value, kind)
    if isinstance(source, Vector) and isinstance(kind, Vector):
        return cast(body, value, kind)
    if isinstance(source, FunctionPointer) or isinstance(kind, FunctionPointer):
        raise unsupported("a cast between a function pointer and another type")
    if any(map(complex_numbers.is_complex, (source, kind))):
        return complex_numbers.converted(body, value, kind)
    raise unsupported(f"a conversion from {body.types.spell(source)} to {body.types.spell(kind)}")


def _between_numbers(body: Body, value: Expression, source: Number, kind: Number) -> Expression:
    if source.name == kind.name:  # `__fp16` and `_Float16`
        return Expression(value.text, kind, value.precedence, value.constant, effects=value.effects)
    folded = None if value.constant is None else _folded(value.constant, kind)
    if folded is not None and not (value.is_name and folded == value.constant and source != BOOL):
        return constant(folded, kind)
    # Two conversions are one if the first changes no value.
    keeps_value = (
        value.bare is not None and isinstance(value.bare.type, Number) and source.holds(value.bare.type)
    )
    bare = value if keeps_value else attrs.evolve(value, bare=None, branches=None)
    if source.floating and value.constant is not None and folded is None:
        bare = cast(body, value, source) if source.size == 8 else bare  # so that it is converted as it runs
    converted = cast(body, bare.forms()[0], kind, bare)
    if kind.floating and bare.forms()[0].precedence <= 4:  # Python would add its own bool to a float
        return attrs.evolve(converted, bare=None)
    return attrs.evolve(converted, constant=folded)


def _folded(number: int | float, kind: Number) -> int | float | None:
    if kind == BOOL:
        return int(number != 0)
    if kind.floating:
        return _rounded(number, kind)
    low, high = kind.limits
    if kind.size > 8 or (
        isinstance(number, float) and not (math.isfinite(number) and low <= int(number) <= high)
    ):
        return None
    return (int(number) - low) % (high - low + 1) + low


def _rounded(number: int | float, kind: Number) -> float:
    if not math.isfinite(number) or (kind.size == 8 and isinstance(number, float)):
        return number
    if kind.size >= 4 and (
        number == 0 or 1e-37 < abs(number) < 1 << 53
    ):  # the host agrees here, and is faster
        return float(number) if kind.size == 8 else struct.unpack("f", struct.pack("f", number))[0]
    return python_float(bits_of_number(number, _FORMATS[kind.name]), _FORMATS[kind.name])


def _between_pointers(body: Body, value: Expression, source: Pointer, kind: Pointer) -> Expression:
    keeps_const = kind.const or not source.const
    if source.element == kind.element and keeps_const:
        return attrs.evolve(value, type=kind, branches=None)
    operand = value.forms()[0]
    is_implied = keeps_const and VOID in (source.element, kind.element) and operand is value
    return cast(body, operand, kind, value if is_implied else None)


def with_same_bits(body: Body, value: Expression, kind: CType) -> Expression:
    """The value's bytes as another type."""
    address = in_variable(body, body.temporary(value.type, value)).address()
    return at(body, convert(body, address, Pointer(kind))).read()


def splat(body: Body, value: Expression, kind: Vector) -> Expression:
    lane = body.simple(convert(body, value, kind.element))
    text = f"{body.types.spell(kind)}([{', '.join([lane.text] * kind.count)}])"
    return Expression(text, kind, scalar=lane)


@VALUES.on(Kind.IMPLICIT_CAST, *CASTS)
def _cast(body: Body, node: Node) -> Expression:
    kind = body.type_of(node)
    if node.is_lvalue and not isinstance(kind, FunctionPointer):
        return body.place(node).read()
    value = body.value(node.operands[-1])
    source, is_written = value.type, node.kind is not Kind.IMPLICIT_CAST
    if (
        isinstance(source, Number)
        and isinstance(kind, Vector)
        and (node.type.is_opencl_vector or not is_written)
    ):
        return splat(body, value, kind)
    if {type(source), type(kind)} == {Number, Vector}:
        if body.types.size(source) != body.types.size(kind):
            raise unsupported("a cast between a vector and a number of another size")
        return with_same_bits(body, value, kind)
    if isinstance(source, Pointer) and isinstance(source.element, Record):
        source.element.check()  # a base class must be at the start
    converted = convert(body, value, kind)
    if not is_written or converted.is_fixed:
        return converted
    return attrs.evolve(converted, bare=converted.bare if source == kind else None, excess=None, scalar=None)


@PLACES.on(Kind.IMPLICIT_CAST, *CASTS)
def _cast_of_object(body: Body, node: Node) -> Place:
    """To a reference: the same object as another type, or as its base class."""
    place, kind = body.place(node.operands[-1]), body.type_of(node)
    is_implicit = node.kind is Kind.IMPLICIT_CAST
    drops_const = place.const and not node.type.is_const and not is_implicit and place.width is None
    if (place.type == kind and not drops_const) or (
        isinstance(place.type, Array) and isinstance(kind, Array) and is_implicit
    ):
        return place
    if isinstance(place.type, Record):
        place.type.check()
    return at(body, convert(body, place.address(), Pointer(kind, node.type.is_const)), aligned=place.aligned)


@EFFECTS.on(Kind.IMPLICIT_CAST, *CASTS)
def _unused_cast(body: Body, node: Node) -> None:
    if unwrapped(node.operands[-1]).kind is not Kind.NAME:
        body.discard(node.operands[-1])


@VALUES.on(Kind.BIT_CAST)
def _bit_cast(body: Body, node: Node) -> Expression:
    return with_same_bits(body, body.value(node.operands[-1]), body.type_of(node))
